#pragma once

#include "app/workspace/actions.h"

#include <QAbstractItemView>

namespace wj {

/// The Zone menu's commands that make, move, rename and delete records.
class RecordCommands : public QObject
{
    Q_OBJECT
public:
    /// `parent` is the editor, in which F2 renames.
    RecordCommands(const Context &context, QWidget *parent);

private:
    RecordAddress selected() const { return m_workspace.selectedRecord(); }
    const Game &game() const { return m_workspace.world().gameOf(selected().document); }
    void add(const QString &title, const Result<Created> &created);
    void create(RecordKind kind);

    void moveThing();

    Workspace &m_workspace;
    QWidget *m_parent;
};

/// Gives the selected record another key, with its uses.
void renameRecordAfterAsking(Workspace &workspace, QWidget *parent);

/// Gives a list of records a context menu for the selected one, and has F2 and Del act on that.
void addRecordMenu(QAbstractItemView *list, Actions &actions);

} // namespace wj
