#pragma once

#include "core/circle/files/vocabulary.h"

#include <QMap>

namespace wj::circle {

/// As the dialect jar names them. The first three are the commands of each owner of triggers.
constexpr std::array scriptTopics{"MobCommands"_L1,      "ObjectCommands"_L1,  "RoomCommands"_L1,
                                  "ScriptStatements"_L1, "ScriptVariables"_L1, "ScriptFields"_L1};
enum ScriptTopic { ScriptStatements = 3, ScriptVariables, ScriptFields };

/// What a game's own source calls its numbers and flags.
///
/// Each list is told twice there: by an array of strings in `constants.c`, which is what builders see, and by
/// constants in `structs.h`, which are what the code obeys. Names come from the first and meanings from the
/// second, so a translated game still has containers. Where the two are out of step, the constants win.
struct Lore
{
    struct Learnt
    {
        Terms terms;
        QString from; ///< the files that told it
        bool operator==(const Learnt &) const = default;
    };
    QString folder; ///< from the world's folder
    QMap<List, Learnt> lists;
    /// Whether its loader reads the letters of one word of affects a bit higher, as tbaMUD's does.
    std::optional<bool> shiftsAffects;
    int endingVnum = 0; ///< from which its loader takes a vnum for the end of the file. Zero if not known.
    bool skipsStrayWords = false;           ///< in rooms, as the loader from before CircleMUD 3 does
    QMap<QString, QStringList> scriptWords; ///< in lower case, by topic. Empty without DG Scripts.
    bool operator==(const Lore &) const = default;

    /// Whether it has nothing that tbaMUD and CircleMUD 3.1 lack.
    bool isStock() const;
};

/// Where the source of the world in this folder usually lies, from there. Empty if the world is in no `lib`.
QString usualSourceOf(const QString &worldFolder);
/// `folder` holds the source, or a `src` that does. Its files are only ever read as text.
Result<Lore> learnFrom(const QString &folder, const QString &worldFolder);

} // namespace wj::circle
