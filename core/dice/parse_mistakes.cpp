#include "core/dice/parser.h"
#include "core/text/result.h"

#include <QRegularExpression>

namespace wj::dice {

void Parser::object(Span span, const QString &message, const std::optional<QString> &mend)
{
    if (!m_error)
        m_error = Error{span, message,
                        mend ? m_text.first(span.begin) + *mend + m_text.sliced(span.end) : QString()};
}

void Parser::fail(Span span, const QString &message, const std::optional<QString> &mend)
{
    object(span, message, mend);
    m_at = m_text.size();
    m_isStuck = true;
}

void Parser::failAtOperand()
{
    const QChar next = peek();
    const qsizetype begin = m_at;
    if (m_at == m_text.size()) {
        const bool isSign = m_end > 0 && QStringView(u"+-−–").contains(m_text[m_end - 1]);
        fail({std::max<qsizetype>(0, m_end - 1), m_end},
             Tr::tr("Nothing follows this. Add a number or dice, or remove it."),
             isSign ? std::optional(QString()) : std::nullopt);
    } else if (QStringView(u"+*x×/÷<>=").contains(next)) {
        failAtOperator();
    } else if (take(u"let")) {
        fail({begin, m_end}, Tr::tr("let must come first, or just inside a parenthesis."));
    } else if ((next == u'l' || next == u'h')
               && (begin + 1 == m_text.size() || !m_text[begin + 1].isLetter())) {
        fail(here(), Tr::tr("-L and -H drop a die, so they must come straight after dice, as in 4d6-L."));
    } else if (next == u')' || next == u',') {
        fail(here(), Tr::tr("A number or dice must come before this."));
    } else {
        failAtCharacter();
    }
}

void Parser::failAtOperator()
{
    const QChar next = peek();
    const QChar last = m_end > 0 ? m_text[m_end - 1].toLower() : u'(';
    // A plus sign before a number changes nothing.
    const auto withoutPlus = next == u'+' ? std::optional(QString()) : std::nullopt;
    if (QStringView(u"(,;").contains(last))
        fail(here(), Tr::tr("Nothing comes before this operator. Add a number or dice, or remove it."),
             withoutPlus);
    else if (last == u'x')
        fail({m_end - 1, m_end},
             Tr::tr("Here x multiplies, so it needs a number after it. To explode dice, write ! instead."));
    else if (last == u'=' && (next == u'<' || next == u'>'))
        fail({m_end - 1, m_at + 1}, Tr::tr("The = comes second in a comparison."), QString(next) + last);
    else
        fail(here(), Tr::tr("There are two operators in a row. Remove one."), withoutPlus);
}

void Parser::failAtLeftover()
{
    const qsizetype begin = m_at;
    if (atDigit())
        fail({m_end, begin + 1}, Tr::tr("Two numbers stand side by side. Put an operator between them."));
    else if (peek() == u'(')
        fail(here(), Tr::tr("An operator is missing before this parenthesis."), u"*("_s);
    else if (peek() == u')')
        fail(here(), Tr::tr("This parenthesis closes nothing. Remove it, or add the one that opens it."));
    else if (peek() == u'@')
        fail(here(), Tr::tr("An operator is missing before this name. Inside dice, only a variable can stand "
                            "for a number."));
    else if (peek() == u';')
        fail(here(), Tr::tr("A semicolon only ends a let, as in let @r=d20; @r+@r"));
    else if (take(u"!="))
        fail({begin, m_end}, Tr::tr("“Is not” is written <>."), u"<>"_s);
    else if (takeDie())
        failAtSecondDie();
    else if (QStringView(u"kr!lhd").contains(peek()) || take(u"min") || take(u"max"))
        fail({begin, begin + 1}, Tr::tr("This modifier must come straight after dice, as in 4d6kh3."));
    else
        failAtCharacter();
}

void Parser::failAtSecondDie()
{
    // 4d6d1 means "drop one" to some programs; d4d4 cannot.
    static const QRegularExpression lastTerm(uR"((\d+)[dD][^dD\s]+$)"_s);
    const Span letter{m_end - 1, m_end};
    const qint64 rolled = lastTerm.match(m_text.first(letter.begin)).captured(1).toLongLong();
    if (atDigit() && number() < rolled)
        fail(letter,
             Tr::tr("A second d means different things to different programs. Write dl to drop the lowest."),
             u"dl"_s);
    else
        fail(letter, Tr::tr("Two dice stand side by side. Put an operator between them or, for a rolled "
                            "number of dice, write (d4)d6."));
}

void Parser::failAtCharacter()
{
    qsizetype length = m_text[m_at].isHighSurrogate() && m_at + 1 < m_text.size() ? 2 : 1;
    while (m_text[m_at].isLetter() && m_at + length < m_text.size() && m_text[m_at + length].isLetter())
        ++length;
    const Span span{m_at, m_at + length};
    const QString word = m_text.sliced(m_at, length);
    if (peek() == u'.' || peek() == u',')
        fail(here(), Tr::tr("Dice work in whole numbers. For a half, write /2."));
    else if (!word[0].isLetter())
        fail(span, Tr::tr("“%1” is not part of dice notation.").arg(word));
    else if (QStringView(m_text).sliced(span.end).startsWith(u'('))
        fail(span, Tr::tr("“%1” is not part of dice notation. The functions are abs, alike, if, max and min.")
                       .arg(word));
    else
        fail(span, Tr::tr("“%1” is not part of dice notation. A variable starts with @.").arg(word));
}

QString fromOtherNotations(QString text)
{
    static const QList<std::pair<QRegularExpression, QString>> forms = [] {
        QList<std::pair<QRegularExpression, QString>> list;
        for (const auto &[pattern, meaning] :
             {std::pair(uR"(^\s*(?:output\b|/r(?:oll)?\b|roll\b)\s*)"_s, QString()),
              {uR"(\[\s*(?:(h)ighest|(l)owest)\s+(\d+)\s+of\s+(\d+d\d+)\s*\])"_s, uR"(\4k\1\2\3)"_s},
              {uR"(\[\s*explode\s+(\d*d\d+)\s*\])"_s, uR"(\1!)"_s},
              {uR"(\b1?d20(.*?)\s+adv(?:antage)?\b)"_s, uR"(2d20kh1\1)"_s},
              {uR"(\b1?d20(.*?)\s+dis(?:adv(?:antage)?)?\b)"_s, uR"(2d20kl1\1)"_s},
              {uR"((?<![a-z@_])w(?=\d))"_s, u"d"_s}})
            list.append({QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), meaning});
        return list;
    }();
    for (const auto &[pattern, meaning] : forms)
        text.replace(pattern, meaning);
    return text;
}

} // namespace wj::dice
