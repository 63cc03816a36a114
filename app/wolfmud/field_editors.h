#pragma once

#include "app/wolfmud/typed_editor.h"

#include <QFont>

namespace wj::wolfmud {

FieldEditor *makeTypedEditor(const TypedEditor::Field &field, const QFont &mapFont);

} // namespace wj::wolfmud
