#include "core/changes/maps/rearrangements.h"

#include <QHash>

#include <algorithm>

namespace wj::changes::maps {
namespace {

using Code = Grid::Code;

template <typename Visit>
void forEachCellIn(QRect box, const Visit &visit)
{
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x)
            visit(QPoint(x, y));
    }
}

qint64 areaOf(QRect box)
{
    return qint64(box.width()) * box.height();
}

/// Where each cell came from, if `source` went to `target` in one of the eight ways to lay a square.
struct Origin
{
    static constexpr int ways = 8;

    QPoint source;
    QPoint target;
    int way = 0;

    QPoint operator()(QPoint cell) const
    {
        const QPoint step = way & 4 ? (cell - target).transposed() : cell - target;
        return source + QPoint(way & 1 ? -step.x() : step.x(), way & 2 ? -step.y() : step.y());
    }
};

/// Looks for one move that accounts for most of what changed in a box.
class MoveSearch
{
public:
    MoveSearch(const Grid &was, const Grid &now, QRect uncropped, QRect box, const Legend &legend)
        : m_was(was), m_now(now), m_box(box), m_legend(legend), m_budget(32 * areaOf(box) + 20'000)
    {
        QHash<Code, int> lost;
        forEachCellIn(box, [&](QPoint cell) {
            if (was.at(cell) == now.at(cell))
                return;
            ++lost[kindOf(was.at(cell))];
            if (now.at(cell) == Grid::blank)
                (uncropped.contains(cell) ? m_vacated : m_cropped) |= QRect(cell, cell);
            else
                m_arrivals.append(cell);
        });
        // A glyph that left no cell here was painted.
        m_arrivals.removeIf([&](QPoint cell) { return !lost.contains(kindOf(now.at(cell))); });
    }

    std::optional<Rearrangement> run()
    {
        constexpr qsizetype mostSampled = 16;
        constexpr qsizetype mostAnchors = 3;
        if (m_arrivals.isEmpty())
            return std::nullopt;
        for (const QPoint cell : std::as_const(m_arrivals))
            m_arrived |= QRect(cell, cell);
        QHash<Code, QList<QPoint>> sources;
        const qsizetype sampled = std::min(m_arrivals.size(), mostSampled);
        for (qsizetype index = 0; index < sampled; ++index) {
            m_sample.append(m_arrivals[index * m_arrivals.size() / sampled]);
            sources.insert(kindOf(m_now.at(m_sample.last())), {});
        }
        forEachCellIn(m_box, [&](QPoint cell) {
            if (const auto kind = sources.find(kindOf(m_was.at(cell))); kind != sources.end())
                kind->append(cell);
        });
        std::ranges::stable_sort(m_sample, {},
                                 [&](QPoint cell) { return sources[kindOf(m_now.at(cell))].size(); });
        for (const QPoint target : m_sample.mid(0, mostAnchors)) {
            for (const QPoint source : std::as_const(sources[kindOf(m_now.at(target))])) {
                for (int way = 0; way < Origin::ways && m_budget > 0; ++way)
                    consider({source, target, way});
            }
        }
        // A search that was cut short may have missed a move anywhere in its box.
        return m_budget > 0 ? m_best : Rearrangement{m_box, m_box};
    }

private:
    /// The same for a door either way round.
    Code kindOf(Code code) const
    {
        const auto glyph = std::bit_cast<Glyph>(code);
        return m_legend.knows(glyph) ? std::min(code, m_legend[glyph].turned.code()) : code;
    }

    bool explains(const Origin &origin, QPoint cell) const
    {
        const Code old = m_was.at(origin(cell));
        const Code fresh = m_now.at(cell);
        return m_box.contains(origin(cell))
               && (old == fresh || (origin.way & 4 && kindOf(old) == kindOf(fresh)));
    }

    void consider(const Origin &origin)
    {
        // What left no gap can only have moved within its own place.
        if (m_vacated.isNull() && m_cropped.isNull()
            && !QRect::span(origin(m_arrived.topLeft()), origin(m_arrived.bottomRight()))
                    .intersects(m_arrived))
            return;
        const auto isExplained = [&](QPoint cell) { return explains(origin, cell); };
        qsizetype spare = m_sample.size() - std::max(m_bestHits, (m_sample.size() + 1) / 2);
        for (const QPoint cell : std::as_const(m_sample)) {
            if (!isExplained(cell) && --spare < 0)
                return;
        }
        QRect to;
        for (const QPoint cell : std::as_const(m_arrivals))
            to |= isExplained(cell) ? QRect(cell, cell) : QRect();
        qint64 agreeing = 0;
        forEachCellIn(to, [&](QPoint cell) { agreeing += isExplained(cell); });
        m_budget -= areaOf(to) + m_arrivals.size();
        const QRect from = QRect::span(origin(to.topLeft()), origin(to.bottomRight()));
        // A crop is part of a move only if the cells came from there.
        const QRect vacated = from.intersects(m_cropped) ? m_vacated | m_cropped : m_vacated;
        // What was merely copied is still where it was.
        const bool hasLeft = from.intersects(to) || !vacated.isNull();
        if (!hasLeft || 4 * agreeing < 3 * areaOf(to))
            return;
        const qsizetype hits = std::ranges::count_if(m_sample, isExplained);
        if (hits > m_bestHits || areaOf(from | vacated) < areaOf(m_best->from)) {
            // A strip that turned on one of its cells leaves that one looking as it did.
            const QRect left = from | vacated;
            const bool mayShareCorner = !left.intersects(to) && left.adjusted(-1, -1, 1, 1).intersects(to);
            m_best = {left, mayShareCorner ? left | to : to};
            m_bestHits = hits;
        }
    }

    const Grid &m_was;
    const Grid &m_now;
    QRect m_box;
    const Legend &m_legend;
    qint64 m_budget; ///< in cells looked at, as flat ground fits in very many ways
    QRect m_vacated;
    QRect m_cropped;
    QRect m_arrived;
    QList<QPoint> m_arrivals;
    QList<QPoint> m_sample;
    std::optional<Rearrangement> m_best;
    qsizetype m_bestHits = 0;
};

/// For each square of the grid that holds changes, the box round those.
using Tiles = QHash<QPoint, QRect>;

QList<QRect> clustersOf(Tiles tiles)
{
    QList<QRect> clusters;
    for (const QPoint start : tiles.keys()) {
        QRect box = tiles.take(start);
        for (QList<QPoint> edge{start}; !box.isNull() && !edge.isEmpty();) {
            const QPoint tile = edge.takeLast();
            forEachCellIn({tile - QPoint(1, 1), QSize(3, 3)}, [&](QPoint next) {
                if (tiles.contains(next))
                    box |= tiles.take(edge.emplace_back(next));
            });
        }
        if (!box.isNull())
            clusters.append(box);
    }
    std::ranges::sort(clusters, {},
                      [](QRect box) { return std::tuple(box.top(), box.left(), box.bottom(), box.right()); });
    return clusters;
}

} // namespace

QList<Rearrangement> rearrangementsOf(const Grid &was, const Grid &now, QRect uncropped,
                                      const QList<QPoint> &watched, const Legend &legend)
{
    const QRect box = was.box();
    Tiles tiles;
    for (int y = box.top(); y <= box.bottom() && !watched.isEmpty(); ++y) {
        const Code *old = was.row(y);
        const Code *fresh = now.row(y);
        for (int x = 0, width = box.width(); x < width; ++x) {
            if (old[x] != fresh[x])
                tiles[{x / 2, (y - box.top()) / 2}] |= QRect(box.left() + x, y, 1, 1);
        }
    }
    // One move's changes may lie far apart, and another's close by. So it looks at every scale.
    QList<Rearrangement> found;
    for (QList<QRect> finer; !tiles.isEmpty() && finer.size() != 1;) {
        const QList<QRect> clusters = clustersOf(tiles);
        for (const QRect cluster : clusters) {
            if (std::ranges::none_of(watched, [cluster](QPoint cell) { return cluster.contains(cell); })
                || finer.contains(cluster))
                continue;
            const auto move = MoveSearch(was, now, uncropped, cluster, legend).run();
            if (move && std::ranges::any_of(watched, [&](QPoint cell) { return move->contains(cell); }))
                found.append(*move);
        }
        finer = clusters;
        for (const auto &[tile, changes] : std::exchange(tiles, {}).asKeyValueRange())
            tiles[{tile.x() / 2, tile.y() / 2}] |= changes;
    }
    return found;
}

} // namespace wj::changes::maps
