#include "app/cli/command.h"
#include "core/store/files.h"
#include "core/store/merge.h"
#include "core/text/limits.h"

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

/// Git hands over files with made-up names, and a pattern such as `*.txt` also catches prose.
std::optional<Document::Role> roleForMerging(const QString &name, const Versions<QByteArray> &files)
{
    if (name.endsWith(u".wrj", Qt::CaseInsensitive))
        return Document::PlainJar;
    if (files.any(holdsLevel))
        return Document::Map;
    if (!name.endsWith(u".txt", Qt::CaseInsensitive) && files.any(holdsRecord))
        return Document::PlainJar;
    return std::nullopt;
}

Status mergeIntoOurs(const Call &call)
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
    const auto merged = mergeFiles(gameAt(name), name, roleForMerging(name, files), files);
    if (!merged)
        return fail(u"%1: %2"_s.arg(name, merged.error()));
    if (const auto written = merged->bytes == files.ours ? Result<void>() : writeFile(ours, merged->bytes);
        !written)
        return fail(written.error());
    if (merged->conflicts == 0)
        return Done;
    return fail(Tr::tr("%1:%2: both sides changed this, so it is marked as a conflict. Conflicts in all: %3.")
                    .arg(name, QString::number(positionOf(merged->bytes, merged->firstConflict).line),
                         QString::number(merged->conflicts)));
}

} // namespace

QList<Command> mergeCommands()
{
    return {{u"merge"_s,
             u"BASE OURS THEIRS"_s,
             Tr::tr("Merges into OURS by record and field, or by cell, as a git merge driver. Exits 1 on a "
                    "conflict."),
             {{u"path"_s, Tr::tr("The file’s real name, which gives its kind."), u"NAME"_s}},
             mergeIntoOurs}};
}

} // namespace wj::cli
