#include "app/grid/levels/stack_view.h"

#include "app/widgets/controls.h"
#include "app/widgets/look.h"
#include "app/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace wj {
namespace {

class PlateSizes : public QStyledItemDelegate
{
public:
    explicit PlateSizes(StackView &view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {1, std::max(m_view.picture().plates.value(index.row()).rowHeight, 1)};
    }

private:
    const StackView &m_view;
};

} // namespace

StackView::StackView(MapState &state, const QTreeView &list) : m_state(state)
{
    setAccessibleName(tr("Stack of levels"));
    setModel(list.model());
    setSelectionModel(list.selectionModel());
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new PlateSizes(*this));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or its coming and going would change the scale
    connect(&state, &MapState::cellsChanged, this, [this] {
        if (isVisible() && m_drawnBytes != m_state.map().bytes())
            redraw();
        viewport()->update();
    });
    connect(&state, &MapState::otherFilesChanged, &m_delay, qOverload<>(&QTimer::start));
    followPalette(this, [this] { m_delay.start(); });
}

void StackView::redraw()
{
    if (!isVisible())
        return;
    m_drawnBytes = m_state.map().bytes();
    m_labelWidth = 0;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QString label = u"-8888    %1 "_s.arg(model()->index(row, 1).data().toString());
        m_labelWidth = std::max(m_labelWidth, fontMetrics().horizontalAdvance(label) + gap::section);
    }
    m_labelWidth = std::min(m_labelWidth, viewport()->width() / 3);
    const StackPicture::Room room{viewport()->rect().adjusted(m_labelWidth + gap::row, 0, -gap::margin, 0),
                                  fontMetrics().height() + gap::row, devicePixelRatio(), isDark(palette())};
    m_job.start([world = m_state.workspace().world(), map = m_state.map(),
                 room](const std::stop_token &) { return StackPicture::of(map, world.legend(), room); },
                [this](const StackPicture &picture) {
                    m_picture = picture;
                    doItemsLayout();
                    scrollTo(currentIndex());
                });
}

QPointF StackView::pixelOf(int row, QPoint cell) const
{
    return m_picture.plates[row].fromCells.map(QPointF(cell) + QPointF(0.5, 0.5)) + QPointF(0, topOf(row));
}

void StackView::paintEvent(QPaintEvent *event)
{
    if (m_picture.plates.size() != model()->rowCount())
        return;
    QPainter painter(viewport());
    for (int row = 0; row < m_picture.plates.size(); ++row) {
        const QRect area(0, topOf(row), viewport()->width(), m_picture.plates[row].rowHeight);
        if (area.intersects(event->rect()))
            paintRow(painter, row, area);
    }
    paintRopes(painter);
}

void StackView::paintRow(QPainter &painter, int row, const QRect &area) const
{
    const StackPicture::Plate &plate = m_picture.plates[row];
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = palette().color(QPalette::Highlight);
    if (selectionModel()->rowIntersectsSelection(row))
        painter.fillRect(area, mixed(base, accent, 0.16));
    if (row == currentIndex().row())
        painter.fillRect(QRect(0, area.top(), 3, area.height()), hasFocus() ? accent : hairline(palette()));
    painter.fillRect(QRect(0, area.bottom(), area.width(), 1), mixed(base, hairline(palette()), 0.5));
    painter.drawImage(plate.corner + QPointF(0, area.top()), plate.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(base, palette().color(QPalette::Text), 0.35));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(plate.fromCells.map(QPolygonF(QRectF(m_state.map().level(plate.z).bounds())))
                            .translated(0, area.top()));
    painter.setRenderHint(QPainter::Antialiasing, false);

    const QFontMetrics metrics = fontMetrics();
    const QRect height(0, area.top(), metrics.horizontalAdvance(u"-8888"_s) + gap::row, area.height());
    QRect name(QPoint(height.right() + gap::row, area.top()), QPoint(m_labelWidth, area.bottom()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(height, Qt::AlignRight | Qt::AlignVCenter, QString::number(plate.z));
    if (plate.broken > 0) {
        const QString text = tr("%1 broken").arg(plate.broken);
        QRect chip(0, 0, metrics.horizontalAdvance(text) + gap::margin, metrics.height() + 2);
        const bool isBelow = area.height() > 3 * metrics.height();
        chip.moveCenter(name.center() + QPoint(0, isBelow ? metrics.height() / 2 + 2 : 0));
        isBelow ? chip.moveLeft(name.left()) : chip.moveRight(name.right());
        name.adjust(0, 0, isBelow ? 0 : -chip.width(), isBelow ? -chip.height() : 0);
        const QColor red = colourOf(Severity::Error, palette());
        paintChip(painter, chip, red, palette());
        painter.setPen(red);
        painter.drawText(chip, Qt::AlignCenter, text);
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        name, Qt::AlignVCenter,
        metrics.elidedText(model()->index(row, 1).data().toString(), Qt::ElideRight, name.width()));
}

void StackView::paintRopes(QPainter &painter) const
{
    const QColor red = colourOf(Severity::Error, palette());
    const QRectF sight = viewport()->rect().adjusted(0, -8, 0, 8);
    const auto isCurrent = [row = currentIndex().row()](const StackPicture::Rope &rope) {
        return rope.fromRow == row || rope.toRow == row;
    };
    for (const StackPicture::Rope &rope : m_picture.ropes) {
        const QPointF from = pixelOf(rope.fromRow, rope.way.from.cell);
        const QPointF to = rope.way.to ? pixelOf(rope.toRow, rope.way.to->cell) : from;
        if (!sight.intersects(QRectF(from, to).normalized().adjusted(-1, -1, 1, 1)))
            continue;
        const QColor colour =
            rope.isBroken     ? red
            : isCurrent(rope) ? palette().color(QPalette::Link)
                              : mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.75);
        // Thin lines without smoothing take a far quicker path, and these are nearly upright.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(colour, 0, rope.isClimb ? Qt::DashLine : Qt::SolidLine));
        for (int stroke = 0; stroke < qRound(devicePixelRatio()) * (isCurrent(rope) ? 2 : 1); ++stroke)
            painter.drawLine(QLineF(from, to).translated(stroke / devicePixelRatio(), 0));
        for (const QPointF end : {from, to}) {
            const QRect knot =
                QRect(end.toPoint(), QSize(1, 1)) + QMargins(1, 1, 1, 1) * (isCurrent(rope) ? 2 : 1);
            painter.fillRect(knot + QMargins(1, 1, 1, 1), palette().base());
            painter.fillRect(knot, colour);
        }
        if (!rope.isBroken)
            continue;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(red, 2));
        painter.drawEllipse(from, 7, 7);
    }
}

std::optional<std::pair<MapPosition, QString>> StackView::stairsAt(QPointF pixel) const
{
    std::optional<std::pair<MapPosition, QString>> found;
    double nearest = 9;
    const auto consider = [&](int row, MapPosition end, std::optional<MapPosition> other, bool isBroken) {
        const double distance = QLineF(pixel, pixelOf(row, end.cell)).length();
        if (distance >= nearest)
            return;
        nearest = distance;
        const QString place = tr("%1 at x %2, y %3")
                                  .arg(m_state.legend()[m_state.map().level(end.z).at(end.cell)].name,
                                       QString::number(end.cell.x()), QString::number(end.cell.y()));
        found = {end, !other ? tr("%1, without a partner").arg(place)
                             : (isBroken ? tr("%1, to %2, with no way back") : tr("%1, to %2"))
                                   .arg(place, levelTitle(m_state.map(), other->z))};
    };
    for (const StackPicture::Rope &rope : m_picture.ropes) {
        consider(rope.fromRow, rope.way.from, rope.way.to, rope.isBroken);
        if (!rope.isBroken)
            consider(rope.toRow, *rope.way.to, rope.way.from, false);
    }
    return found;
}

bool StackView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
        m_delay.start();
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto stairs = stairsAt(help->pos());
    if (!stairs)
        return QTreeView::viewportEvent(event);
    QToolTip::showText(help->globalPos(), plainToolTip(stairs->second), this);
    return true;
}

void StackView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        emit levelOpened();
    else
        QTreeView::keyPressEvent(event);
}

void StackView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const int row = indexAt(event->position().toPoint()).row();
    if (row < 0 || row >= m_picture.plates.size())
        return;
    const StackPicture::Plate &plate = m_picture.plates[row];
    const QPointF point = plate.fromCells.inverted().map(event->position() - QPointF(0, topOf(row)));
    const auto stairs = stairsAt(event->position());
    const MapPosition place =
        stairs ? stairs->first : MapPosition{{qFloor(point.x()), qFloor(point.y())}, plate.z};
    emit levelOpened();
    if (m_state.map().level(place.z).bounds().contains(place.cell))
        emit m_state.workspace().reveal(Place::of(m_state.document(), place));
}

} // namespace wj
