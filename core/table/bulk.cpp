#include "core/table/bulk.h"

#include "core/world/rooms.h"

#include <QSet>

#include <numeric>

namespace wj::table {

namespace {

/// Halves the cells until the blame is clear, which costs little more than setting them all.
class Blame
{
public:
    Blame(const World &world, const QList<NewText> &cells, qsizetype most)
        : m_world(world), m_cells(cells), m_most(most)
    {
    }

    void seek(qsizetype begin, qsizetype end)
    {
        if (found.size() >= m_most || settingEdit(m_world, m_cells.sliced(begin, end - begin)))
            return;
        if (m_cells[begin].record == m_cells[end - 1].record)
            return seekInRecord(begin, end);
        qsizetype middle = std::midpoint(begin, end);
        const auto splitsRecord = [&] { return m_cells[middle - 1].record == m_cells[middle].record; };
        const int step = m_cells[middle].record == m_cells[begin].record ? 1 : -1;
        while (splitsRecord())
            middle += step;
        seek(begin, middle);
        seek(middle, end);
    }

    QList<RefusedCell> found;

private:
    /// A cell may need an earlier one, as an exit's key needs the exit.
    void seekInRecord(qsizetype begin, qsizetype end)
    {
        QList<NewText> good;
        for (qsizetype index = begin; index < end && found.size() < m_most; ++index) {
            good.append(m_cells[index]);
            if (const Result<Edit> edit = settingEdit(m_world, good); !edit) {
                found.append({index, edit.error()});
                good.removeLast();
            }
        }
    }

    const World &m_world;
    const QList<NewText> &m_cells;
    qsizetype m_most;
};

/// One record of each kind and set of fields. The others would answer as it does.
struct Samples
{
    Rows rows;
    QStringList fields;
};

Samples samplesOf(const World &world, const Rows &rows)
{
    Samples samples;
    QSet<std::pair<RecordKind, QStringList>> seen;
    for (const RecordAddress row : rows) {
        const QStringList fields = rulesOf(world, row.document).fields(world, row);
        seen.insert({outlineOf(world, row).kind, fields});
        if (seen.size() > samples.rows.size()) {
            samples.rows.append(row);
            samples.fields += fields;
        }
    }
    return samples;
}

std::optional<Field> commonColumn(const World &world, const Rows &rows, const QString &field)
{
    std::optional<Field> common;
    for (const RecordAddress row : rows) {
        const auto column = cellField(world, row, field);
        if (!column || !column->suits || column->isOwn)
            return std::nullopt;
        if (!common)
            common = column;
        else if (column->title() != common->title() || column->choices != common->choices)
            return std::nullopt;
    }
    return common;
}

SharedField readShared(const World &world, const Rows &rows, const QString &name, const Field &column)
{
    const CellRules &rules = rulesOf(world, rows.first().document);
    SharedField field{name, column, rules.text(world, rows.first(), name)};
    for (const RecordAddress row : rows) {
        const QString text = rules.text(world, row, name);
        if (text != field.text)
            field.text.reset();
        if (column.type == Field::Flags) {
            for (const QString &flag : text.split(u' ', Qt::SkipEmptyParts))
                ++field.flagCounts[flag];
        } else if (!field.text) {
            break;
        }
    }
    if (field.text == QString()) {
        const QString first = rules.inherited(world, rows.first(), name);
        const bool isSame = std::ranges::all_of(
            rows, [&](RecordAddress row) { return rules.inherited(world, row, name) == first; });
        field.inherited = isSame ? std::optional(first) : std::nullopt;
    }
    return field;
}

} // namespace

Result<Edit> settingEdit(const World &world, const QList<NewText> &cells)
{
    return cells.isEmpty() ? Edit() : rulesOf(world, cells.first().record.document).set(world, cells);
}

Result<Edit> setCells(const World &world, QList<NewText> cells)
{
    cells.removeIf([&](const NewText &cell) {
        return rulesOf(world, cell.record.document).text(world, cell.record, cell.field) == cell.text;
    });
    Result<Edit> edit = settingEdit(world, cells);
    if (edit || cells.size() == 1)
        return edit;
    const QList<RefusedCell> refused = refusedCells(world, cells, 1);
    if (refused.isEmpty())
        return edit;
    return refuse(Tr::tr("Nothing was changed. %1: %2")
                      .arg(titleOf(world, cells[refused.first().index].record), refused.first().reason));
}

QList<NewText> sameForAll(const Rows &rows, const QString &field, const QString &text)
{
    return mapped(rows, [&](RecordAddress row) { return NewText{row, field, text}; });
}

QList<NewText> withFlag(const World &world, const Rows &rows, const QString &field, const QString &flag,
                        bool isOn)
{
    QList<NewText> cells;
    for (const RecordAddress row : rows) {
        QStringList flags =
            rulesOf(world, row.document).text(world, row, field).split(u' ', Qt::SkipEmptyParts);
        if (flags.contains(flag) == isOn)
            continue;
        if (isOn)
            flags.append(flag);
        else
            flags.removeAll(flag);
        cells.append({row, field, flags.join(u' ')});
    }
    return cells;
}

QList<RefusedCell> refusedCells(const World &world, const QList<NewText> &cells, qsizetype most)
{
    Blame blame(world, cells, most);
    blame.seek(0, cells.size());
    return blame.found;
}

QList<SharedField> sharedFields(const World &world, const Rows &rows, const QStringList &first)
{
    QList<SharedField> shared;
    const Samples samples = samplesOf(world, rows);
    QSet<QString> seen;
    for (const QString &name : first + samples.fields) {
        if (seen.contains(name.toLower()))
            continue;
        seen.insert(name.toLower());
        if (const auto column = commonColumn(world, samples.rows, name))
            shared.append(readShared(world, rows, name, *column));
    }
    return shared;
}

} // namespace wj::table
