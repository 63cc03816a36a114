#include "app/window/panel_dock.h"

#include "app/widgets/controls.h"
#include "app/widgets/look.h"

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
    QToolButton *button = toolButton("remove", tr("Hide This Panel"), [this] { close(); });
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedSize(20, 20);
    setTitleBarWidget(widgetOf(rowOf({sectionHeading(panel.title), button})));
    titleBarWidget()->layout()->setContentsMargins(gap::row, 1, gap::tight, 1);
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

} // namespace wj
