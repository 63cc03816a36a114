#include "app/grid/levels/stack_picture.h"

#include <QColor>

#include <cmath>

namespace wj {
namespace {

constexpr int plateGap = 8;

/// Air and floors are as pale as a light window.
QRgb shaded(QRgb paper)
{
    return qRgb(qRed(paper) * 7 / 8, qGreen(paper) * 7 / 8, qBlue(paper) * 7 / 8);
}

/// Sampled at twice the size, so that thin walls fade and do not vanish.
QImage plateImage(const Level &level, const Legend &legend, const QTransform &tilt, double scale,
                  const StackPicture::Room &room)
{
    const QRect box = level.bounds();
    const QRectF tilted = tilt.mapRect(QRectF(box));
    const double pixels = 2 * scale * room.pixelRatio;
    const QSize size(qCeil(tilted.width() * pixels / 2), qCeil(tilted.height() * pixels / 2));
    if (size.isEmpty())
        return {};
    const QRgb sheet = qPremultiply(room.isDark ? 0x14ffffff : 0x16000000);
    QImage image(size * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QTransform untilt = tilt.inverted();
    std::vector<Glyph> row(box.width());
    for (int line = 0; line < image.height(); ++line) {
        const QPointF start = untilt.map(tilted.topLeft() + QPointF(0.5, line + 0.5) / pixels);
        if (start.y() >= box.bottom() + 1)
            break;
        level.readRow({box.left(), qFloor(start.y())}, row);
        auto *out = reinterpret_cast<QRgb *>(image.scanLine(line));
        for (int pixel = 0; pixel < image.width(); ++pixel) {
            const int column = qFloor(start.x() + pixel / pixels) - box.left();
            if (column < 0 || column >= box.width())
                continue;
            const TerrainLook &look = legend[row[column]].look;
            out[pixel] = !row[column].exists() || row[column] == voidGlyph ? sheet
                         : room.isDark                                     ? 0xff000000 | look.dark.paper
                                                                           : shaded(look.light.paper);
        }
    }
    image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(room.pixelRatio);
    return image;
}

void addRopes(StackPicture &picture, const MapFile &map, const Legend &legend)
{
    constexpr qsizetype mostRopes = 2000;
    const QList<int> heights = map.heights();
    const Passages passages(map, legend);
    for (const Stairway &way : waysOf(map, legend)) {
        const auto back =
            way.to ? passages.follow(*way.to, way.passage == Passage::Up ? Passage::Down : Passage::Up)
                   : std::nullopt;
        const bool isBroken = !back || !back->isPartner || back->position.z != way.from.z;
        const int row = int(heights.indexOf(way.from.z));
        picture.plates[row].broken += isBroken ? 1 : 0;
        if ((isBroken || way.passage == Passage::Down) && picture.ropes.size() < mostRopes)
            picture.ropes.append({way, row, way.to ? int(heights.indexOf(way.to->z)) : -1,
                                  legend[map.level(way.from.z).at(way.from.cell)].partner.exists(),
                                  isBroken});
    }
}

} // namespace

StackPicture StackPicture::of(const MapFile &map, const Legend &legend, const Room &room)
{
    constexpr double largestScale = 12;
    constexpr double readableScale = 3;
    constexpr double flattest = 0.25;
    const QList<Level> levels = mapped(map.heights(), [&](int z) { return map.level(z); });
    double depth = 0.5; // of a cell, against its width
    const auto tilt = [&] { return QTransform(1, 0, -0.4, depth, 0, 0); };
    const auto tiltedBox = [&](const Level &level) { return tilt().mapRect(QRectF(level.bounds())); };
    QRectF extent;
    for (const Level &level : levels)
        extent |= tiltedBox(level);
    double scale = std::min(std::max(room.area.width(), 1) / std::max(extent.width(), 1.0), largestScale);
    const auto rowHeight = [&](const Level &level) {
        return std::max(qCeil(tiltedBox(level).height() * scale) + plateGap, room.leastRowHeight);
    };
    // Plates that do not fit lie flatter, and only then shrink.
    while ((depth > flattest || scale > readableScale)
           && std::ranges::fold_left(mapped(levels, rowHeight), 0, std::plus()) > room.area.height())
        (depth > flattest ? depth : scale) *= 0.97;

    StackPicture picture;
    for (const Level &level : levels) {
        const QRectF box = tiltedBox(level);
        const QPointF corner(std::round(room.area.center().x() + (box.left() - extent.center().x()) * scale),
                             std::round((rowHeight(level) - box.height() * scale) / 2));
        const QPointF origin = corner - box.topLeft() * scale;
        picture.plates.append({level.z(), plateImage(level, legend, tilt(), scale, room), corner,
                               tilt() * QTransform(scale, 0, 0, scale, origin.x(), origin.y()),
                               rowHeight(level)});
    }
    addRopes(picture, map, legend);
    return picture;
}

} // namespace wj
