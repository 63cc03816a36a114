#pragma once

#include "app/forms/field_editor.h"
#include "core/circle/form.h"

namespace wj::circle {

FieldEditor *editorFor(const FieldEditor::Setup &setup, const FormField &field, const QFont &fixedFont);

/// A picker for one vnum, or for a list of them.
FieldEditor *vnumEditor(const FieldEditor::Setup &setup, const FormField &field);
FieldEditor *scriptEditor(const FieldEditor::Setup &setup, const QFont &fixedFont);

} // namespace wj::circle
