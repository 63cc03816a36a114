#pragma once

#include "app/workspace/actions.h"

namespace wj {

/// Adds `record.newWeapon`, `record.newGuard` and so on, each shown only in a game that has its recipe.
void addRecipeCommands(const Context &context, QWidget *parent);
/// Adds `record.equip`, for a selected item or mobile, and `record.roll`.
void addOutfitCommands(const Context &context, QWidget *parent);

} // namespace wj
