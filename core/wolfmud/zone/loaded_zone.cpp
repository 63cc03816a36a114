#include "core/wolfmud/zone/loaded_zone.h"

#include "core/text/limits.h"

#include <algorithm>

namespace wj::wolfmud {

LoadedZone::LoadedZone(const Zone &zone) : m_zone(zone), m_isKept(zone.size()), m_isPlaced(zone.size())
{
    bool hasNameless = false;
    for (int record = zone.size() - 1; record >= 0; --record) {
        const Thing &thing = zone[record];
        const bool isLast =
            thing.ref.isEmpty() ? !std::exchange(hasNameless, true) : zone.find(thing.ref) == record;
        m_isKept[record] = isLast && thing.kind != RecordKind::Header;
    }
    std::vector<bool> isOpen(zone.size());
    for (int record = 0; record < zone.size(); ++record) {
        if (!m_isKept[record] || !zone[record].isLocation())
            continue;
        m_rooms.push_back(record);
        readExits(record);
        if (!m_isPlaced[record])
            placeContents(record, isOpen);
    }
    std::ranges::reverse(m_placed);
}

void LoadedZone::readExits(int room)
{
    std::array<bool, allDirections.size()> isTaken{};
    bool isOdd = m_zone.has(room, u"ZoneLinks");
    if (isOdd) {
        const QString list = m_zone.value(room, u"ZoneLinks");
        const QList<QStringView> words = values::words(list);
        for (const Exit &exit : m_zone.exits(room)) {
            if (!exit.isZoneLink)
                continue;
            const auto word = std::ranges::find_if(words, [&](QStringView one) {
                const values::PairParts parts = values::splitPair(one);
                return directionFrom(parts.key) == exit.direction && !parts.value.isEmpty();
            });
            m_links.append({room, exit, word == words.end() ? QString() : word->toString()});
            isTaken[int(exit.direction)] = true;
        }
    }
    const QString list = m_zone.value(room, u"Exits");
    for (const QStringView word : values::words(list)) {
        const values::PairParts parts = values::splitPair(word);
        const auto direction = directionFrom(parts.key);
        const bool isFirst = direction && !std::exchange(isTaken[int(*direction)], true);
        if (const int target = isFirst ? m_zone.findRoom(parts.value) : -1; target >= 0)
            m_ways.push_back({room, *direction, target});
        else
            isOdd = true;
    }
    if (isOdd)
        m_oddRooms.push_back(room);
}

/// Without recursion, as nesting has no limit.
void LoadedZone::placeContents(int room, std::vector<bool> &isOpen)
{
    QVarLengthArray<std::pair<int, qsizetype>, 16> path{{room, 0}};
    m_isPlaced[room] = isOpen[room] = true;
    while (!path.isEmpty()) {
        const int holder = path.back().first;
        if (path.back().second == m_zone[holder].contents.size()) {
            isOpen[holder] = false;
            m_placed.push_back(holder);
            path.pop_back();
            continue;
        }
        const Placement placement = m_zone[holder].contents[path.back().second++];
        const int held = placement.record;
        if (isOpen[held]) {
            m_cycles.append({holder, placement});
        } else if (m_isKept[held] && !m_isPlaced[held]) {
            if (path.size() == limits::containmentDepth + 1)
                m_tooDeep.append({holder, placement});
            m_isPlaced[held] = isOpen[held] = true;
            path.emplace_back(held, 0);
        }
    }
}

QList<int> LoadedZone::holdersOf(int record) const
{
    QList<int> holders = m_zone[record].holders;
    holders.removeIf([this](int holder) { return !m_isPlaced[holder]; });
    return holders;
}

bool LoadedZone::isListed(int holder, int held, QStringView mark) const
{
    const auto lists = [&](int record, QStringView field, int other) {
        auto list = m_lists.find({record, field});
        if (list == m_lists.end())
            list = m_lists.insert({record, field}, values::keywordList(m_zone.value(record, field)));
        return std::ranges::binary_search(std::as_const(*list), QString(mark.toString() + m_zone[other].ref));
    };
    return lists(holder, u"Inventory", held) || lists(held, u"Location", holder);
}

bool LoadedZone::startsInPlay(int holder, int held) const
{
    return isListed(holder, held, u"");
}

bool LoadedZone::startsOutOfPlay(int holder, int held) const
{
    return isListed(holder, held, u"!");
}

} // namespace wj::wolfmud
