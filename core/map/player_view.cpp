#include "core/map/player_view.h"

#include "core/map/areas.h"

#include <algorithm>
#include <numeric>

namespace wj {
namespace {

/// Ground that cannot be reached at all is not secret: a teleport may lead there, or a counter face it.
std::vector<char> publicAreas(const Areas &areas, int home)
{
    const std::vector<Areas::Area> &all = areas.all();
    std::vector<int> roots(all.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::ranges::stable_sort(roots, std::greater(),
                             [&](int area) { return std::pair(area == home, all[area].cells); });
    std::vector<char> isPublic(all.size());
    std::vector<char> isFound(all.size());
    for (const int root : roots) {
        if (isFound[root] != 0 || all[root].ground != WalkGrid::Open)
            continue;
        areas.spread(root, Areas::Doors::Locked, isPublic);
        areas.spread(root, Areas::Doors::Secret, isFound);
    }
    return isPublic;
}

/// Public ground, the air that it opens on, and whatever touches either.
std::vector<char> cellsInSight(const WalkGrid &grid, const Areas &areas, const std::vector<char> &isPublic)
{
    std::vector<char> isSeen(grid.size());
    std::vector<int> pending;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (grid[cell] >= WalkGrid::Open && isPublic[areas.areaOf(cell)] != 0)
            pending.push_back(cell);
    }
    while (!pending.empty()) {
        const int cell = pending.back();
        pending.pop_back();
        isSeen[cell] = 1;
        for (const int step : grid.sheetOf(cell).steps()) {
            if (std::exchange(isSeen[cell + step], 1) == 0 && grid[cell + step] == WalkGrid::Air)
                pending.push_back(cell + step);
        }
    }
    return isSeen;
}

QString seenLevelText(const Level &level, const Legend &legend, const WalkGrid::Sheet &sheet,
                      const std::vector<char> &isSeen)
{
    const QRect box = level.bounds();
    QString text =
        u"<z>%1</z> <x>%2</x> <y>%3</y> <n>%4</n>\n"_s.arg(level.z()).arg(box.x()).arg(box.y()).arg(
            level.header().name.value_or(QString()));
    std::vector<Glyph> row(box.width());
    for (int y = box.top(); y <= box.bottom(); ++y) {
        level.readRow({box.left(), y}, row);
        for (int cell = sheet.indexOf({box.left(), y}); const Glyph glyph : row) {
            const Glyph shown = legend[glyph].shown;
            text += (isSeen[cell++] == 0 || !glyph.exists() ? voidGlyph
                     : shown.exists()                       ? shown
                                                            : glyph)
                        .text();
        }
        text += u'\n';
    }
    return text;
}

} // namespace

Result<MapFile> playersView(const MapFile &map, const Legend &legend, std::optional<MapPosition> start)
{
    const Result<WalkGrid> grid = WalkGrid::of(map, legend);
    const Result<int> first =
        grid.and_then([&](const WalkGrid &cells) { return start ? cells.standAt(*start) : -1; });
    if (!first)
        return refuse(first.error());
    const Areas areas(*grid);
    const std::vector<char> isSeen =
        cellsInSight(*grid, areas, publicAreas(areas, start ? areas.areaOf(*first) : -1));
    QString text;
    for (const WalkGrid::Sheet &sheet : grid->sheets()) {
        if (std::ranges::contains(isSeen.begin() + sheet.first, isSeen.begin() + sheet.end(), 1))
            text += seenLevelText(map.level(sheet.z), legend, sheet, isSeen);
    }
    return MapFile(text.toUtf8());
}

} // namespace wj
