#include "app/cli/command.h"
#include "core/check/findings.h"
#include "core/store/cache.h"
#include "core/world/jar_game.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wj::cli {
namespace {

QJsonDocument toJson(const Jar &jar)
{
    return dumpJar(jar);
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
    QFile file(path);
    if (path.endsWith(u".wjc", Qt::CaseInsensitive)
        || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
            && cache::hasSignature(file.read(8)))) {
        const auto content = cache::read(path).transform([](const cache::Content &held) {
            std::visit([](const auto &one) { print(toJson(one)); }, held);
        });
        return content ? Done : fail(content.error());
    }
    const auto opened =
        QFileInfo(path).isDir() && isReadWhole(path) ? openWorld(path) : openFile(path, false);
    if (!opened)
        return fail(opened.error());
    const World &world = opened->world;
    if (opened->named >= 0 && world[opened->named].isMap()) {
        print(toJson(world[opened->named].map()));
        warnOfFaults(path, world[opened->named].map(), world.legend());
        return Done;
    }
    print(world.game().dump(world, opened->named));
    return warnIfUnloadable(world);
}

} // namespace

QList<Command> dumpCommands()
{
    return {{u"dump"_s,
             u"PATH"_s,
             Tr::tr("Prints a record jar, a map, a cache or a CircleMUD world as JSON."),
             {},
             dump}};
}

} // namespace wj::cli
