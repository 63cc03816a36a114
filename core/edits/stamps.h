#pragma once

#include "core/map/cells.h"
#include "core/world/world.h"

namespace wj {

constexpr QLatin1StringView stampsName("stamps.wrj");

/// A pattern of cells that is kept with the world.
struct NamedStamp
{
    QString name;
    Cells cells;
};
QList<NamedStamp> stampsOf(const World &world);
/// Replaces the stamp of that name, and no cells remove it. `jar` is the settings jar called stampsName.
Result<Edit> setStamp(const World &world, DocumentId jar, const NamedStamp &stamp);

} // namespace wj
