#pragma once

#include "app/workspace/workspace.h"

/// Nothing changes a file that the user is not looking at without saying so first.
namespace wj {

/// A sentence that names the zones and maps among them. Empty if there are none.
QString noteOnOthers(const World &world, const QList<DocumentId> &files, const QList<DocumentId> &seen);
/// The same, for the files that use a record's key.
QString noteOnUsers(const World &world, RecordAddress record);

/// Performs an edit, after showing it if it changes a file that is not on the screen. False if it was not
/// made.
bool performOrPropose(Workspace &workspace, const QString &title, const Result<Edit> &edit);

} // namespace wj
