#include "core/edits/marks.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class ClipboardTest : public QObject
{
    Q_OBJECT

    const QString m_town = u"zones/saltmere.wrj"_s;
    const QString m_caves = u"zones/sea_caves.wrj"_s;

    /// The last three rooms of the caves' main passage, in the graph.
    void selectTheDen(Driver &app) const
    {
        app.show(m_caves, u"L5"_s);
        app.only<GraphView>()->setFocus();
        app.workspace.selectSeveral({app.idOf(u"L5"_s), app.idOf(u"L6"_s), app.idOf(u"L7"_s)},
                                    app.idOf(u"L5"_s));
    }

    static QStringList selectedNames(const Driver &app)
    {
        QStringList names;
        for (const RecordAddress record : app.workspace.selectedRecords())
            names.append(outlineOf(app.world(), record).name);
        return names;
    }

    const QStringList m_den{u"Bricked passage"_s, u"Den of the wreckers"_s, u"The hoard"_s};

private slots:
    void cutAndPasteIsOneMove()
    {
        Driver app;
        const QByteArray before = app.bytes(m_town) + app.bytes(m_caves);
        selectTheDen(app);
        const RecordId hoard = app.idOf(u"L7"_s);
        app.press(u"Ctrl+X"_s);
        QCOMPARE(app.steps(), 0);
        QVERIFY(app.bytes().contains(QGuiApplication::clipboard()->text().toUtf8().first(400)));
        app.show(m_town, u"L1"_s);
        app.only<GraphView>()->setFocus();
        app.press(u"Ctrl+V"_s);
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.world().locate(hoard).document, app.find(m_town));
        QCOMPARE(selectedNames(app), m_den);
        QVERIFY(app.bytes(m_caves).contains("W→SALTMERE:"));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(m_town) + app.bytes(m_caves), before);
        QCOMPARE(app.world().locate(hoard).document, app.find(m_caves));
    }

    void moveToZoneAsksFirst()
    {
        Driver app;
        selectTheDen(app);
        for (const QString &answer : {u"Cancel"_s, u"Move"_s}) {
            QCOMPARE(app.steps(), 0);
            app.press(u"Ctrl+Shift+X"_s);
            app.choose(answer);
            app.pick(u"saltmere"_s);
        }
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.workspace.selection().document, app.find(m_town));
        QCOMPARE(selectedNames(app), m_den);
    }

    void textFromElsewherePastesInTheList()
    {
        Driver app;
        app.show(m_caves, u"L2"_s);
        app.widget<QLineEdit>(u"Filter records"_s)->parentWidget()->findChild<QListView *>()->setFocus();
        QGuiApplication::clipboard()->setText(u"Dear Sir"_s);
        app.press(u"Ctrl+V"_s);
        QVERIFY(app.refusal().contains(u"not a record"));
        QGuiApplication::clipboard()->setText(u"Ref: O1\r\nName: a pebble\r\nAliases: PEBBLE"_s);
        app.press(u"Ctrl+V"_s);
        QCOMPARE(app.selectedRef(), u"O3"_s);
        QCOMPARE(app.value(u"L2"_s, u"Inventory"), u"O3"_s);
    }

    void aCutLeavesOnceAnotherWindowHasIt()
    {
        Driver here;
        Driver there(u"zones/a.wrj"_s, "Ref: A\nDisabled: FALSE\n%%\n" + twoRooms());
        selectTheDen(here);
        here.run("record.cut");
        there.show(u"zones/a.wrj"_s, u"L1"_s);
        there.onDialog([&here](QDialog &notice) {
            QVERIFY(notice.findChild<QPlainTextEdit *>()->toPlainText().contains(u"stub"));
            notice.accept();
            here.choose(u"Keep Exits as Stubs"_s);
        });
        there.run("record.paste");
        QTRY_COMPARE(here.steps(), 1);
        QCOMPARE(selectedNames(there), m_den);
        QVERIFY(there.bytes().contains("a cutlass") && !here.bytes(m_caves).contains("a cutlass"));
        QCOMPARE(here.value(u"L3"_s, u"Exits"), u"E→L2 S→L4 W→"_s);
    }

    void commandsTakeTheWholeSelection()
    {
        Driver app;
        selectTheDen(app);
        app.answer({u"DEN1"_s});
        app.press(u"F2"_s);
        QCOMPARE(app.value(u"DEN2"_s, u"Exits"), u"N→DEN3 S→DEN1"_s);
        app.press(u"Ctrl+Shift+D"_s);
        QCOMPARE(app.value(u"DEN5"_s, u"Exits"), u"N→DEN6 S→DEN4"_s);
        QCOMPARE(selectedNames(app), m_den);
        app.choose(u"Delete"_s);
        app.workspace.selectSeveral({app.idOf(u"DEN6"_s), app.idOf(u"M3"_s)}, app.idOf(u"M3"_s));
        app.run("record.delete");
        QVERIFY(app.zone().find(u"DEN6") < 0 && app.zone().find(u"M3") < 0);
        app.workspace.selectSeveral({app.idOf(u"M1"_s), app.idOf(u"N2"_s)}, app.idOf(u"M1"_s));
        app.run("record.move");
        app.pick(u"squeeze"_s);
        QCOMPARE(app.value(u"L9"_s, u"Inventory"), u"N2 M1"_s);
        QCOMPARE(app.steps(), 4);
    }

    void vnumsFollowTheirZone()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        const DocumentId rooms = app.find(u"world/wld/30.wld"_s);
        app.workspace.revealRecord({rooms, 4});
        app.run("record.moveToZone");
        app.choose(u"Move"_s);
        app.pick(u"behind"_s);
        QCOMPARE(titleOf(app.world(), app.workspace.selectedRecord()), u"1200 The Pedlar's Awning"_s);
        QVERIFY(app.bytes(u"world/zon/12.zon"_s).contains("M 0 3002 1 1200"));
    }

    void aCopyOfASpoilerIsOne()
    {
        const auto hide = [](Driver &app, marks::Spot spot) {
            const DocumentId jar = app.workspace.settingsJar(marks::jarName);
            app.workspace.perform({}, marks::add(app.world(), jar, {{marks::Kind::Spoiler, spot}}));
        };
        {
            Driver home(u"a.wrj"_s, twoRooms());
            hide(home, {home.find(u"a.wrj"_s), home.zone().find(u"L1"_s)});
            home.run("record.copy");
            home.run("record.duplicate");
            QCOMPARE(marks::read(home.world()).size(), 2);
        }
        {
            Driver abroad(u"b.wrj"_s, "Ref: B\nZone: b\n%%\n" + twoRooms("Pit", "Well"));
            abroad.show(u"b.wrj"_s, u"L1"_s);
            abroad.onDialog([](QDialog &dialog) { dialog.accept(); });
            abroad.run("record.paste");
            QCOMPARE(marks::read(abroad.world()).size(), 1);
            QCOMPARE(marks::read(abroad.world())[0].spot.record, abroad.zone().find(u"L3"_s));
        }
        Driver map(u"m.txt"_s, "<z>0</z> <x>0</x> <y>0</y>\n. . \n");
        hide(map, {map.find(u"m.txt"_s)});
        map.answer({u"-30"_s});
        map.run("level.duplicate");
        QCOMPARE(marks::secretsOf(marks::read(map.world()), map.find(u"m.txt"_s)).spoilers, (QList{0, -30}));
    }
};

WORLDJAR_SUITE(ClipboardTest)
#include "clipboard_test.moc"
