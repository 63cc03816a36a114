#include "core/wolfmud/transfer/unpacker.h"

#include "core/text/lists.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/world/rooms.h"

#include <ranges>

namespace wj::wolfmud {
namespace {

/// One that names no room or thing, and so means the same in any zone.
bool isPortableTemplate(const Zone &zone, int record)
{
    return zone[record].kind == RecordKind::Template && !zone.has(record, u"Zone")
           && std::ranges::none_of(zone.jar()[record].names(), [](const QString &field) {
                  return isRefList(field) || isWaysField(field);
              });
}

/// Equal for templates that give their heirs the same.
QStringList bequestOf(const Zone &zone, int record)
{
    QStringList bequest;
    for (const QString &field : inheritingFields(zone.jar()[record]))
        bequest.append(values::keyword(field) + u':' + zone.value(record, field));
    bequest.sort();
    return bequest;
}

QString writtenIn(const Zone &zone, int record, const QString &field)
{
    return writtenValue(zone.jar()[record], field).value_or(QString());
}

} // namespace

Unpacker::Unpacker(const World &world, const Parcel &parcel, DocumentId destination)
    : m_world(world), m_parcel(parcel), m_zone(parcel.zone), m_destination(destination),
      m_there(zoneOf(world[destination])), m_records(parcel.records),
      m_isComing(parcel.records.begin(), parcel.records.end())
{
    gatherTemplates();
    chooseRefs();
    for (const int record : parcel.records)
        m_ways.insert(record,
                      rewired(m_zone, record, [&](const Exit &exit) { return leadOf(record, exit); }));
}

bool Unpacker::isHeld(int record) const
{
    return std::ranges::any_of(m_zone[record].holders,
                               [this](int holder) { return m_isComing.contains(holder); });
}

bool Unpacker::meansTheSameThere(int source, const QString &field) const
{
    const int namesake = isHome() ? m_there.find(m_zone[source].ref) : -1;
    return namesake >= 0 && m_there.value(namesake, field) == m_zone.value(source, field);
}

void Unpacker::gatherTemplates()
{
    QHash<QStringList, QStringList> known;
    for (const int record : m_there.recordsOf(RecordKind::Template)) {
        if (m_there.find(m_there[record].ref) == record && isWellSpelt(m_there[record].ref))
            known[bequestOf(m_there, record)].append(m_there[record].ref);
    }
    const auto gather = [&](int source) {
        const QStringList twins = known.value(bequestOf(m_zone, source));
        if (twins.isEmpty())
            m_records.append(*m_isComing.insert(source));
        else
            m_refs.insert(source, twins.contains(m_zone[source].ref) ? m_zone[source].ref : twins.first());
    };
    for (qsizetype next = 0; next < m_records.size();) {
        const int record = m_records[next++];
        for (const QString &field : inheritingFields(m_zone.jar()[record])) {
            const QString written = writtenIn(m_zone, record, field);
            for (const QStringView token : prototypeTokens(written)) {
                if (const int source = m_zone.find(token.sliced(1));
                    source >= 0 && !m_isComing.contains(source) && !m_refs.contains(source)
                    && !meansTheSameThere(source, field) && isPortableTemplate(m_zone, source))
                    gather(source);
            }
        }
    }
}

/// A name that means none of the records must not come to mean one.
void Unpacker::reserveLooseNames(int record, TakenRefs &taken) const
{
    for (const QString &field : inheritingFields(m_zone.jar()[record])) {
        const QString written = writtenIn(m_zone, record, field);
        // Only typed text keeps the places that it names outside itself.
        const bool isKept =
            isRefList(field) && (m_parcel.source == Parcel::Typed || values::keyword(field) != u"LOCATION");
        QList<QStringView> names = isKept ? values::words(written) : QList<QStringView>();
        for (const QStringView token : prototypeTokens(written))
            names.append(token.sliced(1));
        for (const QStringView name : std::as_const(names)) {
            if (m_zone.find(refIn(name)) < 0)
                taken.take(refIn(name));
        }
    }
}

void Unpacker::chooseRefs()
{
    TakenRefs taken(m_world, m_destination);
    QList<int> clashing;
    for (const int record : std::as_const(m_records)) {
        const QString &ref = m_zone[record].ref;
        // Typed text may well supply the very record that the zone lacks.
        if (m_parcel.source == Parcel::Typed && m_zone.find(ref) == record && m_there.find(ref) < 0)
            taken.release(ref);
        if (m_zone.find(ref) == record && taken.take(ref))
            m_refs.insert(record, ref);
        else
            clashing.append(record);
        reserveLooseNames(record, taken);
    }
    for (const int record : std::as_const(clashing)) {
        const Thing &thing = m_zone[record];
        // By custom, the things of L1 are L1N1, L1O1 and so on.
        const int holder = thing.holders.value(0, -1);
        const QString lead = m_refs.contains(holder) ? m_zone[holder].ref : QString();
        const bool isNamedAfter = !lead.isEmpty() && thing.ref.size() > lead.size()
                                  && thing.ref.startsWith(lead) && thing.ref[lead.size()].isLetter();
        if (const QString ref = isNamedAfter ? m_refs[holder] + thing.ref.sliced(lead.size()) : QString();
            taken.take(ref))
            m_refs.insert(record, ref);
        else
            m_refs.insert(record, taken.takeNext(!thing.ref.isEmpty() ? thing.ref
                                                 : thing.isLocation() ? u"L"_s
                                                                      : u"O"_s));
    }
}

Lead Unpacker::leadOf(int room, const Exit &exit)
{
    const bool linksHome = exit.isZoneLink && m_parcel.source != Parcel::Typed && m_parcel.home >= 0
                           && exit.zone == zoneId(m_world[m_parcel.home].jar());
    if (const int inside = linksHome ? m_zone.findRoom(exit.ref) : exit.room; m_isComing.contains(inside))
        return {m_refs[inside]};
    const Lead lead = leadOutside(room, exit);
    if (lead.target.isEmpty())
        m_notes.append(Tr::tr("%1: the exit %2 cannot lead to %3, and becomes a stub.")
                           .arg(m_zone.title(room), directionLabel(exit.direction), exit.target()));
    // The room beyond shares a door, so a copy would put a second one in an old room's way.
    if (const int door = m_zone.doorOn(room, exit.direction);
        door >= 0
        && (lead.target.isEmpty() || m_parcel.source == Parcel::Copied
            || m_parcel.source == Parcel::Foreign)) {
        m_looseDoors.insert({room, door});
        m_unhinged += {room, door};
        m_notes.append(
            Tr::tr("%1: the door %2 comes along but is not placed, as the room beyond it does not.")
                .arg(m_zone.title(room), m_zone.title(door)));
    }
    return lead;
}

Lead Unpacker::leadOutside(int room, const Exit &exit)
{
    const DocumentId home = m_parcel.home;
    RecordAddress beyond;
    if (exit.isZoneLink)
        beyond = follow(m_world, home < 0 ? m_destination : home, exit);
    else if (home >= 0)
        beyond = {home, zoneOf(m_world[home]).findRoom(exit.ref)};
    // The zone that a broken link names may only be missing from this folder.
    if (!beyond.isValid())
        return exit.isZoneLink && m_parcel.source == Parcel::Moved ? Lead{exit.target(), true} : Lead();
    if (m_parcel.source == Parcel::Typed && !exit.isZoneLink)
        m_notes.append(
            Tr::tr("%1: the exit %2 will lead to this zone’s %3.")
                .arg(m_zone.title(room), directionLabel(exit.direction), titleOf(m_world, beyond)));
    if (beyond.document == m_destination)
        return {exit.ref};
    const Result<void> linked = canLink(m_world, m_destination, beyond.document);
    if (!linked && m_parcel.source == Parcel::Moved)
        m_refusal = linked.error();
    return linked ? Lead{zoneId(m_world[beyond.document].jar()) + u':' + exit.ref, true} : Lead();
}

QString Unpacker::withPrototypes(const QString &written, const QString &field, bool writesAllOut)
{
    QString value = written;
    bool isWrittenOut = false;
    for (const QStringView token : prototypeTokens(written) | std::views::reverse) {
        const auto write = [&](const QString &text) {
            value.replace(token.data() - written.constData(), token.size(), text);
        };
        const int source = m_zone.find(token.sliced(1));
        if (source < 0) {
            // The game deletes it where it was, but would find a record for it there.
            if (!isHome() && m_there.find(token.sliced(1)) >= 0)
                write({});
        } else if (m_refs.contains(source) && !writesAllOut) {
            if (m_refs[source] != m_zone[source].ref)
                write(u'@' + m_refs[source]);
        } else if (isRefList(field) || !meansTheSameThere(source, field)) {
            write(m_zone.value(source, field));
            m_writtenOut.append(m_zone[source].ref);
            isWrittenOut = true;
        }
    }
    return isWrittenOut ? ownCopyOf(field, value) : value;
}

QString Unpacker::withRefs(int record, const QString &field, const QString &list) const
{
    const bool isPlaces = field.compare(u"Location", Qt::CaseInsensitive) == 0;
    QString value = list;
    for (const QStringView word : values::words(list) | std::views::reverse) {
        const QString ref = refIn(word);
        const int other = m_zone.find(ref);
        QString wanted = word.toString();
        if (m_isComing.contains(other)) {
            if (m_looseDoors.contains(isPlaces ? std::pair(other, record) : std::pair(record, other)))
                wanted.clear();
            else if (m_refs[other] != ref)
                wanted = (word.startsWith(u'!') ? u"!"_s : QString()) + m_refs[other];
        } else if (m_parcel.source != Parcel::Typed && !word.startsWith(u'@')
                   && (isPlaces || other >= 0 || m_there.find(ref) >= 0)) {
            wanted.clear();
        }
        const qsizetype begin = word.data() - list.constData();
        qsizetype end = begin + word.size();
        while (wanted.isEmpty() && end < value.size() && value[end].isSpace())
            ++end;
        value.replace(begin, end - begin, wanted);
    }
    return value;
}

NewValues Unpacker::changesOf(int record)
{
    NewValues changes = m_ways.value(record);
    if (m_refs[record] != m_zone[record].ref)
        changes.prepend({keyField.toString(), m_refs[record]});
    const bool isCopy = m_parcel.source == Parcel::Copied;
    for (const QString &field : inheritingFields(m_zone.jar()[record])) {
        const QString name = values::keyword(field);
        // A copy is neither a second start nor in the same cell of a map.
        if ((name == u"START" && isCopy)
            || (name == u"MAPCELL" && (isCopy || m_parcel.source == Parcel::Foreign))) {
            changes.append({field, std::nullopt});
            continue;
        }
        if (isWaysField(field))
            continue;
        const QString written = writtenIn(m_zone, record, field);
        const bool isList = isRefList(field);
        QString value = withPrototypes(written, field, isList && m_unhinged.contains(record));
        if (isList)
            value = withRefs(record, field, value);
        if (value == written)
            continue;
        changes.append({field, unlessIdle(m_zone, record, field, value.trimmed())});
    }
    return changes;
}

Result<QByteArray> Unpacker::textOf(int record)
{
    if (!m_refusal.isEmpty())
        return refuse(m_refusal);
    Jar alone(wholeRecord(m_zone.jar(), record).replace("\r\n", "\n"));
    for (const auto &[field, value] : changesOf(record)) {
        if (alone.size() != 1)
            break;
        const Result<Splices> splices = !value ? removeField(alone, 0, field)
                                        : field == textField
                                            ? setDescription(alone, 0, values::withSeparatorsIndented(*value))
                                            : setField(alone, 0, field, *value, zoneLayout(field));
        if (!splices)
            return refuse(u"%1: %2"_s.arg(m_zone.title(record), splices.error()));
        alone.apply(*splices);
    }
    return alone.bytes();
}

QStringList Unpacker::notes() const
{
    QStringList notes = m_notes;
    if (!m_writtenOut.isEmpty())
        notes.append(Tr::tr("What the records inherit from %1 is written out, and will no longer follow.")
                         .arg(someOf(m_writtenOut)));
    return notes;
}

} // namespace wj::wolfmud
