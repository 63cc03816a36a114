#pragma once

#include "app/workspace/actions.h"
#include "core/world/record_edits.h"

namespace wj {

/// The Zone menu's commands that make, move, rename and delete records.
class RecordCommands : public QObject
{
    Q_OBJECT
public:
    RecordCommands(const Context &context, QWidget *parent);

private:
    RecordId selected() const { return m_workspace.selection().recordId(); }
    void add(const QString &title, const Result<Created> &created);
    void create(RecordKind kind);
    void inherit();
    void moveThing();
    void rename();

    Workspace &m_workspace;
    QWidget *m_parent;
};

} // namespace wj
