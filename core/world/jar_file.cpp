#include "core/world/jar_file.h"

#include "core/jar/values.h"

namespace wj {

bool isTextField(QStringView name)
{
    return name.compare(textField, Qt::CaseInsensitive) == 0;
}

QString JarFile::key(int index) const
{
    return values::keyword(m_jar[index].value(keyField));
}

QList<FieldText> JarFile::fields(int index) const
{
    QStringList names = m_jar[index].names();
    if (m_jar[index].hasText() && !m_jar[index].has(textField))
        names.append(textField.toString());
    return mapped(names, [&](const QString &name) { return FieldText{name, text(index, name)}; });
}

QString JarFile::text(int index, const QString &field) const
{
    return isTextField(field) ? values::unfold(m_jar[index].description())
                              : m_jar[index].value(field).trimmed();
}

std::optional<ByteRange> JarFile::rangeOf(int index, const QString &field) const
{
    const Record record = m_jar[index];
    const FieldSpan *span = record.find(field);
    if (isTextField(field))
        return ByteRange{span ? record.range(*span).begin : record.textRange().begin, record.textRange().end};
    // With no field named, it is wherever the record's own lines start.
    if (field.isEmpty())
        return record.fields().empty() ? record.textRange() : record.range(record.fields().front());
    return span ? std::optional(record.range(*span)) : std::nullopt;
}

QList<ByteRange> JarFile::sourcesOf(int index, const QString &field) const
{
    QList<ByteRange> ranges = m_jar[index].dataRanges(field);
    if (isTextField(field))
        ranges.append(proseRange(index));
    return ranges;
}

QByteArray JarFile::missingLastLine(const QByteArray &version, const QByteArray &lineEnding) const
{
    // The reader carries nothing past a separator.
    const Jar tail(version.sliced(version.lastIndexOf("\n%%" + lineEnding) + 1));
    const bool isOpen = tail.size() > 0 && tail[tail.size() - 1].separatorRange().size() == 0;
    return isOpen ? "%%" + lineEnding : QByteArray();
}

} // namespace wj
