#pragma once

#include "core/circle/files/columns.h"
#include "core/text/bytes.h"

#include <QHashFunctions>

namespace wj::circle {

/// A place where a file departs from what tbaMUD expects. Whether it is a mistake or the habit of another
/// game shows only across the world.
struct Slip
{
    enum Type : quint8 {
        // The server stops at these, and so would any game of its family.
        ByteOrderMark,
        StrayText,
        BadVnum,
        IndentedVnum,
        Unclosed,
        CutShort,
        NoEnd, ///< the detail is the letter that should end the record
        SpacedEnd,
        LongDataLine,
        LongString,
        NoKeywords,
        EmptyString,
        BackwardsRange,
        // It stops at these, which another game may have made its own.
        NoDollar,
        BadValue, ///< the column is the one that could not be read
        LooseTilde,
        OddShape, ///< the detail is how many words the line has
        OddLine,  ///< has none of the shapes that its own game's lines have
        DoorLetters,
        OtherFormat,
        ShortHeader,
        ShortGive,
        ResetSpacing,
        AfterEnd,
        MisplacedTrigger,
        UnknownBlock, ///< the detail is its first character
        UnknownReset,
        ManyApplies,
        Diagonal,
        BadDirection,
        // It loads these, but not as they are written.
        NoBuilders,
        LongTextLine,
        Ignored,
        Swallowed,
        NoDirection,
        RepeatedExit,
        BadTrigger,
        UnknownSpec,
        UnknownFlag,
        UnknownChoice,
        FlagJunk,
        OutOfRange,
        OddMessage, ///< the detail stands for its codes
        // These do no harm.
        OldLine,
        Surplus,
    };

    Type type;
    ByteRange range;
    int detail = 0;
    const Column *column = nullptr;
    int record = -1;

    bool stopsServer() const;
    /// Whether it is something that derived games add, rather than something that they do another way.
    bool isAddition() const;
    /// Whether it could be a game's own way of writing.
    bool mayBeHabit() const;
    /// Whether the rest of the record may have been misread.
    bool derails() const;
    /// Whether some of the record's values were not read, or not as what they are.
    bool garbles() const { return derails() || type == OddShape; }
};

/// The same for messages with the same codes.
inline int detailOfMessage(QStringView text)
{
    return int(qHash(codesIn(text)));
}

} // namespace wj::circle
