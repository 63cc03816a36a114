#include "core/circle/files/heads.h"
#include "core/circle/files/reader.h"

#include <algorithm>

namespace wj::circle {

namespace {

using Taken = QList<std::pair<const Column *, Token>>;

/// Unlike the server, it takes whole words only, as nothing else shows that a line has this shape.
std::optional<Token> tokenFor(QByteArrayView bytes, Scanner &line, const LinePart &part)
{
    if (part.column == &mob::mark) {
        const ByteRange rest = line.rest();
        if (rest.size() == 0 || sortOf(Scanner(line).words()->range.in(bytes)) != WordSort::Marked)
            return std::nullopt;
        line = Scanner(bytes, {rest.begin + 1, rest.end});
        return Token{{rest.begin, rest.begin + 1}};
    }
    const auto token = line.wordsLeft() < part.words ? std::nullopt : line.words(part.words);
    if (!token || part.column->type == Column::Flags || part.column->type == Column::Raw)
        return token;
    const WordSort sort = sortOf(token->range.in(bytes));
    if (part.column == &mob::form)
        return sort == WordSort::Letters && token->range.size() == 1 ? token : std::nullopt;
    if (part.column->type == Column::Dice)
        return sort == WordSort::Dice ? token : std::nullopt;
    return sort == WordSort::Number ? Scanner(bytes, token->range).number() : std::nullopt;
}

/// As many of its values as the line has.
Taken valuesFor(QByteArrayView bytes, Scanner &line, const LineShape &shape)
{
    Taken taken;
    for (const LinePart &part : shape) {
        const auto token = tokenFor(bytes, line, part);
        if (!token)
            break;
        taken.append({part.column, *token});
    }
    return taken;
}

/// The one that takes all of the line or, if it may go on, the most of it. Null if none fits.
const LineShape *shapeFitting(QByteArrayView bytes, Line line, const QList<LineShape> &shapes, bool mayGoOn)
{
    const LineShape *best = nullptr;
    qsizetype leastLeft = mayGoOn ? line.end - line.begin : 1;
    for (const LineShape &shape : shapes) {
        Scanner scanner(bytes, {line.begin, line.end});
        if (!shape.isEmpty() && valuesFor(bytes, scanner, shape).size() == shape.size()
            && scanner.rest().size() < leastLeft) {
            best = &shape;
            leastLeft = scanner.rest().size();
        }
    }
    return best;
}

/// A word that no game would have there is a mistake. Another count of words may only be rare.
void noteMisfit(Reader &reader, Line line, const LineShape &usual)
{
    const QByteArrayView bytes = reader.bytes();
    Scanner scanner(bytes, {line.begin, line.end});
    const qsizetype taken = valuesFor(bytes, scanner, usual).size();
    const bool hasOddWord = std::ranges::contains(wordsOf(line.in(bytes)), WordSort::Odd, sortOf);
    if (hasOddWord && taken < usual.size())
        reader.slip(Slip::BadValue, ByteRange{line.begin, line.end}, 0, usual[taken].column);
    else
        reader.slip(Slip::OddLine, line);
}

} // namespace

void Reader::texts(Kind kind)
{
    const RecordShape &shape = grammar().shape(kind);
    for (const Column *text : shape.texts)
        string(*text);
    for (int place = int(shape.texts.size());
         shape.isOwn && place < mostOwnValues && isTag(nextLine().in(m_bytes)); ++place) {
        pass(nextLine());
        string(ownText(place, Column::Prose));
    }
}

char Reader::ownLines(Kind kind)
{
    const QList<QList<LineShape>> &lines = grammar().shape(kind).lines;
    char form = 0;
    int type = 0;
    size_t values = 0;
    for (const QList<LineShape> &shapes : lines) {
        const bool isFirst = &shapes == lines.data();
        const Line line = peek();
        const bool mayBeLeftOut = std::ranges::any_of(shapes, &LineShape::isEmpty);
        const LineShape *shape = atBoundary() || (mayBeLeftOut && !continuesData(line.in(m_bytes)))
                                     ? nullptr
                                     : shapeFitting(m_bytes, line, shapes, !isFirst);
        if (!shape && mayBeLeftOut)
            continue;
        auto scanner = dataLine();
        if (scanner && !shape)
            noteMisfit(*this, line, shapes.first());
        if (!scanner || !shape)
            return 0;
        for (auto [column, token] : valuesFor(m_bytes, *scanner, *shape)) {
            type = column == &object::type
                       ? grammar().numbering().meaningOf(List::ObjectType, int(token.value))
                       : type;
            if (column == &object::spare && values < valueColumns(type).size())
                column = valueColumns(type)[values++];
            if (column == &mob::form) {
                // A game's own letter stands for lines of its own, which cannot have E-specs.
                form = char(QChar::toUpper(uchar(m_bytes[token.range.begin])));
                column = form == 'S' || form == 'E' ? column : &mob::mark;
            }
            add(*column, token);
        }
        finishLine(*scanner);
    }
    return form;
}

void Reader::ownNumbers(Scanner &line, int lineNumber, int place)
{
    for (; place < mostOwnValues && line.rest().size() > 0
           && sortOf(Scanner(line).words()->range.in(m_bytes)) != WordSort::Odd;
         ++place)
        add(ownNumber(lineNumber, place), *line.words());
    finishLine(line);
}

} // namespace wj::circle
