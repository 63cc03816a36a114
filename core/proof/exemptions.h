#pragma once

#include "core/proof/dictionary.h"
#include "core/proof/note.h"

namespace wj::proof {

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
