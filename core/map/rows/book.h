#pragma once

#include "core/jar/jar.h"
#include "core/map/rows/cell_row.h"

#include <QMap>
#include <QSet>

namespace wj::rows {

/// The rows of all of a world's maps, as one jar holds them. resources/manual/formats.md has its fields.
struct Book
{
    struct Map
    {
        MapNumber number;
        QString name; ///< the mapName that its rows were imported under
        int record = -1;

        bool operator==(const Map &) const = default;
    };

    QList<Row> rows;
    QMap<QString, Map> maps; ///< by file
    QList<int> unreadable;   ///< records that name no file or no cell. Nothing ever changes them.

    static Book read(const Jar &jar);
    /// What makes the jar that `old` was read from hold this. Only fields that differ are written.
    Splices written(const Jar &jar, const Book &old) const;

    /// The game's own maps have their numbers built in, though not their lands.
    MapNumber numberOf(const QString &file) const;
    /// Also completes the links that were waiting for it.
    void setNumber(const QString &file, MapNumber number);
    QSet<QString> refs() const;

    using Move = std::function<std::optional<MapPosition>(MapPosition)>;
    /// Takes each cell of map `from` that a row, a link or a lock names to where `move` says, on map `to`.
    /// Those that it gives nothing for stay.
    Result<void> moveCells(const QString &from, const QString &to, const Move &move);
};

/// Whether one of the game's own maps has this number.
bool isBuiltIn(MapNumber number);
/// What the game calls the map in this file.
QString mapNameOf(const QString &file);
/// A Ref for a new row, which joins `taken`. Two people who add a row to one cell get the same.
QString freeRef(const Row &row, QSet<QString> &taken);

} // namespace wj::rows
