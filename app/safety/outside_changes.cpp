#include "app/safety/outside_changes.h"

#include "app/widgets/changes_view.h"
#include "core/store/merge.h"
#include "core/world/text_fault.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace wj {

OutsideChanges::OutsideChanges(const Context &context) : m_workspace(context.workspace)
{
    setObjectName("outsideChanges");
    m_takeBack = context.actions.add(Menu::Edit, {"edit.takeBackReload", tr("Take Back the Last Re&load")},
                                     [this] { takeBackReload(); });
    m_takeBack->setEnabled(false);
    // Trying a merge reads three versions of a file, which is too much for every key.
    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(200);
    m_refreshDelay.callOnTimeout(this, [this] {
        if (isMidGesture())
            m_refreshDelay.start();
        else if (!reloadable(m_workspace.world()).isEmpty())
            m_workspace.takeIn({});
        else
            refresh();
    });
    connect(&m_workspace, &Workspace::worldReplaced, this, &OutsideChanges::watchWorld);
    connect(&m_workspace, &Workspace::documentsChanged, this, [this] {
        m_watcher->lookAgain();
        refresh();
    });
    connect(&m_workspace, &Workspace::changed, &m_refreshDelay, qOverload<>(&QTimer::start));
    connect(&m_workspace, &Workspace::reloaded, this, &OutsideChanges::reportReload);
    connect(&m_workspace, &Workspace::selected, this, [this](const Place &place) {
        if (std::exchange(m_shown, place.document) != place.document)
            refresh();
    });
    watchWorld();
}

void OutsideChanges::watchWorld()
{
    m_root = {};
    m_replaced.clear();
    m_takeBack->setEnabled(false);
    const auto scope =
        m_workspace.named() < 0 ? DiskWatcher::Scope::WholeFolder : DiskWatcher::Scope::OpenFiles;
    m_watcher = std::make_unique<DiskWatcher>(m_workspace.world(), scope,
                                              [this](const DiskWatcher::News &news) { return takeIn(news); });
}

bool OutsideChanges::takeIn(const DiskWatcher::News &news)
{
    if (isMidGesture())
        return false;
    emit m_workspace.flushRequested();
    m_root = {{}, news.isRootMissing, news.movedTo};
    m_workspace.takeIn(news.changes);
    return true;
}

void OutsideChanges::reportReload(const World &before, const QList<DocumentId> &ids)
{
    QMap<DocumentId, FileState> replaced;
    for (const DocumentId id : ids) {
        if (before[id].exists())
            replaced.insert(id, before[id].state());
    }
    const Document &first = m_workspace.world()[ids.first()];
    QString news;
    if (ids.size() > 1)
        news = tr("Another program changed, added or deleted %n file(s).", "", int(ids.size()));
    else if (replaced.isEmpty())
        news = tr("Another program added %1.").arg(first.fileName());
    else if (first.exists())
        news = tr("Another program changed %1, so it was reloaded.").arg(first.fileName());
    else
        news = Tr::tr("Another program deleted %1.").arg(first.fileName());
    if (!replaced.isEmpty()) {
        m_replaced = replaced;
        m_takeBack->setEnabled(true);
        news += u' ' + tr("The Edit menu can take that back.");
    }
    emit m_workspace.informed(news);
}

void OutsideChanges::takeBackReload()
{
    emit m_workspace.flushRequested();
    Edit edit;
    for (const auto &[id, state] : m_replaced.asKeyValueRange())
        edit += replaceFile(m_workspace.world(), id, state);
    if (m_workspace.perform(tr("Take Back Reload"), edit) && !edit.isEmpty())
        emit m_workspace.reveal({edit.first().document});
}

void OutsideChanges::refresh()
{
    const World &world = m_workspace.world();
    if (m_root.isRootMissing)
        return tellOfMissingRoot();
    QList<DocumentId> conflicts = world.modifiedDocuments();
    conflicts.removeIf([&](DocumentId id) { return !world[id].isBehindDisk(); });
    if (conflicts.isEmpty())
        tellOfTextFault();
    else
        tellOfConflict(conflicts.contains(m_shown) ? m_shown : conflicts.first());
}

void OutsideChanges::tellOfMissingRoot()
{
    const QString root = m_workspace.world().root();
    const auto moveTo = [this](const QString &folder) {
        if (folder.isEmpty())
            return;
        m_root = {};
        m_workspace.moveWorld(QDir::cleanPath(folder));
    };
    const auto recreate = [this, root] {
        if (!QDir().mkpath(root))
            return emit m_workspace.refused(Tr::tr("%1: this folder cannot be written to.").arg(root));
        m_root = {};
        m_workspace.forgetDisk();
        emit m_workspace.informed(tr("Every file now counts as unsaved. Save All writes them."));
    };
    QList<Choice> choices{{tr("Find It…"),
                           [=, this] {
                               moveTo(QFileDialog::getExistingDirectory(this, tr("Find the World’s Folder"),
                                                                        QFileInfo(root).path()));
                           }},
                          {tr("Make It Again"), recreate, tr("From the files that are open here.")}};
    QString text =
        tr("The world’s folder, %1, has been moved or deleted. Your work is still here.").arg(root);
    if (!m_root.movedTo.isEmpty()) {
        text = tr("The world’s folder has been renamed to %1. Your work is still here.")
                   .arg(QFileInfo(m_root.movedTo).fileName());
        choices.first() = {tr("Follow It"), [=, folder = m_root.movedTo] { moveTo(folder); }};
    }
    tell(Severity::Warning, text, choices);
}

void OutsideChanges::tellOfTextFault()
{
    const World &world = m_workspace.world();
    const auto fault = m_shown >= 0 && m_shown < world.size() ? textFault(world[m_shown]) : std::nullopt;
    if (!fault)
        return hide();
    QList<Choice> choices;
    if (!fault->remedy.isEmpty())
        choices.append({fault->remedy, [this, id = m_shown, title = fault->remedy] {
                            m_workspace.perform(title, id, mendEncoding(m_workspace.world()[id].bytes()));
                        }});
    if (!fault->encoding)
        choices.append({tr("Show the Conflict"), [this, id = m_shown] {
                            if (const auto now = textFault(m_workspace.world()[id]))
                                emit m_workspace.reveal(
                                    {.document = id, .bytes = now->range, .needsSource = true});
                        }});
    tell(Severity::Error, fault->message, choices);
}

void OutsideChanges::tellOfConflict(DocumentId id)
{
    const Document &document = m_workspace.world()[id];
    const Choice keep{tr("Keep Mine"),
                      [=, this] { m_workspace.adoptDisk(id, m_workspace.world()[id].state()); },
                      tr("The next save replaces what is on disk.")};
    const auto drop = [=, this] { m_workspace.dropChangesForDisk(id, tr("Load Theirs")); };
    if (!document.bytesOnDisk())
        return tell(
            Severity::Warning,
            tr("Another program deleted %1, which has unsaved changes here.").arg(document.fileName()),
            {keep, {tr("Let It Go"), drop, tr("Undo brings your changes back.")}});
    QList<Choice> choices{{tr("Compare…"), [=, this] { compare(id); }},
                          {tr("Load Theirs"), drop, tr("Undo brings your changes back.")},
                          keep};
    const Result<QByteArray> merged = mergeWithDisk(m_workspace.world(), id);
    if (merged)
        choices.prepend({tr("Merge"), [=, this] { merge(id); }});
    tell(Severity::Warning,
         tr("Another program changed %1, which has unsaved changes here.").arg(document.fileName()) + u' '
             + merged.error_or(tr("The two do not overlap.")),
         choices);
}

void OutsideChanges::merge(DocumentId id)
{
    emit m_workspace.flushRequested();
    if (const auto merged = mergeWithDisk(m_workspace.world(), id))
        m_workspace.adoptDisk(id, *merged);
    else
        refresh();
}

void OutsideChanges::compare(DocumentId id)
{
    const Document &document = m_workspace.world()[id];
    const QByteArray base = document.savedBytes().value_or(QByteArray());
    const QByteArray theirs = document.bytesOnDisk().value_or(QByteArray());
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Compare"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const auto side = [&](const QString &title, const QByteArray &bytes) {
        return widgetOf(columnOf({plainLabel(title), changesView(title, base, bytes)}));
    };
    dialog.setLayout(columnOf(
        {widgetOf(rowOf({side(tr("Your changes"), document.bytes()), side(tr("Changes on disk"), theirs)})),
         buttons}));
    dialog.layout()->setContentsMargins(10, 10, 10, 10);
    dialog.resize(1100, 480);
    dialog.exec();
}

} // namespace wj
