#include "core/table/cell_sheet.h"

#include "core/table/sheet.h"
#include "core/text/lists.h"

#include <algorithm>

namespace wj::rows {
namespace {

struct Export
{
    QList<Row> rows;
    QString mapName;
    QList<int> missing; ///< columns
};

class ExportReader
{
public:
    ExportReader(const table::Sheet &sheet, const QString &file)
        : m_sheet(sheet), m_file(file),
          m_headings(mapped(sheet.header.cells, [](const QString &cell) { return cell.trimmed().toLower(); }))
    {
    }

    std::expected<Export, table::SheetFault> read() const
    {
        Export read{.mapName = mapNameOf(m_file)};
        for (int column = 0; column < Row::Columns; ++column) {
            if (!m_headings.contains(Row::nameOf(column).toLower()))
                read.missing.append(column);
        }
        QStringList otherMaps;
        for (const table::SheetRow &line : m_sheet.rows) {
            const Result<Row> row = rowOf(line);
            const QString name = cell(line, u"mapName"_s).value_or(read.mapName).trimmed();
            if (!row)
                return std::unexpected(table::SheetFault{line.number, line.line, row.error()});
            if (name.compare(read.mapName, Qt::CaseInsensitive) != 0) {
                otherMaps.append(name);
                continue;
            }
            read.rows.append(*row);
            read.mapName = name;
        }
        if (read.rows.isEmpty() && !otherMaps.isEmpty())
            return std::unexpected(table::SheetFault{0, m_sheet.header.line,
                                                     Tr::tr("No row has the mapName “%1”. These are for %2. "
                                                            "The game goes by the name of the map’s file.")
                                                         .arg(read.mapName, someOf(otherMaps))});
        return read;
    }

private:
    /// Nothing if there is no such column.
    std::optional<QString> cell(const table::SheetRow &line, const QString &heading) const
    {
        const qsizetype column = m_headings.indexOf(heading, 0, Qt::CaseInsensitive);
        if (column < 0)
            return std::nullopt;
        // Spaces are part of a text, unless the heading shows that they only pad the column.
        const bool isPadded = m_sheet.header.cells[column] != m_sheet.header.cells[column].trimmed();
        return isPadded ? line.cells.value(column).trimmed() : line.cells.value(column);
    }

    Result<Row> rowOf(const table::SheetRow &line) const
    {
        const auto isFilled = [](const QString &text) { return !text.trimmed().isEmpty(); };
        const qsizetype width =
            m_headings.rend() - std::find_if(m_headings.rbegin(), m_headings.rend(), isFilled);
        if (line.cells.size() < width || std::ranges::any_of(line.cells.sliced(width), isFilled))
            return refuse(
                Tr::tr("This row has %1 cells under %2 headings. Export again, with text in quotation marks.")
                    .arg(line.cells.size())
                    .arg(width));
        QList<int> numbers;
        for (const QString &heading : {u"xCord"_s, u"yCord"_s, u"zCord"_s, u"cellID"_s}) {
            const QString text = cell(line, heading).value_or(QString()).trimmed();
            // As spreadsheets also write them. Three decimals may mean thousands.
            static const QRegularExpression whole(uR"(^[-+]?\d+(\.0{1,2}|(\.\d+)?E\+\d+)?$)"_s);
            const double number = text.toDouble();
            const bool isNumber =
                text.contains(whole) && std::abs(number) <= INT_MAX && number == int(number);
            numbers.append(isNumber ? int(number) : 0);
            if (!isNumber && (heading != u"cellID" || !text.isEmpty()))
                return refuse(Tr::tr("%1 is “%2”, and must be a whole number.").arg(heading, text));
        }
        const bool hasId = isFilled(cell(line, u"cellID"_s).value_or(QString()));
        Row row{m_file,
                {{numbers[0], numbers[1]}, numbers[2]},
                {},
                hasId ? QString::number(numbers[3]) : QString()};
        for (int column = 0; column < Row::Columns; ++column) {
            const std::optional<QString> text = cell(line, Row::nameOf(column));
            static const QStringList truths = u"0|false|1|true|null|"_s.split(u'|');
            const qsizetype truth = text ? truths.indexOf(text->trimmed(), 0, Qt::CaseInsensitive) : 0;
            if (!Row::isFlag(column))
                row.values[column] = text == u"NULL" ? QString() : text.value_or(QString());
            else if (truth < 0)
                return refuse(
                    Tr::tr("%1 is “%2”, and must be 0, 1, True or False.").arg(Row::nameOf(column), *text));
            else
                row.values[column] = QStringList{{}, u"1"_s, u"NULL"_s}[truth / 2];
        }
        return row;
    }

    const table::Sheet &m_sheet;
    const QString &m_file;
    QStringList m_headings;
};

/// Gives each fresh row the Ref of the one that it is, among those last imported, last exported or of now.
/// Returns whether the export has been run.
bool recognise(QList<Row> &fresh, const QList<Row> &was, const QList<Row> &sent, const QList<Row> &now)
{
    const auto byId = [](const Row &row) { return row.id; };
    const auto byPlace = [](const Row &row) { return placeText(row.position); };
    const auto byAll = [](const Row &row) {
        return placeText(row.position) + u'\0'
               + QStringList(row.values.begin(), row.values.end()).join(u'\0');
    };
    QSet<QString> used;
    const auto pair = [&](const QList<Row> &known, const auto &keyOfRow) {
        QHash<QString, QList<const Row *>> waiting;
        for (const Row &row : known) {
            if (!used.contains(row.ref) && !keyOfRow(row).isEmpty())
                waiting[keyOfRow(row)].append(&row);
        }
        for (Row &row : fresh) {
            QList<const Row *> &alike = waiting[keyOfRow(row)];
            if (row.ref.isEmpty() && !alike.isEmpty())
                used.insert(row.ref = alike.takeFirst()->ref);
        }
    };
    const auto likeness = [&, all = mapped<QSet>(fresh, byAll)](const QList<Row> &known) {
        return mapped<QSet>(known, byAll).intersect(all).size();
    };
    // Whether our SQL has been run decides which version a row on a cell is likelier to be.
    std::array versions{std::pair(likeness(was), &was), std::pair(likeness(sent), &sent),
                        std::pair(likeness(now), &now)};
    const auto distance = [&](const auto &version) { return version.second->size() - 2 * version.first; };
    const bool hasRun = distance(versions[1]) < distance(versions[0]);
    std::ranges::stable_sort(versions, {}, [](const auto &version) { return -version.first; });
    pair(was, byId);
    for (const auto &version : versions)
        pair(*version.second, byAll);
    for (const auto &version : versions)
        pair(*version.second, byPlace);
    return hasRun;
}

/// The database's rows, with our changes made again. Ours stands where both changed one thing.
QList<Row> withOurChanges(const QList<Row> &fresh, const QList<Row> &was, const QList<Row> &sent,
                          const QList<Row> &now, QStringList &contested)
{
    const auto byRef = [](const QList<Row> &rows) {
        QHash<QString, Row> found;
        for (const Row &row : rows)
            found.insert(row.ref, row);
        return found;
    };
    const QHash<QString, Row> bases = byRef(was);
    const QHash<QString, Row> exports = byRef(sent);
    QHash<QString, Row> arrivals = byRef(fresh);
    QList<Row> rows;
    for (Row row : now) {
        const Row base = bases.value(row.ref, {.position = row.position});
        const Row theirs = arrivals.take(row.ref);
        const Row exported = exports.value(row.ref, base);
        const auto settle = [&](auto &ours, const auto &before, const auto &given, const auto &other) {
            if (other == given) // our own SQL did that
                return;
            if (ours == before)
                ours = other;
            else if (other != before && other != ours)
                contested.append(placeText(row.position));
        };
        if (!theirs.ref.isEmpty()) {
            settle(row.position, base.position, exported.position, theirs.position);
            for (int column = 0; column < Row::Columns; ++column)
                settle(row.values[column], base.values[column], exported.values[column],
                       theirs.values[column]);
        }
        if (!theirs.ref.isEmpty() || !bases.contains(row.ref) || !row.saysTheSame(base))
            rows.append(row);
    }
    for (const Row &row : fresh) {
        const auto isAsIn = [&](const QHash<QString, Row> &known) {
            return known.contains(row.ref) && row.saysTheSame(known[row.ref]);
        };
        if (arrivals.contains(row.ref) && !isAsIn(bases) && !isAsIn(exports))
            rows.append({row.file, row.position, row.values, {}, row.ref});
    }
    return rows;
}

/// The number that most of the map's links to open cells of its own have, where no other map claims it.
MapNumber likelyNumber(const World &world, DocumentId map, const Book &book, const QList<Row> &rows)
{
    const MapNumber known = book.numberOf(world.relativePath(map));
    QMap<std::pair<int, int>, int> votes;
    for (const Row &row : rows) {
        const std::optional<Link> link = Link::read(row.values[Row::Segue]);
        if (!link || !link->number.isKnown() || row.is(Row::Portal))
            continue;
        const bool isFree = !isBuiltIn(link->number) && mapLedTo(world, book, row.file, *link) < 0;
        if ((known.map < 0 ? isFree : known.map == link->number.map)
            && world.legend().isPassable(world[map].map().level(link->target.z).at(link->target.cell)))
            ++votes[{link->number.land, link->number.map}];
    }
    if (known.isKnown() || votes.isEmpty())
        return known;
    const auto [land, number] = std::ranges::max_element(votes).key();
    return {land, number};
}

} // namespace

Result<Import> importSheet(const World &world, DocumentId map, const QString &name, const QByteArray &csv)
{
    const QString file = world.relativePath(map);
    const QString noHeadings =
        Tr::tr("No row of headings has xCord, yCord and zCord. Export the Cell table with its column names.");
    auto read = table::readSheet(csv, u"xCord", noHeadings).and_then([&](const table::Sheet &sheet) {
        return ExportReader(sheet, file).read();
    });
    if (!read)
        return refuse(u"%1:%2: %3"_s.arg(name, QString::number(read.error().line), read.error().message));
    QList<Row> &fresh = read->rows;
    const auto isOurs = [&](const Row &row) { return row.file == file; };
    const auto rowsOf = [&](QList<Row> rows) {
        rows.removeIf(std::not_fn(isOurs));
        return rows;
    };
    const Book book = bookOf(world);
    const Book imported = bookOf(world, importedJarName);
    const QList<Row> was = rowsOf(imported.rows);
    const QList<Row> sent = rowsOf(bookOf(world, exportedJarName).rows);
    const bool hasRun = recognise(fresh, was, sent, rowsOf(book.rows));
    QSet<QString> taken = book.refs() + imported.refs() + mapped<QSet>(sent, &Row::ref);
    QHash<QString, Row> former;
    for (const Row &row : was)
        former.insert(row.ref, row);
    for (Row &row : fresh) {
        row.ref = row.ref.isEmpty() ? freeRef(row, taken) : row.ref;
        row.record = former.value(row.ref).record;
        for (const int column : std::as_const(read->missing))
            row.values[column] = former.value(row.ref).values[column];
    }

    QStringList notes{Tr::tr("Rows imported: %1.").arg(fresh.size())};
    if (!read->missing.isEmpty())
        notes.append(
            Tr::tr("The file has no column for %1.").arg(commaList(mapped(read->missing, Row::nameOf))));
    QStringList contested;
    Draft draft(world);
    draft.apply(changeBook(world, [&](Book &now) {
        const QList<Row> merged = withOurChanges(fresh, was, sent, rowsOf(now.rows), contested);
        now.rows.removeIf(isOurs);
        now.rows += merged;
        if (const MapNumber number = likelyNumber(world, map, now, fresh); number != now.numberOf(file)) {
            now.setNumber(file, number);
            notes.append(
                Tr::tr("By its links, this is map %1 of land %2. Correct that if its Map row differs.")
                    .arg(number.map)
                    .arg(number.land));
        }
        return Result<void>();
    }));
    draft.apply(changeBook(
        world,
        [&](Book &then) {
            then.rows.removeIf(isOurs);
            then.rows += fresh;
            then.maps[file].name = read->mapName;
            return Result<void>();
        },
        importedJarName));
    const auto forget = [&](Book &exported) {
        exported.rows.removeIf(isOurs);
        return Result<void>();
    };
    if (hasRun)
        draft.apply(changeBook(world, forget, exportedJarName));
    contested.removeDuplicates();
    if (!contested.isEmpty())
        notes.append(Tr::tr("The database has also changed what you changed at %1. Yours stands.")
                         .arg(someOf(contested)));
    return draft.result().transform([&](const Edit &edit) { return Import{edit, notes}; });
}

} // namespace wj::rows
