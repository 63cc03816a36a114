#pragma once

#include "app/drawing/box_face.h"
#include "core/layout/zone_map.h"

#include <QPalette>
#include <QSet>

namespace wj {

/// The map of a world's zones as shapes in scene units. Zones are named by their indexes in the map.
class WorldPicture
{
public:
    struct Marks
    {
        int current = -1;               ///< its joins stand out
        int hovered = -1;               ///< or else these
        std::optional<QSet<int>> found; ///< all others fade
    };

    WorldPicture() = default;
    explicit WorldPicture(ZoneMap map);

    const ZoneMap &map() const { return m_map; }
    QRectF bounds() const { return m_bounds; }
    QRectF boxOf(int zone) const;
    /// These two give -1 if there is none.
    int zoneAt(QPointF point) const;
    /// The nearest zone that way. Steps of one kind or another reach every zone.
    int zoneTowards(int from, QPoint step) const;

    void draw(QPainter &painter, const QRectF &visible, const QPalette &palette, const Marks &marks,
              FaceCache *cache = nullptr) const;

private:
    void drawJoin(QPainter &painter, const QTransform &toPixels, const ZoneMap::Join &join,
                  const QPen &pen) const;
    BoxFace faceOf(int zone, const QPalette &palette, const Marks &marks, bool isNeighbour) const;

    ZoneMap m_map;
    QRectF m_bounds;
    QRectF m_unjoined; ///< around the zones that join no other
};

} // namespace wj
