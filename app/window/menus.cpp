#include "app/window/menus.h"

#include "app/window/document_tabs.h"

#include <QActionGroup>

namespace wj {
namespace {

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

void arrangeMenus(Actions &actions)
{
    const auto gather = [&](Menu menu, const QString &title, const QString &ids) {
        const QList<QAction *> entries = menuEntries(actions, ids);
        moveMenuEntries(entries, actions, actions.addSubmenu(menu, title));
    };
    gather(Menu::Zone, Tr::tr("&New"), u"record.new* record.inherit"_s);

    arrangeMenu(actions, Menu::Edit,
                {u"edit.undo edit.redo"_s,
                 {},
                 u"search.* record.filter source.*"_s,
                 u"problem.fix clash.* review.* git.*"_s,
                 u"tree.*"_s,
                 u"edit.shortcuts edit.preferences"_s});
    arrangeMenu(actions, Menu::View,
                {u"zone.graph view.source"_s,
                 u"view.zoom* view.fit"_s,
                 u"view.world records levels palette level spawns reach"_s,
                 {}});
    arrangeMenu(actions, Menu::Go,
                {u"go.anything go.command"_s,
                 u"go.back go.forward go.editor record.leave"_s,
                 {},
                 u"problem.next problem.previous"_s,
                 u"tab.*"_s});
    arrangeMenu(actions, Menu::Map,
                {u"tool.brush map.chooseGlyph stamp.* tool.mix"_s,
                 u"map.cut map.copy map.paste map.erase map.selectAll map.flipAcross map.replace"_s,
                 u"spawn.* map.describe map.pin"_s,
                 u"map.goTo map.follow map.walk reach.*"_s,
                 {}});
    arrangeMenu(actions, Menu::Zone,
                {u"record.new* record.load dig.* graph.* reset.*"_s,
                 u"record.cut record.duplicate record.move record.rename record.usages record.delete"_s,
                 u"record.addField record.fieldMenu"_s,
                 {}});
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
          u"file.save file.saveAll file.exportAtlas file.spoilers review.* git.* file.close search.* tree.* "
          u"problem.* view.world go.anything go.back go.forward tab.reopen"_s);
    offer(hasFile, u"file.saveAs file.revert view.source source.* tab.next tab.previous tab.close"_s);
    offer(hasFile && tabs.editor()->canvas(), u"file.export view.zoom* view.fit"_s);
    offer(hasFile && !world[tabs.current()].isMap(), u"record.filter"_s);
    offer(hasFile && world[tabs.current()].isZone(),
          u"zone.graph dig.* graph.* table.* proof.* record.cut record.leave"_s);
    // An empty jar may yet become a zone.
    offer(hasFile && (world[tabs.current()].isZone() || world[tabs.current()].bytes().isEmpty()),
          u"record.new*"_s);
    // Its keys stay, and say what is missing.
    context.actions.menu(Menu::Play)
        ->menuAction()
        ->setVisible(!world.documents(Document::ZoneFile).isEmpty());
}

} // namespace wj
