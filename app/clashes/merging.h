#pragma once

#include "app/workspace/actions.h"
#include "core/changes/clash.h"

namespace wj {

/// The other side when that is the user's own saved work, which no button may call theirs. It is stored, and
/// so is the same in every language.
constexpr QLatin1StringView savedWork("saved-work");
QString nameOfOther(const QString &other);

struct MergeRequest
{
    QString title; ///< of the undo step
    QString other; ///< what to call their side within a sentence, such as "the sheet"
    /// Runs off the interface thread, on a snapshot of the open world, which must be one of the three.
    std::function<Result<Versions<World>>(const World &now)> versions;
    changes::Choices choices;
};

/// Merges as one undo step, with progress if that takes long. Then it tells the merge's notes, and shows its
/// clashes, which hold ours until they are settled. Returns how many those are, or nothing if the merge was
/// cancelled or refused, which it reports.
std::optional<int> performMerge(const Context &context, QWidget *parent, const MergeRequest &request);

} // namespace wj
