#include "core/dice/expression.h"
#include "core/text/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj::dice {
namespace {

QString tooDeep()
{
    return Tr::tr("This nests more than %1 deep. Simplify it.").arg(maxNesting);
}

/// Recursive descent. The first error wins and moves to the end of the text, which unwinds every rule.
class Parser
{
public:
    explicit Parser(const QString &text) : m_text(text) {}

    Outcome<Expression> run()
    {
        if (m_text.size() > maxLength)
            fail({maxLength, m_text.size()},
                 Tr::tr("This is longer than %1 characters. Shorten it.").arg(maxLength));
        else if (peek().isNull() && m_at == m_text.size())
            fail({0, 0}, Tr::tr("There is nothing to roll. Try 3d6."), u"3d6"_s);
        Expression expression = comparison();
        if (peek(); m_at < m_text.size())
            failAtLeftover();
        if (m_error)
            return std::unexpected(*m_error);
        return expression;
    }

    bool wentTooDeep() const { return m_wentTooDeep; }

private:
    void fail(Span span, const QString &message, const std::optional<QString> &mend = {})
    {
        if (!m_error)
            m_error = Error{span, message,
                            mend ? m_text.first(span.begin) + *mend + m_text.sliced(span.end) : QString()};
        m_at = m_text.size();
    }

    /// The next character in lower case, after any white space.
    QChar peek()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
        const QChar next = m_at < m_text.size() ? m_text[m_at].toLower() : QChar();
        return next == u'−' || next == u'–' ? u'-' : next;
    }

    bool atDigit() { return peek() >= u'0' && peek() <= u'9'; }
    Span here() const { return {m_at, std::min(m_at + 1, m_text.size())}; }

    bool take(QStringView word)
    {
        const bool found =
            word.size() == 1
                ? peek() == word[0]
                : !peek().isNull() && QStringView(m_text).sliced(m_at).startsWith(word, Qt::CaseInsensitive);
        if (found)
            m_end = m_at += word.size();
        return found;
    }

    qint64 number()
    {
        const qsizetype begin = m_at;
        while (m_at < m_text.size() && m_text[m_at] >= u'0' && m_text[m_at] <= u'9')
            ++m_at;
        m_end = m_at;
        bool fits = false;
        const qint64 value = QStringView(m_text).sliced(begin, m_at - begin).toLongLong(&fits);
        if (fits && value <= maxValue)
            return value;
        fail({begin, m_at}, Tr::tr("This number is too large. The limit is %L1.").arg(maxValue));
        return 0;
    }

    qint64 signedNumber(qsizetype modifier)
    {
        const bool isNegative = take(u"-");
        if (atDigit())
            return isNegative ? -number() : number();
        fail({modifier, m_end},
             Tr::tr("“%1” needs a number after it.").arg(m_text.sliced(modifier, m_end - modifier)));
        return 0;
    }

    std::optional<Operator> takeComparison()
    {
        using enum Operator;
        for (const auto &[text, op] : {std::pair<QStringView, Operator>(u">=", AtLeast),
                                       {u"≥", AtLeast},
                                       {u"<=", AtMost},
                                       {u"≤", AtMost},
                                       {u"==", Equal},
                                       {u"=", Equal},
                                       {u">", Greater},
                                       {u"<", Less}}) {
            if (take(text))
                return op;
        }
        return std::nullopt;
    }

    static Expression joined(Operator op, Expression left, Expression right)
    {
        Expression result{.kind = Expression::Binary, .span = {left.span.begin, right.span.end}, .op = op};
        result.operands.push_back(std::move(left));
        result.operands.push_back(std::move(right));
        return result;
    }

    Expression comparison()
    {
        Expression left = sum();
        if (const auto op = takeComparison()) {
            left = joined(*op, std::move(left), sum());
            if (const qsizetype second = m_at; takeComparison())
                fail({second, m_at},
                     Tr::tr("Comparisons cannot be chained. Put one of them in parentheses."));
        }
        return left;
    }

    Expression sum()
    {
        Expression left = product();
        while (peek() == u'+' || peek() == u'-') {
            const Operator op = take(u"+") || !take(u"-") ? Operator::Add : Operator::Subtract;
            left = joined(op, std::move(left), product());
        }
        return left;
    }

    Expression product()
    {
        Expression left = operand();
        while (true) {
            const bool multiplies = take(u"*") || take(u"x") || take(u"×");
            if (!multiplies && !take(u"/") && !take(u"÷"))
                return left;
            left = joined(multiplies ? Operator::Multiply : Operator::Divide, std::move(left), operand());
        }
    }

    Expression operand()
    {
        peek();
        const qsizetype begin = m_at;
        if (peek() == u'-' || peek() == u'(')
            return nested(begin);
        if (!atDigit() && peek() != u'd') {
            failAtOperand();
            return {};
        }
        const qint64 count = atDigit() ? number() : 1;
        if (!take(u"d"))
            return {.span = {begin, m_end}, .number = count};
        const Pool read = pool(begin, count);
        return {.kind = Expression::Dice, .span = {begin, m_end}, .pool = read};
    }

    Expression nested(qsizetype begin)
    {
        if (++m_depth > maxNesting) {
            m_wentTooDeep = true;
            fail(here(), tooDeep());
        }
        Expression inner;
        if (take(u"-")) {
            inner = {.kind = Expression::Negate, .operands = {operand()}};
        } else if (take(u"(")) {
            inner = comparison();
            inner.isParenthesised = true;
            if (peek().isNull())
                fail({begin, m_text.size()}, Tr::tr("This parenthesis is never closed. Add “)”."),
                     m_text.sliced(begin) + u')');
            else if (!take(u")"))
                failAtLeftover();
        }
        --m_depth;
        inner.span = {begin, m_end};
        return inner;
    }

    Pool pool(qsizetype begin, qint64 count)
    {
        Pool pool{.count = count};
        if (take(u"%"))
            pool.sides = 100;
        else if (take(u"f"))
            pool.isFudge = true;
        else if (atDigit())
            pool.sides = number();
        else if (peek() == u'd')
            fail(here(), Tr::tr("There are two d’s in a row. Remove one."), QString());
        else if (peek() == u'{')
            fail(here(), Tr::tr("Faces cannot be listed. Give the number of sides, and change them with min, "
                                "max or arithmetic."));
        else
            fail({m_end - 1, m_end}, Tr::tr("These dice have no sides. Put a number after the d, as in d6."),
                 u"d6"_s);

        if (pool.sides < 1 || pool.sides > maxOutcomes)
            fail({begin, m_end}, Tr::tr("A die needs from 1 to %L1 sides.").arg(maxOutcomes));
        if (count > maxDice)
            fail({begin, m_end}, Tr::tr("That is more than %L1 dice. Roll fewer.").arg(maxDice));
        Span explosion;
        while (modifier(pool, explosion)) {
        }
        check(pool, {begin, m_end}, explosion);
        return pool;
    }

    template <typename T>
    void setOnce(std::optional<T> &slot, T value, qsizetype begin, const QString &message)
    {
        if (slot)
            fail({begin, m_end}, message, QString());
        slot = value;
    }

    bool modifier(Pool &pool, Span &explosion)
    {
        peek();
        const qsizetype begin = m_at;
        const QString twice = Tr::tr("These dice have that modifier already. Remove one.");
        if (const auto selection = takeSelection(begin)) {
            setOnce(pool.selection, *selection, begin,
                    Tr::tr("Only one keep or drop applies to the same dice. Remove one."));
        } else if (take(u"r")) {
            pool.rerollsOnce = take(u"o");
            const Operator op = takeComparison().value_or(Operator::Equal);
            setOnce(pool.reroll, {op, signedNumber(begin)}, begin, twice);
        } else if (take(u"!")) {
            pool.compounds = take(u"!");
            explosion = {begin, m_end};
            const auto op = takeComparison();
            setOnce(pool.explode,
                    {op.value_or(Operator::Equal), op || atDigit() ? signedNumber(begin) : pool.lastFace()},
                    begin, twice);
        } else if (take(u"min")) {
            setOnce(pool.lowest, signedNumber(begin), begin, twice);
        } else if (take(u"max")) {
            setOnce(pool.highest, signedNumber(begin), begin, twice);
        } else if (const auto success = pool.success ? std::nullopt : takeSuccess()) {
            pool.success = success;
        } else {
            return false;
        }
        return true;
    }

    std::optional<Pool::Selection> takeSelection(qsizetype begin)
    {
        const auto counted = [this](bool keeps, bool highest) {
            return Pool::Selection{keeps, highest, atDigit() ? number() : 1};
        };
        if (take(u"kl"))
            return counted(true, false);
        if (take(u"kh") || take(u"k"))
            return counted(true, true);
        if (take(u"dl"))
            return counted(false, false);
        if (take(u"dh"))
            return counted(false, true);

        const qsizetype end = m_end;
        const bool hasMinus = take(u"-");
        const bool highest = take(u"h");
        if (!highest && !take(u"l")) {
            m_at = begin;
            m_end = end;
            return std::nullopt;
        }
        const QString longForm = highest ? u"dh"_s : u"dl"_s;
        const QString shortForm = highest ? u"-H"_s : u"-L"_s;
        if (atDigit()) {
            const QString mend = longForm + QString::number(number());
            fail({begin, m_end},
                 Tr::tr("%1 drops one die and takes no number. Write %2.").arg(shortForm, mend), mend);
        } else if (!hasMinus) {
            fail({begin, m_end}, Tr::tr("Dropping a die needs a minus sign. Write %1.").arg(shortForm),
                 shortForm);
        }
        return Pool::Selection{false, highest, 1};
    }

    /// A comparison with a plain number counts dice; with anything else it is left for the total.
    std::optional<Condition> takeSuccess()
    {
        const auto start = std::pair(m_at, m_end);
        if (const auto op = takeComparison()) {
            const bool isNegative = take(u"-");
            if (atDigit()) {
                const qint64 target = number();
                const qsizetype end = m_end;
                const bool startsDice = peek() == u'd' && !take(u"dl") && !take(u"dh");
                if (!m_error)
                    m_at = m_end = end;
                if (!startsDice || m_error)
                    return Condition{*op, isNegative ? -target : target};
            }
        }
        std::tie(m_at, m_end) = start;
        return std::nullopt;
    }

    void check(const Pool &pool, Span span, Span explosion)
    {
        const qint64 faces = pool.lastFace() - pool.firstFace() + 1;
        if (pool.reroll && pool.facesWhere(*pool.reroll) == faces)
            fail(span, Tr::tr("Every face would be rerolled. Leave at least one that stands."));
        if (pool.explode && pool.facesWhere(*pool.explode) == faces)
            fail(
                explosion,
                Tr::tr(
                    "Every face explodes, so the rolling would never end. Use more sides, or remove the !."));
        if (pool.explode && !pool.compounds && (pool.selection || pool.success))
            fail(explosion,
                 Tr::tr("With keep, drop or counting, dice programs disagree on whether extra rolls are "
                        "separate dice. "
                        "Write !! to add them to the die that exploded."),
                 u"!!"_s);
        if (pool.selection && pool.selection->count > pool.count)
            fail(span, Tr::tr("This keeps or drops %1 dice, but only rolls %2. Roll more, or choose fewer.")
                           .arg(pool.selection->count)
                           .arg(pool.count));
        if (pool.lowest && pool.highest && *pool.lowest > *pool.highest)
            fail(span, Tr::tr("The minimum is above the maximum. Swap them."));
    }

    void failAtOperand()
    {
        const QChar next = peek();
        if (m_at == m_text.size())
            fail({std::max<qsizetype>(0, m_end - 1), m_end},
                 Tr::tr("Nothing follows this. Add a number or dice, or remove it."), QString());
        else if (QStringView(u"+*x×/÷<>=").contains(next) && m_end > 0 && m_text[m_end - 1] != u'(')
            fail(here(), Tr::tr("There are two operators in a row. Remove one."), QString());
        else if (QStringView(u"+*x×/÷<>=").contains(next))
            fail(here(), Tr::tr("Nothing comes before this operator. Add a number or dice, or remove it."),
                 QString());
        else if (next == u'l' || next == u'h')
            fail(here(), Tr::tr("-L and -H drop a die, so they must come straight after dice, as in 4d6-L."));
        else if (next == u')')
            fail(here(), Tr::tr("A number or dice must come before this parenthesis."));
        else
            failAtCharacter();
    }

    void failAtLeftover()
    {
        const qsizetype begin = m_at;
        const bool followsParenthesis = m_end > 0 && m_text[m_end - 1] == u')';
        if (atDigit()) {
            fail({m_end, begin + 1}, Tr::tr("Two numbers stand side by side. Put an operator between them."),
                 u'+' + m_text.sliced(begin, 1));
        } else if (peek() == u'(') {
            fail(here(), Tr::tr("An operator is missing before this parenthesis."), u"*("_s);
        } else if (peek() == u')') {
            fail(here(), Tr::tr("This parenthesis closes nothing. Remove it."), QString());
        } else if (peek() == u'd' && followsParenthesis) {
            fail(here(), Tr::tr("The number of dice must be a plain number, as in 3d6."));
        } else if (take(u"d")) {
            // 4d6d1 means "drop one" to some programs; d4d4 cannot.
            const qsizetype term = m_text.lastIndexOf(u'd', begin - 1, Qt::CaseInsensitive);
            qsizetype digits = term;
            while (digits > 0 && m_text[digits - 1].isDigit())
                --digits;
            const qint64 rolled = term < 0 ? 0 : m_text.sliced(digits, term - digits).toLongLong();
            if (begin > 0 && !m_text[begin - 1].isSpace() && atDigit() && number() < rolled)
                fail({begin, begin + 1},
                     Tr::tr("A second d means different things to different programs. Write dl to drop the "
                            "lowest."),
                     u"dl"_s);
            else
                fail({begin, begin + 1}, Tr::tr("Two dice stand side by side. Put an operator between them."),
                     u"+d"_s);
        } else if (QStringView(u"kr!lh").contains(peek()) || take(u"min") || take(u"max")) {
            fail({begin, begin + 1}, Tr::tr("This modifier must come straight after dice, as in 4d6kh3."));
        } else {
            failAtCharacter();
        }
    }

    void failAtCharacter()
    {
        qsizetype length = m_text[m_at].isHighSurrogate() && m_at + 1 < m_text.size() ? 2 : 1;
        while (m_text[m_at].isLetter() && m_at + length < m_text.size() && m_text[m_at + length].isLetter())
            ++length;
        const auto isDigitAt = [this](qsizetype at) {
            return at >= 0 && at < m_text.size() && m_text[at].isDigit();
        };
        if (peek() == u'.' || peek() == u',')
            fail(here(), Tr::tr("Dice work in whole numbers. For a half, write /2."));
        else if (isDigitAt(m_at - 1) && isDigitAt(m_at + length)) // removing it would join two numbers
            fail({m_at, m_at + length}, Tr::tr("“%1” is not part of dice notation. Write d or an operator.")
                                            .arg(m_text.sliced(m_at, length)));
        else
            fail({m_at, m_at + length},
                 Tr::tr("“%1” is not part of dice notation. Remove it.").arg(m_text.sliced(m_at, length)),
                 QString());
    }

    const QString &m_text;
    qsizetype m_at = 0;
    qsizetype m_end = 0; ///< of the last thing taken
    int m_depth = 0;
    bool m_wentTooDeep = false;
    std::optional<Error> m_error;
};

/// What AnyDice, German rule books and tabletop chat write, in this notation.
QString translated(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> forms = [] {
        QList<std::pair<QRegularExpression, QString>> list;
        for (const auto &[pattern, meaning] :
             {std::pair(uR"(^\s*(?:output\b|/r(?:oll)?\b|roll\b)\s*)"_s, QString()),
              {uR"(\[\s*(?:(h)ighest|(l)owest)\s+(\d+)\s+of\s+(\d+d\d+)\s*\])"_s, uR"(\4k\1\2\3)"_s},
              {uR"(\[\s*explode\s+(\d*d\d+)\s*\])"_s, uR"(\1!)"_s},
              {uR"(\b1?d20(.*?)\s+adv(?:antage)?\b)"_s, uR"(2d20kh1\1)"_s},
              {uR"(\b1?d20(.*?)\s+dis(?:adv(?:antage)?)?\b)"_s, uR"(2d20kl1\1)"_s},
              {uR"((?<![a-z])w(?=\d))"_s, u"d"_s}})
            list.append({QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), meaning});
        return list;
    }();
    for (const auto &[pattern, meaning] : forms)
        text.replace(pattern, meaning);
    return text;
}

} // namespace

Outcome<Expression> parse(const QString &text)
{
    Outcome<Expression> read = Parser(text).run();
    if (read) {
        // The canonical form can add parentheses, and must be within the limit too if it is to read back.
        const QString canonical = canonicalText(*read);
        if (Parser printed(canonical); !printed.run() && printed.wentTooDeep())
            return std::unexpected(Error{{0, text.size()}, tooDeep(), {}});
        return read;
    }
    Error &error = read.error();
    if (const QString ours = text.size() > maxLength ? QString() : translated(text); Parser(ours).run())
        error = {error.span, Tr::tr("This is another notation. Here it is written %1.").arg(ours), ours};
    else if (!Parser(error.suggestion).run())
        error.suggestion.clear();
    return read;
}

} // namespace wj::dice
