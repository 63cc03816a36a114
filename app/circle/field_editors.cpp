#include "app/circle/field_editors.h"

#include "app/forms/inputs.h"
#include "app/forms/record_commands.h"
#include "app/forms/sheet.h"
#include "app/forms/spelling.h"
#include "app/forms/value_editors.h"
#include "app/widgets/picker.h"
#include "core/circle/edits/values.h"
#include "core/circle/page_rules.h"

#include <QPushButton>

namespace wj::circle {

namespace {

/// Renumbering can move a record to another zone, so it waits for a whole number, in a dialog.
class OwnVnumEditor : public FieldEditor
{
public:
    explicit OwnVnumEditor(const Setup &setup) : FieldEditor(setup), m_vnum(plainLabel())
    {
        auto *button = new QPushButton(Tr::tr("Renumber…"));
        m_vnum->setTextInteractionFlags(Qt::TextSelectableByMouse);
        setLayout(rowOf({m_vnum, nullptr, button}));
        setFocusProxy(button);
        connect(button, &QPushButton::clicked, this,
                [this] { renameRecordAfterAsking(workspace(), window()); });
    }

protected:
    void load() override { m_vnum->setText(written()); }

private:
    QLabel *m_vnum;
};

/// A number, a price or dice.
class NumberEditor : public FieldEditor
{
public:
    NumberEditor(const Setup &setup, bool isHitroll)
        : FieldEditor(setup), m_edit(lineEdit(setup.label)), m_isHitroll(isHitroll)
    {
        setLayout(columnOf({m_edit}));
        setFocusProxy(m_edit);
        useWorldHistory(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
            const auto make = [&](const World &world) -> Result<Edit> {
                if (m_isHitroll && !oneByte.contains(text.toLongLong()))
                    return refuse(
                        Tr::tr("Give a whole number from %1 to %2.").arg(oneByte.least).arg(oneByte.most));
                return game().set(world, address(), fieldName(), turned(text));
            };
            if (!send(make))
                takeBack();
        });
    }

protected:
    void load() override { showText(m_edit, turned(written())); }

private:
    /// From what the file has to what is shown, or back.
    QString turned(const QString &text) const
    {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return m_isHitroll && isNumber ? QString::number(hitrollOf(number)) : text;
    }

    QLineEdit *m_edit;
    bool m_isHitroll;
};

class ChoiceEditor : public FieldEditor
{
public:
    explicit ChoiceEditor(const Setup &setup) : FieldEditor(setup), m_box(comboBox(setup.label))
    {
        setLayout(columnOf({m_box}));
        setFocusProxy(m_box);
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(m_box, &QComboBox::activated, this, [this] {
            sendValue(m_box->currentData().toString());
            if (showsSelection())
                load(); // it may have been refused
        });
    }

protected:
    void load() override
    {
        const World &world = workspace().world();
        const QList<Choice> choices = choicesOf(world, address(), fieldName());
        if (std::exchange(m_choices, choices) != choices) {
            m_box->clear();
            for (const auto &[value, name] : choices)
                m_box->addItem(printable(name), value);
        }
        m_box->setCurrentIndex(m_box->findData(game().value(world, address(), fieldName()).toInt()));
    }

private:
    QComboBox *m_box;
    QList<Choice> m_choices;
};

/// Shows the flags that are set, and offers the others.
class FlagsEditor : public FieldEditor
{
public:
    explicit FlagsEditor(const Setup &setup) : FieldEditor(setup)
    {
        setAccessibleName(setup.label);
        setLayout(columnOf({m_chips}));
        setFocusProxy(m_chips);
    }

protected:
    void load() override
    {
        QList<ChipBar::Chip> chips;
        for (const Choice &bit : bitsThatAre(true))
            chips.append({bit.name, Tr::tr("Remove %1").arg(bit.name), helpFor(bit),
                          [this, bit] { toggle(bit); }, true});
        const QString add = Tr::tr("Add to %1").arg(fieldLabel());
        chips.append({chips.isEmpty() ? Tr::tr("+ Add") : u"+"_s, add, {}, [this] { offer(); }});
        m_chips->showChips(chips);
    }

private:
    QList<Choice> bitsThatAre(bool isSet) const
    {
        const QStringList set = itemsOf(written());
        QList<Choice> bits = choicesOf(workspace().world(), address(), fieldName());
        bits.removeIf([&](const Choice &bit) { return set.contains(QString::number(bit.value)) != isSet; });
        return bits;
    }

    QString helpFor(const Choice &bit) const
    {
        return helpForFlag(pathNamed(recordAt(workspace().world(), address()), fieldName())->column->list,
                           bit.name);
    }

    void offer()
    {
        new Picker(this, Tr::tr("Add to %1").arg(fieldLabel()),
                   Picker::among(mapped(bitsThatAre(false), [this](const Choice &bit) {
                       return Picker::Item{{},
                                           printable(bit.name),
                                           fontMetrics().elidedText(helpFor(bit), Qt::ElideRight, 400),
                                           [this, bit] {
                                               toggle(bit);
                                               setFocus();
                                           }};
                   })));
    }

    void toggle(const Choice &bit)
    {
        if (!showsSelection())
            return;
        QStringList set = itemsOf(written());
        if (!set.removeOne(QString::number(bit.value)))
            set.append(QString::number(bit.value));
        workspace().perform(Tr::tr("Edit %1").arg(fieldLabel()),
                            game().set(workspace().world(), address(), fieldName(), set.join(u' ')));
    }

    ChipBar *m_chips = new ChipBar;
};

/// Prose other than the description, or lines that only a derived game knows.
class LinesEditor : public FieldEditor
{
public:
    LinesEditor(const Setup &setup, const Column &column, const QFont &fixedFont)
        : FieldEditor(setup), m_text(new GrowingText(setup.label, 2))
    {
        if (column.type == Column::Prose)
            (new SpellingMarker(workspace(), m_text))->offerCorrections();
        else
            m_text->setFont(fixedFont);
        setLayout(columnOf({m_text}));
        setFocusProxy(m_text);
        connect(m_text, &GrowingText::edited, this, [this] { sendValue(m_text->text()); });
    }

protected:
    void load() override
    {
        if (m_text->text().simplified() != written().simplified() || !m_text->hasFocus())
            m_text->setText(written());
    }

private:
    GrowingText *m_text;
};

/// An exit, an extra description, an effect or a trade: a box for each of its values.
class GroupEditor : public FieldEditor
{
public:
    GroupEditor(const Setup &setup, const QFont &fixedFont)
        : FieldEditor(setup), m_fixedFont(fixedFont), m_grid(new QGridLayout(this))
    {
        m_grid->setContentsMargins(0, 0, 0, 4);
        m_grid->setSpacing(3);
        m_grid->setColumnStretch(1, 1);
    }

protected:
    void load() override
    {
        QStringList names;
        for (const FormField &field : formIn(workspace().world(), address(), fieldName())) {
            names.append(field.name);
            boxFor(field).editor->refresh();
        }
        if (std::exchange(m_shownNames, names) == names)
            return;
        for (const auto &[name, box] : m_boxes.asKeyValueRange()) {
            for (QWidget *widget : std::initializer_list<QWidget *>{box.label, box.editor}) {
                m_grid->removeWidget(widget);
                widget->setVisible(names.contains(name));
            }
        }
        for (int row = 0; row < names.size(); ++row) {
            m_grid->addWidget(m_boxes[names[row]].label, row, 0, Qt::AlignTop);
            m_grid->addWidget(m_boxes[names[row]].editor, row, 1);
        }
        setFocusProxy(m_boxes.value(names.value(0)).editor);
    }

private:
    struct Box
    {
        QLabel *label = nullptr;
        FieldEditor *editor = nullptr;
    };

    const Box &boxFor(const FormField &field)
    {
        Box &box = m_boxes[field.name];
        if (box.editor) {
            box.label->setText(field.label);
            return box;
        }
        box = {
            plainLabel(field.label, QPalette::PlaceholderText),
            editorFor({workspace(), field.name, fieldLabel() + u": "_s + field.label}, field, m_fixedFont)};
        box.label->setWordWrap(false);
        box.label->setContentsMargins(0, 4, 4, 0);
        box.label->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
        box.label->setParent(this);
        box.editor->setParent(this);
        connect(box.editor, &FieldEditor::complained, this, &FieldEditor::complained);
        return box;
    }

    QFont m_fixedFont;
    QGridLayout *m_grid;
    QHash<QString, Box> m_boxes;
    QStringList m_shownNames;
};

} // namespace

FieldEditor *editorFor(const FieldEditor::Setup &setup, const FormField &field, const QFont &fixedFont)
{
    if (!field.column)
        return new GroupEditor(setup, fixedFont);
    if (field.column == &column::own)
        return new OwnVnumEditor(setup);
    if (field.column == &column::rest || (field.column->isOwn && !field.column->isString()))
        return new TextEditor(setup);
    switch (field.column->type) {
    case Column::Line:
        return new TextEditor(setup);
    case Column::Prose:
    case Column::Raw:
        return new LinesEditor(setup, *field.column, fixedFont);
    case Column::Script:
        return scriptButton(setup);
    case Column::Choice:
        return new ChoiceEditor(setup);
    case Column::Flags:
        return new FlagsEditor(setup);
    case Column::Vnum:
        return vnumEditor(setup, field);
    default:
        return new NumberEditor(setup, field.column == &mob::thac0);
    }
}

} // namespace wj::circle
