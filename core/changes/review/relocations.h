#pragma once

#include "core/changes/matching.h"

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

/// Gives a record its old file and key again, with its uses. Others that took that key go back with it.
Result<Edit> takeBack(const World &world, const Relocation &relocation, const Relocations &all);

} // namespace wj::review
