#include "core/dice/roll.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/zone/combat.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class ZoneTest : public QObject
{
    Q_OBJECT

private slots:
    void showsEveryRoomWithoutAHeader()
    {
        QCOMPARE(Zone(Jar("Ref: L1\nExits: N→L2\n%%\nRef: L2\nExits:\n")).recordsOf(RecordKind::Location),
                 (QList{0, 1}));
    }

    void classifiesTheRealZones()
    {
        NEEDS_CORPUS();
        const auto counts = [](const QString &name) {
            using enum RecordKind;
            const Zone zone(Jar(contentsOf(corpusPath(u"wolfmud/zones/%1.wrj"_s.arg(name)))));
            QList<qsizetype> sizes;
            for (const RecordKind kind : {Location, Mobile, Item, Narrative, Template})
                sizes.append(zone.recordsOf(kind).size());
            return sizes;
        };
        QCOMPARE(counts(u"zinara"_s), (QList<qsizetype>{72, 17, 39, 19, 29}));
        QCOMPARE(counts(u"zinara_caves"_s), (QList<qsizetype>{26, 4, 5, 12, 7}));
        QCOMPARE(counts(u"reset"_s), (QList<qsizetype>{2, 0, 8, 0, 0}));
    }

    void inheritsThroughPrototypes()
    {
        const Zone zone(
            Jar("Ref: Z\n%%\nRef: A\nHealth: MAXIMUM→5 @b\nName: @NONE x\nAlias: @B\n\nSee @B.\n%%\n"
                "Ref: B\nHealth: MAXIMUM→9 @C\n\nthis\n%%\nRef: C\nHealth: RESTORE→1 AFTER→1m\n"));
        QCOMPARE(zone.setting(1, u"Health", u"MAXIMUM"), u"5"_s);
        QCOMPARE(zone[1].kind, RecordKind::Mobile);
        QCOMPARE(zone.description(1), u"See this."_s);
        QCOMPARE(zone.name(1), u"x"_s);
        QCOMPARE(zone.missingForMobile(3), QStringList{u"MAXIMUM"_s});
        QCOMPARE(zone.prototypes().faults()[0].kind, PrototypeFault::NoRecord);
        QCOMPARE(zone.prototypes().faults()[1].kind, PrototypeFault::NoField);
    }

    void stopsCyclesAndRunaways()
    {
        QCOMPARE(Zone(Jar("Ref: A\nName: @B\n%%\nRef: B\nName: @A\n")).prototypes().faults()[0].kind,
                 PrototypeFault::Cycle);
        for (const QString &value : {u"@R%1 @R%1"_s, u"@R%1"_s}) {
            QString text;
            for (int i = 0; i < 200; ++i)
                text += u"Ref: R%1\nName: x %2\n%%\n"_s.arg(i).arg(value.arg(i + 1));
            const Zone zone(Jar(text.toUtf8()));
            QCOMPARE(zone.prototypes().faults()[0].kind, PrototypeFault::TooLarge);
            QCOMPARE_LT(zone.name(0).size(), 200'000);
        }
    }

    void looksAsThePlayerDoes()
    {
        const World world = zonesOf({"Ref: A\nDisabled: FALSE\n%%\nRef: L1\nName: Hall\nExits: W→L1 N→L9 "
                                     "E→L1\nZoneLinks: U→b:l1 E→B:L7\nInventory: O N !H\n\n"
                                     "One\ntwo   three␠␠four\x1b.\n%%\nRef: O\nName: a cup\n%%\nRef: "
                                     "N\nNarrative:\n%%\nRef: H\nName: hidden\n",
                                     "Ref: B\nDisabled: FALSE\n%%\nRef: L1\nExits:\n"});
        QCOMPARE(terminalText(look(world, {0, 1}), false),
                 u"[Hall]\nOne two three  four␛.\n\nYou see a cup here.\n\nYou see exits: west, up"_s);
        QVERIFY(
            terminalText(look(world, {1, 1}), true).endsWith(u"\x1b[36mYou see no obvious exits.\x1b[0m"));
        QCOMPARE(fold(u"  ab cd e\u0301f overlong"_s, 5), u"  ab\ncd e\u0301f\noverlong"_s);
    }

    void fightsWithWhatItWearsAndWields()
    {
        const Zone zone(Jar("Ref: Z\n%%\nRef: M\nBody: HAND→2 HEAD\nHealth: MAXIMUM→9\nDamage: "
                            "1+1\nInventory: A B C D\nHolding: A\nWearing: B\nWielding: C D\n%%\n"
                            "Ref: A\nName: a\nDamage: 50\n%%\nRef: B\nWearable: HEAD\nArmour: 3\n%%\nRef: "
                            "C\nWieldable: HAND\nDamage: 2+4\n%%\nRef: D\nWieldable: HAND\nDamage: 70\n"));
        QVERIFY((Fighter::from(zone, 1) == Fighter{9, 3, {3, 5}}));
        QCOMPARE(equipmentOf(zone, 1).last().state, Equipment::NoFreeSlot);
        QCOMPARE((Damage{2, 2}.diceText()), u"d3+1"_s);
        QCOMPARE(qRound(blowChance(Fighter::newPlayer(), {20, 0, {2, 0}}) * 1e6),
                 724675); // as the server reports
    }

    void convertsDiceToDamage()
    {
        const auto converted = [](const QString &text) {
            const Conversion conversion = nearestDamage(*dice::distributionOf(*dice::parse(text)));
            return conversion.damage.fieldText() + (conversion.isExact ? u" exact"_s : QString());
        };
        QCOMPARE(converted(u"1d6+2"_s), u"3+5 exact"_s);
        QCOMPARE(converted(u"2d6"_s), u"3+8"_s);
        QCOMPARE(converted(u"d4-3"_s), u"1+0"_s);
    }

    void theDuelAgreesWithASimulation()
    {
        QRandomGenerator random(9);
        constexpr int fights = 20'000;
        for (const Fighter &foe : {Fighter{25, 4, {1, 7}}, Fighter{40, 0, {1, 0}}, Fighter{3, 30, {9, 40}}}) {
            double wins = 0, blows = 0;
            for (int i = 0; i < fights; ++i) {
                Fighter a = Fighter::newPlayer(), b = foe;
                for (; a.health > 0 && b.health > 0; ++blows) {
                    const bool hits = random.generateDouble() < blowChance(a, b);
                    const Damage damage = (hits ? a : b).damage;
                    (hits ? b : a).health -= damage.fixed + random.bounded(damage.random + 1);
                }
                wins += a.health > 0 ? 1 : 0;
            }
            const Duel exact = accepted(duel(Fighter::newPlayer(), foe));
            QCOMPARE_LT(std::abs(exact.firstWins - wins / fights), 0.015);
            QCOMPARE_LT(std::abs(exact.blows / (blows / fights) - 1), 0.02);
        }
        QVERIFY(!duel({100'000}, {100'000}));
    }
};

WORLDJAR_SUITE(ZoneTest)
#include "zone_test.moc"
