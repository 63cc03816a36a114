#pragma once

#include "core/map/map_file.h"

#include <QMap>

namespace wj::changes::maps {

/// The lines of one part of a level, cut by what each is. All keep their endings.
struct PartText
{
    int index = -1; ///< among the map's parts
    QByteArray whole;
    QByteArray comments; ///< directly above the header
    QByteArray header;
    QByteArray lead; ///< between the header and the first row
    QRect box;
    QByteArrayList rows;
    QMap<int, QByteArray> breaks; ///< the other lines above the row at each y
    QByteArray trail;

    /// Empty if there is none.
    QByteArray row(int y) const { return rows.value(y - box.top()); }
};

/// One version of a level. It is a view: valid while its map is.
struct LevelText
{
    /// Where a block stood, unless that was directly under the first header.
    static constexpr QByteArrayView blockMark{"<autonomy>\n"};

    /// A level that this version lacks.
    LevelText() = default;
    explicit LevelText(const Level &source);

    QByteArrayList wholes() const;
    /// Those of its bosses, lairs and artifacts.
    QList<QPoint> points() const;

    std::optional<Level> level;
    QList<PartText> parts;
    QByteArray block; ///< lifted out of the parts' other lines
};

/// The lines above the first header, which speak of the whole file.
QByteArray headOf(const MapFile &map);

} // namespace wj::changes::maps
