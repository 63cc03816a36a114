#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// The first sign that a record's lines do not fit the world's dialect, so that its fields may not be what
/// they seem. Null if they fit.
const Slip *misfitOf(const Habits &habits, const WorldFile &file, int record);
/// Why only the source view may change this record. Empty if anything may.
QString whyReadOnly(const World &world, RecordAddress record);
/// The offset from which a file may hold records that were not read. Nothing if it was read to its end.
std::optional<qsizetype> unreadFrom(const WorldFile &file);
/// The records whose vnum the game's source takes for the end of their file.
QList<RecordAddress> recordsPastEnd(const World &world);

struct Edited
{
    World world;
    Effect effect = Effect::Text;
};
/// The world after an edit, if a fresh read of it shows no more than the edit meant. It refuses to touch a
/// record that does not fit, or to leave one; to add to a file that was not read to its end; to change the
/// meaning of any value that it does not write; and to mix two encodings.
Result<Edited> afterFaithful(const World &world, const Edit &edit);

} // namespace wj::circle
