#pragma once

#include "core/circle/files/grammar.h"
#include "core/circle/files/scanner.h"
#include "core/circle/files/slip.h"

#include <ranges>
#include <vector>

namespace wj::circle {

/// Where one value is written. A string's range leaves out its closing tilde.
struct Cell
{
    const Column *column = nullptr;
    int begin = 0;
    int end = 0;
    int value = 0;       ///< a number as the server first reads it, or the first word of flags
    bool isWide = false; ///< in a game whose vnums have more than 16 bits

    ByteRange range() const { return {begin, end}; }
};

enum class Part : quint8 { Main, Exit, Extra, Apply, Trigger, Spec, Product, Trade, Place, End, Unknown };

/// Whole lines of a record that belong together.
struct Block
{
    Part part = Part::Main;
    int number = 0; ///< an exit's direction, or the Part that an End closes
    int begin = 0;
    int end = 0;
    int firstCell = 0;
    int endCell = 0;

    ByteRange range() const { return {begin, end}; }
};

/// A record runs up to the next, comments included, except that a reset or a listing is only its own line.
struct Entry
{
    Kind kind = Kind::Room;
    char letter = 0; ///< a reset's
    int vnum = -1;
    int begin = 0;
    int end = 0;
    int firstBlock = 0;
    int endBlock = 0;
};

/// How each known kind of colour code ends a colour. tbaMUD's comes first, and a longer before a shorter.
constexpr std::array colourEnds{"@n", "&00", "&0", "&n", "&N", "&x", "&w", "{x",
                                "{n", "{0",  "^n", "^0", "`n", "`0", "`x", "\\c00"};
using ColourCounts = std::array<int, colourEnds.size()>;

/// All that was read from one file.
struct Reading
{
    std::shared_ptr<const Grammar> grammar;
    std::vector<Entry> entries;
    std::vector<Block> blocks;
    std::vector<Cell> cells;
    std::vector<Slip> slips;
    qsizetype end = 0; ///< where a record would go that follows all the others
    // What bears on the world's dialect, whatever grammar the file is read by.
    qint64 highestVnum = 0; ///< may be one that ends the file
    ColourCounts colourEnds{};
    bool isUtf8 = true;
};

/// Some values of a file. It is a view, which holds until the file changes.
class Values
{
public:
    Values(QByteArrayView bytes, std::span<const Cell> cells, const Grammar &grammar = *Grammar::stock())
        : m_bytes(bytes), m_cells(cells), m_grammar(&grammar)
    {
    }

    QByteArrayView bytes() const { return m_bytes; }
    std::span<const Cell> cells() const { return m_cells; }
    const Grammar &grammar() const { return *m_grammar; }
    const Vocabulary &numbering() const { return m_grammar->numbering(); }
    Values only(const Cell &cell) const { return {m_bytes, {&cell, 1}, *m_grammar}; }
    /// The last, as the server has it. Null if there is none.
    const Cell *find(const Column &column) const;
    /// Its usual value if it is left out.
    int number(const Column &column) const;
    /// -1 for none.
    int vnum(const Column &column) const;
    QByteArrayView written(const Column &column) const;
    /// As written, with LF for each line ending.
    QString text(const Column &column) const;
    /// With tbaMUD's colour codes, whichever the game has.
    QString shown(const Column &column) const { return m_grammar->withStockColours(text(column)); }
    DiceParts dice(const Column &column) const;
    QList<int> flags(const Column &column) const;
    /// Of the first word.
    bool hasFlag(const Column &column, int bit) const { return (quint32(number(column)) >> bit & 1) != 0; }

private:
    QByteArrayView m_bytes;
    std::span<const Cell> m_cells;
    const Grammar *m_grammar;
};

class Record : public Values
{
public:
    Record(QByteArrayView bytes, const Reading &reading, int index);

    Kind kind() const { return m_entry->kind; }
    char letter() const { return m_entry->letter; }
    using Values::vnum;
    int vnum() const { return grammar().loaded(m_entry->vnum, kind()); }
    int writtenVnum() const { return m_entry->vnum; }
    ByteRange range() const { return {m_entry->begin, m_entry->end}; }
    /// The line of its vnum or, for a reset, all of it.
    ByteRange heading() const { return {m_entry->begin, lineFrom(bytes(), m_entry->begin).end}; }
    /// On one line, and as shown().
    QString name() const;

    std::span<const Block> blocks() const;
    auto blocks(Part part) const
    {
        return blocks() | std::views::filter([part](const Block &block) { return block.part == part; });
    }
    /// The last with this number. Null if there is none.
    const Block *block(Part part, int number) const;
    std::span<const Cell> cellsIn(const Block &block) const;
    Values in(const Block &block) const { return {bytes(), cellsIn(block), grammar()}; }

private:
    const Reading *m_reading;
    const Entry *m_entry;
};

/// The record that a cell names, or -1. Zero also stands for none, except in a reset or a list.
int vnumIn(const Cell &cell);
/// Old lines of affects count their letters from the second bit.
int flagShift(const Column &column, QByteArrayView words);
/// Whether the server would keep all three numbers, and the highest total.
bool fitsDice(const Column &column, DiceParts dice);

} // namespace wj::circle
