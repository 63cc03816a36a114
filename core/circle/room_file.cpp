#include "core/circle/room_file.h"

namespace wj::circle {

namespace {

/// Reads a file the two ways that the game does: by data lines, and by strings that end in a tilde.
class LineReader
{
public:
    explicit LineReader(QByteArrayView bytes) : m_bytes(bytes), m_at(contentStart(bytes)) {}

    bool atEnd() const { return m_at >= m_bytes.size(); }
    qsizetype offset() const { return m_at; }

    /// Skips empty lines and comments. Empty at the end of the file.
    Line peekData()
    {
        Line line = lineFrom(m_bytes, m_at);
        while (!atEnd() && (line.begin == line.end || m_bytes[line.begin] == '*')) {
            m_at = line.next;
            line = lineFrom(m_bytes, m_at);
        }
        return line;
    }

    Line takeData()
    {
        const Line line = peekData();
        m_at = line.next;
        return line;
    }

    /// A string that is never closed runs to the end of the file.
    ByteRange takeString()
    {
        const qsizetype begin = m_at;
        while (!atEnd()) {
            const Line line = lineFrom(m_bytes, m_at);
            m_at = line.next;
            if (line.in(m_bytes).endsWith('~'))
                return {begin, line.end - 1};
        }
        return {begin, m_at};
    }

private:
    QByteArrayView m_bytes;
    qsizetype m_at;
};

QList<ByteRange> wordsOf(QByteArrayView bytes, Line line)
{
    QList<ByteRange> words;
    for (qsizetype at = line.begin; at < line.end; ++at) {
        if (QChar::isSpace(uchar(bytes[at])))
            continue;
        if (words.isEmpty() || words.last().end != at)
            words.append({at, at});
        ++words.last().end;
    }
    return words;
}

ExitSpan readExit(QByteArrayView bytes, LineReader &reader, int direction)
{
    reader.takeString(); // what is seen that way
    reader.takeString(); // the door's keywords
    const QList<ByteRange> numbers = wordsOf(bytes, reader.takeData());
    if (numbers.size() < 3)
        return {direction};
    return {direction, numbers[0].in(bytes).toInt(), numbers[2].in(bytes).toInt(), numbers[2]};
}

bool endsRoom(QByteArrayView line)
{
    return line.startsWith('#') || line.startsWith('$');
}

void readRoom(QByteArrayView bytes, LineReader &reader, RoomSpan &room)
{
    room.name = reader.takeString();
    room.description = reader.takeString();
    reader.takeData(); // zone, flags and sector
    while (!reader.atEnd() && !endsRoom(reader.peekData().in(bytes))) {
        const QByteArrayView line = reader.takeData().in(bytes).trimmed();
        if (line == "E") {
            reader.takeString();
            reader.takeString();
        } else if (line.size() > 1 && line[0] == 'D'
                   && QChar::isDigit(uchar(line.sliced(1).trimmed().front()))) {
            const ExitSpan exit = readExit(bytes, reader, line.sliced(1).toInt());
            // The game keeps the last of two exits that lead one way.
            room.exits.removeIf([&](const ExitSpan &earlier) { return earlier.direction == exit.direction; });
            room.exits.append(exit);
        }
    }
    std::ranges::sort(room.exits, {}, &ExitSpan::direction);
    room.range.end = reader.offset();
}

} // namespace

RoomFile::RoomFile(QByteArray bytes) : m_bytes(std::move(bytes))
{
    constexpr int endingVnum = 99999;
    for (LineReader reader(m_bytes); !reader.atEnd();) {
        const Line line = reader.takeData();
        const QByteArrayView text = line.in(m_bytes);
        const int vnum = text.startsWith('#')
                             ? wordsOf(m_bytes, {line.begin + 1, line.end}).value(0).in(m_bytes).toInt()
                             : 0;
        if (text.startsWith('$') || vnum >= endingVnum)
            break;
        if (!text.startsWith('#'))
            continue;
        m_byVnum.insert(vnum, int(m_rooms.size()));
        readRoom(m_bytes, reader, m_rooms.emplace_back(RoomSpan{vnum, {line.begin, line.next}}));
    }
}

QList<FieldText> RoomFile::fields(int index) const
{
    return {{nameField, text(index, nameField)}, {descriptionField, text(index, descriptionField)}};
}

std::optional<ByteRange> RoomFile::rangeOf(int index, const QString &field) const
{
    if (field.compare(nameField, Qt::CaseInsensitive) == 0)
        return m_rooms[index].name;
    if (field.compare(descriptionField, Qt::CaseInsensitive) == 0)
        return m_rooms[index].description;
    return field.isEmpty() ? std::optional(range(index)) : std::nullopt;
}

QString RoomFile::text(int index, const QString &field) const
{
    return toText(rangeOf(index, field).value_or(ByteRange()).in(m_bytes)).remove(u'\r');
}

Result<Splices> RoomFile::setText(int index, const QString &field, const QString &text) const
{
    const auto range = field.isEmpty() ? std::nullopt : rangeOf(index, field);
    if (!range)
        return refuse(
            Tr::tr("Only a room’s name and description can be set here. Edit the rest in the source."));
    if (text == this->text(index, field))
        return Splices();
    if (text.contains(u'~'))
        return refuse(
            Tr::tr("A ~ would end the text early, and the server would misread what follows. Leave it out."));
    const QString lines = QString(text).replace(u'\n', toText(lineEndingNear(m_bytes, range->begin)));
    return unlessLosingBytes(m_bytes,
                             spliceDifference(m_bytes, *range, encodeLike(range->in(m_bytes), lines)));
}

RecordFile::Applied RoomFile::apply(const Splices &splices)
{
    // These files are small enough to read again whole.
    QByteArray bytes = m_bytes;
    const Splices inverse = applySplices(bytes, splices);
    *this = RoomFile(bytes);
    return {inverse};
}

} // namespace wj::circle
