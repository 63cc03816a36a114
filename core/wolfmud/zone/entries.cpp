#include "core/wolfmud/zone/entries.h"

#include "core/jar/values.h"

namespace wj::wolfmud {
namespace {

bool hasKeys(const FieldInfo &field)
{
    return field.type == FieldInfo::Exits || field.type == FieldInfo::ZoneLinks
           || field.type == FieldInfo::Slots || field.type == FieldInfo::Vetoes;
}

QList<QStringView> itemsOf(const FieldInfo &field, QStringView written)
{
    if (!field.isStringList())
        return values::words(written);
    QList<QStringView> items;
    for (const QStringView item : written.split(u':')) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

Entry entryOf(const FieldInfo &field, QStringView item)
{
    if (!hasKeys(field) || item.startsWith(u'@'))
        return {{}, item.toString()};
    const values::PairParts parts = values::splitPair(item);
    return {parts.key.trimmed().toString(), parts.value.trimmed().toString()};
}

Result<QString> itemText(const FieldInfo &field, const Entry &entry, const QString &arrow)
{
    const bool isBare = entry.key.isEmpty() || (field.type == FieldInfo::Slots && entry.value.isEmpty());
    QString text = isBare ? entry.key + entry.value : entry.key + arrow + entry.value;
    if (field.isStringList() && text.contains(u':'))
        return refuse(Tr::tr("The game would end this text at a colon. Use a comma or a dash."));
    if (!field.isStringList() && values::words(text).size() > 1)
        return refuse(Tr::tr("“%1” must be one word. Take out the space.").arg(text));
    return text;
}

} // namespace

QList<Entry> entriesOf(const FieldInfo &field, const QString &written)
{
    return mapped(itemsOf(field, written), [&](QStringView item) { return entryOf(field, item); });
}

Result<QString> withEntries(const FieldInfo &field, const QString &written, QList<Entry> entries,
                            const QString &arrow)
{
    for (Entry &entry : entries)
        entry = {entry.key.trimmed(), entry.value.trimmed()};
    entries.removeAll(Entry());
    const QList<QStringView> items = itemsOf(field, written);
    const QList<Entry> old = entriesOf(field, written);
    if (old == entries)
        return written.trimmed();

    const QString separator = field.isStringList() ? u" : "_s : u" "_s;
    QString result;
    qsizetype previous = -1;
    for (const Entry &entry : std::as_const(entries)) {
        const qsizetype kept = old.indexOf(entry, previous + 1);
        const bool keepsGap = previous >= 0 && kept == previous + 1;
        if (!result.isEmpty())
            result +=
                keepsGap ? QStringView(items[previous].end(), items[kept].begin()) : QStringView(separator);
        Result<QString> text = kept >= 0 ? items[kept].toString() : itemText(field, entry, arrow);
        if (!text)
            return text;
        result += *text;
        previous = kept;
    }
    return result;
}

QString arrowNear(const Jar &jar, int record, QStringView field)
{
    const auto arrowIn = [](const QString &list) {
        for (const QStringView word : values::words(list)) {
            // These are the separators that work in every list; others are more likely slips.
            const values::PairParts parts = values::splitPair(word);
            if (!parts.key.isEmpty() && !parts.key.endsWith(u'-') && !parts.separator.isEmpty()
                && QStringView(u"→>=?").contains(parts.separator))
                return parts.separator.toString();
        }
        return QString();
    };
    QString arrow = record >= 0 && record < jar.size() ? arrowIn(jar[record].value(field)) : QString();
    for (int distance = 0; arrow.isEmpty() && distance <= jar.size(); ++distance) {
        for (const int index : {record - distance, record + distance}) {
            if (arrow.isEmpty() && index >= 0 && index < jar.size())
                arrow = arrowIn(jar[index].value(u"Exits"));
        }
    }
    return arrow.isEmpty() ? u"→"_s : arrow;
}

} // namespace wj::wolfmud
