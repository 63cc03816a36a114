#pragma once

#include "core/circle/files/field_path.h"
#include "core/world/game.h"

namespace wj::circle {

/// One row of a record's form, or one box in such a row.
struct FormField
{
    QString name;
    QString label;
    FieldPath::Shape shape = FieldPath::Value;
    const Column *column = nullptr; ///< null for a group
};

QString labelOf(const FieldPath &path);
/// The same with the user's name for a field of the game's own, and with any doubt about a direction.
QString labelIn(const World &world, const Record &record, const FieldPath &path);
/// Its key in DialectChoice::fields. Empty for a field that tbaMUD has.
QString ownFieldKey(const Record &record, const FieldPath &path);
/// The field that goes by this name, which may be the user's own for it.
QString fieldMeant(const World &world, RecordAddress address, const QString &name);
QList<FormField> formOf(const World &world, RecordAddress address);
/// The boxes of a group that matter just now: an exit with no door has no key.
QList<FormField> formIn(const World &world, RecordAddress address, const QString &group);
/// A row or a box.
std::optional<FormField> formField(const World &world, RecordAddress address, const QString &name);

/// As every view knows it.
Field described(const World &world, const Record &record, const FormField &row);

struct Choice
{
    int value = 0;
    QString name;

    bool operator==(const Choice &) const = default;
};
/// Field::choices by number, with any value that this record uses and that has no name there.
QList<Choice> choicesOf(const World &world, RecordAddress address, const QString &name);
/// The records whose vnum starts with `typed` or whose name holds it, those of this file's zone first.
QList<Choice> recordsMatching(const World &world, DocumentId near, Kind kind, const QString &typed,
                              qsizetype most);
RecordDice diceOf(const World &world, RecordAddress address);

} // namespace wj::circle
