#pragma once

#include "core/circle/files/kinds.h"

#include <QList>

namespace wj::circle {

/// Vnums to which tbaMUD's own code gives a part, whatever the world has there.
struct Claim
{
    enum Part { Other, Board, PetShop };

    Kind kind;
    const char *label; ///< to translate. Null where any record will do.
    const char *hints; ///< a pattern for the names of the records that were written for it
    QList<int> vnums;
    Part part = Other;
};

/// Null if the vnum is free of any.
const Claim *claimOn(Kind kind, int vnum);

} // namespace wj::circle
