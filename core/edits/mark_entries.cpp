#include "core/edits/mark_entries.h"

#include "core/world/text_fault.h"

#include <QDir>
#include <QSet>

namespace wj::marks {
namespace {

QString faultOfEntry(const Record &entry)
{
    if (!entry.description().trimmed().isEmpty())
        return Tr::tr(
            "what follows a blank line is not read as a mark. Delete the blank line, or that text.");
    if (entry.fields().isEmpty())
        return {};
    const QString kind = entry.value(u"Mark").trimmed().toLower();
    const qsizetype keys = entry.dataRanges(u"Ref").size() + entry.dataRanges(u"Header").size()
                           + entry.dataRanges(u"Level").size();
    if ((kind != u"spoiler" && kind != u"start") || entry.value(u"File").trimmed().isEmpty() || keys != 1
        || entry.names().size() != entry.fields().size())
        return Tr::tr(
            "a mark needs “Mark: spoiler” or “Mark: start”, one File, and one Ref, Header or Level. "
            "A line of %% ends it.");
    return {};
}

} // namespace

QString pathNamedBy(const Record &entry, const QString &root)
{
    return QDir::cleanPath(QDir(root).filePath(entry.value(u"File").trimmed().replace(u'\\', u'/')));
}

Result<void> checkEntries(const QString &name, const Document &jar)
{
    if (const auto fault = textFault(jar))
        return refuse(describeFault(name, jar, *fault));
    for (int index = 0; index < jar.jar().size(); ++index) {
        const Record entry = jar.jar()[index];
        if (const QString fault = faultOfEntry(entry); !fault.isEmpty())
            return refuse(u"%1:%2: %3"_s.arg(
                name, QString::number(positionOf(jar.bytes(), entry.range().begin).line), fault));
    }
    return {};
}

QByteArray united(const FileState &first, const FileState &second)
{
    QByteArray bytes = first.value_or(QByteArray());
    const Jar known(bytes);
    QSet<QByteArrayView> entries;
    for (int index = 0; index < known.size(); ++index)
        entries.insert(known[index].range().in(known.bytes()));
    const Jar other(second.value_or(QByteArray()));
    for (int index = 0; index < other.size(); ++index) {
        if (const QByteArrayView entry = other[index].range().in(other.bytes()); !entries.contains(entry))
            bytes.append("\n%%\n").append(entry);
    }
    return bytes;
}

} // namespace wj::marks
