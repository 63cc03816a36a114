#include "core/play/walk.h"

#include "core/map/legend.h"

namespace wj::play {

Result<MapPosition> walk(const MapFile &map, const Legend &legend, MapPosition from, QPoint step)
{
    const MapPosition to{from.cell + step, from.z};
    const Glyph glyph = map.level(to.z).at(to.cell);
    if (!legend.isPassable(glyph))
        return refuse(glyph.exists() ? Tr::tr("The way is blocked: %1.").arg(legend[glyph].name)
                                     : Tr::tr("The level ends here."));
    return legend[glyph].is(LegendEntry::Fall) ? climb(map, legend, to, Passage::Fall) : to;
}

Result<MapPosition> climb(const MapFile &map, const Legend &legend, MapPosition from, Passage way)
{
    const Passages passages(map, legend);
    if (!passages.from(map.level(from.z).at(from.cell)).contains(way))
        return refuse(way == Passage::Up ? Tr::tr("There is no way up here.")
                                         : Tr::tr("There is no way down here."));
    const auto arrival = passages.follow(from, way);
    if (!arrival)
        return refuse(Tr::tr("This leads nowhere: the game would send a player to the respawn point."));
    return arrival->position;
}

} // namespace wj::play
