#pragma once

#include "app/workspace/editor.h"

#include <QDockWidget>

class QToolButton;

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

/// The status bar's buttons for the bottom panels. With too little room, the last ones show only their icons.
class PanelButtons : public QWidget
{
    Q_OBJECT
public:
    explicit PanelButtons(const QList<QAction *> &actions);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int labelWidth(const QToolButton *button) const;
    void chooseLabels();

    QList<QToolButton *> m_buttons;
};

} // namespace wj
