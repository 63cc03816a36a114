#include "core/layout/floors.h"

#include <algorithm>
#include <map>
#include <vector>

namespace wj {
namespace {

/// Groups of rooms whose heights are known relative to each other.
class Heights
{
public:
    struct Above
    {
        int room = 0;
        int by = 0;
    };

    explicit Heights(int count) : m_sizes(count, 1)
    {
        m_parents.reserve(count);
        for (int room = 0; room < count; ++room)
            m_parents.push_back({room, 0});
    }

    /// The room that stands for this one's group, and how far this one is above it.
    Above root(int room) const
    {
        Above found{room, 0};
        while (m_parents[found.room].room != found.room)
            found = {m_parents[found.room].room, found.by + m_parents[found.room].by};
        return found;
    }

    /// Does nothing if their heights are settled already.
    void relate(int from, int to, int rise)
    {
        Above large = root(from);
        Above small = root(to);
        if (large.room == small.room)
            return;
        if (m_sizes[large.room] < m_sizes[small.room]) {
            std::swap(large, small);
            rise = -rise;
        }
        m_parents[small.room] = {large.room, large.by + rise - small.by};
        m_sizes[large.room] += m_sizes[small.room];
    }

private:
    std::vector<Above> m_parents;
    std::vector<int> m_sizes;
};

void relateByExits(const RoomGraph &graph, Heights &heights)
{
    struct Claim
    {
        int from;
        int to;
        int rise;
    };
    std::array<std::vector<Claim>, 4> byTrust;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        for (const RoomGraph::Exit &exit : graph.rooms[room].exits) {
            if (exit.room < 0)
                continue;
            const int rise = riseOf(exit.direction);
            const bool isTwoWay = std::ranges::any_of(graph.rooms[exit.room].exits, [&](const auto &back) {
                return back.room == room && riseOf(back.direction) == -rise;
            });
            byTrust[(isTwoWay ? 0 : 2) + std::abs(rise)].push_back({room, exit.room, rise});
        }
    }
    for (const std::vector<Claim> &claims : byTrust) {
        for (const Claim &claim : claims)
            heights.relate(claim.from, claim.to, claim.rise);
    }
}

} // namespace

QList<int> floorsOf(const RoomGraph &graph, const QHash<RecordId, int> &known)
{
    const int count = int(graph.rooms.size());
    const int ground = count; // stands for the main floor of the known rooms
    Heights heights(count + 1);
    for (int room = 0; room < count; ++room) {
        if (const auto found = known.find(graph.rooms[room].id); found != known.end())
            heights.relate(ground, room, *found);
    }
    relateByExits(graph, heights);

    std::map<std::pair<int, int>, qsizetype> weights;
    for (int room = 0; room < count; ++room) {
        const auto [group, height] = heights.root(room);
        weights[{group, height}] += graph.rooms[room].outline.isStart ? count : 1;
    }
    // Of floors that weigh the same, the main one is that of the earliest room.
    std::vector<std::optional<int>> mains(count + 1);
    for (int room = 0; room < count; ++room) {
        const auto [group, height] = heights.root(room);
        if (!mains[group] || weights[{group, height}] > weights[{group, *mains[group]}])
            mains[group] = height;
    }
    mains[heights.root(ground).room] = heights.root(ground).by;

    QList<int> floors;
    floors.reserve(count);
    for (int room = 0; room < count; ++room) {
        const auto [group, height] = heights.root(room);
        floors.append(height - *mains[group]);
    }
    return floors;
}

int riseOf(Direction direction)
{
    return int(direction == Direction::Up) - int(direction == Direction::Down);
}

QString floorLabel(int floor)
{
    return floor == 0 ? Tr::tr("Main floor") : Tr::tr("Floor %1").arg(shortFloorLabel(floor));
}

QString shortFloorLabel(int floor)
{
    const QString number = QString::number(std::abs(floor));
    return floor == 0 ? number : (floor > 0 ? u"+"_s : u"−"_s) + number;
}

bool lieApart(const QMap<int, QRect> &areas, int gap)
{
    QList<QRect> sorted = areas.values();
    std::ranges::sort(sorted, {}, &QRect::top);
    for (qsizetype index = 0; index < sorted.size(); ++index) {
        const QRect reach = sorted[index].adjusted(-gap, -gap, gap, gap);
        for (qsizetype next = index + 1; next < sorted.size() && sorted[next].top() <= reach.bottom();
             ++next) {
            if (reach.intersects(sorted[next]))
                return false;
        }
    }
    return true;
}

} // namespace wj
