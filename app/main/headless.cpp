#include "app/main/headless.h"

#include "app/atlas/atlas.h"
#include "app/drawing/export.h"
#include "app/drawing/map_export.h"
#include "core/atlas/players_share.h"
#include "core/games/games.h"
#include "core/play/server.h"
#include "core/store/disk_watcher.h"
#include "core/store/exports.h"
#include "core/store/files.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QRandomGenerator>

#include <cstdio>

namespace wj {
int complain(const QString &message, int status)
{
    std::fputs((printable(message) + u'\n').toUtf8().constData(), stderr);
    return status;
}

/// Lists what players will not get, or only counts it if `write` is to go ahead.
static Result<void> previewOrWrite(const OpenedWorld &opened, const MapPicture &picture, bool isDryRun,
                                   const std::function<Result<void>()> &write)
{
    if (!picture.isForPlayers)
        return write();
    const QList<marks::Mark> marked = marks::read(opened.world);
    if (Result<void> checked = isDryRun ? checkForPlayers(opened.world, marked) : write(); !checked)
        return checked;
    QStringList lines;
    int rooms = 0;
    int levels = 0;
    for (const PlayersShare &share : playersShares(opened.world, marked, opened.named, picture.start)) {
        for (const auto &[spot, title, leftOut] : share.parts) {
            const bool isLevel = spot.record < 0;
            if (leftOut.isEmpty()
                || (isLevel && !picture.levels.isEmpty() && !picture.levels.contains(spot.z)))
                continue;
            ++(isLevel ? levels : rooms);
            lines.append(
                u"%1: %2: %3"_s.arg(opened.world.relativePath(spot.file), title.simplified(), leftOut));
        }
    }
    if (isDryRun) {
        for (const QString &line : std::as_const(lines))
            std::puts(printable(line).toUtf8());
    } else if (!lines.isEmpty()) {
        complain(Tr::tr("Rooms left out: %1. Levels left out, in whole or in part: %2. --dry-run lists them.")
                     .arg(rooms)
                     .arg(levels));
    }
    return {};
}

static int exportAtlasOf(const QString &path, const QString &output, const QCommandLineParser &options,
                         const MapPicture &picture)
{
    for (const QString &name : {u"level"_s, u"scale"_s, u"grid"_s, u"key"_s, u"markers"_s}) {
        if (options.isSet(name))
            return complain(Tr::tr("--%1 is only for pictures. Leave it out.").arg(name), 2);
    }
    const auto done = openWorld(path).and_then([&](const OpenedWorld &opened) -> Result<void> {
        if (picture.start && (opened.named < 0 || !opened.world[opened.named].isMap()))
            return refuse(Tr::tr("%1: --%2 is only for maps. Leave it out.").arg(path, u"from"_s));
        for (const QString &reason : opened.skipped)
            complain(reason);
        return previewOrWrite(opened, {.isForPlayers = picture.isForPlayers, .start = picture.start},
                              options.isSet(u"dry-run"_s), [&] {
                                  return exportAtlas(opened.world,
                                                     {opened.named, picture.isForPlayers,
                                                      options.value(u"title"_s), picture.start},
                                                     output);
                              });
    });
    return done ? 0 : complain(done.error(), 1);
}

int exportFile(const QString &path, const QString &output, const QCommandLineParser &options,
               const QFont &font)
{
    const auto read = readPictureOptions(options, {});
    if (!read)
        return complain(read.error(), 2);
    if (options.isSet(u"dry-run"_s) && !read->isForPlayers)
        return complain(Tr::tr("--dry-run lists what --player leaves out. Give both."), 2);
    if (isAtlasPath(output))
        return exportAtlasOf(path, output, options, *read);
    if (options.isSet(u"title"_s))
        return complain(Tr::tr("--title is only for an atlas, whose name ends in .html."), 2);
    const auto done = openWorld(path).and_then([&](const OpenedWorld &opened) -> Result<void> {
        if (opened.named < 0)
            return refuse(
                Tr::tr("%1: name one zone or map for a picture, or end the name in .html for an atlas.")
                    .arg(path));
        const Document &document = opened.world[opened.named];
        if (const auto fault = textFault(document))
            return refuse(path + u": "_s + fault->message);
        if (document.isMap()) {
            const MapPicture picture = *readPictureOptions(options, document.map());
            return previewOrWrite(opened, picture, options.isSet(u"dry-run"_s), [&] {
                return exportMap(opened.world, opened.named, picture, output, font);
            });
        }
        for (const QCommandLineOption &option : pictureOptions()) {
            if (options.isSet(option))
                return refuse(
                    Tr::tr("%1: --%2 is only for maps. Leave it out.").arg(path, option.names().first()));
        }
        return exportGraph(opened.world, zoneAround(opened.world, opened.named).rooms, output);
    });
    return done ? 0 : complain(done.error(), 1);
}

int serve(const QString &path, const QHostAddress &address, quint16 port,
          const std::optional<QString> &passphraseFile)
{
    const auto passphrase = passphraseFile ? readFile(*passphraseFile, 1024) : QByteArray();
    auto opened = passphrase.and_then([&](const QByteArray &) { return openWorld(path); });
    if (!opened)
        return complain(opened.error());
    World &world = opened->world;
    for (const QString &reason : std::as_const(opened->skipped))
        complain(reason);
    if (world.documents(Document::ZoneFile).isEmpty())
        return complain(Tr::tr("%1: there are no zones here to play.").arg(path));

    play::Session game(world, QRandomGenerator::system()->generate64());
    play::Server server(game);
    if (const auto listening =
            server.listen(address, port, toText(passphrase->sliced(contentStart(*passphrase))));
        !listening)
        return complain(listening.error());
    const auto scope = opened->named < 0 ? DiskWatcher::Scope::WholeFolder : DiskWatcher::Scope::OpenFiles;
    const DiskWatcher watcher(world, scope, [&](const DiskWatcher::News &news) {
        noteDiskChanges(world, news.changes);
        for (const DocumentId id : documentsOf(reload(world, reloadable(world)).edit))
            complain((world[id].exists() ? Tr::tr("Reloaded %1.") : Tr::tr("Another program deleted %1."))
                         .arg(world.relativePath(id)));
        game.followWorld();
        return true;
    });
    if (!address.isLoopback())
        complain(Tr::tr("Telnet is not encrypted: anyone on the way can read the passphrase and the play."));
    std::puts(
        Tr::tr("Guests can join with: telnet %1 %2").arg(address.toString()).arg(server.port()).toUtf8());
    std::fflush(stdout);
    return QCoreApplication::exec();
}

} // namespace wj
