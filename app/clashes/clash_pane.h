#pragma once

#include "app/drawing/map_markers.h"
#include "app/widgets/preferences.h"
#include "core/changes/clash.h"
#include "core/map/legend.h"

#include <QLabel>

namespace wj {

/// One side of a clash: its words or its cells, with those marked that the other side does not have.
class ClashPane : public QLabel
{
    Q_OBJECT
public:
    ClashPane(const Preferences &preferences, changes::Side side);
    void showClash(const changes::Clash &clash, const Legend &legend);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString markedWords(const changes::Clash &clash) const;
    QPixmap picture(const Cells &own, const Cells &other, const Legend &legend) const;

    const Preferences &m_preferences;
    changes::Side m_side;
};

/// Marks the cells of a clash, here and on the grid. The stripes show on any colour.
void drawClashMark(QPainter &painter, CellPlane plane, const Cells &cells, const QRect &visible);

} // namespace wj
