#pragma once

#include "core/circle/edits/patches.h"

namespace wj::circle {

/// A reset that is not written yet.
struct Command
{
    char letter = 'M';
    std::array<int, 3> arguments{};
    bool isChained = false;
};

QByteArray commentFor(const World &world, const QString &name);

/// A reset and all that add to it, in order. Those in other zones stay behind.
QList<RecordAddress> familyOf(const World &world, RecordAddress reset);
/// The `R` before an `O`, which keeps its object from piling up.
std::optional<RecordAddress> sweeperOf(const World &world, RecordAddress load);

/// At the end of the zone that a room belongs to.
Result<Edit> appendReset(const World &world, RecordAddress room, const Command &command);
/// One with this letter after a reset or a zone's header, with the likeliest values that load.
Result<Created> insertReset(const World &world, RecordAddress after, char letter);
/// With those that add to them. A command that was chained to them takes their place in its chain.
void dropResets(const World &world, const QList<RecordAddress> &resets, Patches &patches);
/// Likewise, and lowers the limits that counted them.
Result<Edit> removeResets(const World &world, const QList<RecordAddress> &resets);
/// One line up, with -1, or down, with 1.
Result<Edit> shiftReset(const World &world, RecordAddress reset, int steps);
/// -1 has the mobile carry it.
Edit setGearSlot(const World &world, RecordAddress reset, int slot);

/// `thing` is a mobile, an object, or a reset that loads one. `holder` is a room, or a reset.
Result<void> canHold(const World &world, RecordAddress holder, RecordAddress thing);
/// Loads one more copy of each mobile or object, and moves each reset with all that it holds. It writes the
/// chains, and raises the limits so that every copy loads. A keeper gets its goods, and a container's loot
/// returns.
Result<Edit> placeThings(const World &world, const QList<RecordAddress> &things, RecordAddress holder);

} // namespace wj::circle
