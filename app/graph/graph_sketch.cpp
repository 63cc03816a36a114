#include "app/graph/graph_sketch.h"

#include "app/graph/graph_view.h"
#include "app/widgets/theme.h"

#include <QPainter>

namespace wj {
namespace {

QRectF shownBoxOf(const GraphView &view, RecordId room, QPoint shift = {})
{
    return GraphPicture::shownBoxAt(view.cells()[room] + shift, view.scale());
}

void paintStairsOf(QPainter &painter, const GraphView &view, RecordId room)
{
    const int index = view.graph().indexes.value(room, -1);
    if (index < 0 || view.picture().onlyFloor() || !view.picture().areFloorsApart())
        return;
    painter.setPen(QPen(seriesColour(3, view.palette()), 1.5 / view.scale(), Qt::DotLine));
    for (const RoomGraph::Exit &exit : view.graph().rooms[index].exits) {
        if (exit.room >= 0 && view.plan().floorOf(exit.target) != view.plan().floorOf(room))
            painter.drawLine(GraphPicture::portOf(shownBoxOf(view, room), exit.direction),
                             GraphPicture::portOf(shownBoxOf(view, exit.target), opposite(exit.direction)));
    }
}

void paintHandles(QPainter &painter, const QRectF &box)
{
    for (const Direction direction : allDirections) {
        const QPointF port = GraphPicture::portOf(box, direction);
        const double rise = direction == Direction::Up ? -6 : 6;
        if (stepOf(direction).isNull())
            painter.drawPolygon(QPolygonF{port + QPointF(0, rise), port + QPointF(-6, -rise / 2),
                                          port + QPointF(6, -rise / 2)});
        else
            painter.drawEllipse(port, 4.5, 4.5);
    }
}

} // namespace

void paintSketch(QPainter &painter, const GraphView &view)
{
    const GraphView::Sketch &sketch = view.sketch();
    QColor accent = view.palette().color(QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view.selectedRooms().size() == 1)
        paintStairsOf(painter, view, *view.selectedRooms().begin());
    painter.setPen(QPen(accent, 1.5));
    painter.setBrush(view.palette().base());
    if (view.cells().contains(sketch.hoveredRoom)
        && view.picture().showsFloor(view.plan().floorOf(sketch.hoveredRoom)))
        paintHandles(painter, shownBoxOf(view, sketch.hoveredRoom));
    painter.setPen(QPen(accent, std::max(2.0, 1 / view.scale()), Qt::DashLine));
    accent.setAlpha(40);
    painter.setBrush(accent);
    if (sketch.line)
        painter.drawLine(*sketch.line);
    if (!sketch.band.isEmpty())
        painter.drawRect(sketch.band);
    if (sketch.shift.isNull())
        return;
    for (const RecordId room : view.selectedRooms())
        painter.drawRoundedRect(shownBoxOf(view, room, sketch.shift), 7, 7);
}

} // namespace wj
