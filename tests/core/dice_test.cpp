#include "core/dice/roll.h"
#include "core/dice/sweep.h"
#include "core/dice/typing.h"
#include "tests/core/dice_oracle.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <cmath>
#include <map>
#include <ranges>

using namespace wj;
using namespace wj::dice;
using namespace wj::test;

class DiceTest : public QObject
{
    Q_OBJECT

    using Table = DiceOracle::Table;

    static Scope scope()
    {
        return {{{u"n"_s, 2}, {u"low"_s, -1}},
                {{u"fire_ball"_s, u"let @a=d3; @a*@a+@n"_s},
                 {u"loop"_s, u"1+@back"_s},
                 {u"back"_s, u"@loop"_s},
                 {u"wide"_s, u"@fire_ball+"_s.repeated(40) + u'1'}}};
    }

    static Outcome<Distribution> of(const QString &text)
    {
        return parse(text, scope()).and_then([](const Expression &expression) {
            return distributionOf(expression);
        });
    }

    static QString randomDice(QRandomGenerator &random)
    {
        const auto oneOf = [&](const QString &choices) { return pick(random, choices.split(u'|')); };
        QString text = oneOf(u"||0|2|3|(d2)|(@n)"_s);
        for (const QString &choices :
             {u"d2|D3|d4|dF|d{0,2,2}|d{-2,1,@n}"_s, u"||||r1|ro<=2|r=-1"_s, u"||||||!|!!|!!=1"_s,
              u"||||min2|max3"_s, u"||||||kh2|kl|-L|dh1|dl1dh1|kh2kl1"_s,
              u"||||||>=2|<3|=@n|>=2f1|>1f<=@low|>=2!|>=2f1!1"_s})
            text += oneOf(choices);
        return text;
    }

    /// `names` are those that a `let` has bound.
    static QString randomText(QRandomGenerator &random, int depth, const QStringList &names = {})
    {
        const auto oneOf = [&](const QString &choices) { return pick(random, choices.split(u'|')); };
        const auto inner = [&] { return randomText(random, depth - 1, names); };
        if (depth <= 0) {
            if (!names.isEmpty() && random.bounded(2) == 0)
                return pick(random, names);
            return random.bounded(4) == 0 ? oneOf(u"0|1|3|@n|@low|@Fire_ball"_s)
                                          : oneOf(u"%1|%1|%1|%1|alike(%1)"_s).arg(randomDice(random));
        }
        if (random.bounded(4) == 0) {
            const QString name = oneOf(u"@a|@b|@n"_s);
            const QString value = inner();
            return u"(let %1=%2; %3)"_s.arg(
                name, value, randomText(random, depth - random.bounded(2), names + QStringList{name}));
        }
        QString text =
            oneOf(u"#?#|(#?#)|-(#?#)|max(#,#)|min(#,#,#)|abs(#)|if(#,#,#)|if(#?#,#,#)|(min(abs(#),2))d2"_s);
        text.replace(u'?', oneOf(u"+|-| x |/|>=|<|=|<>"_s));
        while (text.contains(u'#'))
            text.replace(text.indexOf(u'#'), 1, inner());
        return text;
    }

private slots:
    void equalsBruteForceAndPrintsBack()
    {
        QRandomGenerator random(7);
        int checked = 0;
        QSet<Expression::Kind> kinds;
        for (int i = 0; i < 900; ++i) {
            const QString text = randomText(random, i % 3);
            const auto expression = parse(text, scope());
            if (!expression || estimateWork(*expression).value_or(maxWork) > 1e5)
                continue;
            QVERIFY2(parse(canonicalText(*expression), scope()) == *expression, qPrintable(text));
            const auto distribution = distributionOf(*expression);
            const std::optional<Table> expected = DiceOracle::enumerate(*expression);
            QVERIFY2(distribution.has_value() == expected.has_value(), qPrintable(text));
            if (!expected)
                continue;
            QVERIFY2(distribution->chances().size() == expected->size(), qPrintable(text));
            for (const auto &[outcome, probability] : distribution->chances())
                QVERIFY2(expected->contains(outcome)
                             && std::abs(probability / expected->at(outcome) - 1) < 1e-9,
                         qPrintable(text));
            QVERIFY2(expected->contains(Roller(i).roll(*expression).total), qPrintable(text));
            kinds.insert(expression->kind);
            ++checked;
        }
        QCOMPARE_GT(checked, 350);
        QCOMPARE(kinds.size(), 12); // all but a bound name, which cannot stand alone
    }

    void rollsFitTheDistribution()
    {
        constexpr int rolls = 10'000;
        for (const QString &text :
             u"4d6-L 2d4!+dF 3d6ro1min2kl2 5d6!!=6>=5 d20r<19 d30r>1 (2d6-9)/2 d20+5>=15 2d4>=3f1! 3d8dl1dh1 "
             u"let@r=d4;if(@r=4,max(d6,@r),abs(@r-d3)) alike((d4)d3) d{1,5,5,5,5,5,5,5,5,5,5,5,9}r5"_s.split(
                 u' ')) {
            Roller roller(8);
            const Expression expression = *parse(text);
            Table seen;
            for (int i = 0; i < rolls; ++i)
                seen[roller.roll(expression).total] += 1;
            const Distribution distribution = *of(text);
            for (const auto &[outcome, p] : distribution.chances())
                QVERIFY2(std::abs(seen[outcome] - rolls * p) <= 5 * std::sqrt(rolls * p * (1 - p)) + 2,
                         qPrintable(text));
            QCOMPARE(seen.size(), distribution.chances().size());
        }
    }

    void aSeedFixesTheRolls()
    {
        // The C++ standard gives the 10,000th output for the default seed: 9981545732273789042.
        Roller roller(5489);
        QCOMPARE(roller.roll(*parse(u"10000d1000"_s)).pools[0].dice.back().value, 43);
        QCOMPARE(dieText({{{1, true}, {6, false, true}, {2}}, 8, true}), u"(1r6!2)"_s);
    }

    void keepsTailsAndRange()
    {
        const Distribution wide = *of(u"1000d6"_s);
        QCOMPARE((QList{wide.min(), wide.max(), wide.percentile(0.5)}), (QList<qint64>{1000, 6000, 3500}));
        QCOMPARE(wide.variance(), 1000 * 35.0 / 12);
        QCOMPARE(of(u"100d100"_s)->chances().back().probability * 1e200, 1.0);
        QCOMPARE(chanceThat(*of(u"d6"_s), Operator::Greater, *of(u"d6"_s)), 15.0 / 36);
    }

    void answersWhatUsersReported_data()
    {
        QTest::addColumn<double>("mean");
        QTest::newRow("2d20k1") << 13.825;
        QTest::newRow("1d20+-5") << 5.5;
        QTest::newRow("3d6 - L + 2") << 2 + 1827.0 / 216;
        QTest::newRow("1d1 + 4 * 10") << 41.0;
        QTest::newRow("1+2-3*4/5") << 1.0;
        QTest::newRow("(2d10) >= 10") << 0.64;
        QTest::newRow("D20+5+D6") << 19.0;
        QTest::newRow("5d4×10÷10") << 12.5;
        QTest::newRow("d%/10") << 4.6;
    }
    void answersWhatUsersReported()
    {
        QTEST(of(QString::fromUtf8(QTest::currentDataTag())).value().mean(), "mean");
    }

    void refusesWithCauseAndMend_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("mend");
        const std::initializer_list<std::array<const char *, 3>> rows{
            {"2+y", "not part of dice", ""},
            {"2+y3", "not part of dice", ""},
            {"output 3d6", "another notation", "3d6"},
            {"2W6+1", "another notation", "2d6+1"},
            {"1d20+5 adv", "another notation", "2d20kh1+5"},
            {"[highest 3 of 4d6]", "another notation", "4d6kh3"},
            {"d{1,1", "between braces", ""},
            {"d{}", "needs a number", ""},
            {"1d6x+2", "x multiplies", ""},
            {"floor(d6/2)", "The functions are", ""},
            {"d20+1!=3", "Is not", "d20+1<>3"},
            {"d20=>10", "comes second", "d20>=10"},
            {"(d6+1*2", "never closed", ""},
            {"max(d6)", "like this", ""},
            {"if(d2=1,3)", "like this", ""},
            {"alike(2d6+1)", "one set of dice", ""},
            {"let @r=d6 @r", "semicolon", ""},
            {"1+let @r=d6; @r", "must come first", ""},
            {"(let @r=d6; @r)+@r", "has no value", ""},
            {"@loop", "uses itself", ""},
            {"@wide+@wide", "come to more than", ""},
            {"5d10f1", "say what succeeds", ""},
            {"(d4-2)d6", "can be -1", ""},
            {"(d4)d6kh2", "too few", ""},
            {"(d20000)d6", "Roll fewer", ""},
            {"4d6kh@low", "negative", ""},
            {"let @n=d4-1; 12/@n", "can be 0", ""},
            {"alike(9000d6)", "too long", ""},
            {"let @a=d999; let @b=d999; let @c=d999; @a+@b+@c", "too long", ""},
            {"d0", "needs from 1", ""},
            {"2d4H", "minus sign", ""},
            {"2-H", "straight after dice", ""},
            {"3d", "no sides", ""},
            {"2-", "Nothing follows", "2"},
            {"3 4", "Two numbers", ""},
            {"3++4", "two operators", "3+4"},
            {"d4d4", "Two dice", ""},
            {"dd4", "two d", "d4"},
            {"4d6-L2", "takes no number", "4d6dl2"},
            {"d6 3", "Two numbers", ""},
            {"10-4d6L", "minus sign", ""},
            {"2d+6", "no sides", ""},
            {"99999999999999999999d6", "too large", ""},
            {"4d6d1 + 5", "drop the lowest", "4d6dl1 + 5"},
            {"8d4kh4!", "!!", ""},
            {"2d6!k1", "!!", ""},
            {"3d6kh1dl2", "too few", ""},
            {"d1!", "never end", ""},
            {"(99^99)d20", "not part of dice", ""},
            {"d6/(d3-2)", "can be 0", ""},
            {"4d6kh5", "only rolls 4", ""},
            {"d6r<7", "Every face", ""},
            {"999999999*999999999", "largest result", ""},
            {"9999d9999", "different results", ""},
            {"5000d100kh2500", "too long", ""},
            {"(d6", "never closed", "(d6)"},
            {"2(d6)", "operator is missing", "2*(d6)"},
        };
        for (const auto &[text, cause, mend] : rows)
            QTest::newRow(text) << QString::fromUtf8(cause) << QString::fromUtf8(mend);
        QTest::newRow(QByteArray(40, '(')) << u"nests"_s << QString();
        QTest::newRow(QByteArray(32, '-') + "d6<2d6") << u"nests"_s << QString(); // printed in parentheses
        QTest::newRow(QByteArray("1+").repeated(251)) << u"longer than"_s << QString();
    }
    void refusesWithCauseAndMend()
    {
        QFETCH(QString, cause);
        const auto result = of(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY(!result);
        QVERIFY2(result.error().message.contains(cause), qPrintable(result.error().message));
        QCOMPARE_LT(result.error().span.begin, result.error().span.end);
        QTEST(result.error().suggestion, "mend");
    }

    void saysHowItWasRead()
    {
        QCOMPARE(canonicalText(*parse(u"1D% x 2 + 4d6 - l r1"_s)), u"d100*2+4d6r1dl1"_s);
        QCOMPARE(inWords(*parse(u"4d6-L"_s)), u"4 dice of 6 sides, dropping the lowest 1."_s);
        QCOMPARE(canonicalText(*parse(u"(d20=20)*d8"_s)), u"(d20=20)*d8"_s);
        QCOMPARE(
            inWords(*parse(u"let @r=d20; if(@r>=@n,max(d8,d6),0)"_s, scope())),
            u"With one 20-sided die rolled once as @r: if @r is at least @n (2), then the highest of one 8-sided die and one 6-sided die; otherwise 0."_s);
        QCOMPARE(diceTextAt(u"A rat bites for 1d4 − 1 damage."_s, 17), u"1d4 − 1"_s);
        QCOMPARE(diceTextAt(u"It deals 2d6 + 3 damage."_s, 10), u"2d6 + 3"_s);
        QVERIFY(!diceTextAt(u"an odd6 word"_s, 5));
    }

    void notesWhatIsEasilyMisread_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("other");
        const std::initializer_list<std::array<const char *, 3>> rows{
            {"d6+2x3", "d6+(2*3)", ""},
            {"2d10>=10", "each die alone", "(2d10)>=10"},
            {"d20>=10+5", "(d20>=10)+5", "(d20)>=10+5"},
            {"5+d20>=@n", "comes first", "5+(d20)>=@n"},
            {"d6!=3", "explode on 3", "d6<>3"},
            {"2d6<>7", "compares the total", ""},
            {"d6r7", "reroll in d6r7 has no effect", ""},
            {"5d10>=8!!", "explosion", ""},
            {"3d6max10", "maximum", ""},
            {"d6r1min2", "minimum", ""},
            {"5d10>=8f0", "failure rule", ""},
            {"2d20kh2", "leaves every die", ""}};
        for (const auto &[text, words, other] : rows)
            QTest::newRow(text) << QString::fromUtf8(words) << QString::fromUtf8(other);
    }
    void notesWhatIsEasilyMisread()
    {
        QFETCH(QString, words);
        const std::vector<Note> notes = notesOn(QString::fromUtf8(QTest::currentDataTag()), scope());
        QCOMPARE(notes.size(), 1);
        QVERIFY2(notes[0].message.contains(words), qPrintable(notes[0].message));
        QTEST(notes[0].suggestion, "other");
    }

    void leavesPlainQuestionsAlone()
    {
        for (const QString &text :
             u"d6x2+3 6d10>=8+1 (d20=20)*d8 d6!3 5d10>=8! 4d6r1min3kh3 d6<>3"_s.split(u' '))
            QVERIFY2(parse(text) && notesOn(text).empty(), qPrintable(text));
        for (const Example &example : examples()) {
            const auto scopes =
                accepted(scopesOver(example.varied ? QList{*example.varied} : QList<Varied>(), {}));
            for (const QString &text : example.texts)
                QVERIFY2(parse(text, scopes.last()) && notesOn(text, scopes.last()).empty(),
                         qPrintable(text));
        }
    }

    void namesStandForNumbersAndSavedRolls()
    {
        QCOMPARE(canonicalText(parse(u"(3)d@n kh@n>=@N"_s, scope()).value()), u"(3)d2kh2>=2"_s);
        QCOMPARE(of(u"@fire_ball-@fire_ball"_s)->max(), 8); // rolled afresh
        QCOMPARE(of(u"let @r=@fire_ball; @r-@r"_s)->max(), 0);
        QCOMPARE(variablesIn(u"let @r=d@sides!; @r+@Bonus+@fire_ball+"_s, scope()),
                 (QStringList{u"sides"_s, u"bonus"_s, u"n"_s}));
        QCOMPARE(nameFor(u" Fire ball!"_s), u"fire_ball"_s);
    }

    void sweepsAreBoundedAndExportWithNames()
    {
        QCOMPARE(accepted(parseRange(u"-3..-1"_s)), (Range{-3, -1}));
        QVERIFY(!parseRange(u"20..10"_s) && !parseRange(u"1.5"_s));
        QCOMPARE(accepted(scopesOver({{u"a"_s, {1, 2}}, {u"b"_s, {5, 7}}}, {})).size(), 6);
        QVERIFY(!scopesOver({{u"a"_s, {1, 40}}, {u"b"_s, {1, 40}}}, {}));
        QVERIFY(!checkSweep({u"200d100kh100+@a"_s}, accepted(scopesOver({{u"a"_s, {1, 900}}}, {}))));
        QCOMPARE(sweepCsv({u"a"_s}, {{u"@a+max(1,d2)"_s, {-1}, summaryOf(*of(u"d2-1"_s), 1)}}, 1),
                 u"expression,a,min,max,mean,deviation,at_least_1\n\"'@a+max(1,d2)\",-1,0,1,0.5,0.5,0.5\n"_s);
    }

    void helpsWithTyping()
    {
        const QString text = u"let @r=4d6-L; max(@r,3d6max5>=2)"_s;
        QStringList parts;
        for (const Token &token : tokensIn(text))
            parts.append(text.sliced(token.span.begin, token.span.end - token.span.begin));
        QCOMPARE(parts.join(u' '), u"let @r 4d6-L max @r 3d6max5>=2"_s);
        const auto offered = [](const QString &typed) {
            return completionsAt(typed, typed.size(), scope()).texts.join(u' ');
        };
        QCOMPARE(offered(u"2+m"_s), u"max( min("_s);
        QCOMPARE(offered(u"let @far=d6; @f"_s), u"@far @fire_ball"_s);
        QCOMPARE(offered(u"3d6m"_s) + offered(u"4d6-L"_s) + offered(u"@n"_s), QString());
    }

    void showsExtraDiceAndFailures()
    {
        const QString shown = rollText(Roller(1).roll(*parse(u"40d3>=3f1!"_s)));
        QCOMPARE(shown.count(u' '), 39 + shown.count(u"3!*"_s) + 2);
        QVERIFY(shown.contains(u"3!*") && shown.contains(u"1f"));
        QCOMPARE(Roller(1).roll(*parse(u"if(1,d4,d6)"_s)).pools.size(), 1);
    }

    void givesUpWhenAsked()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!distributionOf(*parse(u"300d50kh150"_s), stop.get_token()));
    }
};

WORLDJAR_SUITE(DiceTest)
#include "dice_test.moc"
