#pragma once

#include "app/workspace/workspace.h"

#include <QTreeWidget>

namespace wj {

/// The world's files by folder, with a mark on those that are modified.
class WorldTree : public QTreeWidget
{
    Q_OBJECT
public:
    explicit WorldTree(Workspace &workspace);

private:
    void rebuild();
    void mark(DocumentId id);
    void followEdit(const Edit &edit);

    Workspace &m_workspace;
    QHash<DocumentId, QTreeWidgetItem *> m_items;
};

} // namespace wj
