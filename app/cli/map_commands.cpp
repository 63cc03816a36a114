#include "app/cli/command.h"
#include "core/edits/cell_rows.h"
#include "core/edits/map_edits.h"
#include "core/edits/stamps.h"
#include "core/map/generate/generate.h"
#include "core/map/paint.h"
#include "core/map/picture_options.h"
#include "core/map/reach/reach.h"
#include "core/map/shapes.h"
#include "core/map/sight.h"
#include "core/map/spawns/spawns.h"
#include "core/text/limits.h"
#include "core/world/text_fault.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wj::cli {
namespace {

Result<OpenedWorld> openMap(const QString &path)
{
    auto opened = openFile(path, false);
    if (opened && !opened->world[opened->named].isMap())
        return refuse(Tr::tr("%1: this file has no cells. Name a map.").arg(path));
    return opened;
}

/// Any zone of the map's world may hold pins on it.
Result<OpenedWorld> openMapWithZones(const QString &path)
{
    return openMap(path).and_then([](const OpenedWorld &alone) -> Result<OpenedWorld> {
        const Document &map = alone.world[alone.named];
        const GameTraits &traits = alone.world.game().traits();
        if (QDir(alone.world.root()).entryList({traits.zoneFolder, u'*' + traits.zoneSuffix}).isEmpty())
            return alone;
        auto whole = openWorld(alone.world.root());
        if (whole)
            whole->named = whole->world.find(map.path());
        return whole && whole->named >= 0 ? whole : alone;
    });
}

QJsonObject placeOf(MapPosition position)
{
    return {{u"x"_s, position.cell.x()}, {u"y"_s, position.cell.y()}, {u"z"_s, position.z}};
}

QString placeText(MapPosition position)
{
    return u"%1,%2,%3"_s.arg(position.cell.x()).arg(position.cell.y()).arg(position.z);
}

std::optional<MapPosition> positionIn(const Call &call, const QString &option)
{
    const QList<int> numbers = numbersIn(call.options.value(option));
    return numbers.size() == 3 ? std::optional(MapPosition{{numbers[0], numbers[1]}, numbers[2]})
                               : std::nullopt;
}

/// Says first if the edit changes where existing stairs lead. `move` says where it takes cells.
Status commitMap(OpenedWorld &opened, const Result<Edit> &edit, const QString &path,
                 const PositionMove &move = {})
{
    World after = opened.world;
    after.apply(edit.value_or(Edit()));
    const MapFile &was = opened.world[opened.named].map();
    const MapFile &now = after[opened.named].map();
    const Legend &legend = after.legend();
    const QStringList lines =
        describeReroutes(reroutes(waysOf(was, legend), now, legend, move), was, now, legend);
    if (!lines.isEmpty())
        warn(Tr::tr("%1: this changes where stairs lead.").arg(path) + u"\n  "_s + lines.join(u"\n  "_s));
    return commit(opened.world, edit, path);
}

Status listSpawns(const Call &call)
{
    const QString &path = call.arguments[0];
    const auto opened = openWorld(path, {.readsNeighbours = false});
    if (!opened)
        return fail(opened.error());
    const World &world = opened->world;
    const QList<DocumentId> maps = world.documents(Document::Map);
    if (maps.isEmpty())
        return fail(Tr::tr("%1: there are no maps here. Name a map, or a folder that holds some.").arg(path));
    const Creatures known = Creatures::with(world.settings(legendName));
    QStringList problems = opened->skipped;
    QJsonArray spawns;
    for (const DocumentId id : maps) {
        const QString file = shownPath(*opened, id, path);
        if (const auto fault = textFault(world[id])) {
            problems.append(describeFault(file, world[id], *fault));
            continue;
        }
        const MapFile &map = world[id].map();
        warnOfFaults(file, map, world.legend());
        for (const Inhabitant &one : inhabitantsOf(map, known)) {
            const int line = map.lineAt(one.offset) + 1;
            QJsonObject entry = one.cell ? placeOf({*one.cell, one.z}) : QJsonObject{{u"z"_s, one.z}};
            entry.insert(u"file"_s, file);
            entry.insert(u"line"_s, line);
            entry.insert(u"creature"_s, one.creature);
            entry.insert(u"unique"_s, one.isBoss);
            spawns.append(entry);
            if (!call.options.isSet(u"json"_s))
                print(u"%1:%2: %3 %4%5"_s.arg(file, QString::number(line), one.creature,
                                              one.cell ? placeText({*one.cell, one.z}) : u"z=%1"_s.arg(one.z),
                                              one.isBoss ? u" unique"_s : QString()));
        }
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(spawns));
    return problems.isEmpty() ? Done : fail(problems.join(u'\n'));
}

void printReach(const Reach &reach, bool isJson)
{
    QJsonArray unreached;
    QJsonArray noWayBack;
    QStringList lines{Tr::tr("Cells within reach: %1").arg(reach.reached)};
    for (const Reach::Region &region : reach.regions) {
        QJsonObject entry = placeOf(region.first);
        entry.insert(u"cells"_s, region.cells);
        if (region.access != Access::Sealed && !region.hasWayBack)
            noWayBack.append(entry);
        entry.insert(u"behindDoor"_s, region.access == Access::BehindDoor);
        if (region.access != Access::NoWayBack)
            unreached.append(entry);
        lines.append(u"%1: %2"_s.arg(placeText(region.first),
                                     Tr::tr("%1, cells: %2").arg(nameOf(region)).arg(region.cells)));
    }
    if (isJson)
        print(QJsonDocument(QJsonObject{
            {u"reached"_s, reach.reached}, {u"unreached"_s, unreached}, {u"noWayBack"_s, noWayBack}}));
    else
        print(lines.join(u'\n'));
}

void printRoute(const Route &route, bool isJson)
{
    QJsonArray cells;
    QStringList lines;
    for (const MapPosition &position : route.cells) {
        cells.append(placeOf(position));
        lines.append(placeText(position));
    }
    if (isJson)
        return print(QJsonDocument(QJsonObject{{u"route"_s, cells}, {u"behindDoor"_s, route.needsDoor}}));
    print(lines.join(u'\n'));
    if (route.needsDoor)
        warn(Tr::tr("This route needs a secret or locked door."));
}

Status showReach(const Call &call)
{
    const QString &path = call.arguments[0];
    const std::optional<MapPosition> start = positionIn(call, u"from"_s);
    const std::optional<MapPosition> goal = positionIn(call, u"to"_s);
    if (!start)
        return fail(Tr::tr("Give the start, as in --from=12,-3,0."), WrongUsage);
    if (call.options.isSet(u"to"_s) && !goal)
        return fail(Tr::tr("Give the goal, as in --to=12,-3,0."), WrongUsage);
    const auto opened = openMap(path);
    if (!opened)
        return fail(opened.error());
    const Document &document = opened->world[opened->named];
    if (const auto fault = textFault(document))
        return fail(describeFault(path, document, *fault));
    const Legend &legend = opened->world.legend();
    warnOfFaults(path, document.map(), legend);
    const bool isJson = call.options.isSet(u"json"_s);
    const rows::Effects rows = rows::effectsOn(opened->world, opened->named);
    const Result<void> done =
        !goal
            ? reachFrom(document.map(), legend, *start, &rows).transform([&](const Reach &reach) {
                  printReach(reach, isJson);
              })
            : shortestRoute(document.map(), legend, *start, *goal, &rows).transform([&](const Route &route) {
                  printRoute(route, isJson);
              });
    return done ? Done : failIn(path, done.error());
}

/// Nothing unless exactly one change is asked for, with the right count of numbers.
std::optional<Reshape> reshapeAskedFor(const QCommandLineParser &options)
{
    // In the order of Reshape::Kind.
    const QStringList names{u"insert-columns"_s, u"insert-rows"_s, u"crop"_s, u"resize"_s, u"trim"_s};
    QStringList given = options.optionNames();
    given.removeAll(u"level"_s);
    given.removeAll(u"glyph"_s);
    if (given.size() != 1)
        return std::nullopt;
    Reshape reshape{Reshape::Kind(names.indexOf(given.first()))};
    if (reshape.kind == Reshape::Trim)
        return reshape;
    const QList<int> numbers = numbersIn(options.value(given.first()));
    const bool isBox = reshape.kind == Reshape::Crop || reshape.kind == Reshape::Resize;
    if (numbers.size() != (isBox ? 4 : 2))
        return std::nullopt;
    // Anything past these bounds is refused, or keeps the whole level, just as the bound does.
    const auto bounded = [&](int index) {
        return int(std::clamp<qint64>(numbers[index], -4 * limits::levelCells, 4 * limits::levelCells));
    };
    if (isBox) {
        reshape.box = QRect(bounded(0), bounded(1), bounded(2), bounded(3));
    } else {
        reshape.at = bounded(0);
        reshape.count = bounded(1);
    }
    return reshape;
}

Status reshapeMap(const Call &call)
{
    const QString &path = call.arguments[0];
    const QList<int> level = numbersIn(call.options.value(u"level"_s));
    std::optional<Reshape> reshape = reshapeAskedFor(call.options);
    if (level.size() != 1 || !reshape)
        return fail(Tr::tr("Give the level and one change, as in --level=0 --insert-columns=4,2."),
                    WrongUsage);
    const QString glyph = call.options.value(u"glyph"_s);
    if (call.options.isSet(u"glyph"_s) && glyph.size() != 2)
        return fail(
            Tr::tr("A glyph is exactly two characters. Quote one that holds a space, as in --glyph='. '."));
    auto opened = openMapWithZones(path);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    reshape->ground = glyph.isEmpty() ? world.legend().material(Material::Rock) : Glyph::fromText(glyph);
    return commitMap(*opened, reshapeLevel(world, opened->named, level[0], *reshape), path,
                     moveOf(level[0], *reshape));
}

/// A world that holds the map, even if its file has yet to be made.
Result<OpenedWorld> openOrStartMap(const QString &path)
{
    const QFileInfo file(path);
    if (file.exists())
        return openMap(path);
    if (file.suffix().compare(u"txt", Qt::CaseInsensitive) != 0)
        return refuse(Tr::tr("%1: a map’s name must end in .txt.").arg(path));
    QDir root = file.absoluteDir();
    if (root.dirName() == u"maps" && !root.exists(u".worldjar"_s))
        root.cdUp();
    OpenedWorld fresh{World(root.absolutePath())};
    for (const QLatin1StringView name : {legendName, stampsName}) {
        if (const auto jar = readDocument(fresh.world, fresh.world.settingsPath(name)))
            fresh.world.add(*jar);
    }
    fresh.named = fresh.world.ensure(QDir::cleanPath(file.absoluteFilePath()), Document::Map);
    return fresh;
}

Status generate(const Call &call)
{
    const QString &path = call.arguments[0];
    const QList<int> level = numbersIn(call.options.value(u"level"_s));
    const QList<int> size = numbersIn(call.options.value(u"size"_s).toLower(), u'x');
    const qsizetype kind = QStringList{u"cave"_s, u"dungeon"_s, u"island"_s, u"ruin"_s, u"town"_s}.indexOf(
        call.options.value(u"kind"_s).toLower());
    if (level.size() != 1 || size.size() != 2 || kind < 0)
        return fail(
            Tr::tr("Give the level, the kind and the size, as in --level=-10 --kind cave --size 60x40."),
            WrongUsage);
    bool isSeed = false;
    Recipe recipe{Recipe::Kind(kind), call.options.value(u"seed"_s).toULongLong(&isSeed)};
    if (!isSeed)
        return fail(Tr::tr("--seed takes a whole number that is not negative."), WrongUsage);
    for (const auto &[name, setting] : {std::pair(u"ground"_s, &Recipe::ground),
                                        {u"scale"_s, &Recipe::scale},
                                        {u"extras"_s, &Recipe::extras}}) {
        const QList<int> value = numbersIn(call.options.value(name));
        if (value.size() != 1 || value[0] < 0 || value[0] > 100)
            return fail(Tr::tr("--%1 takes a number from 0 to 100.").arg(name), WrongUsage);
        recipe.*setting = value[0];
    }
    const std::optional<MapPosition> under = positionIn(call, u"under"_s);
    if (call.options.isSet(u"under"_s) && !under)
        return fail(Tr::tr("Give the stairs, as in --under=12,-3,0."), WrongUsage);
    auto opened = openOrStartMap(path);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    const Document &map = world[opened->named];
    if (const auto fault = textFault(map))
        return fail(describeFault(path, map, *fault));
    if (under && !map.map().level(under->z).bounds().contains(under->cell))
        return failIn(path,
                      Tr::tr("There is no cell at %1. Give that of some stairs.").arg(placeText(*under)));
    const Anchor anchor = under ? Anchor{under->z, {under->cell, QSize(1, 1)}} : Anchor();
    const QPoint corner = under ? cornerUnder(map.map(), anchor, {size[0], size[1]}) : QPoint();
    const Header header{.z = level[0],
                        .x = corner.x(),
                        .y = corner.y(),
                        .name = call.options.isSet(u"name"_s) ? call.options.value(u"name"_s)
                                                              : nameOf(recipe.kind)};
    recipe.stamps = mapped(stampsOf(world), &NamedStamp::cells);
    Result<Splices> splices = generateLevel(map.map(), header, {size[0], size[1]}, recipe, world.legend());
    if (splices && under)
        splices = sparingOtherStairs(map.map(), *splices, header.z, anchor, world.legend());
    MapFile made = map.map();
    made.apply(splices.value_or(Splices()));
    if (splices && recipe.kind == Recipe::Town
        && cellsWith(made.level(header.z), world.legend(), LegendEntry::Door).isEmpty())
        warn(Tr::tr("This is too small for a town’s buildings. Try 40 × 30."));
    if (splices && !QDir().mkpath(QFileInfo(path).absolutePath()))
        return fail(Tr::tr("%1: this folder cannot be made.").arg(QFileInfo(path).path()));
    return commitMap(*opened, editOf(opened->named, splices), path);
}

Status paint(const Call &call)
{
    const QString &path = call.arguments[0];
    const QString glyph = call.options.value(u"glyph"_s);
    const QList<int> at = numbersIn(call.options.value(u"at"_s));
    if (at.size() != 3 || !call.options.isSet(u"glyph"_s))
        return fail(Tr::tr("Give the cell and the glyph, as in --at=12,-3,0 --glyph='[]'."), WrongUsage);
    if (glyph.size() != 2)
        return fail(
            Tr::tr("A glyph is exactly two characters. Quote one that holds a space, as in --glyph='. '."));
    if (std::max(std::abs(qint64(at[0])), std::abs(qint64(at[1]))) > limits::levelCells)
        return fail(Tr::tr("%1: that cell is too far out for any level. Check the coordinates.").arg(path));
    auto opened = openMap(path);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    const Cells cell({at[0], at[1]}, Glyph::fromText(glyph));
    return commitMap(
        *opened, editOf(opened->named, paintCells(world[opened->named].map(), at[2], cell, world.legend())),
        path);
}

} // namespace

Status lookOnMap(const Call &call)
{
    const QString &path = call.arguments[0];
    const std::optional<MapPosition> at = positionIn(call, u"at"_s);
    bool isSeed = false;
    const Eyes eyes{call.options.isSet(u"night-vision"_s),
                    call.options.value(u"seed"_s).toULongLong(&isSeed)};
    if (!at)
        return fail(Tr::tr("Give the cell, as in --at=12,-3,0."), WrongUsage);
    if (!isSeed)
        return fail(Tr::tr("--seed takes a whole number that is not negative."), WrongUsage);
    const auto opened = openMap(path);
    if (!opened)
        return fail(opened.error());
    const World &world = opened->world;
    const Document &document = world[opened->named];
    if (const auto fault = textFault(document))
        return fail(describeFault(path, document, *fault));
    warnOfFaults(path, document.map(), world.legend());
    const Level level = document.map().level(at->z);
    if (!level.bounds().contains(at->cell) || !level.at(at->cell).exists())
        return failIn(path, level.exists()
                                ? Tr::tr("There is no cell at %1. Choose open ground.").arg(placeText(*at))
                                : Tr::tr("This map has no level at z %1.").arg(at->z));
    const Sight sight(world.legend(), world.settings(legendName), document.fileName(), eyes);
    const Cells view = sight.from(level, at->cell);
    const QStringList rows = Sight::rowsOf(view, at->cell);
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(QJsonObject{{u"rows"_s, QJsonArray::fromStringList(rows)}}));
    else
        print(rows.join(u'\n'));
    if (sight.isTooDark(level, at->cell))
        warn(Tr::tr("It is too dark there to see without --night-vision."));
    if (!view.mapped([&](QPoint cell, Glyph) { return sight.rolled(level, cell); }).isEmpty())
        warn(
            Tr::tr("The game rolls some of these cells each time that it loads. --seed gives another roll."));
    return Done;
}

QList<Command> mapCommands()
{
    const QCommandLineOption json(u"json"_s, Tr::tr("Prints JSON."));
    const QCommandLineOption level(u"level"_s, Tr::tr("The level’s z."), u"Z"_s);
    return {
        {u"paint"_s,
         u"FILE"_s,
         Tr::tr("Paints one cell of a map."),
         {{u"at"_s, Tr::tr("The cell, in absolute coordinates."), u"X,Y,Z"_s},
          {u"glyph"_s, Tr::tr("Its two characters."), u"GG"_s}},
         paint},
        {u"spawns"_s,
         u"PATH"_s,
         Tr::tr("Lists the creatures and bosses that the game would spawn."),
         {json},
         listSpawns},
        {u"reach"_s,
         u"MAP"_s,
         Tr::tr("Says where a player can get to from a cell."),
         {{u"from"_s, Tr::tr("The start."), u"X,Y,Z"_s},
          {u"to"_s, Tr::tr("Prints the shortest route to this cell instead."), u"X,Y,Z"_s},
          json},
         showReach},
        {u"reshape"_s,
         u"MAP"_s,
         Tr::tr("Changes a level’s extent. Pins and spawns follow."),
         {level,
          {u"insert-columns"_s, Tr::tr("Puts N copies of column X before it. A negative N deletes."),
           u"X,N"_s},
          {u"insert-rows"_s, Tr::tr("Puts N copies of row Y before it. A negative N deletes."), u"Y,N"_s},
          {u"crop"_s, Tr::tr("Keeps only this box."), u"X,Y,W,H"_s},
          {u"resize"_s, Tr::tr("Crops or extends the level to this box."), u"X,Y,W,H"_s},
          {u"glyph"_s, Tr::tr("What a resize fills with. By default, rock."), u"GG"_s},
          {u"trim"_s, Tr::tr("Drops the void round the level.")}},
         reshapeMap},
        {u"generate"_s,
         u"MAP"_s,
         Tr::tr("Adds a generated level, creating the file if need be."),
         {level,
          {u"kind"_s, Tr::tr("One of: %1.").arg(u"cave, dungeon, island, ruin, town"_s), u"KIND"_s},
          {u"size"_s, Tr::tr("The width and height in cells."), u"WxH"_s},
          {u"seed"_s, Tr::tr("One seed always gives one result. By default, 1."), u"S"_s, u"1"_s},
          {u"under"_s, Tr::tr("Places it so that these stairs lead into it, and not at 0,0."), u"X,Y,Z"_s},
          {u"name"_s, Tr::tr("The level’s name."), u"NAME"_s},
          {u"ground"_s, Tr::tr("How much is open cave, rooms or land, from 0 to 100."), u"N"_s, u"50"_s},
          {u"scale"_s, Tr::tr("The size of halls, rooms or bays, from 0 to 100."), u"N"_s, u"50"_s},
          {u"extras"_s, Tr::tr("How many pools, furnishings or trees, from 0 to 100."), u"N"_s, u"50"_s}},
         generate},
    };
}

} // namespace wj::cli
