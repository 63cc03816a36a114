#include "app/window/path_commands.h"

#include "app/forms/transfer_notice.h"
#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "app/workspace/deletion.h"
#include "app/workspace/out_of_sight.h"
#include "core/edits/file_edits.h"
#include "core/games/games.h"
#include "core/store/files.h"
#include "core/store/new_world.h"
#include "core/store/open.h"
#include "core/world/pins.h"

#include <QFileInfo>

namespace wj {

namespace {

/// Undo could not bring back what the world never held.
bool holdsOnlyTheWorldsFiles(Workspace &workspace, const QString &path)
{
    const QStringList others =
        QFileInfo(path).isDir() ? foreignFilesIn(workspace.world(), path) : QStringList();
    if (!others.isEmpty())
        emit workspace.refused(Tr::tr("This folder also holds %1, which is not one of the open files. Move "
                                      "that out first, or use your file manager.")
                                   .arg(QFileInfo(others.first()).fileName()));
    return others.isEmpty();
}

/// Pins name their map, and so follow it.
QString noteOnPins(const World &world, const QString &path)
{
    const QList<DocumentId> moving = documentsUnder(world, path);
    QList<DocumentId> zones;
    for (const DocumentId id : moving) {
        for (const Pin &pin : pinsOn(world, id))
            zones.append(pin.room.document);
    }
    return noteOnOthers(world, zones, moving);
}

bool confirmsDeleting(const World &world, QWidget *parent, const QString &name,
                      const QList<DocumentId> &files)
{
    QStringList detail{
        Tr::tr("It leaves the disk when you next save. Undo brings it back, even after that.")};
    if (const QList<Reference> links = referencesInto(world, files); !links.isEmpty())
        detail.append(Tr::tr("These lead into it, and will lead nowhere:") + u'\n'
                      + listOfUses(world, -1, links));
    return confirm(parent, Tr::tr("Delete %1?").arg(name), detail.join(u"\n\n"), Tr::tr("&Delete"));
}

/// Asks for a number until `make` gives a plan, and then shows that. Nothing unless the user goes ahead.
std::optional<transfer::Plan>
agreedPlan(Workspace &workspace, FormDialog &dialog, const QString &hint, const QString &verb,
           const std::function<Result<transfer::Plan>(World &, const QString &key)> &make)
{
    emit workspace.flushRequested();
    const Game &game = workspace.world().game();
    QLineEdit *number = dialog.addLine(game.wording().zoneKey);
    number->setText(game.suggestZoneKey(workspace.world(), {}));
    number->selectAll();
    dialog.addHint(hint);
    Result<transfer::Plan> plan;
    const bool isAccepted = dialog.run([&] {
        plan = workspace.prepare([&](World &lent) { return make(lent, number->text()); });
        return plan.error_or(QString());
    });
    if (!isAccepted || plan->arrivals.isEmpty())
        return std::nullopt;
    const Outline &header = plan->arrivals.first().outline;
    const QString question = Tr::tr("Make %1 zone %2?").arg(header.name, header.key);
    return agreesToPlan(dialog.parentWidget(), dialog.windowTitle(), question, verb, *plan)
               ? std::optional(*plan)
               : std::nullopt;
}

void performAndShow(Workspace &workspace, const QString &title, const std::optional<transfer::Plan> &plan)
{
    if (plan && workspace.perform(title, plan->edit))
        emit workspace.reveal({workspace.world().locate(plan->arrivals.first().id).document});
}

} // namespace

void createFolderAfterAsking(Workspace &workspace, QWidget *parent, const QString &folder)
{
    FormDialog dialog(parent, Tr::tr("New Folder"));
    const auto *name = dialog.add(Tr::tr("&Name"), lineEdit(Tr::tr("Folder name")));
    dialog.run([&] {
        const Result<Edit> edit = workspace.prepare(
            [&](World &world) { return createFolder(world, folder, name->text().trimmed()); });
        return edit && workspace.perform(Tr::tr("New Folder"), edit) ? QString() : edit.error();
    });
}

void renameAfterAsking(Workspace &workspace, QWidget *parent, const QString &path,
                       const QList<DocumentId> &tabs)
{
    if (!holdsOnlyTheWorldsFiles(workspace, path))
        return;
    const QFileInfo old(path);
    FormDialog dialog(parent, Tr::tr("Rename"));
    QLineEdit *name = dialog.add(Tr::tr("&Name"), lineEdit(Tr::tr("New name")));
    name->setText(old.fileName());
    name->setSelection(0, int(old.completeBaseName().size()));
    if (const QString others = noteOnPins(workspace.world(), path); !others.isEmpty())
        dialog.add({}, plainLabel(others));
    Result<Edit> edit;
    const bool isAccepted = dialog.run([&] {
        edit =
            workspace.prepare([&](World &world) { return renamePath(world, path, name->text().trimmed()); });
        return edit.error_or(QString());
    });
    Place here = workspace.selection();
    if (!isAccepted || !workspace.perform(Tr::tr("Rename"), edit))
        return;
    const auto renamed = [&](DocumentId id) {
        const QString &was = workspace.world()[id].path();
        const bool hasMoved = was == path || isInFolder(was, path);
        return hasMoved ? workspace.world().find(old.path() + u'/' + name->text().trimmed()
                                                 + was.sliced(path.size()))
                        : id;
    };
    for (const DocumentId id : tabs) {
        if (renamed(id) != id)
            emit workspace.reveal({renamed(id)});
    }
    if (here.document >= 0) {
        here.document = renamed(here.document);
        emit workspace.reveal(here);
    }
}

void deletePathAfterAsking(Workspace &workspace, QWidget *parent, const QString &path)
{
    if (!holdsOnlyTheWorldsFiles(workspace, path))
        return;
    const QString name = QFileInfo(path).fileName();
    if (confirmsDeleting(workspace.world(), parent, name, documentsUnder(workspace.world(), path)))
        workspace.perform(Tr::tr("Delete %1").arg(name),
                          workspace.prepare([&](World &lent) { return deletePath(lent, path); }));
}

void deleteZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file)
{
    const ZoneFiles zone = zoneAround(workspace.world(), file);
    if (confirmsDeleting(workspace.world(), parent, zone.title, zone.files))
        workspace.perform(Tr::tr("Delete %1").arg(zone.title), deleteFiles(workspace.world(), zone.files));
}

void renumberZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file)
{
    FormDialog dialog(parent, Tr::tr("Renumber Zone"));
    const auto make = [&](World &world, const QString &key) {
        return transfer::renumberZone(world, file, key);
    };
    const QString hint = Tr::tr("Each record keeps its place in the range. Its uses and its files follow.");
    performAndShow(workspace, dialog.windowTitle(),
                   agreedPlan(workspace, dialog, hint, Tr::tr("&Renumber"), make));
}

void exportZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file)
{
    FormDialog dialog(parent, Tr::tr("Export Zone"));
    const auto *folder = dialog.add(Tr::tr("&To"), new PathInput(PathInput::Folder, Tr::tr("Folder")));
    Result<World> other;
    const auto make = [&](const World &world, const QString &key) {
        other = openOrBeginWorld(world.game(), folder->path());
        if (other && realPath(other->root()) == realPath(world.root()))
            other = refuse(Tr::tr("That is this world. To copy a zone within it, use Import Zone."));
        return other.and_then([&](World &to) { return transfer::copyZone(world, file, to, key); });
    };
    const QString hint =
        Tr::tr("Choose another world or an empty folder. It is saved at once, with no undo.");
    if (const auto plan = agreedPlan(workspace, dialog, hint, Tr::tr("&Export"), make)) {
        other->apply(plan->edit);
        const SaveReport report = saveFiles(*other, ownTargets(*other, other->modifiedDocuments()));
        report.error ? emit workspace.refused(report.error->message)
                     : emit workspace.informed(Tr::tr("Exported %1.").arg(other->root()));
    }
}

void importZoneAfterAsking(Workspace &workspace, QWidget *parent)
{
    FormDialog dialog(parent, Tr::tr("Import Zone"));
    const auto *source = dialog.add(Tr::tr("&From"), new PathInput(PathInput::File, Tr::tr("Zone file")));
    const auto make = [&](World &world, const QString &key) {
        // One of this world's own is copied as it is now, saved or not.
        const DocumentId own = world.find(source->path());
        return (own >= 0 ? OpenedWorld{world, own} : openWorld(source->path()))
            .and_then([&](const OpenedWorld &from) {
                return transfer::copyZone(from.world, from.named, world, key);
            });
    };
    const QString hint = Tr::tr("Choose any file of the zone, in its own world. That world is only read.");
    performAndShow(workspace, dialog.windowTitle(),
                   agreedPlan(workspace, dialog, hint, Tr::tr("&Import"), make));
}

} // namespace wj
