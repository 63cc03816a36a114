#include "core/play/server.h"
#include "core/play/telnet_stream.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTcpSocket>

#include <sys/socket.h>

using namespace wj;
using namespace wj::test;
using namespace std::chrono_literals;

namespace {

constexpr QByteArrayView hall = "Ref: A\nDisabled: FALSE\n%%\nRef: L1\nName: Hall\nStart:\nExits:\n\nOne two "
                                "three four five six seven eight.\n";

struct Host
{
    explicit Host(play::ServerLimits limits = {}, const QString &passphrase = {}) : server(game, limits)
    {
        if (!server.listen(QHostAddress::LocalHost, 0, passphrase))
            qFatal("Cannot listen on loopback");
    }
    World world = zonesOf({hall.toByteArray()});
    play::Session game{world, 1};
    play::Server server;
};

struct Client : QTcpSocket
{
    Client(quint16 port, const QByteArray &opening)
    {
        connect(this, &QTcpSocket::readyRead, this,
                [this] { heard += isListening ? readAll() : QByteArray(); });
        connectToHost(QHostAddress::LocalHost, port);
        write(opening);
    }
    ~Client() override { disconnect(this); }
    bool hears(const QByteArray &text)
    {
        return QTest::qWaitFor([&] { return heard.contains(text); }, 20'000);
    }
    bool isDropped()
    {
        return QTest::qWaitFor([&] { return state() == UnconnectedState; }, 20'000);
    }

    QByteArray heard;
    bool isListening = true;
};

} // namespace

class ServerTest : public QObject
{
    Q_OBJECT
private slots:
    void readsLinesHoweverTheyArrive()
    {
        const QByteArray stream("a\r\nb\nc\rd\r\0caf\xC3\xA9\xFF\xF1!"
                                "\r\n\xFF\xFB\x1F\xFF\xFA\x1F\0\x28\0\x18\xFF\xF0x\x1b[31my\x07q\bz\n",
                                44);
        for (const qsizetype piece : {qsizetype(1), qsizetype(3), stream.size()}) {
            play::TelnetStream telnet(100, [](QByteArrayView) {});
            for (qsizetype at = 0; at < stream.size(); at += piece)
                telnet.receive(stream.mid(at, piece));
            QStringList lines;
            while (telnet.hasLine())
                lines.append(*telnet.takeLine());
            QCOMPARE(lines.join(u'|'), u"a|b|c|d|café!|xyz"_s);
            QCOMPARE(telnet.columns(), 38);
        }
    }

    void guestsSeeEachOtherAndSurviveBadCommands()
    {
        Host host;
        Client ann(host.server.port(), QByteArray("\xFF\xFB\x1F\xFF\xFA\x1F\0\x16\0\x18\xFF\xF0"
                                                  "Ann\n",
                                                  16));
        QVERIFY(ann.hears("One two three four\r\nfive"));
        Client bob(host.server.port(),
                   "ann\nBob\nroll 1d0\n" + QByteArray(5000, 'x') + "\nsay \x1b[2Jhi\npose waves\nquit\n");
        QVERIFY(ann.hears("Bob leaves"));
        QVERIFY(ann.heard.contains("Bob arrives.") && ann.heard.contains("Bob says: hi")
                && ann.heard.contains("Bob waves"));
        QVERIFY(bob.isDropped());
        QVERIFY(bob.heard.contains("has that name") && bob.heard.contains("too long"));
    }

    void onlyLoopbackIsOpenWithoutAPassphrase()
    {
        Host host({}, u"open sesame"_s);
        play::Server other(host.game);
        QVERIFY(refusal(other.listen(QHostAddress::Any, 0)).contains(u"passphrase"));
        QCOMPARE(other.port(), 0);
        Client wrong(host.server.port(), "Eve\nguess\nlook\n");
        QVERIFY(wrong.isDropped());
        QVERIFY(!wrong.heard.contains("Hall"));
        QVERIFY(Client(host.server.port(), "Ann\nopen sesame\n").hears("Hall"));
    }

    void aWrongPassphraseHoldsUpTheNextGuess()
    {
        Host host({.loginTime = 2s, .waitAfterWrongGuess = 1h}, u"open sesame"_s);
        QVERIFY(Client(host.server.port(), "Eve\nguess\n").isDropped());
        QVERIFY(Client(host.server.port(), "Eve\nopen sesame\n").hears("too long"));
    }

    void boundsConnectionsAndTheTimeToLogIn()
    {
        Host host({.connections = 1, .loginTime = 300ms});
        Client idle(host.server.port(), {});
        Client extra(host.server.port(), {});
        QVERIFY(extra.hears("full"));
        QVERIFY(idle.hears("too long") && idle.isDropped());
    }

    void aFloodWaitsWhileOthersAreServed()
    {
        Host host({.commandsPerSecond = 1, .burst = 10});
        Client flood(host.server.port(), "Eve\n" + QByteArray("who\n").repeated(100'000));
        QVERIFY(flood.hears("Eve, at"));
        QVERIFY(Client(host.server.port(), "Ann\nsay hello\n").hears("You say"));
        QCOMPARE_LT(flood.heard.count("Eve, at"), 100);
    }

    void aStalledGuestIsDropped()
    {
        Host host;
        Client stalled(host.server.port(), "Sam\n");
        QVERIFY(stalled.hears("Hall"));
        stalled.isListening = false;
        stalled.setReadBufferSize(1);
        for (int turn = 0; turn < 5000 && !host.game.players().empty(); ++turn) {
            host.game.players().front().hear({{QString(50'000, u'x')}});
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(host.game.players().empty());
    }

    void dropsAGuestWhoCompressesUnasked()
    {
        const QByteArray bomb = "\xFF\xFA\x56\xFF\xF0" + qCompress(QByteArray(4'000'000, '\n')).sliced(4);
        play::TelnetStream telnet(100, [](QByteArrayView) {});
        telnet.receive(bomb);
        QVERIFY(telnet.isBroken());
        QVERIFY(!telnet.hasLine());

        Host host({}, u"open sesame"_s);
        Client eve(host.server.port(), bomb.first(100));
        QVERIFY(eve.isDropped());
        QVERIFY(eve.heard.contains("Compression"));
    }

    void erasesAndSaysThatItIsThere()
    {
        QByteArray sent;
        play::TelnetStream telnet(100, [&](QByteArrayView bytes) { sent += bytes; });
        telnet.receive("wrong\xFF\xF8lo\xC3\xA9\xFF\xF7ok\xFF\xF6\r\n");
        QCOMPARE(telnet.takeLine(), u"look"_s);
        QCOMPARE(sent, "[Yes]\r\n");
    }

    void aGuestWhoHalfClosesGetsEveryReply()
    {
        Host host({.commandsPerSecond = 500, .burst = 5});
        Client ann(host.server.port(), "Ann\n" + QByteArray("say hello\n").repeated(40));
        QVERIFY(ann.waitForBytesWritten());
        QCOMPARE(shutdown(int(ann.socketDescriptor()), SHUT_WR), 0);
        QVERIFY(ann.isDropped());
        QCOMPARE(ann.heard.count("You say"), 40);
        QTRY_VERIFY(host.game.players().empty());
    }

    void keepsAliveAndNoticesTheDead()
    {
        Host host({.keepAlive = 10ms});
        Client ann(host.server.port(), "Ann\n");
        QVERIFY(ann.hears("Hall") && ann.hears("\xFF\xF1"));
        ann.abort();
        QTRY_VERIFY(host.game.players().empty());
    }

    void serveReloadsAndWritesNothing()
    {
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), hall);
        QProcess serve;
        serve.start(QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s,
                    {u"serve"_s, folder.path(), u"--port=0"_s});
        QVERIFY(serve.waitForReadyRead());
        Client ann(serve.readLine().trimmed().split(' ').last().toUShort(), "Ann\n@describe Mine.\n");
        QVERIFY(ann.hears("may not build"));
        put(folder.path(u"a.wrj"_s), hall.toByteArray().replace("Hall", "Crypt"));
        serve.setReadChannel(QProcess::StandardError);
        QVERIFY(serve.waitForReadyRead());
        ann.write("look\n");
        QVERIFY(ann.hears("[Crypt]"));
        serve.kill();
        serve.waitForFinished();
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"a.wrj"_s});
    }
};

WORLDJAR_SUITE(ServerTest)
#include "server_test.moc"
