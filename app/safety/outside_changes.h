#pragma once

#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"
#include "core/changes/disk/catch_up.h"
#include "core/store/disk_watcher.h"

namespace wj {

/// Takes in what other programs do to the world's files. Where that bears on unsaved work, even in another
/// file, nothing is taken in until the user merges.
class OutsideChanges : public Banner
{
    Q_OBJECT
public:
    explicit OutsideChanges(const Context &context);

    /// Looks at the disk and catches up with it, asking if need be. Says whether saving may go ahead.
    bool catchUpBeforeSaving();

private:
    using Trial = Result<changes::CatchUp>;

    void watchWorld();
    bool takeIn(const DiskWatcher::News &news);
    void reportReload(const World &before, const QList<DocumentId> &ids);

    void tryAfter(int milliseconds);
    void startTrial();
    /// Nothing if it was cancelled.
    std::optional<Trial> tryNow(std::optional<changes::Side> preferred = {});
    /// Takes in what needs no asking, and otherwise offers it.
    void judge(const Trial &trial);
    void adopt(const changes::CatchUp &made, bool wasAsked);
    bool merge(std::optional<changes::Side> preferred = {});
    void loadTheirs();

    void refresh();
    void tellOfMissingRoot();
    void tellOfTextFault();
    void tellOfGit();
    void offerMerge();
    QString whatChanged() const;
    QString whatMergingDoes() const;

    Context m_context;
    Workspace &m_workspace;
    std::unique_ptr<DiskWatcher> m_watcher;
    DiskWatcher::News m_root; ///< what was last heard of the world's folder
    changes::Reading m_reading;
    bool m_mustAskGit = false;            ///< the disk has changed since it was last asked
    std::optional<Result<int>> m_offered; ///< how many clashes merging would leave
    Delay m_trialDelay{0, [this] { startTrial(); }};
    LatestJob m_trial;
    DocumentId m_shown = -1;
};

} // namespace wj
