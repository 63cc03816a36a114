#include "app/safety/recovery.h"

#include "core/text/lists.h"

#include <QDir>
#include <QFileInfo>

namespace wj {

Recovery::Recovery(Workspace &workspace) : m_workspace(workspace), m_journal(Journal::usualFolder())
{
    setObjectName("recovery");
    m_syncDelay.setSingleShot(true);
    m_syncDelay.setInterval(500);
    m_syncDelay.callOnTimeout(this, [this] { m_journal.sync(); });
    connect(&workspace, &Workspace::changed, this, [this](const Change &change) {
        note(m_journal.append(m_workspace.world(), change.edit));
        if (!m_syncDelay.isActive())
            m_syncDelay.start();
    });
    connect(&workspace, &Workspace::documentsChanged, this,
            [this] { note(m_journal.follow(m_workspace.world())); });
    connect(&workspace, &Workspace::closing, this, [this] { m_journal.clear(); });
    connect(&workspace, &Workspace::worldReplaced, this, &Recovery::offer);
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
    const QList<UnsavedWork> found = abandonedWork(Journal::usualFolder());
    if (found.isEmpty())
        return hide();
    const auto here = std::ranges::find(found, m_workspace.world().root(), &UnsavedWork::root);
    const UnsavedWork work = here == found.end() ? found.first() : *here;
    QStringList names;
    for (const UnsavedFile &file : work.files.mid(0, 6))
        names.append(QFileInfo(file.path).fileName());
    const auto discard = [this, work] {
        if (ask(this, tr("Discard the unsaved work?"), tr("It cannot be brought back afterwards."),
                {tr("&Discard"), tr("Cancel")})
            == 0) {
            QFile::remove(work.journal);
            offer();
        }
    };
    tell(Severity::Warning,
         tr("Worldjar stopped with unsaved work in %1: %2.").arg(work.root, commaList(names)),
         {{tr("Restore"), [this, work] { restore(work); }}, {tr("Discard…"), discard}, {tr("Later"), [this] {
                                                                                            hide();
                                                                                        }}});
}

void Recovery::restore(const UnsavedWork &work)
{
    if (m_workspace.world().root() != work.root) {
        QDir().mkpath(work.root);
        emit openRequested(work.root);
    }
    if (m_workspace.world().root() != work.root)
        return;
    const World &world = m_workspace.world();
    const Edit edit = m_workspace.prepare([&](World &lent) { return recover(lent, work); });
    m_workspace.perform(tr("Restore Unsaved Work"), edit);
    // Only once our own journal holds it for certain.
    if (m_journal.secure(m_workspace.world()))
        QFile::remove(work.journal);
    QStringList beside;
    for (const Patch &patch : edit) {
        if (world[patch.document].role() != Document::Settings)
            emit m_workspace.reveal({.document = patch.document, .bytes = patch.splices.value(0).range});
        if (!std::ranges::contains(work.files, world[patch.document].path(), &UnsavedFile::path))
            beside.append(world[patch.document].fileName());
    }
    offer();
    if (!beside.isEmpty())
        tell(Severity::Info,
             tr("Where a file had changed since, your version is beside it: %1.").arg(commaList(beside)),
             {{tr("Close"), [this] { offer(); }}});
}

} // namespace wj
