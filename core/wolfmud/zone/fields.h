#pragma once

#include "core/jar/jar_edits.h"
#include "core/world/record_file.h"

#include <QFlags>

namespace wj::wolfmud {

/// One key of a field that is a list of settings, such as Door's `RESET`.
struct SubKey
{
    enum Type { Duration, Integer, Boolean, Direction, Aliases };

    QStringView name;
    Type type;
    const char *label;
};

/// What WolfMUD does with a field. Forms, completion, renaming and checks all read this one table.
struct FieldInfo
{
    enum Type {
        Ref,
        Text,
        Prose,
        Boolean,
        Flag,
        Integer,
        Damage,
        Gender,
        Aliases,
        Exits,
        ZoneLinks,
        Contents,  ///< Refs, where `!` means out of play
        Equipment, ///< Refs of things carried
        Settings,
        Slots,
        Vetoes,
        Actions,
        Messages,
        MapCell,
        Duration,
        Count, ///< a whole number, from 0 up
        Port,
        Address,
    };

    QStringView name;
    Type type;
    RecordKinds suits;
    const char *help;
    QStringView initial = {}; ///< a working value to start a new field with
    QList<SubKey> keys = {};
    QStringView preferred = {}; ///< set on a second spelling, which is never offered

    bool isStringList() const { return type == Vetoes || type == Actions || type == Messages; }
    QString helpText() const { return Tr::tr(help); }
};

/// In the order that fields are written.
const QList<FieldInfo> &fieldTable();
/// Null for a field that the game ignores.
const FieldInfo *fieldInfo(QStringView name);
/// By the name as a file spells it.
const FieldInfo *fieldInfo(QByteArrayView name);
FieldLayout zoneLayout(QStringView name);
/// Refuses a Duration, Count, Port or Address that the game would misread.
Result<void> checkValue(const FieldInfo &field, const QString &text);
/// What a new entry of a list starts as.
QString entryStart(const FieldInfo &field);

const QStringList &vetoKeys();
const QStringList &genders();
const QStringList &usualSlots();
/// As a Body field spells it.
QStringView playerBody();
/// The first words that an OnAction entry can usefully have, besides directions.
const QStringList &actionCommands();

} // namespace wj::wolfmud
