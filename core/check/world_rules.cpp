#include "core/check/rules.h"
#include "core/jar/values.h"
#include "core/world/pins.h"

#include <QDir>
#include <QRegularExpression>

namespace wj::check {
namespace {

/// A room, by its zone's place in the list.
using RoomKey = std::pair<qsizetype, int>;

/// Zones kept anywhere else may be drafts, and not all that a server loads.
bool isInServersFolder(const Document &zone)
{
    return QFileInfo(zone.path()).dir().dirName() == u"zones";
}

class WorldCheck
{
public:
    explicit WorldCheck(const QList<OutlinedZone> &zones) : m_zones(zones) {}

    void run()
    {
        for (qsizetype index = 0; index < m_zones.size(); ++index)
            checkId(index);
        for (qsizetype index = 0; index < m_zones.size(); ++index) {
            const auto &[findings, outline] = m_zones[index];
            for (const ZoneOutline::Link &link : outline->links)
                checkLink(index, link);
            if (const Document &zone = findings->document();
                !zone.path().endsWith(u".wrj") && isInServersFolder(zone))
                findings->add({u"file-suffix", Severity::Warning}, ByteRange(),
                              Tr::tr("The game loads only files whose name ends in .wrj, in lower case. "
                                     "Rename this one."));
            for (const int room : outline->pinned)
                checkPin(*findings, room);
        }
        checkReach();
    }

private:
    static void checkPin(Findings &findings, int room)
    {
        const World &world = findings.world();
        const auto pin = pinOf(world, {findings.id(), room});
        if (!pin || world[pin->map].map().level(pin->position.z).at(pin->position.cell) == voidGlyph)
            findings.add(
                {u"broken-pin", Severity::Warning}, room, u"MapCell",
                pin.error_or(Tr::tr("The pinned cell is void. Pin the room again, or remove the field.")));
    }

    void checkId(qsizetype index)
    {
        const auto &[findings, outline] = m_zones[index];
        const QString id = values::keyword(outline->id);
        const qsizetype other = m_byId.value(id, -1);
        if (other >= 0 && !id.isEmpty() && outline->isEnabled && m_zones[other].outline->isEnabled) {
            findings->add(
                {u"duplicate-zone", Severity::Error}, 0, u"Ref",
                Tr::tr("%1 has this Ref too, so its exits lead into this file. Give each zone its own.")
                    .arg(m_zones[other].findings->document().fileName()),
                id);
            m_isWhole = false;
        }
        if (other < 0 || outline->isEnabled)
            m_byId.insert(id, index);
        m_isWhole = m_isWhole && outline->isReadable && !outline->hasLostLink && !id.isEmpty();
        if (!outline->isWhole)
            m_doubtful.insert(index);
    }

    void checkLink(qsizetype index, const ZoneOutline::Link &link)
    {
        static const QRegularExpression otherSeparator(uR"(^([\w-]+)[^\w:-]+(?=[\w-]+$))"_s);
        Findings &findings = *m_zones[index].findings;
        const Exit &exit = link.exit;
        const qsizetype target = exit.zone.isEmpty() ? -1 : m_byId.value(exit.zone, -1);
        const int room = target < 0 ? -1 : m_zones[target].findings->zone().findRoom(exit.ref);
        if (room >= 0 && m_zones[target].outline->isEnabled) {
            m_links.insert({index, link.room}, {target, room});
            return;
        }
        const bool hasDoor = findings.zone().doorOn(link.room, exit.direction) >= 0;
        const QString crash =
            hasDoor ? u' ' + Tr::tr("With a door on that exit, the server will crash.") : QString();
        if (room >= 0) {
            if (m_zones[index].outline->isEnabled)
                findings.add(
                    {u"disabled-link", hasDoor ? Severity::Error : Severity::Warning}, link.room,
                    u"ZoneLinks",
                    Tr::tr("%1 is disabled, so the game makes no exit. Enable it, or remove the link.")
                            .arg(exit.zone)
                        + crash,
                    link.word);
            return;
        }
        m_doubtful.insert(target);
        const bool hasUnreadZone = m_byId.contains(QString());
        if (!m_isWhole
            && (target < 0 ? hasUnreadZone && !exit.zone.isEmpty() : !m_zones[target].outline->isReadable))
            return;
        QString message;
        QString guess;
        if (exit.zone.isEmpty()) {
            message = Tr::tr("The game makes no exit of this. Write a zone link as ZONE:REF, with a colon.");
            guess = otherSeparator.match(exit.ref).hasMatch()
                        ? QString(exit.ref).replace(otherSeparator, uR"(\1:)"_s)
                        : QString();
        } else if (target < 0) {
            message =
                Tr::tr("No zone in this folder is called %1, so the game makes no exit.").arg(exit.zone);
            guess = nearest(exit.zone, m_byId.keys());
            guess = guess.isEmpty() || m_zones[m_byId[guess]].findings->zone().findRoom(exit.ref) < 0
                        ? QString()
                        : guess + u':' + exit.ref;
        } else {
            message = Tr::tr("%1 has no room “%2”, so the game makes no exit. Name one of its rooms.")
                          .arg(exit.zone, exit.ref);
        }
        m_doubtful.insert(m_byId.value(guess.section(u':', 0, 0), -1));
        const QString lead = link.word.chopped(values::splitPair(link.word).value.size());
        findings
            .add({u"broken-link", Severity::Error}, link.room, u"ZoneLinks",
                 message + crash + didYouMean(guess), link.word)
            .fix =
            findings.respelling(link.room, u"ZoneLinks", link.word, guess.isEmpty() ? guess : lead + guess);
    }

    void spread(RoomKey start)
    {
        std::vector<RoomKey> pending;
        const auto visit = [&](RoomKey room) {
            if (!std::exchange(m_isReached[room.first][room.second], true))
                pending.push_back(room);
        };
        for (visit(start); !pending.empty();) {
            const RoomKey room = pending.back();
            pending.pop_back();
            const ZoneOutline &outline = *m_zones[room.first].outline;
            for (const auto &exit :
                 std::ranges::equal_range(outline.exits, room.second, {}, &std::pair<int, int>::first))
                visit({room.first, exit.second});
            if (std::ranges::binary_search(outline.links, room.second, {}, &ZoneOutline::Link::room))
                std::ranges::for_each(m_links.values(room), visit);
        }
    }

    void reportNoStart()
    {
        constexpr Rule rule{u"no-start", Severity::Error};
        if (std::ranges::any_of(m_zones, [](const OutlinedZone &zone) { return zone.outline->mayHideStart; }))
            return;
        const auto enabled =
            std::ranges::find_if(m_zones, [](const OutlinedZone &zone) { return zone.outline->isEnabled; });
        Findings &first = *m_zones.first().findings;
        if (enabled != m_zones.end())
            enabled->findings->add(rule, 0, u"Ref",
                                   Tr::tr("No location of an enabled zone has Start, so the server will "
                                          "crash at the first login. Add Start to one."));
        else if (isInServersFolder(first.document()))
            first.add(rule, 0, u"Disabled",
                      Tr::tr("Every zone is disabled, so the server will crash at the first login. Enable "
                             "one that has a Start."));
    }

    void checkReach()
    {
        for (const OutlinedZone &zone : m_zones)
            m_isReached.emplace_back(zone.findings->jar().size());
        bool hasStart = false;
        for (qsizetype index = 0; index < m_zones.size(); ++index) {
            for (const int start :
                 m_zones[index].outline->isEnabled ? m_zones[index].outline->starts : std::vector<int>()) {
                spread({index, start});
                hasStart = true;
            }
        }
        for (const qsizetype index : std::as_const(m_doubtful)) {
            for (int room = 0; index >= 0 && room < m_zones[index].findings->jar().size(); ++room)
                spread({index, room});
        }
        if (!hasStart)
            reportNoStart();
        for (qsizetype index = 0; hasStart && m_isWhole && index < m_zones.size(); ++index) {
            const auto &[findings, outline] = m_zones[index];
            for (int room = 0; outline->isEnabled && room < findings->jar().size(); ++room) {
                if (m_isReached[index][room] || !findings->zone()[room].isLocation())
                    continue;
                findings->add(
                    {u"unreachable", Severity::Warning}, room, u"Ref",
                    Tr::tr(
                        "No way leads here from a start, nor to the rooms beyond. Connect it to the rest."));
                spread({index, room});
            }
        }
    }

    const QList<OutlinedZone> &m_zones;
    QHash<QString, qsizetype> m_byId;
    QMultiHash<RoomKey, RoomKey> m_links;
    std::vector<std::vector<char>> m_isReached;
    /// Zones that a broken exit or link may have been meant to lead into. One cause gives one problem, so
    /// their rooms count as reached.
    QSet<qsizetype> m_doubtful;
    bool m_isWhole = true; ///< false if a fault could hide a way into any zone
};

} // namespace

void checkAcrossZones(const QList<OutlinedZone> &zones)
{
    WorldCheck(zones).run();
}

} // namespace wj::check
