#pragma once

#include "app/atlas/html.h"

#include <QPainterPath>

namespace wj::atlas {

/// These two are for a path's data.
Html pointHtml(QPointF point);
Html pathHtml(const QPainterPath &path);
Html boxHtml(const QRectF &area);
/// A box with a small caption at the top, and a name wrapped below it.
Html namedBox(const QRectF &box, const QString &caption, const QString &name);
/// A drawing that scrolls and zooms. `width` is its natural one, in pixels.
Html planHtml(const QString &name, QRect box, int width, const Html &shapes);

} // namespace wj::atlas
