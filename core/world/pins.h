#pragma once

#include "core/world/game.h"

namespace wj {

constexpr QLatin1StringView pinField("MapCell");

/// A location's tie to a map cell, written `MapCell: X,Y,Z FILE`. The file may be left out in a world of one
/// map.
struct Pin
{
    RecordAddress room;
    DocumentId map = -1;
    MapPosition position;
};

/// Refuses a value that cannot be read, or that names no cell of this world.
Result<Pin> pinOf(const World &world, RecordAddress room);
/// The file that a record's pin names, if any.
QString pinnedMapName(const RecordFile &file, int record);
QList<Pin> pinsOn(const World &world, DocumentId map);
} // namespace wj
