#include "core/world/record_file.h"

#include <ranges>

namespace wj {

QString kindLabel(RecordKind kind)
{
    switch (kind) {
    case RecordKind::Header:
        return Tr::tr("Zone header");
    case RecordKind::Location:
        return Tr::tr("Location");
    case RecordKind::Mobile:
        return Tr::tr("Mobile");
    case RecordKind::Item:
        return Tr::tr("Item");
    case RecordKind::Narrative:
        return Tr::tr("Narrative");
    case RecordKind::Template:
        return Tr::tr("Template");
    case RecordKind::Shop:
        return Tr::tr("Shop");
    case RecordKind::Trigger:
        return Tr::tr("Trigger");
    case RecordKind::Quest:
        return Tr::tr("Quest");
    case RecordKind::Command:
        return Tr::tr("Reset command");
    }
    std::unreachable();
}

int RecordFile::indexAt(qsizetype offset) const
{
    const auto indexes = std::views::iota(0, size());
    const auto after =
        std::ranges::partition_point(indexes, [&](int index) { return range(index).begin <= offset; });
    return size() == 0 ? -1 : std::max(0, int(after - indexes.begin()) - 1);
}

QList<int> RecordFile::findAll(const QString &key) const
{
    QList<int> found;
    const QString wanted = key.trimmed();
    for (int index = 0; index < size() && !wanted.isEmpty(); ++index) {
        if (this->key(index).compare(wanted, Qt::CaseInsensitive) == 0)
            found.append(index);
    }
    return found;
}

} // namespace wj
