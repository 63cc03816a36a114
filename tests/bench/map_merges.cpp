#include "tests/bench/map_merges.h"

#include "core/changes/merge.h"
#include "core/map/generate.h"
#include "core/map/paint.h"
#include "core/world/map_edits.h"

#include <cmath>
#include <ctime>

namespace wj::bench {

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
    const Versions<World> worlds{base, widened(base), painted};

    const std::clock_t start = std::clock();
    const changes::Merge merged = changes::merge(worlds);
    const double time = double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
    return merged.clashes.isEmpty() && merged.world[0].bytes() == widened(painted)[0].bytes() ? time : qInf();
}

} // namespace wj::bench
