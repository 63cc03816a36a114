#include "core/changes/maps/merge_maps.h"

#include "core/changes/maps/alignment.h"
#include "core/changes/maps/match_levels.h"
#include "core/changes/maps/merge_map.h"
#include "core/edits/cell_rows.h"
#include "core/edits/map_edits.h"
#include "core/edits/marks.h"
#include "core/world/pins.h"

#include <QDir>

#include <algorithm>

namespace wj::changes {
namespace {

using maps::Hand;

/// The base's pin of a room, which a side may have renamed or renumbered.
std::optional<Pin> formerPin(const World &base, const World &side, RecordAddress room)
{
    const auto traitsOf = [](const World &world, RecordAddress record) {
        const RecordFile &file = world[record.document].records();
        return std::pair(world[record.document].path() + file.key(record.record),
                         file.text(record.record, world.game().traits().nameField));
    };
    const auto [key, name] = traitsOf(side, room);
    std::optional<Pin> best;
    int bestScore = 0;
    for (const DocumentId map : base.documents(Document::Map)) {
        for (const Pin &pin : pinsOn(base, map)) {
            const auto [oldKey, oldName] = traitsOf(base, pin.room);
            // A name alone may be that of many rooms, unless its key has gone.
            const DocumentId zone = side.find(base[pin.room.document].path());
            const bool isRekeyed = zone < 0
                                   || side[zone]
                                          .records()
                                          .findAll(base[pin.room.document].records().key(pin.room.record))
                                          .isEmpty();
            if (const int score = (oldKey == key ? 2 : 0) + (oldName == name && (oldKey == key || isRekeyed));
                score > bestScore) {
                best = pin;
                bestScore = score;
            }
        }
    }
    return best;
}

/// Marks go through a merge as pins do. A level's spoiler goes with its middle cell.
QList<marks::Mark> marksOn(const World &world, DocumentId map)
{
    QList<marks::Mark> all = marks::read(world);
    all.removeIf([&](const marks::Mark &mark) { return mark.spot.file != map; });
    for (marks::Mark &mark : all) {
        if (mark.kind == marks::Kind::Spoiler)
            mark.cell = world[map].map().level(mark.spot.z).bounds().center();
    }
    return all;
}

/// Each cell of a map that a row, a link or a lock names, once.
QList<MapPosition> cellsOfRows(const World &world, rows::Book book, const QString &file)
{
    const MapFile &map = world[world.find(QDir(world.root()).filePath(file))].map();
    QSet<rows::PlaceKey> seen;
    QList<MapPosition> cells;
    const auto note = [&](MapPosition cell) {
        if (!seen.contains(rows::keyOf(cell)) && map.level(cell.z).at(cell.cell).exists())
            cells.append(cell);
        seen.insert(rows::keyOf(cell));
        return std::nullopt;
    };
    return book.moveCells(file, file, note) ? cells : QList<MapPosition>();
}

/// `places` says where each of `cells` goes. A row that a clash left no place for stays, as its text is work.
void carryRows(rows::Book &book, const QString &file, const QList<MapPosition> &cells,
               const QList<std::optional<MapPosition>> &places)
{
    QHash<rows::PlaceKey, std::optional<MapPosition>> moves;
    for (qsizetype index = 0; index < cells.size(); ++index)
        moves.insert(rows::keyOf(cells[index]), places[index]);
    std::ignore =
        book.moveCells(file, file, [&](MapPosition cell) { return moves.value(rows::keyOf(cell)); });
}

/// Rows that both sides added are one row if they have come to one cell, whatever their Refs.
void matchNewRows(Versions<rows::Book> &books)
{
    const QSet<QString> old = books.base.refs();
    const QSet<QString> ours = books.ours.refs();
    QSet<QString> taken = old + ours + books.theirs.refs();
    QHash<std::pair<QString, rows::PlaceKey>, QStringList> added;
    for (const rows::Row &row : std::as_const(books.ours.rows)) {
        if (!old.contains(row.ref))
            added[{row.file, rows::keyOf(row.position)}].append(row.ref);
    }
    for (rows::Row &row : books.theirs.rows) {
        QStringList &rivals = added[{row.file, rows::keyOf(row.position)}];
        if (old.contains(row.ref) || rivals.removeOne(row.ref))
            continue;
        if (!rivals.isEmpty())
            row.ref = rivals.takeFirst();
        else if (ours.contains(row.ref))
            row.ref = rows::freeRef(row, taken);
    }
}

/// Where each cell of `was` lies in `now`. Levels are aligned when they are first asked about.
PositionMove movesBetween(const MapFile &was, const MapFile &now)
{
    return [&was, &now, heights = maps::matchLevels(was, now),
            known = std::make_shared<QHash<int, maps::Alignment>>()](
               MapPosition place) -> std::optional<MapPosition> {
        if (!heights.contains(place.z))
            return std::nullopt;
        if (!known->contains(place.z))
            known->insert(place.z, maps::align(was.level(place.z), now.level(heights[place.z])));
        return MapPosition{(*known)[place.z].placeOf(place.cell), heights[place.z]};
    };
}

/// The stairs that lead elsewhere in the merged map than on a side, unless the other side alone did that.
QStringList mergedReroutes(const Versions<MapFile> &versions, const MapFile &merged, const Legend &legend)
{
    QList<Reroute> found;
    QSet<rows::PlaceKey> told;
    for (const Hand side : maps::bothSides) {
        const MapFile &own = of(versions, side);
        const MapFile &other = of(versions, maps::rivalOf(side));
        const PositionMove toMerged = movesBetween(own, merged);
        QList<Reroute> changed = reroutes(waysOf(own, legend), merged, legend, toMerged);
        if (changed.isEmpty())
            continue;
        const PositionMove toOwn = movesBetween(versions.base, own);
        const auto meant =
            mapped(reroutes(waysOf(versions.base, legend), other, legend, movesBetween(versions.base, other)),
                   [&](const Reroute &one) { return toOwn(one.was.from); });
        for (Reroute &one : changed) {
            const bool isMeant = meant.contains(std::optional(one.was.from));
            one.was.from = *toMerged(one.was.from);
            if (!isMeant && !told.contains(rows::keyOf(one.was.from)))
                found.append(one);
            told.insert(rows::keyOf(one.was.from));
        }
    }
    return describeReroutes(found, merged, merged, legend);
}

} // namespace

void mergeMaps(Versions<World> &worlds, Arbiter &arbiter)
{
    Files files;
    Versions<QList<Pin>> moved;
    Versions<QList<RecordAddress>> lost;
    Versions<QList<std::pair<marks::Mark, MapPosition>>> movedMarks;
    auto books = worlds.mapped([](const World &world) { return rows::bookOf(world); });
    const Versions<rows::Book> oldBooks = books;
    for (const DocumentId id : worlds.ours.documents(Document::Map)) {
        const QString &path = worlds.ours[id].path();
        const auto states = worlds.mapped([&](const World &world) { return stateAt(world, path); });
        if (!states.base || !states.theirs
            || (isSameState(states.base, states.ours) && isSameState(states.base, states.theirs)))
            continue;
        const auto pins = worlds.mapped([&](const World &world) { return pinsOn(world, world.find(path)); });
        auto positions = pins.mapped([](const QList<Pin> &all) {
            QList<MapPosition> places;
            std::ranges::transform(all, std::back_inserter(places), &Pin::position);
            return places;
        });
        const auto marked =
            worlds.mapped([&](const World &world) { return marksOn(world, world.find(path)); });
        for (const Hand hand : maps::allHands) {
            for (const marks::Mark &mark : of(marked, hand))
                of(positions, hand).append({mark.cell, mark.spot.z});
        }
        const QString name = worlds.ours.relativePath(id);
        const auto rowCells = maps::forEachHand(
            [&](Hand hand) { return cellsOfRows(of(worlds, hand), of(books, hand), name); });
        for (const Hand hand : maps::allHands)
            of(positions, hand) += of(rowCells, hand);
        const maps::MergedMap merged =
            maps::mergeMap({*states.base, *states.ours, *states.theirs}, positions, worlds.ours.legend(),
                           {.path = path, .title = name, .id = name}, arbiter);
        files.insert(path, merged.bytes);
        if (merged.bytes != *states.ours && merged.bytes != *states.theirs) {
            const auto versions =
                worlds.mapped([&](const World &world) { return world[world.find(path)].map(); });
            for (const QString &line : mergedReroutes(versions, MapFile(merged.bytes), worlds.ours.legend()))
                arbiter.note(name + u": "_s + line);
        }
        for (const Hand hand : maps::allHands) {
            carryRows(of(books, hand), name, of(rowCells, hand),
                      of(merged.pins, hand).last(of(rowCells, hand).size()));
            for (qsizetype index = 0; const Pin &pin : of(pins, hand)) {
                if (const std::optional<MapPosition> place = of(merged.pins, hand)[index++]; !place)
                    of(lost, hand).append(pin.room);
                else if (place != pin.position)
                    of(moved, hand).append({pin.room, pin.map, *place});
            }
            for (qsizetype index = of(pins, hand).size(); const marks::Mark &mark : of(marked, hand)) {
                const std::optional<MapPosition> place = of(merged.pins, hand)[index++];
                if (place && place != MapPosition{mark.cell, mark.spot.z})
                    of(movedMarks, hand).append({mark, *place});
            }
        }
    }
    matchNewRows(books);
    for (const Hand hand : maps::allHands) {
        World &world = of(worlds, hand);
        Draft draft(withFiles(world, files));
        if (const DocumentId jar = world.find(world.settingsPath(rows::jarName)); jar >= 0)
            draft.apply(jar, of(books, hand).written(world[jar].jar(), of(oldBooks, hand)));
        for (const auto &[mark, place] : std::as_const(of(movedMarks, hand))) {
            const CellMove move = [&](QPoint cell) {
                return mark.kind == marks::Kind::Start && cell == mark.cell ? place.cell : cell;
            };
            marks::followCells(draft, world, mark.spot, {mark.spot.file, -1, place.z}, move, nullptr);
        }
        world = draft.world();
        for (const Pin &pin : std::as_const(of(moved, hand)))
            world.apply(setPin(world, pin).value_or(Edit()));
        for (const RecordAddress room : std::as_const(of(lost, hand))) {
            const std::optional<Pin> former = formerPin(worlds.base, world, room);
            const DocumentId map = former ? world.find(worlds.base[former->map].path()) : -1;
            world.apply((map < 0 ? removePin(world, room) : setPin(world, {room, map, former->position}))
                            .value_or(Edit()));
        }
    }
}

} // namespace wj::changes
