#pragma once

#include "app/balance/number_form.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/balance/survey.h"

#include <QPushButton>

namespace wj {

/// Tries other numbers for mobiles and gear. They touch no record until they are applied.
class WhatIfPane : public QWidget
{
    Q_OBJECT
public:
    explicit WhatIfPane(Workspace &workspace);

    const QList<balance::Supposition> &suppositions() const { return m_suppositions; }
    RecordId record() const { return m_record; }
    void setRecord(RecordId record);
    /// In full, as a table has little room for them.
    void setNotes(const QString &notes) { m_notes->setText(notes); }
    void discard();
    /// After the world has changed.
    void refresh();

signals:
    void changed();

private:
    void suppose(const QString &key, const std::optional<QString> &text);
    void apply();

    Workspace &m_workspace;
    RecordId m_record = RecordId::None;
    QList<balance::Supposition> m_suppositions;
    QLabel *m_title = plainLabel();
    NumberForm *m_numbers = new NumberForm(tr("What if: %1"));
    QLabel *m_pending = plainLabel({}, QPalette::PlaceholderText);
    QLabel *m_notes = plainLabel();
    QPushButton *m_apply = pushButton(tr("Apply"), [this] { apply(); });
    QPushButton *m_discard = pushButton(tr("Discard"), [this] { discard(); });
};

} // namespace wj
