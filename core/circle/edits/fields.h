#pragma once

#include "core/circle/world/catalog.h"
#include "core/world/game.h"

namespace wj::circle {

/// A field of an exit, which need not exist.
struct ExitField
{
    int direction = 0;
    QString key;
};
std::optional<ExitField> exitFieldNamed(const Record &record, const QString &name);

/// Sets these fields, and no others but what followType() and withStock() ask for. See FieldPath for their
/// names. Besides those, `exits.WAY.state` is the state that a reset gives a door, and `slot` also turns worn
/// gear into carried gear, as -1, and back.
Result<Edit> setFields(const World &world, const QList<NewText> &texts);
Result<Edit> setOneField(const World &world, const NewText &text);
Result<Edit> removeField(const World &world, RecordAddress address, const QString &field);

struct Addable
{
    QString name;
    QString label;
};
QList<Addable> addableFields(const World &world, RecordAddress address);
Result<Edit> addField(const World &world, RecordAddress address, const QString &field);

/// What setFields() would take to change nothing.
QString fieldText(const World &world, RecordAddress address, const QString &field);

} // namespace wj::circle
