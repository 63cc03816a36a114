#include "app/widgets/transcript.h"

#include "app/widgets/theme.h"
#include "core/text/shared_ends.h"

#include <QScrollBar>

namespace wj {
namespace {

constexpr int linesKept = 2000;

QTextCharFormat formatOf(const Phrase &phrase, const QPalette &palette)
{
    QTextCharFormat format;
    format.setForeground(colourOf(phrase.colour, palette));
    return format;
}

/// Changes only the letters that differ, so that after a keystroke the other lines need not be set and drawn
/// again. False if it changed nothing.
bool retype(QPlainTextEdit &view, const Message &shown, const Message &message)
{
    qsizetype length = 0;
    for (const Phrase &phrase : shown)
        length += phrase.text.size();
    if (length + 1 != view.document()->characterCount()
        || !std::ranges::equal(shown, message, {}, &Phrase::colour, &Phrase::colour)
        || std::ranges::equal(shown, message, {}, &Phrase::text, &Phrase::text))
        return false;
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    for (qsizetype index = 0, start = 0; index < message.size(); start += message[index++].text.size()) {
        const QStringView was = shown[index].text;
        const QStringView now = message[index].text;
        if (was == now)
            continue;
        const auto [head, tail] = sharedEnds(was, now);
        cursor.setPosition(int(start + head));
        cursor.setPosition(int(start + was.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(printable(now.sliced(head).chopped(tail).toString()),
                          formatOf(message[index], view.palette()));
    }
    cursor.endEditBlock();
    return true;
}

} // namespace

Transcript::Transcript(const Preferences &preferences, const QString &name) : m_preferences(preferences)
{
    setAccessibleName(name);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(linesKept);
    connect(&preferences, &Preferences::changed, this, &Transcript::fitFont);
    fitFont();
    followPalette(this, [this] { setMessage(Message(m_shown)); });
}

void Transcript::setMessage(const Message &message)
{
    const int scroll = verticalScrollBar()->value();
    if (retype(*this, std::exchange(m_shown, message), message))
        return;
    clear();
    write(m_shown);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scroll);
}

void Transcript::append(const Message &message)
{
    m_shown += message;
    m_shown.remove(0, std::max<qsizetype>(m_shown.size() - linesKept, 0));
    write(message);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void Transcript::write(const Message &message)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (const Phrase &phrase : message)
        cursor.insertText(printable(phrase.text), formatOf(phrase, palette()));
    cursor.endEditBlock();
}

void Transcript::fitFont()
{
    constexpr double smallest = 7;
    QFont fitted = m_preferences.fixedFont();
    const double room =
        width() - verticalScrollBar()->sizeHint().width() - 2 * (frameWidth() + document()->documentMargin());
    while (fitted.pointSizeF() > smallest
           && QFontMetricsF(fitted).horizontalAdvance(u'm') * playerColumns > room)
        fitted.setPointSizeF(fitted.pointSizeF() - 0.5);
    setFont(fitted);
}

void Transcript::resizeEvent(QResizeEvent *event)
{
    fitFont();
    QPlainTextEdit::resizeEvent(event);
}

} // namespace wj
