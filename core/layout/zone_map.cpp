#include "core/layout/zone_map.h"

#include "core/layout/arranger.h"
#include "core/layout/shelves.h"
#include "core/layout/untangle.h"
#include "core/world/rooms.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace wj {
namespace {

constexpr double worldMapAspect = 1.25; // in cells, which are wider than high

QList<ZoneMap::Zone> zonesToMap(const World &world)
{
    QList<ZoneMap::Zone> zones;
    for (const DocumentId file : zoneLeads(world)) {
        Outline header = world[file].records().size() > 0 ? outlineOf(world, {file, 0}) : Outline();
        if (header.kind != RecordKind::Header)
            header = {};
        zones.append({.lead = file,
                      .key = header.key,
                      .name = header.name.isEmpty() ? zoneTitle(world, file) : header.name.simplified(),
                      .isEnabled = world.game().isEnabled(world, file)});
    }
    std::ranges::stable_sort(zones, {}, [](const ZoneMap::Zone &zone) {
        return std::pair(zone.key.toInt(), zone.name.toCaseFolded());
    });
    return zones;
}

void followExits(const World &world, ZoneMap &map, const std::stop_token &stop, const ExitFilter &counts)
{
    QHash<DocumentId, int> zoneOfFile;
    for (int zone = 0; zone < map.zones.size(); ++zone) {
        for (const DocumentId file : zoneAround(world, map.zones[zone].lead).files)
            zoneOfFile.insert(file, zone);
    }
    QMap<std::pair<int, int>, ZoneMap::Join> joins;
    const auto addExit = [&](int from, int to, QPoint step) {
        ZoneMap::Join &join = joins[{std::min(from, to), std::max(from, to)}];
        if (join.exitsThere == 0)
            join = {from, to};
        ++(join.from == from ? join.exitsThere : join.exitsBack);
        join.heading += join.from == from ? step : -step;
        map.zones[from].isJoined = map.zones[to].isJoined = true;
    };
    for (int zone = 0; zone < map.zones.size(); ++zone) {
        const DocumentId file = zoneAround(world, map.zones[zone].lead).rooms;
        const int count = world[file].records().size();
        for (RecordAddress room{file, 0}; room.record < count && !stop.stop_requested(); ++room.record) {
            const Outline outline = outlineOf(world, room);
            if (outline.kind != RecordKind::Location)
                continue;
            ++map.zones[zone].rooms;
            map.zones[zone].hasStart |= outline.isStart && map.zones[zone].isEnabled;
            for (const Way &way : world.game().ways(world, room)) {
                const int to = way.target.isValid() ? zoneOfFile.value(way.target.document, zone) : zone;
                if (to != zone && (!counts || counts(room, way.direction)))
                    addExit(zone, to, stepOf(way.direction));
            }
        }
    }
    map.joins = joins.values();
}

/// Zones that can be reached from each other, if exits are also followed backwards.
struct Continent
{
    QList<int> zones;
    QList<Tie> ties;
    QList<QPoint> cells;
};

/// The largest first.
QList<Continent> continentsOf(const ZoneMap &map)
{
    QList<QList<int>> neighbours(map.zones.size());
    for (const ZoneMap::Join &join : map.joins) {
        neighbours[join.from].append(join.to);
        neighbours[join.to].append(join.from);
    }
    QList<Continent> continents;
    QHash<int, std::pair<int, int>> places; // each zone's continent, and its index there
    for (int seed = 0; seed < map.zones.size(); ++seed) {
        if (places.contains(seed) || !map.zones[seed].isJoined)
            continue;
        const int continent = int(continents.size());
        QList<int> zones{seed};
        places.insert(seed, {continent, 0});
        for (qsizetype next = 0; next < zones.size(); ++next) {
            for (const int zone : std::as_const(neighbours[zones[next]])) {
                if (!places.contains(zone)) {
                    places.insert(zone, {continent, int(zones.size())});
                    zones.append(zone);
                }
            }
        }
        continents.append({zones});
    }
    for (const ZoneMap::Join &join : map.joins)
        continents[places[join.from].first].ties.append(
            {places[join.from].second, places[join.to].second, join.heading});
    std::ranges::stable_sort(continents, {}, [](const Continent &one) { return -one.zones.size(); });
    return continents;
}

void placeZones(ZoneMap &map, const std::stop_token &stop)
{
    QList<Continent> continents = continentsOf(map);
    QList<QSize> sizes;
    for (Continent &continent : continents) {
        continent.cells = untangle(int(continent.zones.size()), continent.ties, stop);
        sizes.append(boundsOfCells(continent.cells).size());
    }
    const QList<QPoint> corners = packOnShelves(sizes, 1, 1.25 * worldMapAspect);
    QRect joined;
    for (qsizetype index = 0; index < continents.size(); ++index) {
        const Continent &continent = continents[index];
        const QPoint shift = corners[index] - boundsOfCells(continent.cells).topLeft();
        for (qsizetype zone = 0; zone < continent.zones.size(); ++zone)
            map.zones[continent.zones[zone]].cell = continent.cells[zone] + shift;
        joined |= QRect(corners[index], sizes[index]);
    }
    const int width = std::max(joined.width(), int(std::ceil(std::sqrt(map.zones.size() * worldMapAspect))));
    const int top = joined.isNull() ? 0 : joined.height() + 1;
    int placed = 0;
    for (ZoneMap::Zone &zone : map.zones) {
        if (!zone.isJoined) {
            zone.cell = {placed % width, top + placed / width};
            ++placed;
        }
    }
}

} // namespace

ZoneMap zoneMapOf(const World &world, const std::stop_token &stop, const ExitFilter &counts)
{
    ZoneMap map{zonesToMap(world)};
    followExits(world, map, stop, counts);
    placeZones(map, stop);
    return stop.stop_requested() ? ZoneMap() : map;
}

} // namespace wj
