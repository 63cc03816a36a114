#pragma once

#include "core/circle/files/world_file.h"
#include "core/circle/source/lore.h"

/// A world's names come from four places, each overriding those before: tbaMUD's, what the world's files
/// show, the game's source, and the user.
namespace wj::circle {

/// The settings jar in which a world names its dialect, and its own flags and types.
constexpr QLatin1StringView dialectJarName("dialect.wrj");

struct OwnName
{
    List list = List::None;
    int number = 0;
    QString name; ///< may end in `= ` and the stock name of what it means
    bool operator==(const OwnName &) const = default;

    /// As the jar has it: `Sector_11`.
    QString field() const;
};
std::optional<OwnName> ownNameIn(const QString &field, const QString &value);
/// As an OwnName has it.
QString ownNameFor(List list, const Term &term);

/// The first line of the dialect jar that looks like a name or a statement, but is not read as one.
std::optional<int> unheededLineOf(const World &world);

/// Makes the source that lies beside `lib` part of the snapshot.
void readSourceBeside(World &world);
/// What is stored, unless it came from the source beside `lib` and that is there to speak for itself.
std::optional<Lore> loreOf(const World &world);
std::optional<Lore> storedLore(const World &world);
/// In place of what was stored before. `jar` is what World::ensureSettings() gave for dialectJarName.
Result<Edit> storeLore(const World &world, DocumentId jar, const std::optional<Lore> &lore);

/// `files` are those that load. `isDerived` is what their shape says.
Vocabulary vocabularyFrom(const World &world, const QList<DocumentId> &files, bool isDerived,
                          const QList<OwnName> &ownNames);

} // namespace wj::circle
