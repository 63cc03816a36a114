#include "app/safety/outside_changes.h"

#include "app/widgets/changes_view.h"
#include "core/store/encoding.h"
#include "core/store/merge.h"
#include "core/store/open.h"
#include "core/text/diff.h"

#include <QDialogButtonBox>

namespace wj {

OutsideChanges::OutsideChanges(Workspace &workspace) : m_workspace(workspace)
{
    setObjectName("outsideChanges");
    connect(&workspace, &Workspace::worldReplaced, this, [this] {
        m_conflicts.clear();
        m_watcher = std::make_unique<DiskWatcher>(
            m_workspace.world(), [this](const QList<DiskChange> &changes) { return takeIn(changes); });
    });
    connect(&workspace, &Workspace::documentsChanged, this, [this] {
        m_watcher->follow(m_workspace.named() < 0);
        // Saving, here or as another file, settles a conflict.
        m_conflicts.removeIf([this](QMap<DocumentId, Conflict>::iterator entry) {
            return m_workspace.world()[entry.key()].savedBytes() != entry->base;
        });
        refresh();
    });
    connect(&workspace, &Workspace::changed, this, &OutsideChanges::refresh);
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        if (std::exchange(m_shown, place.document) != place.document)
            refresh();
    });
}

bool OutsideChanges::takeIn(const QList<DiskChange> &changes)
{
    if (isMidGesture())
        return false;
    emit m_workspace.flushRequested();
    const World &world = m_workspace.world();
    Edit reload;
    QList<std::pair<DocumentId, std::optional<QByteArray>>> settled;
    for (const auto &[path, bytes] : changes) {
        const DocumentId id = world.find(path);
        if (id < 0) {
            const Document::Role role = roleOf(world.root(), path);
            m_workspace.add({path, role, Document::read(role, *bytes)});
        } else if (world[id].isModified() && world[id].bytes() != bytes) {
            m_conflicts.insert(id, {bytes, world[id].savedBytes()});
        } else {
            reload += *editOf(id, diffLines(world[id].bytes(), bytes.value_or(QByteArray())));
            settled.append({id, bytes});
        }
    }
    // Edits first: until its saved bytes change, a deleted file still has its tab to be told in.
    m_workspace.perform(tr("Reload"), reload);
    for (const auto &[id, bytes] : std::as_const(settled))
        m_workspace.setSaved(id, world[id].path(), bytes);
    if (!reload.isEmpty())
        emit m_workspace.informed(tr("Another program changed %1, so it was reloaded. Undo takes that back.")
                                      .arg(world[reload.first().document].fileName()));
    refresh();
    return true;
}

void OutsideChanges::settle(DocumentId id, const std::optional<QByteArray> &onDisk, const QByteArray &wanted,
                            const QString &title)
{
    m_conflicts.remove(id);
    m_workspace.perform(title, id, diffLines(m_workspace.world()[id].bytes(), wanted));
    m_workspace.setSaved(id, m_workspace.world()[id].path(), onDisk);
}

void OutsideChanges::refresh()
{
    const World &world = m_workspace.world();
    if (m_conflicts.isEmpty()) {
        const auto fault =
            m_shown >= 0 && m_shown < world.size() ? encodingFault(world[m_shown]) : std::nullopt;
        if (!fault)
            return hide();
        const auto mend = [this, id = m_shown, title = fault->remedy] {
            m_workspace.perform(title, id, mendEncoding(m_workspace.world()[id]));
        };
        return tell(Severity::Error, fault->message, {{fault->remedy, mend}});
    }
    const DocumentId id = m_conflicts.contains(m_shown) ? m_shown : m_conflicts.firstKey();
    const std::optional<QByteArray> theirs = m_conflicts[id].theirs;
    const QString name = world[id].fileName();
    const Choice keep{tr("Keep Mine"), [=, this] { settle(id, theirs, m_workspace.world()[id].bytes(), {}); },
                      tr("The next save replaces what is on disk.")};
    if (!theirs)
        return tell(Severity::Warning,
                    tr("Another program deleted %1, which has unsaved changes here.").arg(name),
                    {keep, {tr("Let It Go"), [=, this] { settle(id, {}, {}, tr("Reload")); }}});
    QList<Choice> choices{{tr("Compare…"), [=, this] { compare(id, *theirs); }},
                          {tr("Load Theirs"), [=, this] { settle(id, theirs, *theirs, tr("Reload")); },
                           tr("Undo brings your changes back.")},
                          keep};
    const Result<QByteArray> merged = mergeOutsideChange(world[id], *theirs);
    if (merged)
        choices.prepend({tr("Merge"), [=, this] { settle(id, theirs, *merged, tr("Merge")); }});
    tell(Severity::Warning,
         tr("Another program changed %1, which has unsaved changes here.").arg(name) + u' '
             + merged.error_or(tr("The two do not overlap.")),
         choices);
}

void OutsideChanges::compare(DocumentId id, const QByteArray &theirs)
{
    const Document &document = m_workspace.world()[id];
    const QByteArray base = document.savedBytes().value_or(QByteArray());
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
