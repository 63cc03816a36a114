#include "app/clashes/merging.h"

#include "app/widgets/progress.h"
#include "core/changes/unsettled.h"

namespace wj {

std::optional<int> performMerge(const Context &context, QWidget *parent, const MergeRequest &request)
{
    Workspace &workspace = context.workspace;
    emit workspace.flushRequested();
    const World now = workspace.world();
    std::optional<Result<changes::Outcome>> outcome;
    runWithProgress(parent, Tr::tr("Merging…"), [&](Progress &progress) {
        outcome = request.versions(now).and_then([&](const Versions<World> &worlds) {
            return changes::mergeInto(now, worlds, request.other, request.choices);
        });
        if (progress.isCanceled())
            outcome.reset();
    });
    if (!outcome || !workspace.perform(request.title, outcome->transform([&](const changes::Outcome &made) {
            return workspace.prepare([&](World &lent) { return changes::editTo(lent, made); });
        })))
        return std::nullopt;
    const changes::Merge &merged = (*outcome)->merged;
    if (!merged.notes.isEmpty())
        emit workspace.informed(merged.notes.join(u' '));
    return int(merged.clashes.size());
}

} // namespace wj
