#include "app/widgets/transcript.h"
#include "tests/app/driver.h"

#include <QTcpSocket>

using namespace wj;
using namespace wj::test;

namespace {

constexpr int slowStart = 30'000;

QString standIn()
{
    return QCoreApplication::applicationDirPath() + u"/stand_in_server"_s;
}

QString script(const Scratch &folder, const QByteArray &commands)
{
    const QString path = folder.path(u"my server"_s);
    put(path, "#!/bin/sh\n" + commands + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

/// Starts the stand-in as a child of its own, as a user's wrapper might.
QString wrapperScript(const Scratch &folder)
{
    return script(folder,
                  '"' + standIn().toUtf8() + "\" 2>&1 | tee \"" + folder.path(u"log"_s).toUtf8() + '"');
}

bool isListening(quint16 port)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    return socket.waitForConnected();
}

/// The sample world, with a server chosen and a room selected.
struct Player : Driver
{
    explicit Player(const QString &program)
    {
        preferences.setServerProgram(u"wolfmud"_s, program);
        show(u"zones/saltmere.wrj"_s, u"L7"_s);
    }
    QString transcript() const { return widget<Transcript>(u"Real game transcript"_s)->toPlainText(); }
    bool reads(const QString &text) const
    {
        return QTest::qWaitFor([&] { return transcript().contains(text); }, slowStart);
    }
    QString failure() const
    {
        std::ignore = QTest::qWaitFor([&] { return !banner("realGameNews").isEmpty(); }, slowStart);
        return banner("realGameNews");
    }
    /// The stand-in's folder and port.
    std::pair<QString, quint16> whereabouts()
    {
        type(u"where\n"_s);
        reads(u"port: "_s);
        const auto match = QRegularExpression(uR"(Folder: (.*), port: (\d+))"_s).match(transcript());
        return {match.captured(1), match.captured(2).toUShort()};
    }
};

} // namespace

class RealGameTest : public QObject
{
    Q_OBJECT
private slots:
    void playsUnsavedEditsAtTheSelectedRoom()
    {
        Player app(standIn());
        const QByteArray saved = app.scratch.read(u"zones/saltmere.wrj"_s);
        app.fill(u"Name"_s, u"Sail loft"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"[Sail loft]"_s));
        QVERIFY(!app.transcript().contains(u"Question"));
        QCOMPARE(app.window->findChild<QLabel *>("realGameStatus")->text(), u"Health: 9/9"_s);
        const auto [folder, port] = app.whereabouts();
        QVERIFY(QFileInfo::exists(folder) && !folder.startsWith(app.scratch.path()));

        app.show(u"zones/sea_caves.wrj"_s, u"M2"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"[Den of the wreckers]"_s));
        QVERIFY(!QFileInfo::exists(folder));
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s), saved);
        QCOMPARE(QDir(app.scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{u"maps"_s, u"zones"_s}));
        app.run("play.realLog");
        QVERIFY(app.widget<QPlainTextEdit>(u"Server log"_s)->toPlainText().contains(u"Accepting"));
    }

    void asksOnceForTheProgram()
    {
        Player app({});
        bool refusedRelative = false;
        app.onDialog([&](QDialog &dialog) {
            app.type(u"stand_in_server\n"_s);
            refusedRelative = dialog.isVisible();
            app.press(u"Ctrl+A"_s);
            app.type(standIn() + u'\n');
        });
        app.press(u"F7"_s);
        QVERIFY(refusedRelative && app.reads(u"[Net lofts]"_s));
        QCOMPARE(Preferences().serverProgram(u"wolfmud"_s), standIn());
    }

    void showsHowItEnded()
    {
        Player app(standIn());
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"[Net lofts]"_s));
        app.type(u"crash\n"_s);
        QCOMPARE(app.failure(), u"The server crashed: told to crash"_s);
        QVERIFY(app.transcript().endsWith(u"last ␛[31m<b>words</b>"));

        app.press(u"Return"_s);
        QVERIFY(app.reads(u"[Net lofts]"_s));
        app.type(u"trip\n"_s);
        QCOMPARE(app.failure(), u"The server threw the player out after a fault: told to trip"_s);

        app.press(u"F7"_s);
        QVERIFY(app.reads(u"[Net lofts]"_s));
        app.type(u"quit\n"_s);
        QVERIFY(app.reads(u"You have left the game."_s));
        QCOMPARE(app.banner("realGameNews"), QString());
    }

    void reportsAProgramThatIsNoUse_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("reason");
        QTest::newRow("exits") << "printf 'no ending'; exit 3"_ba << "with exit code 3";
        QTest::newRow("killed") << "kill -s KILL $$"_ba << "was killed";
        QTest::newRow("claims another address")
            << "echo 'Accepting connections on: elsewhere'; sleep 600"_ba << "did not take the address";
    }
    void reportsAProgramThatIsNoUse()
    {
        QFETCH(QByteArray, commands);
        QFETCH(QString, reason);
        const Scratch folder;
        Player app(script(folder, commands));
        app.press(u"F7"_s);
        QVERIFY2(app.failure().contains(reason), qPrintable(app.failure()));
        QVERIFY(!app.window->registry()["play.realStop"]->isEnabled());
    }

    void theServerEndsWithTheRun_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::newRow("stopped") << "play.realStop"_ba;
        QTest::newRow("world closed") << "file.close"_ba;
        QTest::newRow("window destroyed") << QByteArray();
    }
    void theServerEndsWithTheRun()
    {
        QFETCH(QByteArray, action);
        const Scratch wrapper;
        Player app(wrapperScript(wrapper));
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"[Net lofts]"_s));
        const auto [folder, port] = app.whereabouts();
        QVERIFY(isListening(port));
        if (action.isEmpty())
            app.window.reset();
        else
            app.run(action);
        QTRY_VERIFY_WITH_TIMEOUT(!isListening(port), slowStart);
        QVERIFY(!QFileInfo::exists(folder));
    }

    void theServerEndsWhenTheEditorIsKilled()
    {
        const Scratch folder;
        put(folder.path(u"config.wrj"_s), "Server.Host: 127.0.0.1\nServer.Port: 0\n");
        put(folder.path(u"players/none"_s), "");
        put(folder.path(u"log"_s), "");
        QProcess editor;
        editor.setWorkingDirectory(folder.path());
        editor.setEnvironment({u"WOLFMUD_DIR=./"_s, u"PATH="_s + qEnvironmentVariable("PATH")});
        editor.start(standIn(), {u"--guard"_s, wrapperScript(folder)});
        QTRY_VERIFY_WITH_TIMEOUT(folder.read(u"log"_s).contains("Accepting"), slowStart);
        const quint16 port = folder.read(u"log"_s).trimmed().split(':').last().toUShort();
        QVERIFY(isListening(port));
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isListening(port), slowStart);
    }
};

WORLDJAR_SUITE(RealGameTest)
#include "real_game_test.moc"
