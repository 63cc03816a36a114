#include "app/drawing/map_export.h"
#include "tests/app/driver.h"
#include "tests/core/maps.h"

using namespace wj;
using namespace wj::test;

namespace {

class Builder : public Driver
{
public:
    explicit Builder(const QByteArray &bytes = levelOf(0, "#######/#.....#/#.....#/#.....#/#######"))
        : Driver(u"m.txt"_s, bytes)
    {
        only<GridView>()->setViewpoint({{3, 2}, 20});
    }

    QString label(const char *name) const { return window->findChild<QLabel *>(name)->text(); }
    SpawnPoint boss() const { return map().spawns().points.value(0); }
};

} // namespace

class BuildingTest : public QObject
{
    Q_OBJECT
private slots:
    void theFormFillsInALevelsSpawns()
    {
        Builder app;
        const QByteArray original = app.bytes();
        app.run("spawns");
        app.fill(u"Lowest creature level"_s, u"4\n"_s);
        app.fill(u"Intensity"_s, u"2\n"_s);
        app.click(u"Stand guard, and never flee"_s);
        app.fill(u"Add a creature"_s, u"grue\n"_s);
        QVERIFY(app.refusal().contains(u"grue"));
        app.fill(u"Add a creature"_s, u"kobo"_s);
        app.press(u"Down Return"_s);
        QTRY_COMPARE(app.map().spawns().creatures.size(), 1);
        app.fill(u"Professions"_s, u"thief, mage"_s);
        emit app.workspace.flushRequested();
        QVERIFY2(
            app.bytes().contains(
                "<autonomy>\n\t<minimumSuggestedLevel>4</minimumSuggestedLevel>\n\t<spawnIntensityMod>2</"
                "spawnIntensityMod>\n"
                "\t<guardzone>true</guardzone>\n\t<entities>kobold(thief|mage)</entities>\n</autonomy>\n"),
            app.bytes());
        QTRY_COMPARE(app.label("population"), u"Population 3, on 15 open cells"_s);
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(), original);
        QCOMPARE(app.widget<QSpinBox>(u"Intensity"_s)->value(), 0);
    }

    void aBossIsMadeDraggedAndGivenALair()
    {
        Builder app;
        app.press(u"Shift+B"_s);
        QVERIFY(app.refusal().contains(u"open ground"));
        app.press(u"Right Down Shift+B"_s);
        app.pick(u"troll"_s);
        QCOMPARE(app.boss().cell, QPoint(1, 1));
        app.fill(u"Radius"_s, u"2\n"_s);
        app.fill(u"Words after its name"_s, u"with one eye\n"_s);
        QVERIFY(app.bytes().contains("<description>|with one eye<"));
        QCOMPARE(app.boss().radius, 2);
        app.press(u"F6 V"_s);
        app.dragCells({{1, 1}, {2, 2}});
        app.press(u"R"_s);
        app.dragCells({{0, 2}, {2, 2}});
        app.press(u"Shift+L V"_s);
        QCOMPARE(app.boss().lair, QList({QPoint(1, 2), QPoint(2, 2)}));
        app.dragCells({{1, 2}, {2, 3}});
        app.press(u"Right Return Right Return"_s);
        QCOMPARE(app.boss().cell, QPoint(4, 3));
        QCOMPARE(app.boss().lair, QList({QPoint(2, 3), QPoint(3, 3)}));
    }

    void spawnsFollowACutThatIsTurnedAndPasted()
    {
        Builder app;
        app.press(u"R"_s);
        app.dragCells({{1, 1}, {3, 1}});
        app.press(u"Shift+L"_s);
        app.pick(u"troll"_s);
        app.dragCells({{1, 1}, {3, 1}});
        app.press(u"Ctrl+X Ctrl+V Z"_s);
        app.dragCells({{5, 2}});
        QCOMPARE(app.boss().cell, QPoint(5, 2));
        QCOMPARE(app.boss().lair, QList({QPoint(5, 2), QPoint(5, 1), QPoint(5, 3)}));
        app.dragCells({{4, 2}});
        QCOMPARE(app.boss().cell, QPoint(5, 2));
    }

    void aBrokenBlockLeadsToTheSource()
    {
        Builder app("<z>0</z>\n<autonomy>\n<a>\n</autonomy>\n. \n");
        app.run("spawns");
        QVERIFY(app.banner("spawnFault").contains(u"XML"));
        QVERIFY(!app.widget(u"Intensity"_s)->isEnabled());
        app.click(u"Show the Source"_s);
        QVERIFY(app.window->registry()["view.source"]->isChecked());
    }

    void searchAndTheBestiaryLeadToTheBoss()
    {
        Builder app(levelOf(0, "..")
                    + "<z>-9</z>\n<autonomy>\n<uniqueEntity><entity>troll</entity><x>1</x><y>0</y></"
                      "uniqueEntity>\n</autonomy>\n. . \n");
        app.press(u"Ctrl+Shift+F"_s);
        app.type(u"troll"_s);
        QTRY_COMPARE(app.widget<QTreeWidget>(u"Search results"_s)->topLevelItemCount(), 1);
        app.press(u"Return Return"_s);
        QCOMPARE(app.map().z(), -9);
        QCOMPARE(app.map().cursor(), QPoint(1, 0));
        app.map().setZ(0);
        app.onDialog([&](QDialog &) {
            app.settle();
            app.type(u"tro\n\n"_s);
        });
        app.run("spawn.bestiary");
        QCOMPARE(app.map().z(), -9);
    }

    void terrainToolsPaintThroughTheirKeys()
    {
        Builder app;
        app.press(u". . Shift+O"_s);
        app.dragCells({{2, 2}});
        QCOMPARE(app.bytes(), levelOf(0, "#######/####..#/####..#/####..#/#######"));
        app.press(u"C , ,"_s);
        app.dragCells({{5, 2}, {7, 2}});
        QCOMPARE(app.bytes(), levelOf(0, "#######/####..#^^/####....^/####..#^^/#######"));
        app.press(u"B , , G"_s);
        app.type(u"door, east\n"_s);
        app.dragCells({{6, 2}});
        QCOMPARE(app.map().level().at({6, 2}).text(), u"| "_s);
        app.answer({u"100"_s});
        app.press(u"Shift+A"_s);
        app.dragCells({{4, 2}});
        QVERIFY(app.map().level().at({4, 1}) != app.map().legend().floor());
        QCOMPARE(app.map().level().at({3, 1}), app.map().legend().wall());
        app.press(u"Q"_s);
        app.dragCells({{0, 0}, {4, 0}, {0, 4}});
        QCOMPARE(app.map().selection().count(), 15);
        app.press(u"Shift+H Shift+G"_s);
        QCOMPARE(app.map().selection().count(), 9);
    }

    void theRoomToolBuildsWithTheChosenWall()
    {
        Builder app(levelOf(0, "_"));
        app.press(u"G"_s);
        app.type(u"town wall\n"_s);
        app.press(u"M"_s);
        app.dragCells({{0, 0}, {2, 2}});
        QVERIFY(app.bytes().endsWith("[t[t[t\n[t.t[t\n[t[t[t\n"));
    }

    void aStampIsSavedWithTheWorld()
    {
        Builder app(levelOf(0, "~#.../....."));
        app.press(u"R"_s);
        app.dragCells({{0, 0}, {1, 0}});
        app.answer({u"Well"_s});
        app.press(u"Shift+S Shift+U"_s);
        app.pick(u"well"_s);
        app.dragCells({{3, 1}});
        QCOMPARE(app.bytes(), levelOf(0, "~#.../...~#"));
        app.run("file.saveAll");
        QCOMPARE(app.scratch.read(u".worldjar/stamps.wrj"_s), "Name: Well\n Row: |~~[]|\n%%\n");
    }

    void theGeneratorMakesWhatItPreviewsOrSaysWhyNot()
    {
        Builder app(levelOf(0, "#######/#..d..#/#.....#/#.....#/#######"));
        app.onDialog([&](QDialog &dialog) {
            auto *preview = std::ranges::max(dialog.findChildren<QLabel *>(), {}, &QLabel::width);
            app.press(u"Tab Tab Tab Ctrl+A 0"_s);
            app.settle();
            QVERIFY(preview->text().contains(u"already a level"));
            app.press(u"Return Ctrl+A"_s);
            app.type(u"-30"_s);
            app.settle();
            QVERIFY(!preview->pixmap().isNull());
            app.press(u"Return"_s);
        });
        app.press(u"Ctrl+Shift+R"_s);
        QCOMPARE(app.map().z(), -30);
        QCOMPARE(app.map().level().at({3, 1}).text(), u"up"_s);
        QCOMPARE(app.steps(), 1);
    }

    void aNewLevelHasTheGroundAskedFor()
    {
        Builder app;
        app.onDialog([&](QDialog &) { app.press(u"Tab Tab Tab Tab 3 Tab 3 Tab Down Down Return"_s); });
        app.press(u"Ctrl+Shift+L"_s);
        QVERIFY2(app.bytes().endsWith("WWWWWW\nWW~~WW\nWWWWWW\n"), app.bytes());
    }

    void reshapingAsksBeforeItPartsStairs()
    {
        Builder app(levelOf(0, "..d") + levelOf(-10, "..u.."));
        app.press(u"Ins"_s);
        QCOMPARE(app.map().level().bounds().width(), 4);
        QString said;
        app.onDialog([&said](QDialog &dialog) {
            said = qobject_cast<QMessageBox *>(&dialog)->text();
            dialog.close();
        });
        app.press(u"Ins"_s);
        QVERIFY(said.contains(u"Stairs down at x 3, y 0, z 0"));
        QCOMPARE(app.steps(), 1);
        app.press(u"Ctrl+Del"_s);
        app.answer({u"4"_s, u"2"_s});
        app.run("level.resize");
        QVERIFY(app.bytes().startsWith(levelOf(0, "..d^/^^^^")));
    }

    void reachShadesListsRoutesAndFollowsEdits()
    {
        Builder app(levelOf(0, "#######/#.d.#.#/#######") + levelOf(-10, "u", {2, 1}));
        const auto seen = [&] {
            return app.only<GridView>()->viewport()->grab().toImage().pixel(app.pixelOf({5, 1})
                                                                            + QPoint(7, 0));
        };
        const QRgb plain = seen();
        app.press(u"Shift+K"_s);
        QTRY_VERIFY(app.refusal().contains(u"Wall"));
        app.press(u"Right Down Shift+K"_s);
        QTRY_VERIFY(app.label("reachSummary").contains(u"reach: 4"));
        QCOMPARE(app.widget<QTreeWidget>(u"Places to look at"_s)->topLevelItemCount(), 1);
        QVERIFY(seen() != plain);
        app.press(u"Right"_s);
        QVERIFY(app.label("status").contains(u"Down to x 2, y 1, z -10"));
        app.map().paint({}, {{4, 1}, app.map().legend().floor()});
        QTRY_VERIFY(app.label("reachSummary").contains(u"Every room"));
        app.press(u"Right Right Shift+J"_s);
        QTRY_VERIFY(app.label("reachSummary").contains(u"route: 3"));
        app.press(u"Ctrl+Shift+K"_s);
        QCOMPARE(seen(), plain);
    }

    void picturesShowWhatWasAskedFor()
    {
        const Scratch folder;
        const QByteArray boss = "<z>0</z>\n<autonomy>\n<uniqueEntity><entity>troll</entity><x>1</x><y>1</y></"
                                "uniqueEntity>\n</autonomy>\n";
        const auto drawn = [&](const QByteArray &bytes, const MapPicture &picture) {
            return exportMap(mapWorld(bytes), 0, picture, folder.path(u"a.png"_s), {})
                       ? QImage(folder.path(u"a.png"_s))
                       : QImage();
        };
        const QByteArray secret = boss + rowsOf("#######/#.e.S.#/#######");
        const QImage plain = drawn(secret, {.cellPixels = 10});
        QCOMPARE(plain.size(), QSize(70, 30));
        QVERIFY(drawn(secret, {.cellPixels = 10, .hasMarkers = true}) != plain);
        QVERIFY(drawn(secret, {.cellPixels = 10, .hasKey = true}).height() > 100);
        // Which side of a secret door players are on is never guessed.
        QVERIFY(drawn(secret, {.isForPlayers = true}).isNull());
        QCOMPARE(
            drawn(
                secret,
                {.hasKey = true, .hasMarkers = true, .isForPlayers = true, .start = MapPosition{{1, 1}, 0}}),
            drawn(levelOf(0, "#######/#...###/#######"), {.hasKey = true, .isForPlayers = true}));

        put(folder.path(u"m.txt"_s), secret + levelOf(5, "."));
        const auto run = [&](const QString &options) {
            return runCli(QStringList{u"export"_s, folder.path(u"m.txt"_s), u"-o"_s, folder.path(u"b.svg"_s),
                                      u"--level=all"_s}
                          + options.split(u' '))
                .status;
        };
        QCOMPARE(run(u"--markers"_s), 0);
        QVERIFY(folder.read(u"b.svg"_s).contains("troll") && folder.read(u"b.svg"_s).contains("z 5"));
        QCOMPARE(run(u"--player"_s), 1);
        QCOMPARE(run(u"--player --from=1,1,0"_s), 0);
        QVERIFY(!folder.read(u"b.svg"_s).contains(">SD<"));
        QCOMPARE(run(u"--scale=0"_s), 2);
    }

    void toolKeysWorkWhereverTextIsNotTyped()
    {
        Builder app;
        app.widget(u"Levels"_s)->setFocus();
        app.press(u"R"_s);
        QCOMPARE(app.map().tool(), Tool::SelectBox);
        app.press(u"Alt+1"_s);
        app.window->findChild<QDockWidget *>("view.problems")->close();
        app.press(u"E"_s);
        QCOMPARE(app.map().tool(), Tool::Eraser);
        app.fill(u"Search glyphs"_s, u"b"_s);
        QCOMPARE(app.map().tool(), Tool::Eraser);
    }

    void goToCellBringsAShapesOtherCorner()
    {
        Builder app(levelOf(0, ".../.../..."));
        app.press(u"P Return"_s);
        app.answer({u"2, 2"_s});
        app.press(u"Ctrl+Shift+G Return"_s);
        QCOMPARE(app.bytes(), levelOf(0, "###/#.#/###"));
    }

    void showingTheRealMapsSpawnsChangesNoByte()
    {
        NEEDS_CORPUS();
        Driver app(corpusPath(u"dragons-spine/maps"_s));
        int points = 0;
        for (const DocumentId id : app.world().documents(Document::Map)) {
            emit app.workspace.reveal({id});
            app.run("spawns");
            for (const AutonomyBlock &block : app.map().map().blocks()) {
                app.map().setZ(block.z);
                app.widget<QTabWidget>(u"Spawns"_s)->setCurrentIndex(0);
                for (int point = 0; point < app.map().spawns().points.size(); ++point, ++points)
                    app.map().choosePoint(point);
            }
        }
        emit app.workspace.flushRequested();
        QCOMPARE(points, 25); // with two artifacts, and one boss that the game drops
        QCOMPARE(app.workspace.history().count(), 0);
    }
};

WORLDJAR_SUITE(BuildingTest)
#include "building_test.moc"
