#include "app/forms/inputs.h"

#include "app/widgets/controls.h"
#include "core/text/result.h"
#include "core/text/shared_ends.h"
#include "core/world/direction.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QShortcut>
#include <QStringListModel>
#include <QTextBlock>

namespace wj {

namespace {

/// Tab takes the marked suggestion. After a digit it just moves on, as L2 may be meant rather than L20.
bool completeOnTab(QCompleter *completer, const QLineEdit *edit, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Tab)
        return false;
    const QModelIndex marked = completer->popup()->currentIndex();
    const QString typed = edit->text();
    const bool isWanted =
        marked.row() > 0 || (marked.isValid() && !typed.isEmpty() && !typed.back().isDigit());
    if (isWanted)
        emit completer->activated(marked);
    return isWanted;
}

bool passClickOn(const QCompleter *completer, QEvent *event)
{
    // First, as the list still gets other events while its completer is being destroyed.
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    QWidget *popup = completer->popup();
    const auto *press = static_cast<QMouseEvent *>(event);
    if (popup->rect().contains(press->position().toPoint()))
        return false;
    // Some systems would pass it on by themselves.
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->hide();
    const QWidget *window = completer->widget()->window();
    const QPointer<QWidget> target =
        window->childAt(window->mapFromGlobal(press->globalPosition().toPoint()));
    if (QWidget *taker = target && target->focusProxy() ? target->focusProxy() : target.get();
        taker && (taker->focusPolicy() & Qt::ClickFocus))
        taker->setFocus(Qt::MouseFocusReason);
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        if (!target)
            break;
        QMouseEvent click(type, target->mapFromGlobal(press->globalPosition()), press->globalPosition(),
                          press->button(), type == press->type() ? press->buttons() : Qt::NoButton,
                          press->modifiers());
        QApplication::sendEvent(target, &click);
    }
    return true;
}

} // namespace

void passClicksOn(QCompleter *completer)
{
    filterEvents(completer->popup(), std::bind_front(passClickOn, completer));
}

GrowingText::GrowingText(const QString &name, int leastLines) : m_leastLines(leastLines)
{
    setAccessibleName(name);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setMinimumWidth(80);
    // It wraps, but a line that just fits would bring a bar that covers the next.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    useWorldHistory(this);
    document()->setDocumentMargin(leastLines == 1 ? 3 : 6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // A highlighter also signals changes of text.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_known, text()) == text())
            return;
        grow();
        emit edited();
    });
    grow();
}

void GrowingText::setText(const QString &text)
{
    if (text == m_known)
        return;
    const qsizetype sharedEnd =
        sharedEnds(std::views::reverse(text), std::views::reverse(std::as_const(m_known))).head;
    m_known = text;
    {
        const QSignalBlocker quiet(this);
        setPlainText(text);
    }
    m_known = this->text();
    grow();
    if (window()->focusWidget() == this) { // even while the user is in another program
        QTextCursor cursor(document());
        cursor.setPosition(int(std::min(text.size() - sharedEnd, m_known.size())));
        setTextCursor(cursor);
    }
}

void GrowingText::grow()
{
    constexpr int mostLines = 24;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
        blockBoundingRect(block); // lays it out
        lines += block.layout()->lineCount();
    }
    lines = std::clamp(lines, m_leastLines, mostLines);
    setVerticalScrollBarPolicy(lines < mostLines ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight(lines * qCeil(QFontMetricsF(font()).lineSpacing())
                   + 2 * int(document()->documentMargin() + frameWidth()) + 1);
}

void GrowingText::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    grow();
}

void GrowingText::focusInEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusInEvent(event);
    if (m_leastLines == 1
        && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        selectAll();
}

void GrowingText::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (m_leastLines == 1 && event->reason() != Qt::PopupFocusReason
        && event->reason() != Qt::MenuBarFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        moveCursor(QTextCursor::End);
}

void GrowingText::contextMenuEvent(QContextMenuEvent *event)
{
    withoutOwnHistory(createStandardContextMenu())->popup(event->globalPos());
}

void GrowingText::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
    else if (m_leastLines > 1)
        insertPlainText(u"\n"_s);
}

void GrowingText::insertFromMimeData(const QMimeData *source)
{
    static const QRegularExpression lineBreak(uR"(\s*\R\s*)"_s);
    if (m_leastLines == 1)
        insertPlainText(source->text().replace(lineBreak, u" "_s));
    else
        ExactTextEdit::insertFromMimeData(source);
}

void addCompletion(QLineEdit *edit, std::function<QList<Suggestion>(const QString &text)> suggest)
{
    auto *model = new QStringListModel(edit);
    auto *completer = new QCompleter(model, edit);
    completer->setWidget(edit);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    filterEvents(completer->popup(), std::bind_front(completeOnTab, completer, edit));
    passClicksOn(completer);
    const auto offered = std::make_shared<QList<Suggestion>>();
    const auto offer = [edit, model, completer, offered, suggest = std::move(suggest)](const QString &text) {
        *offered = suggest(text);
        model->setStringList(mapped(*offered, &Suggestion::label));
        if (model->rowCount() == 0)
            return completer->popup()->hide();
        completer->complete(QRect(0, 0, std::max(edit->width(), 320), edit->height()));
        completer->popup()->setCurrentIndex(completer->completionModel()->index(0, 0));
    };
    QObject::connect(edit, &QLineEdit::textEdited, completer, offer);
    // An open list passes its keys through the box first, and must keep its matches.
    const auto goDown = [offer, completer] {
        QAbstractItemView *list = completer->popup();
        if (list->isHidden())
            offer({});
        else if (const QModelIndex next = list->currentIndex().siblingAtRow(list->currentIndex().row() + 1);
                 next.isValid())
            list->setCurrentIndex(next);
    };
    new QShortcut(Qt::Key_Down, edit, completer, goDown, Qt::WidgetShortcut);
    QObject::connect(completer, qOverload<const QModelIndex &>(&QCompleter::activated), edit,
                     [edit, completer, offered](const QModelIndex &index) {
                         const Suggestion chosen = offered->value(index.row());
                         if (chosen.run) {
                             chosen.run();
                         } else {
                             edit->setText(chosen.value);
                             emit edit->textEdited(edit->text());
                         }
                         completer->popup()->hide();
                     });
}

void addCompletion(GrowingText *text, std::function<QStringList(const QString &before)> wordsAfter)
{
    auto *model = new QStringListModel(text);
    auto *completer = new QCompleter(model, text);
    completer->setWidget(text);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    passClicksOn(completer);
    QAbstractItemView *list = completer->popup();
    QObject::connect(text, &GrowingText::edited, completer, [=, wordsAfter = std::move(wordsAfter)] {
        const QString before = text->text().left(text->textCursor().position());
        const QString begun = before.section(u' ', -1);
        model->setStringList(wordsAfter(before.chopped(begun.size())));
        completer->setCompletionPrefix(begun);
        if (completer->completionCount() == 0 || model->stringList().contains(begun))
            return list->hide();
        completer->complete(QRect(text->cursorRect().topLeft(), QSize(160, text->cursorRect().height() + 4)));
        list->setCurrentIndex(begun.isEmpty() ? QModelIndex() : completer->completionModel()->index(0, 0));
    });
    const auto take = [text, completer](const QString &word) {
        QTextCursor cursor = text->textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                            int(completer->completionPrefix().size()));
        cursor.insertText(word + u' ');
    };
    QObject::connect(completer, qOverload<const QString &>(&QCompleter::activated), text, take);
    // The box itself would swallow these keys.
    filterEvents(list, [list, take](const QEvent *event) {
        const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent *>(event)->key() : 0;
        if (key != Qt::Key_Tab && key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        const QString word = list->currentIndex().data().toString();
        list->hide();
        if (!word.isEmpty())
            take(word);
        return true;
    });
}

QComboBox *directionBox(const QString &name)
{
    QComboBox *box = comboBox(name);
    for (const Direction direction : allDirections)
        box->addItem(directionLabel(direction), shortName(direction));
    return box;
}

void showDirection(QComboBox *box, const QString &word)
{
    const auto direction = directionFrom(word);
    box->removeItem(int(allDirections.size()));
    for (const Direction other : allDirections)
        box->setItemData(int(other), other == direction ? word : shortName(other));
    if (!direction)
        box->addItem(word, word);
    box->setCurrentIndex(direction ? int(*direction) : box->count() - 1);
}

void showText(QLineEdit *edit, const QString &text)
{
    if (edit->text() == text)
        return;
    edit->setText(text);
    if (!edit->hasFocus())
        edit->setCursorPosition(0);
}

} // namespace wj
