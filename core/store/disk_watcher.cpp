#include "core/store/disk_watcher.h"

#include "core/store/files.h"
#include "core/store/open.h"
#include "core/text/limits.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace wj {
namespace {

QList<DiskChange> changesAmong(const World &world, const QSet<QString> &suspects, bool findsNewFiles)
{
    QStringList paths = findsNewFiles ? newFilesOf(world) : QStringList();
    for (DocumentId id = 0; id < world.size(); ++id) {
        const QString &path = world[id].path();
        if (suspects.contains(path) || suspects.contains(QFileInfo(path).path())
            || suspects.contains(world.root()))
            paths.append(path);
    }
    QList<DiskChange> changes;
    for (const QString &path : std::as_const(paths)) {
        const auto read = readFile(path, limits::fileBytes);
        const std::optional<QByteArray> bytes = read ? std::optional(*read) : std::nullopt;
        const DocumentId id = world.find(path);
        // A file that is there but cannot be read is not known to have changed.
        if ((read || !QFileInfo::exists(path)) && bytes != (id < 0 ? std::nullopt : world[id].savedBytes()))
            changes.append({path, bytes});
    }
    return changes;
}

} // namespace

DiskWatcher::DiskWatcher(const World &world, std::function<bool(const QList<DiskChange> &)> report)
    : m_world(world), m_report(std::move(report))
{
    // Programs save in several steps, so this waits for a lull.
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    m_delay.callOnTimeout(this, &DiskWatcher::scan);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, this, [this](const QString &path) {
            m_suspects.insert(path);
            m_delay.start();
        });
    }
}

void DiskWatcher::follow(bool findsNewFiles)
{
    m_findsNewFiles = findsNewFiles;
    QSet<QString> paths{m_world.root()};
    for (DocumentId id = 0; id < m_world.size(); ++id)
        paths << m_world[id].path() << QFileInfo(m_world[id].path()).path();
    for (const QString &watched : m_watcher.files() + m_watcher.directories())
        paths.remove(watched);
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths.values());
}

void DiskWatcher::scan()
{
    if (m_isScanning)
        return m_delay.start();
    m_isScanning = true;
    follow(m_findsNewFiles); // a file that was replaced has lost its watch
    const QSet<QString> suspects = std::exchange(m_suspects, {});
    QtConcurrent::run(changesAmong, m_world, suspects, m_findsNewFiles)
        .then(this, [this, suspects, scanned = m_world](const QList<DiskChange> &changes) {
            m_isScanning = false;
            // If we saved meanwhile, what was read may be our own older bytes.
            const bool isStale = std::ranges::any_of(changes, [&](const DiskChange &change) {
                const DocumentId id = m_world.find(change.path);
                return id != scanned.find(change.path)
                       || (id >= 0 && m_world[id].savedBytes() != scanned[id].savedBytes());
            });
            if (isStale || (!changes.isEmpty() && !m_report(changes))) {
                m_suspects += suspects;
                m_delay.start();
            }
        });
}

} // namespace wj
