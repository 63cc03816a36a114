#include "app/widgets/banner.h"

#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QAccessible>
#include <QPainter>
#include <QPushButton>

namespace wj {

Banner::Banner(QWidget *parent) : QWidget(parent)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(30, 5, 6, 5);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    m_text->setMinimumWidth(60);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::tell(Severity severity, const QString &text, const QList<Choice> &choices)
{
    if (text.isEmpty())
        return hide();
    if (text != this->text()) {
        QAccessibleAnnouncementEvent announcement(this, text);
        QAccessible::updateAccessibility(&announcement);
    }
    m_severity = severity;
    m_text->setText(text);
    // A button may be what led here, so it must outlive this call.
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Choice &choice : choices) {
        auto *button = new QPushButton(withoutMnemonic(choice.text));
        button->setToolTip(plainToolTip(choice.toolTip));
        connect(button, &QPushButton::clicked, this, choice.run);
        m_buttons->addWidget(button);
        button->show();
    }
    show();
    update();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    paintNotice(*this, m_severity);
    QPainter painter(this);
    icon(m_severity).paint(&painter, QRect(8, height() / 2 - 8, 16, 16));
}

void paintNotice(QWidget &widget, Severity severity)
{
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor paper = widget.palette().color(QPalette::Base);
    const QColor colour = colourOf(severity, widget.palette());
    painter.setPen(mixed(paper, colour, 0.6));
    painter.setBrush(mixed(paper, colour, 0.12));
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace wj
