#pragma once

#include "app/forms/game_editors.h"
#include "app/widgets/banner.h"
#include "core/page/plan.h"

namespace wj {

/// One field of the form: its name, its editor, and what is wrong with it.
class FieldRow : public QWidget
{
    Q_OBJECT
public:
    /// For a field of the selected record, and of any other where it means the same.
    FieldRow(const Context &context, const page::Item &item);

    const QString &name() const { return m_field.name; }
    const QString &label() const { return m_setup.label; }
    bool isTile() const { return m_isTile; }
    /// A tile is too narrow for its banners, so the form puts them below it.
    QList<QWidget *> bannersOutside() const;
    QString help() const;
    /// What its label needs beside the editor.
    int labelWidth() const;
    void setLabelWidth(int width);
    void showMenu();
    void refresh();
    void startTyping();
    void showProblems(const QList<Problem> &problems);

protected:
    bool event(QEvent *event) override;

private:
    bool hasTypedEditor() const;
    FieldEditor *makeTypedEditor() const;
    FieldEditor *suitableEditor();
    FieldEditor *adopt(FieldEditor *editor);
    void fillMenu(QMenu *menu);

    Context m_context;
    Field m_field;
    FieldEditor::Setup m_setup;
    const GameEditors *m_editors; ///< null if the game has none
    bool m_hasSpecialEditor;
    bool m_isTile;
    QLabel *m_label;
    QLabel *m_caption = plainLabel({}, QPalette::PlaceholderText);
    QBoxLayout *m_column = columnOf({});
    FieldEditor *m_typed = nullptr;
    FieldEditor *m_plain = nullptr;
    FieldEditor *m_link = nullptr;
    FieldEditor *m_note = nullptr;
    bool m_prefersText = false;
    QToolButton *m_more;
    Banner *m_complaint = new Banner;
    Banner *m_problem = new Banner;
};

/// For the rows of either form. A wide editor goes under the label, and any other beside it.
void layOutRow(QWidget *row, QLabel *label, QLayout *editor, QToolButton *button, bool isWide);
/// Shows the gravest of some problems, with its fix.
void showGravest(Banner *banner, Workspace &workspace, const QList<Problem> &problems);

} // namespace wj
