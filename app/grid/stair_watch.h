#pragma once

#include "app/grid/map_state.h"
#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "app/workspace/latest_job.h"

namespace wj {

/// Tells of stairs that were rerouted by an edit which could not ask first, as when cells or source are
/// typed. All others ask in MapState::allows().
class StairWatch : public Banner
{
    Q_OBJECT
public:
    explicit StairWatch(MapState &state);

private:
    /// Takes the stairs as they now are to be known.
    void settle();
    void compare();

    MapState &m_state;
    DocumentId m_document = -1;
    MapFile m_known;
    const QUndoCommand *m_newestStep = nullptr;
    Delay m_delay{250, [this] { compare(); }};
    LatestJob m_job;
};

} // namespace wj
