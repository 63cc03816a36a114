#include "core/map/rows/book.h"

#include "core/jar/syntax.h"
#include "core/map/picture_options.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace wj::rows {
namespace {

enum Field { Ref, File, Number, Name, Cell, Id, FirstColumn, Fields = int(FirstColumn) + Row::Columns };
using Values = std::array<QString, Fields>;

const QStringList &fieldNames()
{
    static const QStringList names =
        u"Ref File Number Name Cell ID Description Segue Lock Notes Teleport Portal "
        "SingleCustomer PvpEnabled Mailbox"_s.split(u' ');
    return names;
}

/// By number.
const QStringList &builtInMaps()
{
    static const QStringList names =
        u"Island of Kesmai|Leng|Axe Glacier|Oakvael|Praetoseba|Annwn|Torii|Shukumei|"
        "Rift Glacier|||Underkingdom|Hell"_s.split(u'|');
    return names;
}

/// A jar trims its values and folds their lines, so text that would suffer is written as a JSON string.
QByteArray spelt(const QString &value)
{
    if (value == value.simplified() && value == printable(value) && !value.startsWith(u'"'))
        return value.toUtf8();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

Values valuesIn(const Record &record)
{
    Values values;
    for (const FieldSpan &span : record.fields()) {
        const auto name = std::ranges::find_if(
            fieldNames(), [&](const QString &one) { return isSameName(record.name(span), one); });
        if (name == fieldNames().end())
            continue;
        const QString text = record.value(*name).trimmed();
        values[name - fieldNames().begin()] =
            text.startsWith(u'"') ? QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0].toString(text)
                                  : text;
    }
    return values;
}

Values valuesOf(const Row &row)
{
    Values values{row.ref, row.file, {}, {}, placeText(row.position), row.id};
    std::ranges::copy(row.values, values.begin() + FirstColumn);
    return values;
}

QString digestOf(const QString &text)
{
    return toText(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).first(5).toHex().toUpper());
}

/// Adds to `splices` for a record that the jar has, and to `added` for a new one.
void write(const Jar &jar, int index, const Values &wanted, Splices &splices, QByteArray &added)
{
    const QByteArray ending = lineEndingNear(jar.bytes(), 0);
    const auto lineOf = [&](int field) {
        return wanted[field].isEmpty() ? QByteArray()
                                       : fieldNames()[field].toUtf8() + ": " + spelt(wanted[field]) + ending;
    };
    if (index < 0) {
        for (int field = 0; field < Fields; ++field)
            added += lineOf(field);
        added += "%%" + ending;
        return;
    }
    const Record record = jar[index];
    Values had = valuesIn(record);
    had[Cell].remove(u' ');
    QMap<qsizetype, Splice> changes; // by the field that each starts with or follows
    const FieldSpan *last = &record.fields().front();
    for (int field = 0; field < Fields; ++field) {
        const FieldSpan *span = record.find(fieldNames()[field]);
        last = span ? span : last;
        if (had[field] == wanted[field])
            continue;
        const ByteRange range = record.range(*last);
        if (!changes.contains(range.begin))
            changes.insert(range.begin, {range, trimmedEnd(range.in(jar.bytes())).toByteArray() + ending});
        QByteArray &lines = changes[range.begin].bytes;
        lines = (span ? QByteArray() : lines) + lineOf(field);
    }
    splices += changes.values();
}

} // namespace

Book Book::read(const Jar &jar)
{
    Book book;
    book.rows.reserve(jar.size());
    for (int record = 0; record < jar.size(); ++record) {
        Values values = valuesIn(jar[record]);
        const QList<int> cell = numbersIn(values[Cell]);
        if (values[Ref].startsWith(u"MAP") && !values[File].isEmpty() && !book.maps.contains(values[File])) {
            const QList<int> number = numbersIn(values[Number]);
            book.maps.insert(values[File],
                             {{number.value(0, -1), number.value(1, -1)}, values[Name], record});
        } else if (cell.size() == 3 && !values[File].isEmpty() && !values[Ref].isEmpty()) {
            Row row{values[File], {{cell[0], cell[1]}, cell[2]}, {}, values[Id], values[Ref], record};
            std::move(values.begin() + FirstColumn, values.end(), row.values.begin());
            book.rows.append(std::move(row));
        } else if (!jar[record].fields().isEmpty()) {
            book.unreadable.append(record);
        }
    }
    return book;
}

Splices Book::written(const Jar &jar, const Book &old) const
{
    Splices splices;
    QByteArray added;
    for (const auto &[file, map] : maps.asKeyValueRange()) {
        const QString number =
            map.number.map < 0 ? QString() : u"%1,%2"_s.arg(map.number.land).arg(map.number.map);
        if (!old.maps.contains(file) || old.maps[file] != map)
            write(jar, map.record, {u"MAP"_s + digestOf(file), file, number, map.name}, splices, added);
    }
    QHash<int, const Row *> left;
    for (const Row &row : old.rows)
        left.insert(row.record, &row);
    for (const Row &row : rows) {
        if (const Row *had = left.take(row.record); !had || *had != row)
            write(jar, had ? row.record : -1, valuesOf(row), splices, added);
    }
    for (const Row *row : std::as_const(left))
        splices.append({jar[row->record].range(), {}});
    const QList<int> kept = mapped(maps, &Map::record);
    for (const Map &map : old.maps) {
        if (!kept.contains(map.record))
            splices.append({jar[map.record].range(), {}});
    }
    sortSplices(splices);
    const int last = jar.size() - 1;
    if (last >= 0 && !added.isEmpty() && jar[last].separatorRange().size() == 0 && !left.contains(last))
        added.prepend("%%" + lineEndingNear(jar.bytes(), 0));
    if (!added.isEmpty())
        splices.append(insertLines(jar.bytes(), jar.bytes().size(), added));
    return splices;
}

MapNumber Book::numberOf(const QString &file) const
{
    const MapNumber number = maps.value(file).number;
    return number.map >= 0
               ? number
               : MapNumber{-1, int(builtInMaps().indexOf(mapNameOf(file), 0, Qt::CaseInsensitive))};
}

void Book::setNumber(const QString &file, MapNumber number)
{
    const MapNumber old = numberOf(file);
    for (Row &row : rows) {
        std::optional<Link> link = Link::read(row.values[Row::Segue]);
        if (link && !link->number.isKnown() && link->leadsTo(old, row.file == file)) {
            link->number = number;
            row.values[Row::Segue] = link->text();
        }
    }
    maps[file].number = number;
}

QSet<QString> Book::refs() const
{
    return mapped<QSet>(rows, &Row::ref);
}

Result<void> Book::moveCells(const QString &from, const QString &to, const Move &move)
{
    const MapNumber source = numberOf(from);
    for (Row &row : rows) {
        const bool wasOwn = row.file == from;
        if (const std::optional<MapPosition> place = wasOwn ? move(row.position) : std::nullopt) {
            row.position = *place;
            row.file = to;
        }
        Lock lock(wasOwn ? row.values[Row::Lock] : QString());
        if (const auto place = lock.refusal().and_then(move);
            place && place != lock.refusal() && row.file == to) {
            lock.setRefusal(place);
            row.values[Row::Lock] = lock.text();
        }
        std::optional<Link> link = Link::read(row.values[Row::Segue]);
        if (!link || !link->leadsTo(source, wasOwn))
            continue;
        const std::optional<MapPosition> place = move(link->target);
        const QString &goal = place ? to : from;
        const MapNumber number = goal == from ? link->number : numberOf(to);
        if (number.map < 0 && row.file != goal)
            return refuse(
                Tr::tr("The link at %1 would lead to %2, which has no number yet. Give it one in its "
                       "Rows panel first.")
                    .arg(placeText(row.position), mapNameOf(goal)));
        if (number != link->number || (place && place != link->target))
            row.values[Row::Segue] = Link{number, place.value_or(link->target), link->height}.text();
    }
    return {};
}

bool isBuiltIn(MapNumber number)
{
    return !builtInMaps().value(number.map).isEmpty();
}

QString mapNameOf(const QString &file)
{
    return QFileInfo(file).completeBaseName();
}

QString freeRef(const Row &row, QSet<QString> &taken)
{
    QString ref = digestOf(row.file + u' ' + placeText(row.position));
    while (taken.contains(ref))
        ref = digestOf(ref);
    taken.insert(ref);
    return ref;
}

} // namespace wj::rows
