#include "core/map/ways.h"

#include "core/map/paint.h"
#include "core/map/shapes.h"
#include "core/text/limits.h"
#include "core/text/lists.h"

#include <algorithm>

namespace wj {
namespace {

std::optional<MapPosition> partnerOf(const Passages &passages, MapPosition from, Passage passage)
{
    const std::optional<Arrival> arrival = passages.follow(from, passage);
    return arrival && arrival->isPartner ? std::optional(arrival->position) : std::nullopt;
}

QList<int> heightsBetween(const MapFile &map, int one, int other)
{
    QList<int> heights = map.heights();
    heights.removeIf([=](int z) { return z <= std::min(one, other) || z >= std::max(one, other); });
    return heights;
}

} // namespace

QList<Stairway> waysOf(const MapFile &map, const Legend &legend, Falls falls)
{
    QFlags<LegendEntry::Trait> traits{LegendEntry::Up, LegendEntry::Down};
    traits.setFlag(LegendEntry::Fall, falls == Falls::Included);
    const Passages passages(map, legend);
    QList<Stairway> ways;
    for (const int z : map.heights()) {
        cellsWith(map.level(z), legend, traits).forEach([&](QPoint cell, Glyph glyph) {
            for (const Passage passage : passages.from(glyph))
                ways.append({{cell, z}, passage, partnerOf(passages, {cell, z}, passage)});
        });
    }
    return ways;
}

QList<Reroute> reroutes(const QList<Stairway> &ways, const MapFile &after, const Legend &legend,
                        const PositionMove &move)
{
    const Passages passages(after, legend);
    const auto moved = [&](MapPosition position) { return move ? move(position) : position; };
    const auto leads = [&](std::optional<MapPosition> from, Passage passage) {
        return from && passages.from(after.level(from->z).at(from->cell)).contains(passage);
    };
    QList<Reroute> found;
    for (const Stairway &way : ways) {
        const std::optional<MapPosition> from = moved(way.from);
        if (!leads(from, way.passage))
            continue;
        const std::optional<MapPosition> to = partnerOf(passages, *from, way.passage);
        if (!way.to) {
            const auto isPassed = [&](int z) { return after.level(z).at(from->cell).exists(); };
            if (to && way.passage != Passage::Fall
                && std::ranges::any_of(heightsBetween(after, from->z, to->z), isPassed))
                found.append({way, to});
            continue;
        }
        const std::optional<MapPosition> partner = moved(*way.to);
        const bool hasOwnPartner =
            way.passage != Passage::Fall
            && leads(partner, way.passage == Passage::Up ? Passage::Down : Passage::Up);
        // Of a staircase two cells wide, either cell will do.
        const auto isBeside = [&] {
            const QPoint gap = to->cell - partner->cell;
            return std::max(std::abs(gap.x()), std::abs(gap.y())) <= 1;
        };
        if (!to || to->z != partner.value_or(*way.to).z || (hasOwnPartner && !isBeside()))
            found.append({way, to});
    }
    return found;
}

QString levelTitle(const MapFile &map, int z)
{
    const Level level = map.level(z);
    const QString name = level.exists() ? level.header().name.value_or(QString()) : QString();
    return name.isEmpty() ? Tr::tr("z %1").arg(z) : Tr::tr("z %1 (%2)").arg(z).arg(printable(name.left(60)));
}

QStringList describeReroutes(const QList<Reroute> &all, const MapFile &before, const MapFile &after,
                             const Legend &legend)
{
    constexpr qsizetype mostNamed = 8;
    QStringList lines;
    QStringList falls;
    qsizetype stairs = 0;
    for (const auto &[was, to] : all) {
        if (was.passage == Passage::Fall)
            falls.append(u"(%1,%2,%3)"_s.arg(was.from.cell.x()).arg(was.from.cell.y()).arg(was.from.z));
        if (was.passage == Passage::Fall || ++stairs > mostNamed)
            continue;
        const auto &[cell, z] = was.from;
        const QString start = Tr::tr("%1 at x %2, y %3, %4")
                                  .arg(legend[before.level(z).at(cell)].name, QString::number(cell.x()),
                                       QString::number(cell.y()), levelTitle(before, z));
        const QString old = was.to ? levelTitle(before, was.to->z) : QString();
        lines.append(!was.to ? Tr::tr("%1: to %2, through other levels").arg(start, levelTitle(after, to->z))
                     : !to   ? Tr::tr("%1: cut off from the partner on %2").arg(start, old)
                     : to->z == was.to->z
                         ? Tr::tr("%1: to other stairs on %2").arg(start, old)
                         : Tr::tr("%1: to %2, in place of %3").arg(start, levelTitle(after, to->z), old));
    }
    if (stairs > mostNamed)
        lines.append(Tr::tr("And %1 more.").arg(stairs - mostNamed));
    if (!falls.isEmpty())
        lines.append(Tr::tr("Cells of air whose fall ends elsewhere: %1").arg(someOf(falls)));
    return lines;
}

QPoint cornerUnder(const MapFile &map, const Anchor &anchor, QSize size)
{
    constexpr int margin = 2; // a generated level's edge is closed, so stairs need room inside it
    const auto place = [](int first, int span, int levelFirst, int levelSpan, int length) {
        length = std::clamp(length, 1, int(limits::levelCells));
        int corner = first + (span - length) / 2;
        if (length <= levelSpan)
            corner = std::clamp(corner, levelFirst, levelFirst + levelSpan - length);
        const int middle = first + span / 2;
        return std::min(std::max(corner, middle + margin + 1 - length), middle - margin);
    };
    const QRect box = anchor.box;
    const QRect bounds = map.level(anchor.z).bounds();
    return {place(box.x(), box.width(), bounds.x(), bounds.width(), size.width()),
            place(box.y(), box.height(), bounds.y(), bounds.height(), size.height())};
}

Result<Splices> sparingOtherStairs(const MapFile &map, const Splices &added, int z, const Anchor &anchor,
                                   const Legend &legend)
{
    const auto isAnchored = [&](MapPosition end) {
        return end.z == anchor.z && anchor.box.contains(end.cell);
    };
    MapFile after = map;
    after.apply(added);
    QList<Stairway> others;
    QList<QPoint> wanted;
    bool isEntered = false;
    const Passages passages(after, legend);
    for (const Stairway &way : waysOf(map, legend)) {
        const bool isOther = way.to ? !isAnchored(*way.to)
                                    : !anchor.box.isEmpty() && way.from.z != anchor.z
                                          && !heightsBetween(map, way.from.z, z).isEmpty();
        if (isOther && !isAnchored(way.from)) {
            others.append(way);
        } else if (const auto to = partnerOf(passages, way.from, way.passage); to && to->z == z) {
            wanted.append(to->cell);
            isEntered = isEntered || isAnchored(way.from);
        }
    }
    if (anchor.box.size() == QSize(1, 1) && !isEntered)
        return refuse(
            Tr::tr("No stairs at x %1, y %2, %3 would lead to z %4. Choose stairs, and a z that they "
                   "come to before any partner that they have.")
                .arg(QString::number(anchor.box.x()), QString::number(anchor.box.y()),
                     levelTitle(map, anchor.z), QString::number(z)));
    // With one gone, the game may find its neighbour instead.
    while (true) {
        Cells needless;
        const Passages left(after, legend);
        for (const Stairway &way : std::as_const(others)) {
            if (const auto to = partnerOf(left, way.from, way.passage);
                to && to->z == z && !wanted.contains(to->cell))
                needless.set(to->cell, legend.floor());
        }
        const Result<Splices> cleared = paintCells(after, z, needless, legend);
        if (!cleared || cleared->isEmpty())
            return spliceDifference(map.bytes(), {0, map.bytes().size()}, after.bytes());
        after.apply(*cleared);
    }
}

} // namespace wj
