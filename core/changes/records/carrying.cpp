#include "core/changes/records/carrying.h"

#include "core/changes/versions.h"
#include "core/world/rooms.h"

namespace wj::changes {
namespace {

/// By file, and in order.
QMap<DocumentId, QList<RecordAddress>> byFile(const World &world, const QList<RecordId> &records)
{
    QMap<DocumentId, QList<RecordAddress>> files;
    for (const RecordId id : records) {
        if (const RecordAddress record = world.locate(id); record.isValid())
            files[record.document].append(record);
    }
    for (QList<RecordAddress> &own : files)
        std::ranges::sort(own, {}, &RecordAddress::record);
    return files;
}

/// A zone that only the other version has arrives as its header alone.
void foundZone(World &world, const QString &path, const World &model)
{
    const Document &lead = model[zoneAround(model, model.find(path)).lead];
    if (stateAt(world, lead.path()))
        return;
    QByteArray bytes = lead.bytes();
    if (const RecordFile &file = lead.records(); file.size() > 1)
        bytes.remove(file.range(0).end, file.range(file.size() - 1).end - file.range(0).end);
    world = withFiles(world, {{lead.path(), bytes}});
    world.apply(rulesOf(world).enlist(world, world.find(lead.path())));
}

} // namespace

void carryMove(World &world, const QList<RecordId> &records, const QString &path, const World &model)
{
    World moved = world;
    foundZone(moved, path, model);
    const DocumentId destination = moved.find(path);
    const QList<DocumentId> sources = byFile(moved, records).keys();
    for (const DocumentId source : sources) {
        const QList<RecordAddress> leaving = byFile(moved, records).value(source);
        if (source == destination || destination < 0 || leaving.isEmpty())
            continue;
        if (const Result<transfer::Plan> plan = transfer::move(moved, leaving, {destination})) {
            moved.apply(plan->edit);
            world = moved;
        }
    }
}

void carryRemoval(World &world, const QList<RecordId> &records, transfer::WaysIn waysIn)
{
    const QList<DocumentId> files = byFile(world, records).keys();
    for (const DocumentId file : files) {
        const QList<RecordAddress> own = byFile(world, records).value(file);
        Splices cuts;
        for (const RecordAddress record : own)
            cuts.append({world[file].records().range(record.record), {}});
        world.apply(transfer::remove(world, own, waysIn).value_or(*editOf(file, cuts)));
    }
}

Result<void> carryKeys(World &world, const Keys &keys)
{
    QList<transfer::NewKey> wanted;
    for (const auto &[id, key] : keys) {
        const RecordAddress record = world.locate(id);
        if (record.isValid()
            && key.compare(world[record.document].records().key(record.record), Qt::CaseInsensitive) != 0)
            wanted.append({record, key});
    }
    std::ranges::sort(wanted, {}, [](const transfer::NewKey &one) {
        return std::pair(one.record.document, one.record.record);
    });
    return transfer::rekey(world, wanted).transform([&](const Edit &edit) { world.apply(edit); });
}

QString writtenKey(const World &world, RecordAddress record)
{
    const RecordFile &file = world[record.document].records();
    QString key = file.key(record.record);
    if (std::ranges::all_of(key, [](QChar one) { return one.isDigit(); }))
        return key;
    const QString written = file.text(record.record, keyField.toString());
    return written.compare(key, Qt::CaseInsensitive) == 0 ? written : key;
}

} // namespace wj::changes
