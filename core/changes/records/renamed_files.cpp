#include "core/changes/records/renamed_files.h"

#include "core/changes/rules.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "core/world/rooms.h"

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

QString nameAgreed(const Versions<QString> &names, const QString &path, const QString &title,
                   const QString &label, Arbiter &arbiter)
{
    return *arbiter.agreed(names).or_else([&] {
        const Side side = arbiter.decide({.path = path,
                                          .title = title,
                                          .label = label,
                                          .cause = Tr::tr("Both changed this."),
                                          .texts = names,
                                          .id = names.base + u"/name"_s});
        return std::optional(side == Side::Ours ? names.ours : names.theirs);
    });
}

/// The lead of a zone in a later version. One that was renumbered keeps its name, or most of its rooms'
/// lines.
DocumentId leadIn(const World &after, const World &before, DocumentId lead)
{
    if (stateAt(after, before[lead].path()))
        return after.find(before[lead].path());
    const QString rooms = renamedFiles(before, after).value(before[zoneAround(before, lead).rooms].path());
    for (const DocumentId fresh : zoneLeads(after)) {
        if (!stateAt(before, after[fresh].path()) && !recordsOf(after, fresh, RecordKind::Header).isEmpty()
            && (after[zoneAround(after, fresh).rooms].path() == rooms
                || outlineOf(after, {fresh, 0}).name == outlineOf(before, {lead, 0}).name))
            return fresh;
    }
    return -1;
}

/// In all the versions or in none.
Result<void> carryNumber(Versions<World> &worlds, const Versions<DocumentId> &leads, const QString &key)
{
    Versions<World> carried = worlds;
    for (const auto &[world, lead] :
         {std::pair(&carried.base, leads.base), std::pair(&carried.ours, leads.ours),
          std::pair(&carried.theirs, leads.theirs)}) {
        const Result<transfer::Plan> plan = transfer::renumberZone(*world, lead, key);
        if (!plan)
            return refuse(plan.error());
        world->apply(plan->edit);
    }
    worlds = carried;
    return {};
}

void alignZone(Versions<World> &worlds, DocumentId lead, Arbiter &arbiter)
{
    const auto leads = worlds.mapped([&](const World &world) { return leadIn(world, worlds.base, lead); });
    const QString title = zoneTitle(worlds.base, lead);
    if (leads.any([](DocumentId id) { return id < 0; }))
        return;
    const auto keyOf = [](const Document &file) { return QFileInfo(file.path()).completeBaseName(); };
    const Versions<QString> keys{keyOf(worlds.base[lead]), keyOf(worlds.ours[leads.ours]),
                                 keyOf(worlds.theirs[leads.theirs])};
    if (keys.ours == keys.base && keys.theirs == keys.base)
        return;
    const QString wanted =
        nameAgreed(keys, worlds.ours[leads.ours].path(), title, Tr::tr("Zone number"), arbiter);
    if (const auto done = carryNumber(worlds, leads, wanted); !done && carryNumber(worlds, leads, keys.base))
        arbiter.note(
            Tr::tr("%1 keeps its old number, for the other side’s sake. %2").arg(title, done.error()));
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
    for (const DocumentId lead : zoneLeads(worlds.base)) {
        if (worlds.base.game().traits().namesFilesByKey && worlds.base[lead].records().size() > 0)
            alignZone(worlds, lead, arbiter);
    }
    const QMap<QString, QString> ours = renamedFiles(worlds.base, worlds.ours);
    const QMap<QString, QString> theirs = renamedFiles(worlds.base, worlds.theirs);
    QMap<QString, QString> either = ours;
    either.insert(theirs);
    for (const QString &path : either.keys()) {
        const Versions<QString> paths{path, ours.value(path, path), theirs.value(path, path)};
        const Versions<QString> names =
            paths.mapped([&](const QString &one) { return QDir(worlds.base.root()).relativeFilePath(one); });
        const QString name = nameAgreed(names, paths.ours, names.base, Tr::tr("File name"), arbiter);
        const QString wanted = name == names.ours ? paths.ours : paths.theirs;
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
