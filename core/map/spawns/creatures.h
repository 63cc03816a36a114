#pragma once

#include "core/jar/jar.h"

namespace wj {

/// The names that a spawn list may use, in lower case.
struct Creatures
{
    QStringList names;
    QStringList professions;

    /// Those of Dragon's Spine, and any that a world's legend adds. A legend for another game starts with
    /// none.
    static Creatures with(const Jar &legend);

    /// The game also takes a creature by its number. With no names at all, any will do.
    bool knows(const QString &name) const;
    bool knowsProfession(const QString &profession) const;
};

} // namespace wj
