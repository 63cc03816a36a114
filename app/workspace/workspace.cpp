#include "app/workspace/workspace.h"

#include "app/workspace/history_step.h"
#include "core/store/reload.h"

#include <QScopedValueRollback>

namespace wj {

void Workspace::replaceWorld(World world, DocumentId named)
{
    emit closing();
    m_named = named;
    m_history.clear();
    endTyping();
    m_world = std::move(world);
    m_selection = {};
    m_ties.clear();
    m_problems.clear();
    m_checker = {};
    emit worldReplaced();
    emit selected(m_selection);
    emit documentsChanged();
    emit problemsChanged();
}

DocumentId Workspace::add(Document document)
{
    const DocumentId id = m_world.add(std::move(document));
    emit documentsChanged();
    return id;
}

void Workspace::noteSaved(const World &written, const QList<SaveTarget> &targets)
{
    endTyping();
    for (const SaveTarget &target : targets) {
        if (m_world[target.id].path() != target.path)
            m_world.setPath(target.id, target.path);
        m_world.setSaved(target.id, written[target.id].state());
    }
    m_ties.removeIf([this](const QSet<DocumentId> &tie) {
        return std::ranges::none_of(tie, [this](DocumentId id) { return m_world[id].isModified(); });
    });
    emit documentsChanged();
}

QList<DocumentId> Workspace::tiedTo(DocumentId id) const
{
    const auto tie =
        std::ranges::find_if(m_ties, [id](const QSet<DocumentId> &one) { return one.contains(id); });
    return tie == m_ties.end() ? QList{id} : tie->values();
}

void Workspace::tie(const QList<DocumentId> &ids)
{
    if (ids.size() < 2)
        return;
    QSet<DocumentId> joined(ids.begin(), ids.end());
    m_ties.removeIf([&joined](const QSet<DocumentId> &tie) {
        return tie.intersects(joined) && !joined.unite(tie).isEmpty();
    });
    m_ties.append(joined);
}

void Workspace::moveWorld(const QString &root)
{
    m_world.setRoot(root);
    emit documentsChanged();
}

void Workspace::forgetDisk()
{
    for (DocumentId id = 0; id < m_world.size(); ++id)
        m_world.setSaved(id, std::nullopt);
    emit documentsChanged();
}

void Workspace::setBase(DocumentId id, const FileState &saved)
{
    const FileState onDisk = m_world[id].bytesOnDisk();
    m_world.setSaved(id, saved);
    m_world.setOnDisk(id, onDisk);
    QMetaObject::invokeMethod(this, &Workspace::documentsChanged, Qt::QueuedConnection);
}

void Workspace::passOn(QHash<DocumentId, Expected> files, int first, int direction)
{
    for (int index = first; index >= 0 && index < m_history.count() && !files.isEmpty(); index += direction) {
        Step *step = stepAt(index);
        for (const DocumentId id : documentsOf(step->flip)) {
            if (!files.contains(id))
                continue;
            const Expected file = files.take(id);
            if (!step->expected.contains(id))
                step->expected.insert(id, file);
        }
    }
}

void Workspace::finishOutsideChange(const World &before, const Edit &edit)
{
    QHash<DocumentId, Expected> files;
    for (const DocumentId id : documentsOf(edit))
        files.insert(id, {before[id].state(), before[id].savedBytes()});
    if (m_typist && std::ranges::any_of(openStep(m_typist)->flip, [&](const Patch &patch) {
            return files.contains(patch.document);
        }))
        endTyping();
    passOn(files, m_history.index() - 1, -1);
    passOn(files, m_history.index(), 1);
    if (!edit.isEmpty())
        announceUntied(edit);
    emit documentsChanged();
}

void Workspace::takeIn(const QList<DiskChange> &changes)
{
    noteDiskChanges(m_world, changes);
    const World before = m_world;
    const Edit edit = reload(m_world, reloadable(m_world));
    finishOutsideChange(before, edit);
    if (!edit.isEmpty())
        emit reloaded(before, documentsOf(edit));
}

void Workspace::adoptDisk(DocumentId id, const FileState &merged)
{
    const World before = m_world;
    const Edit edit = replaceFile(m_world, id, merged);
    m_world.apply(edit);
    m_world.setSaved(id, m_world[id].bytesOnDisk());
    finishOutsideChange(before, edit);
}

void Workspace::dropChangesForDisk(DocumentId id, const QString &title)
{
    const FileState base = m_world[id].savedBytes();
    const FileState theirs = m_world[id].bytesOnDisk();
    auto *step = new Step(*this, title, replaceFile(m_world, id, theirs));
    step->follow = [this, id, base, theirs](bool isDone) { setBase(id, isDone ? theirs : base); };
    m_history.push(step);
}

bool Workspace::perform(const QString &title, const Result<Edit> &edit)
{
    if (!edit)
        emit refused(edit.error());
    else if (!m_world.fits(*edit))
        return perform(title,
                       refuse(Tr::tr("The text has changed since this edit was worked out. Try again.")));
    else if (!edit->isEmpty())
        m_history.push(new Step(*this, title, *edit));
    return edit.has_value();
}

Workspace::Step *Workspace::stepAt(int index)
{
    // QUndoStack lends its commands only as constants, but they are ours.
    return const_cast<Step *>(static_cast<const Step *>(m_history.command(index)));
}

Workspace::Step *Workspace::openStep(const void *owner)
{
    return m_typist == owner ? stepAt(m_history.index() - 1) : nullptr;
}

Result<void> Workspace::amend(const void *owner, const QString &title, const MakeEdit &make)
{
    const QScopedValueRollback guard(m_isAmending, true);
    Step *step = openStep(owner);
    World draft = m_world;
    if (step)
        draft.apply(step->flip);
    const Result<Edit> edit = make(draft);
    if (!edit)
        return refuse(edit.error());
    if (!step) {
        extend(owner, title, *edit);
        return {};
    }
    const Edit applied = std::exchange(step->flip, draft.apply(*edit)) + *edit;
    m_world = std::move(draft);
    if (edit->isEmpty()) {
        step->setObsolete(true);
        m_history.undo();
        endTyping();
    }
    announce(applied);
    return {};
}

void Workspace::abandon(const void *owner)
{
    std::ignore = amend(owner, {}, [](const World &) { return Edit(); });
}

void Workspace::extend(const void *owner, const QString &title, const Edit &edit)
{
    if (edit.isEmpty())
        return;
    const QScopedValueRollback guard(m_isAmending, true);
    if (Step *step = openStep(owner)) {
        step->flip = m_world.apply(edit) + step->flip;
        announce(edit);
    } else {
        perform(title, edit);
        m_typist = owner;
    }
}

void Workspace::onUndoOrRedo(const void *owner, std::function<void(bool)> follow)
{
    if (Step *step = openStep(owner))
        step->follow = std::move(follow);
}

void Workspace::select(const Place &place)
{
    m_selection = place;
    rememberSelection();
    emit selected(m_selection);
}

void Workspace::rememberSelection()
{
    const bool isRecord = m_selection.recordId().isValid();
    m_selectedRef =
        isRecord ? m_world[m_selection.document].jar()[m_selection.record].value(u"Ref") : QString();
    m_selectedAmong = isRecord ? m_world[m_selection.document].jar().size() : 0;
}

void Workspace::announce(const Edit &edit)
{
    tie(documentsOf(edit));
    announceUntied(edit);
}

void Workspace::announceUntied(const Edit &edit)
{
    // Records are named by index, so the selection must follow its record before any view looks.
    const int before = m_selection.record;
    if (touches(edit, m_selection.document) && !m_world[m_selection.document].isMap()) {
        const Jar &jar = m_world[m_selection.document].jar();
        // Typing may change the Ref in place; another program may move the record.
        const bool isInPlace = jar.size() == m_selectedAmong
                               && (m_isAmending || before < 0 || jar[before].value(u"Ref") == m_selectedRef);
        const int found = isInPlace || m_selectedRef.isEmpty() ? -1 : findRecord(jar, m_selectedRef);
        m_selection.record = found >= 0 ? found : std::min(std::max(before, 0), jar.size() - 1);
        rememberSelection();
    }
    emit changed(edit);
    if (m_selection.record != before)
        emit selected(m_selection);
}

void Workspace::setProblems(Problems problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

void Workspace::fix(const QList<Problem> &problems)
{
    if (problems.isEmpty())
        return;
    const QString title =
        problems.size() == 1 ? QString(problems.first().fix->title).remove(u'…') : tr("Fix Problems");
    const Result<Edit> edit = fixProblems(m_world, problems, m_checker);
    if (edit && problems.first().fix->isShownFirst)
        emit proposed(title, *edit);
    else
        perform(title, edit);
}

bool touches(const Edit &edit, DocumentId id)
{
    return std::ranges::contains(edit, id, &Patch::document);
}

} // namespace wj
