#include "core/circle/source/c_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace wj::circle {

namespace {

using Tokens = CText::Tokens;

bool isWordByte(char byte)
{
    return byte == '_' || (byte >= '0' && byte <= '9') || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

bool isIdentifier(CText::Token token)
{
    return !token.isEmpty() && isWordByte(token.front()) && token.front() > '9';
}

CText::Token tokenAt(Tokens tokens, size_t index)
{
    return index < tokens.size() ? tokens[index] : CText::Token();
}

/// One for an opening bracket, and minus one for a closing one.
int nestingOf(CText::Token token)
{
    const char first = token.front();
    return int(first == '(' || first == '[' || first == '{')
           - int(first == ')' || first == ']' || first == '}');
}

/// The index after the bracket that closes the one at `open`.
size_t afterBrackets(Tokens tokens, size_t open)
{
    for (int depth = nestingOf(tokens[open++]); depth > 0 && open < tokens.size();)
        depth += nestingOf(tokens[open++]);
    return open;
}

/// Appends the tokens of one line, which a comment or a backslash may prolong, and gives where the next
/// starts.
qsizetype readCLine(QByteArrayView text, qsizetype at, QList<CText::Token> &tokens)
{
    const auto byteAt = [&](qsizetype index) { return index < text.size() ? text.data()[index] : '\n'; };
    const auto endOf = [&](QByteArrayView mark, qsizetype from) {
        const qsizetype found = text.indexOf(mark, from);
        return found < 0 ? text.size() : found;
    };
    for (char first = byteAt(at); first != '\n'; first = byteAt(at)) {
        const qsizetype begin = at++;
        const char second = byteAt(at);
        if (first == '\\') {
            at += second == '\r' && byteAt(at + 1) == '\n' ? 2 : int(second == '\n');
        } else if (first == '/' && (second == '*' || second == '/')) {
            at = second == '*' ? endOf("*/", at + 1) + 2 : endOf("\n", at);
        } else if (first > ' ') {
            if (first == '"' || first == '\'') {
                while (byteAt(at) != first && byteAt(at) != '\n')
                    at += byteAt(at) != '\\' ? 1 : byteAt(at + 1) == '\r' ? 3 : 2;
                at += byteAt(at) == first ? 1 : 0;
            } else if (isWordByte(first)) {
                while (isWordByte(byteAt(at)))
                    ++at;
            } else if ((second == '=' && QByteArrayView("<>=!").contains(first))
                       || (second == first && QByteArrayView("<>&|:").contains(first))) {
                ++at;
            }
            tokens.append(text.sliced(begin, std::min(at, text.size()) - begin));
        }
    }
    return at + 1;
}

struct Operator
{
    QByteArrayView sign;
    int rank;
    quint64 (*apply)(quint64, quint64);
};
// Unsigned, so that nothing overflows.
constexpr std::array<Operator, 16> operators{{
    {"||", 1, [](quint64 a, quint64 b) { return quint64(a != 0 || b != 0); }},
    {"&&", 2, [](quint64 a, quint64 b) { return quint64(a != 0 && b != 0); }},
    {"|", 3, [](quint64 a, quint64 b) { return a | b; }},
    {"&", 4, [](quint64 a, quint64 b) { return a & b; }},
    {"==", 5, [](quint64 a, quint64 b) { return quint64(a == b); }},
    {"!=", 5, [](quint64 a, quint64 b) { return quint64(a != b); }},
    {"<", 6, [](quint64 a, quint64 b) { return quint64(qint64(a) < qint64(b)); }},
    {">", 6, [](quint64 a, quint64 b) { return quint64(qint64(a) > qint64(b)); }},
    {"<=", 6, [](quint64 a, quint64 b) { return quint64(qint64(a) <= qint64(b)); }},
    {">=", 6, [](quint64 a, quint64 b) { return quint64(qint64(a) >= qint64(b)); }},
    {"<<", 7, [](quint64 a, quint64 b) { return b < 64 ? a << b : 0; }},
    {">>", 7, [](quint64 a, quint64 b) { return b < 64 ? a >> b : 0; }},
    {"+", 8, [](quint64 a, quint64 b) { return a + b; }},
    {"-", 8, [](quint64 a, quint64 b) { return a - b; }},
    {"*", 9, [](quint64 a, quint64 b) { return a * b; }},
    {"/", 9, [](quint64 a, quint64 b) { return b == 0 ? 0 : a / b; }},
}};

} // namespace

/// Works out one constant expression.
class CText::Evaluator
{
public:
    /// In a condition, a name that is not defined counts as zero.
    Evaluator(const CText &text, bool isCondition) : m_text(text), m_isCondition(isCondition) {}

    std::optional<qint64> run(Tokens tokens)
    {
        const quint64 value = whole(tokens, {});
        return m_isSound ? std::optional(qint64(value)) : std::nullopt;
    }

private:
    using Arguments = QHash<Token, quint64>;

    quint64 whole(Tokens tokens, const Arguments &arguments)
    {
        const quint64 value = binary(tokens, arguments, 0);
        return tokens.empty() ? value : fail();
    }

    quint64 fail()
    {
        m_isSound = false;
        return 0;
    }

    static Token take(Tokens &rest, size_t count = 1)
    {
        const Token first = tokenAt(rest, 0);
        rest = rest.subspan(std::min(count, rest.size()));
        return first;
    }

    quint64 binary(Tokens &rest, const Arguments &arguments, int least)
    {
        quint64 value = operand(rest, arguments);
        while (m_isSound) {
            const auto found = std::ranges::find(operators, tokenAt(rest, 0), &Operator::sign);
            if (found == operators.end() || found->rank <= least)
                break;
            take(rest);
            value = found->apply(value, binary(rest, arguments, found->rank));
        }
        return value;
    }

    quint64 operand(Tokens &rest, const Arguments &arguments)
    {
        // This also ends macros that name themselves.
        constexpr int mostSteps = 300;
        if (++m_steps > mostSteps || rest.empty())
            return fail();
        if (rest.front() == "(") {
            const size_t end = afterBrackets(rest, 0);
            const Tokens inner = rest.subspan(1, std::max<size_t>(end, 2) - 2);
            take(rest, end);
            const bool isCast = !rest.empty() && (isWordByte(rest.front().front()) || rest.front() == "(");
            return isCast ? operand(rest, arguments) : whole(inner, arguments);
        }
        Token token = take(rest);
        if (token == "-" || token == "!") {
            const quint64 value = operand(rest, arguments);
            return token == "-" ? 0 - value : quint64(value == 0);
        }
        if (token == "defined") {
            const bool hasBrackets = tokenAt(rest, 0) == "(";
            take(rest, hasBrackets ? 1 : 0);
            return quint64(m_text.m_macros.contains(take(rest, hasBrackets ? 2 : 1)));
        }
        if (token == "static_cast") {
            take(rest, std::ranges::find(rest, Token("(")) - rest.begin());
            return operand(rest, arguments);
        }
        while (tokenAt(rest, 0) == "::") {
            take(rest);
            token = take(rest);
        }
        if (isIdentifier(token))
            return arguments.contains(token) ? arguments[token] : named(token, rest, arguments);
        while (!token.isEmpty() && QByteArrayView("uUlL").contains(token.back()))
            token.chop(1);
        bool isNumber = false;
        const quint64 value = token.toULongLong(&isNumber, 0);
        return isNumber ? value : fail();
    }

    quint64 named(Token name, Tokens &rest, const Arguments &outer)
    {
        const auto macro = m_text.m_macros.constFind(name);
        if (macro == m_text.m_macros.cend())
            return m_isCondition ? quint64(name == "true") : fail();
        Arguments arguments;
        if (macro->parameters && tokenAt(rest, 0) == "(") {
            const QList<Tokens> given = listIn(rest.subspan(1));
            for (qsizetype index = 0; index < macro->parameters->size(); ++index)
                arguments.insert(macro->parameters->at(index), whole(given.value(index), outer));
            take(rest, afterBrackets(rest, 0));
        }
        return macro->value ? *macro->value : whole(macro->body, arguments);
    }

    const CText &m_text;
    bool m_isCondition;
    bool m_isSound = true;
    int m_steps = 0;
};

CText::CText(const QByteArrayList &wanted)
{
    for (const QByteArray &name : wanted)
        m_bodies.insert(name, {});
}

void CText::read(const QString &file, const QByteArray &bytes, const Includer &include)
{
    m_files.append(bytes);
    enum Branch { Taken, Waiting, Done };
    QList<Branch> branches;
    QList<Token> tokens;
    for (qsizetype at = contentStart(bytes); at < bytes.size();) {
        const qsizetype kept = tokens.size();
        const bool isLive = branches.isEmpty() || branches.last() == Taken;
        at = readCLine(bytes, at, tokens);
        const bool isDirective = tokens.value(kept) == "#";
        if (isDirective) {
            const Tokens directive = Tokens(tokens).subspan(kept + 1);
            const Token word = tokenAt(directive, 0);
            if (word.startsWith("if"))
                branches.append(!isLive ? Done : holds(directive) ? Taken : Waiting);
            else if (word.startsWith("el") && !branches.isEmpty())
                branches.last() = branches.last() != Waiting ? Done : holds(directive) ? Taken : Waiting;
            else if (word == "endif" && !branches.isEmpty())
                branches.removeLast();
            else if (isLive && directive.size() > 1)
                obey(directive, file, include);
        }
        if (isDirective || !isLive)
            tokens.resize(kept);
    }
    readDeclarations(tokens, file);
}

bool CText::holds(Tokens directive) const
{
    const Token word = directive.front();
    if (word.endsWith("def"))
        return m_macros.contains(tokenAt(directive, 1)) != word.endsWith("ndef");
    return word == "else" || Evaluator(*this, true).run(directive.subspan(1)).value_or(0) != 0;
}

void CText::obey(Tokens directive, const QString &file, const Includer &include)
{
    const Token name = directive[1];
    if (directive[0] == "include" && include && name.size() > 2 && name.startsWith('"')) {
        include(toText(name.sliced(1).chopped(1)));
    } else if (directive[0] == "undef") {
        m_macros.remove(name);
    } else if (directive[0] == "define") {
        Macro macro{.file = file};
        size_t body = 2;
        if (tokenAt(directive, 2) == "(" && directive[2].data() == name.end()) {
            macro.parameters.emplace();
            for (const Tokens parameter : listIn(directive.subspan(3)))
                macro.parameters->append(tokenAt(parameter, 0));
            body = afterBrackets(directive, 2);
        }
        macro.body.assign(directive.begin() + qsizetype(body), directive.end());
        define(name, macro);
    }
}

void CText::define(Token name, const Macro &macro)
{
    if (m_macros.contains(name))
        return;
    m_macros.insert(name, macro);
    m_order.append(name);
}

void CText::readEnumerators(Tokens rest, const QString &file)
{
    std::optional<qint64> next = 0;
    for (const Tokens one : listIn(rest)) {
        if (tokenAt(one, 1) == "=")
            next = valueOf(one.subspan(2));
        if (next && !one.empty())
            define(one.front(), {.value = next, .file = file});
        next = next.transform([](qint64 value) { return qint64(quint64(value) + 1); });
    }
}

void CText::readDeclarations(Tokens tokens, const QString &file)
{
    constexpr size_t longestHead = 12;
    for (size_t at = 0; at + 1 < tokens.size(); ++at) {
        const Token token = tokens[at];
        const char follower = tokens[at + 1].front();
        if (token == "enum" || token == "const" || token == "constexpr") {
            size_t end = at + 1;
            while (end < at + longestHead
                   && (isIdentifier(tokenAt(tokens, end)) || tokenAt(tokens, end).startsWith(':')))
                ++end;
            const Tokens rest = tokens.subspan(std::min(end + 1, tokens.size()));
            if (token == "enum" && tokenAt(tokens, end) == "{") {
                readEnumerators(rest, file);
                at = afterBrackets(tokens, end) - 1;
            } else if (tokenAt(tokens, end) == "=") {
                const Tokens near = rest.first(std::min(rest.size(), 2 * longestHead));
                define(tokens[end - 1],
                       {.body = {near.begin(), std::ranges::find(near, Token(";"))}, .file = file});
            }
        } else if ((follower == '[' || follower == '=' || follower == '(' || follower == '{')
                   && isIdentifier(token)) {
            const auto body = m_bodies.find(QByteArray::fromRawData(token.data(), token.size()));
            if (body == m_bodies.end() || !body->file.isEmpty())
                continue;
            size_t open = at + 1;
            while (tokenAt(tokens, open) == "[" || tokenAt(tokens, open) == "(")
                open = afterBrackets(tokens, open);
            open += tokenAt(tokens, open) == "=" ? 1 : 0;
            at = open - 1;
            if (tokenAt(tokens, open) != "{")
                continue;
            const Tokens inner = tokens.first(afterBrackets(tokens, open)).subspan(open + 1);
            *body = {{inner.begin(), inner.end()}, file};
        }
    }
}

std::optional<qint64> CText::valueOf(Tokens expression) const
{
    return Evaluator(*this, false).run(expression);
}

QList<CText::Constant> CText::constants(QByteArrayView prefix) const
{
    QList<Constant> found;
    for (const Token &name : m_order) {
        if (const auto value = name.startsWith(prefix) ? valueOf({&name, 1}) : std::nullopt)
            found.append({name, *value, m_macros.constFind(name)->file});
    }
    return found;
}

QList<Tokens> CText::listIn(Tokens tokens)
{
    QList<Tokens> list;
    size_t begin = 0;
    size_t at = 0;
    while (at < tokens.size() && nestingOf(tokens[at]) >= 0) {
        if (tokens[at] == ",") {
            list.append(tokens.subspan(begin, at - begin));
            begin = at + 1;
        }
        at = afterBrackets(tokens, at);
    }
    if (at > begin)
        list.append(tokens.subspan(begin, at - begin));
    return list;
}

std::optional<QString> CText::stringIn(Tokens tokens)
{
    const auto isLiteral = [](Token token) { return token.size() > 1 && token.startsWith('"'); };
    auto literal = std::ranges::find_if(tokens, isLiteral);
    if (literal == tokens.end())
        return std::nullopt;
    QByteArray bytes;
    for (; literal != tokens.end() && isLiteral(*literal); ++literal)
        bytes += literal->sliced(1).chopped(1);
    static const QRegularExpression codes(uR"(\\(x1[bB]|033|e)\[[0-9;]*m|(\\t|[@&])(\[\w+\]|\w)|\\.)"_s);
    return (bytes.isValidUtf8() ? toText(bytes) : QString::fromLatin1(bytes)).remove(codes).simplified();
}

QMap<qint64, QString> CText::stringsIn(Tokens array) const
{
    QList<Tokens> elements = listIn(array);
    // A std::array may have two pairs of braces.
    if (elements.size() == 1 && tokenAt(elements.first(), 0) == "{")
        elements = listIn(array.subspan(1));
    QMap<qint64, QString> strings;
    std::optional<qint64> index = 0;
    for (const Tokens element : std::as_const(elements)) {
        if (tokenAt(element, 0) == "[")
            index = valueOf(listIn(element.subspan(1)).value(0));
        if (const auto text = stringIn(element); index && text)
            strings.insert(*index, *text);
        index = index.transform([](qint64 value) { return qint64(quint64(value) + 1); });
    }
    return strings;
}

} // namespace wj::circle
