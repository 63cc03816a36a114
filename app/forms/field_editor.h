#pragma once

#include "app/workspace/workspace.h"

#include <QWidget>

namespace wj {

/// Edits one field of the selected record. What is typed reaches the document at once.
class FieldEditor : public QWidget
{
    Q_OBJECT
public:
    struct Setup
    {
        Workspace &workspace;
        QString name;
        QString label = name; ///< what the user knows it as
    };

    /// Shows what the document holds, unless this editor has just written it. Text that is being typed stays
    /// for as long as the field does not change, as the document holds no last space and no half of a time.
    void refresh();
    /// For a field that was just added: takes the focus, so that what is typed next becomes its value.
    virtual void startTyping() { setFocus(Qt::TabFocusReason); }

signals:
    /// Why the text in the editor cannot be kept. Empty once it can.
    void complained(const QString &reason);

protected:
    explicit FieldEditor(Setup setup);
    virtual void load() = 0;

    const QString &fieldName() const { return m_setup.name; }
    const QString &fieldLabel() const { return m_setup.label; }
    Workspace &workspace() const { return m_setup.workspace; }
    RecordAddress address() const { return workspace().selectedRecord(); }
    const Game &game() const { return workspace().world().gameOf(address().document); }
    /// False for an editor that the form has put aside.
    bool showsSelection() const { return m_shown == workspace().selection().record; }
    /// While loading or sending, a box that changes is not being typed in.
    bool isBusy() const { return m_isSending; }
    /// Before anything is inherited.
    QString written() const { return writtenIn(workspace().world()); }
    QString writtenIn(const World &world) const;

    /// Everything sent until the focus moves on is one undo step. After a refusal, the last edit sent stands.
    bool send(const Workspace::MakeEdit &make);
    void sendValue(const QString &value);
    /// Brings back the value from before this typing: the `1` of a refused `1,000` was never meant.
    void takeBack();
    /// Why the text in the editor cannot be kept. It is said again if the user saves or moves on.
    void complain(const QString &reason);

private:
    bool isBeingTypedIn() const;
    void repeatComplaint();
    void followSelection();

    Setup m_setup;
    RecordId m_shown = RecordId::None;
    QString m_held; ///< the field, as this editor last read or left it
    QString m_complaint;
    bool m_isSending = false;
};

} // namespace wj
