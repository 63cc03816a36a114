#pragma once

#include "core/records/large_record.h"
#include "core/world/world.h"

#include <QFile>
#include <QLockFile>

#include <future>

namespace wj {

/// Keeps one editor's unsaved work on disk as it is made. resources/manual/binary-formats.md gives the
/// layout. The file exists only while there is such work, and is locked for as long as this object lives.
class Journal
{
public:
    explicit Journal(const QString &folder);
    /// Leaves the file, as a crash would.
    ~Journal() = default;
    Q_DISABLE_COPY_MOVE(Journal)

    /// Where this user's journals are.
    static QString usualFolder();

    QString path() const { return m_file.fileName(); }
    /// `world` has the edit applied already. Once this returns, killing the program loses nothing, but that
    /// the megabytes which start the journal of a huge file are still being written.
    Result<void> append(const World &world, const Edit &edit);
    /// Call when saved bytes or paths may have changed. If they have, it starts again from what is modified
    /// now.
    Result<void> follow(const World &world);
    /// Starts again from what is modified now. The disk has it when this returns.
    Result<void> secure(const World &world) { return rewrite(world, Flush::Now); }
    /// Deletes the file.
    void clear();
    /// Makes what was appended proof against a power cut too, on another thread.
    void sync();

private:
    enum class Flush { Now, WithNextSync };
    Result<void> rewrite(const World &world, Flush flush);
    Result<void> startWith(const records::LargeRecord &first, Flush flush);
    Result<void> write(const QByteArrayList &record);
    /// Waits for the start of the file, and closes the file if that could not be written.
    void finishStart();

    /// What a document's patches build on.
    struct Base
    {
        QString path;
        FileState saved;
    };
    QFile m_file;
    QLockFile m_lock;
    QHash<DocumentId, Base> m_known;
    qint64 m_rewriteAt = 0;
    std::future<bool> m_start; ///< has the use of m_file until it is ready
};

struct UnsavedFile
{
    QString path;
    Document::Role role = Document::ZoneFile;
    FileState saved; ///< what the work began from
    QByteArray bytes;
    bool isDeleted = false;
    bool mayBeTorn = false; ///< it was being written over in place

    FileState state() const { return isDeleted ? std::nullopt : FileState(bytes); }
};

struct UnsavedWork
{
    QString journal;
    QString root;
    QList<UnsavedFile> files;
    QList<UnsavedFile> neighbours; ///< with no changes, but which those changes refer to
};

/// Reads as far as the journal is sound.
Result<UnsavedWork> readJournal(QByteArrayView bytes);
/// What the journals of editors that are no longer running hold and the disk does not. Journals with nothing
/// to offer are deleted, and those of another version left alone.
QList<UnsavedWork> abandonedWork(const QString &folder);

} // namespace wj
