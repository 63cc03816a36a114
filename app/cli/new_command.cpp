#include "app/cli/command.h"
#include "core/games/games.h"
#include "core/store/new_world.h"
#include "core/text/lists.h"

namespace wj::cli {
namespace {

Status makeWorld(const Call &call)
{
    if (!call.options.isSet(u"game"_s))
        return fail(Tr::tr("Name the game, as in --game wolfmud."), WrongUsage);
    const QString id = call.options.value(u"game"_s);
    const Result<GameInfo> game = gameCalled(id);
    if (!game)
        return fail(game.error(), WrongUsage);
    const auto written = game->newWorld().and_then(
        [&](const WorldFiles &files) { return writeNewWorld(call.arguments[0], files); });
    return written ? Done : fail(written.error());
}

} // namespace

QList<Command> newCommands()
{
    const QStringList ids = mapped(games(), &GameInfo::id);
    return {{u"new"_s,
             u"FOLDER"_s,
             Tr::tr("Makes the smallest world that a game's server runs."),
             {{u"game"_s, Tr::tr("One of: %1.").arg(commaList(ids)), u"GAME"_s}},
             makeWorld}};
}

} // namespace wj::cli
