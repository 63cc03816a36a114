#pragma once

#include "core/world/world.h"

#include <QFont>
#include <QPalette>

#include <functional>

class QWidget;

namespace wj {

/// Each writes PNG or SVG, as the name of `path` says. They may run on any thread.
Result<void> exportGraph(const World &world, DocumentId zone, const QString &path);
/// Has `draw` paint these `bounds` of a scene, on a light page.
Result<void> exportScene(const World &world, const QString &path, const QRectF &bounds,
                         const std::function<void(QPainter &, const QPalette &)> &draw);
/// `draw` is told whether its painter keeps shapes or pixels. A PNG has `density` pixels to the unit.
Result<void> exportPicture(const World &world, const QString &path, QSize size, double density,
                           const std::function<void(QPainter &, bool isVector)> &draw);

bool isSvg(const QString &path);
/// How much a PNG of this size could be enlarged, or must be reduced.
double roomToGrow(QSizeF size);

/// Asks where a picture should go. Empty if the user cancels.
QString askPicturePath(QWidget *parent, const QString &suggestion);

} // namespace wj
