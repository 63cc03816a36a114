#pragma once

#include "core/world/rooms.h"

namespace wj {

/// A Game that has words of its own for its references also derives from this.
class UseWording
{
public:
    virtual ~UseWording() = default;
    virtual QString wordsFor(const World &world, const Reference &use) const = 0;
};

/// What a reference says of the record that it names, such as who carries it.
inline QString useInWords(const World &world, const Reference &use)
{
    if (const auto *own = dynamic_cast<const UseWording *>(&world.gameOf(use.from.document)))
        return own->wordsFor(world, use);
    const QString user = titleOf(world, use.from);
    return use.way ? Tr::tr("reached by going %1 from %2").arg(directionLabel(*use.way).toLower(), user)
                   : Tr::tr("in the %1 of %2").arg(use.field, user);
}

/// Such a use follows a new key, but stays when its record is deleted.
inline bool isInScript(const World &world, const Reference &use)
{
    return outlineOf(world, use.from).kind == RecordKind::Trigger;
}

} // namespace wj
