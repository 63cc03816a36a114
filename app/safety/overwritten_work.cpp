#include "app/safety/overwritten_work.h"

#include "app/clashes/merging.h"
#include "core/world/clash_jar.h"

namespace wj {
namespace {

bool isSameLoss(const review::Loss &a, const review::Loss &b)
{
    return a.path == b.path && a.time == b.time;
}

} // namespace

OverwrittenWork::OverwrittenWork(const Context &context)
    : m_context(context), m_workspace(context.workspace), m_seen(m_workspace.world())
{
    setObjectName("overwrittenWork");
    connect(&m_workspace, &Workspace::worldReplaced, this, [this] {
        m_seen = m_workspace.world();
        m_found = {};
        m_merges.clear();
        hide();
    });
    connect(&m_workspace, &Workspace::documentsChanged, this, &OverwrittenWork::look);
    connect(&m_workspace, &Workspace::changed, this, [this] {
        if (!m_found.losses.isEmpty())
            m_delay.start();
    });
    look();
}

void OverwrittenWork::look()
{
    m_delay.stop();
    if (!m_workspace.isOpen())
        return m_looking.cancel();
    m_looking.start(
        [world = m_workspace.world(), seen = m_seen](const std::stop_token &stop) {
            History::prune({});
            History history(world);
            Findings findings{.failure = history.catchUp(seen).error_or(QString())};
            findings.losses = review::lostWork(world, history, stop);
            for (const QList<History::Write> &writes : history.writes()) {
                for (const History::Write &write : writes) {
                    findings.lastWrite = std::max(findings.lastWrite, write.time);
                    findings.lastSave = std::max(findings.lastSave, write.isOwn ? write.time : 0);
                }
            }
            return findings;
        },
        [this, world = m_workspace.world()](const Findings &findings) {
            m_seen = world;
            adopt(findings);
        });
}

void OverwrittenWork::adopt(const Findings &findings)
{
    const Findings earlier = std::exchange(m_found, findings);
    if (findings.lastWrite != earlier.lastWrite)
        emit historyChanged();
    if (!findings.failure.isEmpty() && findings.failure != earlier.failure)
        emit m_workspace.refused(findings.failure);
    // What was merged back and then saved has been answered, whichever side was chosen.
    QList<review::Loss> answered;
    for (const MergeBack &merge : std::as_const(m_merges)) {
        const bool isSaved = merge.hasClashes ? !isUnsaved(m_workspace.world().settingsPath(clashJarName))
                                              : findings.lastSave > merge.lastSave;
        for (const review::Loss &loss : merge.losses) {
            if (isSaved && stands(merge) && !isUnsaved(loss.path))
                answered.append(loss);
        }
    }
    letGo(answered);
}

bool OverwrittenWork::isUnsaved(const QString &path) const
{
    const DocumentId id = m_workspace.world().find(path);
    return id >= 0 && m_workspace.world()[id].isModified();
}

bool OverwrittenWork::stands(const MergeBack &merge) const
{
    const QUndoStack &steps = m_workspace.history();
    return merge.index < steps.index() && steps.command(merge.index) == merge.step;
}

bool OverwrittenWork::isMergedBack(const review::Loss &loss) const
{
    return loss.isInWorld || std::ranges::any_of(m_merges, [&](const MergeBack &merge) {
               return stands(merge) && (merge.hasClashes || isUnsaved(loss.path))
                      && std::ranges::any_of(merge.losses, std::bind_front(isSameLoss, loss));
           });
}

void OverwrittenWork::offer()
{
    QList<review::Loss> losses = m_found.losses;
    losses.removeIf([this](const review::Loss &loss) { return isMergedBack(loss); });
    if (losses.isEmpty())
        return hide();
    tell(
        Severity::Warning, printable(review::newsOf(losses)),
        {{tr("Merge It Back"), [=, this] { mergeBack(losses); }, tr("The other program’s changes stay too.")},
         {tr("Review"), [=, this] { emit reviewRequested(losses.last().time); }},
         {tr("Let It Go"), [=, this] { letGo(losses); }, tr("Review can still bring it back.")}});
}

void OverwrittenWork::mergeBack(const QList<review::Loss> &losses)
{
    // A merge takes one version of a file. Any older loss that remains is offered next.
    QList<review::Loss> newest;
    for (const review::Loss &loss : losses) {
        if (!std::ranges::contains(newest, loss.path, &review::Loss::path))
            newest.append(loss);
    }
    emit m_workspace.flushRequested();
    const QUndoStack &steps = m_workspace.history();
    const int index = steps.index();
    const auto clashes =
        performMerge(m_context, this, {tr("Merge Saved Work Back"), savedWork, [newest](const World &now) {
                                           return review::versionsWith(now, newest);
                                       }});
    if (!clashes)
        return;
    if (steps.index() == index)
        return letGo(newest);
    m_merges.append({newest, m_found.lastSave, steps.command(index), index, *clashes > 0});
    offer();
    if (*clashes == 0)
        emit m_workspace.informed(tr("Merged back. Save it, and have a running game read the file again."));
}

void OverwrittenWork::letGo(const QList<review::Loss> &losses)
{
    for (const review::Loss &loss : losses) {
        if (const auto closed = History::close(m_workspace.world(), loss.path, loss.time); !closed)
            emit m_workspace.refused(closed.error());
        m_found.losses.removeIf(std::bind_front(isSameLoss, loss));
        for (MergeBack &merge : m_merges)
            merge.losses.removeIf(std::bind_front(isSameLoss, loss));
    }
    if (!losses.isEmpty() && m_looking.isRunning())
        look();
    offer();
}

} // namespace wj
