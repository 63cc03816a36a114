#include "core/store/exports.h"
#include "core/table/exchange.h"
#include "core/table/memory.h"
#include "core/text/csv.h"

namespace wj::table {

QString csvOf(const World &world, const Rows &rows, const QStringList &fields, const Reporter &report)
{
    const auto lineOf = [](QStringList cells, const QString &last) {
        std::ranges::transform(cells, cells.begin(), csv::guarded);
        return csv::line(cells << last);
    };
    QString text =
        lineOf(QStringList{fileColumn.toString(), refColumn.toString()} + fields, memoryColumn.toString());
    if (rows.isEmpty())
        return text;
    Tracer tracer(world);
    for (int done = 0; const RecordAddress row : rows) {
        if (report && !report(done++, int(rows.size())))
            break;
        Memory memory{tracer.traceOf(row)};
        QStringList cells{memory.trace.path, memory.trace.ref};
        for (const QString &field : fields) {
            cells.append(rulesOf(world, row.document).text(world, row, field));
            memory.keep(field, cells.last());
        }
        text += lineOf(cells, cellOf(memory));
    }
    return text;
}

Result<void> writeSheet(const World &world, const QString &path, const QString &csv)
{
    // Without the mark, Excel takes UTF-8 for an older encoding.
    return writeExport(world, path, "\xEF\xBB\xBF" + csv.toUtf8());
}

} // namespace wj::table
