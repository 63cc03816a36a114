#pragma once

#include "app/forms/field_editor.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

namespace wj {

/// One field of the form: its name, its editor, what it inherits and what is wrong with it.
class FieldRow : public QWidget
{
    Q_OBJECT
public:
    FieldRow(const Context &context, const FieldEditor::Field &field);

    const QString &name() const { return m_field.name; }
    bool isKnown() const { return m_field.info != nullptr; }
    QString help() const;
    void setLabelWidth(int width) { m_label->setMinimumWidth(width); }
    void showMenu();
    void refresh();
    void showProblems(const QList<Problem> &problems);

private:
    RecordId id() const { return m_field.workspace.selection().recordId(); }
    bool fitsTypedEditor() const;
    FieldEditor *makeTypedEditor() const;
    FieldEditor *suitableEditor();
    FieldEditor *adopt(FieldEditor *editor);
    void showInheritance();
    void fillMenu(QMenu *menu);
    void overrideValue();
    void revertValue();

    Context m_context;
    FieldEditor::Field m_field;
    QLabel *m_label;
    QBoxLayout *m_column = columnOf({});
    FieldEditor *m_typed = nullptr;
    FieldEditor *m_plain = nullptr;
    FieldEditor *m_link = nullptr;
    bool m_prefersText = false;
    QWidget *m_inheritance;
    QLabel *m_inherited = plainLabel({}, QPalette::PlaceholderText);
    QToolButton *m_more;
    QToolButton *m_source;
    QToolButton *m_revert;
    RecordId m_prototype;
    Banner *m_complaint = new Banner;
    Banner *m_problem = new Banner;
};

/// Shows the gravest of some problems, with its fix.
void showGravest(Banner *banner, Workspace &workspace, const QList<Problem> &problems);

} // namespace wj
