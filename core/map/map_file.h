#pragma once

#include "core/map/glyph.h"
#include "core/map/header.h"
#include "core/text/splice.h"

#include <QRect>

#include <span>

namespace wj {

struct MapLine
{
    enum Kind : quint8 {
        Skipped, ///< empty, or a stray `</autonomy>`
        Comment,
        Heading,
        PlainRow, ///< ASCII without `<` or CR: one byte a character, and no bearing on any other line
        OtherRow,
        BlockOpener,
        BlockBody,
        BlockCloser,
        Orphan, ///< a row before the first header
    };

    qint32 begin = 0;
    qint32 end = 0; ///< before the line ending
    Kind kind = Skipped;

    ByteRange range() const { return {begin, end}; }
    bool isRow() const { return kind == PlainRow || kind == OtherRow; }
    bool operator==(const MapLine &) const = default;
};

struct MapRow
{
    int line = 0;
    int width = 0;   ///< in cells
    QString decoded; ///< only for an OtherRow

    bool operator==(const MapRow &) const = default;
};

/// A header and the rows below it. Parts that share a z make one level. Lines count from 0.
struct MapPart
{
    int line = 0;
    Header header;
    QList<MapRow> rows;
    int width = 0;

    QRect bounds() const { return {header.x, header.y, width, int(rows.size())}; }
    bool operator==(const MapPart &) const = default;
};

/// The spawn settings of the level whose `<z>` was last seen above it.
struct AutonomyBlock
{
    int z = 0;
    int firstLine = 0;
    int lastLine = 0;
    bool isClosed = true;

    bool operator==(const AutonomyBlock &) const = default;
};

class Level;

/// The bytes of a Dragon's Spine map and how the game's loader reads them. Reading never fails:
/// what would stop the game is listed by mapFaults().
class MapFile
{
public:
    MapFile() = default;
    explicit MapFile(QByteArray bytes);
    /// Takes lines from a cache in place of scanning. Fails if they do not fit the bytes.
    static std::optional<MapFile> fromLines(QByteArray bytes, QList<MapLine> lines);

    const QByteArray &bytes() const { return m_bytes; }
    const QList<MapLine> &lines() const { return m_lines; }
    const QList<MapPart> &parts() const { return m_parts; }
    const QList<AutonomyBlock> &blocks() const { return m_blocks; }

    QByteArrayView lineText(int line) const { return m_lines[line].range().in(m_bytes); }
    /// Whole lines with their endings. `last` may be one less than `first`, for the place between two lines.
    ByteRange linesRange(int first, int last) const;
    int lineAt(qsizetype offset) const;
    /// Where a part starts, with the comments directly above its header. One past the last part is the end.
    int firstLineOf(qsizetype part) const;
    QString rowText(const MapRow &row) const;
    /// Fills `out` with the row's cells from `column` on. They must all exist.
    void readRow(const MapRow &row, int column, std::span<Glyph> out) const;

    /// Each z once, highest first.
    QList<int> heights() const;
    Level level(int z) const;
    const AutonomyBlock *blockOf(int z) const;
    /// Cells other than void.
    qint64 cellCount() const;

    /// The cell written at `offset`, or the first cell of the part that the offset belongs to.
    std::optional<MapPosition> positionAt(qsizetype offset) const;
    std::optional<ByteRange> rangeOf(MapPosition position) const;

    /// Re-scans only the rows touched when nothing else can be affected. Returns the splices that undo these.
    Splices apply(const Splices &splices);

private:
    bool rescanRows(ByteRange touched, qsizetype growth);
    void assemble();

    QByteArray m_bytes;
    QList<MapLine> m_lines;
    QList<MapPart> m_parts;
    QList<AutonomyBlock> m_blocks;
};

/// The cells at one z. It is a view: valid until its map changes.
class Level
{
public:
    Level(const MapFile &map, int z);

    const MapFile &map() const { return *m_map; }
    int z() const { return m_z; }
    bool exists() const { return !m_parts.isEmpty(); }
    /// Indexes into MapFile::parts().
    const QList<int> &parts() const { return m_parts; }
    /// The first part's, which is the one that the game takes the name and flags from.
    const Header &header() const { return m_map->parts()[m_parts.first()].header; }
    QRect bounds() const { return m_bounds; }

    Glyph at(QPoint cell) const;
    /// Fills `out` with the cells from `start` eastward.
    void readRow(QPoint start, std::span<Glyph> out) const;
    /// -1 where there is no cell.
    int partAt(QPoint cell) const;

private:
    const MapFile *m_map;
    int m_z;
    QList<int> m_parts;
    QRect m_bounds;
};

} // namespace wj
