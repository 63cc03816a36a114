#include "app/problems/live_checker.h"

namespace wj {

LiveChecker::LiveChecker(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &LiveChecker::check);
    connect(&workspace, &Workspace::documentsChanged, this, &LiveChecker::check);
    connect(&workspace, &Workspace::closing, this, [this] {
        m_checking.cancel();
        m_visited.clear();
    });
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        if (m_workspace.named() >= 0 && !m_visited.contains(place.document)) {
            m_visited.insert(place.document);
            check();
        }
    });
}

void LiveChecker::check()
{
    // A run is never dropped for a newer one, or steady typing would starve the first, long check.
    m_isBehind = m_checking.isRunning();
    if (m_isBehind)
        return;
    const auto work = [world = m_workspace.world(),
                       known = m_workspace.checker()](const std::stop_token &stop) {
        Checker checker = known;
        Problems problems = checker.run(world, stop);
        return std::pair(checker, problems);
    };
    m_checking.start(work, [this](std::pair<Checker, Problems> result) {
        m_workspace.checker() = std::move(result.first);
        if (m_isBehind)
            return check();
        // The neighbours of a lone zone are read only so that its links resolve.
        if (m_workspace.named() >= 0)
            result.second.removeIf([this](Problems::iterator entry) {
                return entry.key() != m_workspace.named() && !m_visited.contains(entry.key());
            });
        m_workspace.setProblems(std::move(result.second));
    });
}

} // namespace wj
