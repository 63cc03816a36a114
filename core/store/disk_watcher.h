#pragma once

#include "core/store/reload.h"
#include "core/system/posix.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace wj {

/// Notices what other programs do to a world's files. It reads them on another thread, and reports only
/// changes of content.
class DiskWatcher : public QObject
{
public:
    enum class Scope { OpenFiles, WholeFolder };
    struct News
    {
        QList<DiskChange> changes;
        /// While the world's folder is gone, its files are not reported as deleted.
        bool isRootMissing = false;
        QString movedTo; ///< where that folder is now, if it was only renamed
    };

    /// `world` must outlive the watcher. `report` returns false to be told again later.
    DiskWatcher(const World &world, Scope scope, std::function<bool(const News &)> report);

    /// Call when documents were added, saved or given other paths, or when a change may have sent no notice.
    void lookAgain();
    /// Work for any thread that finds, without waiting for a lull, what has not been reported yet.
    std::function<News()> lookAtOnce() const;

private:
    using Stamps = QHash<QString, posix::FileStamp>;
    struct Survey;
    static Survey survey(const World &world, Scope scope, const Stamps &known);
    void scan();
    void finishScan(const World &scanned, const Survey &survey);
    void watch(const Survey &survey);
    void followEvent(const QString &path);

    const World &m_world;
    Scope m_scope;
    std::function<bool(const News &)> m_report;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    QDeadlineTimer m_patience;
    Stamps m_stamps;         ///< of each file and folder when it was last read
    Stamps m_watched;        ///< of each when its watch was set
    QSet<QString> m_touched; ///< to be read whatever their stamps say
    bool m_isRootMissing = false;
    bool m_isScanning = false;
    bool m_isBehind = false;
};

} // namespace wj
