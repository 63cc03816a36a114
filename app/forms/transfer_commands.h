#pragma once

#include "app/workspace/actions.h"
#include "core/edits/transfer.h"

namespace wj {

/// The Zone menu's commands that cut, copy, paste, move and renumber the selected records.
///
/// Cutting changes nothing until the paste, which is then a move. So ways in are never lost in between.
class TransferCommands : public QObject
{
    Q_OBJECT
public:
    /// The clipboard's keys work in `graph`, and in any other widget that is given the actions.
    TransferCommands(const Context &context, QWidget *graph);

    void renumber();
    /// With their contents and the exits among them.
    void duplicate();

private:
    using MakePlan = std::function<Result<transfer::Plan>(const World &)>;
    /// Records that wait to be pasted.
    struct Cut
    {
        QByteArray name;
        QList<RecordId> records;
        QByteArray text;
    };

    QWidget *window() const { return m_graph->window(); }
    /// Off the interface thread. Nothing if the user cancels.
    std::optional<Result<transfer::Plan>> workOut(const MakePlan &make) const;
    /// Also reports a refusal, and gives nothing.
    std::optional<transfer::Plan> planOf(const MakePlan &make) const;
    void carryOut(const QString &title, const transfer::Plan &plan);

    void copy(bool isCut);
    void paste();
    bool move(const QList<RecordAddress> &records, RecordAddress near, bool alwaysAsks);
    void finishCutTakenElsewhere();
    void chooseZone();

    Workspace &m_workspace;
    QWidget *m_graph;
    Cut m_cut;
};

} // namespace wj
