#pragma once

#include "core/wolfmud/zone/fields.h"
#include "core/wolfmud/zone/prototypes.h"
#include "core/world/direction.h"

namespace wj::wolfmud {

/// One record placed inside another, by the holder's Inventory, its own Location, or both.
struct Placement
{
    int record = 0;
    bool isOutOfPlay = false;
    bool byInventory = false;
    bool byLocation = false;
};

/// A record of a zone, as the game understands it.
struct Thing
{
    QString ref; ///< upper-case
    RecordKind kind = RecordKind::Item;
    QList<Placement> contents;
    QList<int> holders;

    bool isLocation() const { return kind == RecordKind::Location; }
};

struct Exit
{
    Direction direction = Direction::North;
    QString zone; ///< empty unless this is a zone link
    QString ref;
    int room = -1; ///< the location that an ordinary exit leads to, if there is one
    bool isZoneLink = false;

    QString target() const { return zone.isEmpty() ? ref : zone + u':' + ref; }
};

bool isLocation(const Record &record);
/// Whether the first record is a header. The game always takes it for one; a room there is shown as a room.
bool hasHeader(const Jar &jar);
/// The header's Ref with its case kept, as zone links must match it. Empty without a header.
QString zoneId(const Jar &jar);

/// A reading of one zone file: what each record is, and how they hold, inherit from and lead to each other.
/// Records are named by their index in the jar. It never changes, so threads may share it.
class Zone
{
public:
    /// What takes a reading of every record.
    struct Index
    {
        std::vector<Thing> things;
        QHash<QString, int> records;
        QMultiHash<QString, int> shadowed;
        Prototypes prototypes;
        QSet<QString> missing; ///< the Refs that are placed or inherited from, and that no record has

        /// A loose room has a Ref of its own, and no part in any placing or inheriting. So digging one, or
        /// taking it back, only renumbers the other records. `jar` holds it, at `record`.
        bool hasLooseRoom(const Jar &jar, int record) const;
        bool wouldBeLooseRoom(const Jar &jar, int record) const;
        std::shared_ptr<const Index> withLooseRoom(const Jar &jar, int record) const;
        std::shared_ptr<const Index> withoutLooseRoom(int record) const;
    };

    explicit Zone(Jar jar);
    /// For a jar that differs from the one that `index` was made for only in mere text.
    Zone(Jar jar, std::shared_ptr<const Index> index) : m_jar(std::move(jar)), m_index(std::move(index)) {}
    const std::shared_ptr<const Index> &index() const { return m_index; }

    const Jar &jar() const { return m_jar; }
    int size() const { return m_jar.size(); }
    const Thing &operator[](int record) const { return m_index->things[record]; }
    const Prototypes &prototypes() const { return m_index->prototypes; }
    QString id() const { return zoneId(m_jar); }
    bool isDisabled() const;

    /// In any letter case. -1 if there is none.
    int find(QStringView ref) const;
    int findRoom(QStringView ref) const;
    /// Every record with this Ref. The game keeps only the one that find() gives.
    QList<int> findAll(QStringView ref) const;
    QList<int> recordsOf(RecordKinds kinds) const;

    bool has(int record, QStringView field) const { return m_jar[record].has(field); }
    /// After `@` expansion.
    QString value(int record, QStringView field) const;
    /// One key of a list of settings. Nothing if it is absent.
    std::optional<QString> setting(int record, QStringView field, QStringView key) const;
    QString name(int record) const;
    /// Unfolded.
    QString description(int record) const;
    /// The Ref and name, for lists.
    QString title(int record) const;

    /// In the game's order, with zone links replacing exits, and without empty to-do markers.
    QList<Exit> exits(int record) const;
    std::optional<Exit> exitTowards(int room, Direction direction) const;
    /// The door placed in this room on that exit, or -1. The room beyond may hold it instead.
    int doorOn(int room, Direction direction) const;
    /// The keys of Health that it still needs to be a mobile.
    QStringList missingForMobile(int record) const;
    bool isContainer(int record) const;
    /// Whether `inner` is `outer`, or lies inside it at any depth.
    bool isWithin(int inner, int outer) const;

private:
    void placeThings(Index &index, const std::vector<int> &placing) const;
    RecordKind kindOf(int record) const;

    Jar m_jar;
    std::shared_ptr<const Index> m_index;
};

/// How long a timer such as Reset waits.
struct Wait
{
    std::chrono::seconds after{};
    std::chrono::seconds jitter{};
};
/// Door keeps its wait under `RESET`; the others under `AFTER`.
Wait waitOf(const Zone &zone, int record, QStringView field);

} // namespace wj::wolfmud
