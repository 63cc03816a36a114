#pragma once

#include "app/workspace/actions.h"

namespace wj {

class DocumentTabs;

/// Commands that belong to no one view. Each function fills its part of a menu.
void addHistoryCommands(const Context &context);
/// Cut, Copy and Paste, which do what their keys would where the focus is.
void addClipboardCommands(const Context &context);
void addZoomCommands(const Context &context, DocumentTabs *tabs);
void addPickerCommands(const Context &context, QWidget *window);
void addPreferenceCommands(const Context &context, QWidget *window);
void addHelpCommands(const Context &context, QWidget *window);

void addGitCommands(const Context &context, QWidget *window);

} // namespace wj
