#include "core/play/walk.h"

#include "core/map/legend.h"

namespace wj::play {

Result<MapPosition> walk(const MapFile &map, const Legend &legend, MapPosition from, QPoint step)
{
    const MapPosition to{from.cell + step, from.z};
    const Glyph glyph = map.level(to.z).at(to.cell);
    if (!legend.isPassable(glyph))
        return refuse(glyph.exists() ? Tr::tr("The way is blocked: %1.").arg(legend[glyph].name)
                                     : Tr::tr("The level ends here."));
    return legend[glyph].is(LegendEntry::Fall) ? climb(map, legend, to, Passage::Fall) : to;
}

Result<MapPosition> climb(const MapFile &map, const Legend &legend, MapPosition from, Passage way)
{
    const Passages passages(map, legend);
    if (!passages.from(map.level(from.z).at(from.cell)).contains(way))
        return refuse(way == Passage::Up ? Tr::tr("There is no way up here.")
                                         : Tr::tr("There is no way down here."));
    const auto arrival = passages.follow(from, way);
    if (!arrival)
        return refuse(Tr::tr("This leads nowhere: the game would send a player to the respawn point."));
    return arrival->position;
}

Result<RowWalker::Outcome> RowWalker::follow(const rows::Effect &effect, bool entersWalls,
                                             const QString &told) const
{
    if (!effect.link)
        return refuse(Tr::tr("This row has no link, so the game leaves a player where they are."));
    if (effect.leavesMap)
        return Outcome{effect.position, told, false, effect.link};
    const MapPosition target = effect.link->target;
    if (entersWalls && glyphAt(target).exists() && !m_legend.isPassable(glyphAt(target)))
        return Outcome{target, told};
    if (!m_legend.isPassable(glyphAt(target)))
        return refuse(Tr::tr("The link leads to %1, where nobody can stand.").arg(rows::placeText(target)));
    return walk(m_map, m_legend, target, {}).transform([&](MapPosition rest) { return Outcome{rest, told}; });
}

Result<RowWalker::Outcome> RowWalker::step(MapPosition from, QPoint step, bool meetsLock) const
{
    const MapPosition to{from.cell + step, from.z};
    const rows::Effect *effect = glyphAt(to).exists() ? effectAt(to) : nullptr;
    const rows::Effect::Gate gate = effect ? effect->gateOn(m_legend[glyphAt(to)]) : rows::Effect::Open;
    if (gate == rows::Effect::Shut)
        return refuse(Tr::tr("This lock admits nobody."));
    if (gate == rows::Effect::Locked && !meetsLock) {
        QStringList told{effect->lock[rows::Lock::Failure],
                         Tr::tr("The lock asks for %1.").arg(effect->demands())};
        if (const auto refusal = effect->lock.refusal(); refusal && effect->isTeleport)
            told.append(Tr::tr("Others are sent to %1.").arg(rows::placeText(*refusal)));
        return Outcome{from, told.join(u' ').trimmed(), true};
    }
    const QString told = gate == rows::Effect::Locked ? effect->lock[rows::Lock::Success] : QString();
    if (effect && effect->isTeleport)
        return follow(*effect, false, told);
    if (gate == rows::Effect::Locked)
        return Outcome{to, told};
    return walk(m_map, m_legend, from, step).transform([](MapPosition rest) { return Outcome{rest}; });
}

Result<RowWalker::Outcome> RowWalker::climb(MapPosition from, Passage way) const
{
    const rows::Effect *effect = effectAt(from);
    const LegendEntry &entry = m_legend[glyphAt(from)];
    const bool isLinkedOnly = rows::wayOfLinkedStairs(glyphAt(from)) == (way == Passage::Up ? 1 : -1);
    if (effect && effect->link
        && (isLinkedOnly || entry.is(way == Passage::Up ? LegendEntry::Up : LegendEntry::Down)))
        return follow(*effect, isLinkedOnly);
    return play::climb(m_map, m_legend, from, way).transform([](MapPosition rest) { return Outcome{rest}; });
}

Result<RowWalker::Outcome> RowWalker::chant(MapPosition from) const
{
    const rows::Effect *effect = effectAt(from);
    return effect && effect->isPortal ? follow(*effect, true) : refuse(Tr::tr("There is no portal here."));
}

} // namespace wj::play
