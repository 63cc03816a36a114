#include "core/dice/distribution.h"
#include "core/dice/roll.h"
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

    using Table = std::map<qint64, double>;

    static Outcome<Distribution> of(const QString &text)
    {
        return parse(text).and_then([](const Expression &expression) { return distributionOf(expression); });
    }

    /// Walks every sequence of throws of one die.
    static void throwEveryWay(const Pool &pool, qint64 total, int extra, double chance, Table &die)
    {
        Table once;
        const auto faces = std::views::iota(pool.firstFace(), pool.lastFace() + 1);
        const auto stands = [&](qint64 face) { return !pool.reroll || !pool.reroll->holds(face); };
        for (const qint64 first : faces) {
            for (const qint64 second : faces) {
                if (stands(first) || pool.rerollsOnce)
                    once[stands(first) ? first : second] += 1;
            }
        }
        const double ways = std::ranges::fold_left(once | std::views::values, 0.0, std::plus());
        for (const auto &[face, count] : once) {
            if (pool.explode && pool.explode->holds(face) && extra < 9)
                throwEveryWay(pool, total + face, extra + 1, chance * count / ways, die);
            else
                die[pool.clamped(total + face)] += chance * count / ways;
        }
    }

    static void rollEveryWay(const Pool &pool, const Table &die, QList<qint64> rolled, double chance,
                             Table &totals)
    {
        if (rolled.size() < pool.count) {
            for (const auto &[face, probability] : die)
                rollEveryWay(pool, die, rolled + QList{face}, chance * probability, totals);
            return;
        }
        std::ranges::sort(rolled);
        qint64 total = 0;
        for (const qint64 value :
             pool.keepsHighest() ? rolled.last(pool.keptCount()) : rolled.first(pool.keptCount()))
            total += pool.success ? qint64(pool.success->holds(value)) : value;
        totals[total] += chance;
    }

    static Table bruteForce(const Expression &expression)
    {
        Table totals;
        if (expression.kind == Expression::Number)
            return {{expression.number, 1}};
        if (expression.kind == Expression::Dice) {
            Table die;
            throwEveryWay(expression.pool, 0, 0, 1, die);
            rollEveryWay(expression.pool, die, {}, 1, totals);
            return totals;
        }
        const bool negates = expression.kind == Expression::Negate;
        const Table right = bruteForce(expression.operands.back());
        for (const auto &[a, p] : negates ? Table{{0, 1}} : bruteForce(expression.operands[0])) {
            for (const auto &[b, q] : right)
                totals[negates ? -b : applyOperator(expression.op, a, b)] += p * q;
        }
        return totals;
    }

    static QString randomText(QRandomGenerator &random, int depth)
    {
        const auto oneOf = [&](const QString &choices) { return pick(random, choices.split(u'|')); };
        if (depth > 0 && random.bounded(3) > 0)
            return oneOf(u"%1|(%1)|-(%1)"_s)
                .arg(randomText(random, depth - 1) + oneOf(u"+|-| x |/|>=|<|="_s)
                     + randomText(random, depth - 1));
        if (random.bounded(5) == 0)
            return QString::number(random.bounded(9));
        QString text = oneOf(u"|0|2|3"_s);
        for (const QString &choices : {u"d2|D3|d4|dF"_s, u"|||r1|ro<=2|r=-1"_s, u"||||!|!!|!!=1"_s,
                                       u"|||min2|max3"_s, u"||kh2|kl|-L|dh1"_s, u"|||>=2|<3|=2"_s})
            text += oneOf(choices);
        return text;
    }

private slots:
    void equalsBruteForceAndPrintsBack()
    {
        QRandomGenerator random(7);
        int checked = 0;
        for (int i = 0; i < 700; ++i) {
            const QString text = randomText(random, i % 3);
            const auto distribution = of(text);
            if (!distribution)
                continue;
            const Expression expression = *parse(text);
            QVERIFY2(parse(canonicalText(expression)).value_or(Expression()) == expression, qPrintable(text));
            const Table expected = bruteForce(expression);
            QVERIFY2(distribution->chances().size() == expected.size(), qPrintable(text));
            for (const auto &[outcome, probability] : distribution->chances())
                QVERIFY2(expected.contains(outcome)
                             && std::abs(probability / expected.at(outcome) - 1) < 1e-9,
                         qPrintable(text));
            ++checked;
        }
        QCOMPARE_GT(checked, 250);
    }

    void rollsFitTheDistribution()
    {
        constexpr int rolls = 10'000;
        for (const QString &text :
             u"4d6-L 2d4!+dF 3d6ro1min2kl2 5d6!!=6>=5 d20r<19 d30r>1 (2d6-9)/2 d20+5>=15"_s.split(u' ')) {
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
            {"2+y3", "not part of dice", "2+3"},
            {"output 3d6", "another notation", "3d6"},
            {"2W6+1", "another notation", "2d6+1"},
            {"1d20+5 adv", "another notation", "2d20kh1+5"},
            {"[highest 3 of 4d6]", "another notation", "4d6kh3"},
            {"d{1,1,2}", "Faces cannot be listed", ""},
            {"d0", "needs from 1", ""},
            {"2d4H", "minus sign", "2d4-H"},
            {"2-H", "straight after dice", ""},
            {"3d", "no sides", "3d6"},
            {"2-", "Nothing follows", "2"},
            {"3 4", "Two numbers", "3+4"},
            {"3++4", "two operators", "3+4"},
            {"d4d4", "Two dice", "d4+d4"},
            {"dd4", "two d", "d4"},
            {"4d6-L2", "takes no number", "4d6dl2"},
            {"d6 3", "Two numbers", "d6+3"},
            {"10-4d6L", "minus sign", "10-4d6-L"},
            {"2d+6", "no sides", "2d6+6"},
            {"99999999999999999999d6", "too large", ""},
            {"4d6d1 + 5", "drop the lowest", "4d6dl1 + 5"},
            {"8d4kh4!", "!!", "8d4kh4!!"},
            {"2d6!k1", "!!", "2d6!!k1"},
            {"6d10>=8!>=9", "!!", "6d10>=8!!>=9"},
            {"3d6kh2dl1", "Only one keep", "3d6kh2"},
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
        QVERIFY(notesOn(*parse(u"d6+2x3"_s)).at(0).message.contains(u"d6+(2*3)"));
        QVERIFY(notesOn(*parse(u"d6x2+3"_s)).empty() && notesOn(*parse(u"6d10>=8"_s)).empty());
        QCOMPARE(notesOn(*parse(u"2d10 >= 10"_s)).at(0).suggestion, u"(2d10)>=10"_s);
        QCOMPARE(diceTextAt(u"It deals 2d6 + 3 damage."_s, 10), u"2d6 + 3"_s);
        QVERIFY(!diceTextAt(u"an odd6 word"_s, 5));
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
