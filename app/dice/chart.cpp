#include "app/dice/chart.h"

#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace wj {

void Chart::setSeries(const QList<Series> &series, ChanceMode mode)
{
    m_mode = mode;
    m_curves.clear();
    for (const Series &one : series)
        m_curves.append({one.label, one.colour, one.distribution, chancesOf(one.distribution, mode)});
    m_pointed.reset();
    rescale();
    update();
}

void Chart::rescale()
{
    constexpr size_t alwaysWhole = 60;
    constexpr double unseenTail = 1e-5;
    m_first = std::numeric_limits<qint64>::max();
    m_last = std::numeric_limits<qint64>::min();
    m_top = 0;
    for (const Curve &curve : std::as_const(m_curves)) {
        const bool isWhole = curve.chances.size() <= alwaysWhole;
        m_first =
            std::min(m_first, isWhole ? curve.distribution.min() : curve.distribution.percentile(unseenTail));
        m_last = std::max(m_last,
                          isWhole ? curve.distribution.max() : curve.distribution.percentile(1 - unseenTail));
        m_top = std::max(m_top, std::ranges::max(curve.chances));
    }
}

QRectF Chart::plotIn(const QRectF &area) const
{
    const double line = fontMetrics().height();
    return area.adjusted(fontMetrics().horizontalAdvance(u"0.002%"_s) + 8, line + 12, -12, -line - 6);
}

double Chart::xOf(double outcome, const QRectF &plot) const
{
    return plot.left() + (outcome - double(m_first) + 0.5) / double(m_last - m_first + 1) * plot.width();
}

QPolygonF Chart::pointsOf(const Curve &curve, const QRectF &plot, bool isLine) const
{
    QPolygonF points;
    const auto add = [&](qint64 outcome, double chance) {
        if (outcome < m_first || outcome > m_last)
            return;
        const QPointF point(xOf(double(outcome), plot), plot.bottom() - chance / m_top * plot.height());
        if (points.isEmpty() || point.x() - points.last().x() >= 1)
            points.append(point);
        else
            points.last().setY(std::min(points.last().y(), point.y()));
    };
    const std::vector<dice::Chance> &outcomes = curve.distribution.chances();
    for (size_t index = 0; index < outcomes.size(); ++index) {
        if (isLine && index > 0 && outcomes[index].outcome - outcomes[index - 1].outcome > 1) {
            const double between = m_mode == ChanceMode::Exactly
                                       ? 0
                                       : curve.chances[index - (m_mode == ChanceMode::AtMost ? 1 : 0)];
            add(outcomes[index - 1].outcome + 1, between);
            add(outcomes[index].outcome - 1, between);
        }
        add(outcomes[index].outcome, curve.chances[index]);
    }
    return points;
}

void Chart::drawAxes(QPainter &painter, const QRectF &plot, const QPalette &palette) const
{
    const double line = fontMetrics().height();
    const double chanceStep = roundStep(m_top * 1.8 * line / std::max(plot.height(), line));
    for (int step = 0; step * chanceStep <= m_top * 1.001; ++step)
        drawRule(painter, plot, palette, plot.bottom() - step * chanceStep / m_top * plot.height(),
                 locale().toString(step * chanceStep * 100) + u'%', step == 0);
    drawNumbers(painter, plot, m_first, m_last, 8);
}

void Chart::drawLegend(QPainter &painter, const QRectF &plot, const QPalette &palette) const
{
    QRectF slot(plot.left(), plot.top() - fontMetrics().height() - 9, plot.width(), fontMetrics().height());
    if (m_pointed) {
        painter.setPen(palette.color(QPalette::Text));
        return painter.drawText(slot, Qt::AlignVCenter,
                                fontMetrics().elidedText(readout(), Qt::ElideRight, int(slot.width())));
    }
    for (qsizetype index = 0; index < m_curves.size(); ++index)
        drawKeyEntry(painter, slot, m_curves.size() - index, m_curves[index].label,
                     seriesColour(m_curves[index].colour, palette), dashesOf(index));
}

void Chart::draw(QPainter &painter, const QRectF &area, const QPalette &palette) const
{
    if (!beginDrawing(painter, area, palette, m_curves.isEmpty(),
                      tr("Type dice such as 3d6, 4d6-L or 2d20kh1+5 to see their exact odds.")))
        return;
    const QRectF plot = plotIn(area);
    const double slot = plot.width() / double(m_last - m_first + 1);
    if (m_pointed)
        painter.fillRect(QRectF(xOf(double(*m_pointed), plot) - std::max(slot, 2.0) / 2, plot.top(),
                                std::max(slot, 2.0), plot.height()),
                         mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.12));
    drawAxes(painter, plot, palette);
    const double bar = std::min(slot * 0.8, 90.0) / double(m_curves.size());
    for (qsizetype index = 0; index < m_curves.size(); ++index) {
        const QColor colour = seriesColour(m_curves[index].colour, palette);
        const bool isLine = m_curves.size() > 1 && bar < 4;
        const QPolygonF points = pointsOf(m_curves[index], plot, isLine);
        if (isLine) {
            painter.setPen(QPen(colour, 2, dashesOf(index)));
            points.size() > 1
                ? painter.drawPolyline(points)
                : painter.drawLine(points.value(0), QPointF(points.value(0).x(), plot.bottom()));
            continue;
        }
        for (const QPointF point : points) {
            const double width = bar < 3 ? std::max(slot, 1.0) + 0.6 : bar;
            painter.fillRect(QRectF(point.x() + width * (double(index) - double(m_curves.size()) / 2),
                                    point.y(), width, plot.bottom() - point.y()),
                             colour);
        }
    }
    if (m_target && *m_target >= m_first && *m_target <= m_last) {
        const double x = xOf(double(*m_target) - 0.5, plot);
        painter.setPen(QPen(palette.text(), 1.5, Qt::DashLine));
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
    }
    drawLegend(painter, plot, palette);
}

void Chart::setTarget(std::optional<qint64> target)
{
    m_target = target;
    update();
}

QString Chart::readout() const
{
    return m_pointed ? readoutAt(*m_pointed, m_mode) : QString();
}

QString Chart::readoutAt(qint64 outcome, ChanceMode mode) const
{
    const dice::Operator op = mode == ChanceMode::Exactly   ? dice::Operator::Equal
                              : mode == ChanceMode::AtLeast ? dice::Operator::AtLeast
                                                            : dice::Operator::AtMost;
    const QStringList values = mapped(m_curves, [&](const Curve &curve) {
        return percentText(curve.distribution.chanceThat({op, outcome}))
               + (m_curves.size() > 1 ? u" (%1)"_s.arg(curve.label) : QString());
    });
    const QString form = mode == ChanceMode::Exactly   ? tr("Exactly %1: %2")
                         : mode == ChanceMode::AtLeast ? tr("At least %1: %2")
                                                       : tr("At most %1: %2");
    return form.arg(QString::number(outcome), values.join(u",  "));
}

void Chart::point(std::optional<qint64> outcome)
{
    m_pointed =
        outcome && !m_curves.isEmpty() ? std::optional(std::clamp(*outcome, m_first, m_last)) : std::nullopt;
    setAccessibleDescription(readout());
    update();
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF plot = plotIn(rect());
    if (!m_curves.isEmpty())
        point(m_first
              + qint64(std::clamp((event->position().x() - plot.left()) / plot.width(), 0.0, 1.0)
                       * double(m_last - m_first + 1)));
}

void Chart::leaveEvent(QEvent * /*event*/)
{
    point(std::nullopt);
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        return point(event->key() == Qt::Key_Home ? m_first : m_last);
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    point(m_pointed ? *m_pointed + (event->key() == Qt::Key_Left ? -1 : 1) : m_first);
}

} // namespace wj
