#pragma once

#include "core/circle/world/catalog.h"
#include "core/world/game.h"

namespace wj::circle {

/// Sets these fields and no others. See FieldPath for their names. Besides those, `exits.WAY.state` is the
/// state that a reset gives a door, and `slot` also turns worn gear into carried gear, as -1, and back.
Result<Edit> setFields(const World &world, const QList<NewText> &texts);
/// As a form does: prose is always wrapped, a door's other side follows, and so do the keywords of a new
/// name.
Result<Edit> editField(const World &world, RecordAddress address, const QString &field, const QString &text);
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
