#include "core/edits/unseen_uses.h"

#include "core/text/limits.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QDirListing>

#include <ranges>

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

/// For a file of the game's that the world does not hold. `link` is its folder, if that is a link.
Result<void> checkLeftOut(const World &world, const QFileInfo &file, const QString &link)
{
    const QString path = file.filePath();
    if (!link.isEmpty() && world.game().roleOf(path, {}) == Document::ZoneFile)
        return refuseAsUnseen(path, Tr::tr("It is not read, as %1 is a link to %2. Put the folder itself in "
                                           "place of the link.")
                                        .arg(link, QFileInfo(link).symLinkTarget()));
    if (!file.isFile() || !file.isReadable())
        return refuseAsUnseen(path, Tr::tr("It cannot be read. Mend that, or move it out of the world."));
    if (file.size() > limits::fileBytes)
        return refuseAsUnseen(path, Tr::tr("It is too large to read. Split it into smaller files."));
    return {};
}

/// The disk is asked each time, as what was wrong when the world was opened may have been mended.
Result<void> checkIsAllRead(const World &world, const QString &folder, bool isRecursive)
{
    const QFileInfo info(folder);
    const auto expectsFiles = [&] {
        return std::ranges::any_of(std::views::iota(0, world.size()),
                                   [&](DocumentId id) { return world[id].path().startsWith(folder + u'/'); });
    };
    if (info.exists() && !(info.isReadable() && info.isExecutable()) && expectsFiles())
        return refuseAsUnseen(folder, Tr::tr("It cannot be read. Mend that, or move it out of the world."));
    // Opening enters no link that it comes upon.
    const QString link = isRecursive && folder != world.root() && info.isSymLink() ? folder : QString();
    for (const auto &entry : QDirListing(folder)) {
        const QString path = entry.filePath();
        const DocumentId id = world.find(path);
        const bool isRead = id >= 0 && (world[id].exists() || world[id].bytesOnDisk());
        Result<void> checked;
        if (entry.isDir() && isRecursive && link.isEmpty())
            checked = checkIsAllRead(world, path, true);
        else if (!entry.isDir() && !isRead && world.game().owns(path))
            checked = checkLeftOut(world, QFileInfo(path), link);
        if (!checked)
            return checked;
    }
    return {};
}

bool isNamedFromAfar(const World &world, RecordAddress record)
{
    const RecordKind kind = outlineOf(world, record).kind;
    return world.game().traits().sharesKeysAcrossZones
               ? kind != RecordKind::Command
               : kind == RecordKind::Location || kind == RecordKind::Header;
}

} // namespace

Result<void> checkUsesAreSeen(const World &world, const QList<RecordAddress> &records)
{
    const bool spansWorld = world.game().traits().sharesKeysAcrossZones;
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
