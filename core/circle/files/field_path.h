#pragma once

#include "core/circle/files/record.h"

namespace wj::circle {

/// The name of a field, and what it stands for in one record. The names are the keys of `dump`, with a dot
/// for each step inwards: `name`, `exits.north.key`, `extras.2.description`. Lists count from 1.
struct FieldPath
{
    enum Shape {
        Value, ///< one column, which may not be written yet
        Group, ///< one block, such as `exits.north`
        Vnums, ///< a list with a vnum in each block, such as `triggers`
        Array, ///< several values under one key of the dump, such as `hours`
    };

    QString name;
    Shape shape = Value;
    const Column *column = nullptr; ///< for an array, its first
    const Cell *cell = nullptr;     ///< null if it is left out
    const Block *block = nullptr;   ///< for a group, and the values in one
    Part part = Part::Main;
};

/// In the order of the form. Groups are listed, but not the values in them.
QList<FieldPath> pathsOf(const Record &record);
QList<FieldPath> pathsIn(const Record &record, const FieldPath &group);
/// With the values of each group in its place.
QList<FieldPath> valuePathsOf(const Record &record);
/// In any letter case. An array's values also go by number, as in `values.2`.
std::optional<FieldPath> pathNamed(const Record &record, const QString &name);
/// The form's row for the bytes at this offset. Empty if there is none.
QString rowAt(const Record &record, qsizetype offset);
/// The values under one key of the dump, in its order.
QList<FieldPath> arrayOf(const Record &record, QLatin1StringView key);
/// As `set` takes it. Prose is unwrapped, and flags are the numbers of their bits.
QString textOf(const Record &record, const FieldPath &path);
QString exitName(const Vocabulary &numbering, int direction);

} // namespace wj::circle
