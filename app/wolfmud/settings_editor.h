#pragma once

#include "app/wolfmud/typed_editor.h"

namespace wj::wolfmud {

/// A box for each key of a field such as Door, Health or Reset. An empty box shows what is inherited.
class SettingsEditor : public TypedEditor
{
    Q_OBJECT
public:
    explicit SettingsEditor(const Field &field);

protected:
    void load() override;

private:
    QWidget *makeInput(const SubKey &key);
    void store(const SubKey &key, const QString &value);
    void refuse(const SubKey &key, const QString &reason);

    QList<QWidget *> m_inputs;
    QMap<const SubKey *, QString> m_refusals; ///< for boxes that still show refused text
    const SubKey *m_lastKey = nullptr;
};

} // namespace wj::wolfmud
