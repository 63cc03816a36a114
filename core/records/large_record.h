#pragma once

#include <QByteArrayList>
#include <worldjar/records.h>

namespace wj::records {

/// A record on its way to a file, which shares its large values. A `Record` would copy a whole zone once as a
/// field, again at each depth of nesting, and again to frame it.
class LargeRecord
{
public:
    explicit LargeRecord(const Record &firstFields = {}) { append(firstFields.encoded()); }

    void add(QByteArrayView name, const QByteArray &bytes);
    void add(QByteArrayView name, const LargeRecord &nested);
    /// What encodeRecord() would give, in parts. A small record has only one.
    QByteArrayList encoded(qsizetype offset) const;

private:
    void append(const QByteArray &part);

    QByteArrayList m_parts;
    qsizetype m_size = 0;
};

} // namespace wj::records
