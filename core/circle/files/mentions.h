#pragma once

#include "core/circle/files/record.h"
#include "core/circle/scripts/script.h"

namespace wj::circle {

/// A trigger's script, with a cell for each mention. These lie inside the cell of the script itself.
struct TriggerScript : dg::Script
{
    std::vector<Cell> cells;
};
/// Empty for any other record. WorldFile::script() keeps what this gives.
TriggerScript scriptOf(const Record &record);
/// With the mentions of its script, in order.
std::vector<Cell> cellsAndMentions(const Record &record);

/// Where a part of a script lies in its file.
inline ByteRange rangeIn(const Record &trigger, dg::View part)
{
    return {part.begin() - trigger.bytes().begin(), part.end() - trigger.bytes().begin()};
}
bool isMention(const Cell &cell);
Kind kindOf(dg::Sort vnum);

} // namespace wj::circle
