#pragma once

#include "app/workspace/workspace.h"

namespace wj {

/// One step of undo. It holds the edit that leads to its other side, whichever side the world is on.
///
/// What other programs do is no step, so a step may find a file changed since it was made. It then merges
/// itself with that change. Undoing never takes back someone else's work.
class Workspace::Step : public QUndoCommand
{
public:
    Step(Workspace &workspace, const QString &title, Edit edit);
    void undo() override { cross(false); }
    void redo() override { cross(true); }

    Edit flip;
    QHash<DocumentId, Expected> expected; ///< the files that `flip` no longer fits as they are
    std::function<void(bool isDone)> follow;

private:
    void cross(bool isDone);
    /// Rewrites `flip` for the files as they are now. Returns what the steps beyond must expect.
    QHash<DocumentId, Expected> rebase();
    Place placeOf(const Patch &patch, const Change &change, const QList<int> &oldHeights,
                  const Place &returnTo) const;

    Workspace &m_workspace;
    int m_index;       ///< in the history, whose own index lags while it crosses several steps
    Place m_otherSide; ///< the selection when the world was last on the other side
    bool m_isNew = true;
};

} // namespace wj
