#include "app/clashes/clash_bar.h"
#include "app/clashes/clash_card.h"
#include "app/forms/record_list.h"
#include "core/edits/digging.h"
#include "core/edits/map_edits.h"
#include "core/edits/transfer.h"
#include "core/world/clash_jar.h"
#include "tests/app/driver.h"
#include "tests/support/repository.h"

using namespace wj;
using namespace wj::test;

/// A second hand on the world: merging in the window, and settling what clashes.
class ClashesTest : public QObject
{
    Q_OBJECT

    const QString m_zone = u"z.wrj"_s;
    const QString m_jar = u".worldjar/clashes.wrj"_s;
    const QString m_rooms = u"world/wld/30.wld"_s;
    const QString m_resets = u"world/zon/30.zon"_s;

    static QString tollgate() { return sourcePath(u"resources/samples/tollgate"_s); }
    static QString bar(const Driver &app) { return app.only<ClashBar>()->text(); }
    static RecordAddress keyed(const World &world, const QString &file, const QString &key)
    {
        const DocumentId id = world.find(world.root() + u'/' + file);
        return {id, world[id].records().findAll(key).value(0, -1)};
    }
    static RecordAddress room(const World &world, int vnum)
    {
        return keyed(world, u"wld/%1.wld"_s.arg(vnum / 100), QString::number(vnum));
    }
    /// Another program makes an edit, and saves it.
    static void outside(const Driver &app, const Workspace::MakeEdit &make)
    {
        World world = opened(app.scratch.path());
        world.apply(accepted(make(world)));
        QVERIFY(!saveFiles(world, ownTargets(world, world.modifiedDocuments())).error);
    }
    static Result<Edit> renumbered(const World &world)
    {
        return transfer::renumber(world, {room(world, 3004), room(world, 3005), room(world, 3006)}, u"3005"_s)
            .transform([](const transfer::Plan &plan) { return plan.edit; });
    }
    static Result<Edit> badgerIn(const World &world, int vnum)
    {
        return world.game().place(world, keyed(world, u"mob/30.mob"_s, u"3003"_s), {}, room(world, vnum));
    }
    static void merge(Driver &app)
    {
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"Another program"));
        app.click(u"Merge"_s);
    }
    static void replace(Driver &app, const QString &file, const QByteArray &from, const QByteArray &to)
    {
        QVERIFY(app.bytes(file).contains(from));
        app.workspace.perform(u"Edit"_s,
                              replaceFile(app.world(), app.find(file), app.bytes(file).replace(from, to)));
    }
    static void replaceOutside(const Driver &app, const QString &file, const QByteArray &from,
                               const QByteArray &to)
    {
        QVERIFY(app.scratch.read(file).contains(from));
        put(app.scratch.path(file), app.scratch.read(file).replace(from, to));
    }
    static QString shown(const Driver &app, const QString &pane)
    {
        return app.widget(pane)->accessibleDescription().trimmed();
    }
    /// Both rooms are renamed on both sides.
    void clashTwice(Driver &app) const
    {
        app.fill(u"Name"_s, u"Crypt"_s);
        app.show(m_zone, u"L2"_s);
        app.fill(u"Name"_s, u"Lawn"_s);
        put(app.scratch.path(m_zone), twoRooms("Old <b>Tomb", "Garden"));
        merge(app);
    }

private slots:
    void aFieldsClashIsUnderItAndIsSettledFromTheKeyboard()
    {
        Driver app(m_zone, twoRooms());
        clashTwice(app);
        QVERIFY2(bar(app).contains(u"1 of 2"), qPrintable(bar(app)));
        QCOMPARE(app.selectedRef(), u"L1"_s);
        const auto *theirs = app.widget<QLabel>(u"Their version"_s);
        QVERIFY(!app.only<ClashBar>()->isAncestorOf(theirs));
        QVERIFY(theirs->text().contains(u"Old &lt;b&gt;Tomb</u>"));
        app.press(u"F11"_s);
        QCOMPARE(shown(app, u"My version"_s), u"Lawn"_s);
        app.press(u"Tab Space"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt", "Garden"));
        QCOMPARE(app.selectedRef(), u"L1"_s);
        app.press(u"Return"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt", "Garden"));
        QCOMPARE(bar(app), QString());

        app.press(u"Ctrl+Z Ctrl+Z"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt", "Lawn"));
        QTRY_VERIFY(bar(app).contains(u"of 2"));
        app.click(u"All Theirs"_s);
        QCOMPARE(app.bytes(), twoRooms("Old <b>Tomb", "Garden"));
        QVERIFY(!app.window->isWindowModified());
    }

    void aRecordWithAClashIsMarkedInTheList()
    {
        Driver app(m_zone, twoRooms());
        clashTwice(app);
        const QAbstractItemModel *list = app.only<RecordList>()->findChild<QListView *>()->model();
        const auto marked = [&] {
            return list->match(list->index(0, 0), Qt::AccessibleDescriptionRole, u"Has a clash"_s, -1);
        };
        QCOMPARE(marked().size(), 2);
        app.click(u"Mine"_s);
        QCOMPARE(marked().size(), 1);
        QVERIFY(marked().first().data().toString().contains(u"Lawn"));
    }

    void editWritesAThirdVersion()
    {
        Driver app(m_zone, twoRooms());
        clashTwice(app);
        app.press(u"Tab Tab Space"_s);
        app.type(u"Old Crypt"_s);
        QTRY_COMPARE(shown(app, u"My version"_s), u"Old Crypt"_s);
        app.click(u"Done"_s);
        QCOMPARE(app.bytes(), twoRooms("Old Crypt", "Lawn"));
        QVERIFY(bar(app).contains(u"1 of 1"));
    }

    void clashesOutlastAKillAndASave()
    {
        Driver app(m_zone, twoRooms());
        clashTwice(app);
        app.crash();
        app.click(u"Restore"_s);
        QVERIFY(bar(app).contains(u"of 2"));
        app.run("file.saveAll");
        QCOMPARE(app.scratch.read(m_zone), twoRooms("Crypt", "Lawn"));
        app.crash();
        app.window->open(app.scratch.path());
        QTRY_VERIFY(bar(app).contains(u"of 2"));
        app.click(u"All Theirs"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(m_zone), twoRooms("Old <b>Tomb", "Garden"));
        QVERIFY(!QFile::exists(app.scratch.path(m_jar)));
    }

    void aClashFollowsItsRoomThroughALaterRenumbering()
    {
        Driver app(tollgate());
        replace(app, m_rooms, "The Pedlar's Awning~", "My Stall~");
        replaceOutside(app, m_rooms, "The Pedlar's Awning~", "Their Tent~");
        merge(app);
        app.workspace.perform(u"Renumber"_s, renumbered(app.world()));
        QTRY_VERIFY(bar(app).contains(u"3006"));
        app.workspace.revealRecord(room(app.world(), 3001));
        app.press(u"F11"_s);
        QCOMPARE(app.workspace.selectedRecord(), room(app.world(), 3006));
        app.click(u"Theirs"_s);
        QVERIFY(app.bytes(m_rooms).contains("#3005\nUnder the Arches~"));
        QVERIFY(app.bytes(m_rooms).contains("#3006\nTheir Tent~"));
    }

    void markersOpenAsClashesAndNothingIsWritten()
    {
        const QByteArray marked = "Ref: L1\n<<<<<<< HEAD\nName: Crypt\n=======\nName: Tomb\n>>>>>>> other\n"
                                  "Exits:\n%%\nRef: L2\nName: Yard\nExits:\n%%\n";
        Driver app(m_zone, marked);
        QCOMPARE(app.bytes(), twoRooms("Crypt"));
        QCOMPARE(shown(app, u"Their version"_s), u"Tomb"_s);
        QCOMPARE(app.scratch.read(m_zone), marked);
        QCOMPARE(QDir(app.scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{m_zone});

        // As when the merge is aborted, and begun again.
        put(app.scratch.path(m_zone), twoRooms());
        QTRY_COMPARE(app.bytes(), twoRooms());
        QVERIFY(bar(app).isEmpty() && !app.window->isWindowModified());
        connect(&app.workspace, &Workspace::changed, this,
                [&] { QVERIFY(!app.bytes(m_zone).contains("<<<")); });
        put(app.scratch.path(m_zone), marked);
        QTRY_VERIFY(bar(app).contains(u"1 of 1"));
        app.click(u"Theirs"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(m_zone), twoRooms("Tomb"));
    }

    void whatMergingMarkersRenumberedIsTold()
    {
        Driver app(m_zone, twoRooms()
                               + "<<<<<<< HEAD\nRef: L3\nName: Attic\nExits:\n%%\n||||||| base\n=======\n"
                                 "Ref: L3\nName: Well\nExits:\n%%\n>>>>>>> other\n");
        QCOMPARE(app.value(u"L4"_s, u"Name"), u"Well"_s);
        QVERIFY(app.banner("mergeNotices").contains(u"Their L3 is now L4."));
    }

    void gitsUnfinishedMergeIsFinishedInTheWindow()
    {
        if (!hasGit())
            QSKIP("git is not installed");
        const Scratch folder;
        put(folder.path(m_zone), twoRooms());
        commitAll(folder.path());
        runGit(folder.path(), u"branch -M mine; checkout -q -b theirs"_s);
        put(folder.path(m_zone), twoRooms("Tomb", "Garden"));
        runGit(folder.path(), u"commit -q -a -m Theirs; checkout -q mine"_s);
        put(folder.path(m_zone), twoRooms("Crypt"));
        runGit(folder.path(), u"commit -q -a -m Mine"_s);
        QProcess::execute(u"git"_s, {u"-C"_s, folder.path(), u"-c"_s, u"user.name=Test"_s, u"-c"_s,
                                     u"user.email=test@example.invalid"_s, u"merge"_s, u"-q"_s, u"theirs"_s});
        QVERIFY(folder.read(m_zone).contains("<<<<<<<"));

        Driver app;
        app.window->open(folder.path());
        QTRY_VERIFY(bar(app).contains(u"1 of 1"));
        app.click(u"Mine"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(folder.read(m_zone), twoRooms("Crypt", "Garden"));
        app.click(u"Tell Git"_s);
        QVERIFY(app.banner("mergeNotices").contains(u"git commit"));
        runGit(folder.path(), u"commit -q -m Merged"_s);
    }

    void cellsAreMarkedAndShownSideBySide()
    {
        const QString map = u"m.txt"_s;
        const auto cellar = [](const QByteArray &middle) {
            return "<z>0</z>\n[][][][]\n" + middle + "[][][][]\n";
        };
        Driver app(map, cellar("<<<<<<< HEAD\n[]wb. []\n=======\n[]wb~~[]\n>>>>>>> other\n"));
        QCOMPARE(app.bytes(), cellar("[]wb. []\n"));
        QCOMPARE(app.map().cursor(), QPoint(2, 1));
        const QImage mine = app.widget<QLabel>(u"My version"_s)->pixmap().toImage();
        QVERIFY(!mine.isNull() && mine != app.widget<QLabel>(u"Their version"_s)->pixmap().toImage());
        const auto isMarked = [&](QPoint cell) {
            return app.only<GridView>()->describe(cell).contains(u"Clash");
        };
        QVERIFY(isMarked({2, 1}) && !isMarked({1, 1}));

        app.workspace.perform(u"Insert"_s,
                              reshapeLevel(app.world(), app.find(map), 0, {Reshape::Columns, 1, 2}));
        QTRY_VERIFY(isMarked({4, 1}) && !isMarked({2, 1}));
        app.click(u"Theirs"_s);
        QVERIFY(app.bytes().contains("\n[]wbwbwb~~[]\n"));
    }

    void myPictureFollowsPaintThatIsUndone()
    {
        const QString map = u"m.txt"_s;
        Driver app(map, "<z>0</z>\n[][][][]\n[]wb. []\n[][][][]\n");
        replace(app, map, "wb. ", "wbdn");
        replaceOutside(app, map, "wb. ", "wb~~");
        merge(app);
        QVERIFY(shown(app, u"My version"_s).contains(u"wbdn"));
        app.press(u"Ctrl+Z"_s);
        QVERIFY(!app.bytes().contains("dn"));
        QTRY_VERIFY(shown(app, u"My version"_s).contains(toText(app.bytes().split('\n')[2])));
    }

    void theSelectionFollowsColumnsThatSettlingDeletes()
    {
        const QString map = u"m.txt"_s;
        Driver app(map, "<z>0</z>\n[]~~[][]up[]\n[]wb. ~~. []\n[]. [][]dn[]\n");
        replace(app, map, "wb", "--");
        outside(app, [](const World &world) { return reshapeLevel(world, 0, 0, {Reshape::Columns, 1, -1}); });
        merge(app);
        app.map().setSelection(Cells({4, 2}, Glyph::fromText(u"dn")));
        app.click(u"Theirs"_s);
        QCOMPARE(app.map().selection().bounds(), QRect(3, 2, 1, 1));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.map().selection().bounds(), QRect(4, 2, 1, 1));
    }

    void aFlagStaysOnItsRoomThroughARenumbering()
    {
        Driver app(tollgate());
        const auto flag = [](const World &world, int vnum) {
            return world.game().set(world, room(world, vnum), u"flags"_s, u"death"_s);
        };
        World expected = app.world();
        expected.apply(accepted(flag(expected, 3005)));
        expected.apply(accepted(renumbered(expected)));
        app.workspace.perform(u"Flag"_s, flag(app.world(), 3005));
        app.workspace.revealRecord(room(app.world(), 3005));
        outside(app, renumbered);
        merge(app);
        QCOMPARE(app.bytes(m_rooms), expected[app.find(m_rooms)].bytes());
        QCOMPARE(app.workspace.selectedRecord(), room(app.world(), 3006));
        app.press(u"Ctrl+Z"_s);
        QVERIFY(!app.window->isWindowModified());
        app.press(u"Ctrl+Y"_s);
        QCOMPARE(app.bytes(m_rooms), expected[app.find(m_rooms)].bytes());
    }

    void anUnsavedLoadFollowsARenumberingInAnotherFile_data()
    {
        QTest::addColumn<QString>("route");
        for (const char *route : {"banner", "save", "restore", "redo"})
            QTest::newRow(route) << QString::fromLatin1(route);
    }
    void anUnsavedLoadFollowsARenumberingInAnotherFile()
    {
        QFETCH(QString, route);
        Driver app(tollgate());
        app.workspace.perform(u"Load"_s, badgerIn(app.world(), 3004));
        if (route == u"restore")
            app.crash();
        else if (route == u"redo")
            app.press(u"Ctrl+Z"_s);
        // No reset names this room, so only its own file changes.
        outside(app,
                [](const World &world) { return transfer::setKey(world, room(world, 3004), u"3009"_s); });
        QVERIFY(!app.scratch.read(m_resets).contains("3009"));
        if (route == u"banner") {
            merge(app);
        } else if (route == u"save") {
            app.choose(u"Merge and Save"_s);
        } else if (route == u"restore") {
            app.click(u"Restore"_s);
        } else {
            QTRY_VERIFY(app.bytes(m_rooms).contains("#3009"));
            app.press(u"Ctrl+Y"_s);
        }
        app.press(u"Ctrl+S"_s);
        QVERIFY2(app.scratch.read(m_resets).contains("M 0 3003 2 3009"), app.scratch.read(m_resets));
    }

    void aDoorFollowsInsertedColumns()
    {
        const QString map = u"m.txt"_s;
        Driver app(map, "<z>0</z>\n[][][][][][]\n[]. ~~. . []\n[]. . . wb[]\n[][][][][][]\n");
        app.dragCells({{3, 1}});
        const auto widen = [](const World &world) {
            return reshapeLevel(world, 0, 0, {Reshape::Columns, 2, 2});
        };
        outside(app, widen);
        World expected = app.world();
        expected.apply(accepted(widen(expected)));
        merge(app);
        QCOMPARE(app.bytes(), expected[0].bytes());
        QCOMPARE(bar(app), QString());
    }

    void aResetMovedTwoWaysLoadsOnce_data()
    {
        QTest::addColumn<QByteArray>("theirs");
        QTest::newRow("moved") << "M 0 3003 1 3001 \t(a badger)\n"_ba;
        QTest::newRow("deleted") << QByteArray();
    }
    void aResetMovedTwoWaysLoadsOnce()
    {
        QFETCH(QByteArray, theirs);
        Driver app(tollgate());
        replace(app, m_resets, "M 0 3003 1 3006", "M 0 3003 1 3004");
        replaceOutside(app, m_resets, "M 0 3003 1 3006 \t(a badger)\n", theirs);
        merge(app);
        QVERIFY(bar(app).contains(u"1 of 1"));
        QCOMPARE(app.bytes(m_resets).count("M 0 3003"), 1);
        app.click(u"Theirs"_s);
        QCOMPARE(app.bytes(m_resets), app.scratch.read(m_resets));
    }

    void twoAddedLoadsRaiseTheLimitTwice()
    {
        Driver app(tollgate());
        app.workspace.perform(u"Load"_s, badgerIn(app.world(), 3004));
        outside(app, [](const World &world) { return badgerIn(world, 3001); });
        merge(app);
        QCOMPARE(app.bytes(m_resets).count("M 0 3003 3 "), 3);
    }

    void twoRoomsDugAtOnceBothStay_data()
    {
        QTest::addColumn<QString>("choice");
        for (const char *choice : {"Merge", "Keep Mine", "Load Theirs"})
            QTest::newRow(choice) << QString::fromLatin1(choice);
    }
    void twoRoomsDugAtOnceBothStay()
    {
        QFETCH(QString, choice);
        Driver app(m_zone, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.run("dig.u");
        app.fill(u"Name"_s, u"Attic"_s);
        outside(app, [](const World &world) {
            Draft draft(world);
            draft.apply(world.game().set(world, {0, 0}, u"Name"_s, u"Tomb"_s));
            draft.apply(digNamedRoom(draft.world(), {0, 1}, Direction::Down, u"Well"_s).transform(editIn));
            return draft.result();
        });
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"same place"));
        app.click(choice);
        const auto beyond = [&](const QString &ref, Direction direction) {
            const auto way = wayOf(app.world(), {0, app.zone().find(ref)}, direction);
            return way && way->target.isValid() ? outlineOf(app.world(), way->target).name : QString();
        };
        QCOMPARE(beyond(u"L1"_s, Direction::Up), u"Attic"_s);
        QCOMPARE(beyond(u"L2"_s, Direction::Down), u"Well"_s);
        QVERIFY(app.bytes().contains(choice == u"Load Theirs" ? "Tomb" : "Crypt"));
        QVERIFY(app.banner("mergeNotices").contains(u"is now"));
    }

    void aMovedRoomIsInOneFileWhateverIsChosen_data() { twoRoomsDugAtOnceBothStay_data(); }
    void aMovedRoomIsInOneFileWhateverIsChosen()
    {
        QFETCH(QString, choice);
        Driver app(tollgate());
        const QString other = u"world/wld/12.wld"_s;
        const World &world = app.world();
        app.workspace.perform(u"Move"_s,
                              accepted(transfer::move(world, {room(world, 3004)}, room(world, 1202))).edit);
        replace(app, other, "The Lock-Up~", "The Gaol~");
        replaceOutside(app, other, "The Lock-Up~", "The Cells~");
        replaceOutside(app, m_rooms, "Under the Arches~\n", "Under the Arches~\nWater drips.\n");
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"30.wld")
                    && app.banner("outsideChanges").contains(u"12.wld"));
        app.click(choice);
        app.press(u"Ctrl+S"_s);
        QVERIFY(app.scratch.read(other).contains("Under the Arches~\nWater drips.\n"));
        QVERIFY(!app.scratch.read(m_rooms).contains("Under the Arches~"));
    }

    void aPlayersFileIsNeverKeptWithClashes()
    {
        const QString file = u"players/a.wrj"_s;
        const auto player = [](const QByteArray &name) {
            return "Password: x\n%%\nRef: P\nName: " + name + "\n%%\n";
        };
        Driver app(file, player("Ann"));
        replace(app, file, "Ann", "Anna");
        put(app.scratch.path(file), player("Annie"));
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"player’s file"));
        app.click(u"Load Theirs"_s);
        QCOMPARE(app.bytes(file), player("Annie"));
        QCOMPARE(app.world().settings(clashJarName).size(), 0);
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(file), player("Anna"));
    }
};

WORLDJAR_SUITE(ClashesTest)
#include "clashes_test.moc"
