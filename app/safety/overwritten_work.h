#pragma once

#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"
#include "core/changes/review/lost_work.h"

namespace wj {

/// Notes in the history what other programs write, and offers back the saved work that they drop.
class OverwrittenWork : public Banner
{
    Q_OBJECT
public:
    explicit OverwrittenWork(const Context &context);

signals:
    void historyChanged();
    /// With the version from just before this time.
    void reviewRequested(qint64 time);

private:
    struct Findings
    {
        QList<review::Loss> losses;
        qint64 lastWrite = 0;
        qint64 lastSave = 0;
        QString failure;
    };
    /// It may leave some of the work out, as the user settles its clashes.
    struct MergeBack
    {
        QList<review::Loss> losses;
        qint64 lastSave = 0;
        const QUndoCommand *step = nullptr;
        int index = 0;
        bool hasClashes = false;
    };
    void look();
    void adopt(const Findings &findings);
    bool isUnsaved(const QString &path) const;
    /// It has not been undone.
    bool stands(const MergeBack &merge) const;
    bool isMergedBack(const review::Loss &loss) const;
    void offer();
    void mergeBack(const QList<review::Loss> &losses);
    void letGo(const QList<review::Loss> &losses);

    const Context &m_context;
    Workspace &m_workspace;
    World m_seen; ///< as the history last heard of the disk
    Findings m_found;
    QList<MergeBack> m_merges;
    Delay m_delay{200, [this] { look(); }};
    LatestJob m_looking;
};

} // namespace wj
