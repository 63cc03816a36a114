#include "core/map/rows/sql.h"

#include <algorithm>

namespace wj::rows {
namespace {

/// SQL Server nests comments and SQLite does not, so only SQL Server reads the rest of a line that starts so.
const QString serverOnly = u"/* /* */ -- */ "_s;

/// Users' text stays on one line, and spells no variable, since the tools that run scripts read those even
/// inside quotation marks.
QString literal(QString text)
{
    QString opening;
    QString closing;
    for (char16_t code = 0; code <= u'$'; ++code) {
        if (code < u' ' ? !text.contains(code) : code != u'$' || !text.contains(u"$("))
            continue;
        QString token = u"{%1}"_s.arg(int(code));
        while (text.contains(token))
            token = u'{' + token + u'}';
        text.replace(QChar(code), token);
        opening += u"REPLACE("_s;
        closing.prepend(u", '%1', CHAR(%2))"_s.arg(token).arg(int(code)));
    }
    QString quoted = u'\'' + text.replace(u'\'', u"''"_s) + u'\'';
    // Without its N, SQL Server loses letters. SQLite refuses one.
    if (std::ranges::any_of(quoted, [](QChar letter) { return letter.unicode() > 0x7f; }))
        quoted =
            u'\n' + serverOnly + u"COALESCE(N"_s + quoted + u",\n"_s + quoted + u'\n' + serverOnly + u")\n"_s;
    return opening + quoted + closing;
}

/// Each column's name, and its value in SQL.
QList<std::pair<QString, QString>> columnsOf(const Row &row, const QString &mapName)
{
    QList<std::pair<QString, QString>> columns{{u"mapName"_s, literal(mapName)},
                                               {u"xCord"_s, QString::number(row.position.cell.x())},
                                               {u"yCord"_s, QString::number(row.position.cell.y())},
                                               {u"zCord"_s, QString::number(row.position.z)}};
    for (int column = 0; column < Row::Columns; ++column) {
        const QString &value = row.values[column];
        columns.emplaceBack(column == Row::Lock ? u"[lock]"_s : Row::nameOf(column),
                            !Row::isFlag(column) ? literal(value)
                            : value.isEmpty()    ? u"0"_s
                            : value == u"1"      ? value
                                                 : u"NULL"_s);
    }
    return columns;
}

QString whereIs(const Row &row, const QString &mapName)
{
    QStringList tests;
    for (const auto &[name, value] : columnsOf(row, mapName).first(4))
        tests.append(name + u" = "_s + value);
    if (!row.id.isEmpty())
        tests.append(u"cellID = "_s + QString::number(row.id.toLongLong()));
    return u" WHERE "_s + tests.join(u" AND "_s) + u";\n"_s;
}

QString update(const Row &before, const QString &oldName, const Row &after, const QString &newName)
{
    QStringList sets;
    const auto old = columnsOf(before, oldName);
    for (qsizetype index = 0; const auto &[name, value] : columnsOf(after, newName)) {
        if (value != old[index++].second)
            sets.append(name + u" = "_s + value);
    }
    return u"UPDATE Cell SET "_s + sets.join(u", "_s) + whereIs(before, oldName);
}

QString importedName(const Book &imported, const QString &file)
{
    const QString name = imported.maps.value(file).name;
    return name.isEmpty() ? mapNameOf(file) : name;
}

/// The database's own spelling, unless the map has been renamed since.
QString currentName(const Book &imported, const QString &file)
{
    const QString name = importedName(imported, file);
    return name.compare(mapNameOf(file), Qt::CaseInsensitive) == 0 ? name : mapNameOf(file);
}

Result<void> checkWritable(const Row &row)
{
    const std::optional<Link> link = Link::read(row.values[Row::Segue]);
    if (const auto fault = row.fault())
        return refuse(Tr::tr("The row at %1 would make the game discard all of this map’s. %2")
                          .arg(placeText(row.position), fault->second));
    if (link && !link->number.isKnown())
        return refuse(
            Tr::tr("The link at %1 leads to a map whose land and number are not known. Give that map "
                   "those of its Map row.")
                .arg(placeText(row.position)));
    return {};
}

} // namespace

Changes Changes::between(const Book &imported, const Book &now, const QString &file)
{
    QHash<QString, const Row *> current;
    for (const Row &row : now.rows) {
        if (row.file == file)
            current.insert(row.ref, &row);
    }
    const bool isRenamed = importedName(imported, file) != currentName(imported, file);
    const auto isSame = [&](const Row &old) {
        return !isRenamed && current.contains(old.ref) && current[old.ref]->saysTheSame(old);
    };
    // With no cellID, SQL cannot tell two rows of one cell apart. If either changed, both are written afresh.
    QHash<PlaceKey, int> sharers;
    QSet<PlaceKey> touched;
    for (const Row &old : imported.rows) {
        if (old.file != file || !old.id.isEmpty())
            continue;
        ++sharers[keyOf(old.position)];
        if (!isSame(old))
            touched.insert(keyOf(old.position));
    }
    Changes changes;
    QSet<const Row *> paired;
    for (const Row &old : imported.rows) {
        if (old.file != file)
            continue;
        const Row *row = current.value(old.ref);
        if (!row || (touched.contains(keyOf(old.position)) && sharers[keyOf(old.position)] > 1)) {
            changes.removed.append(old);
            continue;
        }
        paired.insert(row);
        if (!isSame(old))
            changes.changed.append({old, *row});
    }
    std::ranges::copy_if(now.rows, std::back_inserter(changes.added),
                         [&](const Row &row) { return row.file == file && !paired.contains(&row); });
    return changes;
}

Result<QString> sqlOf(const Book &imported, const Book &now, const QString &file)
{
    if (!now.unreadable.isEmpty() || !imported.unreadable.isEmpty())
        return refuse(
            Tr::tr("A stored row cannot be read, and would be missed. Check the world, and mend it."));
    const Changes changes = Changes::between(imported, now, file);
    const QList<Row> written = mapped(changes.changed, &std::pair<Row, Row>::second) + changes.added;
    for (const Row &row : written) {
        if (const Result<void> checked = checkWritable(row); !checked)
            return refuse(checked.error());
    }
    const QString oldName = importedName(imported, file);
    const QString newName = currentName(imported, file);
    QString sql = u"-- Cell rows changed in Worldjar. Run this once, then import a fresh export.\n"
                  "-- It has not met a real database of the game: make a backup first.\n"
                  "-- Only SQL Server reads the lines that start with two opened comments.\n"_s
                  + serverOnly + u"SET XACT_ABORT ON;\nBEGIN TRANSACTION;\n"_s;
    for (const Row &row : changes.removed)
        sql += u"DELETE FROM Cell"_s + whereIs(row, oldName);

    // A row whose cell another is about to take waits below all the levels, so that no statement finds two.
    QSet<PlaceKey> arrivals;
    for (const auto &[before, after] : changes.changed) {
        if (before.position != after.position)
            arrivals.insert(keyOf(after.position));
    }
    const QList<int> heights = mapped(imported.rows + written, [](const Row &row) { return row.position.z; });
    const int depth = heights.isEmpty()
                          ? 0
                          : int(std::min(qint64(std::ranges::max(heights)) - std::ranges::min(heights) + 1,
                                         qint64(1) << 30));
    QString updates;
    for (auto [before, after] : changes.changed) {
        if (arrivals.contains(keyOf(before.position))) {
            Row waiting = before;
            waiting.position.z = int(qint64(before.position.z) - depth);
            sql += update(before, oldName, waiting, oldName);
            before = waiting;
        }
        updates += update(before, oldName, after, newName);
    }
    sql += updates;
    for (const Row &row : changes.added) {
        using Column = std::pair<QString, QString>;
        const QList<Column> columns = columnsOf(row, newName);
        sql += u"INSERT INTO Cell (%1) VALUES (%2);\n"_s.arg(mapped(columns, &Column::first).join(u", "_s),
                                                             mapped(columns, &Column::second).join(u", "_s));
    }
    return sql + u"COMMIT;\n"_s;
}

} // namespace wj::rows
