#pragma once

#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "app/workspace/editor.h"

#include <QMainWindow>

class QLabel;

namespace wj {

class DocumentTabs;
class FileCommands;
class PanelDock;

/// Arranges the views, and nothing else.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    /// Both must outlive the window.
    MainWindow(Workspace &workspace, Preferences &preferences);
    ~MainWindow() override;

    bool open(const QString &path);
    Actions &registry() { return m_actions; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    PanelDock *addDock(const Editor::Panel &panel);
    /// A dock that stays hidden until its command is given.
    QDockWidget *addToolDock(const Actions::Spec &spec, QWidget *widget);
    void addEditorDocks(Editor *editor);
    void addStatusBar();
    void showDocksOf(Editor *editor);
    void followTab();
    void showTitle();
    void showRefusal(const QString &reason);
    void placeRefusal();

    Actions m_actions;
    std::unique_ptr<Clashes> m_clashes;
    Context m_context;
    FileCommands *m_files;
    DocumentTabs *m_tabs;
    Banner *m_refusal;
    bool m_isRefusalSeen = false; ///< the key or click that caused it is over
    Delay m_refusalDelay{12'000, [this] { m_refusal->hide(); }};
    QLabel *m_status;
    PanelDock *m_worldDock;
    QList<QDockWidget *> m_toolDocks;
    QMultiHash<Editor *, PanelDock *> m_editorDocks;
    Editor *m_shownEditor = nullptr;
};

} // namespace wj
