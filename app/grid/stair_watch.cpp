#include "app/grid/stair_watch.h"

namespace wj {

StairWatch::StairWatch(MapState &state) : m_state(state)
{
    setObjectName("stairs");
    Workspace &workspace = state.workspace();
    connect(&state, &MapState::stairsAgreed, this, &StairWatch::settle);
    connect(&workspace, &Workspace::reloaded, this, &StairWatch::settle);
    connect(&state, &MapState::cellsChanged, this,
            [this] { m_state.document() == m_document ? m_delay.start() : settle(); });
    // Undo and redo add no step, and lead only to what was known before.
    connect(&workspace.history(), &QUndoStack::indexChanged, this, [this, &history = workspace.history()] {
        const QUndoCommand *newest = history.command(history.count() - 1);
        if (std::exchange(m_newestStep, newest) == newest)
            settle();
    });
}

void StairWatch::settle()
{
    m_document = m_state.document();
    m_known = m_state.map();
    m_job.cancel();
    hide();
}

void StairWatch::compare()
{
    if (m_known.bytes() == m_state.map().bytes())
        return settle();
    m_job.start(
        [world = m_state.workspace().world(), before = m_known,
         after = m_state.map()](const std::stop_token &) {
            const Legend &legend = world.legend();
            return describeReroutes(reroutes(waysOf(before, legend), after, legend), before, after, legend);
        },
        [this](const QStringList &lines) {
            if (lines.isEmpty())
                return hide();
            tell(Severity::Warning,
                 tr("This has changed where stairs lead. Undo takes it back.") + u'\n'
                     + lines.mid(0, 3).join(u'\n') + (lines.size() > 3 ? u" …"_s : QString()),
                 {{tr("Keep"), [this] { settle(); }}});
        });
}

} // namespace wj
