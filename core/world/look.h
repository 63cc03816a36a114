#pragma once

#include "core/world/world.h"

namespace wj {

/// A run of what a player sees, in one colour.
struct Phrase
{
    enum Colour { Plain, Cyan, Green, Yellow };

    QString text;
    Colour colour = Plain;
};
using Message = QList<Phrase>;

constexpr int playerColumns = 78;

/// Wraps as the game does: greedily, at spaces, with `␠` as a space that never breaks.
QString fold(const QString &text, int columns = playerColumns);

/// The exits that the game would make, in its order.
QList<std::pair<Direction, RecordId>> waysFrom(const World &world, RecordId room);

/// The names that a room lists.
struct Occupants
{
    QStringList players;
    QStringList things;
};
Message look(const World &world, RecordId room, const Occupants &occupants, int columns);
/// What LOOK prints in a room, when nobody has moved anything.
Message look(const World &world, RecordId room, int columns = playerColumns);
/// What EXAMINE adds about the things that a body wears, holds and wields. Each sentence follows a space.
QString equipmentText(const Zone &zone, int record);
/// The name, description and equipment of any record, for those that are not rooms.
Message describe(const Zone &zone, int record, int columns = playerColumns);

/// With control codes made visible, and with or without colour codes of our own.
QString terminalText(const Message &message, bool isColoured);

} // namespace wj
