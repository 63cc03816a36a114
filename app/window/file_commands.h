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
    Saver &saver() { return m_saver; }
    void setTabs(DocumentTabs *tabs) { m_tabs = tabs; }

    /// A file of the open world gets a tab. Anything else replaces the world, after asking about unsaved
    /// work.
    bool open(const QString &path);
    /// After asking about unsaved work.
    bool closeWorld();

    /// In `folder` or, with none, where the world keeps that kind of file.
    void newZone(const QString &folder = {});
    void newMap(const QString &folder = {});
    /// The tabs that are open, for a command that moves their files.
    DocumentTabs &tabs() const { return *m_tabs; }

private:
    bool showFromThisWorld(const QString &path);
    /// Copies it, or the folder `part` of it, to the user's documents.
    void openSample(const QString &name, const QString &title, const QString &part = {});
    void newWorld(Document::Role firstFile);

    /// A place for a new file, or why the name will not do.
    Result<DocumentId> newDocument(Document::Role role, QString folder, const QString &name);
    void revert();
    void exportPicture();

    Context m_context;
    Workspace &m_workspace;
    QWidget *m_parent;
    DocumentTabs *m_tabs = nullptr;
    Saver m_saver;
};

} // namespace wj
