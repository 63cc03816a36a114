#pragma once

#include "core/map/generate/chance.h"
#include "core/map/generate/generate.h"

#include <array>
#include <ranges>

namespace wj {

/// The box that a generator works on. Cells are numbered row by row.
class Site
{
public:
    /// Only the cells of `area` count, and of those only the ones off its edge may be opened.
    explicit Site(const Cells &area);

    QRect box() const { return m_box; }
    int width() const { return m_box.width(); }
    int height() const { return m_box.height(); }
    int size() const { return int(m_cells.size()); }
    int indexOf(QPoint cell) const { return (cell.y() - m_box.top()) * width() + cell.x() - m_box.left(); }
    // These count from the box's corner.
    int cellAt(QPoint point) const { return point.y() * width() + point.x(); }
    QPoint pointOf(int cell) const { return {cell % width(), cell / width()}; }
    auto cellsOf(QRect part) const
    {
        return std::views::iota(0, part.isEmpty() ? 0 : part.width() * part.height())
               | std::views::transform(
                   [first = cellAt(part.topLeft()), across = part.width(), row = width()](int index) {
                       return first + index / across * row + index % across;
                   });
    }
    std::array<int, 4> sides() const { return {-1, 1, -width(), width()}; }

    Material &operator[](int cell) { return m_cells[cell]; }
    Material operator[](int cell) const { return m_cells[cell]; }
    /// How many steps it is to the nearest cell outside the area, up to 255.
    int depth(int cell) const { return m_depths[cell]; }
    bool isInner(int cell) const { return m_depths[cell] > 1; }
    bool isPassable(int cell) const;
    bool isDry(int cell) const { return isPassable(cell) && m_cells[cell] != Material::Water; }
    /// Whether any of the eight cells round this one is passable.
    bool touchesPassable(int cell) const;

    /// The value that this percentage of the inner cells stay under. Values run from 0 to 4095.
    int threshold(const std::vector<int> &values, int percent) const;

    /// Replaces patches of dry ground that are smaller than `least`.
    void dropPatches(int least, Material filling);
    /// Joins all dry ground by short tunnels and bridges, and fills in water that is still cut off.
    /// False if there is none, or the area's shape keeps it apart.
    bool joinGround();

private:
    /// Numbers the patches, from 0, and returns their sizes. Other cells get -1.
    std::vector<int> label(std::vector<int> &labels, bool includesWater) const;

    QRect m_box;
    std::vector<Material> m_cells;
    std::vector<quint8> m_depths;
};

// Each gives every cell a material, and leaves the joining to its caller.
void shapeCave(Site &site, const Recipe &recipe, Chance &chance);
void shapeDungeon(Site &site, const Recipe &recipe, Chance &chance);
void shapeIsland(Site &site, const Recipe &recipe, Chance &chance);

/// Keeps track of which patches have been joined.
class Joins
{
public:
    explicit Joins(int count);
    /// False if they were joined already.
    bool join(int one, int other);

private:
    int rootOf(int patch);

    std::vector<int> m_parents;
};

} // namespace wj
