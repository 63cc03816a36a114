#include "app/window/menus.h"

#include "app/window/document_tabs.h"

#include <QActionGroup>

namespace wj {
namespace {

constexpr const char *unlistedProperty = "unlisted";

/// A submenu, or one of several choices, goes by the id of its first command.
QString menuEntryId(const QAction *entry)
{
    const QList<QAction *> members = entry->menu()          ? entry->menu()->actions()
                                     : entry->actionGroup() ? entry->actionGroup()->actions()
                                                            : QList<QAction *>();
    return (members.isEmpty() ? entry : members.first())->objectName();
}

/// The entries of any menu that have these ids, which are separated by spaces and may end in `*`.
QList<QAction *> menuEntries(const Actions &actions, const QString &ids)
{
    QList<QAction *> all;
    for (int menu = int(Menu::File); menu <= int(Menu::Help); ++menu)
        all += actions.menu(Menu(menu))->actions();
    std::ranges::copy_if(actions.all(), std::back_inserter(all), isUnlisted);
    QList<QAction *> found;
    for (const QString &id : ids.split(u' ')) {
        std::ranges::copy_if(all, std::back_inserter(found), [&](const QAction *entry) {
            return id.endsWith(u'*') ? menuEntryId(entry).startsWith(id.chopped(1))
                                     : menuEntryId(entry) == id;
        });
    }
    return found;
}

void moveMenuEntries(const QList<QAction *> &entries, const Actions &actions, QMenu *target)
{
    for (QAction *entry : entries) {
        for (int menu = int(Menu::File); menu <= int(Menu::Help); ++menu)
            actions.menu(Menu(menu))->removeAction(entry);
        if (!isUnlisted(entry))
            target->addAction(entry);
    }
}

/// An empty group takes the menu's entries that no group names.
void arrangeMenu(const Actions &actions, Menu which, const QStringList &groups)
{
    QMenu *menu = actions.menu(which);
    const QList<QAction *> named = menuEntries(actions, groups.join(u' ').simplified());
    QList<QAction *> others;
    for (QAction *entry : menu->actions()) {
        if (entry->isSeparator())
            delete entry;
        else if (!named.contains(entry))
            others.append(entry);
    }
    for (const QString &ids : groups) {
        menu->addSeparator();
        moveMenuEntries(ids.isEmpty() ? others : menuEntries(actions, ids), actions, menu);
    }
}

} // namespace

bool isUnlisted(const QAction *action)
{
    return action->property(unlistedProperty).toBool();
}

void arrangeMenus(Actions &actions, QWidget &window)
{
    // These are keys that everyone knows, or have their place in a panel or its context menu.
    for (const char *id : {"record.cut",      "record.copy",         "record.paste",     "map.cut",
                           "map.copy",        "map.paste",           "record.leave",     "record.fieldMenu",
                           "record.renumber", "tree.rename",         "tree.delete",      "tab.next",
                           "tab.previous",    "source.findPrevious", "problem.previous", "view.zoomReset",
                           "play.realLog",    "proof.back",          "proof.skip",       "proof.stop",
                           "proof.replace",   "proof.replaceAll",    "proof.edit",       "proof.ignore",
                           "proof.addWord"}) {
        QAction *action = actions[id];
        action->setProperty(unlistedProperty, true);
        for (QMenu *menu : window.findChild<QMenuBar *>()->findChildren<QMenu *>())
            menu->removeAction(action);
        if (action->shortcutContext() == Qt::WindowShortcut)
            window.addAction(action);
    }
    const auto gather = [&](Menu menu, const QString &title, const QString &ids) {
        const QList<QAction *> entries = menuEntries(actions, ids);
        moveMenuEntries(entries, actions, actions.addSubmenu(menu, title));
    };
    gather(Menu::Zone, Tr::tr("&New"), u"record.new* record.inherit"_s);
    gather(Menu::File, Tr::tr("E&xport"), u"file.export file.exportAtlas file.spoilers"_s);
    gather(Menu::Edit, Tr::tr("Re&view"), u"review.* git.*"_s);
    gather(
        Menu::View, Tr::tr("&Panels"),
        u"view.world records levels palette level spawns reach view.problems view.search view.dice view.play view.balance view.review"_s);

    arrangeMenu(actions, Menu::File,
                {u"file.new*"_s, {}, u"file.save* file.revert file.export"_s, u"file.close file.quit"_s});
    arrangeMenu(actions, Menu::Edit,
                {u"edit.undo edit.redo"_s,
                 u"edit.cut edit.copy edit.paste"_s,
                 {},
                 u"search.* record.filter source.*"_s,
                 u"problem.fix clash.* review.*"_s,
                 u"edit.shortcuts edit.preferences"_s});
    arrangeMenu(
        actions, Menu::View,
        {u"zone.graph view.source"_s, u"view.zoom* view.fit"_s, u"graph.allFloors graph.usualColours"_s, {}});
    arrangeMenu(
        actions, Menu::Go,
        {u"go.anything go.command"_s, u"go.back go.forward go.editor"_s, {}, u"problem.next"_s, u"tab.*"_s});
    arrangeMenu(actions, Menu::Map,
                {u"tool.brush map.chooseGlyph stamp.* tool.mix"_s,
                 u"map.erase map.selectAll map.flipAcross map.replace"_s,
                 u"spawn.* map.describe map.pinNew map.pin"_s,
                 u"map.goTo map.follow map.walk reach.*"_s,
                 {}});
    arrangeMenu(
        actions, Menu::Zone,
        {u"record.new* record.load dig.* graph.addRoom reset.*"_s,
         u"record.duplicate record.move record.moveToZone record.rename record.usages record.delete"_s,
         u"record.addField"_s,
         {}});
}

void showSuitablePanels(const Context &context)
{
    const World &world = context.workspace.world();
    const bool hasZones = !world.documents(Document::ZoneFile).isEmpty();
    for (const char *id : {"view.world", "view.problems", "view.search", "view.review"})
        context.actions[id]->setVisible(context.workspace.isOpen());
    for (const char *id : {"view.play", "view.balance"})
        context.actions[id]->setVisible(hasZones);
    context.actions.menu(Menu::Play)->menuAction()->setVisible(hasZones);
    context.actions["file.newZone"]->setVisible(hasZones || world.documents(Document::Map).isEmpty());
    // Such a game lays out its own folders, and has no place for a map.
    context.actions["file.newMap"]->setVisible(!world.game().traits().namesFilesByKey);
}

void showSuitableCommands(const Context &context, const DocumentTabs &tabs)
{
    const World &world = context.workspace.world();
    const bool hasFile = tabs.editor() != nullptr;
    const auto offer = [&](bool isSuitable, const QString &ids) {
        for (QAction *entry : menuEntries(context.actions, ids))
            entry->setVisible(isSuitable);
    };
    offer(context.workspace.isOpen(),
          u"file.save file.saveAll file.export review.* file.close search.* tree.* "
          u"problem.* go.anything go.back go.forward tab.reopen"_s);
    offer(
        hasFile,
        u"file.saveAs file.revert edit.cut edit.copy edit.paste view.source source.* tab.next tab.previous tab.close"_s);
    offer(hasFile && tabs.editor()->canvas(), u"view.zoom* view.fit"_s);
    context.actions["file.export"]->setVisible(hasFile && tabs.editor()->canvas());
    offer(hasFile && !world[tabs.current()].isMap(), u"record.filter"_s);
    offer(
        hasFile && world[tabs.current()].isZone(),
        u"zone.graph dig.* graph.* table.* proof.* record.cut record.copy record.paste record.moveToZone record.renumber record.leave"_s);
    // An empty jar may yet become a zone.
    offer(hasFile && (world[tabs.current()].isZone() || world[tabs.current()].bytes().isEmpty()),
          u"record.new*"_s);
    showSuitablePanels(context);
}

} // namespace wj
