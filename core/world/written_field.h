#pragma once

#include "core/text/bytes.h"

#include <QList>

namespace wj {

/// One field as it stands in a file, for comparing two versions of a record.
///
/// A field of whole lines can be put in or taken out by itself. Any other counts by its place among its
/// neighbours.
struct WrittenField
{
    QString name;
    QString label;
    QString text; ///< as a writer reads it
    ByteRange range;
    QString slot; ///< the same for this field in any version, even where its name is not
    bool isWholeLines = true;
    bool staysLast = false;    ///< it would swallow any field that followed it
    QList<WrittenField> parts; ///< those inside its range
};

} // namespace wj
