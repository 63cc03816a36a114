#include "core/table/rows.h"

#include "core/world/rooms.h"

#include <QSet>

namespace wj::table {

QString kindName(RecordKind kind)
{
    return kind == RecordKind::Location ? u"rooms"_s : kind == RecordKind::Mobile ? u"mobiles"_s : u"items"_s;
}

std::optional<RecordKind> kindNamed(const QString &name)
{
    const auto found = std::ranges::find(rowKinds, name.toLower(), kindName);
    return found == rowKinds.end() ? std::nullopt : std::optional(*found);
}

QList<DocumentId> filesOf(const World &world, DocumentId zone)
{
    QList<DocumentId> files;
    const QList<DocumentId> leads = zone < 0 ? zoneLeads(world) : QList{zone};
    for (const DocumentId lead : leads)
        files += zoneAround(world, lead).files;
    files.removeIf([&](DocumentId id) { return !world[id].isZone() || !world[id].exists(); });
    return files;
}

Rows rowsOf(const World &world, const QList<DocumentId> &files, RecordKind kind)
{
    Rows rows;
    for (const DocumentId file : files) {
        for (const int record : rulesOf(world, file).records(world, file, kind))
            rows.append({file, record});
    }
    return rows;
}

Rows rowsOf(const World &world, const QList<RecordId> &ids)
{
    Rows rows;
    rows.reserve(ids.size());
    for (const RecordId id : ids) {
        if (const RecordAddress row = world.locate(id); row.isValid())
            rows.append(row);
    }
    return rows;
}

QList<RecordId> idsOf(const World &world, const Rows &rows)
{
    return mapped(rows, [&](RecordAddress row) { return world.idOf(row); });
}

QStringList rowNames(const World &world, DocumentId file)
{
    const RecordFile &records = world[file].records();
    QStringList names;
    QHash<QString, int> uses;
    for (int index = 0; index < records.size(); ++index) {
        names.append(records.key(index));
        uses.insert(names.last(), 0);
    }
    for (QString &name : names) {
        const QString key = name;
        int &count = uses[key];
        if (count == 0 && !key.isEmpty()) {
            count = 1;
            continue;
        }
        while (uses.contains(name))
            name = key + u'#' + QString::number(++count);
    }
    return names;
}

QStringList fieldsFor(const World &world, const Rows &rows)
{
    QStringList names;
    QSet<QString> seen;
    const auto add = [&](const QStringList &more) {
        for (const QString &name : more) {
            seen.insert(name.toLower());
            if (seen.size() > names.size())
                names.append(name);
        }
    };
    QSet<RecordKind> kinds;
    QStringList last;
    for (const RecordAddress row : rows) {
        const QStringList own = rulesOf(world, row.document).fields(world, row);
        if (std::exchange(last, own) != own) {
            add(own);
            kinds.insert(outlineOf(world, row).kind);
        }
    }
    for (const RecordKind kind : rowKinds) {
        if (kinds.contains(kind))
            add(rulesOf(world, rows.first().document).offeredFields(kind));
    }
    // The parts of larger fields go last, with those of one field together.
    std::ranges::stable_sort(names, {}, [](const QString &name) {
        return name.first(std::max<qsizetype>(name.lastIndexOf(u'.'), 0));
    });
    return names;
}

std::optional<Field> columnFor(const World &world, const Rows &rows, const QString &field)
{
    for (const RecordAddress row : rows) {
        if (auto column = cellField(world, row, field); column && column->suits)
            return column;
    }
    return std::nullopt;
}

} // namespace wj::table
