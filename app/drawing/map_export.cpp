#include "app/drawing/map_export.h"

#include "app/drawing/export.h"
#include "app/drawing/map_markers.h"
#include "app/drawing/map_painter.h"
#include "app/widgets/theme.h"
#include "core/map/shapes.h"
#include "core/store/exports.h"
#include "core/world/pins.h"

#include <QPainter>

#include <cmath>

namespace wj {
namespace {

/// Levels side by side, in rows, with the key below. A single level with nothing added has no margin.
class MapSheet
{
public:
    MapSheet(const MapFile &map, const Legend &legend, const MapPicture &picture, const QFont &font)
        : m_map(map), m_legend(legend), m_picture(picture),
          m_cells(font, paletteOf(Qt::ColorScheme::Light),
                  picture.isPlain ? MapPainter::Style::Plain : MapPainter::Style::Glyphs),
          m_hasTitles(picture.levels.size() > 1 || picture.hasKey),
          m_margin(m_hasTitles || picture.hasGrid ? 36 : 0)
    {
        m_font.setPixelSize(13);
        if (!picture.hasKey)
            return;
        std::vector<char> isUsed(legend.entries().size());
        for (const int z : picture.levels) {
            for (const Glyph glyph : glyphCounts(map.level(z)).keys())
                isUsed[legend.indexOf(glyph)] = glyph == voidGlyph ? 0 : 1;
        }
        for (size_t index = 1; index < isUsed.size(); ++index) {
            if (isUsed[index] != 0)
                m_key.append(&legend.entries()[qsizetype(index)]);
        }
    }

    /// Returns the size of the sheet.
    QSizeF layOut(int side)
    {
        m_side = side;
        const double top = m_margin + (m_hasTitles ? titleHeight : 0);
        double area = 0;
        double widest = m_key.isEmpty() ? 0 : keyEntry.width();
        QList<QSizeF> spaces;
        for (const int z : m_picture.levels) {
            const QSizeF cells = QSizeF(m_map.level(z).bounds().size()) * side;
            const double title = m_hasTitles ? QFontMetrics(titleFont()).horizontalAdvance(titleOf(z)) : 0;
            spaces.append({std::max(cells.width(), title) + m_margin, cells.height() + top});
            area += spaces.last().width() * spaces.last().height();
            widest = std::max(widest, spaces.last().width());
        }
        const double rowWidth = std::max(widest, std::sqrt(area) * 1.4);
        m_corners.clear();
        QSizeF used(widest, 0);
        for (QPointF next; const QSizeF space : std::as_const(spaces)) {
            if (next.x() + space.width() > rowWidth)
                next = {0, used.height()};
            m_corners.append(next + QPointF(m_margin, top));
            next.rx() += space.width();
            used = used.expandedTo({next.x(), next.y() + space.height()});
        }
        m_keyTop = used.height() + m_margin / 2;
        m_keyColumns = std::max(int((used.width() - m_margin) / keyEntry.width()), 1);
        const double keyHeight = std::ceil(double(m_key.size()) / m_keyColumns) * keyEntry.height();
        return used + QSizeF(m_margin, m_margin + keyHeight);
    }

    void draw(QPainter &painter, bool isVector, const QList<Pin> &pins)
    {
        if (m_margin > 0)
            painter.fillRect(painter.viewport(), Qt::white);
        for (qsizetype index = 0; const int z : m_picture.levels) {
            const Level level = m_map.level(z);
            const QPointF corner = m_corners[index++];
            const CellPlane plane{corner - QPointF(level.bounds().topLeft()) * m_side, double(m_side)};
            isVector ? drawShapes(painter, level, plane) : drawPixels(painter, level, corner.toPoint());
            painter.setPen(Qt::black);
            painter.setFont(titleFont());
            if (m_hasTitles)
                painter.drawText(corner - QPointF(0, m_picture.hasGrid ? 24 : 10), titleOf(z));
            painter.setFont(m_font);
            if (m_picture.hasGrid)
                drawGrid(painter, level.bounds(), plane);
            if (!m_picture.hasMarkers || m_picture.isForPlayers)
                continue;
            drawSpawns(painter, plane, spawnsOf(m_map, z));
            painter.setRenderHint(QPainter::Antialiasing);
            for (const Pin &pin : pins) {
                if (pin.position.z == z)
                    drawPin(painter, plane.areaOf(pin.position.cell));
            }
            painter.setRenderHint(QPainter::Antialiasing, false);
        }
        drawKey(painter);
    }

private:
    static constexpr int titleHeight = 16;
    static constexpr QSize keyEntry{270, 28};

    QFont titleFont() const
    {
        QFont font = m_font;
        font.setPixelSize(17);
        font.setBold(true);
        return font;
    }

    QString titleOf(int z) const
    {
        return printable(
            u"%1  (z %2)"_s.arg(m_map.level(z).header().name.value_or(QString()).left(80), QString::number(z))
                .trimmed());
    }

    void drawShapes(QPainter &painter, const Level &level, CellPlane plane) const
    {
        cellsIn(level, level.bounds()).forEach([&](QPoint cell, Glyph glyph) {
            m_cells.drawCell(painter, plane.areaOf(cell), glyph, m_legend);
        });
    }

    void drawPixels(QPainter &painter, const Level &level, QPoint corner)
    {
        constexpr int stripHeight = 512;
        const QRect box = level.bounds();
        for (int y = 0; y < box.height() * m_side; y += stripHeight) {
            QImage strip(box.width() * m_side, std::min(stripHeight, box.height() * m_side - y),
                         QImage::Format_RGB32);
            m_cells.render(strip, {level, m_legend}, box.topLeft() * m_side + QPoint(0, y), m_side);
            painter.drawImage(corner + QPoint(0, y), strip);
        }
    }

    void drawGrid(QPainter &painter, QRect box, CellPlane plane) const
    {
        const QRectF area = plane.areaOf(box.topLeft()) | plane.areaOf(box.bottomRight());
        const int numbered = m_side >= 8 ? 5 : m_side >= 2 ? 20 : 50;
        const auto rule = [&](int number, const QLineF &line, const QRectF &label, Qt::Alignment alignment) {
            painter.setPen(QColor(0, 0, 0, 45));
            if (m_side >= 4 || number % numbered == 0)
                painter.drawLine(line);
            painter.setPen(Qt::darkGray);
            if (number % numbered == 0)
                painter.drawText(label, int(alignment | Qt::TextDontClip), QString::number(number));
        };
        for (int x = box.left(); x <= box.right(); ++x) {
            const double left = plane.areaOf({x, 0}).left();
            rule(x, {left, area.top(), left, area.bottom()}, {left, area.top() - 18, plane.side, 16},
                 Qt::AlignCenter);
        }
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const double top = plane.areaOf({0, y}).top();
            rule(y, {area.left(), top, area.right(), top}, {area.left() - 34, top, 30, plane.side},
                 Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    void drawKey(QPainter &painter) const
    {
        for (int index = 0; const LegendEntry *entry : m_key) {
            const QPoint slot(index % m_keyColumns * keyEntry.width(),
                              index / m_keyColumns * keyEntry.height());
            const QRectF swatch(QPointF(m_margin, m_keyTop) + slot, QSizeF(22, 22));
            m_cells.drawCell(painter, swatch, entry->glyph, m_legend);
            painter.setFont(m_font);
            painter.setPen(Qt::black);
            painter.drawText(
                QRectF(swatch.topRight() + QPointF(6, 0), QSizeF(keyEntry.width() - 32, 22)),
                Qt::AlignVCenter,
                painter.fontMetrics().elidedText(entry->name, Qt::ElideRight, keyEntry.width() - 32));
            ++index;
        }
    }

    const MapFile &m_map;
    const Legend &m_legend;
    const MapPicture &m_picture;
    MapPainter m_cells;
    QFont m_font;
    bool m_hasTitles;
    double m_margin;
    int m_side = 1;
    QList<QPointF> m_corners;
    QList<const LegendEntry *> m_key;
    double m_keyTop = 0;
    int m_keyColumns = 1;
};

Result<MapFile> mapForPlayers(const World &world, DocumentId map, std::optional<MapPosition> start)
{
    const QList<marks::Mark> marked = marks::read(world);
    const MapSecrets secrets = marks::secretsOf(marked, map, start);
    if (lacksStart(world[map].map(), world.legend(), secrets))
        return refuse(Tr::tr("%1 has secrets, and does not say on which side of them players start. Mark a "
                             "start, or give one with --from=X,Y,Z.")
                          .arg(world[map].fileName()));
    return checkForPlayers(world, marked).and_then([&] {
        return playersView(world[map].map(), world.legend(), secrets);
    });
}

} // namespace

Result<void> exportMap(const World &world, DocumentId map, const MapPicture &picture, const QString &path,
                       const QFont &font)
{
    constexpr qint64 mostShapes = 250'000;
    const MapFile &whole = world[map].map();
    for (const int z : picture.levels) {
        if (whole.level(z).bounds().isEmpty())
            return refuse(Tr::tr("%1 has no cells at z=%2. Choose another level.")
                              .arg(world[map].fileName(), QString::number(z)));
    }
    const Result<MapFile> shown = picture.isForPlayers ? mapForPlayers(world, map, picture.start) : whole;
    if (!shown)
        return refuse(shown.error());
    MapPicture drawn = picture;
    drawn.levels = shown->heights();
    drawn.levels.removeIf([&](int z) {
        return shown->level(z).bounds().isEmpty()
               || (!picture.levels.isEmpty() && !picture.levels.contains(z));
    });
    if (drawn.levels.isEmpty())
        return refuse(picture.isForPlayers
                          ? Tr::tr("Players can get to none of that without passing a secret or a spoiler. "
                                   "If they can, mark where they arrive.")
                          : Tr::tr("%1 has no cells to draw.").arg(world[map].fileName()));
    qint64 cells = 0;
    for (const int z : std::as_const(drawn.levels))
        cells += qint64(shown->level(z).bounds().width()) * shown->level(z).bounds().height();

    MapSheet sheet(*shown, world.legend(), drawn, font);
    int side = picture.cellPixels;
    while (side > 0 && !isSvg(path) && roomToGrow(sheet.layOut(side)) < 1)
        --side;
    if (side == 0 || (isSvg(path) && cells > mostShapes))
        return refuse(Tr::tr("This spreads over %L1 cells, too many for such a picture. An SVG holds "
                             "250,000, and a PNG 64 million.")
                          .arg(cells));
    return exportPicture(world, path, sheet.layOut(side).toSize(), 1, [&](QPainter &painter, bool isVector) {
        sheet.draw(painter, isVector, pinsOn(world, map));
    });
}

} // namespace wj
