#pragma once

#include <QStringList>

namespace wj {

/// What one field of a record is. The form, the table and the key to room colours all go by this.
struct Field
{
    enum Type {
        Unknown, ///< the game ignores it, so it is kept as plain text
        Key,
        Line,
        Prose,
        Number,
        Choice, ///< one of `choices`
        Flags,  ///< any of `choices`, with spaces between
        Group,  ///< only holds other fields, as an exit holds its door and its key
    };
    QString name;
    Type type = Unknown;
    QString help;
    QString label; ///< if that is not its name
    QStringList choices;
    /// The file has a choice's place in that list, and not its name. A place that has no name is empty.
    bool countsChoices = false;
    bool isWide = false; ///< needs the form's whole width
    bool suits = true;   ///< the record has it, or the game reads it in such a record
    bool isOwn = false;  ///< like an exit, it makes no sense to give many records the same
    bool mayBeEmpty = true;
    bool namesRecords = false; ///< by their keys, so it changes when they are renumbered
    bool isLocked = false;     ///< only the source view may change it. The record's remark says why.

    const QString &title() const { return label.isEmpty() ? name : label; }
};

} // namespace wj
