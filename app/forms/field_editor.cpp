#include "app/forms/field_editor.h"

#include "core/table/typed_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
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

bool FieldEditor::isBeingTypedIn() const
{
    const QWidget *box = window()->focusWidget();
    const auto *choice = qobject_cast<const QComboBox *>(box);
    const QLineEdit *line = choice ? choice->lineEdit() : qobject_cast<const QLineEdit *>(box);
    const auto *text = qobject_cast<const QPlainTextEdit *>(box);
    if (!(line && line->isModified()) && !(text && text->document()->isModified()))
        return false;
    // A group of editors leaves this to the one that has the box.
    while (box && !qobject_cast<const FieldEditor *>(box))
        box = box->parentWidget();
    return box == this;
}

void FieldEditor::refresh()
{
    const QString held = std::exchange(m_held, written());
    if (m_isSending || (showsSelection() && held == m_held && isBeingTypedIn()))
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
    QString note;
    if (send([&](const World &world) { return table::setTyped(world, address(), fieldName(), value, note); })
        && !note.isEmpty())
        complain(note);
}

} // namespace wj
