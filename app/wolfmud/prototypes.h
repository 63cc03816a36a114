#pragma once

#include "app/forms/field_editor.h"
#include "app/workspace/actions.h"

namespace wj::wolfmud {

/// Says what a field inherits, and offers to go to its prototype, to override it or to revert to it.
FieldEditor *inheritanceNote(const FieldEditor::Setup &setup);
void addRevertCommand(QMenu *menu, const FieldEditor::Setup &setup);
/// Asks for a record, and makes a new one that inherits from it.
void createHeirAfterAsking(Workspace &workspace, QWidget *parent);

} // namespace wj::wolfmud
