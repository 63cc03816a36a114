#pragma once

#include "app/forms/field_editor.h"

namespace wj {

/// Editors for fields that hold one value.
FieldEditor *textEditor(const FieldEditor::Field &field);
FieldEditor *sourceLink(const FieldEditor::Field &field);
FieldEditor *refEditor(const FieldEditor::Field &field);
FieldEditor *switchEditor(const FieldEditor::Field &field);
FieldEditor *integerEditor(const FieldEditor::Field &field);
/// For a time, a count, a port or an address: only a value that the game can read is kept.
FieldEditor *checkedEditor(const FieldEditor::Field &field);
FieldEditor *genderEditor(const FieldEditor::Field &field);
FieldEditor *damageEditor(const FieldEditor::Field &field);
FieldEditor *pinEditor(const FieldEditor::Field &field, const QFont &mapFont);

} // namespace wj
