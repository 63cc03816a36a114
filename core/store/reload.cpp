#include "core/store/reload.h"

#include "core/world/game.h"

namespace wj {

void noteDiskChanges(World &world, const QList<DiskChange> &changes)
{
    for (const DiskChange &change : changes)
        world.setOnDisk(world.ensure(change.path, change.role), change.bytes);
    if (!changes.isEmpty())
        world.game().prepare(world);
}

QList<DocumentId> reloadable(const World &world)
{
    QList<DocumentId> ids;
    for (DocumentId id = 0; id < world.size(); ++id) {
        const Document &document = world[id];
        if (document.isBehindDisk() && (!document.isModified() || document.state() == document.bytesOnDisk()))
            ids.append(id);
    }
    return ids;
}

Change reload(World &world, const QList<DocumentId> &ids)
{
    Edit edit;
    for (const DocumentId id : ids)
        edit += replaceFile(world, id, world[id].bytesOnDisk());
    Change change = world.apply(edit);
    for (const DocumentId id : ids)
        world.setSaved(id, world[id].state());
    return change;
}

} // namespace wj
