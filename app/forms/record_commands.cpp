#include "app/forms/record_commands.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/workspace/deletion.h"
#include "core/world/placement_edits.h"
#include "core/world/references.h"

#include <QRadioButton>

namespace wj {

RecordCommands::RecordCommands(const Context &context, QWidget *parent)
    : m_workspace(context.workspace), m_parent(parent)
{
    Actions &actions = context.actions;
    const auto onRecord = [this](const std::function<void()> &run) {
        return [this, run] {
            emit m_workspace.flushRequested();
            selected().isValid() ? run() : emit m_workspace.refused(tr("Add a record first."));
        };
    };
    actions.add(Menu::Zone, {"record.newLocation", tr("New &Location"), "Ctrl+Alt+L", "room"},
                [this] { create(RecordKind::Location); });
    actions.add(Menu::Zone, {"record.newMobile", tr("New &Mobile"), "Ctrl+Alt+M", "mobile"},
                [this] { create(RecordKind::Mobile); });
    actions.add(Menu::Zone, {"record.newItem", tr("New &Item"), "Ctrl+Alt+I", "item"},
                [this] { create(RecordKind::Item); });
    actions.add(Menu::Zone, {"record.newNarrative", tr("New &Narrative"), "Ctrl+Alt+N", "narrative"},
                [this] { create(RecordKind::Narrative); });
    actions.add(Menu::Zone, {"record.newTemplate", tr("New &Template"), "", "template"},
                [this] { create(RecordKind::Template); });
    actions.add(Menu::Zone, {"record.inherit", tr("New from &Prototype…"), "Ctrl+Alt+P"},
                [this] { inherit(); });
    actions.addSeparator(Menu::Zone);
    actions.add(
        Menu::Zone, {"record.duplicate", tr("D&uplicate Record"), "Ctrl+Shift+D", "edit-copy"},
        onRecord([this] { add(tr("Duplicate Record"), duplicateRecord(m_workspace.world(), selected())); }));
    actions.add(Menu::Zone, {"record.move", tr("M&ove Into…"), "Ctrl+M", "transform-move"},
                onRecord([this] { moveThing(); }));
    actions.add(Menu::Zone, {"record.rename", tr("&Rename Ref…"), "F2", "edit-rename"},
                onRecord([this] { rename(); }));
    actions.add(Menu::Zone, {"record.usages", tr("Find U&sages"), "Shift+F12", "edit-find"},
                onRecord([this] { emit m_workspace.usagesRequested(selected()); }));
    actions.add(Menu::Zone, {"record.delete", tr("&Delete Record"), "Ctrl+Shift+Del", "edit-delete"},
                onRecord([this] {
                    deleteAfterAsking(m_workspace, m_parent, selected().document, {selected().record});
                }));
}

void RecordCommands::add(const QString &title, const Result<Created> &created)
{
    const DocumentId document = m_workspace.selection().document;
    if (m_workspace.perform(title, created.transform(editIn)))
        emit m_workspace.reveal(Place::of({document, created->record}, u"Name"_s));
}

void RecordCommands::create(RecordKind kind)
{
    const Document &document = m_workspace.world()[selected().document];
    int holder = -1;
    // A new thing goes into what is selected or, if that holds nothing, beside it.
    if (document.isZone() && selected().isValid() && kind != RecordKind::Location
        && kind != RecordKind::Template) {
        const Thing &thing = document.zone()[selected().record];
        const bool takesItems =
            kind == RecordKind::Item
            && (thing.kind == RecordKind::Mobile || document.zone().isContainer(selected().record));
        holder = thing.isLocation() || takesItems ? selected().record : thing.holders.value(0, -1);
    }
    add(tr("New Record"), createRecord(m_workspace.world(), selected().document, kind, holder));
}

void RecordCommands::inherit()
{
    const DocumentId document = selected().document;
    const Zone &zone = m_workspace.world()[document].zone();
    QList<int> records = zone.recordsOf(RecordKind::Template)
                         + zone.recordsOf(RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative
                                          | RecordKind::Location);
    std::ranges::stable_partition(
        records, [&](int record) { return record == selected().record && !zone[record].isLocation(); });
    const int room = selected().isValid() && zone[selected().record].isLocation() ? selected().record : -1;
    QList<Picker::Item> items;
    for (const int record : std::as_const(records)) {
        items.append({icon(zone[record].kind), zone.title(record), kindLabel(zone[record].kind),
                      [this, document, record, room] {
                          add(tr("New from Prototype"),
                              createFromPrototype(m_workspace.world(), {document, record}, room));
                      }});
    }
    new Picker(m_parent, tr("Inherit from which record?"), Picker::among(items));
}

void RecordCommands::moveThing()
{
    const RecordId thing = selected();
    const Zone &zone = m_workspace.world()[thing.document].zone();
    const int from = zone[thing.record].holders.value(0, -1);
    const auto moveTo = [this, thing, from](int to) {
        return [=, this] {
            m_workspace.perform(tr("Move Thing"), wj::moveThing(m_workspace.world(), thing, from, to));
        };
    };
    QList<Picker::Item> items;
    for (int holder = 0; holder < zone.size(); ++holder) {
        if (holder != from && canHold(zone, holder, thing.record))
            items.append(
                {icon(zone[holder].kind), zone.title(holder), kindLabel(zone[holder].kind), moveTo(holder)});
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
    ref->setText(m_workspace.world()[selected().document].jar()[selected().record].value(u"Ref").trimmed());
    ref->selectAll();
    const int uses = int(usagesOfRef(m_workspace.world(), selected()).size());
    QRadioButton *stay = nullptr;
    if (uses > 0 && sharesRef(m_workspace.world(), selected())) {
        dialog.add({}, plainLabel(tr("Another record has this Ref too. Which does it mean, in its %n use(s)?",
                                     "", uses)));
        stay = dialog.add({}, new QRadioButton(tr("The &other record: leave them as they are")));
        stay->setChecked(true);
        dialog.add({}, new QRadioButton(tr("&This record: change them with it")));
    } else {
        dialog.add({}, plainLabel(tr("%n use(s) will change with it.", "", uses), QPalette::PlaceholderText));
    }
    dialog.run([&] {
        const Result<Edit> edit = renameRecord(m_workspace.world(), selected(), ref->text().trimmed(),
                                               stay && stay->isChecked() ? Uses::Stay : Uses::Follow);
        return edit && m_workspace.perform(Tr::tr("Rename"), edit) ? QString() : edit.error();
    });
}

} // namespace wj
