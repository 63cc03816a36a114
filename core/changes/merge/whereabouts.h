#pragma once

#include "core/changes/merge/unsettled.h"

/// Where things are after the world has changed round them.
namespace wj::changes {

/// An unsettled clash, in a world that may have been edited or renumbered since its merge.
struct OpenClash
{
    ClashKey key;
    Clash clash; ///< with its place, and our text, as they are now
    QString other;
    bool isEdited = false; ///< its field or its cells are no longer as the merge left them
};

/// Any thread may call it.
QList<OpenClash> openClashes(const World &world, const QList<Unsettled> &merges);

/// The same edit, after which records have the ids that they had before, even if it renumbers or moves them.
Edit keepingIds(const World &world, Edit edit);

} // namespace wj::changes
