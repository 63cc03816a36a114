#include "core/map/generate/generate.h"

#include "core/map/generate/decor.h"
#include "core/map/header_edits.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/map/passages.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawns.h"
#include "core/text/limits.h"

#include <algorithm>

namespace wj {
namespace {

Result<void> checkSiteSize(QSize size)
{
    constexpr int shortestSide = 5;
    if (std::min(size.width(), size.height()) < shortestSide)
        return refuse(Tr::tr("A generator needs at least %1 × %1 cells.").arg(shortestSide));
    if (qint64(size.width()) * size.height() > limits::generatedCells)
        return refuse(Tr::tr("A generator fills at most %L1 cells.").arg(limits::generatedCells));
    return {};
}

/// The glyphs that must stand on a site, whatever is generated round them.
class Fixtures
{
public:
    Fixtures(const MapFile &map, int z, const Site &site, const Cells &keptOpen, const Legend &legend)
        : m_site(site), m_legend(legend), m_level(map.level(z))
    {
        for (const SpawnPoint &point : spawnsOf(map, z).points) {
            const QList<QPoint> cells = point.cell ? point.lair + QList{*point.cell} : point.lair;
            for (const QPoint cell : cells) {
                if (isInner(cell))
                    m_cells.set(cell, legend.floor());
            }
        }
        keptOpen.forEach([&](QPoint cell, Glyph) {
            if (isInner(cell))
                m_cells.set(cell, legend.floor());
        });
        exitsOf(m_level).forEach([this](QPoint cell, Glyph glyph) { place(cell, glyph); });
        const Passages passages(map, legend);
        for (const int other : map.heights()) {
            const Passage way = other > z ? Passage::Down : Passage::Up;
            exitsOf(map.level(other)).forEach([&](QPoint cell, Glyph glyph) {
                if (other == z || !passages.from(glyph).contains(way))
                    return;
                // An exit that ends on a level in between is not ours, and one that ends here has its
                // partner.
                const auto arrival = passages.follow({cell, other}, way);
                if (!arrival || !arrival->isPartner
                    || (other > z ? arrival->position.z < z : arrival->position.z > z))
                    place(cell, partnerOf(glyph, way));
            });
        }
    }

    const Cells &cells() const { return m_cells; }

private:
    Cells exitsOf(const Level &level) const
    {
        return cellsWith(level, m_legend, {LegendEntry::Up, LegendEntry::Down});
    }
    bool isInner(QPoint cell) const
    {
        return m_site.box().contains(cell) && m_site.isInner(m_site.indexOf(cell));
    }

    Glyph partnerOf(Glyph exit, Passage way) const
    {
        const Glyph partner = m_legend[exit].partner;
        return partner.exists()
                   ? partner
                   : m_legend.material(way == Passage::Down ? Material::StairsUp : Material::StairsDown);
    }

    /// The game also finds a partner on the next cell, so one that would break the edge moves in.
    void place(QPoint cell, Glyph glyph)
    {
        static const QList<QPoint> steps{{0, 0}, {0, 1},   {0, -1}, {1, 0}, {-1, 0},
                                         {1, 1}, {-1, -1}, {-1, 1}, {1, -1}};
        if (!m_site.box().contains(cell) || m_site.depth(m_site.indexOf(cell)) == 0)
            return;
        const auto step = std::ranges::find_if(steps, [&](QPoint offset) {
            const Glyph taken = m_cells.at(cell + offset);
            return isInner(cell + offset) && (!taken.exists() || taken == m_legend.floor() || taken == glyph);
        });
        if (step != steps.end())
            m_cells.set(cell + *step, glyph);
    }

    const Site &m_site;
    const Legend &m_legend;
    Level m_level;
    Cells m_cells;
};

/// Ground for the fixtures, and for a site on which nothing else came of it.
void clearGround(Site &site, const Cells &fixtures, const Recipe &recipe)
{
    const auto clear = [&](int cell) {
        site[cell] = Material::Floor;
        for (const int side : site.sides()) {
            const int next = cell + side;
            const bool isNatural = recipe.kind == Recipe::Cave || recipe.kind == Recipe::Island;
            if (isNatural ? site.isInner(next) && !site.isDry(next) : site[next] == Material::Door)
                site[next] = Material::Floor;
        }
    };
    fixtures.forEach([&](QPoint cell, Glyph) { clear(site.indexOf(cell)); });
    int deepest = 0;
    for (int cell = 0; cell < site.size(); ++cell) {
        if (site.isDry(cell))
            return;
        deepest = site.depth(cell) > site.depth(deepest) ? cell : deepest;
    }
    if (site.isInner(deepest))
        clear(deepest);
}

/// Rock becomes wall where it shows. A door that a tunnel has left without its wall goes.
void buildWalls(Site &site)
{
    for (int cell = 0; cell < site.size(); ++cell) {
        if (site[cell] == Material::Rock && site.touchesPassable(cell))
            site[cell] = Material::Wall;
        else if (site[cell] == Material::Door && std::ranges::count_if(site.sides(), [&](int side) {
                                                     return site.isPassable(cell + side);
                                                 }) > 2)
            site[cell] = Material::Floor;
    }
}

/// For each row, the columns from the first rock that shows to just past the last. Builders draw no more. A
/// row with none takes its neighbour's, as a row of nothing but void looks like a slip.
std::vector<std::pair<int, int>> shownSpans(const Site &site)
{
    const auto shows = [&](int x, int y) {
        const QRect round = QRect(x - 1, y - 1, 3, 3) & QRect({}, site.box().size());
        return std::ranges::any_of(site.cellsOf(round),
                                   [&](int cell) { return site[cell] != Material::Rock; });
    };
    std::vector<std::pair<int, int>> spans;
    for (int y = 0; y < site.height(); ++y) {
        int begin = 0;
        int end = site.width();
        while (begin < end && !shows(begin, y))
            ++begin;
        while (end > begin && !shows(end - 1, y))
            --end;
        if (begin < end)
            spans.resize(y + 1, {begin, end});
    }
    spans.resize(site.height(), std::pair(spans.back()));
    return spans;
}

Cells cellsOfSite(const Site &site, const Legend &legend, const std::optional<Decor> &decor,
                  bool hasVoidOutside)
{
    std::array<Glyph, size_t(Material::StairsDown) + 1> glyphs;
    for (size_t material = 0; material < glyphs.size(); ++material)
        glyphs[material] = legend.material(Material(material));
    const Glyph turnedDoor = legend[legend.material(Material::Door)].turned;
    const std::vector<std::pair<int, int>> spans =
        hasVoidOutside ? shownSpans(site) : std::vector<std::pair<int, int>>();
    Cells cells;
    std::vector<Glyph> row(site.width());
    for (int y = 0; y < site.height(); ++y) {
        for (int cell = y * site.width(); Glyph & glyph : row) {
            const bool isTurned =
                site[cell] == Material::Door && site.isPassable(cell - 1) && turnedDoor.exists();
            glyph = site.depth(cell) == 0 ? Glyph() : isTurned ? turnedDoor : glyphs[size_t(site[cell])];
            if (decor && glyph.exists())
                glyph = decor->dressed(cell, glyph);
            ++cell;
        }
        if (hasVoidOutside) {
            std::fill(row.begin(), row.begin() + spans[y].first, voidGlyph);
            std::fill(row.begin() + spans[y].second, row.end(), voidGlyph);
        }
        cells.lay(site.box().topLeft() + QPoint(0, y), row);
    }
    return cells;
}

Result<Cells> generateCells(const MapFile &map, int z, const Cells &area, const Recipe &recipe,
                            const Legend &legend)
{
    for (int material = 0; material <= int(Material::StairsDown); ++material) {
        if (const Glyph glyph = legend.material(Material(material)); !legend.knows(glyph))
            return refuse(Tr::tr("The generators build with “%1”, which this world’s legend lacks. Name its "
                                 "own materials there.")
                              .arg(glyph.text()));
    }
    Site site(area);
    Chance chance(recipe.seed);
    const Fixtures fixtures(map, z, site, recipe.keptOpen, legend);
    std::optional<Decor> decor;
    if (recipe.kind == Recipe::Ruin || recipe.kind == Recipe::Town) {
        decor.emplace(site, fixtures.cells(), recipe, legend, chance);
        (recipe.kind == Recipe::Ruin ? shapeRuin : shapeTown)(site, recipe, chance, *decor);
    } else {
        std::array{shapeCave, shapeDungeon, shapeIsland}[recipe.kind](site, recipe, chance);
    }
    clearGround(site, fixtures.cells(), recipe);
    if (!site.joinGround())
        return refuse(Tr::tr("The selection is too thin or in pieces, so its ground could not be joined. "
                             "Select one wide area."));
    if (recipe.kind == Recipe::Dungeon || recipe.kind == Recipe::Ruin)
        buildWalls(site);
    if (decor)
        decor->finish();
    const bool isNew = !map.level(z).exists();
    Cells cells = cellsOfSite(site, legend, decor,
                              isNew && (recipe.kind == Recipe::Cave || recipe.kind == Recipe::Ruin));
    cells.lay(fixtures.cells());
    return cells;
}

void setWeather(Header &header, const Recipe &recipe)
{
    if ((recipe.kind == Recipe::Island || recipe.kind == Recipe::Town) && !header.has("outdoor"))
        header.flags.append("outdoor");
}

} // namespace

QString nameOf(Recipe::Kind kind)
{
    return QStringList{Tr::tr("Cave"), Tr::tr("Dungeon"), Tr::tr("Island"), Tr::tr("Ruin"),
                       Tr::tr("Town")}[kind];
}

Result<Splices> generateLevel(const MapFile &map, const Header &header, QSize size, const Recipe &recipe,
                              const Legend &legend)
{
    return checkSiteSize(size)
        .and_then([&] { return addLevel(map, header, Cells()); }) // refuses before the work is done
        .and_then([&](const Splices &) {
            return generateCells(map, header.z, rectangleShape({{header.x, header.y}, size}, true, voidGlyph),
                                 recipe, legend);
        })
        .and_then([&](const Cells &cells) {
            Header wanted = header;
            setWeather(wanted, recipe);
            return addLevel(map, wanted, cells);
        });
}

Result<Splices> generateInto(const MapFile &map, int z, const Cells &area, const Recipe &recipe,
                             const Legend &legend)
{
    Result<Splices> painted =
        checkSiteSize(area.bounds().size())
            .and_then([&] { return generateCells(map, z, area, recipe, legend); })
            .and_then([&](const Cells &cells) { return paintCells(map, z, cells, legend); });
    if (!painted || area.bounds() != map.level(z).bounds())
        return painted;
    return changeHeaders(map, z, [&](Header &header) { setWeather(header, recipe); })
        .transform([&](Splices all) {
            all += *painted;
            sortSplices(all);
            return all;
        });
}

} // namespace wj
