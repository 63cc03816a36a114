#include "app/workspace/history_step.h"

#include "core/store/merge.h"

namespace wj {
namespace {

/// Nothing if the two changes clash.
std::optional<FileState> mergedState(const World &world, DocumentId id, const Versions<FileState> &states)
{
    if (const auto agreed = states.agreed())
        return agreed;
    if (states.any([](const FileState &state) { return !state; }))
        return std::nullopt;
    if (const auto merged = mergeCleanly(world, id, {*states.base, *states.ours, *states.theirs}))
        return FileState(*merged);
    return std::nullopt;
}

} // namespace

Workspace::Step::Step(Workspace &workspace, const QString &title, Edit edit)
    : QUndoCommand(QString(title).replace(u'\n', u' ')), flip(std::move(edit)), m_workspace(workspace),
      m_index(workspace.history().index())
{
}

void Workspace::Step::cross(bool isDone)
{
    m_workspace.endTyping();
    if (isObsolete())
        return;
    QHash<DocumentId, QList<int>> heights;
    for (const DocumentId id : documentsOf(flip))
        heights.insert(id, m_workspace.world()[id].map().heights());
    const Place returnTo = std::exchange(m_otherSide, m_workspace.selection());
    const int direction = isDone ? 1 : -1;
    if (!expected.isEmpty())
        m_workspace.passOn(rebase(), m_index + direction, direction);
    const Change change = m_workspace.m_world.apply(flip);
    flip = change.inverse;
    m_workspace.announce(change);
    const auto shown = std::ranges::find_if(flip, [this](const Patch &patch) {
        return m_workspace.world()[patch.document].role() != Document::Settings
               && m_workspace.world()[patch.document].exists() && !patch.splices.isEmpty();
    });
    if (!std::exchange(m_isNew, false) && shown != flip.end())
        emit m_workspace.reveal(placeOf(*shown, change, heights.value(shown->document), returnTo));
    if (follow)
        follow(isDone);
}

QHash<DocumentId, Workspace::Expected> Workspace::Step::rebase()
{
    World &world = m_workspace.m_world;
    World old = world;
    for (const auto &[id, file] : expected.asKeyValueRange())
        old.apply(replaceFile(old, id, file.state));
    old.apply(flip);

    QHash<DocumentId, Expected> beyond = std::exchange(expected, {});
    flip.removeIf([&](const Patch &patch) { return beyond.contains(patch.document); });
    for (auto [id, file] : beyond.asKeyValueRange()) {
        const FileState wanted = old[id].state();
        const auto merged = mergedState(world, id, {file.state, wanted, world[id].state()});
        flip += replaceFile(world, id, merged.value_or(wanted));
        // Going back to the old saved bytes puts the file in conflict with the disk, so that saving will ask.
        if (!merged)
            m_workspace.setBase(id, file.saved);
        file.state = wanted;
    }
    return beyond;
}

/// Usually the bytes that changed. Where a level or a record has gone, those now belong to a stranger.
Place Workspace::Step::placeOf(const Patch &patch, const Change &change, const QList<int> &oldHeights,
                               const Place &returnTo) const
{
    const Document &now = m_workspace.world()[patch.document];
    const bool canReturn = returnTo.document == patch.document;
    if (now.isMap() && now.map().heights() != oldHeights) {
        const MapFile &map = now.map();

        auto part = std::ranges::find_if(
            map.parts(), [&](const MapPart &one) { return !oldHeights.contains(one.header.z); });
        if (part == map.parts().end() && canReturn)
            part = std::ranges::find_if(map.parts(),
                                        [&](const MapPart &one) { return one.header.z == returnTo.z; });
        if (part != map.parts().end())
            return {
                .document = patch.document, .z = part->header.z, .bytes = map.lines()[part->line].range()};
    }
    const RecordAddress record = m_workspace.world().locate(returnTo.record);
    if (record.isValid()
        && (!change.records.removed.isEmpty() || change.records.added.contains(returnTo.record)))
        return {.document = record.document,
                .record = returnTo.record,
                .bytes = m_workspace.world()[record.document].records().range(record.record)};
    return {.document = patch.document, .bytes = patch.splices.first().range};
}

} // namespace wj
