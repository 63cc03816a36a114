#pragma once

#include "core/wolfmud/zone/fields.h"

namespace wj::wolfmud {

/// One item of a field that is a list: an exit, a slot, a veto, a message or a Ref.
/// An `@REF`, and any item of a list without keys, has only a value.
struct Entry
{
    QString key;
    QString value;
    bool operator==(const Entry &) const = default;
};

/// As written: nothing is upper-cased, merged or expanded.
QList<Entry> entriesOf(const FieldInfo &field, const QString &written);

/// Rewrites `written` to hold `entries`, leaving out empty ones. Those that are unchanged keep their
/// spelling.
Result<QString> withEntries(const FieldInfo &field, const QString &written, QList<Entry> entries,
                            const QString &arrow);

/// The separator that the nearest exits use, or `→`.
QString arrowNear(const Jar &jar, int record, QStringView field);

} // namespace wj::wolfmud
