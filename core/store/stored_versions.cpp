#include "core/store/stored_versions.h"

#include "core/text/diff.h"
#include "core/text/shared_ends.h"

#include <algorithm>

namespace wj {

Splices splicesBetween(QByteArrayView from, QByteArrayView to)
{
    constexpr qsizetype worthHalving = 64 << 10;
    constexpr qsizetype reach = 4 << 10;
    constexpr qsizetype landmark = 1 << 10;
    const auto moved = [](Splices splices, qsizetype by) {
        for (Splice &splice : splices)
            splice.range = {splice.range.begin + by, splice.range.end + by};
        return splices;
    };
    const SharedEnds ends = sharedEnds(from, to);
    from = ends.middleOf(from);
    to = ends.middleOf(to);
    // Between changes that lie far apart, the halves of both versions have long shared ends again.
    if (const qsizetype half = to.size() / 2; std::min(from.size(), to.size()) > worthHalving) {
        if (const qsizetype cut = from.left(half + reach).indexOf(to.sliced(half, landmark), half - reach);
            cut >= 0)
            return moved(splicesBetween(from.first(cut), to.first(half)), ends.head)
                   + moved(splicesBetween(from.sliced(cut), to.sliced(half)), ends.head + cut);
    }
    return moved(diffLines(from, to), ends.head);
}

void addSplices(records::Record &record, const Splices &splices)
{
    for (const Splice &splice : splices) {
        record.add("begin", qint64(splice.range.begin));
        record.add("end", qint64(splice.range.end));
        record.add("bytes", splice.bytes);
    }
}

std::optional<Splices> splicesIn(records::Record &record, qsizetype size)
{
    Splices splices;
    for (qsizetype left = record.count("begin"); left > 0; --left) {
        const auto begin = record.get<qint64>("begin");
        const auto end = record.get<qint64>("end");
        const auto replacement = record.get<QByteArray>("bytes");
        if (!begin || !end || !replacement || *begin < spanOf(splices).end || *end < *begin || *end > size)
            return std::nullopt;
        splices.append({{*begin, *end}, *replacement});
    }
    return splices;
}

void addAttributes(records::Record &record, const posix::Attributes &attributes)
{
    record.add("owner", attributes.owner);
    record.add("group", attributes.group);
    record.add("mode", attributes.mode);
    record.add("link", attributes.link);
    for (const auto &[name, value] : attributes.extended.asKeyValueRange()) {
        record.add("attribute", name);
        record.add("value", value);
    }
}

std::optional<posix::Attributes> attributesIn(records::Record &record)
{
    const auto owner = record.get<qint64>("owner");
    const auto group = record.get<qint64>("group");
    const auto mode = record.get<qint64>("mode");
    if (!owner || !group || !mode)
        return std::nullopt;
    posix::Attributes attributes{*owner, *group, *mode, record.get<QString>("link").value_or(QString())};
    for (qsizetype left = record.count("attribute"); left > 0; --left) {
        const QByteArray name = record.get<QByteArray>("attribute").value_or(QByteArray());
        attributes.extended.insert(name, record.get<QByteArray>("value").value_or(QByteArray()));
    }
    return attributes;
}

} // namespace wj
