#pragma once

#include "core/world/direction.h"

#include <QHash>

namespace wj {

/// The keypad as a compass, with or without Num Lock, and U and D.
inline std::optional<Direction> directionOfKey(int key)
{
    using enum Direction;
    static const QHash<int, Direction> directions{
        {Qt::Key_Up, North},   {Qt::Key_8, North}, {Qt::Key_PageUp, NorthEast},   {Qt::Key_9, NorthEast},
        {Qt::Key_Right, East}, {Qt::Key_6, East},  {Qt::Key_PageDown, SouthEast}, {Qt::Key_3, SouthEast},
        {Qt::Key_Down, South}, {Qt::Key_2, South}, {Qt::Key_End, SouthWest},      {Qt::Key_1, SouthWest},
        {Qt::Key_Left, West},  {Qt::Key_4, West},  {Qt::Key_Home, NorthWest},     {Qt::Key_7, NorthWest},
        {Qt::Key_U, Up},       {Qt::Key_D, Down}};
    return directions.contains(key) ? std::optional(directions[key]) : std::nullopt;
}

} // namespace wj
