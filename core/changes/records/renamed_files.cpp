#include "core/changes/records/renamed_files.h"

#include "core/changes/rules.h"
#include "core/edits/file_edits.h"

#include <QDir>

namespace wj::changes {
namespace {

QSet<size_t> hashedLines(const QByteArray &bytes)
{
    QSet<size_t> lines;
    for (qsizetype at = 0; at < bytes.size(); at = lineFrom(bytes, at).next)
        lines.insert(hashOfWords(lineFrom(bytes, at).in(bytes)));
    return lines;
}

} // namespace

QMap<QString, QString> renamedFiles(const World &before, const World &after)
{
    QMap<QString, QSet<size_t>> gone;
    QMultiHash<size_t, QString> fresh;
    QHash<QString, qsizetype> sizes;
    const Files files = differingFiles(before, after);
    for (const auto &[path, state] : files.asKeyValueRange()) {
        if (!state && before[before.find(path)].role() != Document::Settings)
            gone.insert(path, hashedLines(*stateAt(before, path)));
    }
    for (const auto &[path, state] : files.asKeyValueRange()) {
        if (gone.isEmpty() || stateAt(before, path) || after[after.find(path)].role() == Document::Settings)
            continue;
        const QSet<size_t> lines = hashedLines(*state);
        sizes.insert(path, lines.size());
        for (const size_t line : lines)
            fresh.insert(line, path);
    }
    QMap<QString, QString> renamed;
    for (const auto &[path, lines] : gone.asKeyValueRange()) {
        QMap<QString, qsizetype> shared;
        for (const size_t line : lines) {
            for (const QString &other : fresh.values(line))
                ++shared[other];
        }
        shared.removeIf([&](const auto &other) {
            return !sizes.contains(other.key()) || QFileInfo(other.key()).suffix() != QFileInfo(path).suffix()
                   || 2 * other.value() <= std::max(lines.size(), sizes[other.key()]);
        });
        if (shared.isEmpty())
            continue;
        renamed.insert(path, std::ranges::max_element(shared).key());
        sizes.remove(renamed[path]);
    }
    return renamed;
}

void renameFile(World &world, const QString &from, const QString &to)
{
    // Known to the world, the new name is not looked for on the disk, which holds some other version.
    world.ensure(to, world[world.find(from)].role());
    const bool staysInFolder = QFileInfo(from).path() == QFileInfo(to).path();
    if (const Result<Edit> edit =
            staysInFolder ? renamePath(world, from, QFileInfo(to).fileName()) : refuse({}))
        world.apply(*edit);
    else
        world = withFiles(world, {{from, std::nullopt}, {to, stateAt(world, from)}});
}

void alignPaths(Versions<World> &worlds, Arbiter &arbiter)
{
    const QMap<QString, QString> ours = renamedFiles(worlds.base, worlds.ours);
    const QMap<QString, QString> theirs = renamedFiles(worlds.base, worlds.theirs);
    QMap<QString, QString> either = ours;
    either.insert(theirs);
    for (const QString &path : either.keys()) {
        const Versions<QString> paths{path, ours.value(path, path), theirs.value(path, path)};
        const Versions<QString> names =
            paths.mapped([&](const QString &one) { return QDir(worlds.base.root()).relativeFilePath(one); });
        const QString wanted = *arbiter.agreed(paths).or_else([&] {
            const Side side = arbiter.decide({.path = paths.ours,
                                              .title = names.base,
                                              .label = Tr::tr("File name"),
                                              .cause = Tr::tr("Both changed this."),
                                              .texts = names,
                                              .id = names.base + u"/name"_s});
            return std::optional(side == Side::Ours ? paths.ours : paths.theirs);
        });
        const std::array all{std::pair(&worlds.base, paths.base), std::pair(&worlds.ours, paths.ours),
                             std::pair(&worlds.theirs, paths.theirs)};
        // Where the other side made a file of that name too, neither is taken for this one.
        if (std::ranges::any_of(
                all, [&](const auto &one) { return one.second != wanted && stateAt(*one.first, wanted); }))
            continue;
        for (const auto &[world, own] : all) {
            if (own != wanted && stateAt(*world, own))
                renameFile(*world, own, wanted);
        }
    }
}

} // namespace wj::changes
