#include "core/check/rules.h"
#include "core/edits/settings.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "tests/core/problems.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace wj;
using namespace wj::test;

namespace {

constexpr QByteArrayView cleanZone =
    "Ref: A\nZone: a\nDisabled: FALSE\n%%\n"
    "Ref: L1\nName: Hall\nStart:\nExits: E→L2\nInventory: D1 M1\n\nA hall.\n%%\n"
    "Ref: L2\nName: Yard\nExits: W→L1\nZoneLinks: N→B:L1\n\nA yard.\n%%\n"
    "Ref: D1\nName: a door\nDoor: EXIT→E OPEN\nNarrative:\n%%\n"
    "Ref: FOLK\nHealth: MAXIMUM→5 RESTORE→1 AFTER→1m\n%%\n"
    "Ref: M1\nName: a cook\nAliases: COOK\nBody: HAND→2\nGender: MALE\nHealth: @FOLK\nArmour: 2\nInventory: "
    "O1\nWielding: O1\nAction: AFTER→1m\nOnAction: SHOUT Hello\n%%\n"
    "Ref: O1\nName: a pan\nDamage: 1+2\nWieldable: HAND\nVeto: GET→Hot!\nOnCombat: [%A] hit[/s] [%d].\n%%\n";
constexpr QByteArrayView neighbour =
    "Ref: B\nZone: b\nDisabled: FALSE\n%%\nRef: L1\nName: Lane\nExits:\nZoneLinks: S→A:L2\n%%\n";
constexpr QByteArrayView cleanMap =
    "<z>0</z> <x>0</x> <y>0</y> <n>Top</n>\n[][][][][]\n[]. . . []\n[]. ,,. []\n[]dn. . []\n[][][][][]\n"
    "<z>-10</z> <x>0</x> <y>0</y> <n>Low</n>\n[][][][][]\n[][]\"\"[][]\n[]''''''[]\n[]up''''[]\n[][][][][]\n";
constexpr QByteArrayView cleanConfig = "Server.Port: 4001\nLogin.Timeout: 1m\n\nWelcome.\n%%\n";

struct Mistake
{
    const char *rule;
    QByteArray right;
    QByteArray wrong; ///< replaces `right` in whichever file has it, or else is the whole first zone
};

QByteArray nested(int depth)
{
    QByteArray records = "Ref: L3\nName: c\nStart:\nExits:\n";
    for (int box = 0; box < depth; ++box)
        records += "Inventory: X" + QByteArray::number(box) + "\n%%\nRef: X" + QByteArray::number(box)
                   + "\nName: a box\n";
    return records + "%%\nRef: FOLK";
}

QByteArray emptyLevels(int count)
{
    QByteArray headers;
    for (int z = 1; z <= count; ++z)
        headers += "<z>" + QByteArray::number(z) + "</z> <x>0</x> <y>0</y> <n>Sky</n>\n";
    return headers;
}

QList<Mistake> mistakes()
{
    const QByteArray zone = cleanZone.toByteArray();
    const auto block = [](const QByteArray &body) {
        return "Low</n>\n<autonomy>\n" + body + "\n</autonomy>";
    };
    return {
        {"utf-16", {}, QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(toText(zone))},
        {"line-endings", {}, QByteArray(zone).replace('\n', '\r')},
        {"byte-order-mark", {}, "\xEF\xBB\xBF" + zone},
        {"indented-file", {}, "  " + QByteArray(zone).replace('\n', "\n  ")},
        {"empty-file", {}, "// later\n"},
        {"not-utf-8", "A hall.", "A caf\xE9."},
        {"conflict-markers", "A hall.", "<<<<<<< HEAD\nA hall.\n=======\n>>>>>>> other"},
        {"no-header", "Ref: A\nZone: a\nDisabled: FALSE\n%%\n", ""},
        {"no-disabled", "a\nDisabled: FALSE", "a"},
        {"no-title", "Zone: a\n", ""},
        {"zone-ref", "Ref: A\n", "Ref: a\n"},
        {"duplicate-zone",
         "Ref: B\nZone: b\nDisabled: FALSE\n%%\nRef: L1\nName: Lane\nExits:\nZoneLinks: S→A:L2",
         "Ref: A\nZone: b\nDisabled: FALSE"},
        {"missing-separator", "A hall.\n%%", "A hall."},
        {"bad-separator", "A hall.\n%%", "A hall.\n %%"},
        {"doubled-separator", "A hall.\n%%", "A hall.\n%%\n%%"},
        {"stray-blank-line", "Name: Yard\n", "Name: Yard\n\n"},
        {"missing-blank-line", "\nA yard.", "A quiet yard."},
        {"comment-as-field", "Name: Yard\n", "Name: Yard\n//todo: more\n"},
        {"visible-comment", "Name: Yard", "Name: Yard // rename"},
        {"wrapped-field", "Aliases: COOK", "Aliases: COOK\n  +FAT:COOK"},
        {"spaced-field", "Aliases: ", "Aliases : "},
        {"unknown-field", "Armour:", "Armor:"},
        {"ignored-field", "Exits: W", "Exit: W"},
        {"no-ref", "Ref: L2\n", ""},
        {"bad-ref", "Ref: L2\n", "Ref: @L2\n"},
        {"not-utf-8", {}, QStringEncoder(QStringEncoder::Utf16LE)(toText(zone))},
        {"bad-arrow", "E→L2", "E L2"},
        {"glued-entry", "Hot!", "Hot!\n      DROP→No."},
        {"fatal-action", "\nA yard.\n",
         "Action: AFTER→1m\nOnAction: @HUM\n%%\nRef: HUM\nOnAction: $ACT hums.\n"},
        {"idle-veto", "\nA yard.\n", "Veto: @O1\n"},
        {"indented-line", "Low</n>", "Low</n>\n <autonomy>\n<a>1</a>\n<b>2</b>\n</autonomy>"},
        {"unknown-flag", "Top</n>", "Top</n> outdoor = true"},
        {"duplicate-ref", "Ref: FOLK", "Ref: O1\nName: x\n%%\nRef: FOLK"},
        {"broken-prototype", "@FOLK", "@FOLK @FOLKS"},
        {"bad-arrow", "E→L2", "E->L2"},
        {"bad-arrow", "E→L2", "E → L2"},
        {"bad-arrow", "E→L2", "Eâ†’L2"},
        {"bad-arrow", "GET→", "GET->"},
        {"bad-boolean", "a\nDisabled: FALSE", "a\nDisabled: no"},
        {"bad-number", "Armour: 2", "Armour:\n 2"},
        {"bad-damage", "1+2", "1d6+2"},
        {"bad-duration", "Action: AFTER→1m", "Action: AFTER→5min"},
        {"negative-jitter", "Action: AFTER→1m", "Action: JITTER→-1s"},
        {"bad-alias", "COOK", "COOK :CHEF"},
        {"false-flag", "Start:", "Start: false"},
        {"unknown-gender", "MALE", "MAEL"},
        {"unknown-key", "Action: AFTER", "Action: AFTR"},
        {"repeated-key", "Action: AFTER→1m", "Action: AFTER→1m AFTER→2m"},
        {"late-override", "@FOLK", "@FOLK MAXIMUM→9"},
        {"cut-text", "Hot!", "Mind: hot!"},
        {"glued-entry", "Hot!", "Hot!\nVeto: DROP→No."},
        {"idle-veto", "GET→", "HOLD→"},
        {"fatal-action", "SHOUT Hello", "TELL ANY PLAYER"},
        {"unknown-action", "SHOUT Hello", "#ACT hums."},
        {"combat-token", "[%d].", "[%d."},
        {"combat-pronoun", "[%d].", "[%a.their] foe."},
        {"bad-direction", "E→L2", "E→L2 NROTH→L2"},
        {"repeated-direction", "E→L2", "E→L2 EAST→L2"},
        {"unfinished-exit", "E→L2", "E→L2 S→"},
        {"broken-exit", "W→L1", "W→L1,"},
        {"no-way-back", "Exits: W→L1", "Exits:"},
        {"broken-link", "N→B:L1", "N→B/L1"},
        {"disabled-link", "b\nDisabled: FALSE", "b\nDisabled: TRUE"},
        {"no-start", "Start:\n", ""},
        {"unreachable", "ZoneLinks: N→B:L1\n", ""},
        {"broken-pin", "Name: Yard", "Name: Yard\nMapCell: 9,9,0 m.txt"},
        {"unknown-ref", "D1 M1", "D1 M1 O9"},
        {"placed-room", "D1 M1", "D1 M1 L2"},
        {"placed-twice", "Name: a cook", "Name: a cook\nLocation: L1"},
        {"never-appears", "D1 M1", "D1 !M1"},
        {"never-placed", "D1 M1", "M1"},
        {"unused-template", "Ref: FOLK", "Ref: SPARE\n%%\nRef: FOLK"},
        {"containment-cycle", "Name: a pan", "Name: a pan\nInventory: M1"},
        {"nested-too-deep", "Ref: FOLK", nested(70)},
        {"no-name", "Name: a pan\n", ""},
        {"not-carried", "Inventory: O1\n", ""},
        {"unused-equipment", "Body: HAND→2\n", ""},
        {"not-a-mobile", " RESTORE→1", ""},
        {"no-timer", "Action: AFTER→1m\n", ""},
        {"door-exit", "EXIT→E", "EXIT→S"},
        {"idle-door", "EXIT→E ", ""},
        {"double-door", "Ref: FOLK",
         "Ref: D2\nName: a gate\nLocation: L2\nDoor: EXIT→W OPEN\nNarrative:\n%%\nRef: FOLK"},
        {"idle-barrier", "Name: Yard", "Name: Yard\nBarrier: EXIT→E"},
        {"nameless-door", "EXIT→E OPEN", "EXIT→E"},
        {"loose-door", "OPEN\nNarrative:", "OPEN\nAliases: DOOR"},
        {"equipped-door", "Name: a cook", "Name: a cook\nLocation: D1"},
        {"healing-room", "Name: Yard", "Name: Yard\nHealth: CURRENT→1 @FOLK"},
        {"gear-late", "Armour: 2", "Armour: 2\nReset: AFTER→1m"},
        {"gear-leaves", "Armour: 2",
         "Armour: 2\nHoldable: HAND\nVeto: COMBAT→No.\nReset: AFTER→1m SPAWN WAIT"},
        {"spawn-loses-content", "Ref: FOLK",
         "Ref: O2\nName: a box\nAlias: BOX\nLocation: L1\nReset: SPAWN\n%%\nRef: O3\nName: a pin\nLocation: "
         "O2\n%%\nRef: FOLK"},
        {"waits-for-ever", "Armour: 2", "Armour: 2\nReset: AFTER→1m WAIT"},
        {"body-used-up", "Hello\n%%\nRef: O1\nName: a pan\nDamage: 1+2\nWieldable: HAND",
         "Hello\nReset: WAIT\n%%\nRef: O1\nName: a pan\nReset:\nWieldable: HAND→2"},
        {"idle-action", "SHOUT Hello", "TELL PLAYER"},
        {"unheard-say", "SHOUT Hello", "SAY Hello"},
        {"combat-pronoun", "[%d].", "[%a.his] foe."},
        {"bad-address", "4001", "4001 // telnet"},
        {"fatal-setting", "Timeout: 1m", "Timeout: 0s"},
        {"lost-block", "Low</n>", "Low</n>\n// <z>5</z>\n<autonomy>\n</autonomy>"},
        {"unknown-creature", "Low</n>", block("<entities>rat,kobbold</entities>")},
        {"unknown-profession", "Low</n>", block("<entities>orc(theif)</entities>")},
        {"broken-entities", "Low</n>", block("<entities>orc(thief</entities>")},
        {"ignored-element", "Low</n>", block("<guardZone>true</guardZone>")},
        {"bad-lair", "Low</n>",
         block("<uniqueEntity><entity>orc</entity><lairCells>1|2, 2|2</lairCells></uniqueEntity>")},
        {"row-before-header", "<z>0</z>", "[]\n<z>0</z>"},
        {"bad-tag", "<z>0</z>", "<z>0<z>"},
        {"bad-fire", ",,", "*r"},
        {"bad-block", "Low</n>", block("a & b")},
        {"overlap", "<z>-10</z>", "<z>0</z> <x>0</x> <y>0</y>\n[]\n<z>-10</z>"},
        {"second-block", "Low</n>", block("<a/>\n</autonomy>\n<autonomy>")},
        {"no-height", "<z>0</z>", "<Z>0</Z>"},
        {"indented-line", "<z>-10</z>", " // note\n<z>-10</z>"},
        {"glued-row", "<y>0</y> <n>Low</n>\n[]", "<y>1</y> <n>Low</n> []"},
        {"unclosed-tag", "Top</n>", "Top/n>"},
        {"unknown-flag", "Top</n>", "Top</n> outdor=true"},
        {"no-offset", "<z>0</z> <x>0</x>", "<z>0</z>"},
        {"unnamed-level", " <n>Top</n>", ""},
        {"repeated-height", "<z>-10</z>", "<z>0</z> <x>9</x> <y>9</y>\n[]\n<z>-10</z>"},
        {"blank-row", "[]dn", "\n[]dn"},
        {"odd-row", "[]dn. . []", "[]dn. . []|"},
        {"block-comment", "Low</n>", block("// <entities>orc</entities>")},
        {"blocked-spawn", "Low</n>",
         block("<uniqueEntity><entity>orc</entity><x>1</x><y>0</y></uniqueEntity>")},
        {"too-many-levels", "<z>-10</z>", emptyLevels(1000) + "<z>-10</z>"},
        {"bad-character", ",,", "\t."},
        {"unknown-glyph", ",,", "Qq"},
        {"void-hole", ",,", "  "},
        {"no-partner", "up", "''"},
        {"no-return", "[]''''''[]\n[]up", "[]''up''[]\n[]''"},
        {"no-landing", "[]up''''[]", "[]up''%%[]"},
        {"hard-landing",
         ",,. []\n[]dn. . []\n[][][][][]\n<z>-10</z> <x>0</x> <y>0</y> "
         "<n>Low</n>\n[][][][][]\n[][]\"\"[][]\n[]''''",
         "%%. []\n[]dn. . []\n[][][][][]\n<z>-10</z> <x>0</x> <y>0</y> "
         "<n>Low</n>\n[][][][][]\n[][]\"\"[][]\n[]''TT"},
        {"open-edge", "[]dn", ". dn"},
        {"blocked-door", "\"\"", "--"},
    };
}

World worldWith(const Mistake &mistake)
{
    QList<QByteArray> files{cleanZone.toByteArray(), neighbour.toByteArray(), cleanMap.toByteArray(),
                            cleanConfig.toByteArray()};
    const auto file =
        std::ranges::find_if(files, [&](const QByteArray &bytes) { return bytes.contains(mistake.right); });
    if (!mistake.wrong.isNull() || !mistake.right.isEmpty())
        *file = mistake.right.isEmpty()
                    ? mistake.wrong
                    : file->replace(file->indexOf(mistake.right), mistake.right.size(), mistake.wrong);
    World world = zonesOf(files.first(2));
    world.add(world.read(u"/world/m.txt"_s, Document::Map, files[2]));
    world.add(world.read(u"/world/config.wrj"_s, Document::OtherFile, files[3]));
    return world;
}

/// These are judged on what the game really loads, so they also follow from other mistakes.
QStringList withoutConsequences(QStringList rules, const QString &cause)
{
    static const QStringList consequences{u"door-exit"_s, u"unreachable"_s, u"no-start"_s, u"disabled-link"_s,
                                          u"not-carried"_s};
    rules.removeIf([&](const QString &rule) { return rule != cause && consequences.contains(rule); });
    return rules;
}

QStringList linesOf(const QList<Problem> &problems)
{
    QStringList lines;
    for (const Problem &problem : problems)
        lines.append(u"%1 %2"_s.arg(problem.range.begin).arg(problem.message));
    lines.sort();
    return lines;
}

} // namespace

class CheckTest : public QObject
{
    Q_OBJECT
private slots:
    void noRuleFiresOnACleanWorld() { QCOMPARE(rulesOf(problemsOf(worldWith({}))), QStringList()); }

    void eachRuleFiresAloneAndItsFixClearsIt_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Mistake &mistake : mistakes()) {
            QTest::addRow("%s %d", mistake.rule, index) << index;
            ++index;
        }
    }
    void eachRuleFiresAloneAndItsFixClearsIt()
    {
        QFETCH(int, index);
        const Mistake mistake = mistakes()[index];
        const World world = worldWith(mistake);
        QStringList rules = withoutConsequences(rulesOf(problemsOf(world)), toText(mistake.rule));
        // These mistakes really are two.
        const QHash<QByteArray, QString> companions{{"duplicate-zone", u"broken-link"_s},
                                                    {"overlap", u"repeated-height"_s},
                                                    {"odd-row", u"open-edge"_s},
                                                    {"no-return", u"no-partner"_s}};
        rules.removeIf([&](const QString &rule) {
            return rule == companions.value(mistake.rule)
                   || (QByteArray(mistake.rule) == "odd-row" && rule == u"blocked-door");
        });
        QCOMPARE(rules.join(u' '), QLatin1StringView(mistake.rule));
        verifyFixes(world);
    }

    void theOrderOfTheChecksMakesNoDifference()
    {
        QRandomGenerator random(13);
        for (const Mistake &mistake : mistakes()) {
            const World world = worldWith(mistake);
            const auto found = [&]<typename Findings>(QList<check::Check<Findings>> checks, DocumentId id) {
                std::ranges::shuffle(checks, random);
                Findings findings(world, id);
                if (world[id].isMap() || world[id].jar().size() > 0)
                    check::runChecks(findings, checks);
                return linesOf(findings.take());
            };
            QCOMPARE(found(zoneChecks(), 0), found(zoneChecks(), 0));
            QCOMPARE(found(check::mapChecks(), 2), found(check::mapChecks(), 2));
        }
    }

    void theManualListsExactlyTheRules()
    {
        QSet<QString> listed;
        for (const auto &match :
             QRegularExpression(uR"((?m)^\| `([a-z0-9-]+)` \|)"_s)
                 .globalMatch(toText(contentsOf(sourcePath(u"resources/manual/checks.md"_s)))))
            listed.insert(match.captured(1));
        QSet<QString> tested{
            u"file-suffix"_s,       u"bad-legend"_s, u"unchecked"_s, u"unsettled-clash"_s,
            u"no-players-folder"_s, u"no-way-in"_s,  u"no-way-out"_s}; // these have tests of their own
        for (const QString &rule :
             u"bad-row row-astray two-rows row-text no-link idle-link link-astray useless-lock"_s.split(u' '))
            tested.insert(rule); // as have those of Cell rows
        for (const Mistake &mistake : mistakes())
            tested.insert(QString::fromLatin1(mistake.rule));
        QCOMPARE(((listed - tested) + (tested - listed)).values(), QStringList());
    }

    void aWarningHidesNoCrash()
    {
        const QList<std::pair<Mistake, QString>> cases{
            {{"door-exit", "EXIT→E OPEN\nNarrative:", "EXIT→S OPEN\nNarrative:\n\nOak // or ash"},
             u"visible-comment"_s},
            {{"broken-exit", "W→L1\nZoneLinks: N→B:L1\n\nA yard.",
              "W→L1 S→L9\nZoneLinks: N→B:L1\n\nA // yard."},
             u"visible-comment"_s},
            {{"door-exit", "EXIT→E OPEN\nNarrative:", "EXIT→S\nNarrative:\nWriting: No.\nKeep out of here."},
             u"missing-blank-line"_s},
            {{"negative-jitter", "Action: AFTER→1m", "Action: AFTR→1m JITTER→-1s"}, u"unknown-key"_s},
            {{"not-carried", "Inventory: O1", "Inventroy: O1"}, u"unknown-field"_s},
            {{"door-exit", "Exits: W", "Exits : W"}, u"spaced-field"_s},
            {{"no-start", "Start:", "Strat:"}, u"unknown-field"_s}};
        for (const auto &[mistake, warning] : cases) {
            const World world = worldWith(mistake);
            QVERIFY2(rulesOf(problemsOf(world), Severity::Error).contains(toText(mistake.rule)),
                     mistake.wrong);
            QVERIFY2(rulesOf(problemsOf(world)).contains(warning), mistake.wrong);
            verifyFixes(world);
        }
    }

    void aWarningHidesNoErrorOfItsRecord()
    {
        for (const Mistake &mistake : mistakes()) {
            const QStringList errors = rulesOf(problemsOf(worldWith(mistake)), Severity::Error);
            for (const QByteArray slip :
                 {"Start: // really", "Strat:", "//note: x", "Gender : IT", "Cleanup: AFTR→1m"}) {
                QByteArray zone = worldWith(mistake)[0].bytes();
                if (errors.isEmpty() || errors.contains(u"no-start") || !zone.contains("\nName: "))
                    continue;
                // Just after Name, which takes any text, so that the slip spoils no value.
                static const QRegularExpression name(uR"((?m)^(Name: .*\n))"_s);
                zone = QString::fromLatin1(zone)
                           .replace(name, uR"(\1)"_s + QString::fromLatin1(slip) + u'\n')
                           .toLatin1();
                World world = worldWith(mistake);
                world.apply({{0, {Splice{{0, world[0].bytes().size()}, zone}}}});
                const QStringList after = rulesOf(problemsOf(world), Severity::Error);
                for (const QString &rule : errors)
                    QVERIFY2(after.contains(rule), qPrintable(toText(slip) + u" hid "_s + rule));
            }
        }
    }

    void theWordsOfARemarkAreNotJudgedAsValues()
    {
        for (const Mistake &mistake : QList<Mistake>{{"", "E→L2", "E→L2 // to the yard"},
                                                     {"", "D1 M1", "D1 M1 // door and cook"},
                                                     {"", "Action: AFTER→1m", "Action: AFTER→1m // often"}})
            QCOMPARE(rulesOf(problemsOf(worldWith(mistake))), QStringList{u"visible-comment"_s});
    }

    void noOtherProblemHidesALostRoom()
    {
        const QByteArray island = "Ref: L7\nName: Island\nExits:\n%%\n";
        for (const Mistake &mistake : QList<Mistake>{{"", "N→B:L1", "N→B:L1 S→"},
                                                     {"", "E→L2", "E→L2 S→L9"},
                                                     {"", "E→L2", "E→L2 S->L2"},
                                                     {"", "S→A:L2", "S→A:L2 N→C:L1"},
                                                     {"", "Start:", "Start: // here"}}) {
            World world = worldWith(mistake);
            const qsizetype end = world[0].bytes().size();
            world.apply({{0, {Splice{{end, end}, island}}}});
            QCOMPARE(rulesOf(problemsOf(world)).count(u"unreachable"), 1);
        }
    }

    void twoExitsToOneRoomAreTwoDifferentProblems()
    {
        const QList<Problem> problems =
            problemsOf(zonesOf({"Ref: A\nZone: a\nDisabled: FALSE\n%%\nRef: L1\nName: x\nStart:\nExits: N→L2 "
                                "E→L2\n%%\nRef: L2\nName: y\nExits:\n"}));
        QCOMPARE(rulesOf(problems), QStringList(2, u"no-way-back"_s) << u"no-way-out"_s);
        QCOMPARE_NE(problems[0].range, problems[1].range);
        QCOMPARE_NE(problems[0].message, problems[1].message);
    }

    void aDoorOnALinkIntoADisabledZoneIsACrash()
    {
        const QList<Problem> problems = problemsOf(zonesOf(
            {cleanZone.toByteArray() + "Ref: D2\nName: a gate\nLocation: L2\nDoor: EXIT→N\nNarrative:\n",
             neighbour.toByteArray().replace("FALSE", "TRUE")}));
        QCOMPARE(rulesOf(problems, Severity::Error), QStringList{u"disabled-link"_s});
        QVERIFY(problems.first().message.contains(u"will crash"));
    }

    void proseThatLooksLikeSyntaxIsLeftAlone()
    {
        for (const QByteArray prose :
             {"A picture:\n  %%\n  ||", "Location: unknown, says the label.", "Reset: press the red button."})
            QCOMPARE(rulesOf(problemsOf(worldWith({"", "A yard.", prose}))), QStringList());
    }

    void safeFixesLeaveWhatCouldMeanTwoThings()
    {
        for (const Mistake &mistake :
             QList<Mistake>{{"", "1+2", "2 4"},
                            {"", "Name: a pan", "Name: a pan\nWriting: The label says\n  Name : Bob"},
                            {"", "SHOUT Hello", "SHOUT The wind is from the\nOnAction: north today"}}) {
            const World world = worldWith(mistake);
            QVERIFY(!problemsOf(world).isEmpty());
            QVERIFY2(accepted(fixSafely(world, {0})).isEmpty(), mistake.wrong);
        }
        World world = worldWith({"", "W→L1", "S → W → L1"});
        world.apply(accepted(fixSafely(world, {0})));
        QVERIFY(world[0].bytes().contains("S → W→L1"));
    }

    void aServersZonesFolderMustHoldAWorldThatLoads()
    {
        const Scratch folder;
        const auto lastRule = [&] { return runCli({u"check"_s, folder.path()}).out.split('[').last(); };
        put(folder.path(u"config.wrj"_s), "Server.Port: 4001\n");
        put(folder.path(u"zones/notes.md"_s), "");
        QCOMPARE(lastRule(), "no-players-folder]\n");
        QVERIFY(runCli({u"check"_s, folder.path()}).out.contains("[no-start]"));
        put(folder.path(u"players/.keep"_s), "");
        QCOMPARE(lastRule(), "no-start]\n");
        const QByteArray zone = "Ref: A\nZone: a\nDisabled: TRUE\n%%\nRef: L1\nName: x\nStart:\nExits:\n";
        put(folder.path(u"zones/a.wrj"_s), zone);
        QCOMPARE(lastRule(), "no-start]\n");
        put(folder.path(u"zones/b.WRJ"_s), QByteArray(zone).replace("TRUE", "FALSE"));
        QCOMPARE(lastRule(), "file-suffix]\n");
        QVERIFY(runCli({u"check"_s, folder.path()}).out.contains("[no-start]"));
    }

    void reportsSlipsInAWorldsLegend()
    {
        const Scratch folder;
        put(folder.path(u"m.txt"_s), cleanMap);
        const QByteArray legend = "Glyph: |Qq|\nLook: sand\nLight: #000000 #ffffff\nTraits: BLOCKS\n";
        put(folder.path(u".worldjar/legend.wrj"_s), legend);
        QCOMPARE(runCli({u"check"_s, folder.path()}).out, "");
        put(folder.path(u".worldjar/legend.wrj"_s), QByteArray(legend)
                                                        .replace("Qq", "Q")
                                                        .replace("sand", "snad")
                                                        .replace("#ffffff", "white")
                                                        .replace("BLOCKS", "BLOKS"));
        const QByteArray out = runCli({u"check"_s, folder.path()}).out;
        QCOMPARE(out.count("[bad-legend]"), 4);
        QVERIFY(out.contains("legend.wrj:4:9: warning: Worldjar does not know BLOKS."));
    }

    void aMapWithAMistypedHeaderIsNotPassedOver()
    {
        for (const QByteArray header : {"<Z>0</Z>", "<x>0</x> <y>0</y>"}) {
            const Scratch folder;
            put(folder.path(u"m.txt"_s), header + "\n[]\n");
            QCOMPARE(rulesOf(problemsOf(opened(folder.path()))), QStringList{u"no-height"_s});
        }
    }

    void splittingAGluedRowMovesNoOtherCell()
    {
        World world = worldWith({"", "<y>0</y> <n>Low</n>\n[]", "<y>1</y> <n>Low</n> []"});
        world.apply(accepted(fixProblems(world, problemsOf(world))));
        QCOMPARE(world[2].bytes(), cleanMap);
    }

    void ordinaryVariantsGiveTheSameProblems()
    {
        const QByteArray zone = cleanZone.toByteArray().replace("E→L2", "E→L2 S→L9");
        for (const QByteArray &variant : {QByteArray(zone).replace('\n', "\r\n"), zone.chopped(1),
                                          QByteArray(zone).replace("Exits: ", "EXITS:\t")})
            QCOMPARE(rulesOf(problemsOf(zonesOf({variant, neighbour.toByteArray()}))),
                     QStringList{u"broken-exit"_s});
    }

    void aReusedCheckerSeesChangesAcrossFilesAndSilences()
    {
        World world = worldWith({});
        Checker checker;
        QVERIFY(checker.run(world)[0].isEmpty());
        world.apply({{1, spliceDifference(neighbour, {0, neighbour.size()},
                                          neighbour.toByteArray().replace("L1", "L7"))}});
        const Problem problem = checker.run(world)[0].value(0);
        QCOMPARE(problem.rule, u"broken-link"_s);
        const DocumentId jar = world.ensureSettings(settings::silencesName);
        world.apply(accepted(silence(world, jar, problem, false)));
        world.apply({{0, {Splice{{}, "// a line that moves the rest\n"}}}});
        QVERIFY(checker.run(world)[0].isEmpty());
    }

    void aBrokenExitInOneZoneHidesNoLostRoomInAnother()
    {
        const World world = zonesOf({cleanZone.toByteArray().replace("E→L2", "E→L2 S→L9"),
                                     neighbour.toByteArray() + "Ref: L2\nName: Island\nExits:\n%%\n"});
        const auto problems = Checker().run(world);
        QCOMPARE(problems[0].value(0).rule, u"broken-exit"_s);
        QCOMPARE(problems[1].size(), 1);
        QCOMPARE(problems[1][0].rule, u"unreachable"_s);
    }

    void theCommandLineReportsAndFixesOnlyWhatIsSafe()
    {
        const Scratch folder;
        const QByteArray doubtful = cleanZone.toByteArray().replace("Armour", "Armor");
        put(folder.path(u"a.wrj"_s),
            "\xEF\xBB\xBF" + QByteArray(doubtful).replace("E→L2", "E->L2").replace("W→L1", "W → L1"));
        put(folder.path(u"b.wrj"_s), neighbour);
        const Run before = runCli({u"check"_s, folder.path(), u"--json"_s});
        QCOMPARE(before.status, 1);
        const QJsonValue arrow = QJsonDocument::fromJson(before.out)[1];
        QCOMPARE(QList({arrow[u"line"].toInt(), arrow[u"column"].toInt()}), QList({8, 8}));
        QCOMPARE(runCli({u"check"_s, folder.path(u"b.wrj"_s)}).out, "");
        const Run after = runCli({u"check"_s, u"--fix"_s, folder.path()});
        QCOMPARE(after.status, 0);
        QCOMPARE(after.err, "Saved fixes to a.wrj.\n");
        QCOMPARE(runCli({u"check"_s, folder.path(), folder.path(u"a.wrj"_s)}).out, after.out);
        QCOMPARE(folder.read(u"a.wrj"_s), doubtful);
        QVERIFY(after.out.contains("a.wrj:34:1: warning: ") && after.out.endsWith("[unknown-field]\n"));
    }

    void findsTheMeasuredMistakes()
    {
        NEEDS_CORPUS();
        const QList<QByteArray> rows =
            contentsOf(corpusPath(u"mistakes/expected.tsv"_s)).trimmed().split('\n').sliced(1);
        QVERIFY(rows.size() > 80);
        for (const QByteArray &row : rows) {
            const QList<QByteArray> cells = row.split('\t');
            const World world = opened(corpusPath(u"mistakes/"_s + toText(cells[0])));
            QList<Problem> problems = problemsOf(world);
            // These worlds were labelled by how they load. Their miller has a Reset and his cudgel has none,
            // so the real server crashes once he is killed, even in the clean one.
            const qsizetype late =
                problems.removeIf([](const Problem &problem) { return problem.rule == u"gear-late"; });
            QVERIFY2(cells[0] != "clean" || (late == 1 && problems.isEmpty()), row);
            // A misspelt Exits also breaks the exit into its room.
            const bool isError = cells[1] == "error" || cells[0] == "misspelt-field";
            QVERIFY2(rulesOf(problems, Severity::Error).isEmpty() != isError, row);
            QVERIFY2(cells[1] != "warning" || !rulesOf(problems, Severity::Warning).isEmpty(), row);
            QVERIFY2(cells[2] != "crashes at load"
                         || std::ranges::any_of(
                             problems,
                             [](const Problem &problem) { return problem.message.contains(u"will crash"); }),
                     row);
            verifyFixes(world, {u"gear-late"_s});
        }
        for (const QJsonValue one : corpusCases(u"map.json"_s)) {
            World world(u"/world"_s, wolfmud::game());
            world.add(world.read(u"/world/m.txt"_s, Document::Map, one[u"input"].toString().toUtf8()));
            QVERIFY(one[u"fatal"].isUndefined() || !rulesOf(problemsOf(world), Severity::Error).isEmpty());
        }
    }

    void findsTheMistakesThatShowInPlay()
    {
        NEEDS_CORPUS();
        const QList<QByteArray> rows =
            contentsOf(corpusPath(u"more-mistakes/expected.tsv"_s)).trimmed().split('\n').sliced(1);
        QVERIFY(rows.size() > 50);
        for (const QByteArray &row : rows) {
            const QList<QByteArray> cells = row.split('\t');
            const World world = opened(corpusPath(u"more-mistakes/"_s + toText(cells[0])));
            const QList<Problem> problems = problemsOf(world);
            QVERIFY2(rulesOf(problems, Severity::Error).isEmpty() == (cells[1] != "error"), row);
            QVERIFY2(cells[1] != "warning" || !rulesOf(problems, Severity::Warning).isEmpty(), row);
            const bool saysCrash = std::ranges::any_of(
                problems, [](const Problem &problem) { return problem.message.contains(u"will crash"); });
            QVERIFY2(saysCrash == cells[2].startsWith("crashes"), row);
            verifyFixes(world, {u"body-used-up"_s});
        }
    }

    void doesNotFloodTheRealFiles()
    {
        NEEDS_CORPUS();
        const QList<Problem> zones = problemsOf(opened(corpusPath(u"wolfmud/zones"_s)));
        QCOMPARE(
            rulesOf(zones, Severity::Warning).join(u' '),
            u"body-used-up body-used-up broken-exit broken-exit broken-exit combat-pronoun combat-pronoun "
            u"combat-pronoun fatal-action fatal-action never-placed never-placed no-timer not-a-mobile "
            u"spawn-loses-content spawn-loses-content spawn-loses-content unknown-action unknown-field "
            u"unknown-field"_s);
        QCOMPARE(rulesOf(zones, Severity::Error), QStringList(3, u"broken-exit"_s));
        const QList<Problem> maps = problemsOf(opened(corpusPath(u"dragons-spine/maps"_s)));
        QCOMPARE(rulesOf(maps, Severity::Error), QStringList());
        QCOMPARE(rulesOf(maps).count(u"no-partner"), 27);
        QCOMPARE_LE(rulesOf(maps, Severity::Warning).size(), 100);
    }
};

WORLDJAR_SUITE(CheckTest)
#include "check_test.moc"
