#pragma once

#include "core/layout/layout.h"

namespace wj {

/// The name of the settings jar that keeps where a zone's rooms were dragged to.
QString layoutName(const World &world, DocumentId zone);
bool isLayout(const QString &path);

/// Where rooms were dragged to, by Ref.
QHash<QString, QPoint> arrangement(const World &world, DocumentId zone);
/// Keeps every room's cell, so that nothing else moves when the zone grows. No cells means automatic again.
Edit arrangeRooms(const World &world, DocumentId layout, const RoomCells &cells);

} // namespace wj
