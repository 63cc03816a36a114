#include "app/wolfmud/field_editors.h"

#include "app/drawing/map_painter.h"
#include "app/forms/inputs.h"
#include "app/forms/value_editors.h"
#include "app/widgets/controls.h"
#include "app/wolfmud/list_editor.h"
#include "app/wolfmud/settings_editor.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/zone/combat.h"
#include "core/world/pins.h"

#include <QCheckBox>
#include <QPainter>
#include <QPushButton>

namespace wj::wolfmud {

namespace {

/// A boolean, or a flag that is true by being there.
class SwitchEditor : public TypedEditor
{
public:
    explicit SwitchEditor(const Field &field) : TypedEditor(field)
    {
        m_box->setAccessibleName(field.name);
        setLayout(columnOf({m_box}));
        setFocusProxy(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) {
            const World &world = workspace().world();
            const QString &name = this->field().name;
            workspace().perform(Tr::tr("Edit %1").arg(name),
                                isFlag() ? removeValue(world, address(), name)
                                         : setValue(world, address(), name, isOn ? u"TRUE"_s : u"FALSE"_s));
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

/// A whole number, or a time, a count, a port or an address, which is checked as it is typed.
class WordEditor : public TypedEditor
{
public:
    explicit WordEditor(const Field &field) : TypedEditor(field), m_edit(lineEdit(field.name))
    {
        if (field.info->type == FieldInfo::Integer)
            m_edit->setValidator(
                new QRegularExpressionValidator(QRegularExpression(uR"([-+]?\d{0,18})"_s), this));
        else
            m_edit->setPlaceholderText(field.info->initial.toString());
        m_edit->setMaximumWidth(field.info->type == FieldInfo::Address ? 260 : 110);
        useWorldHistory(m_edit);
        setLayout(rowOf({m_edit, nullptr}));
        setFocusProxy(m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this, info = field.info](const QString &text) {
            if (info->type == FieldInfo::Integer) {
                sendValue(values::integer(text) ? text : u"0"_s);
            } else if (const auto checked = checkValue(*info, text.trimmed())) {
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

class GenderEditor : public TypedEditor
{
public:
    explicit GenderEditor(const Field &field) : TypedEditor(field), m_box(comboBox(field.name))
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
    explicit DamageEditor(const Setup &field) : TextEditor(field)
    {
        layout()->addWidget(m_range);
        layout()->addWidget(m_convert);
        connect(m_convert, &QPushButton::clicked, this, [this] {
            workspace().perform(Tr::tr("Convert Dice"),
                                setValue(workspace().world(), address(), fieldName(), m_converted));
            setFocus();
        });
    }

protected:
    void showDetail() override
    {
        const QString value = game().value(workspace().world(), address(), fieldName());
        const values::DoubleInteger damage = values::doubleInteger(value);
        m_range->setText(
            Tr::tr("Deals %1 to %2.")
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
    PinEditor(const Setup &field, const QFont &mapFont) : TextEditor(field), m_font(mapFont)
    {
        layout()->addWidget(m_spot);
        connect(m_spot, &QToolButton::clicked, this, [this] {
            if (const auto pin = pinOf(workspace().world(), address()))
                emit workspace().reveal(Place::of(pin -> map, pin->position));
        });
    }

protected:
    void showDetail() override
    {
        const World &world = workspace().world();
        const auto pin = pinOf(world, address());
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

} // namespace

FieldEditor *makeTypedEditor(const TypedEditor::Field &field, const QFont &mapFont)
{
    switch (field.info->type) {
    case FieldInfo::Boolean:
    case FieldInfo::Flag:
        return new SwitchEditor(field);
    case FieldInfo::Integer:
    case FieldInfo::Duration:
    case FieldInfo::Count:
    case FieldInfo::Port:
    case FieldInfo::Address:
        return new WordEditor(field);
    case FieldInfo::Damage:
        return new DamageEditor(field);
    case FieldInfo::Gender:
        return new GenderEditor(field);
    case FieldInfo::Settings:
        return new SettingsEditor(field);
    case FieldInfo::MapCell:
        return new PinEditor(field, mapFont);
    default:
        return new ListEditor(field);
    }
}

} // namespace wj::wolfmud
