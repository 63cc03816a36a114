#pragma once

#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

/// Sets a field, or the description. In a zone, a new field takes its usual place and lists their usual form.
Result<Edit> setValue(const World &world, RecordAddress id, const QString &field, const QString &value);
/// Sets a field as a form does, with what must follow it: aliases follow a name, and body parts follow gear.
Result<Edit> editValue(const World &world, RecordAddress id, const QString &field, const QString &value);
Result<Edit> removeValue(const World &world, RecordAddress id, const QString &field);

/// Sets one key of a pair list, ahead of any `@REF` so that it overrides. Nothing removes the key.
Result<Edit> setSetting(const World &world, RecordAddress id, const QString &field, const QString &key,
                        const std::optional<QString> &value);

/// Adds a field with a value that works, in the spelling and arrows of its neighbours. A message brings the
/// timer that it needs.
Result<Edit> addField(const World &world, RecordAddress id, const QString &field);
/// The fields that suit the record and that it lacks.
QList<const FieldInfo *> fieldsToOffer(const Document &document, int record);
/// What a field means in this file. Null for one that the game ignores.
const FieldInfo *fieldInfoIn(const Document &document, QStringView name);

/// Replaces each `@REF` in a field with the text that it stands for.
Result<Edit> overrideField(const World &world, RecordAddress id, const QString &field);
/// Drops everything but the `@REF`s from a field or, if it has none, inherits it from the record's prototype.
Result<Edit> revertField(const World &world, RecordAddress id, const QString &field);
/// What revertField() would leave. Empty when there is nothing to go back to.
QString revertedValue(const Zone &zone, int record, const QString &field);

/// Adds a working record of that kind after the others like it, inside `holder` unless that is -1.
Result<Created> createRecord(const World &world, DocumentId id, RecordKind kind, int holder = -1);
/// A copy under a new Ref. A room's copy has no exits, start or pin.
Result<Created> duplicateRecord(const World &world, RecordAddress id);
/// A record that takes every suitable field of `prototype` through `@REF`. A thing goes into `room`, unless
/// that is -1.
Result<Created> createFromPrototype(const World &world, RecordAddress prototype, int room = -1);

/// Fills an empty document with a header that loads, and a first room.
Result<Edit> createZone(const World &world, DocumentId id, const QString &ref, const QString &title,
                        const QString &author);

/// What to write in place of inherited text: without the keys that an override already beats.
QString ownCopyOf(const QString &field, const QString &expanded);

} // namespace wj::wolfmud
