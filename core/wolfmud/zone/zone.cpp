#include "core/wolfmud/zone/zone.h"

#include "core/jar/syntax.h"

#include <algorithm>

namespace wj::wolfmud {

namespace {

/// What one pass over a record's fields shows. In a large zone, this is most of the reading.
struct Glance
{
    QString ref;
    bool isRoom = false;
    bool places = false;
};

Glance glanceAt(const Jar &jar, int index)
{
    const Record record = jar[index];
    Glance glance;
    QByteArrayView ref;
    int refs = 0;
    for (const FieldSpan &field : record.fields()) {
        const QByteArrayView name = record.name(field);
        if (isSameName(name, u"Ref")) {
            ref =
                ByteRange{record.nameRange(field).end + 1, record.range(field).end}.in(jar.bytes()).trimmed();
            ++refs;
        } else if (isSameName(name, u"Exits") || isSameName(name, u"Exit")) {
            glance.isRoom = true;
        } else if (isSameName(name, u"Inventory") || isSameName(name, u"Location")) {
            glance.places = true;
        }
    }
    const auto isUpperOrDigit = [](char byte) {
        return (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
    };
    const bool isPlain = refs <= 1 && std::ranges::all_of(ref, isUpperOrDigit);
    glance.ref = isPlain ? QString::fromLatin1(ref) : values::keyword(record.value(u"Ref"));
    return glance;
}

/// The Ref of a room that names nothing but other rooms. Empty for any other record.
QString refOfBareRoom(const Jar &jar, int record)
{
    const Glance glance = glanceAt(jar, record);
    // The first record decides whether there is a header.
    const bool isBare =
        record > 0 && glance.isRoom && !glance.places && !jar[record].range().in(jar.bytes()).contains('@');
    return isBare ? glance.ref : QString();
}

/// Adds `step` to every index from `first` on.
void renumber(Zone::Index &index, int first, int step)
{
    const auto newIndex = [=](int record) { return record >= first ? record + step : record; };
    const auto moves = [=](int record) { return record >= first; };
    // Lists that do not change stay shared with the old index.
    for (Thing &thing : index.things) {
        if (std::ranges::any_of(std::as_const(thing.holders), moves)) {
            for (int &holder : thing.holders)
                holder = newIndex(holder);
        }
        if (std::ranges::any_of(std::as_const(thing.contents), moves, &Placement::record)) {
            for (Placement &placement : thing.contents)
                placement.record = newIndex(placement.record);
        }
    }
    for (int &record : index.records)
        record = newIndex(record);
    for (int &record : index.shadowed)
        record = newIndex(record);
    index.prototypes.renumber(newIndex);
}

} // namespace

bool Zone::Index::hasLooseRoom(const Jar &jar, int record) const
{
    const Thing &room = things[record];
    return !refOfBareRoom(jar, record).isEmpty() && !shadowed.contains(room.ref) && room.contents.isEmpty()
           && room.holders.isEmpty() && !prototypes.isSource(record);
}

bool Zone::Index::wouldBeLooseRoom(const Jar &jar, int record) const
{
    const QString ref = refOfBareRoom(jar, record);
    return !ref.isEmpty() && !records.contains(ref) && !missing.contains(ref);
}

std::shared_ptr<const Zone::Index> Zone::Index::withLooseRoom(const Jar &jar, int record) const
{
    const auto index = std::make_shared<Index>(Index{{}, records, shadowed, prototypes, missing});
    index->things.reserve(things.size() + 1);
    index->things.assign(things.begin(), things.end());
    renumber(*index, record, 1);
    const QString ref = refOfBareRoom(jar, record);
    index->things.insert(index->things.begin() + record, {ref, RecordKind::Location});
    index->records.insert(ref, record);
    return index;
}

std::shared_ptr<const Zone::Index> Zone::Index::withoutLooseRoom(int record) const
{
    const auto index = std::make_shared<Index>(*this);
    index->records.remove(things[record].ref);
    index->things.erase(index->things.begin() + record);
    renumber(*index, record, -1);
    return index;
}

bool isLocation(const Record &record)
{
    return record.has(u"Exits") || record.has(u"Exit");
}

bool hasHeader(const Jar &jar)
{
    return jar.size() > 0
           && (jar[0].has(u"Zone") || jar[0].has(u"Disabled")
               || (!isLocation(jar[0]) && !jar[0].has(u"Name")));
}

QString zoneId(const Jar &jar)
{
    return hasHeader(jar) ? jar[0].value(u"Ref").trimmed() : QString();
}

Zone::Zone(Jar jar) : m_jar(std::move(jar))
{
    const auto index = std::make_shared<Index>();
    m_index = index;
    index->things.resize(size());
    index->records.reserve(size());
    const int first = hasHeader(m_jar) ? 1 : 0;
    std::vector<int> placing;
    for (int record = 0; record < size(); ++record) {
        const Glance glance = glanceAt(m_jar, record);
        index->things[record].kind = glance.isRoom ? RecordKind::Location : RecordKind::Item;
        if (glance.places && record >= first)
            placing.push_back(record);
        if (glance.ref.isEmpty())
            continue;
        index->things[record].ref = glance.ref;
        const qsizetype known = index->records.size();
        int &owner = index->records[glance.ref];
        if (index->records.size() == known)
            index->shadowed.insert(glance.ref, owner);
        owner = record;
    }
    index->prototypes = Prototypes(m_jar, index->records);
    for (const PrototypeFault &fault : index->prototypes.faults()) {
        if (fault.kind == PrototypeFault::NoRecord)
            index->missing.insert(values::keyword(QStringView(fault.token).sliced(1)));
    }
    placeThings(*index, placing);
    for (int record = 0; record < size(); ++record) {
        if (RecordKind &kind = index->things[record].kind; record < first)
            kind = RecordKind::Header;
        else if (kind != RecordKind::Location)
            kind = kindOf(record);
    }
}

void Zone::placeThings(Index &index, const std::vector<int> &placing) const
{
    std::vector<Thing> &things = index.things;
    const int first = hasHeader(m_jar) ? 1 : 0;
    QHash<std::pair<int, int>, qsizetype> known;
    const auto placementOf = [&](int holder, int held, bool isOutOfPlay) -> Placement & {
        QList<Placement> &contents = things[holder].contents;
        const qsizetype at = known.value({holder, held}, contents.size());
        if (at == contents.size()) {
            known.insert({holder, held}, at);
            contents.append({held, isOutOfPlay});
            things[held].holders.append(holder);
        }
        return contents[at];
    };
    for (const int record : placing) {
        for (const bool isInventory : {true, false}) {
            const QString list = value(record, isInventory ? u"Inventory" : u"Location");
            for (const QStringView word : values::words(list)) {
                const bool isOutOfPlay = word.startsWith(u'!');
                const QStringView ref = word.sliced(isOutOfPlay ? 1 : 0);
                const int other = find(ref);
                if (other < 0)
                    index.missing.insert(values::keyword(ref));
                else if (other >= first && isInventory)
                    placementOf(record, other, isOutOfPlay).byInventory = true;
                else if (other >= first)
                    placementOf(other, record, isOutOfPlay).byLocation = true;
            }
        }
    }
}

RecordKind Zone::kindOf(int record) const
{
    if (m_index->things[record].holders.isEmpty() && !has(record, u"Name"))
        return RecordKind::Template;
    if (has(record, u"Health") && missingForMobile(record).isEmpty())
        return RecordKind::Mobile;
    return has(record, u"Narrative") ? RecordKind::Narrative : RecordKind::Item;
}

bool Zone::isDisabled() const
{
    return !hasHeader(m_jar) || values::boolean(m_jar[0].value(u"Disabled")).value_or(false);
}

int Zone::find(QStringView ref) const
{
    return values::isPlainKeyword(ref) ? m_index->records.value(ref, -1)
                                       : m_index->records.value(values::keyword(ref), -1);
}

QList<int> Zone::findAll(QStringView ref) const
{
    return find(ref) < 0 ? QList<int>() : m_index->shadowed.values(values::keyword(ref)) << find(ref);
}

int Zone::findRoom(QStringView ref) const
{
    const int record = find(ref);
    return record >= 0 && m_index->things[record].isLocation() ? record : -1;
}

QList<int> Zone::recordsOf(RecordKinds kinds) const
{
    QList<int> records;
    for (int record = 0; record < size(); ++record) {
        if (kinds.testFlag(m_index->things[record].kind))
            records.append(record);
    }
    return records;
}

QString Zone::value(int record, QStringView field) const
{
    const QString *expanded = m_index->prototypes.expanded(record, field);
    return expanded ? *expanded : writtenValue(m_jar[record], field).value_or(QString());
}

std::optional<QString> Zone::setting(int record, QStringView field, QStringView key) const
{
    const QList<values::Pair> pairs = values::pairList(value(record, field));
    return values::lookUp(pairs, key).or_else([&] {
        return key == u"DUE_IN" ? values::lookUp(pairs, u"DUE-IN") : std::nullopt;
    });
}

QString Zone::name(int record) const
{
    return value(record, m_index->things[record].kind == RecordKind::Header ? u"Zone" : u"Name").trimmed();
}

QString Zone::description(int record) const
{
    return values::unfold(value(record, u"Description"));
}

QString Zone::title(int record) const
{
    const QString title = (m_index->things[record].ref + u' ' + name(record)).trimmed();
    return title.isEmpty() ? Tr::tr("Record %1").arg(record + 1) : title;
}

QList<Exit> Zone::exits(int record) const
{
    QList<Exit> exits;
    for (const bool isZoneLink : {true, false}) {
        for (const auto &[key, target] :
             values::pairList(value(record, isZoneLink ? u"ZoneLinks" : u"Exits"))) {
            const auto direction = directionFrom(key);
            if (!direction || target.isEmpty() || std::ranges::contains(exits, *direction, &Exit::direction))
                continue;
            const qsizetype colon = isZoneLink ? target.indexOf(u':') : -1;
            exits.append({*direction, target.first(std::max<qsizetype>(colon, 0)), target.mid(colon + 1),
                          isZoneLink ? -1 : findRoom(target), isZoneLink});
        }
    }
    std::ranges::sort(exits, {}, &Exit::direction);
    return exits;
}

std::optional<Exit> Zone::exitTowards(int room, Direction direction) const
{
    const QList<Exit> all = exits(room);
    const auto found = std::ranges::find(all, direction, &Exit::direction);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

int Zone::doorOn(int room, Direction direction) const
{
    for (const Placement &placement : m_index->things[room].contents) {
        if (has(placement.record, u"Door")
            && directionFrom(setting(placement.record, u"Door", u"EXIT").value_or(QString())) == direction)
            return placement.record;
    }
    return -1;
}

QStringList Zone::missingForMobile(int record) const
{
    QStringList missing;
    for (const QString &key : {u"MAXIMUM"_s, u"RESTORE"_s}) {
        if (setting(record, u"Health", key).and_then(values::integer).value_or(0) == 0)
            missing.append(key);
    }
    if (const Wait wait = waitOf(*this, record, u"Health"); (wait.after + wait.jitter).count() == 0)
        missing.append(u"AFTER"_s);
    return missing;
}

bool Zone::isContainer(int record) const
{
    return (has(record, u"Inventory") || has(record, u"Inv")) && !m_index->things[record].isLocation()
           && !has(record, u"Body");
}

bool Zone::isWithin(int inner, int outer) const
{
    QSet<int> seen{inner};
    for (QList<int> pending{inner}; !pending.isEmpty();) {
        for (const int holder : m_index->things[pending.takeLast()].holders) {
            if (!seen.contains(holder))
                pending.append(*seen.insert(holder));
        }
    }
    return seen.contains(outer);
}

Wait waitOf(const Zone &zone, int record, QStringView field)
{
    const auto length = [&](QStringView key) {
        return zone.setting(record, field, key).and_then(values::duration).value_or(std::chrono::seconds());
    };
    const bool isDoor = field.compare(u"Door", Qt::CaseInsensitive) == 0;
    return {length(isDoor ? u"RESET" : u"AFTER"), length(u"JITTER")};
}

} // namespace wj::wolfmud
