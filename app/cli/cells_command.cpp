#include "app/cli/command.h"
#include "core/map/picture_options.h"
#include "core/map/rows/sql.h"
#include "core/store/files.h"
#include "core/table/cell_sheet.h"
#include "core/text/limits.h"

namespace wj::cli {
namespace {

void listRows(const World &world, DocumentId map)
{
    for (const rows::Row &row : rows::bookOf(world).rows) {
        QStringList parts{rows::placeText(row.position)};
        for (int column = 0; column < rows::Row::Columns; ++column) {
            if (!row.values[column].isEmpty())
                parts.append(rows::Row::nameOf(column) + u'=' + row.values[column].simplified());
        }
        if (row.file == world.relativePath(map))
            print(parts.join(u'\t'));
    }
}

Status workOnCells(const Call &call)
{
    const QString &path = call.arguments[0];
    const QList<int> number = numbersIn(call.options.value(u"number"_s));
    if (call.options.isSet(u"number"_s) && number.size() != 2)
        return fail(Tr::tr("Give the land and the map’s number, as in --number=0,13."), WrongUsage);
    auto opened = openFile(path, false);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    const DocumentId map = opened->named;
    if (!world[map].isMap())
        return fail(Tr::tr("%1: this file has no cells. Name a map.").arg(path));
    rows::prepare(world);
    Draft draft(world);
    if (!number.isEmpty())
        draft.apply(rows::setNumber(world, map, {number[0], number[1]}));
    QStringList notes;
    if (const QString sheet = call.options.value(u"import"_s); call.options.isSet(u"import"_s)) {
        const auto import = readFile(sheet, limits::fileBytes).and_then([&](const QByteArray &csv) {
            return rows::importSheet(draft.world(), map, sheet, csv);
        });
        if (!import)
            return fail(import.error());
        draft.apply(import->edit);
        notes = import->notes;
    }
    const bool isEdit = !number.isEmpty() || !notes.isEmpty();
    if (const Status status = isEdit ? commit(world, draft.result(), path) : Done; status != Done)
        return status;
    if (call.options.isSet(u"sql"_s)) {
        const Result<QString> sql = rows::sqlOf(rows::bookOf(world, rows::importedJarName),
                                                rows::bookOf(world), world.relativePath(map));
        if (!sql)
            return failIn(path, sql.error());
        if (const Result<Edit> noted = rows::noteExport(world, map); !noted || !noted->isEmpty())
            std::ignore = commit(world, noted, path); // it says what failed, and the SQL is still sound
        printRaw(sql->toUtf8());
        notes += rows::cautionsFor(world, map);
    } else if (!isEdit) {
        listRows(world, map);
    }
    std::ranges::for_each(notes, warn);
    return Done;
}

} // namespace

QList<Command> cellsCommands()
{
    return {{u"cells"_s,
             u"MAP"_s,
             Tr::tr("Lists, imports or exports the rows that the game’s Cell table has for a map."),
             {{u"import"_s, Tr::tr("Reads a CSV export of the table."), u"FILE"_s},
              {u"sql"_s, Tr::tr("Prints the SQL for what has changed since.")},
              {u"number"_s, Tr::tr("Sets the numbers by which links name this map."), u"LAND,MAP"_s}},
             workOnCells}};
}

} // namespace wj::cli
