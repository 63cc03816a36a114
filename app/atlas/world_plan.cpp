#include "app/atlas/pages.h"
#include "app/atlas/svg.h"
#include "app/drawing/world_picture.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace wj::atlas {
namespace {

/// From the gazetteer's exits rather than the map's joins, some of which may be secret.
QSet<std::pair<qsizetype, qsizetype>> joinsOf(const Gazetteer &gazetteer)
{
    QSet<std::pair<qsizetype, qsizetype>> joins;
    for (qsizetype from = 0; from < gazetteer.zones.size(); ++from) {
        for (const Entry &room : gazetteer.zones[from].rooms) {
            for (const Exit &exit : room.exits) {
                const auto target = gazetteer.headings.constFind(exit.target);
                if (target != gazetteer.headings.cend() && target->zone != from)
                    joins.insert({std::min(from, target->zone), std::max(from, target->zone)});
            }
        }
    }
    return joins;
}

} // namespace

Html worldPlan(const World &world, const Gazetteer &gazetteer)
{
    const auto joins = joinsOf(gazetteer);
    if (joins.isEmpty())
        return {};
    // Zones that secret exits pulled into place would leave gaps where the secrets lie.
    QSet<std::pair<RecordId, int>> told;
    for (const Zone &zone : gazetteer.zones) {
        for (const Entry &room : zone.rooms) {
            for (const Exit &exit : room.exits)
                told.insert({room.id, int(exit.direction)});
        }
    }
    const WorldPicture picture(zoneMapOf(world, {}, [&](RecordAddress room, Direction direction) {
        return told.contains({world.idOf(room), int(direction)});
    }));
    QHash<DocumentId, QRectF> places;
    for (int zone = 0; zone < picture.map().zones.size(); ++zone)
        places.insert(picture.map().zones[zone].lead, picture.boxOf(zone));
    QList<std::pair<qsizetype, qsizetype>> ordered = joins.values();
    std::ranges::sort(ordered);

    // Zones that join nothing have only their cards.
    QMap<qsizetype, QRectF> boxes;
    Html shapes(R"(<g class="ways"><g>)");
    for (const auto &[from, to] : std::as_const(ordered)) {
        for (const qsizetype zone : {from, to})
            boxes.insert(zone, places.value(gazetteer.zones[zone].lead));
        shapes.add(R"(<path d="M%1L%2"/>)", pointHtml(boxes[from].center()), pointHtml(boxes[to].center()));
    }
    shapes.add(R"(</g></g><g class="boxes">)");
    QRectF bounds;
    for (const auto &[index, box] : boxes.asKeyValueRange()) {
        const Zone &zone = gazetteer.zones[index];
        const bool hasStart =
            std::ranges::any_of(zone.rooms, [](const Entry &room) { return room.outline.isStart; });
        shapes.add(R"(<a href="#%1" tabindex="-1"%2>%3</a>)", zone.anchor,
                   hasStart ? Html(R"( class="start")") : Html(),
                   namedBox(box, Tr::tr("%n room(s)", "", int(zone.rooms.size())), zone.title));
        bounds |= box;
    }
    const QRect box = bounds.adjusted(-20, -20, 20, 20).toAlignedRect();
    return planHtml(Tr::tr("How the zones join"), box, box.width(), shapes.add("</g>"));
}

} // namespace wj::atlas
