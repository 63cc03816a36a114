// Stands in for a WolfMUD server in tests: it reads the same folder, draws on a terminal the same way, and
// does as it is told. With --guard PROGRAM it stands in for the editor instead, and waits to be killed.
#include "core/store/guarded_process.h"
#include "core/wolfmud/zone/zone.h"

#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>

#include <cstdio>

using namespace wj;

namespace {

void writeLog(const QByteArray &line)
{
    std::fputs(line + '\n', stderr);
}

Jar jarAt(const QString &path)
{
    QFile file(path);
    return Jar(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

QStringList startRooms(const QDir &zones)
{
    QStringList names;
    for (const QFileInfo &file : zones.entryInfoList(QDir::Files)) {
        const wolfmud::Zone zone(jarAt(file.filePath()));
        for (const int room : zone.recordsOf(RecordKind::Location)) {
            if (zone.has(room, u"Start") && !zone.isDisabled())
                names.append(zone.name(room));
        }
    }
    return names;
}

void show(QTcpSocket &player, const QByteArray &text)
{
    player.write("\0337\033[22;1H\033[0m\r\n" + text + "\0338");
}

void obey(QTcpSocket &player, const QByteArray &command)
{
    if (command == "crash") {
        writeLog("panic: told to crash\nlast \033[31m<b>words</b>");
        std::_Exit(2);
    }
    if (command == "trip")
        writeLog("[#1] client panicked: told to trip");
    if (command == "trip" || command == "quit")
        player.disconnectFromHost();
    else if (command == "where")
        show(player,
             "Folder: " + QDir::currentPath().toUtf8() + ", port: " + QByteArray::number(player.localPort()));
    else
        show(player, "Heard " + command);
}

void admit(QTcpSocket &player, const QString &room)
{
    constexpr int questions = 6;
    player.write("Size?\033[6n");
    QObject::connect(&player, &QTcpSocket::readyRead, [&player, room, asked = 0] mutable {
        if (asked == 0 && player.peek(player.bytesAvailable()).endsWith('R')) {
            player.readAll();
            show(player, "Question " + QByteArray::number(++asked));
        }
        while (asked > 0 && player.canReadLine()) {
            const QByteArray line = player.readLine().trimmed();
            if (++asked <= questions) {
                show(player, "Question " + QByteArray::number(asked));
            } else if (asked == questions + 1) {
                show(player, "Come in.");
                show(player, "\033[23;1H Health: 9/9\0338");
                show(player, "\033[36m[" + room.toUtf8() + "]");
            } else {
                obey(player, line);
            }
        }
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--guard") {
        GuardedProcess server;
        server.launch(QCoreApplication::arguments().value(2), QDir::currentPath(), {});
        return QCoreApplication::exec();
    }
    const QDir folder(qEnvironmentVariable("WOLFMUD_DIR"));
    const Jar config = jarAt(folder.filePath(u"config.wrj"_s));
    QTcpServer listener;
    if (config.size() != 1 || config[0].value(u"Server.Host") != u"127.0.0.1" || !folder.exists(u"players"_s)
        || !listener.listen(QHostAddress::LocalHost, config[0].value(u"Server.Port").toUShort())) {
        writeLog("This is no loopback configuration.");
        return 1;
    }
    const QStringList starts = startRooms(folder.filePath(u"zones"_s));
    writeLog("Total world of a stand-in, starting locations: " + QByteArray::number(starts.size()));
    writeLog("Accepting connections on: 127.0.0.1:" + QByteArray::number(listener.serverPort()));
    QObject::connect(&listener, &QTcpServer::newConnection,
                     [&] { admit(*listener.nextPendingConnection(), starts.join(u" or ")); });
    return QCoreApplication::exec();
}
