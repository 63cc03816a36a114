#include "core/map/passages.h"

namespace wj {

Passages::Passages(const MapFile &map, const Legend &legend) : m_legend(legend)
{
    for (const int z : map.heights())
        m_levels.append(map.level(z));
}

QList<Passage> Passages::from(Glyph glyph) const
{
    QList<Passage> ways;
    for (const auto &[trait, way] : {std::pair(LegendEntry::Up, Passage::Up),
                                     {LegendEntry::Down, Passage::Down},
                                     {LegendEntry::Fall, Passage::Fall}}) {
        if (glyph.exists() && m_legend[glyph].is(trait))
            ways.append(way);
    }
    return ways;
}

std::optional<Arrival> Passages::follow(MapPosition start, Passage passage) const
{
    // The game's own search orders. Going up, it never looks north-east or south-west.
    static const QList<QPoint> upward{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}};
    static const QList<QPoint> downward{{0, 0},  {-1, -1}, {1, 1},  {-1, 0}, {1, 0},
                                        {-1, 1}, {1, -1},  {0, -1}, {0, 1}};

    const bool isUp = passage == Passage::Up;
    const auto isOpen = [this](Glyph glyph) {
        return glyph.exists() && !m_legend[glyph].is(LegendEntry::Solid);
    };
    const auto receives = [&](Glyph glyph) {
        return passage == Passage::Fall
                   ? isOpen(glyph)
                   : glyph.exists() && m_legend[glyph].is(isUp ? LegendEntry::Down : LegendEntry::Up);
    };
    QPoint cell = start.cell;
    for (qsizetype i = 0; i < m_levels.size(); ++i) {
        const Level &level = m_levels[isUp ? m_levels.size() - 1 - i : i];
        if ((isUp ? level.z() <= start.z : level.z() >= start.z) || !level.at(cell).exists())
            continue;
        const QList<QPoint> &steps = isUp ? upward : downward;
        const auto step =
            std::ranges::find_if(steps, [&](QPoint offset) { return receives(level.at(cell + offset)); });
        if (step == steps.end() && passage == Passage::Fall)
            return std::nullopt;
        if (step == steps.end())
            continue;
        cell += *step;
        if (passage != Passage::Fall || !m_legend[level.at(cell)].is(LegendEntry::Fall))
            return Arrival{{cell, level.z()}};
    }
    if (passage == Passage::Fall || m_levels.isEmpty())
        return std::nullopt;
    const Level &last = isUp ? m_levels.first() : m_levels.last();
    if (last.z() == start.z) // no level lies that way at all
        return std::nullopt;
    if (isUp ? last.at(cell).exists() : isOpen(last.at(cell)))
        return Arrival{{cell, last.z()}, false};
    return std::nullopt;
}

} // namespace wj
