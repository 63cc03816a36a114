#include "app/forms/record_commands.h"

#include "app/forms/game_editors.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/workspace/deletion.h"

#include <QRadioButton>
#include <QShortcut>

namespace wj {

RecordCommands::RecordCommands(const Context &context, QWidget *parent)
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
        QAction *action = actions.add(Menu::Zone, spec, [this, kind] { create(kind); });
        connect(&m_workspace, &Workspace::selected, action, [this, action, kind](const Place &place) {
            action->setVisible(place.document < 0 || game().traits().creatable.testFlag(kind));
        });
    };
    offerNew({"record.newLocation", tr("New &Location"), "Ctrl+Alt+L", "room"}, RecordKind::Location);
    offerNew({"record.newMobile", tr("New &Mobile"), "Ctrl+Alt+M", "mobile"}, RecordKind::Mobile);
    offerNew({"record.newItem", tr("New &Item"), "Ctrl+Alt+I", "item"}, RecordKind::Item);
    offerNew({"record.newNarrative", tr("New &Narrative"), "Ctrl+Alt+N", "narrative"}, RecordKind::Narrative);
    offerNew({"record.newTemplate", tr("New &Template"), "", "template"}, RecordKind::Template);
    for (const GameEditors *editors : context.editors)
        editors->addRecordCommands(context, parent);
    actions.addSeparator(Menu::Zone);
    actions.add(
        Menu::Zone, {"record.duplicate", tr("D&uplicate Record"), "Ctrl+Shift+D", "edit-copy"},
        onRecord([this] { add(tr("Duplicate Record"), game().duplicate(m_workspace.world(), selected())); }));
    actions.add(Menu::Zone, {"record.move", tr("M&ove Into…"), "Ctrl+M", "transform-move"},
                onRecord([this] { moveThing(); }));
    actions.add(Menu::Zone, {"record.rename", tr("&Rename Ref…"), "F2", "edit-rename", parent},
                onRecord([this] { rename(); }));
    actions.add(Menu::Zone, {"record.usages", tr("Find U&sages"), "Shift+F12", "edit-find"},
                onRecord([this] { emit m_workspace.usagesRequested(m_workspace.selection().record); }));
    actions.add(Menu::Zone, {"record.delete", tr("&Delete Record"), "Ctrl+Shift+Del", "edit-delete"},
                onRecord([this] {
                    deleteAfterAsking(m_workspace, m_parent, selected().document, {selected().record});
                }));
}

void RecordCommands::add(const QString &title, const Result<Created> &created)
{
    const DocumentId document = m_workspace.selection().document;
    if (m_workspace.perform(title, created.transform(editIn)))
        m_workspace.revealRecord({document, created->record}, game().traits().nameField);
}

void RecordCommands::create(RecordKind kind)
{
    add(tr("New Record"), game().create(m_workspace.world(), selected(), kind));
}

void RecordCommands::moveThing()
{
    const RecordAddress thing = selected();
    const World &world = m_workspace.world();
    const int from = game().holderOf(world, thing);
    const auto moveTo = [this, thing, from](int to) {
        return [=, this] {
            m_workspace.perform(tr("Move Thing"), game().place(m_workspace.world(), thing, from, to));
        };
    };
    QList<Picker::Item> items;
    for (int holder = 0; holder < world[thing.document].records().size(); ++holder) {
        if (holder == from || !game().canHold(world, {thing.document, holder}, thing.record))
            continue;
        const RecordKind kind = outlineOf(world, {thing.document, holder}).kind;
        items.append({icon(kind), titleOf(world, {thing.document, holder}), kindLabel(kind), moveTo(holder)});
    }
    if (from >= 0)
        items.append({{}, tr("Nowhere"), {}, moveTo(-1)});
    if (items.isEmpty())
        return emit m_workspace.refused(
            tr("Only a mobile, an item or a narrative can be moved, into a room, a mobile or a container."));
    new Picker(m_parent, tr("Move it into what?"), Picker::among(items));
}

void RecordCommands::rename()
{
    FormDialog dialog(m_parent, tr("Rename Ref"));
    auto *ref = dialog.add(tr("&New Ref"), lineEdit(tr("New Ref")));
    ref->setText(outlineOf(m_workspace.world(), selected()).key);
    ref->selectAll();
    const int uses = int(usesOfKey(m_workspace.world(), selected()).size());
    QRadioButton *stay = nullptr;
    if (uses > 0 && sharesKey(m_workspace.world(), selected())) {
        dialog.add({}, plainLabel(tr("Another record has this Ref too. Which does it mean, in its %n use(s)?",
                                     "", uses)));
        stay = dialog.add({}, new QRadioButton(tr("The &other record: leave them as they are")));
        stay->setChecked(true);
        dialog.add({}, new QRadioButton(tr("&This record: change them with it")));
    } else {
        dialog.add({}, plainLabel(tr("%n use(s) will change with it.", "", uses), QPalette::PlaceholderText));
    }
    dialog.run([&] {
        const Result<Edit> edit = game().rename(m_workspace.world(), selected(), ref->text().trimmed(),
                                                stay && stay->isChecked() ? Uses::Stay : Uses::Follow);
        return edit && m_workspace.perform(Tr::tr("Rename"), edit) ? QString() : edit.error();
    });
}

void addRecordMenu(QAbstractItemView *list, Actions &actions)
{
    auto *menu = new QMenu(list);
    for (const char *id :
         {"record.rename", "record.duplicate", "record.move", "record.usages", "record.delete"})
        menu->addAction(actions[id]);
    menu->addSeparator();
    for (const char *id : {"record.newLocation", "record.newMobile", "record.newItem", "record.newNarrative"})
        menu->addAction(actions[id]);
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, menu,
                     [list, menu](QPoint at) { menu->popup(list->viewport()->mapToGlobal(at)); });
    list->addAction(actions["record.rename"]);
    new QShortcut(QKeySequence::Delete, list, actions["record.delete"], &QAction::trigger,
                  Qt::WidgetShortcut);
}

} // namespace wj
