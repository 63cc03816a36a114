#pragma once

#include "core/map/glyph.h"

#include <QRect>

#include <map>
#include <span>
#include <vector>

namespace wj {

class Legend;
class Level;

/// Glyphs at any set of cells: a stroke, a stamp, a selection or the clipboard.
class Cells
{
public:
    /// One row's cells from `x` eastward. It may have gaps, where no glyph exists, but not at its ends.
    struct Run
    {
        int x = 0;
        std::vector<Glyph> glyphs;

        int end() const { return x + int(glyphs.size()); }
        bool operator==(const Run &) const = default;
    };

    Cells() = default;
    Cells(QPoint cell, Glyph glyph) { set(cell, glyph); }
    /// Reads rows of two-character cells, with the first at 0,0.
    static Cells fromText(const QString &text);
    QString toText() const;

    const std::map<int, Run> &rows() const { return m_rows; }
    bool isEmpty() const { return m_rows.empty(); }
    qint64 count() const;
    QRect bounds() const;
    Glyph at(QPoint cell) const;
    bool contains(QPoint cell) const { return at(cell).exists(); }

    void set(QPoint cell, Glyph glyph) { lay(cell, {&glyph, 1}); }
    void fill(QPoint start, int length, Glyph glyph);
    /// Lays glyphs eastward from `start`. Gaps leave what is there.
    void lay(QPoint start, std::span<const Glyph> glyphs);
    void lay(const Cells &other, QPoint offset = {});
    /// Copies this row's glyphs over `out`, which starts at `start`.
    void overlay(QPoint start, std::span<Glyph> out) const;

    /// The same cells, each holding `change(cell, glyph)`, or dropped where that gives no glyph.
    template <typename Change>
    Cells mapped(Change change) const
    {
        Cells result;
        for (const auto &[y, run] : m_rows) {
            std::vector<Glyph> glyphs = run.glyphs;
            for (int x = run.x; Glyph & glyph : glyphs) {
                glyph = glyph.exists() ? change(QPoint(x, y), glyph) : glyph;
                ++x;
            }
            result.lay({run.x, y}, glyphs);
        }
        return result;
    }
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        for (const auto &[y, run] : m_rows) {
            for (int x = run.x; const Glyph glyph : run.glyphs) {
                if (glyph.exists())
                    visit(QPoint(x, y), glyph);
                ++x;
            }
        }
    }

    Cells translated(QPoint offset) const;
    /// The same cells, covered with copies of `pattern` that start at `anchor`.
    Cells tiledWith(const Cells &pattern, QPoint anchor) const;
    /// What `level` holds at these cells.
    Cells takenFrom(const Level &level) const;

    bool operator==(const Cells &) const = default;

private:
    std::map<int, Run> m_rows;
};

/// A move, flip or quarter turn of a box of cells. The top left corner stays, unless moved.
struct CellTransform
{
    enum Kind { Move, FlipAcross, FlipDown, TurnRight, TurnLeft };

    Kind kind = Move;
    QRect box;
    QPoint offset;

    QPoint operator()(QPoint cell) const;
    /// A cell's two characters are never swapped, but doors turn with their wall.
    Cells operator()(const Cells &cells, const Legend &legend) const;
};

} // namespace wj
