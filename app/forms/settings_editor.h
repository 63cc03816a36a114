#pragma once

#include "app/forms/field_editor.h"

namespace wj {

/// A box for each key of a field such as Door, Health or Reset. An empty box shows what is inherited.
class SettingsEditor : public FieldEditor
{
    Q_OBJECT
public:
    explicit SettingsEditor(const Field &field);

protected:
    void load() override;

private:
    QWidget *makeInput(const SubKey &key);
    void store(const SubKey &key, const QString &value);

    QList<QWidget *> m_inputs;
    const SubKey *m_lastKey = nullptr;
};

} // namespace wj
