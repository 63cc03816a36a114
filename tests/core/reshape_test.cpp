#include "core/edits/map_edits.h"
#include "core/map/paint.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawns.h"
#include "core/world/pins.h"
#include "tests/core/maps.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class ReshapeTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;

    QByteArray reshaped(const QByteArray &bytes, const Reshape &reshape) const
    {
        return changed(MapFile(bytes), reshapeCells(MapFile(bytes), 0, reshape, m_legend)).bytes();
    }
    /// A troll at 2,1 with a lair, and a room pinned to 3,1.
    static World peopled()
    {
        World world = mapWorld(
            "<z>0</z>\n<autonomy>\n\t<uniqueEntity>\n\t\t<entity>troll</entity>\n\t\t<x>2</x><y>1</y>\n"
            "\t\t<lairCells>1|1 2|1</lairCells>\n\t\t<mood>sour</mood>\n\t</uniqueEntity>\n</autonomy>\n"
            + rowsOf("#####/#...#/#...#/#####") + levelOf(-10, "....../....../......"));
        world.add(world.read(u"/w/a.wrj"_s, Document::ZoneFile,
                             "Ref: Z\nZone: Z\n%%\nRef: L1\nExits:\nMapCell: 3,1,0 m.txt\n"));
        return world;
    }

private slots:
    void insertsDeletesCropsResizesAndTrims()
    {
        const QByteArray level = levelOf(0, "#~#/./#.~", {5, 2});
        QCOMPARE(reshaped(level, {Reshape::Columns, 6, 2}), levelOf(0, "#~~~#/./#...~", {5, 2}));
        QCOMPARE(reshaped(level, {Reshape::Columns, 5, -1}), levelOf(0, "~#/_/.~", {5, 2}));
        QCOMPARE(reshaped(level, {Reshape::Rows, 4, 1}), levelOf(0, "#~#/./#.~/#.~", {5, 2}));
        QCOMPARE(reshaped(level, {Reshape::Rows, 2, -2}), levelOf(0, "#.~", {5, 2}));
        QCOMPARE(reshaped(level, {.kind = Reshape::Crop, .box = {6, 3, 9, 9}}), levelOf(0, ".~", {6, 4}));
        QCOMPARE(reshaped(level, {.kind = Reshape::Resize, .box = {4, 2, 3, 1}, .ground = m_legend.floor()}),
                 levelOf(0, ".#~", {4, 2}));
        QCOMPARE(reshaped(levelOf(0, "___/__._/_/_#/__"), {Reshape::Trim}), levelOf(0, "_./_/#", {1, 1}));
        QCOMPARE(reshaped("<z>0</z>\né~[].", {Reshape::Columns, 2, 1}), "<z>0</z>\né~[]. .");
    }

    void refusesAndChangesNothing()
    {
        const auto why = [&](const QByteArray &bytes, const Reshape &reshape) {
            return refusal(reshapeCells(MapFile(bytes), 0, reshape, m_legend));
        };
        const QByteArray level = levelOf(0, "../..");
        QVERIFY(why(level, {Reshape::Columns, 2, 1}).contains(u"0 to 1"));
        QVERIFY(why(level, {Reshape::Rows, 1, -2}).contains(u"0 to 1"));
        QVERIFY(why(level, {Reshape::Rows, 0, -2}).contains(u"without cells"));
        QVERIFY(why(level, {Reshape::Columns, 0, 200'000'000}).contains(u"at most"));
        QVERIFY(why("<z>0</z>\n[]//", {Reshape::Columns, 0, -1}).contains(u"comment"));
        // The middle row would be left with one void cell, just where the other part's comes to lie.
        QVERIFY(why(levelOf(0, ".././..") + levelOf(0, ".", {1, 1}), {Reshape::Columns, 0, -1})
                    .contains(u"overlap"));
    }

    void everyCellGoesWhereTheReshapeSays()
    {
        QRandomGenerator random(17);
        const QByteArray level = levelOf(0, "#~.T/.~#.~/T#.~/~.#T.", {-2, 3}).replace("TT\n", "TT\n// note\n")
                                 + levelOf(0, "~T/#.", {5, 4});
        for (const QByteArray &bytes : variantsOf(level)) {
            const MapFile map(bytes);
            const Level before = map.level(0);
            int made = 0;
            for (int round = 0; round < 40; ++round) {
                const auto kind = Reshape::Kind(random.bounded(3));
                const Reshape reshape{
                    kind, kind == Reshape::Rows ? random.bounded(3, 7) : random.bounded(-2, 7),
                    random.bounded(-2, 3), QRect(random.bounded(-3, 3), random.bounded(2, 6), 6, 2)};
                const Result<Splices> splices = reshapeCells(map, 0, reshape, m_legend);
                if (!splices)
                    continue;
                ++made;
                const MapFile after = changed(map, splices);
                int strays = 0;
                cellsIn(before, before.bounds()).forEach([&](QPoint cell, Glyph glyph) {
                    strays += reshape(cell) && after.level(0).at(*reshape(cell)) != glyph ? 1 : 0;
                });
                QCOMPARE(strays, 0);
                QVERIFY(after.bytes().contains("// note"));
                QCOMPARE(after.bytes().endsWith('\n'), bytes.endsWith('\n'));
                if (kind != Reshape::Crop && reshape.count > 0)
                    QCOMPARE(reshaped(after.bytes(), {kind, reshape.at, -reshape.count}), bytes);
            }
            QCOMPARE_GT(made, 10);
        }
    }

    void pinsAndSpawnsFollowAReshape()
    {
        World world = peopled();
        QVERIFY(refusal(reshapeLevel(world, 0, 0, {Reshape::Columns, 2, -1})).contains(u"troll"));
        QVERIFY(refusal(reshapeLevel(world, 0, 0, {Reshape::Columns, 3, -1})).contains(u"pinned"));
        world.apply(accepted(reshapeLevel(world, 0, 0, {Reshape::Rows, 0, 2})));
        world.apply(accepted(reshapeLevel(world, 0, 0, {Reshape::Columns, 1, -1})));
        const SpawnPoint boss = spawnsOf(world[0].map(), 0).points[0];
        QCOMPARE(boss.cell, QPoint(1, 3));
        QCOMPARE(boss.lair, QList({QPoint(1, 3)}));
        QCOMPARE(pinsOn(world, 0)[0].position.cell, QPoint(2, 3));
    }

    void spawnsFollowCellsThatAreFlipped()
    {
        World world = peopled();
        const QRect box(1, 1, 3, 2);
        world.apply(
            accepted(transformCells(world, 0, 0, rectangleShape(box, true, voidGlyph),
                                    {{CellTransform::FlipAcross, box}, {CellTransform::FlipDown, box}})));
        QVERIFY(world[0].bytes().contains("<x>2</x><y>2</y>\n\t\t<lairCells>3|2 2|2<"));
    }

    void whatWasCutGoesWithThePasteEvenToAnotherLevel()
    {
        World world = peopled();
        const QRect box(1, 1, 3, 1);
        const CutCells cut{0, 0, cellsIn(world[0].map().level(0), box), {{CellTransform::Move, box, {2, 1}}}};
        const Cells painted = cut.cells.translated({2, 1});
        QVERIFY(accepted(pasteCells(world, 0, -10, painted, cut)).isEmpty()); // still there, so only copied
        world.apply(accepted(
            editOf(0, paintCells(world[0].map(), 0, rectangleShape(box, true, voidGlyph), m_legend))));
        world.apply(accepted(pasteCells(world, 0, -10, painted, cut)));
        QVERIFY(!world[0].map().blockOf(0));
        QCOMPARE(spawnsOf(world[0].map(), -10).points[0].cell, QPoint(4, 2));
        QVERIFY(world[0].bytes().contains(
            "\t\t<lairCells>3|2 4|2</lairCells>\n\t\t<mood>sour</mood>\n\t</unique"));
        QCOMPARE(pinsOn(world, 0)[0].position, MapPosition({5, 2}, -10));
    }

    void saysWhichStairsWouldLoseTheirPartners()
    {
        const MapFile map(levelOf(0, "d...d.") + levelOf(-10, "u...u..."));
        const auto stairs = [&](const Reshape &reshape) {
            return mapped(reroutes(waysOf(map, m_legend),
                                   changed(map, reshapeCells(map, 0, reshape, m_legend)), m_legend,
                                   moveOf(0, reshape)),
                          [](const Reroute &one) { return one.was.from; });
        };
        QVERIFY(stairs({Reshape::Columns, 2, 1}).isEmpty()); // the game looks one cell round
        QCOMPARE(stairs({Reshape::Columns, 2, 2}), QList<MapPosition>({{{4, 0}, 0}, {{4, 0}, -10}}));
    }

    void theCommandLineTakesPinsAlong()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QString map = folder.path(u"maps/lighthouse.txt"_s);
        const QByteArray before = contentsOf(map);
        QCOMPARE(runCli({u"reshape"_s, map, u"--level=0"_s}).status, 2);
        QCOMPARE(runCli({u"reshape"_s, map, u"--level=0"_s, u"--trim"_s, u"--crop=0,0,1,1"_s}).status, 2);
        QCOMPARE(runCli({u"reshape"_s, map, u"--level=77"_s, u"--trim"_s}).status, 1);
        QCOMPARE(runCli({u"reshape"_s, map, u"--level=0"_s, u"--insert-rows=1,2147483647"_s}).status, 1);
        QCOMPARE(contentsOf(map), before);
        const Run run = runCli({u"reshape"_s, map, u"--level=0"_s, u"--insert-columns=2,3"_s});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("changes where stairs lead"));
        QVERIFY(folder.read(u"zones/saltmere.wrj"_s).contains("24,8,0"));
    }
};

WORLDJAR_SUITE(ReshapeTest)
#include "reshape_test.moc"
