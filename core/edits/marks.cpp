#include "core/edits/marks.h"

#include "core/edits/mark_entries.h"
#include "core/jar/jar_edits.h"
#include "core/map/picture_options.h"
#include "core/map/reach/walk_grid.h"
#include "core/world/rooms.h"

#include <QFileInfo>

namespace wj::marks {
namespace {

/// How a spot is written down.
struct Spelling
{
    QString keyField;
    QString key;
    QString name;
};

Spelling spellingOf(const World &world, Spot spot)
{
    if (world[spot.file].isMap())
        return {u"Level"_s, QString::number(spot.z),
                world[spot.file].map().level(spot.z).header().name.value_or(QString()).simplified()};
    const Outline outline = outlineOf(world, spot.address());
    return {outline.kind == RecordKind::Header ? u"Header"_s : u"Ref"_s,
            world[spot.file].records().key(spot.record), outline.name.simplified()};
}

QString cellText(QPoint cell)
{
    return u"%1,%2"_s.arg(cell.x()).arg(cell.y());
}

DocumentId jarOf(const World &world)
{
    return world.find(world.settingsPath(jarName));
}

class MarkReader
{
public:
    explicit MarkReader(const World &world) : m_world(world) {}

    QList<Mark> read(const Record &entry, int index)
    {
        const QString path = pathNamedBy(entry, m_world.root());
        const DocumentId file = m_world.find(path);
        if (!entry.has(u"File") || (file < 0 && QFileInfo(path).isFile()))
            return {};
        const QString field = entry.has(u"Level")    ? u"Level"_s
                              : entry.has(u"Header") ? u"Header"_s
                                                     : u"Ref"_s;
        const Spelling written{field, entry.value(field).trimmed(), entry.value(u"Name").simplified()};
        const QList<int> cell = numbersIn(entry.value(u"Cell"));
        const bool isStart = entry.value(u"Mark").trimmed().compare(u"start", Qt::CaseInsensitive) == 0;
        Mark mark{
            isStart ? Kind::Start : Kind::Spoiler, {}, {cell.value(0), cell.value(1)}, index, Mark::Lost};

        const QList<Spot> byKey = file < 0 ? QList<Spot>() : spotsWithKey(file, written);
        QList<Spot> found = byKey;
        found.removeIf([&](Spot spot) { return spellingOf(m_world, spot).name != written.name; });
        const bool isExact = !found.isEmpty();
        if (!isExact) {
            // A name that many share says nothing against a key that is still there.
            const QList<Spot> byName = spotsWithName(written);
            found = byKey.isEmpty() || byName.size() == 1 || isStart ? byKey + byName : byKey;
        }
        const bool isSure = isExact || found.size() == 1;
        if (found.isEmpty() || (isStart && (!isSure || (field == u"Level" && cell.size() != 2))))
            return {mark};
        QList<Mark> marks;
        for (const Spot spot : std::as_const(found)) {
            mark.spot = spot;
            mark.match = isSure ? Mark::Sure : byKey.contains(spot) ? Mark::ByKey : Mark::ByName;
            marks.append(mark);
        }
        return marks;
    }

private:
    QList<Spot> spotsIn(DocumentId file) const
    {
        QList<Spot> spots;
        if (m_world[file].isMap()) {
            for (const int z : m_world[file].map().heights())
                spots.append({file, -1, z});
        } else if (m_world[file].isZone()) {
            for (const int record : recordsOf(m_world, file, RecordKind::Location | RecordKind::Header))
                spots.append({file, record});
        }
        return spots;
    }

    QList<Spot> spotsWithKey(DocumentId file, const Spelling &written)
    {
        if (!m_byKey.contains(file)) {
            auto &spots = m_byKey[file];
            for (const Spot spot : spotsIn(file)) {
                const Spelling spelling = spellingOf(m_world, spot);
                spots[{spelling.keyField, spelling.key.toUpper()}].append(spot);
            }
        }
        return m_byKey[file].value({written.keyField, written.key.toUpper()});
    }

    QList<Spot> spotsWithName(const Spelling &written)
    {
        if (m_byName.isEmpty()) {
            for (const DocumentId file :
                 m_world.documents(Document::ZoneFile) + m_world.documents(Document::Map)) {
                for (const Spot spot : spotsIn(file)) {
                    const Spelling spelling = spellingOf(m_world, spot);
                    m_byName[{spelling.keyField, spelling.name}].append(spot);
                }
            }
        }
        return written.name.isEmpty() ? QList<Spot>() : m_byName.value({written.keyField, written.name});
    }

    using Index = QHash<std::pair<QString, QString>, QList<Spot>>; ///< by key field, and key or name

    const World &m_world;
    QHash<DocumentId, Index> m_byKey;
    Index m_byName;
};

/// Has an entry name a spot of `after`. One in doubt keeps its name, which may be another spot's.
void respell(Draft &draft, const Mark &mark, const World &after, Spot spot)
{
    const DocumentId jar = jarOf(after);
    const Spelling spelling = spellingOf(after, spot);
    QList<NewField> fields{{u"File"_s, after.relativePath(spot.file)}, {spelling.keyField, spelling.key}};
    if (mark.match == Mark::Sure)
        fields.append({u"Name"_s, spelling.name});
    for (const NewField &field : std::as_const(fields)) {
        if (draft.jar(jar)[mark.entry].value(field.name).trimmed() != field.value)
            draft.apply(jar, setField(draft.jar(jar), mark.entry, field.name, field.value));
    }
}

} // namespace

QList<Mark> read(const World &world)
{
    const Jar jar = world.settings(jarName);
    MarkReader reader(world);
    QList<Mark> marks;
    for (int entry = 0; entry < jar.size(); ++entry)
        marks += reader.read(jar[entry], entry);
    return marks;
}

Result<void> check(const World &world, const QList<Mark> &marks)
{
    const DocumentId jar = jarOf(world);
    if (auto understood = jar < 0 ? Result<void>() : checkEntries(world.relativePath(jar), world[jar]);
        !understood)
        return understood;
    for (const Mark &mark : marks) {
        if (mark.match != Mark::Lost || mark.kind != Kind::Spoiler)
            continue;
        const Record entry = world[jar].jar()[mark.entry];
        return refuse(
            Tr::tr("%1:%2: the spoiler “%3” is no longer in %4. If it has moved, mark it there. Then remove "
                   "this mark.")
                .arg(world.relativePath(jar),
                     QString::number(
                         positionOf(world[jar].bytes(), world[jar].records().range(mark.entry).begin).line),
                     entry.value(u"Name").simplified(), entry.value(u"File").trimmed()));
    }
    return {};
}

MapSecrets secretsOf(const QList<Mark> &marks, DocumentId map, std::optional<MapPosition> start)
{
    MapSecrets secrets;
    for (const Mark &mark : marks) {
        if (mark.spot.file == map && mark.kind == Kind::Spoiler)
            secrets.spoilers.append(mark.spot.z);
        else if (mark.spot.file == map)
            secrets.starts.append({mark.cell, mark.spot.z});
    }
    if (start)
        secrets.starts = {*start};
    return secrets;
}

Result<Edit> add(const World &world, DocumentId jar, const QList<Mark> &marks)
{
    const QList<Mark> old = read(world);
    Draft draft(world);
    for (const Mark &mark : marks) {
        const bool isLevel = world[mark.spot.file].isMap();
        const RecordKind kind = isLevel ? RecordKind::Location : outlineOf(world, mark.spot.address()).kind;
        if (isLevel && !world[mark.spot.file].map().level(mark.spot.z).exists())
            return refuse(Tr::tr("This map has no level at z %1.").arg(mark.spot.z));
        if (kind != RecordKind::Location && (kind != RecordKind::Header || mark.kind == Kind::Start))
            return refuse(Tr::tr(
                "Only a room, a zone or a level can be a spoiler, and only a room or a cell a start."));
        if (std::ranges::any_of(old, [&](const Mark &one) {
                return one.match == Mark::Sure && one.kind == mark.kind && one.spot == mark.spot
                       && one.cell == mark.cell;
            }))
            continue;
        const Spelling spelling = spellingOf(world, mark.spot);
        QList<NewField> fields{{u"Mark"_s, mark.kind == Kind::Start ? u"start"_s : u"spoiler"_s},
                               {u"File"_s, world.relativePath(mark.spot.file)},
                               {spelling.keyField, spelling.key},
                               {u"Name"_s, spelling.name}};
        if (isLevel && mark.kind == Kind::Start) {
            const auto stands =
                WalkGrid::of(world[mark.spot.file].map(), world.legend()).and_then([&](const WalkGrid &grid) {
                    return grid.standAt({mark.cell, mark.spot.z});
                });
            if (!stands)
                return refuse(stands.error());
            fields.append({u"Cell"_s, cellText(mark.cell)});
        }
        draft.apply(jar, insertRecord(draft.jar(jar), draft.jar(jar).size(), fields));
    }
    return draft.result();
}

Result<Edit> remove(const World &world, DocumentId jar, Kind kind, const QList<Spot> &spots)
{
    QSet<int> entries;
    for (const Mark &mark : read(world)) {
        if (mark.kind == kind && spots.contains(mark.spot))
            entries.insert(mark.entry);
    }
    return entries.isEmpty() ? Edit() : editOf(jar, removeRecords(world[jar].jar(), entries.values()));
}

Result<Edit> followRecords(const World &world, const Result<Edit> &edit)
{
    QList<Mark> marks = edit ? read(world) : QList<Mark>();
    QList<RecordAddress> covered = roomsOfSpoilerZones(world, marks);
    covered.removeIf(
        [&](RecordAddress room) { return !std::ranges::contains(*edit, room.document, &Patch::document); });
    marks.removeIf([&](const Mark &mark) {
        return mark.spot.record < 0 || mark.match == Mark::ByName
               || !std::ranges::contains(*edit, mark.spot.file, &Patch::document);
    });
    if (marks.isEmpty() && covered.isEmpty())
        return edit;
    World after = world;
    after.apply(*edit);
    // From the jar as it was, since steps within the edit may have followed some of them already.
    const DocumentId jar = jarOf(world);
    Draft draft(world);
    QSet<int> gone;
    for (const Mark &mark : std::as_const(marks)) {
        if (const RecordAddress now = after.locate(world.idOf(mark.spot.address())); now.isValid())
            respell(draft, mark, after, {now.document, now.record});
        else if (std::ranges::count(marks, mark.entry, &Mark::entry) == 1 && mark.match == Mark::Sure)
            gone.insert(mark.entry);
    }
    if (!gone.isEmpty())
        draft.apply(jar, removeRecords(draft.jar(jar), gone.values()));
    if (draft.isRefused())
        return draft.result();
    const Edit following = replaceFile(after, jar, draft.world()[jar].state());
    after.apply(following);
    // A room that leaves a marked zone needs a mark of its own.
    const QList<RecordAddress> inZones = roomsOfSpoilerZones(after, read(after));
    const QSet<RecordAddress> stillCovered(inZones.begin(), inZones.end());
    QList<Mark> leavers;
    for (const RecordAddress room : std::as_const(covered)) {
        const RecordAddress now = after.locate(world.idOf(room));
        if (now.isValid() && !stillCovered.contains(now) && isRoom(after, now))
            leavers.append({Kind::Spoiler, {now.document, now.record}});
    }
    return add(after, jar, leavers).transform([&](const Edit &marking) {
        return *edit + following + marking;
    });
}

void followCells(Draft &draft, const World &before, Spot from, Spot to, const CellMove &move,
                 const Cells *only)
{
    const DocumentId jar = jarOf(before);
    QList<int> gone;
    for (const Mark &mark : read(before)) {
        const bool isStart = mark.kind == Kind::Start;
        if (draft.isRefused() || mark.spot != from || mark.match == Mark::ByName
            || (only && !(isStart && only->contains(mark.cell))))
            continue;
        respell(draft, mark, World(draft.world()), to);
        if (const std::optional<QPoint> cell = isStart ? move(mark.cell) : mark.cell; !cell)
            gone.append(mark.entry);
        else if (cell != mark.cell)
            draft.apply(jar, setField(draft.jar(jar), mark.entry, u"Cell"_s, cellText(*cell)));
    }
    if (!gone.isEmpty())
        draft.apply(jar, removeRecords(draft.jar(jar), gone));
}

QList<RecordAddress> roomsOfSpoilerZones(const World &world, const QList<Mark> &marks)
{
    QList<RecordAddress> rooms;
    for (const Mark &mark : marks) {
        if (mark.kind != Kind::Spoiler || mark.spot.record < 0 || isRoom(world, mark.spot.address()))
            continue;
        const DocumentId file = zoneAround(world, mark.spot.file).rooms;
        for (const int record : recordsOf(world, file, RecordKind::Location))
            rooms.append({file, record});
    }
    return rooms;
}

QStringList spoilersAmong(const World &world, const QList<RecordAddress> &records)
{
    const QList<Mark> marks = read(world);
    const QList<RecordAddress> inZones = roomsOfSpoilerZones(world, marks);
    QSet<RecordAddress> hidden(inZones.begin(), inZones.end());
    for (const Mark &mark : marks) {
        if (mark.kind == Kind::Spoiler)
            hidden.insert(mark.spot.address());
    }
    QStringList keys;
    for (const RecordAddress record : records) {
        if (record.isValid() && hidden.contains(record))
            keys.append(outlineOf(world, record).key);
    }
    return keys;
}

Result<transfer::Plan> withSpoilers(const World &world, DocumentId jar, const QStringList &keys,
                                    Result<transfer::Plan> plan)
{
    if (!plan || keys.isEmpty())
        return plan;
    World after = world;
    after.apply(plan->edit);
    QList<Mark> spoilers;
    for (const transfer::Arrival &arrival : std::as_const(plan->arrivals)) {
        const RecordAddress room = after.locate(arrival.id);
        if (keys.contains(arrival.oldKey) && isRoom(after, room))
            spoilers.append({Kind::Spoiler, {room.document, room.record}});
    }
    return add(after, jar, spoilers).transform([&](const Edit &marking) {
        plan->edit += marking;
        return *plan;
    });
}

Result<Edit> withCopyMarked(const World &world, DocumentId jar, Spot original, Spot copy,
                            const Result<Edit> &edit)
{
    const auto hides = [&](const Mark &mark) { return mark.kind == Kind::Spoiler && mark.spot == original; };
    if (!edit || std::ranges::none_of(read(world), hides))
        return edit;
    Draft draft(world);
    draft.apply(edit);
    draft.apply(add(draft.world(), jar, {{Kind::Spoiler, copy}}));
    return draft.result();
}

} // namespace wj::marks
