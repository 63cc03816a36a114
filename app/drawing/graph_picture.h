#pragma once

#include "core/check/problem.h"
#include "core/world/layout.h"

#include <QFont>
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

        QRectF box() const { return boxAt(cell); }
    };
    /// Its path is made when needed, as a large zone has hundreds of thousands.
    struct Way
    {
        Link link;
        QPoint from;
        QPoint to;
        QRectF bounds;

        bool isBroken() const { return link.exit.target == RecordId::None; }
        QPainterPath path() const;
        /// These two are for a stub.
        QString label() const;
        QRectF labelBox() const;
    };
    /// What changes from moment to moment.
    struct Marks
    {
        QSet<RecordId> selected;
        int selectedWay = -1;
        QHash<RecordId, Severity> problems;
        QHash<RecordId, int> players;
        QHash<RecordId, double> danger; ///< from 0 to 1
        QSet<RecordId> changed;
    };

    GraphPicture() = default;
    GraphPicture(const RoomGraph &graph, const RoomCells &cells);

    const QList<Room> &rooms() const { return m_rooms; }
    const QList<Way> &ways() const { return m_ways; }
    QRectF bounds() const { return m_bounds; }
    /// `room` is an index into rooms(), which are in the order of the graph's.
    void rename(int room, const QString &name) { m_rooms[room].name = printable(name); }
    RecordId roomAt(QPointF point) const;
    /// An index into ways(), or -1.
    int wayAt(QPointF point) const;

    static QRectF boxAt(QPoint cell);
    static QPoint cellAt(QPointF point);
    /// Where an exit leaves a room.
    static QPointF portOf(const QRectF &box, Direction direction);

    void draw(QPainter &painter, const QRectF &visible, const QPalette &palette, const Marks &marks) const;

private:
    void drawWay(QPainter &painter, const Way &way, const QPalette &palette, bool isSelected,
                 bool hasText) const;
    void drawRoom(QPainter &painter, const Room &room, const QPalette &palette, const Marks &marks,
                  bool hasText) const;

    QList<Room> m_rooms;
    QList<Way> m_ways;
    QRectF m_bounds;
};

} // namespace wj
