#include "app/forms/record_form.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class SafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void offersBackTypingAndNewFilesAfterACrash()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.answer({u"new"_s});
        app.press(u"Ctrl+Shift+N T"_s);
        app.type(u"up"_s);
        const QByteArray map = app.bytes();
        QVERIFY(map.contains("\nup"));
        app.crash();
        QVERIFY(app.banner("recovery").contains(u"z.wrj"));
        app.click(u"Restore"_s);
        QCOMPARE(app.bytes(u"z.wrj"_s), twoRooms("Crypt"));
        QCOMPARE(app.bytes(u"maps/new.txt"_s), map);
        app.press(u"F12"_s);
        app.crash();
        QCOMPARE(app.banner("recovery"), QString());
    }

    void offersBackARefThatWasStillBeingTyped()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Ref"_s, u"HALL"_s);
        QTRY_COMPARE(app.selectedRef(), u"HALL"_s);
        app.crash();
        app.click(u"Restore"_s);
        QCOMPARE(app.bytes(u"z.wrj"_s), twoRooms().replace("L1", "HALL"));
    }

    void levelCommentsAreJournalledAsTypedAndCancelTakesThemBack()
    {
        const QByteArray map = "<z>0</z>\n[]\n";
        Driver app(u"m.txt"_s, map);
        QByteArray whileOpen;
        app.onDialog([&](QDialog &dialog) {
            QTest::keyClicks(dialog.focusWidget(), u"Mind the gap"_s);
            whileOpen = app.bytes();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        app.run("level.comments");
        QVERIFY(whileOpen.contains("Mind the gap"));
        QCOMPARE(app.bytes(), map);
        QCOMPARE(app.workspace.history().count(), 0);
    }

    void acceptedLevelCommentsAreOneStep()
    {
        Driver app(u"m.txt"_s, "<z>0</z>\n[]\n");
        app.onDialog([](QDialog &dialog) {
            QTest::keyClicks(dialog.focusWidget(), u"Mind the gap"_s);
            QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        app.run("level.comments");
        QCOMPARE(app.bytes(), "//Mind the gap\n<z>0</z>\n[]\n");
        QCOMPARE(app.steps(), 1);
    }

    void discardedWorkIsNotOfferedBack()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.choose(u"Discard"_s);
        app.run("file.close");
        app.crash();
        QCOMPARE(app.banner("recovery"), QString());
    }

    void aMapAndItsPinnedZoneCanChangeAtOnce()
    {
        Driver app;
        const DocumentId map = app.find(u"maps/lighthouse.txt"_s);
        const DocumentId zone = app.find(u"zones/saltmere.wrj"_s);
        emit app.workspace.reveal(Place::of(map, {{21, 8}, 0}));
        const QLabel *status = app.window->findChild<QLabel *>("status");
        QVERIFY(status->text().contains(u"L12"));
        app.workspace.perform(u"Reload"_s,
                              Edit{{map, {Splice{{}, "// new\n"}}},
                                   {zone, {Splice{{0, app.world()[zone].bytes().size()}, twoRooms()}}}});
        QVERIFY(!status->text().contains(u"L12"));
    }

    void aSaveWritesNothingUntilEveryFileCanBeWritten()
    {
        Driver app;
        const QByteArray map = app.scratch.read(u"maps/lighthouse.txt"_s);
        const QString zone = app.scratch.path(u"zones/saltmere.wrj"_s);
        app.press(u"R"_s);
        app.show(u"maps/lighthouse.txt"_s);
        app.press(u"Return"_s);
        QVERIFY(QFile::setPermissions(zone, QFile::ReadOwner));
        QString said;
        app.onDialog([&](QDialog &dialog) {
            said = static_cast<QMessageBox &>(dialog).text();
            QCOMPARE(app.scratch.read(u"maps/lighthouse.txt"_s), map);
            QFile::setPermissions(zone, QFile::ReadOwner | QFile::WriteOwner);
            app.press(u"Return"_s);
        });
        app.run("file.saveAll");
        QVERIFY2(said.contains(u"saltmere.wrj was not saved") && said.contains(u"Nothing was written"),
                 qPrintable(said));
        QVERIFY(!app.window->isWindowModified());
        QCOMPARE(contentsOf(zone), app.bytes(u"zones/saltmere.wrj"_s));
    }

    void saveWritesEveryFileThatAnEditTiedTogether()
    {
        Driver app;
        app.show(u"maps/lighthouse.txt"_s);
        app.press(u"Return"_s);
        app.show(u"zones/saltmere.wrj"_s, u"SALTMERE"_s);
        app.answer({u"PORT"_s});
        app.run("record.rename");
        QCOMPARE(app.world().modifiedDocuments().size(), 3);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.world().modifiedDocuments(), QList{app.find(u"maps/lighthouse.txt"_s)});
    }

    void undoingANewZoneAndSavingDeletesItsFile()
    {
        Driver app;
        const QString path = app.scratch.path(u"zones/pit.wrj"_s);
        app.answer({u"Pit"_s});
        app.press(u"Ctrl+N Ctrl+S"_s);
        const QByteArray made = contentsOf(path);
        app.press(u"Ctrl+Z Ctrl+S"_s);
        QVERIFY(!QFile::exists(path));
        app.press(u"Ctrl+Y Ctrl+S"_s);
        QCOMPARE(contentsOf(path), made);
    }

    void cuttingAndPastingKeepsEveryByte()
    {
        for (const QByteArray &bytes :
             variantsOf("Ref: L1\nName: 10\xC2\xA0m\nExits:\n\nIt\x92s the caf\xE9, 10\xC2\xA0m on.\n")) {
            Driver app(u"z.wrj"_s, bytes);
            app.press(u"F4"_s);
            for (const QString &box : {u"Name"_s, u"Description"_s, u"Source"_s}) {
                app.widget(box)->setFocus();
                app.press(u"Ctrl+A Ctrl+X"_s);
                QVERIFY(app.bytes() != bytes);
                app.press(u"Ctrl+V"_s);
                QCOMPARE(app.bytes(), bytes);
            }
        }
    }

    void showsAConversionBeforeMakingIt()
    {
        Driver app(u"z.wrj"_s, twoRooms("It\x92s"));
        QList<Problem> problems = app.workspace.problems(0);
        problems.removeIf([](const Problem &problem) { return problem.rule != u"not-utf-8"; });
        QString shown;
        app.onDialog([&](QDialog &dialog) {
            shown = dialog.findChild<QPlainTextEdit *>()->toPlainText();
            app.press(u"Esc"_s);
        });
        app.workspace.fix(problems);
        QVERIFY(shown.contains(u"It’s"));
        QCOMPARE(app.steps(), 0);
        app.choose(u"OK"_s);
        app.workspace.fix(problems);
        QCOMPARE(app.bytes(), twoRooms("It’s"));
    }

    void renamingASharedRefAsksWhoseItsUsesAre()
    {
        const QByteArray zone =
            "Ref: L1\nExits: E→L2\n%%\nRef: L2\nExits:\n%%\nRef: L2\nName: Last\nExits:\n%%\n";
        Driver app(u"z.wrj"_s, zone);
        app.show(u"z.wrj"_s, u"L2"_s);
        app.answer({u"L3"_s});
        app.press(u"F2"_s);
        QCOMPARE(app.bytes(), QByteArray(zone).replace("L2\nName", "L3\nName"));
        app.press(u"Ctrl+Z"_s);
        app.onDialog([&](QDialog &) {
            app.type(u"L3"_s);
            app.press(u"Tab Down Return"_s);
        });
        app.press(u"F2"_s);
        QCOMPARE(app.bytes(), QByteArray(zone).replace("L2\nName", "L3\nName").replace("→L2", "→L3"));
    }

    void aHugeDescriptionIsEditedInTheSource()
    {
        Driver app(u"z.wrj"_s, "Ref: L1\nExits:\n\n" + QByteArray("Some words of prose.\n").repeated(6000));
        app.click(u"Edit in the Source"_s);
        app.type(u"X"_s);
        QVERIFY(app.bytes().contains("\n\nXSome"));
    }

    void offersToConvertUtf16()
    {
        Driver app(u"z.wrj"_s, QStringEncoder(QStringEncoder::Utf16LE,
                                              QStringEncoder::Flag::WriteBom)(toText(twoRooms())));
        QVERIFY(app.banner("outsideChanges").contains(u"UTF-16"));
        app.click(u"Convert to UTF-8"_s);
        QCOMPARE(app.bytes(), twoRooms());
    }
};

WORLDJAR_SUITE(SafetyTest)
#include "safety_test.moc"
