#include "core/store/journal.h"

#include "core/store/files.h"
#include "core/store/stored_versions.h"
#include "core/system/posix.h"
#include "core/text/limits.h"
#include "core/world/game.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <worldjar/records.h>

#include <numeric>

namespace wj {
namespace {

using JournalRecord = records::Record;

/// Version 1 cannot say that a file is deleted, and its reader would take such a file for an empty one.
records::Format journalFormat(quint16 major = 2)
{
    return {"WJJ ", major, 0};
}

constexpr std::array<QStringView, 5> roleNames{u"zone", u"jar", u"map", u"settings", u"folder"};

JournalRecord patchRecord(const Document &document, const Splices &splices)
{
    JournalRecord patch;
    patch.add("path", document.path());
    if (!document.exists())
        patch.add("deleted", true);
    addSplices(patch, splices);
    return patch;
}

JournalRecord recordWithRoot(const World &world)
{
    JournalRecord record;
    record.add("root", world.root());
    return record;
}

Splices unsavedSplices(const Document &document)
{
    return splicesBetween(document.savedBytes().value_or(QByteArray()), document.bytes());
}

/// Holds all that is needed to rebuild the document, even if its file is later changed or lost.
records::LargeRecord firstPatch(const Document &document, const Splices &unsaved)
{
    JournalRecord fields = patchRecord(document, unsaved);
    fields.add("role", roleNames[document.role()].toString());
    records::LargeRecord patch(fields);
    if (const FileState &saved = document.savedBytes())
        patch.add("saved", *saved);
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
    UnsavedFile &file = files[*path];
    QByteArray &bytes = file.bytes;
    const std::optional<Splices> splices = splicesIn(patch, bytes.size());
    if (!splices)
        return false;
    applySplices(bytes, *splices);
    file.isDeleted = patch.get<bool>("deleted").value_or(false);
    file.mayBeTorn = patch.get<bool>("overwriting").value_or(false);
    return bytes.size() <= 2 * limits::fileBytes;
}

bool makePrivate(const QString &folder)
{
    return QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString lockPathOf(const QString &journal)
{
    return journal + u".lock"_s;
}

FileState stateOnDisk(const QString &path)
{
    if (QFileInfo(path).isDir())
        return QByteArray();
    const auto bytes = readFile(path, limits::fileBytes);
    return bytes ? FileState(*bytes) : std::nullopt;
}

/// The files that give an edit's numbers their meaning: those of its zone, and those of what it
/// names. Restoring needs them as they were, to tell whether they have been renumbered since.
QList<DocumentId> neighboursOf(const World &world, DocumentId id, const Splices &splices)
{
    constexpr qsizetype mostSplices = 100;
    if (!world[id].isZone())
        return {};
    QList<DocumentId> ids = world.game().zoneAround(world, id).files;
    const RecordFile &records = world[id].records();
    for (qsizetype growth = 0; const Splice &splice : splices.mid(0, mostSplices)) {
        const qsizetype begin = splice.range.begin + growth;
        const int last = records.indexAt(begin + splice.bytes.size());
        for (int record = std::max(records.indexAt(begin), 0); record <= last; ++record) {
            for (const DocumentId named : world.game().filesNamedBy(world, {id, record})) {
                if (named >= 0 && !ids.contains(named))
                    ids.append(named);
            }
        }
        growth += splice.bytes.size() - splice.range.size();
    }
    return ids;
}

bool writeAll(QFile &file, const QByteArrayList &parts)
{
    return std::ranges::all_of(parts,
                               [&](const QByteArray &part) { return file.write(part) == part.size(); });
}

} // namespace

Journal::Journal(const QString &folder)
    : m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".wjj"_s)),
      m_lock(lockPathOf(m_file.fileName()))
{
    m_lock.setStaleLockTime(0);
}

QString Journal::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation) + u"/worldjar/journals"_s;
}

void Journal::finishStart()
{
    if (m_start.valid() && !m_start.get())
        m_file.close();
}

void Journal::clear()
{
    finishStart();
    m_file.close();
    m_file.remove();
    m_known.clear();
}

Result<void> Journal::startWith(const records::LargeRecord &first, Flush flush)
{
    constexpr qint64 slack = 16 << 20;
    finishStart();
    m_file.close();
    m_known.clear();
    const QString folder = QFileInfo(m_file).path();
    if (!m_lock.isLocked() && !(QDir().mkpath(folder) && makePrivate(folder) && m_lock.tryLock()))
        return refuse(Tr::tr("%1: this folder cannot be written to.").arg(folder));
    const QByteArray header = records::encodeHeader(journalFormat());
    const QByteArrayList record = first.encoded(header.size());
    // An older journal may only be replaced by one that the disk has whole.
    const bool waits = flush == Flush::Now || m_file.exists();
    if (auto written = writePrivateFile(path(), waits ? (QByteArrayList{header} + record).join() : header);
        !written)
        return written;
    posix::flushFolder(folder);
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return refuse(path() + u": "_s + m_file.errorString());
    const qint64 size = std::transform_reduce(record.begin(), record.end(), header.size(), std::plus(),
                                              std::mem_fn(&QByteArray::size));
    m_rewriteAt = 2 * size + slack;
    if (waits || size < slack)
        return waits ? Result<void>() : write(record);
    m_start = std::async(std::launch::async, [this, record] { return writeAll(m_file, record); });
    return {};
}

Result<void> Journal::write(const QByteArrayList &record)
{
    if (writeAll(m_file, record))
        return {};
    // Nothing may follow a torn record, so the next edit starts the file again.
    const QString reason = path() + u": "_s + m_file.errorString();
    m_file.close();
    return refuse(reason);
}

Result<void> Journal::rewrite(const World &world, Flush flush)
{
    const QList<DocumentId> modified = world.modifiedDocuments();
    if (modified.isEmpty()) {
        clear();
        return {};
    }
    records::LargeRecord state(recordWithRoot(world));
    QSet<DocumentId> kept(modified.begin(), modified.end());
    QHash<DocumentId, Splices> unsaved;
    for (const DocumentId id : modified) {
        unsaved[id] = unsavedSplices(world[id]);
        for (const DocumentId neighbour : neighboursOf(world, id, unsaved[id]))
            kept.insert(neighbour);
    }
    for (const DocumentId id : std::as_const(kept))
        state.add("patch", firstPatch(world[id], unsaved.value(id)));
    return startWith(state, flush).transform([&] {
        for (const DocumentId id : std::as_const(kept))
            m_known.insert(id, {world[id].path(), world[id].savedBytes()});
    });
}

Result<void> Journal::follow(const World &world)
{
    const auto isKnown = [this](DocumentId id) { return m_known.contains(id); };
    const auto hasSameBase = [&](DocumentId id) {
        const Base &base = m_known[id];
        return id < world.size() && world[id].path() == base.path
               && isSameState(world[id].savedBytes(), base.saved);
    };
    const QList<DocumentId> modified = world.modifiedDocuments();
    const bool isCurrent = (m_start.valid() || m_file.isOpen()) && !modified.isEmpty()
                           && std::ranges::all_of(modified, isKnown)
                           && std::ranges::all_of(m_known.keys(), hasSameBase);
    return isCurrent ? Result<void>() : rewrite(world, Flush::Now);
}

Result<void> Journal::append(const World &world, const Edit &edit)
{
    finishStart();
    if (!m_file.isOpen() || m_file.pos() > m_rewriteAt)
        return rewrite(world, Flush::WithNextSync);
    records::LargeRecord record;
    for (const Patch &patch : edit) {
        if (m_known.contains(patch.document))
            record.add("patch", records::LargeRecord(patchRecord(world[patch.document], patch.splices)));
    }
    QList<DocumentId> kept = documentsOf(edit);
    kept.removeIf([&](DocumentId id) { return !world[id].isModified(); });
    for (const Patch &patch : edit)
        kept += neighboursOf(world, patch.document, patch.splices);
    for (const DocumentId id : std::as_const(kept)) {
        if (!m_known.contains(id)) {
            record.add("patch", firstPatch(world[id], unsavedSplices(world[id])));
            m_known.insert(id, {world[id].path(), world[id].savedBytes()});
        }
    }
    return write(record.encoded(m_file.pos()));
}

void Journal::sync()
{
    finishStart();
    posix::flushFileSoon(m_file);
}

Result<UnsavedWork> readJournal(QByteArrayView bytes)
{
    auto reader = records::Reader::open(bytes, journalFormat(1));
    const bool isVersion1 = reader.has_value();
    if (!isVersion1)
        reader = records::Reader::open(bytes, journalFormat());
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
    std::ranges::copy_if(work.files, std::back_inserter(work.neighbours),
                         [](const UnsavedFile &file) { return file.saved && file.state() == file.saved; });
    work.files.removeIf([&](const UnsavedFile &file) {
        // In version 1, a new file with no bytes was one whose making had been undone.
        return file.state() == file.saved || (isVersion1 && !file.saved && file.bytes.isEmpty());
    });
    return work;
}

QList<UnsavedWork> abandonedWork(const QString &folder)
{
    QList<UnsavedWork> found;
    makePrivate(folder);
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.wjj"_s}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        auto work = lock.tryLock() ? readFile(file.filePath(), 7 * limits::fileBytes).and_then(readJournal)
                                   : refuse({});
        if (!work)
            continue;
        work->journal = file.filePath();
        work->files.removeIf(
            [](const UnsavedFile &unsaved) { return stateOnDisk(unsaved.path) == unsaved.state(); });
        if (work->files.isEmpty())
            QFile::remove(file.filePath());
        else
            found.append(*work);
    }
    return found;
}

} // namespace wj
