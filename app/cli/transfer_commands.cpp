#include "app/cli/command.h"
#include "core/edits/marks.h"
#include "core/store/files.h"
#include "core/store/new_world.h"
#include "core/world/rooms.h"

namespace wj::cli {
namespace {

/// -1 if it is no part of this world. A zone's file that does not exist yet may be.
DocumentId documentAt(const World &world, const QString &path)
{
    const QString wanted = realPath(path);
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (world[id].isZone() && realPath(world[id].path()) == wanted)
            return id;
    }
    return -1;
}

Result<RecordAddress> landingIn(const World &world, DocumentId file, const Call &call)
{
    if (!call.options.isSet(u"into"_s))
        return RecordAddress{file};
    return recordsNamed(world, zoneAround(world, file).rooms, {call.options.value(u"into"_s)})
        .transform([](const QList<RecordAddress> &found) { return found.first(); });
}

/// `elsewhere` is saved together with the plan.
Status carryOut(const Call &call, World &world, const Result<transfer::Plan> &plan, const QString &path,
                const QList<WorldEdit> &elsewhere = {})
{
    if (!plan)
        return failIn(path, plan.error());
    std::ranges::for_each(plan->notes, warn);
    const Status status = call.options.isSet(u"dry-run"_s)
                              ? Done
                              : commit(QList<WorldEdit>{{&world, plan->edit, path}} + elsewhere);
    if (status != Done)
        return status;
    for (const transfer::Arrival &arrival : plan->arrivals)
        print(arrival.oldKey + u' ' + arrival.outline.key);
    return status;
}

Result<transfer::Plan> copyPlan(const World &from, const QList<RecordAddress> &records, World &to,
                                RecordAddress near)
{
    const DocumentId jar = to.ensureSettings(marks::jarName);
    return transfer::copy(from, records).and_then([&](const transfer::Clip &clip) {
        return marks::withSpoilers(to, jar, marks::spoilersAmong(from, records),
                                   transfer::paste(to, clip, near));
    });
}

Status sendAbroad(const Call &call, World &home, const QList<RecordAddress> &records, bool isMove)
{
    const QString path = call.options.value(u"to"_s);
    auto abroad = openFile(path, true);
    if (!abroad)
        return fail(abroad.error());
    if (&abroad->world.game() != &home.game())
        return fail(Tr::tr("%1: this is another game’s file, and nothing converts between games.").arg(path));
    const Result<RecordAddress> near = landingIn(abroad->world, abroad->named, call);
    const Result<Edit> removal = isMove ? transfer::remove(home, transfer::withBelongings(home, records),
                                                           transfer::WaysIn::KeptAsStubs)
                                        : Edit();
    if (!near || !removal)
        return near ? failIn(call.arguments[0], removal.error()) : failIn(path, near.error());
    Result<transfer::Plan> plan = copyPlan(home, records, abroad->world, *near);
    if (plan && isMove)
        plan->notes.append(
            Tr::tr("No exit can lead into another world, so any into these rooms become stubs."));
    return carryOut(call, abroad->world, plan, path, {{&home, removal, call.arguments[0]}});
}

/// For a call that names no records, or a zone's number.
Status sendZone(const Call &call, bool isCopy)
{
    if (call.arguments.size() > 1 || !call.options.isSet(u"zone"_s))
        return fail(Tr::tr("Either name some records, or take the whole zone, as in --zone 40."), WrongUsage);
    auto opened = openFile(call.arguments[0], true);
    if (!opened)
        return fail(opened.error());
    World &home = opened->world;
    const QString key = call.options.value(u"zone"_s);
    if (!isCopy)
        return carryOut(call, home, transfer::renumberZone(home, opened->named, key), call.arguments[0]);
    const QString path = call.options.value(u"to"_s);
    Result<World> to = openOrBeginWorld(home.game(), path);
    return to ? carryOut(call, *to, transfer::copyZone(home, opened->named, *to, key), path)
              : fail(to.error());
}

Status sendRecords(const Call &call, bool isMove)
{
    if (!call.options.isSet(u"to"_s))
        return fail(Tr::tr("Name the zone that they go to, as in --to zones/caves.wrj."), WrongUsage);
    if (!isMove && (call.arguments.size() == 1 || call.options.isSet(u"zone"_s)))
        return sendZone(call, true);
    return withRecords(call, call.arguments.sliced(1), true,
                       [&](World &world, const QList<RecordAddress> &records) {
                           const DocumentId file = documentAt(world, call.options.value(u"to"_s));
                           if (file < 0)
                               return sendAbroad(call, world, records, isMove);
                           const Result<RecordAddress> near = landingIn(world, file, call);
                           if (!near)
                               return failIn(call.options.value(u"to"_s), near.error());
                           return carryOut(call, world,
                                           isMove ? transfer::move(world, records, *near)
                                                  : copyPlan(world, records, world, *near),
                                           call.arguments[0]);
                       });
}

Status renumberRecords(const Call &call)
{
    if (call.arguments.size() == 1 || call.options.isSet(u"zone"_s))
        return sendZone(call, false);
    if (!call.options.isSet(u"from"_s))
        return fail(Tr::tr("Give the first new Ref, as in --from L10."), WrongUsage);
    return withRecords(
        call, call.arguments.sliced(1), true, [&](World &world, const QList<RecordAddress> &records) {
            return carryOut(call, world, transfer::renumber(world, records, call.options.value(u"from"_s)),
                            call.arguments[0]);
        });
}

} // namespace

QList<Command> transferCommands()
{
    const QCommandLineOption dryRun(u"dry-run"_s, Tr::tr("Says what would happen, and writes nothing."));
    const QCommandLineOption zone(u"zone"_s, Tr::tr("Gives the whole zone this number."), u"N"_s);
    const QList<QCommandLineOption> options{
        {u"to"_s, Tr::tr("A file of the zone that they go to, or with --zone a world."), u"FILE"_s},
        {u"into"_s, Tr::tr("The room there that takes mobiles and items."), u"REF"_s},
        dryRun};
    return {{u"copy"_s, u"FILE [REF]..."_s,
             Tr::tr("Copies records with their contents, and prints each old and new Ref."),
             options + QList{zone}, [](const Call &call) { return sendRecords(call, false); }},
            {u"move"_s, u"FILE REF..."_s,
             Tr::tr("Moves records to another zone, and keeps every way in and out working."), options,
             [](const Call &call) { return sendRecords(call, true); }},
            {u"renumber"_s,
             u"FILE [REF]..."_s,
             Tr::tr("Numbers records in the order of their file, with their uses."),
             {{u"from"_s, Tr::tr("The first new Ref."), u"REF"_s}, zone, dryRun},
             renumberRecords}};
}

} // namespace wj::cli
