#include "app/drawing/box_face.h"

#include "app/widgets/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace wj {
namespace {

constexpr int leastReadablePixels = 9;

int lineStepOf(const QFont &font)
{
    return font.pixelSize() + font.pixelSize() / 9;
}

/// Wraps `text`, cutting short what does not fit. False if it had to.
bool wrapInto(FittedText &fitted, const QString &text, QSize box)
{
    const QFontMetricsF metrics(fitted.font);
    const int most = std::max(1, box.height() / lineStepOf(fitted.font));
    fitted.lines.clear();
    bool isWhole = true;
    QTextLayout layout(text, fitted.font);
    layout.beginLayout();
    while (fitted.lines.size() < most) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(box.width());
        const bool hasRest =
            fitted.lines.size() == most - 1 && line.textStart() + line.textLength() < text.size();
        const QString words = text.mid(line.textStart(), hasRest ? -1 : line.textLength()).trimmed();
        const bool isCut = hasRest || line.naturalTextWidth() > box.width();
        fitted.lines.append(isCut ? metrics.elidedText(words, Qt::ElideRight, box.width()) : words);
        isWhole = isWhole && !isCut;
    }
    layout.endLayout();
    return isWhole;
}

QString withoutShortLeadingWords(const QString &text)
{
    QStringList words = text.split(u' ');
    const auto isLong = [](const QString &word) { return word.size() > 3; };
    const auto first = std::ranges::find_if(words, isLong);
    if (first != words.end())
        words.erase(words.begin(), first);
    return words.join(u' ');
}

void paintFaceText(QPainter &painter, QRect inner, double scale, const BoxFace &face)
{
    const int keyPixels = std::max(8, qRound(10 * scale));
    if (inner.height() >= keyPixels + 2 * leastReadablePixels + 6) {
        QRect line(inner.topLeft(), QSize(inner.width(), keyPixels + 2));
        inner.setTop(line.bottom() + 1);
        painter.setPen(face.ink);
        painter.setFont(pictureFont(keyPixels));
        if (!face.corner.isEmpty()) {
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, face.corner);
            line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(face.corner));
        }
        painter.setPen(mixed(face.fill, face.ink, 0.75));
        painter.setFont(pictureFont(keyPixels, true));
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(face.key, Qt::ElideRight, line.width()));
    }
    const FittedText name = fitText(face.name.isEmpty() ? face.key : face.name, inner.size(),
                                    std::max(scale < 0.5 ? 10 : 11, qRound(13 * scale)));
    const int step = lineStepOf(name.font);
    QRect line(inner.left(), inner.top() + (inner.height() - step * int(name.lines.size())) / 2,
               inner.width(), step);
    painter.setFont(name.font);
    painter.setPen(face.ink);
    for (const QString &text : name.lines) {
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.translate(0, step);
    }
}

} // namespace

QFont pictureFont(int pixels, bool isBold)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

FittedText fitText(const QString &text, QSize box, int largest)
{
    const QString whole = text.left(200).simplified();
    // Two small lines say more than one that is a little larger.
    const int smallest = box.height() < 20 ? 8 : std::max(leastReadablePixels, largest * 10 / 13);
    FittedText fitted;
    for (const int pixels : {largest, (largest + smallest) / 2, smallest}) {
        fitted.font = pictureFont(pixels);
        if (lineStepOf(fitted.font) <= box.height() && wrapInto(fitted, whole, box))
            return fitted;
    }
    fitted.font.setStretch(QFont::SemiCondensed);
    if (!wrapInto(fitted, whole, box))
        wrapInto(fitted, withoutShortLeadingWords(whole), box);
    return fitted;
}

void drawCached(QPainter &painter, const QRect &box, const QString &key, FaceCache *cache,
                const std::function<void(QPainter &)> &paint)
{
    if (!cache) {
        painter.save();
        painter.translate(box.topLeft());
        paint(painter);
        painter.restore();
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = box.size() * ratio;
    const QString sized = key + QChar(ushort(pixels.width())) + QChar(ushort(pixels.height()));
    if (const QPixmap *kept = cache->object(sized))
        return painter.drawPixmap(box.topLeft(), *kept);
    auto made = std::make_unique<QPixmap>(pixels);
    made->setDevicePixelRatio(ratio);
    made->fill(Qt::transparent);
    {
        QPainter inner(made.get());
        paint(inner);
    }
    painter.drawPixmap(box.topLeft(), *made);
    cache->insert(sized, made.release(), 4 * pixels.width() * pixels.height());
}

void drawFace(QPainter &painter, const QRect &box, double scale, const BoxFace &face, FaceCache *cache)
{
    constexpr int narrowestForText = 26;
    if (box.width() < narrowestForText) {
        const int edge = face.edgeWidth > 1.5 ? 2 : 1;
        painter.fillRect(box, face.edge);
        if (box.height() > 2 * edge)
            painter.fillRect(box.adjusted(edge, edge, -edge, -edge), face.fill);
        return;
    }
    const size_t look =
        qHashMulti(0, face.fill.rgb(), face.edge.rgb(), face.ink.rgb(), face.edgeWidth, face.isDashed, scale);
    const QString key =
        face.key + u'\n' + face.name + u'\n' + face.corner + u'\n' + QString::number(look, 16);
    drawCached(painter, box, key, cache, [&](QPainter &inner) {
        const QRect own(QPoint(), box.size());
        const double half = face.edgeWidth / 2;
        inner.setRenderHint(QPainter::Antialiasing);
        inner.setPen(QPen(face.edge, face.edgeWidth, face.isDashed ? Qt::DashLine : Qt::SolidLine));
        inner.setBrush(face.fill);
        inner.drawRoundedRect(QRectF(own).adjusted(half, half, -half, -half), 7 * scale, 7 * scale);
        const int side = std::max(1, int(4 * scale));
        const int top = std::max(scale < 0.25 ? 0 : 1, int(2.5 * scale));
        paintFaceText(inner, own.adjusted(side, top, -side, -top), scale, face);
    });
}

QRect pixelBoxOf(const QRectF &box)
{
    return {box.topLeft().toPoint(), box.size().toSize().expandedTo({2, 2})};
}

} // namespace wj
