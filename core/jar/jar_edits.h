#pragma once

#include "core/jar/jar.h"
#include "core/jar/values.h"
#include "core/text/result.h"

namespace wj {

struct FieldLayout
{
    bool isStringList = false; ///< one `: ` entry a line
    /// Orders a new field among the others. Without it, new fields go last.
    int (*rank)(QStringView name) = nullptr;
};

/// Sets or adds a field. New text copies its neighbours' alignment and line ending, and wraps at 78.
Result<Splices> setField(const Jar &jar, int record, const QString &name, const QString &value,
                         FieldLayout layout = {});
Result<Splices> removeField(const Jar &jar, int record, const QString &name);

/// Sets the description from unfolded or hard-wrapped text. Unchanged paragraphs keep their bytes.
Result<Splices> setDescription(const Jar &jar, int record, const QString &text);
/// The same for text as a user types it. The game joins lines unless they are indented, so each line that was
/// meant to start afresh gets an indent of one space.
Result<Splices> setTypedDescription(const Jar &jar, int record, const QString &text);

struct NewField
{
    QString name;
    QString value;
    bool isStringList = false;
};
/// Adds a record that will have the index `index`.
Result<Splices> insertRecord(const Jar &jar, int index, const QList<NewField> &fields,
                             const QString &text = {}, int leastNameWidth = 0);
/// Puts a copy of a record's bytes straight after it.
Splices copyRecord(const Jar &jar, int record);
Splices removeRecord(const Jar &jar, int record);
Splices removeRecords(const Jar &jar, QList<int> records);

} // namespace wj
