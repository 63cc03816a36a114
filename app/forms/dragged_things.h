#pragma once

#include "app/workspace/workspace.h"
#include "core/making/making.h"

#include <QMimeData>

namespace wj {

/// What a list or a tree of records gives a drag. It means something only in the window that it came from.
class DraggedThings : public QMimeData
{
public:
    DraggedThings(const Workspace &workspace, QList<making::Dragged> things);

    static QString format() { return u"application/x-worldjar-things"_s; }
    /// Whether it is one of these, from this workspace, and all of it can go into `holder`.
    static bool canDrop(const QMimeData *data, const Workspace &workspace, RecordAddress holder);
    /// Puts the things into a room, a mobile or a container, as one step of undo, or says why not.
    static bool drop(const QMimeData *data, Workspace &workspace, RecordAddress holder);

private:
    static QList<making::Dragged> thingsIn(const QMimeData *data, const Workspace &workspace);

    const Workspace *m_source;
    QList<making::Dragged> m_things;
};

} // namespace wj
