#pragma once

#include "core/text/merge.h"
#include "core/world/document.h"

namespace wj {

/// Merges three versions of a file by what its kind means. With no role, it goes by lines.
/// Refuses an encoding that it cannot read.
Result<Merged> mergeFiles(std::optional<Document::Role> role, const Versions<QByteArray> &files);

/// The same, but a conflict is a refusal that says where it is.
Result<QByteArray> mergeCleanly(Document::Role role, const Versions<QByteArray> &files);

/// A document's unsaved changes together with those that another program made to its file.
Result<QByteArray> mergeWithDisk(const Document &document);

} // namespace wj
