#include "app/cli/command.h"
#include "core/store/cache.h"
#include "core/store/exports.h"
#include "core/store/files.h"
#include "core/world/parallel.h"

#include <QFileInfo>

namespace wj::cli {
namespace {

Status writeOutput(const Call &call, QByteArrayView bytes)
{
    const QString out = call.options.value(u"o"_s);
    if (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(call.arguments[0]))
        return fail(Tr::tr("%1: the output would replace the input. Name another file.").arg(out));
    if (const auto written = writePrivateFile(out, bytes); !written)
        return fail(written.error());
    shareLike(call.arguments[0], out, QFileInfo(out).absolutePath());
    return Done;
}

Status build(const Call &call)
{
    const bool hasOutput = call.options.isSet(u"o"_s);
    if (hasOutput && QFileInfo(call.arguments[0]).isDir())
        return fail(Tr::tr("A folder's caches go into its .worldjar/cache. Leave out -o."), WrongUsage);
    if (const QFileInfo out(call.options.value(u"o"_s));
        out.exists()
        && (out.suffix().toLower() == u"txt" || gameAt(out.filePath()).owns(out.absoluteFilePath())))
        return fail(Tr::tr("%1: a cache would replace this text file. Name one that ends in .wjc.")
                        .arg(out.filePath()));
    const auto opened = openWorld(call.arguments[0], {.usesCaches = false, .readsNeighbours = false});
    if (!opened)
        return fail(opened.error());
    const World &world = opened->world;
    if (hasOutput && cache::isSecret(world, opened->named))
        return fail(Tr::tr("%1: this is a player’s file, and a cache would copy its password.")
                        .arg(call.arguments[0]));
    if (hasOutput) {
        const auto isFree = checkExportPath(world, call.options.value(u"o"_s));
        return isFree ? writeOutput(call, cache::build(cache::contentOf(world, opened->named)))
                      : fail(isFree.error());
    }

    cache::protect(world);
    QList<DocumentId> ids = world.documents(Document::ZoneFile) + world.documents(Document::OtherFile)
                            + world.documents(Document::Map);
    ids.removeIf([&](DocumentId id) { return cache::isSecret(world, id); });
    const QList<Result<bool>> results =
        mapOnAllCores(ids, [&](DocumentId id) { return cache::refresh(world, id); });
    QStringList problems = opened->skipped;
    for (const Result<bool> &result : results) {
        if (!result)
            problems.append(result.error());
    }
    print(u"written: %1\ncurrent: %2"_s.arg(std::ranges::count(results, true))
              .arg(std::ranges::count(results, false)));
    return problems.isEmpty() ? Done : fail(problems.join(u'\n'));
}

Status verify(const Call &call)
{
    Status status = Done;
    for (const QString &path : call.arguments) {
        if (const auto content = cache::read(path))
            print(Tr::tr("%1: sound").arg(path));
        else
            status = fail(content.error());
    }
    return status;
}

Status unpack(const Call &call)
{
    if (!call.options.isSet(u"o"_s))
        return fail(Tr::tr("Name the file to write, as in -o zone.wrj."), WrongUsage);
    const auto content = cache::read(call.arguments[0]);
    return content ? writeOutput(call, std::visit([](const auto &file) { return file.bytes(); }, *content))
                   : fail(content.error());
}

} // namespace

QList<Command> cacheCommands()
{
    const QCommandLineOption output({u"o"_s, u"output"_s}, Tr::tr("The file to write."), u"OUT"_s);
    return {
        {u"cache build"_s,
         u"PATH"_s,
         Tr::tr("Refreshes a world's caches or, with -o, writes one file's cache."),
         {output},
         build},
        {u"cache verify"_s, u"CACHE..."_s, Tr::tr("Checks every byte of a cache."), {}, verify},
        {u"cache unpack"_s,
         u"CACHE"_s,
         Tr::tr("Restores a cache's source, byte for byte, to the file named by -o."),
         {output},
         unpack},
    };
}

} // namespace wj::cli
