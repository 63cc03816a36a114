#include "core/circle/files/world_file.h"

#include "core/circle/files/field_path.h"
#include "core/circle/files/mentions.h"
#include "core/circle/files/prose.h"
#include "core/circle/files/reader.h"

namespace wj::circle {

namespace {

ColourCounts colourEndsIn(QByteArrayView bytes)
{
    ColourCounts counts{};
    for (const char mark : {'@', '&', '{', '^', '`', '\\'}) {
        for (qsizetype at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
            const auto end = std::ranges::find_if(colourEnds, [&](const char *code) {
                return *code == mark && bytes.sliced(at).startsWith(code);
            });
            if (end != colourEnds.end())
                ++counts[end - colourEnds.begin()];
        }
    }
    return counts;
}

std::shared_ptr<const Reading> readAs(Kind kind, QByteArrayView bytes,
                                      const std::shared_ptr<const Grammar> &grammar)
{
    Reader reader(bytes, grammar);
    if (kind == Kind::Zone)
        readZone(reader);
    else if (kind == Kind::Shop && !grammar->shape(kind).isUnknown)
        readShops(reader);
    else if (kind == Kind::Listing)
        readIndex(reader);
    else
        readRecords(reader, kind);
    reader.reading().isUtf8 = bytes.isValidUtf8();
    if (kind == Kind::Room || kind == Kind::Mob || kind == Kind::Object)
        reader.reading().colourEnds = colourEndsIn(bytes);
    return std::make_shared<const Reading>(std::move(reader.reading()));
}

/// Whether the two differ in nothing but their strings.
bool hasSameStructure(const Reading &a, const Reading &b)
{
    const auto ofCell = [](const Cell &cell) { return std::pair(cell.column, cell.value); };
    const auto ofBlock = [](const Block &block) {
        return std::tuple(block.part, block.number, block.firstCell);
    };
    return a.isUtf8 == b.isUtf8 && std::ranges::equal(a.cells, b.cells, {}, ofCell, ofCell)
           && std::ranges::equal(a.blocks, b.blocks, {}, ofBlock, ofBlock)
           && std::ranges::equal(a.slips, b.slips, {}, &Slip::type, &Slip::type)
           && std::ranges::equal(a.entries, b.entries, {}, &Entry::letter, &Entry::letter);
}

bool hasSameMentions(const Record &a, const Record &b)
{
    const auto ofCell = [](const Cell &cell) { return std::pair(cell.column, cell.value); };
    return a.written(script::commands) == b.written(script::commands)
           || std::ranges::equal(scriptOf(a).cells, scriptOf(b).cells, {}, ofCell, ofCell);
}

} // namespace

WorldFile::WorldFile(Kind kind, QByteArray bytes, const std::shared_ptr<const Grammar> &grammar)
    : m_kind(kind), m_bytes(std::move(bytes)), m_reading(readAs(kind, m_bytes, grammar))
{
}

const Heads &WorldFile::heads() const
{
    return m_heads.get([this] { return headsIn(m_kind, m_bytes); });
}

bool WorldFile::isAscii() const
{
    return m_isAscii.get([this] { return m_reading->isUtf8 && codePointCount(m_bytes) == m_bytes.size(); });
}

const TriggerScript &WorldFile::script(int index) const
{
    return *m_scripts.get([this] {
        std::vector<std::shared_ptr<const TriggerScript>> scripts(size());
        for (int record = 0; record < size(); ++record)
            scripts[record] = std::make_shared<const TriggerScript>(scriptOf((*this)[record]));
        return scripts;
    })[index];
}

ByteRange WorldFile::range(int index) const
{
    const Entry &entry = m_reading->entries[index];
    return {entry.begin, entry.end};
}

int WorldFile::recordCount() const
{
    return int(std::ranges::count_if(m_reading->entries, [](const Entry &entry) {
        return entry.kind != Kind::Reset && entry.kind != Kind::Listing;
    }));
}

QString WorldFile::key(int index) const
{
    const Entry &entry = m_reading->entries[index];
    if (entry.kind == Kind::Listing)
        return (*this)[index].name();
    return entry.vnum < 0 ? QString() : QString::number(entry.vnum);
}

QString WorldFile::label(int index) const
{
    const Record record = (*this)[index];
    return record.writtenVnum() < 0 ? QString() : key(index) + u' ' + withoutColour(record.name());
}

QList<FieldText> WorldFile::fields(int index) const
{
    const Record record = (*this)[index];
    QList<FieldText> texts;
    for (const FieldPath &path : valuePathsOf(record)) {
        if (path.cell && path.column->isString() && m_kind != Kind::Listing)
            texts.append({path.name, textOf(record, path)});
    }
    return texts;
}

QString WorldFile::text(int index, const QString &field) const
{
    const Record record = (*this)[index];
    const auto path = pathNamed(record, field);
    return path ? textOf(record, *path) : QString();
}

std::optional<ByteRange> WorldFile::rangeOf(int index, const QString &field) const
{
    if (field.isEmpty())
        return range(index);
    const Record record = (*this)[index];
    const auto path = pathNamed(record, field);
    if (path && path->cell)
        return path->cell->range();
    if (path && path->block)
        return path->block->range();
    return std::nullopt;
}

RecordFile::Applied WorldFile::apply(const Splices &splices)
{
    // A file holds one zone's records, so it is small enough to read again whole.
    m_heads = {};
    m_isAscii = {};
    m_scripts = {};
    const QByteArray oldBytes = m_kind == Kind::Trigger ? m_bytes : QByteArray();
    const Splices inverse = applySplices(m_bytes, splices);
    // An edit is tried on a copy before it is made, so the same bytes mostly come twice in a row.
    thread_local std::tuple<Kind, QByteArray, std::shared_ptr<const Reading>> last;
    auto &[kind, bytes, reading] = last;
    if (!reading || kind != m_kind || reading->grammar != m_reading->grammar || bytes != m_bytes)
        last = {m_kind, m_bytes, readAs(m_kind, m_bytes, m_reading->grammar)};
    const auto old = std::exchange(m_reading, reading);
    bool isSame = m_kind != Kind::Listing && hasSameStructure(*old, *m_reading);
    for (int index = 0; isSame && m_kind == Kind::Trigger && index < size(); ++index)
        isSame = hasSameMentions(Record(oldBytes, *old, index), (*this)[index]);
    return {inverse, isSame ? Effect::Text : Effect::Structure};
}

const WorldFile *asWorldFile(const Document &document)
{
    return dynamic_cast<const WorldFile *>(&document.records());
}

const WorldFile &fileOf(const World &world, DocumentId id)
{
    return dynamic_cast<const WorldFile &>(world[id].records());
}

Record recordAt(const World &world, RecordAddress address)
{
    return fileOf(world, address.document)[address.record];
}

} // namespace wj::circle
