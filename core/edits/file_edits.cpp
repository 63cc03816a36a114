#include "core/edits/file_edits.h"

#include "core/edits/cell_rows.h"
#include "core/edits/kits.h"
#include "core/edits/map_edits.h"
#include "core/edits/marks.h"
#include "core/edits/settings.h"
#include "core/jar/jar_edits.h"
#include "core/layout/stored_layout.h"
#include "core/world/pins.h"

#include <QDir>

namespace wj {

namespace {

bool isAtOrUnder(const QString &path, const QString &top)
{
    return path == top || path.startsWith(top + u'/');
}

DocumentId layoutOf(const World &world, DocumentId zone)
{
    const DocumentId layout =
        world[zone].isZone() ? world.find(world.settingsPath(layoutName(world, zone))) : -1;
    return layout >= 0 && world[layout].exists() ? layout : -1;
}

/// Saving removes a folder only if a document stands for it.
void addFoldersUnder(World &world, const QString &top)
{
    for (const DocumentId id : documentsUnder(world, top)) {
        for (QString folder = QFileInfo(world[id].path()).path(); isAtOrUnder(folder, top);
             folder = QFileInfo(folder).path()) {
            if (world.find(folder) < 0 && QFileInfo(folder).isDir())
                world.add(world.read(folder, Document::Folder, {}));
        }
    }
}

Edit moveDocument(World &world, DocumentId from, DocumentId to)
{
    world.setOrigin(to, QString(world[from].origin()));
    Patch arrival{to, {{{}, world[from].bytes()}}};
    for (const RecordId id : world[from].ids().all())
        arrival.ids.append({int(arrival.ids.size()), id});
    return replaceFile(world, from, std::nullopt) << arrival;
}

Result<void> checkKeepsRole(const World &world, const Document &document, const QString &path)
{
    const QString suffix = u'.' + QFileInfo(document.path()).suffix();
    if (document.role() == Document::Folder)
        return {};
    if (suffix.size() > 1 && !path.endsWith(suffix, Qt::CaseInsensitive))
        return refuse(Tr::tr("The name must still end in %1.").arg(suffix));
    const bool isTheGames = document.isZone() || document.role() == Document::OtherFile;
    if ((suffix.size() == 1 && !world.game().owns(path))
        || (isTheGames && world.game().roleOf(path, document.bytes()) != document.role()))
        return refuse(Tr::tr("Under that name, %1 would be another kind of file.").arg(document.fileName()));
    return {};
}

using Moves = QMap<DocumentId, DocumentId>;

/// `pins` were read before the move.
void followPins(Draft &draft, const QList<std::pair<RecordId, Pin>> &pins, const Moves &moves)
{
    for (const auto &[room, pin] : pins)
        draft.apply(setPin(draft.world(), {draft.world().locate(room), moves[pin.map], pin.position}));
}

/// For a jar of settings whose records each name a File.
void followFiles(Draft &draft, const QString &jarName, const Moves &moves)
{
    const World &world = draft.world();
    const DocumentId jar = world.find(world.settingsPath(jarName));
    for (int record = 0; jar >= 0 && record < draft.jar(jar).size(); ++record) {
        const DocumentId file =
            world.find(QDir(world.root()).filePath(draft.jar(jar)[record].value(u"File").trimmed()));
        if (moves.contains(file))
            draft.apply(jar, setField(draft.jar(jar), record, u"File"_s, world.relativePath(moves[file])));
    }
}

} // namespace

QList<DocumentId> documentsUnder(const World &world, const QString &path)
{
    QList<DocumentId> ids;
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (world[id].exists() && isAtOrUnder(world[id].path(), path))
            ids.append(id);
    }
    return ids;
}

Result<QString> freePath(const World &world, const QString &folder, const QString &name)
{
    if (name.isEmpty() || name.startsWith(u'.') || name.contains(u'/')
        || name != printable(name.simplified()))
        return refuse(Tr::tr("Give a name, without a folder or a leading dot."));
    QString path = QDir(folder).filePath(name);
    // What is known here has the last word, as it may have been deleted and not yet saved.
    const bool isOnDisk = world.find(path) < 0 && QFileInfo::exists(path);
    if (isOnDisk || !documentsUnder(world, path).isEmpty())
        return refuse(Tr::tr("%1 exists already. Choose another name.").arg(path));
    return path;
}

Result<Edit> createFolder(World &world, const QString &parent, const QString &name)
{
    return freePath(world, parent, name).and_then([&](const QString &path) -> Result<Edit> {
        const DocumentId id = world.ensure(path, Document::Folder);
        if (world[id].role() != Document::Folder)
            return refuse(Tr::tr("%1 exists already. Choose another name.").arg(path));
        return Edit{{id}};
    });
}

Edit deleteFiles(const World &world, const QList<DocumentId> &ids)
{
    Draft lists(world);
    for (const DocumentId id : ids)
        lists.apply(world.game().relist(lists.world(), id, -1));
    Edit edit = lists.result().value_or(Edit());
    for (const DocumentId id : ids) {
        edit += replaceFile(lists.world(), id, std::nullopt);
        if (const DocumentId layout = layoutOf(world, id); layout >= 0)
            edit += replaceFile(world, layout, std::nullopt);
    }
    return edit;
}

Edit deletePath(World &world, const QString &path)
{
    addFoldersUnder(world, path);
    return deleteFiles(world, documentsUnder(world, path));
}

Result<Edit> renamePath(World &world, const QString &path, const QString &name)
{
    if (name == QFileInfo(path).fileName())
        return Edit();
    const Result<QString> newTop = freePath(world, QFileInfo(path).path(), name);
    if (!newTop)
        return refuse(newTop.error());
    addFoldersUnder(world, path);
    Moves moves;
    QList<std::pair<RecordId, Pin>> pins;
    for (const DocumentId id : documentsUnder(world, path)) {
        const QString newPath = *newTop + world[id].path().sliced(path.size());
        if (const auto checked = checkKeepsRole(world, world[id], newPath); !checked)
            return refuse(checked.error());
        moves.insert(id, world.ensure(newPath, world[id].role()));
        if (world[moves[id]].role() != world[id].role())
            return refuse(Tr::tr("%1 exists already. Choose another name.").arg(newPath));
        if (const DocumentId layout = layoutOf(world, id); layout >= 0) {
            const DocumentId newLayout = world.ensureSettings(layoutName(world, moves[id]));
            moves.insert(layout, newLayout);
        }
        for (const Pin &pin : pinsOn(world, id))
            pins.append({world.idOf(pin.room), pin});
    }
    Edit moved;
    for (const auto &[from, to] : moves.asKeyValueRange())
        moved += replaceFile(world, to, std::nullopt) + moveDocument(world, from, to);
    Draft draft(world);
    draft.apply(moved);
    followPins(draft, pins, moves);
    followFiles(draft, settings::silencesName, moves);
    followFiles(draft, marks::jarName, moves);
    followFiles(draft, kits::jarName, moves);
    for (const auto &[from, to] : moves.asKeyValueRange()) {
        draft.apply(world.game().relist(draft.world(), from, to));
        if (world[from].isMap())
            draft.apply(rows::followFile(draft.world(), world.relativePath(from), world.relativePath(to)));
    }
    world.game().prepare(world);
    return draft.result();
}

} // namespace wj
