#include "core/store/stored_attributes.h"

namespace wj {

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
