#include "core/circle/files/reader.h"

#include "core/circle/files/flags.h"
#include "core/circle/files/heads.h"

#include <algorithm>

namespace wj::circle {

namespace {

/// The text of a block that is not known may start a line with `$n` or `#`.
bool endsUnknown(QByteArrayView line)
{
    const char second = line.size() > 1 ? line[1] : ' ';
    return (line.startsWith('#') && isDigit(second))
           || (line.startsWith('$') && !QChar::isLetter(uchar(second)));
}

bool looksLikeData(QByteArrayView line)
{
    Scanner scanner(line);
    const int words = scanner.wordsLeft();
    int numbers = 0;
    while (const auto word = scanner.words())
        numbers += std::ranges::any_of(word->range.in(line), isDigit) ? 1 : 0;
    return vnumAlone(line) || line == "$" || line == "$~"
           || (words >= 3 && 3 * numbers >= 2 * words && !line.contains('~'));
}

} // namespace

Line Reader::peek()
{
    Line line = nextLine();
    while (!atEnd() && QByteArrayView("*\r\n").contains(m_bytes[line.begin])) {
        if (line.end - line.begin > dataLineBytes)
            slip(Slip::LongDataLine, line);
        m_at = line.next;
        line = nextLine();
    }
    return line;
}

void Reader::pass(Line line)
{
    if (line.end - line.begin > dataLineBytes)
        slip(Slip::LongDataLine, line);
    m_at = m_passed = line.next;
}

void Reader::skipSpace()
{
    while (!atEnd() && isBlank(m_bytes[m_at]))
        ++m_at;
}

bool Reader::atBoundary()
{
    const QByteArrayView line = peek().in(m_bytes);
    return atEnd() || line.startsWith('#') || line.startsWith('$');
}

std::optional<Scanner> Reader::dataLine()
{
    if (atBoundary()) {
        slip(Slip::CutShort, peek());
        return std::nullopt;
    }
    const Line line = peek();
    pass(line);
    return Scanner(m_bytes, {line.begin, line.end});
}

void Reader::record(Kind kind, Line heading, const std::function<void()> &readBody)
{
    const Start start{
        kind,
        heading,
        &readBody,
        {m_reading.entries.size(), m_reading.blocks.size(), m_reading.cells.size(), m_reading.slips.size()}};
    readFrom(start, Ends::AtLastTilde);
    // Before tbaMUD, a ~ with a space after it ended its text, and did not swallow the next record.
    const auto isFault = [this](const Slip &one) {
        return one.stopsServer() || (one.type == Slip::Swallowed && grammar().isDerived());
    };
    if (std::ranges::none_of(slipsSince(start), isFault))
        return;
    QList others{Ends::AtSpacedTilde, Ends::AtAnyTilde};
    if (std::ranges::any_of(slipsSince(start),
                            [](const Slip &one) { return one.derails() || one.type == Slip::Swallowed; }))
        others.append(Ends::BeforeData);
    for (const Ends ends : std::as_const(others)) {
        readFrom(start, ends);
        if (explainsFirstFault(start, ends))
            return;
    }
    readFrom(start, Ends::AtLastTilde); // none was better
}

void Reader::readFrom(const Start &start, Ends ends)
{
    m_reading.entries.resize(start.sizes[0]);
    m_reading.blocks.resize(start.sizes[1]);
    m_reading.cells.resize(start.sizes[2]);
    m_reading.slips.resize(start.sizes[3]);
    m_ends = ends;
    const auto vnum = Scanner(m_bytes, {start.heading.begin + 1, start.heading.end}).number();
    beginEntry({.kind = start.kind,
                .vnum = int(vnum.value_or(Token{.value = -1}).value),
                .begin = int(start.heading.begin)});
    pass(start.heading);
    if (vnum && vnum->value >= 0)
        add(column::own, *vnum);
    else
        slip(Slip::BadVnum, start.heading);
    // The oldest loaders go by words, so the first text may follow the vnum on its line.
    const ByteRange rest =
        Scanner(m_bytes, {vnum ? vnum->range.end : start.heading.end, start.heading.end}).rest();
    if (rest.in(m_bytes).endsWith('~') && rest.size() > 1 && start.kind != Kind::Shop
        && start.kind != Kind::Zone && grammar().isDerived())
        m_at = rest.begin;
    (*start.readBody)();
    endEntry(m_at);
}

std::span<const Slip> Reader::slipsSince(const Start &start) const
{
    return std::span(m_reading.slips).subspan(start.sizes[3]);
}

/// Another reading is better only if the end of a string explains the first thing that goes wrong.
bool Reader::explainsFirstFault(const Start &start, Ends ends) const
{
    const auto slips = slipsSince(start);
    const auto first = std::ranges::find_if(slips, &Slip::stopsServer);
    return first != slips.end() && (first->type == Slip::LooseTilde || first->type == Slip::Unclosed)
           && (ends == Ends::BeforeData || !m_isDerailed);
}

void Reader::beginEntry(Entry entry)
{
    entry.firstBlock = int(m_reading.blocks.size());
    m_reading.entries.push_back(entry);
    m_isDerailed = false;
    m_passed = entry.begin;
    beginBlock(Part::Main, entry.begin);
    m_isInEntry = true;
}

void Reader::endEntry(qsizetype end)
{
    closeBlock(m_passed);
    m_isInEntry = false;
    m_reading.entries.back().end = int(end);
    m_reading.entries.back().endBlock = int(m_reading.blocks.size());
}

void Reader::closeBlock(qsizetype end)
{
    Block &block = m_reading.blocks.back();
    block.end = std::max(int(end), block.begin);
    block.endCell = int(m_reading.cells.size());
}

void Reader::beginBlock(Part part, qsizetype begin, int number)
{
    if (m_isInEntry)
        closeBlock(std::min(m_passed, begin));
    m_reading.blocks.push_back(
        {.part = part, .number = number, .begin = int(begin), .firstCell = int(m_reading.cells.size())});
}

void Reader::endBlock(Line line, Part closed)
{
    beginBlock(Part::End, line.begin, int(closed));
    pass(line);
}

void Reader::unknownBlock(Line first, IsKnown isKnown)
{
    beginBlock(Part::Unknown, first.begin);
    Line last = first;
    m_at = m_passed = first.next;
    for (Line line = peek();
         !atEnd() && !endsUnknown(line.in(m_bytes))
         && !isKnown(line.in(m_bytes).trimmed(), lineFrom(m_bytes, line.next).in(m_bytes));
         line = peek()) {
        last = line;
        m_at = m_passed = last.next;
    }
    add(column::unknown, {{first.begin, last.end}});
}

std::optional<qsizetype> Reader::stringEndIn(Line line)
{
    QByteArrayView text = line.in(m_bytes);
    while (text.endsWith('\r'))
        text.chop(1);
    if (text.endsWith('~') && m_ends != Ends::AtAnyTilde)
        return line.begin + text.size() - 1;
    const bool endsHere = (m_ends == Ends::AtSpacedTilde && text.trimmed().endsWith('~'))
                          || (m_ends == Ends::AtAnyTilde && text.contains('~'));
    if (!endsHere)
        return std::nullopt;
    const qsizetype tilde = m_ends == Ends::AtAnyTilde ? text.indexOf('~') : text.lastIndexOf('~');
    if (tilde + 1 < text.size())
        slip(Slip::LooseTilde, ByteRange{line.begin + tilde + 1, line.begin + text.size()});
    return line.begin + tilde;
}

void Reader::string(const Column &column)
{
    const Line first = nextLine();
    // No text holds so many vnums, and reading on from each record in turn would take quadratic time.
    constexpr int mostSwallowed = 20;
    int swallowed = 0;
    qsizetype size = 0;
    while (!atEnd() && swallowed < mostSwallowed
           && (m_ends != Ends::BeforeData || !looksLikeData(nextLine().in(m_bytes)))) {
        const Line line = nextLine();
        const QByteArrayView text = line.in(m_bytes);
        m_at = m_passed = line.next;
        // The server takes each piece of a long line for a line, which may then end in a tilde.
        for (qsizetype cut = textLineBytes; cut <= text.size(); cut += textLineBytes) {
            slip(text[cut - 1] == '~' ? Slip::LongString : Slip::LongTextLine, line);
            size += 2;
        }
        size += text.size() + 2;
        if (const auto end = stringEndIn(line)) {
            if (size - 3 >= stringBytes)
                slip(Slip::LongString, first);
            add(column, {{first.begin, *end}});
            return;
        }
        swallowed += text.size() > 1 && text[0] == '#' && isDigit(text[1]) ? 1 : 0;
        constexpr int zoneSize = 100;
        const qint64 own = m_reading.entries.back().vnum;
        if (const auto vnum = vnumAlone(text); vnum && *vnum > own && *vnum < own + zoneSize)
            slip(Slip::Swallowed, line);
    }
    // It holds no cell, as an edit there could not leave a sound string.
    slip(Slip::Unclosed, ByteRange{first.begin, m_at}, 0, &column);
}

bool Reader::optionalValue(Scanner &line, const Column &column, int flagWords)
{
    std::optional<Token> token;
    if (column.type == Column::Flags && !isMaskOnly(column))
        token = line.words(flagWords);
    else if (column.type == Column::Dice)
        token = line.dice();
    else
        token = column.type == Column::Decimal ? line.decimal() : line.number();
    if (token)
        add(column, *token);
    return token.has_value();
}

bool Reader::value(Scanner &line, const Column &column, int flagWords)
{
    if (optionalValue(line, column, flagWords))
        return true;
    slip(Slip::BadValue, Scanner(line).words().value_or(Token{line.rest()}).range, 0, &column);
    return false;
}

void Reader::values(std::initializer_list<const Column *> columns, size_t required)
{
    auto line = dataLine();
    if (!line)
        return;
    size_t read = 0;
    for (const Column *column : columns) {
        if (!(read++ < required ? value(*line, *column) : optionalValue(*line, *column)))
            break;
    }
    finishLine(*line);
}

void Reader::finishLine(const Scanner &line)
{
    const ByteRange rest = line.rest();
    if (rest.size() == 0)
        return;
    if ((Scanner(line).number() || rest.in(m_bytes).startsWith('.')) && !m_reading.cells.empty())
        slip(Slip::Surplus, rest, 0, m_reading.cells.back().column);
    add(column::rest, {rest});
}

void Reader::add(const Column &column, Token token)
{
    if (column.type == Column::Flags) {
        checkFlags(column, token.range);
        token.value = readFlagWord(Scanner(m_bytes, token.range).words()->range.in(m_bytes)).mask;
    } else if (!column.isString() && column.type != Column::Raw) {
        checkValue(column, token);
    }
    m_reading.cells.push_back(
        {&column, int(token.range.begin), int(token.range.end), int(token.value), grammar().hasWideVnums()});
}

const Block *Reader::earlierExit(int direction) const
{
    // A room has ten exits at most, so a longer search would only be of junk.
    constexpr qsizetype farthest = 64;
    const auto blocks = std::span(m_reading.blocks).subspan(m_reading.entries.back().firstBlock);
    for (const Block &block : blocks | std::views::reverse | std::views::take(farthest)) {
        if (block.part == Part::Exit && block.number == direction)
            return &block;
    }
    return nullptr;
}

void Reader::checkValue(const Column &column, Token token)
{
    DiceParts dice;
    const bool fits =
        column.type == Column::Dice
            ? Scanner(m_bytes, token.range).dice(&dice) && fitsDice(column, dice)
            : column.limits.contains(token.value) || grammar().limitsOf(column).contains(token.value);
    // Any number but zero means yes, and -1 is no spell.
    const bool isNamed = column.type != Column::Choice || column.list == List::YesNo
                         || &column == &shop::temper
                         || (token.value >= (column.list == List::Spell ? -1 : 0)
                             && token.value < stockNames(column.list).size());
    if (!fits)
        slip(Slip::OutOfRange, token.range, 0, &column);
    else if (!isNamed)
        slip(Slip::UnknownChoice, token.range, int(token.value), &column);
}

void Reader::checkFlags(const Column &column, ByteRange range)
{
    Scanner scanner(m_bytes, range);
    bool isFirst = true;
    while (const auto token = scanner.words()) {
        const FlagWord word = readFlagWord(token->range.in(m_bytes));
        if (word.hasJunk)
            slip(Slip::FlagJunk, token->range, 0, &column);
        else if (word.mask != 0 && (!isFirst || word.mask >> stockNames(column.list).size() != 0))
            slip(Slip::UnknownFlag, range, 0, &column);
        isFirst = false;
    }
}

void Reader::slip(Slip::Type type, ByteRange range, int detail, const Column *column)
{
    // What follows a derailment is only its echo.
    if (m_isDerailed && m_isInEntry)
        return;
    m_reading.slips.push_back(
        {type, range, detail, column, m_isInEntry ? int(m_reading.entries.size()) - 1 : -1});
    m_isDerailed = m_reading.slips.back().derails();
}

} // namespace wj::circle
