#include "core/check/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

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
    "O1\nWielding: O1\nAction: AFTER→1m\nOnAction: SAY Hello\n%%\n"
    "Ref: O1\nName: a pan\nDamage: 1+2\nWieldable: HAND\nVeto: GET→Hot!\nOnCombat: [%A] hit[/s] [%d].\n%%\n";
constexpr QByteArrayView neighbour =
    "Ref: B\nZone: b\nDisabled: FALSE\n%%\nRef: L1\nName: Lane\nExits:\nZoneLinks: S→A:L2\n%%\n";
constexpr QByteArrayView cleanMap =
    "<z>0</z> <x>0</x> <y>0</y> <n>Top</n>\n[][][][][]\n[]. . . []\n[]. ,,. []\n[]dn. . []\n[][][][][]\n"
    "<z>-10</z> <x>0</x> <y>0</y> <n>Low</n>\n[][][][][]\n[][]\"\"[][]\n[]''''''[]\n[]up''''[]\n[][][][][]\n";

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
        {"fatal-action", "SAY Hello", "TELL ANY PLAYER"},
        {"unknown-action", "SAY Hello", "#ACT hums."},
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
         "Ref: D2\nName: a gate\nLocation: L2\nDoor: EXIT→W\nNarrative:\n%%\nRef: FOLK"},
        {"idle-barrier", "Name: Yard", "Name: Yard\nBarrier: EXIT→E"},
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
        {"blocked-spawn", "Low</n>", block("<uniqueEntity><x>0</x><y>0</y></uniqueEntity>")},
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
    QList<QByteArray> files{cleanZone.toByteArray(), neighbour.toByteArray(), cleanMap.toByteArray()};
    const auto file =
        std::ranges::find_if(files, [&](const QByteArray &bytes) { return bytes.contains(mistake.right); });
    if (!mistake.wrong.isNull() || !mistake.right.isEmpty())
        *file = mistake.right.isEmpty()
                    ? mistake.wrong
                    : file->replace(file->indexOf(mistake.right), mistake.right.size(), mistake.wrong);
    World world = zonesOf(files.first(2));
    world.add({u"/world/m.txt"_s, Document::Map, MapFile(files.last())});
    return world;
}

QList<Problem> problemsOf(const World &world)
{
    QList<Problem> all;
    for (const QList<Problem> &problems : Checker().run(world))
        all += problems;
    return all;
}

QStringList rulesOf(const QList<Problem> &problems, Severity mildest = Severity::Info)
{
    QStringList rules;
    for (const Problem &problem : problems) {
        if (problem.severity <= mildest)
            rules.append(problem.rule);
    }
    rules.sort();
    return rules;
}

void verifyFixes(const World &world)
{
    for (const Problem &problem : problemsOf(world)) {
        if (!problem.fix)
            continue;
        World fixed = world;
        fixed.apply(accepted(fixProblems(world, {problem})));
        QStringList expected = rulesOf(problemsOf(world));
        expected.removeOne(problem.rule);
        for (const QString &rule : rulesOf(problemsOf(fixed)))
            QVERIFY2(expected.removeOne(rule),
                     qPrintable(u"%1: fixing %2 left %3"_s.arg(world.root(), problem.rule, rule)));
    }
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
        QStringList rules = rulesOf(problemsOf(world));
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

    void theManualListsExactlyTheRules()
    {
        QSet<QString> listed;
        for (const auto &match :
             QRegularExpression(uR"((?m)^\| `([a-z0-9-]+)` \|)"_s)
                 .globalMatch(toText(contentsOf(sourcePath(u"resources/manual/checks.md"_s)))))
            listed.insert(match.captured(1));
        QSet<QString> tested{u"file-suffix"_s, u"bad-legend"_s}; // these two have tests of their own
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
            QCOMPARE(rulesOf(problemsOf(world)), QStringList({QString::fromLatin1(mistake.rule), warning}));
            verifyFixes(world);
        }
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
                            {"", "SAY Hello", "SAY The wind is from the\nOnAction: north today"}}) {
            const World world = worldWith(mistake);
            QVERIFY(!problemsOf(world).isEmpty());
            QVERIFY2(accepted(fixSafely(world, {0})).isEmpty(), mistake.wrong);
        }
        World world = worldWith({"", "W→L1", "S → W → L1"});
        world.apply(accepted(fixSafely(world, {0})));
        QVERIFY(world[0].bytes().contains("S → W→L1"));
    }

    void safeFixesMendEveryRecordOfALongZone()
    {
        QByteArray zone = "Ref: A\nZone: a\nDisabled: FALSE\n%%\n";
        for (int room = 0; room < 1200; ++room)
            zone += "Ref: L" + QByteArray::number(room) + "\nName: x\nStart:\nExits:\n\nText.\n %%\n";
        World world = zonesOf({zone});
        world.apply(accepted(fixSafely(world, {0})));
        QCOMPARE(world[0].bytes(), zone.replace(" %%", "%%"));
    }

    void aServersZonesFolderMustHoldAWorldThatLoads()
    {
        const Scratch folder;
        const auto lastRule = [&] { return runCli({u"check"_s, folder.path()}).out.split('[').last(); };
        put(folder.path(u"config.wrj"_s), "Server.Port: 4001\n");
        put(folder.path(u"zones/notes.md"_s), "");
        QCOMPARE(lastRule(), "no-start]\n");
        const QByteArray zone = "Ref: A\nZone: a\nDisabled: TRUE\n%%\nRef: L1\nName: x\nStart:\nExits:\n";
        put(folder.path(u"zones/a.wrj"_s), zone);
        QCOMPARE(lastRule(), "no-start]\n");
        put(folder.path(u"zones/b.WRJ"_s), QByteArray(zone).replace("TRUE", "FALSE"));
        QCOMPARE(lastRule(), "file-suffix]\n");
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
        const DocumentId jar = world.ensureSettings(silencesName);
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
            const QList<Problem> problems = problemsOf(world);
            QVERIFY2(rulesOf(problems, Severity::Error).isEmpty() == (cells[1] != "error"), row);
            QVERIFY2(cells[1] != "warning" || !rulesOf(problems, Severity::Warning).isEmpty(), row);
            QVERIFY2(cells[2] != "crashes at load"
                         || std::ranges::any_of(
                             problems,
                             [](const Problem &problem) { return problem.message.contains(u"will crash"); }),
                     row);
            verifyFixes(world);
        }
        for (const QJsonValue one : corpusCases(u"map.json"_s)) {
            World world(u"/world"_s);
            world.add({u"/world/m.txt"_s, Document::Map, MapFile(one[u"input"].toString().toUtf8())});
            QVERIFY(one[u"fatal"].isUndefined() || !rulesOf(problemsOf(world), Severity::Error).isEmpty());
        }
    }

    void doesNotFloodTheRealFiles()
    {
        NEEDS_CORPUS();
        const QList<Problem> zones = problemsOf(opened(corpusPath(u"wolfmud/zones"_s)));
        QCOMPARE(
            rulesOf(zones, Severity::Warning).join(u' '),
            u"broken-exit broken-exit broken-exit combat-pronoun combat-pronoun combat-pronoun never-placed "
            u"never-placed no-timer not-a-mobile unknown-action unknown-field unknown-field"_s);
        const QList<Problem> maps = problemsOf(opened(corpusPath(u"dragons-spine/maps"_s)));
        QCOMPARE(rulesOf(maps, Severity::Error), QStringList());
        QCOMPARE(rulesOf(maps).count(u"no-partner"), 27);
        QCOMPARE_LE(rulesOf(maps, Severity::Warning).size(), 100);
    }
};

WORLDJAR_SUITE(CheckTest)
#include "check_test.moc"
