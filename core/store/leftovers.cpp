#include "core/store/leftovers.h"

#include "core/store/journal.h"

#include <QDirListing>
#include <QUuid>

#include <mutex>

namespace wj {
namespace {

/// The entries that are called `prefix`, then `length` more characters. Patterns would be far slower.
QStringList entriesCalled(const QString &folder, QStringView prefix, qsizetype length)
{
    QStringList paths;
    for (const auto &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
        if (const QString name = entry.fileName();
            name.startsWith(prefix) && name.size() == prefix.size() + length)
            paths.append(entry.filePath());
    }
    return paths;
}

} // namespace

TemporaryName temporaryNameIn(const QString &folder)
{
    // One hold serves all of a folder's files, as a save may have more than a process can keep open.
    static std::mutex mutex;
    static QHash<QString, std::weak_ptr<const posix::Hold>> holds;
    const std::scoped_lock lock(mutex);
    if (!holds.contains(folder))
        clearTemporaryFiles(folder);
    std::shared_ptr<const posix::Hold> hold = holds[folder].lock();
    if (!hold)
        holds[folder] = hold = std::make_shared<const posix::Hold>(folder);
    return {QDir(folder).filePath(u".worldjar-%1.tmp"_s.arg(QUuid::createUuid().toString(QUuid::Id128))),
            hold};
}

void clearTemporaryFiles(const QString &folder)
{
    constexpr qsizetype idAndSuffix = 32 + 4;
    // Listed first: a writer that comes after the question makes none of these.
    const QStringList paths = entriesCalled(folder, u".worldjar-", idAndSuffix);
    if (paths.isEmpty() || posix::isHeld(folder))
        return;
    for (const QString &path : paths.filter(u".tmp"))
        QFile::remove(path);
}

RunFolder::RunFolder() : QTemporaryDir(QDir::temp().filePath(u"worldjar-run-XXXXXX"_s)), m_hold(path()) {}

RunFolder::~RunFolder()
{
    // While it is still held, or a Worldjar that starts just now would clear it too, and trip this one up.
    remove();
    setAutoRemove(false);
}

void clearLeftovers()
{
    for (const QString &path : entriesCalled(QDir::tempPath(), u"worldjar-run-", 6)) {
        // An empty one may be so new that its maker does not hold it yet.
        if (posix::isOwnFolder(path) && !QDir(path).isEmpty() && !posix::isHeld(path))
            QDir(path).removeRecursively();
    }
    const QDir journals(Journal::usualFolder());
    clearTemporaryFiles(journals.path());
    for (const QFileInfo &file : journals.entryInfoList({u"*.lock"_s}, QDir::Files)) {
        if (journals.exists(file.completeBaseName()))
            continue;
        // Only a dead editor's lock can be taken, and letting go deletes it.
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        lock.tryLock();
    }
}

} // namespace wj
