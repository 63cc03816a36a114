#include "core/circle/files/heads.h"

#include "core/circle/files/grammar.h"
#include "core/circle/files/scanner.h"

#include <algorithm>

namespace wj::circle {

namespace {

constexpr bool isAsciiLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Flags may be letters, so a line of them can only be told from prose by the line after it.
bool startsData(QByteArrayView line, QByteArrayView next)
{
    if (line.contains('~') || line.contains(':'))
        return false;
    const Words words = wordsOf(line);
    const qsizetype numbers = std::ranges::count(words, WordSort::Number, sortOf);
    return words.size() >= 2 && numbers > 0
           && (2 * numbers >= words.size()
               || (continuesData(next) && Scanner(next.mid(1)).words()
                   && sortOf(wordsOf(next).first()) != WordSort::Letters));
}

bool isPassedOver(QByteArrayView line)
{
    return line.trimmed().isEmpty() || line.startsWith('*');
}

/// `at` is after the record's vnum, and moves on to where its head ends.
Head headAt(Kind kind, QByteArrayView bytes, qsizetype &at)
{
    Head head;
    qsizetype textBegin = at;
    bool isInText = false;
    bool isTagged = false;
    for (; at < bytes.size(); at = lineFrom(bytes, at).next) {
        const Line line = lineFrom(bytes, at);
        const QByteArrayView text = line.in(bytes);
        if (isPassedOver(text) && (kind == Kind::Zone || !text.contains('~')))
            continue;
        if (vnumAlone(text) || (!head.lines.isEmpty() && !continuesData(text)))
            break;
        if (!head.lines.isEmpty() || (!isInText && startsData(text, lineFrom(bytes, line.next).in(bytes)))) {
            head.lines.append(wordsOf(text));
            continue;
        }
        // A text that follows a tag is one that a record may or may not have.
        isTagged = isInText ? isTagged : isTag(text) && kind != Kind::Zone;
        isInText = kind != Kind::Zone && !text.contains('~');
        if (isInText)
            continue;
        if (!isTagged)
            head.texts.append(
                ByteRange{textBegin, text.contains('~') ? at + text.indexOf('~') : line.end}.in(bytes));
        textBegin = line.next;
    }
    return head;
}

} // namespace

WordSort sortOf(QByteArrayView word)
{
    const auto isAll = [word](const std::optional<Token> &token) {
        return token && token->range.end == word.size();
    };
    if (isAll(Scanner(word).number()))
        return WordSort::Number;
    if (std::ranges::all_of(word, isAsciiLetter))
        return WordSort::Letters;
    if (isAll(Scanner(word).dice()))
        return WordSort::Dice;
    if (isAll(Scanner(word).decimal()))
        return WordSort::Decimal;
    return isAsciiLetter(word[0]) && isAll(Scanner(word, {1, word.size()}).number()) ? WordSort::Marked
                                                                                     : WordSort::Odd;
}

Words wordsOf(QByteArrayView line)
{
    Words words;
    for (Scanner scanner(line); const auto word = scanner.words();)
        words.append(word->range.in(line));
    return words;
}

bool continuesData(QByteArrayView line)
{
    const QByteArrayView text = line.trimmed();
    if (text.isEmpty() || text.contains('~') || text.contains(':'))
        return false;
    const QByteArrayView first = Scanner(text).words()->range.in(text);
    const bool isFlags = first.size() > 1 && first[0] >= 'a' && sortOf(first) == WordSort::Letters;
    return Scanner(first).number() || isFlags || (first != text && sortOf(first) == WordSort::Marked);
}

bool isTag(QByteArrayView line)
{
    return line.trimmed().size() == 1 && line[0] >= 'A' && line[0] <= 'Z';
}

std::optional<qint64> vnumAlone(QByteArrayView line)
{
    if (line.size() < 2 || line[0] != '#' || !std::ranges::all_of(line.trimmed().sliced(1), isDigit))
        return std::nullopt;
    return Scanner(line.sliced(1)).number().transform([](Token token) { return token.value; });
}

bool endsWideFile(QByteArrayView bytes, Line heading)
{
    const QByteArrayView rest = bytes.sliced(heading.next).trimmed();
    return rest.isEmpty() || rest.startsWith('$');
}

Heads headsIn(Kind kind, QByteArrayView bytes)
{
    constexpr qsizetype mostSamples = 20;
    Heads heads;
    for (qsizetype at = contentStart(bytes); at < bytes.size();) {
        const Line line = lineFrom(bytes, at);
        at = line.next;
        if (!vnumAlone(line.in(bytes)) || endsWideFile(bytes, line))
            continue;
        Head head = headAt(kind, bytes, at);
        const auto isTooLong = [](const Words &words) { return words.size() > mostOwnValues; };
        if (head.texts.size() > mostOwnValues || std::ranges::any_of(head.lines, isTooLong))
            head = {};
        const Line exit = lineFrom(bytes, at);
        if (const QByteArrayView tag = exit.in(bytes).trimmed();
            kind == Kind::Room && tag.startsWith('D') && sortOf(tag) == WordSort::Marked) {
            at = exit.next;
            head.exitTexts = int(headAt(kind, bytes, at).texts.size());
        }
        head.lines.resize(std::min<qsizetype>(head.lines.size(), mostOwnLines));
        QByteArray key = QByteArray::number(head.texts.size());
        for (const Words &words : std::as_const(head.lines)) {
            key += ' ';
            for (const QByteArrayView word : words)
                key += char(std::max(sortOf(word), WordSort::Letters));
        }
        LikeHeads &like = heads[key];
        like.files = 1;
        if (++like.count <= mostSamples)
            like.samples.append(head);
    }
    return heads;
}

} // namespace wj::circle
