#include "app/cli/command.h"
#include "core/edits/marks.h"
#include "core/map/picture_options.h"
#include "core/world/rooms.h"

namespace wj::cli {
namespace {

Result<QList<marks::Mark>> marksAskedFor(const Call &call, const World &world, DocumentId file,
                                         marks::Kind kind)
{
    const QStringList refs = call.arguments.sliced(1);
    const bool hasLevel = call.options.isSet(u"level"_s);
    const bool hasCell = call.options.isSet(u"at"_s);
    QList<marks::Mark> wanted;
    if (world[file].isMap()) {
        const QList<int> numbers = numbersIn(call.options.value(hasCell ? u"at"_s : u"level"_s));
        if (!refs.isEmpty() || numbers.isEmpty()
            || (hasCell ? hasLevel || numbers.size() != 3 : kind == marks::Kind::Start))
            return refuse(Tr::tr("On a map, a spoiler takes --level=Z, and a start takes --at=X,Y,Z."));
        if (hasCell)
            return {{{kind,
                      {file, -1, numbers[2]},
                      kind == marks::Kind::Start ? QPoint(numbers[0], numbers[1]) : QPoint()}}};
        for (const int z : numbers)
            wanted.append({kind, {file, -1, z}});
        return wanted;
    }
    const DocumentId lead = zoneAround(world, file).lead;
    if (!world[file].isZone() || hasLevel || hasCell)
        return refuse(Tr::tr("Name a zone’s file, with any rooms, or a map with --level or --at."));
    if (refs.isEmpty()
        && (world[lead].records().size() == 0 || outlineOf(world, {lead, 0}).kind != RecordKind::Header))
        return refuse(Tr::tr("This zone has no header to mark. Name its rooms."));
    if (refs.isEmpty())
        wanted.append({kind, {lead, 0}});
    return recordsNamed(world, file, refs).transform([&](const QList<RecordAddress> &records) {
        for (const RecordAddress record : records)
            wanted.append({kind, {file, record.record}});
        return wanted;
    });
}

Status markForPlayers(const Call &call)
{
    const QString as = call.options.value(u"as"_s).toLower();
    if (as != u"spoiler" && as != u"start" && as != u"none")
        return fail(Tr::tr("Give --as spoiler, --as start or --as none."), WrongUsage);
    const QString &path = call.arguments[0];
    auto opened = openFile(path, true);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    const DocumentId jar = world.ensureSettings(marks::jarName);
    const auto wanted =
        marksAskedFor(call, world, opened->named, as == u"start" ? marks::Kind::Start : marks::Kind::Spoiler);
    if (!wanted)
        return failIn(path, wanted.error());
    if (as != u"none")
        return commit(world, marks::add(world, jar, *wanted), path);
    const QList<marks::Spot> spots = mapped(*wanted, &marks::Mark::spot);
    Draft draft(world);
    for (const marks::Kind kind : {marks::Kind::Spoiler, marks::Kind::Start})
        draft.apply(marks::remove(draft.world(), jar, kind, spots));
    return commit(world, draft.result(), path);
}

} // namespace

QList<Command> markCommands()
{
    return {{u"mark"_s,
             u"FILE [REF...]"_s,
             Tr::tr("Marks rooms, a zone or levels as spoilers, or says where players start."),
             {{u"as"_s, Tr::tr("spoiler, start, or none to take the marks away."), u"MARK"_s},
              {u"level"_s, Tr::tr("A map’s level, or several with commas."), u"Z"_s},
              {u"at"_s, Tr::tr("The cell of a map where players start."), u"X,Y,Z"_s}},
             markForPlayers}};
}

} // namespace wj::cli
