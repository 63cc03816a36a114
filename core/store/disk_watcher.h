#pragma once

#include "core/world/world.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace wj {

/// A file of the world that no longer holds what was last read or written, or a new one.
struct DiskChange
{
    QString path;
    std::optional<QByteArray> bytes; ///< nothing if it was deleted
};

/// Notices what other programs do to a world's files. It compares content, never times, on another thread.
class DiskWatcher : public QObject
{
public:
    /// `world` must outlive the watcher. `report` returns false to be told again later.
    DiskWatcher(const World &world, std::function<bool(const QList<DiskChange> &)> report);

    /// Call when documents were added or given other paths. With `findsNewFiles`, the whole folder is the
    /// world.
    void follow(bool findsNewFiles);

private:
    void scan();

    const World &m_world;
    std::function<bool(const QList<DiskChange> &)> m_report;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    QSet<QString> m_suspects;
    bool m_findsNewFiles = false;
    bool m_isScanning = false;
};

} // namespace wj
