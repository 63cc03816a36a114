#include "core/edits/map_edits.h"
#include "core/map/generate/generate.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawns.h"
#include "tests/core/maps.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class WaysTest : public QObject
{
    Q_OBJECT

    Legend m_legend;

    QStringList told(const MapFile &before, const MapFile &after, const PositionMove &move = {}) const
    {
        return describeReroutes(reroutes(waysOf(before, m_legend, Falls::Included), after, m_legend, move),
                                before, after, m_legend);
    }
    static QByteArray lairOfTroll()
    {
        return "<z>0</z> <x>0</x> <y>0</y>\n<autonomy>\n<uniqueEntity><entity>troll</entity><x>1</x><y>1</y>"
               "<lairCells>1|1 2|1 1|2 2|2</lairCells><mood>sour</mood></uniqueEntity>\n</autonomy>\n"
               + rowsOf("..d...../......../........");
    }

private slots:
    void tellsOfLostAndStolenPartnersOnly()
    {
        const MapFile map(levelOf(0, "d...d") + levelOf(-10, "u...."));
        QCOMPARE(told(map, MapFile(levelOf(0, "d...d") + levelOf(-10, "....."))),
                 QStringList{u"Stairs down at x 0, y 0, z 0: cut off from the partner on z -10"_s});
        QCOMPARE(told(map, MapFile(map.bytes() + "<z>-5</z><n>Cave</n>\nup\n")),
                 QStringList{u"Stairs down at x 0, y 0, z 0: to z -5 (Cave), in place of z -10"_s});
        QVERIFY(told(map, MapFile(levelOf(0, "d...d") + levelOf(-10, ".u..u"))).isEmpty());
        QCOMPARE(told(map, changed(map, deleteLevel(map, -10))).size(), 1);
        const MapFile cliff(levelOf(0, "%%") + levelOf(-10, ".."));
        QVERIFY(told(cliff, MapFile(cliff.bytes() + levelOf(-5, ".."))).first().contains(u": (0,0,0)"));
    }

    void aShiftOntoOtherStairsIsAReroute()
    {
        World world = mapWorld(levelOf(0, "d...d") + levelOf(-10, "u...u"));
        const MapFile before = world[0].map();
        world.apply(accepted(moveLevels(world, 0, {0}, {4, 0}, 0)));
        QCOMPARE(told(before, world[0].map(), moveOf({0}, {4, 0}, 0)).filter(u"other stairs").size(), 2);
    }

    void levelsThatMoveTogetherKeepTheirStairs()
    {
        for (const int rise : {-10, 10}) {
            World world = mapWorld(levelOf(0, "d.") + levelOf(-10, "u."));
            const MapFile before = world[0].map();
            world.apply(accepted(moveLevels(world, 0, {0, -10}, {7, 3}, rise)));
            QCOMPARE(world[0].bytes(), levelOf(rise, "d.", {7, 3}) + levelOf(rise - 10, "u.", {7, 3}));
            QVERIFY(told(before, world[0].map(), moveOf({0, -10}, {7, 3}, rise)).isEmpty());
            QVERIFY(!moveLevels(world, 0, {rise}, {}, qint64(1) << 32));
        }
    }

    void aLevelUnderStairsTakesThoseAndNoOthers()
    {
        const MapFile map(levelOf(0, "......./.d...d./.......", {40, 20}) + levelOf(-20, "u", {45, 21}));
        const Anchor anchor{0, {41, 21, 1, 1}};
        for (quint64 seed = 1; seed < 20; ++seed) {
            const QSize size(5 + int(seed) * 2, 5 + int(seed));
            const QPoint corner = cornerUnder(map, anchor, size);
            const Splices added = accepted(generateLevel(map, {-6, corner.x(), corner.y()}, size,
                                                         {Recipe::Kind(seed % 3), seed}, m_legend));
            const MapFile after = changed(map, sparingOtherStairs(map, added, -6, anchor, m_legend));
            QCOMPARE(waysOf(after, m_legend).first().to, MapPosition({41, 21}, -6));
            QCOMPARE(told(map, after), QStringList());
        }
    }

    void looseStairsFarAboveAreLeftAloneOrNamed()
    {
        const MapFile map(levelOf(10, "......./.....d./.......") + levelOf(0, "......./.d...../......."));
        const Splices added = accepted(generateLevel(map, {-6, -4, -4}, {16, 12}, {}, m_legend));
        QCOMPARE(told(map, changed(map, added)),
                 QStringList{u"Stairs down at x 5, y 1, z 10: to z -6, through other levels"_s});
        const MapFile after = changed(map, sparingOtherStairs(map, added, -6, {0, {1, 1, 1, 1}}, m_legend));
        QCOMPARE(cellsWith(after.level(-6), m_legend, LegendEntry::Up).bounds(), QRect(1, 1, 1, 1));
    }

    void aTownWithoutBuildingsIsCalledTooSmall()
    {
        const Scratch folder;
        const auto generate = [&](const QString &size) {
            return runCli({u"generate"_s, folder.path(size + u".txt"_s), u"--kind=town"_s, u"--level=0"_s,
                           u"--seed=1"_s, u"--size="_s + size})
                .err;
        };
        QVERIFY(generate(u"12x10"_s).contains("too small"));
        QCOMPARE(generate(u"40x30"_s), QByteArray());
    }

    void theCommandLineGeneratesUnderStairsAndWarnsOtherwise()
    {
        const Scratch folder;
        const QString map = folder.path(u"m.txt"_s);
        put(map, levelOf(0, "......../...d..d./........", {0, 3}) + levelOf(-20, "u", {3, 4}));
        const auto generate = [&](const QStringList &more) {
            return runCli(QStringList{u"generate"_s, map, u"--kind=cave"_s, u"--size=20x12"_s} + more);
        };
        QCOMPARE(generate({u"--level=-6"_s, u"--under=6,4"_s}).status, 2);
        QCOMPARE(generate({u"--level=-6"_s, u"--under=0,4,0"_s}).status, 1);
        QCOMPARE(generate({u"--level=6"_s, u"--under=6,4,0"_s}).status, 1);
        const Run under = generate({u"--level=-6"_s, u"--under=6,4,0"_s});
        QCOMPARE(under.status, 0);
        QCOMPARE(under.err, QByteArray());
        QCOMPARE(MapFile(contentsOf(map)).level(-6).at({6, 4}).text(), u"up"_s);
        QVERIFY(generate({u"--level=-3"_s}).err.contains("x 3, y 4, z 0: to z -3 (Cave), in place of z -20"));
        QVERIFY(runCli({u"paint"_s, map, u"--at=3,4,0"_s, u"--glyph=[]"_s}).err.contains("cut off"));
    }

    void insertingWidensALairAndCopiesNoStairs()
    {
        World world = mapWorld(lairOfTroll());
        world.apply(accepted(reshapeLevel(world, 0, 0, {Reshape::Columns, 2, 2})));
        world.apply(accepted(reshapeLevel(world, 0, 0, {Reshape::Rows, 2, 1})));
        const QList<QPoint> lair = spawnsOf(world[0].map(), 0).points[0].lair;
        QCOMPARE(QSet(lair.begin(), lair.end()).size(), 12);
        QVERIFY(std::ranges::all_of(lair, [](QPoint cell) { return QRect(1, 1, 4, 3).contains(cell); }));
        QVERIFY(world[0].bytes().contains(rowsOf("....d.....")));
    }

    void aCopiedLairBringsACopyOfItsBoss()
    {
        World world = mapWorld(lairOfTroll());
        const MapFile map = world[0].map();
        const QRect box(1, 1, 2, 1);
        const auto paste = [&](QPoint offset) {
            const CutCells copied{
                0, 0, cellsIn(map.level(0), box), {{CellTransform::Move, box, offset}}, map};
            world.apply(accepted(pasteCells(world, 0, 0, copied.cells.translated(offset), copied)));
            return spawnsOf(world[0].map(), 0).points;
        };
        QCOMPARE(paste({}).size(), 1);
        const QList<SpawnPoint> points = paste({4, 1});
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[0].lair.size(), 4);
        QCOMPARE(points[1].cell, QPoint(5, 2));
        QCOMPARE(points[1].lair, QList({QPoint(5, 2), QPoint(6, 2)}));
        QCOMPARE(world[0].bytes().count("<mood>sour</mood>"), 2);
    }
};

WORLDJAR_SUITE(WaysTest)
#include "ways_test.moc"
