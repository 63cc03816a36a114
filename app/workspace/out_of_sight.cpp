#include "app/workspace/out_of_sight.h"

#include "core/text/lists.h"

namespace wj {

namespace {

/// Those of `files` that belong to the zone or map of none of `seen`. The world's settings have no view, and
/// do not count.
QList<DocumentId> outOfSight(const World &world, QList<DocumentId> files, const QList<DocumentId> &seen)
{
    for (const DocumentId one : QSet(seen.begin(), seen.end())) {
        const QList<DocumentId> zone = one < 0 ? QList<DocumentId>() : zoneAround(world, one).files << one;
        files.removeIf([&](DocumentId id) { return zone.contains(id); });
    }
    files.removeIf([&](DocumentId id) { return world[id].role() == Document::Settings; });
    return files;
}

} // namespace

QString noteOnOthers(const World &world, const QList<DocumentId> &files, const QList<DocumentId> &seen)
{
    QStringList names;
    for (const DocumentId id : outOfSight(world, files, seen)) {
        if (world[id].isZone() || world[id].isMap())
            names.append(world[id].fileName());
    }
    return names.isEmpty() ? QString() : Tr::tr("Changing this also changes %1.").arg(someOf(names));
}

QString noteOnUsers(const World &world, RecordAddress record)
{
    QList<DocumentId> files;
    for (const Reference &use : usesOfKey(world, record)) {
        if (!use.isGuess)
            files.append(use.from.document);
    }
    return noteOnOthers(world, files, {record.document});
}

bool performOrPropose(Workspace &workspace, const QString &title, const Result<Edit> &edit)
{
    if (!edit
        || outOfSight(workspace.world(), documentsOf(*edit), {workspace.selection().document}).isEmpty())
        return workspace.perform(title, edit);
    const int steps = workspace.history().index();
    emit workspace.proposed(title, *edit);
    return workspace.history().index() != steps;
}

} // namespace wj
