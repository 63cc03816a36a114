#include "app/grid/rows/row_exchange.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/map/rows/sql.h"
#include "core/store/exports.h"
#include "core/store/files.h"
#include "core/table/cell_sheet.h"
#include "core/text/limits.h"

#include <QFileDialog>
#include <QSpinBox>

namespace wj {

void importRows(const MapState &state, QWidget *parent)
{
    Workspace &workspace = state.workspace();
    emit workspace.flushRequested();
    const QString path =
        QFileDialog::getOpenFileName(parent, Tr::tr("Import Cell Rows"), workspace.world().root(),
                                     Tr::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    workspace.prepare(rows::prepare);
    const World world = workspace.world();
    const auto import =
        unlessCancelled(parent, Tr::tr("Reading the rows…"), [&, map = state.document()](Progress &) {
            return readFile(path, limits::fileBytes).and_then([&](const QByteArray &csv) {
                return rows::importSheet(world, map, path, csv);
            });
        });
    const auto editOfImport = [&](const rows::Import &read) { return world.stamped(read.edit); };
    if (!import || !workspace.perform(Tr::tr("Import Cell Rows"), import->transform(editOfImport)))
        return;
    const QStringList &notes = (*import)->notes;
    if (notes.size() == 1)
        emit workspace.informed(notes.first());
    else
        showMessage(parent, notes.first(), notes.sliced(1).join(u"\n\n"), {}, Tr::tr("Close"));
}

void exportRows(const MapState &state, QWidget *parent)
{
    Workspace &workspace = state.workspace();
    emit workspace.flushRequested();
    const World &world = workspace.world();
    const QString file = world.relativePath(state.document());
    const bool needsNumber = std::ranges::any_of(state.rows().all(), [](const rows::Effect &effect) {
        return effect.link && !effect.leavesMap && !effect.link->number.isKnown();
    });
    if (needsNumber && !askForMapNumber(state, parent))
        return;
    const rows::Book imported = rows::bookOf(world, rows::importedJarName);
    const rows::Changes changes = rows::Changes::between(imported, state.book(), file);
    const Result<QString> sql = rows::sqlOf(imported, state.book(), file);
    if (!sql)
        return emit workspace.refused(sql.error());
    if (changes.count() == 0)
        return emit workspace.informed(Tr::tr("No Cell row of this map has changed since the import."));
    const QStringList cautions =
        QStringList{Tr::tr("This SQL has not met a real database of the game, so make a backup first. "
                           "Run it once, and then import a fresh export.")}
        + rows::cautionsFor(world, state.document());
    if (!confirm(parent,
                 Tr::tr("Rows to add: %1. To change: %2. To delete: %3.")
                     .arg(changes.added.size())
                     .arg(changes.changed.size())
                     .arg(changes.removed.size()),
                 cautions.join(u"\n\n"), Tr::tr("&Export…")))
        return;
    const QString path = QFileDialog::getSaveFileName(
        parent, Tr::tr("Export SQL"), QDir(world.root()).filePath(rows::mapNameOf(file) + u".sql"_s),
        Tr::tr("SQL (*.sql)"));
    if (path.isEmpty())
        return;
    // Without the mark, SQL Server's tools take UTF-8 for an older encoding.
    const Result<void> written = writeExport(world, path, "\xEF\xBB\xBF" + sql->toUtf8());
    if (!written)
        return emit workspace.refused(written.error());
    workspace.prepare(rows::prepare);
    workspace.perform(Tr::tr("Export SQL"), rows::noteExport(workspace.world(), state.document()));
    emit workspace.informed(Tr::tr("Exported to %1.").arg(path));
}

bool askForMapNumber(const MapState &state, QWidget *parent)
{
    Workspace &workspace = state.workspace();
    workspace.prepare(rows::prepare);
    const rows::MapNumber known = state.book().numberOf(workspace.world().relativePath(state.document()));
    FormDialog dialog(parent, Tr::tr("Map’s Number"));
    const auto *land = dialog.add(Tr::tr("&Land"), numberBox(std::max(known.land, 0), 0, 32767));
    auto *map = dialog.add(Tr::tr("&Map"), numberBox(known.map, -1, 32767));
    map->setSpecialValueText(Tr::tr("Unknown"));
    dialog.addHint(
        Tr::tr("Links name a map by the landID and mapID of its row in the game’s Map table. A new map "
               "needs such a row, which Worldjar does not write."));
    return dialog.run([&] {
        const Result<Edit> edit =
            rows::setNumber(workspace.world(), state.document(), {land->value(), map->value()});
        if (edit)
            workspace.perform(Tr::tr("Number Map"), edit);
        return edit.error_or(QString());
    });
}

} // namespace wj
