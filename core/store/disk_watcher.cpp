#include "core/store/disk_watcher.h"

#include "core/store/files.h"
#include "core/store/open.h"
#include "core/text/limits.h"

#include <QDir>
#include <QtConcurrentRun>

namespace wj {
namespace {

/// Programs save in several steps, so a scan waits for a lull.
constexpr std::chrono::milliseconds lull(120);
/// A program that never stops writing must not hold the scan off for ever.
constexpr std::chrono::milliseconds longestWait(1000);
/// For what no watch covers.
constexpr std::chrono::milliseconds pollingInterval(1500);
/// The cost of Qt's watches grows with the square of their number.
constexpr qsizetype mostWatches = 400;

QString renamedFolder(const QString &root, const posix::FileStamp &stamp)
{
    for (const QFileInfo &sibling :
         QFileInfo(root).dir().entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (const auto other = posix::stampOf(sibling.filePath()); other && other->isSameFile(stamp))
            return sibling.filePath();
    }
    return {};
}

} // namespace

struct DiskWatcher::Survey
{
    News news;
    Stamps stamps;
    QStringList toWatch; ///< the most telling first
};

DiskWatcher::DiskWatcher(const World &world, Scope scope, std::function<bool(const News &)> report)
    : m_world(world), m_scope(scope), m_report(std::move(report))
{
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &DiskWatcher::scan);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatcher::followEvent);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatcher::followEvent);
    lookAgain();
}

void DiskWatcher::lookAgain()
{
    if (!std::exchange(m_isBehind, true))
        m_patience.setRemainingTime(longestWait);
    if (!m_patience.hasExpired() || !m_delay.isActive())
        m_delay.start(lull);
}

std::function<DiskWatcher::News()> DiskWatcher::lookAtOnce() const
{
    Stamps known = m_stamps;
    known.removeIf([this](const Stamps::iterator &entry) {
        return entry.key() != m_world.root() && m_touched.contains(entry.key());
    });
    return [world = m_world, scope = m_scope, known] { return survey(world, scope, known).news; };
}

void DiskWatcher::followEvent(const QString &path)
{
    // The folder above is watched only for a renaming of the world's own, and may be a busy one.
    if (path == QFileInfo(m_world.root()).path() && path != m_world.root()) {
        const auto root = posix::stampOf(m_world.root());
        if (root ? !m_isRootMissing && root->isSameFile(m_stamps.value(m_world.root())) : m_isRootMissing)
            return;
    }
    m_touched.insert(path);
    lookAgain();
}

DiskWatcher::Survey DiskWatcher::survey(const World &world, Scope scope, const Stamps &known)
{
    const QString &root = world.root();
    Listing listing = scope == Scope::WholeFolder ? listWorld(world.game(), root) : Listing{{}, {root}};
    for (DocumentId id = 0; id < world.size(); ++id) {
        listing.files.append(world[id].path());
        listing.folders.append(QFileInfo(world[id].path()).path());
    }
    listing.folders.prepend(QFileInfo(root).path());
    listing.folders.removeDuplicates();
    listing.files.removeDuplicates();

    Survey found;
    for (const QString &path : listing.folders + listing.files) {
        if (const auto stamp = posix::stampOf(path)) {
            found.stamps.insert(path, *stamp);
            found.toWatch.append(path);
        }
    }

    for (const QString &path : std::as_const(listing.files)) {
        const DocumentId id = world.find(path);
        const bool isThere = found.stamps.contains(path);
        if ((isThere && found.stamps[path] == known.value(path))
            || (id < 0 && !isWorldFile(world.game(), path)))
            continue;
        // A file that is there but cannot be read is not known to have changed.
        const auto read = readFile(path, limits::fileBytes);
        if (read && id < 0)
            found.news.changes.append({path, *read, roleOf(world.game(), path, *read)});
        else if (read && world[id].bytesOnDisk() != *read)
            found.news.changes.append({path, *read});
        else if (!isThere && id >= 0 && world[id].bytesOnDisk())
            found.news.changes.append({path, std::nullopt});
    }
    // Last, as it may have gone while its files were being read.
    if (!QFileInfo(root).isDir()) {
        found.news = {{}, true, renamedFolder(root, known.value(root))};
        found.stamps = {{root, known.value(root)},
                        {listing.folders.first(), found.stamps.value(listing.folders.first())}};
        found.toWatch = {listing.folders.first()};
    }
    return found;
}

void DiskWatcher::scan()
{
    if (m_isScanning || m_world.root().isEmpty())
        return;
    m_isScanning = true;
    m_isBehind = false;
    for (const QString &path : std::exchange(m_touched, {})) {
        if (path != m_world.root())
            m_stamps.remove(path);
    }
    QtConcurrent::run(survey, m_world, m_scope, m_stamps)
        .then(this, [this, scanned = m_world](const Survey &found) {
            m_isScanning = false;
            finishScan(scanned, found);
        });
}

void DiskWatcher::finishScan(const World &scanned, const Survey &survey)
{
    // If we saved meanwhile, what was read may be our own older bytes.
    const bool isStale =
        scanned.root() != m_world.root()
        || std::ranges::any_of(survey.news.changes, [&](const DiskChange &change) {
               const DocumentId id = m_world.find(change.path);
               return id != scanned.find(change.path)
                      || (id >= 0 && !isSameState(m_world[id].bytesOnDisk(), scanned[id].bytesOnDisk()));
           });
    const bool isNews = !survey.news.changes.isEmpty() || survey.news.isRootMissing != m_isRootMissing;
    if (isStale || (isNews && !m_report(survey.news)))
        return lookAgain();
    m_stamps = survey.stamps;
    m_isRootMissing = survey.news.isRootMissing;
    watch(survey);
    if (m_isBehind)
        m_delay.start(lull);
    else if (m_isRootMissing || m_watched.size() < survey.toWatch.size())
        m_delay.start(pollingInterval);
}

void DiskWatcher::watch(const Survey &survey)
{
    const QStringList live = m_watcher.files() + m_watcher.directories();
    const QStringList wanted = survey.toWatch.mid(0, mostWatches);
    Stamps kept;
    QStringList outdated;
    // A watch stays on its file, whatever that comes to be called.
    for (const QString &path : live) {
        if (wanted.contains(path) && survey.stamps[path].isSameFile(m_watched.value(path)))
            kept.insert(path, survey.stamps[path]);
        else
            outdated.append(path);
    }
    if (!outdated.isEmpty())
        m_watcher.removePaths(outdated);
    m_watched = kept;
    for (const QString &path : wanted) {
        if (!m_watched.contains(path) && m_watcher.addPath(path)) {
            m_watched.insert(path, survey.stamps[path]);
            m_isBehind = true; // it may have changed between being read and being watched
        }
    }
}

} // namespace wj
