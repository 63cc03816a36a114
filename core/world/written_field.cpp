#include "core/world/written_field.h"

#include "core/jar/values.h"
#include "core/world/game.h"

namespace wj {

QList<WrittenField> Game::writtenFields(const World & /*world*/, const RecordFile &file, int record) const
{
    if (!file.jar())
        return {};
    const QByteArray &bytes = file.bytes();
    const Record read = (*file.jar())[record];
    QList<WrittenField> fields;
    for (const FieldSpan &span : read.fields()) {
        QStringList lines;
        for (const ByteRange data : read.dataRanges(span))
            lines.append(toText(data.in(bytes)));
        const QString name = toText(read.name(span));
        fields.append({name, name, lines.join(u' ').trimmed(), read.range(span), name.toUpper()});
    }
    // The empty line that starts the free text comes and goes with it.
    ByteRange range = read.textRange();
    if (!fields.isEmpty() && range.begin > fields.last().range.end) {
        const qsizetype above = lineStart(bytes, range.begin - 1);
        if (trimmedEnd(lineFrom(bytes, above).in(bytes)).isEmpty())
            range.begin = above;
    }
    if (range.size() > 0)
        fields.append({.name = textField.toString(),
                       .label = textField.toString(),
                       .text = values::unfold(toText(read.textRange().in(bytes)).remove(u'\r')),
                       .range = range,
                       .slot = u":"_s,
                       .staysLast = true});
    return fields;
}

} // namespace wj
