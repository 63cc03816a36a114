#include "app/circle/field_editors.h"

#include "app/forms/inputs.h"
#include "app/forms/record_commands.h"
#include "app/forms/spelling.h"
#include "app/forms/value_editors.h"
#include "app/widgets/controls.h"
#include "core/circle/edits/values.h"

#include <QCheckBox>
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
    explicit NumberEditor(const Setup &setup) : FieldEditor(setup), m_edit(lineEdit(setup.label))
    {
        setLayout(columnOf({m_edit}));
        setFocusProxy(m_edit);
        useWorldHistory(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
            if (!send([&](const World &world) { return game().set(world, address(), fieldName(), text); }))
                takeBack();
        });
    }

protected:
    void load() override { showText(m_edit, written()); }

private:
    QLineEdit *m_edit;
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

class FlagsEditor : public FieldEditor
{
public:
    explicit FlagsEditor(const Setup &setup) : FieldEditor(setup), m_grid(new QGridLayout(this))
    {
        setAccessibleName(setup.label);
        m_grid->setContentsMargins(8, 0, 0, 0);
        m_grid->setVerticalSpacing(0);
    }

protected:
    void load() override
    {
        m_bits = choicesOf(workspace().world(), address(), fieldName());
        const QStringList set = itemsOf(written());
        while (m_boxes.size() < m_bits.size())
            addBox();
        for (qsizetype index = 0; index < m_boxes.size(); ++index) {
            m_boxes[index]->setVisible(index < m_bits.size());
            m_boxes[index]->setText(withoutMnemonic(printable(m_bits.value(index).name)));
            m_boxes[index]->setChecked(index < m_bits.size()
                                       && set.contains(QString::number(m_bits[index].value)));
        }
        arrange();
    }
    void resizeEvent(QResizeEvent * /*event*/) override { arrange(); }

private:
    /// In as many columns as leave room for the longest name.
    void arrange()
    {
        constexpr int mostColumns = 3;
        int widest = 1;
        for (const QCheckBox *box : m_boxes.first(m_bits.size()))
            widest = std::max(widest, box->sizeHint().width() + m_grid->horizontalSpacing());
        const int columns = std::clamp((width() - m_grid->contentsMargins().left()) / widest, 1, mostColumns);
        if (std::exchange(m_columns, columns) == columns && m_grid->count() == m_boxes.size())
            return;
        for (int index = 0; index < m_boxes.size(); ++index) {
            m_grid->removeWidget(m_boxes[index]);
            m_grid->addWidget(m_boxes[index], index / columns, index % columns);
        }
        for (int column = 0; column < mostColumns; ++column)
            m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    }

    void addBox()
    {
        auto *box = new QCheckBox(this);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_boxes.append(box);
        setFocusProxy(m_boxes.first());
        connect(box, &QCheckBox::clicked, this, [this] {
            QStringList bits;
            for (qsizetype index = 0; index < m_bits.size(); ++index) {
                if (m_boxes[index]->isChecked())
                    bits.append(QString::number(m_bits[index].value));
            }
            sendValue(bits.join(u' '));
            if (showsSelection())
                load(); // it may have been refused
        });
    }

    QGridLayout *m_grid;
    QList<QCheckBox *> m_boxes;
    QList<Choice> m_bits;
    int m_columns = 0;
};

/// Prose other than the description, or lines that only a derived game knows.
class LinesEditor : public FieldEditor
{
public:
    LinesEditor(const Setup &setup, const Column &column, const QFont &fixedFont)
        : FieldEditor(setup), m_text(new GrowingText(setup.label, 2))
    {
        if (column.type == Column::Prose)
            new SpellingMarker(workspace(), m_text);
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
        return new NumberEditor(setup);
    }
}

} // namespace wj::circle
