#include "core/circle/files/record.h"

#include "core/circle/files/flags.h"

#include <algorithm>

namespace wj::circle {

const Cell *Values::find(const Column &column) const
{
    const auto found = std::find_if(m_cells.rbegin(), m_cells.rend(),
                                    [&](const Cell &cell) { return cell.column == &column; });
    return found == m_cells.rend() ? nullptr : &*found;
}

int Values::number(const Column &column) const
{
    const Cell *cell = find(column);
    return cell ? cell->value : column.usual;
}

int Values::vnum(const Column &column) const
{
    const Cell *cell = find(column);
    return cell ? vnumIn(*cell) : -1;
}

QByteArrayView Values::written(const Column &column) const
{
    const Cell *cell = find(column);
    return cell ? cell->range().in(m_bytes) : QByteArrayView();
}

QString Values::text(const Column &column) const
{
    return m_grammar->decode(written(column)).replace(u"\r\n"_s, u"\n"_s);
}

DiceParts Values::dice(const Column &column) const
{
    DiceParts parts;
    Scanner(written(column)).dice(&parts);
    return parts;
}

QList<int> Values::flags(const Column &column) const
{
    return readFlags(written(column), flagShift(column, written(column)));
}

namespace {

std::span<const Cell> cellsOf(const Reading &reading, const Entry &entry)
{
    const int first = reading.blocks[entry.firstBlock].firstCell;
    return std::span(reading.cells).subspan(first, reading.blocks[entry.endBlock - 1].endCell - first);
}

} // namespace

Record::Record(QByteArrayView bytes, const Reading &reading, int index)
    : Values(bytes, cellsOf(reading, reading.entries[index]), *reading.grammar), m_reading(&reading),
      m_entry(&reading.entries[index])
{
}

QString Record::name() const
{
    if (kind() == Kind::Mob || kind() == Kind::Object)
        return shown(column::shortName).simplified();
    return (kind() == Kind::Listing ? text(column::fileName) : shown(column::name)).simplified();
}

std::span<const Block> Record::blocks() const
{
    return std::span(m_reading->blocks).subspan(m_entry->firstBlock, m_entry->endBlock - m_entry->firstBlock);
}

const Block *Record::block(Part part, int number) const
{
    const Block *found = nullptr;
    for (const Block &block : blocks()) {
        if (block.part == part && block.number == number)
            found = &block;
    }
    return found;
}

std::span<const Cell> Record::cellsIn(const Block &block) const
{
    return std::span(m_reading->cells).subspan(block.firstCell, block.endCell - block.firstCell);
}

int vnumIn(const Cell &cell)
{
    const bool zeroIsNone =
        cell.column == &way::to || cell.column == &way::key || cell.column == &object::key;
    return zeroIsNone && cell.value == 0 ? -1 : asLoaded(cell.value, cell.isWide);
}

int flagShift(const Column &column, QByteArrayView words)
{
    return &column == &column::affects && Scanner(words).wordsLeft() == 1 ? 1 : 0;
}

bool fitsDice(const Column &column, DiceParts dice)
{
    const Limits &limits = column.limits;
    return limits.contains(dice.count) && limits.contains(dice.sides) && limits.contains(dice.bonus)
           && (&column != &mob::hitPoints || limits.contains(dice.count * dice.sides + dice.bonus));
}

} // namespace wj::circle
