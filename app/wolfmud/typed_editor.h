#pragma once

#include "app/forms/field_editor.h"
#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

/// An editor that knows what type of value the game expects in its field.
class TypedEditor : public FieldEditor
{
public:
    struct Field : Setup
    {
        const FieldInfo *info = nullptr;
    };

protected:
    explicit TypedEditor(const Field &field) : FieldEditor(field), m_field(field) {}
    const Field &field() const { return m_field; }
    const Zone &zone() const { return zoneOf(workspace().world()[address().document]); }

private:
    Field m_field;
};

} // namespace wj::wolfmud
