#include "app/workspace/workspace.h"

#include "app/workspace/history_step.h"
#include "app/workspace/out_of_sight.h"
#include "core/changes/disk/catch_up.h"
#include "core/changes/merge/whereabouts.h"
#include "core/table/rows.h"

namespace wj {

void Workspace::replaceWorld(World world, DocumentId named)
{
    emit closing();
    m_named = named;
    m_history.clear();
    endTyping();
    m_world = std::move(world);
    m_selection = {};
    m_selectedIndex = -1;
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

void Workspace::passOn(const World &madeFor, const World &world, int index)
{
    if (index < 0 || index >= m_history.count())
        return;
    QHash<DocumentId, FileState> &expected = stepAt(index)->expected;
    for (DocumentId id = 0; id < world.size(); ++id) {
        const FileState state = changes::stateAt(madeFor, world[id].path());
        if (world[id].role() != Document::ServerFile && !expected.contains(id)
            && !isSameState(state, world[id].state()))
            expected.insert(id, state);
    }
}

void Workspace::takeIn(const QList<DiskChange> &changes)
{
    noteDiskChanges(m_world, changes);
    if (!changes::needsCatchingUp(m_world) || !changes::needsOnlyReloading(m_world))
        return emit documentsChanged();
    Edit edit;
    for (const DocumentId id : reloadable(m_world))
        edit += replaceFile(m_world, id, m_world[id].bytesOnDisk());
    adoptDisk(changes::keepingIds(m_world, edit));
}

void Workspace::adoptDisk(const Edit &edit)
{
    const World before = m_world;
    Change change = m_world.apply(edit);
    QList<DocumentId> taken;
    for (DocumentId id = 0; id < m_world.size(); ++id) {
        if (!m_world[id].isBehindDisk())
            continue;
        const FileState onDisk = m_world[id].bytesOnDisk();
        // No merge looks at these.
        if (!m_world[id].isVersioned() && !m_world[id].isModified())
            change.append(m_world.apply(replaceFile(m_world, id, onDisk)));
        m_world.setSaved(id, onDisk);
        if (!isSameState(before[id].state(), onDisk))
            taken.append(id);
    }
    if (!change.edit.isEmpty()) {
        endTyping();
        passOn(before, m_world, m_history.index() - 1);
        passOn(before, m_world, m_history.index());
        QList<DocumentId> unsaved = documentsOf(change.edit) + taken;
        unsaved.removeIf([this](DocumentId id) { return !m_world[id].isModified(); });
        tie(unsaved);
        // The user may be typing, so no neighbour takes the place of a record that went.
        const RecordAddress now = m_world.locate(m_selection.record);
        const bool isGone = m_selection.record != RecordId::None && !now.isValid();
        const bool hasMoved = now.isValid() && now.document != m_selection.document;
        if (isGone) {
            m_selection = {m_selection.document};
            m_selectedIndex = -1;
        } else if (hasMoved) {
            m_selection.document = now.document;
        }
        announceUntied(change);
        if (isGone || hasMoved)
            select(isGone ? Place{m_selection.document} : m_selection);
    }
    emit documentsChanged();
    if (!taken.isEmpty())
        emit reloaded(before, taken);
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

    Step *step = openStep(owner);
    World draft = m_world;
    Change change = draft.apply(step ? step->flip : Edit());
    const Result<Edit> edit = make(draft);
    if (!edit)
        return refuse(edit.error());
    if (!step) {
        extend(owner, title, *edit);
        return {};
    }
    const Change made = draft.apply(*edit);
    step->flip = made.inverse;
    change.append(made);
    m_world = std::move(draft);
    if (edit->isEmpty()) {
        step->setObsolete(true);
        m_history.undo();
        endTyping();
    }
    announce(change);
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

    if (Step *step = openStep(owner)) {
        const Change change = m_world.apply(edit);
        step->flip = change.inverse + step->flip;
        announce(change);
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
    m_selectedIndex = m_world.locate(place.record).record;
    m_awaitsFirstRecord = place.document >= 0 && m_world[place.document].ids().all().isEmpty();
    emit selected(m_selection);
}

void Workspace::selectSeveral(const QList<RecordId> &records, RecordId current)
{
    if (records.isEmpty())
        return;
    Place place = Place::of(m_world, m_world.locate(records.contains(current) ? current : records.first()));
    if (records.size() > 1)
        place.several = records;
    select(place);
}

QList<RecordAddress> Workspace::selectedRecords() const
{
    QList<RecordAddress> records = table::rowsOf(m_world, m_selection.several);
    if (records.isEmpty() && selectedRecord().isValid())
        records.append(selectedRecord());
    std::ranges::sort(records, {},
                      [](RecordAddress record) { return std::pair(record.document, record.record); });
    return records;
}

void Workspace::announce(const Change &change)
{
    tie(documentsOf(change.edit));
    announceUntied(change);
}

void Workspace::announceUntied(Change change)
{
    const auto isInZone = [this](const Patch &patch) { return m_world[patch.document].isZone(); };
    // Typing in a record is too frequent to look through the whole world for, and changes no file's form.
    if (change.effect == Effect::Structure || change.edit.isEmpty()
        || !std::ranges::all_of(change.edit, isInZone))
        change.append(m_world.followGrammar());
    const RecordId before = m_selection.record;
    const DocumentId home = m_selection.document;
    if (change.touches(home) && (before != RecordId::None || m_awaitsFirstRecord)) {
        // Renumbering can take a record to another file.
        if (const RecordAddress moved = m_world.locate(before); moved.isValid() && m_world[home].exists())
            m_selection.document = moved.document;
        // When a record goes, the one that takes its place in the file is selected.
        const RecordIds &ids = m_world[m_selection.document].ids();
        const int index = ids.indexOf(before);
        m_selectedIndex =
            index >= 0 ? index : std::min(std::max(m_selectedIndex, 0), int(ids.all().size()) - 1);
        m_selection.record = m_world.idOf(selectedRecord());
        m_awaitsFirstRecord = m_selection.record == RecordId::None;
        if (m_selection.record != before)
            m_selection.several.clear();
    }
    emit changed(change);
    if (m_selection.record != before || m_selection.document != home)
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
        performOrPropose(*this, title, edit);
}

} // namespace wj
