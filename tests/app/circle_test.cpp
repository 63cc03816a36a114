#include "core/circle/circle.h"
#include "core/circle/world/boot.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// A tbaMUD world in the real window.
class CircleWindowTest : public QObject
{
    Q_OBJECT

    static QString sample() { return sourcePath(u"resources/samples/tollgate"_s); }

    static RecordAddress numberedIn(const Driver &app, circle::Kind kind, int vnum)
    {
        return circle::catalogOf(app.world()).find(kind, vnum);
    }

    static void visit(Driver &app, circle::Kind kind, int vnum)
    {
        app.workspace.revealRecord(numberedIn(app, kind, vnum));
        app.settle();
    }

private slots:
    void aZoneIsOneTabAndVisitingEveryRecordChangesNothing()
    {
        Driver app(sample());
        const auto *tree = app.widget<QTreeWidget>(u"World files"_s);
        QCOMPARE(tree->headerItem()->text(0) + u": "_s + tree->topLevelItem(1)->text(0),
                 u"tbaMUD: 30 Tollgate"_s);
        app.run("view.source");
        for (const DocumentId file : zoneAround(app.world(), app.workspace.selection().document).files) {
            for (int record = 0; record < app.world()[file].records().size(); ++record) {
                app.workspace.revealRecord({file, record}, u"name"_s);
                app.press(u"Tab Tab"_s);
                QCOMPARE(app.workspace.selectedRecord(), (RecordAddress{file, record}));
            }
            QCOMPARE(app.widget<QPlainTextEdit>(u"Source"_s)->toPlainText().toUtf8(),
                     app.world()[file].bytes());
        }
        QCOMPARE(app.widget<QTabBar>(u"Open files"_s)->count(), 1);
        QCOMPARE(app.steps(), 0);
    }

    void formsTakeNamesDiceAndFlags()
    {
        Driver app(sample());
        visit(app, circle::Kind::Mob, 3003);
        app.fill(u"Damage"_s, u"2d6-1"_s);
        app.fill(u"Level"_s, u"300"_s);
        app.click(u"Add to Flags"_s);
        app.pick(u"wimpy"_s);
        QVERIFY(app.bytes(u"world/mob/30.mob"_s).contains("200 0 0 0 0 0 0 0 0 E\n2 20 8 2d6+8 2d6+-1\n"));
        visit(app, circle::Kind::Room, 3002);
        app.fill(u"North: Key"_s, u"lantern"_s);
        app.press(u"Return"_s);
        QCOMPARE(app.bytes(u"world/wld/30.wld"_s).count("1 3003 300"), 2);
        app.fill(u"North: Key"_s, u"cudgel"_s);
        QTest::keyClick(app.widget(u"North: Key"_s), Qt::Key_Down); // stays on the one match
        app.press(u"Return"_s);
        QCOMPARE(app.bytes(u"world/wld/30.wld"_s).count("1 3001 300"), 2);
        app.run("file.save");
        app.settle();
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void aZoneIsBuiltFromTheKeyboard()
    {
        Driver app(sample());
        app.answer({u"The Moor"_s});
        app.run("file.newZone");
        app.only<GraphView>()->setFocus();
        app.press(u"Ctrl+Right Ctrl+Up"_s);
        app.run("record.newMobile");
        app.type(u"a grey ghost"_s);
        app.run("record.load");
        app.pick(u"cudgel"_s);
        QVERIFY(
            app.bytes(u"world/zon/31.zon"_s).contains("M 0 3100 1 3102 \t(a grey ghost)\nE 1 3001 99 16"));
        QVERIFY(app.bytes(u"world/mob/31.mob"_s)
                    .startsWith("#3100\ngrey ghost~\na grey ghost~\nA grey ghost stands here.\n~"));
        while (app.steps() > 0)
            app.run("edit.undo");
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void resetsAreListedInWordsAndCanBeReordered()
    {
        Driver app(sample());
        app.click(u"Resets"_s);
        auto *table = app.widget<QTableView>(u"Reset commands"_s);
        const QModelIndex key = table->model()->index(2, 1);
        QCOMPARE(key.data(Qt::AccessibleDescriptionRole).toString().trimmed(),
                 u"Give it a brass key (3002)"_s);
        app.settle();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(key).center());
        table->setFocus();
        app.press(u"Alt+Up"_s);
        QCOMPARE(table->currentIndex().data().toString(), u"a brass key (3002)"_s);
        QCOMPARE(table->currentIndex().row(), 1);
    }

    void aRenumberedRoomTakesTheSelectionToItsNewZone()
    {
        Driver app(sample());
        visit(app, circle::Kind::Room, 3006);
        QString notes;
        app.onDialog([&](QDialog &form) {
            app.type(u"1210"_s);
            form.accept();
            app.onDialog([&notes](QDialog &notice) {
                notes = notice.findChild<QPlainTextEdit *>()->toPlainText();
                notice.accept();
            });
        });
        app.run("record.rename");
        app.settle();
        QVERIFY(notes.contains(u"resets at other times"));
        QCOMPARE(app.workspace.selectedRecord(), numberedIn(app, circle::Kind::Room, 1210));
        QTRY_COMPARE(app.only<GraphView>()->document(), app.find(u"world/wld/12.wld"_s));
    }

    void theDialectPageLearnsAndNamesByKeyboard()
    {
        Driver app(sample());
        visit(app, circle::Kind::Room, 3004);
        QCOMPARE(app.widget<QComboBox>(u"Sector"_s)->currentText(), u"swimmable"_s);
        app.run("world.dialect");
        app.settle();
        QWidget *page = app.widget(u"Dialect"_s);
        auto *tree = app.widget<QTreeWidget>(u"What was learnt"_s);
        QTRY_VERIFY(tree->topLevelItemCount() > 0);
        app.answer({sourcePath(u"tests/fixtures/own-source"_s)});
        app.click(u"Learn from Source…"_s);
        QTRY_VERIFY(app.widget<QLabel>(u"Where the names come from"_s)->text().contains(u"are stored"));

        // The driver's keys go to the main window.
        const auto pressInPage = [page](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                QTest::keyClick(page->focusWidget(), key);
        };
        tree->setFocus();
        pressInPage({Qt::Key_Home, Qt::Key_Down, Qt::Key_Right});
        for (int sector = 0; sector <= 6; ++sector)
            pressInPage({Qt::Key_Down});
        QCOMPARE(tree->currentItem()->text(3), u"constants.cpp, include/structs.h"_s);
        const auto *record = app.widget<QPlainTextEdit>(u"Sample record"_s);
        QVERIFY(record->toPlainText().startsWith(u"#3004"));
        QCOMPARE(record->extraSelections().first().cursor.selectedText(), u"6"_s);
        pressInPage({Qt::Key_Return});
        QTest::keyClicks(page->focusWidget(), u"mill race"_s);
        pressInPage({Qt::Key_Return});
        QTRY_COMPARE(tree->currentItem()->text(1), u"mill race = swimmable"_s);
        QCOMPARE(app.widget<QComboBox>(u"Sector"_s)->currentText(), u"mill race"_s);
        app.press(u"Ctrl+Z"_s);
        QTRY_COMPARE(tree->currentItem()->text(1), u"swimmable"_s);
    }

    void aRefusedFlagIsNotShownAsSet()
    {
        const Scratch game(sourcePath(u"resources/samples/tollgate"_s));
        put(game.path(u"world/.worldjar/dialect.wrj"_s), "Dialect: derived\nRoomFlag_200: too far\n");
        Driver app(game.path());
        visit(app, circle::Kind::Room, 3004);
        app.settle();
        const qsizetype chips = app.widget(u"Flags"_s)->findChildren<QAbstractButton *>().size();
        app.click(u"Add to Flags"_s);
        app.pick(u"too far"_s);
        QVERIFY(!app.refusal().isEmpty());
        QCOMPARE(app.widget(u"Flags"_s)->findChildren<QAbstractButton *>().size(), chips);
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void theRealGameLoadsACopyAndItsLogIsShown()
    {
        Driver app(sample());
        const QString program = app.scratch.path(u"server"_s);
        put(program, "#!/bin/sh\necho \"SYSERR: $* $(head -1 lib/world/zon/30.zon)\"\nrm "
                     "lib/world/zon/30.zon\nexit 1\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        app.preferences.setServerProgram(u"tbamud"_s, program);
        app.run("play.real");
        QTRY_VERIFY(app.banner("realGameNews").contains(u"refused"));
        QVERIFY(app.widget(u"Real game transcript"_s)
                    ->property("plainText")
                    .toString()
                    .contains(u"SYSERR: -c -d lib #30"));
        QVERIFY(QFile::exists(app.scratch.path(u"world/zon/30.zon"_s)));
    }
};

WORLDJAR_SUITE(CircleWindowTest)
#include "circle_test.moc"
