#include "app/dice/expression_edit.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace wj {

ExpressionEdit::ExpressionEdit(int colour) : m_colour(colour)
{
    setAccessibleName(tr("Dice expression %1").arg(colour + 1));
    setPlaceholderText(colour == 0 ? tr("Dice, such as 4d6-L") : tr("Dice to compare"));
    setTextMargins(8, 0, 0, 0);
    setMinimumWidth(fontMetrics().averageCharWidth() * 22);
}

void ExpressionEdit::setFault(std::optional<dice::Span> fault)
{
    m_fault = fault;
    update();
}

void ExpressionEdit::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    emit entered();
}

void ExpressionEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.fillRect(4, 5, 4, height() - 10, seriesColour(m_colour, palette()));
    if (!m_fault)
        return;
    // The cursor's place tells how far the text has scrolled.
    const auto advance = [this](qsizetype units) {
        return QFontMetricsF(font()).horizontalAdvance(text().left(units));
    };
    const double origin = cursorRect().center().x() - advance(cursorPosition());
    const double begin = origin + advance(m_fault->begin);
    QPolygonF wave;
    for (int step = 0; step < 4 || begin + 2 * step <= origin + advance(m_fault->end); ++step)
        wave.append({begin + 2 * step, height() - 5.5 + 2 * (step % 2)});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colourOf(Severity::Error, palette()), 1.3));
    painter.drawPolyline(wave);
}

} // namespace wj
