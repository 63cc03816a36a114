#include "app/forms/field_editor.h"

#include "core/world/record_edits.h"

#include <QScopedValueRollback>

namespace wj {

void FieldEditor::refresh()
{
    if (m_isSending)
        return;
    const QScopedValueRollback guard(m_isSending, true);
    load();
    emit complained({});
}

QString FieldEditor::writtenIn(const World &world) const
{
    return writtenValue(world[id().document].jar()[id().record], m_field.name).value_or(QString()).trimmed();
}

void FieldEditor::send(const Workspace::MakeEdit &make)
{
    if (m_isSending || !id().isValid())
        return;
    const QScopedValueRollback guard(m_isSending, true);
    emit complained(workspace().amend(this, tr("Edit %1").arg(m_field.name), make).error_or(QString()));
}

void FieldEditor::sendValue(const QString &value)
{
    send([&](const World &world) {
        return m_field.info && m_field.name == u"Name" ? nameRecord(world, id(), value)
                                                       : setValue(world, id(), m_field.name, value);
    });
}

} // namespace wj
