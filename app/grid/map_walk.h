#pragma once

#include "app/grid/grid_view.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"
#include "core/play/walk.h"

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
    play::RowWalker walker() const { return {m_state.map(), m_state.legend(), m_state.rows()}; }
    /// A lock stops the first step into its cell, and says what it asks. The same step again meets that.
    void step(QPoint by);
    void arrive(const Result<play::RowWalker::Outcome> &outcome);
    void leaveMap(const rows::Link &link);
    /// What a player who has come to the cursor is told.
    QString news() const;
    void look();

    MapState &m_state;
    GridView &m_view;
    QAction *m_action;
    DocumentId m_document = -1;
    std::map<int, Memory> m_levels;
    double m_scaleBefore = 1;
    std::optional<MapPosition> m_triedLock;
    bool m_isBetweenLevels = false;
};

} // namespace wj
