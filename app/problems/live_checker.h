#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"

#include <QTimer>

namespace wj {

/// Keeps the workspace's problems current, off the interface thread.
class LiveChecker : public QObject
{
    Q_OBJECT
public:
    LiveChecker(Workspace &workspace, QObject *parent);

private:
    void check();

    Workspace &m_workspace;
    LatestJob m_checking;
    QTimer m_pause;
    bool m_wasSlow = false;
    bool m_isBehind = false;
    QSet<DocumentId> m_visited;
};

} // namespace wj
