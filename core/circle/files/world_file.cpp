#include "core/circle/files/world_file.h"

#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/files/reader.h"

namespace wj::circle {

namespace {

Reading readAs(Kind kind, QByteArrayView bytes)
{
    switch (kind) {
    case Kind::Zone:
        return readZone(bytes);
    case Kind::Shop:
        return readShops(bytes);
    case Kind::Listing:
        return readIndex(bytes);
    default:
        return readRecords(kind, bytes);
    }
}

/// Whether the two differ in nothing but their strings.
bool hasSameStructure(const Reading &a, const Reading &b)
{
    const auto ofCell = [](const Cell &cell) { return std::pair(cell.column, cell.value); };
    const auto ofBlock = [](const Block &block) {
        return std::tuple(block.part, block.number, block.firstCell);
    };
    return std::ranges::equal(a.cells, b.cells, {}, ofCell, ofCell)
           && std::ranges::equal(a.blocks, b.blocks, {}, ofBlock, ofBlock)
           && std::ranges::equal(a.slips, b.slips, {}, &Slip::type, &Slip::type)
           && std::ranges::equal(a.entries, b.entries, {}, &Entry::letter, &Entry::letter);
}

} // namespace

WorldFile::WorldFile(Kind kind, QByteArray bytes)
    : m_kind(kind), m_bytes(std::move(bytes)),
      m_reading(std::make_shared<const Reading>(readAs(kind, m_bytes)))
{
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
    // Vnums have 16 bits, so these files are small enough to read again whole.
    const Splices inverse = applySplices(m_bytes, splices);
    const auto old = std::exchange(m_reading, std::make_shared<const Reading>(readAs(m_kind, m_bytes)));
    return {inverse,
            m_kind != Kind::Listing && hasSameStructure(*old, *m_reading) ? Effect::Text : Effect::Structure};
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
