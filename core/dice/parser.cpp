#include "core/dice/parser.h"

#include "core/text/result.h"

#include <algorithm>

namespace wj::dice {
namespace {

Expression joined(Operator op, Expression left, Expression right)
{
    Expression result{.kind = Expression::Binary, .span = {left.span.begin, right.span.end}, .op = op};
    result.operands.push_back(std::move(left));
    result.operands.push_back(std::move(right));
    return result;
}

/// A fault inside a saved expression is marked at its name.
void placeAt(Expression &expression, Span span)
{
    expression.span = span;
    for (Expression &operand : expression.operands)
        placeAt(operand, span);
}

Outcome<Expression> parseOnce(const QString &text, const Scope &scope)
{
    Parser::Names names{scope};
    return Parser(text, names).run();
}

} // namespace

QString Parser::tooDeep()
{
    return Tr::tr("This nests more than %1 deep. Simplify it.").arg(maxNesting);
}

Outcome<Expression> Parser::run()
{
    if (m_text.size() > maxLength)
        fail({maxLength, m_text.size()},
             Tr::tr("This is longer than %1 characters. Shorten it.").arg(maxLength));
    else if (peek().isNull() && m_at == m_text.size())
        fail({0, 0}, Tr::tr("There is nothing to roll. Try 3d6."));
    Expression whole = expression();
    if (peek(); m_at < m_text.size())
        failAtLeftover();
    if (m_error)
        return std::unexpected(*m_error);
    return whole;
}

QChar Parser::peek()
{
    while (m_at < m_text.size() && m_text[m_at].isSpace())
        ++m_at;
    const QChar next = m_at < m_text.size() ? m_text[m_at].toLower() : QChar();
    return next == u'−' || next == u'–' ? u'-' : next;
}

bool Parser::take(QStringView word)
{
    const bool found =
        peek() == word[0]
        && (word.size() == 1 || QStringView(m_text).sliced(m_at).startsWith(word, Qt::CaseInsensitive));
    if (found)
        m_end = m_at += word.size();
    return found;
}

QStringView Parser::peekName()
{
    if (peek() != u'@')
        return {};
    const QStringView rest = QStringView(m_text).sliced(m_at + 1);
    const auto *end = std::ranges::find_if(rest, [](QChar c) { return !c.isLetterOrNumber() && c != u'_'; });
    return rest.first(end - rest.begin());
}

QString Parser::takeName()
{
    const QStringView name = peekName();
    if (name.isEmpty())
        fail(here(), Tr::tr("A name is needed here, such as @hit."));
    else
        m_end = m_at += 1 + name.size();
    return nameFor(name.toString());
}

bool Parser::isVariable(const QString &name) const
{
    const Scope &scope = m_names.scope;
    return !name.isEmpty() && !m_bound.contains(name)
           && (scope.variables.contains(name) || !scope.saved.contains(name));
}

bool Parser::atNumber()
{
    return atDigit() || (peek() == u'@' && isVariable(nameFor(peekName().toString())));
}

qint64 Parser::number()
{
    const qsizetype begin = m_at;
    if (peek() == u'@') {
        const QString name = takeName();
        if (!m_names.variables.contains(name))
            m_names.variables.append(name);
        if (!m_names.scope.variables.contains(name))
            object({begin, m_end},
                   Tr::tr("@%1 has no value, and no saved expression has that name.").arg(name));
        return m_names.scope.variables.value(name, 1);
    }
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

qint64 Parser::signedNumber(qsizetype modifier)
{
    const bool isNegative = take(u"-");
    if (atNumber())
        return isNegative ? -number() : number();
    fail({modifier, m_end},
         Tr::tr("“%1” needs a number after it.").arg(m_text.sliced(modifier, m_end - modifier)));
    return 0;
}

std::optional<Operator> Parser::takeCondition()
{
    using enum Operator;
    if (peek(); QStringView(m_text).sliced(m_at).startsWith(u"<>"))
        return std::nullopt;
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

std::optional<Operator> Parser::takeComparison()
{
    return take(u"<>") || take(u"≠") ? Operator::Unequal : takeCondition();
}

Expression Parser::expression()
{
    peek();
    const qsizetype begin = m_at;
    if (!take(u"let"))
        return comparison();
    const auto expect = [&](QStringView sign) {
        if (!take(sign))
            fail(
                {begin, m_end},
                Tr::tr(
                    "Write let, a name, = and a roll, then a semicolon and what uses it: let @r=d20; @r+@r"));
    };
    Expression let{.kind = Expression::Let, .name = takeName()};
    expect(u"=");
    let.operands.push_back(comparison());
    expect(u";");
    m_bound.append(let.name);
    let.operands.push_back(expression());
    m_bound.removeLast();
    let.span = {begin, m_end};
    return let;
}

Expression Parser::comparison()
{
    Expression left = sum();
    if (const auto op = takeComparison()) {
        left = joined(*op, std::move(left), sum());
        if (const qsizetype second = m_at; takeComparison())
            fail({second, m_at}, Tr::tr("Comparisons cannot be chained. Put one of them in parentheses."));
    }
    return left;
}

Expression Parser::sum()
{
    Expression left = product();
    while (peek() == u'+' || peek() == u'-') {
        const Operator op = take(u"+") || !take(u"-") ? Operator::Add : Operator::Subtract;
        left = joined(op, std::move(left), product());
    }
    return left;
}

Expression Parser::product()
{
    Expression left = operand();
    while (true) {
        const bool multiplies = take(u"*") || take(u"x") || take(u"×");
        if (!multiplies && !take(u"/") && !take(u"÷"))
            return left;
        left = joined(multiplies ? Operator::Multiply : Operator::Divide, std::move(left), operand());
    }
}

Expression Parser::operand()
{
    peek();
    const qsizetype begin = m_at;
    const auto perhapsCount = [&](Expression count) {
        return takeDie() ? dice(begin, 1, std::move(count)) : count;
    };
    if (peek() == u'-')
        return nested(begin);
    if (peek() == u'(')
        return perhapsCount(nested(begin));
    if (peek() == u'@')
        return perhapsCount(named(begin));
    for (const Function &function : functions) {
        if (take(function.name))
            return perhapsCount(call(function, begin));
    }
    if (!atDigit() && peek() != u'd') {
        failAtOperand();
        return {};
    }
    const qint64 count = atDigit() ? number() : 1;
    return take(u"d") ? dice(begin, count) : Expression{.span = {begin, m_end}, .number = count};
}

void Parser::enter()
{
    if (++m_depth > maxNesting) {
        m_wentTooDeep = true;
        fail(here(), tooDeep());
    }
}

void Parser::close(qsizetype begin, const Expression &last)
{
    // With two operators or more, it might have been meant to close earlier.
    const bool endsHere = !std::ranges::contains(last.operands, Expression::Binary, &Expression::kind);
    if (peek().isNull())
        fail({begin, m_text.size()}, Tr::tr("This parenthesis is never closed. Add “)”."),
             endsHere ? std::optional<QString>(m_text.sliced(begin) + u')') : std::nullopt);
    else if (!take(u")"))
        failAtLeftover();
}

Expression Parser::nested(qsizetype begin)
{
    enter();
    Expression inner;
    if (take(u"-")) {
        inner = {.kind = Expression::Negate, .operands = {operand()}};
    } else if (take(u"(")) {
        inner = expression();
        inner.isParenthesised = true;
        close(begin, inner);
    }
    --m_depth;
    inner.span = {begin, m_end};
    return inner;
}

Expression Parser::call(const Function &function, qsizetype begin)
{
    const auto misuse = [&] { return Tr::tr("Write %1 like this: %2").arg(function.name, function.example); };
    Expression result{.kind = function.kind};
    enter();
    if (!take(u"("))
        fail({begin, m_end}, misuse());
    do
        result.operands.push_back(expression());
    while (take(u","));
    close(begin, result.operands.back());
    --m_depth;
    result.span = {begin, m_end};

    const Expression &first = result.operands[0];
    const Pool &pool = first.pool;
    if (std::ssize(result.operands) < function.fewestArguments
        || std::ssize(result.operands) > function.mostArguments)
        object(result.span, misuse());
    else if (function.kind == Expression::Alike
             && (first.kind != Expression::Dice || pool.success || !pool.selections.empty()
                 || (pool.explode && !pool.compounds)))
        object(
            first.span,
            Tr::tr("alike takes one set of dice, as in alike(5d6), with no keep, drop, count or single !."));
    return result;
}

Expression Parser::named(qsizetype begin)
{
    const QString name = nameFor(peekName().toString());
    if (isVariable(name)) {
        const qint64 value = number();
        return {.kind = Expression::Variable, .span = {begin, m_end}, .number = value, .name = name};
    }
    takeName();
    if (m_isStuck || m_bound.contains(name))
        return {.kind = Expression::Bound, .span = {begin, m_end}, .name = name};
    return saved(name, {begin, m_end});
}

Expression Parser::saved(const QString &name, Span span)
{
    const QString text = m_names.scope.saved.value(name);
    m_names.expanded += text.size();
    if (m_names.expanding.contains(name)) {
        object(span, Tr::tr("@%1 uses itself, so it would never end.").arg(name));
        return {};
    }
    if (m_names.expanded > maxSavedLength) {
        object(span, Tr::tr("The saved expressions used here come to more than %L1 characters. Use fewer.")
                         .arg(maxSavedLength));
        return {};
    }
    m_names.expanding.append(name);
    Outcome<Expression> inner = Parser(text, m_names).run();
    m_names.expanding.removeLast();
    if (!inner) {
        const QString &cause = inner.error().message;
        object(span, m_names.expanding.isEmpty() ? Tr::tr("In @%1: %2").arg(name, cause) : cause);
        return {};
    }
    Expression result{.kind = Expression::Saved, .operands = {std::move(*inner)}, .name = name};
    placeAt(result, span);
    return result;
}

Outcome<Expression> parse(const QString &text, const Scope &scope)
{
    Outcome<Expression> read = parseOnce(text, scope);
    if (read) {
        // The canonical form can add parentheses, and must be within the limit too if it is to read back.
        const QString canonical = canonicalText(*read);
        Parser::Names names{scope};
        if (Parser printed(canonical, names); !printed.run() && printed.wentTooDeep())
            return std::unexpected(Error{{0, text.size()}, Parser::tooDeep(), {}});
        return read;
    }
    Error &error = read.error();
    if (const QString ours = text.size() > maxLength ? QString() : fromOtherNotations(text);
        parseOnce(ours, scope))
        error = {error.span, Tr::tr("This is another notation. Here it is written %1.").arg(ours), ours};
    else if (!parseOnce(error.suggestion, scope))
        error.suggestion.clear();
    return read;
}

QStringList variablesIn(const QString &text, const Scope &scope)
{
    Parser::Names names{scope};
    std::ignore = Parser(text, names).run();
    return names.variables;
}

} // namespace wj::dice
