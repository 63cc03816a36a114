#include "core/changes/merge/merge.h"
#include "core/table/bulk.h"
#include "core/table/exchange.h"

#include <QSet>

namespace wj::table {

namespace {

using Version = QString Versions<QString>::*;

QList<NewText> cellsIn(const CellChanges &changes, Version version)
{
    return mapped(changes, [&](const CellChange &change) {
        return NewText{change.cell.record, change.cell.field, change.texts.*version};
    });
}

QString textIn(const World &world, const NewText &cell)
{
    return rulesOf(world, cell.record.document).text(world, cell.record, cell.field);
}

Result<World> withCells(World world, const QList<NewText> &cells)
{
    return settingEdit(world, cells).transform([&](const Edit &edit) {
        world.apply(edit);
        return world;
    });
}

bool isChangedHere(const CellChange &change)
{
    return change.texts.base != change.texts.ours;
}

/// Turns the cells that cannot take one of their texts into faults, worded from their field and the reason.
void dropRefused(const World &world, CellChanges &changes, Version version, const QString &wording,
                 QList<SheetFault> &faults)
{
    constexpr qsizetype mostBlamed = 50;
    if (changes.isEmpty())
        return;
    for (qsizetype gone = 0;
         const auto &[index, reason] : refusedCells(world, cellsIn(changes, version), mostBlamed)) {
        const CellChange change = changes.takeAt(index - gone++);
        faults.append({change.row, change.line, wording.arg(change.cell.field, reason)});
    }
}

/// Gives each cell that was changed here too the text that the merge leaves in it.
Result<void> mergeWithOurs(const World &world, CellChanges &changes, std::optional<changes::Side> preferred)
{
    // The other cells of their records come too, as one may decide which others there are.
    QSet<RecordAddress> records;
    for (const CellChange &change : std::as_const(changes)) {
        if (isChangedHere(change))
            records.insert(change.cell.record);
    }
    if (records.isEmpty())
        return {};
    CellChanges shared = changes;
    shared.removeIf([&](const CellChange &change) { return !records.contains(change.cell.record); });
    return versionsFor(world, shared).transform([&](const Versions<World> &worlds) {
        const changes::Merge merged = changes::merge(worlds, {.preferred = preferred});
        // A cell may be only a part of a field, so it clashes if the choice makes a difference to it.
        const World otherwise = merged.clashes.isEmpty()
                                    ? merged.world
                                    : changes::merge(worlds, {.preferred = changes::Side::Theirs}).world;
        for (CellChange &change : changes) {
            if (!isChangedHere(change))
                continue;
            const DocumentId file = change.cell.record.document;
            const auto hasSameRecords = [&](const World &version) {
                return version[file].records().size() == world[file].records().size();
            };
            change.clashes = !hasSameRecords(merged.world) || !hasSameRecords(otherwise)
                             || textIn(merged.world, change.cell) != textIn(otherwise, change.cell);
            if (!change.clashes)
                change.cell.text = textIn(merged.world, change.cell);
        }
    });
}

} // namespace

Result<Edit> editFor(const World &world, const CellChanges &changes)
{
    QList<NewText> cells;
    for (const CellChange &change : changes) {
        if (!change.clashes && change.cell.text != change.texts.ours)
            cells.append(change.cell);
    }
    return settingEdit(world, cells);
}

Result<Versions<World>> versionsFor(const World &world, const CellChanges &changes)
{
    CellChanges changedHere = changes;
    changedHere.removeIf(std::not_fn(isChangedHere));
    return withCells(world, cellsIn(changedHere, &Versions<QString>::base)).and_then([&](const World &base) {
        return withCells(base, cellsIn(changes, &Versions<QString>::theirs))
            .transform([&](const World &theirs) { return Versions<World>{base, world, theirs}; });
    });
}

void mergeCells(const World &world, Import &import, std::optional<changes::Side> preferred)
{
    CellChanges &changes = import.changes;
    const auto attempt = [&] {
        return mergeWithOurs(world, changes, preferred).and_then([&] { return editFor(world, changes); });
    };
    Result<Edit> edit = attempt();
    if (!edit) {
        dropRefused(world, changes, &Versions<QString>::theirs, u"%1: %2"_s, import.faults);
        CellChanges changedHere = changes;
        changedHere.removeIf(std::not_fn(isChangedHere));
        changes.removeIf(isChangedHere);
        dropRefused(world, changedHere, &Versions<QString>::base,
                    Tr::tr("%1 was changed here too, and the two cannot be merged. %2"), import.faults);
        changes += changedHere;
        std::ranges::stable_sort(changes, {}, &CellChange::row);
        edit = attempt();
    }
    if (!edit) {
        import.faults.append({changes.last().row, changes.last().line,
                              Tr::tr("The other cells cannot all be set either. %1").arg(edit.error())});
        return changes.clear();
    }
    import.edit = *edit;
    // A cell may be another spelling of what is there, as 1 is of city.
    World after = world;
    after.apply(*edit);
    for (CellChange &change : changes) {
        if (!change.clashes)
            change.cell.text = textIn(after, change.cell);
    }
    changes.removeIf([](const CellChange &change) { return change.cell.text == change.texts.ours; });
}

} // namespace wj::table
