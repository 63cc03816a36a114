#include "core/layout/shelves.h"

#include <algorithm>
#include <limits>

namespace wj {

QList<QPoint> packOnShelves(const QList<QSize> &blocks, int gap, double aspect)
{
    int longest = 0;
    for (const QSize block : blocks)
        longest += block.width() + gap;
    QList<QPoint> best;
    double leastSide = std::numeric_limits<double>::max();
    for (int width = 1; width <= longest; width += 1 + width / 16) {
        QList<QPoint> corners;
        QRect whole;
        QPoint next;
        for (const QSize block : blocks) {
            if (next.x() > 0 && next.x() + block.width() > width)
                next = {0, whole.height() + gap};
            corners.append(next);
            whole |= QRect(next, block);
            next.rx() += block.width() + gap;
        }
        if (const double side = std::max<double>(whole.width(), whole.height() * aspect); side < leastSide) {
            leastSide = side;
            best = corners;
        }
    }
    return best;
}

} // namespace wj
