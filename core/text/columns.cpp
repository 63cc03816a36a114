#include "core/text/columns.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace wj {
using namespace Qt::StringLiterals;
namespace {

char32_t firstPointOf(QStringView text)
{
    const bool isPair = text.size() > 1 && text[0].isHighSurrogate() && text[1].isLowSurrogate();
    return isPair           ? QChar::surrogateToUcs4(text[0], text[1])
           : text.isEmpty() ? U' '
                            : char32_t(text[0].unicode());
}

char32_t lastPointOf(QStringView text)
{
    return firstPointOf(text.right(!text.isEmpty() && text.back().isLowSurrogate() ? 2 : 1));
}

bool isOfUnspacedScript(char32_t point)
{
    constexpr std::array scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Thai,   QChar::Script_Lao,      QChar::Script_Khmer,
                                 QChar::Script_Myanmar};
    const bool isTheirPunctuation =
        (point > 0x3000 && point <= 0x30ff) || (point > 0xff00 && point <= 0xff60);
    return isTheirPunctuation || std::ranges::contains(scripts, QChar::script(point));
}

} // namespace

int screenColumns(char32_t point)
{
    // Qt does not tell a character's East Asian Width, and wcwidth() answers only in some locales.
    static constexpr std::array<std::pair<char32_t, char32_t>, 14> wide{{{0x1100, 0x115f},
                                                                         {0x2e80, 0x303e},
                                                                         {0x3041, 0xa4cf},
                                                                         {0xa960, 0xa97f},
                                                                         {0xac00, 0xd7a3},
                                                                         {0xf900, 0xfaff},
                                                                         {0xfe10, 0xfe19},
                                                                         {0xfe30, 0xfe6f},
                                                                         {0xff01, 0xff60},
                                                                         {0xffe0, 0xffe6},
                                                                         {0x1f300, 0x1f64f},
                                                                         {0x1f680, 0x1f6ff},
                                                                         {0x1f900, 0x1faff},
                                                                         {0x20000, 0x3fffd}}};
    if (point < 0x300)
        return 1;
    const QChar::Category category = QChar::category(point);
    const bool joinsKoreanSyllable = point >= 0x1160 && point <= 0x11ff;
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing
        || category == QChar::Other_Format || joinsKoreanSyllable)
        return 0;
    const auto holds = [point](const auto &range) { return range.first <= point && point <= range.second; };
    return std::ranges::any_of(wide, holds) ? 2 : 1;
}

int screenColumns(QStringView text)
{
    int columns = 0;
    for (qsizetype at = 0; at < text.size(); ++at)
        columns += text[at].isLowSurrogate() ? 0 : screenColumns(firstPointOf(text.sliced(at)));
    return columns;
}

bool meetUnspaced(QStringView before, QStringView after)
{
    const char32_t next = firstPointOf(after);
    return next > 0x7f && isOfUnspacedScript(next) && isOfUnspacedScript(lastPointOf(before));
}

bool mayBreakUnspaced(QStringView before, QStringView after)
{
    const char32_t next = firstPointOf(after);
    const QChar::Category category = QChar::category(next);
    const bool clings = QChar::isMark(next) || category == QChar::Letter_Modifier
                        || (QChar::isPunct(next) && category != QChar::Punctuation_Open);
    return !clings && meetUnspaced(before, after)
           && QChar::category(lastPointOf(before)) != QChar::Punctuation_Open;
}

QString joinWrapped(const QString &text)
{
    constexpr int widestScreen = 80;
    const QStringList lines = text.split(QRegularExpression(u" *\r?\n"_s));
    const auto followsFullLine = [&](qsizetype index) {
        const QString &line = lines[index];
        const int above = screenColumns(lines[index - 1]);
        return !line.isEmpty() && !line.front().isSpace() && above > 0
               && std::max(above, screenColumns(line)) <= widestScreen
               && above + 1 + screenColumns(line.section(u' ', 0, 0)) > fullLineColumns;
    };
    const auto breaksSentence = [&](qsizetype index) {
        return index > 0 && index < lines.size() && !lines[index].isEmpty() && !lines[index - 1].isEmpty()
               && lines[index].front().isLower() && !lines[index - 1].back().isPunct();
    };
    QString joined = lines.first();
    for (qsizetype first = 1, end = 1; first < lines.size(); first = end) {
        int midSentence = 0;
        for (; end < lines.size() && followsFullLine(end); ++end)
            midSentence += breaksSentence(end) ? 1 : 0;
        // Some lines of prose end at a comma, or before a name. Only verse breaks a sentence at a short line.
        const bool isWrapped = end > first && midSentence * 3 >= end - first && !breaksSentence(first - 1)
                               && !breaksSentence(end);
        end = std::max(end, first + 1);
        for (const QString &line : lines.sliced(first, end - first))
            joined += !isWrapped ? u'\n' + line : meetUnspaced(joined, line) ? line : u' ' + line;
    }
    return joined;
}

} // namespace wj
