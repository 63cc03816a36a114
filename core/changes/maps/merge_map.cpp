#include "core/changes/maps/merge_map.h"

#include "core/changes/maps/match_levels.h"
#include "core/changes/maps/merge_level.h"
#include "core/map/faults.h"
#include "core/text/encoding.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

using Pins = Versions<QList<MapPosition>>;
using PinPlaces = Versions<QList<std::optional<MapPosition>>>;

/// One level through its versions.
struct Lineage
{
    QByteArray key;
    Versions<LevelText> texts;
    std::optional<int> z; ///< in the merged map, if that has it

    std::optional<int> zIn(Hand hand) const { return of(texts, hand).level.transform(&Level::z); }
    bool isInAll() const { return zIn(Base) && zIn(Ours) && zIn(Theirs); }
};

Versions<QString> shown(const Versions<QByteArray> &texts)
{
    constexpr qsizetype mostShown = 20'000;
    return texts.mapped([](const QByteArray &text) { return toText(text.left(mostShown)); });
}

Versions<QString> shown(const Lineage &level)
{
    return shown(level.texts.mapped([](const LevelText &text) { return text.wholes().join(); }));
}

PinPlaces unmoved(const Pins &pins)
{
    return pins.mapped([](const QList<MapPosition> &all) {
        return QList<std::optional<MapPosition>>(all.begin(), all.end());
    });
}

class MapMerger
{
public:
    MapMerger(const Versions<QByteArray> &texts, const Pins &pins, const Legend &legend, const Clash &place,
              Arbiter &arbiter)
        : m_maps(texts.mapped([](const QByteArray &bytes) { return MapFile(bytes); })), m_pins(pins),
          m_legend(legend), m_place(place), m_arbiter(arbiter), m_pinPlaces(unmoved(pins))
    {
    }

    /// Nothing if two sound changes add up to a map that the game would misread.
    std::optional<MergedMap> run()
    {
        findLineages();
        for (Lineage &level : m_levels)
            level.z = mergedHeight(level);
        judgeCuts();
        if (!separateLevels())
            return std::nullopt;
        const Referee referee(m_arbiter, m_place);
        QByteArray bytes =
            referee.mergeLines(u"head"_s, Tr::tr("Comments and layout"), m_maps.mapped(headOf));
        QHash<QByteArray, QByteArray> parts;
        auto keys = m_maps.mapped([](const MapFile &map) { return QByteArrayList(map.parts().size()); });
        for (const Lineage &level : std::as_const(m_levels)) {
            const QByteArrayList texts = mergedParts(level);
            const auto keyOf = [&](qsizetype part) -> QByteArray {
                return level.key + ' ' + QByteArray::number(part);
            };
            for (qsizetype part = 0; part < texts.size(); ++part)
                parts.insert(keyOf(part), texts[part]);
            for (const Hand hand : allHands) {
                for (qsizetype part = 0; const PartText &text : of(level.texts, hand).parts)
                    of(keys, hand)[text.index] = keyOf(part++);
            }
        }
        // The order of levels means nothing to the game, so if both changed it, ours will do.
        const QByteArrayList order = mergedOrder(keys).ours;
        for (const QByteArray &key : order)
            bytes += parts.value(key);
        const auto faultsIn = [this](const MapFile &map) { return mapFaults(map, m_legend).size(); };
        if (const qsizetype faults = faultsIn(MapFile(bytes));
            faults > 0 && faults > faultsIn(m_maps.ours) + faultsIn(m_maps.theirs))
            return std::nullopt;
        return MergedMap{bytes, m_pinPlaces};
    }

private:
    void findLineages()
    {
        const auto matches = m_maps.mapped([&](const MapFile &map) { return matchLevels(m_maps.base, map); });
        QMap<QByteArray, Lineage> levels;
        for (const Hand hand : allHands) {
            QHash<int, int> origins;
            for (const auto &[from, to] : of(matches, hand).asKeyValueRange())
                origins.insert(to, from);
            for (const int z : of(m_maps, hand).heights()) {
                const QByteArray key =
                    (origins.contains(z) ? "z" : "new z") + QByteArray::number(origins.value(z, z));
                levels[key].key = key;
                of(levels[key].texts, hand) = LevelText(of(m_maps, hand).level(z));
            }
        }
        m_levels = levels.values();
    }

    Referee refereeOf(const Lineage &level) const
    {
        const Level &any = *(level.zIn(Ours)     ? level.texts.ours
                             : level.zIn(Theirs) ? level.texts.theirs
                                                 : level.texts.base)
                                .level;
        const int z = level.z.value_or(any.z());
        return {
            m_arbiter,
            {.path = m_place.path,
             .title = u"z=%1 %2"_s.arg(QString::number(z), any.header().name.value_or(QString())).trimmed(),
             .z = z,
             .id = m_place.id + u' ' + toText(level.key)}};
    }

    Versions<QList<QPoint>> pinsOn(const Lineage &level) const
    {
        return forEachHand([&](Hand hand) {
            QList<QPoint> cells;
            for (const MapPosition &pin : of(m_pins, hand)) {
                if (pin.z == level.zIn(hand))
                    cells.append(pin.cell);
            }
            return cells;
        });
    }

    std::optional<int> mergedHeight(const Lineage &level) const
    {
        const auto heights = forEachHand([&](Hand hand) { return level.zIn(hand); });
        const Referee referee = refereeOf(level);
        if (level.isInAll())
            return referee.settle(u"z"_s, Tr::tr("Height"), heights,
                                  [](std::optional<int> z) { return QString::number(*z); });
        if (heights.ours == heights.theirs)
            return heights.ours;
        const Hand keeper = heights.ours ? Ours : Theirs;
        const auto pins = pinsOn(level);
        const bool gainsPins = heights.base && std::ranges::any_of(of(pins, keeper), [&](QPoint cell) {
                                   return !pins.base.contains(cell);
                               });
        if (m_arbiter.agreed(level.texts.mapped(&LevelText::wholes)) && !gainsPins)
            return heights.base ? std::nullopt : of(heights, keeper);
        return of(
            heights,
            referee.decide(u"level"_s,
                           {.subject = Clash::Record,
                            .label = Tr::tr("Level"),
                            .cause = keeper == Ours ? Tr::tr("They deleted this level, and you changed it.")
                                                    : Tr::tr("You deleted this level, and they changed it."),
                            .texts = shown(level)}));
    }

    /// A picture of each patch of cells that both sides took out of a level.
    QStringList erasedByBoth() const
    {
        QStringList pictures;
        for (const Lineage &level : m_levels) {
            if (!level.isInAll())
                continue;
            const auto wholes = level.texts.mapped(&LevelText::wholes);
            if (wholes.ours == wholes.base || wholes.theirs == wholes.base)
                continue;
            const Level &old = *level.texts.base.level;
            Cells erased = groundOf(old);
            for (const Hand side : bothSides) {
                const Level &now = *of(level.texts, side).level;
                const Alignment moved = align(old, now);
                erased = erased.mapped([&](QPoint cell, Glyph glyph) {
                    return isGround(now.at(moved.placeOf(cell))) || moved.columns.deletes(cell.x())
                                   || moved.rows.deletes(cell.y())
                               ? Glyph()
                               : glyph;
                });
            }
            pictures += mapped(patchesOf(erased), &Cells::toText);
        }
        return pictures;
    }

    /// Cutting cells out for a new level erases them, but does not agree with another erasing of them.
    void judgeCuts()
    {
        std::optional<QStringList> erased;
        for (Lineage &level : m_levels) {
            if (!level.z || level.zIn(Base) || (level.zIn(Ours) && level.zIn(Theirs)))
                continue;
            const Hand mover = level.zIn(Ours) ? Ours : Theirs;
            if (!erased)
                erased = erasedByBoth();
            if (erased->isEmpty() || !erased->contains(groundOf(*of(level.texts, mover).level).toText()))
                continue;
            const QString cause = Tr::tr(
                "One side moved cells to this level, and the other erased them or moved them elsewhere.");
            if (refereeOf(level).decide(u"cut"_s, {.subject = Clash::Record,
                                                   .label = Tr::tr("Level"),
                                                   .cause = cause,
                                                   .texts = shown(level)})
                != mover)
                level.z.reset();
        }
    }

    /// Where the sides put different levels at one z, the loser's stays as the winner has it.
    bool separateLevels()
    {
        QHash<int, Lineage *> ours;
        for (Lineage &level : m_levels) {
            if (level.z && level.z == level.zIn(Ours))
                ours.insert(*level.z, &level);
        }
        for (Lineage &level : m_levels) {
            Lineage *rival = level.z && level.z != level.zIn(Ours) ? ours.value(*level.z) : nullptr;
            if (!rival)
                continue;
            const Hand winner = refereeOf(level).decide(
                u"taken"_s, {.subject = Clash::Record,
                             .label = Tr::tr("Level"),
                             .cause = Tr::tr("Each side put another level at this height."),
                             .texts = {{}, shown(*rival).ours, shown(level).theirs}});
            Lineage &loser = winner == Ours ? level : *rival;
            loser.z = loser.zIn(winner);
        }
        QSet<int> taken;
        return std::ranges::all_of(m_levels, [&](const Lineage &level) {
            return !level.z || (!taken.contains(*level.z) && *taken.insert(*level.z) == *level.z);
        });
    }

    QByteArrayList mergedParts(const Lineage &level)
    {
        const Referee referee = refereeOf(level);
        const auto pins = pinsOn(level);
        const auto wholes = level.texts.mapped(&LevelText::wholes);
        const auto agreed = m_arbiter.agreed(wholes);
        Hand author = level.z == level.zIn(Ours) ? Ours : Theirs;
        if (agreed && level.isInAll())
            author = agreed == wholes.ours ? Ours : Theirs;
        const bool hasPins = pins.any([](const QList<QPoint> &cells) { return !cells.isEmpty(); });
        const bool isUntouched = wholes.ours == wholes.base && wholes.theirs == wholes.base;
        const bool isPlain = agreed && level.z == level.zIn(author) && (!hasPins || isUntouched);
        if (level.z && level.isInAll() && !isPlain) {
            const qsizetype known = m_arbiter.clashes().size();
            if (const auto merged = mergeLevel(level.texts, *level.z, pins, m_legend, referee)) {
                placePins(level, [&](Hand hand, QPoint cell) -> std::optional<MapPosition> {
                    if (of(merged->cells.lost, hand).contains(cell))
                        return std::nullopt;
                    return MapPosition{merged->cells.placeOf(hand, cell), *level.z};
                });
                return merged->parts;
            }
            m_arbiter.clashes().resize(known);
        }
        if (level.z && level.zIn(Ours) && level.zIn(Theirs) && !agreed)
            author = referee.decide(
                u"whole"_s,
                {.label = Tr::tr("Level"),
                 .cause = level.zIn(Base) ? QString() : Tr::tr("Each side put another level at this height."),
                 .texts = shown(level)});
        placePins(level, [&](Hand hand, QPoint cell) -> std::optional<MapPosition> {
            const bool isKept = level.z && (hand == author || agreed);
            if (isKept || (level.zIn(hand) == level.zIn(Base) && pins.base.contains(cell)))
                return MapPosition{cell, *level.zIn(hand)};
            return std::nullopt;
        });
        return level.z ? of(wholes, author) : QByteArrayList();
    }

    template <typename Place>
    void placePins(const Lineage &level, const Place &place)
    {
        for (const Hand hand : allHands) {
            for (qsizetype index = 0; const MapPosition &pin : of(m_pins, hand)) {
                if (pin.z == level.zIn(hand))
                    of(m_pinPlaces, hand)[index] = place(hand, pin.cell);
                ++index;
            }
        }
    }

    Versions<MapFile> m_maps;
    const Pins &m_pins;
    const Legend &m_legend;
    const Clash &m_place;
    Arbiter &m_arbiter;
    QList<Lineage> m_levels;
    PinPlaces m_pinPlaces;
};

} // namespace

MergedMap mergeMap(const Versions<QByteArray> &files, const Pins &pins, const Legend &legend,
                   const Clash &place, Arbiter &arbiter)
{
    const std::optional<QByteArray> agreed = arbiter.agreed(files);
    const qsizetype known = arbiter.clashes().size();
    const auto isUnreadable = [](const QByteArray &bytes) {
        return encodingFaultIn(bytes) || conflictMarkerIn(bytes);
    };
    const bool hasPins = pins.any([](const QList<MapPosition> &all) { return !all.isEmpty(); });
    if ((!agreed || hasPins) && !files.any(isUnreadable)) {
        // A base that is in doubt only shows what the sides do not share, which ours does as well.
        const bool isDoubted = arbiter.doubtsBase();
        const Versions<QByteArray> trusted{isDoubted ? files.ours : files.base, files.ours, files.theirs};
        const Pins trustedPins{isDoubted ? pins.ours : pins.base, pins.ours, pins.theirs};
        if (auto merged = MapMerger(tidied(trusted), trustedPins, legend, place, arbiter).run()) {
            merged->bytes = withHabitsOf(trusted, merged->bytes);
            if (isDoubted)
                merged->pins.base = unmoved(pins).base;
            return *merged;
        }
    }
    arbiter.clashes().resize(known);
    if (agreed)
        return {*agreed, unmoved(pins)};
    const Hand winner =
        Referee(arbiter, place).decide(u"whole"_s, {.label = Tr::tr("Map"), .texts = shown(files)});
    MergedMap merged{of(files, winner), unmoved(pins)};
    // The loser's new pins name cells that may not be those any more.
    for (std::optional<MapPosition> &pin : of(merged.pins, rivalOf(winner))) {
        if (!pins.base.contains(*pin) && !of(pins, winner).contains(*pin))
            pin.reset();
    }
    return merged;
}

} // namespace wj::changes::maps
