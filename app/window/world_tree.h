#pragma once

#include "app/workspace/actions.h"

#include <QTreeWidget>

namespace wj {

class FileCommands;

/// The world's files by folder, with a mark on those that are modified. Its menu makes, renames and deletes
/// them.
class WorldTree : public QTreeWidget
{
    Q_OBJECT
public:
    WorldTree(const Context &context, FileCommands &files);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void rebuild();
    QTreeWidgetItem *folderItem(const QString &path);
    QTreeWidgetItem *addFile(QTreeWidgetItem *parent, DocumentId id);
    void addZones();
    /// Its zone's, if it has one.
    QTreeWidgetItem *rowOf(DocumentId id) const;
    void showDialect();
    void mark(DocumentId id);
    void follow(const Change &change);
    std::optional<QString> chosenPath();

    Context m_context;
    Workspace &m_workspace;
    FileCommands &m_files;
    QHash<QString, QTreeWidgetItem *> m_items; ///< by path
    QStringList m_listed;
    QMenu *m_wholeZone = nullptr;
};

} // namespace wj
