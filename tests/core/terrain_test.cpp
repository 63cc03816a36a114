#include "core/edits/stamps.h"
#include "core/map/generate/generate.h"
#include "core/map/generate/terrain.h"
#include "core/map/paint.h"
#include "core/map/passages.h"
#include "core/map/reach/reach.h"
#include "core/map/shapes.h"
#include "tests/core/maps.h"
#include "tests/core/problems.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

using namespace wj;
using namespace wj::test;

class TerrainTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;
    const Masonry m_masonry{m_legend.wall(), m_legend.floor()};

    QByteArray withRoom(const QByteArray &drawing, QRect box) const
    {
        const MapFile map(levelOf(0, drawing));
        return changed(map, paintCells(map, 0, joinedRoom(map.level(0), m_legend, box, m_masonry), m_legend))
            .bytes();
    }
    /// Whether all the ground hangs together, and none of it opens on nothing.
    bool isSound(const MapFile &map, int z) const
    {
        const Level level = map.level(z);
        QList<QPoint> ground;
        bool isClosed = true;
        cellsIn(level, level.bounds()).forEach([&](QPoint cell, Glyph glyph) {
            if (!m_legend.isPassable(glyph))
                return;
            ground.append(cell);
            for (int way = 0; way < 9; ++way) {
                const Glyph next = level.at(cell + QPoint(way % 3 - 1, way / 3 - 1));
                isClosed = isClosed && next.exists() && next != voidGlyph;
            }
        });
        return isClosed && !ground.isEmpty()
               && accepted(reachFrom(map, m_legend, {ground.first(), z})).regions.isEmpty();
    }

    /// Of so many seeds' ruins, the most that share a furnished patch of 4x4 cells, however it is turned.
    int mostSharingAPiece(int seeds, const QList<Cells> &stamps) const
    {
        const QStringList bare = u"[],. ,/\\,  ,--,| ,SD,~~,::,[_,.\\"_s.split(u',');
        QHash<QString, QSet<int>> seedsOf;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Recipe recipe{.kind = Recipe::Ruin, .seed = quint64(seed), .stamps = stamps};
            const MapFile map = changed({}, generateLevel({}, {}, {40, 41}, recipe, m_legend));
            const Cells cells = cellsIn(map.level(0), {0, 0, 40, 41});
            cells.forEach([&](QPoint cell, Glyph glyph) {
                const bool isPillar =
                    glyph == m_legend.wall()
                    && std::ranges::all_of(std::array{0, 1, 2, 3, 5, 6, 7, 8}, [&](int way) {
                           return m_legend.isPassable(cells.at(cell + QPoint(way % 3 - 1, way / 3 - 1)));
                       });
                for (int turn = 0; turn < 8 && (isPillar || !bare.contains(glyph.text())); ++turn) {
                    QString patch;
                    for (int index = 0; index < 16; ++index) {
                        const QPoint step((index % 4 - 1) * (turn & 1 ? -1 : 1),
                                          (index / 4 - 1) * (turn & 2 ? -1 : 1));
                        const Glyph near = cells.at(cell + (turn & 4 ? step.transposed() : step));
                        patch += near.exists() ? near.text() : u"  "_s;
                    }
                    seedsOf[patch.replace(u"| "_s, u"--"_s)].insert(seed);
                }
            });
        }
        qsizetype most = 0;
        for (const QSet<int> &sharing : std::as_const(seedsOf))
            most = std::max(most, sharing.size());
        return int(most);
    }

private slots:
    void brushesAreRoundOrSquare()
    {
        QCOMPARE(brushTip(1, true, voidGlyph).count(), 1);
        QCOMPARE(brushTip(2, true, voidGlyph).count(), 4);
        QCOMPARE(brushTip(3, true, voidGlyph).count(), 5);
        QCOMPARE(brushTip(3, false, voidGlyph).bounds(), QRect(-1, -1, 3, 3));
        QCOMPARE(brushTip(5, true, voidGlyph).count(), 21);
    }

    void scatterFollowsItsWeightsAndSparesWalls()
    {
        const MapFile map(levelOf(0, "#d-/" + (QByteArray(40, '.') + '/').repeated(50)));
        const Level level = map.level(0);
        const Glyph trees = m_legend.material(Material::Forest);
        const Cells cells = scattered(level, m_legend, cellsIn(level, level.bounds()),
                                      {{{trees, 3}, {m_legend.wall(), 1}}, 50}, 1);
        QVERIFY(cells.bounds().top() > 0);
        QVERIFY(std::abs(cells.count() - 1000) < 80);
        QVERIFY(std::abs(cells.toText().count(trees.text()) - 750) < 80);
    }

    void lassoGrowAndShrink()
    {
        const MapFile map(levelOf(0, "...../...../...../...../....."));
        const Cells diamond = cellsInLoop(map.level(0), {{2, 0}, {4, 2}, {2, 4}, {0, 2}});
        QCOMPARE(diamond.count(), 13);
        QCOMPARE(shrunk(diamond).bounds(), QRect(2, 2, 1, 1));
        QCOMPARE(grown(map.level(0), shrunk(diamond)).count(), 9);
        QCOMPARE(grown(map.level(0), diamond).count(), 25);
        QCOMPARE(cellsInLoop(map.level(0), {{0, 0}, {1, 0}, {1, 3}, {3, 3}, {3, 0}, {4, 0}, {4, 4}, {0, 4}})
                     .count(),
                 22);
    }

    void roomsJoinThoseTheyReachIntoAndDivideThoseTheyStayIn()
    {
        QCOMPARE(withRoom("#####/#...#/#..d#/#####", {2, 1, 5, 4}),
                 levelOf(0, "#####/#...###/#..d..#/###...#/__#####"));
        QCOMPARE(withRoom("#####/#...#/#...#/#...#/#####", {0, 0, 3, 3}),
                 levelOf(0, "#####/#.#.#/###.#/#...#/#####"));
        QCOMPARE(withRoom("###/#.|/###", {2, 0, 3, 3}), levelOf(0, "#####/#.|.#/#####"));
        Masonry town = m_masonry;
        QVERIFY(town.choose(Glyph::fromText(u"[t"), m_legend));
        QCOMPARE(town.floor.text(), u".t"_s);
        QVERIFY(!town.choose(Glyph::fromText(u"up"), m_legend));
    }

    void doorsTurnToFitTheirWall()
    {
        const MapFile map(levelOf(0, "###/#../###"));
        const auto fitted = [&](QPoint cell, QStringView door) {
            return withDoorsFitted(map.level(0), m_legend, {cell, Glyph::fromText(door)}).at(cell).text();
        };
        QCOMPARE(fitted({0, 1}, u"--"), u"| "_s);
        QCOMPARE(fitted({1, 0}, u"VD"), u"HD"_s);
        QCOMPARE(fitted({1, 0}, u"-t"), u"-t"_s);
        QCOMPARE(fitted({0, 1}, u"SD"), u"SD"_s);
    }

    void theCaveBrushLeavesOneClosedCave()
    {
        QRandomGenerator random(2);
        for (int size = 1; size <= 8; ++size) {
            const MapFile map(levelOf(0, "^"));
            Cells stroke;
            for (const QPoint cell : cellsBetween({}, {random.bounded(-9, 9), random.bounded(-9, 9)}))
                digCave(stroke, map.level(0), m_legend, cell, brushTip(size, size % 3 != 0, voidGlyph),
                        m_masonry);
            QVERIFY(isSound(changed(map, paintCells(map, 0, stroke, m_legend)), 0));
        }
    }

    void generatedLevelsAreConnectedClosedAndClean()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 60; ++round) {
            const Recipe recipe{Recipe::Kind(round % 3), quint64(round), random.bounded(3) * 50,
                                random.bounded(3) * 50, random.bounded(3) * 50};
            const QSize size(random.bounded(5, round < 30 ? 10 : 40), random.bounded(5, round < 15 ? 7 : 30));
            const MapFile map = changed({}, generateLevel({}, {.name = u"A"_s}, size, recipe, m_legend));
            QCOMPARE(map.level(0).bounds(), QRect({}, size));
            QVERIFY2(isSound(map, 0), map.bytes());
            QVERIFY2(problemsOf(mapWorld(map.bytes())).isEmpty(), map.bytes());
        }
    }

    void stairsFromOtherLevelsGetTheirPartners()
    {
        const QByteArray above = "<z>0</z>\ndn. . . . . . . dn\n"
                                 + rowsOf("........./...dd..../........./.........") + ". . ()c0. . . . . \n"
                                 + rowsOf("........./.........");
        const MapFile map(above + levelOf(-20, "u", {6, 5}));
        for (int round = 0; round < 12; ++round) {
            const MapFile made =
                changed(map, generateLevel(map, {.z = -10}, {20, 14},
                                           {Recipe::Kind(round % 3), quint64(round)}, m_legend));
            QVERIFY2(isSound(made, -10), made.bytes());
            const Passages passages(made, m_legend);
            cellsWith(made.level(0), m_legend, LegendEntry::Down).forEach([&](QPoint cell, Glyph) {
                const auto arrival = passages.follow({cell, 0}, Passage::Down);
                QVERIFY(arrival && arrival->isPartner && arrival->position.z == -10);
                QVERIFY(passages.follow(arrival->position, Passage::Up)->isPartner);
            });
            QCOMPARE(made.level(-10).at({2, 5}).text(), u"pb"_s);
            QCOMPARE(made.level(-10).at({6, 5}).text(), u"dn"_s);
        }
    }

    void ruinsAndTownsAreJoinedAndHideNoStairs()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 80; ++round) {
            const Recipe recipe{round % 2 ? Recipe::Ruin : Recipe::Town, quint64(round),
                                random.bounded(3) * 50, random.bounded(3) * 50, random.bounded(3) * 50};
            const QSize size(random.bounded(5, round < 20 ? 12 : 50), random.bounded(5, round < 10 ? 7 : 40));
            const QPoint first(random.bounded(1, size.width() - 1), 1);
            const QPoint second(random.bounded(1, size.width() - 1), random.bounded(3, size.height() - 1));
            const MapFile above(levelOf(10, "d", first) + levelOf(20, "d", second));
            const MapFile map =
                changed(above, generateLevel(above, {.name = u"A"_s}, size, recipe, m_legend));
            const Reach reach = accepted(reachFrom(map, m_legend, {first, 0}));
            QVERIFY2(reach.at({second, 0}) == Access::Free, map.bytes());
            QVERIFY2(!std::ranges::contains(reach.regions, Access::Sealed, &Reach::Region::access),
                     map.bytes());
            for (const Problem &problem : problemsOf(mapWorld(map.bytes())))
                QVERIFY2(!problem.cell || problem.cell->z != 0, problem.message.toUtf8() + map.bytes());
        }
    }

    /// The game's own dungeons of this size have 17 to 20 kinds of glyph, with stairs, and 4 to 12 secret
    /// doors.
    void ruinsHaveCharacter()
    {
        qsizetype kinds = 0;
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const MapFile map = changed({}, generateLevel({}, {}, {40, 41}, {Recipe::Ruin, seed}, m_legend));
            QSet<Glyph> glyphs;
            cellsIn(map.level(0), {0, 0, 40, 41}).forEach([&](QPoint, Glyph glyph) { glyphs.insert(glyph); });
            kinds += glyphs.size();
            const qint64 secrets = cellsWith(map.level(0), m_legend, LegendEntry::Secret).count();
            QVERIFY2(secrets >= 4 && secrets <= 14, map.bytes());
        }
        QCOMPARE_GE(kinds, 130);
    }

    /// Stairs beside a wing are reached by a tunnel, which may come out in the wing's secret room.
    void noStairsAreLeftBehindAPiecesSecretDoor()
    {
        QRandomGenerator random(6);
        for (quint64 seed = 0; seed < 100; ++seed) {
            QByteArray levels;
            QList<QPoint> stairs;
            for (int index = 0; index < 5; ++index) {
                stairs.append({random.bounded(1, 35), 1 + 7 * index + random.bounded(3)});
                levels += levelOf(10 + 10 * index, "d", stairs.last());
            }
            const MapFile above(levels);
            const MapFile map =
                changed(above, generateLevel(above, {}, {36, 35}, {Recipe::Ruin, seed}, m_legend));
            const Reach reach = accepted(reachFrom(map, m_legend, {stairs.first(), 0}));
            for (const QPoint cell : std::as_const(stairs))
                QVERIFY2(reach.at({cell, 0}) == Access::Free, map.bytes());
        }
    }

    void noSetPieceIsInMostRuins()
    {
        QCOMPARE_LE(mostSharingAPiece(24, {}), 12);
        // The world's only stamp is meant to be in all, which shows that a repeated piece is noticed.
        QCOMPARE(mostSharingAPiece(4, {Cells::fromText(u"gg. . \n. . . \n. . MM"_s)}), 4);
    }

    void theWorldsStampsAreSetPieces()
    {
        for (const Recipe::Kind kind : {Recipe::Ruin, Recipe::Town}) {
            const Recipe recipe{.kind = kind, .stamps = {Cells::fromText(u"ggdn"_s)}};
            const MapFile map = changed({}, generateLevel({}, {}, {50, 40}, recipe, m_legend));
            QVERIFY(map.bytes().contains("gg") && !map.bytes().contains("dn"));
        }
    }

    void aWholeLevelOfIslandIsOutdoors()
    {
        const MapFile map(levelOf(0, (QByteArray(20, '#') + '/').repeated(20)));
        for (const int side : {19, 20}) {
            const Cells area = rectangleShape({0, 0, side, side}, true, voidGlyph);
            QCOMPARE(changed(map, generateInto(map, 0, area, {Recipe::Island}, m_legend))
                         .level(0)
                         .header()
                         .has("outdoor"),
                     side == 20);
        }
    }

    void generatingIntoASelectionStaysInsideIt()
    {
        const MapFile map(levelOf(0, (QByteArray(30, '#') + '/').repeated(20)));
        const Cells area = ellipseShape({2, 2, 24, 16}, true, voidGlyph);
        for (const Recipe::Kind kind : {Recipe::Cave, Recipe::Dungeon, Recipe::Island}) {
            const MapFile made = changed(map, generateInto(map, 0, area, {kind}, m_legend));
            QVERIFY(isSound(made, 0));
            QCOMPARE(changed(made, paintCells(made, 0, area.takenFrom(map.level(0)), m_legend)).bytes(),
                     map.bytes());
        }
        QVERIFY(refusal(generateInto(map, 0, rectangleShape({0, 0, 9, 9}, false, voidGlyph), {}, m_legend))
                    .contains(u"thin"));
    }

    /// If this fails, seeds that builders have noted down give other levels than they did.
    void aSeedGivesOneResultEverywhere()
    {
        const Scratch folder;
        const QString map = folder.path(u"new/m.txt"_s);
        const auto generate = [&](const QString &level, const QString &kind, const QString &size) {
            return runCli({u"generate"_s, map, u"--level="_s + level, u"--kind"_s, kind, u"--size"_s, size,
                           u"--seed"_s, u"7"_s})
                .status;
        };
        QCOMPARE(generate(u"0"_s, u"cave"_s, u"9000x9000"_s), 1);
        QCOMPARE(generate(u"0"_s, u"maze"_s, u"9x9"_s), 2);
        QVERIFY(!QFile::exists(map));
        QCOMPARE(generate(u"0"_s, u"island"_s, u"40x30"_s), 0);
        QCOMPARE(generate(u"-10"_s, u"cave"_s, u"40x30"_s), 0);
        QCOMPARE(generate(u"-20"_s, u"dungeon"_s, u"40x30"_s), 0);
        QCOMPARE(generate(u"0"_s, u"cave"_s, u"40x30"_s), 1);
        const auto digest = [&] {
            const QByteArray terrain = contentsOf(map).replace(" outdoor=true", "");
            return QCryptographicHash::hash(terrain, QCryptographicHash::Md5).toHex();
        };
        QCOMPARE(digest(), "5b0b82db5ed4c8cf90e66eaae52ecfbf");
        QCOMPARE(contentsOf(map).count("<n>Island</n> outdoor=true\n"), 1);
        QCOMPARE(generate(u"-30"_s, u"ruin"_s, u"40x30"_s), 0);
        QCOMPARE(generate(u"-40"_s, u"town"_s, u"40x30"_s), 0);
        QCOMPARE(digest(), "d66365e6e9f8aca2a5ae84df5badd8ea");
    }

    void savedStampsKeepTheirFormat()
    {
        const QString fixture = sourcePath(u"tests/fixtures/stamps-v1"_s);
        const QList<NamedStamp> stamps = stampsOf(opened(fixture));
        QCOMPARE(stamps.size(), 2);
        QCOMPARE(stamps[0].name, u"Small hut"_s);
        QCOMPARE(stamps[0].cells.toText().toUtf8(), rowsOf("###/|.#/_#."));
        World world = mapWorld({});
        const DocumentId jar = world.ensureSettings(stampsName);
        for (const NamedStamp &stamp : {NamedStamp{u"Small hut"_s, stamps[1].cells}, stamps[1], stamps[0]})
            world.apply(accepted(setStamp(world, jar, stamp)));
        QCOMPARE(world[jar].bytes(), contentsOf(fixture + u"/.worldjar/stamps.wrj"_s));
        world.apply(accepted(setStamp(world, jar, {u"Small hut"_s})));
        QCOMPARE(stampsOf(world).size(), 1);
    }
};

WORLDJAR_SUITE(TerrainTest)
#include "terrain_test.moc"
