#include "core/changes/merge/merge.h"
#include "core/changes/review/review.h"
#include "core/edits/map_edits.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawns.h"
#include "core/world/pins.h"
#include "tests/core/maps.h"
#include "tests/support/suite.h"

#include <random>

using namespace wj;
using namespace wj::test;

class MapMergeTest : public QObject
{
    Q_OBJECT
    using Side = changes::Side;
    using Texts = Versions<QByteArray>;

    const QByteArray m_hut = levelOf(0, "............/..#####...../..#...#..~../..#####...../............");
    /// With two more columns at its west end, and with a door.
    const QByteArray m_wider =
        levelOf(0, "............../....#####...../....#...#..~../....#####...../..............");
    const QByteArray m_door = levelOf(0, "............/..#####...../..#...#..~../..##-##...../............");

    const QByteArray m_mosaic = levelOf(0, "#~.T^#~/u.#~.e./T#e.d^u/.^~u#.T/e.T#~u#/~u^.T#e");

    static QByteArray with(QByteArray bytes, const QByteArray &from, const QByteArray &to)
    {
        if (!bytes.contains(from))
            qFatal("No %s", from.constData());
        return bytes.replace(from, to);
    }
    static QByteArray withSpawns(const QByteArray &level, const QByteArray &elements)
    {
        return with(level, "</y>\n", "</y>\n<autonomy>\n" + elements + "</autonomy>\n");
    }
    static QByteArray boss(const QByteArray &name, QPoint cell, const QByteArray &more = {})
    {
        return "<uniqueEntity><entity>" + name
               + u"</entity><x>%1</x><y>%2</y>"_s.arg(cell.x()).arg(cell.y()).toUtf8() + more
               + "</uniqueEntity>\n";
    }
    static World pinned(const QByteArray &map, const QByteArray &first, const QByteArray &second = {})
    {
        const auto pin = [](const QByteArray &cell) {
            return cell.isEmpty() ? cell : "MapCell: " + cell + " m.txt\n";
        };
        World world = mapWorld(map);
        world.add(world.read(u"/w/z.wrj"_s, Document::ZoneFile,
                             "Ref: Z\n%%\nRef: L1\nExits:\n" + pin(first) + "%%\nRef: L2\nExits:\n"
                                 + pin(second) + "%%\n"));
        return world;
    }

    static changes::Merge merge(const Texts &texts, const changes::Choices &choices = {})
    {
        return changes::merge(texts.mapped(mapWorld), choices);
    }
    /// The result, whichever side is ours, or else what went wrong.
    static QByteArray clean(const Texts &texts)
    {
        const changes::Merge merged = merge(texts);
        const changes::Merge swapped = merge({texts.base, texts.theirs, texts.ours});
        if (const auto clashes = merged.clashes + swapped.clashes; !clashes.isEmpty())
            return clashes.first().id.toUtf8();
        return merged.world[0].bytes() == swapped.world[0].bytes() ? merged.world[0].bytes()
                                                                   : "It depends on the side";
    }
    static QString clashesOf(const Texts &texts, const changes::Choices &choices = {})
    {
        QStringList labels;
        for (const changes::Clash &clash : merge(texts, choices).clashes)
            labels.append(clash.label);
        return labels.join(u'|');
    }
    static QByteArray settled(const Texts &texts, Side side)
    {
        return merge(texts, {.preferred = side}).world[0].bytes();
    }

    /// One clash, which either side can win outright.
    static void compareClash(const Texts &texts, const QString &label)
    {
        QCOMPARE(clashesOf(texts), label);
        QCOMPARE(clashesOf({texts.base, texts.theirs, texts.ours}), label);
        QCOMPARE(merge(texts).world[0].bytes(), texts.ours);
        QCOMPARE(settled(texts, Side::Theirs), texts.theirs);
    }

    static review::FileReview reviewOf(World &world, const QByteArray &bytes)
    {
        world.apply(replaceFile(world, 0, bytes));
        return review::compare(world, review::savedFiles(world)).first();
    }

private slots:
    void aDoorAndABossFollowInsertedColumns()
    {
        const QByteArray both = with(m_wider, ". . . . [][][][][]. . . . . \n. . . . . ",
                                     ". . . . [][]--[][]. . . . . \n. . . . . ");
        for (int variant = 0; variant < 4; ++variant) {
            const auto saved = [variant](const QByteArray &bytes) { return variantsOf(bytes)[variant]; };
            QCOMPARE(clean(Texts{m_hut, m_wider, m_door}.mapped(saved)), saved(both));
        }
        QCOMPARE(clean({m_hut, m_wider,
                        withSpawns(m_hut, boss("troll", {4, 2}, "<lairCells>3|2 4|2</lairCells>"))}),
                 withSpawns(m_wider, boss("troll", {6, 2}, "<lairCells>5|2 6|2</lairCells>")));
    }

    void theIssuesFilesMerge()
    {
        NEEDS_CORPUS();
        const Texts texts = Versions{u"base"_s, u"ours"_s, u"theirs"_s}.mapped([](const QString &name) {
            return contentsOf(corpusPath(u"inputs/merge-after-reshape/%1.txt"_s.arg(name)));
        });
        QCOMPARE(MapFile(clean(texts)).level(0).at({6, 3}).text(), u"--"_s);
    }

    void bothSidesMayReshapeAndPaint()
    {
        QCOMPARE(clean({m_mosaic, levelOf(0, "#~~.T^#~/u..#~.e./T##e.d^u/.^^~u#.T/e..T#~u#/~uu^.T#-"),
                        levelOf(9, "#~.S^#~/u.#~.e./.^~u#.T/e.T#~u#/~u^.T#e", {5, 7})}),
                 levelOf(9, "#~~.S^#~/u..#~.e./.^^~u#.T/e..T#~u#/~uu^.T#-", {5, 7}));
    }

    void paintInARunOfEqualColumnsClashesOnlyIfItMatters()
    {
        const QByteArray longer =
            levelOf(0, "............./..######...../..#....#..~../..######...../.............");
        QCOMPARE(clashesOf({m_hut, longer, m_door}), u"Cells"_s);
        QCOMPARE(merge({m_hut, longer, m_door}).world[0].bytes(), longer);
        QCOMPARE(clashesOf({m_hut, longer, withSpawns(m_hut, boss("troll", {4, 2}))}), u"Cells"_s);
        QCOMPARE(merge({m_hut, longer, withSpawns(m_hut, boss("troll", {4, 2}))}).world[0].bytes(), longer);
        QCOMPARE(clean({m_hut, longer,
                        levelOf(0, ".~~~~~~~..../..#####...../..#...#..~../..#####...../............")}),
                 levelOf(0, ".~~~~~~~~..../..######...../..#....#..~../..######...../............."));
    }

    void paintOnCellsThatWentClashes()
    {
        const QByteArray base = levelOf(0, "#########/#u..~..T#/#...~..e#/#.#.~...#/#########");
        const QByteArray painted = levelOf(0, "#########/#u..~..T#/#.d.~..e#/#.#.~...#/#########");
        compareClash({base, levelOf(0, "########/#u.~..T#/#..~..e#/#..~...#/########"), painted},
                     u"Columns"_s);
        compareClash({base, levelOf(0, "#########/#u..~..T#/#.#.~...#/#########"), painted}, u"Rows"_s);
        compareClash({base + levelOf(1, "~"), levelOf(1, "~"), painted + levelOf(1, "~")}, u"Level"_s);
        // The painted cell is floor before and after each of these.
        const Cells selection = Cells::fromText(toText(rowsOf(".../.../..."))).translated({1, 1});
        for (const CellTransform &step : {CellTransform{CellTransform::FlipAcross, selection.bounds()},
                                          {CellTransform::FlipDown, selection.bounds()},
                                          {CellTransform::TurnLeft, selection.bounds()},
                                          {CellTransform::Move, selection.bounds(), {1, 1}},
                                          {CellTransform::Move, selection.bounds(), {4, 0}}}) {
            World world = mapWorld(base);
            world.apply(accepted(transformCells(world, 0, 0, selection, {step})));
            compareClash({base, world[0].bytes(),
                          step.kind == CellTransform::FlipAcross ? with(base, "up. ", "updn") : painted},
                         u"Cells"_s);
            QVERIFY2(!QTest::currentTestFailed(), world[0].bytes());
        }
    }

    void rowsThatComeBackBringTheirPartOfALair()
    {
        const auto laired = [](const char *rows, const QByteArray &lair) {
            return withSpawns(levelOf(0, rows), boss("troll", {2, 1}, "<lairCells>" + lair + "</lairCells>"));
        };
        const Texts texts{laired("#########/#u..~..T#/#...~..e#/#.#.~...#/#########", "2|1 3|2 3|3"),
                          laired("#########/#u..~..T#/#.#.~...#/#########", "2|1 3|2"),
                          laired("#########/#u..~..T#/#.d.~..e#/#.#.~...#/#########", "2|1 3|2 3|3")};
        compareClash(texts, u"Rows"_s);
        QCOMPARE(settled(texts, Side::Theirs), texts.theirs);
    }

    void aLairStaysWholeWhereColumnsCrossRows()
    {
        const QByteArray base =
            withSpawns(levelOf(0, "#########/#T..~..T#/#...~..e#/#..T~.e.#/#.#.~...#/#########"),
                       boss("troll", {3, 1}, "<lairCells>1|2 2|1 3|1 2|2 3|2 1|3 2|3 1|1 3|3</lairCells>"));
        const auto reshaped = [](const QByteArray &bytes, const QList<Reshape> &steps) {
            World world = mapWorld(bytes);
            for (const Reshape &step : steps)
                world.apply(accepted(reshapeLevel(world, 0, 0, step)));
            return world[0].bytes();
        };
        const auto lairOf = [](const QByteArray &bytes) {
            const QList<QPoint> lair = spawnsOf(MapFile(bytes), 0).points.value(0).lair;
            return std::pair(QSet(lair.begin(), lair.end()), lair.size());
        };
        const Reshape columns{Reshape::Columns, 2, 2};
        const Reshape row{Reshape::Rows, 2, 1};
        for (const QList<Reshape> &ours : {QList{columns}, QList{columns, columns}}) {
            const QByteArray merged = clean({base, reshaped(base, ours), reshaped(base, {row})});
            QVERIFY2(lairOf(merged) == lairOf(reshaped(base, ours + QList{row})), merged);
        }
    }

    void stairsThatOnlyTheMergePartsAreNoted()
    {
        const auto notesOf = [](const Texts &texts) { return merge(texts).notes; };
        const QByteArray cellar = levelOf(-10, "............../............../..............");
        const auto withStairs = [](QByteArray level, int x, const QByteArray &glyph) {
            return level.replace(level.indexOf('\n') + 1 + 2 * x, 2, glyph);
        };
        const QByteArray paired = withStairs(m_hut, 4, "dn") + withStairs(cellar, 4, "up");
        const Texts texts{m_hut + cellar, m_wider + cellar, paired};
        QCOMPARE(notesOf(texts).size(), 2);
        QCOMPARE(notesOf(texts)[0],
                 u"m.txt: Stairs down at x 6, y 0, z 0: cut off from the partner on z -10"_s);
        QCOMPARE(notesOf({texts.base, texts.theirs, texts.ours}), notesOf(texts));
        // Whoever parted a pair alone was told then.
        QCOMPARE(notesOf({paired, withStairs(m_wider, 6, "dn") + withStairs(cellar, 4, "up"),
                          withStairs(m_door, 4, "dn") + withStairs(cellar, 4, "up")}),
                 QStringList());
    }

    void aSearchForMovesThatRunsOutIsAClash()
    {
        // Two glyphs at random half fit in so many ways that the true one is not reached.
        // NOLINTNEXTLINE(bugprone-random-generator-seed): the test must be the same every time
        std::minstd_rand random(1);
        QByteArrayList rows(30, QByteArray(30, '.'));
        for (QByteArray &row : rows)
            std::ranges::generate(row, [&] { return random() % 2 ? '#' : '.'; });
        rows[9][9] = rows[20][9] = '.';
        const QByteArray base = levelOf(0, rows.join('/'));
        QByteArrayList flipped = rows;
        std::ranges::reverse(flipped);
        rows[9][9] = 'd';
        QCOMPARE(clashesOf({base, levelOf(0, flipped.join('/')), levelOf(0, rows.join('/'))}), u"Cells"_s);
    }

    void aRunFarFromAnySeamIsInNoDoubt()
    {
        const auto level = [](const QByteArray &top, const QByteArray &last) {
            return levelOf(0, top + "/~e.T#u/######/######/" + last);
        };
        QCOMPARE(clean({level("u.T#e~/d~^.S#/.#e~Tu", "######"), level("u.T#eS/.#e~Tu", "######"),
                        level("u.T#e~/d~^.S#/.#e~Tu", "##d###")}),
                 level("u.T#eS/.#e~Tu", "##d###"));
    }

    void cellsThatBothMovedAreNotCopied()
    {
        const QByteArray base =
            levelOf(0, "........../.u~......./.T#......./........../........../..........");
        const QByteArray east =
            levelOf(0, "........../.__....u~./.__....T#./........../........../..........");
        compareClash(
            {base, east, levelOf(0, "........../.__......./.__......./........../...u~...../...T#.....")},
            u"Cells"_s);
        QCOMPARE(clean({base, east + levelOf(1, "~"), with(east, "</y>", "</y> icy=true")}),
                 with(east, "</y>", "</y> icy=true") + levelOf(1, "~"));
    }

    void paintThatATurnHappensToMatchClashes()
    {
        // The turn leaves floor in the painted cell too, but the wall that was to go is now elsewhere.
        compareClash({levelOf(0, "#####/....#/.#..#/.##.#/....S"),
                      levelOf(0, "#####/....#/.#..#/..#.#/....S"),
                      levelOf(0, "....#/.##.#/.#..#/....#/S####")},
                     u"Cells"_s);
    }

    void aDragOverTheEdgeIsNoShift()
    {
        const QByteArray base = levelOf(0, "#####/#..T#/#.d.#/#...#/#####");
        const QByteArray dragged = levelOf(0, "__#../__#.d/__#../#####/___T#/___.#/___.#/#####", {0, -3});
        const changes::Merge merged =
            changes::merge({pinned(base, {}), pinned(base, "3,2,0"), pinned(dragged, {})});
        QVERIFY(merged.clashes.isEmpty());
        QCOMPARE(merged.world[0].bytes(), dragged);
        QCOMPARE(merged.world[1].bytes(), pinned({}, "3,2,0")[1].bytes());
    }

    void norIsADragOfMostOfTheLevel()
    {
        QCOMPARE(clashesOf({levelOf(0, "uu^^/u~d^/uu^^"), levelOf(0, "uu^^/u~d^/uu^_"),
                            levelOf(0, "______^/______^/______^/_/uu^/u~d/uu^", {-3, 0})}),
                 u"Cells"_s);
    }

    void aCropIsNoPartOfAMoveNearby()
    {
        const QByteArray base = levelOf(0, "^^^^^^^/#u.T.e#/#~~~~~#/#~~..~#/#d.e.T#/#######");
        const auto cropped = [](const QByteArray &rows) { return levelOf(0, rows, {0, 1}); };
        QCOMPARE(clean({base, cropped("#u.T.e#/#~~..~#/#~~~~~#/#d.e.T#/#######"),
                        cropped("#u.T.e#/#~~~~~#/#~~..~#/#d.e.T#/###-###")}),
                 cropped("#u.T.e#/#~~..~#/#~~~~~#/#d.e.T#/###-###"));
        // What both dragged out of a row is still not copied, though they then trimmed that row.
        QCOMPARE(clashesOf({levelOf(0, "u~_____/......./......./......./......."),
                            cropped(".....u~/......./......./......."),
                            cropped("......./......./......./u~.....")}),
                 u"Cells"_s);
    }

    void newCellsJoinThePartThatHasTheirRow()
    {
        const QByteArray top = "#u.T.e.d#/#~";
        QCOMPARE(clean({levelOf(0, top + "/#e/#T"), levelOf(0, top) + levelOf(0, "#e/#T", {0, 2}),
                        levelOf(0, top + "/#e/#T______#")}),
                 levelOf(0, top) + levelOf(0, "#e/#T______#", {0, 2}));
    }

    void rowsThatMayBeInsertedOrPaintedAreCalledUnclear()
    {
        // If we painted all this, and inserted nothing, their stairs are in our wall.
        const Texts texts{levelOf(0, "####/#.u#/#.d#/####"), levelOf(0, "#~~~/#~~~/#~~~/#~~~/#~~~/#~~~/####"),
                          levelOf(0, "####/#.u#/#.d#/####/_/_/d")};
        QCOMPARE(clashesOf(texts), u"Cells"_s);
        QVERIFY(merge(texts).clashes.first().cause.contains(u"unclear"));
    }

    void rowsThatBothInsertedAreMadeOnce()
    {
        QCOMPARE(
            clean({levelOf(0, "#u#/~.~/#d#"), levelOf(0, "#T#/~.~/~.~/#d#"), levelOf(0, "#u#/~.~/~.~/#e#")}),
            levelOf(0, "#T#/~.~/~.~/#e#"));
    }

    void rowsThatRepeatFarApartMayHaveGoneFromEitherEnd()
    {
        const QByteArray base = levelOf(0, "..##/.~T#/..##");
        QCOMPARE(clashesOf({base, with(base, rowsOf(".~T#/..##"), rowsOf(".~T#/..#_")), levelOf(0, "..##")}),
                 u"Cells"_s);
    }

    void muchPaintHidesWhereRowsCame()
    {
        const QByteArray base = levelOf(0, "..##/.~T#/..##");
        QCOMPARE(clashesOf(
                     {base, withSpawns(base, boss("troll", {2, 1})), levelOf(0, "..##/..##/..##/.dd#/.dd#")}),
                 u"Cells"_s);
    }

    void aCutToANewLevelClashesWithAnErasure()
    {
        const QByteArray base = levelOf(0, "#####/#u~T#/#.e.#/#####");
        const QByteArray erased = levelOf(0, "#####/#u__#/#.__#/#####");
        const QByteArray cut = erased + levelOf(5, "~T/e.");
        compareClash({base, erased, cut}, u"Level"_s);
        QCOMPARE(clashesOf({base, with(base, "<x>0", "<x>9"), cut}), QString());
        const Texts twice{base, cut, erased + levelOf(9, "~T/e.")};
        QCOMPARE(settled(twice, Side::Ours), twice.ours);
        QCOMPARE(settled(twice, Side::Theirs), twice.theirs);
    }

    void whatACutLeavesIsStillTheLevel()
    {
        const QByteArray base = levelOf(0, "..##/.~T#/..##");
        const QByteArray cut = levelOf(0, "__##/__T#/__##") + levelOf(5, "../.~/..");
        QCOMPARE(clean({base, cut, with(base, "TT", "dn")}), with(cut, "TT", "dn"));
    }

    void aBossIsNewEvenWhereAnotherStood()
    {
        const QByteArray base = withSpawns(m_hut, boss("ogre", {4, 2}));
        QCOMPARE(clashesOf({base, with(m_hut, rowsOf("..#...#..~.."), rowsOf("..#._.#..~..")),
                            withSpawns(m_hut, boss("ogre", {4, 2}) + boss("troll", {4, 2}))}),
                 u"Cells"_s);
    }

    void aStripThatTurnedTakesItsCornerAlong()
    {
        const Texts texts{levelOf(0, "#u~T/#.e#/#~.#/#d.#"), levelOf(0, "#u~T/#.e./#~.#/#d.#"),
                          levelOf(0, "#u~T/#.e###/#~._/#d._")};
        QCOMPARE(clashesOf(texts), u"Cells"_s);
    }

    void newGroundGoesRoundTheCorner()
    {
        QCOMPARE(clean({levelOf(0, "#u/d#"), levelOf(0, "#u~/d#~"), levelOf(0, "#u/d#/~~")}),
                 levelOf(0, "#u~/d#~/~~~"));
    }

    void cellsClashInPatches()
    {
        const Texts texts{
            m_hut, levelOf(0, "~~........../.~#####...../..#...#..~../..#####...../...T.......~", {0, 0}),
            levelOf(0, "##........../.######...../..#.u.#..~../..#####...../...........#")};
        const QList<changes::Clash> clashes = merge(texts).clashes;
        QCOMPARE(clashes.size(), 2);
        QCOMPARE(clashes[0].subject, changes::Clash::Cells);
        QCOMPARE(clashes[0].z, 0);
        QCOMPARE(clashes[0].cells.toText(), toText(rowsOf("##/_#")));
        QCOMPARE(clashes[1].cells, Cells({11, 4}, Glyph::fromText(u"[]")));
        QCOMPARE(clashes[1].texts.ours + u'\n', toText(rowsOf("~../.../..~")));
        QCOMPARE(merge(texts, {{{clashes[1].id, Side::Theirs}}}).world[0].bytes(),
                 levelOf(0, "~~........../.~#####...../..#.u.#..~../..#####...../...T.......#"));
    }

    void levelsAreKnownByTheirCells()
    {
        const QByteArray cave = "^^^^^/^.~.^/^u..^/^^^^^";
        const auto at = [](int z, const QByteArray &level) {
            return with(level, "<z>0", "<z>" + QByteArray::number(z));
        };
        QCOMPARE(
            clean({m_hut + levelOf(1, cave), at(1, m_hut) + levelOf(0, cave), m_door + levelOf(1, cave)}),
            at(1, m_door) + levelOf(0, cave));
        QCOMPARE(clean({m_hut, m_hut + at(5, m_hut), m_door}), m_door + at(5, m_hut));
        const QByteArray below = "\n<z>0</z> <x>0</x> <y>2</y>\n. . []. ";
        QCOMPARE(clean({m_hut, with(m_hut, "\n. . []. ", below), m_door}), with(m_door, "\n. . []. ", below));
        compareClash({m_hut, at(1, m_hut), at(2, m_hut)}, u"Height"_s);
        compareClash({m_hut, with(m_hut, "<x>0", "<x>3"), with(m_hut, "<x>0", "<x>4")},
                     u"Shift of the level"_s);
        compareClash({m_hut, at(1, m_hut), m_hut + levelOf(1, cave)}, u"Level"_s);
        compareClash({m_hut, m_hut + levelOf(1, "~"), m_hut + levelOf(1, cave)}, u"Level"_s);
        compareClash({m_hut, m_wider,
                      levelOf(0, "............./...#####...../...#...#..~../...#####...../.............")},
                     u"Columns"_s);
        QCOMPARE(clashesOf({"<z>0</z>\n[]\n<z>0</z><x>2</x>\n[]\n", "<z>0</z>\n[][]\n<z>0</z><x>2</x>\n[]\n",
                            "<z>0</z>\n[]\n<z>0</z><x>1</x>\n~~[]\n"}),
                 u"Cells"_s);
    }

    void headersAndSpawnsMergeByElement()
    {
        const auto headed = [&](const QByteArray &items) { return with(m_hut, "</y>", "</y> " + items); };
        QCOMPARE(clean({headed("<n>Hut</n>"), headed("<n>Inn</n>"), headed("<n>Hut</n> icy=true // cold")}),
                 headed("<n>Inn</n> icy=true // cold"));
        compareClash({headed("<n>Hut</n>"), headed("<n>Inn</n>"), headed("<n>Den</n>")}, u"Name"_s);

        const auto spawning = [&](const QByteArray &list, const QByteArray &bosses) {
            return withSpawns(m_hut, "<entities>" + list + "</entities>\n" + bosses);
        };
        const QByteArray base = spawning("orc,wolf", boss("troll", {3, 2}));
        const QByteArray timer = "<spawnTimer>9</spawnTimer>";
        QCOMPARE(clean({base, spawning("wolf,bear", boss("troll", {4, 2})),
                        spawning("orc,[old]wolf", boss("ogre", {3, 2}, timer))}),
                 spawning("[old]wolf,bear", boss("ogre", {4, 2}, timer)));
        compareClash(
            {base, spawning("orc,wolf", boss("troll", {4, 2})), spawning("orc,wolf", boss("troll", {3, 1}))},
            u"Spawns: Boss “troll”: x, y"_s);
        compareClash({base, spawning("orc,wolf", {}), spawning("orc,wolf", boss("troll", {3, 2}, timer))},
                     u"Spawns: Boss “troll”"_s);
    }

    void pinsFollowTheirCellsOrClash()
    {
        const World base = pinned(m_hut, "3,2,0");
        const changes::Merge merged =
            changes::merge({base, pinned(m_wider, "5,2,0"), pinned(m_hut, "3,2,0", "9,2,0")});
        QVERIFY(merged.clashes.isEmpty());
        QCOMPARE(merged.world[1].bytes(), pinned({}, "5,2,0", "11,2,0")[1].bytes());

        const QByteArray low = levelOf(0, "............/..#####...../..#####...../............");
        const Versions<World> worlds{pinned(m_hut, "9,4,0"), pinned(low, "9,3,0"),
                                     pinned(m_hut, "9,2,0", "3,2,0")};
        const changes::Merge ours = changes::merge(worlds);
        QCOMPARE(ours.clashes.size(), 1);
        const changes::Merge theirs = changes::merge(worlds, {.preferred = Side::Theirs});
        for (const DocumentId id : {0, 1}) {
            QCOMPARE(ours.world[id].bytes(), worlds.ours[id].bytes());
            QCOMPARE(theirs.world[id].bytes(), worlds.theirs[id].bytes());
        }
    }

    void oddBytesAndCommentsSurvive()
    {
        const QByteArray base = "// Top\n<z>0</z>\n[]. ~~.\n// Between\r\n\xE9\xE9{}. up\n\xC3\xA9 dn[]. \n";
        const auto widened = [](const QByteArray &bytes) {
            return with(with(with(bytes, "[]. ~~", "[]. . ~~"), "{}", "{}{}"), "dn", "dndn");
        };
        const QByteArray painted = with(with(base, "up", "MM"), "Between", "Amid");
        QCOMPARE(clean({base, widened(base), painted}), widened(painted));
    }

    void aDoubtfulBaseMakesEachDifferenceAClash()
    {
        const Texts texts{m_wider, m_wider, with(m_door, "</y>", "</y> icy=true")};
        QCOMPARE(clashesOf(texts, {.doubtsBase = true}), u"Columns|Cells|Icy"_s);
        QCOMPARE(merge(texts, {.doubtsBase = true}).world[0].bytes(), texts.ours);
        QCOMPARE(merge(texts, {.preferred = Side::Theirs, .doubtsBase = true}).world[0].bytes(),
                 texts.theirs);
    }

    void anyTextsMergeWithoutMarkers()
    {
        QRandomGenerator random(8);
        const QByteArray sample = contentsOf(sourcePath(u"tests/fixtures/maps/two-floors.txt"_s));
        const auto mutated = [&](const QByteArray &bytes) {
            QByteArrayList lines = bytes.split('\n');
            for (int change = random.bounded(1, 4); change > 0; --change) {
                const qsizetype at = random.bounded(lines.size());
                if (const int how = random.bounded(3); how == 0)
                    lines.remove(at, std::min<qsizetype>(random.bounded(1, 12), lines.size() - at - 1));
                else if (how == 1)
                    lines.insert(at, pick(random, lines));
                else
                    lines[at].replace(
                        random.bounded(lines[at].size() + 1), random.bounded(3),
                        pick(random, QByteArrayList{"", "7", "<", "\r", "\xE9", "\xF0\x9F\x90\x89"}));
            }
            return lines.join('\n');
        };
        for (int round = 0; round < std::max(100, qEnvironmentVariableIntValue("WORLDJAR_MERGES")); ++round) {
            const QByteArray base = round % 2 ? sample : mutated(sample);
            const Texts texts{base, mutated(base), mutated(base)};
            const changes::Merge merged = merge(texts, {.doubtsBase = round % 5 == 0});
            QVERIFY(!conflictMarkerIn(merged.world[0].bytes()));
            QCOMPARE(merge(texts, {.preferred = Side::Ours, .doubtsBase = round % 5 == 0}).world[0].bytes(),
                     merged.world[0].bytes());
        }
    }

    void reviewShowsEachReshapingAsOneChange()
    {
        const QByteArray all = levelOf(4, "#~~~.T^#~/u...#~.e./.^^^~u#.T/e...T#~u#/~..u^.T#-", {3, 0});
        World world = mapWorld(m_mosaic);
        const review::FileReview file = reviewOf(world, all);
        QStringList listed;
        for (const review::Difference &one : file.differences)
            listed.append(one.label + u": "_s + review::summaryOf(one));
        QCOMPARE(
            listed.join(u'|'),
            u"Height: 0 → 4|Shift of the level: 0, 0 → 3, 0|Rows: 1 deleted at y=2|Columns: 2 inserted at x=4|Cells: 1 cell(s) at 11, 4"_s);
        const QByteArrayList reverted{
            with(all, "<z>4", "<z>0"), with(all, "<x>3", "<x>0"),
            levelOf(4, "#~~~.T^#~/u...#~.e./T###e.d^u/.^^^~u#.T/e...T#~u#/~..u^.T#-", {3, 0}),
            levelOf(4, "#~.T^#~/u.#~.e./.^~u#.T/e.T#~u#/~u^.T#-", {3, 0}), with(all, "--", "ee")};
        for (qsizetype index = 0; index < reverted.size(); ++index) {
            World after = world;
            after.apply(accepted(review::revert(world, file, file.differences[index])));
            QCOMPARE(after[0].bytes(), reverted[index]);
        }
    }
};

WORLDJAR_SUITE(MapMergeTest)
#include "map_merge_test.moc"
