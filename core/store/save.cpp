#include "core/store/save.h"

#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/text/limits.h"

#include <QFileInfo>

namespace wj {

std::expected<Saved, SaveError> writeDocument(const World &world, DocumentId id, const QString &path,
                                              Overwrite overwrite)
{
    Document document = world[id];
    if (document.bytes().size() > limits::fileBytes)
        return std::unexpected(SaveError{
            Tr::tr("%1: this would be too large to open again. Split it into smaller files.").arg(path)});
    const auto onDisk = readFile(path, limits::fileBytes);
    Saved saved{.wasWritten = onDisk != document.bytes()};
    const bool isAsRead =
        path == document.path() && document.savedBytes() && onDisk == *document.savedBytes();
    if (saved.wasWritten && overwrite == Overwrite::IfUnchanged && !isAsRead && QFileInfo::exists(path)) {
        return std::unexpected(
            onDisk ? SaveError{Tr::tr("%1: another program changed this file after it was read.").arg(path),
                               true}
                   : SaveError{onDisk.error()});
    }
    if (const auto written = saved.wasWritten ? writeFile(path, document.bytes()) : Result<void>(); !written)
        return std::unexpected(SaveError{written.error()});

    // A copy saved outside the world gets no cache: nothing would ever look for it.
    const bool isInWorld = path.startsWith(world.root().endsWith(u'/') ? world.root() : world.root() + u'/');
    if (isInWorld && document.role() != Document::Settings) {
        document.setSaved(path, document.bytes());
        if (const auto refreshed = cache::refresh(world.root(), document); !refreshed)
            saved.cacheWarning = refreshed.error();
    }
    return saved;
}

} // namespace wj
