#include "tests/core/problems.h"

using namespace wj;
using namespace wj::test;

namespace {

QByteArray cellarWith(const QByteArray &body, const QByteArray &aboveBlock = {})
{
    return "<z>0</z> <x>0</x> <y>0</y> <n>Cellar</n>\n" + aboveBlock + "<autonomy>\n\t" + body
           + "\n</autonomy>\n[][][][]\n[]. . []\n[]. . []\n[][][][]\n";
}

World spawnWorld(const QByteArray &map, const QByteArray &legend = {})
{
    World world(u"/world"_s, wolfmud::game());
    world.add(world.read(u"/world/m.txt"_s, Document::Map, map));
    if (!legend.isEmpty())
        world.add(world.read(world.settingsPath(legendName), Document::Settings, legend));
    return world;
}

QByteArray trollWith(const QByteArray &settings)
{
    return "<uniqueEntity><entity>troll</entity>" + settings + "</uniqueEntity>";
}

} // namespace

class SpawnRulesTest : public QObject
{
    Q_OBJECT
private slots:
    void eachMistakeIsFoundAndMended()
    {
        struct Case
        {
            QByteArray body;
            const char *rule;
            Severity severity;
            QByteArray mended = {};
        };
        using enum Severity;
        const QList<Case> cases{
            {"<!-- was <z>20</z> -->", "bad-block", Error},
            {trollWith("<z>5</z>"), "bad-block", Error},
            {"<SPAWNINTENSITYMOD>1.5</SPAWNINTENSITYMOD>", "bad-block", Error},
            {trollWith("<x>west</x>"), "bad-block", Error},
            {"<artifact><a><itemID>sword</itemID></a></artifact>", "bad-block", Error},
            {"<entities>rat,orc(thief</entities>", "broken-entities", Error,
             "<entities>rat,orc(thief)</entities>"},
            {"<entities>orc(thief,wizard),rat</entities>", "broken-entities", Error},
            {"<entities>[big, red]orc</entities>", "broken-entities", Error},
            {"<entities>[big (very)]orc</entities>", "broken-entities", Error},
            {"<entities>rat,\n\tkobbold</entities>", "unknown-creature", Warning,
             "<entities>rat,\n\tkobold</entities>"},
            {"<entities>rat\n\torc</entities>", "unknown-creature", Warning},
            {"<entities>rat, [big]orc</entities>", "unknown-creature", Warning,
             "<entities>rat,[big]orc</entities>"},
            {"<entities>orc(thief|wizzard)</entities>", "unknown-profession", Warning,
             "<entities>orc(thief|wizard)</entities>"},
            {"<uniqueEntity><entity>troll(thief)</entity></uniqueEntity>", "unknown-creature", Warning},
            {"<uniqueEntity><x>1</x><y>1</y></uniqueEntity>", "ignored-element", Warning},
            {"<uniqueEntity><x>1</x>\n<entity>troll</entity><y>1</y></uniqueEntity>", "ignored-element",
             Warning, "<uniqueEntity><entity>troll</entity>\n<x>1</x><y>1</y></uniqueEntity>"},
            {"<!-- é 𝄞 --><Entities>rat\n  </Entities>", "ignored-element", Warning,
             "<!-- é 𝄞 --><entities>rat\n  </entities>"},
            {trollWith("<spawntimer>9</spawntimer>"), "ignored-element", Warning,
             trollWith("<spawnTimer>9</spawnTimer>")},
            {"<gender>female</gender>", "ignored-element", Warning},
            {trollWith("<lairCells>1|1,2|1</lairCells>"), "bad-lair", Error,
             trollWith("<lairCells>1|1 2|1</lairCells>")},
            {trollWith("<lairCells>1|1  2|1</lairCells>"), "bad-lair", Error,
             trollWith("<lairCells>1|1 2|1</lairCells>")},
            {trollWith("<lairCells>1|1\n 2|1</lairCells>"), "bad-lair", Warning,
             trollWith("<lairCells>1|1 2|1</lairCells>")},
        };
        for (const Case &one : cases) {
            for (const QByteArray ending : {"\n", "\r\n"}) {
                const World world = spawnWorld(cellarWith(one.body).replace('\n', ending));
                const QList<Problem> problems = problemsOf(world);
                QVERIFY2(rulesOf(problems) == QStringList{toText(one.rule)},
                         one.body + ": " + rulesOf(problems).join(u' ').toUtf8());
                QCOMPARE(problems[0].severity, one.severity);
                QVERIFY2(problems[0].fix.has_value() == !one.mended.isEmpty(), one.body);
                if (problems[0].fix)
                    QCOMPARE(afterFixing(world, problems[0].rule),
                             cellarWith(one.mended).replace('\n', ending));
                verifyFixes(world);
            }
        }
    }

    void whatTheGameAcceptsIsLeftAlone()
    {
        for (const QByteArray &body :
             QList<QByteArray>{"<entities>Rat, ORC ,[undead]kobold(Thief|fiendish cleric)</entities>",
                               "<SpawnIntensityMod> -2 </SpawnIntensityMod>", "<note><x>west wall</x></note>",
                               "<lords>many</lords>", trollWith("<x>1</x><y>1</y><z>0</z>"),
                               trollWith("<lairCells>\n\t1|1 2|1\n\t</lairCells>"), "<gender>it</gender>"})
            QVERIFY2(problemsOf(spawnWorld(cellarWith(body))).isEmpty(), body);
    }

    void aHeightInACommentTakesTheBlockBelowIt()
    {
        const QByteArray old = "// <z>-10</z> <n>Old</n>\n";
        const World robbed = spawnWorld(cellarWith("<entities>rat</entities>", old));
        QCOMPARE(rulesOf(problemsOf(robbed), Severity::Error), QStringList{u"lost-block"_s});
        verifyFixes(robbed);
        QVERIFY(problemsOf(spawnWorld(old + cellarWith("<entities>rat</entities>"))).isEmpty());
        // The game never parses the block of a level that is commented out.
        const QList<Problem> unused =
            problemsOf(spawnWorld(cellarWith("") + old + "<autonomy>\n&\n</autonomy>\n"));
        QCOMPARE(rulesOf(unused), QStringList{u"lost-block"_s});
        QCOMPARE(unused[0].severity, Severity::Warning);
    }

    void aWorldsLegendAddsCreatures()
    {
        const QByteArray map = cellarWith("<entities>rat,grue(lurker)</entities>");
        QCOMPARE(rulesOf(problemsOf(spawnWorld(map))), QStringList{u"unknown-creature"_s});
        QVERIFY(problemsOf(spawnWorld(map, "Creatures: Grue, zorkmid\nProfessions: lurker\n")).isEmpty());
        QVERIFY(!rulesOf(problemsOf(spawnWorld(map, "Game: Other\n"))).contains(u"unknown-creature"));
    }
};

WORLDJAR_SUITE(SpawnRulesTest)
#include "spawn_rules_test.moc"
