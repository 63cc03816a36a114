#pragma once

#include "app/window/saver.h"
#include "app/workspace/actions.h"

namespace wj {

class DocumentTabs;

/// The File menu: opening worlds, making files and saving them.
class FileCommands : public QObject
{
    Q_OBJECT
public:
    FileCommands(const Context &context, QWidget *parent);
    void setTabs(DocumentTabs *tabs) { m_tabs = tabs; }

    /// A file of the open world gets a tab. Anything else replaces the world, after asking about unsaved
    /// work.
    bool open(const QString &path);
    /// After asking about unsaved work.
    bool closeWorld();

private:
    bool showFromThisWorld(const QString &path);
    void openSample();
    void newWorld(Document::Role firstFile);
    void newZone();
    void newMap();
    /// A place for a new file in the folder where its kind lives, or why the name will not do.
    Result<DocumentId> newDocument(Document::Role role, const QString &name);
    void revert();
    void exportPicture();

    Context m_context;
    Workspace &m_workspace;
    QWidget *m_parent;
    DocumentTabs *m_tabs = nullptr;
    Saver m_saver;
};

} // namespace wj
