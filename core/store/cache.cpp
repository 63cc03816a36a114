#include "core/store/cache.h"

#include "core/jar/syntax.h"
#include "core/records/frame.h"
#include "core/records/little_endian.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/game.h"
#include "core/world/jar_game.h"

#include <QDir>
#include <QDirListing>
#include <worldjar/records.h>

namespace wj::cache {
namespace {

using records::appendNumber;
using Stored = records::Record;

records::Format cacheFormat()
{
    return {"WJC ", 1, 0};
}

QByteArray indexOf(const Jar &jar)
{
    QByteArray index;
    for (const RecordSpan &record : jar.spans()) {
        for (const qint32 number :
             {record.begin, record.textBegin, record.separator, record.end, qint32(record.fields.size())})
            appendNumber(index, number);
        for (const FieldSpan &field : record.fields) {
            for (const qint32 number : {field.begin, field.nameBegin, field.colon, field.end})
                appendNumber(index, number);
        }
    }
    return index;
}

QByteArray indexOf(const MapFile &map)
{
    QByteArray index;
    for (const MapLine &line : map.lines()) {
        for (const qint32 number : {line.begin, line.end, qint32(line.kind)})
            appendNumber(index, number);
    }
    return index;
}

QByteArray indexOf(const PlainText & /*file*/)
{
    return {};
}

class IndexReader
{
public:
    explicit IndexReader(QByteArrayView index) : m_index(index) {}

    bool atEnd() const { return m_at == m_index.size(); }
    bool holds(qint64 numbers) const { return numbers >= 0 && numbers * 4 <= m_index.size() - m_at; }
    qint32 next() { return records::numberAt<qint32>(m_index, std::exchange(m_at, m_at + 4)); }

private:
    QByteArrayView m_index;
    qsizetype m_at = 0;
};

std::optional<Content> jarFrom(IndexReader index, const QByteArray &source)
{
    QList<RecordSpan> spans;
    while (index.holds(5)) {
        RecordSpan &record =
            spans.emplace_back(RecordSpan{index.next(), index.next(), index.next(), index.next()});
        const qint64 count = index.next();
        if (!index.holds(count * 4))
            return std::nullopt;
        record.fields.resize(count);
        for (FieldSpan &field : record.fields)
            field = {index.next(), index.next(), index.next(), index.next()};
    }
    return index.atEnd() ? Jar::fromSpans(source, std::move(spans)) : std::nullopt;
}

std::optional<Content> mapFrom(IndexReader index, const QByteArray &source)
{
    QList<MapLine> lines;
    while (index.holds(3))
        lines.append({index.next(), index.next(), MapLine::Kind(std::min<quint32>(index.next(), 255))});
    return index.atEnd() ? MapFile::fromLines(source, std::move(lines)) : std::nullopt;
}

QList<Stored> entriesOf(const Jar &jar)
{
    QList<Stored> entries;
    for (int index = 0; index < jar.size(); ++index) {
        const Record record = jar[index];
        Stored &entry = entries.emplace_back();
        for (const auto &[name, value] : record.values()) {
            entry.add("name", name);
            entry.add("value", value);
        }
    }
    return entries;
}

QList<Stored> entriesOf(const MapFile &map)
{
    QList<Stored> entries;
    for (const MapPart &part : map.parts()) {
        const Header &header = part.header;
        Stored &entry = entries.emplace_back();
        entry.add<qint64>("z", header.z);
        entry.add<qint64>("x", header.x);
        entry.add<qint64>("y", header.y);
        entry.add<qint64>("line", part.line + 1);
        for (const auto &[name, text] :
             {std::pair("name", header.name), {"forest", header.forest}, {"light", header.light}}) {
            if (text)
                entry.add(name, *text);
        }
        if (!header.alignment.isEmpty())
            entry.add("alignment", toText(header.alignment));
        for (const HeaderFlag &flag : headerFlags())
            entry.add(flag.name, header.has(flag.name));
        if (const AutonomyBlock *block = map.blockOf(header.z);
            block && map.level(header.z).parts().first() == entries.size() - 1)
            entry.add("autonomy", toText(map.linesRange(block->firstLine, block->lastLine).in(map.bytes())));
        for (const MapRow &row : part.rows)
            entry.add("row", map.rowText(row));
    }
    return entries;
}

QList<Stored> entriesOf(const PlainText & /*file*/)
{
    return {};
}

QString kindOf(const Content &content)
{
    if (std::holds_alternative<PlainText>(content))
        return u"text"_s;
    return std::holds_alternative<Jar>(content) ? u"jar"_s : u"map"_s;
}

QList<Stored> recordsOf(const Content &content)
{
    return std::visit(
        [&](const auto &file) {
            QList<Stored> all = entriesOf(file);
            Stored manifest;
            manifest.add("kind", kindOf(content));
            manifest.add<qint64>("source_size", file.bytes().size());
            manifest.add("source_hash", qint64(records::checksum(file.bytes())));
            manifest.add<qint64>("entries", all.size());
            Stored index;
            index.add("index", indexOf(file));
            Stored source;
            source.add("source", file.bytes());
            return QList<Stored>{manifest, index} + all + QList<Stored>{source};
        },
        content);
}

/// Whether `found` has the fields of `expected`, in order. A newer writer may have added others among them.
bool agrees(const Stored &found, const Stored &expected)
{
    if (found.encoded() == expected.encoded())
        return true;
    Stored known = found;
    const QList<QByteArray> names = expected.names();
    const QSet<QByteArray> wanted(names.begin(), names.end());
    for (const QByteArray &name : found.names()) {
        if (!wanted.contains(name) && name != "name" && name != "value" && name != "row")
            known.remove(name);
    }
    return known.encoded() == expected.encoded();
}

/// Null unless the game's files are record jars, which with maps are all that a cache indexes.
const JarGame *asJarGame(const Game &game)
{
    return dynamic_cast<const JarGame *>(&game);
}

/// As much of a cache file as readWith() needs: its manifest and its index. Empty if it has none.
QByteArray headOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    qint64 end = records::encodeHeader(cacheFormat()).size();
    for (int record = 0; record < 2; ++record) {
        const QByteArray length = file.seek(end) ? file.read(records::lengthSize) : QByteArray();
        if (length.size() < records::lengthSize)
            return {};
        end += records::lengthSize + records::numberAt<quint32>(length, 0) + records::checksumSize;
    }
    return end <= file.size() && file.seek(0) ? file.read(end) : QByteArray();
}

bool holdsPassword(const World &world, const Content &content)
{
    const Jar *jar = std::get_if<Jar>(&content);
    return jar && jar->size() > 0 && (*jar)[0].has(world.game().traits().secretField);
}

} // namespace

QByteArray build(const Content &content)
{
    QByteArray file = records::encodeHeader(cacheFormat());
    for (const Stored &record : recordsOf(content))
        file += records::encodeRecord(record, file.size());
    return file;
}

Result<Content> unpack(QByteArrayView cache)
{
    auto reader = records::Reader::open(cache, cacheFormat());
    if (!reader)
        return refuse(reader.error());
    QList<Stored> found;
    while (!reader->atEnd() || found.size() < 3) {
        const auto record = reader->next();
        if (!record)
            return refuse(record.error());
        found.append(*record);
    }
    const auto kind = found.first().get<QString>("kind");
    const auto source = found.last().get<QByteArray>("source");
    if (!kind || !source)
        return refuse(kind ? source.error() : kind.error());
    Content content = PlainText{*source};
    if (*kind != u"text")
        content = *kind == u"map" ? Content(MapFile(*source)) : Content(Jar(*source));
    if (!std::ranges::equal(found, recordsOf(content), agrees))
        return refuse(Tr::tr("its records disagree with the source that it holds"));
    return content;
}

Result<Content> read(const QString &path)
{
    // A cache holds its source twice over, and an index that for very short lines is larger still.
    return readFile(path, limits::fileBytes * 16).and_then([&](const QByteArray &bytes) {
        return unpack(bytes).transform_error([&](const QString &cause) {
            return Tr::tr("%1: this cache cannot be used: %2. Build it again from its source.")
                .arg(path, cause);
        });
    });
}

Result<Content> readWith(QByteArrayView cache, const QByteArray &source, bool isMap)
{
    auto reader = records::Reader::open(cache, cacheFormat());
    auto manifest = reader.and_then(&records::Reader::next);
    if (!manifest)
        return refuse(manifest.error());
    if (manifest->get<QString>("kind") != (isMap ? u"map"_s : u"jar"_s)
        || manifest->get<qint64>("source_size") != source.size()
        || manifest->get<qint64>("source_hash") != qint64(records::checksum(source)))
        return refuse(Tr::tr("it was made from other text"));
    const auto index = reader->next().and_then([](Stored record) { return record.get<QByteArray>("index"); });
    if (!index)
        return refuse(index.error());
    auto content = (isMap ? mapFrom : jarFrom)(IndexReader(*index), source);
    const auto entriesIn = [isMap](const Content &read) {
        return isMap ? qint64(std::get<MapFile>(read).parts().size()) : qint64(std::get<Jar>(read).size());
    };
    if (!content || manifest->get<qint64>("entries") != entriesIn(*content))
        return refuse(Tr::tr("its index does not fit its source"));
    return std::move(*content);
}

bool hasSignature(QByteArrayView bytes)
{
    return bytes.startsWith(records::encodeHeader(cacheFormat()).first(4));
}

QString pathFor(const QString &root, const QString &sourcePath)
{
    // The hash keeps files of one name in different folders apart.
    const QString relative = QDir(root).relativeFilePath(sourcePath);
    const auto hash = quint32(records::checksum(relative.toUtf8()));
    return QDir(root).filePath(u".worldjar/cache/%1-%2.wjc"_s.arg(QFileInfo(sourcePath).fileName().left(60),
                                                                  QString::asprintf("%08x", hash)));
}

std::optional<Document> open(const World &world, const QString &path, Document::Role role,
                             const QByteArray &bytes)
{
    const bool isMap = role == Document::Map;
    const JarGame *jars = asJarGame(world.game());
    if (role == Document::Settings || (!isMap && !jars))
        return std::nullopt;
    const auto content = readWith(headOf(pathFor(world.root(), path)), bytes, isMap);
    if (!content)
        return std::nullopt;
    return isMap ? Document(path, std::get<MapFile>(*content))
                 : Document(path, role, jars->readJar(std::get<Jar>(*content)));
}

Content contentOf(const World &world, DocumentId id)
{
    const Document &document = world[id];
    if (document.isMap())
        return document.map();
    return document.isVersioned() && asJarGame(world.gameOf(id)) ? Content(document.jar())
                                                                 : PlainText{document.bytes()};
}

bool isSecret(const World &world, DocumentId id)
{
    return holdsPassword(world, contentOf(world, id))
           || QFileInfo(world[id].path())
                      .dir()
                      .dirName()
                      .compare(world.game().traits().secretFolder, Qt::CaseInsensitive)
                  == 0;
}

Result<bool> refresh(const World &world, DocumentId id)
{
    const Document &document = world[id];
    const QString path = pathFor(world.root(), document.path());
    if (!document.isVersioned() || isSecret(world, id)) {
        remove(world.root(), document.path());
        return false;
    }
    const QDir folder = QFileInfo(path).dir();
    if (const auto own = checkOwnPath(folder.path()); !own)
        return refuse(own.error());
    const QString ignore = folder.filePath(u".gitignore"_s);
    // These two hold nothing of the user's, so a link in their place can simply go.
    for (const QString &file : {path, ignore}) {
        if (QFileInfo(file).isSymLink())
            QFile::remove(file);
    }
    const QByteArray cache = build(contentOf(world, id));
    if (!QFile::exists(ignore)) {
        if (const auto written = writeFile(ignore, "*\n"); !written)
            return refuse(written.error());
    }
    const bool isStale = readFile(path, cache.size()) != cache;
    if (const auto written = isStale ? writePrivateFile(path, cache) : Result<void>(); !written)
        return refuse(written.error());
    shareLike(document.path(), path, world.root());
    return isStale;
}

void remove(const QString &root, const QString &sourcePath)
{
    if (const QString path = pathFor(root, sourcePath); checkOwnPath(QFileInfo(path).path()))
        QFile::remove(path);
}

void protect(const World &world)
{
    if (!checkOwnPath(world.settingsPath(u"cache"_s)))
        return;
    constexpr qsizetype largestPlayerCache = 256 << 10;
    QSet<QString> unclaimed;
    for (const auto &entry :
         QDirListing(world.settingsPath(u"cache"_s), {u"*.wjc"_s}, QDirListing::IteratorFlag::FilesOnly)) {
        if (!entry.isSymLink())
            unclaimed.insert(entry.filePath());
    }
    for (DocumentId id = 0; id < world.size() && !unclaimed.isEmpty(); ++id) {
        const QString path = pathFor(world.root(), world[id].path());
        if (!unclaimed.remove(path))
            continue;
        if (isSecret(world, id))
            QFile::remove(path);
        else
            shareLike(world[id].path(), path, world.root());
    }
    const QByteArray telltale = upperCased(world.game().traits().secretField).toUtf8();
    // A player's file may be gone, or may not have been opened.
    for (const QString &path : std::as_const(unclaimed)) {
        const QByteArray bytes = readFile(path, largestPlayerCache).value_or(QByteArray());
        if (telltale.isEmpty() || !bytes.contains(telltale))
            continue;
        if (const auto content = unpack(bytes); !content || holdsPassword(world, *content))
            QFile::remove(path);
    }
}

} // namespace wj::cache
