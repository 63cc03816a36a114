#pragma once

#include "core/check/problem.h"
#include "core/zone/layout.h"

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
        int record = 0;
        QRectF box;
        QString ref;
        QString name;
        bool isStart = false;
    };
    struct Way
    {
        Link link;
        QPainterPath path;
        QString label; ///< of a stub
        QRectF labelBox;
        RecordId target; ///< not valid when the exit is broken
        QRectF bounds;
    };
    /// What changes from moment to moment.
    struct Marks
    {
        QSet<int> selected;
        int selectedWay = -1;
        QHash<int, Severity> problems;
        QHash<int, int> players;
    };

    GraphPicture() = default;
    GraphPicture(const World &world, DocumentId zone, const RoomCells &cells);

    const QList<Room> &rooms() const { return m_rooms; }
    const QList<Way> &ways() const { return m_ways; }
    QRectF bounds() const { return m_bounds; }
    /// A record, or -1.
    int roomAt(QPointF point) const;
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
