#include "app/widgets/look.h"

#include "app/widgets/theme.h"

#include <QLabel>
#include <QLayout>
#include <QPainter>

namespace wj {
namespace {

class SectionHeading : public QLabel
{
protected:
    void paintEvent(QPaintEvent *event) override
    {
        QLabel::paintEvent(event);
        const QRect line = contentsRect();
        const int left = line.left() + fontMetrics().horizontalAdvance(text()) + gap::row;
        QPainter(this).fillRect(left, line.center().y() + 1, std::max(0, line.right() - left), 1,
                                hairline(palette()));
    }
};

class Card : public QWidget
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hairline(palette()));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
};

} // namespace

QFont titleFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 1.4);
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont sectionFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.88);
    font.setWeight(QFont::Bold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    return font;
}

QLabel *sectionHeading(const QString &text)
{
    auto *label = new SectionHeading;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(sectionFont(label->font()));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return label;
}

QWidget *cardOf(QLayout *layout)
{
    auto *card = new Card;
    layout->setContentsMargins(gap::margin, gap::row, gap::margin, gap::margin);
    card->setLayout(layout);
    return card;
}

QColor hairline(const QPalette &palette)
{
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), isDark(palette) ? 0.2 : 0.16);
}

QColor colourOf(RecordKind kind, const QPalette &palette)
{
    // In the order of the kinds, as places among the colours of series.
    constexpr std::array series{5, 0, 1, 2, 5, 5, 4, 3, 0, 5};
    return seriesColour(series[std::countr_zero(unsigned(kind))], palette);
}

void paintChip(QPainter &painter, const QRectF &rect, const QColor &colour, const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(palette.color(QPalette::Base), colour, isDark(palette) ? 0.2 : 0.11));
    painter.drawRoundedRect(rect, 5, 5);
    painter.restore();
}

} // namespace wj
