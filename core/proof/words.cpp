#include "core/proof/words.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace wj::proof {
namespace {

bool isOfWord(QChar unit)
{
    // A byte of another encoding must not cut a word into two that are misspelt.
    return unit.isLetterOrNumber() || unit == u'_'
           || (unit.unicode() > 0x7f && (unit.isMark() || unit == QChar::ReplacementCharacter));
}

} // namespace

QList<QStringView> wordsOf(QStringView text)
{
    QList<QStringView> words;
    qsizetype begin = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar unit = at < text.size() ? text[at] : QChar();
        if (isOfWord(unit))
            continue;
        if ((unit == u'\'' || unit == u'’') && at > begin && at + 1 < text.size() && isOfWord(text[at + 1]))
            continue;
        if (at > begin)
            words.append(text.sliced(begin, at - begin));
        begin = at + 1;
    }
    return words;
}

int wordCount(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    int words = 0;
    while (finder.toNextBoundary() >= 0)
        words += finder.boundaryReasons().testFlag(QTextBoundaryFinder::EndOfItem) ? 1 : 0;
    return words;
}

QString capitalised(QString word)
{
    if (!word.isEmpty())
        word[0] = word[0].toUpper();
    return word;
}

bool isLaidOut(const QString &text)
{
    // Such a line has a wide gap that follows no sentence, or a run of strokes, or begins and ends with one.
    static const QRegularExpression line(
        QStringLiteral(R"(^.*?(?:[^\s.!?"] {3,}\S|\S\t+\S|[-|/\\_=+*#~^<>\x{2500}-\x{259f}]{3}))"
                       R"(|^ *[|/\\\x{2500}-\x{259f}].*[|/\\\x{2500}-\x{259f}] *$)"),
        QRegularExpression::MultilineOption);
    auto lines = line.globalMatch(text);
    return lines.hasNext() && lines.next().hasMatch() && lines.hasNext();
}

} // namespace wj::proof
