#include "core/circle/files/slip.h"

#include <algorithm>

namespace wj::circle {

namespace {

bool isAmong(Slip::Type type, std::initializer_list<Slip::Type> types)
{
    return std::ranges::contains(types, type);
}

} // namespace

bool Slip::stopsServer() const
{
    return !isAmong(type, {NoBuilders, LongTextLine, Ignored, Swallowed, NoDirection, RepeatedExit,
                           BadTrigger, UnknownSpec, UnknownFlag, UnknownChoice, FlagJunk, OutOfRange,
                           OddMessage, OldLine, Surplus});
}

bool Slip::isAddition() const
{
    return isAmong(type, {UnknownBlock, UnknownReset, ManyApplies, Diagonal, BadDirection, UnknownSpec,
                          UnknownFlag, UnknownChoice, OutOfRange, Surplus});
}

bool Slip::mayBeHabit() const
{
    return isAddition()
           || isAmong(type, {BadValue, LooseTilde, OddShape, ShortHeader, ShortGive, ResetSpacing, AfterEnd,
                             MisplacedTrigger, BadTrigger, NoBuilders, OldLine, StrayText, NoDollar,
                             DoorLetters, OtherFormat, OddMessage, FlagJunk});
}

bool Slip::derails() const
{
    return isAmong(type, {StrayText, Unclosed, CutShort, NoEnd, BadValue, OddLine, OtherFormat});
}

} // namespace wj::circle
