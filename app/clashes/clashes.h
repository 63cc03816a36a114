#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/changes/merge/whereabouts.h"

#include <QTimer>

namespace wj {

/// The open world's unsettled clashes, and where each is just now. They are read from the world, so undo,
/// reloads and opening need tell it nothing.
class Clashes : public QObject
{
    Q_OBJECT
public:
    struct Item : changes::OpenClash
    {
        Place place;
    };

    explicit Clashes(Workspace &workspace);

    Workspace &workspace() const { return m_workspace; }
    const QList<Item> &all() const { return m_items; }
    bool has(RecordId record) const;
    /// Why they cannot be read, if so.
    const QString &fault() const { return m_fault; }
    /// The merges that they come from, which need not be worked out again.
    const QList<changes::Unsettled> &known() const { return m_known; }

    /// An index, or -1 while there are none.
    int current() const { return m_current; }
    void setCurrent(int index);
    /// Makes it current and goes there.
    void show(int index);
    /// The same, if the place is a clash's line in their jar, as that of a problem is.
    bool showListed(const Place &place);

    /// Makes an outcome as one step of undo, and follows it.
    void perform(const QString &title, const changes::Outcome &outcome);
    /// Call once an outcome's edit has been made. It tells the notes, and may go to the first new clash.
    void follow(const changes::Outcome &outcome, bool goesThere = true);
    /// As a step of undo. Then it goes to the next.
    void settle(QWidget *parent, const changes::ClashKey &key, changes::Side side);

signals:
    /// The list, or which is current.
    void changed();
    void shown();
    /// A merge was made, settled, undone or redone, which may have moved a map's cells.
    void merged(const wj::World &before);
    void noted(const QStringList &notes);

private:
    struct Found
    {
        Result<QList<changes::Unsettled>> merges;
        QList<changes::OpenClash> clashes;
    };
    static Found find(const World &world, const QList<changes::Unsettled> &known);
    void lookAgain();
    void take(const Found &found);
    void followSelection(const Place &place);

    Workspace &m_workspace;
    QList<changes::Unsettled> m_known;
    QList<Item> m_items;
    QString m_fault;
    int m_current = -1;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace wj
