#include "app/wolfmud/editors.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/wolfmud/field_editors.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/wolfmud.h"
#include "core/wolfmud/zone/entries.h"

namespace wj::wolfmud {
namespace {

void revertToPrototype(Workspace &workspace, const QString &field)
{
    workspace.perform(Tr::tr("Revert %1").arg(field),
                      revertField(workspace.world(), workspace.selectedRecord(), field));
}

bool canRevert(const Workspace &workspace, const QString &field)
{
    const RecordAddress record = workspace.selectedRecord();
    return !revertedValue(zoneOf(workspace.world()[record.document]), record.record, field).isEmpty();
}

/// Says what a field inherits, and offers to go to its prototype, to override it or to revert to it.
class InheritanceNote : public FieldEditor
{
public:
    explicit InheritanceNote(const Setup &setup) : FieldEditor(setup)
    {
        m_source = toolButton("template", Tr::tr("Go to the Prototype"),
                              [this] { workspace().revealRecord(prototype(), fieldName()); });
        m_revert = toolButton("edit-undo", Tr::tr("Revert"), [this] {
            revertToPrototype(workspace(), fieldName());
            parentWidget()->setFocus();
        });
        QToolButton *takeOver = toolButton("document-edit", Tr::tr("Override"), [this] {
            workspace().perform(Tr::tr("Override %1").arg(fieldName()),
                                overrideField(workspace().world(), address(), fieldName()));
            parentWidget()->setFocus();
        });
        m_source->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setLayout(columnOf({m_inherited, widgetOf(rowOf({m_source, takeOver, m_revert, nullptr}))}));
        layout()->setSpacing(0);
    }

protected:
    void load() override
    {
        constexpr qsizetype longestTold = 2000;
        const RecordAddress source = prototype();
        setVisible(source.isValid());
        if (!source.isValid())
            return;
        const Zone &zone = zoneOf(workspace().world()[source.document]);
        const QString value = ownCopyOf(fieldName(), zone.value(address().record, fieldName())).simplified();
        const qsizetype longestShown = isTextField(fieldName()) ? 400 : 90;
        m_inherited->setText(
            Tr::tr("In effect: %1")
                .arg(value.size() > longestShown ? value.first(longestShown) + u'…' : value));
        m_inherited->setToolTip(plainToolTip(value.left(longestTold)));
        // The boxes of settings show it themselves.
        const FieldInfo *info = fieldInfo(fieldName());
        m_inherited->setVisible(!info || info->type != FieldInfo::Settings);
        m_source->setText(withoutMnemonic(Tr::tr("From %1").arg(zone[source.record].ref.left(24))));
        m_revert->setVisible(canRevert(workspace(), fieldName()));
    }

private:
    RecordAddress prototype() const
    {
        const Document &document = workspace().world()[address().document];
        const QString text = document.isZone() ? written() : QString();
        for (const QStringView token : prototypeTokens(text)) {
            if (const int source = zoneOf(document).find(token.sliced(1)); source >= 0)
                return {address().document, source};
        }
        return {};
    }

    QLabel *m_inherited = plainLabel({}, QPalette::PlaceholderText);
    QToolButton *m_source;
    QToolButton *m_revert;
};

/// Asks for a record, and makes a new one that inherits from it.
void createHeirAfterAsking(Workspace &workspace, QWidget *parent)
{
    const auto [document, selected] = workspace.selectedRecord();
    const Zone &zone = zoneOf(workspace.world()[document]);
    QList<int> records = zone.recordsOf(RecordKind::Template)
                         + zone.recordsOf(RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative
                                          | RecordKind::Location);
    std::ranges::stable_partition(
        records, [&](int record) { return record == selected && !zone[record].isLocation(); });
    const int room = selected >= 0 && zone[selected].isLocation() ? selected : -1;
    QList<Picker::Item> items;
    for (const int record : std::as_const(records)) {
        items.append({icon(zone[record].kind), zone.title(record), kindLabel(zone[record].kind),
                      [&workspace, document, record, room] {
                          const auto heir = createFromPrototype(workspace.world(), {document, record}, room);
                          if (workspace.perform(Tr::tr("New from Prototype"), heir.transform(editIn)))
                              workspace.revealRecord({document, heir->record}, u"Name"_s);
                      }});
    }
    new Picker(parent, Tr::tr("Inherit from which record?"), Picker::among(items));
}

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
    FieldEditor *makeNote(const FieldEditor::Setup &setup) const override
    {
        return new InheritanceNote(setup);
    }
    void addFieldCommands(QMenu *menu, const FieldEditor::Setup &setup) const override
    {
        if (setup.workspace.world()[setup.workspace.selection().document].isZone())
            menu->addAction(Tr::tr("Revert to the &Prototype"), menu,
                            [setup] { revertToPrototype(setup.workspace, setup.name); })
                ->setEnabled(canRevert(setup.workspace, setup.name));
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
