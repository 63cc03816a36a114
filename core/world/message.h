#pragma once

#include <QList>
#include <QString>

namespace wj {

/// A run of what a player sees, in one colour.
struct Phrase
{
    enum Colour { Plain, Cyan, Green, Yellow, Red, Blue, Magenta, Grey };

    QString text;
    Colour colour = Plain;
};
using Message = QList<Phrase>;

constexpr int playerColumns = 78;

/// Wraps greedily, at spaces, with `␠` as a space that never breaks.
QString fold(const QString &text, int columns = playerColumns);

/// With control codes made visible, and with or without colour codes of our own.
QString terminalText(const Message &message, bool isColoured);

} // namespace wj
