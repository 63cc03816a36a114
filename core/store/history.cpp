#include "core/store/history.h"

#include "core/records/large_record.h"
#include "core/store/files.h"
#include "core/store/stored_versions.h"
#include "core/text/limits.h"
#include "core/text/shared_ends.h"
#include "core/world/clash_jar.h"
#include "core/world/game.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <worldjar/records.h>

namespace wj {
namespace {

constexpr QLatin1StringView savedSuffix(".saved");
constexpr QLatin1StringView replacedSuffix(".replaced");
constexpr QLatin1StringView deletedSuffix(".deleted");
constexpr QLatin1StringView closedSuffix(".closed");

records::Format historyFormat()
{
    return {"WJH "};
}

/// Entries hold the path with no links, so that a world is the same however it is reached.
QString homeOf(const World &world)
{
    return QFileInfo(world.root()).canonicalFilePath();
}

QString storedPath(const World &world, const QString &home, const QString &path)
{
    return home + path.sliced(world.root().size());
}

qint64 digestOfState(const FileState &state)
{
    return state ? qint64(records::checksum(*state) | 1) : 0;
}

/// Names sort by time. What the file is about keeps two of one moment apart.
QString nameFor(qint64 time, const QByteArray &about, QLatin1StringView suffix)
{
    return u"%1.%2"_s.arg(time, 14, 10, QChar(u'0')).arg(records::checksum(about), 0, 16) + suffix;
}

qint64 timeOfEntry(const QString &name)
{
    return name.section(u'.', 0, 0).toLongLong();
}

QStringList entryNames()
{
    return QDir(History::usualFolder())
        .entryList({u'*' + savedSuffix, u'*' + replacedSuffix}, QDir::Files, QDir::Name);
}

bool isPrivate(const World &world, const History::Replacement &file)
{
    constexpr qsizetype usualHeader = 2 << 10;
    constexpr qsizetype longestPlayerHeader = 64 << 10;
    const GameTraits &traits = world.game().traits();
    const auto hasPassword = [&](const FileState &state) {
        const QByteArray bytes = state.value_or(QByteArray());
        Jar jar(bytes.left(usualHeader));
        if (jar.size() < 2)
            jar = Jar(bytes.left(longestPlayerHeader));
        return jar.size() > 0 && jar[0].has(traits.secretField);
    };
    return !traits.secretField.isEmpty()
           && (file.path.section(u'/', -2, -2).compare(traits.secretFolder, Qt::CaseInsensitive) == 0
               || hasPassword(file.before) || hasPassword(file.after));
}

/// The old bytes are stored as their difference from the new. `file` must outlive the record.
records::LargeRecord recordOfReplacement(const History::Replacement &file)
{
    const SharedEnds ends = sharedEnds(file.before.value_or(QByteArray()), file.after.value_or(QByteArray()));
    records::Record lengths;
    lengths.add<qint64>("head", ends.head);
    lengths.add<qint64>("tail", ends.tail);
    records::LargeRecord record(lengths);
    if (file.after)
        record.add("after", *file.after);
    if (file.before) {
        const QByteArrayView middle = ends.middleOf(QByteArrayView(*file.before));
        record.add("middle", QByteArray::fromRawData(middle.data(), middle.size()));
    }
    return record;
}

History::Replacement replacementIn(records::Record record)
{
    History::Replacement file;
    if (const auto after = record.get<QByteArray>("after"))
        file.after = *after;
    if (const auto middle = record.get<QByteArray>("middle")) {
        const QByteArray after = file.after.value_or(QByteArray());
        file.before = after.left(record.get<qint64>("head").value_or(0)) + *middle
                      + after.right(record.get<qint64>("tail").value_or(0));
    }
    return file;
}

/// It is not flushed, which would slow every save. An entry that a power cut tears fails its checksums.
Result<void> createPrivately(const QString &name, const QByteArrayList &parts)
{
    const QString folder = History::usualFolder();
    QDir().mkpath(QFileInfo(folder).path());
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QFile file(folder + u'/' + name);
    const auto write = [&file](const QByteArray &part) { return file.write(part) == part.size(); };
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)
        && std::ranges::all_of(parts, write) && file.flush())
        return {};
    const QString reason = Tr::tr("%1: the history cannot be kept here: %2.").arg(folder, file.errorString());
    if (file.isOpen())
        file.remove();
    return refuse(reason);
}

Result<void> addEntry(const World &world, QList<History::Replacement> files, QLatin1StringView suffix)
{
    files.removeIf([&](const History::Replacement &file) {
        return !isInFolder(file.path, world.root()) || file.before == file.after
               || isClashJar(world, file.path) || isPrivate(world, file);
    });
    if (files.isEmpty())
        return {};
    const QString home = homeOf(world);
    records::Record list;
    for (const History::Replacement &file : std::as_const(files)) {
        list.add("path", storedPath(world, home, file.path));
        list.add("before", digestOfState(file.before));
        list.add("after", digestOfState(file.after));
    }
    const QByteArray header = records::encodeHeader(historyFormat());
    QByteArrayList parts{header + records::encodeRecord(list, header.size())};
    for (qsizetype offset = parts.first().size(); const History::Replacement &file : std::as_const(files)) {
        for (const QByteArray &part : recordOfReplacement(file).encoded(offset)) {
            parts.append(part);
            offset += part.size();
        }
    }
    // Entries keep their order if the clock is put back. The gap is for a write that nobody saw.
    const QStringList names = entryNames();
    const qint64 time =
        std::max(QDateTime::currentMSecsSinceEpoch(), timeOfEntry(names.value(names.size() - 1)) + 2);
    auto created = createPrivately(nameFor(time, list.encoded(), suffix), parts);
    History::prune({});
    return created;
}

/// Its list of files, and then as many of their records as are wanted and sound.
QList<records::Record> recordsOfEntry(const QString &name, qsizetype most)
{
    QFile file(History::usualFolder() + u'/' + name);
    const uchar *mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    auto reader = records::Reader::open({mapped, mapped ? file.size() : 0}, historyFormat());
    QList<records::Record> found;
    while (reader && !reader->atEnd() && found.size() < most) {
        const auto record = reader->next();
        if (!record)
            break;
        found.append(*record);
    }
    return found;
}

QString closingName(const World &world, const QString &path, qint64 time)
{
    return nameFor(time, storedPath(world, homeOf(world), path).toUtf8(), closedSuffix);
}

} // namespace

QString History::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation) + u"/worldjar/history"_s;
}

Result<void> History::noteSave(const World &world, const QList<Replacement> &files)
{
    return addEntry(world, files, savedSuffix);
}

Result<void> History::noteDeleted(const Deleted &files)
{
    if (files.isEmpty())
        return {};
    QByteArray bytes = records::encodeHeader(historyFormat());
    for (const auto &[path, attributes] : files.asKeyValueRange()) {
        records::Record record;
        record.add("path", path);
        addAttributes(record, attributes);
        bytes += records::encodeRecord(record, bytes.size());
    }
    return createPrivately(nameFor(QDateTime::currentMSecsSinceEpoch(), bytes, deletedSuffix), {bytes});
}

History::Deleted History::deleted()
{
    Deleted files;
    for (const QString &name :
         QDir(usualFolder()).entryList({u'*' + deletedSuffix}, QDir::Files, QDir::Name)) {
        for (records::Record &record : recordsOfEntry(name, std::numeric_limits<qsizetype>::max())) {
            const QString path = record.get<QString>("path").value_or(QString());
            if (const auto attributes = attributesIn(record))
                files.insert(path, *attributes);
        }
    }
    return files;
}

void History::prune(const Bounds &bounds)
{
    const qint64 oldest = QDateTime::currentDateTimeUtc().addDuration(-bounds.age).toMSecsSinceEpoch();
    const QFileInfoList files = QDir(usualFolder()).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed);
    for (const QLatin1StringView suffix : {savedSuffix, replacedSuffix, deletedSuffix, closedSuffix}) {
        qint64 bytes = 0;
        for (qsizetype count = 0; const QFileInfo &file : files) {
            if (!file.fileName().endsWith(suffix))
                continue;
            bytes += file.size();
            ++count;
            const bool isTooMuch =
                suffix != closedSuffix && count > 1 && (bytes > bounds.bytes || count > bounds.entries);
            if (isTooMuch || timeOfEntry(file.fileName()) < oldest)
                QFile::remove(file.filePath());
        }
    }
}

History::History(World world) : m_world(std::move(world)), m_home(homeOf(m_world))
{
    list();
}

void History::list()
{
    m_writes.clear();
    for (const QString &name : entryNames()) {
        records::Record files = recordsOfEntry(name, 1).value(0);
        for (int index = 0, count = int(files.count("path")); index < count; ++index) {
            const QString stored = files.get<QString>("path").value_or(QString());
            const Stored before{name, index, false, files.get<qint64>("before").value_or(0)};
            const Stored after{name, index, true, files.get<qint64>("after").value_or(0)};
            if (m_home.isEmpty() || !isInFolder(stored, m_home))
                continue;
            // A file that is there and not open is no part of what is being edited.
            const QString path = m_world.root() + stored.sliced(m_home.size());
            if (m_world.find(path) >= 0 || !QFileInfo::exists(path))
                add(path, {timeOfEntry(name), name.endsWith(savedSuffix), before, after});
        }
    }
}

void History::add(const QString &path, const Write &write)
{
    QList<Write> &writes = m_writes[path];
    // Two editors may both note a write, and one of them may take another's save for an outside write.
    if (!writes.isEmpty() && writes.last().after.digest == write.after.digest) {
        if (!write.isOwn)
            return;
        if (!writes.last().isOwn)
            writes.removeLast();
    }
    if (!writes.isEmpty() && writes.last().after.digest != write.before.digest)
        writes.append({write.time - 1, false, writes.last().after, write.before});
    writes.append(write);
}

Result<void> History::catchUp(const World &seen)
{
    QMap<QString, FileState> known;
    for (DocumentId id = 0; id < seen.size() && seen.root() == m_world.root(); ++id) {
        const QString &path = seen[id].path();
        const DocumentId now = m_world.find(path);
        if (seen[id].isVersioned() && seen[id].bytesOnDisk() && now >= 0 && !m_writes.contains(path)
            && !isSameState(seen[id].bytesOnDisk(), m_world[now].bytesOnDisk()))
            known.insert(path, seen[id].bytesOnDisk());
    }
    for (const auto &[path, writes] : m_writes.asKeyValueRange()) {
        const DocumentId id = m_world.find(path);
        if (writes.last().after.digest == digestOfState(id < 0 ? FileState() : m_world[id].bytesOnDisk()))
            continue;
        if (const auto last = read(writes.last().after))
            known.insert(path, *last);
    }
    // The world may be older than the last entry, so only the disk can say what came after that.
    QList<Replacement> files;
    for (const auto &[path, before] : known.asKeyValueRange()) {
        if (const auto bytes = readFile(path, limits::fileBytes); bytes || !QFileInfo::exists(path))
            files.append({path, before, bytes ? FileState(*bytes) : std::nullopt});
    }
    if (files.isEmpty() || !QFileInfo(m_world.root()).isDir())
        return {};
    return addEntry(m_world, files, replacedSuffix).transform([this] { list(); });
}

Result<FileState> History::read(const Stored &stored)
{
    if (!m_read.contains(stored.entry)) {
        const auto records = recordsOfEntry(stored.entry, std::numeric_limits<qsizetype>::max());
        std::ranges::transform(records.mid(1), std::back_inserter(m_read[stored.entry]), replacementIn);
    }
    const QList<Replacement> &files = m_read[stored.entry];
    if (stored.file >= files.size())
        return refuse(Tr::tr("This version is damaged, or has been dropped from the history."));
    return stored.isAfter ? files[stored.file].after : files[stored.file].before;
}

Result<QMap<QString, FileState>> History::filesBefore(qint64 time)
{
    QMap<QString, FileState> files;
    for (const auto &[path, writes] : m_writes.asKeyValueRange()) {
        const auto first = std::ranges::lower_bound(writes, time, {}, &Write::time);
        if (first == writes.end())
            continue;
        const auto state = read(first->before);
        if (!state)
            return refuse(state.error());
        files.insert(path, *state);
    }
    return files;
}

bool History::isClosed(const World &world, const QString &path, qint64 time)
{
    return QFileInfo::exists(usualFolder() + u'/' + closingName(world, path, time));
}

Result<void> History::close(const World &world, const QString &path, qint64 time)
{
    return isClosed(world, path, time) ? Result<void>() : createPrivately(closingName(world, path, time), {});
}

} // namespace wj
