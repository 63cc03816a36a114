#include "app/atlas/pages.h"
#include "app/atlas/svg.h"
#include "app/drawing/graph_picture.h"
#include "core/layout/floors.h"

#include <QColor>

#include <algorithm>

// The editor's own geometry, written as SVG with classes, so that the style sheet can colour it.
namespace wj::atlas {
namespace {

Html roomShape(const GraphPicture::Room &room, const Heading &heading)
{
    Html look;
    if (room.isStart)
        look.add(R"( class="start")");
    if (room.tint != 0)
        look.add(R"( style="--tint:%1")", QColor(room.tint).name());
    // The keyboard walks the rooms' own exits, and need not stop at every box first.
    return Html(
        "<a id=\"%1~plan\" href=\"#%1\" tabindex=\"-1\"%2>%3</a>\n", heading.anchor, look,
        namedBox(room.box(), (room.isStart ? u"★ "_s : QString()) + heading.key.left(14), heading.name));
}

Html markAlong(const QPainterPath &path, double share, const Html &shape)
{
    return Html(R"html(<path transform="translate(%1)rotate(%2)" %3/>)html",
                pointHtml(path.pointAtPercent(share)), -qRound(path.angleAtPercent(share)), shape);
}

Html stubShape(const GraphPicture::Way &way, const Gazetteer &gazetteer)
{
    const QRectF box = way.stubBox;
    Html label(R"(%1<text x="%2" y="%3">%4</text>)", boxHtml(box), qRound(box.center().x()),
               qRound(box.center().y()) + 3, way.label());
    const auto target = gazetteer.headings.constFind(way.link.exit.target);
    if (target == gazetteer.headings.cend())
        return label;
    return Html(R"(<a href="#%1" tabindex="-1"><title>%2: %3</title>%4</a>)", target->anchor,
                gazetteer.zones[target->zone].title, target->name, label);
}

bool isSecretLink(const Zone &zone, const Link &link)
{
    const auto isSecret = [&](RecordId room, Direction direction) {
        return std::ranges::any_of(zone.rooms[zone.graph.indexes[room]].exits, [&](const Exit &exit) {
            return exit.direction == direction && exit.isSecret;
        });
    };
    return isSecret(link.room, link.exit.direction) || (link.back && isSecret(link.exit.target, *link.back));
}

Html wayShape(const GraphPicture::Way &way, const Gazetteer &gazetteer, const Zone &zone)
{
    const Link &link = way.link;
    const QPainterPath path = way.path();
    const bool isStub = link.form == Link::Stub;
    const QString kind = way.isBroken()                         ? u"broken"_s
                         : isSecretLink(zone, link)             ? u"secret"_s
                         : link.exit.leavesZone                 ? u"away"_s
                         : stepOf(link.exit.direction).isNull() ? u"stairs"_s
                                                                : u"level"_s;
    Html shape(R"(<g class="%1"><path d="%2"/>)", kind, pathHtml(path));
    if (isStub)
        shape += stubShape(way, gazetteer);
    else if (!link.back)
        shape += markAlong(path, 1, Html(R"(class="arrow" d="M0 0l-11-5v10z")"));
    if (link.exit.hasDoor)
        shape += markAlong(path, isStub ? 0.4 : 0.5, Html(R"(class="door" d="M-3-8h6v16h-6z")"));
    return shape.add("</g>\n");
}

Html floorFrames(const GraphPicture &picture)
{
    Html frames;
    if (picture.floors().size() < 2 || !picture.areFloorsApart())
        return frames;
    for (const auto &[number, floor] : picture.floors().asKeyValueRange())
        frames.add(R"(<g class="floor">%1<text x="%2" y="%3">%4</text></g>)", boxHtml(floor.frame),
                   qRound(floor.frame.left()) + 10, qRound(floor.frame.top()) + 20, floorLabel(number));
    return frames;
}

} // namespace

Html zonePlan(const Gazetteer &gazetteer, const Zone &zone)
{
    const GraphPicture picture(zone.graph, zone.cells);
    Html shapes = floorFrames(picture);
    shapes.add(R"(<g class="ways">)");
    for (const GraphPicture::Way &way : picture.ways())
        shapes += wayShape(way, gazetteer, zone);
    shapes.add(R"(</g><g class="boxes">)");
    for (const GraphPicture::Room &room : picture.rooms())
        shapes += roomShape(room, gazetteer.headings[room.id]);
    const QRect box = picture.bounds().toAlignedRect();
    return planHtml(Tr::tr("Plan of %1").arg(zone.title), box, box.width(), shapes.add("</g>"));
}

Html zoneSketch(const Zone &zone)
{
    QRect box;
    Html dots;
    Html lines;
    for (const RoomGraph::Room &room : zone.graph.rooms) {
        const QPoint cell = zone.cells[room.id];
        box |= QRect(cell, cell);
        dots.add("M%1h0", pointHtml(cell));
        for (const RoomGraph::Exit &exit : room.exits) {
            const QPoint step = zone.cells.value(exit.target) - cell;
            if (exit.room >= 0 && step == stepOf(exit.direction) && exit.direction < opposite(exit.direction))
                lines.add("M%1l%2", pointHtml(cell), pointHtml(step));
        }
    }
    // A small zone is not blown up.
    const int margin = std::max(1, (10 - box.height()) / 2);
    return Html(R"(<svg viewBox="%1 %2 %3 %4" aria-hidden="true"><path d="%5"/><path d="%6"/></svg>)",
                box.x() - margin, box.y() - margin, box.width() + 2 * margin - 1,
                box.height() + 2 * margin - 1, lines, dots);
}

Html planKey(bool isForPlayers)
{
    Html key;
    const auto add = [&](const QString &kind, const Html &mark, const QString &meaning) {
        key.add(R"(<li><svg class="ways" viewBox="-20 -9 40 18" aria-hidden="true"><g class="%1">)"
                R"(<path d="M-20 0H20"/>%2</g></svg>%3</li>)",
                kind, mark, meaning);
    };
    add(u"level"_s, Html(R"(<path class="arrow" d="M20 0l-11-5v10z"/>)"), Tr::tr("One way"));
    add(u"level"_s, Html(R"(<path class="door" d="M-3-8h6v16h-6z"/>)"), Tr::tr("Door"));
    add(u"stairs"_s, {}, Tr::tr("Up or down"));
    add(u"away"_s, {}, Tr::tr("Into another zone"));
    if (!isForPlayers) {
        add(u"secret"_s, {}, Tr::tr("Kept from players"));
        add(u"broken"_s, {}, Tr::tr("Leads nowhere"));
    }
    return Html(R"(<ul class="legend">%1</ul>)", key);
}

} // namespace wj::atlas
