#include "app/clashes/merging.h"

#include "app/clashes/clashes.h"
#include "app/widgets/progress.h"

namespace wj {

QString nameOfOther(const QString &other)
{
    return other == savedWork ? Tr::tr("your saved version") : other;
}

std::optional<int> performMerge(const Context &context, QWidget *parent, const MergeRequest &request)
{
    Workspace &workspace = context.workspace;
    emit workspace.flushRequested();
    const World now = workspace.world();
    const QList<changes::Unsettled> known = context.clashes.known();
    std::optional<Result<changes::Outcome>> outcome;
    runWithProgress(parent, Tr::tr("Merging…"), [&](Progress &progress) {
        outcome = request.versions(now).and_then([&](const Versions<World> &worlds) {
            return changes::mergeInto(now, worlds, request.other, request.choices, known);
        });
        if (progress.isCanceled())
            outcome.reset();
    });
    if (outcome && !*outcome)
        emit workspace.refused(outcome->error());
    if (!outcome || !*outcome)
        return std::nullopt;
    context.clashes.perform(request.title, **outcome);
    return int((*outcome)->merged.clashes.size());
}

} // namespace wj
