#include "core/check/walkthrough.h"
#include "core/jar/values.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/world/pins.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

/// A room, by its zone's place in the list.
using RoomKey = std::pair<qsizetype, int>;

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
            for (const LoadedZone::Link &link : outline->links)
                checkLink(index, link);
            if (hasWrongSuffix(findings->document()))
                findings->add({u"file-suffix", Severity::Warning}, ByteRange(),
                              Tr::tr("The game loads only files whose name ends in .wrj, in lower case. "
                                     "Rename this one."));
            for (const int room : outline->pinned)
                checkPin(*findings, room);
        }
        for (qsizetype index = 0; index < m_zones.size(); ++index)
            checkListenersAbroad(m_zones[index], m_zones, [&](const OutlinedZone &other) {
                return zonesJoinedTo(index).contains(m_indexes[other.findings->id()]);
            });
        // A zone that Worldjar cannot read may hold a start, or a link to anywhere.
        if (!m_hasUnreadZone)
            checkReach();
    }

private:
    const OutlinedZone &zoneAt(DocumentId id) const { return m_zones[m_indexes[id]]; }

    /// By links in either direction, as two that walk may meet in a third zone.
    QSet<qsizetype> zonesJoinedTo(qsizetype first) const
    {
        QSet<qsizetype> joined{first};
        for (qsizetype known = 0; std::exchange(known, joined.size()) < joined.size();) {
            for (const auto &[from, to] : m_links.asKeyValueRange()) {
                if (joined.contains(from.first) || joined.contains(to.first))
                    joined << from.first << to.first;
            }
        }
        return joined;
    }

    static void checkPin(ZoneFindings &findings, int room)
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
        m_indexes.insert(findings->id(), index);
        m_hasUnreadZone = m_hasUnreadZone || !outline->isRead;
        const QString id = values::keyword(outline->id);
        if (id.isEmpty()) {
            m_hasNamelessZone = true;
            return;
        }
        QList<DocumentId> &namesakes = m_byId[id];
        const auto other = std::find_if(namesakes.crbegin(), namesakes.crend(),
                                        [this](DocumentId one) { return zoneAt(one).outline->isEnabled; });
        if (outline->isEnabled && other != namesakes.crend()) {
            findings->add(
                {u"duplicate-zone", Severity::Error}, 0, u"Ref",
                Tr::tr("%1 has this Ref too, so its exits lead into this file. Give each zone its own.")
                    .arg(zoneAt(*other).findings->document().fileName()),
                id);
        }
        namesakes.append(findings->id());
    }

    Landing landing(const QString &zone, const QString &ref) const
    {
        return landingOf(m_zones.first().findings->world(), m_byId.value(zone), zone, ref);
    }

    void checkLink(qsizetype index, const LoadedZone::Link &link)
    {
        const auto &[findings, outline] = m_zones[index];
        const Exit &exit = link.exit;
        const auto [outcome, room] = landing(exit.zone, exit.ref);
        if (outcome == Landing::Linked) {
            m_links.insert({index, link.room}, {m_indexes[room.document], room.record});
            if (outline->isEnabled)
                addWay(index, link.room, exit.direction, room);
            return;
        }
        const bool hasDoor = findings->zone().doorOn(link.room, exit.direction) >= 0;
        const QString crash = hasDoor ? u' ' + Tr::tr("There is a door on that exit.") + u' '
                                            + crashSentence(Crash::AtLoad, outline->isEnabled)
                                      : QString();
        const bool willCrash = hasDoor && outline->isEnabled;
        if (outcome == Landing::ZoneInOtherCase) {
            if (willCrash) // otherwise `zone-ref` says it all
                findings->add({u"broken-link", Severity::Error}, link.room, u"ZoneLinks",
                              Tr::tr("The Ref of %1 is not in upper case, so the game makes no exit.")
                                      .arg(zoneAt(room.document).outline->id)
                                  + crash,
                              link.word);
        } else if (outcome == Landing::ZoneDisabled) {
            if (outline->isEnabled)
                findings->add(
                    {u"disabled-link", hasDoor ? Severity::Error : Severity::Warning}, link.room,
                    u"ZoneLinks",
                    Tr::tr("%1 is disabled, so the game makes no exit. Enable it, or remove the link.")
                            .arg(exit.zone)
                        + crash,
                    link.word);
        } else if ((willCrash && !m_hasUnreadZone) || !isHiddenByAnError(exit)) {
            reportBrokenLink(*findings, link, crash);
        }
    }

    /// Whether the room may well be there, once an error in its own file is mended.
    bool isHiddenByAnError(const Exit &exit) const
    {
        if (!m_byId.contains(exit.zone))
            return m_hasNamelessZone && !exit.zone.isEmpty();
        return std::ranges::any_of(m_byId[exit.zone],
                                   [this](DocumentId id) { return zoneAt(id).outline->isMisread; });
    }

    void reportBrokenLink(ZoneFindings &findings, const LoadedZone::Link &link, const QString &crash)
    {
        static const QRegularExpression otherSeparator(uR"(^([\w-]+)[^\w:-]+(?=[\w-]+$))"_s);
        const Exit &exit = link.exit;
        QString message;
        QString guess;
        if (exit.zone.isEmpty()) {
            message = Tr::tr("The game makes no exit of this. Write a zone link as ZONE:REF, with a colon.");
            if (otherSeparator.match(exit.ref).hasMatch())
                guess = QString(exit.ref).replace(otherSeparator, uR"(\1:)"_s);
        } else if (!m_byId.contains(exit.zone)) {
            message =
                Tr::tr("No zone in this folder is called %1, so the game makes no exit.").arg(exit.zone);
            if (const QString zone = nearest(exit.zone, m_byId.keys());
                landing(zone, exit.ref).room.isValid())
                guess = zone + u':' + exit.ref;
        } else {
            message = Tr::tr("%1 has no room “%2”, so the game makes no exit. Name one of its rooms.")
                          .arg(exit.zone, exit.ref);
        }
        const QString lead = link.word.chopped(values::splitPair(link.word).value.size());
        findings
            .add({u"broken-link", Severity::Error}, link.room, u"ZoneLinks",
                 message + crash + didYouMean(guess), link.word)
            .fix =
            findings.respelling(link.room, u"ZoneLinks", link.word, guess.isEmpty() ? guess : lead + guess);
    }

    void addWay(qsizetype index, int room, Direction direction, RecordAddress to)
    {
        const auto &[findings, outline] = m_zones[index];
        const int from = m_course.numberOf({findings->id(), room});
        const bool isBarred = outline->barred.contains({room, direction});
        m_course.lead(from, m_course.numberOf(to), isBarred ? Course::never : -1);
        m_hasExit[from] |= char(!isBarred);
    }

    void addZone(qsizetype index)
    {
        const auto &[findings, outline] = m_zones[index];
        const int first = m_course.numberOf({findings->id(), 0});
        for (const int room : outline->rooms)
            m_course.rooms.push_back(first + room);
        for (const int start : outline->starts)
            m_course.starts.push_back(first + start);
        for (const LoadedZone::Way &way : outline->ways)
            addWay(index, way.room, way.direction, {findings->id(), way.target});
        // A broken exit has a problem of its own, and was meant as a way out.
        for (const int room : outline->isMisread ? outline->rooms : outline->oddRooms) {
            if (!m_links.contains({index, room}))
                m_course.escapes.push_back(first + room);
        }
    }

    void reportNoStart()
    {
        constexpr Rule rule{u"no-start", Severity::Error};
        const auto enabled =
            std::ranges::find_if(m_zones, [](const OutlinedZone &zone) { return zone.outline->isEnabled; });
        ZoneFindings &first = *m_zones.first().findings;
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
        for (qsizetype index = 0; index < m_zones.size(); ++index) {
            if (m_zones[index].outline->isEnabled)
                addZone(index);
        }
        if (m_course.starts.empty())
            return reportNoStart();
        const auto report = [this](Rule rule, int room, const QString &message) {
            const auto [file, record] = m_course.addressOf(room);
            zoneAt(file).findings->add(rule, record, u"Ref", message);
        };
        const Walkthrough walk(m_course);
        for (const int room : walk.cutOff)
            report(
                {u"unreachable", Severity::Warning}, room,
                Tr::tr("No way leads here from a start, nor to the rooms beyond. Connect it to the rest."));
        for (const Course::Step &step : walk.forced | std::views::keys)
            report({u"no-way-in", Severity::Info}, step.to,
                   Tr::tr("Only a barrier or a door that players cannot pass leads here."));
        // Where rooms with exits of their own are a trap, `no-way-back` tells of the way into them.
        for (const int room : walk.traps) {
            if (!m_hasExit[room])
                report({u"no-way-out", Severity::Info}, room,
                       Tr::tr("Players can get in here, and not out."));
        }
    }

    const QList<OutlinedZone> &m_zones;
    QHash<DocumentId, qsizetype> m_indexes;
    QHash<QString, QList<DocumentId>> m_byId; ///< by upper-case Ref, in the order that they load
    QMultiHash<RoomKey, RoomKey> m_links;
    Course m_course{m_zones.first().findings->world()};
    std::vector<char> m_hasExit = std::vector<char>(m_course.firsts.back());
    bool m_hasUnreadZone = false;
    bool m_hasNamelessZone = false;
};

} // namespace

void checkAcrossZones(const QList<OutlinedZone> &zones)
{
    WorldCheck(zones).run();
}

} // namespace wj::wolfmud
