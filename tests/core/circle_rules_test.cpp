#include "core/circle/world/dump.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/damage.h"

#include <QRegularExpression>

using namespace wj;
using namespace wj::test;

/// The checks of CircleMUD and tbaMUD worlds, and how their dialects are told apart.
class CircleRulesTest : public QObject
{
    Q_OBJECT

    struct Mistake
    {
        const char *rule;
        Severity severity;
        const char *file;
        QByteArray from;
        QByteArray to;
    };

    static QList<Mistake> mistakes()
    {
        using enum Severity;
        return {{"byte-order-mark", Error, "wld/30.wld", "#3001", "\xEF\xBB\xBF#3001"},
                {"bad-line", Error, "mob/30.mob", "1d6+2", "1D6-2"},
                {"bad-line", Error, "wld/30.wld", "#3004", " #3004"},
                {"bad-line", Error, "shp/30.shp", "#3001~", "\n#3001~"},
                {"bad-line", Error, "trg/30.trg",
                 "wait 2 sec\n%echo% The wind throws a little spray over the parapet.", ""},
                {"missing-end", Error, "wld/30.wld", "S\n#3004", "#3004"},
                {"missing-end", Error, "mob/30.mob", "E\nT 3002", "E \nT 3002"},
                {"missing-end", Error, "obj/index", "$\n", ""},
                {"tilde", Error, "wld/30.wld", "The Toll House~", "The Toll House~ "},
                {"tilde", Error, "shp/30.shp", "File~", "File~ "},
                {"tilde", Error, "wld/30.wld", "~\n30 8", "30 8"},
                {"too-long", Error, "wld/30.wld", "#3004", '*' + QByteArray(300, 'x') + "\n#3004"},
                {"too-long", Warning, "wld/30.wld", "Striped", QByteArray(600, 'x')},
                {"bad-reset", Error, "zon/30.zon", "G 1 3002 99 -1", "G 1 3002 99"},
                {"bad-reset", Error, "zon/30.zon", "O 0", "\tO\t0"},
                {"bad-direction", Error, "wld/30.wld", "D5", "D7"},
                {"bad-index", Error, "mob/index", "$", "31.mob\n$"},
                {"no-records", Error, "trg/index", "30.trg\n", ""},
                {"outside-zones", Error, "wld/30.wld", "#3006", "#3106"},
                {"no-start", Error, "wld/30.wld", "#3001", "#3000"},
                {"unlisted-file", Warning, "shp/index", "30.shp\n", ""},
                {"out-of-order", Warning, "obj/30.obj", "#3001", "#3050"},
                {"duplicate-vnum", Warning, "mob/30.mob", "#3003", "#3002"},
                {"zone-overlap", Warning, "zon/12.zon", "1299", "3000"},
                {"missing-record", Warning, "wld/30.wld", "-1 3006", "-1 3060"},
                {"misread-value", Warning, "mob/30.mob", "Str: 15", "Str: 50"},
                {"misread-value", Warning, "wld/30.wld", "30 8 0", "30 8|1 0"},
                {"unknown-name", Warning, "mob/30.mob", "Str: 15", "Srt: 15"},
                {"ignored-text", Warning, "trg/30.trg", "#3002", "$~\n#3002"},
                {"no-builders", Warning, "zon/30.zon", "None.~\n", ""},
                {"wrong-trigger", Warning, "wld/30.wld", "T 3001", "T 3002"},
                {"odd-object", Warning, "obj/30.obj", "19 0 0", "17 0 0"},
                {"shop-message", Warning, "shp/30.shp", "%s Not this week", "Not this week"},
                {"reset-never-runs", Warning, "zon/30.zon", "M 0 3003 1", "M 0 3003 0"},
                {"reset-misplaces", Warning, "zon/30.zon", "99 16", "99 6"},
                {"unclosed-block", Warning, "trg/30.trg", "end\n", ""},
                {"old-format", Info, "wld/30.wld", "30 8 0 0 0 0", "30 8 0"},
                {"one-sided-door", Info, "wld/30.wld", "1 3002 3002", "0 3002 3002"}};
    }

    static circle::Dialect dialectOf(const World &world)
    {
        return circle::catalogOf(world).habits().dialect();
    }

private slots:
    void theSampleHasNoProblem() { QCOMPARE(rulesOf(problemsOf(tollgate())), QStringList()); }

    void eachMistakeIsFoundAndItsFixClearsIt()
    {
        const World sound = tollgate();
        for (const Mistake &mistake : mistakes()) {
            World world = altered(sound, QString::fromLatin1(mistake.file), mistake.from, mistake.to);
            const QList<Problem> problems = problemsOf(world);
            const auto isIt = [&](const Problem &one) { return one.rule == QLatin1StringView(mistake.rule); };
            const auto found = std::ranges::find_if(problems, isIt);
            QVERIFY2(found != problems.end() && found->severity == mistake.severity,
                     mistake.to.left(40) + ' ' + rulesOf(problems).join(u' ').toUtf8());
            QCOMPARE(errorsOf(world).isEmpty(), mistake.severity != Severity::Error);
            QVERIFY2(verdictOn(world).loads == (mistake.severity != Severity::Error), mistake.to);
            if (!found->fix)
                continue;
            world.apply(accepted(fixProblems(world, {*found})));
            QVERIFY2(std::ranges::none_of(problemsOf(world), isIt), mistake.to);
            QCOMPARE(errorsOf(world), QString());
        }
    }

    void theManualListsExactlyTheseRules()
    {
        QSet<QString> tested{u"dialect"_s, u"other-format"_s};
        tested +=
            {u"empty-text"_s, u"claimed-vnum"_s, u"odd-mobile"_s, u"odd-shop"_s, u"odd-quest"_s}; // in play
        tested += {u"key-locked-in"_s, u"never-loads"_s, u"no-way-in"_s, u"no-way-out"_s,
                   u"zcheck"_s}; // the course
        for (const Mistake &mistake : mistakes())
            tested.insert(QString::fromLatin1(mistake.rule));
        QSet<QString> listed;
        const QString manual = toText(contentsOf(sourcePath(u"resources/manual/circlemud.md"_s)))
                                   .section(u"## Checks"_s, 1)
                                   .section(u"\n## "_s, 0, 0);
        for (const auto &match : QRegularExpression(u"(?m)^\\| `([a-z-]+)`"_s).globalMatch(manual))
            listed.insert(match.captured(1));
        QCOMPARE(listed, tested);
    }

    void lineEndingsAndAMissingLastNewlineChangeNothing()
    {
        const World sound = tollgate();
        World world = sound;
        for (const DocumentId id : world.documents(Document::ZoneFile) + world.documents(Document::OtherFile))
            world.apply(
                replaceFile(world, id, QByteArray(world[id].bytes()).replace('\n', "\r\n").chopped(2)));
        QCOMPARE(circle::dumpWorld(world), circle::dumpWorld(sound));
        QCOMPARE(rulesOf(problemsOf(world)), QStringList());
    }

    void aHabitIsOneNoteAndTheSameSlipOnceIsAnError()
    {
        const World once = altered(tollgate(), u"wld/30.wld"_s, "S\n#3004", "Q 1 2\nS\n#3004");
        QCOMPARE(dialectOf(once), circle::Dialect::Tba);
        QCOMPARE(rulesOf(problemsOf(once), Severity::Error), QStringList{u"bad-line"_s});
        const World always = rewritten(tollgate(), circle::Kind::Room, u"^S$"_s, u"Q 1 2\nS"_s);
        QCOMPARE(dialectOf(always), circle::Dialect::Derived);
        QCOMPARE(rulesOf(problemsOf(always)), QStringList{u"dialect"_s});
        QCOMPARE(circle::dumpWorld(always), circle::dumpWorld(tollgate()));
    }

    void straySpacesThroughoutAreNoDialect()
    {
        const World world = rewritten(tollgate(), circle::Kind::Room, u"~$"_s, u"~ "_s);
        QCOMPARE(dialectOf(world), circle::Dialect::Tba);
        QVERIFY(!errorsOf(world).isEmpty());
    }

    void theUserCanChooseTheDialectAndNameThings()
    {
        World world = altered(altered(tollgate(), u"zon/30.zon"_s, "G 1 3002 99 -1", "G 1 3002 99"),
                              u"wld/30.wld"_s, "30 8 0 0 0 0", "30 u 0 0 0 12");
        QCOMPARE(rulesOf(problemsOf(world)),
                 (QStringList{u"bad-reset"_s, u"misread-value"_s, u"unknown-name"_s}));
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        const circle::DialectChoice choice{
            circle::Dialect::Circle,
            {{circle::List::RoomFlag, 20, u"arena"_s}, {circle::List::Sector, 12, u"salt flat"_s}}};
        world.apply(accepted(circle::chooseDialect(world, jar, choice)));
        QCOMPARE(rulesOf(problemsOf(world)), QStringList());
        QCOMPARE(world[jar].bytes(), contentsOf(sourcePath(u"tests/fixtures/dialect-v1/dialect.wrj"_s)));
        QVERIFY(circle::dialectChoice(world).names == choice.names);
        world.apply(accepted(circle::setFields(
            world, {{numbered(world, circle::Kind::Room, 3001), u"flags"_s, u"arena, dark"_s}})));
        QCOMPARE(circle::fieldText(world, numbered(world, circle::Kind::Room, 3001), u"flags"_s), u"0 20"_s);
    }

    void anotherFormatGetsOneMessage()
    {
        const World world = rewritten(tollgate(), circle::Kind::Room, u"^(?=[^#])"_s, u"Key:\t"_s);
        QCOMPARE(rulesOf(problemsOf(world)), QStringList{u"other-format"_s});
    }

    void whateverStopsTheServerIsAnError()
    {
        const World sound = tollgate();
        const int rounds = std::max(200, qEnvironmentVariableIntValue("WORLDJAR_EDITS"));
        const int firstSeed = qEnvironmentVariableIntValue("WORLDJAR_SEED");
        int errors = 0;
        int stops = 0;
        QByteArrayList missed;
        for (int seed = firstSeed; seed < firstSeed + rounds; ++seed) {
            QRandomGenerator random(seed);
            World world = sound;
            for (int count = random.bounded(1, 4); count > 0; --count)
                damageLine(random, world);
            const bool hasError = !errorsOf(world).isEmpty();
            errors += hasError ? 1 : 0;
            QVERIFY(!circle::dumpWorld(world).isEmpty());
            const Verdict verdict = verdictOn(world);
            stops += verdict.loads ? 0 : 1;
            if (!verdict.loads && !hasError)
                missed.append(QByteArray::number(seed) + ": " + verdict.words);
        }
        qInfo("%d worlds: the server stopped at %d, and %d have an error", rounds, stops, errors);
        QVERIFY2(missed.isEmpty(), missed.mid(0, 4).join('\n'));
        // An error that stops nothing is a false alarm, unless the server would misread the world.
        if (!QTest::currentTestResolved())
            QVERIFY(stops > rounds / 3 && 10 * stops >= 9 * errors);
    }
};

WORLDJAR_SUITE(CircleRulesTest)
#include "circle_rules_test.moc"
