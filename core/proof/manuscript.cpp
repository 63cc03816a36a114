#include "core/proof/manuscript.h"

#include "core/proof/words.h"
#include "core/world/rooms.h"

#include <numeric>
#include <ranges>

namespace wj::proof {
namespace {

struct Stride
{
    int room = 0;
    std::optional<Direction> way;
};

/// A zone's rooms, and by their index the exits among them.
struct RoomWeb
{
    QList<int> starts; ///< every room, with those where players begin first
    std::vector<std::vector<Stride>> exits;
};

RoomWeb webOf(const World &world, DocumentId file, const std::stop_token &stop)
{
    RoomWeb web;
    QList<int> others;
    web.exits.resize(world[file].records().size());
    for (int room = 0; room < std::ssize(web.exits) && !stop.stop_requested(); ++room) {
        const Outline outline = outlineOf(world, {file, room});
        if (outline.kind != RecordKind::Location)
            continue;
        (outline.isStart ? web.starts : others).append(room);
        for (const Way &way : world.game().ways(world, {file, room})) {
            if (way.target.isValid() && way.target.document == file)
                web.exits[room].push_back({way.target.record, way.direction});
        }
    }
    web.starts += others;
    return web;
}

/// Keeps, of the exits from `start` on, only those on a shortest way to a room that is not yet `reached`.
/// That has, for each room, how many lie that way, itself included.
void keepShortestWays(RoomWeb &web, int start, std::vector<int> &reached)
{
    std::vector<Stride> found{{start}};
    reached[start] = 1;
    for (size_t next = 0; next < found.size(); ++next) {
        const Stride here = found[next];
        std::ranges::stable_partition(web.exits[here.room],
                                      [&](const Stride &exit) { return exit.way == here.way; });
        for (const Stride &exit : std::exchange(web.exits[here.room], {})) {
            if (reached[exit.room] == 0) {
                reached[exit.room] = 1;
                web.exits[here.room].push_back(found.emplace_back(exit));
            }
        }
    }
    for (const Stride &here : std::views::reverse(found)) {
        for (const Stride &exit : web.exits[here.room])
            reached[here.room] += reached[exit.room];
    }
}

QList<int> walkOver(RoomWeb web)
{
    QList<int> order;
    std::vector<int> reached(web.exits.size());
    for (const int start : std::as_const(web.starts)) {
        if (reached[start] > 0)
            continue;
        keepShortestWays(web, start, reached);
        for (std::vector<Stride> ahead{{start}}; !ahead.empty();) {
            std::vector<Stride> &exits = web.exits[order.emplace_back(ahead.back().room)];
            ahead.pop_back();
            std::ranges::stable_sort(exits, {}, [&](const Stride &exit) { return reached[exit.room]; });
            ahead.insert(ahead.end(), exits.rbegin(), exits.rend());
        }
    }
    return order;
}

int wordsInRecord(const World &world, RecordAddress record, Extent extent)
{
    int words = 0;
    for (const Passage &passage : passagesOf(world, record, extent))
        words += wordCount(passage.read);
    return words;
}

} // namespace

QList<RecordAddress> readingOrder(const World &world, DocumentId zone, Extent extent,
                                  const std::stop_token &stop)
{
    const ZoneFiles files = zoneAround(world, zone);
    QList<RecordAddress> order = mapped(walkOver(webOf(world, files.rooms, stop)),
                                        [&](int room) { return RecordAddress{files.rooms, room}; });
    if (extent == Extent::Rooms)
        return order;
    const QSet<RecordAddress> rooms(order.cbegin(), order.cend());
    for (const DocumentId file : files.files) {
        for (int record = 0; record < world[file].records().size() && !stop.stop_requested(); ++record) {
            if (!rooms.contains({file, record}) && !passagesOf(world, {file, record}, extent).isEmpty())
                order.append({file, record});
        }
    }
    return order;
}

QList<Passage> passagesOf(const World &world, RecordAddress record, Extent extent)
{
    if (!record.isValid())
        return {};
    QList<Passage> passages = textRulesOf(world).passages(world, record);
    passages.removeIf([extent](const Passage &passage) {
        return passage.role != Passage::Title && passage.role != Passage::Description
               && (extent == Extent::Rooms || passage.text.isEmpty());
    });
    return passages;
}

Manuscript Manuscript::of(const World &world, DocumentId zone, Extent extent, const std::stop_token &stop)
{
    Manuscript manuscript{extent};
    for (const RecordAddress record : readingOrder(world, zone, extent, stop)) {
        if (stop.stop_requested())
            break;
        manuscript.records.append(world.idOf(record));
        manuscript.words.append(wordsInRecord(world, record, extent));
        manuscript.rooms += extent == Extent::Rooms || isRoom(world, record) ? 1 : 0;
    }
    return manuscript;
}

void Manuscript::recount(const World &world, const QSet<RecordId> &edited)
{
    for (qsizetype index = 0; index < records.size(); ++index) {
        if (edited.contains(records.at(index)))
            words[index] = wordsInRecord(world, world.locate(records.at(index)), extent);
    }
}

int Manuscript::totalWords() const
{
    return std::reduce(words.begin(), words.end());
}

} // namespace wj::proof
