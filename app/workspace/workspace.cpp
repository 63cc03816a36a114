#include "app/workspace/workspace.h"

#include <QScopedValueRollback>

namespace wj {

/// Holds the edit that leads to the other side of the step, whichever side the world is on.
class Workspace::Step : public QUndoCommand
{
public:
    Step(Workspace &workspace, const QString &title, Edit edit)
        : QUndoCommand(QString(title).replace(u'\n', u' ')), flip(std::move(edit)), m_workspace(workspace)
    {
    }
    void undo() override { cross(false); }
    void redo() override { cross(true); }

    Edit flip;
    std::function<void(bool isDone)> follow;

private:
    void cross(bool isDone)
    {
        m_workspace.endTyping();
        if (isObsolete())
            return;
        const World before = m_isNew ? World() : m_workspace.world();
        const Place returnTo = std::exchange(m_otherSide, m_workspace.selection());
        const Edit applied = std::exchange(flip, m_workspace.m_world.apply(flip));
        m_workspace.announce(applied);
        const auto shown = std::ranges::find_if(flip, [this](const Patch &patch) {
            return m_workspace.world()[patch.document].role() != Document::Settings
                   && m_workspace.world()[patch.document].exists() && !patch.splices.isEmpty();
        });
        if (!std::exchange(m_isNew, false) && shown != flip.end())
            emit m_workspace.reveal(placeOf(*shown, before[shown->document], returnTo));
        if (follow)
            follow(isDone);
    }

    /// Usually the bytes that changed. Where a level or a record has gone, those now belong to a stranger.
    Place placeOf(const Patch &patch, const Document &before, const Place &returnTo) const
    {
        const Document &now = m_workspace.world()[patch.document];
        const bool canReturn = returnTo.document == patch.document;
        if (now.isMap() && now.map().heights() != before.map().heights()) {
            const MapFile &map = now.map();
            const QList<int> old = before.map().heights();
            auto part = std::ranges::find_if(map.parts(),
                                             [&](const MapPart &one) { return !old.contains(one.header.z); });
            if (part == map.parts().end() && canReturn)
                part = std::ranges::find_if(map.parts(),
                                            [&](const MapPart &one) { return one.header.z == returnTo.z; });
            if (part != map.parts().end())
                return {.document = patch.document,
                        .z = part->header.z,
                        .bytes = map.lines()[part->line].range()};
        } else if (!now.isMap() && now.jar().size() < before.jar().size() && canReturn && returnTo.record >= 0
                   && returnTo.record < now.jar().size()) {
            return {.document = patch.document,
                    .record = returnTo.record,
                    .bytes = now.jar()[returnTo.record].range()};
        }
        return {.document = patch.document, .bytes = patch.splices.first().range};
    }

    Workspace &m_workspace;
    Place m_otherSide; ///< the selection when the world was last on the other side
    bool m_isNew = true;
};

void Workspace::replaceWorld(World world, DocumentId named)
{
    emit closing();
    m_named = named;
    m_history.clear();
    endTyping();
    m_world = std::move(world);
    m_selection = {};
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

void Workspace::setSaved(DocumentId id, const QString &path, const std::optional<QByteArray> &bytes)
{
    endTyping();
    m_world.setSaved(id, path, bytes);
    emit documentsChanged();
}

bool Workspace::perform(const QString &title, const Result<Edit> &edit)
{
    if (!edit)
        emit refused(edit.error());
    else if (!edit->isEmpty())
        m_history.push(new Step(*this, title, *edit));
    return edit.has_value();
}

Workspace::Step *Workspace::openStep(const void *owner)
{
    // QUndoStack lends its commands only as constants, but they are ours.
    return m_typist == owner
               ? const_cast<Step *>(static_cast<const Step *>(m_history.command(m_history.index() - 1)))
               : nullptr;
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
    if (!problems.isEmpty())
        perform(problems.size() == 1 ? problems.first().fix->title : tr("Fix Problems"),
                fixProblems(m_world, problems, m_checker));
}

bool touches(const Edit &edit, DocumentId id)
{
    return std::ranges::contains(edit, id, &Patch::document);
}

} // namespace wj
