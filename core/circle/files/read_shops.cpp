#include "core/circle/files/reader.h"

#include <algorithm>

namespace wj::circle {

namespace {

/// Files without `v3.0` in their header have lists of a fixed length, and no -1 after them.
enum class Lists { Ended, Fixed };

void readList(Reader &reader, Lists lists, int fixedLength, Part part, const Column &column)
{
    for (int count = 0; lists == Lists::Ended || count < fixedLength; ++count) {
        const Line line = reader.peek();
        const auto number = Scanner(reader.bytes(), {line.begin, line.end}).number();
        if (number && number->value < 0 && lists == Lists::Ended) {
            reader.endBlock(line, part);
            return;
        }
        // The server would take 1.20 for object 1, and stop further on, where nothing is wrong.
        if (!number || line.in(reader.bytes()).sliced(number->range.end - line.begin).startsWith('.')) {
            // In a list of fixed length, it may just as well read on.
            const bool mayLoad = number && lists == Lists::Fixed && reader.grammar().isDerived();
            reader.slip(mayLoad ? Slip::OddLine : Slip::NoEnd, line, '-');
            return;
        }
        reader.beginBlock(part, line.begin);
        reader.add(column, *number);
        reader.pass(line);
    }
}

/// The first type whose name starts the line, as the server has it.
std::optional<Token> tradeNamed(const Vocabulary &numbering, QByteArrayView line, qsizetype begin)
{
    const QByteArray text = line.toByteArray().toUpper().replace('_', ' ').replace('-', ' ');
    const auto tokenFor = [&](const QByteArray &name, int type) {
        return name.isEmpty() || !text.startsWith(name)
                   ? std::nullopt
                   : std::optional(Token{{begin, begin + name.size()}, type});
    };
    std::optional<Token> found;
    for (int type = 0; !found && type < numbering.terms(List::ObjectType).size(); ++type) {
        const Term &term = numbering.terms(List::ObjectType)[type];
        if (term.name != stockNames(List::ObjectType).value(term.meaning))
            found = tokenFor(term.name.toUtf8().toUpper().replace('-', ' '), type);
        found = found ? found : tokenFor(tradeNames().value(term.meaning), type);
    }
    for (int type = 0; !found && type < tradeNames().size(); ++type)
        found = tokenFor(tradeNames()[type], type);
    return found;
}

/// These lines are read raw: only a `;` starts a comment, and none may be empty.
void readTrades(Reader &reader)
{
    const QByteArrayView bytes = reader.bytes();
    for (;;) {
        const Line line = reader.nextLine();
        const QByteArrayView text = line.in(bytes);
        const qsizetype end = text.contains(';') ? line.begin + text.indexOf(';') : line.end;
        auto type = Scanner(bytes, {line.begin, end}).number();
        if (!type)
            type = tradeNamed(reader.grammar().numbering(), text, line.begin);
        if (!type) {
            reader.slip(Slip::BadValue, ByteRange{line.begin, line.end}, 0, &shop::buys);
            return;
        }
        if (type->value < 0) {
            reader.endBlock(line, Part::Trade);
            return;
        }
        reader.beginBlock(Part::Trade, line.begin);
        reader.add(shop::buys, *type);
        if (const ByteRange words = Scanner(bytes, {type->range.end, end}).rest(); words.size() > 0)
            reader.add(shop::buyWords, {words});
        reader.pass(line);
    }
}

bool startsString(QByteArrayView line)
{
    return line.startsWith('#') || line.startsWith('$');
}

/// Whether a line ends a string, as it does for its writer even with space after the tilde.
bool closesString(Reader &reader, Line line)
{
    const QByteArrayView text = trimmedEnd(line.in(reader.bytes()));
    if (text.endsWith('~') && line.begin + text.size() < line.end)
        reader.slip(Slip::LooseTilde, ByteRange{line.begin + text.size(), line.end});
    return text.endsWith('~');
}

/// Between shops the server reads strings, and skips those that start with neither # nor $. Gives what it
/// skips.
ByteRange skipStrings(Reader &reader)
{
    const QByteArrayView bytes = reader.bytes();
    const qsizetype begin = reader.offset();
    std::optional<Line> unclosed;
    for (Line line = reader.nextLine(); !reader.atEnd() && !startsString(line.in(bytes));
         line = reader.nextLine()) {
        if (!unclosed && line.in(bytes) == "~")
            reader.slip(Slip::EmptyString, line);
        unclosed = closesString(reader, line) ? std::nullopt : std::optional(unclosed.value_or(line));
        reader.pass(line);
    }
    if (unclosed)
        reader.slip(Slip::UnknownBlock, *unclosed, unclosed->in(bytes).trimmed().isEmpty() ? ' ' : '0');
    return {begin, reader.offset()};
}

void readMessage(Reader &reader, const Column &message)
{
    reader.string(message);
    const std::vector<Cell> &cells = reader.reading().cells;
    if (message.isOwn || cells.empty() || cells.back().column != &message)
        return;
    if (const QString text = toText(cells.back().range().in(reader.bytes())); !isSoundMessage(message, text))
        reader.slip(Slip::OddMessage, cells.back().range(), detailOfMessage(text), &message);
}

void readShop(Reader &reader, Lists lists)
{
    constexpr int fixedGoods = 5;
    readList(reader, lists, fixedGoods, Part::Product, shop::product);
    reader.beginBlock(Part::Main, reader.offset());
    reader.values({&shop::buyProfit});
    reader.values({&shop::sellProfit});
    if (lists == Lists::Ended)
        readTrades(reader);
    else
        readList(reader, lists, fixedGoods, Part::Trade, shop::buys);
    reader.beginBlock(Part::Main, reader.offset());
    for (const Column *message : reader.grammar().shape(Kind::Shop).texts)
        readMessage(reader, *message);
    for (const Column *column : {&shop::temper, &shop::bits, &shop::keeper, &shop::refuses})
        reader.values({column});
    readList(reader, lists, 1, Part::Place, shop::place);
    reader.beginBlock(Part::Main, reader.offset());
    for (const Column &hour : shop::hours)
        reader.values({&hour});
    if (reader.atEnd() || startsString(reader.nextLine().in(reader.bytes())))
        return;
    reader.beginBlock(Part::Unknown, reader.offset());
    reader.add(column::unknown, {Scanner(reader.bytes(), skipStrings(reader)).rest()});
}

void checkTilde(Reader &reader, Line line)
{
    if (!closesString(reader, line))
        reader.slip(Slip::Unclosed, ByteRange{line.begin, line.next});
}

} // namespace

void readShops(Reader &reader)
{
    const QByteArrayView bytes = reader.bytes();
    if (contentStart(bytes) > 0 && startsString(reader.nextLine().in(bytes)))
        reader.slip(Slip::ByteOrderMark, ByteRange{0, contentStart(bytes)});
    const Lists lists =
        reader.grammar().endsLists(skipStrings(reader).in(bytes)) ? Lists::Ended : Lists::Fixed;
    while (reader.nextLine().in(bytes).startsWith('#')) {
        checkTilde(reader, reader.nextLine());
        reader.record(Kind::Shop, reader.nextLine(), [&] { readShop(reader, lists); });
    }
    reader.reading().end = reader.offset();
    if (reader.atEnd())
        reader.slip(Slip::NoDollar, reader.lastLine());
    else
        checkTilde(reader, reader.nextLine());
}

} // namespace wj::circle
