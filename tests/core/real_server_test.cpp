#include "core/circle/play/real_server.h"
#include "core/wolfmud/play/real_server.h"
#include "tests/core/circle_worlds.h"

using namespace wj;
using namespace wj::test;

namespace {

constexpr QByteArrayView townZone =
    "Ref: A\nDisabled: FALSE\n%%\nRef: L1\nStart:\nExits:\n%%\nRef: L2\nExits:\n%%\n";
constexpr QByteArrayView closedZone = "Ref: B\nDisabled: TRUE\n%%\nRef: L1\nExits:\n%%\n";

QByteArray drawn(const QByteArray &text)
{
    return "\0337\033[1;22r\033[22;1H\033[0m" + text + "\033[24;25r\0338\033[35m";
}

} // namespace

class RealServerTest : public QObject
{
    Q_OBJECT
private slots:
    void theCopyStartsOnlyAtTheChosenRoom()
    {
        const World world = zonesOf({townZone.toByteArray(), closedZone.toByteArray()});
        const auto copyFor = [&](RecordAddress room) {
            return accepted(wolfmud::serverRules().setUp(world, {room, 5000}));
        };
        QCOMPARE(copyFor({}).files[u"zones/a.wrj"_s], townZone);

        const play::ServerSetup second = copyFor({0, 2});
        const Jar town(second.files[u"zones/a.wrj"_s]);
        QVERIFY(!town[1].has(u"Start") && town[2].has(u"Start") && second.note.isEmpty());
        QCOMPARE(second.files[u"zones/b.wrj"_s], closedZone);

        const play::ServerSetup inClosed = copyFor({1, 1});
        const Zone closed{Jar(inClosed.files[u"zones/b.wrj"_s])};
        QVERIFY(!closed.isDisabled() && closed.has(1, u"Start") && inClosed.note.contains(u"b.wrj"));
        QVERIFY(!inClosed.files[u"zones/a.wrj"_s].contains("Start"));
    }

    void theCopyTakesNeitherSettingsNorPlayers()
    {
        World world = zonesOf({townZone.toByteArray()});
        world.add(
            world.read(u"/world/config.wrj"_s, Document::OtherFile, "Server.Host:\nServer.Port: none\n"));
        world.add(world.read(u"/world/players/p.wrj"_s, Document::OtherFile, "Account: p\n"));
        const WorldFiles files = accepted(wolfmud::serverRules().setUp(world, {.port = 5000})).files;
        QCOMPARE(files.keys(), (QStringList{u"config.wrj"_s, u"players/.keep"_s, u"zones/a.wrj"_s}));
        const Jar config(files[u"config.wrj"_s]);
        QCOMPARE(config.size(), 1);
        QCOMPARE(config[0].value(u"Server.Host") + u':' + config[0].value(u"Server.Port"),
                 u"127.0.0.1:5000"_s);
    }

    void onlyTheAddressGivenCountsAsListening()
    {
        const auto kindOf = [](const QString &line) {
            return wolfmud::serverRules().readLog(u"2020/01/02 03:04:05 "_s + line, 5000).kind;
        };
        QCOMPARE(kindOf(u"Accepting connections on: 127.0.0.1:5000 (more)"_s), play::LogNews::Listening);
        QCOMPARE(kindOf(u"Accepting connections on: <nil> (more)"_s), play::LogNews::Unusable);
        QCOMPARE(kindOf(u"Accepting connections on: 127.0.0.1:50001"_s), play::LogNews::Unusable);
        QCOMPARE(kindOf(u"Zone called Accepting connections on: 127.0.0.1:5000"_s), play::LogNews::Nothing);
    }

    void theStreamMayBeCutAnywhere()
    {
        QByteArray stream = "Size?\033[6n\033[23;1H Terminal\0338";
        for (int question = 0; question < 7; ++question)
            stream += drawn("\r\nQuestion");
        stream += drawn("\033[23;1H\033[44m Health: 3/4\0338")
                  + drawn("\r\n\033[36m[Café]\033[0m\r\n\033[2J\033]0;title\aDark.");
        for (const qsizetype piece : {qsizetype(1), qsizetype(7), stream.size()}) {
            const auto conversation = wolfmud::serverRules().converse(play::Seat::Player);
            play::Conversation::Heard all;
            for (qsizetype at = 0; at < stream.size(); at += piece) {
                const auto heard = conversation->receive(stream.mid(at, piece));
                all = {all.text + heard.text, heard.status ? heard.status : all.status,
                       all.answer + heard.answer};
            }
            QVERIFY(conversation->isInWorld() && all.answer.startsWith("\033[25;80R\r\n"));
            QCOMPARE(all.answer.count("\r\n"), 6);
            QCOMPARE(all.status, u"Health: 3/4"_s);
            QCOMPARE(terminalText(all.text, true), u"\n\033[36m[Café]\033[0m\n]0;title␇Dark."_s);
        }
    }

    void aTbaCopyHasTheTextsButNeitherPlayersNorSettings()
    {
        const Scratch lib(sourcePath(u"resources/samples/tollgate"_s));
        put(lib.path(u"etc/config"_s), "dflt_ip = nowhere\nlogname = secret\n");
        QVERIFY(refusal(circle::serverRules().setUp(opened(lib.path()), {.program = lib.path(u"none"_s)}))
                    .contains(u"folder text"));
        for (const QString &name : {u"text/help/index"_s, u"misc/messages"_s})
            put(lib.path(name), "ours");
        for (const QString &name : {u"plrfiles/A-E/ann.plr"_s, u"plrfiles/index"_s, u"etc/plrmail"_s})
            put(lib.path(name), "secret");
        QVERIFY(QFile::link(lib.path(u"etc/plrmail"_s), lib.path(u"text/news"_s)));
        QVERIFY(QFile::link(lib.path(u"plrfiles"_s), lib.path(u"misc/more"_s)));
        const World world = opened(lib.path());
        const play::ServerSetup setup = accepted(circle::serverRules().setUp(
            world, {.room = numbered(world, circle::Kind::Room, 3004), .playerClass = 1, .level = 7}));
        QVERIFY(setup.isSealed && accepted(circle::loaderRules().setUp(world, {})).isSealed);
        QCOMPARE(setup.files[u"lib/text/help/index"_s] + setup.files[u"lib/misc/messages"_s], "oursours");
        QVERIFY(!setup.files.values().join().contains("secret"));
        QVERIFY(setup.files[u"lib/etc/config"_s].startsWith("dflt_ip = 127.0.0.1\n"));
        QVERIFY(setup.files[u"lib/plrfiles/A-E/builder.plr"_s].contains("Levl: 7\nClas: 1\nRoom: 3004\n"));
    }

    void aTbaStreamMayBeCutAnywhere()
    {
        const QByteArray screen = "\n\rRestoring...\n\r\n\rCopyover recovery "
                                  "complete.\n\r\033[0;33mCafé\033[0m\r\n\xff\xfb\x01Hot.\r\n9H > ";
        const QByteArray watched =
            "A room\r\ni34 > A shout\r\ni34 > Players  Room\r\nBuilder  [ 3002] Builder  [ 9]\r\ni34 > ";
        for (const qsizetype piece : {1, 5, 500}) {
            const auto player = circle::serverRules().converse(play::Seat::Player);
            Message text;
            for (qsizetype at = 0; at < screen.size(); at += piece)
                text += player->receive(screen.mid(at, piece)).text;
            QCOMPARE(terminalText(text, false), u"Café\nHot.\n9H > "_s);
            QVERIFY(player->isInWorld() && text.first().colour == Phrase::Yellow
                    && text.last().colour == Phrase::Plain);
        }
        const auto watcher = circle::serverRules().converse(play::Seat::Watcher);
        play::Conversation::Heard all;
        for (const char byte : watched) {
            const auto heard = watcher->receive(QByteArray(1, byte));
            all = {.answer = all.answer + heard.answer, .room = heard.room};
        }
        QCOMPARE(all.answer, "where\r\nwhere\r\n");
        QCOMPARE(all.room, 3002);
    }

    void aScriptErrorLeadsToItsLine()
    {
        const World world = altered(tollgate(), u"trg/30.trg"_s, "end\n",
                                    "end\n* mload\n%load% thing 1\nsay %actor.mood%\nwhile 1\ndone\n");
        const auto linesFor = [&](const QString &error) {
            QByteArrayList lines;
            for (const play::LogSource &source :
                 circle::serverRules().sourcesOf(world, u"Jan 1 :: SCRIPT ERROR: "_s + error))
                lines.append(source.bytes.in(world[source.record.document].bytes()).toByteArray());
            return lines.join('|');
        };
        QCOMPARE(linesFor(u"Mob (the toll warden, VNum 3001):: mload: bad type"_s), "%load% thing 1");
        QCOMPARE(linesFor(u"Trigger: Greets, VNum 3002. unknown char field: 'mood'"_s), "say %actor.mood%");
        QCOMPARE(linesFor(u"Trigger VNum 3002 has looped 100 times!!!"_s), "while 1");
        QCOMPARE(linesFor(u"Trigger VNum 3050 has looped 100 times!!!"_s), "");
    }
};

WORLDJAR_SUITE(RealServerTest)
#include "real_server_test.moc"
