#include "app/window/path_commands.h"

#include "app/widgets/controls.h"
#include "app/workspace/deletion.h"
#include "app/workspace/out_of_sight.h"
#include "core/edits/file_edits.h"
#include "core/store/files.h"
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

} // namespace wj
