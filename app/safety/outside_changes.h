#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/actions.h"
#include "core/store/disk_watcher.h"

namespace wj {

/// Takes in what other programs do to the world's files, and asks where that meets unsaved work.
class OutsideChanges : public Banner
{
    Q_OBJECT
public:
    explicit OutsideChanges(const Context &context);

private:
    void watchWorld();
    bool takeIn(const DiskWatcher::News &news);
    void reportReload(const World &before, const QList<DocumentId> &ids);
    void takeBackReload();
    void refresh();
    void tellOfMissingRoot();
    void tellOfConflict(DocumentId id);
    void tellOfTextFault();
    void merge(DocumentId id);
    void compare(DocumentId id);

    Workspace &m_workspace;
    std::unique_ptr<DiskWatcher> m_watcher;
    DiskWatcher::News m_root;               ///< what was last heard of the world's folder
    QMap<DocumentId, FileState> m_replaced; ///< what the last reload took the place of
    QAction *m_takeBack;
    QTimer m_refreshDelay;
    DocumentId m_shown = -1;
};

} // namespace wj
