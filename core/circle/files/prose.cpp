#include "core/circle/files/prose.h"

#include "core/text/columns.h"
#include "core/text/result.h"

#include <QHash>
#include <QRegularExpression>

namespace wj::circle {

namespace {

/// Ends a line that is meant to end, but is long enough to be taken for a wrapped one. Players cannot see it.
constexpr QLatin1StringView meantBreak("   ");

qsizetype widthOf(const QString &text)
{
    // As derived games have them. The & of R&D is no code.
    static const QRegularExpression otherColour(
        uR"(&(?:[0-9]{2}|[-+][A-Za-z]|[nN]\b)|(?<!\w)&[A-Za-z]|\{[A-Za-z](?![^{]*\})|\\c[0-9]{2})"_s);
    const bool mayHaveOther = text.contains(u'&') || text.contains(u'{') || text.contains(u'\\');
    return screenColumns(mayHaveOther ? withoutColour(text).remove(otherColour) : withoutColour(text));
}

/// The first place after `begin` where a line may end: before a space, between two letters of a script that
/// has no spaces, or at the end of the text.
qsizetype wordEnd(QStringView text, qsizetype begin)
{
    qsizetype at = begin + 1;
    while (at < text.size() && (text[at] != u' ' || text[at - 1] == u' ')
           && (text[at].unicode() <= 0x7f || !mayBreakUnspaced(text.first(at), text.sliced(at))))
        ++at;
    return std::min(at, text.size());
}

bool runsOn(const QString &line, const QString &next)
{
    static const QRegularExpression drawing(uR"(\S {3,}\S|[-=_|*#~/\\]{3})"_s);
    return !next.isEmpty() && !next.front().isSpace() && !line.trimmed().isEmpty()
           && widthOf(line) + 1 + widthOf(next.first(wordEnd(next, 0))) > fullLineColumns
           && !line.contains(drawing) && !next.contains(drawing);
}

struct Paragraph
{
    QStringList lines; ///< without meantBreak
    QString text;
    QList<qsizetype> starts; ///< of each line, in the text
};

QList<Paragraph> paragraphsOf(const QString &written)
{
    QList<Paragraph> paragraphs(1);
    const QStringList lines = withoutFinalBreaks(written).split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString line = lines[index];
        const QString next = lines.value(index + 1);
        const bool isMeant = line.endsWith(meantBreak) && runsOn(line.chopped(meantBreak.size()), next);
        line.chop(isMeant ? meantBreak.size() : 0);
        Paragraph &last = paragraphs.last();
        if (!last.lines.isEmpty() && !last.text.endsWith(u' ') && !meetUnspaced(last.text, line))
            last.text += u' ';
        last.starts.append(last.text.size());
        last.lines.append(line);
        last.text += line;
        if (index + 1 < lines.size() && (isMeant || !runsOn(line, next)))
            paragraphs.emplaceBack();
    }
    return paragraphs;
}

/// Where the line that starts at `begin` must end.
qsizetype lineEnd(const QString &text, qsizetype begin)
{
    qsizetype end = wordEnd(text, begin);
    while (end < text.size() && widthOf(text.sliced(begin, wordEnd(text, end) - begin)) <= proseColumns)
        end = wordEnd(text, end);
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
        // There, a line break alone would not read as a space.
        if (at > end && meetUnspaced(lines.last(), QStringView(text).sliced(at)))
            lines.last() += u' ';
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

QString withoutFinalBreaks(QString text)
{
    while (text.endsWith(u'\n'))
        text.chop(1);
    return text;
}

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
        const qsizetype first = lines.size();
        if (index < old.size() && old[index].text == paragraph)
            lines += old[index].lines;
        else
            lines += known.contains(paragraph) ? known[paragraph] : wrapped(paragraph, old.value(index));
        if (first > 0 && runsOn(lines[first - 1], lines[first]))
            lines[first - 1] += meantBreak;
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
