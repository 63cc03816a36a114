#include "core/world/message.h"

#include "core/text/bytes.h"
#include "core/text/result.h"

#include <QRegularExpression>

namespace wj {

namespace {

int columnsOf(QStringView word)
{
    static const QRegularExpression colourCode(uR"(\x1b\[[0-9;]*m)"_s);
    const QString visible = word.contains(u'\x1b') ? word.toString().remove(colourCode) : word.toString();
    return int(std::ranges::count_if(visible.toUcs4(), [](char32_t point) { return !QChar::isMark(point); }));
}

} // namespace

QString fold(const QString &text, int columns)
{
    QStringList lines;
    for (const QStringView paragraph : QStringView(text).split(u'\n')) {
        int used =
            int(std::ranges::find_if(paragraph, [](QChar unit) { return unit != u' '; }) - paragraph.begin());
        lines.append(QString(used, u' '));
        bool isFirst = true;
        for (const QStringView word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            const int width = columnsOf(word);
            if (std::exchange(isFirst, false)) {
                used += width;
            } else if (used + 1 + width > columns) {
                lines.append(QString());
                used = width;
            } else {
                lines.last() += u' ';
                used += 1 + width;
            }
            lines.last() += word;
        }
    }
    return lines.join(u'\n').replace(u'␠', u' ');
}

QString terminalText(const Message &message, bool isColoured)
{
    static const QStringList codes{{},
                                   u"\x1b[36m"_s,
                                   u"\x1b[32m"_s,
                                   u"\x1b[33m"_s,
                                   u"\x1b[31m"_s,
                                   u"\x1b[34m"_s,
                                   u"\x1b[35m"_s,
                                   u"\x1b[90m"_s};
    QString text;
    for (const auto &[words, colour] : message)
        text += isColoured && colour != Phrase::Plain ? codes[colour] + printable(words) + u"\x1b[0m"_s
                                                      : printable(words);
    return text;
}

} // namespace wj
