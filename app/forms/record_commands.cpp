#include "app/forms/record_commands.h"

#include "app/forms/game_editors.h"
#include "app/forms/making_commands.h"
#include "app/forms/transfer_commands.h"
#include "app/forms/transfer_notice.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/workspace/deletion.h"
#include "app/workspace/out_of_sight.h"
#include "core/edits/marks.h"

#include <QRadioButton>
#include <QShortcut>

namespace wj {

RecordCommands::RecordCommands(const Context &context, QWidget *parent, QWidget *graph)
    : m_workspace(context.workspace), m_parent(parent)
{
    Actions &actions = context.actions;
    const auto onRecord = [this](const std::function<void()> &run) {
        return [this, run] {
            emit m_workspace.flushRequested();
            if (selected().isValid())
                run();
            else
                emit m_workspace.refused(tr("Add a record first."));
        };
    };
    const auto offerNew = [&](const Actions::Spec &spec, RecordKind kind) {
        QAction *action = actions.add(Menu::Zone, spec, [this, kind] {
            add(tr("New Record"), game().create(m_workspace.world(), selected(), kind));
        });
        connect(&m_workspace, &Workspace::selected, action, [this, action, kind](const Place &place) {
            const World &world = m_workspace.world();
            action->setVisible(
                place.document < 0
                || (game().traits().creatable.testFlag(kind)
                    && (world[place.document].isZone() || world[place.document].bytes().isEmpty())));
        });
    };
    offerNew({"record.newLocation", tr("New &Location"), "Ctrl+Shift+L", "room"}, RecordKind::Location);
    addRecipeCommands(context, parent);
    offerNew({"record.newMobile", tr("New &Mobile"), "Ctrl+Shift+M", "mobile"}, RecordKind::Mobile);
    offerNew({"record.newItem", tr("New &Item"), "Ctrl+Shift+I", "item"}, RecordKind::Item);
    offerNew({"record.newNarrative", tr("New &Narrative"), "Ctrl+Shift+R", "narrative"},
             RecordKind::Narrative);
    offerNew({"record.newTemplate", tr("New &Template"), "", "template"}, RecordKind::Template);
    offerNew({"record.newShop", tr("New S&hop"), "", "shop"}, RecordKind::Shop);
    offerNew({"record.newTrigger", tr("New &Trigger"), "", "trigger"}, RecordKind::Trigger);
    offerNew({"record.newQuest", tr("New &Quest"), "", "quest"}, RecordKind::Quest);
    for (const GameEditors *editors : context.editors)
        editors->addRecordCommands(context, parent);
    addOutfitCommands(context, parent);
    actions.addSeparator(Menu::Zone);
    m_transfers = new TransferCommands(context, graph);
    actions.add(Menu::Zone, {"record.duplicate", tr("D&uplicate Record"), "Ctrl+Shift+D", "edit-copy"},
                onRecord([this] { duplicate(); }));
    actions.add(Menu::Zone, {"record.move", tr("M&ove Into…"), "Ctrl+M", "transform-move"},
                onRecord([this] { moveThings(); }));
    actions.add(Menu::Zone, {"record.rename", tr("&Rename Ref…"), "F2", "edit-rename", parent},
                onRecord([this] {
                    hasSeveral() ? m_transfers->renumber() : renameRecordAfterAsking(m_workspace, m_parent);
                }));
    connect(&m_workspace, &Workspace::worldReplaced, this, [this, &actions] {
        const Game &opened = m_workspace.world().game();
        actions["record.rename"]->setText(opened.wording().renameCommand);
        actions["record.move"]->setText(opened.traits().loadsCopies ? tr("L&oad or Move Into…")
                                                                    : tr("M&ove Into…"));
    });
    actions.add(Menu::Zone, {"record.usages", tr("Find U&sages"), "Shift+F12", "edit-find"},
                onRecord([this] { emit m_workspace.usagesRequested(m_workspace.selection().record); }));
    actions.add(
        Menu::Zone, {"record.delete", tr("&Delete Record"), "Ctrl+Shift+Del", "edit-delete"},
        onRecord([this] { deleteAfterAsking(m_workspace, m_parent, m_workspace.selectedRecords()); }));
}

void RecordCommands::add(const QString &title, const Result<Created> &created)
{
    const DocumentId document = m_workspace.selection().document;
    if (m_workspace.perform(title, created.transform(editIn)))
        m_workspace.revealRecord(created->addressIn(document), game().traits().nameField);
}

void RecordCommands::duplicate()
{
    if (hasSeveral())
        return m_transfers->duplicate();
    const DocumentId jar = m_workspace.settingsJar(marks::jarName);
    const RecordAddress original = selected();
    add(tr("Duplicate Record"),
        game().duplicate(m_workspace.world(), original).and_then([&](const Created &made) {
            const RecordAddress copy = made.addressIn(original.document);
            return marks::withCopyMarked(m_workspace.world(), jar, {original.document, original.record},
                                         {copy.document, copy.record}, made.edit)
                .transform([&](const Edit &edit) { return Created{edit, made.record, made.document}; });
        }));
}

void RecordCommands::moveThings()
{
    const QList<RecordAddress> things = m_workspace.selectedRecords();
    const World &world = m_workspace.world();
    const bool isCopied = transfer::placesCopy(world, selected());
    QSet<RecordAddress> from;
    for (const RecordAddress thing : things)
        from.insert(isCopied ? RecordAddress() : game().holderOf(world, thing));
    const auto moveTo = [this, things](RecordAddress to) {
        return [=, this] {
            m_workspace.perform(tr("Move Thing"), transfer::place(m_workspace.world(), things, to));
        };
    };
    QList<Picker::Item> items;
    for (const DocumentId file : zoneAround(world, selected().document).files) {
        for (RecordAddress holder{file, 0}; holder.record < world[file].records().size(); ++holder.record) {
            const auto fits = [&](RecordAddress thing) {
                return game().canHold(world, holder, thing).has_value();
            };
            if ((from.size() == 1 && from.contains(holder)) || !std::ranges::all_of(things, fits))
                continue;
            const RecordKind kind = outlineOf(world, holder).kind;
            items.append({icon(kind), titleOf(world, holder), kindLabel(kind), moveTo(holder)});
        }
    }
    if (std::ranges::any_of(from, &RecordAddress::isValid))
        items.append({{}, tr("Nowhere"), {}, moveTo({})});
    if (items.isEmpty())
        return emit m_workspace.refused(
            tr("Only a mobile, an item or a narrative can be moved, into a room, a mobile or a container."));
    new Picker(m_parent, isCopied ? tr("Load a copy where?") : tr("Move it into what?"),
               Picker::among(items));
}

void renameRecordAfterAsking(Workspace &workspace, QWidget *parent)
{
    const World &world = workspace.world();
    const RecordAddress record = workspace.selectedRecord();
    const Game &game = world.gameOf(record.document);
    FormDialog dialog(parent, game.wording().renameTitle);
    auto *ref = dialog.addLine(game.wording().newKey);
    ref->setText(outlineOf(world, record).key);
    ref->selectAll();
    QList<Reference> guesses = usesOfKey(world, record);
    const int uses = int(guesses.removeIf([](const Reference &use) { return !use.isGuess; }));
    QRadioButton *stay = nullptr;
    if (uses > 0 && sharesKey(world, record)) {
        dialog.add({},
                   plainLabel(RecordCommands::tr(
                       "Another record has this Ref too. Which does it mean, in its %n use(s)?", "", uses)));
        stay =
            dialog.add({}, new QRadioButton(RecordCommands::tr("The &other record: leave them as they are")));
        stay->setChecked(true);
        dialog.add({}, new QRadioButton(RecordCommands::tr("&This record: change them with it")));
    } else {
        dialog.addHint(RecordCommands::tr("%n use(s) will change with it.", "", uses));
    }
    if (const QString others = noteOnUsers(world, record); !others.isEmpty())
        dialog.add({}, plainLabel(others));
    if (!guesses.isEmpty())
        dialog.add({}, plainLabel(listOfGuesses(world, record.document, guesses)));
    const QString question = RecordCommands::tr("Renumber %1?").arg(titleOf(world, record));
    Result<transfer::Plan> plan;
    const bool isAccepted = dialog.run([&] {
        plan = transfer::rename(world, record, ref->text(),
                                stay && stay->isChecked() ? Uses::Stay : Uses::Follow);
        return plan.error_or(QString());
    });
    if (isAccepted
        && (plan->notes.isEmpty()
            || agreesToPlan(parent, dialog.windowTitle(), question, RecordCommands::tr("&Renumber"), *plan)))
        workspace.perform(Tr::tr("Rename"), plan->edit);
}

void fillNewMenu(QMenu *menu, const Actions &actions)
{
    for (QAction *action : actions.all()) {
        const QString id = action->objectName();
        if (id == u"record.newGuard" || id == u"record.newWeapon" || id == u"record.newMobile")
            menu->addSeparator();
        if (id.startsWith(u"record.new") || id == u"record.inherit")
            menu->addAction(action);
    }
}

void addRecordMenu(QAbstractItemView *list, Actions &actions)
{
    auto *menu = new QMenu(list);
    for (const char *id : {"record.cut", "record.copy", "record.paste"}) {
        menu->addAction(actions[id]);
        list->addAction(actions[id]);
    }
    menu->addSeparator();
    for (const char *id : {"record.rename", "record.duplicate", "record.equip", "record.move",
                           "record.moveToZone", "record.usages", "record.delete"})
        menu->addAction(actions[id]);
    menu->addSeparator();
    fillNewMenu(menu->addMenu(RecordCommands::tr("&New")), actions);
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, menu,
                     [list, menu](QPoint at) { menu->popup(list->viewport()->mapToGlobal(at)); });
    list->addAction(actions["record.rename"]);
    new QShortcut(QKeySequence::Delete, list, actions["record.delete"], &QAction::trigger,
                  Qt::WidgetShortcut);
}

} // namespace wj
