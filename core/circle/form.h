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
QList<FormField> formOf(const World &world, RecordAddress address);
/// The boxes of a group that matter just now: an exit with no door has no key.
QList<FormField> formIn(const World &world, RecordAddress address, const QString &group);
/// A row or a box.
std::optional<FormField> formField(const World &world, RecordAddress address, const QString &name);

struct Choice
{
    int value = 0;
    QString name;

    bool operator==(const Choice &) const = default;
};
/// What a choice can be, or the bits that flags can have, with any unnamed one that this record uses.
QList<Choice> choicesOf(const World &world, RecordAddress address, const FormField &field);
/// The records whose vnum starts with `typed` or whose name holds it, those of this file's zone first.
QList<Choice> recordsMatching(const World &world, DocumentId near, Kind kind, const QString &typed,
                              qsizetype most);
RecordDice diceOf(const World &world, RecordAddress address);

} // namespace wj::circle
