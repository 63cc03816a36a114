#pragma once

#include "app/workspace/workspace.h"

class QWidget;

namespace wj {

/// The first few, one a line. Those outside `home` name their file.
QString listOfUses(const World &world, DocumentId home, const QList<Reference> &references);

/// Deletes records as one undo step. If anything else points at them, it first says what and asks.
/// With a `reason`, it always asks.
void deleteAfterAsking(Workspace &workspace, QWidget *parent, const QList<RecordAddress> &records,
                       const QString &reason = {});

/// The same for references that edits leave alone, under a line that says so.
QString listOfGuesses(const World &world, DocumentId home, const QList<Reference> &guesses);

} // namespace wj
