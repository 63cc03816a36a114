#include "app/cli/command.h"
#include "core/check/findings.h"
#include "core/edits/digging.h"
#include "core/edits/transfer.h"
#include "core/map/paint.h"
#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wj::cli {
namespace {

QJsonDocument toJson(const Jar &jar)
{
    QJsonArray records;
    for (int index = 0; index < jar.size(); ++index) {
        QJsonObject record;
        for (const auto &[name, value] : jar[index].values())
            record.insert(name, value);
        records.append(record);
    }
    return QJsonDocument(records);
}

QJsonDocument toJson(const MapFile &map)
{
    QJsonArray levels;
    for (const MapPart &part : map.parts()) {
        QJsonArray rows;
        for (const MapRow &row : part.rows)
            rows.append(map.rowText(row));
        const Header &header = part.header;
        levels.append(QJsonObject{{u"z"_s, header.z},
                                  {u"x"_s, header.x},
                                  {u"y"_s, header.y},
                                  {u"name"_s, header.name ? QJsonValue(*header.name) : QJsonValue()},
                                  {u"line"_s, part.line + 1},
                                  {u"rows"_s, rows}});
    }
    return QJsonDocument(QJsonObject{{u"levels"_s, levels}});
}

QJsonDocument toJson(const cache::PlainText &file)
{
    return QJsonDocument(QJsonObject{{u"text"_s, toText(file.text)}});
}

/// A dump of a world that its server refuses shows what was meant, and not what would load.
Status warnIfUnloadable(const World &world)
{
    const check::GameChecks *checks = world.game().checks();
    if (const auto error = checks ? checks->firstStop(world) : std::nullopt) {
        const Document &file = world[error->document];
        warn(Tr::tr("%1:%2: the game would stop loading here. %3")
                 .arg(file.path(), QString::number(positionOf(file.bytes(), error->range.begin).line),
                      error->message));
    }
    return Done;
}

Status dump(const Call &call)
{
    const QString &path = call.arguments[0];
    const auto show = [](const cache::Content &content) {
        std::visit([](const auto &file) { print(toJson(file)); }, content);
    };
    QFile file(path);
    if (path.endsWith(u".wjc", Qt::CaseInsensitive)
        || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
            && cache::hasSignature(file.read(8)))) {
        const auto content = cache::read(path).transform(show);
        return content ? Done : fail(content.error());
    }
    const auto opened =
        QFileInfo(path).isDir() && isReadWhole(path) ? openWorld(path) : openFile(path, false);
    if (!opened)
        return fail(opened.error());
    if (const auto loaded = opened->world.game().dump(opened->world, opened->named)) {
        print(QJsonDocument(*loaded));
        return warnIfUnloadable(opened->world);
    }
    const Document &document = opened->world[opened->named];
    show(cache::contentOf(document));
    if (document.isMap())
        warnOfFaults(path, document.map(), opened->world.legend());
    return Done;
}

/// Runs `use` on the record that the first two arguments name.
Status withRecord(const Call &call, bool readsNeighbours,
                  const std::function<Status(World &, RecordAddress)> &use)
{
    const QString &path = call.arguments[0];
    auto opened = openFile(path, readsNeighbours);
    if (!opened)
        return fail(opened.error());
    if (opened->world[opened->named].isMap())
        return fail(Tr::tr("%1: this is a map, and has no records. Name a .wrj file.").arg(path));
    const QList<int> records = opened->world[opened->named].records().findAll(call.arguments[1]);
    if (records.isEmpty())
        return fail(Tr::tr("%1: no record has the Ref “%2”. The dump command lists them.")
                        .arg(path, call.arguments[1]));
    return use(opened->world, {opened->named, records.last()});
}

Status set(const Call &call)
{
    return withRecord(call, false, [&](World &world, RecordAddress id) {
        return commit(
            world, world.gameOf(id.document).setExactly(world, {{id, call.arguments[2], call.arguments[3]}}),
            call.arguments[0]);
    });
}

Status rename(const Call &call)
{
    return withRecord(call, true, [&](World &world, RecordAddress id) {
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

Status dig(const Call &call)
{
    const auto direction = directionFrom(call.arguments[2]);
    if (!direction)
        return fail(Tr::tr("“%1” is not a direction. Give one such as north or up.").arg(call.arguments[2]),
                    WrongUsage);
    return withRecord(call, true, [&](World &world, RecordAddress room) {
        if (!isRoom(world, room))
            return fail(
                Tr::tr("%1: %2 is not a room. Name a location.").arg(call.arguments[0], call.arguments[1]));
        const Result<Created> dug = digNamedRoom(world, room, *direction, call.arguments.value(3));
        const Status status = commit(world, dug.transform(editIn), call.arguments[0]);
        if (status == Done)
            print(outlineOf(world, dug->addressIn(room.document)).key);
        return status;
    });
}

Status lookAt(const Call &call)
{
    return withRecord(call, true, [&](const World &world, RecordAddress id) {
        if (outlineOf(world, id).kind != RecordKind::Location)
            return fail(
                Tr::tr("%1: %2 is not a room. Name a location.").arg(call.arguments[0], call.arguments[1]));
        printRaw(terminalText(world.game().preview(world, id), isTerminal()).toUtf8() + '\n');
        return Done;
    });
}

Status paint(const Call &call)
{
    const QString &path = call.arguments[0];
    const QString glyph = call.options.value(u"glyph"_s);
    QList<int> at;
    bool isNumber = true;
    for (const QString &part : call.options.value(u"at"_s).split(u',')) {
        if (isNumber)
            at.append(part.toInt(&isNumber));
    }
    if (!isNumber || at.size() != 3 || !call.options.isSet(u"glyph"_s))
        return fail(Tr::tr("Give the cell and the glyph, as in --at=12,-3,0 --glyph='[]'."), WrongUsage);
    if (glyph.size() != 2)
        return fail(
            Tr::tr("A glyph is exactly two characters. Quote one that holds a space, as in --glyph='. '."));
    if (std::max(std::abs(qint64(at[0])), std::abs(qint64(at[1]))) > limits::levelCells)
        return fail(Tr::tr("%1: that cell is too far out for any level. Check the coordinates.").arg(path));
    auto opened = openFile(path, false);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    if (!world[opened->named].isMap())
        return fail(Tr::tr("%1: this is a record jar, and has no cells. Name a map.").arg(path));
    const Cells cell({at[0], at[1]}, Glyph::fromText(glyph));
    return commit(world,
                  editOf(opened->named, paintCells(world[opened->named].map(), at[2], cell, world.legend())),
                  path);
}

Status stats(const Call &call)
{
    const auto opened = openWorld(
        call.arguments[0], {.usesCaches = !call.options.isSet(u"no-cache"_s), .readsNeighbours = false});
    if (!opened)
        return fail(opened.error());
    keepUntilExit(opened->world);
    QStringList problems = opened->skipped;
    qint64 files = 0, records = 0, locations = 0, levels = 0, cells = 0;
    for (DocumentId id = 0; id < opened->world.size(); ++id) {
        const Document &document = opened->world[id];
        if (!document.exists() || document.role() == Document::Folder
            || (document.role() == Document::Settings && id != opened->named))
            continue;
        ++files;
        if (const auto fault = textFault(document); fault && fault->encoding) {
            problems.append(describeFault(document.path(), document, *fault));
        } else if (document.isMap()) {
            levels += document.map().parts().size();
            cells += document.map().cellCount();
        } else {
            records += document.records().recordCount();
            locations += document.records().roomCount();
        }
    }
    print(u"files: %1\nrecords: %2\nlocations: %3\nlevels: %4\ncells: %5"_s.arg(files)
              .arg(records)
              .arg(locations)
              .arg(levels)
              .arg(cells));
    if (const QString dialect = opened->world.game().dialectOf(opened->world); !dialect.isEmpty())
        print(u"dialect: "_s + dialect);
    return problems.isEmpty() ? Done : fail(problems.join(u'\n'));
}

} // namespace

QList<Command> fileCommands()
{
    return {
        {u"dump"_s,
         u"PATH"_s,
         Tr::tr("Prints a record jar, a map, a cache or a CircleMUD world as JSON."),
         {},
         dump},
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
        {u"look"_s, u"FILE REF"_s, Tr::tr("Prints a room as a player sees it."), {}, lookAt},
        {u"paint"_s,
         u"FILE"_s,
         Tr::tr("Paints one cell of a map."),
         {{u"at"_s, Tr::tr("The cell, in absolute coordinates."), u"X,Y,Z"_s},
          {u"glyph"_s, Tr::tr("Its two characters."), u"GG"_s}},
         paint},
        {u"stats"_s,
         u"PATH"_s,
         Tr::tr("Counts the files, records, locations, levels and cells of a world or a file."),
         {{u"no-cache"_s, Tr::tr("Reads the text even where a cache is current.")}},
         stats},
    };
}

} // namespace wj::cli
