#include "app/window/file_commands.h"

#include "app/atlas/atlas_command.h"
#include "app/drawing/export.h"
#include "app/forms/players_dialog.h"
#include "app/grid/level_inputs.h"
#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "app/widgets/progress.h"
#include "app/window/document_tabs.h"
#include "core/edits/file_edits.h"
#include "core/games/games.h"
#include "core/map/level_edits.h"
#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/store/new_world.h"
#include "core/store/open.h"
#include "core/text/limits.h"
#include "core/text/lists.h"

#include <QDir>
#include <QDirListing>
#include <QFileDialog>
#include <QShortcut>
#include <QStandardPaths>

namespace wj {
namespace {

/// Among the user's documents.
QString unusedFolderFor(const QString &title)
{
    const QString stem =
        QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath(title);
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = stem + u" %1"_s.arg(number);
    return folder;
}

/// Asks for a game and a folder, and writes the world there. It first offers the game whose worlds begin
/// with `firstFile`. Returns the folder, or nothing if the user cancelled.
std::optional<QString> createWorldAfterAsking(QWidget *parent, Document::Role firstFile)
{
    const QList<GameInfo> known = games();
    FormDialog dialog(parent, Tr::tr("New World"));
    QComboBox *game = dialog.add(Tr::tr("&Game"), comboBox(Tr::tr("Game")));
    auto *folder = dialog.add(Tr::tr("&Folder"), new PathInput(PathInput::Folder, Tr::tr("Folder")));
    folder->setPath(unusedFolderFor(Tr::tr("My World")));
    QLabel *summary = dialog.add({}, plainLabel({}, QPalette::PlaceholderText));
    QObject::connect(game, &QComboBox::currentIndexChanged, summary, [&known, summary](int index) {
        summary->setText(known[index].summary + u' ' + Tr::tr("The folder is created if it does not exist."));
    });
    for (const GameInfo &one : known)
        game->addItem(one.title);
    if (const auto fitting = std::ranges::find(known, firstFile, &GameInfo::firstFile);
        fitting != known.end())
        game->setCurrentIndex(int(fitting - known.begin()));

    const bool isMade = dialog.run([&] {
        if (!QDir::isAbsolutePath(folder->path()))
            return Tr::tr("Give the whole path of the folder, starting with /.");
        return known[game->currentIndex()]
            .newWorld()
            .and_then([&](const WorldFiles &files) { return writeNewWorld(folder->path(), files); })
            .error_or(QString());
    });
    return isMade ? std::optional(folder->path()) : std::nullopt;
}

DocumentId firstToShow(const World &world)
{
    if (const RecordAddress start = world.game().traits().hasOneStart ? startRoom(world) : RecordAddress();
        start.isValid())
        return zoneAround(world, start.document).lead;
    const QList<DocumentId> zones = world.documents(Document::ZoneFile);
    const auto enabled =
        std::ranges::find_if(zones, [&](DocumentId id) { return world.game().isEnabled(world, id); });
    return enabled != zones.end()
               ? *enabled
               : (zones + world.documents(Document::Map) + world.documents(Document::OtherFile)).value(0, -1);
}

} // namespace

FileCommands::FileCommands(const Context &context, QWidget *parent)
    : m_context(context), m_workspace(context.workspace), m_parent(parent), m_saver(context.workspace, parent)
{
    Actions &actions = context.actions;
    const auto openChosen = [this](const QString &path) { return !path.isEmpty() && open(path); };
    actions.add(Menu::File, {"file.newWorld", tr("New &World…"), "", "folder-new"},
                [this] { newWorld(Document::ZoneFile); });
    QAction *zone =
        actions.add(Menu::File, {"file.newZone", tr("New &Zone…"), "Ctrl+N", "zone"}, [this] { newZone(); });
    actions.add(Menu::File, {"file.newMap", tr("New &Map…"), "Ctrl+Shift+N", "map"}, [this] { newMap(); });
    // A world of maps is offered no zones, and their keys make a map there.
    auto *instead = new QShortcut(parent);
    connect(instead, &QShortcut::activated, this, [this] { newMap(); });
    connect(zone, &QAction::changed, instead, [zone, instead] {
        instead->setKeys(zone->isVisible() ? QList<QKeySequence>() : zone->shortcuts());
    });
    actions.addSeparator(Menu::File);
    actions.add(Menu::File, {"file.openFolder", tr("Open &Folder…"), "Ctrl+Shift+O", "document-open-folder"},
                [=, this] {
                    openChosen(QFileDialog::getExistingDirectory(m_parent, tr("Open Folder"),
                                                                 m_workspace.world().root()));
                });
    actions.add(Menu::File, {"file.open", tr("&Open File…"), "Ctrl+O", "document-open"}, [=, this] {
        QStringList patterns;
        for (const GameInfo &game : games())
            patterns.append(game.patterns);
        openChosen(
            QFileDialog::getOpenFileName(m_parent, tr("Open File"), m_workspace.world().root(),
                                         tr("Zones and maps (%1);;All files (*)").arg(patterns.join(u' '))));
    });
    QMenu *recent = actions.addSubmenu(Menu::File, tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_context.preferences.recentPaths())
            recent->addAction(withoutMnemonic(path), this, [this, path] { open(path); });
        if (recent->isEmpty())
            recent->addAction(tr("Nothing yet"))->setEnabled(false);
    });
    QMenu *samples = actions.addSubmenu(Menu::File, tr("Open a Sam&ple"));
    for (const GameInfo &game : games()) {
        actions.add(Menu::File,
                    {game.sample.command, game.sample.label, "", game.sample.icon, nullptr, samples},
                    [this, sample = game.sample] { openSample(sample.name, sample.title, sample.part); });
    }
    actions.addSeparator(Menu::File);
    actions.add(Menu::File, {"file.save", tr("&Save"), "Ctrl+S", "document-save"},
                [this] { m_saver.save(m_tabs->current()); });
    actions.add(Menu::File, {"file.saveAs", tr("Save &As…"), "Ctrl+Shift+S", "document-save-as"},
                [this] { m_saver.saveAs(m_workspace.selection().document); });
    actions.add(Menu::File, {"file.saveAll", tr("Save A&ll"), "F12", "document-save-all"},
                [this] { m_saver.saveAll(); });
    actions.add(Menu::File, {"file.revert", tr("Rever&t to Saved"), "", "edit-undo"}, [this] { revert(); });
    actions.add(Menu::File, {"file.export", tr("&Export Picture…"), "Ctrl+Shift+E", "document-export"},
                [this] { exportPicture(); });
    actions.add(Menu::File, {"file.exportAtlas", tr("E&xport Atlas…"), "", "document-export"},
                [this] { askAndExportAtlas(m_workspace, m_parent); });
    actions.add(Menu::File, {"file.spoilers", tr("Spoilers and Starts…")},
                [this] { reviewForPlayers(m_workspace, m_parent, -1, PlayersPurpose::Marking); });
    actions.addSeparator(Menu::File);
    actions.add(Menu::File, {"file.close", tr("&Close World"), "", "document-close"},
                [this] { closeWorld(); });
    actions.add(Menu::File, {"file.quit", tr("&Quit"), "Ctrl+Q", "application-exit"},
                [this] { m_parent->close(); });
}

bool FileCommands::closeWorld()
{
    if (!m_saver.mayClose())
        return false;
    m_tabs->closeAll();
    m_workspace.replaceWorld(World());
    return true;
}

bool FileCommands::showFromThisWorld(const QString &path)
{
    DocumentId id = m_workspace.world().find(path);
    const bool isInside = m_workspace.isOpen() && path.startsWith(m_workspace.world().root() + u'/');
    if (id < 0 && isInside
        && (m_workspace.world().game().owns(path) || path.endsWith(u".txt", Qt::CaseInsensitive))) {
        if (const auto document = readDocument(m_workspace.world(), path))
            id = m_workspace.add(*document);
    }
    emit m_workspace.reveal({id});
    return id >= 0;
}

bool FileCommands::open(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (showFromThisWorld(absolute))
        return true;
    if (!m_saver.mayClose())
        return false;
    Result<OpenedWorld> opened;
    runWithProgress(m_parent, tr("Opening %1…").arg(absolute), [&](Progress &progress) {
        opened = openWorld(absolute, {.progress = reporterTo(progress)});
        if (opened)
            cache::protect(opened->world);
    });
    if (!opened) {
        emit m_workspace.refused(opened.error());
        return false;
    }
    m_context.preferences.addRecentPath(absolute);
    m_tabs->closeAll();
    // One file of such a world opens all of it.
    const bool isWhole = !opened->world.game().worldFolderOf(absolute).isEmpty();
    m_workspace.replaceWorld(std::move(opened->world), isWhole ? -1 : opened->named);
    if (!m_tabs->restore() || opened->named >= 0)
        emit m_workspace.reveal({opened->named >= 0 ? opened->named : firstToShow(m_workspace.world())});
    if (!opened->skipped.isEmpty())
        emit m_workspace.refused(tr("Some files were left out.") + u'\n'
                                 + opened->skipped.mid(0, 4).join(u'\n'));
    return true;
}

void FileCommands::openSample(const QString &name, const QString &title, const QString &part)
{
    const QString source = u":/samples/"_s + name;
    const QString folder = unusedFolderFor(title);
    for (const auto &entry : QDirListing(source + part, QDirListing::IteratorFlag::Recursive
                                                            | QDirListing::IteratorFlag::FilesOnly)) {
        const auto copied =
            readFile(entry.filePath(), limits::fileBytes).and_then([&](const QByteArray &bytes) {
                return writeFile(folder + entry.filePath().sliced(source.size()), bytes);
            });
        if (!copied)
            return emit m_workspace.refused(copied.error());
    }
    if (open(folder))
        emit m_workspace.informed(tr("This is your own copy, in %1.").arg(folder));
}

void FileCommands::newWorld(Document::Role firstFile)
{
    if (const auto folder = createWorldAfterAsking(m_parent, firstFile))
        open(*folder);
}

Result<DocumentId> FileCommands::newDocument(Document::Role role, QString folder, const QString &name)
{
    const World &world = m_workspace.world();
    const GameTraits &traits = world.game().traits();
    const QString suffix = role == Document::Map ? u".txt"_s : traits.zoneSuffix;
    const QString stem = name.trimmed().endsWith(suffix, Qt::CaseInsensitive)
                             ? name.trimmed().chopped(suffix.size())
                             : name.trimmed();
    const DocumentId sibling = m_tabs->current() >= 0 && world[m_tabs->current()].role() == role
                                   ? m_tabs->current()
                                   : world.documents(role).value(0, -1);
    if (role == Document::ZoneFile && traits.namesFilesByKey)
        folder = QDir(world.root()).filePath(traits.zoneFolder);
    else if (folder.isEmpty() && sibling >= 0)
        folder = QFileInfo(world[sibling].path()).path();
    else if (folder.isEmpty())
        folder = QDir(world.root()).filePath(role == Document::Map ? u"maps"_s : traits.zoneFolder);
    return freePath(world, folder, stem + suffix).transform([&](const QString &path) {
        return m_workspace.prepare([&](World &lent) {
            const DocumentId id = lent.ensure(path, role);
            lent.game().prepare(lent);
            return id;
        });
    });
}

void FileCommands::newZone(const QString &folder)
{
    if (!m_workspace.isOpen())
        return newWorld(Document::ZoneFile);
    FormDialog dialog(m_parent, tr("New Zone"));
    auto *title = dialog.addLine(tr("&Title"));
    const Game &game = m_workspace.world().game();
    auto *ref = dialog.addLine(game.wording().zoneKey);
    auto *file = game.traits().namesFilesByKey ? ref : dialog.addLine(tr("&File name"));
    ref->setText(game.suggestZoneKey(m_workspace.world(), {}));
    const auto *author = dialog.addLine(tr("&Author"));
    connect(title, &QLineEdit::textEdited, &dialog, [&](const QString &text) {
        static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
        const QStringList words = text.split(gap, Qt::SkipEmptyParts);
        if (!ref->isModified())
            ref->setText(game.suggestZoneKey(m_workspace.world(), text));
        if (!file->isModified() && file != ref)
            file->setText(words.join(u'_').toLower());
    });
    dialog.run([&] {
        const Result<DocumentId> id = newDocument(Document::ZoneFile, folder, file->text());
        const Result<Edit> edit = id.and_then([&](DocumentId zone) {
            const World &world = m_workspace.world();
            return world.game()
                .createZone(world, zone, ref->text().trimmed(), title->text(), author->text())
                .and_then([&](const Edit &made) -> Result<Edit> {
                    World after = world;
                    after.apply(made);
                    if (world.game().roleOf(world[zone].path(), after[zone].bytes()) != Document::ZoneFile)
                        return refuse(tr("The game would not take a file in this folder for a zone. Choose "
                                         "another folder."));
                    return made;
                });
        });
        if (edit && m_workspace.perform(tr("New Zone"), edit))
            emit m_workspace.reveal({*id});
        return edit.error_or(QString());
    });
}

void FileCommands::newMap(const QString &folder)
{
    if (!m_workspace.isOpen())
        return newWorld(Document::Map);
    FormDialog dialog(m_parent, tr("New Map"));
    const auto *file = dialog.addLine(tr("&File name"));
    const auto *name = dialog.add(tr("First &level’s name"), lineEdit(tr("Level name")));
    const LevelInputs level(dialog, {20, 14});
    dialog.run([&] {
        const Result<DocumentId> id = newDocument(Document::Map, folder, file->text());
        const Result<Edit> edit = id.and_then([&](DocumentId map) {
            const Header header{.name = name->text().isEmpty() ? std::nullopt : std::optional(name->text())};
            return editOf(map, addLevel(m_workspace.world()[map].map(), header, level.size(),
                                        m_workspace.world().legend(), level.ground()));
        });
        if (edit && m_workspace.perform(tr("New Map"), edit))
            emit m_workspace.reveal({*id});
        return edit.error_or(QString());
    });
}

void FileCommands::revert()
{
    emit m_workspace.flushRequested();
    const QList<DocumentId> ids = m_workspace.world().modifiedDocuments();
    QList<DocumentId> own = zoneAround(m_workspace.world(), m_tabs->current()).files;
    own.removeIf([&](DocumentId id) { return !ids.contains(id); });
    if (own.isEmpty())
        return emit m_workspace.informed(
            tr("%1 has no unsaved changes.").arg(zoneTitle(m_workspace.world(), m_tabs->current())));
    std::optional<QList<DocumentId>> chosen = own;
    if (ids.size() > own.size())
        chosen = ask<QList<DocumentId>>(
            m_parent, tr("Other files have unsaved changes too."),
            tr("If one edit changed several, as a rename does, reverting only this file can break links."),
            {{tr("Revert &This File"), own}, {tr("Revert &All"), ids}});
    if (!chosen)
        return;
    Edit edit;
    QStringList names;
    for (const DocumentId id : std::as_const(*chosen)) {
        const Document &one = m_workspace.world()[id];
        edit += replaceFile(m_workspace.world(), id, one.savedBytes());
        names.append(one.fileName());
    }
    m_workspace.perform(tr("Revert"), edit);
    emit m_workspace.informed(tr("Reverted %1. Undo brings your changes back.").arg(commaList(names)));
}

void FileCommands::exportPicture()
{
    if (!m_tabs->editor()->choosePicture())
        return;
    const QFileInfo source(m_workspace.world()[m_tabs->current()].path());
    const QString path = askPicturePath(
        m_parent, QDir(m_workspace.world().root())
                      .filePath(source.completeBaseName() + m_tabs->editor()->pictureSuffix()));
    if (path.isEmpty())
        return;
    Result<void> done;
    runWithProgress(m_parent, tr("Drawing the picture…"),
                    [&, job = m_tabs->editor()->pictureJob(path)](Progress &) { done = job(); });
    if (done)
        emit m_workspace.informed(tr("Exported %1.").arg(path));
    else
        emit m_workspace.refused(done.error());
}

} // namespace wj
