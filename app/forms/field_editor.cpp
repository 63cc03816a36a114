#include "app/forms/field_editor.h"

#include <QScopedValueRollback>
#include <QTimer>

namespace wj {

FieldEditor::FieldEditor(Setup setup) : m_setup(std::move(setup))
{
    connect(&workspace(), &Workspace::flushRequested, this, &FieldEditor::repeatComplaint);
    connect(&workspace(), &Workspace::selected, this, &FieldEditor::followSelection);
}

void FieldEditor::complain(const QString &reason)
{
    m_complaint = reason;
    emit complained(reason);
}

void FieldEditor::repeatComplaint()
{
    if (m_complaint.isEmpty())
        return;
    const QString message =
        tr("What you typed in %1 was not kept as it stands.").arg(fieldLabel()) + u' ' + m_complaint;
    // Later, as a change of tab clears such messages.
    QTimer::singleShot(0, this, [this, message] { emit workspace().refused(message); });
}

void FieldEditor::followSelection()
{
    if (showsSelection())
        return;
    repeatComplaint();
    m_complaint.clear();
}

void FieldEditor::refresh()
{
    if (m_isSending)
        return;
    const QScopedValueRollback guard(m_isSending, true);
    followSelection();
    m_shown = workspace().selection().record;
    load();
    complain({});
}

QString FieldEditor::writtenIn(const World &world) const
{
    return world[address().document].records().text(address().record, fieldName());
}

bool FieldEditor::send(const Workspace::MakeEdit &make)
{
    if (m_isSending || !address().isValid() || !showsSelection())
        return true;
    const QScopedValueRollback guard(m_isSending, true);
    complain(workspace().amend(this, tr("Edit %1").arg(fieldLabel()), make).error_or(QString()));
    return m_complaint.isEmpty();
}

void FieldEditor::takeBack()
{
    const QScopedValueRollback guard(m_isSending, true);
    workspace().abandon(this);
}

void FieldEditor::sendValue(const QString &value)
{
    send([&](const World &world) { return game().set(world, address(), fieldName(), value); });
}

} // namespace wj
