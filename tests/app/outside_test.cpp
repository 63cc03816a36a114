#include "app/clashes/clash_bar.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// What other programs do to the files while the window is open.
class OutsideTest : public QObject
{
    Q_OBJECT

    const QString m_zone = u"z.wrj"_s;

    static QString notice(const Driver &app) { return app.banner("outsideChanges"); }

    static void takeBackLastWrite(Driver &app, int writes)
    {
        app.press(u"Alt+6"_s);
        auto *versions = app.widget<QComboBox>(u"Compare with"_s);
        QTRY_COMPARE(versions->count(), 2 + writes);
        QTest::keyClick(versions, Qt::Key_Down);
        QTest::keyClick(versions, Qt::Key_Down);
        app.settle();
        app.click(u"Revert All in File"_s);
    }

    static void write(Driver &app, const QString &name, const QByteArray &bytes)
    {
        put(app.scratch.path(name), bytes);
        QTRY_COMPARE(app.bytes(name), bytes);
        app.settle();
    }

private slots:
    void theServersSettingsAreFollowedBesideUnsavedWork()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        const QString rooms = u"world/wld/30.wld"_s;
        const QByteArray before = app.bytes(rooms);
        app.workspace.revealRecord({app.find(rooms), 0});
        app.fill(u"Name"_s, u"Attic"_s);
        write(app, u"etc/config"_s, "mortal_start_room = 3099\n");
        QTRY_COMPARE(countOf(app.workspace.problems(), Severity::Error), 1);
        QCOMPARE(app.world().modifiedDocuments(), QList{app.find(rooms)});
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(rooms), before);
        QCOMPARE(app.bytes(u"etc/config"_s), "mortal_start_room = 3099\n");
    }

    void typingFollowsARoomThatIsRenumbered_data()
    {
        QTest::addColumn<bool>("shifts");
        QTest::newRow("shifted with its neighbours") << true;
        QTest::newRow("retitled and put first, in its own file alone") << false;
    }

    void typingFollowsARoomThatIsRenumbered()
    {
        QFETCH(bool, shifts);
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        const QString rooms = u"world/wld/30.wld"_s;
        app.workspace.revealRecord({app.find(rooms), 4});
        app.widget(u"Name"_s)->setFocus();
        app.press(u"End"_s);
        QByteArray theirs = app.bytes(rooms);
        if (shifts) {
            theirs.replace("3006", "3007").replace("3005", "3006").replace("3004", "3005");
        } else {
            const qsizetype begin = theirs.indexOf("#3005");
            const QByteArray room = theirs.sliced(begin, theirs.indexOf("#3006") - begin);
            theirs.remove(begin, room.size()).prepend(room);
            theirs.replace("3005", "3000").replace("Pedlar's Awning~", "Old Awning~");
        }
        write(app, rooms, theirs);
        app.press(u"End"_s);
        app.type(u" X"_s);
        QCOMPARE(app.bytes(rooms), theirs.replace("Awning~", "Awning X~"));
    }

    void typingLandsNowhereOnceItsRoomIsGone()
    {
        const QByteArray yard = "Ref: L2\nName: Yard\nExits:\n%%\n";
        for (const QByteArray &theirs : {yard, QByteArray("Ref: L7\nName: Pit\nExits:\n%%\n" + yard)}) {
            Driver app(m_zone, twoRooms());
            app.widget(u"Name"_s)->setFocus();
            write(app, m_zone, theirs);
            app.type(u"new name\n"_s);
            app.press(u"Del"_s);
            QCOMPARE(app.bytes(m_zone), theirs);
            QVERIFY(!app.workspace.selectedRecord().isValid());
        }
    }

    void typingInTheManuscriptLandsNowhereOnceItsRoomIsGone()
    {
        Driver app(m_zone, twoRooms());
        app.press(u"Ctrl+3"_s);
        app.settle();
        const QByteArray theirs = "Ref: L2\nName: Yard\nExits:\n%%\n";
        write(app, m_zone, theirs);
        app.type(u"X"_s);
        app.settle();
        QCOMPARE(app.bytes(m_zone), theirs);
    }

    void theCaretStaysInARoomThatMovesToAnotherFile()
    {
        const QString other = u"other.wrj"_s;
        const QByteArray hall = "Ref: L1\nName: Great Hall\nExits:\n\nA Great Hall\n%%\n";
        const QByteArray yard = "Ref: L2\nName: Yard\nExits:\n%%\n";
        for (const bool isName : {true, false}) {
            Driver app(m_zone, hall + yard);
            put(app.scratch.path(other), "Ref: L9\nName: Pit\nExits:\n%%\n");
            QTRY_VERIFY(app.find(other) >= 0);
            app.widget(isName ? u"Name"_s : u"Description"_s)->setFocus();
            app.press(u"End Left Left Left Left"_s);
            QByteArray theirs = app.bytes(other) + hall;
            if (isName)
                put(app.scratch.path(m_zone), yard);
            else
                QVERIFY(QFile::remove(app.scratch.path(m_zone)));
            write(app, other, theirs);
            app.type(u"X"_s);
            QCOMPARE(app.bytes(other),
                     theirs.insert(isName ? theirs.indexOf("Hall") : theirs.lastIndexOf("Hall"), 'X'));
            QVERIFY(app.window->windowTitle().startsWith(u"other"));
        }
    }

    void selectedCellsAndTheCursorFollowInsertedColumns()
    {
        const auto mapWith = [](const QByteArray &inserted, const QByteArray &middle) {
            return QByteArray("<z>0</z>\n[][]" + inserted + "[][][][][][]\n[]~~" + inserted + middle
                              + ". /\\. []\n[]. " + inserted + "/\\. ~~. ~~[]\n[][]" + inserted
                              + "[]. [][][][]\n");
        };
        for (const bool selects : {true, false}) {
            Driver app(u"m.txt"_s, mapWith("", "~~. "));
            app.run("tool.selectBox");
            app.dragCells({{3, 1}, {2, 1}});
            if (!selects)
                app.press(u"Ctrl+Shift+A"_s);
            write(app, u"m.txt"_s, mapWith("::::", "~~. "));
            app.press(u"Del"_s);
            QCOMPARE(app.bytes(), mapWith("::::", selects ? "    " : "  . "));
        }
    }

    void aReloadIsNoStepButCanBeTakenBack()
    {
        Driver app(m_zone, twoRooms());
        app.show(m_zone, u"L2"_s);
        const QByteArray longer = "Ref: L0\nExits:\n%%\n" + twoRooms();
        for (const QByteArray &bytes : {longer, twoRooms("Attic")}) {
            put(app.scratch.path(m_zone), bytes); // by renaming, as git does
            QTRY_COMPARE(app.bytes(), bytes);
            QCOMPARE(app.selectedRef(), u"L2"_s);
            QVERIFY(!app.window->isWindowModified());
            app.settle();
        }
        QCOMPARE(app.steps(), 0);
        takeBackLastWrite(app, 2);
        QCOMPARE(app.bytes(), longer);
    }

    void theSelectionFollowsARecordThatAReloadMoves()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        const QByteArray swapped = "Ref: L2\nName: Yard\nExits:\n%%\nRef: L1\nName: Hall\nExits:\n%%\n";
        put(app.scratch.path(m_zone), swapped);
        QTRY_COMPARE(app.bytes(), swapped);
        QCOMPARE(app.selectedRef(), u"L1"_s);
    }

    void mergesDifferentRecordsAndAsksAboutTheSame()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(u"z.wrj"_s), twoRooms("Hall", "Garden"));
        QTRY_VERIFY(!app.banner("outsideChanges").isEmpty());
        app.click(u"Merge"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt", "Garden"));

        put(app.scratch.path(u"z.wrj"_s), twoRooms("Tomb", "Garden"));
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"same place"));
        app.choose(u"Cancel"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Tomb", "Garden"));
        app.choose(u"Keep Mine and Save"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Crypt", "Garden"));
        QCOMPARE(app.banner("outsideChanges"), QString());
    }

    void savingOffersToMerge()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(u"z.wrj"_s), twoRooms("Hall", "Garden"));
        app.choose(u"Merge and Save"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Crypt", "Garden"));
        QVERIFY(!app.window->isWindowModified());
    }

    void undoingTypingLeavesAnotherFilesReload()
    {
        Driver app;
        const QString caves = u"zones/sea_caves.wrj"_s;
        const QByteArray mine = app.bytes();
        const QByteArray theirs = "// theirs\n" + app.bytes(caves);
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(caves), theirs);
        QTRY_COMPARE(app.bytes(caves), theirs);
        app.press(u"Ctrl+Z"_s);
        app.run("file.saveAll");
        QCOMPARE(app.bytes(u"zones/saltmere.wrj"_s), mine);
        QCOMPARE(app.scratch.read(caves), theirs);
    }

    void undoAndRedoWorkRoundTheirChangesToTheSameFile()
    {
        Driver app(m_zone, twoRooms());
        const QByteArray top = "Ref: L0\nExits:\n%%\n";
        app.fill(u"Name"_s, u"Crypt"_s);
        app.press(u"Ctrl+S"_s);
        app.fill(u"Name"_s, u"Tomb"_s);
        put(app.scratch.path(m_zone), top + twoRooms("Crypt", "Garden"));
        QTRY_VERIFY(!notice(app).isEmpty());
        app.click(u"Merge"_s);
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), top + twoRooms("Crypt", "Garden"));
        put(app.scratch.path(m_zone), twoRooms("Crypt", "Orchard"));
        QTRY_COMPARE(app.bytes(), twoRooms("Crypt", "Orchard"));
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(), twoRooms("Hall", "Orchard"));
        app.workspace.history().setIndex(2);
        QCOMPARE(app.bytes(), twoRooms("Tomb", "Orchard"));
    }

    void anUndoThatClashesWithTheirChangeLeavesAClash()
    {
        Driver app(m_zone, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.press(u"Ctrl+S"_s);
        put(app.scratch.path(m_zone), twoRooms("Tomb"));
        QTRY_COMPARE(app.bytes(), twoRooms("Tomb"));
        app.press(u"Ctrl+Z"_s);
        QTRY_VERIFY(app.only<ClashBar>()->text().contains(u"1 of 1"));
        QCOMPARE(app.bytes(), twoRooms("Hall"));
        app.press(u"Ctrl+Y"_s);
        QTRY_VERIFY(!app.window->isWindowModified() && app.only<ClashBar>()->isHidden());
        app.press(u"Ctrl+Z"_s);
        QTRY_VERIFY(app.only<ClashBar>()->isVisible());
        app.click(u"All Theirs"_s);
        QCOMPARE(app.bytes(), twoRooms("Tomb"));
    }

    void undoingLoadTheirsBringsTheConflictBack()
    {
        Driver app(m_zone, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(m_zone), twoRooms("Tomb"));
        QTRY_VERIFY(!notice(app).isEmpty());
        app.click(u"Load Theirs"_s);
        QTRY_VERIFY(notice(app).isEmpty() && !app.window->isWindowModified());
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt"));
        QTRY_VERIFY(app.only<ClashBar>()->isVisible());
    }

    void undoingTheOnlyEditSettlesAConflictTheirWay()
    {
        Driver app(m_zone, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(m_zone), twoRooms("Tomb"));
        QTRY_VERIFY(!notice(app).isEmpty());
        app.press(u"Ctrl+Z"_s);
        QTRY_COMPARE(app.bytes(), twoRooms("Tomb"));
        QVERIFY(notice(app).isEmpty() && !app.window->isWindowModified());
    }

    void aConflictEndsWhenTheFileComesBack()
    {
        Driver app(m_zone, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(m_zone), twoRooms("Other branch"));
        QTRY_VERIFY(!notice(app).isEmpty());
        put(app.scratch.path(m_zone), twoRooms());
        QTRY_VERIFY(notice(app).isEmpty());
        QCOMPARE(app.bytes(), twoRooms("Crypt"));
    }

    void mergingAMapKeepsEveryRowInPlace()
    {
        const QByteArray top = "<z>0</z>\n[]~~. . []\n";
        const QByteArray row = "[]. . . []\n";
        Driver app(u"m.txt"_s, top + row.repeated(4));
        app.dragCells({{3, 3}});
        put(app.scratch.path(u"m.txt"_s), top + "[]~~. . []\n" + row.repeated(3));
        QTRY_VERIFY(!notice(app).isEmpty());
        app.click(u"Merge"_s);
        QCOMPARE(app.bytes(), top + "[]~~. . []\n" + row + "[]. . [][]\n" + row);
    }

    void noticesNewAndDeletedFilesInAnyFolder()
    {
        Driver app(m_zone, twoRooms());
        QVERIFY(QDir(app.scratch.path()).mkpath(u"more/empty"_s));
        QTest::qWait(500);
        put(app.scratch.path(u"more/empty/m.txt"_s), "<z>0</z>\n[]\n");
        QTRY_COMPARE(app.world().documents(Document::Map).size(), 1);
        QVERIFY(QFile::remove(app.scratch.path(m_zone)));
        QTRY_VERIFY(app.world().documents(Document::ZoneFile).isEmpty());
        QVERIFY(app.window->statusBar()->currentMessage().contains(u"deleted z.wrj"));
        takeBackLastWrite(app, 1);
        app.press(u"F12"_s);
        QCOMPARE(app.scratch.read(m_zone), twoRooms());
    }

    void aRenamedFolderIsFollowedAndNeverMadeAgainUnasked()
    {
        const Scratch parent;
        put(parent.path(u"old/z.wrj"_s), twoRooms());
        Driver app;
        app.window->open(parent.path(u"old"_s));
        QTest::qWait(500);
        app.fill(u"Name"_s, u"Crypt"_s);
        QVERIFY(QDir(parent.path()).rename(u"old"_s, u"new"_s));
        app.choose(u"Cancel"_s);
        app.press(u"Ctrl+S"_s);
        QVERIFY(!QFile::exists(parent.path(u"old"_s)));
        QTRY_VERIFY(notice(app).contains(u"renamed to new"));
        app.click(u"Follow It"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(parent.read(u"new/z.wrj"_s), twoRooms("Crypt"));
        put(parent.path(u"new/z.wrj"_s), twoRooms("Tomb"));
        QTRY_COMPARE(app.bytes(), twoRooms("Tomb"));
    }

    void aDeletedWorldComesBackWithItsFolderOrFromTheEditor()
    {
        Driver app(m_zone, twoRooms());
        QVERIFY(QDir(app.scratch.path()).removeRecursively());
        const Scratch stranger; // which is likely to get the inode that the world's folder had
        QTRY_VERIFY(notice(app).contains(u"moved or deleted"));
        put(app.scratch.path(m_zone), twoRooms("Tomb"));
        QTRY_COMPARE(app.bytes(), twoRooms("Tomb"));
        QVERIFY(notice(app).isEmpty());

        QVERIFY(QDir(app.scratch.path()).removeRecursively());
        QTRY_VERIFY(notice(app).contains(u"moved or deleted"));
        app.click(u"Make It Again"_s);
        app.run("file.saveAll");
        QCOMPARE(app.scratch.read(m_zone), twoRooms("Tomb"));
    }
};

WORLDJAR_SUITE(OutsideTest)
#include "outside_test.moc"
