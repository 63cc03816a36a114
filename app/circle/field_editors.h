#pragma once

#include "app/forms/game_editors.h"
#include "core/circle/form.h"

namespace wj::circle {

FieldEditor *editorFor(const FieldEditor::Setup &setup, const FormField &field, const QFont &fixedFont);

/// A picker for one vnum, or for a list of them.
FieldEditor *vnumEditor(const FieldEditor::Setup &setup, const FormField &field);
FieldEditor *scriptButton(const FieldEditor::Setup &setup);
ZoneView *scriptPage(const Context &context);

} // namespace wj::circle
