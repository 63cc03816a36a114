#include "tests/core/problems.h"

using namespace wj;
using namespace wj::test;

namespace {

/// A zone in short: fields of one record are joined by `;`, and records by `|`. Each record's first word is
/// its Ref, and also its name and alias. It adds a start room L1, whose further fields come first, and a room
/// L2.
QByteArray farmWith(const QByteArray &records)
{
    QByteArray zone = "Ref: FARM\nZone: Farm\nDisabled: FALSE\n%%\n"
                      "Ref: ALIVE\nHealth: MAXIMUM→1 RESTORE→1 AFTER→1m\n%%\n"
                      "Ref: L2\nName: Barn\nExits: W→L1\n%%\n"
                      "Ref: L1\nName: Yard\nStart:\nExits: E→L2\n";
    bool isFirst = true;
    for (const QByteArray &record : records.split('|')) {
        QList<QByteArray> fields = record.split(';');
        if (!std::exchange(isFirst, false)) {
            const QByteArray ref = fields.takeFirst().trimmed();
            zone += "Ref: " + ref + "\nName: a " + ref.toLower() + "\nAlias: " + ref + '\n';
        }
        for (const QByteArray &field : std::as_const(fields))
            zone += field.trimmed().isEmpty() ? QByteArray() : field.trimmed() + '\n';
        zone += "%%\n";
    }
    return zone;
}

QByteArray armedMan(const QByteArray &man, const QByteArray &club)
{
    return "Inventory: MAN | MAN; Health: @ALIVE; Body: HAND→9; Inventory: CLUB; Wielding: CLUB; " + man
           + " | CLUB; Wieldable: HAND; " + club;
}

/// In a peaceful room, a dog attacks a man who returns before his club.
QByteArray duelInside(const QByteArray &ring)
{
    return "Vetoes: COMBAT→Hush.; Inventory: RING | RING; " + ring
           + " | DOG; Health: @ALIVE; Veto: TAKE→No.; Action:; OnAction: KILL MAN | MAN; Health: @ALIVE; "
             "Veto: TAKE→No.; Body: HAND→9; Inventory: CLUB; Wielding: CLUB; Reset: | CLUB; Wieldable: HAND";
}

QByteArray acting(const QByteArray &action)
{
    return "Inventory: CAT OWL | CAT; Aliases: +OLD PUSS | OWL; Narrative:; Action: AFTER→1s; OnAction: "
           + action;
}

QByteArray roomActing(const QByteArray &action)
{
    return "Action: AFTER→1s; OnAction: " + action;
}

struct FatalCase
{
    const char *rule;
    QByteArray records;
};

QList<FatalCase> fatalCases()
{
    const QByteArray doll = "DOLL; Body: HEAD→9; Inventory: HAT; Wearing: HAT; ";
    QList<FatalCase> cases{
        {"gear-late", armedMan("Reset: AFTER→5m", "")},
        {"gear-late", armedMan("Reset: AFTER→5m", "Reset: AFTER→5m")},
        {"gear-late", armedMan("Reset: AFTER→5m", "Reset: AFTER→1m JITTER→5m")},
        {"gear-late", armedMan("Reset: JITTER→5m", "Reset: AFTER→1s")},
        {"gear-late", armedMan("Reset: AFTER→5m DUE_IN→1s", "Reset: AFTER→1m")},
        {"gear-late", armedMan("Reset: AFTER→5m", "Reset: DUE_IN→1s")},
        {"gear-late", armedMan("Reset: WAIT→FALSE @SLOW", "Reset: @SLOW | SLOW; Reset: AFTER→5m WAIT")},
        {"gear-late",
         armedMan("Reset: AFTER→3s", "Reset: AFTER→2s WAIT; Inventory: GEM | GEM; Reset: AFTER→2s")},
        {"gear-late", armedMan("Reset:; Veto: COMBAT→No.; Holdable: HAND", "")},
        {"gear-late", armedMan("Reset:; Veto: COMBAT→No.; Action:; OnAction: HIT ANY PLAYER", "")},
        {"gear-late", "| MAN; Location: L1; Health: @ALIVE; Body: HEAD→9; Wearing: HAT; Reset: | HAT; "
                      "Location: MAN; Wearable: HEAD"},
        {"gear-late", "Inventory: BOX | BOX; Inventory: DOLL | " + doll
                          + "Reset: AFTER→3s | HAT; Wearable: HEAD; Reset: AFTER→2s"},
        {"gear-late", duelInside("Narrative:; Inventory: MAN DOG")},
        {"gear-late", duelInside("Health: @ALIVE; Inventory: DOG MAN")},
        {"gear-leaves", armedMan("Reset: WAIT SPAWN; Holdable: HAND", "Reset:")},
        {"gear-leaves", armedMan("Reset: WAIT; Action:; OnAction: REMOVE CLUB : DROP THE CLUB", "Reset:")},
        {"gear-leaves", "Inventory: BOX | BOX; Inventory: GEM; Holding: GEM; Reset: WAIT | GEM; Reset:"},
        {"gear-leaves", "Inventory: BOX | BOX; Inventory: DOLL; Reset: SPAWN | " + doll
                            + "Reset: SPAWN WAIT | HAT; Wearable: HEAD; Reset: SPAWN"},
        {"spawn-loses-content",
         "Inventory: BOX | BOX; Inventory: GEM; Reset: AFTER→5m SPAWN | GEM; Reset: AFTER→1s"},
        {"spawn-loses-content",
         "Inventory: BOX | BOX; Inventory: GEM; Reset: AFTER→1s SPAWN WAIT | GEM; Reset: AFTER→9s"},
        {"not-carried",
         "Inventory: MAN | MAN; Body: HAND; Inventory: !CLUB; Holding: CLUB | CLUB; Reset: DUE_IN→1s"},
        {"not-carried", "Holding: GEM; Inventory: BOX | BOX; Inventory: GEM | GEM"},
        {"door-exit", "Inventory: GATE | GATE; Narrative:; Door: EXIT→S"},
        {"door-exit", "Inventory: !GATE | GATE; Narrative:; Door: EXIT→EASTT"},
        {"door-exit", "Inventory: BOX | BOX; Inventory: GATE | GATE; Narrative:; Door: EXIT→E"},
        {"door-exit", "Inventory: HUT | HUT; Exits: N→L1; Inventory: GATE | GATE; Narrative:; Door: EXIT→N"},
        {"broken-link", "ZoneLinks: S→MOOR:L1; Inventory: GATE | GATE; Narrative:; Door: EXIT→S"},
        {"broken-link", "ZoneLinks: E→FARM:L9; Inventory: GATE | GATE; Narrative:; Door: EXIT→E"},
        {"loose-door", "Inventory: GATE | GATE; Door: EXIT→E"},
        {"loose-door", "Inventory: GATE | GATE; Door: EXIT→E RESET→1s; Veto: OPEN→No.; Reset: SPAWN"},
        {"loose-door", "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Action:; OnAction: east"},
        {"loose-door", "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Health: @ALIVE"},
        {"equipped-door",
         "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Inventory: GEM; Holding: GEM | GEM"},
        {"equipped-door", "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Inventory: DOLL | " + doll
                              + "| HAT; Wearable: HEAD"},
        {"healing-room", "Health: CURRENT→-1 @ALIVE"},
        {"placed-room", "Inventory: HUT | HUT; Exits: N→L1; Reset: SPAWN"},
        {"containment-cycle", "Inventory: BOX | BOX; Inventory: BOX"},
        {"negative-jitter", "Inventory: BOX | BOX; Reset: @BACK | BACK; Reset: AFTER→1m JITTER→-1s"},
        {"bad-alias", "| SPARE; Aliases: :BAG"},
        {"fatal-action", "Action: JITTER→1s; OnAction: @HUM | HUM; OnAction: $ACT hums."},
    };
    for (const char *action :
         {"TAKE CAT FROM BOX", "put cat", "TELL ANY PLAYER", "WHISPER TO THE LAST PLAYER", "talk 2nd bob",
          "TELL ANY PLAYER: Hello.", "TELL OLD CAT", "TELL CAT PUSS", "$ACTION"})
        cases.append({"fatal-action", acting(action)});
    for (const char *action :
         {"N", "look", "L", "INV", "SNEEZE", "QUIT", "SAY Hello.", "GET CAT", "$ACT creaks."})
        cases.append({"fatal-action", roomActing(action)});
    return cases;
}

QList<QByteArray> lookAlikes()
{
    QList<QByteArray> cases{
        armedMan("", ""),
        armedMan("Reset: AFTER→5m", "Reset: AFTER→1m JITTER→1m"),
        armedMan("Reset: AFTER→1s WAIT", "Reset: AFTER→5m"),
        armedMan("Reset:; Veto: COMBAT→No.", ""),
        "Vetoes: COMBAT→Hush.; " + armedMan("Reset:", ""),
        duelInside("Narrative:; Veto: COMBAT→No.; Inventory: MAN DOG"),
        duelInside("Narrative:; Inventory: MAN !DOG"),
        duelInside("Narrative:; Inventory: MAN").replace("Inventory: RING", "Inventory: RING DOG"),
        armedMan("Reset: WAIT; Action:; OnAction: REMOVE CLUB : JUNK CLUB", "Reset:"),
        armedMan("Reset: WAIT; Action:; OnAction: REMOVE CLUB : DROP CLUB", "Reset:; Veto: DROP→Stuck."),
        armedMan("Reset: WAIT; OnAction: REMOVE CLUB : DROP CLUB", "Reset:"),
        armedMan("Reset: WAIT SPAWN; Holdable: HAND", "Reset: SPAWN"),
        "Inventory: MAN | MAN; Health: @ALIVE; Inventory: GEM; Reset: | GEM",
        "Inventory: MAN | MAN; Body: HAND; Inventory: !GEM GEM; Holding: GEM | GEM",
        "Inventory: BOX | BOX; Inventory: GEM; Reset: SPAWN | GEM; Reset: SPAWN",
        "Inventory: BOX | BOX; Inventory: GEM; Reset: AFTER→2s SPAWN WAIT | GEM; Reset: AFTER→1s",
        "Inventory: BOX | BOX; Narrative:; Inventory: GEM; Reset: SPAWN | GEM",
        "Inventory: GATE | GATE; Door: EXIT→E RESET→1s; Veto: GET→Fixed.",
        "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Inventory: GEM | GEM",
        "Inventory: GATE | GATE; Narrative:; Door: EXIT→E; Action:; OnAction: N",
        "| GATE; Door: EXIT→S | OWL; Action:; OnAction: PUT CAT IN BOX | BOX; Inventory: BOX",
        "| SPARE; Aliases: :A:B",
        "Inventory: GATE BOX | GATE; Narrative:; Door: EXIT→E; Action:; OnAction: HIT BOX | BOX",
        armedMan("", "Action:; OnAction: TELL ANY PLAYER"),
        "Health: @ALIVE",
        "OnAction: SAY Hello.",
        "Action: DUE_IN→1s; OnAction: SAY Hello.",
        roomActing("SAY"),
        roomActing("VERSION"),
    };
    for (const char *action : {"TELL PLAYER", "WHISPER TO PLAYER", "TELL ANY PLAYER Hello.",
                               "TELL PLAYER Hello", "TELL ANY PLAYER TO", "TELL CAT OLD", "TAKE", "TAKE FROM",
                               "GET CAT : DROP CAT", "$ACT TAKE this.", "INV", "L"})
        cases.append(acting(action));
    return cases;
}

bool predictsCrash(const QList<Problem> &problems, const char *rule)
{
    return std::ranges::any_of(problems, [&](const Problem &problem) {
        return problem.rule == QLatin1StringView(rule) && problem.severity == Severity::Error
               && problem.message.contains(u"will crash");
    });
}

/// Adds a line to one record, or to all, after its Name.
QByteArray withLineAdded(const QByteArray &zone, const QByteArray &line, int record)
{
    QList<QByteArray> lines;
    int index = 0;
    for (const QByteArray &written : zone.split('\n')) {
        lines.append(written);
        if (written.startsWith("Name: ") && (record < 0 || index++ == record))
            lines.append(line);
    }
    return lines.join('\n');
}

} // namespace

class CrashRulesTest : public QObject
{
    Q_OBJECT
private slots:
    void eachCauseOfACrashIsAnError()
    {
        for (const auto &[rule, records] : fatalCases()) {
            const World world = zonesOf({farmWith(records)});
            QVERIFY2(predictsCrash(problemsOf(world), rule), records);
            verifyNoTwoAlike(problemsOf(world));
            verifyFixes(world, {u"body-used-up"_s, u"gear-late"_s, u"unused-template"_s});
        }
    }

    void lookAlikesAreNoErrors()
    {
        for (const QByteArray &records : lookAlikes())
            QVERIFY2(rulesOf(problemsOf(zonesOf({farmWith(records)})), Severity::Error).isEmpty(), records);
        for (const char *action : {"INV", "L", "QUIT"})
            QCOMPARE(rulesOf(problemsOf(zonesOf({farmWith(acting(action))})), Severity::Warning),
                     QStringList());
    }

    void aListenerMayBeOfAnotherZone()
    {
        const auto crashes = [](const QByteArray &link, const QByteArray &action, const QByteArray &hermit,
                                const QByteArray &disabled = "FALSE") {
            const QByteArray isle = "Ref: ISLE\nZone: Isle\nDisabled: " + disabled
                                    + "\n%%\nRef: L1\nExits:\nInventory: M1\n%%\n"
                                      "Ref: M1\nAliases: +THIN HERMIT\n"
                                    + hermit + "\n%%\n";
            return predictsCrash(problemsOf(zonesOf({farmWith(link + acting(action)), isle})),
                                 "fatal-action");
        };
        const QByteArray link = "ZoneLinks: S→ISLE:L1; ";
        const QByteArray alive = "Health: MAXIMUM→1 RESTORE→1 AFTER→1m";
        QVERIFY(crashes(link, "S : TELL THIN HERMIT: Good morning.", alive));
        QVERIFY(crashes(link, "S : WHISPER HERMIT CORPSE", alive));
        QVERIFY(crashes(link, "TELL THIN HERMIT", alive + "\nAction:\nOnAction: N"));
        QVERIFY(crashes({}, "TELL THIN HERMIT", alive + "\nHoldable: HAND"));
        QVERIFY(!crashes(link, "TELL THIN HERMIT", alive));
        QVERIFY(!crashes({}, "E : TELL THIN HERMIT", alive));
        QVERIFY(!crashes(link, "S : TELL THIN HERMIT Good morning.", alive));
        QVERIFY(!crashes(link, "S : TELL THIN HERMIT", alive, "TRUE"));
    }

    void ordinaryVariantsCrashAlike()
    {
        for (const auto &[rule, records] : fatalCases()) {
            const QByteArray zone = farmWith(records);
            const QByteArray lower = zone.toLower().replace("ref: farm", "ref: FARM");
            for (const QByteArray &variant : {QByteArray(zone).replace('\n', "\r\n"), "\xEF\xBB\xBF" + zone,
                                              lower, QByteArray(zone).replace(": ", ":\t").replace("→", "=")})
                QVERIFY2(predictsCrash(problemsOf(zonesOf({variant})), rule), variant);
        }
    }

    void noLesserProblemHidesACrash()
    {
        // None of these changes what the server does with the rest of the record.
        const QList<QByteArray> slips{
            "Start: // a remark", "Strat:",           "//todo: more",    "Colour: red",
            "Writing : spaced",   "Gender: MAEL",     "Barrier: EXTI→N", "Cleanup: AFTER→5min",
            "ZoneLinks: U→",      "Exit s are here.", "Armour: thick",   "Wearable: NECK->1"};
        QRandomGenerator random(13);
        for (const auto &[rule, records] : fatalCases()) {
            const QByteArray zone = farmWith(records);
            for (const QByteArray &slip : slips) {
                for (const int record : {-1, random.bounded(int(zone.count("Name: ")))}) {
                    const QByteArray slipped = withLineAdded(zone, slip, record);
                    QVERIFY2(predictsCrash(problemsOf(zonesOf({slipped})), rule), slipped);
                }
                const QByteArray other =
                    "Ref: B\nZone: b\nDisabled: FALSE\n%%\nRef: L1\nName: x\n" + slip + "\nExits:\n";
                QVERIFY2(predictsCrash(problemsOf(zonesOf({zone, other})), rule), zone + other);
            }
        }
    }

    void aDisabledZoneOnlyWouldCrash()
    {
        for (const auto &[rule, records] : fatalCases()) {
            const QList<Problem> problems =
                problemsOf(zonesOf({farmWith(records).replace("Disabled: FALSE", "Disabled: TRUE")}));
            const auto found = std::ranges::find_if(problems, [](const Problem &problem) {
                return problem.message.contains(u"would crash once this zone is enabled");
            });
            QVERIFY2(found != problems.end() && !predictsCrash(problems, rule), records);
            // A link to nowhere is an error in any zone.
            QVERIFY2(found->severity == Severity::Warning || found->rule == u"broken-link", records);
        }
    }

    void aRecordThatTheGameDiscardsCrashesNothing()
    {
        const QList<Problem> problems =
            problemsOf(zonesOf({farmWith("| GATE; Location: L1; Door: EXIT→S | GATE")}));
        QCOMPARE(rulesOf(problems, Severity::Error), QStringList{u"duplicate-ref"_s});
    }

    void aFaultInAPrototypeIsReportedOnceAndThere()
    {
        const QByteArray heir = "Narrative:; Action:; OnAction: @THIEF";
        const World world = zonesOf({farmWith("Inventory: OWL JAY | OWL; " + heir + "| JAY; " + heir
                                              + "| THIEF; OnAction: TAKE GEM")});
        QList<Problem> problems = problemsOf(world);
        problems.removeIf([](const Problem &problem) { return problem.severity != Severity::Error; });
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].range.in(world[0].bytes()), "TAKE GEM");
    }

    void theFixForLateGearAlsoBringsBackWhatIsOnlyCarried()
    {
        const QByteArray zone = farmWith(armedMan("Reset: AFTER→5m", "| GEM; Location: MAN"));
        const QByteArray fixed = afterFixing(zonesOf({zone}), u"gear-late"_s);
        QVERIFY(fixed.contains("Reset: AFTER→5m WAIT\n"));
        QCOMPARE(fixed.count("Reset: AFTER→1s\n"), 2);
        QCOMPARE(rulesOf(problemsOf(zonesOf({fixed})), Severity::Warning), QStringList());
    }

    void sayBecomesAnActWithItsWordsInQuotes()
    {
        const auto fixed = [](const QByteArray &action) {
            return afterFixing(zonesOf({farmWith(acting(action))}), u"unheard-say"_s);
        };
        QVERIFY(fixed("SNEEZE : say Who,\n  who? : L").contains("SNEEZE : $ACT says, \"Who,\n  who?\" : L"));
        QVERIFY(fixed("\u00a0SAY Who?").contains("$ACT says, \"Who?\"\n"));
        QVERIFY(fixed("SAY \"Who?\"").contains("OnAction: $ACT says, \"Who?\"\n"));
    }
};

WORLDJAR_SUITE(CrashRulesTest)
#include "crash_rules_test.moc"
