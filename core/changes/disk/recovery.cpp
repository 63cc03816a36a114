#include "core/changes/disk/recovery.h"

#include "core/changes/disk/catch_up.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/game.h"

namespace wj::changes {
namespace {

/// Whether the disk holds the start of the new bytes and the rest of the old.
bool isTorn(const UnsavedFile &file, const QByteArray &onDisk)
{
    const qsizetype written = std::ranges::mismatch(onDisk, file.bytes).in1 - onDisk.begin();
    return file.mayBeTorn && onDisk.sliced(written) == file.saved.value_or(QByteArray()).mid(written);
}

} // namespace

Edit prepareRecovery(World &world, const UnsavedWork &work)
{
    Edit folders;
    for (const UnsavedFile &file : work.files + work.neighbours) {
        const bool isFolder = file.role == Document::Folder;
        if (world.find(file.path) < 0) {
            const auto bytes = readFile(file.path, limits::fileBytes);
            if (bytes || (isFolder && QFileInfo(file.path).isDir()))
                world.add(world.read(file.path, file.role, bytes.value_or(QByteArray())));
        }
        if (const DocumentId id = world.ensure(file.path, file.role); isFolder)
            folders += replaceFile(world, id, file.state());
    }
    world.game().prepare(world);
    return folders;
}

Versions<World> recoveredVersions(const World &world, const UnsavedWork &work)
{
    Files began;
    Files reached;
    for (const UnsavedFile &file : work.files + work.neighbours) {
        if (file.role == Document::Folder)
            continue;
        const FileState &onDisk = world[world.find(file.path)].savedBytes();
        began.insert(file.path, onDisk && isTorn(file, *onDisk) ? onDisk : file.saved);
        reached.insert(file.path, file.state());
    }
    const World saved = worldAs(world, &Document::savedBytes);
    return {withMarkersMerged(withFiles(saved, began)), withMarkersMerged(withFiles(saved, reached)), world};
}

} // namespace wj::changes
