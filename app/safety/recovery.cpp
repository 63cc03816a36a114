#include "app/safety/recovery.h"

#include "app/widgets/progress.h"
#include "core/changes/disk/recovery.h"
#include "core/store/leftovers.h"
#include "core/store/save_journal.h"
#include "core/text/diff.h"
#include "core/text/lists.h"

#include <QDir>
#include <QFileInfo>

namespace wj {
namespace {

void tellOfSave(Banner &banner, const SaveJournal &save, const QString &text,
                const std::function<void()> &whenSettled)
{
    const auto settleBy = [&banner, save, whenSettled](Settlement settlement) {
        return [&banner, save, whenSettled, settlement] {
            if (settlement == Settlement::KeepAsItIs
                && !confirm(
                    &banner, Tr::tr("Leave the save half done?"),
                    Tr::tr("It cannot be finished or taken back afterwards. Look at Problems for what it "
                           "broke."),
                    Tr::tr("&Leave It")))
                return;
            Result<void> settled;
            runWithProgress(&banner, Tr::tr("Saving…"),
                            [&](Progress &) { settled = settle(save, settlement); });
            settled ? whenSettled() : tellOfSave(banner, save, settled.error(), whenSettled);
        };
    };
    banner.tell(
        Severity::Error, text,
        {{Tr::tr("Finish"), settleBy(Settlement::Finish), Tr::tr("Writes the files that are left.")},
         {Tr::tr("Take Back"), settleBy(Settlement::TakeBack), Tr::tr("Puts back those that were written.")},
         {Tr::tr("Keep as It Is…"), settleBy(Settlement::KeepAsItIs)},
         {Tr::tr("Later"), [&banner] { banner.hide(); }}});
}

/// If a save was cut short, here or on the command line, has the banner offer to finish it or take it back.
/// That comes before any unsaved work is restored, which needs whole files. False if there is none.
bool offerInterruptedSave(Banner &banner, const std::function<void()> &whenSettled)
{
    const QList<SaveJournal> saves = interruptedSaves(Journal::usualFolder());
    if (saves.isEmpty())
        return false;
    constexpr qsizetype mostNames = 6;
    const SaveJournal &save = saves.first();
    tellOfSave(banner, save,
               Tr::tr("A save in %1 was cut short: %2.")
                   .arg(commaList(save.roots), commaList(save.fileNames(), mostNames)),
               whenSettled);
    return true;
}

} // namespace

Recovery::Recovery(const Context &context)
    : m_context(context), m_workspace(context.workspace), m_journal(Journal::usualFolder())
{
    Workspace &workspace = m_workspace;
    setObjectName("recovery");
    connect(&workspace, &Workspace::changed, this, [this](const Change &change) {
        note(m_journal.append(m_workspace.world(), change.edit));
        if (!m_syncDelay.isActive())
            m_syncDelay.start();
    });
    connect(&workspace, &Workspace::documentsChanged, this,
            [this] { note(m_journal.follow(m_workspace.world())); });
    connect(&workspace, &Workspace::closing, this, [this] { m_journal.clear(); });
    connect(&workspace, &Workspace::worldReplaced, this, &Recovery::offer);
    clearLeftovers();
    offer();
}

void Recovery::note(const Result<void> &written)
{
    if (std::exchange(m_hasFailed, !written) == !written)
        return;
    if (written)
        offer();
    else
        tell(Severity::Warning,
             tr("Unsaved work is not safe from a crash just now, so save often.") + u' ' + written.error());
}

void Recovery::offer()
{
    if (offerInterruptedSave(*this, [this] { offer(); }))
        return;
    const QList<UnsavedWork> found = abandonedWork(Journal::usualFolder());
    if (found.isEmpty())
        return hide();
    const auto here = std::ranges::find(found, m_workspace.world().root(), &UnsavedWork::root);
    const UnsavedWork work = here == found.end() ? found.first() : *here;
    const QStringList names =
        mapped(work.files.mid(0, 6), [](const UnsavedFile &file) { return QFileInfo(file.path).fileName(); });
    const auto discard = [this, work] {
        if (confirm(this, tr("Discard the unsaved work?"), tr("It cannot be brought back afterwards."),
                    tr("&Discard"))) {
            QFile::remove(work.journal);
            offer();
        }
    };
    const Choice later{tr("Later"), [this] { hide(); }};
    tell(Severity::Warning,
         tr("Worldjar stopped with unsaved work in %1: %2.").arg(work.root, commaList(names)),
         {{tr("Restore"), [this, work] { restore(work); }}, {tr("Discard…"), discard}, later});
}

void Recovery::restore(const UnsavedWork &work, std::optional<changes::Side> preferred)
{
    if (m_workspace.world().root() != work.root) {
        QDir().mkpath(work.root);
        emit openRequested(work.root);
    }
    if (m_workspace.world().root() != work.root)
        return;
    const QString title = tr("Restore Unsaved Work");
    m_workspace.perform(
        title, m_workspace.prepare([&](World &lent) { return changes::prepareRecovery(lent, work); }));
    const World before = m_workspace.world();
    const auto clashes =
        performMerge(m_context, this,
                     {title,
                      tr("the files as they are now"),
                      [&work](const World &now) { return changes::recoveredVersions(now, work); },
                      {.preferred = preferred}});
    if (!clashes)
        return tell(Severity::Warning, tr("The unsaved work has not been restored, and is still kept."),
                    {{tr("Restore, Keeping Mine"), [this, work] { restore(work, changes::Side::Ours); },
                      tr("Wherever a file has changed in the same place since, your version stands.")},
                     {tr("Later"), [this] { hide(); }}});
    // Only once our own journal holds it for certain.
    if (m_journal.secure(m_workspace.world()))
        QFile::remove(work.journal);
    offer();
    const World world = m_workspace.world();
    for (DocumentId id = 0; *clashes == 0 && id < before.size(); ++id) {
        if (world[id].role() != Document::Settings && !isSameState(world[id].state(), before[id].state()))
            emit m_workspace.reveal(
                {.document = id, .bytes = diffLines(before[id].bytes(), world[id].bytes()).value(0).range});
    }
}

} // namespace wj
