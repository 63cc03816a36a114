#include "app/atlas/gazetteer.h"

#include "core/layout/stored_layout.h"
#include "core/text/limits.h"
#include "core/world/parallel.h"
#include "core/world/rooms.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace wj::atlas {
namespace {

/// Reads zones for one kind of reader.
class ZoneReader
{
public:
    ZoneReader(const World &world, const std::optional<QList<marks::Mark>> &marks)
        : m_world(world), m_game(world.game()), m_rules(AtlasRules::of(world)),
          m_isForPlayers(marks.has_value()),
          m_secrecy(marks ? secrecyOfRooms(world, *m_rules, *marks) : QHash<RecordAddress, Secrecy>())
    {
    }

    Zone read(const ZoneFiles &files) const
    {
        Zone zone{.lead = files.lead,
                  .isEnabled = m_isForPlayers || m_game.isEnabled(m_world, files.lead),
                  .graph = roomGraphOf(m_world, files.rooms)};
        for (RoomGraph::Room &room : zone.graph.rooms)
            room.exits.removeIf([](const RoomGraph::Exit &exit) { return exit.isUnfinished(); });
        if (m_isForPlayers)
            zone.graph = knownPartOf(zone.graph);
        // The gaps in a builder's own layout would show players where the secret rooms are.
        zone.cells = m_isForPlayers ? layOutRooms(zone.graph, {})
                                    : layOutRooms(zone.graph, arrangement(m_world, files.rooms));
        for (RoomGraph::Room &room : zone.graph.rooms) {
            if (m_isForPlayers)
                room.outline.key = QString::number(zone.rooms.size() + 1);
            zone.rooms.append(entryOf(m_world.locate(room.id), room.outline));
            zone.rooms.last().exits = exitsOf(zone.graph, room);
        }
        m_isForPlayers ? addThingsInSight(zone) : addAllRecords(zone, files);
        zone.title = titleOf(files);
        return zone;
    }

private:
    QString titleOf(const ZoneFiles &files) const
    {
        const Document &lead = m_world[files.lead];
        const Outline first = lead.records().size() > 0 ? outlineOf(m_world, {files.lead, 0}) : Outline();
        if (first.kind != RecordKind::Header || first.name.isEmpty())
            return QFileInfo(lead.path()).completeBaseName();
        return m_isForPlayers || files.title.isEmpty() ? first.name : files.title;
    }

    bool isKnown(RecordAddress room) const
    {
        return m_secrecy.value(room, Secrecy::Closed) == Secrecy::Known;
    }

    bool mayTell(RecordAddress room, const Way &way) const
    {
        return !m_isForPlayers || (isKnown(way.target) && !m_rules->isSecret(room, way));
    }

    /// It is laid out afresh, so that no gap shows where a secret room lies.
    RoomGraph knownPartOf(const RoomGraph &whole) const
    {
        RoomGraph part;
        for (const RoomGraph::Room &room : whole.rooms) {
            if (isKnown(m_world.locate(room.id))) {
                part.indexes.insert(room.id, int(part.rooms.size()));
                part.rooms.append(room);
            }
        }
        for (RoomGraph::Room &room : part.rooms) {
            const RecordAddress address = m_world.locate(room.id);
            for (const Way &way : m_game.ways(m_world, address)) {
                if (!mayTell(address, way))
                    room.exits.removeIf([&](const auto &exit) { return exit.direction == way.direction; });
            }
            for (RoomGraph::Exit &exit : room.exits) {
                exit.room = exit.room < 0 ? -1 : part.indexes.value(exit.target, -1);
                exit.label = exit.room < 0 ? u"…"_s : QString::number(exit.room + 1);
            }
        }
        return part;
    }

    /// A door that is a record may lie in the room beyond.
    static bool hasDoorBeyond(const RoomGraph &graph, RecordId room, const Exit &exit)
    {
        const int beyond = graph.indexes.value(exit.target, -1);
        return beyond >= 0 && std::ranges::any_of(graph.rooms[beyond].exits, [&](const auto &back) {
                   return back.target == room && back.direction == opposite(exit.direction)
                          && back.door != RecordId::None;
               });
    }

    QList<Exit> exitsOf(const RoomGraph &graph, const RoomGraph::Room &room) const
    {
        const RecordAddress address = m_world.locate(room.id);
        QList<Exit> exits;
        for (const Way &way : m_game.ways(m_world, address)) {
            if (!mayTell(address, way))
                continue;
            Exit exit{.direction = way.direction,
                      .target = m_world.idOf(way.target),
                      .label = way.target.isValid() ? outlineOf(m_world, way.target).name : way.label,
                      .view = m_rules->view(address, way.direction)};
            exit.hasDoor = way.hasDoor || hasDoorBeyond(graph, room.id, exit);
            if (!m_isForPlayers) {
                exit.isSecret = m_rules->isSecret(address, way);
                exit.note = m_rules->wayNote(address, way);
            }
            exits.append(exit);
        }
        return exits;
    }

    /// What a copy holds is listed with it. What the thing itself holds is left to its own entry.
    QList<Held> contentsOf(RecordAddress holder, int depth = 0) const
    {
        QList<Held> contents;
        const QList<Holding> listed =
            m_isForPlayers ? m_rules->inSight(holder) : m_game.contents(m_world, holder);
        for (const Holding &holding : listed) {
            Held held{m_world.idOf(holding.thing), outlineOf(m_world, holding.thing).name, holding.note};
            if (holding.record != holding.thing && depth < limits::containmentDepth)
                held.contents = contentsOf(holding.record, depth + 1);
            held.count = contents.isEmpty() ? 1 : contents.last().count;
            if (!contents.isEmpty() && contents.last() == held) {
                ++contents.last().count;
            } else {
                held.count = 1;
                contents.append(held);
            }
        }
        return contents;
    }

    Entry entryOf(RecordAddress record, const Outline &outline) const
    {
        return {.id = m_world.idOf(record),
                .outline = outline,
                .prose = m_rules->prose(record),
                .facts = m_isForPlayers ? QList<Fact>() : m_rules->facts(record),
                .contents = contentsOf(record)};
    }

    void addAllRecords(Zone &zone, const ZoneFiles &files) const
    {
        for (const DocumentId file : files.files) {
            for (int record = 0; record < m_world[file].records().size(); ++record) {
                const Outline outline = outlineOf(m_world, {file, record});
                if (outline.kind == RecordKind::Command)
                    zone.resets.append(outline.name);
                else if (outline.kind == RecordKind::Header && zone.header.id == RecordId::None)
                    zone.header = entryOf({file, record}, outline);
                else if (outline.kind != RecordKind::Location)
                    zone.things.append(entryOf({file, record}, outline));
            }
        }
    }

    void addThingsInSight(Zone &zone) const
    {
        QList<Held> pending;
        for (const Entry &room : std::as_const(zone.rooms))
            pending += room.contents;
        QSet<RecordId> met;
        while (!pending.isEmpty()) {
            const Held held = pending.takeFirst();
            pending += held.contents;
            if (met.contains(held.thing))
                continue;
            met.insert(held.thing);
            const RecordAddress thing = m_world.locate(held.thing);
            zone.things.append(entryOf(thing, {.kind = outlineOf(m_world, thing).kind, .name = held.name}));
            pending += zone.things.last().contents;
        }
    }

    const World &m_world;
    const Game &m_game;
    std::shared_ptr<const AtlasRules> m_rules;
    bool m_isForPlayers;
    QHash<RecordAddress, Secrecy> m_secrecy;
};

/// Anchors come from keys, so that a link to a room still works in the next edition.
class Anchors
{
public:
    QString make(const QString &prefix, const QString &key)
    {
        QString anchor = prefix + u'-';
        for (const QChar unit : key.left(40))
            anchor += unit.unicode() < 0x80 && unit.isLetterOrNumber() ? unit : u'_';
        const int uses = ++m_uses[anchor];
        return uses == 1 ? anchor : anchor + u'.' + QString::number(uses);
    }

private:
    QHash<QString, int> m_uses;
};

void noteHolder(Gazetteer &gazetteer, RecordId holder, const QList<Held> &contents)
{
    for (const Held &held : contents) {
        if (QList<RecordId> &holders = gazetteer.holders[held.thing];
            holders.isEmpty() || holders.last() != holder)
            holders.append(holder);
        noteHolder(gazetteer, holder, held.contents);
    }
}

void addZone(Gazetteer &gazetteer, Anchors &anchors, Zone zone)
{
    // Players meet one thing in several zones, and read of it in the first.
    zone.things.removeIf([&](const Entry &thing) { return gazetteer.headings.contains(thing.id); });
    zone.anchor =
        anchors.make(u"zone"_s, zone.header.outline.key.isEmpty() ? zone.title : zone.header.outline.key);
    for (const Entry &entry : zone.rooms + zone.things) {
        const Outline &outline = entry.outline;
        const QString prefix =
            zone.anchor
            + (outline.kind == RecordKind::Location ? QString() : u"-k%1"_s.arg(int(outline.kind)));
        gazetteer.headings.insert(entry.id, {anchors.make(prefix, outline.key), outline.key,
                                             outline.name.isEmpty() ? Tr::tr("Unnamed") : outline.name,
                                             gazetteer.zones.size()});
        noteHolder(gazetteer, entry.id, entry.contents);
    }
    gazetteer.zones.append(std::move(zone));
}

} // namespace

Gazetteer readZones(const World &world, const QList<ZoneFiles> &zones,
                    const std::optional<QList<marks::Mark>> &marks, const std::function<bool()> &goesOn)
{
    const ZoneReader reader(world, marks);
    Gazetteer gazetteer;
    Anchors anchors;
    for (Zone &zone : mapOnAllCores(
             zones, [&](const ZoneFiles &files) { return goesOn() ? reader.read(files) : Zone(); })) {
        if (!marks || !zone.rooms.isEmpty())
            addZone(gazetteer, anchors, std::move(zone));
    }
    return gazetteer;
}

} // namespace wj::atlas
