#include "app/cli/command.h"
#include "core/edits/spoiler_copies.h"
#include "core/store/files.h"
#include "core/world/rooms.h"

namespace wj::cli {
namespace {

/// Of several records with one Ref, each is the last, as the game has it.
Result<QList<RecordAddress>> recordsNamed(const World &world, DocumentId file, const QString &path,
                                          const QStringList &refs)
{
    if (world[file].isMap())
        return refuse(Tr::tr("%1: this is a map, and has no records. Name a zone’s file.").arg(path));
    const RecordFile &records = world[file].records();
    QHash<QString, int> indexes;
    for (int index = 0; index < records.size(); ++index)
        indexes.insert(records.key(index).toCaseFolded(), index);
    QList<RecordAddress> found;
    for (const QString &ref : refs) {
        found.append({file, ref.trimmed().isEmpty() ? -1 : indexes.value(ref.trimmed().toCaseFolded(), -1)});
        if (!found.last().isValid())
            return refuse(Tr::tr("%1: there is no record %2. Check the Ref, and the file.").arg(path, ref));
    }
    return found;
}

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
    return recordsNamed(world, zoneAround(world, file).rooms, call.options.value(u"to"_s),
                        {call.options.value(u"into"_s)})
        .transform([](const QList<RecordAddress> &found) { return found.first(); });
}

/// `elsewhere` is saved together with the plan.
Status carryOut(const Call &call, World &world, const Result<transfer::Plan> &plan, const QString &path,
                const QList<WorldEdit> &elsewhere = {})
{
    if (!plan)
        return fail(u"%1: %2"_s.arg(path, plan.error()));
    std::ranges::for_each(plan->notes, warn);
    const Status status = call.options.isSet(u"dry-run"_s)
                              ? Done
                              : commit(QList<WorldEdit>{{&world, plan->edit, path}} + elsewhere);
    for (const transfer::Arrival &arrival : status == Done ? plan->arrivals : QList<transfer::Arrival>())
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
        return fail(near ? u"%1: %2"_s.arg(call.arguments[0], removal.error()) : near.error());
    Result<transfer::Plan> plan = copyPlan(home, records, abroad->world, *near);
    if (plan && isMove)
        plan->notes.append(
            Tr::tr("No exit can lead into another world, so any into these rooms become stubs."));
    return carryOut(call, abroad->world, plan, path, {{&home, removal, call.arguments[0]}});
}

using WithRecords = std::function<Status(World &, const QList<RecordAddress> &)>;

Status withNamedRecords(const Call &call, const WithRecords &run)
{
    auto opened = openFile(call.arguments[0], true);
    if (!opened)
        return fail(opened.error());
    const auto records =
        recordsNamed(opened->world, opened->named, call.arguments[0], call.arguments.sliced(1));
    return records ? run(opened->world, *records) : fail(records.error());
}

Status sendRecords(const Call &call, bool isMove)
{
    if (!call.options.isSet(u"to"_s))
        return fail(Tr::tr("Name the zone that they go to, as in --to zones/caves.wrj."), WrongUsage);
    return withNamedRecords(call, [&](World &world, const QList<RecordAddress> &records) {
        const DocumentId file = documentAt(world, call.options.value(u"to"_s));
        if (file < 0)
            return sendAbroad(call, world, records, isMove);
        const Result<RecordAddress> near = landingIn(world, file, call);
        if (!near)
            return fail(near.error());
        return carryOut(call, world,
                        isMove ? transfer::move(world, records, *near)
                               : copyPlan(world, records, world, *near),
                        call.arguments[0]);
    });
}

Status renumberRecords(const Call &call)
{
    if (!call.options.isSet(u"from"_s))
        return fail(Tr::tr("Give the first new Ref, as in --from L10."), WrongUsage);
    return withNamedRecords(call, [&](World &world, const QList<RecordAddress> &records) {
        return carryOut(call, world, transfer::renumber(world, records, call.options.value(u"from"_s)),
                        call.arguments[0]);
    });
}

} // namespace

QList<Command> transferCommands()
{
    const QCommandLineOption dryRun(u"dry-run"_s, Tr::tr("Says what would happen, and writes nothing."));
    const QList<QCommandLineOption> options{
        {u"to"_s, Tr::tr("A file of the zone that they go to."), u"FILE"_s},
        {u"into"_s, Tr::tr("The room there that takes mobiles and items."), u"REF"_s},
        dryRun};
    return {{u"copy"_s, u"FILE REF..."_s,
             Tr::tr("Copies records with their contents, and prints each old and new Ref."), options,
             [](const Call &call) { return sendRecords(call, false); }},
            {u"move"_s, u"FILE REF..."_s,
             Tr::tr("Moves records to another zone, and keeps every way in and out working."), options,
             [](const Call &call) { return sendRecords(call, true); }},
            {u"renumber"_s,
             u"FILE REF..."_s,
             Tr::tr("Numbers records in the order of their file, with their uses."),
             {{u"from"_s, Tr::tr("The first new Ref."), u"REF"_s}, dryRun},
             renumberRecords}};
}

} // namespace wj::cli
