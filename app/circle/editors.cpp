#include "app/circle/editors.h"

#include "app/circle/dialect_page.h"
#include "app/circle/field_editors.h"
#include "app/circle/resets_page.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "core/circle/circle.h"
#include "core/circle/edits/resets.h"
#include "core/circle/world/boot.h"

#include <QPointer>

namespace wj::circle {

namespace {

std::optional<FormField> fieldFor(const FieldEditor::Setup &setup)
{
    return formField(setup.workspace.world(), setup.workspace.selectedRecord(), setup.name);
}

/// Offers the mobiles and objects of every zone, for the selected room, mobile or container.
void loadAfterAsking(Workspace &workspace, QWidget *parent)
{
    constexpr qsizetype mostOffered = 100;
    const World &world = workspace.world();
    RecordAddress holder = workspace.selectedRecord();
    if (const QList<RecordAddress> loads = bootOf(world).loadsOf(holder); !loads.isEmpty())
        holder = loads.first();
    if (!holder.isValid() || (!isRoom(world, holder) && recordAt(world, holder).kind() != Kind::Reset)) {
        emit workspace.refused(
            Tr::tr("Select a room first, or a mobile or a container that loads somewhere."));
        return;
    }
    new Picker(parent, Tr::tr("Load what here?"), [&workspace, &world, holder](const QString &typed) {
        QList<Picker::Item> items;
        for (const Kind kind : {Kind::Mob, Kind::Object}) {
            for (const Choice &match :
                 recordsMatching(world, holder.document, kind, typed.trimmed(), mostOffered)) {
                const RecordAddress thing = catalogOf(world).find(kind, match.value);
                if (!canHold(world, holder, thing))
                    continue;
                items.append({icon(outlineOf(world, thing).kind), titleOf(world, thing),
                              zoneTitle(world, thing.document), [&workspace, thing, holder] {
                                  workspace.perform(Tr::tr("Load"),
                                                    game().place(workspace.world(), thing, {}, holder));
                              }});
            }
        }
        return items;
    });
}

class Editors : public GameEditors
{
public:
    bool hasEditor(const FieldEditor::Setup &setup) const override
    {
        const auto field = fieldFor(setup);
        return field && field->column != &column::description
               && (!field->column || field->column->type != Column::Line);
    }

    bool hasTextForm(const FieldEditor::Setup &setup) const override
    {
        const auto field = fieldFor(setup);
        return field && field->column
               && (field->column->type == Column::Choice || field->column->type == Column::Flags);
    }

    FieldEditor *makeEditor(const FieldEditor::Setup &setup, const Preferences &preferences) const override
    {
        return editorFor(setup, *fieldFor(setup), preferences.fixedFont());
    }

    void addRecordCommands(const Context &context, QWidget *parent) const override
    {
        Workspace *workspace = &context.workspace;
        const QList<QAction *> actions{
            context.actions.add(
                Menu::Zone, {"record.load", Tr::tr("Load a Mobile or Object H&ere…"), "Ctrl+L", "list-add"},
                [=] { loadAfterAsking(*workspace, parent); }),
            context.actions.add(
                Menu::Zone, {"world.dialect", Tr::tr("Diale&ct…")},
                [=, page = std::make_shared<QPointer<QDialog>>(), &preferences = context.preferences] {
                    if (!*page || !(*page)->isVisible())
                        *page = new DialectPage(*workspace, preferences.fixedFont(), parent);
                    (*page)->show();
                    (*page)->activateWindow();
                })};
        QObject::connect(workspace, &Workspace::selected, parent, [workspace, actions](const Place &place) {
            for (QAction *action : actions)
                action->setVisible(place.document >= 0
                                   && &workspace->world().gameOf(place.document) == &game());
        });
    }

    QList<Page> makePages(const Context &context) const override
    {
        auto *resets = new ResetsPage(context);
        return {{RecordKind::Trigger, scriptPage(context), QString::fromLatin1(script::commands.key)},
                {RecordKind::Header | RecordKind::Command, resets, {}, context.actions["reset.show"]}};
    }
};

} // namespace

const GameEditors &editors()
{
    static const Editors all;
    return all;
}

} // namespace wj::circle
