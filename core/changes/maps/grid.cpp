#include "core/changes/maps/grid.h"

#include "core/map/shapes.h"
#include "core/text/limits.h"

#include <QSet>

#include <algorithm>

namespace wj::changes::maps {
namespace {

/// Plus a byte that is not UTF-8, this gives a lone surrogate, which no decoding does.
constexpr char16_t strayBytes = 0xDC00;

QString losslessText(QByteArrayView row)
{
    QString text;
    while (!row.isEmpty()) {
        const QByteArrayView character = row.first(byteLengthOf(row, 1));
        row = row.sliced(character.size());
        if (character.size() == 1 && uchar(character[0]) >= 0x80)
            text += QChar(strayBytes + uchar(character[0]));
        else if (character != "\r")
            text += toText(character);
    }
    return text;
}

bool isStrayByte(char16_t unit)
{
    return unit >= strayBytes + 0x80 && unit <= strayBytes + 0xFF;
}

/// Takes the cells that `start` touches, at any remove, out of `left`.
Cells takePatch(const Cells &cells, QPoint start, QSet<QPoint> &left)
{
    Cells patch;
    for (QList<QPoint> edge{start}; !edge.isEmpty();) {
        const QPoint cell = edge.takeLast();
        patch.set(cell, cells.at(cell));
        for (int around = 0; around < 9; ++around) {
            if (const QPoint next = cell + QPoint(around % 3 - 1, around / 3 - 1); left.remove(next))
                edge.append(next);
        }
    }
    return patch;
}

} // namespace

Grid::Grid(QRect box, Code fill) : m_box(box), m_codes(size_t(box.width()) * box.height(), fill) {}

bool Grid::canHold(QSize size)
{
    return qint64(size.width()) * size.height() <= limits::levelCells;
}

std::optional<Grid> Grid::of(const Level &level)
{
    if (!canHold(level.bounds().size()))
        return std::nullopt;
    Grid grid(level.bounds().isEmpty() ? QRect() : level.bounds());
    const MapFile &map = level.map();
    std::vector<Glyph> glyphs;
    for (const int index : level.parts()) {
        const MapPart &part = map.parts()[index];
        for (int y = part.header.y; const MapRow &row : part.rows) {
            glyphs.resize(row.width);
            map.readRow({row.line, row.width,
                         row.decoded.isNull() ? QString() : losslessText(map.lineText(row.line))},
                        0, glyphs);
            std::memcpy(grid.row(y++) + (part.header.x - grid.m_box.left()), glyphs.data(),
                        glyphs.size() * sizeof(Code));
        }
    }
    return grid;
}

Span Grid::extent(Qt::Orientation way) const
{
    return way == Qt::Horizontal ? Span{m_box.left(), m_box.right()} : Span{m_box.top(), m_box.bottom()};
}

const Grid::Code *Grid::row(int y) const
{
    return y < m_box.top() || y > m_box.bottom() ? nullptr
                                                 : m_codes.data() + size_t(y - m_box.top()) * m_box.width();
}

Grid::Code Grid::at(QPoint cell) const
{
    const Code *codes = row(cell.y());
    return codes && cell.x() >= m_box.left() && cell.x() <= m_box.right() ? codes[cell.x() - m_box.left()]
                                                                          : none;
}

qint64 Grid::count() const
{
    return std::ranges::count_if(m_codes, [](Code code) { return code != none && code != blank; });
}

Glyph glyphOf(Grid::Code code)
{
    const auto [first, second] = std::bit_cast<Glyph>(Grid::seen(code));
    constexpr char16_t unknown = QChar::ReplacementCharacter;
    return {isStrayByte(first) ? unknown : first,
            isStrayByte(second) && !QChar::isHighSurrogate(first) ? unknown : second};
}

std::optional<QByteArray> bytesOf(std::span<const Grid::Code> row)
{
    std::u16string units(row.size() * 2, u' ');
    for (char16_t *out = units.data(); const Grid::Code code : row) {
        const auto glyph = std::bit_cast<Glyph>(Grid::seen(code));
        *out++ = glyph.first;
        *out++ = glyph.second;
    }
    if (QStringView(units).isValidUtf16())
        return QStringView(units).toUtf8();
    QByteArray bytes;
    for (QStringView rest(units); !rest.isEmpty();) {
        const QStringView character = rest.left(rest[0].isHighSurrogate() ? 2 : 1);
        rest = rest.sliced(character.size());
        if (isStrayByte(character[0].unicode()))
            bytes += char(character[0].cell());
        else if (character.isValidUtf16())
            bytes += character.toUtf8();
        else
            return std::nullopt;
    }
    return bytes;
}

std::vector<Window> windowsOf(const Grid &grid, int side, int rarity)
{
    // The hashes roll: each step takes in one row or column, and lets go of the one `side` before it.
    constexpr quint64 down = 0x9E3779B97F4A7C15;
    constexpr quint64 across = 0xC2B2AE3D27D4EB4F;
    quint64 farDown = 1;
    quint64 farAcross = 1;
    for (int step = 0; step < side; ++step) {
        farDown *= down;
        farAcross *= across;
    }
    const QRect box = grid.box();
    const int width = box.width();
    std::vector<quint64> columns(width);
    std::vector<quint64> above(width);
    std::vector<Window> windows;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const Grid::Code *entering = grid.row(y);
        const Grid::Code *leaving = grid.row(y - side);
        quint64 hash = 0;
        for (int x = 0; x < width; ++x) {
            columns[x] = columns[x] * down + (Grid::seen(entering[x]) ^ Grid::blank)
                         - (leaving ? farDown * (Grid::seen(leaving[x]) ^ Grid::blank) : 0);
            const quint64 west = hash;
            hash = hash * across + columns[x] - (x < side ? 0 : farAcross * columns[x - side]);
            if (((hash * down) >> 40 & (rarity - 1)) == 0 && hash != west && hash != above[x])
                windows.push_back({hash, {box.left() + x, y}});
            above[x] = hash;
        }
    }
    std::ranges::sort(windows, [](const Window &a, const Window &b) { return a.hash < b.hash; });
    return windows;
}

bool isGround(Glyph glyph)
{
    return glyph.exists() && glyph != voidGlyph;
}

Cells groundOf(const Level &level)
{
    return cellsIn(level, level.bounds()).mapped([](QPoint, Glyph glyph) {
        return isGround(glyph) ? glyph : Glyph();
    });
}

QList<Cells> patchesOf(const Cells &cells)
{
    constexpr qint64 mostCells = 50'000;
    constexpr qsizetype mostPatches = 200;
    if (cells.count() > mostCells)
        return {cells};
    QSet<QPoint> left;
    cells.forEach([&](QPoint cell, Glyph) { left.insert(cell); });
    QList<Cells> patches;
    cells.forEach([&](QPoint cell, Glyph) {
        if (patches.size() <= mostPatches && left.remove(cell))
            patches.append(takePatch(cells, cell, left));
    });
    return patches.size() > mostPatches ? QList{cells} : patches;
}

QRect pictureBoxOf(const Cells &cells)
{
    constexpr QSize largest(40, 40);
    QRect box = cells.bounds().adjusted(-2, -2, 2, 2);
    if (box.width() > largest.width())
        box.setLeft(std::max(box.left(), cells.rows().begin()->second.x - largest.width() / 2));
    box.setSize(box.size().boundedTo(largest));
    return box;
}

} // namespace wj::changes::maps
