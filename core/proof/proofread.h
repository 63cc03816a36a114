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

/// The settings jar that holds the notes which writers have ignored.
constexpr QLatin1StringView ignoredName("proof.wrj");

/// What a world has said is right as it stands: its own words, and the notes that it ignores.
class Exemptions
{
public:
    explicit Exemptions(const World &world);
    bool covers(const World &world, const Note &note) const;

private:
    WorldWords m_words;
    QSet<QStringList> m_ignored;
};

/// `jar` is what World::ensureSettings() gave for ignoredName.
Result<Edit> ignore(const World &world, DocumentId jar, const Note &note);
/// And here, for settings::spellingName.
Result<Edit> addWorldWord(const World &world, DocumentId jar, const QString &word);

} // namespace wj::proof
