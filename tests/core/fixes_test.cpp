#include "core/edits/settings.h"
#include "tests/core/problems.h"

using namespace wj;
using namespace wj::test;

namespace {

/// `#` in the record stands for its number.
QByteArray zoneOfMany(int count, const QByteArray &record)
{
    QByteArray zone = "Ref: A\nZone: a\nDisabled: FALSE\n%%\n";
    for (int room = 0; room < count; ++room)
        zone += ("Ref: L#\nName: x\nStart:\n" + record).replace('#', QByteArray::number(room));
    return zone;
}

} // namespace

class FixesTest : public QObject
{
    Q_OBJECT
private slots:
    void anyNumberOfSafeFixesIsOnePatch()
    {
        for (const auto &[wrong, right] :
             QList<std::pair<QByteArray, QByteArray>>{{"Exits:\n\nText.\n %%\n", "Exits:\n\nText.\n%%\n"},
                                                      {"Exits: N->L# S->L#\n%%\n", "Exits: N→L# S→L#\n%%\n"},
                                                      {"Exits: N→L#,\n%%\n", "Exits: N→L#\n%%\n"},
                                                      {"Exits:\n%%\n%%\n", "Exits:\n%%\n"}}) {
            World world = zonesOf({zoneOfMany(1200, wrong)});
            const Edit edit = accepted(fixSafely(world, {0}));
            QVERIFY2(edit.size() == 1, wrong);
            world.apply(edit);
            QCOMPARE(world[0].bytes(), zoneOfMany(1200, right));
        }
    }

    void fixesThatShareARecordAllLand()
    {
        World world = zonesOf({zoneOfMany(3, "Exits:\nReset: AFTER→1m AFTER→2m JITTER→1s JITTER→2s\n%%\n")});
        world.apply(accepted(fixProblems(world, problemsOf(world))));
        QCOMPARE(world[0].bytes(), zoneOfMany(3, "Exits:\nReset: AFTER→1m JITTER→1s\n%%\n"));
    }

    void problemsPastTheListAreStillCounted()
    {
        World world = zonesOf({zoneOfMany(1200, "Exits: N→X#\n%%\n")});
        const Problems problems = Checker().run(world);
        QCOMPARE(problems[0].size(), 500);
        QCOMPARE(countOf(problems, Severity::Error), 1200);
        QVERIFY(problems[0].last().message.contains(u"700 more"));

        const DocumentId jar = world.ensureSettings(settings::silencesName);
        world.apply(accepted(silence(world, jar, problems[0].last(), false)));
        QCOMPARE(countOf(Checker().run(world), Severity::Error), 1199);
        world.apply(accepted(silence(world, jar, problems[0].last(), true)));
        QCOMPARE(countOf(Checker().run(world), Severity::Error), 0);
    }

    void aFloodOfWarningsHidesNoErrorOfTheSameRule()
    {
        const World world =
            zonesOf({zoneOfMany(600, "Exits:\nAlias: A:B:C\n%%\n") + "Ref: O1\nAlias: :BAG\n"});
        QCOMPARE(rulesOf(problemsOf(world), Severity::Error), QStringList{u"bad-alias"_s});
    }

    void everyFixClearsItsProblemInRandomlySpoiltZones()
    {
        const QByteArray sample = contentsOf(sourcePath(u"resources/samples/saltmere/zones/sea_caves.wrj"_s));
        const QList<std::pair<QByteArray, QByteArray>> slips{{"→", "->"},
                                                             {"→", " → "},
                                                             {"\n%%\n", "\n %%\n"},
                                                             {"\n%%\n", "\n%%\n%%\n"},
                                                             {"Name:", "Nmae:"},
                                                             {"Exits:", "Exit:"},
                                                             {"AFTER", "AFTR"},
                                                             {"m JITTER", "min JITTER"},
                                                             {"JITTER→", "JITTER→-"},
                                                             {" WAIT", ""},
                                                             {"$ACT", "#ACT"},
                                                             {"$ACT", "SAY"},
                                                             {"Aliases:", "Aliases :"},
                                                             {"Narrative:", "Writing: x"},
                                                             {".their", ".his"}};
        QRandomGenerator random(13);
        int fixes = 0;
        for (int round = 0; round < 60; ++round) {
            QByteArray zone = sample;
            for (int count = 0; count < 3; ++count) {
                const auto [right, wrong] = pick(random, slips);
                if (const qsizetype at = zone.indexOf(right, random.bounded(int(zone.size()))); at >= 0)
                    zone.replace(at, right.size(), wrong);
            }
            const World world = zonesOf({zone});
            const QList<Problem> problems = problemsOf(world);
            verifyNoTwoAlike(problems);
            for (const Problem &problem : problems) {
                if (!problem.fix)
                    continue;
                World fixed = world;
                const Edit edit = accepted(problem.fix->make(world));
                fixed.apply(edit);
                const qsizetype place = offsetAfter(edit.first().splices, problem.range.begin);
                const bool remains = std::ranges::any_of(problemsOf(fixed), [&](const Problem &left) {
                    return left.message == problem.message && left.range.begin == place;
                });
                QVERIFY2(!remains, qPrintable(problem.message));
                ++fixes;
            }
        }
        QCOMPARE_GT(fixes, 50);
    }
};

WORLDJAR_SUITE(FixesTest)
#include "fixes_test.moc"
