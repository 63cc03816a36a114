#include "app/widgets/transcript.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

namespace {

/// The tbaMUD sample, with a server chosen.
struct Tester : Driver
{
    static constexpr int patience = 30'000;

    Tester() : Driver(sourcePath(u"resources/samples/tollgate"_s))
    {
        preferences.setServerProgram(u"tbamud"_s,
                                     QFileInfo(qEnvironmentVariable("WORLDJAR_TBAMUD")).absoluteFilePath());
        preferences.store().remove(u"characters"_s);
    }
    void useStandIn(const QByteArray &commands)
    {
        for (const QString &name : {u"text/motd"_s, u"misc/messages"_s})
            put(scratch.path(name), "");
        const QString program = scratch.path(u"server"_s);
        put(program, "#!/bin/sh\n" + commands + '\n');
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        preferences.setServerProgram(u"tbamud"_s, program);
    }
    void select(const QString &file, const QString &vnum)
    {
        const DocumentId id = find(u"world/"_s + file);
        workspace.revealRecord({id, world()[id].records().findAll(vnum).first()});
        settle();
    }
    QString selectedVnum() const
    {
        return world()[workspace.selection().document].records().key(workspace.selectedRecord().record);
    }
    bool reads(const QString &text, const QString &name = u"Real game transcript"_s) const
    {
        const bool isThere =
            QTest::qWaitFor([&] { return widget<Transcript>(name)->toPlainText().contains(text); }, patience);
        if (!isThere)
            qInfo("%s", qPrintable(widget<Transcript>(name)->toPlainText()));
        return isThere;
    }
    void turnTo(const QString &title)
    {
        QTabBar *tabs = widget<QTabWidget>(u"Ways to play"_s)->tabBar();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == title)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
        widget<QTabWidget>(u"Ways to play"_s)->currentWidget()->setFocus();
    }
};

} // namespace

class RealCircleTest : public QObject
{
    Q_OBJECT
private slots:
    void aServerThatWantsAPortGetsNoneAndOnlyLoads()
    {
        Tester app;
        app.useStandIn("[ \"$1\" = -c ] && exit 0\npython3 -c \"import socket; "
                       "socket.socket().bind(('127.0.0.1', 0))\" 2>&1"
                       " | sed -n 's/^PermissionError/bind/p'\nsleep 600");
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"The server loaded the world."_s));
        QVERIFY(app.banner("realGameNews").contains(u"wants a port of its own"));
    }

    void theGraphFollowsAndTheLogLeadsToTheScript()
    {
        Tester app;
        app.useStandIn("printf 'recovery complete.\\n\\r> ' >&4; until read -r line <&4; do sleep 0.1; done\n"
                       "printf 'Builder  [ 3004] Lane\\r\\n> ' >&6\n"
                       "until read -r line <&4; do sleep 0.1; done\n"
                       "echo 'SCRIPT ERROR: Room 3002 :: wecho called with no args'; sleep 600");
        app.select(u"wld/30.wld"_s, u"3001"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u">"_s));
        app.type(u"north\n"_s);
        QTRY_COMPARE_WITH_TIMEOUT(app.selectedVnum(), u"3004"_s, Tester::patience);
        app.type(u"look\n"_s);
        QTRY_VERIFY_WITH_TIMEOUT(app.banner("realGameNews").contains(u"wecho"), Tester::patience);
        app.run("play.realLog");
        app.press(u"Ctrl+End Return"_s);
        QTRY_COMPARE(app.workspace.selection().document, app.find(u"world/trg/30.trg"_s));
        QCOMPARE(app.selectedVnum(), u"3001"_s);
    }

    void aMortalPlaysUnsavedEditsBesideAnImmortal()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        Tester app;
        app.select(u"wld/30.wld"_s, u"3003"_s);
        app.fill(u"Name"_s, u"The Counting Room"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"The Counting Room"_s));
        app.widget(u"Class"_s)->setFocus();
        app.press(u"Up Tab"_s);
        app.type(u"12"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"130H"_s));
        app.type(u"who\nopen box\nget all box\n"_s);
        QVERIFY(app.reads(u"[12 Th] Builder"_s) && app.reads(u"There were 60 coins."_s));

        app.turnTo(u"Immortal"_s);
        app.type(u"zreset 30\n"_s);
        QVERIFY(app.reads(u"Reset zone"_s, u"Immortal’s transcript"_s));
        app.turnTo(u"Real Game"_s);
        app.type(u"open box\nlook in box\n"_s);
        QVERIFY(app.reads(u"(here): \nthe day's tolls"_s));

        app.select(u"wld/30.wld"_s, u"3005"_s);
        app.press(u"F7"_s);
        QVERIFY(app.reads(u"pedlar"_s));
        app.type(u"list\nwest\n"_s);
        QVERIFY(app.reads(u"  2)  Unlimited   "_s + u"A horn lantern"_s.leftJustified(48) + u"     18"_s));
        QTRY_VERIFY_WITH_TIMEOUT(app.selectedVnum() != u"3005", Tester::patience);
    }
};

WORLDJAR_SUITE(RealCircleTest)
#include "real_circle_test.moc"
