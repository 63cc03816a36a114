#include "app/grid/glyph_palette.h"
#include "core/map/shapes.h"
#include "tests/app/driver.h"

#include <QClipboard>
#include <QSvgRenderer>

using namespace wj;
using namespace wj::test;

namespace {

/// A map of one level, drawn with one character a cell.
QByteArray drawn(QByteArray rows, const QByteArray &header = "<z>0</z> <x>0</x> <y>0</y>")
{
    return header + '\n'
           + rows.replace('.', ". ").replace('#', "[]").replace('~', "~~").replace('_', "  ").replace('/',
                                                                                                      '\n')
           + '\n';
}

class Grid : public Driver
{
public:
    explicit Grid(const QByteArray &bytes = drawn("...../...../...../...../....."))
        : Driver(u"m.txt"_s, bytes)
    {
        only<GridView>()->setViewpoint({{2.5, 2.5}, 20});
    }
};

} // namespace

class GridTest : public QObject
{
    Q_OBJECT
private slots:
    void eachToolPreviewsCancelsAndIsOneStep_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QPoint>("to");
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("brush") << "B" << QPoint(4, 4) << QByteArray("#..../.#.../..#../...#./....#");
        QTest::newRow("line") << "L" << QPoint(3, 0) << QByteArray("####./...../...../...../.....");
        QTest::newRow("rectangle") << "P" << QPoint(2, 2) << QByteArray("###../#.#../###../...../.....");
        QTest::newRow("filled") << "P Shift+P" << QPoint(2, 2) << QByteArray("###../###../###../...../.....");
        QTest::newRow("ellipse") << "O" << QPoint(4, 4) << QByteArray(".###./##.##/#...#/##.##/.###.");
        QTest::newRow("room") << "M" << QPoint(5, 2) << QByteArray("######/#....#/######/...../.....");
        QTest::newRow("fill") << "F" << QPoint(1, 1) << QByteArray("#####/#####/#####/#####/#####");
        QTest::newRow("eraser") << "E" << QPoint(2, 0) << QByteArray("___../...../...../...../.....");
    }
    void eachToolPreviewsCancelsAndIsOneStep()
    {
        QFETCH(QString, keys);
        QFETCH(QPoint, to);
        QFETCH(QByteArray, rows);
        Grid app;
        const QByteArray original = app.bytes();
        const auto seen = [&] {
            return app.only<GridView>()->viewport()->grab().toImage().pixel(
                app.pixelOf({1, keys == u"B" ? 1 : 0}) + QPoint(6, -7));
        };
        const QRgb before = seen();
        app.press(keys);
        app.dragCells({{0, 0}, to}, Qt::LeftButton, {}, false);
        QVERIFY(seen() != before);
        app.press(u"Esc"_s);
        QTest::mouseRelease(app.only<GridView>()->viewport(), Qt::LeftButton, {}, app.pixelOf(to));
        QCOMPARE(app.workspace.history().count(), 0);

        app.dragCells({{0, 0}, to});
        QCOMPARE(app.bytes(), drawn(rows));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), original);
        app.press(u"Ctrl+Y"_s);
        QCOMPARE(app.bytes(), drawn(rows));
    }

    void picksAGlyphOrAStamp()
    {
        Grid app(drawn("~#.../...../....."));
        app.dragCells({{0, 0}, {1, 0}}, Qt::RightButton);
        app.press(u"X"_s);
        app.dragCells({{2, 2}});
        app.press(u"I"_s);
        app.dragCells({{0, 0}});
        app.dragCells({{4, 0}});
        QCOMPARE(app.bytes(), drawn("~#..~/...../..#~."));
    }

    void typesAtTheCursorWhileLettersSleep()
    {
        Grid app(drawn(".../..."));
        app.press(u"T"_s);
        app.type(u"ffxx"_s);
        app.press(u"Backspace Shift+Return"_s);
        app.type(u"o \n"_s);
        QCOMPARE(app.bytes(), "<z>0</z> <x>0</x> <y>0</y>\nff. . \no . . \n");
        QCOMPARE(app.steps(), 1);
        app.press(u"T"_s);
        app.type(u"up"_s);
        app.press(u"Esc"_s);
        QCOMPARE(app.workspace.history().count(), 1);
        QCOMPARE(app.map().tool(), Tool::Brush);
        QVERIFY(!app.bytes().contains("up"));
    }

    void selectsThreeWaysAndCombines()
    {
        Grid app(drawn("~~..~/~...~"));
        app.press(u"W"_s);
        app.dragCells({{0, 0}});
        QCOMPARE(app.map().selection().count(), 3);
        app.press(u"Esc S"_s);
        app.dragCells({{0, 0}});
        QCOMPARE(app.map().selection().count(), 5);
        app.press(u"R"_s);
        app.dragCells({{0, 0}, {0, 1}}, Qt::LeftButton, Qt::ControlModifier);
        app.dragCells({{2, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        app.press(u"Del"_s);
        QCOMPARE(app.bytes(), drawn("~_.._/~._._"));
    }

    void movesFlipsTurnsAndReplacesASelection()
    {
        Grid app(drawn("#~../..../...."));
        app.press(u"R"_s);
        app.dragCells({{0, 0}, {1, 0}});
        app.dragCells({{0, 0}, {1, 1}});
        QCOMPARE(app.bytes(), drawn("__../.#~./...."));
        app.press(u"X Z"_s);
        QCOMPARE(app.bytes(), drawn("__../.~../.#.."));
        app.answer({u"~~"_s, u"[]"_s});
        app.press(u"Shift+R Ctrl+Right"_s);
        QCOMPARE(app.bytes(), drawn("__../._#./._#."));
    }

    void aSelectionFloatsOverWhatItPasses()
    {
        Grid app(drawn("...../~~~#./....."));
        const QByteArray original = app.bytes();
        app.press(u"R"_s);
        app.dragCells({{0, 1}, {2, 1}});
        app.press(u"Z"_s);
        QCOMPARE(app.bytes(), drawn(".~.../_~_#./.~..."));
        app.press(u"Z Z Z"_s);
        QCOMPARE(app.bytes(), original);
        app.press(u"Z Ctrl+Right Ctrl+Right Ctrl+Right"_s);
        QCOMPARE(app.bytes(), drawn("....~/___#~/....~"));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), original);
        QCOMPARE(app.map().selection().bounds(), QRect(0, 1, 3, 1));
        app.press(u"Ctrl+Y"_s);
        QCOMPARE(app.map().selection().bounds(), QRect(4, 0, 1, 3));
    }

    void aSelectionConfinesPaint()
    {
        Grid app(drawn("..../...."));
        app.press(u"R"_s);
        app.dragCells({{1, 0}, {2, 0}});
        app.press(u"B"_s);
        app.dragCells({{0, 0}, {3, 0}});
        app.dragCells({{0, 1}});
        QVERIFY(app.refusal().contains(u"selection"));
        app.press(u"Ctrl+Shift+I E"_s);
        app.dragCells({{2, 0}, {2, 1}});
        QCOMPARE(app.bytes(), drawn(".##./.._."));
    }

    void aStampLeavesOutItsVoidAndEscPutsItDown()
    {
        Grid app(drawn("~_~/.../..."));
        app.dragCells({{0, 0}, {2, 0}}, Qt::RightButton);
        app.dragCells({{1, 1}});
        app.press(u"Esc"_s);
        app.dragCells({{1, 2}});
        QCOMPARE(app.bytes(), drawn("~_~/~.~/.#."));
    }

    void cellsTravelAsPlainText()
    {
        Grid app(drawn("#~./.../..."));
        app.press(u"R"_s);
        app.dragCells({{0, 0}, {1, 0}});
        app.press(u"Ctrl+X"_s);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), u"[]~~"_s);
        QGuiApplication::clipboard()->setText(u"~~[]\r\n[]~~\r\n"_s);
        app.press(u"Ctrl+V"_s);
        app.dragCells({{1, 1}});
        QCOMPARE(app.bytes(), drawn("__./.~#/.#~"));
    }

    void growsAndRefusesWithTheReasonInSight()
    {
        Grid app(drawn("../.."));
        app.dragCells({{-1, -1}});
        QCOMPARE(app.bytes(), drawn("#/_../_..", "<z>0</z> <x>-1</x> <y>-1</y>"));
        app.map().setStamp(Cells({}, Glyph::fromText(u"//")));
        app.dragCells({{-1, 0}});
        QVERIFY(app.refusal().contains(u"comment"));
        QCOMPARE(app.steps(), 1);
    }

    void pansAndZoomsWithoutPainting()
    {
        Grid app;
        GridView *view = app.only<GridView>();
        const QPoint before = app.pixelOf({0, 0});
        app.drag(view->viewport(), {{100, 100}, {130, 110}}, Qt::MiddleButton);
        QTest::keyPress(view, Qt::Key_Space);
        app.drag(view->viewport(), {{100, 100}, {110, 100}});
        QTest::keyRelease(view, Qt::Key_Space);
        QCOMPARE(app.pixelOf({0, 0}), before + QPoint(40, 10));
        const QPoint pointer = app.pixelOf({3, 3});
        QWheelEvent wheel(pointer, pointer, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view->viewport(), &wheel);
        QCOMPARE(view->zoomPercent(), 150);
        QCOMPARE(view->cellAt(pointer), QPoint(3, 3));
        QCOMPARE(app.steps(), 0);
    }

    void buildsARoomByKeyboardAlone()
    {
        Grid app(drawn("_"));
        app.press(u"M Return Right Right Right Down Down Return G"_s);
        app.type(u"water\n"_s);
        app.press(u"Left Up Return"_s);
        QCOMPARE(app.bytes(), drawn("####/#.~#/####"));
    }

    void buildsLevelsWithStairsAndWalksThem()
    {
        Driver app(u"notes.txt"_s, "not a map");
        app.answer({u"keep"_s, u"Hall"_s});
        app.press(u"Ctrl+Shift+N"_s);
        const auto paint = [&](const QString &name, QPoint cell) {
            app.press(u"G"_s);
            app.type(name + u'\n');
            app.dragCells({cell});
        };
        for (const int level : {1, 2}) {
            paint(u"stairs down"_s, {level, 1});
            app.answer({u"Cellar"_s});
            app.press(u"Ctrl+Shift+L"_s);
            paint(u"stairs up"_s, {level, 1});
        }
        app.settle();
        QCOMPARE(app.map().map().heights(), QList({0, -10, -20}));
        QCOMPARE(app.workspace.problems(app.map().document()).size(), 0);
        app.press(u"J"_s);
        QCOMPARE(app.map().z(), -10);
        app.press(u"K Up"_s);
        QVERIFY(app.banner("walk").contains(u"blocked"));
        app.press(u"Left U"_s);
        QCOMPARE(app.map().z(), 0);
        QCOMPARE(app.map().cursor(), QPoint(1, 1));
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"maps/keep.txt"_s), app.bytes());
    }

    void thePropertiesFormRewritesOneItem()
    {
        Grid app(drawn("#", "<x>0</x><z>0</z>  <n>A</n> // keep"));
        app.run("level");
        app.fill(u"Level name"_s, u"Crypt"_s);
        app.click(u"Outdoors"_s);
        QCOMPARE(app.bytes(), drawn("#", "<x>0</x><z>0</z>  <n>Crypt</n> outdoor=true // keep"));
        QCOMPARE(app.steps(), 2);
        app.answer({u"2"_s, u"0"_s, u"5"_s});
        app.run("level.move");
        app.choose(u"OK"_s);
        app.run("level.tidy");
        QVERIFY2(app.bytes().contains("<z>5</z> <x>2</x> <y>0</y> <n>Crypt</n> outdoor=true"), app.bytes());
    }

    void pinsOpenTheirRoomAndMoveWithTheirCell()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.click(u"Show on the Map"_s);
        QCOMPARE(app.map().cursor(), QPoint(21, 8));
        app.press(u"R Return Return Ctrl+Right D"_s);
        QCOMPARE(app.value(app.selectedRef(), u"MapCell"), u"22,8,0 maps/lighthouse.txt"_s);
        app.click(u"Show on the Map"_s);
        app.press(u"Up Left"_s);
        app.run("map.pinNew");
        app.pick(u"caves"_s);
        QCOMPARE(app.value(app.selectedRef(), u"MapCell"), u"21,7,0 maps/lighthouse.txt"_s);
    }

    void aWorldsLegendReachesThePalette()
    {
        Grid app;
        const DocumentId jar = app.workspace.settingsJar(u"legend.wrj"_s);
        app.workspace.perform({}, jar,
                              Splices{{{}, "Glyph: |Qq|\nName: Quicksand\nGroup: Ground\nLook: sand\n"}});
        QTRY_VERIFY(
            !app.widget<QListWidget>(u"Glyphs"_s)->findItems(u"Quicksand"_s, Qt::MatchExactly).isEmpty());
        app.press(u"G"_s);
        app.type(u"quick\n\n"_s);
        QVERIFY(app.bytes().contains("\nQq. "));
    }

    void exportsFromTheCommandLine()
    {
        const Scratch scratch;
        put(scratch.path(u"m.txt"_s), drawn("#~/~&<") + drawn("###", "<z>5</z>"));
        put(scratch.path(u"z.wrj"_s), "Ref: L1\nName: <b>&\nExits: N→L1\n");
        QCOMPARE(
            runCli({u"export"_s, scratch.path(u"m.txt"_s), u"-o"_s, scratch.path(u"a.png"_s), u"--level=5"_s})
                .status,
            0);
        QCOMPARE(QImage(scratch.path(u"a.png"_s)).size(), QSize(72, 24));
        for (const QString &source : {u"m.txt"_s, u"z.wrj"_s}) {
            QCOMPARE(runCli({u"export"_s, scratch.path(source), u"-o"_s, scratch.path(u"a.svg"_s)}).status,
                     0);
            QVERIFY(QSvgRenderer(scratch.path(u"a.svg"_s)).isValid());
            QVERIFY(scratch.read(u"a.svg"_s).contains("&amp;"));
        }
        QCOMPARE(
            runCli({u"export"_s, scratch.path(u"m.txt"_s), u"-o"_s, scratch.path(u"b.png"_s), u"--level=9"_s})
                .status,
            1);
    }

    void randomToolUseOnRealMapsChangesOnlyItsBoxAndUndoes()
    {
        NEEDS_CORPUS();
        Driver app(corpusPath(u"dragons-spine/maps"_s));
        QRandomGenerator random(3);
        QTimer agreeing; // to reroute any stairs that are in the way
        agreeing.callOnTimeout([] {
            if (const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                box->defaultButton()->click();
        });
        agreeing.start(1);
        QCOMPARE(app.world().documents(Document::Map).size(), 14);
        for (const DocumentId id : app.world().documents(Document::Map)) {
            emit app.workspace.reveal({id});
            const QByteArray original = app.bytes();
            for (int use = 0; use < 6; ++use) {
                app.map().setZ(pick(random, app.map().map().heights()));
                const MapFile before = app.map().map();
                const QRect bounds = app.map().level().bounds().adjusted(-2, -2, 2, 2);
                const QPoint from = bounds.topLeft()
                                    + QPoint(random.bounded(bounds.width()), random.bounded(bounds.height()));
                const QPoint to = from + QPoint(random.bounded(-5, 6), random.bounded(-5, 6));
                app.only<GridView>()->setViewpoint({from, 10});
                app.press(pick(random, u"B L P O M E F"_s.split(u' ')));
                const Cells allowed = app.map().tool() == Tool::Fill
                                          ? connectedCells(app.map().level(), to)
                                          : rectangleShape(QRect::span(from, to), true, voidGlyph);
                app.dragCells({from, to});
                for (const int z : before.heights()) {
                    const Level now = app.map().map().level(z);
                    int strays = 0;
                    cellsIn(now, now.bounds()).forEach([&, old = before.level(z)](QPoint cell, Glyph glyph) {
                        strays += glyph != (old.at(cell).exists() ? old.at(cell) : voidGlyph)
                                          && (z != app.map().z() || !allowed.contains(cell))
                                      ? 1
                                      : 0;
                    });
                    QCOMPARE(strays, 0);
                }
            }
            QVERIFY(app.bytes() != original);
            app.workspace.history().setIndex(0);
            QCOMPARE(app.bytes(), original);
        }
    }
};

WORLDJAR_SUITE(GridTest)
#include "grid_test.moc"
