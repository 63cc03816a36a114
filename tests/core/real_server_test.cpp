#include "core/wolfmud/play/real_server.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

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
            return accepted(wolfmud::serverRules().setUp(world, room, 5000));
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
        const WorldFiles files = accepted(wolfmud::serverRules().setUp(world, {}, 5000)).files;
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
            const auto conversation = wolfmud::serverRules().converse();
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
};

WORLDJAR_SUITE(RealServerTest)
#include "real_server_test.moc"
