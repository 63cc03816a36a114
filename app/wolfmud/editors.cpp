#include "app/wolfmud/editors.h"

#include "app/wolfmud/field_editors.h"
#include "app/wolfmud/prototypes.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/wolfmud.h"
#include "core/wolfmud/zone/entries.h"

namespace wj::wolfmud {

namespace {

const FieldInfo *infoFor(const FieldEditor::Setup &setup)
{
    return fieldInfoIn(setup.workspace.world()[setup.workspace.selection().document], setup.name);
}

class Editors : public GameEditors
{
public:
    bool hasEditor(const FieldEditor::Setup &setup) const override
    {
        const FieldInfo *info = infoFor(setup);
        return info
               && !std::ranges::contains(
                   std::array{FieldInfo::Ref, FieldInfo::Text, FieldInfo::Aliases, FieldInfo::Prose},
                   info->type);
    }

    bool fits(const FieldEditor::Setup &setup, bool isBeingTypedIn) const override
    {
        constexpr qsizetype mostRows = 60;
        constexpr qsizetype mostBodyParts = 8; // a row for each part of a whole body would fill the form
        const FieldInfo &info = *infoFor(setup);
        const RecordAddress record = setup.workspace.selectedRecord();
        const QString value =
            setup.workspace.world()[record.document].records().text(record.record, setup.name);
        switch (info.type) {
        case FieldInfo::Boolean:
            return values::boolean(value).has_value();
        case FieldInfo::Integer:
            return values::integer(value).has_value();
        case FieldInfo::Gender:
            return genders().contains(values::keyword(value));
        case FieldInfo::Slots:
            return entriesOf(info, value).size() <= (isBeingTypedIn ? mostRows : mostBodyParts);
        default:
            return entriesOf(info, value).size() <= mostRows;
        }
    }

    FieldEditor *makeEditor(const FieldEditor::Setup &setup, const Preferences &preferences) const override
    {
        return makeTypedEditor({setup, infoFor(setup)}, preferences.fixedFont());
    }
    FieldEditor *makeNote(const FieldEditor::Setup &setup) const override { return inheritanceNote(setup); }
    void addFieldCommands(QMenu *menu, const FieldEditor::Setup &setup) const override
    {
        addRevertCommand(menu, setup);
    }

    void addRecordCommands(const Context &context, QWidget *parent) const override
    {
        Workspace *workspace = &context.workspace;
        QAction *inherit = context.actions.add(
            Menu::Zone, {"record.inherit", Tr::tr("New from &Prototype…"), "Ctrl+Shift+Y"},
            [workspace, parent] { createHeirAfterAsking(*workspace, parent); });
        QObject::connect(workspace, &Workspace::selected, inherit, [workspace, inherit](const Place &place) {
            inherit->setVisible(place.document >= 0 && &workspace->world().gameOf(place.document) == &game());
        });
    }
};

} // namespace

const GameEditors &editors()
{
    static const Editors all;
    return all;
}

} // namespace wj::wolfmud
