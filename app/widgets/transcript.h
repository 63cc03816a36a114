#pragma once

#include "app/widgets/preferences.h"
#include "core/world/message.h"

#include <QPlainTextEdit>

namespace wj {

/// What a player reads, in the game's colours. The font shrinks until 78 columns fit.
class Transcript : public QPlainTextEdit
{
    Q_OBJECT
public:
    Transcript(const Preferences &preferences, const QString &name);
    void setMessage(const Message &message);
    void append(const Message &message);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void write(const Message &message);
    void fitFont();

    const Preferences &m_preferences;
    Message m_shown;
};

} // namespace wj
