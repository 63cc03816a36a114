#include "app/workspace/history_step.h"

#include "app/widgets/progress.h"
#include "core/changes/merge/unsettled.h"
#include "core/page/plan.h"
#include "core/world/clash_jar.h"

#include <QApplication>

namespace wj {
namespace {

/// Theirs stands at a clash that cannot be kept for later.
changes::Outcome mergedStep(const Versions<World> &worlds)
{
    const World &now = worlds.theirs;
    if (const auto outcome = changes::mergeInto(now, worlds, Tr::tr("the other program")))
        return *outcome;
    return {changes::merge(worlds, {.preferred = changes::Side::Theirs}),
            changes::stateAt(now, now.settingsPath(clashJarName))};
}

/// The records that make up what a thing's page shows: itself, its places and its gear.
QSet<RecordId> shownOnPage(const World &world, const Place &place)
{
    const RecordAddress record = world.locate(place.record);
    if (!place.several.isEmpty() || !page::hasPage(world, record))
        return {};
    const page::Rules &rules = *world.gameOf(record.document).pageRules();
    QList<RecordAddress> shown = rules.placesOf(world, record) << record;
    for (const RecordAddress holder : rules.holders(world, record)) {
        for (const page::Slot &slot : rules.slotsOf(world, holder))
            shown << slot.thing << slot.entry;
    }
    QSet<RecordId> ids;
    for (const RecordAddress one : std::as_const(shown))
        ids.insert(world.idOf(one));
    return ids;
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
    const std::optional<World> meant = expected.isEmpty() ? std::nullopt : std::optional(rebase());
    const QSet<RecordId> wasOnPage = m_isNew ? QSet<RecordId>() : shownOnPage(m_workspace.world(), returnTo);
    const Change change = m_workspace.m_world.apply(flip);
    if (meant)
        m_workspace.passOn(*meant, m_workspace.world(), m_index + direction);
    flip = change.inverse;
    m_workspace.announce(change);
    const auto shown = std::ranges::find_if(flip, [&](const Patch &patch) {
        const Document &file = m_workspace.world()[patch.document];
        const bool onlyFollows = file.role() == Document::OtherFile && heights.size() > 1; // as an index does
        return file.role() != Document::Settings && !onlyFollows && file.exists() && !patch.splices.isEmpty();
    });
    if (!std::exchange(m_isNew, false) && shown != flip.end()) {
        const World &world = m_workspace.world();
        Place place = placeOf(*shown, change, heights.value(shown->document), returnTo);
        // What was done on a page is undone and redone there, whichever record holds the bytes.
        const auto &[added, removed, edited] = change.records;
        if (const RecordAddress own = world.locate(returnTo.record);
            own.isValid() && !wasOnPage.isEmpty()
            && (wasOnPage + shownOnPage(world, returnTo)).intersects(added + removed + edited)) {
            const RecordFile &file = world[own.document].records();
            if (place.document != own.document || file.indexAt(place.bytes->begin) != own.record)
                place = {
                    .document = own.document, .record = returnTo.record, .bytes = file.range(own.record)};
            if (!removed.contains(m_otherSide.record))
                m_otherSide = returnTo;
        }
        emit m_workspace.reveal(place);
    }
    if (follow)
        follow(isDone);
}

World Workspace::Step::rebase()
{
    World &world = m_workspace.m_world;
    Versions<World> worlds{world, world, world};
    std::optional<changes::Outcome> outcome;
    runWithProgress(QApplication::activeWindow(), Tr::tr("Merging…"), [&](Progress &) {
        for (const auto &[id, state] : expected.asKeyValueRange())
            worlds.base.apply(replaceFile(worlds.base, id, state));
        worlds.ours = worlds.base;
        worlds.ours.apply(flip);
        outcome = mergedStep(worlds);
    });
    expected.clear();
    // Where the step's own patches still do the job they stay, as they know the ids of the records.
    const World merged = changes::worldAfter(*outcome);
    const auto stillFits = [&](const Patch &patch) {
        const Document &document = world[patch.document];
        const auto stateIn = [&](const World &version) { return changes::stateAt(version, document.path()); };
        return isSameState(stateIn(worlds.base), document.state())
               && (document.role() == Document::Folder || isSameState(stateIn(worlds.ours), stateIn(merged)));
    };
    Edit others = changes::editTo(world, *outcome);
    others.removeIf(stillFits);
    flip.removeIf(std::not_fn(stillFits));
    flip += others;
    return worlds.ours;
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
