#pragma once

#include "app/grid/grid_view.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

namespace wj {

/// Walks the cursor over a map as a player would go, shows only what they see, and says what they find.
class MapWalk : public Banner
{
    Q_OBJECT
public:
    MapWalk(MapState &state, GridView &view, Actions &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Memory
    {
        Cells seen;
        Cells opened;
    };

    void setWalking(bool isWalking);
    void arrive(const Result<MapPosition> &position);
    /// What a player who has come to the cursor is told.
    QString news() const;
    void look();

    MapState &m_state;
    GridView &m_view;
    QAction *m_action;
    DocumentId m_document = -1;
    std::map<int, Memory> m_levels;
    double m_scaleBefore = 1;
    bool m_isBetweenLevels = false;
};

} // namespace wj
