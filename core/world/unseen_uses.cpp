#include "core/world/unseen_uses.h"

#include "core/text/limits.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QDirListing>

namespace wj {
namespace {

std::unexpected<QString> refuseAsUnseen(const QString &path, const QString &cause)
{
    return refuse(
        Tr::tr("%1 may hold uses that would be left behind, so nothing was changed. %2").arg(path, cause));
}

Result<void> checkIsLegible(const Document &document)
{
    if (const auto fault = textFault(document))
        return refuseAsUnseen(document.path(), fault->message);
    return {};
}

/// The disk is asked each time, as what was wrong when the world was opened may have been mended. `link` is
/// the folder, if it is one that opening does not enter.
Result<void> checkIsAllRead(const World &world, const QString &folder, bool isRecursive,
                            const QString &link = {})
{
    for (const auto &entry : QDirListing(folder)) {
        const QString path = entry.filePath();
        if (const DocumentId id = world.find(path); id >= 0 && world[id].role() != Document::Folder
                                                    && (world[id].exists() || world[id].bytesOnDisk()))
            continue;
        if (entry.isDir()) {
            const bool isLink = entry.isSymLink();
            if (auto inner = isRecursive ? checkIsAllRead(world, path, !isLink, isLink ? path : QString())
                                         : Result<void>();
                !inner)
                return inner;
        } else if (!world.game().owns(path)) {
            continue;
        } else if (!link.isEmpty()) {
            if (world.game().roleOf(path, {}) == Document::ZoneFile)
                return refuseAsUnseen(path,
                                      Tr::tr("It is not read, as %1 is a link to %2. Put the folder itself "
                                             "in place of the link.")
                                          .arg(link, QFileInfo(link).symLinkTarget()));
        } else if (const QFileInfo file(path); !file.isFile() || !file.isReadable()) {
            return refuseAsUnseen(path, Tr::tr("It cannot be read. Mend that, or move it out of the world."));
        } else if (file.size() > limits::fileBytes) {
            return refuseAsUnseen(path, Tr::tr("It is too large to read. Split it into smaller files."));
        }
    }
    return {};
}

/// Without numbers, only zones and their rooms can be named from another file, and only from the same folder.
bool isNamedFromAfar(const World &world, RecordAddress record)
{
    const RecordKind kind = outlineOf(world, record).kind;
    return world.game().traits().isNumbered ? kind != RecordKind::Command
                                            : kind == RecordKind::Location || kind == RecordKind::Header;
}

} // namespace

Result<void> checkUsesAreSeen(const World &world, const QList<RecordAddress> &records)
{
    const bool spansWorld = world.game().traits().isNumbered;
    const auto folderOf = [&](DocumentId id) {
        return spansWorld ? world.root() : QFileInfo(world[id].path()).path();
    };
    QSet<DocumentId> homes;
    QSet<DocumentId> named;
    for (const RecordAddress record : records) {
        if (!world[record.document].isZone())
            continue;
        homes.insert(record.document);
        if (isNamedFromAfar(world, record))
            named.insert(record.document);
    }
    QSet<QString> folders;
    for (const DocumentId id : std::as_const(named))
        folders.insert(folderOf(id));
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        if (!homes.contains(id) && !folders.contains(folderOf(id)))
            continue;
        if (auto legible = checkIsLegible(world[id]); !legible)
            return legible;
    }
    for (const QString &folder : std::as_const(folders)) {
        if (auto read = checkIsAllRead(world, folder, spansWorld); !read)
            return read;
    }
    return {};
}

} // namespace wj
