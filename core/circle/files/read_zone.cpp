#include "core/circle/files/heads.h"
#include "core/circle/files/reader.h"

#include <algorithm>

namespace wj::circle {

namespace {

int leadingNumbers(QByteArrayView line)
{
    int count = 0;
    for (Scanner scanner(line); scanner.number();)
        ++count;
    return count;
}

/// A zone's names are data lines, which end at their first tilde.
void addName(Reader &reader, Line line, const Column &column)
{
    const qsizetype tilde = line.in(reader.bytes()).indexOf('~');
    reader.add(column, {{line.begin, tilde < 0 ? line.end : line.begin + tilde}});
}

qint64 firstVnumOfZone(Reader &reader)
{
    constexpr qint64 usualSize = 100;
    return quint16(reader.reading().entries.back().vnum) * usualSize;
}

/// Older games give no first vnum, and may have numbers of their own after the other three.
bool lacksBottom(Reader &reader, QByteArrayView line)
{
    const int count = leadingNumbers(line);
    Scanner scanner(line);
    const qint64 first = scanner.number()->value;
    const qint64 second = scanner.number()->value;
    // A lifespan can be above a low last vnum, but no range starts at the end of a hundred.
    if (reader.grammar().hasOwnLines(Kind::Zone))
        return count < 4 || first > second || first % 100 == 99;
    return count < 4 || (first > second && (count != 4 || second < firstVnumOfZone(reader)));
}

/// Whether this line of numbers is another game's, and the zone's range comes on the next.
bool precedesRange(Reader &reader, Line line)
{
    const QByteArrayView next = lineFrom(reader.bytes(), line.next).in(reader.bytes());
    return leadingNumbers(next) >= 4 && Scanner(next).number()->value == firstVnumOfZone(reader)
           && Scanner(line.in(reader.bytes())).number()->value != firstVnumOfZone(reader);
}

void readNumbers(Reader &reader, Line line)
{
    Scanner scanner(reader.bytes(), {line.begin, line.end});
    const bool isOwn = reader.grammar().shape(Kind::Zone).isOwn;
    const bool hasBottom = !lacksBottom(reader, line.in(reader.bytes()));
    if (!hasBottom && !isOwn)
        reader.slip(Slip::ShortHeader, line);
    const int bottom = hasBottom && reader.value(scanner, zone::bottom) ? reader.lastValue() : 0;
    reader.value(scanner, zone::top);
    if (reader.grammar().rangeEnd(bottom) > reader.grammar().rangeEnd(reader.lastValue()))
        reader.slip(Slip::BackwardsRange, line);
    reader.value(scanner, zone::lifespan);
    reader.value(scanner, zone::mode);
    // The rest counts only if all of it is there.
    if (Scanner ahead = scanner;
        (hasBottom || !isOwn) && ahead.words(4) && ahead.number() && ahead.number()) {
        reader.value(scanner, zone::bits, 4);
        reader.value(scanner, zone::minLevel);
        reader.value(scanner, zone::maxLevel);
    }
    if (!isOwn) {
        reader.finishLine(scanner);
        return;
    }
    reader.ownNumbers(scanner, 0, int(wordsOf(line.in(reader.bytes())).size()) - scanner.wordsLeft());
    for (int more = 1; more < mostOwnLines && Scanner(reader.peek().in(reader.bytes())).number(); ++more) {
        if (auto next = reader.dataLine())
            reader.ownNumbers(*next, more, 0);
    }
}

bool isCounted(QByteArrayView line)
{
    return line == "S" || (line.size() > 1 && !argumentColumns(line[0]).empty() && line[1] == ' ');
}

void readHeader(Reader &reader)
{
    constexpr qsizetype mostNames = 8;
    const QByteArrayView bytes = reader.bytes();
    QList<Line> names;
    const auto isNumbers = [&](Line line) {
        const QByteArrayView text = line.in(bytes);
        const int numbers = leadingNumbers(text);
        return !names.isEmpty() && numbers >= 3 && (names.size() == 2 || !text.contains('~'))
               && (names.size() < 2 || !precedesRange(reader, line));
    };
    const auto isCommand = [&](Line line) { return names.size() >= 2 && isCounted(line.in(bytes)); };
    for (Line line = reader.peek();
         !reader.atEnd() && !isNumbers(line) && !isCommand(line) && names.size() < mostNames;
         line = reader.peek()) {
        names.append(line);
        reader.pass(line);
    }
    Columns texts = reader.grammar().shape(Kind::Zone).texts;
    if (names.size() == 1
        || (names.size() > 1 && !texts.first(std::min(names.size(), texts.size())).contains(&column::name)))
        texts = {&column::name};
    for (qsizetype place = 0; place < std::min(names.size(), texts.size()); ++place)
        addName(reader, names[place], *texts[place]);
    const Line line = reader.peek();
    if (!isNumbers(line)) {
        reader.slip(Slip::BadValue, ByteRange{names.value(2, line).begin, names.value(2, line).end}, 0,
                    &zone::bottom);
        return;
    }
    if (names.size() == 1)
        reader.slip(Slip::NoBuilders, names.first());
    if (names.size() > texts.size()) {
        reader.slip(Slip::UnknownBlock, names[texts.size()], '~');
        reader.add(column::unknown, {{names[texts.size()].begin, names.last().end}});
    }
    reader.pass(line);
    readNumbers(reader, line);
}

void readArguments(Reader &reader, Scanner &scanner, char letter)
{
    if (!reader.value(scanner, reset::chained))
        return;
    for (const Column *column : argumentColumns(letter)) {
        const bool isOptional = column == &reset::padding || column == &reset::unused;
        if (isOptional ? reader.optionalValue(scanner, *column) : reader.value(scanner, *column))
            continue;
        if (column == &reset::unused)
            reader.slip(Slip::ShortGive, reader.reading().cells.back().range());
        if (!isOptional)
            return;
    }
    if (letter == 'V') {
        constexpr qsizetype longestName = 79;
        const auto name = scanner.words();
        const bool hasValue = name && name->range.size() <= longestName && scanner.rest().size() > 0;
        if (name)
            reader.add(reset::variable, *name);
        if (hasValue)
            reader.add(reset::value, {scanner.rest()});
        else
            reader.slip(Slip::BadValue, scanner.rest(), 0, &reset::value);
        return;
    }
    // Whole numbers that follow are another game's. Anything else is a comment.
    ByteRange surplus{scanner.rest().begin, scanner.rest().begin};
    for (Scanner ahead = scanner; const auto word = ahead.words(); scanner = ahead) {
        if (Scanner(reader.bytes(), word->range).number().value_or(Token()).range != word->range)
            break;
        surplus.end = word->range.end;
    }
    reader.finishLine(Scanner(reader.bytes(), surplus));
    if (scanner.rest().size() > 0)
        reader.add(reset::comment, {scanner.rest()});
}

void readReset(Reader &reader, Line line, ByteRange text)
{
    const QByteArrayView bytes = reader.bytes();
    const char letter = text.size() > 0 ? bytes[text.begin] : ' ';
    reader.beginEntry({.kind = Kind::Reset, .letter = letter, .begin = int(line.begin)});
    reader.pass(line);
    if (argumentColumns(letter).empty()) {
        reader.slip(Slip::UnknownReset, line, isDigit(letter) ? '0' : letter);
        reader.add(column::unknown, {{line.begin, line.end}});
    } else {
        if (!isCounted(line.in(bytes)))
            reader.slip(Slip::ResetSpacing, line);
        Scanner scanner(bytes, {text.begin + 1, text.end});
        readArguments(reader, scanner, letter);
    }
    reader.endEntry(line.next);
}

/// The server counts commands to the end of the file, but reads them only as far as the `S`.
void readEnd(Reader &reader, Line end)
{
    const QByteArrayView text = end.in(reader.bytes());
    if (text.trimmed().startsWith('$'))
        reader.slip(Slip::NoEnd, end, 'S');
    else if (text != "S")
        reader.slip(Slip::SpacedEnd, end, 'S');
    for (reader.pass(end); reader.peek(), !reader.atEnd(); reader.pass(reader.peek())) {
        if (isCounted(reader.peek().in(reader.bytes()))) {
            reader.slip(Slip::AfterEnd, reader.peek());
            return;
        }
    }
}

} // namespace

void readZone(Reader &reader)
{
    const QByteArrayView bytes = reader.bytes();
    if (contentStart(bytes) > 0)
        reader.slip(Slip::ByteOrderMark, ByteRange{0, contentStart(bytes)});
    if (!reader.peek().in(bytes).startsWith('#'))
        reader.slip(Slip::StrayText, reader.peek());
    while (!reader.atEnd() && !reader.peek().in(bytes).startsWith('#'))
        reader.pass(reader.peek());
    if (!reader.atEnd())
        reader.record(Kind::Zone, reader.peek(), [&] { readHeader(reader); });
    for (Line line = reader.peek(); !reader.atEnd(); line = reader.peek()) {
        const ByteRange text = Scanner(bytes, {line.begin, line.end}).rest();
        if (text.in(bytes).startsWith('S') || text.in(bytes).startsWith('$')) {
            reader.reading().end = line.begin;
            readEnd(reader, line);
            return;
        }
        if (text.in(bytes).startsWith('*'))
            reader.pass(line);
        else
            readReset(reader, line, text);
    }
    reader.reading().end = bytes.size();
    if (!reader.reading().entries.empty())
        reader.slip(Slip::NoEnd, reader.nextLine(), 'S');
}

void readIndex(Reader &reader)
{
    const QByteArrayView bytes = reader.bytes();
    if (contentStart(bytes) > 0)
        reader.slip(Slip::ByteOrderMark, ByteRange{0, contentStart(bytes)});
    Scanner scanner(bytes, {contentStart(bytes), bytes.size()});
    auto word = scanner.words();
    for (; word && bytes[word->range.begin] != '$'; word = scanner.words()) {
        reader.beginEntry({.kind = Kind::Listing, .begin = int(word->range.begin)});
        reader.add(column::fileName, *word);
        reader.endEntry(scanner.rest().begin);
    }
    reader.reading().end = word ? word->range.begin : bytes.size();
    if (!word)
        reader.slip(Slip::NoDollar, reader.lastLine());
}

} // namespace wj::circle
