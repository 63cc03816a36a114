#include "core/circle/edits/patches.h"

namespace wj::circle {

void Patches::replace(DocumentId file, ByteRange range, QByteArrayView bytes)
{
    add(file, spliceDifference(m_world[file].bytes(), range, bytes));
}

void Patches::insert(DocumentId file, qsizetype offset, QByteArray lines)
{
    const QByteArray &bytes = m_world[file].bytes();
    if (!lines.isEmpty())
        add(file, {insertLines(bytes, offset,
                               lines.replace("\r\n", "\n").replace('\n', lineEndingNear(bytes, offset)))});
}

Edit Patches::edit() const
{
    Edit edit;
    for (auto [file, splices] : QMap(m_splices).asKeyValueRange()) {
        std::ranges::stable_sort(splices, {}, [](const Splice &splice) {
            return std::tuple(splice.range.begin, splice.range.size() > 0, -splice.range.end);
        });
        Splices apart;
        for (const Splice &splice : std::as_const(splices)) {
            if (apart.isEmpty() || splice.range.begin >= apart.last().range.end)
                apart.append(splice);
        }
        edit += *editOf(file, apart);
    }
    return edit;
}

} // namespace wj::circle
