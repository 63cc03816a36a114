#pragma once

#include "core/text/result.h"

#include <array>
#include <optional>

namespace wj::circle {

/// What a record is. The first seven each have a folder, an index and vnums of their own.
enum class Kind : quint8 {
    Zone,
    Trigger,
    Room,
    Mob,
    Object,
    Shop,
    Quest,
    Reset,   ///< one command of a zone
    Listing, ///< one name in an index
};

/// In the order that the server loads them.
constexpr std::array fileKinds{Kind::Zone,   Kind::Trigger, Kind::Room, Kind::Mob,
                               Kind::Object, Kind::Shop,    Kind::Quest};

/// Also the suffix of its files, without the dot.
QString folderOf(Kind kind);
std::optional<Kind> kindOfFolder(QStringView name);
/// Listing for an index. Nothing if the game has no such file.
std::optional<Kind> kindOfPath(const QString &path);

/// Such as “room 3001”, in the user's language.
QString mention(Kind kind, int vnum);

constexpr int highestVnum = 65534;
/// The stock servers keep a vnum in 16 bits, all set for none. Here none is -1.
constexpr int asLoaded(int vnum, bool isWide = false)
{
    if (isWide)
        return vnum < 0 ? -1 : vnum;
    return (vnum & 0xFFFF) == 0xFFFF ? -1 : vnum & 0xFFFF;
}

} // namespace wj::circle
