#include "app/cli/merging.h"
#include "core/store/files.h"
#include "core/system/posix.h"
#include "core/table/exchange.h"
#include "core/text/limits.h"
#include "core/text/lists.h"

namespace wj::cli {
namespace {

Result<QStringList> fieldsAskedFor(const Call &call, const World &world, const table::Rows &rows,
                                   const QStringList &usual)
{
    const QString asked = call.options.values(u"fields"_s).join(u',');
    if (asked.isEmpty())
        return usual;
    if (asked == u"all")
        return table::fieldsFor(world, rows);
    QStringList fields{table::fileColumn.toString(), table::refColumn.toString()};
    const qsizetype fixed = fields.size();
    for (const QString &part : asked.split(u',')) {
        const QString field = part.trimmed();
        const auto known = rows.isEmpty() ? std::nullopt : world.game().field(world, rows.first(), field);
        if (field.isEmpty() || fields.contains(field, Qt::CaseInsensitive)
            || (known && known->type == Field::Key))
            continue;
        if (!rows.isEmpty() && !table::columnFor(world, rows, field))
            return refuse(Tr::tr("None of these records has a field “%1”. Choose from: %2.")
                              .arg(field, commaList(table::fieldsFor(world, rows))));
        fields.append(field);
    }
    return fields.sliced(fixed);
}

Status printTable(const Call &call, const World &world, const QList<DocumentId> &files, RecordKind kind)
{
    const table::Rows rows = table::rowsOf(world, files, kind);
    const auto fields =
        fieldsAskedFor(call, world, rows, table::rulesOf(world, files.first()).usualFields(world, kind));
    if (!fields)
        return fail(fields.error());
    const QString csv = table::csvOf(world, rows, *fields);
    if (call.options.isSet(u"output"_s)) {
        const auto written = table::writeSheet(world, call.options.value(u"output"_s), csv);
        return written ? Done : fail(written.error());
    }
    // A file must hold the very text, or it would not come back the same.
    printRaw((posix::isOutputATerminal() ? printable(csv) : csv).toUtf8());
    return Done;
}

Status applySheet(const Call &call, World &world, const QList<DocumentId> &files,
                  std::optional<changes::Side> preferred)
{
    const QString path = call.options.value(u"apply"_s);
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return fail(bytes.error());
    const table::Import import = table::importSheet(world, files, *bytes, {}, preferred);
    for (const table::SheetFault &fault : import.notes + import.faults)
        warn(u"%1:%2: %3"_s.arg(path, QString::number(fault.line), fault.message));
    if (!import.faults.isEmpty())
        return fail(Tr::tr("Nothing was changed."));
    const auto oneLine = [](QString text) { return text.replace(u'\n', u"\\n"_s); };
    QStringList lines;
    QStringList clashes;
    for (const table::CellChange &change : import.changes) {
        const auto [file, record] = change.cell.record;
        const QString cell =
            u"%1 %2 %3"_s.arg(world.relativePath(file), world[file].records().key(record), change.cell.field);
        const auto [was, here, inSheet] = change.texts.mapped(oneLine);
        if (change.clashes)
            clashes.append(Tr::tr("%1:%2: %3 was “%4”, and is now “%5” here and “%6” in the sheet.")
                               .arg(path, QString::number(change.line), cell, was, here, inSheet));
        else
            lines.append(u"%1: “%2” → “%3”"_s.arg(cell, here, oneLine(change.cell.text)));
    }
    const Status status =
        call.options.isSet(u"dry-run"_s) ? Done : commit(world, import.edit, call.arguments[0]);
    if (status == Done && !lines.isEmpty())
        print(lines.join(u'\n'));
    if (status != Done || clashes.isEmpty())
        return status;
    std::ranges::for_each(clashes, warn);
    return fail(Tr::tr("%n cell(s) changed on both sides, and stayed as here. Choose with --prefer ours or "
                       "--prefer theirs.",
                       "", int(clashes.size())));
}

Status runTable(const Call &call, const changes::Choices &choices)
{
    const QCommandLineParser &options = call.options;
    const bool applies = options.isSet(u"apply"_s);
    const auto kind = table::kindNamed(options.value(u"kind"_s));
    if (applies ? options.isSet(u"fields"_s) || options.isSet(u"output"_s)
                : !kind || options.isSet(u"dry-run"_s) || options.isSet(u"prefer"_s))
        return fail(
            Tr::tr("Give --kind rooms, mobiles or items, with any --fields. Or give --apply FILE.csv."),
            WrongUsage);
    const QString &path = call.arguments[0];
    // A record is told from those of the other zones too, and may have moved there.
    auto opened = openPath(path, true);
    if (!opened)
        return fail(opened.error());
    const QList<DocumentId> files = table::filesOf(opened->world, opened->named);
    if (files.isEmpty())
        return fail(Tr::tr("%1: there is no zone here. Name a zone’s file, or a world’s folder.").arg(path));
    return applies ? applySheet(call, opened->world, files, choices.preferred)
                   : printTable(call, opened->world, files, *kind);
}

} // namespace

QList<Command> tableCommands()
{
    return {{u"table"_s,
             u"PATH"_s,
             Tr::tr("Prints a zone's or a world's records as CSV, or sets the cells edited in such a sheet."),
             {{u"kind"_s, Tr::tr("Which records: rooms, mobiles or items."), u"KIND"_s},
              {u"fields"_s, Tr::tr("The columns, or all."), u"A,B"_s},
              {{u"o"_s, u"output"_s}, Tr::tr("Writes the sheet to a file, for a spreadsheet."), u"FILE"_s},
              {u"apply"_s, Tr::tr("Sets the cells that were edited, and lists them."), u"FILE.csv"_s},
              {u"prefer"_s, Tr::tr("Where both changed a cell: ours is the world, and theirs the sheet."),
               u"SIDE"_s},
              {u"dry-run"_s, Tr::tr("With --apply, only lists them.")}},
             withChoices(runTable)}};
}

} // namespace wj::cli
