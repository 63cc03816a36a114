#include "app/drawing/graph_picture.h"

#include "core/layout/floors.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace wj {
namespace {

constexpr QSizeF pitch(164, 104);
constexpr QSizeF roomSize(104, 52);
constexpr QSizeF farRoomSize(140, 80);
constexpr double labelHeight = 14;
constexpr QMarginsF frameMargins(40, 30, 40, 30);
constexpr QMarginsF roomForFloorLabel(0, 40, 0, 0);
constexpr QMarginsF pictureMargins(16, 16, 16, 16);

QString levelMark(Direction direction)
{
    return direction == Direction::Up ? u"▲"_s : direction == Direction::Down ? u"▼"_s : QString();
}

QPointF tipOfStub(const QRectF &box, Direction direction)
{
    const QPointF heading = GraphPicture::headingOf(direction);
    return GraphPicture::portOf(box, direction) + heading * (heading.y() == 0 ? 4 : 8);
}

QRectF stubBoxOf(const GraphPicture::Way &way)
{
    const Direction direction = way.link.exit.direction;
    const QPointF heading = GraphPicture::headingOf(direction);
    const QSizeF size(QFontMetricsF(pictureFont(10)).horizontalAdvance(way.label()) + 6, labelHeight);
    // Up and down lean outwards, clear of a north or south stub beside them.
    const double lean =
        stepOf(direction).isNull() ? -heading.y() * (size.width() / 2 - 8) : heading.x() * size.width() / 2;
    QRectF box(QPointF(), size);
    box.moveCenter(tipOfStub(GraphPicture::boxAt(way.from), direction)
                   + QPointF(lean, heading.y() * size.height() / 2));
    return box;
}

QRect tilesUnder(const QRectF &area)
{
    const auto tileOf = [](QPointF point) {
        constexpr double side = 1024;
        return QPoint(int(std::floor(point.x() / side)), int(std::floor(point.y() / side)));
    };
    return {tileOf(area.topLeft()), tileOf(area.bottomRight())};
}

template <typename Visit>
void forEachTile(const QRect &tiles, Visit visit)
{
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            visit(QPoint(x, y));
    }
}

} // namespace

QString GraphPicture::Way::label() const
{
    const QString target = link.exit.target == link.room
                               ? u"↻"_s
                               : (link.exit.label + (isBroken() ? u" ?"_s : QString())).trimmed();
    return QFontMetricsF(pictureFont(10))
        .elidedText(levelMark(link.exit.direction) + printable(target), Qt::ElideMiddle, 124);
}

QLineF GraphPicture::Way::span(double scale) const
{
    const Direction direction = link.exit.direction;
    const QRectF box = shownBoxAt(from, scale);
    return {portOf(box, direction), link.form == Link::Stub ? tipOfStub(box, direction)
                                                            : portOf(shownBoxAt(to, scale), link.arrival())};
}

QPainterPath GraphPicture::Way::path(double scale) const
{
    const QLineF line = span(scale);
    // An end that points past the other swings wide, to clear its own room.
    const auto pulled = [scale](QPointF end, QPointF other, Direction direction) {
        const double ahead = QPointF::dotProduct(other - end, headingOf(direction));
        const double pull = ahead > 0 ? std::clamp(ahead / 2, 30.0, 56.0) : 64;
        return end + headingOf(direction) * (isFar(scale) ? pull / 2 : pull);
    };
    QPainterPath path(line.p1());
    if (link.form == Link::Curved)
        path.cubicTo(pulled(line.p1(), line.p2(), link.exit.direction),
                     pulled(line.p2(), line.p1(), link.arrival()), line.p2());
    else
        path.lineTo(line.p2());
    return path;
}

GraphPicture::GraphPicture(const RoomGraph &graph, const RoomCells &cells)
    : GraphPicture(graph, cells, floorsOf(graph))
{
}

GraphPicture::GraphPicture(const RoomGraph &graph, const RoomCells &cells, const QList<int> &floors)
{
    QMap<int, QRect> areas;
    m_rooms.reserve(graph.rooms.size());
    for (const auto &[id, outline, exits] : graph.rooms) {
        const int index = int(m_rooms.size());
        const Room &room =
            m_rooms.emplace_back(Room{id, cells[id], printable(outline.key), printable(outline.name),
                                      outline.isStart, outline.tint, floors[index]});
        forEachTile(tilesUnder(shownBoxAt(room.cell, 0.5)),
                    [&](QPoint tile) { m_tiles[tile].rooms.append(index); });
        areas[room.floor] |= QRect(room.cell, room.cell);
        m_floors[room.floor].frame |= room.box() + frameMargins;
        ++m_floors[room.floor].rooms;
        m_bounds |= room.box();
    }
    m_areFloorsApart = lieApart(areas, 0);
    const QList<Link> links = linksOf(graph, cells);
    m_ways.reserve(links.size());
    for (const Link &link : links) {
        const int floor = floors[graph.indexes[link.room]];
        addWay({.link = link,
                .from = cells[link.room],
                .to = cells.value(link.exit.target),
                .floor = floor,
                .farFloor = link.form == Link::Stub ? floor : floors[link.exit.room]});
    }
    if (m_floors.size() > 1 && m_areFloorsApart) {
        for (const Floor &floor : std::as_const(m_floors))
            m_bounds |= floor.frame + roomForFloorLabel;
    }
    m_bounds += pictureMargins;
}

void GraphPicture::addWay(Way way)
{
    if (way.link.form == Link::Stub) {
        way.stubBox = stubBoxOf(way);
        m_bounds |= way.stubBox;
        m_floors[way.floor].frame |= way.stubBox.adjusted(-6, -6, 6, 6);
    }
    // With room for a curve, and for the signs that are drawn from afar.
    const QLineF span = way.span();
    way.bounds = QRectF(span.p1(), span.p2()).normalized().adjusted(-44, -44, 44, 44) | way.stubBox;
    forEachTile(tilesUnder(way.bounds), [&](QPoint tile) { m_tiles[tile].ways.append(int(m_ways.size())); });
    m_ways.append(std::move(way));
}

QRectF GraphPicture::bounds() const
{
    return m_onlyFloor ? m_floors.value(*m_onlyFloor).frame + roomForFloorLabel + pictureMargins : m_bounds;
}

QRectF GraphPicture::boxAt(QPoint cell)
{
    return shownBoxAt(cell, 1);
}

QRectF GraphPicture::shownBoxAt(QPoint cell, double scale)
{
    constexpr double leastWithNames = 0.2;
    const QSizeF size = isFar(scale) && scale > leastWithNames ? farRoomSize : roomSize;
    return {
        QPointF(cell.x() * pitch.width() - size.width() / 2, cell.y() * pitch.height() - size.height() / 2),
        size};
}

QPoint GraphPicture::cellAt(QPointF point)
{
    return {qRound(point.x() / pitch.width()), qRound(point.y() / pitch.height())};
}

QPointF GraphPicture::headingOf(Direction direction)
{
    return stepOf(direction) - QPoint(0, riseOf(direction));
}

QPointF GraphPicture::portOf(const QRectF &box, Direction direction)
{
    const QPointF heading = headingOf(direction);
    const double across = stepOf(direction).isNull() ? -heading.y() * 0.55 : heading.x();
    const double inset = heading.x() != 0 && heading.y() != 0 ? 2 : 0; // the corners are round
    return box.center()
           + QPointF(across * (box.width() / 2 - inset), heading.y() * (box.height() / 2 - inset));
}

std::vector<int> GraphPicture::listedIn(const QRectF &area, QList<int> Tile::*list) const
{
    const QRect tiles = tilesUnder(area);
    std::vector<int> found;
    const auto take = [&](const Tile &tile) {
        found.insert(found.end(), (tile.*list).begin(), (tile.*list).end());
    };
    // A picture whose rooms lie far apart has fewer tiles in all than such an area has.
    if (qint64(tiles.width()) * tiles.height() > m_tiles.size()) {
        std::ranges::for_each(m_tiles, take);
    } else {
        forEachTile(tiles, [&](QPoint at) {
            if (const auto tile = m_tiles.find(at); tile != m_tiles.end())
                take(*tile);
        });
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<int> GraphPicture::roomsIn(const QRectF &area, double scale) const
{
    std::vector<int> rooms = listedIn(area, &Tile::rooms);
    std::erase_if(rooms, [&](int index) {
        return !showsFloor(m_rooms[index].floor) || !area.intersects(shownBoxAt(m_rooms[index].cell, scale));
    });
    return rooms;
}

std::vector<int> GraphPicture::waysIn(const QRectF &area) const
{
    std::vector<int> ways = listedIn(area, &Tile::ways);
    std::erase_if(ways, [&](int index) {
        const Way &way = m_ways[index];
        return (!showsFloor(way.floor) && !showsFloor(way.farFloor)) || !area.intersects(way.bounds);
    });
    return ways;
}

RecordId GraphPicture::roomAt(QPointF point, double scale) const
{
    const std::vector<int> rooms = roomsIn({point, QSizeF(0.01, 0.01)}, scale);
    return rooms.empty() ? RecordId::None : m_rooms[rooms.front()].id;
}

int GraphPicture::wayAt(QPointF point, double scale) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(isFar(scale) ? 24 : 12);
    for (const int index : waysIn({point, QSizeF(0.01, 0.01)})) {
        const Way &way = m_ways[index];
        const bool isOnLabel = !isFar(scale) && way.stubBox.contains(point);
        if (isOnLabel || stroker.createStroke(way.path(scale)).contains(point))
            return index;
    }
    return -1;
}

} // namespace wj
