#include "core/balance/survey.h"
#include "core/circle/combat/classes.h"
#include "tests/core/circle_worlds.h"

#include <QJsonDocument>

#include <cmath>

using namespace wj;
using namespace wj::test;

class CircleCombatTest : public QObject
{
    Q_OBJECT

    using Survey = balance::Survey;

    /// A fighter's totals, worked out by hand from the files below.
    struct Side
    {
        std::array<int, 3> health;
        std::array<int, 3> damage;
        int attack = 0;
        int defence = 0;
        int dexterity = 11;
        bool hasSanctuary = false;
        bool isAsleep = false;
    };

    static QByteArray mob(int vnum, const QByteArray &flags, const QByteArray &numbers, int position = 8,
                          const QByteArray &specs = {})
    {
        return '#' + QByteArray::number(vnum) + "\nmob~\na @rmob@n~\nA mob.\n~\n~\n" + flags + " E\n"
               + numbers + "\n10 100\n" + QByteArray::number(position) + " 8 0\n" + specs + "E\n";
    }

    static QByteArray object(int vnum, const QByteArray &kind, const QByteArray &values,
                             const QByteArray &applies = {})
    {
        return '#' + QByteArray::number(vnum) + "\nthing~\na thing~\nA thing.~\n~\n" + kind
               + " 0 0 0 0 0 0 0\n" + values + "\n1 1 0 0 0\n" + applies;
    }

    static World arena(const Scratch &folder)
    {
        const QByteArray plain = "0 0 0 0 0 0 0 0 0";
        const QMap<QString, QByteArray> files{
            {u"wld"_s,
             "#100\nPit~\nA pit.\n~\n1 0 0 0 0 0\nS\n#101\nShrine~\nA shrine.\n~\n1 e 0 0 0 0\nS\n$~\n"},
            {u"mob"_s,
             mob(100, plain, "1 19 8 2d4+10 1d4+1")
                 + mob(101, "0 0 0 0 0 0 0 0 900", "1 20 9 1d1+7 1d2+0", 8, "Str: 18\nStrAdd: 80\nDex: 14\n")
                 + mob(102, "0 0 0 0 256 0 0 0 0", "1 15 10 1d6+3 2d3+0", 4, "Int: 18\n")
                 + mob(103, "262144 0 0 0 0 0 0 0 0", "1 20 9 1d1+1 1d1+0")
                 + mob(104, plain, "1 20 9 1d1+1 1d1+0") + mob(105, plain, "1 0 -10 10d10+900 9d9+30")
                 + "$\n"},
            {u"obj"_s, object(100, "5 0 0 0 0 an", "0 2 3 3", "A\n18 2\nA\n19 1\n")
                           + object(101, "9 0 0 0 0 ad", "7 0 0 0") + object(102, "9 j 0 0 0 ae", "40 0 0 0")
                           + object(103, "9 0 0 0 0 ab", "0 0 0 0", "A\n1 2\n") + "$~\n"},
            {u"zon"_s, "#1\nNobody~\nArena~\n100 199 10 2\nM 0 100 1 100\nM 0 101 1 100\nE 1 100 9 16\nE 1 "
                       "101 9 5\nE 1 102 9 6\nM 0 105 1 101\nS\n$\n"},
            {u"shp"_s, "CircleMUD v3.0 Shop File~\n#100~\n-1\n1.0\n1.0\n-1\n"
                           + QByteArray("%s No.~\n").repeated(7)
                           + "0\n0\n104\n0\n100\n-1\n0\n28\n0\n0\n$~\n"}};
        for (const auto &[kind, bytes] : files.asKeyValueRange()) {
            put(folder.path(u"world/%1/1.%1"_s.arg(kind)), bytes);
            put(folder.path(u"world/%1/index"_s.arg(kind)), "1." + kind.toLatin1() + "\n$\n");
        }
        return opened(folder.path(u"world"_s));
    }

    static RecordId idOf(const World &world, const QString &kind, int index)
    {
        return world.idOf({world.find(u"%1/%2/1.%2"_s.arg(world.root(), kind)), index});
    }

    /// One fight, swing by swing. It gives the first side's hit points at the end.
    static int simulate(QRandomGenerator &random, std::array<Side, 2> sides, double &swings)
    {
        const auto roll = [&](std::array<int, 3> dice) {
            for (int die = 0; die < dice[0]; ++die)
                dice[2] += 1 + random.bounded(dice[1]);
            return dice[2];
        };
        std::array health{roll(sides[0].health), roll(sides[1].health)};
        int striker = sides[0].dexterity == sides[1].dexterity ? random.bounded(2)
                                                               : int(sides[0].dexterity < sides[1].dexterity);
        for (; health[0] > 0 && health[1] > 0; striker = 1 - striker, ++swings) {
            const Side victim = sides[1 - striker];
            sides[0].isAsleep = sides[1].isAsleep = false;
            const int d20 = roll({1, 20, 0});
            if (!victim.isAsleep && d20 != 20 && (d20 == 1 || sides[striker].attack - d20 > victim.defence))
                continue;
            const int damage = std::max(1, roll(sides[striker].damage) * (victim.isAsleep ? 2 : 1));
            health[1 - striker] -= std::min(100, victim.hasSanctuary && damage >= 2 ? damage / 2 : damage);
        }
        return health[0];
    }

private slots:
    void agreesWithASimulation()
    {
        const Scratch folder;
        const World world = arena(folder);
        const Survey survey = accepted(Survey::of(
            world, {.gear = {idOf(world, u"obj"_s, 0), idOf(world, u"obj"_s, 3), idOf(world, u"obj"_s, 3)}}));
        // Two rings take strength from 16 to 18/20. The second mobile's helmet zaps it.
        const Side player{{1, 6, 19}, {2, 3, 4}, 19, 10, 14};
        QCOMPARE(survey.champion().figures,
                 u"Hit points 20 to 25, THAC0 19, armour class 10, hits for 6 to 10"_s);
        const QList<Side> foes{{{2, 4, 10}, {1, 4, 1}, 21, 8},
                               {{1, 1, 7}, {2, 3, 5}, 18, 6, 14},
                               {{1, 6, 3}, {2, 3, 0}, 13, 10, 11, true, true}};
        QRandomGenerator random(5);
        constexpr int fights = 20'000;
        for (qsizetype index = 0; index < foes.size(); ++index) {
            double wins = 0, swings = 0, left = 0;
            for (int i = 0; i < fights; ++i) {
                const int health = simulate(random, {player, foes[index]}, swings);
                wins += health > 0 ? 1 : 0;
                left += std::max(health, 0);
            }
            const balance::Fight exact = accepted(survey.fight(index));
            QCOMPARE_LT(std::abs(exact.win - wins / fights), 0.01);
            QCOMPARE_LT(std::abs(exact.blows / (swings / fights) - 1), 0.02);
            QCOMPARE_LT(std::abs(*exact.healthLeft / (left / wins) - 1), 0.01);
        }
    }

    void ranksOnlyGearThatPlayersCanGet()
    {
        const auto cudgel = [](const World &world) {
            const Survey survey = accepted(Survey::of(world, {}));
            const Result<double> gain = survey.gain(0, {{survey.mobiles()[2].record}});
            return (gain ? u"+ "_s : u"- "_s)
                   + balance::gainsCsv(survey, {gain}, [](DocumentId) { return QString(); }).trimmed();
        };
        const auto verify = [&](const World &world, char16_t sign, const char *where) {
            QVERIFY2(cudgel(world).startsWith(sign) && cudgel(world).contains(QLatin1StringView(where)),
                     qPrintable(cudgel(world)));
        };
        const auto loadedBy = [](const QByteArray &resets) {
            return altered(tollgate(), u"zon/30.zon"_s, "E 1 3001 99 16", resets);
        };
        const World unloaded = loadedBy("*");
        verify(unloaded, u'-', "Nothing loads it");
        verify(tollgate(), u'+', "From the toll warden");
        verify(altered(tollgate(), u"mob/30.mob"_s, "10 0 0", "262154 0 0"), u'-', "never gives it up");
        verify(loadedBy("M 0 3002 9 3005\nG 1 3001 99 -1"), u'+', "Sold by the pedlar");
        verify(loadedBy("O 0 3004 9 3001\nP 1 3001 99 3004"), u'+', "In a strongbox");
        verify(loadedBy("O 0 3001 9 3001"), u'+', "In Tollgate Green");
        verify(loadedBy("O 0 3001 9 1204"), u'-', "closed to players");
        verify(altered(loadedBy("O 0 3001 9 3001"), u"obj/30.obj"_s, "0 an 0", "0 n 0"), u'-', "picked up");
        verify(altered(unloaded, u"qst/30.qst"_s, "20 100 -1", "20 100 3001"), u'+', "Trouble in the Copse");
        verify(altered(unloaded, u"trg/30.trg"_s, "wait 2 sec", "%load% obj 3001"), u'+', "River spray");
    }

    void readsProtectionGearAndRooms()
    {
        const Scratch folder;
        const World world = arena(folder);
        const Survey survey = accepted(Survey::of(world, {idOf(world, u"mob"_s, 1)}));
        QCOMPARE(survey.champion().figures, u"Hit points 8, THAC0 18, armour class 6, hits for 7 to 11"_s);
        QCOMPARE(accepted(survey.fight(1)).win, 0.5);
        QVERIFY(refusal(survey.fight(3)).contains(u"no-kill"));
        QVERIFY(refusal(survey.fight(4)).contains(u"shop"));
        QCOMPARE(survey.mobiles()[0].name, u"a mob"_s);
        QCOMPARE(survey.mobiles()[0].rooms, QList{world.locate(idOf(world, u"wld"_s, 0))});
        QVERIFY(survey.mobiles()[5].rooms.isEmpty()); // a peaceful room
        QCOMPARE(survey.gear().size(), 4);
        QVERIFY(!Survey::of(world, {.typed = {{u"hp"_s, u"d6-3"_s}}}));
        QVERIFY(!Survey::of(world, {.typed = {{u"str"_s, u"mighty"_s}}}));
    }

    void aTypicalPlayerGrowsWithItsLevel()
    {
        const Scratch folder;
        arena(folder);
        const auto run = [&](const QString &options) {
            return runCli(QStringList{u"balance"_s, folder.path()} + options.split(u' '));
        };
        // Its THAC0 is the class's, less what strength, intelligence and wisdom give.
        QVERIFY(run(u"--player warrior:15"_s)
                    .out.startsWith("Hit points 160 to 235, THAC0 9, armour class 10, hits for 1 to 3"));
        QVERIFY(run(u"--player Thief:30"_s)
                    .out.startsWith("Hit points 220 to 400, THAC0 8, armour class 8, hits for 1 to 2"));
        QVERIFY(run(u"--player mage"_s).out.startsWith("Hit points 13 to 18, THAC0 18, armour class 10"));
        QCOMPARE(run(u"--json --player warrior:1"_s).out, run(u"--json"_s).out);
        for (const QString &player : {u"bard:3"_s, u"mage:0"_s, u"mage:31"_s, u"mage:x"_s})
            QVERIFY(run(u"--player "_s + player).err.contains("warrior, thief, cleric, mage"));
        QCOMPARE(run(u"--player mage --as 100"_s).status, 2);
    }

    void theClassesAreThoseOfTheServersSource()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        const QString path =
            QFileInfo(qEnvironmentVariable("WORLDJAR_TBAMUD")).absolutePath() + u"/../src/class.c"_s;
        if (!QFileInfo::exists(path))
            QSKIP("The server has no source beside it");
        const QString source = QString::fromLatin1(contentsOf(path)).simplified();
        const auto caseIn = [&](const QString &function, int number) {
            return source.sliced(source.indexOf(function)).section(u"case CLASS_"_s, number + 1, number + 1);
        };
        for (int number = 0; const circle::PlayerClass &one : circle::playerClasses()) {
            const QString table = caseIn(u"int thaco(int class_num, int level) {"_s, number);
            for (int level = 1; level <= circle::highestMortal; ++level)
                QVERIFY(table.contains(u"case %1: return %2;"_s.arg(level).arg(one.thac0(level))));
            QVERIFY(caseIn(u"void advance_level(struct char_data *ch) {"_s, number++)
                        .contains(u"add_hp += rand_number(%1, %2);"_s.arg(one.leastGain).arg(one.mostGain)));
        }
    }

    void answersForEveryStockMobile()
    {
        NEEDS_CORPUS();
        const QJsonArray all =
            QJsonDocument::fromJson(runCli({u"balance"_s, corpusPath(u"circle/tbamud"_s), u"--json"_s}).out)
                .array();
        QCOMPARE(all.size(), 3705);
        for (const QJsonValue one : all)
            QVERIFY(one[u"win"].isNull() ? one[u"reason"].isString()
                                         : one[u"win"].toDouble() >= 0 && one[u"win"].toDouble() <= 1);
    }
};

WORLDJAR_SUITE(CircleCombatTest)
#include "circle_combat_test.moc"
