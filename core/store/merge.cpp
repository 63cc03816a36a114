#include "core/store/merge.h"

#include "core/map/merge.h"
#include "core/text/encoding.h"

namespace wj {

Result<Merged> mergeFiles(std::optional<Document::Role> role, const Versions<QByteArray> &files)
{
    if (!files.agreed() && files.any(encodingFaultIn))
        return refuse(
            Tr::tr("One version is not lines of UTF-8, so the two cannot be merged. Convert it first."));
    if (!role)
        return mergeTidied(files, mergeLines);
    if (role == Document::Map)
        return mergeMaps(files);
    return mergeTidied(files, mergeLines);
}

Result<Merged> mergeFiles(const Game &, const QString &, std::optional<Document::Role> role,
                          const Versions<QByteArray> &files)
{
    return mergeFiles(role, files);
}

Result<QByteArray> mergeWithDisk(const World &world, DocumentId id)
{
    const Document &document = world[id];
    if (!document.exists() || !document.bytesOnDisk())
        return refuse(Tr::tr("One side deleted the file."));
    if (conflictMarkerIn(*document.bytesOnDisk()))
        return refuse(Tr::tr("The file on disk holds conflict markers from an unfinished merge."));
    return mergeCleanly(
        world, id, {document.savedBytes().value_or(QByteArray()), document.bytes(), *document.bytesOnDisk()});
}

Result<QByteArray> mergeCleanly(const World &world, DocumentId id, const Versions<QByteArray> &files)
{
    return mergeFiles(world.gameOf(id), world[id].path(), world[id].role(), files)
        .and_then([](const Merged &merged) -> Result<QByteArray> {
            if (merged.conflicts == 0)
                return merged.bytes;
            return refuse(Tr::tr("Both changed the same place, near line %1.")
                              .arg(positionOf(merged.bytes, merged.firstConflict).line));
        });
}

} // namespace wj
