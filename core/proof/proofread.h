#pragma once

#include "core/proof/dictionary.h"
#include "core/proof/note.h"

#include <QMap>

#include <functional>

namespace wj::proof {

/// By each zone's lead file, in reading order.
using Notes = QMap<DocumentId, QList<Note>>;

/// Hears how many of all the records have been read, from any thread, and says whether to go on.
using Watcher = std::function<bool(int done, int total)>;

/// Reads these zones on all cores, each by itself, so that a zone gets the same notes in any company. Leaves
/// out what the world has exempted. A zone that was stopped has no entry.
Notes proofread(const World &world, const QList<DocumentId> &zones, const Dictionary &dictionary,
                const Watcher &watcher = {});

/// Best first: for a misspelling, a like word of the zone's, and then the dictionary's, which take a moment.
QStringList suggestionsFor(const Note &note, const Dictionary &dictionary);

} // namespace wj::proof
