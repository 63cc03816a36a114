#pragma once

#include "app/workspace/editor.h"

#include <QDockWidget>

namespace wj {

/// The frame of one panel. Where the window is too small for the panel, the panel scrolls.
class PanelDock : public QDockWidget
{
    Q_OBJECT
public:
    static constexpr int roomyWindowWidth = 1100;

    /// `focusEditor` is triggered when the close button is pressed.
    PanelDock(const Editor::Panel &panel, QAction *focusEditor, QWidget *window);

    /// Makes this command's keys first bring the focus here, and only then close the panel.
    void focusBeforeClosing(QAction *toggle);
    /// What it should have of a window of this size.
    int widthIn(int windowWidth) const;
    int heightIn(int windowHeight) const;

protected:
    void closeEvent(QCloseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Editor::Panel m_panel;
    QAction *m_focusEditor;
};

} // namespace wj
