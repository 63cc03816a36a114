#pragma once

#include "core/world/game.h"

/// Copying, moving, renumbering and deleting several records at once.
namespace wj::transfer {

/// What a clipboard holds.
struct Clip
{
    QByteArray text;   ///< the records as their files have them
    QString origin;    ///< the path of the file that they came from. Empty for text from elsewhere.
    QByteArray legend; ///< see Rules::legendOf()
};

/// A record in its new place, or under its new key.
struct Arrival
{
    RecordId id = RecordId::None; ///< once the edit is made
    QString oldKey;
    Outline outline;
    bool isChosen = true; ///< false for one that only came along
};

/// An edit, with what the user should know before it is made.
struct Plan
{
    Edit edit;
    QList<Arrival> arrivals;
    QStringList notes; ///< what cannot stay as it was, a sentence each
};

inline Edit editIn(const Plan &plan)
{
    return plan.edit;
}

struct NewKey
{
    RecordAddress record;
    QString key;
};

/// One game's part. The records are of zones, in file order, and never a header. `near` is the record that is
/// selected in the zone that they go to, or else only a file of that zone.
class Rules
{
public:
    virtual ~Rules() = default;

    /// Enough for paste() to rebuild them in any world.
    virtual Result<QByteArray> copy(const World &world, const QList<RecordAddress> &records) const = 0;
    /// What paste() needs in order to tell whether that text would mean the same in another world.
    virtual QByteArray legendOf(const World & /*world*/, const QByteArray & /*text*/) const { return {}; }
    virtual Result<Plan> paste(const World &world, const Clip &clip, RecordAddress near) const = 0;
    /// To another zone. Records keep their ids.
    virtual Result<Plan> move(const World &world, const QList<RecordAddress> &records,
                              RecordAddress near) const = 0;
    /// Takes each thing out of what holds it, and puts it in `holder`, if that is a record.
    virtual Result<Edit> place(const World &world, const QList<RecordAddress> &things,
                               RecordAddress holder) const = 0;
    /// To exactly this key. The record may be a header, or of any file that the game reads.
    virtual Result<Plan> rename(const World &world, RecordAddress record, const QString &key,
                                Uses uses) const = 0;
    /// The records are of one kind. Keys that others have are stepped over.
    virtual Result<Plan> renumber(const World &world, const QList<RecordAddress> &records,
                                  const QString &firstKey) const = 0;
    /// All at once and each in its own file, so that keys can be swapped. Uses follow.
    virtual Result<Edit> rekey(const World &world, const QList<NewKey> &keys) const = 0;
    /// These, and the records that are only there as their contents.
    virtual QList<RecordAddress> withBelongings(const World &world,
                                                const QList<RecordAddress> &records) const = 0;
    /// Has the exits of other rooms that lead into these lead nowhere yet.
    virtual Result<Edit> leaveStubs(const World &world, DocumentId file, const QList<int> &rooms) const = 0;
    /// Only a game that names files by key is asked for these two. The zone's files keep their names.
    virtual Result<Plan> renumberZone(const World & /*world*/, DocumentId /*lead*/, int /*number*/) const
    {
        return {};
    }
    virtual Result<Plan> copyZone(const World & /*from*/, DocumentId /*lead*/, const World & /*to*/,
                                  int /*number*/) const
    {
        return {};
    }
};

Result<Clip> copy(const World &world, const QList<RecordAddress> &records);
Result<Plan> paste(const World &world, const Clip &clip, RecordAddress near);
/// Things that are in that zone already only go into the room at `near`.
Result<Plan> move(const World &world, const QList<RecordAddress> &records, RecordAddress near);
Result<Plan> rename(const World &world, RecordAddress record, const QString &key, Uses uses = Uses::Follow);
/// The same, where there is no place to show a plan's notes.
Result<Edit> setKey(const World &world, RecordAddress record, const QString &key, Uses uses = Uses::Follow);
Result<Plan> renumber(const World &world, const QList<RecordAddress> &records, const QString &firstKey);
/// For keys that another version of the world has shown to work, so it vets nothing.
Result<Edit> rekey(const World &world, const QList<NewKey> &keys);
/// What must go from a world for these records to have left it.
QList<RecordAddress> withBelongings(const World &world, const QList<RecordAddress> &records);

/// What becomes of the exits into a room that is deleted.
enum class WaysIn { Removed, KeptAsStubs };
/// The records may be of several files.
Result<Edit> remove(const World &world, const QList<RecordAddress> &records, WaysIn waysIn);
/// Whether placing it loads one more copy, and leaves the others where they are.
bool placesCopy(const World &world, RecordAddress thing);
Result<Edit> place(const World &world, const QList<RecordAddress> &things, RecordAddress holder);

/// A whole zone, by any of its files. Keys keep their offsets, and the first arrival is the header. Both add
/// the documents that their edit needs.
Result<Plan> renumberZone(World &world, DocumentId file, const QString &key);
/// `to` may be the same world, or one with no files yet.
Result<Plan> copyZone(const World &from, DocumentId file, World &to, const QString &key);

// For the games.

/// Where a thing of this kind goes when it is pasted at `near`. Not valid if nowhere.
RecordAddress holderNear(const World &world, RecordAddress near, RecordKind kind);

} // namespace wj::transfer
