#pragma once

#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"
#include "core/changes/git/commit.h"
#include "core/changes/review/review.h"

#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTimer>
#include <QTreeView>

namespace wj {

class ChangeList;
class ChangeText;

/// Lists what differs from the saved files or from git's last commit. It works, and has the other views mark
/// what differs, only while it is shown.
class ReviewPanel : public QWidget
{
    Q_OBJECT
public:
    explicit ReviewPanel(const Context &context);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Outcome
    {
        World world = World(); ///< the snapshot that was compared
        QString refusal;
        std::optional<git::Commit> commit;
        QList<review::FileReview> files;
        QSet<RecordId> rooms;
        CellRuns cells;

        void compare(bool usesGit, bool readsGit, const std::stop_token &stop);
    };
    bool usesGit() const { return m_base->currentIndex() == 1; }
    void followWorld();
    void refresh();
    /// Also asks git again.
    void reread();
    void forget();
    void adopt(const Outcome &outcome);
    void showSummary();
    void showCurrent();
    void visit(int row);
    void revertCurrent(bool isWholeFile);

    Workspace &m_workspace;
    QComboBox *m_base;
    QLabel *m_summary;
    QLabel *m_empty;
    ChangeList *m_changes;
    QTreeView *m_list = new QTreeView;
    ChangeText *m_text;
    QStackedWidget *m_pages = new QStackedWidget;
    QAction *m_revert;
    QAction *m_revertFile;
    Outcome m_shown;
    bool m_isCommitStale = true;
    QTimer m_delay;
    LatestJob m_comparing;
};

} // namespace wj
