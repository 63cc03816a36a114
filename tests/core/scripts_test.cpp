#include "core/circle/script_editing.h"
#include "core/circle/world/naming.h"
#include "core/edits/transfer.h"
#include "core/world/use_wording.h"
#include "tests/core/circle_worlds.h"
#include "tests/fuzz/targets.h"

#include <QDirListing>
#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

class ScriptsTest : public QObject
{
    Q_OBJECT

    using Kind = circle::Kind;

    /// In the warden's greeting, or else in a room's. A semicolon stands for a line break.
    static World scripted(QByteArray script, bool isRooms = false)
    {
        static const World sample = tollgate();
        const QByteArray old = isRooms ? "wait 2 sec\n%echo% The wind throws a little spray over the parapet."
                                       : "if %actor.is_pc%\n  wait 1 sec\n  say A penny to cross, "
                                         "%actor.name%, and the house is shut.\nend";
        return altered(sample, u"trg/30.trg"_s, old, script.replace("; ", "\n"));
    }

    static QString scriptIn(const World &world, int trigger = 3002)
    {
        return circle::fieldText(world, numbered(world, Kind::Trigger, trigger), u"commands"_s)
            .replace(u'\n', u"; "_s);
    }

    static QStringList usesOf(const World &world, Kind kind, int vnum)
    {
        return mapped(usesOfKey(world, numbered(world, kind, vnum)),
                      [&](const Reference &use) { return useInWords(world, use); });
    }

    /// The sample as a derived game, in which each of five triggers has this script.
    static World derivedWith(const QByteArray &script)
    {
        QByteArray triggers;
        for (int vnum = 3010; vnum < 3015; ++vnum)
            triggers += '#' + QByteArray::number(vnum) + "\nA~\n2 g 100\n~\n" + script + "\n~\n";
        World world = altered(tollgate(), u"trg/30.trg"_s, "$~", triggers + "$~");
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        world.apply(accepted(circle::chooseDialect(world, jar, {.dialect = circle::Dialect::Derived})));
        return world;
    }

private slots:
    void eachSlipGetsItsRuleAndFix_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("mended");
        const QList<std::array<const char *, 3>> rows{
            {"if %actor.is_pc%;   say Hi", "unclosed-block", "if %actor.is_pc%;   say Hi; end"},
            {"if(%actor.is_pc%); end", "script-block", "if (%actor.is_pc%); end"},
            {"if %actor.gold%; else if %actor.exp%; end", "script-block",
             "if %actor.gold%; elseif %actor.exp%; end"},
            {"say Hi; end", "script-block", "say Hi; * end"},
            {"case up; say Hi", "script-block", ""},
            {"while %actor.gold%; while %actor.exp%; say Hi; done", "script-crash", ""},
            {"switch %direction%; case up; switch %actor.sex%; case male; done", "script-crash", ""},
            {"%log% 5%% done", "script-crash", "%log% 5 percent done"},
            {"say %self.global(a)%", "script-crash", ""},
            {"sya Hi", "script-unknown-command", "say Hi"},
            {"say It was a dark; and stormy night at sea.", "script-unknown-command", ""},
            {"wecho Hi", "script-command", "%echo% Hi"},
            {"teleport %actor% 3001", "script-command", "%teleport% %actor% 3001"},
            {"%force% %actor% mload obj 3001", "script-command", ""},
            {"%load% object 3001", "script-argument", "%load% obj 3001"},
            {"%load% mob 3003 ", "script-argument", "%load% mob 3003"},
            {"%send% You feel cold.", "script-argument", ""},
            {"%teleport% %actor%", "script-argument", ""},
            {"wait 2 min", "script-argument", ""},
            {"attach 3001 %actor%", "script-argument", "attach 3001 %actor.id%"},
            {"dg_cast 'armour' %actor%", "script-argument", "dg_cast 'armor' %actor%"},
            {"%echo% Salt & pepper", "script-message", "%echo% Salt \\& pepper"},
            {"say %actr.name%", "script-unknown-variable", "say %actor.name%"},
            {"say %actor.nmae%", "script-unknown-field", "say %actor.name%"},
            {"say %speech%", "script-variable", ""},
            {"say Up 5% today", "script-variable", "say Up 5%% today"},
            {"say %actor.eq(wield).vnum%", "script-variable", ""},
            {"if %actor.level% = 1; end", "script-expression", "if %actor.level% == 1; end"},
            {"if %direction% == up || down; end", "script-expression",
             "if %direction% == up || %direction% == down; end"},
            {"if actor.level == 3; end", "script-expression", ""},
            {"eval a 9 - 3 + 1", "script-expression", "eval a (9 - 3) + 1"},
            {"set a 1 + 1", "script-expression", "eval a 1 + 1"},
            {"wait 1; return 0", "script-run", ""},
            {"while 1; say Hi; done", "script-run", ""},
            {"if %actor.has_item(3077)%; end", "missing-record", ""}};
        for (const auto &[script, rule, mended] : rows)
            QTest::newRow(script) << QByteArray(script) << QString::fromLatin1(rule)
                                  << QString::fromLatin1(mended);
    }
    void eachSlipGetsItsRuleAndFix()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, rule);
        QFETCH(QString, mended);
        World world = scripted(script);
        const QList<Problem> problems = problemsOf(world);
        QCOMPARE(rulesOf(problems), QStringList{rule});
        QCOMPARE(problems.first().severity, rule == u"script-crash" ? Severity::Error : Severity::Warning);
        QCOMPARE(problems.first().fix.has_value(), !mended.isEmpty());
        if (mended.isEmpty())
            return;
        world.apply(accepted(fixProblems(world, problems)));
        QCOMPARE(scriptIn(world), mended);
        QCOMPARE(rulesOf(problemsOf(world)), QStringList());
    }

    void lookAlikesGetNothing()
    {
        for (const char *script :
             {"IF %actor.is_pc%; Say Hi; endif", "whimper %actor.name%", "%echo%No space",
              "return 0; wait 1; return 0", "eval a 9 + 3 - 1; eval b 4 * 3 / 2; eval c %a% - -1",
              "%echo% ~%actor.name% waves \\& bows",
              "if %actor.skill(magic missile)% > 5 && %actor.has_item(3002)%; end",
              "set a%random.2% 1; say %a1%", "set met 1; remote met %actor.id%; say %actor.met%",
              "%teleport% %actor% to 3001", "if %direction% == up or down; end", "set a cmd; %a% now",
              "remote b%random.2% %actor.id%; say %b1% %actor.b2%", "dg_affect %actor% blind on 1",
              "%send% %actor%", "if (%actor.level% == 1) then; end", "if %actor.inventory.vnum(65535)%; end",
              "%zoneecho% 3077 Thunder rolls."})
            QVERIFY2(problemsOf(scripted(script)).isEmpty(), script);
    }

    void everyStarterIsClean()
    {
        int tried = 0;
        for (const circle::dg::Word &word : circle::dg::allWords()) {
            if (word.type != circle::dg::Word::Starter)
                continue;
            World world =
                altered(tollgate(), u"trg/30.trg"_s, "$~",
                        "#3010\nA~\n" + QByteArray::number(int(word.owners.first())) + " b 1\n~\n*\n~\n$~");
            world.apply(accepted(circle::startScript(world, numbered(world, Kind::Trigger, 3010), word)));
            QVERIFY2(problemsOf(world).isEmpty(), word.name.constData());
            ++tried;
        }
        QCOMPARE_GE(tried, 4);
    }

    void eachCaseOfPlayGetsWhatItAsks()
    {
        NEEDS_CORPUS();
        const World base = opened(corpusPath(u"circle/mistakes/base"_s));
        QStringList wrong;
        const QStringList rows = toText(contentsOf(corpusPath(u"circle/in-play/expected.tsv"_s)))
                                     .split(u'\n')
                                     .filter(QRegularExpression(u"^dg-"_s));
        QCOMPARE_GT(rows.size(), 90);
        for (const QString &row : rows) {
            const QStringList cells = row.split(u'\t');
            World world = base;
            const QDir folder(corpusPath(u"circle/in-play/"_s + cells[0] + u"/world"_s));
            for (const auto &entry : QDirListing(folder.path(), QDirListing::IteratorFlag::Recursive
                                                                    | QDirListing::IteratorFlag::FilesOnly))
                world.apply(replaceFile(world, fileNamed(world, folder.relativeFilePath(entry.filePath())),
                                        contentsOf(entry.filePath())));
            Severity gravest = Severity::Info;
            for (const Problem &problem : problemsOf(world))
                gravest = world[problem.document].path().endsWith(u".trg")
                              ? std::min(gravest, problem.severity)
                              : gravest;
            if (severityName(gravest) != (cells[2] == u"no-error" ? u"info"_s : cells[2]))
                wrong.append(cells[0] + u" has "_s + severityName(gravest));
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

    void inADerivedGameWhatManyScriptsDoIsOneNote()
    {
        const QList<Problem> problems = problemsOf(derivedWith("wsparkle %actor.clan%"));
        QCOMPARE(rulesOf(problems, Severity::Warning), QStringList());
        QCOMPARE(rulesOf(problems).filter(u"script"_s),
                 (QStringList{u"script-unknown-command"_s, u"script-unknown-field"_s}));
        QCOMPARE(errorsOf(derivedWith("%log% 5%% safe")), QString());
    }

    void itsSourceSaysWhichWordsItHas()
    {
        const Scratch source;
        put(source.path(u"constants.c"_s), R"(const char *room_bits[] = {"DARK", "DEATH", "\n"};)");
        put(source.path(u"dg_scripts.c"_s),
            "if (!str_cmp(field, \"clan\"))\nADD_UID_VAR(buf, t, actor, \"actor\");\n");
        put(source.path(u"dg_wldcmd.c"_s), "  { \"wsparkle \", do_wsparkle, 0 },\n");
        World world = derivedWith("wsparkle %actor.clan%\nwglitter %actor.guild%");
        const circle::Lore lore = accepted(circle::learnFrom(source.path(), world.root()));
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        world.apply(accepted(circle::storeLore(world, jar, lore)));
        QCOMPARE(circle::storedLore(world)->scriptWords, lore.scriptWords);
        const QStringList messages = mapped(problemsOf(world), &Problem::message);
        QCOMPARE(messages.filter(u"wglitter"_s).size() + messages.filter(u"guild"_s).size(), 10);
        QCOMPARE(messages.filter(u"wsparkle"_s) + messages.filter(u"“clan”"_s), QStringList());
    }

    void mentionsFollowOnlyTheirOwnKind()
    {
        // R, M, O and T stand for the vnum of a room, a mobile, an object and a trigger.
        const QString script =
            u"%teleport% %actor% R; %at% R say 3001; %door% R up room R; %door% R up key O; mload m M; "
            u"mtransform -M; "
            u"%load% obj O %actor%; attach T %self.id%; say %findmob.R(M)%; say %findobj.R(O)% %people.R%; "
            u"if %actor.vnum% == M || O != %actor.inventory.vnum% || %self.room.vnum(R)%; set it "
            u"%actor.eq(wield)%; "
            u"switch %it.vnum%; case O; done; elseif %actor.gold% == 3001 && %actor.has_item(O)%; end; * 3001"_s;
        const auto with = [&](const QString &letter) {
            return QString(script)
                .replace(QRegularExpression(letter), u"3050"_s)
                .replace(QRegularExpression(u"[RMOT]"_s), u"3001"_s);
        };
        for (const auto &[kind, letter] : {std::pair(Kind::Room, u"R"_s),
                                           {Kind::Mob, u"M"_s},
                                           {Kind::Object, u"O"_s},
                                           {Kind::Trigger, u"T"_s}}) {
            World world = scripted(with(u"X"_s).toUtf8());
            world.apply(accepted(transfer::rekey(world, {{numbered(world, kind, 3001), u"3050"_s}})));
            QCOMPARE(scriptIn(world), with(letter));
        }
    }

    void whatIsComputedIsOnlyListed()
    {
        World world = scripted("set prize 3003; %load% obj %prize%; %recho% 3003 3005 Thunder.; wait 3003");
        const QString before = scriptIn(world);
        for (const auto &[kind, doubts] :
             {std::pair(Kind::Object, u"by %prize%"_s), {Kind::Room, u"by 3003"_s}}) {
            const transfer::Plan plan =
                accepted(transfer::rename(world, numbered(world, kind, 3003), u"3050"_s));
            QVERIFY2(plan.notes.join(u' ').contains(doubts), qPrintable(plan.notes.join(u' ')));
            world.apply(plan.edit);
            QCOMPARE(scriptIn(world), before);
        }
    }

    void copiesNameTheCopies()
    {
        World world = scripted("%load% obj 3006; %load% obj 3002; detach 3002 %self.id%");
        const transfer::Clip clip = accepted(transfer::copy(
            world, {numbered(world, Kind::Trigger, 3002), numbered(world, Kind::Object, 3006)}));
        world.apply(accepted(transfer::paste(world, clip, numbered(world, Kind::Room, 3001))).edit);
        const int copy = circle::catalogOf(world).find(Kind::Trigger, 3000).isValid() ? 3000 : 3003;
        QCOMPARE(scriptIn(world, copy), u"%load% obj 3000; %load% obj 3002; detach %1 %self.id%"_s.arg(copy));
        QCOMPARE(scriptIn(world), u"%load% obj 3006; %load% obj 3002; detach 3002 %self.id%"_s);
    }

    void deletingLeavesTheLineForTheCheck()
    {
        World world = scripted("%load% obj 3006");
        world.apply(accepted(
            transfer::remove(world, {numbered(world, Kind::Object, 3006)}, transfer::WaysIn::Removed)));
        QCOMPARE(scriptIn(world), u"%load% obj 3006"_s);
        QCOMPARE(rulesOf(problemsOf(world)), QStringList{u"missing-record"_s});
    }

    void onlyAChangedMentionIsOneOfStructure()
    {
        World world = scripted("%load% obj 3003");
        const auto effectOf = [&](const QString &script) {
            return world
                .apply(accepted(
                    world.game().set(world, numbered(world, Kind::Trigger, 3002), u"commands"_s, script)))
                .effect;
        };
        QCOMPARE(effectOf(u"say Here.\n%load% obj 3003"_s), Effect::Text);
        QCOMPARE(effectOf(u"say Here.\n%load% mob 3003"_s), Effect::Structure);
    }

    void usesAreInWords()
    {
        const World world = scripted("say Here.; %load% obj 3001");
        QCOMPARE(usesOf(world, Kind::Object, 3001),
                 (QStringList{u"wielded by the toll warden (3001), in The Toll Bridge (3002)"_s,
                              u"named by the trigger Warden asks for the toll (3002): %load% obj 3001"_s}));
        QVERIFY(usesOf(world, Kind::Object, 3002)
                    .contains(u"unlocks the door north of The Toll Bridge (3002)"_s));
        const Run run = runCli({u"uses"_s, sourcePath(u"resources/samples/tollgate/world/mob/30.mob"_s),
                                u"3003"_s, u"--json"_s});
        const QJsonArray rows = QJsonDocument::fromJson(run.out).array();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0][u"file"].toString() + u' ' + rows[0][u"text"].toString().left(8),
                 u"zon/30.zon loads in"_s);
        QVERIFY(rows[1][u"text"].toString().startsWith(u"the target mobile of"));
    }

    void scrambledScriptsAreSafe()
    {
        const QByteArrayList parts =
            "if |else|end|while |done|switch |case |default|break|\n|\n|\n| |%|%|(|)|\"|.|actor|self|vnum|3001|==|-|!|&&|=|%load% obj |%at% |set a |eval a |dg_cast '|%door% |%echo% |$|\\|wait |findobj|\r|\xC3"_ba
                .split('|');
        QRandomGenerator random(27);
        for (int round = 0; round < (takesFewerRounds() ? 300 : 1000); ++round) {
            QByteArray script;
            for (int count = random.bounded(60); count > 0; --count)
                script += pick(random, parts);
            fuzz("script", script); // which ends the program on any fault
        }
    }
};

WORLDJAR_SUITE(ScriptsTest)
#include "scripts_test.moc"
