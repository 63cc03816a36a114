#include "core/circle/files/prose.h"

#include "core/text/result.h"

#include <QHash>
#include <QRegularExpression>

namespace wj::circle {

namespace {

qsizetype widthOf(const QString &text)
{
    return withoutColour(text).size();
}

/// Writers wrap anywhere from 65 columns up, so a line counts as full well before proseColumns.
bool runsOn(const QString &line, const QString &next)
{
    constexpr qsizetype fullLine = 64;
    static const QRegularExpression drawing(uR"(\S {3,}\S|[-=_|*#~/\\]{3})"_s);
    return !next.isEmpty() && !next.front().isSpace() && !line.trimmed().isEmpty()
           && widthOf(line) + 1 + widthOf(next.section(u' ', 0, 0)) > fullLine && !line.contains(drawing)
           && !next.contains(drawing);
}

struct Paragraph
{
    QStringList lines;
    QString text;
    QList<qsizetype> starts; ///< of each line, in the text
};

QList<Paragraph> paragraphsOf(const QString &written)
{
    QList<Paragraph> paragraphs;
    for (const QString &line : (written.endsWith(u'\n') ? written.chopped(1) : written).split(u'\n')) {
        if (paragraphs.isEmpty() || !runsOn(paragraphs.last().lines.last(), line))
            paragraphs.emplaceBack();
        Paragraph &last = paragraphs.last();
        if (!last.lines.isEmpty() && !last.text.endsWith(u' '))
            last.text += u' ';
        last.starts.append(last.text.size());
        last.lines.append(line);
        last.text += line;
    }
    return paragraphs;
}

/// Where the line that starts at `begin` must end: before a space, or at the end of the text.
qsizetype lineEnd(const QString &text, qsizetype begin)
{
    qsizetype end = begin;
    for (qsizetype at = begin + 1; at <= text.size(); ++at) {
        if (at < text.size() && (text[at] != u' ' || text[at - 1] == u' '))
            continue;
        if (end > begin && widthOf(text.sliced(begin, at - begin)) > proseColumns)
            break;
        end = at;
    }
    return end;
}

QStringList wrapped(const QString &text, const Paragraph &old)
{
    QStringList lines;
    qsizetype at = 0;
    // The last line before a change is wrapped again, as the changed word may now fit on it.
    while (lines.size() + 2 < old.lines.size()
           && text.startsWith(QStringView(old.text).first(old.starts[lines.size() + 2]))) {
        at = old.starts[lines.size() + 1];
        lines.append(old.lines[lines.size()]);
    }
    do {
        const qsizetype same = old.starts.indexOf(old.text.size() - (text.size() - at));
        if (same > 0 && QStringView(text).sliced(at) == QStringView(old.text).sliced(old.starts[same]))
            return lines + old.lines.sliced(same);
        const qsizetype end = lineEnd(text, at);
        lines.append(text.sliced(at, end - at));
        for (at = end; at < text.size() && text[at] == u' ';)
            ++at;
    } while (at < text.size());
    return lines;
}

std::optional<Phrase::Colour> colourOfCode(QStringView code, Phrase::Colour usual)
{
    static const QHash<QChar, Phrase::Colour> letters{
        {u'r', Phrase::Red},     {u'g', Phrase::Green},  {u'y', Phrase::Yellow},  {u'b', Phrase::Blue},
        {u'm', Phrase::Magenta}, {u'c', Phrase::Cyan},   {u'w', Phrase::Plain},   {u'd', Phrase::Grey},
        {u'a', Phrase::Blue},    {u'o', Phrase::Yellow}, {u'p', Phrase::Magenta}, {u'1', Phrase::Green},
        {u'2', Phrase::Plain},   {u'3', Phrase::Cyan}};
    if (code.startsWith(u"[F", Qt::CaseInsensitive)) {
        // The nearest of eight, by which of red, green and blue are strong.
        constexpr std::array corners{Phrase::Grey, Phrase::Blue,    Phrase::Green,  Phrase::Cyan,
                                     Phrase::Red,  Phrase::Magenta, Phrase::Yellow, Phrase::Plain};
        const auto isStrong = [&](int at) { return code[at] > u'2' ? 1 : 0; };
        return corners[isStrong(2) * 4 + isStrong(3) * 2 + isStrong(4)];
    }
    if (code == u"n")
        return usual;
    const auto found = letters.find(code.front().toLower());
    return found == letters.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QString unwrapped(const QString &written)
{
    QStringList texts;
    for (const Paragraph &paragraph : paragraphsOf(written))
        texts.append(paragraph.text);
    return texts.join(u'\n');
}

QString rewrapped(const QString &written, const QString &text)
{
    const QList<Paragraph> old = paragraphsOf(written);
    QHash<QString, QStringList> known;
    for (const Paragraph &paragraph : old)
        known.insert(paragraph.text, paragraph.lines);
    const QStringList paragraphs = text.split(u'\n');
    QStringList lines;
    for (qsizetype index = 0; index < paragraphs.size(); ++index) {
        const QString &paragraph = paragraphs[index];
        if (index < old.size() && old[index].text == paragraph)
            lines += old[index].lines;
        else
            lines += known.contains(paragraph) ? known[paragraph] : wrapped(paragraph, old.value(index));
    }
    return lines.join(u'\n');
}

Message coloured(const QString &text, Phrase::Colour colour)
{
    static const QRegularExpression code(uR"([@\t](\[[FfBb][0-5]{3}\]|.))"_s);
    Message message{{{}, colour}};
    qsizetype copied = 0;
    for (const auto &match : code.globalMatch(text)) {
        message.last().text += text.sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QStringView letter = match.capturedView(1);
        if (letter == u"@" || letter == u"*")
            message.last().text += letter == u"@" ? u"@@" : u"@";
        else if (const auto next = colourOfCode(letter, colour))
            message.append({{}, *next});
    }
    message.last().text += text.sliced(copied);
    return message;
}

QString withoutColour(const QString &text)
{
    if (!text.contains(u'@') && !text.contains(u'\t'))
        return text;
    QString plain;
    for (const Phrase &phrase : coloured(text))
        plain += phrase.text;
    return plain;
}

} // namespace wj::circle
