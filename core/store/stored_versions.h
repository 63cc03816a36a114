#pragma once

#include "core/system/posix.h"
#include "core/text/splice.h"

#include <worldjar/records.h>

#include <optional>

/// How journals and the history keep one version of a file as its difference from another.
namespace wj {

/// As diffLines(), but it skips long stretches that are the same, and so may start and stop within a line.
Splices splicesBetween(QByteArrayView from, QByteArrayView to);

void addSplices(records::Record &record, const Splices &splices);
/// Nothing if they do not fit a file of this size.
std::optional<Splices> splicesIn(records::Record &record, qsizetype size);

/// A file's owner, mode, link and extended attributes.
void addAttributes(records::Record &record, const posix::Attributes &attributes);
std::optional<posix::Attributes> attributesIn(records::Record &record);

} // namespace wj
