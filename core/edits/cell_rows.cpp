#include "core/edits/cell_rows.h"

#include "core/map/rows/sql.h"
#include "core/text/lists.h"
#include "core/world/text_fault.h"

#include <QDir>

namespace wj::rows {

Book bookOf(const World &world, const QString &jar)
{
    return Book::read(world.settings(jar));
}

Effects effectsOn(const World &world, DocumentId map)
{
    return {bookOf(world), world.relativePath(map)};
}

DocumentId mapLedTo(const World &world, const Book &book, const QString &file, const Link &link)
{
    if (link.leadsTo(book.numberOf(file), true))
        return world.find(QDir(world.root()).filePath(file));
    QList<DocumentId> maps = world.documents(Document::Map);
    maps.removeIf(
        [&](DocumentId map) { return !link.leadsTo(book.numberOf(world.relativePath(map)), false); });
    return maps.size() == 1 ? maps.first() : -1;
}

void prepare(World &world)
{
    world.ensureSettings(jarName);
    world.ensureSettings(importedJarName);
    world.ensureSettings(exportedJarName);
}

Result<Edit> changeBook(const World &world, const std::function<Result<void>(Book &)> &change,
                        const QString &jar)
{
    const DocumentId id = world.find(world.settingsPath(jar));
    if (id < 0)
        return Edit();
    if (const auto fault = textFault(world[id]))
        return refuse(describeFault(world.relativePath(id), world[id], *fault));
    const Book old = Book::read(world[id].jar());
    Book book = old;
    return change(book).and_then([&] {
        QSet<QString> taken = book.refs();
        for (Row &row : book.rows)
            row.ref = row.ref.isEmpty() ? freeRef(row, taken) : row.ref;
        return editOf(id, book.written(world[id].jar(), old));
    });
}

Result<Edit> changeRow(const World &world, DocumentId map, MapPosition position,
                       const std::function<void(Row &)> &change)
{
    return changeBook(world, [&, file = world.relativePath(map)](Book &book) -> Result<void> {
        qsizetype index = book.rows.size() - 1;
        while (index >= 0 && (book.rows[index].position != position || book.rows[index].file != file))
            --index;
        if (index < 0 && !world[map].map().level(position.z).at(position.cell).exists())
            return refuse(Tr::tr("There is no cell here. Paint one first."));
        const Row old = index < 0 ? book.rows.emplaceBack(file, position) : book.rows[index];
        Row &row = index < 0 ? book.rows.last() : book.rows[index];
        change(row);
        if (row != old && row.isHidden())
            row.values[Row::Notes].clear();
        if (const auto fault = row.fault(); fault && row.values[fault->first] != old.values[fault->first])
            return refuse(fault->second);
        if (row.isBlank())
            book.rows.removeAt(&row - book.rows.constData());
        return {};
    });
}

Result<Edit> setNumber(const World &world, DocumentId map, MapNumber number)
{
    return changeBook(world, [&, file = world.relativePath(map)](Book &book) -> Result<void> {
        if (!number.isKnown() || qint16(number.land) != number.land || qint16(number.map) != number.map)
            return refuse(Tr::tr("A land and a map’s number lie between 0 and 32767."));
        for (const DocumentId other : world.documents(Document::Map)) {
            if (other != map && book.numberOf(world.relativePath(other)) == number)
                return refuse(Tr::tr("%1 has that number already.").arg(world[other].fileName()));
        }
        book.setNumber(file, number);
        return {};
    });
}

namespace {

/// `lost` notes a cell that has nowhere to go.
Book::Move movesOf(LevelOf from, LevelOf to, const CellMove &move, const Cells *only,
                   std::optional<MapPosition> &lost)
{
    return [=, &move, &lost](MapPosition position) -> std::optional<MapPosition> {
        if (position.z != from.z || (only && !only->contains(position.cell)))
            return std::nullopt;
        const std::optional<QPoint> cell = move(position.cell);
        lost = cell ? lost : position;
        return cell.transform([&](QPoint moved) { return MapPosition{moved, to.z}; });
    };
}

} // namespace

Result<Edit> followCells(const World &world, LevelOf from, LevelOf to, const CellMove &move,
                         const Cells *only)
{
    return changeBook(world, [&](Book &book) -> Result<void> {
        std::optional<MapPosition> lost;
        Result<void> moved = book.moveCells(world.relativePath(from.map), world.relativePath(to.map),
                                            movesOf(from, to, move, only, lost));
        if (lost)
            return refuse(
                Tr::tr("The cell at %1 would be removed, but it has a Cell row, or one leads there. "
                       "Move the cell, or clear the row, first.")
                    .arg(placeText(*lost)));
        return moved;
    });
}

Result<Edit> copyRows(const World &world, LevelOf from, LevelOf to, const CellMove &move, const Cells *only)
{
    return changeBook(world, [&, file = world.relativePath(from.map)](Book &book) {
        std::optional<MapPosition> lost;
        const Book::Move moves = movesOf(from, to, move, only, lost);
        Book copies{.maps = book.maps};
        const Effects present(book, world.relativePath(to.map));
        for (const Row &row : std::as_const(book.rows)) {
            if (const auto place = row.file == file ? moves(row.position) : std::nullopt;
                place && !present.at(*place))
                copies.rows.append({file, row.position, row.values});
        }
        return copies.moveCells(file, world.relativePath(to.map), moves).transform([&] {
            book.rows += copies.rows;
        });
    });
}

Result<Edit> removeRows(const World &world, LevelOf level)
{
    return changeBook(world, [&, file = world.relativePath(level.map)](Book &book) {
        book.rows.removeIf([&](const Row &row) { return row.file == file && row.position.z == level.z; });
        return Result<void>();
    });
}

Result<Edit> noteExport(const World &world, DocumentId map)
{
    const QString file = world.relativePath(map);
    const Book now = bookOf(world);
    if (Changes::between(bookOf(world, importedJarName), now, file).count() == 0)
        return Edit();
    const auto replace = [&](Book &sent) {
        QHash<QString, int> records;
        for (const Row &row : std::as_const(sent.rows))
            records.insert(row.ref, row.file == file ? row.record : -1);
        sent.rows.removeIf([&](const Row &row) { return row.file == file; });
        for (const Row &row : now.rows) {
            if (row.file == file)
                sent.rows.append({file, row.position, row.values, {}, row.ref, records.value(row.ref, -1)});
        }
        return Result<void>();
    };
    return changeBook(world, replace, exportedJarName);
}

bool hasUnsavedRows(const World &world, DocumentId map)
{
    const DocumentId jar = world.find(world.settingsPath(jarName));
    if (jar < 0 || !world[map].isMap() || !world[jar].isModified())
        return false;
    // Every map is asked after every edit, so both versions are read only once.
    thread_local std::array<QByteArray, 2> known;
    thread_local std::array<QHash<QString, size_t>, 2> digests;
    for (size_t version = 0;
         const QByteArray &bytes : {world[jar].savedBytes().value_or(QByteArray()), world[jar].bytes()}) {
        QHash<QString, size_t> &byFile = digests[version];
        if (std::exchange(known[version++], bytes) == bytes)
            continue;
        byFile.clear();
        const Book book = Book::read(Jar(bytes));
        for (const Row &row : book.rows)
            byFile[row.file] +=
                qHashRange(row.values.begin(), row.values.end(), qHash(placeText(row.position)));
        for (const auto &[file, entry] : book.maps.asKeyValueRange())
            byFile[file] += qHashMulti(0, entry.number.land, entry.number.map);
    }
    return digests[0].value(world.relativePath(map)) != digests[1].value(world.relativePath(map));
}

Result<Edit> followFile(const World &world, const QString &from, const QString &to)
{
    const auto rename = [&](Book &book) {
        for (Row &row : book.rows)
            row.file = row.file == from ? to : row.file;
        const MapNumber number = book.numberOf(from);
        if (book.maps.contains(from) || (number.map >= 0 && !book.rows.isEmpty())) {
            book.maps[to] = book.maps.take(from);
            book.maps[to].number = number;
        }
        return Result<void>();
    };
    Draft draft(world);
    for (const QLatin1StringView jar : {jarName, importedJarName, exportedJarName})
        draft.apply(changeBook(world, rename, jar));
    return draft.result();
}

QStringList cautionsFor(const World &world, DocumentId map)
{
    const Book imported = bookOf(world, importedJarName);
    const Book now = bookOf(world);
    const QString file = world.relativePath(map);
    QStringList cautions;
    if (imported.maps.value(file).name.compare(mapNameOf(file), Qt::CaseInsensitive) != 0)
        cautions.append(
            Tr::tr("The game loads a new or renamed map only once its Map table has a row named “%1”. "
                   "Worldjar does not write that.")
                .arg(mapNameOf(file)));
    cautions.append(Tr::tr("Moving cells moves them away from rows that Worldjar has not seen: spawn zones, "
                           "respawn points, and Cell rows that were not imported."));
    QStringList others;
    for (const QString &other : mapped<QSet>(now.rows + imported.rows, &Row::file)) {
        if (other != file && Changes::between(imported, now, other).count() > 0)
            others.append(mapNameOf(other));
    }
    others.sort();
    if (!others.isEmpty())
        cautions.append(Tr::tr("These maps have changed rows too, and need their own export: %1.")
                            .arg(commaList(others)));
    return cautions;
}

} // namespace wj::rows
