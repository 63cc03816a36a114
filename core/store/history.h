#pragma once

#include "core/system/posix.h"
#include "core/world/world.h"

#include <QMap>

#include <chrono>

namespace wj {

/// The versions of a world's files that this user's Worldjar saved, or saw another program replace.
/// resources/manual/binary-formats.md gives the layout. Entries are only ever added and deleted, so any
/// number of threads and programs may share the folder. An object is one reading of it, for one thread.
class History
{
public:
    /// Each holds for saves and for other programs' writes apart, so that neither can push the other out.
    struct Bounds
    {
        std::chrono::days age{30};
        qint64 bytes = qint64(128) << 20;
        qsizetype entries = 2000;
    };
    struct Replacement
    {
        QString path;
        FileState before;
        FileState after;
    };
    /// Where one state of a file is stored.
    struct Stored
    {
        QString entry;
        int file = 0;
        bool isAfter = false;
        qint64 digest = 0;
    };
    struct Write
    {
        qint64 time = 0; ///< in milliseconds since 1970. One save's files share it.
        bool isOwn = false;
        Stored before;
        Stored after;
    };

    static QString usualFolder();
    /// Players' files, and others with a password, are left out.
    static Result<void> noteSave(const World &world, const QList<Replacement> &files);
    /// What files and folders were like when a save deleted them, by their real paths, should they come back.
    using Deleted = QHash<QString, posix::Attributes>;
    static Result<void> noteDeleted(const Deleted &files);
    static Deleted deleted();
    /// Deletes the oldest entries that pass these bounds. The newest may be of any size.
    static void prune(const Bounds &bounds);

    explicit History(World world);

    /// Notes how other programs have changed the disk. `seen` is the world as it last knew the disk, for
    /// files that have no history yet.
    Result<void> catchUp(const World &seen);

    /// By path, oldest first. Each starts from what the one before it left.
    const QMap<QString, QList<Write>> &writes() const { return m_writes; }
    Result<FileState> read(const Stored &stored);
    /// The files that have been written since, as they were just before this time.
    Result<QMap<QString, FileState>> filesBefore(qint64 time);

    /// A write is closed once nothing that it dropped is still wanted.
    static bool isClosed(const World &world, const QString &path, qint64 time);
    static Result<void> close(const World &world, const QString &path, qint64 time);

private:
    void list();
    void add(const QString &path, const Write &write);

    World m_world;
    QString m_home;
    QMap<QString, QList<Write>> m_writes;
    QHash<QString, QList<Replacement>> m_read; ///< by entry
};

} // namespace wj
