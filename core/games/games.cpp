#include "core/games/games.h"

#include "core/circle/circle.h"
#include "core/circle/new_world.h"
#include "core/circle/play/real_server.h"
#include "core/map/level_edits.h"
#include "core/text/lists.h"
#include "core/wolfmud/play/real_server.h"
#include "core/wolfmud/wolfmud.h"

namespace wj {
namespace {

Result<WorldFiles> newMapWorld()
{
    return addLevel(MapFile(QByteArray()), {.name = u"Ground level"_s}, {20, 14}, World().legend())
        .transform([](const Splices &level) {
            QByteArray bytes;
            applySplices(bytes, level);
            return WorldFiles{{u"maps/Start.txt"_s, bytes}};
        });
}

} // namespace

const Game &gameAt(const QString &path)
{
    return circle::isWorld(path) ? circle::game() : wolfmud::game();
}

Result<OpenedWorld> openWorld(const QString &path, const OpenOptions &options)
{
    return openWorld(gameAt(path), path, options);
}

QList<GameInfo> games()
{
    return {
        {u"wolfmud"_s,
         u"WolfMUD"_s,
         Tr::tr(
             "A zone with a start room, a folder for players, and settings that admit only this computer."),
         Document::ZoneFile,
         u"*.wrj"_s,
         {"file.sample", Tr::tr("&WolfMUD Sample"), "zone", u"saltmere"_s, u"Worldjar Sample"_s},
         wolfmud::newWorld,
         &wolfmud::serverRules()},
        {u"tbamud"_s,
         u"tbaMUD"_s,
         Tr::tr("A hamlet with a shop, a locked door and a guard, as the world folder of a server’s lib."),
         Document::ZoneFile,
         u"*.zon *.wld *.mob *.obj *.shp *.trg *.qst"_s,
         {"file.secondSample", Tr::tr("&tbaMUD Sample"), "shop", u"tollgate"_s, u"Worldjar tbaMUD Sample"_s},
         circle::newWorld,
         &circle::serverRules()},
        {u"dragons-spine"_s,
         u"Dragon’s Spine"_s,
         Tr::tr("A map with one walled room. The server loads it once its database names the map."),
         Document::Map,
         u"*.txt"_s,
         {"file.mapSample", Tr::tr("&Dragon’s Spine Sample"), "map", u"saltmere"_s, u"Worldjar Map Sample"_s,
          u"/maps"_s},
         newMapWorld}};
}

Result<GameInfo> gameCalled(const QString &id)
{
    QStringList ids;
    for (const GameInfo &game : games()) {
        if (game.id == id)
            return game;
        ids.append(game.id);
    }
    return refuse(Tr::tr("There is no game “%1”. Choose one of: %2.").arg(id, commaList(ids)));
}

} // namespace wj
