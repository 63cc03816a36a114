#pragma once

#include <QList>
#include <QRect>

namespace wj {

/// The top left corners of blocks of cells that stand in rows, in reading order and `gap` cells apart. The
/// rows are as long as lets the whole be shown largest in a space that is `aspect` cells wide for each cell
/// high.
QList<QPoint> packOnShelves(const QList<QSize> &blocks, int gap, double aspect);

} // namespace wj
