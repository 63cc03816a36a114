#pragma once

#include "app/workspace/actions.h"

#include <QAbstractItemView>

namespace wj {

class TransferCommands;

/// The Zone menu's commands that make, move, rename and delete records.
class RecordCommands : public QObject
{
    Q_OBJECT
public:
    /// `parent` is the editor, in which F2 renames, and `graph` is where the clipboard's keys work.
    RecordCommands(const Context &context, QWidget *parent, QWidget *graph);

private:
    RecordAddress selected() const { return m_workspace.selectedRecord(); }
    const Game &game() const { return m_workspace.world().gameOf(selected().document); }
    void add(const QString &title, const Result<Created> &created);

    bool hasSeveral() const { return m_workspace.selectedRecords().size() > 1; }
    void duplicate();
    void moveThings();

    Workspace &m_workspace;
    QWidget *m_parent;
    TransferCommands *m_transfers = nullptr;
};

/// Gives the selected record another key, with its uses.
void renameRecordAfterAsking(Workspace &workspace, QWidget *parent);

/// With every command that makes a record.
void fillNewMenu(QMenu *menu, const Actions &actions);

/// Gives a list of records a context menu for those selected, and has F2, Del and the clipboard's keys act
/// on them.
void addRecordMenu(QAbstractItemView *list, Actions &actions);

} // namespace wj
