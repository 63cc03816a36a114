#include "core/circle/new_world.h"

#include <QDir>
#include <QDirListing>

namespace wj::circle {

Result<WorldFiles> newWorld()
{
    using Flag = QDirListing::IteratorFlag;
    const QDir sample(u":/samples/tollgate"_s);
    WorldFiles files;
    for (const auto &entry : QDirListing(sample.path(), Flag::Recursive | Flag::FilesOnly)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return refuse(file.errorString());
        files.insert(sample.relativeFilePath(entry.filePath()), file.readAll());
    }
    return files;
}

} // namespace wj::circle
