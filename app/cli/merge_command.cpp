#include "app/cli/merging.h"
#include "core/changes/git/driver.h"
#include "core/changes/markers.h"
#include "core/store/files.h"
#include "core/text/encoding.h"
#include "core/text/limits.h"

#include <QDir>

namespace wj::cli {
namespace {

bool holdsLevel(const QByteArray &bytes)
{
    const MapFile map(bytes);
    return std::ranges::any_of(map.parts(),
                               [&](const MapPart &part) { return map.lineText(part.line).contains("<z>"); });
}

bool holdsRecord(const QByteArray &bytes)
{
    const Jar jar(bytes);
    return jar.size() > 0 && (jar[0].has(keyField) || jar[0].separatorRange().size() > 0);
}

/// A path that gives the file's kind, or nothing if it has none. Git hands over files with made-up names,
/// and a pattern such as `*.txt` also catches prose.
std::optional<QString> pathOfItsKind(const QString &path, const Versions<QByteArray> &files)
{
    if (gameAt(path).owns(path) || files.any(holdsLevel))
        return path;
    if (!path.endsWith(u".txt", Qt::CaseInsensitive) && files.any(holdsRecord))
        return path + u".wrj"_s;
    return std::nullopt;
}

Merged byLines(const Versions<QByteArray> &files, const changes::Choices &choices)
{
    Merged merged = mergeTextFiles(files);
    if (const auto sides = changes::splitAtMarkers(merged.bytes);
        sides && merged.conflicts > 0 && choices.preferred)
        return {choices.preferred == changes::Side::Ours ? sides->texts.ours : sides->texts.theirs};
    return merged;
}

git::FileMerge mergeFile(const QString &name, const Versions<QByteArray> &files,
                         const changes::Choices &choices)
{
    const auto path = pathOfItsKind(QDir::cleanPath(QFileInfo(name).absoluteFilePath()), files);
    if (!path || files.agreed() || files.any(conflictMarkerIn))
        return {byLines(files, choices)};
    const QString root = worldAround(*path);
    const bool isRunByGit = qEnvironmentVariableIsSet("GIT_EXEC_PATH");
    if (const Result<World> world = isRunByGit ? openWhole(gameAt(root), root) : refuse({})) {
        if (auto merged = git::mergeInWorld(*world, *path, files, choices))
            return *std::move(merged);
    }
    return git::mergeAlone(World(root, gameAt(*path)), *path, files, choices, isRunByGit);
}

Status mergeAsDriver(const Call &call, const changes::Choices &choices)
{
    const QString &ours = call.arguments[1];
    const QString name = call.options.isSet(u"path"_s) ? call.options.value(u"path"_s) : ours;
    QByteArrayList texts;
    for (const QString &path : call.arguments) {
        const auto bytes = readFile(path, limits::fileBytes);
        if (!bytes)
            return fail(bytes.error());
        texts.append(*bytes);
    }
    const Versions<QByteArray> files{texts[0], texts[1], texts[2]};
    if (!files.agreed() && files.any(encodingFaultIn))
        return fail(
            name + u": "_s
            + Tr::tr("One version is not lines of UTF-8, so the two cannot be merged. Convert it first."));
    const auto &[file, clashes, notes, doubt] = mergeFile(name, files, choices);
    if (const auto written = file.bytes == files.ours ? Result<void>() : writeFile(ours, file.bytes);
        !written)
        return fail(written.error());
    std::ranges::for_each(notes, [](const QString &note) { print(note); });
    for (const changes::Clash &clash : clashes)
        warn(describeClash(name, clash));
    if (file.conflicts == 0)
        return Done;
    const QString line = QString::number(positionOf(file.bytes, file.firstConflict).line);
    if (!doubt.isEmpty())
        return fail(u"%1:%2: %3"_s.arg(name, line, doubt));
    return fail(Tr::tr("%1:%2: both sides changed this, so it is marked as a conflict. Conflicts in all: %3.")
                    .arg(name, line, QString::number(file.conflicts)));
}

Status mergeIntoOurs(const Call &call, const changes::Choices &choices)
{
    const QStringList &paths = call.arguments;
    const auto isFolder = [](const QString &path) { return QFileInfo(path).isDir(); };
    if (std::ranges::none_of(paths, isFolder))
        return mergeAsDriver(call, choices);
    if (const auto stray = std::ranges::find_if_not(paths, isFolder); stray != paths.end())
        return fail(Tr::tr("%1: this is not a folder. Name three folders, or three files.").arg(*stray));
    return mergeFolders({paths[0], paths[1], paths[2]}, choices);
}

} // namespace

QList<Command> mergeCommands()
{
    const Command merge{
        u"merge"_s,
        u"BASE OURS THEIRS"_s,
        Tr::tr("Merges three folders, or three files as git’s merge driver, into OURS. Exits 1 on a clash."),
        {preferOption(), {u"path"_s, Tr::tr("The file’s real name, which gives its kind."), u"NAME"_s}},
        withChoices(mergeIntoOurs)};
    return QList<Command>{merge} + gitCommands();
}

} // namespace wj::cli
