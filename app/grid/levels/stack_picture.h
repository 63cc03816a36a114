#pragma once

#include "core/map/ways.h"

#include <QImage>
#include <QTransform>

namespace wj {

/// A map's levels as tilted plates, one to a row and highest first. Cells with the same x and y lie on one
/// upright line. It is made off the interface thread, so that a frame only copies its images.
struct StackPicture
{
    struct Plate
    {
        int z = 0;
        QImage image;
        QPointF corner;       ///< of the image, in its row
        QTransform fromCells; ///< to its row
        int rowHeight = 0;
        int broken = 0;
    };
    struct Rope
    {
        Stairway way;
        int fromRow = 0;
        int toRow = -1;
        bool isClimb = false;  ///< or a pit
        bool isBroken = false; ///< it has no partner, or one that does not lead back
    };
    struct Room
    {
        QRect area; ///< for the plates, which overflow it downwards rather than become too small to read
        int leastRowHeight = 0;
        double pixelRatio = 1;
        bool isDark = false;
    };

    static StackPicture of(const MapFile &map, const Legend &legend, const Room &room);

    QList<Plate> plates;
    QList<Rope> ropes; ///< a pair has one, from its upper end
};

} // namespace wj
