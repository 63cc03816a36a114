#include "core/circle/files/flags.h"
#include "core/circle/files/heads.h"
#include "core/circle/files/reader.h"

#include <algorithm>

namespace wj::circle {

namespace {

constexpr int wideFlags = 4;

bool isTriggerLine(QByteArrayView line, QByteArrayView /*next*/ = {})
{
    return line.startsWith("T ") && Scanner(line.sliced(1)).number();
}

bool isNoBlock(QByteArrayView /*line*/, QByteArrayView /*next*/)
{
    return false;
}

bool isRoomBlock(QByteArrayView line, QByteArrayView /*next*/)
{
    return line == "E" || line == "S"
           || (line.size() > 1 && line[0] == 'D' && std::ranges::all_of(line.sliced(1), isDigit));
}

bool isObjectBlock(QByteArrayView line, QByteArrayView next)
{
    return line == "E" || (line == "A" && Scanner(next).number()) || isTriggerLine(line);
}

void readUnknown(Reader &reader, Reader::IsKnown isKnown)
{
    const Line line = reader.peek();
    const QByteArrayView text = line.in(reader.bytes()).trimmed();
    const char first = text.isEmpty() ? ' ' : text.front();
    if (isTriggerLine(text))
        reader.slip(Slip::MisplacedTrigger, reader.lineAfterLast());
    else
        reader.slip(Slip::UnknownBlock, line, isDigit(first) || first == '-' ? '0' : first);
    reader.unknownBlock(line, isKnown);
}

void readTrigger(Reader &reader, Line line)
{
    Scanner scanner(reader.bytes(), {line.begin, line.end});
    const bool hasLetter = scanner.words()->range.size() < 8; // the server takes no more for it
    reader.beginBlock(Part::Trigger, line.begin);
    if (!hasLetter || !reader.optionalValue(scanner, column::trigger))
        reader.slip(Slip::BadTrigger, line);
    reader.pass(line);
}

/// What follows the end of a room or a mobile, where only white space may come before a `T`.
void readTail(Reader &reader)
{
    for (reader.skipSpace(); reader.nextLine().in(reader.bytes()).startsWith('T'); reader.skipSpace())
        readTrigger(reader, reader.nextLine());
    while (!reader.atBoundary())
        readUnknown(reader, isTriggerLine);
}

/// A form of the game's own may give any letter another meaning, even `T`.
void readOwnTail(Reader &reader)
{
    if (reader.atBoundary())
        return;
    reader.slip(Slip::UnknownSpec, reader.peek());
    reader.unknownBlock(reader.peek(), isNoBlock);
}

void readExtra(Reader &reader, Line line)
{
    reader.beginBlock(Part::Extra, line.begin);
    reader.pass(line);
    reader.string(extra::words);
    reader.string(extra::text);
}

void readDoor(Reader &reader)
{
    const Line numbers = reader.peek();
    Scanner scanner(reader.bytes(), {numbers.begin, numbers.end});
    auto door = Scanner(scanner).number() ? std::nullopt : scanner.words();
    if (Scanner ahead = scanner; !door || sortOf(door->range.in(reader.bytes())) != WordSort::Letters
                                 || !ahead.number() || !ahead.number()) {
        reader.values({&way::door, &way::key, &way::to});
        return;
    }
    // Some games made the door a word of flags.
    reader.slip(Slip::DoorLetters, door->range, 0, &way::door);
    door->value = readFlagWord(door->range.in(reader.bytes())).mask;
    reader.add(way::door, *door);
    reader.value(scanner, way::key);
    reader.value(scanner, way::to);
    reader.finishLine(scanner);
    reader.pass(numbers);
}

/// No block starts with a number, so such lines belong to the one before, and come and go with it.
void readFurtherNumbers(Reader &reader)
{
    const Line first = reader.peek();
    qsizetype end = first.begin;
    for (Line line = first; Scanner(line.in(reader.bytes())).number(); line = reader.peek()) {
        reader.pass(line);
        end = line.end;
    }
    if (end == first.begin)
        return;
    reader.slip(Slip::UnknownBlock, first, '0');
    reader.add(column::unknown, {{first.begin, end}});
}

void readExit(Reader &reader, Line line)
{
    const auto number = Scanner(reader.bytes(), {line.begin + 1, line.end}).number();
    const int direction = int(number.value_or(Token()).value);
    if (!number)
        reader.slip(Slip::NoDirection, line);
    else if (direction < 0 || direction >= compassPoints)
        reader.slip(Slip::BadDirection, line);
    else if (direction >= firstDiagonal)
        reader.slip(Slip::Diagonal, line);
    if (const Block *replaced = reader.earlierExit(direction))
        reader.slip(Slip::RepeatedExit, lineFrom(reader.bytes(), replaced->begin), direction);
    reader.beginBlock(Part::Exit, line.begin, direction);
    reader.pass(line);
    for (const Column *text : reader.grammar().exitTexts())
        reader.string(*text);
    readDoor(reader);
    readFurtherNumbers(reader);
}

/// Of a line in no known shape, only the start is certain.
void keepOddLine(Reader &reader, Scanner &line, ByteRange range, int words, const Column &flags)
{
    reader.slip(Slip::OddShape, range, words);
    reader.optionalValue(line, flags);
    if (line.rest().size() > 0)
        reader.add(column::rest, {line.rest()});
}

void readRoomFlags(Reader &reader)
{
    auto line = reader.dataLine();
    const ByteRange whole = line ? line->rest() : ByteRange();
    if (!line || !reader.value(*line, room::zoneNumber))
        return;
    const int words = line->wordsLeft() + 1;
    if (words == 3) {
        reader.slip(Slip::OldLine, whole);
    } else if (words < 2 + wideFlags) {
        keepOddLine(reader, *line, whole, words, room::bits);
        return;
    }
    if (reader.value(*line, room::bits, words == 3 ? 1 : wideFlags))
        reader.value(*line, room::sector);
    reader.finishLine(*line);
}

void readRoom(Reader &reader)
{
    reader.texts(Kind::Room);
    if (!reader.grammar().hasOwnLines(Kind::Room))
        readRoomFlags(reader);
    else
        reader.ownLines(Kind::Room);

    while (!reader.atBoundary()) {
        const Line line = reader.peek();
        switch (reader.bytes()[line.begin]) {
        case 'D':
            readExit(reader, line);
            break;
        case 'E':
            readExtra(reader, line);
            break;
        case 'S':
            reader.endBlock(line, Part::Main);
            readTail(reader);
            return;
        default:
            readUnknown(reader, isRoomBlock);
        }
    }
    reader.slip(Slip::NoEnd, reader.peek(), 'S');
}

/// Gives the letter of the mobile's form, or zero.
char readMobFlags(Reader &reader)
{
    auto line = reader.dataLine();
    if (!line)
        return 0;
    const ByteRange whole = line->rest();
    const int words = line->wordsLeft();
    const bool isOld = words == 4;
    Scanner ahead = *line;
    ahead.words(isOld ? 2 : 2 * wideFlags);
    const auto form = ahead.number() ? ahead.words() : std::nullopt;
    const char letter = form ? char(QChar::toUpper(uchar(reader.bytes()[form->range.begin]))) : '\0';
    if (letter != 'S' && letter != 'E') {
        keepOddLine(reader, *line, whole, words, mob::bits);
        return whole.in(reader.bytes()).endsWith(" S") ? 'S' : '\0';
    }
    if (isOld)
        reader.slip(Slip::OldLine, whole);
    reader.value(*line, mob::bits, isOld ? 1 : wideFlags);
    reader.value(*line, column::affects, isOld ? 1 : wideFlags);
    reader.value(*line, mob::alignment);
    reader.add(mob::form, *form);
    reader.finishLine(ahead);
    return letter;
}

void readSpec(Reader &reader, Line line)
{
    const QByteArrayView text = line.in(reader.bytes());
    const qsizetype colon = text.indexOf(':');
    const auto spec = std::ranges::find_if(mob::specs, [&](const mob::Spec &one) {
        return colon > 0 && text.first(colon).compare(one.name, Qt::CaseInsensitive) == 0;
    });
    Scanner scanner(reader.bytes(), {line.begin + colon + 1, line.end});
    const bool isKnown = spec != mob::specs.end() && Scanner(scanner).number();
    reader.beginBlock(isKnown ? Part::Spec : Part::Unknown, line.begin);
    if (isKnown) {
        reader.value(scanner, spec->column);
    } else {
        reader.slip(Slip::UnknownSpec, line);
        reader.add(column::unknown, {{line.begin, line.end}});
    }
    reader.pass(line);
}

char readMobLines(Reader &reader)
{
    const char form = readMobFlags(reader);
    reader.values({&mob::level, &mob::thac0, &mob::armour, &mob::hitPoints, &mob::damage});
    reader.values({&mob::gold, &mob::experience});
    reader.values({&mob::position, &mob::usualPosition, &mob::sex});
    return form;
}

void readMob(Reader &reader)
{
    reader.texts(Kind::Mob);
    const bool isStock = !reader.grammar().hasOwnLines(Kind::Mob);
    const char form = isStock ? readMobLines(reader) : reader.ownLines(Kind::Mob);
    if (!isStock && form != 'S' && form != 'E') {
        readOwnTail(reader);
        return;
    }
    while (form != 'S') {
        const Line line = reader.peek();
        if (reader.atBoundary()) {
            if (form == 'E')
                reader.slip(Slip::NoEnd, line, 'E');
            return;
        }
        if (line.in(reader.bytes()).trimmed() == "E") {
            if (line.in(reader.bytes()) != "E")
                reader.slip(Slip::SpacedEnd, line, 'E');
            reader.endBlock(line, Part::Spec);
            break;
        }
        readSpec(reader, line);
    }
    readTail(reader);
}

/// Gives its type.
int readObjectFlags(Reader &reader)
{
    auto line = reader.dataLine();
    const ByteRange whole = line ? line->rest() : ByteRange();
    if (!line || !reader.value(*line, object::type))
        return 0;
    const int type = reader.lastValue();
    const int words = line->wordsLeft() + 1;
    const bool isOld = words == 3 || words == 4;
    if (!isOld && words <= 3 * wideFlags) {
        keepOddLine(reader, *line, whole, words, object::bits);
        return type;
    }
    if (isOld)
        reader.slip(Slip::OldLine, whole);
    for (const Column *flags : {&object::bits, &object::wear, &column::affects})
        reader.optionalValue(*line, *flags, isOld ? 1 : wideFlags);
    reader.finishLine(*line);
    return type;
}

void readObjectLines(Reader &reader)
{
    const auto values =
        valueColumns(reader.grammar().numbering().meaningOf(List::ObjectType, readObjectFlags(reader)));
    reader.values({values[0], values[1], values[2], values[3]});
    reader.values({&object::weight, &object::cost, &object::rent, &object::level, &object::timer}, 3);
}

void readApply(Reader &reader, Line line)
{
    reader.beginBlock(Part::Apply, line.begin);
    reader.pass(line);
    // The oldest loaders go by words, so the numbers may follow the letter.
    Scanner rest(reader.bytes(), {line.begin + 1, line.end});
    if (Scanner ahead = rest; reader.grammar().isDerived() && ahead.number() && ahead.number()) {
        reader.value(rest, object::location);
        reader.value(rest, object::modifier);
        reader.finishLine(rest);
    } else {
        reader.values({&object::location, &object::modifier});
    }
    readFurtherNumbers(reader);
}

void readObject(Reader &reader)
{
    constexpr int mostApplies = 6;
    const RecordShape &shape = reader.grammar().shape(Kind::Object);
    if (const Line first = reader.nextLine();
        first.in(reader.bytes()) == "~" && shape.texts.first() == &column::keywords)
        reader.slip(Slip::NoKeywords, first);
    reader.texts(Kind::Object);
    if (shape.lines.isEmpty())
        readObjectLines(reader);
    else
        reader.ownLines(Kind::Object);
    for (int applies = 0; !reader.atBoundary();) {
        const Line line = reader.peek();
        switch (reader.bytes()[line.begin]) {
        case 'A':
            if (++applies > mostApplies)
                reader.slip(Slip::ManyApplies, line);
            readApply(reader, line);
            break;
        case 'E':
            readExtra(reader, line);
            break;
        case 'T':
            readTrigger(reader, line);
            break;
        default:
            readUnknown(reader, isObjectBlock);
        }
    }
}

void readScript(Reader &reader)
{
    reader.string(column::name);
    if (auto line = reader.dataLine(); line && reader.value(*line, script::attach)) {
        if (reader.value(*line, script::events[std::clamp(reader.lastValue(), 0, 2)]))
            reader.optionalValue(*line, script::amount);
        reader.finishLine(*line);
    }
    reader.string(script::argument);
    const Line first = reader.nextLine();
    reader.string(script::commands);
    const QByteArrayView written = ByteRange{first.begin, reader.offset()}.in(reader.bytes());
    if (std::ranges::count_if(written, [](char byte) { return byte != '\r' && byte != '\n'; }) == 1)
        reader.slip(Slip::EmptyString, first);
    while (!reader.atBoundary())
        readUnknown(reader, isTriggerLine);
}

void readQuestLines(Reader &reader)
{
    const int type = int(Scanner(reader.peek().in(reader.bytes())).number().value_or(Token()).value);
    reader.values({&quest::type, &quest::master, &quest::bits, &targetColumn(type), &quest::previous,
                   &quest::next, &quest::prerequisite});
    const auto &values = quest::values;
    reader.values({&values[0], &values[1], &values[2], &values[3], &values[4], &values[5], &values[6]});
    reader.values({&mob::gold, &mob::experience, &quest::reward});
}

void readQuest(Reader &reader)
{
    reader.texts(Kind::Quest);
    if (reader.grammar().hasOwnLines(Kind::Quest))
        reader.ownLines(Kind::Quest);
    else
        readQuestLines(reader);
    const auto isEnd = [](QByteArrayView line, QByteArrayView /*next*/) { return line.startsWith('S'); };
    while (!reader.atBoundary() && !isEnd(reader.peek().in(reader.bytes()), {}))
        reader.unknownBlock(reader.peek(), isEnd);
    if (reader.atBoundary()) {
        reader.slip(Slip::NoEnd, reader.peek(), 'S');
        return;
    }
    reader.endBlock(reader.peek(), Part::Main);
    while (!reader.atBoundary())
        readUnknown(reader, isTriggerLine);
}

void readOtherFormat(Reader &reader)
{
    reader.slip(Slip::OtherFormat, reader.peek());
    readOwnTail(reader);
}

void readBody(Reader &reader, Kind kind)
{
    if (reader.grammar().shape(kind).isUnknown)
        readOtherFormat(reader);
    else if (kind == Kind::Room)
        readRoom(reader);
    else if (kind == Kind::Mob)
        readMob(reader);
    else if (kind == Kind::Object)
        readObject(reader);
    else if (kind == Kind::Trigger)
        readScript(reader);
    else
        readQuest(reader);
}

bool endsFile(Reader &reader, Line line)
{
    constexpr int endingVnum = 99999;
    const QByteArrayView text = line.in(reader.bytes());
    if (text.startsWith('$'))
        return true;
    const qint64 vnum = Scanner(text.sliced(1)).number().value_or(Token()).value;
    reader.reading().highestVnum = std::max(reader.reading().highestVnum, vnum);
    return vnum >= endingVnum && (!reader.grammar().hasWideVnums() || endsWideFile(reader.bytes(), line));
}

} // namespace

void readRecords(Reader &reader, Kind kind)
{
    const QByteArrayView bytes = reader.bytes();
    if (contentStart(bytes) > 0)
        reader.slip(Slip::ByteOrderMark, ByteRange{0, contentStart(bytes)});
    if (!reader.atBoundary())
        reader.slip(Slip::StrayText, reader.peek());
    while (!reader.atBoundary())
        reader.pass(reader.peek());
    while (!reader.atEnd() && !endsFile(reader, reader.peek())) {
        const Line heading = reader.peek();
        // The server makes room only for the records whose # starts a line.
        if (const qsizetype start = lineStart(bytes, heading.begin);
            start < heading.begin && start >= contentStart(bytes))
            reader.slip(Slip::IndentedVnum, ByteRange{start, heading.begin});
        reader.record(kind, heading, [&] { readBody(reader, kind); });
    }
    reader.reading().end = reader.offset();
    if (reader.atEnd())
        reader.slip(Slip::NoDollar, reader.lastLine());
    else if (const qsizetype later = bytes.indexOf("\n#", reader.offset()); later >= 0)
        reader.slip(Slip::Ignored, reader.nextLine());
}

} // namespace wj::circle
