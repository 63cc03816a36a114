#include "app/forms/value_editors.h"

#include "app/drawing/map_painter.h"
#include "app/forms/inputs.h"
#include "app/widgets/controls.h"
#include "core/jar/values.h"
#include "core/text/limits.h"
#include "core/world/pins.h"
#include "core/world/references.h"
#include "core/zone/combat.h"

#include <QCheckBox>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace wj {
namespace {

class TextEditor : public FieldEditor
{
public:
    explicit TextEditor(const Field &field) : FieldEditor(field), m_text(new GrowingText(field.name, 1))
    {
        setLayout(columnOf({m_text}));
        setFocusProxy(m_text);
        connect(m_text, &GrowingText::edited, this, [this] {
            sendValue(m_text->text().trimmed());
            showDetail();
        });
        connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
            if (const auto dice = m_text->hasFocus()
                                      ? dice::diceTextAt(m_text->text(), m_text->textCursor().position())
                                      : std::nullopt)
                emit workspace().diceTextSeen(*dice);
        });
    }

protected:
    void load() override
    {
        m_text->setText(written());
        showDetail();
    }
    virtual void showDetail() {}

private:
    GrowingText *m_text;
};

/// Every use changes with the Ref. Finding them takes a search of the world, so keys are sent in batches.
class RefEditor : public FieldEditor
{
public:
    explicit RefEditor(const Field &field) : FieldEditor(field), m_edit(lineEdit(field.name))
    {
        setLayout(columnOf({m_edit}));
        setFocusProxy(m_edit);
        useWorldHistory(m_edit);
        m_batch.setSingleShot(true);
        m_batch.setInterval(400); // with the journal's own delay, under a second
        m_batch.callOnTimeout(this, [this] { rename(); });
        connect(m_edit, &QLineEdit::textEdited, this, [this] {
            complain({});
            if (!m_batch.isActive())
                m_batch.start();
        });
        connect(m_edit, &QLineEdit::editingFinished, this, [this] { rename(); });
        connect(&workspace(), &Workspace::flushRequested, this, [this] { rename(); });
    }

protected:
    void load() override { m_edit->setText(written()); }

private:
    void rename()
    {
        if (!m_edit->isModified() || !showsSelection())
            return;
        m_edit->setModified(false);
        const auto make = [this](const World &world) -> Result<Edit> {
            if (sharesRef(world, id()) && !usagesOfRef(world, id()).isEmpty())
                return refuse(Tr::tr("Another record has this Ref too. Use Rename Ref, which asks which of "
                                     "them its uses mean."));
            return renameRecord(world, id(), m_edit->text().trimmed());
        };
        if (!send(make))
            takeBack();
    }

    QLineEdit *m_edit;
    QTimer m_batch;
};

/// A boolean, or a flag that is true by being there.
class SwitchEditor : public FieldEditor
{
public:
    explicit SwitchEditor(const Field &field) : FieldEditor(field)
    {
        m_box->setAccessibleName(field.name);
        setLayout(columnOf({m_box}));
        setFocusProxy(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) {
            const World &world = workspace().world();
            const QString &name = this->field().name;
            workspace().perform(FieldEditor::tr("Edit %1").arg(name),
                                isFlag() ? removeValue(world, id(), name)
                                         : setValue(world, id(), name, isOn ? u"TRUE"_s : u"FALSE"_s));
        });
    }

protected:
    void load() override
    {
        m_box->setChecked(isFlag() || values::boolean(written()).value_or(false));
        m_box->setText(m_box->isChecked() ? Tr::tr("Yes") : Tr::tr("No"));
    }

private:
    bool isFlag() const { return field().info->type == FieldInfo::Flag; }

    QCheckBox *m_box = new QCheckBox;
};

class IntegerEditor : public FieldEditor
{
public:
    explicit IntegerEditor(const Field &field) : FieldEditor(field), m_edit(lineEdit(field.name))
    {
        m_edit->setValidator(
            new QRegularExpressionValidator(QRegularExpression(uR"([-+]?\d{0,18})"_s), this));
        m_edit->setMaximumWidth(110);
        useWorldHistory(m_edit);
        setLayout(rowOf({m_edit, nullptr}));
        setFocusProxy(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this,
                [this](const QString &text) { sendValue(values::integer(text) ? text : u"0"_s); });
    }

protected:
    void load() override { showText(m_edit, written()); }

private:
    QLineEdit *m_edit;
};

class CheckedEditor : public FieldEditor
{
public:
    explicit CheckedEditor(const Field &field)
        : FieldEditor(field), m_edit(lineEdit(field.name, field.info->initial.toString()))
    {
        m_edit->setMaximumWidth(field.info->type == FieldInfo::Address ? 260 : 110);
        useWorldHistory(m_edit);
        setLayout(rowOf({m_edit, nullptr}));
        setFocusProxy(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString &text) {
            if (const auto checked = checkValue(*this->field().info, text.trimmed())) {
                sendValue(text.trimmed());
            } else {
                takeBack();
                complain(checked.error());
            }
        });
    }

protected:
    void load() override { showText(m_edit, written()); }

private:
    QLineEdit *m_edit;
};

class GenderEditor : public FieldEditor
{
public:
    explicit GenderEditor(const Field &field) : FieldEditor(field), m_box(comboBox(field.name))
    {
        m_box->addItems(genders());
        setLayout(rowOf({m_box, nullptr}));
        setFocusProxy(m_box);
        connect(m_box, &QComboBox::textActivated, this, [this](const QString &gender) {
            if (gender != values::keyword(written()))
                sendValue(gender);
        });
    }

protected:
    void load() override { m_box->setCurrentText(values::keyword(written())); }

private:
    QComboBox *m_box;
};

class DamageEditor : public TextEditor
{
public:
    explicit DamageEditor(const Field &field) : TextEditor(field)
    {
        layout()->addWidget(m_range);
        layout()->addWidget(m_convert);
        connect(m_convert, &QPushButton::clicked, this, [this] {
            workspace().perform(Tr::tr("Convert Dice"),
                                setValue(workspace().world(), id(), this->field().name, m_converted));
            setFocus();
        });
    }

protected:
    void showDetail() override
    {
        const QString value = zone().value(id().record, field().name).trimmed();
        const values::DoubleInteger damage = values::doubleInteger(value);
        m_range->setText(
            Tr::tr("The game reads this as %1 to %2.")
                .arg(damage.first)
                .arg(double(damage.first) + double(std::max<qint64>(damage.second, 0)), 0, 'f', 0));
        const std::optional<Conversion> conversion = damageFromDice(value);
        m_convert->setVisible(conversion.has_value());
        if (conversion) {
            m_converted = conversion->damage.fieldText();
            m_convert->setText((conversion->isExact ? Tr::tr("Write %1, which rolls the same")
                                                    : Tr::tr("Write %1, the nearest it can roll"))
                                   .arg(m_converted));
        }
    }

private:
    QLabel *m_range = plainLabel({}, QPalette::PlaceholderText);
    QPushButton *m_convert = new QPushButton;
    QString m_converted;
};

class PinEditor : public TextEditor
{
public:
    PinEditor(const Field &field, const QFont &mapFont) : TextEditor(field), m_font(mapFont)
    {
        layout()->addWidget(m_spot);
        connect(m_spot, &QToolButton::clicked, this, [this] {
            if (const auto pin = pinOf(workspace().world(), id()))
                emit workspace().reveal(Place::of(pin -> map, pin->position));
        });
    }

protected:
    void showDetail() override
    {
        const World &world = workspace().world();
        const auto pin = pinOf(world, id());
        m_spot->setVisible(pin.has_value());
        if (!pin)
            return;
        constexpr QPoint reach(7, 2);
        const int side = qRound(16 * devicePixelRatio());
        QImage image(QSize(2 * reach.x() + 1, 2 * reach.y() + 1) * side, QImage::Format_RGB32);
        MapPainter(m_font, palette())
            .render(image, {world[pin->map].map().level(pin->position.z), world.legend()},
                    (pin->position.cell - reach) * side, side);
        QPainter painter(&image);
        painter.setPen(QPen(QColor(0xd81b60), side / 6.0));
        painter.drawRect(QRect(reach * side, QSize(side, side)));
        painter.end();
        image.setDevicePixelRatio(devicePixelRatio());
        m_spot->setIcon(QPixmap::fromImage(image));
        m_spot->setIconSize(image.deviceIndependentSize().toSize());
    }

private:
    QFont m_font;
    QToolButton *m_spot = toolButton("pin", Tr::tr("Show on the Map"));
};

/// Stands in for an editor where the value is too long for one.
class SourceLink : public FieldEditor
{
public:
    explicit SourceLink(const Field &field) : FieldEditor(field)
    {
        auto *button = new QPushButton(Tr::tr("Edit in the Source"));
        const QString note =
            Tr::tr("This is longer than the %L1 bytes that the form can edit.").arg(limits::formFieldBytes);
        setLayout(
            columnOf({plainLabel(note, QPalette::PlaceholderText), widgetOf(rowOf({button, nullptr}))}));
        setFocusProxy(button);
        connect(button, &QPushButton::clicked, this, [this] {
            Place place = Place::of(id(), this->field().name);
            place.needsSource = true;
            emit workspace().reveal(place);
        });
    }

protected:
    void load() override {}
};

} // namespace

FieldEditor *sourceLink(const FieldEditor::Field &field)
{
    return new SourceLink(field);
}

FieldEditor *textEditor(const FieldEditor::Field &field)
{
    return new TextEditor(field);
}

FieldEditor *refEditor(const FieldEditor::Field &field)
{
    return new RefEditor(field);
}

FieldEditor *switchEditor(const FieldEditor::Field &field)
{
    return new SwitchEditor(field);
}

FieldEditor *integerEditor(const FieldEditor::Field &field)
{
    return new IntegerEditor(field);
}

FieldEditor *checkedEditor(const FieldEditor::Field &field)
{
    return new CheckedEditor(field);
}

FieldEditor *genderEditor(const FieldEditor::Field &field)
{
    return new GenderEditor(field);
}

FieldEditor *damageEditor(const FieldEditor::Field &field)
{
    return new DamageEditor(field);
}

FieldEditor *pinEditor(const FieldEditor::Field &field, const QFont &mapFont)
{
    return new PinEditor(field, mapFont);
}

} // namespace wj
