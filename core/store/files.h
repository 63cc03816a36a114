#pragma once

#include "core/text/result.h"

namespace wj {

/// Refuses anything but a regular file of at most `limit` bytes, before reading any of it.
Result<QByteArray> readFile(const QString &path, qsizetype limit);

/// Refuses a read-only file, or one in a read-only folder.
Result<void> checkWritable(const QString &path);

/// Replaces a file in one step, creating its folder. It keeps permissions and symbolic links.
/// On any failure the old file is untouched.
Result<void> writeFile(const QString &path, QByteArrayView bytes);

/// Whether the text starts with a UTF-16 byte-order mark.
bool isUtf16(QByteArrayView bytes);

} // namespace wj
