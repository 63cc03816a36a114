#include "core/world/rooms.h"

#include "core/text/limits.h"

#include <QSet>

#include <numeric>

namespace wj {

Outline outlineOf(const World &world, RecordAddress record)
{
    return world.gameOf(record.document).outline(world, record);
}

QString titleOf(const World &world, RecordAddress record)
{
    const Outline outline = outlineOf(world, record);
    const QString title = (outline.key + u' ' + outline.name).trimmed();
    return title.isEmpty() ? Tr::tr("Record %1").arg(record.record + 1) : title;
}

ZoneFiles zoneAround(const World &world, DocumentId file)
{
    if (file < 0)
        return {};
    return world[file].isZone() ? world.game().zoneAround(world, file) : ZoneFiles{file, file, {file}};
}

QString zoneTitle(const World &world, DocumentId file)
{
    const QString title = zoneAround(world, file).title;
    return title.isEmpty() ? world[file].fileName() : title;
}

QList<DocumentId> zoneLeads(const World &world)
{
    QSet<DocumentId> seen;
    QList<DocumentId> leads;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        if (seen.contains(file))
            continue;
        const ZoneFiles zone = zoneAround(world, file);
        seen.unite({zone.files.begin(), zone.files.end()});
        leads.append(zone.lead);
    }
    if (world.game().traits().namesFilesByKey)
        std::ranges::stable_sort(
            leads, {}, [&](DocumentId id) { return world[id].fileName().section(u'.', 0, 0).toInt(); });
    return leads;
}

QString worldTitle(const World &world)
{
    const QStringList folders = world.root().split(u'/', Qt::SkipEmptyParts);
    const auto own = std::find_if(folders.rbegin(), folders.rend(), [&](const QString &name) {
        return !world.game().traits().stockFolders.contains(name);
    });
    return own == folders.rend() ? world.root() : *own;
}

bool isRoom(const World &world, RecordAddress record)
{
    return record.isValid() && world[record.document].isZone()
           && outlineOf(world, record).kind == RecordKind::Location;
}

RecordAddress roomOf(const World &world, RecordAddress record)
{
    for (int depth = 0; record.isValid() && depth <= limits::containmentDepth; ++depth) {
        if (isRoom(world, record))
            return record;
        record = world.gameOf(record.document).holderOf(world, record);
    }
    return {};
}

QList<int> recordsOf(const World &world, DocumentId zone, RecordKinds kinds)
{
    QList<int> records;
    for (int record = 0; record < world[zone].records().size(); ++record) {
        if (kinds.testFlag(outlineOf(world, {zone, record}).kind))
            records.append(record);
    }
    return records;
}

std::optional<Way> wayOf(const World &world, RecordAddress room, Direction direction)
{
    const QList<Way> ways = world.game().ways(world, room);
    const auto found = std::ranges::find(ways, direction, &Way::direction);
    return found == ways.end() ? std::nullopt : std::optional(*found);
}

RecordAddress startRoom(const World &world)
{
    RecordAddress any;
    for (const DocumentId zone : world.documents(Document::ZoneFile)) {
        const bool isEnabled = world.game().isEnabled(world, zone);
        for (int record = 0; record < world[zone].records().size(); ++record) {
            const Outline outline = outlineOf(world, {zone, record});
            if (outline.kind == RecordKind::Location && outline.isStart && isEnabled)
                return {zone, record};
            if (outline.kind == RecordKind::Location && !any.isValid())
                any = {zone, record};
        }
    }
    return any;
}

bool sharesKey(const World &world, RecordAddress record)
{
    const RecordFile &file = world[record.document].records();
    return file.findAll(file.key(record.record)).size() > 1;
}

QList<Reference> usesOfKey(const World &world, RecordAddress record)
{
    const RecordFile &file = world[record.document].records();
    return world.gameOf(record.document)
        .referencesTo(world, record.document, file.findAll(file.key(record.record)));
}

QList<Reference> referencesInto(const World &world, const QList<DocumentId> &files)
{
    QList<Reference> references;
    for (const DocumentId file : files) {
        QList<int> all(world[file].records().size());
        std::iota(all.begin(), all.end(), 0);
        references += world.gameOf(file).referencesTo(world, file, all);
    }
    references.removeIf([&](const Reference &reference) {
        return reference.isGuess || files.contains(reference.from.document);
    });
    // One link may name both a zone and a room in it.
    const auto isSameLink = [](const Reference &a, const Reference &b) {
        return a.from == b.from && a.field == b.field && a.way == b.way;
    };
    references.erase(std::unique(references.begin(), references.end(), isSameLink), references.end());
    return references;
}

} // namespace wj
