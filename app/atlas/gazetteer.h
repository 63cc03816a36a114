#pragma once

#include "core/atlas/atlas_rules.h"
#include "core/layout/layout.h"

#include <functional>

/// The atlas. Zones are first read into a Gazetteer, which holds only what its readers may know. Their pages
/// are written from that and never see the world, so they cannot give a secret away.
namespace wj::atlas {

struct Exit
{
    Direction direction = Direction::North;
    RecordId target = RecordId::None;
    QString label; ///< for a target that is not in the atlas
    bool hasDoor = false;
    bool isSecret = false;
    QString note;
    Message view;
};

/// Some copies of a thing, inside a room or another thing.
struct Held
{
    RecordId thing = RecordId::None;
    QString name;
    QString note;
    QList<Held> contents;
    int count = 1;

    bool operator==(const Held &) const = default;
};

struct Entry
{
    RecordId id = RecordId::None;
    Outline outline; ///< for players, a room's key is its number on the plan, and a thing has none
    Message prose;
    QList<Fact> facts;
    QList<Exit> exits;
    QList<Held> contents;
};

struct Zone
{
    DocumentId lead = -1;
    QString title;
    QString anchor;
    bool isEnabled = true;
    Entry header;
    QList<Entry> rooms; ///< in the order of the graph's
    QList<Entry> things;
    QStringList resets;
    RoomGraph graph;
    RoomCells cells;
};

/// How to link to an entry.
struct Heading
{
    QString anchor;
    QString key;
    QString name;
    qsizetype zone = 0;
};

struct Gazetteer
{
    QList<Zone> zones;
    QHash<RecordId, Heading> headings;
    QHash<RecordId, QList<RecordId>> holders; ///< the entries that list each thing
};

/// With `marks` it is for players. `goesOn` is called from any thread before each zone. Once it says no, the
/// result is not to be used.
Gazetteer readZones(const World &world, const QList<ZoneFiles> &zones,
                    const std::optional<QList<marks::Mark>> &marks, const std::function<bool()> &goesOn);

} // namespace wj::atlas
