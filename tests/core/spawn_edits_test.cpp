#include "core/map/level_edits.h"
#include "core/map/reshape/reshape.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/search/map_search.h"
#include "core/search/search.h"
#include "tests/core/maps.h"
#include "tests/core/problems.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;

class SpawnEditsTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;
    const Creatures m_known = Creatures::with({});

    static QByteArray hall(const QByteArray &body)
    {
        return "<z>0</z> <x>0</x> <y>0</y> <n>Hall</n>\n"
               + (body.isEmpty() ? body : "<autonomy>\n" + body + "</autonomy>\n")
               + rowsOf("#####/#...#/#...#/#####");
    }
    static QByteArray troll(const QByteArray &settings)
    {
        return "\t<uniqueEntity>\n\t\t<entity>troll</entity>\n" + settings + "\t</uniqueEntity>\n";
    }

private slots:
    void readsABlockAsTheGameDoes()
    {
        const LevelSpawns spawns = spawnsOf(
            MapFile(hall(
                "<entities>rat</entities><x><SPAWNINTENSITYMOD> 2 </SPAWNINTENSITYMOD></x>\n"
                "<entities>[pale]Orc(thief|mage), ,\n goblin</entities><chaosportal>False</chaosportal>\n"
                "<uniqueEntity><x>2</x><entity>troll</entity><y>1</y></uniqueEntity>\n"
                "<artifact><itemID>7</itemID><x>0</x><y>2</y></artifact>\n")),
            0);
        QCOMPARE(spawns.intensity, 2);
        QVERIFY(!spawns.allowsChaosPortal);
        QCOMPARE(spawns.creatures.size(), 2);
        QCOMPARE(spawns.creatures[0].description, u"pale"_s);
        QCOMPARE(spawns.creatures[0].professions, QStringList({u"thief"_s, u"mage"_s}));
        QCOMPARE(spawns.creatures[1].name, u"goblin"_s);
        QVERIFY(!spawns.points[0].cell); // its x comes before its entity
        QCOMPARE(spawns.points[1].cell, QPoint(0, 2));
    }

    void countsOnlyOpenGroundTowardsThePopulation()
    {
        QCOMPARE(spawningCells(MapFile("<z>0</z>\n. . up~~%%--.t**[]  {}").level(0), m_legend), 4);
        QCOMPARE(spawningCells(MapFile("<z>0</z> townlimits=true\n. . ").level(0), m_legend), 0);
        QCOMPARE(population(70, 0), 10);
        QCOMPARE(population(70, 9), 70);
    }

    void aSettingMakesTheBlockAndTakesItAwayAgain()
    {
        for (const QByteArray &bytes : variantsOf(hall({}))) {
            const MapFile map(bytes);
            const MapFile set = changed(map, setSpawnSettings(map, 0, {.lowestLevel = 3, .isAsocial = true}));
            QCOMPARE(blockText(set, 0),
                     u"\t<minimumSuggestedLevel>3</minimumSuggestedLevel>\n\t<asocial>true</asocial>"_s);
            QCOMPARE(set.bytes().contains('\r'), bytes.contains('\r'));
            QCOMPARE(changed(set, setSpawnSettings(set, 0, {})).bytes(), bytes);
        }
    }

    void editsTouchOnlyTheirElement()
    {
        const QByteArray bytes =
            hall("  <lords>Baltazo</lords> <!-- note -->\n  <entities>rat,\n    Orc , grue</entities>\n"
                 + troll("\t\t<x>1</x><y>1</y><mood>sour</mood>\n"));
        const MapFile map(bytes);
        const auto with = [&](const char *old, const char *fresh) {
            return QByteArray(bytes).replace(old, fresh);
        };
        QCOMPARE(
            changed(map, setCreature(map, 0, 1, {{u"Orc"_s, {u"thief"_s}, u"a & b"_s}}, m_known)).bytes(),
            with("Orc", "[a &amp; b]Orc(thief)"));
        QCOMPARE(changed(map, setCreature(map, 0, 2, {{u"grue"_s, {}, u"dim"_s}}, m_known)).bytes(),
                 with(" grue", "[dim]grue"));
        QCOMPARE(changed(map, setCreature(map, 0, 3, {{u"bear"_s}}, m_known)).bytes(),
                 with("grue", "grue,bear"));
        QCOMPARE(changed(map, setCreature(map, 0, 2, {}, m_known)).bytes(), with(", grue", ""));
        QCOMPARE(changed(map, setSpawnSettings(map, 0, {.intensity = -1})).bytes(),
                 with("\t<uniqueE", "  <spawnIntensityMod>-1</spawnIntensityMod>\n\t<uniqueE"));
        SpawnPoint boss = spawnsOf(map, 0).points[0];
        boss.cell = QPoint(3, 1);
        boss.lair = {{3, 1}, {3, 2}};
        QCOMPARE(changed(map, setSpawnPoint(map, 0, 0, boss, m_legend, m_known)).bytes(),
                 with("<x>1</x><y>1</y><mood>sour</mood>\n",
                      "<x>3</x><y>1</y><mood>sour</mood>\n\t\t<lairCells>3|1 3|2</lairCells>\n"));
        QCOMPARE(changed(map, removeSpawnPoint(map, 0, 0)).bytes(),
                 with(troll("\t\t<x>1</x><y>1</y><mood>sour</mood>\n"), ""));
    }

    void emptyingTheLastListDoesNotReviveAnEarlierOne()
    {
        const MapFile map(hall("<entities>rat</entities>\n<entities>orc</entities>\n"));
        const MapFile emptied = changed(map, setCreature(map, 0, 0, {}, m_known));
        QVERIFY(spawnsOf(emptied, 0).creatures.isEmpty());
        QVERIFY(emptied.bytes().contains("rat"));
    }

    void refusesWhatTheGameWouldMisread()
    {
        const MapFile map(hall({}));
        const auto boss = [&](const SpawnPoint &point) {
            return refusal(setSpawnPoint(map, 0, 0, point, m_legend, m_known));
        };
        QVERIFY(refusal(setCreature(map, 0, 0, {{u"grue"_s}}, m_known)).contains(u"legend"));
        QVERIFY(setCreature(map, 0, 0, {{u"grue"_s}}, Creatures::with(Jar("Creatures: Grue\n"))));
        QVERIFY(refusal(setCreature(map, 0, 0, {{u"orc"_s, {u"baker"_s}}}, m_known)).contains(u"baker"));
        QVERIFY(refusal(setCreature(map, 0, 0, {{u"orc"_s, {}, u"big, bad"_s}}, m_known)).contains(u"comma"));
        QVERIFY(boss({.name = u"troll"_s, .cell = QPoint(4, 1)}).contains(u"open ground"));
        QVERIFY(boss({.isArtifact = true, .name = u"sword"_s, .cell = QPoint(1, 1)}).contains(u"number"));
        const MapFile placed =
            changed(map, setSpawnPoint(map, 0, 0,
                                       {.name = u"troll"_s, .cell = QPoint(1, 1), .message = u"<z>9</z>"_s},
                                       m_legend, m_known));
        QCOMPARE(spawnsOf(placed, 0).points[0].message, u"<z>9</z>"_s);
        QVERIFY(refusal(shiftLevel(placed, 0, {-1, 0})).contains(u"anywhere"));
        QVERIFY(refusal(setSpawnSettings(MapFile(hall("<a>\n")), 0, {.intensity = 1})).contains(u"XML"));
    }

    void aBossWithoutAPlaceGetsNoneFromAShift()
    {
        const MapFile map(hall(troll("<x>0</x><y>0</y>\n")));
        QCOMPARE(blockText(changed(map, shiftLevel(map, 0, {2, 2})), 0), blockText(map, 0));
    }

    void problemsNameTheBoss()
    {
        for (const char *settings :
             {"<x>4</x><y>1</y>\n", "<lairCells>4|1</lairCells>\n", "<lairCells>1|1,2|1</lairCells>\n",
              "<profession>baker</profession>\n", "<spawntimer>1</spawntimer>\n", "<x>a</x>\n"}) {
            const QList<Problem> problems = problemsOf(mapWorld(hall(troll(settings))));
            QCOMPARE(problems.size(), 1);
            QVERIFY2(problems[0].message.contains(u"“troll”"), qPrintable(problems[0].message));
        }
    }

    void listsOnlyWhatTheGameWouldLoad()
    {
        const Scratch folder;
        const QByteArray boss = troll("<x>2</x><y>1</y>\n");
        put(folder.path(u"m.txt"_s),
            hall("<entities>grue, [big]bear,\nORC,orc(thief)</entities>\n" + boss)
                + hall("<entities>rat(thief</entities>\n" + boss).replace("<z>0", "<z>5"));
        const QString file = folder.path(u"m.txt"_s);
        const Run run = runCli({u"spawns"_s, file, u"--json"_s});
        QCOMPARE(run.status, 0);
        QCOMPARE(
            QJsonDocument::fromJson(run.out).array(),
            QJsonArray(
                {QJsonObject{{"file", file}, {"line", 4}, {"z", 0}, {"creature", "orc"}, {"unique", false}},
                 QJsonObject{{"file", file},
                             {"line", 6},
                             {"z", 0},
                             {"creature", "troll"},
                             {"unique", true},
                             {"x", 2},
                             {"y", 1}}}));
    }

    void findsNamesCommentsSpawnsAndGlyphs()
    {
        const World world =
            mapWorld("<z>5</z>\n[]\n// a secret hall\n" + hall(troll("<x>2</x><y>1</y>\n")) + "[]SD[]\n");
        const auto find = [&](const QString &text) { return searchMaps(world, {0}, patternOf({text}), 99); };
        QCOMPARE(find(u"TROLL"_s).size(), 1);
        QCOMPARE(find(u"troll"_s)[0].position, MapPosition({2, 1}, 0));
        QCOMPARE(find(u"hall"_s).size(), 2);
        QCOMPARE(find(u"hall"_s)[0].kind, MapHit::Comment);
        QCOMPARE(find(u"hall"_s)[0].position.z, 0);
        QCOMPARE(find(u"secret door"_s).size(), 1);
        QCOMPARE(find(u"secret door"_s)[0].position, MapPosition({1, 4}, 0));
        QVERIFY(find(u"entity"_s).isEmpty());
    }

    void theRealMapsGive22BossesAndSurviveRewriting()
    {
        NEEDS_CORPUS();
        const World world = opened(corpusPath(u"dragons-spine/maps"_s));
        QCOMPARE(std::ranges::count_if(bestiaryOf(world), &Habitat::isBoss), 22);
        for (const DocumentId id : world.documents(Document::Map)) {
            const MapFile &map = world[id].map();
            for (const AutonomyBlock &block : map.blocks()) {
                const LevelSpawns spawns = spawnsOf(map, block.z);
                QCOMPARE(accepted(setSpawnSettings(map, block.z, spawns)), Splices());
                const MapFile added = changed(map, setCreature(map, block.z, 999, {{u"rat"_s}}, m_known));
                QCOMPARE(
                    changed(added, setCreature(added, block.z, int(spawns.creatures.size()), {}, m_known))
                        .bytes(),
                    map.bytes());
                if (spawns.points.isEmpty())
                    continue;
                const MapFile moved =
                    changed(map, moveSpawns(map, block.z, [](QPoint cell) { return cell + QPoint(900, 1); }));
                QCOMPARE(changed(moved, moveSpawns(moved, block.z,
                                                   [](QPoint cell) { return cell - QPoint(900, 1); }))
                             .bytes(),
                         map.bytes());
            }
        }
    }
};

WORLDJAR_SUITE(SpawnEditsTest)
#include "spawn_edits_test.moc"
