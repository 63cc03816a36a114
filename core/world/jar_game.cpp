#include "core/world/jar_game.h"

#include "core/jar/values.h"
#include "core/world/jar_file.h"
#include "core/world/pins.h"
#include "core/world/written_field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace wj {

bool JarGame::owns(const QString &path) const
{
    return path.endsWith(traits().zoneSuffix, Qt::CaseInsensitive);
}

std::unique_ptr<RecordFile> JarGame::read(const QString & /*path*/, const QByteArray &bytes) const
{
    return readJar(Jar(bytes));
}

ZoneFiles JarGame::zoneAround(const World & /*world*/, DocumentId file) const
{
    return {file, file, {file}};
}

QJsonDocument JarGame::dump(const World &world, DocumentId file) const
{
    return dumpJar(world[file].jar());
}

QJsonDocument dumpJar(const Jar &jar)
{
    QJsonArray records;
    for (int index = 0; index < jar.size(); ++index) {
        QJsonObject record;
        for (const auto &[name, value] : jar[index].values())
            record.insert(name, value);
        records.append(record);
    }
    return QJsonDocument(records);
}

Wording JarGame::wording() const
{
    return {.key = Tr::tr("Ref"),
            .renameCommand = Tr::tr("&Rename Ref…"),
            .renameTitle = Tr::tr("Rename Ref"),
            .newKey = Tr::tr("&New Ref"),
            .firstKey = Tr::tr("&First Ref"),
            .zoneKey = Tr::tr("&Ref, for links"),
            .usesOfDeleted =
                Tr::tr("These point at it and will be changed. Any that inherit from it keep a copy.")};
}

QList<DocumentId> JarGame::filesNamedBy(const World &world, RecordAddress record) const
{
    QList<DocumentId> files = mapped(ways(world, record), [](const Way &way) { return way.target.document; });
    if (const Result<Pin> pin = pinOf(world, record))
        files.append(pin->map);
    return files;
}

QString JarGame::suggestZoneKey(const World & /*world*/, const QString &title) const
{
    static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
    return values::keyword(QString(title).remove(gap));
}

QList<WrittenField> JarGame::writtenFields(const World & /*world*/, const RecordFile &file, int record) const
{
    const QByteArray &bytes = file.bytes();
    const Record read = dynamic_cast<const JarFile &>(file).jar()[record];
    QList<WrittenField> fields;
    for (const FieldSpan &span : read.fields()) {
        const QStringList lines =
            mapped(read.dataRanges(span), [&](ByteRange data) { return toText(data.in(bytes)); });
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
