#pragma once

#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"
#include "core/changes/git/commit.h"
#include "core/changes/review/review.h"

#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QTreeView>

namespace wj {

class ChangeList;
class ChangeText;

/// Lists what differs from the saved files, from git's last commit or from a version in the history. It
/// works, and has the other views mark what differs, only while it is shown.
class ReviewPanel : public QWidget
{
    Q_OBJECT
public:
    explicit ReviewPanel(const Context &context);

    /// Compares with the version from just before this time.
    void compareWith(qint64 time);
    /// Also asks git and the history again.
    void reread();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// In the order of the list's actions.
    enum class Extent { Change, Record, File };
    struct Outcome
    {
        World world = World(); ///< the snapshot that was compared
        QString refusal;
        std::optional<git::Commit> commit;
        QList<review::FileReview> files;
        QMap<qint64, QString> versions; ///< the history's, by time
        changes::Files earlier;         ///< the files of the one that is chosen
        QSet<RecordId> rooms;
        CellRuns cells;

        void read(bool usesGit, qint64 since, const std::stop_token &stop);
        void compare(bool usesGit, const std::stop_token &stop);
    };
    bool usesGit() const { return m_base->currentIndex() == 1; }
    /// Zero unless a version of the history is chosen.
    qint64 since() const { return m_base->currentData().toLongLong(); }
    void followWorld();
    void listVersions(const QMap<qint64, QString> &versions);
    void refresh();
    void forget();
    void adopt(const Outcome &outcome);
    void showSummary();
    void showCurrent();
    void visit(int row);
    /// Asks first if other records would go back to their old keys too.
    bool agreesToChain(Extent extent, const review::FileReview &file, const review::Difference &difference);
    void revertCurrent(Extent extent);

    Workspace &m_workspace;
    QComboBox *m_base;
    QLabel *m_summary;
    QLabel *m_empty;
    ChangeList *m_changes;
    QTreeView *m_list = new QTreeView;
    ChangeText *m_text;
    QStackedWidget *m_pages = new QStackedWidget;
    QAction *m_revert;
    QAction *m_revertRecord;
    QAction *m_revertFile;
    Outcome m_shown;
    bool m_isBaseStale = true;
    Delay m_delay{200, [this] { refresh(); }};
    LatestJob m_comparing;
};

} // namespace wj
