#pragma once

#include "core/circle/files/record.h"

#include <functional>

namespace wj::circle {

/// The steps that every kind of file is read by. Up to a record's first slip it keeps in step with tbaMUD's
/// loader, or with the grammar where that differs, so whatever stops the server is a slip. After one it goes
/// by the shape of the lines.
class Reader
{
public:
    Reader(QByteArrayView bytes, const std::shared_ptr<const Grammar> &grammar)
        : m_bytes(bytes), m_at(contentStart(bytes)), m_reading{.grammar = grammar}
    {
    }

    QByteArrayView bytes() const { return m_bytes; }
    const Grammar &grammar() const { return *m_reading.grammar; }
    bool atEnd() const { return m_at >= m_bytes.size(); }
    qsizetype offset() const { return m_at; }
    Reading &reading() { return m_reading; }

    /// The next line, whatever it holds.
    Line nextLine() const { return lineFrom(m_bytes, m_at); }
    Line lastLine() const { return lineFrom(m_bytes, lineStart(m_bytes, trimmedEnd(m_bytes).size())); }
    /// Passes empty lines and comments, and gives the line after them. It is empty at the end of the file.
    Line peek();
    void pass(Line line);
    void skipSpace();
    /// Whether the next data line starts a record or ends the file.
    bool atBoundary();
    /// The next data line, unless the record ends before it.
    std::optional<Scanner> dataLine();

    /// Reads a record that starts at this line. If the server would stop in it, it tries other ends for its
    /// strings.
    void record(Kind kind, Line heading, const std::function<void()> &readBody);
    void beginEntry(Entry entry);
    void endEntry(qsizetype end);
    void beginBlock(Part part, qsizetype begin, int number = 0);
    /// A block of one line, which closes a run of `closed`.
    void endBlock(Line line, Part closed);
    /// Keeps lines as they are, from this one up to the end of the record or one that `isKnown` accepts.
    using IsKnown = bool (*)(QByteArrayView line, QByteArrayView next);
    void unknownBlock(Line first, IsKnown isKnown);

    /// The strings that a record starts with.
    void texts(Kind kind);
    /// Its data lines, where the grammar gives their shapes. Gives the letter of a mobile's form, or zero.
    char ownLines(Kind kind);
    /// The rest of a line, as the game's own numbers from this place on.
    void ownNumbers(Scanner &line, int lineNumber, int place);

    void string(const Column &column);
    /// False, with nothing noted, if the line has no such value next.
    bool optionalValue(Scanner &line, const Column &column, int flagWords = 1);
    bool value(Scanner &line, const Column &column, int flagWords = 1);
    /// A whole data line. Those after the first `required` may be left out.
    void values(std::initializer_list<const Column *> columns, size_t required = SIZE_MAX);
    /// Keeps whatever else the line has.
    void finishLine(const Scanner &line);
    void add(const Column &column, Token token);
    /// Of the record being read. Null if there is none that way.
    const Block *earlierExit(int direction) const;
    /// The line after the last one read, which may be a comment.
    Line lineAfterLast() const { return lineFrom(m_bytes, m_passed); }
    int lastValue() const { return m_reading.cells.back().value; }

    void slip(Slip::Type type, ByteRange range, int detail = 0, const Column *column = nullptr);
    void slip(Slip::Type type, Line line, int detail = 0)
    {
        slip(type, ByteRange{line.begin, line.end}, detail);
    }

private:
    /// Where a string may end.
    enum class Ends { AtLastTilde, AtSpacedTilde, AtAnyTilde, BeforeData };

    /// A record that is being read, and how much had been read before it.
    struct Start
    {
        Kind kind;
        Line heading;
        const std::function<void()> *readBody;
        std::array<size_t, 4> sizes;
    };

    void readFrom(const Start &start, Ends ends);
    std::span<const Slip> slipsSince(const Start &start) const;
    bool explainsFirstFault(const Start &start, Ends ends) const;
    std::optional<qsizetype> stringEndIn(Line line);
    void checkValue(const Column &column, Token token);
    void checkFlags(const Column &column, ByteRange range);
    void closeBlock(qsizetype end);

    QByteArrayView m_bytes;
    qsizetype m_at;
    qsizetype m_passed = 0; ///< the end of the last line that was more than a comment
    Reading m_reading;
    Ends m_ends = Ends::AtLastTilde;
    bool m_isInEntry = false;
    bool m_isDerailed = false;
};

void readRecords(Reader &reader, Kind kind);
void readZone(Reader &reader);
void readShops(Reader &reader);
void readIndex(Reader &reader);

/// What the server reads of a data line, and of a string's line, at once.
constexpr qsizetype dataLineBytes = 255;
constexpr qsizetype textLineBytes = 511;
constexpr qsizetype stringBytes = 49152;

} // namespace wj::circle
