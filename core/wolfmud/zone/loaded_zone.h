#pragma once

#include "core/wolfmud/zone/zone.h"

namespace wj::wolfmud {

/// What the server builds from a zone once it is enabled: the rooms that it keeps, their working exits and
/// all that lies in them.
class LoadedZone
{
public:
    struct Way
    {
        int room;
        Direction direction;
        int target;
    };
    struct Link
    {
        int room;
        Exit exit;
        QString word; ///< as it stands in ZoneLinks
    };
    struct Nesting
    {
        int holder;
        Placement placement;
    };

    explicit LoadedZone(const Zone &zone);

    /// False for the header, and for a record whose Ref a later one takes.
    bool isKept(int record) const { return m_isKept[record]; }
    /// Whether it is a room or lies in one, in play or not.
    bool isPlaced(int record) const { return m_isPlaced[record]; }
    /// In file order.
    const std::vector<int> &rooms() const { return m_rooms; }
    /// The placed records, each after its holders.
    const std::vector<int> &placed() const { return m_placed; }
    /// The placed records that hold this one.
    QList<int> holdersOf(int record) const;

    /// Exits within the zone, in order of room, without those that a zone link replaces.
    const std::vector<Way> &ways() const { return m_ways; }
    /// In order of room. They may lead nowhere.
    const QList<Link> &links() const { return m_links; }
    /// The rooms that have zone links, or a word in Exits that makes no exit. In file order.
    const std::vector<int> &oddRooms() const { return m_oddRooms; }

    /// Each placement that closes a circle.
    const QList<Nesting> &cycles() const { return m_cycles; }
    /// Each placement that first goes past limits::containmentDepth.
    const QList<Nesting> &tooDeep() const { return m_tooDeep; }

    /// A holder may list one Ref both ways, `O1 !O1`, and then has a copy of each.
    bool startsInPlay(int holder, int held) const;
    bool startsOutOfPlay(int holder, int held) const;

private:
    void readExits(int room);
    void placeContents(int room, std::vector<bool> &isOpen);
    bool isListed(int holder, int held, QStringView mark) const;

    const Zone &m_zone;
    std::vector<bool> m_isKept, m_isPlaced;
    std::vector<int> m_rooms, m_placed, m_oddRooms;
    std::vector<Way> m_ways;
    QList<Link> m_links;
    QList<Nesting> m_cycles, m_tooDeep;
    mutable QHash<std::pair<int, QStringView>, QStringList> m_lists;
};

} // namespace wj::wolfmud
