#include "app/drawing/map_painter.h"

#include "app/widgets/theme.h"

#include <QPainter>

#include <array>
#include <cstring>

namespace wj {
namespace {

/// Below this many pixels a cell, letters are only noise.
constexpr int smallestTile = 7;
constexpr QRgb highlightColour = 0xffd400;

int floorDivide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

QRgb blend(QRgb under, QRgb over, uint sixteenths)
{
    const auto part = [&](uint mask) {
        return (((under & mask) * (16 - sixteenths) + (over & mask) * sixteenths) >> 4) & mask;
    };
    return 0xff000000 | part(0xff00ff) | part(0x00ff00);
}

QRgb tintOf(Access access)
{
    constexpr std::array<QRgb, 5> tints{0, 0x18b070, 0x9a50f0, 0xf0a010, 0xe83030};
    return tints[int(access)];
}

/// So that the kinds of access differ by more than colour.
QList<QLineF> strokesOf(Access access, const QRectF &area)
{
    const QLineF rising(area.bottomLeft(), area.topRight());
    const QLineF falling(area.topLeft(), area.bottomRight());
    return access == Access::Sealed       ? QList{rising, falling}
           : access == Access::BehindDoor ? QList{rising}
           : access == Access::NoWayBack  ? QList{falling}
                                          : QList<QLineF>();
}

bool isBlank(Glyph glyph)
{
    return !glyph.exists() || glyph == voidGlyph;
}

} // namespace

/// Gathers the layers of a scene, one row at a time.
class MapPainter::RowReader
{
public:
    RowReader(const MapScene &scene, int left, int count)
        : m_scene(scene), m_left(left), m_cells(count), m_ghost(count), m_preview(count), m_selection(count),
          m_inSight(count), m_access(count),
          m_isPlain(!scene.ghost && !scene.inSight && !scene.highlight.exists()
                    && scene.overlay == Overlay::None)
    {
        for (const LegendEntry &entry : scene.legend.entries())
            m_hasProperty.push_back(scene.level.exists()
                                    && hasProperty(scene.overlay, scene.level.header(), entry));
    }

    void read(int y)
    {
        if (m_scene.seen) {
            std::ranges::fill(m_cells, Glyph());
            m_scene.seen->overlay({m_left, y}, m_cells);
        } else {
            m_scene.level.readRow({m_left, y}, m_cells);
        }
        if (m_scene.ghost)
            m_scene.ghost->readRow({m_left, y}, m_ghost);
        if (m_scene.shading)
            readShading(*m_scene.shading, y);
        const bool hadLayers = std::exchange(m_hasLayers, false);
        for (const auto &[layer, row] :
             {std::pair(m_scene.preview, &m_preview), std::pair(m_scene.selection, &m_selection),
              std::pair(m_scene.inSight, &m_inSight)}) {
            if (hadLayers)
                std::ranges::fill(*row, Glyph());
            if (layer && layer->rows().contains(y)) {
                layer->overlay({m_left, y}, *row);
                m_hasLayers = true;
            }
        }
    }

    bool isPlain() const { return m_isPlain && !m_hasLayers; }
    std::span<const Glyph> glyphs() const { return m_cells; }
    std::span<const Access> accesses() const { return m_access; }

    Look look(int column) const
    {
        Look look{.glyph = m_cells[column], .access = m_access[column]};
        if (isPlain())
            return look;
        if (m_inSight[column].exists())
            look = {m_inSight[column], {}, InGame};
        else if (m_scene.inSight)
            look.marks = m_scene.seen ? Dimmed | InGame : Dimmed;
        if (m_preview[column].exists())
            look = {m_preview[column], {}, Previewed};
        if (!isBlank(m_ghost[column]))
            look.ghost = m_ghost[column];
        if (m_selection[column].exists())
            look.marks |= Selected;
        if (m_scene.highlight.exists())
            look.marks |= look.glyph == m_scene.highlight ? Highlighted : Dimmed;
        if (m_scene.overlay != Overlay::None && !isBlank(look.glyph))
            look.marks |= m_hasProperty[m_scene.legend.indexOf(look.glyph)] ? Hatched : Dimmed;
        return look;
    }

private:
    void readShading(const Reach::Shading &shading, int y)
    {
        std::ranges::fill(m_access, Access::None);
        const QRect span = shading.box & QRect(m_left, y, int(m_access.size()), 1);
        if (span.isEmpty())
            return;
        const QPoint within = span.topLeft() - shading.box.topLeft();
        std::copy_n(shading.cells.begin() + (within.y() * shading.box.width() + within.x()), span.width(),
                    m_access.begin() + (span.left() - m_left));
    }

    const MapScene &m_scene;
    int m_left;
    std::vector<Glyph> m_cells, m_ghost, m_preview, m_selection, m_inSight;
    std::vector<Access> m_access;
    std::vector<char> m_hasProperty;
    bool m_isPlain;
    bool m_hasLayers = false;
};

MapPainter::MapPainter(const QFont &font, const QPalette &palette, Style style)
    : m_font(font), m_style(style), m_isDark(isDark(palette)),
      m_background(m_isDark ? 0xff0a0b0d : 0xffd3d6dc), m_accent(palette.color(QPalette::Highlight).rgb())
{
    m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
}

TerrainLook::Colours MapPainter::coloursOf(Glyph glyph, const Legend &legend) const
{
    if (!glyph.exists())
        return {m_background, m_background};
    return m_isDark ? legend[glyph].look.dark : legend[glyph].look.light;
}

QRgb MapPainter::paperOf(const Look &look, const Legend &legend) const
{
    QRgb paper = 0xff000000 | coloursOf(look.inLegend(), legend).paper;
    if (look.ghost.exists() && isBlank(look.glyph))
        paper = blend(paper, coloursOf(look.ghost, legend).paper, 5);
    else if (look.ghost.exists() && legend[look.ghost].is(LegendEntry::Solid))
        paper = blend(paper, m_isDark ? 0xffffff : 0, 1);
    if (look.access != Access::None)
        paper = blend(paper, tintOf(look.access), look.access == Access::Free ? 5 : 6);
    if (look.marks & Dimmed)
        paper = blend(paper, m_background, 10);
    if (look.marks & Highlighted)
        paper = blend(paper, highlightColour, 13);
    if (look.marks & Hatched)
        paper = blend(paper, 0x18b070, 4);
    // The accent alone is much the colour of water, so a selection also changes how light the ground is.
    if (look.marks & Selected)
        paper = blend(paper, blend(m_accent, m_isDark ? 0xffffff : 0, m_isDark ? 10 : 4), 6);
    else if (look.marks & Previewed)
        paper = blend(paper, m_accent, 3);
    return paper;
}

void MapPainter::draw(QPainter &painter, const QRectF &area, const Look &look, const Legend &legend) const
{
    const QRgb paper = paperOf(look, legend);
    painter.fillRect(area, QColor(paper));
    const Glyph glyph = look.inLegend();
    const QColor ink = look.marks & Highlighted
                           ? 0
                           : blend(coloursOf(glyph, legend).ink, paper, look.marks & Dimmed ? 10 : 0);
    const double side = area.width();
    if (look.marks & Hatched) {
        painter.setPen(
            QPen(QColor(blend(paper, m_isDark ? 0x7fffc8 : 0x005a30, 7)), std::max(1.0, side / 20)));
        painter.drawLine(area.bottomLeft(), area.topRight());
    }
    if (look.access > Access::Free) {
        painter.setPen(QPen(QColor(blend(paper, tintOf(look.access), 9)), std::max(1.0, side / 20)));
        painter.drawLines(strokesOf(look.access, area));
    }
    if (look.marks & Lined) {
        const QColor line(blend(paper, m_isDark ? 0xffffff : 0, look.glyph.exists() ? 2 : 1));
        painter.fillRect(QRectF(area.left(), area.bottom() - 1, side, 1), line);
        painter.fillRect(QRectF(area.right() - 1, area.top(), 1, side), line);
    }
    // The other level never prints: its stairs get a ring, which leaves this level's glyph to be read.
    if (look.ghost.exists() && legend[look.ghost].traits.testAnyFlags({LegendEntry::Up, LegendEntry::Down})) {
        painter.setBrush(Qt::NoBrush);
        const QRgb ring = coloursOf(look.ghost, legend).paper;
        painter.setPen(QPen(QColor(m_isDark ? ring : blend(ring, 0, 6)), std::max(1.5, side / 10)));
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), side / 4, side / 4);
    }
    if (isBlank(glyph))
        return;

    const LegendEntry &entry = legend[glyph];
    if (m_style == Style::Plain)
        return drawSign(painter, area, entry, ink);
    QFont font = m_font;
    font.setPixelSize(std::max(1, qRound(side * 0.74)));
    font.setBold(entry.look.isBold);
    painter.setFont(font);
    painter.setPen(ink);
    const QFontMetricsF metrics(font);
    const double baseline = std::round(area.center().y() + (metrics.ascent() - metrics.descent()) / 2);
    const QString text = printable(look.glyph.text());
    painter.drawText(QPointF(area.center().x() - metrics.horizontalAdvance(text) / 2, baseline), text);

    // A corner flag says which way a stair, climb or pit leads, without relying on colour.
    const auto flag = [&](QPointF corner, double rise) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(
            QPolygonF{corner, corner + QPointF(-side / 3, 0), corner + QPointF(0, rise * side / 3)});
    };
    if (entry.is(LegendEntry::Up))
        flag(area.topRight(), 1);
    if (entry.is(LegendEntry::Down))
        flag(area.bottomRight(), -1);
}

void MapPainter::drawSign(QPainter &painter, const QRectF &area, const LegendEntry &entry,
                          const QColor &ink) const
{
    const QTransform fromUnit(area.width(), 0, 0, area.height(), area.center().x(), area.center().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    if (entry.is(LegendEntry::Door))
        painter.drawRect(fromUnit.mapRect(entry.is(LegendEntry::Upright) ? QRectF(-0.1, -0.5, 0.2, 1)
                                                                         : QRectF(-0.5, -0.1, 1, 0.2)));
    const bool isBoth = entry.is(LegendEntry::Up) && entry.is(LegendEntry::Down);
    for (const auto &[trait, way] : {std::pair(LegendEntry::Up, -1), {LegendEntry::Down, 1}}) {
        const double base = way * (isBoth ? 0.05 : -0.25);
        if (entry.is(trait))
            painter.drawPolygon(fromUnit.map(QPolygonF{{-0.32, base}, {0.32, base}, {0, way * 0.35}}));
    }
}

void MapPainter::drawCell(QPainter &painter, const QRectF &area, Glyph glyph, const Legend &legend,
                          Access access) const
{
    draw(painter, area, {.glyph = glyph, .access = access}, legend);
}

const QImage &MapPainter::tile(const Look &look, const Legend &legend, int side)
{
    QImage &image = m_tiles[look];
    if (image.isNull()) {
        image = QImage(side, side, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, image.rect(), look, legend);
    }
    return image;
}

void MapPainter::render(QImage &image, const MapScene &scene, QPoint origin, double cellPixels)
{
    if (const int side = qRound(cellPixels); side >= smallestTile)
        renderTiles(image, scene, origin, side);
    else
        renderDots(image, scene, origin, std::max(side, 1), std::max(qRound(1 / cellPixels), 1));
}

void MapPainter::renderTiles(QImage &image, const MapScene &scene, QPoint origin, int side)
{
    constexpr qsizetype mostTilePixels = 8 << 20;
    if (std::exchange(m_tileSide, side) != side || m_tiles.size() * side * side > mostTilePixels)
        m_tiles.clear();
    const int left = floorDivide(origin.x(), side);
    const int lead = origin.x() - left * side;
    const int columns = (lead + image.width() + side - 1) / side;
    RowReader reader(scene, left, columns);
    std::vector<const QRgb *> tiles(columns);
    std::vector<QRgb> line(size_t(columns) * side + 8);
    for (int y = 0; y < image.height();) {
        const int row = floorDivide(origin.y() + y, side);
        reader.read(row);
        Look previous;
        for (int column = 0; column < columns; ++column) {
            Look look = reader.look(column);
            look.marks |= scene.hasGridLines ? Lined : 0;
            const bool isRepeat = std::exchange(previous, look) == look && column > 0;
            tiles[column] = isRepeat
                                ? tiles[column - 1]
                                : reinterpret_cast<const QRgb *>(tile(look, scene.legend, side).constBits());
        }
        for (int within = origin.y() + y - row * side; within < side && y < image.height(); ++within, ++y) {
            for (int column = 0; column < columns; ++column)
                std::memcpy(&line[column * side], tiles[column] + within * side, side * sizeof(QRgb));
            std::memcpy(image.scanLine(y), &line[lead], image.width() * sizeof(QRgb));
        }
    }
}

void MapPainter::renderDots(QImage &image, const MapScene &scene, QPoint origin, int side, int stride) const
{
    // Stairs and doors matter most, and their paper is already strong. Ink tints the rest, as the eye would.
    std::vector<std::array<QRgb, 5>> plain; // for each kind of access
    for (const LegendEntry &entry : scene.legend.entries()) {
        const auto &[ink, paper] = m_isDark ? entry.look.dark : entry.look.light;
        auto &colours = plain.emplace_back();
        colours[0] = blend(paper, ink, entry.glyph == voidGlyph ? 0 : 2);
        for (size_t access = 1; access < colours.size(); ++access)
            colours[access] = blend(colours[0], tintOf(Access(access)), 8);
    }
    // Only the columns that can hold something are read.
    QRect content = scene.level.bounds() | (scene.ghost ? scene.ghost->bounds() : QRect())
                    | (scene.preview ? scene.preview->bounds() : QRect());
    const int left = std::max(floorDivide(origin.x(), side), floorDivide(content.left(), stride));
    const int end =
        std::min(floorDivide(origin.x() + image.width() - 1, side), floorDivide(content.right(), stride)) + 1;
    image.fill(m_background);
    if (left >= end)
        return;
    RowReader reader(scene, left * stride, (end - left) * stride);
    std::vector<QRgb> dots(end - left);
    std::vector<QRgb> line(dots.size() * side + smallestTile + 1);
    const int start = left * side - origin.x();
    const int from = std::max(start, 0);
    const int to = std::min(start + int(dots.size()) * side, image.width());
    for (int y = 0; y < image.height();) {
        const int row = floorDivide(origin.y() + y, side);
        const int next = std::min((row + 1) * side - origin.y(), image.height());
        if (row * stride >= content.top() && row * stride <= content.bottom()) {
            reader.read(row * stride);
            const std::span glyphs = reader.glyphs();
            const std::span accesses = reader.accesses();
            for (size_t cell = 0; QRgb & dot : dots) {
                dot = glyphs[cell].exists() ? plain[scene.legend.indexOf(glyphs[cell])][int(accesses[cell])]
                                            : m_background;
                cell += stride;
            }
            for (int dot = 0; !reader.isPlain() && dot < end - left; ++dot) {
                if (const Look look = reader.look(dot * stride); look.marks != 0 || look.ghost.exists())
                    dots[dot] = paperOf(look, scene.legend);
            }
            // A fixed run is quicker to write than one of `side`, and the next dot covers the excess.
            for (int dot = 0; side > 1 && dot < end - left; ++dot)
                std::fill_n(&line[dot * side], smallestTile + 1, QRgb(dots[dot]));
            const QRgb *pixels = (side > 1 ? line : dots).data() + (from - start);
            for (; y < next; ++y)
                std::memcpy(image.scanLine(y) + from * sizeof(QRgb), pixels, (to - from) * sizeof(QRgb));
        }
        y = next;
    }
}

} // namespace wj
