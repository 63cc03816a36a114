#include "core/circle/world/catalog.h"

#include "core/circle/files/mentions.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/folders.h"

namespace wj::circle {

namespace {

ServerConfig readConfig(const World &world)
{
    ServerConfig config;
    const DocumentId file = world.documents(Document::ServerFile).value(0, -1);
    if (file < 0)
        return config;
    for (const QByteArray &line : world[file].bytes().split('\n')) {
        const qsizetype sign = line.indexOf('=');
        const QByteArray tag = line.left(sign).trimmed().toLower();
        const int value =
            int(Scanner(QByteArrayView(line).sliced(sign + 1)).number().value_or(Token()).value);
        if (tag == "mortal_start_room")
            config.start = value;
        else if (tag == "immort_start_room")
            config.immortalStart = value;
        else if (tag == "frozen_start_room")
            config.frozenStart = value;
        else if (tag == "diagonal_dirs")
            config.allowsDiagonals = value != 0;
    }
    return config;
}

void appendRecords(QList<Numbered> &records, const World &world, DocumentId id)
{
    const Reading &reading = fileOf(world, id).reading();
    const std::vector<Entry> &entries = reading.entries;
    for (int index = 0; index < std::ssize(entries) && entries[index].kind != Kind::Reset; ++index)
        records.append(
            Numbered{reading.grammar->loaded(entries[index].vnum, entries[index].kind), {id, index}});
}

} // namespace

Catalog::Catalog(const World &world) : m_config(readConfig(world))
{
    QMap<Kind, QList<DocumentId>> present;
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        present[fileOf(world, id).kind()].append(id);
        m_isWhole = m_isWhole || isInItsFolder(world, id);
    }
    for (const Kind kind : fileKinds)
        fill(world, kind, present[kind]);
    for (const Kind kind : fileKinds)
        m_allFiles += files(kind);
    m_habits = Habits(world, m_allFiles, m_config.allowsDiagonals);
    for (const Kind kind : fileKinds)
        m_allFiles += unlisted(kind);
    for (const Numbered &zone : loaded(Kind::Zone))
        m_zones.append(rangeOfZone(world, zone.address.document));
}

void Catalog::fill(const World &world, Kind kind, QList<DocumentId> present)
{
    Shelf &shelf = m_shelves[int(kind)];
    if (const DocumentId index = world.find(pathIn(world, kind, indexName));
        index >= 0 && world[index].exists()) {
        shelf.index = index;
        const WorldFile &listings = fileOf(world, index);
        QSet<DocumentId> listed;
        for (int listing = 0; listing < listings.size(); ++listing) {
            const DocumentId id = world.find(pathIn(world, kind, listings.key(listing)));
            if (id >= 0 && world[id].exists() && world[id].isZone() && fileOf(world, id).kind() == kind
                && !listed.contains(id))
                shelf.files.append(*listed.insert(id));
        }
        present.removeIf([&](DocumentId id) { return listed.contains(id); });
        shelf.unlisted = present;
    } else {
        std::ranges::stable_sort(present, {},
                                 [&](DocumentId id) { return stemOf(world[id].path()).toInt(); });
        shelf.files = present;
    }
    for (const DocumentId id : std::as_const(shelf.files))
        appendRecords(shelf.loaded, world, id);
    for (qsizetype at = 1; at < shelf.loaded.size(); ++at)
        shelf.disorder += shelf.loaded[at].vnum <= shelf.loaded[at - 1].vnum ? 1 : 0;

    QList<Numbered> doubtful = shelf.disorder > 0 ? shelf.loaded : QList<Numbered>();
    for (const DocumentId id : std::as_const(shelf.unlisted))
        appendRecords(doubtful, world, id);
    for (const auto &[vnum, address] : std::as_const(doubtful)) {
        if (!resolve(kind, vnum).isValid() && !shelf.strays.contains(vnum))
            shelf.strays.insert(vnum, address);
    }
}

RecordAddress Catalog::resolve(Kind kind, int vnum) const
{
    // Step for step as the server searches, since the records need not be sorted.
    const QList<Numbered> &records = loaded(kind);
    if (vnum < 0 || records.isEmpty() || vnum < records.first().vnum || vnum > records.last().vnum)
        return {};
    for (qsizetype low = 0, high = records.size() - 1; low <= high;) {
        const qsizetype middle = (low + high) / 2;
        if (records[middle].vnum == vnum)
            return records[middle].address;
        if (records[middle].vnum > vnum)
            high = middle - 1;
        else
            low = middle + 1;
    }
    return {};
}

RecordAddress Catalog::find(Kind kind, int vnum) const
{
    const RecordAddress found = resolve(kind, vnum);
    return found.isValid() || vnum < 0 ? found : shelf(kind).strays.value(vnum);
}

const ZoneRange *Catalog::zoneOf(int vnum) const
{
    const auto found =
        std::ranges::find_if(m_zones, [vnum](const ZoneRange &zone) { return zone.contains(vnum); });
    return found == m_zones.end() ? nullptr : &*found;
}

const Boot &Catalog::boot(const World &world) const
{
    return *m_boot.get([&] { return std::make_shared<const Boot>(world, *this); });
}

const Catalog &catalogOf(const World &world)
{
    return world.survey<Catalog>();
}

ZoneRange rangeOfZone(const World &world, DocumentId file)
{
    constexpr int usualSize = 100;
    const Record header = fileOf(world, file)[0];
    const int top = header.grammar().rangeEnd(header.number(zone::top));
    const int bottom = header.find(zone::bottom)
                           ? header.grammar().rangeEnd(header.number(zone::bottom))
                           : int(std::min<qint64>(qint64(header.vnum()) * usualSize, top));
    return {header.vnum(), bottom, top, file};
}

QList<Use> usesOf(const World &world, Kind kind, const std::function<bool(int vnum)> &isWanted)
{
    QList<Use> uses;
    for (const DocumentId id : catalogOf(world).allFiles()) {
        const WorldFile &file = fileOf(world, id);
        const auto consider = [&](const Cell &cell) {
            if (cell.column->type != Column::Vnum || cell.column->target != kind || !isWanted(vnumIn(cell)))
                return;
            const int record = file.indexAt(cell.begin);
            const auto blocks = file[record].blocks();
            const auto after = std::ranges::upper_bound(blocks, cell.begin, {}, &Block::begin);
            uses.append({{id, record}, &cell, &*std::prev(after)});
        };
        std::ranges::for_each(file.reading().cells, consider);
        for (int index = 0; file.kind() == Kind::Trigger && index < file.size(); ++index)
            std::ranges::for_each(file.script(index).cells, consider);
    }
    return uses;
}

QString nameAndVnum(const World &world, Kind kind, int vnum)
{
    const RecordAddress found = catalogOf(world).find(kind, vnum);
    const QString name = found.isValid() ? withoutColour(recordAt(world, found).name()) : QString();
    return name.isEmpty() ? mention(kind, vnum) : u"%1 (%2)"_s.arg(name, QString::number(vnum));
}

} // namespace wj::circle
