#include "core/wolfmud/transfer/parcel.h"

#include <algorithm>

namespace wj::wolfmud {
namespace {

constexpr QByteArrayView
    prototypesHeading("// Worldjar: the records below are only prototypes for those above.");

QList<int> inOrder(const QSet<int> &records)
{
    QList<int> list = records.values();
    std::ranges::sort(list);
    return list;
}

QList<int> prototypesOf(const Zone &zone, const QList<int> &records)
{
    const QSet<int> own(records.begin(), records.end());
    QSet<int> found;
    for (QList<int> pending = records; !pending.isEmpty();) {
        const Record record = zone.jar()[pending.takeLast()];
        for (const QString &field : inheritingFields(record)) {
            const QString written = writtenValue(record, field).value_or(QString());
            for (const QStringView token : prototypeTokens(written)) {
                if (const int source = zone.find(token.sliced(1));
                    source >= 0 && !own.contains(source) && !found.contains(source))
                    pending.append(*found.insert(source));
            }
        }
    }
    return inOrder(found);
}

} // namespace

QList<int> withContents(const Zone &zone, const QList<int> &records)
{
    QSet<int> all(records.begin(), records.end());
    for (QList<int> pending = records; !pending.isEmpty();) {
        for (const Placement &held : zone[pending.takeLast()].contents) {
            if (!all.contains(held.record) && !zone[held.record].isLocation())
                pending.append(*all.insert(held.record));
        }
    }
    return inOrder(all);
}

QList<int> withOwnContents(const Zone &zone, const QList<int> &records)
{
    QSet<int> own(records.begin(), records.end());
    QHash<int, qsizetype> holdersSeen;
    for (QList<int> pending = own.values(); !pending.isEmpty();) {
        for (const Placement &held : zone[pending.takeLast()].contents) {
            const Thing &thing = zone[held.record];
            if (++holdersSeen[held.record] == thing.holders.size() && !thing.isLocation()
                && !own.contains(held.record))
                pending.append(*own.insert(held.record));
        }
    }
    return inOrder(own);
}

QStringList inheritingFields(const Record &record)
{
    QStringList fields = record.names();
    fields.removeIf([](const QString &field) {
        return field.compare(keyField, Qt::CaseInsensitive) == 0
               || field.compare(textField, Qt::CaseInsensitive) == 0;
    });
    if (record.hasText() || record.has(textField))
        fields.append(textField.toString());
    return fields;
}

bool isWaysField(const QString &field)
{
    const FieldInfo *info = fieldInfo(field);
    return info && (info->name == u"Exits" || info->name == u"ZoneLinks");
}

bool isRefList(const QString &field)
{
    const FieldInfo *info = fieldInfo(field);
    return info && (info->type == FieldInfo::Contents || info->type == FieldInfo::Equipment);
}

std::optional<QString> unlessIdle(const Zone &zone, int record, const QString &field, const QString &value)
{
    // An empty Inventory still makes a container, and heirs need the field that they name.
    const bool isNeeded = !isRefList(field) || zone.prototypes().isSource(record)
                          || (values::keyword(field) == u"INVENTORY" && !zone[record].isLocation());
    return value.isEmpty() && !isNeeded ? std::nullopt : std::optional(value);
}

QByteArray wholeRecord(const Jar &jar, int record)
{
    const QByteArray ending = lineEndingNear(jar.bytes(), jar[record].range().begin);
    QByteArray bytes = jar[record].range().in(jar.bytes()).toByteArray();
    if (!bytes.endsWith('\n'))
        bytes += ending;
    return jar[record].separatorRange().size() > 0 ? bytes : bytes + "%%" + ending;
}

QByteArray clipTextOf(const Zone &zone, const QList<int> &records)
{
    const QList<int> all = withContents(zone, records);
    const QList<int> prototypes = prototypesOf(zone, all);
    QByteArray text;
    for (const int record : all)
        text += wholeRecord(zone.jar(), record);
    if (!prototypes.isEmpty())
        text.append(prototypesHeading).append(lineEndingNear(zone.jar().bytes(), 0));
    for (const int record : prototypes)
        text += wholeRecord(zone.jar(), record);
    return text;
}

Result<Parcel> parcelFrom(const QByteArray &text)
{
    // A blank line ahead of the fields would turn them into prose.
    qsizetype start = 0;
    while (start < text.size() && lineFrom(text, start).in(text).trimmed().isEmpty())
        start = lineFrom(text, start).next;
    // Without a header, the first record might be taken for one.
    constexpr QByteArrayView header("Zone:\n%%\n");
    Parcel parcel{.zone = Zone(Jar(header.toByteArray() + text.sliced(start))), .source = Parcel::Typed};
    const Jar &jar = parcel.zone.jar();
    for (int index = 1; index < jar.size(); ++index) {
        const Record record = jar[index];
        if (record.range().in(jar.bytes()).startsWith(prototypesHeading))
            break;
        const bool isBlank = record.fields().isEmpty() && record.description().trimmed().isEmpty();
        const bool isHeader =
            !isLocation(record) && !record.has(u"Name") && (record.has(u"Zone") || record.has(u"Disabled"));
        if (isBlank || isHeader)
            continue;
        if (!record.has(keyField) && !record.has(u"Name"))
            return refuse(
                Tr::tr("The text on the clipboard is not a record at line %1. Each needs a Ref or a "
                       "Name among its first lines, and a line of %% after it.")
                    .arg(positionOf(text, record.range().begin - header.size() + start).line));
        parcel.records.append(index);
    }
    if (parcel.records.isEmpty())
        return refuse(Tr::tr("The clipboard holds no records. Copy some first, here or in a text editor."));
    return parcel;
}

} // namespace wj::wolfmud
