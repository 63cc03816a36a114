#include "core/changes/whereabouts.h"

#include "core/world/game.h"
#include "core/world/written_field.h"

namespace wj::changes {
namespace {

QString fieldTextIn(const World &world, RecordAddress record, const QString &name)
{
    const RecordFile &file = world[record.document].records();
    for (const WrittenField &field :
         world.gameOf(record.document).writtenFields(world, file, record.record)) {
        for (const WrittenField &one : QList{field} + field.parts) {
            if (one.name.compare(name, Qt::CaseInsensitive) == 0)
                return one.text;
        }
    }
    return file.text(record.record, name);
}

void followRecord(OpenClash &open, const World &merged, const World &world)
{
    Clash &clash = open.clash;
    const RecordAddress then{merged.find(clash.path), clash.record};
    const DocumentId id = world.find(clash.path);
    const RecordAddress now{id, id < 0 ? -1
                                       : world[id]
                                             .records()
                                             .findAll(merged[then.document].records().key(then.record))
                                             .value(0, -1)}; // MATCH
    clash.record = now.record;
    if (!now.isValid())
        return;
    const RecordFile &file = world[now.document].records();
    clash.path = world[now.document].path();
    if (file.key(now.record) != merged[then.document].records().key(then.record))
        clash.title = file.label(now.record);
    if (clash.subject != Clash::Field)
        return;
    const QString text = fieldTextIn(world, now, clash.field);
    open.isEdited = text != fieldTextIn(merged, then, clash.field);
    if (open.isEdited)
        clash.texts.ours = text;
}

} // namespace

QList<OpenClash> openClashes(const World &world, const QList<Unsettled> &merges)
{
    QList<OpenClash> all;
    for (const Unsettled &one : merges) {
        const World &merged = one.merged.world;
        for (const Clash &clash : one.merged.clashes) {
            OpenClash &open = all.emplace_back(ClashKey{one.name, clash.id}, clash, one.other);
            if (!isSameState(stateAt(merged, clash.path), stateAt(world, clash.path)) && clash.record >= 0)
                followRecord(open, merged, world);
        }
    }
    return all;
}

} // namespace wj::changes
