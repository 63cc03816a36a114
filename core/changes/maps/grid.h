#pragma once

#include "core/map/cells.h"
#include "core/map/map_file.h"

namespace wj::changes::maps {

/// Rows or columns from `first` to `last`.
struct Span
{
    int first = 0;
    int last = -1;

    bool contains(int line) const { return line >= first && line <= last; }
    bool meets(Span other) const { return first <= other.last && other.first <= last; }
    bool operator==(const Span &) const = default;
};

/// A box of cells, held so that millions compare quickly.
class Grid
{
public:
    /// A glyph's code(), but that each byte which is not UTF-8 keeps a unit of its own.
    using Code = quint32;
    static constexpr Code none = std::bit_cast<Code>(Glyph());
    static constexpr Code blank = std::bit_cast<Code>(voidGlyph);

    explicit Grid(QRect box = {}, Code fill = none);
    /// Nothing if the box round it is too large to hold.
    static std::optional<Grid> of(const Level &level);
    static bool canHold(QSize size);

    QRect box() const { return m_box; }
    /// Its columns, if horizontal, or its rows.
    Span extent(Qt::Orientation way) const;
    /// The row's cells from the box's left edge, or null outside the box.
    const Code *row(int y) const;
    Code *row(int y) { return const_cast<Code *>(std::as_const(*this).row(y)); }
    Code at(QPoint cell) const;
    /// With void where there is no cell, as growing a level cannot tell the two apart.
    Code seenAt(QPoint cell) const { return seen(at(cell)); }
    static Code seen(Code code) { return code == none ? blank : code; }

    /// Cells other than void.
    qint64 count() const;

    bool operator==(const Grid &) const = default;

private:
    QRect m_box;
    std::vector<Code> m_codes;
};

/// As a level gives it.
Glyph glyphOf(Grid::Code code);
/// Nothing if they hold half of a character that straddled two cells.
std::optional<QByteArray> bytesOf(std::span<const Grid::Code> row);

/// A square of cells, known by what it holds.
struct Window
{
    quint64 hash = 0;
    QPoint corner;
};
/// Those that differ from their neighbours to the north and west, in order of hash. About one in `rarity`, a
/// power of two, is taken: the same ones in any grid.
std::vector<Window> windowsOf(const Grid &grid, int side, int rarity = 1);

bool isGround(Glyph glyph);
/// Its cells other than void.
Cells groundOf(const Level &level);

/// The groups of cells that touch, or one group if there would be too many to go through.
QList<Cells> patchesOf(const Cells &cells);
/// What a picture of these cells shows: them and their surroundings, or their start if they are many.
QRect pictureBoxOf(const Cells &cells);

} // namespace wj::changes::maps
