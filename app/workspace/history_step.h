#pragma once

#include "app/workspace/workspace.h"

namespace wj {

/// One step of undo. It holds the edit that leads to its other side, whichever side the world is on.
///
/// What other programs do is no step, so a step may find the world changed since it was made. It then merges
/// itself with that change, and so follows what was renumbered or moved. Undoing never drops someone else's
/// work: where it would, it leaves a clash.
class Workspace::Step : public QUndoCommand
{
public:
    Step(Workspace &workspace, const QString &title, Edit edit);
    void undo() override { cross(false); }
    void redo() override { cross(true); }

    Edit flip;
    QHash<DocumentId, FileState> expected; ///< the files that were otherwise when `flip` was made
    std::function<void(bool isDone)> follow;

private:
    void cross(bool isDone);
    /// Rewrites `flip` for the world as it is now. Returns the world that it would have led to.
    World rebase();
    Place placeOf(const Patch &patch, const Change &change, const QList<int> &oldHeights,
                  const Place &returnTo) const;

    Workspace &m_workspace;
    int m_index;       ///< in the history, whose own index lags while it crosses several steps
    Place m_otherSide; ///< the selection when the world was last on the other side
    bool m_isNew = true;
};

} // namespace wj
