#pragma once

#include "core/world/world.h"

#include <QFile>
#include <QLockFile>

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

    QString path() const { return m_file.fileName(); }
    /// `world` has the edit applied already. Once this returns, killing the program loses nothing.
    Result<void> append(const World &world, const Edit &edit);
    /// Starts again from what is modified now. Call it when saved bytes or paths change.
    Result<void> rewrite(const World &world);
    /// Makes what was appended proof against a power cut too, on another thread.
    void sync() const;

private:
    QFile m_file;
    QLockFile m_lock;
    QSet<DocumentId> m_known;
    qint64 m_rewriteAt = 0;
};

struct UnsavedFile
{
    QString path;
    Document::Role role = Document::ZoneFile;
    std::optional<QByteArray> saved; ///< what the work began from
    QByteArray bytes;
};

struct UnsavedWork
{
    QString journal;
    QString root;
    QList<UnsavedFile> files;
};

/// Reads as far as the journal is sound.
Result<UnsavedWork> readJournal(QByteArrayView bytes);
/// What the journals of editors that are no longer running hold and the disk does not. Journals with nothing
/// to offer are deleted, and those of another version left alone.
QList<UnsavedWork> abandonedWork(const QString &folder);

/// The edit that brings the work back, adding to `world` the documents that it needs. Where a file has
/// changed since, the work goes into a new document beside it.
Edit recover(World &world, const UnsavedWork &work);

} // namespace wj
