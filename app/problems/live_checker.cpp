#include "app/problems/live_checker.h"

#include <QDeadlineTimer>

namespace wj {

LiveChecker::LiveChecker(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    // Where each key would set off a long check of a large world, it waits for a pause in the typing.
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    m_pause.callOnTimeout(this, &LiveChecker::check);
    connect(&workspace, &Workspace::changed, this, [this](const Change &change) {
        constexpr int manyFiles = 200;
        if (change.effect == Effect::Text && m_wasSlow && m_workspace.world().size() > manyFiles)
            m_pause.start();
        else
            check();
    });
    connect(&workspace, &Workspace::documentsChanged, this, &LiveChecker::check);
    connect(&workspace, &Workspace::closing, this, [this] {
        m_checking.cancel();
        m_pause.stop();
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
    m_checking.start(work, [this, quick = QDeadlineTimer(40)](std::pair<Checker, Problems> result) {
        m_wasSlow = quick.hasExpired();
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
