#pragma once

#include "core/text/result.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QToolButton>

#include <functional>
#include <optional>

class QCheckBox;
class QScrollArea;
class QSpinBox;
class QSplitter;
class QStackedWidget;
class QTreeView;

/// Standard controls, set up the way that every view needs them.
namespace wj {

/// Shows users' text as text, never as markup, and wraps it.
QLabel *plainLabel(const QString &text = {}, QPalette::ColorRole role = QPalette::WindowText);
QLabel *headingLabel(const QString &text);
/// Takes the room that it is given, and ends in an ellipsis if that is too little.
QLabel *oneLineLabel();
QString plainToolTip(const QString &text);
/// For menus, tabs and buttons, where `&` would mark a mnemonic.
QString withoutMnemonic(QString text);

QLineEdit *lineEdit(const QString &name, const QString &placeholder = {});
/// The wheel scrolls the page past it, and never changes its value.
QComboBox *comboBox(const QString &name);
QToolButton *toolButton(const char *iconName, const QString &name, const std::function<void()> &run = {});
QToolButton *toolButton(QAction *action);
/// With an empty menu.
QToolButton *menuButton(const char *iconName, const QString &name);
QPushButton *pushButton(const QString &text, const std::function<void()> &run);
QPushButton *pushButton(QAction *action);
QSpinBox *numberBox(int value, int lowest, int most);
/// They accept or reject the dialog.
QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons);
/// Gives a menu's entry a tick box.
void showTick(QAction *action, bool isOn);

/// Sets a tree up as a list: rows of one height, with no branches.
void makeFlat(QTreeView *list, const QString &name);
/// Of two columns, the second is as wide as it needs, and the first has the rest.
void stretchFirstColumn(QTreeView *list);

/// A layout without margins. A null widget stands for stretch.
QBoxLayout *rowOf(std::initializer_list<QWidget *> widgets);
QBoxLayout *columnOf(std::initializer_list<QWidget *> widgets);
QWidget *widgetOf(QLayout *layout);
/// Side by side, with these widths to start from. None can be dragged shut.
QSplitter *splitterOf(const QList<QWidget *> &panes, const QList<int> &widths);
/// Scrolls it when there is too little room, in `area` or else in a new one.
QWidget *scrolling(QWidget *widget, QScrollArea *area = nullptr);

/// `filter` sees each event first, and returns true to keep it from `watched`.
void filterEvents(QObject *watched, std::function<bool(QEvent *)> filter);
/// Lets Undo and Redo reach the world's history, rather than the text box's own.
void useWorldHistory(QWidget *input);
/// Such a box's context menu, without its own Undo and Redo. It deletes itself when closed.
QMenu *withoutOwnHistory(QMenu *menu);

/// A dialog, a popup or a drag works from the world as it is, so nothing else may change it meanwhile.
bool isMidGesture();

/// What ask() and confirm() are made of: the place of the button pressed, or nothing for `dismissal` and for
/// Esc.
std::optional<qsizetype> showMessage(QWidget *parent, const QString &heading, const QString &detail,
                                     const QStringList &buttons, const QString &dismissal);

/// Offers a button for each answer, of which the first is the default. Nothing after Cancel.
template <typename Answer>
std::optional<Answer> ask(QWidget *parent, const QString &question, const QString &detail,
                          const QList<std::pair<QString, Answer>> &answers)
{
    const QStringList buttons = mapped(answers, &std::pair<QString, Answer>::first);
    return showMessage(parent, question, detail, buttons, Tr::tr("Cancel")).transform([&](qsizetype place) {
        return answers[place].second;
    });
}
/// True if the user presses `verb`, and not Cancel.
bool confirm(QWidget *parent, const QString &question, const QString &detail, const QString &verb);

/// Shows one page, and has the others give way, as a stack is otherwise as large as its largest.
void turnStackTo(QStackedWidget &stack, QWidget *page);

/// A form with OK and Cancel that stays open, and says why, while its values are refused.
class FormDialog : public QDialog
{
    Q_OBJECT
public:
    FormDialog(QWidget *parent, const QString &title);

    template <typename Input>
    Input *add(const QString &label, Input *input)
    {
        label.isEmpty() ? m_form->addRow(input) : m_form->addRow(label, input);
        return input;
    }
    /// A box for one line. It is named for the label, without any hint that follows a comma.
    QLineEdit *addLine(const QString &label);
    QCheckBox *addCheck(const QString &text, bool isOn = false);
    /// Words of advice, in a quiet colour.
    void addHint(const QString &text) { add({}, plainLabel(text, QPalette::PlaceholderText)); }
    /// `submit` returns the reason for refusing, or nothing.
    bool run(std::function<QString()> submit = [] { return QString(); });
    void accept() override;

private:
    QFormLayout *m_form = new QFormLayout;
    QLabel *m_refusal = plainLabel();
    std::function<QString()> m_submit;
};

/// Makes rows as tall as their texts need, so that a narrow panel cuts nothing off.
void wrapTexts(QTreeView *tree);

} // namespace wj
