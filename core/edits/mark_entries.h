#pragma once

#include "core/text/result.h"
#include "core/world/document.h"

/// The entries of a jar of marks, which may be another world's.
namespace wj::marks {

QString pathNamedBy(const Record &entry, const QString &root);
/// Refuses a jar that holds anything but whole marks. Messages call it `name`.
Result<void> checkEntries(const QString &name, const Document &jar);
/// The first jar, followed by the entries that only the second has.
QByteArray united(const FileState &first, const FileState &second);

} // namespace wj::marks
