#include "app/cli/command.h"
#include "core/play/server.h"
#include "core/store/disk_watcher.h"
#include "core/store/files.h"
#include "core/text/diff.h"

#include <QRandomGenerator>

namespace wj::cli {
namespace {

void reload(World &world, const DiskChange &change)
{
    DocumentId id = world.find(change.path);
    id = id >= 0 ? id : world.add({change.path, roleOf(world.root(), change.path)});
    world.apply({{id, diffLines(world[id].bytes(), change.bytes.value_or(QByteArray()))}});
    world.setSaved(id, change.path, change.bytes);
    warn(Tr::tr("Reloaded %1.").arg(world.relativePath(id)));
}

Status serve(const Call &call)
{
    bool isPort = false;
    const quint16 port = call.options.value(u"port"_s).toUShort(&isPort);
    if (!isPort)
        return fail(Tr::tr("--port takes a number from 0 to 65535."), WrongUsage);
    const auto passphrase = call.options.isSet(u"passphrase-file"_s)
                                ? readFile(call.options.value(u"passphrase-file"_s), 1024)
                                : QByteArray();
    auto opened = passphrase.and_then([&](const QByteArray &) { return openWorld(call.arguments[0]); });
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    std::ranges::for_each(opened->skipped, warn);
    if (world.documents(Document::ZoneFile).isEmpty())
        return fail(Tr::tr("%1: there are no zones here to play.").arg(call.arguments[0]));

    play::Game game(world, QRandomGenerator::system()->generate64());
    play::Server server(game);
    const QHostAddress address(call.options.value(u"address"_s));
    if (const auto listening =
            server.listen(address, port, toText(passphrase->sliced(contentStart(*passphrase))));
        !listening)
        return fail(listening.error());
    DiskWatcher watcher(world, [&](const QList<DiskChange> &changes) {
        for (const DiskChange &change : changes)
            reload(world, change);
        watcher.follow(opened->named < 0);
        game.followWorld();
        return true;
    });
    watcher.follow(opened->named < 0);
    if (!address.isLoopback())
        warn(Tr::tr("Telnet is not encrypted: anyone on the way can read the passphrase and the play."));
    print(Tr::tr("Guests can join with: telnet %1 %2").arg(address.toString()).arg(server.port()));
    std::fflush(stdout);
    return Status(QCoreApplication::exec());
}

} // namespace

QList<Command> serveCommands()
{
    return {
        {u"serve"_s,
         u"PATH"_s,
         Tr::tr("Lets guests walk a world over telnet. It writes nothing, and reloads files as they change."),
         {{u"port"_s, Tr::tr("The port, 4001 unless given. 0 takes a free one."), u"N"_s,
           QString::number(play::Server::usualPort)},
          {u"address"_s, Tr::tr("The address to listen on. Any but 127.0.0.1 needs a passphrase."),
           u"ADDRESS"_s, u"127.0.0.1"_s},
          {u"passphrase-file"_s, Tr::tr("A file that holds the passphrase guests must give."), u"FILE"_s}},
         serve}};
}

} // namespace wj::cli
