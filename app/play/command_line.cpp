#include "app/play/command_line.h"

#include "app/widgets/controls.h"

#include <QKeyEvent>

namespace wj {

CommandLine::CommandLine(std::function<QStringList(const QString &)> complete)
    : m_complete(std::move(complete))
{
    setAccessibleName(tr("Playtest command"));
    setPlaceholderText(tr("Type a command, such as look, north or help"));
    useWorldHistory(this);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        const QString line = text();
        if (!line.trimmed().isEmpty() && !m_history.endsWith(line))
            m_history.append(line);
        m_recalled = m_history.size();
        clear();
        emit entered(line);
    });
}

bool CommandLine::event(QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
        setText(m_history.value(m_recalled));
    } else if (key == Qt::Key_Tab && !text().isEmpty()) { // when empty, Tab moves the focus as usual
        complete();
    } else {
        return QLineEdit::event(event);
    }
    return true;
}

void CommandLine::complete()
{
    const QStringList words = m_complete(text());
    if (words.isEmpty())
        return;
    const qsizetype shared = std::ranges::mismatch(words.first(), words.last()).in1 - words.first().begin();
    setText(text().first(text().lastIndexOf(u' ') + 1) + words.first().first(shared)
            + (words.size() == 1 ? QString(u' ') : QString()));
    if (words.size() > 1)
        emit offered(words);
}

} // namespace wj
