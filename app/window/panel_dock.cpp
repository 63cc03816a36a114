#include "app/window/panel_dock.h"

#include "app/widgets/controls.h"

#include <QApplication>

namespace wj {
namespace {

/// A scroll area would give a panel with wrapped text the height that it likes best, not the least it needs.
class LeastHeightLayout : public QHBoxLayout
{
public:
    bool hasHeightForWidth() const override { return false; }
};

QWidget *scrollingAtLast(QWidget *panel)
{
    auto *layout = new LeastHeightLayout;
    layout->setContentsMargins({});
    layout->addWidget(panel);
    QWidget *scroll = scrolling(widgetOf(layout));
    scroll->setFocusProxy(panel);
    return scroll;
}

} // namespace

PanelDock::PanelDock(const Editor::Panel &panel, QAction *focusEditor, QWidget *window)
    : QDockWidget(panel.title, window), m_panel(panel), m_focusEditor(focusEditor)
{
    setObjectName(panel.id);
    // Those on the left are lists, and have the window's whole height.
    setWidget(panel.side == Qt::LeftDockWidgetArea ? panel.widget : scrollingAtLast(panel.widget));
    widget()->setMinimumWidth(std::max(widget()->minimumWidth(), 190));
}

void PanelDock::focusBeforeClosing(QAction *toggle)
{
    toggle->installEventFilter(this);
}

int PanelDock::widthIn(int windowWidth) const
{
    return m_panel.width * std::min(windowWidth, roomyWindowWidth) / roomyWindowWidth;
}

int PanelDock::heightIn(int windowHeight) const
{
    constexpr int bars = 180; // of the window and the editor, above and below the map
    const int wanted = std::max({windowHeight / 3, 240, m_panel.widget->baseSize().height()});
    constexpr int titleBar = 24;
    const int needed = std::clamp(m_panel.widget->minimumSizeHint().height() + titleBar, 170, 200);
    return std::max(std::min(wanted, (windowHeight - bars) / 2), needed);
}

void PanelDock::closeEvent(QCloseEvent *event)
{
    // Or the focus would go to whatever text box comes next.
    m_focusEditor->trigger();
    QDockWidget::closeEvent(event);
}

bool PanelDock::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::Shortcut || !isVisible() || isFloating()
        || isAncestorOf(QApplication::focusWidget()))
        return false;
    widget()->setFocus();
    return true;
}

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
