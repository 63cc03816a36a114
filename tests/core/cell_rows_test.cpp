#include "core/changes/git/driver.h"
#include "core/changes/merge/merge.h"
#include "core/edits/file_edits.h"
#include "core/edits/map_edits.h"
#include "core/map/reach/reach.h"
#include "core/map/rows/sql.h"
#include "core/map/shapes.h"
#include "core/play/walk.h"
#include "core/store/journal.h"
#include "core/table/cell_sheet.h"
#include "tests/core/maps.h"
#include "tests/core/problems.h"
#include "tests/support/map_catalogue.h"

#include <QProcess>

using namespace wj;
using namespace wj::test;

class CellRowsTest : public QObject
{
    Q_OBJECT
    using Row = rows::Row;
    using Values = QMap<Row::Column, QString>;

    static World worldOf(const QByteArray &map)
    {
        World world = mapWorld(map);
        rows::prepare(world);
        return world;
    }
    static Result<Edit> setting(const World &world, MapPosition place, const Values &values)
    {
        return rows::changeRow(world, 0, place, [&](Row &row) {
            for (const auto &[column, text] : values.asKeyValueRange())
                row.values[column] = text;
        });
    }
    static void set(World &world, MapPosition place, const Values &values)
    {
        world.apply(accepted(setting(world, place, values)));
    }
    static Values teleportTo(MapPosition place)
    {
        return {{Row::Segue, rows::Link{{}, place}.text()}, {Row::Teleport, u"1"_s}};
    }
    static QStringList listed(const World &world)
    {
        QStringList lines = mapped(rows::bookOf(world).rows, [](const Row &row) {
            QStringList parts = QStringList{rows::placeText(row.position)}
                                + QStringList(row.values.begin(), row.values.end());
            parts.removeAll(QString());
            return parts.join(u' ');
        });
        lines.sort();
        return lines;
    }
    static QByteArray heading()
    {
        return "mapName,xCord,yCord,zCord,description,segue,lock,notes,teleport,portal,singleCustomer,"
               "pvpEnabled,mailbox\n";
    }
    static QStringList import(World &world, const QByteArray &csv)
    {
        const rows::Import read = accepted(rows::importSheet(world, 0, u"c.csv"_s, csv));
        world.apply(read.edit);
        return read.notes;
    }
    static Result<QString> sqlOf(const World &world)
    {
        return rows::sqlOf(rows::bookOf(world, rows::importedJarName), rows::bookOf(world), u"m.txt"_s);
    }
    /// Runs a script on the folder's SQLite database, and exports its table. Empty if the script fails.
    static QByteArray afterRunning(const Scratch &folder, const QString &sql, bool hasIds)
    {
        put(folder.path(u"run.sql"_s), sql.toUtf8());
        QProcess python;
        python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        python.start(u"python3"_s,
                     {u"-X"_s, u"utf8"_s, sourcePath(u"tests/support/run-cell-sql"_s),
                      folder.path(u"game.db"_s), folder.path(u"run.sql"_s), hasIds ? u"ids"_s : u"plain"_s});
        python.waitForFinished(-1);
        return python.readAllStandardOutput();
    }

private slots:
    void locksAreReadAsTheGameReadsThem()
    {
        for (const QString &sound :
             {u"Level|-1|-1|-1|9|-1||False|False|Welcome.|Too young."_s, u"door"_s,
              u"classtype, 5|thief,Knight|Night|Full| 3 |+9|k|TRUE|false|||4|5||Evil|-20"_s})
            QCOMPARE(rows::Lock(sound).fault(), QString());
        for (const auto &[text, field] :
             QList<std::pair<QString, int>>{{u"Dor"_s, 1},
                                            {u"Level|"_s, 2},
                                            {u"Level|-1|-1|-1|nine"_s, 5},
                                            {u"Key|-1|-1|-1|-1|-1|k|1"_s, 8},
                                            {u"Key|-1|-1|-1|-1|-1|k|True|False|||40000"_s, 12}})
            QVERIFY2(rows::Lock(text).fault().startsWith(u"Field %1 "_s.arg(field)), qPrintable(text));
        rows::Lock lock({});
        lock.set(rows::Lock::Kinds, u"Door"_s);
        lock.set(rows::Lock::Key, u"brass"_s);
        QCOMPARE(lock.text(), u"Door|-1|-1|-1|-1|-1|brass"_s);
        QVERIFY(!rows::Link::read(u"0|0|1|1|0"_s) && !rows::Link::read(u"0|0|40000|1|0|0"_s));
    }

    void theStoredFormatStays()
    {
        const QString fixture = sourcePath(u"tests/fixtures/cells-v1"_s);
        const World stored = opened(fixture);
        QCOMPARE(listed(stored),
                 (QStringList{u"0,0,0  Two\nlines 0|13|2|0|0|0 1"_s, u"1,0,0 Door|-1|-1|-1|-1|-1|brass"_s}));
        World world = worldOf(contentsOf(fixture + u"/m.txt"_s));
        import(world, "cellID," + heading() + "7,m,0,0,0,\" Two\nlines\",0|13|2|0|0|0,NULL,,True,0,0,0,0\n");
        set(world, {{1, 0}, 0}, {{Row::Lock, u"Door|-1|-1|-1|-1|-1|brass"_s}});
        world.apply(accepted(rows::noteExport(world, 0)));
        for (const QLatin1StringView name : {rows::jarName, rows::importedJarName, rows::exportedJarName})
            QCOMPARE(world.settings(name).bytes(), stored.settings(name).bytes());
    }

    void anEditTouchesOnlyItsFields()
    {
        World world = worldOf(levelOf(0, "..."));
        const QByteArray before =
            "// Mine\r\n  Ref: A\r\n File: m.txt\r\n cell: 1, 0, 0\r\nMood: grim\r\n Lock: Door";
        world.apply(replaceFile(world, 1, before));
        set(world, {{1, 0}, 0}, {{Row::Description, u"Hi"_s}});
        set(world, {{2, 0}, 0}, {{Row::Description, u"%%"_s}});
        QVERIFY(world[1].bytes().startsWith(QByteArray(before).replace("Mood", "Description: Hi\r\nMood")
                                            + "\r\n%%\r\n"));
        QCOMPARE(listed(world), (QStringList{u"1,0,0 Hi Door"_s, u"2,0,0 %%"_s}));
        QVERIFY(refusal(setting(world, {{1, 0}, 0}, {{Row::Lock, u"Dor"_s}})).contains(u"Field 1"));
        QVERIFY(refusal(setting(world, {{9, 0}, 0}, {{Row::Description, u"x"_s}})).contains(u"no cell"));
    }

    void rowsSurviveSqlAndImport_data()
    {
        QTest::addColumn<bool>("hasIds");
        QTest::newRow("with cellID") << true;
        QTest::newRow("without") << false;
    }

    void rowsSurviveSqlAndImport()
    {
        QFETCH(bool, hasIds);
        const Scratch folder;
        World world = worldOf(levelOf(0, "......../........"));
        const QStringList texts{u"O'Hara'); DROP TABLE Cell; --"_s,
                                u"Zoë’s 龍 🐉 */ /* --"_s,
                                u"a\nGO\n$(x) {10}\t\\\n"_s,
                                u"=1+1, \"q\" %1"_s,
                                u" same "_s,
                                u" same "_s};
        for (int x = 0; x < texts.size(); ++x)
            set(world, {{x, 0}, 0}, {{Row::Description, texts[x]}});
        set(world, {{0, 1}, 0}, teleportTo({{5, 1}, 0}));
        QVERIFY(refusal(sqlOf(world)).contains(u"not known"));
        world.apply(accepted(rows::setNumber(world, 0, {0, 13})));
        const auto exportAndImport = [&] {
            const QStringList wanted = listed(world);
            const QByteArray csv = afterRunning(folder, accepted(sqlOf(world)), hasIds);
            World other = worldOf(world[0].bytes());
            import(other, csv);
            QCOMPARE(listed(other), wanted);
            QCOMPARE(import(world, csv).size(), 1);
            QCOMPARE(listed(world), wanted);
            QVERIFY(accepted(sqlOf(world)).endsWith(u"BEGIN TRANSACTION;\nCOMMIT;\n"));
        };
        exportAndImport();
        // Each row moves onto its neighbour's cell, and then they change places.
        world.apply(accepted(moveLevel(world, 0, 0, {1, 0}, 0)));
        const QStringList shifted = listed(world);
        QVERIFY(shifted.contains(u"1,1,0 0|13|6|1|0|0 1"));
        import(world, afterRunning(folder, {}, hasIds));
        QCOMPARE(listed(world), shifted);
        exportAndImport();
        const Cells all = cellsIn(world[0].map().level(0), {1, 0, 6, 2});
        world.apply(accepted(transformCells(world, 0, 0, all, {{CellTransform::FlipAcross, all.bounds()}})));
        set(world, {{1, 0}, 0}, {{Row::Description, {}}});
        set(world, {{8, 1}, 0}, {{Row::SingleCustomer, u"1"_s}});
        exportAndImport();
        set(world, {{8, 1}, 0}, {{Row::Description, u"New"_s}});
        QCOMPARE(accepted(sqlOf(world)).count(u"UPDATE Cell SET description = 'New' WHERE"), 1);
        QCOMPARE(accepted(sqlOf(world)).count(u" Cell "), 2);
    }

    void rowsAreKnownAfterOurSqlHoweverTheyChanged_data() { rowsSurviveSqlAndImport_data(); }

    void rowsAreKnownAfterOurSqlHoweverTheyChanged()
    {
        QFETCH(bool, hasIds);
        const Scratch folder;
        World world = worldOf(levelOf(0, "........"));
        for (int round = 0; round < 3; ++round) {
            for (const int x : {1, 2, 7})
                set(world, {{x, 0}, 0}, {{Row::Description, u"Row %1 %2"_s.arg(round).arg(x)}});
            const QByteArray unrun = afterRunning(folder, {}, hasIds);
            const QString sql = accepted(sqlOf(world));
            world.apply(accepted(rows::noteExport(world, 0)));
            set(world, {{7, 0}, 0}, {{Row::Description, {}}});
            world.apply(accepted(reshapeLevel(world, 0, 0, {Reshape::Columns, 0, 1})));
            set(world, {{2, 0}, 0}, {{Row::Description, u"Later %1"_s.arg(round)}});
            const QStringList wanted = listed(world);
            if (round == 1)
                import(world, unrun);
            QCOMPARE(import(world, afterRunning(folder, sql, hasIds)).size(), 1);
            QCOMPARE(listed(world), wanted);
            QVERIFY(!accepted(sqlOf(world)).contains(u"INSERT"));
            QVERIFY(rows::bookOf(world, rows::exportedJarName).rows.isEmpty());
        }
    }

    void onlyTheMapOfAnUnsavedRowCountsAsChanged()
    {
        World world = worldOf(levelOf(0, "..."));
        world.add(world.read(u"/w/n.txt"_s, Document::Map, levelOf(0, "...")));
        QVERIFY(!rows::hasUnsavedRows(world, 0));
        set(world, {{1, 0}, 0}, {{Row::Description, u"A"_s}});
        QVERIFY(rows::hasUnsavedRows(world, 0) && !rows::hasUnsavedRows(world, world.find(u"/w/n.txt"_s)));
        set(world, {{1, 0}, 0}, {{Row::Description, {}}});
        QVERIFY(!rows::hasUnsavedRows(world, 0));
    }

    void twoRowsOfOneCellAreWrittenAfresh()
    {
        World world = worldOf(levelOf(0, "..."));
        import(world, heading() + "m,1,0,0,A,,,,0,0,0,0,0\nm,1,0,0,B,,,,0,0,0,0,0\n");
        set(world, {{1, 0}, 0}, {{Row::Description, u"C"_s}});
        const QString sql = accepted(sqlOf(world));
        QVERIFY(sql.count(u"INSERT") == 2 && sql.contains(u"DELETE") && !sql.contains(u"UPDATE"));
    }

    void anImportKeepsChangesOfBothSides()
    {
        World world = worldOf(levelOf(0, "...."));
        import(world, "xCord;yCord;zCord;Description;notes\r\n0;0;0;A;\r\n1;0;0;B;\r\n2;0;0;C;\r\n");
        set(world, {{0, 0}, 0}, {{Row::Description, u"Ours"_s}});
        set(world, {{1, 0}, 0}, {{Row::Description, u"Ours"_s}});
        const QStringList notes = import(world, "xCord, yCord, zCord, description, notes\n0, 0, 0, A, "
                                                "N\n1.0, 0, 0, Theirs, \n3E+00, 0, 0, D, \n");
        QCOMPARE(listed(world), (QStringList{u"0,0,0 Ours N"_s, u"1,0,0 Ours"_s, u"3,0,0 D"_s}));
        QVERIFY(notes.last().contains(u"at 1,0,0. Yours"));
    }

    void badSheetsAreRefusedByLine()
    {
        const World world = worldOf(levelOf(0, "..."));
        for (const auto &[csv, message] : QList<std::pair<QByteArray, QString>>{
                 {"m,1,0,0,A\n", u"c.csv:1: No row of headings has xCord"_s},
                 {"xCord,yCord\n1,2\n", u"c.csv:2: zCord is"_s},
                 {heading() + "\nm,1,0,0,a, b,,,,0,0,0,0,0\n", u"c.csv:3: This row has 14 cells"_s},
                 {heading() + "m,1,0,0,,,,,maybe,0,0,0,0\n", u"c.csv:2: teleport is “maybe”"_s},
                 {heading() + "Leng,1,0,0,,,,,0,0,0,0,0\n", u"c.csv:1: No row has the mapName “m”"_s}})
            QCOMPARE(refusal(rows::importSheet(world, 0, u"c.csv"_s, csv)).left(message.size()), message);
    }

    void checksFindWhatTheGameWouldMisread()
    {
        for (const auto &[row, rule] :
             QList<std::pair<QByteArray, QString>>{{"1,1,0,Fine,0|13|2|1|0|0,,,1,0", {}},
                                                   {"4,1,0,,0|13|2|1|0|0,,,0,0", u"-no-partner"_s},
                                                   {"1,1,0,,,Dor,Default Cell,0,0", {}},
                                                   {"1,1,0,,,Dor,,0,0", u"bad-row"_s},
                                                   {"1,1,0,,0|13|2,,,0,0", u"bad-row"_s},
                                                   {"1,1,0,,,,,NULL,0", u"bad-row"_s},
                                                   {"9,1,0,A,,,,0,0", u"row-astray"_s},
                                                   {"1,1,0,A,,,,0,0,0,0,0\nm,1,1,0,B,,,,0,0", u"two-rows"_s},
                                                   {"1,1,0,[A],,,,0,0", u"row-text"_s},
                                                   {"1,1,0,,,,,1,0", u"no-link"_s},
                                                   {"1,1,0,,0|13|2|1|0|0,,,0,0", u"idle-link"_s},
                                                   {"1,1,0,,0|13|0|0|0|0,,,0,1", u"link-astray"_s},
                                                   {"1,1,0,,,Door,,0,0", u"useless-lock"_s},
                                                   {"1,1,0,,,Key,,0,0", u"useless-lock"_s}}) {
            World world = worldOf(levelOf(0, "######/#...d#/######"));
            world.apply(accepted(rows::setNumber(world, 0, {0, 13})));
            import(world, heading() + "m," + row + ",0,0,0\n");
            QStringList found = rulesOf(problemsOf(world), Severity::Warning);
            if (!found.removeOne(u"no-partner"_s))
                found.append(u"-no-partner"_s);
            QCOMPARE(found.join(u' '), rule);
            QCOMPARE(rows::effectsOn(world, 0).areDiscarded(), rule == u"bad-row");
            if (row.contains("NULL")) {
                world.apply(accepted(fixProblems(world, problemsOf(world))));
                QVERIFY(accepted(sqlOf(world)).contains(u"SET teleport = 0 WHERE"));
            }
        }
    }

    void reachAndWalkingUseLinksAndLocks()
    {
        World world = worldOf(levelOf(0, "...#...#..#.#d#.") + levelOf(-10, ".............u"));
        set(world, {{1, 0}, 0}, teleportTo({{5, 0}, 0}));
        set(world, {{5, 0}, 0}, teleportTo({{1, 0}, 0}));
        set(world, {{7, 0}, 0}, {{Row::Lock, u"Level|-1|-1|-1|9|-1||False|False|Welcome.|Too young."_s}});
        set(world, {{9, 0}, 0}, {{Row::Segue, u"-1|-1|13|0|0|0"_s}, {Row::Portal, u"1"_s}});
        set(world, {{13, 0}, 0}, {{Row::Segue, u"-1|-1|15|0|0|0"_s}});
        const MapFile map = world[0].map();
        const rows::Effects effects = rows::effectsOn(world, 0);
        const Reach reach = accepted(reachFrom(map, world.legend(), {}, &effects));
        using enum Access;
        QCOMPARE(mapped(QList{2, 4, 6, 8, 11, 15}, [&](int x) { return reach.at({{x, 0}, 0}); }),
                 (QList{Free, Free, Free, BehindDoor, Sealed, BehindDoor}));
        QCOMPARE(reach.at({{0, 0}, -10}), Sealed);
        const Route route = accepted(shortestRoute(map, world.legend(), {}, {{15, 0}, 0}, &effects));
        QCOMPARE(mapped(route.cells, [](MapPosition place) { return place.cell.x(); }),
                 (QList{0, 1, 5, 6, 7, 8, 9, 13, 15}));
        QVERIFY(route.needsDoor && reachFrom(map, world.legend(), {{5, 0}, 0}, &effects));

        const play::RowWalker walker(map, world.legend(), effects);
        QCOMPARE(accepted(walker.step({}, {1, 0}, false)).position.cell.x(), 5);
        QVERIFY(accepted(walker.step({{6, 0}, 0}, {1, 0}, false)).told.startsWith(u"Too young."));
        QCOMPARE(accepted(walker.step({{6, 0}, 0}, {1, 0}, true)).position.cell.x(), 7);
        QCOMPARE(accepted(walker.chant({{9, 0}, 0})).position.cell.x(), 13);
        QCOMPARE(accepted(walker.climb({{13, 0}, 0}, Passage::Down)).position, (MapPosition{{15, 0}, 0}));

        set(world, {{1, 0}, 0}, {{Row::Lock, u"Flag|-1|-1|-1|-1|-1|f|False|False|||11|0||None|0"_s}});
        const rows::Effects locked = rows::effectsOn(world, 0);
        const Reach turnedAway = accepted(reachFrom(map, world.legend(), {}, &locked));
        QCOMPARE(turnedAway.at({{4, 0}, 0}), BehindDoor);
        QCOMPARE(turnedAway.at({{11, 0}, 0}), NoWayBack);
    }

    /// Against every other edit of a map: rows follow, undo, replay, and merge from the other side.
    void rowsGoWithEveryEdit()
    {
        QRandomGenerator random(29);
        const Scratch folder;
        int cleanMerges = 0;
        for (const QString &kind : mapEditKinds() + mapEditKinds()) {
            if (kind == u"row" || kind == u"copy") // they add rows of their own
                continue;
            World bare = pinnedWorld(contentsOf(sourcePath(u"tests/fixtures/maps/two-floors.txt"_s)), random);
            const std::optional<MapEdit> edit = randomMapEdit(kind, bare, 0, random);
            QVERIFY(edit);
            QList<MapPosition> cells;
            cellsIn(bare[0].map().level(0), bare[0].map().level(0).bounds())
                .forEach([&](QPoint cell, Glyph glyph) {
                    const bool isLifted =
                        edit->trail.selection.isNull() || edit->trail.selection.contains(cell);
                    if (glyph != voidGlyph && isLifted && edit->trail.cell({cell, 0}))
                        cells.append({cell, 0});
                });
            if (cells.isEmpty())
                continue;
            const MapPosition from = pick(random, cells);
            const MapPosition to = pick(random, cells);
            World base = bare;
            set(base, from, teleportTo(to));
            const QStringList wanted{u"%1 %2 1"_s.arg(rows::placeText(*edit->trail.cell(from)),
                                                      rows::Link{{}, *edit->trail.cell(to)}.text())};

            World world = base;
            const Change change = world.apply(accepted(edit->make(base, {})));
            QCOMPARE(listed(world), wanted);
            Journal journal(folder.path());
            QVERIFY(journal.append(world, change.edit));
            for (const UnsavedFile &file : accepted(readJournal(contentsOf(journal.path()))).files)
                QCOMPARE(file.bytes, world[world.find(file.path)].bytes());
            world.apply(change.inverse);
            QCOMPARE(world.settings(rows::jarName).bytes(), base.settings(rows::jarName).bytes());

            World ours = bare;
            ours.apply(accepted(edit->make(bare, {})));
            const changes::Merge merged = changes::merge({bare, ours, base});
            cleanMerges += merged.clashes.isEmpty();
            if (merged.clashes.isEmpty())
                QVERIFY2(listed(merged.world) == wanted,
                         qPrintable(kind + edit->details + listed(merged.world).join(u';') + u" for "_s
                                    + wanted[0]));
        }
        QVERIFY(cleanMerges > mapEditKinds().size());
    }

    void rowsOfTwoPeopleMerge()
    {
        World base = worldOf(levelOf(0, "#.~T.d#/#~.eTu#"));
        set(base, {{1, 0}, 0}, {{Row::Description, u"Old"_s}});
        World ours = base;
        World theirs = base;
        ours.apply(accepted(moveLevel(ours, 0, 0, {1, 0}, 0)));
        set(ours, {{4, 0}, 0}, {{Row::Description, u"Tree"_s}});
        set(theirs, {{1, 0}, 0}, {{Row::Description, u"New"_s}});
        set(theirs, {{3, 0}, 0}, {{Row::Notes, u"Oak"_s}});
        set(theirs, {{4, 0}, 0}, {{Row::Description, u"Floor"_s}});
        const changes::Merge merged = changes::merge({base, ours, theirs});
        QVERIFY(merged.clashes.isEmpty());
        QCOMPARE(listed(merged.world), (QStringList{u"2,0,0 New"_s, u"4,0,0 Tree Oak"_s, u"5,0,0 Floor"_s}));
        const auto jars =
            Versions{base, ours, theirs}.mapped([](const World &world) { return world[1].bytes(); });
        QVERIFY(!git::mergeAlone(World(u"/w"_s, wolfmud::game()), base[1].path(), jars, {}, false)
                     .doubt.isEmpty());
        set(ours, {{2, 0}, 0}, {{Row::Description, {}}});
        QCOMPARE(changes::merge({base, ours, theirs}).clashes.size(), 1);
    }

    void rowsGoWithLevelsCopiesAndFiles()
    {
        World world = worldOf(levelOf(0, "....."));
        set(world, {{1, 0}, 0}, teleportTo({{3, 0}, 0}));
        for (const int column : {1, 3})
            QVERIFY(refusal(reshapeLevel(world, 0, 0, {Reshape::Columns, column, -1})).contains(u"Cell row"));
        world.apply(accepted(copyLevel(world, 0, 0, 5)));
        world.apply(accepted(removeLevel(world, 0, 0)));
        QCOMPARE(listed(world), QStringList{u"1,0,5 -1|-1|3|0|5|0 1"_s});
        const Cells pad({1, 0}, world.legend().floor());
        const CellTransform step{CellTransform::Move, pad.bounds(), {1, 0}};
        world.apply(
            accepted(pasteCells(world, 0, 5, pad.translated({1, 0}), {0, 5, pad, {step}, world[0].map()})));
        QCOMPARE(listed(world).value(1), u"2,0,5 -1|-1|3|0|5|0 1"_s);
        world.apply(accepted(renamePath(world, u"/w/m.txt"_s, u"n.txt"_s)));
        QCOMPARE(rows::effectsOn(world, world.find(u"/w/n.txt"_s)).all().size(), 2);
    }

    void theCommandImportsAndExports()
    {
        const Scratch folder;
        const QString map = folder.path(u"maps/m.txt"_s);
        put(map, levelOf(0, "..#.."));
        put(folder.path(u"c.csv"_s),
            heading() + "M,1,0,0,,0|13|3|0|0|0,,,1,0,0,0,0\nLeng,0,0,0,,,,,0,0,0,0,0\n");
        QVERIFY(runCli({u"cells"_s, map, u"--import"_s, folder.path(u"c.csv"_s)})
                    .err.contains("map 13 of land 0"));
        QCOMPARE(runCli({u"reach"_s, map, u"--from=0,0,0"_s, u"--to=4,0,0"_s}).out,
                 "0,0,0\n1,0,0\n3,0,0\n4,0,0\n");
        QCOMPARE(runCli({u"reshape"_s, map, u"--level=0"_s, u"--insert-columns=0,1"_s}).status, 0);
        const Run run = runCli({u"cells"_s, map, u"--sql"_s});
        QVERIFY2(
            run.out.contains(
                "UPDATE Cell SET xCord = 2, segue = '0|13|4|0|0|0' WHERE mapName = 'M' AND xCord = 1 AND"),
            run.out);
        QVERIFY(run.err.contains("has not seen"));
    }
};

WORLDJAR_SUITE(CellRowsTest)
#include "cell_rows_test.moc"
