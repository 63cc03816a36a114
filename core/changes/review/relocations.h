#pragma once

#include "core/changes/matching.h"
#include "core/edits/transfer.h"

/// Records that have another key or another file than they had, as the merge's matching finds them.
namespace wj::review {

struct Whereabouts
{
    QString path;
    int record = -1;
    QString key;
    bool operator==(const Whereabouts &) const = default;
};

struct Relocation
{
    Whereabouts was;
    Whereabouts now;

    bool isMove() const { return was.path != now.path; }
    bool operator==(const Relocation &) const = default;
};
using Relocations = QList<Relocation>;

/// Only those that are beyond doubt.
Relocations relocationsIn(const changes::Matching &matching);

/// The record, then the one that has taken its old key, then the one that has taken that one's, and so on.
/// Each is given under the key that it would go back to. It has no edit: takeBack() makes that.
transfer::Plan chainOf(const World &world, const Relocation &relocation, const Relocations &all);
/// Gives a record its old file and key again, with its uses. The rest of its chain goes back with it.
Result<Edit> takeBack(const World &world, const Relocation &relocation, const Relocations &all);

} // namespace wj::review
