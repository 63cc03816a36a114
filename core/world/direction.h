#pragma once

#include <QPoint>
#include <QString>

#include <array>
#include <optional>

namespace wj {

/// In the order that the game lists exits.
enum class Direction { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest, Up, Down };

constexpr std::array allDirections{
    Direction::North,     Direction::NorthEast, Direction::East,      Direction::SouthEast, Direction::South,
    Direction::SouthWest, Direction::West,      Direction::NorthWest, Direction::Up,        Direction::Down};

/// Accepts `NE` and `NORTHEAST`, in any letter case.
std::optional<Direction> directionFrom(QStringView word);
/// As written in a zone: `NE`.
QString shortName(Direction direction);
/// As the game prints it: `northeast`.
QString longName(Direction direction);
/// For the editor, in the user's language.
QString directionLabel(Direction direction);
Direction opposite(Direction direction);
/// One step on a map with north at the top. Up and down are null.
QPoint stepOf(Direction direction);

} // namespace wj
