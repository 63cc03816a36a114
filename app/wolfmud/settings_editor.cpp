#include "app/wolfmud/settings_editor.h"

#include "app/forms/inputs.h"
#include "app/widgets/controls.h"
#include "core/jar/values.h"
#include "core/wolfmud/edits/record_edits.h"

#include <QCheckBox>

namespace wj::wolfmud {

SettingsEditor::SettingsEditor(const Field &field) : TypedEditor(field)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    constexpr int columns = 3;
    int slot = 0;
    for (const SubKey &key : field.info->keys) {
        m_inputs.append(makeInput(key));
        if (key.type == SubKey::Boolean) {
            slot = (slot + columns - 1) / columns * columns + columns;
            grid->addWidget(m_inputs.last(), slot / columns - 1, 0, 1, columns);
            continue;
        }
        QLabel *label = plainLabel(Tr::tr(key.label), QPalette::PlaceholderText);
        QBoxLayout *cell = columnOf({nullptr, label, m_inputs.last()});
        cell->setSpacing(0);
        grid->addLayout(cell, slot / columns, slot % columns);
        grid->setColumnStretch(slot++ % columns, 1);
    }
    setFocusProxy(m_inputs.first());
}

QWidget *SettingsEditor::makeInput(const SubKey &key)
{
    const QString name = u"%1: %2"_s.arg(field().name, Tr::tr(key.label));
    if (key.type == SubKey::Boolean) {
        auto *box = new QCheckBox(Tr::tr(key.label));
        connect(box, &QCheckBox::clicked, this,
                [this, &key](bool isOn) { store(key, isOn ? u"TRUE"_s : u"FALSE"_s); });
        return box;
    }
    if (key.type == SubKey::Direction) {
        QComboBox *box = directionBox(name);
        connect(box, &QComboBox::activated, this,
                [this, &key, box] { store(key, box->currentData().toString()); });
        return box;
    }
    QLineEdit *edit = lineEdit(name);
    edit->setMinimumWidth(40);
    useWorldHistory(edit);
    connect(edit, &QLineEdit::textEdited, this, [this, &key](const QString &typed) {
        const QString text =
            key.type == SubKey::Aliases
                ? typed.simplified().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts).join(u',')
                : typed.simplified().remove(u' ');
        if (!text.isEmpty() && key.type == SubKey::Duration && !values::duration(text))
            refuse(key, tr("Give a time in h, m and s, as in 30s, 5m or 1h30m."));
        else if (!text.isEmpty() && key.type == SubKey::Integer && !values::integer(text))
            refuse(key, tr("Give a whole number."));
        else
            store(key, text);
    });
    return edit;
}

void SettingsEditor::refuse(const SubKey &key, const QString &reason)
{
    if (m_lastKey == &key)
        takeBack();
    complain(m_refusals[&key] = u"%1: %2"_s.arg(Tr::tr(key.label), reason));
}

void SettingsEditor::store(const SubKey &key, const QString &value)
{
    // An amendment starts again from before the step, so it can cover only one key.
    if (std::exchange(m_lastKey, &key) != &key)
        workspace().endTyping();
    m_refusals.remove(&key);
    const bool isSent = send([&](const World &world) {
        return setSetting(world, address(), field().name, key.name.toString(),
                          value.isEmpty() ? std::nullopt : std::optional(value));
    });
    if (isSent && !m_refusals.isEmpty())
        complain(m_refusals.first());
}

void SettingsEditor::load()
{
    m_refusals.clear();
    const QList<values::Pair> own = values::pairList(written());
    for (qsizetype index = 0; index < m_inputs.size(); ++index) {
        const SubKey &key = field().info->keys[index];
        const std::optional<QString> value = zone().setting(address().record, field().name, key.name);
        if (auto *box = qobject_cast<QCheckBox *>(m_inputs[index])) {
            box->setChecked(value.and_then(values::boolean).value_or(false));
        } else if (auto *directions = qobject_cast<QComboBox *>(m_inputs[index])) {
            showDirection(directions, value.value_or(QString()));
        } else {
            auto *edit = static_cast<QLineEdit *>(m_inputs[index]);
            const QString text = key.type == SubKey::Duration ? value.value_or(QString()).toLower()
                                                              : value.value_or(QString());
            const bool isOwn = values::lookUp(own, key.name) || !written().contains(u'@');
            showText(edit, isOwn ? text : QString());
            edit->setPlaceholderText(text);
        }
    }
}

} // namespace wj::wolfmud
