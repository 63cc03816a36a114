#include "core/balance/survey.h"
#include "core/wolfmud/zone/combat.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <cmath>

using namespace wj;
using namespace wj::test;

class BalanceTest : public QObject
{
    Q_OBJECT

    using Survey = balance::Survey;

    static QByteArray mobile(const QByteArray &ref, const QByteArray &health, const QByteArray &more = {})
    {
        return "%%\nRef: " + ref + "\nName: =" + ref + "\nHealth: MAXIMUM→" + health
               + " RESTORE→1 AFTER→1m\nDamage: 1+2\n" + more;
    }

    static QByteArray arena()
    {
        return "Ref: A\nDisabled: FALSE\n%%\nRef: L1\nExits:\nInventory: CLERK WOLF MILLER SHIELD MAUL "
               "BARDING\n"
               "%%\nRef: L2\nExits:\nVeto: COMBAT→Not here.\nInventory: TITAN\n"
               + mobile("CLERK", "20", "Veto: COMBAT→Not the clerk.\n") + mobile("TITAN", "2000000000")
               + mobile("WOLF", "50 CURRENT→35")
               + mobile("MILLER", "20",
                        "Body: HAND→2\nInventory: SHIELD\nWearing: SHIELD\nWielding: SHIELD\n")
               + "%%\nRef: SHIELD\nName: a shield\nAlias: SHIELD\nArmour: 10\nDamage: 4+2\nWearable: "
                 "HAND\nWieldable: HAND\n"
                 "%%\nRef: MAUL\nName: a maul\nAlias: MAUL\nDamage: 10+10\nWieldable: HAND→2\n"
                 "%%\nRef: BARDING\nName: barding\nAlias: BARDING\nArmour: 50\nWearable: TAIL\n";
    }

    static RecordId idOf(const World &world, QStringView ref)
    {
        return world.idOf({0, zoneOf(world[0]).find(ref)});
    }

    static QList<Result<balance::Fight>> fightsOf(const Survey &survey)
    {
        QList<Result<balance::Fight>> fights;
        for (qsizetype index = 0; index < survey.mobiles().size(); ++index)
            fights.append(survey.fight(index));
        return fights;
    }

private slots:
    void agreesWithASimulationOfWolfMud()
    {
        const World world = zonesOf({arena()});
        const Survey survey = accepted(
            Survey::of(world, {.typed = {{u"Health"_s, u"22"_s}}, .gear = {idOf(world, u"SHIELD")}}));
        struct Side
        {
            int health, armour, fixed, random;
        };
        const auto score = [](Side a, Side b) {
            const double attack = a.fixed + std::ceil(a.random / 2.0) + a.health;
            return attack * attack / (attack + b.armour + b.health);
        };
        QRandomGenerator random(3);
        constexpr int fights = 10'000;
        for (const auto &[index, foe] : {std::pair(2, Side{35, 0, 1, 2}), {3, Side{20, 10, 5, 4}}}) {
            double wins = 0, blows = 0, left = 0;
            for (int i = 0; i < fights; ++i) {
                Side a{22, 20, 6, 4}, b = foe;
                for (; a.health > 0 && b.health > 0; ++blows) {
                    const bool hits = random.generateDouble() * (score(a, b) + score(b, a)) < score(a, b);
                    const Side striker = hits ? a : b;
                    (hits ? b : a).health -= striker.fixed + random.bounded(striker.random + 1);
                }
                wins += a.health > 0 ? 1 : 0;
                left += std::max(a.health, 0);
            }
            const balance::Fight exact = accepted(survey.fight(index));
            QCOMPARE_LT(std::abs(exact.win - wins / fights), 0.02);
            QCOMPARE_LT(std::abs(exact.blows / (blows / fights) - 1), 0.02);
            QCOMPARE_LT(std::abs(*exact.healthLeft / (left / wins) - 1), 0.02);
        }
    }

    void knowsWhoCannotBeFoughtOrBeaten()
    {
        const World world = zonesOf({arena()});
        const Survey survey = accepted(Survey::of(world, {}));
        const auto fights = fightsOf(survey);
        QVERIFY(refusal(fights[0]).contains(u"cannot be attacked"));
        QCOMPARE(accepted(fights[1]).win, 0);
        QCOMPARE_LT(std::abs(fights[1]->blows - 15.33), 0.01); // 30 health, at 1 to 3 a blow
        QCOMPARE(
            survey.danger(fights),
            (QHash<RecordId, double>{{idOf(world, u"L1"), 1 - std::min(fights[2]->win, fights[3]->win)}}));

        const Survey titan = accepted(Survey::of(world, {idOf(world, u"TITAN")}));
        QVERIFY(titan.champion().figures.startsWith(u"Health 2000000000,"));
        QCOMPARE(accepted(titan.fight(2)).win, 1);
        QVERIFY(refusal(titan.fight(1)).contains(u"too much health"));
        QVERIFY(!Survey::of(world, {.typed = {{u"Health"_s, u"0"_s}}}));
    }

    void gearCountsOnceAndMakesWay()
    {
        const World world = zonesOf({arena()});
        const auto figures = [&](const balance::Question &question) {
            return accepted(Survey::of(world, question)).champion().figures;
        };
        const RecordId maul = idOf(world, u"MAUL");
        QCOMPARE(figures({idOf(world, u"MILLER")}), u"Health 20, armour 10, hits for 5 to 9"_s);
        QCOMPARE(figures({.mobile = idOf(world, u"MILLER"), .gear = {maul}}),
                 u"Health 20, armour 0, hits for 11 to 23"_s);

        const Survey armed = accepted(Survey::of(world, {.gear = {maul}}));
        const auto benchmarks = armed.benchmarks(fightsOf(armed));
        QCOMPARE(benchmarks.size(), 3);
        QCOMPARE_LT(accepted(armed.gain(0, benchmarks)), 0); // the shield takes a hand from the maul
        QCOMPARE(accepted(armed.gain(1, benchmarks)), 0);
        QVERIFY(refusal(armed.gain(2, benchmarks)).contains(u"nowhere"));
    }

    void ranksOnlyGearThatPlayersCanGet()
    {
        QByteArray zone = "Ref: A\nDisabled: FALSE\n%%\nRef: L1\nName: Yard\nStart:\nExits:\n"
                          "Inventory: LYING FIXED !NEVER BOX SAFE GUARD\n"
                          "%%\nRef: L2\nName: Attic\nExits:\nInventory: FAR\n"
                          "%%\nRef: BOX\nName: a box\nAlias: BOX\nInventory: BOXED\n"
                          "%%\nRef: SAFE\nAlias: SAFE\nInventory: LOCKED\nVeto: TAKEOUT→No.\n"
                          + mobile("GUARD", "20",
                                   "Body: HAND\nInventory: WIELDED CARRIED DROPPED\nWielding: WIELDED\n"
                                   "Action:\nOnAction: DROP DROPPED\n");
        for (const QByteArray &ref :
             "LYING BOXED DROPPED WIELDED CARRIED NEVER LOCKED FAR FIXED"_ba.split(' '))
            zone += "%%\nRef: " + ref + "\nAlias: " + ref + "\nDamage: 1+1\nWieldable: HAND\n";
        const World world = zonesOf({zone + "Veto: GET→No.\n"});
        const auto ranked = [](const Survey &survey) {
            QStringList found;
            for (qsizetype index = 0; index < survey.gear().size(); ++index) {
                if (survey.gain(index, survey.benchmarks(fightsOf(survey))))
                    found.append(survey.gear()[index].ref);
            }
            return found;
        };
        const Survey survey = accepted(Survey::of(world, {}));
        QCOMPARE(ranked(survey).join(u' '), u"LYING BOXED DROPPED"_s);
        const QStringList lines = balance::gainsCsv(survey, QList<Result<double>>(9), [](DocumentId) {
                                      return QString();
                                  }).split(u'\n');
        QVERIFY2(lines[1].endsWith(u"In Yard.") && lines[2].endsWith(u"In a box."), qPrintable(lines[2]));
        QVERIFY(lines[3].contains(u"Dropped by =GUARD") && lines[4].contains(u"=GUARD never gives it up"));
        // A builder can hand a mobile anything.
        QCOMPARE(ranked(accepted(Survey::of(world, {idOf(world, u"GUARD")}))).size(), 9);
    }

    void notesWhatIsFarFromItsLevel()
    {
        QList<balance::Mobile> mobiles;
        for (const auto &[level, gold] :
             {std::pair(1, 100), {1, 90}, {1, 250}, {1, 1200}, {1, 20}, {2, 5}, {2, 9000}})
            mobiles.append({{}, {}, {}, level, {{u"Gold"_s, double(gold)}}});
        balance::noteUnusual(mobiles);
        mobiles.removeIf([](const balance::Mobile &one) { return !one.isUnusual; });
        QCOMPARE(mobiles.size(), 2);
        QCOMPARE(mobiles[0].notes + mobiles[1].notes,
                 (QStringList{u"Gold: 12 × usual."_s, u"Gold: 0.2 × usual."_s}));
    }

    void theCommandPrintsEveryMobile()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s), arena());
        put(folder.path(u"zones/b.wrj"_s),
            "Ref: B\n" + mobile("RAT", "3") + "%%\nRef: MAUL\nName: a toy\nWieldable: HAND\n");
        const auto run = [&](const QString &path, const QString &options) {
            return runCli(QStringList{u"balance"_s, folder.path(path)} + options.split(u' '));
        };
        const QJsonDocument bare = QJsonDocument::fromJson(run({}, u"--json"_s).out);
        QCOMPARE(bare.array().size(), 5);
        QVERIFY(bare[0][u"win"].isNull() && bare[0][u"reason"].isString());
        QCOMPARE(bare[4][u"file"].toString(), folder.path(u"zones/b.wrj"_s));
        const QJsonDocument armed =
            QJsonDocument::fromJson(run(u"zones/a.wrj"_s, u"--json --with maul"_s).out);
        QCOMPARE(armed.array().size(), 4);
        QCOMPARE_GT(armed[2][u"win"].toDouble(), bare[2][u"win"].toDouble());
        QVERIFY(run({}, u"--csv"_s).out.contains(",RAT,'=RAT,b,"));
        QCOMPARE(QJsonDocument::fromJson(run({}, u"--gear --json"_s).out)[0][u"name"].toString(),
                 u"a maul"_s);
        QVERIFY(run({}, u"--with MAUL"_s).err.contains("a:MAUL, b:MAUL"));
        QVERIFY(run({}, u"--with a:MAUL --with SHIELD"_s).err.contains("nowhere left to put SHIELD"));
        QCOMPARE(run({}, u"--with NOTHING"_s).status, 1);
        QCOMPARE(run({}, u"--json --csv"_s).status, 2);
    }
};

WORLDJAR_SUITE(BalanceTest)
#include "balance_test.moc"
