#include "core/map/reach/player_view.h"

#include "core/map/reach/areas.h"
#include "core/map/shapes.h"

#include <algorithm>

namespace wj {
namespace {

enum class Knowledge : char { Unreached, Secret, Public };

Result<std::vector<Knowledge>> knowledgeOfAreas(const WalkGrid &grid, const Areas &areas,
                                                const MapSecrets &secrets)
{
    const std::vector<Areas::Area> &all = areas.all();
    std::vector<char> isSpoiler(all.size());
    for (size_t area = 0; area < all.size(); ++area)
        isSpoiler[area] = secrets.spoilers.contains(grid.sheetOf(all[area].first).z) ? 1 : 0;
    std::vector<char> isWalked = isSpoiler; // so that no walk enters them
    std::vector<char> isFound(all.size());
    bool hasStart = false;
    for (const MapPosition start : secrets.starts) {
        const Result<int> cell = grid.standAt(start);
        if (!cell)
            continue;
        hasStart = true;
        if (isSpoiler[areas.areaOf(*cell)] == 0)
            areas.spread(areas.areaOf(*cell), Areas::Doors::Locked, isWalked);
        areas.spread(areas.areaOf(*cell), Areas::Doors::Secret, isFound);
    }
    if (!hasStart && !secrets.starts.isEmpty())
        return refuse(grid.standAt(secrets.starts.first()).error());
    std::vector<Knowledge> knowledge(all.size());
    for (size_t area = 0; area < all.size(); ++area) {
        if (isSpoiler[area] == 0 && (isWalked[area] != 0 || !hasStart))
            knowledge[area] = Knowledge::Public;
        else if (isFound[area] != 0 && all[area].ground != WalkGrid::Secret)
            knowledge[area] = Knowledge::Secret;
    }
    return knowledge;
}

/// One level as players see it. Its cells are numbered as the sheet's, but from 0.
class LevelInSight
{
public:
    LevelInSight(const Level &level, const Legend &legend, const WalkGrid::Sheet &sheet)
        : m_level(level), m_legend(legend), m_sheet{sheet.z, sheet.box}, m_glyphs(m_sheet.end()),
          m_sight(m_sheet.end())
    {
        const QRect box = level.bounds();
        for (int y = box.top(); y <= box.bottom(); ++y)
            level.readRow({box.left(), y},
                          std::span(m_glyphs).subspan(m_sheet.indexOf({box.left(), y}), box.width()));
    }

    /// From public ground, players see across any stretch of air, and a few cells past such as a counter.
    template <typename KnowledgeAt>
    void look(const KnowledgeAt &knowledgeAt)
    {
        constexpr char onTheSpot = 4; // the game shows three cells each way
        std::vector<int> pending;
        for (int cell = 0; cell < m_sheet.end(); ++cell) {
            if (knowledgeAt(cell) == Knowledge::Public) {
                m_sight[cell] = onTheSpot;
                pending.push_back(cell);
            }
        }
        while (!pending.empty()) {
            const int cell = pending.back();
            pending.pop_back();
            for (const int step : m_sheet.steps()) {
                const int next = cell + step;
                if (m_sight[next] >= m_sight[cell] || !m_glyphs[next].exists() || m_glyphs[next] == voidGlyph
                    || knowledgeAt(next) == Knowledge::Secret)
                    continue;
                const LegendEntry &entry = m_legend[m_glyphs[next]];
                const bool isOpaque = entry.is(LegendEntry::Solid) || entry.is(LegendEntry::Door);
                const char sight =
                    isOpaque ? char(1) : char(m_sight[cell] - (entry.is(LegendEntry::Fall) ? 0 : 1));
                if (sight <= m_sight[next])
                    continue;
                m_sight[next] = sight;
                if (sight > 1)
                    pending.push_back(next);
            }
        }
    }

    /// Cropped, since a frame that kept its size would show where the hidden wings lie.
    QString text() const
    {
        const QRect whole = m_level.bounds();
        QRect box;
        for (int y = whole.top(); y <= whole.bottom(); ++y) {
            for (int x = whole.left(); x <= whole.right(); ++x) {
                if (shownAt({x, y}) != voidGlyph)
                    box |= QRect(x, y, 1, 1);
            }
        }
        if (box.isEmpty())
            return {};
        QStringList rows;
        bool needsMargin = false;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            QString &row = rows.emplace_back();
            for (int x = box.left(); x <= box.right(); ++x)
                row += shownAt({x, y}).text();
            needsMargin |= row.startsWith(u'<') || row.startsWith(u"//"); // or it would be read as no row
        }
        const QString lead = u'\n' + (needsMargin ? voidGlyph.text() : QString());
        return u"<z>%1</z> <x>%2</x> <y>%3</y> <n>%4</n>"_s.arg(m_level.z())
                   .arg(box.x() - (needsMargin ? 1 : 0))
                   .arg(box.y())
                   .arg(m_level.header().name.value_or(QString()))
               + lead + rows.join(lead) + u'\n';
    }

private:
    Glyph shownAt(QPoint cell) const
    {
        const Glyph glyph = m_glyphs[m_sheet.indexOf(cell)];
        if (m_sight[m_sheet.indexOf(cell)] == 0 || !glyph.exists())
            return voidGlyph;
        return m_legend[glyph].shown.exists() ? m_legend[glyph].shown : glyph;
    }

    const Level &m_level;
    const Legend &m_legend;
    WalkGrid::Sheet m_sheet;
    std::vector<Glyph> m_glyphs;
    std::vector<char> m_sight; ///< 0 where nothing is seen, and otherwise one more than how much further
};

} // namespace

bool lacksStart(const MapFile &map, const Legend &legend, const MapSecrets &secrets)
{
    const auto hasSecret = [&](int z) {
        return secrets.spoilers.contains(z)
               || !cellsWith(map.level(z), legend, {LegendEntry::Secret}).isEmpty();
    };
    return secrets.starts.isEmpty() && std::ranges::any_of(map.heights(), hasSecret);
}

Result<MapFile> playersView(const MapFile &map, const Legend &legend, const MapSecrets &secrets)
{
    const Result<WalkGrid> grid = WalkGrid::of(map, legend);
    if (!grid)
        return refuse(grid.error());
    if (lacksStart(map, legend, secrets))
        return MapFile();
    const Areas areas(*grid);
    const auto knowledge = knowledgeOfAreas(*grid, areas, secrets);
    if (!knowledge)
        return refuse(knowledge.error());
    QString text;
    for (const WalkGrid::Sheet &sheet : grid->sheets()) {
        const Level level = map.level(sheet.z);
        LevelInSight seen(level, legend, sheet);
        seen.look([&](int cell) {
            return (*grid)[sheet.first + cell] >= WalkGrid::Open
                       ? (*knowledge)[areas.areaOf(sheet.first + cell)]
                       : Knowledge::Unreached;
        });
        text += seen.text();
    }
    return MapFile(text.toUtf8());
}

void forEachGround(const Level &whole, const MapFile &view, const Legend &legend,
                   const std::function<void(QPoint, bool)> &visit)
{
    const Level shown = view.level(whole.z());
    const QRect box = whole.bounds();
    std::vector<Glyph> row(box.width());
    std::vector<Glyph> shownRow(box.width());
    for (int y = box.top(); y <= box.bottom(); ++y) {
        whole.readRow({box.left(), y}, row);
        shown.readRow({box.left(), y}, shownRow);
        for (int x = 0; x < box.width(); ++x) {
            if (row[x].exists() && row[x] != voidGlyph
                && !legend[row[x]].traits.testAnyFlags(
                    {LegendEntry::Blocks, LegendEntry::Solid, LegendEntry::Fall}))
                visit({box.left() + x, y}, shownRow[x].exists() && shownRow[x] != voidGlyph);
        }
    }
}

} // namespace wj
