#include "app/window/panel_buttons.h"

#include "app/widgets/controls.h"

#include <QAction>

namespace wj {

PanelButtons::PanelButtons(const QList<QAction *> &actions)
{
    QBoxLayout *row = rowOf({nullptr});
    setLayout(row);
    for (QAction *action : actions) {
        row->addWidget(m_buttons.emplace_back(toolButton(action)));
        connect(action, &QAction::changed, this, [this] {
            updateGeometry();
            chooseLabels();
        });
    }
    setMinimumWidth(row->sizeHint().width());
}

int PanelButtons::labelWidth(const QToolButton *button) const
{
    constexpr int gap = 6;
    return fontMetrics().horizontalAdvance(button->text() + QStringLiteral("  ")) + gap;
}

QSize PanelButtons::sizeHint() const
{
    QSize size(minimumWidth(), QWidget::sizeHint().height());
    for (const QToolButton *button : m_buttons)
        size.rwidth() += labelWidth(button);
    return size;
}

void PanelButtons::resizeEvent(QResizeEvent * /*event*/)
{
    chooseLabels();
}

void PanelButtons::chooseLabels()
{
    int room = width() - minimumWidth();
    for (QToolButton *button : std::as_const(m_buttons)) {
        room -= labelWidth(button);
        button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

} // namespace wj
