#include "core/circle/scripts/checks/inspection.h"

namespace wj::circle::dg {

namespace {

constexpr QStringView expressionRule = u"script-expression";

bool isConstant(const Term &term)
{
    return term.sign.isEmpty() && !term.text.isEmpty() && !term.text.contains('%');
}

bool checkOperand(const Inspection &it, View text)
{
    constexpr std::array<std::pair<View, View>, 5> slips{
        {{" or ", " || "}, {" and ", " && "}, {"|", "||"}, {"&", "&&"}, {"=", "=="}}};
    for (const auto &[wrong, right] : slips) {
        const qsizetype at = text.indexOf(wrong);
        // A word is only a slip where another condition follows.
        if (at <= 0 || text.first(at).count('%') % 2 != 0
            || (wrong.size() > 1 && !text.sliced(at).contains('%')))
            continue;
        return it.warn(expressionRule, text.sliced(at, wrong.size()).trimmed(),
                       Tr::tr("“%1” is only text to the server, so this does not test what it seems to."),
                       at + 1 < text.size() ? right.trimmed().toByteArray() : QByteArray());
    }
    return false;
}

/// The server splits at the first of the loosest operators, so all that follows is worked out first.
bool checkOperator(const Inspection &it, const Term &term)
{
    const auto isAmong = [](const Term &one, View signs) {
        return one.sign.size() == 1 && signs.contains(one.sign);
    };
    const auto isWords = [](const Term &one) { return isConstant(one) && isLetter(one.text.front()); };
    const Term &left = it.script.terms[term.left];
    const Term &right = it.script.terms[term.right];
    const Term &next = right.sign.isEmpty() || right.isBracketed ? right : it.script.terms[right.left];

    if (const Term &other = right.sign == term.sign ? next : right; term.sign == "||" || term.sign == "&&") {
        const QByteArray fix = left.sign == "==" ? View(left.text.begin(), left.sign.end()).toByteArray()
                                                       + ' ' + other.text.toByteArray()
                                                 : QByteArray();
        return isConstant(other)
               && it.warn(expressionRule, other.text, Tr::tr("“%1” alone is no test. Repeat the comparison."),
                          fix);
    }
    if (isAmong(term, "+-*/!") && (isWords(left) || (isWords(right) && term.sign != "!")))
        return it.warn(expressionRule, term.sign,
                       Tr::tr("“%1” is an operator, and turns this text into a number."));
    if (isAmong(term, "-/") && isAmong(right, term.sign == "-" ? "-+" : "/*") && !right.isBracketed
        && !next.text.isEmpty()) {
        const View step = View(term.text.begin(), right.sign.begin()).trimmed();
        return it.warn(expressionRule, step, Tr::tr("The server works from the right: 10 - 3 - 2 is 9."),
                       '(' + step.toByteArray() + ')');
    }
    return isWords(left) && isConstant(right)
           && it.warn(expressionRule, left.text, Tr::tr("Without percent signs, “%1” is only text."));
}

bool checkValue(const Inspection &it, const Call &call)
{
    if (call[1].startsWith("= "))
        return it.warn(expressionRule, call[1], Tr::tr("The = becomes part of the value."),
                       call[1].sliced(2).toByteArray());
    if (!call.is("set") || !call[1].contains(' '))
        return false;
    for (bool isSign = true; const QByteArray &word : call[1].toByteArray().simplified().split(' ')) {
        isSign = !isSign;
        if (isSign ? !View("+-*/").contains(word) : !isNumber(word) && !word.startsWith('%'))
            return false;
    }
    return it.warn(expressionRule, call.head, Tr::tr("“set” keeps a sum as text. Use “eval”."), "eval");
}

} // namespace

void checkExpressions(const Inspection &it)
{
    for (int faulty = -1; const Term &term : it.script.terms) {
        const bool isCondition = it.script.statements[term.statement].type != Statement::Call;
        if (term.statement == faulty || (term.sign.isEmpty() && !isCondition))
            continue;
        const bool isPaired = term.text.count('(') == term.text.count(')');
        if (!isPaired)
            it.warn(expressionRule, term.text, Tr::tr("These brackets do not pair up."));
        if (!isPaired || (term.sign.isEmpty() ? checkOperand(it, term.text) : checkOperator(it, term)))
            faulty = term.statement;
    }
    for (const Call &call : it.script.calls) {
        if (call.is("set") || call.is("eval"))
            checkValue(it, call);
    }
}

} // namespace wj::circle::dg
