#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"

#include <QLabel>
#include <QTreeWidget>

namespace wj {

/// Where a player can get to from a chosen cell, and by what route. It follows every edit.
class ReachPanel : public QWidget
{
    Q_OBJECT
public:
    ReachPanel(MapState &state, QWidget &view, const Context &context);

private:
    enum class Cause { Request, Edit };
    using Outcome = std::pair<Result<std::shared_ptr<const Reach>>, Result<Route>>;

    /// A request that is refused leaves the last one standing.
    void survey(MapPosition start, std::optional<MapPosition> goal, Cause cause);
    void followEdit();
    void clear();
    void showOutcome(const Outcome &outcome);
    void showRegions(const Reach &reach);
    void drawKey();
    QIcon swatch(Access access) const;

    MapState &m_state;
    const Preferences &m_preferences;
    QLabel *m_summary;
    QList<QLabel *> m_key;
    QTreeWidget *m_regions = new QTreeWidget;
    std::optional<MapPosition> m_goal;
    LatestJob m_job;
};

} // namespace wj
