#pragma once

#include "core/edits/transfer.h"
#include "core/map/reach/player_view.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/world/world.h"

/// What builders say of their world for the sake of players' atlases and pictures.
///
/// A mark is stored with its file, key and name. Worldjar's own edits keep those up to date. After another
/// program's, the name finds it again; in doubt, a spoiler hides more and a start shows less.
namespace wj::marks {

constexpr QLatin1StringView jarName("players.wrj");

enum class Kind {
    Spoiler, ///< never shown, nor is what lies only beyond it
    Start,   ///< players arrive here by some means that Worldjar cannot follow
};

/// A room, a zone by its header, or a level of a map.
struct Spot
{
    DocumentId file = -1;
    int record = -1;
    int z = 0;

    RecordAddress address() const { return {file, record}; }
    bool operator==(const Spot &) const = default;
};

struct Mark
{
    enum Match { Sure, ByKey, ByName, Lost };

    Kind kind = Kind::Spoiler;
    Spot spot;
    QPoint cell;    ///< of a start on a level
    int entry = -1; ///< in the jar, where one entry in doubt may mark several spots
    Match match = Sure;
};

/// Marks of files that are not open are passed over. A lost one has no spot.
QList<Mark> read(const World &world);
/// Refuses if a spoiler may go unnoticed. Nothing is shown to players then.
Result<void> check(const World &world, const QList<Mark> &marks);
/// With `start`, that is the only one.
MapSecrets secretsOf(const QList<Mark> &marks, DocumentId map, std::optional<MapPosition> start = {});

// `jar` is what World::ensureSettings() gave for jarName.
Result<Edit> add(const World &world, DocumentId jar, const QList<Mark> &marks);
/// The default spot stands for those that are lost.
Result<Edit> remove(const World &world, DocumentId jar, Kind kind, const QList<Spot> &spots);

/// The same edit, after which the records that it renames or moves are still marked, and none that it
/// deletes.
Result<Edit> followRecords(const World &world, const Result<Edit> &edit);
/// For cells that `draft` has taken from one level of `before` to another. With no `only`, that is all of
/// them.
void followCells(Draft &draft, const World &before, Spot from, Spot to, const CellMove &move,
                 const Cells *only);

// A copy of a spoiler is one too, in any world.
QList<RecordAddress> roomsOfSpoilerZones(const World &world, const QList<Mark> &marks);
/// The keys of those that are spoilers, or rooms of a zone that is one.
QStringList spoilersAmong(const World &world, const QList<RecordAddress> &records);
/// The same plan, which also marks the rooms that arrive from these keys.
Result<transfer::Plan> withSpoilers(const World &world, DocumentId jar, const QStringList &keys,
                                    Result<transfer::Plan> plan);
/// The same edit, which also marks the copy that it makes if the original is a spoiler.
Result<Edit> withCopyMarked(const World &world, DocumentId jar, Spot original, Spot copy,
                            const Result<Edit> &edit);

} // namespace wj::marks
