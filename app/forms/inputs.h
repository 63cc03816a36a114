#pragma once

#include "app/widgets/exact_text_edit.h"

#include <QComboBox>
#include <QLineEdit>

#include <functional>

/// The input boxes that field editors are made of.
namespace wj {

/// Wraps its text and grows to show all of it.
class GrowingText : public ExactTextEdit
{
    Q_OBJECT
public:
    /// With one line as the least, it holds a single paragraph: Enter does nothing, and pasted breaks become
    /// spaces.
    GrowingText(const QString &name, int leastLines);

    /// Leaves the cursor alone if the text is the same, and otherwise puts it where they differ.
    void setText(const QString &text);

signals:
    void edited();

protected:
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void grow();

    int m_leastLines;
    QString m_known;
};

struct Suggestion
{
    QString value;
    QString label;
    std::function<void()> run; ///< if choosing it does this, and types nothing
};
/// Offers suggestions while the user types, or presses Down. Choosing one counts as typing its value.
void addCompletion(QLineEdit *edit, std::function<QList<Suggestion>(const QString &text)> suggest);
/// Offers to finish the word that is being typed. `wordsAfter` gives those that could follow some text.
void addCompletion(GrowingText *text, std::function<QStringList(const QString &before)> wordsAfter);
/// A click beside its open list closes that, and still reaches what was clicked.
void passClicksOn(QCompleter *completer);

/// Each item's data is the direction as a zone spells it.
QComboBox *directionBox(const QString &name);
/// Keeps the spelling given, even one that is no direction.
void showDirection(QComboBox *box, const QString &word);

void showText(QLineEdit *edit, const QString &text);

} // namespace wj
