#include "app/window/general_commands.h"

#include "app/manual/manual_window.h"
#include "app/widgets/canvas.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/window/document_tabs.h"
#include "app/window/menus.h"
#include "app/window/preferences_dialog.h"
#include "app/workspace/latest_job.h"
#include "core/changes/git/setup.h"
#include "core/search/search.h"

#include <QApplication>
#include <QKeyEvent>

namespace wj {

void addHistoryCommands(const Context &context)
{
    Workspace *workspace = &context.workspace;
    QUndoStack *history = &workspace->history();
    // What is half typed becomes a step first, so that Undo takes back just that.
    QAction *undo =
        context.actions.add(Menu::Edit, {"edit.undo", Tr::tr("&Undo"), "Ctrl+Z", "edit-undo"}, [=] {
            emit workspace->flushRequested();
            history->undo();
        });
    QAction *redo =
        context.actions.add(Menu::Edit, {"edit.redo", Tr::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "edit-redo"},
                            [=] { history->redo(); });
    const auto follow = [=] {
        undo->setText(history->canUndo() ? Tr::tr("&Undo %1").arg(withoutMnemonic(history->undoText()))
                                         : Tr::tr("&Undo"));
        redo->setText(history->canRedo() ? Tr::tr("&Redo %1").arg(withoutMnemonic(history->redoText()))
                                         : Tr::tr("&Redo"));
        undo->setEnabled(history->canUndo());
        redo->setEnabled(history->canRedo());
    };
    QObject::connect(history, &QUndoStack::indexChanged, undo, follow);
    follow();
    context.actions.addSeparator(Menu::Edit);
}

void addClipboardCommands(const Context &context)
{
    Actions &actions = context.actions;
    const auto add = [&actions](Actions::Spec spec) {
        spec.scope = actions.menu(Menu::Edit); // which shows the keys, and leaves them to the views
        actions.add(Menu::Edit, spec, [spec] {
            const QKeySequence keys(QString::fromLatin1(spec.keys));
            QWidget *focused = QApplication::focusWidget();
            if (!focused)
                return;
            // The graph, the grid and the lists have commands for it. Text boxes and tables take the keys.
            for (QAction *own : focused->actions()) {
                if (Actions::defaultKeys(own).contains(keys))
                    return own->trigger();
            }
            QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
            QApplication::sendEvent(focused, &press);
        });
    };
    add({"edit.cut", Tr::tr("Cu&t"), "Ctrl+X", "edit-cut"});
    add({"edit.copy", Tr::tr("&Copy"), "Ctrl+C", "edit-copy"});
    add({"edit.paste", Tr::tr("P&aste"), "Ctrl+V", "edit-paste"});
}

void addZoomCommands(const Context &context, DocumentTabs *tabs)
{
    const auto add = [&](const Actions::Spec &spec, void (*run)(Canvas *)) {
        context.actions.add(Menu::View, spec, [tabs, run] {
            if (Canvas *canvas = tabs->editor() ? tabs->editor()->canvas() : nullptr)
                run(canvas);
        });
    };
    context.actions.addSeparator(Menu::View);
    add({"view.zoomIn", Tr::tr("Zoom &In"), "Ctrl++; Ctrl+=", "zoom-in"},
        [](Canvas *canvas) { canvas->zoomBy(1); });
    add({"view.zoomOut", Tr::tr("Zoom &Out"), "Ctrl+-", "zoom-out"},
        [](Canvas *canvas) { canvas->zoomBy(-1); });
    add({"view.zoomReset", Tr::tr("&Normal Size"), "Ctrl+0", "zoom-original"},
        [](Canvas *canvas) { canvas->resetZoom(); });
    add({"view.fit", Tr::tr("&Fit in View"), "Ctrl+/", "zoom-fit-best"},
        [](Canvas *canvas) { canvas->fit(); });
    context.actions.addSeparator(Menu::View);
}

void addPickerCommands(const Context &context, QWidget *window)
{
    Workspace *workspace = &context.workspace;
    Actions *actions = &context.actions;
    actions->add(Menu::Go, {"go.anything", Tr::tr("Go to &Anything…"), "Ctrl+P", "go-jump"}, [=] {
        new Picker(window, Tr::tr("A file, record or level"), [workspace](const QString &text) {
            QList<Picker::Item> items;
            for (const Landmark &found : findLandmarks(workspace->world(), text, 100)) {
                const Document &document = workspace->world()[found.document];
                const Place place{.document = found.document, .record = found.record, .z = found.z};
                const RecordAddress record = workspace->world().locate(found.record);
                const QIcon picture = record.isValid() && document.isZone()
                                          ? icon(outlineOf(workspace->world(), record).kind)
                                          : icon(document.role());
                items.append({picture, printable(found.title), document.fileName(),
                              [workspace, place] { emit workspace->reveal(place); }});
            }
            return items;
        });
    });
    actions->add(Menu::Go, {"go.command", Tr::tr("Run a C&ommand…"), "Ctrl+Shift+P", "edit-find"}, [=] {
        const auto isShownMenu = [](const QObject *holder) {
            const auto *menu = qobject_cast<const QMenu *>(holder);
            return menu && menu->menuAction()->isVisible();
        };
        QList<Picker::Item> items;
        for (QAction *action : actions->all()) {
            if (action->isEnabled()
                && (std::ranges::any_of(action->associatedObjects(), isShownMenu) || isUnlisted(action)))
                items.append({action->icon(), Actions::title(action),
                              action->shortcut().toString(QKeySequence::NativeText),
                              [action] { action->trigger(); }});
        }
        new Picker(window, Tr::tr("A command"), Picker::among(items));
    });
    actions->addSeparator(Menu::Go);
}

void addPreferenceCommands(const Context &context, QWidget *window)
{
    context.actions.addSeparator(Menu::Edit);
    context.actions.add(Menu::Edit, {"edit.shortcuts", Tr::tr("&Shortcuts…"), "", "configure-shortcuts"},
                        [=] { editShortcuts(window, context.actions); });
    context.actions.add(Menu::Edit, {"edit.preferences", Tr::tr("&Preferences…"), "Ctrl+,", "configure"},
                        [=] { editPreferences(window, context.preferences); });
}

void addHelpCommands(const Context &context, QWidget *window)
{
    const auto manual = [window] {
        auto *made = window->findChild<ManualWindow *>();
        return made ? made : new ManualWindow(window);
    };
    context.actions.add(Menu::Help, {"help.tutorial", Tr::tr("&Tutorial"), "", "media-playback-start"},
                        [manual] { manual()->showPage(u"tutorial.md"_s); });
    context.actions.add(Menu::Help, {"help.manual", Tr::tr("&Manual"), "F1", "help-contents"},
                        [manual] { manual()->startSearch(); });
    context.actions.add(Menu::Help, {"help.about", Tr::tr("&About Worldjar"), "", "worldjar"}, [window] {
        showMessage(window, u"Worldjar " WORLDJAR_VERSION ""_s,
                    Tr::tr("An editor for the worlds of text games, built on Qt %1 and KDE Frameworks.")
                        .arg(qVersion()),
                    {}, Tr::tr("Close"));
    });
}

void addGitCommands(const Context &context, QWidget *window)
{
    Workspace &workspace = context.workspace;
    const auto setUp = [&workspace, window, job = std::make_shared<LatestJob>()] {
        if (job->isRunning())
            return;
        job->start(
            [world = workspace.world()](const std::stop_token &) {
                return git::setUpMerging(world, QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s);
            },
            [&workspace, window](const Result<QStringList> &news) {
                if (news)
                    showMessage(window, Tr::tr("Git merging is set up"), news->join(u"\n\n"), {},
                                Tr::tr("OK"));
                else
                    emit workspace.refused(news.error());
            });
    };
    context.actions.add(Menu::Edit, {"git.setUp", Tr::tr("Set Up &Git Merging")}, setUp);
}

} // namespace wj
