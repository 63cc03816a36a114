#include "core/store/journal.h"

#include "core/store/files.h"
#include "core/store/open.h"
#include "core/text/diff.h"
#include "core/text/limits.h"

#include <QDir>
#include <QThreadPool>
#include <QUuid>
#include <worldjar/records.h>

#include <unistd.h>

namespace wj {
namespace {

using JournalRecord = records::Record;

records::Format journalFormat()
{
    return {"WJJ ", 1, 0};
}

constexpr std::array<QStringView, 4> roleNames{u"zone", u"jar", u"map", u"settings"};

JournalRecord patchRecord(const Document &document, const Splices &splices)
{
    JournalRecord patch;
    patch.add("path", document.path());
    for (const Splice &splice : splices) {
        patch.add("begin", qint64(splice.range.begin));
        patch.add("end", qint64(splice.range.end));
        patch.add("bytes", splice.bytes);
    }
    return patch;
}

/// Holds all that is needed to rebuild the document, even if its file is later changed or lost.
JournalRecord firstPatch(const Document &document)
{
    const QByteArray saved = document.savedBytes().value_or(QByteArray());
    JournalRecord patch = patchRecord(document, spliceDifference(saved, {0, saved.size()}, document.bytes()));
    patch.add("role", roleNames[document.role()].toString());
    if (document.savedBytes())
        patch.add("saved", saved);
    return patch;
}

bool replayPatch(JournalRecord patch, QMap<QString, UnsavedFile> &files)
{
    const auto path = patch.get<QString>("path");
    const auto role = std::ranges::find(roleNames, patch.get<QString>("role").value_or(QString()));
    if (path && role != roleNames.end()) {
        const auto saved = patch.get<QByteArray>("saved");
        files.insert(*path, {*path, Document::Role(role - roleNames.begin()),
                             saved ? std::optional(*saved) : std::nullopt, saved.value_or(QByteArray())});
    }
    if (!path || !files.contains(*path) || !patch.get<QString>("path"))
        return false;
    QByteArray &bytes = files[*path].bytes;
    Splices splices;
    for (qsizetype left = patch.count("begin"); left > 0; --left) {
        const auto begin = patch.get<qint64>("begin");
        const auto end = patch.get<qint64>("end");
        const auto replacement = patch.get<QByteArray>("bytes");
        if (!begin || !end || !replacement || *begin < spanOf(splices).end || *end < *begin
            || *end > bytes.size())
            return false;
        splices.append({{*begin, *end}, *replacement});
    }
    applySplices(bytes, splices);
    return bytes.size() <= 2 * limits::fileBytes;
}

QString lockPathOf(const QString &journal)
{
    return journal + u".lock"_s;
}

QString pathBeside(const World &world, const QString &path)
{
    const QFileInfo file(path);
    for (int copy = 1;; ++copy) {
        const QString name = u"%1 (recovered%2).%3"_s.arg(
            file.completeBaseName(), copy == 1 ? QString() : u" %1"_s.arg(copy), file.suffix());
        if (const QString beside = file.dir().filePath(name);
            world.find(beside) < 0 && !QFileInfo::exists(beside))
            return beside;
    }
}

} // namespace

Journal::Journal(const QString &folder)
    : m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".wjj"_s)),
      m_lock(lockPathOf(m_file.fileName()))
{
    m_lock.setStaleLockTime(0);
}

Result<void> Journal::rewrite(const World &world)
{
    constexpr qint64 slack = 16 << 20;
    const QList<DocumentId> modified = world.modifiedDocuments();
    m_file.close();
    m_known.clear();
    if (modified.isEmpty()) {
        m_file.remove();
        return {};
    }
    JournalRecord state;
    state.add("root", world.root());
    for (const DocumentId id : modified)
        state.add("patch", firstPatch(world[id]));
    QByteArray bytes = records::encodeHeader(journalFormat());
    bytes += records::encodeRecord(state, bytes.size());
    if (!m_lock.isLocked() && !(QDir().mkpath(QFileInfo(m_file).path()) && m_lock.tryLock()))
        return refuse(Tr::tr("%1: this folder cannot be written to.").arg(QFileInfo(m_file).path()));
    if (auto written = writeFile(path(), bytes); !written)
        return written;
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return refuse(path() + u": "_s + m_file.errorString());
    m_known = {modified.begin(), modified.end()};
    m_rewriteAt = 2 * bytes.size() + slack;
    return {};
}

Result<void> Journal::append(const World &world, const Edit &edit)
{
    if (!m_file.isOpen() || m_file.pos() > m_rewriteAt)
        return rewrite(world);
    JournalRecord record;
    QSet<DocumentId> introduced;
    for (const auto &[id, splices] : edit) {
        if (m_known.contains(id))
            record.add("patch", patchRecord(world[id], splices));
        else
            introduced.insert(id);
    }
    for (const DocumentId id : std::as_const(introduced))
        record.add("patch", firstPatch(world[id]));
    m_known += introduced;
    const QByteArray bytes = records::encodeRecord(record, m_file.pos());
    if (m_file.write(bytes) == bytes.size())
        return {};
    // Nothing may follow a torn record, so the next edit starts the file again.
    const QString reason = path() + u": "_s + m_file.errorString();
    m_file.close();
    return refuse(reason);
}

void Journal::sync() const
{
    if (const int descriptor = m_file.isOpen() ? dup(m_file.handle()) : -1; descriptor >= 0) {
        QThreadPool::globalInstance()->start(
            [descriptor] {
                fdatasync(descriptor);
                close(descriptor);
            },
            1);
    }
}

Result<UnsavedWork> readJournal(QByteArrayView bytes)
{
    auto reader = records::Reader::open(bytes, journalFormat());
    if (!reader)
        return refuse(reader.error());
    UnsavedWork work;
    QMap<QString, UnsavedFile> files;
    while (!reader->atEnd()) {
        auto record = reader->next();
        if (!record)
            break;
        work.root = record->get<QString>("root").value_or(work.root);
        // An edit of several files counts wholly or not at all. With one patch, a failure changes nothing.
        const qsizetype patches = record->count("patch");
        const QMap<QString, UnsavedFile> before = patches > 1 ? files : QMap<QString, UnsavedFile>();
        bool isSound = true;
        for (qsizetype patch = 0; patch < patches && isSound; ++patch)
            isSound = record->get<JournalRecord>("patch")
                          .transform([&](const JournalRecord &read) { return replayPatch(read, files); })
                          .value_or(false);
        if (!isSound) {
            files = patches > 1 ? before : files;
            break;
        }
    }
    work.files = files.values();
    work.files.removeIf(
        [](const UnsavedFile &file) { return file.bytes == file.saved.value_or(QByteArray()); });
    return work;
}

QList<UnsavedWork> abandonedWork(const QString &folder)
{
    QList<UnsavedWork> found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.wjj"_s}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        auto work = lock.tryLock() ? readFile(file.filePath(), 7 * limits::fileBytes).and_then(readJournal)
                                   : refuse({});
        if (!work)
            continue;
        work->journal = file.filePath();
        work->files.removeIf([](const UnsavedFile &unsaved) {
            return readFile(unsaved.path, limits::fileBytes) == unsaved.bytes;
        });
        work->files.isEmpty() ? void(QFile::remove(file.filePath())) : found.append(*work);
    }
    return found;
}

Edit recover(World &world, const UnsavedWork &work)
{
    Edit edit;
    for (const UnsavedFile &file : work.files) {
        DocumentId id = world.find(file.path);
        if (id < 0)
            id = world.add(readDocument(world, file.path).value_or(Document(file.path, file.role)));
        if (world[id].bytes() == file.bytes)
            continue;
        if (world[id].isModified() || world[id].savedBytes() != file.saved)
            id = world.add({pathBeside(world, file.path), file.role});
        edit.append({id, diffLines(world[id].bytes(), file.bytes)});
    }
    return edit;
}

} // namespace wj
