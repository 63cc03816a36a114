#include "core/circle/transfer/reset_moves.h"

#include "core/circle/edits/patches.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/world/boot.h"
#include "core/edits/transfer.h"
#include "core/text/lists.h"

#include <QMap>

namespace wj::circle {

namespace {

/// Resets are a program whose limits count across the world, so the only sure test of a move is to rehearse
/// it.
class ResetMover
{
public:
    ResetMover(World world, const QHash<RecordAddress, DocumentId> &rooms, DocumentId destination)
        : m_world(std::move(world)), m_destination(destination), m_going(rooms)
    {
        for (const DocumentId zone : rooms) {
            if (!m_rooms.contains(zone))
                m_rooms.insert(zone, roomsOfResets(m_world, zone));
        }
    }

    Result<Edit> edit()
    {
        constexpr int mostTries = 4;
        for (int tries = 0; tries < mostTries; ++tries) {
            keepChainsWhole();
            const QList<RecordAddress> resets = goingResets();
            if (resets.isEmpty())
                return Edit();
            const Draft draft = moved(resets);
            if (draft.isRefused() || !holdBackDifferences(draft.world(), resets))
                return draft.result();
        }
        holdBackAll();
        return Edit();
    }

    QStringList heldBack() const
    {
        QList<int> vnums = m_heldBack;
        std::ranges::sort(vnums);
        return mapped(vnums, [](int vnum) { return QString::number(vnum); });
    }

private:
    RecordAddress roomOf(RecordAddress reset) const
    {
        return m_rooms.value(reset.document).value(reset.record);
    }
    bool goes(RecordAddress reset) const { return m_going.value(roomOf(reset), -1) == reset.document; }

    void holdBack(RecordAddress reset)
    {
        if (!goes(reset))
            return;
        m_going.remove(roomOf(reset));
        m_heldBack.append(recordAt(m_world, roomOf(reset)).vnum());
    }

    void holdBackAll()
    {
        for (const RecordAddress reset : goingResets())
            holdBack(reset);
    }

    QList<RecordAddress> goingResets() const
    {
        QList<RecordAddress> resets;
        for (const auto &[zone, rooms] : m_rooms.asKeyValueRange()) {
            for (RecordAddress reset{zone, 1}; reset.record < rooms.size(); ++reset.record) {
                if (goes(reset))
                    resets.append(reset);
            }
        }
        return resets;
    }

    /// Another game's command may well add to the one before it.
    bool followsOn(RecordAddress reset) const
    {
        const WorldFile &file = fileOf(m_world, reset.document);
        return reset.record < file.size()
               && (!file[reset.record].find(reset::chained)
                   || file[reset.record].number(reset::chained) != 0);
    }

    void keepChainsWhole()
    {
        for (qsizetype known = -1; known != m_heldBack.size();) {
            known = m_heldBack.size();
            for (const RecordAddress reset : goingResets()) {
                const RecordAddress next{reset.document, reset.record + 1};
                if ((followsOn(reset) && !goes({reset.document, reset.record - 1}))
                    || (followsOn(next) && !goes(next)))
                    holdBack(reset);
            }
        }
    }

    Draft moved(const QList<RecordAddress> &resets) const
    {
        Patches patches(m_world);
        QList<Newcomer> lines;
        for (const RecordAddress reset : resets) {
            const Record line = recordAt(m_world, reset);
            patches.remove(reset.document, line.range());
            lines.append({-1, line.heading().in(line.bytes()).toByteArray() + '\n', m_world.idOf(reset)});
        }
        Draft draft(m_world);
        draft.apply(patches.edit());
        appendResets(draft, m_destination, lines);
        return draft;
    }

    /// Players see mobiles in the order that they load, and objects likewise; a door's last reset wins.
    static QList<RecordId> orderIn(const World &world, RecordAddress room)
    {
        QList<RecordAddress> resets = bootOf(world).heldBy(room);
        std::ranges::stable_sort(resets, {}, [&](RecordAddress reset) {
            const Record line = recordAt(world, reset);
            return std::pair(line.letter() == 'R' ? 'O' : line.letter(), line.number(reset::direction));
        });
        return mapped(resets, [&](RecordAddress reset) { return world.idOf(reset); });
    }

    /// The resets that turn out otherwise, and the things that they load or add to.
    QSet<RecordAddress> differencesIn(const World &after) const
    {
        const Boot &was = bootOf(m_world);
        const Boot &is = bootOf(after);
        QSet<RecordAddress> different;
        for (const DocumentId zone : catalogOf(m_world).files(Kind::Zone)) {
            const int count = fileOf(m_world, zone).size();
            for (RecordAddress reset{zone, 1}; reset.record < count; ++reset.record) {
                const Step &old = was[reset];
                const Step &now = is[m_rooms.contains(zone) ? after.locate(m_world.idOf(reset)) : reset];
                if (old.outcome == now.outcome && m_world.idOf(old.holder) == after.idOf(now.holder))
                    continue;
                different += {reset, old.thing};
                if (old.holder.isValid() && recordAt(m_world, old.holder).kind() == Kind::Reset)
                    different.insert(was[old.holder].thing);
            }
        }
        different.remove({});
        return different;
    }

    /// False if there are none.
    bool holdBackDifferences(const World &after, const QList<RecordAddress> &resets)
    {
        const QSet<RecordAddress> different = differencesIn(after);
        const qsizetype known = m_heldBack.size();
        QSet<RecordAddress> compared;
        for (const RecordAddress reset : resets) {
            const RecordAddress room = roomOf(reset);
            if (different.contains(reset) || different.contains(bootOf(m_world)[reset].thing)
                || (!compared.contains(room) && orderIn(m_world, room) != orderIn(after, room)))
                holdBack(reset);
            compared.insert(room);
        }
        if (m_heldBack.size() == known && !different.isEmpty())
            holdBackAll();
        return m_heldBack.size() > known;
    }

    World m_world;
    DocumentId m_destination;
    QHash<RecordAddress, DocumentId> m_going;
    QMap<DocumentId, QList<RecordAddress>> m_rooms;
    QList<int> m_heldBack;
};

} // namespace

QList<RecordAddress> roomsOfResets(const World &world, DocumentId zone)
{
    const Boot &boot = bootOf(world);
    QList<RecordAddress> rooms(fileOf(world, zone).size());
    for (int index = 1; index < rooms.size(); ++index) {
        const RecordAddress holder = boot[{zone, index}].holder;
        if (holder.document == zone)
            rooms[index] = rooms[holder.record];
        else if (holder.isValid() && recordAt(world, holder).kind() == Kind::Room)
            rooms[index] = holder;
    }
    return rooms;
}

QStringList moveResets(Draft &draft, const QHash<RecordAddress, DocumentId> &rooms, DocumentId destination)
{
    if (rooms.isEmpty() || draft.isRefused())
        return {};
    ResetMover mover(draft.world(), rooms, destination);
    draft.apply(mover.edit());
    if (mover.heldBack().isEmpty())
        return {};
    return {
        Tr::tr(
            "The resets of these rooms stay in the old zone and work from there, as their chains or limits "
            "would load other things elsewhere: %1.")
            .arg(someOf(mover.heldBack()))};
}

} // namespace wj::circle
