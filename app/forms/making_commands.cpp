#include "app/forms/making_commands.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "core/making/making.h"

namespace wj {
namespace {

/// Null unless a zone is open.
const making::Rules *makingRulesIn(const Workspace &workspace)
{
    const DocumentId file = workspace.selection().document;
    return file >= 0 && workspace.world()[file].isZone() ? workspace.world().game().makingRules() : nullptr;
}

/// What is selected or, for a reset, what that loads.
RecordAddress chosenThing(const Workspace &workspace)
{
    const World &world = workspace.world();
    const RecordAddress record = workspace.selectedRecord();
    if (!record.isValid() || outlineOf(world, record).kind != RecordKind::Command)
        return record;
    const QList<Holding> beside = world.game().contents(world, world.game().holderOf(world, record));
    const auto found = std::ranges::find(beside, record, &Holding::record);
    return found == beside.end() ? record : found->thing;
}

void makeAndShow(Workspace &workspace, const QString &title, const making::Order &order)
{
    const Result<Created> made = making::make(workspace.world(), order);
    if (workspace.perform(title, made.transform(editIn)))
        workspace.revealRecord(made->addressIn(order.near.document),
                               workspace.world().game().traits().nameField);
}

void makeKeyAfterAsking(Workspace &workspace, QWidget *parent, const QString &title)
{
    const World &world = workspace.world();
    const RecordAddress near = workspace.selectedRecord();
    const auto locks =
        near.isValid() ? makingRulesIn(workspace)->locksNear(world, near) : QList<making::Lock>();
    const auto makeFor = [&workspace, title](const making::Lock &lock) {
        return
            [&workspace, title, lock] { makeAndShow(workspace, title, {u"key"_s, lock.record, lock.way}); };
    };
    if (locks.isEmpty() || (locks.first().record == near && !locks.first().way))
        return makeFor({near})();
    QList<Picker::Item> items;
    for (const making::Lock &lock : locks) {
        items.append(
            {icon(lock.way ? "door" : "item"),
             lock.way ? Tr::tr("Door: %1").arg(directionLabel(*lock.way)) : titleOf(world, lock.record),
             {},
             makeFor(lock)});
    }
    items.append({{}, Tr::tr("Nothing yet"), {}, makeFor({near})});
    new Picker(parent, Tr::tr("What does the key lock?"), Picker::among(items));
}

/// Offers mobiles for an item, or items for a mobile: those of its own zone first.
void equipAfterAsking(Workspace &workspace, QWidget *parent)
{
    const World &world = workspace.world();
    const RecordAddress chosen = chosenThing(workspace);
    const bool isMobile = outlineOf(world, chosen).kind == RecordKind::Mobile;
    const RecordKind wanted = isMobile ? RecordKind::Item : RecordKind::Mobile;
    QList<DocumentId> files = zoneAround(world, chosen.document).files;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        if (world.game().traits().loadsCopies && !files.contains(file))
            files.append(file);
    }
    QList<Picker::Item> items;
    const QIcon picture = icon(wanted);
    for (const DocumentId file : std::as_const(files)) {
        // Where resets load copies, a file holds one kind, which spares reading a whole world's rooms and
        // resets.
        if (world.game().traits().loadsCopies
            && (world[file].records().size() == 0 || outlineOf(world, {file, 0}).kind != wanted))
            continue;
        const QString zone = zoneTitle(world, file);
        for (const int record : recordsOf(world, file, wanted)) {
            const RecordAddress item = isMobile ? RecordAddress{file, record} : chosen;
            const RecordAddress mobile = isMobile ? chosen : RecordAddress{file, record};
            items.append({picture, titleOf(world, {file, record}), zone, [&workspace, &world, item, mobile] {
                              const QString news =
                                  Tr::tr("%1 now has %2.").arg(titleOf(world, mobile), titleOf(world, item));
                              if (workspace.perform(Tr::tr("Equip"), making::equip(world, item, mobile)))
                                  emit workspace.informed(news);
                          }});
        }
    }
    if (items.isEmpty())
        return emit workspace.refused(isMobile
                                          ? Tr::tr("There is nothing to give it. Try Zone > New > Weapon.")
                                          : Tr::tr("There is nobody to give it to. Try Zone > New > Guard."));
    new Picker(parent, isMobile ? Tr::tr("Equip it with what?") : Tr::tr("Who gets it?"),
               Picker::among(items));
}

} // namespace

void addRecipeCommands(const Context &context, QWidget *parent)
{
    Workspace &workspace = context.workspace;
    const QList<std::pair<QString, Actions::Spec>> commands{
        {u"guard"_s, {"record.newGuard", Tr::tr("New &Guard"), "", "mobile"}},
        {u"monster"_s, {"record.newMonster", Tr::tr("New M&onster"), "", "mobile"}},
        {u"shopkeeper"_s, {"record.newShopkeeper", Tr::tr("New &Shopkeeper"), "", "shop"}},
        {u"weapon"_s, {"record.newWeapon", Tr::tr("New &Weapon"), "", "item"}},
        {u"armour"_s, {"record.newArmour", Tr::tr("New &Armour"), "", "item"}},
        {u"container"_s, {"record.newContainer", Tr::tr("New &Container"), "", "item"}},
        {u"locked-chest"_s, {"record.newLockedChest", Tr::tr("New Locke&d Chest"), "", "item"}},
        {u"key"_s, {"record.newKey", Tr::tr("New &Key"), "", "item"}},
        {u"light"_s, {"record.newLight", Tr::tr("New Light"), "", "item"}},
        {u"food"_s, {"record.newFood", Tr::tr("New &Food"), "", "item"}},
        {u"potion"_s, {"record.newPotion", Tr::tr("New &Potion"), "", "item"}},
        {u"coins"_s, {"record.newCoins", Tr::tr("New Coins"), "", "item"}},
        {u"sign"_s, {"record.newSign", Tr::tr("New Sign"), "", "narrative"}}};
    QHash<QString, QAction *> actions;
    for (const auto &[recipe, spec] : commands) {
        const QString title = QString(spec.text).remove(u'&');
        actions[recipe] = context.actions.add(Menu::Zone, spec, [&workspace, parent, recipe, title] {
            emit workspace.flushRequested();
            if (recipe == u"key" && makingRulesIn(workspace))
                makeKeyAfterAsking(workspace, parent, title);
            else
                makeAndShow(workspace, title, {recipe, workspace.selectedRecord()});
        });
    }
    // Only another game has other recipes, so most selections need no reading of them.
    QObject::connect(&workspace, &Workspace::selected, parent,
                     [&workspace, actions, shown = std::optional<const making::Rules *>()]() mutable {
                         const making::Rules *rules = makingRulesIn(workspace);
                         if (std::exchange(shown, rules) == rules)
                             return;
                         const QStringList known =
                             rules ? making::recipesOf(workspace.world().game()) : QStringList();
                         for (const auto &[recipe, action] : actions.asKeyValueRange())
                             action->setVisible(known.contains(recipe));
                     });
}

void addOutfitCommands(const Context &context, QWidget *parent)
{
    Workspace &workspace = context.workspace;
    QAction *equip = context.actions.add(
        Menu::Zone, {"record.equip", Tr::tr("E&quip…"), "Ctrl+E", "list-add"}, [&workspace, parent] {
            emit workspace.flushRequested();
            equipAfterAsking(workspace, parent);
        });
    QAction *roll = context.actions.add(
        Menu::Zone, {"record.roll", Tr::tr("Roll Numbers for Its Le&vel"), "", "dice"}, [&workspace] {
            emit workspace.flushRequested();
            Draft draft(workspace.world());
            for (const RecordAddress mobile : workspace.selectedRecords())
                draft.apply(making::rollForLevel(draft.world(), mobile));
            workspace.perform(Tr::tr("Roll Numbers"), draft.result());
        });
    const auto offer = [&workspace, equip, roll] {
        const making::Rules *rules = makingRulesIn(workspace);
        const RecordAddress record = rules ? chosenThing(workspace) : RecordAddress();
        const RecordKind kind =
            record.isValid() ? outlineOf(workspace.world(), record).kind : RecordKind::Header;
        equip->setVisible(kind == RecordKind::Mobile || kind == RecordKind::Item);
        roll->setVisible(kind == RecordKind::Mobile && rules->hasLevels()
                         && record == workspace.selectedRecord());
    };
    QObject::connect(&workspace, &Workspace::selected, parent, offer);
    offer();
}

} // namespace wj
