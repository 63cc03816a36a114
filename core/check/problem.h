#pragma once

#include "core/world/world.h"

#include <functional>

namespace wj {

enum class Severity { Error, Warning, Info };

constexpr bool isAtLeast(Severity severity, Severity other)
{
    return severity == other || severity == Severity::Error || other == Severity::Info;
}

/// A way to mend a problem. It holds only for the bytes that were checked.
struct Fix
{
    QString title;
    bool isSafe = false; ///< it cannot change what the author meant
    std::function<Result<Edit>(const World &)> make;
    std::optional<ByteRange> reach; ///< set if it needs and changes only these bytes
    bool isShownFirst = false;      ///< it is a guess, so the user should see its result before it is made
};

struct Problem
{
    DocumentId document = -1;
    ByteRange range;
    QString rule;
    Severity severity = Severity::Error;
    QString message; ///< the cause, what the game will do, and what to do about it
    int record = -1; ///< in the bytes that were checked
    QString field;
    std::optional<MapPosition> cell;
    QString subject; ///< what it is about, in words that outlast edits elsewhere in the file
    std::optional<Fix> fix;
    int unlisted = 0; ///< further problems of its rule and severity in its file, which were only counted
    RecordId id = RecordId::None; ///< of that record, wherever it is by now
};

} // namespace wj
