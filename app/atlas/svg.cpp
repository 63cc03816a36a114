#include "app/atlas/svg.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace wj::atlas {
namespace {

/// SVG does not wrap text.
QStringList linesOfName(const QString &name, double width)
{
    constexpr int mostLines = 3;
    QFont font;
    font.setPixelSize(11);
    QTextLayout layout(name.left(200).simplified(), font);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const QString rest = layout.text().sliced(line.textStart());
        if (lines.size() + 1 == mostLines) {
            lines.append(QFontMetricsF(font).elidedText(rest, Qt::ElideRight, width));
            break;
        }
        line.setLineWidth(width);
        lines.append(rest.left(line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

} // namespace

Html pointHtml(QPointF point)
{
    return Html("%1 %2", qRound(point.x()), qRound(point.y()));
}

Html pathHtml(const QPainterPath &path)
{
    Html data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QChar command = QLatin1StringView("MLC ")[element.type];
        data.add("%1%2", QString(command), pointHtml(element));
    }
    return data;
}

Html boxHtml(const QRectF &area)
{
    const QRect box = area.toRect();
    return Html(R"(<rect x="%1" y="%2" width="%3" height="%4" rx="5"/>)", box.x(), box.y(), box.width(),
                box.height());
}

Html namedBox(const QRectF &box, const QString &caption, const QString &name)
{
    constexpr int lineHeight = 12;
    const int middle = qRound(box.center().x());
    Html shape(R"(%1<text class="key" x="%2" y="%3">%4</text>)", boxHtml(box), middle, qRound(box.top()) + 11,
               caption);
    const QStringList lines = linesOfName(name, box.width() - 2);
    int baseline = qRound(box.center().y()) + 9 - int(lines.size() - 1) * lineHeight / 2;
    for (const QString &line : lines) {
        shape.add(R"(<text x="%1" y="%2">%3</text>)", middle, baseline, line);
        baseline += lineHeight;
    }
    return shape;
}

Html planHtml(const QString &name, QRect box, int width, const Html &shapes)
{
    Html plan(R"(<figure class="plan"><div class="sheet" tabindex="0" role="group" aria-label="%1">)", name);
    plan.add(R"(<svg viewBox="%1 %2 %3 %4" style="--width:%5px">)", box.x(), box.y(), box.width(),
             box.height(), width);
    return plan.add("%1</svg></div></figure>\n", shapes);
}

} // namespace wj::atlas
