#include "core/dice/typing.h"

#include "core/text/result.h"

#include <QRegularExpression>

namespace wj::dice {

QList<Token> tokensIn(const QString &text)
{
    static const QRegularExpression token(
        uR"((?<name>@[\p{L}\p{N}_]*)|(?<word>let\b|(?:abs|alike|if|max|min)(?=\s*\())|)"
        uR"(\d*d(?:\d+|%|f|\{[^}]*\}|(?=@)))"
        uR"((?:(?:k[hl]?|d[hl]|ro?|f|!!?|min|max)(?:(?:[<>]?=|[<>])-?\d+|\d*)|-[hl]\b|(?:[<>]?=|[<>])-?\d++(?!d[^hl]))*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QList<Token> tokens;
    for (const auto &match : token.globalMatch(text.left(maxLength))) {
        Token::Kind kind = match.hasCaptured(u"word") ? Token::Word : Token::Dice;
        if (match.hasCaptured(u"name"))
            kind = Token::Name;
        tokens.append({kind, {match.capturedStart(), match.capturedEnd()}});
    }
    return tokens;
}

Completions completionsAt(const QString &text, qsizetype cursor, const Scope &scope)
{
    // A function only where an operand can start, so that the min of `3d6min2` is left alone.
    static const QRegularExpression word(uR"((?:@[\p{L}\p{N}_]*|(?:^|[-+*/×÷(,;<>=])\s*\K[a-z]+)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch typed =
        cursor > maxLength ? QRegularExpressionMatch() : word.match(text.left(cursor));
    if (!typed.hasMatch()
        || (cursor < text.size() && (text[cursor].isLetterOrNumber() || text[cursor] == u'(')))
        return {};
    QStringList texts;
    if (!text.first(typed.capturedStart()).trimmed().endsWith(u'-')) // where an L drops a die
        texts.append(u"let @"_s);
    for (const Function &function : functions)
        texts.append(function.name.toString() + u'(');
    for (const QString &name : scope.saved.keys() + scope.variables.keys())
        texts.append(u'@' + name);
    for (const Token &token : tokensIn(text)) {
        if (token.kind == Token::Name && token.span.end != cursor)
            texts.append(text.sliced(token.span.begin, token.span.end - token.span.begin).toLower());
    }
    const QString start = typed.captured().toLower();
    texts.removeIf(
        [&](const QString &candidate) { return !candidate.startsWith(start) || candidate == start; });
    texts.sort();
    texts.removeDuplicates();
    return {{typed.capturedStart(), cursor}, texts};
}

} // namespace wj::dice
