#include "app/clashes/clash_pane.h"

#include "app/drawing/map_painter.h"
#include "app/widgets/theme.h"
#include "core/changes/review/difference.h"

#include <QPainter>
#include <QPainterPath>

namespace wj {
namespace {

/// Keeps the words next to a difference, so that a long text's differences stay in view.
QString abridged(const QString &text, bool keepsStart, bool keepsEnd)
{
    constexpr qsizetype kept = 70;
    if (text.size() <= 3 * kept)
        return text;
    const qsizetype head = std::clamp(text.indexOf(u' ', kept), kept, kept + 20);
    const qsizetype tail = std::clamp(text.size() - text.lastIndexOf(u' ', -kept), kept, kept + 20);
    return (keepsStart ? text.first(head) + u' ' : QString()) + u'…'
           + (keepsEnd ? text.last(tail) : QString());
}

} // namespace

ClashPane::ClashPane(const Preferences &preferences, changes::Side side)
    : m_preferences(preferences), m_side(side)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setContentsMargins(6, 4, 6, 4);
    setMinimumWidth(60);
    setForegroundRole(QPalette::Text);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void ClashPane::showClash(const changes::Clash &clash, const Legend &legend)
{
    const bool isMine = m_side == changes::Side::Ours;
    const QString &own = isMine ? clash.texts.ours : clash.texts.theirs;
    setAlignment(clash.subject == changes::Clash::Cells ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignTop);
    setFont(clash.subject == changes::Clash::Text ? m_preferences.fixedFont() : QFont());
    if (clash.subject == changes::Clash::Cells)
        setPixmap(picture(Cells::fromText(own),
                          Cells::fromText(isMine ? clash.texts.theirs : clash.texts.ours), legend));
    else if (own.trimmed().isEmpty())
        setText(u"<i>%1</i>"_s.arg(tr("Nothing").toHtmlEscaped()));
    else
        setText(markedWords(clash));
    setAccessibleDescription(own.left(2000));
}

QString ClashPane::markedWords(const changes::Clash &clash) const
{
    using review::Stretch;
    constexpr qsizetype mostShown = 4000;
    const bool isMine = m_side == changes::Side::Ours;
    const QList<Stretch> stretches =
        review::markedText({.before = clash.texts.ours.trimmed(), .after = clash.texts.theirs.trimmed()});
    const QColor mark = mixed(palette().color(QPalette::Base), seriesColour(isMine ? 0 : 1, palette()), 0.3);
    QString html;
    for (qsizetype index = 0, room = mostShown; index < stretches.size() && room > 0; ++index) {
        const auto &[kind, whole] = stretches[index];
        if (kind == (isMine ? Stretch::New : Stretch::Old))
            continue;
        const bool isCut = kind == Stretch::Same && stretches.size() > 1;
        const QString text = isCut ? abridged(whole, index > 0, index + 1 < stretches.size()) : whole;
        const QString escaped = printable(text.left(room).remove(u'\r')).toHtmlEscaped();
        html += kind == Stretch::Same ? escaped
                                      : u"<u style=\"background:%1\">%2</u>"_s.arg(mark.name(), escaped);
        room -= text.size();
        if (room < 0)
            html += u'…';
    }
    return u"<div style=\"white-space:pre-wrap\">%1</div>"_s.arg(html);
}

QPixmap ClashPane::picture(const Cells &own, const Cells &other, const Legend &legend) const
{
    constexpr QSize most(280, 104);
    constexpr int leastSide = 2;
    const QRect box = own.bounds() | other.bounds();
    if (box.isEmpty())
        return {};
    // Where there are too many cells to draw, each stands for a square of them.
    const double fit = std::min({26.0, 1.0 * most.width() / box.width(), 1.0 * most.height() / box.height()});
    const int stride = qCeil(leastSide / fit);
    const int side = std::max(qFloor(fit * stride), leastSide);
    const QSize cells((box.width() + stride - 1) / stride, (box.height() + stride - 1) / stride);
    const MapPainter map(m_preferences.fixedFont(), palette());
    QPixmap pixmap(cells * side * devicePixelRatio());
    pixmap.setDevicePixelRatio(devicePixelRatio());
    pixmap.fill(map.background());
    QPainter painter(&pixmap);
    Cells differing;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const QPoint cell = box.topLeft() + QPoint(x, y) * stride;
            const QRect area(x * side, y * side, side, side);
            if (own.contains(cell))
                map.drawCell(painter, area, own.at(cell), legend);
            if (own.at(cell) != other.at(cell))
                differing.set({x, y}, own.contains(cell) ? own.at(cell) : other.at(cell));
        }
    }
    drawClashMark(painter, {{}, double(side)}, differing, {{0, 0}, cells});
    return pixmap;
}

void ClashPane::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.2));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    QLabel::paintEvent(event);
}

void drawClashMark(QPainter &painter, CellPlane plane, const Cells &cells, const QRect &visible)
{
    constexpr qsizetype mostRuns = 300;
    const QRect box = cells.bounds() & visible;
    QList<QRectF> runs;
    for (int y = box.top(); y <= box.bottom() && runs.size() <= mostRuns; ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            if (cells.contains({x, y}) && x > box.left() && cells.contains({x - 1, y}))
                runs.last() |= plane.areaOf({x, y});
            else if (cells.contains({x, y}))
                runs.append(plane.areaOf({x, y}));
        }
    }
    if (runs.size() > mostRuns)
        runs = {plane.areaOf(box.topLeft()) | plane.areaOf(box.bottomRight())};
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    // Clear of the glyphs, and of the grid's cursor.
    for (const QRectF &run : std::as_const(runs))
        outline.addRect(run.adjusted(-4, -4, 4, 4));
    outline = outline.simplified();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0xFF, 0xB0, 0x00), 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPath(outline);
    QPen stripes(Qt::black, 3, Qt::CustomDashLine, Qt::FlatCap);
    stripes.setDashPattern({1, 1.5});
    painter.setPen(stripes);
    painter.drawPath(outline);
}

} // namespace wj
