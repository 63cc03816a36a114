#include "tests/bench/map_building.h"

#include "core/edits/cell_rows.h"
#include "core/map/generate/generate.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawn_edits.h"
#include "tests/bench/timing.h"

namespace wj::bench {

void benchMapBuilding(MapState &state)
{
    Workspace &workspace = state.workspace();
    const Legend &legend = state.legend();
    double slowest = 0;
    for (const Recipe::Kind kind :
         {Recipe::Cave, Recipe::Dungeon, Recipe::Island, Recipe::Ruin, Recipe::Town})
        slowest = std::max(
            slowest, median(5, [&] { std::ignore = generateLevel({}, {}, {1000, 1000}, {kind}, legend); }));
    report("Generate 1000x1000 cells, the slowest kind", slowest, 500);

    for (int boss = 0; boss < 20; ++boss) {
        const QList<QPoint> lair = lairIn(
            state.level(), legend, rectangleShape({460 + boss * 4, 480 + boss * 2, 5, 5}, true, voidGlyph));
        state.setSpawnPoint({}, boss, {.name = u"troll"_s, .cell = lair.first(), .radius = 3, .lair = lair});
    }
    QList<double> inserts;
    for (int run = 0; run < 5; ++run) {
        settle();
        const MapFile before(state.map().bytes());
        inserts.append(millisecondsOf([&] {
            const Reshape column{Reshape::Columns, 100, 1};
            workspace.perform({}, reshapeLevel(workspace.world(), state.document(), state.z(), column));
            reroutes(waysOf(before, legend, Falls::Included), state.map(), legend, moveOf(state.z(), column));
        }));
    }
    report("Insert a column there", quantile(inserts), 100);

    settle();
    const MapPosition start{*state.spawns().points.first().cell, state.z()};
    Reach reach;
    report("Find what can be reached there",
           median(9, [&] { reach = *reachFrom(state.map(), legend, start); }), 100);
    // A third each of descriptions, teleports and locks, read from their jar each time.
    World world = workspace.world();
    rows::prepare(world);
    world.apply(*rows::changeBook(world, [&](rows::Book &book) {
        const auto placeOf = [&](int index) {
            return MapPosition{{index % 100 * 10 + 3, index / 100 * 10 + 3}, state.z()};
        };
        for (int index = 0; index < 10'000; ++index) {
            auto &values = book.rows.emplaceBack(world.relativePath(state.document()), placeOf(index)).values;
            values[rows::Row::Description] = u"Water drips from the roof."_s;
            if (index % 3 == 1) {
                values[rows::Row::Segue] = rows::Link{{}, placeOf(index * 7 % 10'000)}.text();
                values[rows::Row::Teleport] = u"1"_s;
            } else if (index % 3 == 2) {
                values[rows::Row::Lock] = u"Level|-1|-1|-1|9|-1||False|False|Welcome.|Too young."_s;
            }
        }
        return Result<void>();
    }));
    report("The same with 10,000 Cell rows",
           median(9,
                  [&] {
                      const rows::Effects effects = rows::effectsOn(world, state.document());
                      std::ignore = reachFrom(state.map(), legend, start, &effects);
                  }),
           100);
    state.setSurvey({start, std::make_shared<const Reach>(reach)});
}

} // namespace wj::bench
