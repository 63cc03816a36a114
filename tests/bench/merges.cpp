#include "tests/bench/merges.h"

#include "core/changes/merge/merge.h"
#include "core/circle/circle.h"
#include "core/edits/map_edits.h"
#include "core/edits/transfer.h"
#include "core/map/generate/generate.h"
#include "core/map/paint.h"
#include "core/wolfmud/wolfmud.h"
#include "core/world/rooms.h"
#include "tests/bench/timing.h"

#include <cmath>
#include <ctime>

namespace wj::bench {
namespace {

double timeMerge(const Versions<World> &worlds, const World &wanted)
{
    const std::clock_t start = std::clock();
    const changes::Merge merged = changes::merge(worlds);
    const double time = double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
    return merged.clashes.isEmpty() && changes::differingFiles(merged.world, wanted).isEmpty() ? time
                                                                                               : qInf();
}

World worldOfOneFile(const Game &game, const QString &name, const QByteArray &bytes)
{
    World world(u"/bench"_s, game);
    world.add(world.read(u"/bench/"_s + name, Document::ZoneFile, bytes));
    return world;
}

World edited(World world, const Result<Edit> &edit)
{
    world.apply(edit.value());
    return world;
}

} // namespace

double mergeReshapedLevel(int cells)
{
    const int side = int(std::sqrt(cells));
    World base(u"/bench"_s);
    MapFile map;
    map.apply(generateLevel(map, {}, {side, side}, {}, base.legend()).value());
    base.add({u"/bench/caves.txt"_s, map});
    const auto widened = [side](World world) {
        world.apply(reshapeLevel(world, 0, 0, {Reshape::Columns, side / 10, 1}).value());
        return world;
    };
    World painted = base;
    const Cells door({side / 2, side / 2}, base.legend().material(Material::Door));
    painted.apply(editOf(0, paintCells(map, 0, door, base.legend())).value());
    return timeMerge({base, widened(base), painted}, widened(painted));
}

double mergeEqualResets(int resets)
{
    const auto zone = [resets](const QList<int> &moved) {
        QByteArray bytes = "#30\nNone.~\nA zone~\n3000 3099 15 2\n";
        for (int reset = 0; reset < resets; ++reset)
            bytes += moved.contains(reset) ? "M 0 3001 99 3002\n" : "M 0 3001 99 3001\n";
        return worldOfOneFile(circle::game(), u"zon/30.zon"_s, bytes + "S\n$\n");
    };
    return timeMerge({zone({}), zone({resets / 3}), zone({resets / 2})}, zone({resets / 3, resets / 2}));
}

double mergeRenumberedRooms(int rooms)
{
    const auto zone = [rooms](int first, int renamed) {
        QString text = u"Ref: ZONE\nZone: A zone\n%%\n"_s;
        for (int room = 0; room < rooms; ++room)
            text += u"Ref: L%1\nName: %2\nExits: E→L%3\n\nThe road runs on past stone %4.\n%%\n"_s
                        .arg(first + room)
                        .arg(room == renamed ? u"A bend" : u"A road")
                        .arg(first + (room + 1) % rooms)
                        .arg(room);
        return worldOfOneFile(wolfmud::game(), u"zones/a.wrj"_s, text.toUtf8());
    };
    return timeMerge({zone(1, -1), zone(2, -1), zone(1, rooms / 2)}, zone(2, rooms / 2));
}

void benchStockMerges(const World &stock)
{
    const Game &game = stock.game();
    const RecordAddress start = startRoom(stock);
    QList<RecordAddress> rooms;
    for (int room = start.record + 1; room <= start.record + 5; ++room)
        rooms.append({start.document, room});
    const auto renamed = [&](const World &world, const QList<RecordAddress> &records) {
        QList<NewText> names;
        for (const RecordAddress record : records)
            names.append({world.locate(stock.idOf(record)), game.traits().nameField, u"Somewhere Else"_s});
        return edited(world, game.setExactly(world, names));
    };
    const World renumbered = edited(stock, transfer::renumber(stock, rooms, u"3090"_s).value().edit);
    report("Merge a renumbering with an edit there, in processor time",
           timeMerge({stock, renumbered, renamed(stock, rooms)}, renamed(renumbered, rooms)), 1000);
    const DocumentId nextZone = stock.find(stock.root() + u"/zon/31.zon"_s);
    const World moved = edited(stock, transfer::move(stock, rooms, {nextZone}).value().edit);
    report("The same with a move to another zone",
           timeMerge({stock, moved, renamed(stock, rooms)}, renamed(moved, rooms)), 1000);
    std::array<QList<RecordAddress>, 2> everywhere;
    for (const DocumentId file : stock.documents(Document::ZoneFile)) {
        for (int room = 0; room < 2 && stock[file].records().roomCount() > 1; ++room)
            everywhere[room].append({file, room});
    }
    const World first = renamed(stock, everywhere[0]);
    report("The same where both sides edited every zone",
           timeMerge({stock, first, renamed(stock, everywhere[1])}, renamed(first, everywhere[1])), 1000);
}

} // namespace wj::bench
