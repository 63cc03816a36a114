#pragma once

#include "core/edits/transfer.h"
#include "tests/core/circle_worlds.h"

/// What the suites of copying and moving share.
namespace wj::test {

inline QList<RecordAddress> keyed(const World &world, DocumentId file, const QString &keys)
{
    QList<RecordAddress> records;
    for (const QString &key : keys.split(u' '))
        records.append({file, world[file].records().findAll(key).value(0, -1)});
    return records;
}

inline World afterPlan(World world, const Result<transfer::Plan> &plan)
{
    world.apply(accepted(plan).edit);
    return world;
}

/// As the command line prints them, on one line.
inline QString renamesIn(const Result<transfer::Plan> &plan)
{
    QStringList pairs;
    for (const transfer::Arrival &arrival : accepted(plan).arrivals)
        pairs.append(arrival.oldKey + u'>' + arrival.outline.key);
    return pairs.join(u' ');
}

inline QString notesIn(const Result<transfer::Plan> &plan)
{
    return accepted(plan).notes.join(u'\n');
}

/// The sample world, with zone 31 to move things to.
inline World tollgateAndMoor()
{
    World world = tollgate();
    const DocumentId moor = world.ensure(world.root() + u"/zon/31.zon"_s, Document::ZoneFile);
    world.game().prepare(world);
    world.apply(accepted(world.game().createZone(world, moor, u"31"_s, u"Moor"_s, {})));
    return world;
}

} // namespace wj::test
