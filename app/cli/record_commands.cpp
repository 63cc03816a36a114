#include "app/cli/command.h"
#include "core/edits/digging.h"
#include "core/edits/transfer.h"
#include "core/making/making.h"
#include "core/text/columns.h"
#include "core/world/rooms.h"
#include "core/world/use_wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wj::cli {
namespace {

Status set(const Call &call)
{
    return withRecords(call, {call.arguments[1]}, false,
                       [&](World &world, const QList<RecordAddress> &found) {
                           const RecordAddress id = found.first();
                           const Game &game = world.gameOf(id.document);
                           NewText wanted{id, call.arguments[2], call.arguments[3]};
                           if (game.traits().wrapsProse
                               && wanted.field.compare(game.traits().proseField, Qt::CaseInsensitive) == 0)
                               wanted.text = joinWrapped(wanted.text);
                           return commit(world, game.setExactly(world, {wanted}), call.arguments[0]);
                       });
}

Status rename(const Call &call)
{
    return withRecords(call, {call.arguments[1]}, true, [&](World &world, const QList<RecordAddress> &found) {
        const RecordAddress id = found.first();
        const Uses uses = call.options.isSet(u"keep-uses"_s) ? Uses::Stay : Uses::Follow;
        if (uses == Uses::Follow && sharesKey(world, id))
            warn(Tr::tr("%1: several records have the Ref %2. The last is the one that the game uses, so the "
                        "uses go with it. To leave them to another, add --keep-uses.")
                     .arg(call.arguments[0], call.arguments[1]));
        const Result<transfer::Plan> plan = transfer::rename(world, id, call.arguments[2], uses);
        if (plan)
            std::ranges::for_each(plan->notes, warn);
        return commit(world, plan.transform(transfer::editIn), call.arguments[0]);
    });
}

/// Runs `use` on the room that the first two arguments name.
Status withRoom(const Call &call, const std::function<Status(World &, RecordAddress)> &use)
{
    return withRecords(call, {call.arguments[1]}, true, [&](World &world, const QList<RecordAddress> &found) {
        if (isRoom(world, found.first()))
            return use(world, found.first());
        return fail(
            Tr::tr("%1: %2 is not a room. Name a location.").arg(call.arguments[0], call.arguments[1]));
    });
}

Status dig(const Call &call)
{
    const auto direction = directionFrom(call.arguments[2]);
    if (!direction)
        return fail(Tr::tr("“%1” is not a direction. Give one such as north or up.").arg(call.arguments[2]),
                    WrongUsage);
    return withRoom(call, [&](World &world, RecordAddress room) {
        const Result<Created> dug = digNamedRoom(world, room, *direction, call.arguments.value(3));
        const Status status = commit(world, dug.transform(editIn), call.arguments[0]);
        if (status == Done)
            print(outlineOf(world, dug->addressIn(room.document)).key);
        return status;
    });
}

Status makeThing(const Call &call)
{
    const QString door = call.options.value(u"door"_s);
    if (call.options.isSet(u"door"_s) && !directionFrom(door))
        return fail(Tr::tr("“%1” is not a direction. Give one such as north or up.").arg(door), WrongUsage);
    return withRecords(call, {call.arguments[1]}, true, [&](World &world, const QList<RecordAddress> &found) {
        const Result<Created> made = making::make(world, {call.arguments[2].toLower(), found.first(),
                                                          directionFrom(door), call.arguments.value(3)});
        const Status status = commit(world, made.transform(editIn), call.arguments[0]);
        if (status == Done)
            print(outlineOf(world, made->addressIn(found.first().document)).key);
        return status;
    });
}

Status equip(const Call &call)
{
    return withRecords(call, {call.arguments[1]}, true, [&](World &world, const QList<RecordAddress> &found) {
        QList<DocumentId> files = zoneAround(world, found.first().document).files;
        if (world.game().traits().loadsCopies)
            files += world.documents(Document::ZoneFile);
        for (const DocumentId file : std::as_const(files)) {
            const QList<int> named = world[file].records().findAll(call.arguments[2]);
            if (!named.isEmpty() && outlineOf(world, {file, named.last()}).kind == RecordKind::Item)
                return commit(world, making::equip(world, {file, named.last()}, found.first()),
                              call.arguments[0]);
        }
        return failIn(call.arguments[0], Tr::tr("There is no item %1.").arg(call.arguments[2]));
    });
}

Status rollNumbers(const Call &call)
{
    return withRecords(call, {call.arguments[1]}, true, [&](World &world, const QList<RecordAddress> &found) {
        return commit(world, making::rollForLevel(world, found.first()), call.arguments[0]);
    });
}

Status lookAt(const Call &call)
{
    if (call.arguments.size() == 1 && call.options.isSet(u"at"_s))
        return lookOnMap(call);
    if (call.arguments.size() == 1 || call.options.isSet(u"at"_s) || call.options.isSet(u"json"_s))
        return fail(Tr::tr("Give a zone and a room, or a map and a cell, as in --at=12,-3,0."), WrongUsage);
    return withRoom(call, [&](const World &world, RecordAddress room) {
        printRaw(terminalText(world.game().preview(world, room), isTerminal()).toUtf8() + '\n');
        return Done;
    });
}

Status printUses(const Call &call, const World &world, const QList<RecordAddress> &found)
{
    QJsonArray rows;
    for (const Reference &use : usesOfKey(world, found.first())) {
        const int line = positionOf(world[use.from.document].bytes(), use.range.begin).line;
        const QString path = world.relativePath(use.from.document);
        const QString text = useInWords(world, use);
        rows.append(QJsonObject{
            {"file"_L1, path}, {"line"_L1, line}, {"text"_L1, text}, {"certain"_L1, !use.isGuess}});
        if (!call.options.isSet(u"json"_s))
            print(u"%1:%2: %3"_s.arg(path, QString::number(line), text));
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(rows));
    return Done;
}

} // namespace

QList<Command> recordCommands()
{
    return {
        {u"set"_s,
         u"FILE REF FIELD VALUE"_s,
         Tr::tr("Sets one field of a record. Description is the free text."),
         {},
         set},
        {u"rename"_s,
         u"FILE OLD NEW"_s,
         Tr::tr("Renames a Ref, and its uses throughout the file's world."),
         {{u"keep-uses"_s, Tr::tr("Leaves the uses as they are, as for a Ref that two records share.")}},
         rename},
        {u"dig"_s,
         u"FILE REF DIRECTION [NAME]"_s,
         Tr::tr("Makes a room that way, joined both ways, and prints its Ref."),
         {},
         dig},
        {u"make"_s,
         u"FILE REF WHAT [NAME]"_s,
         Tr::tr("Makes a guard, a weapon, a container or the like in or on that record, and prints its Ref."),
         {{u"door"_s, Tr::tr("Has a key lock the room's door that way."), u"DIRECTION"_s}},
         makeThing},
        {u"equip"_s,
         u"FILE REF ITEM"_s,
         Tr::tr("Has a mobile wield, wear or else carry an item."),
         {},
         equip},
        {u"autoroll"_s, u"FILE REF"_s, Tr::tr("Gives a mobile the numbers of its level."), {}, rollNumbers},
        {u"look"_s,
         u"FILE [REF]"_s,
         Tr::tr("Prints a room, or a place on a map, as a player sees it."),
         {{u"at"_s, Tr::tr("On a map, where the player stands."), u"X,Y,Z"_s},
          {u"night-vision"_s, Tr::tr("On a map, sees in the dark.")},
          {u"seed"_s, Tr::tr("Chooses how a map’s forests and shores are rolled. By default, 1."), u"S"_s,
           u"1"_s},
          {u"json"_s, Tr::tr("On a map, prints JSON.")}},
         lookAt},
        {u"uses"_s,
         u"FILE REF"_s,
         Tr::tr("Says in words what names a record, throughout the file's world."),
         {{u"json"_s, Tr::tr("Prints JSON.")}},
         [](const Call &call) {
             return withRecords(call, {call.arguments[1]}, true, std::bind_front(printUses, call));
         }},
    };
}

} // namespace wj::cli
