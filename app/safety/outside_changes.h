#pragma once

#include "app/widgets/banner.h"
#include "app/workspace/workspace.h"
#include "core/store/disk_watcher.h"

namespace wj {

/// Takes in what other programs do to the world's files, and asks where that meets unsaved work.
class OutsideChanges : public Banner
{
    Q_OBJECT
public:
    explicit OutsideChanges(Workspace &workspace);

private:
    bool takeIn(const QList<DiskChange> &changes);
    /// Notes what the disk holds, and makes the document read `wanted`, as one undo step.
    void settle(DocumentId id, const std::optional<QByteArray> &onDisk, const QByteArray &wanted,
                const QString &title);
    void refresh();
    void compare(DocumentId id, const QByteArray &theirs);

    Workspace &m_workspace;
    std::unique_ptr<DiskWatcher> m_watcher;
    struct Conflict
    {
        std::optional<QByteArray> theirs;
        std::optional<QByteArray> base;
    };
    QMap<DocumentId, Conflict> m_conflicts;
    DocumentId m_shown = -1;
};

} // namespace wj
