#include "core/table/exchange.h"
#include "core/text/csv.h"

namespace wj::table {

QString csvOf(const World &world, const Rows &rows, const QStringList &fields, const Reporter &report)
{
    const auto lineOf = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), guarded);
        return csv::line(cells);
    };
    QString text = lineOf(QStringList{fileColumn.toString(), refColumn.toString()} + fields);
    QHash<DocumentId, std::pair<QString, QStringList>> files;
    for (int done = 0; const RecordAddress row : rows) {
        if (report && !report(done++, int(rows.size())))
            break;
        if (!files.contains(row.document))
            files.insert(row.document, {world.relativePath(row.document), rowNames(world, row.document)});
        const auto &[path, names] = files[row.document];
        QStringList cells{path, names[row.record]};
        for (const QString &field : fields)
            cells.append(rulesOf(world, row.document).text(world, row, field));
        text += lineOf(cells);
    }
    return text;
}

} // namespace wj::table
