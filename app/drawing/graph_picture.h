#pragma once

#include "app/drawing/box_face.h"
#include "core/check/problem.h"
#include "core/layout/layout.h"

#include <QMap>
#include <QPainterPath>
#include <QPalette>

namespace wj {

/// A zone's exit graph as shapes in scene units: drawn on screen, exported, and asked what lies at a point.
class GraphPicture
{
public:
    struct Room
    {
        RecordId id = RecordId::None;
        QPoint cell;
        QString ref;
        QString name;
        bool isStart = false;
        QRgb tint = 0;
        int floor = 0;

        QRectF box() const { return boxAt(cell); }
    };
    /// Its path is made when needed, as a large zone has hundreds of thousands.
    struct Way
    {
        Link link;
        QPoint from;
        QPoint to;
        QRectF bounds;
        QRectF stubBox;
        int floor = 0; ///< of the room that it leaves
        int farFloor = 0;

        bool isBroken() const { return link.exit.target == RecordId::None; }
        /// Its two ends, and the line between them, as they are drawn at a scale.
        QLineF span(double scale = 1) const;
        QPainterPath path(double scale = 1) const;
        /// For a stub.
        QString label() const;
    };
    struct Floor
    {
        QRectF frame;
        int rooms = 0;
    };
    /// What changes from moment to moment.
    struct Marks
    {
        QSet<RecordId> selected;
        int selectedWay = -1;
        QHash<RecordId, Severity> problems;
        QHash<RecordId, int> players;
        QHash<RecordId, double> danger;            ///< from 0 to 1
        std::optional<QHash<RecordId, QRgb>> hues; ///< instead of the colours of terrain
        QSet<RecordId> changed;
        QHash<RecordId, RecordKinds> life;
    };

    /// The kinds of life that have a sign.
    static constexpr std::array livelyKinds{RecordKind::Mobile, RecordKind::Item, RecordKind::Shop,
                                            RecordKind::Trigger};

    GraphPicture() = default;
    GraphPicture(const RoomGraph &graph, const RoomCells &cells);
    /// `floors` has each room's, in the order of the graph's.
    GraphPicture(const RoomGraph &graph, const RoomCells &cells, const QList<int> &floors);

    const QList<Room> &rooms() const { return m_rooms; }
    const QList<Way> &ways() const { return m_ways; }
    /// By their height above the main one.
    const QMap<int, Floor> &floors() const { return m_floors; }
    /// False if the user has put floors among each other.
    bool areFloorsApart() const { return m_areFloorsApart; }
    /// Hides the other floors from all that follows here. With nothing, all are shown.
    void showOnly(std::optional<int> floor) { m_onlyFloor = floor; }
    std::optional<int> onlyFloor() const { return m_onlyFloor; }
    bool showsFloor(int floor) const { return m_onlyFloor.value_or(floor) == floor; }

    QRectF bounds() const;
    /// `room` is an index into rooms(), which are in the order of the graph's.
    /// False if that is its name already.
    bool rename(int room, const QString &name)
    {
        return std::exchange(m_rooms[room].name, printable(name)) != printable(name);
    }
    /// Indexes into rooms() and ways(), in time that grows only with the area.
    std::vector<int> roomsIn(const QRectF &area, double scale = 1) const;
    std::vector<int> waysIn(const QRectF &area) const;
    RecordId roomAt(QPointF point, double scale = 1) const;
    /// An index into ways(), or -1.
    int wayAt(QPointF point, double scale = 1) const;

    /// From afar, labels give way to signs, and rooms grow into the gaps to keep their names readable.
    static bool isFar(double scale) { return scale < 0.7; }
    static QRectF boxAt(QPoint cell);
    static QRectF shownBoxAt(QPoint cell, double scale);
    static QPoint cellAt(QPointF point);
    /// Where an exit leaves a room, and which way it sets out.
    static QPointF portOf(const QRectF &box, Direction direction);
    static QPointF headingOf(Direction direction);

    /// At the scale of the painter's transform. graph_painter.cpp does it.
    void draw(QPainter &painter, const QRectF &visible, const QPalette &palette, const Marks &marks,
              FaceCache *cache = nullptr) const;

private:
    /// What reaches into one square of the scene.
    struct Tile
    {
        QList<int> rooms;
        QList<int> ways;
    };
    void addWay(Way way);
    std::vector<int> listedIn(const QRectF &area, QList<int> Tile::*list) const;

    QList<Room> m_rooms;
    QList<Way> m_ways;
    QMap<int, Floor> m_floors;
    QHash<QPoint, Tile> m_tiles;
    QRectF m_bounds;
    std::optional<int> m_onlyFloor;
    bool m_areFloorsApart = true;
};

} // namespace wj
