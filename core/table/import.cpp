#include "core/table/bulk.h"
#include "core/table/exchange.h"
#include "core/table/row_finder.h"

#include <QRegularExpression>
#include <QSet>

namespace wj::table {

namespace {

/// The text that a changed cell stands for.
QString textMeant(const QString &cell, const QString &before, Column::Type type)
{
    static const QRegularExpression whole(uR"(^(-?\d+)[.,]0{1,2}$)"_s);
    static const QRegularExpression indent(uR"(^ *)"_s);
    static const QRegularExpression margins(uR"(^\n+|\s+\z)"_s);
    QString text = unguarded(cell.trimmed()).trimmed();
    if (type == Column::Number)
        return text.replace(u'\u2212', u'-').replace(whole, u"\\1"_s);
    if (type != Column::Prose || text.isEmpty())
        return text;
    // An indent is hard to see in a cell, and some spreadsheets drop it.
    return cell.startsWith(u' ') ? QString(cell).remove(margins) : indent.match(before).captured() + text;
}

/// Whether saving in an old encoding has put a question mark where this had some other character.
bool hasLostCharacters(const QString &before, const QString &text)
{
    return text.count(u'?') > before.count(u'?') && std::ranges::any_of(before, [&](QChar unit) {
               return unit.unicode() > 0xFF && !text.contains(unit);
           });
}

class Importer
{
public:
    Importer(const World &world, const QList<DocumentId> &files, const Sheet &sheet)
        : m_world(world), m_sheet(sheet), m_finder(world, files)
    {
    }

    Import run(const Reporter &report)
    {
        if (!readHeader())
            return m_import;
        for (int done = 0; const SheetRow &row : m_sheet.rows) {
            if (report && !report(done++, int(m_sheet.rows.size())))
                return {};
            readRow(row);
        }
        makeEdit();
        std::ranges::stable_sort(m_import.faults, {}, &SheetFault::row);
        return m_import;
    }

private:
    void addFault(const SheetRow &row, const QString &message)
    {
        m_import.faults.append({row.number, row.line, message});
    }

    bool readHeader()
    {
        const SheetRow &header = m_sheet.header;
        QSet<QString> seen;
        for (qsizetype index = 0; index < header.cells.size(); ++index) {
            const QString name = unguarded(header.cells[index].trimmed());
            m_headings.append(name);
            if (name.isEmpty())
                continue;
            if (seen.contains(name.toLower())) {
                addFault(header, Tr::tr("Two columns are headed “%1”. Delete one.").arg(name));
                return false;
            }
            seen.insert(name.toLower());
            if (name.compare(fileColumn, Qt::CaseInsensitive) == 0)
                m_fileIndex = index;
            else if (name.compare(refColumn, Qt::CaseInsensitive) == 0)
                m_refIndex = index;
            else if (columnFor(m_world, m_finder.rows(), name))
                m_fieldIndexes.append(index);
            else
                reportUnknownColumn(index, name);
        }
        return true;
    }

    void reportUnknownColumn(qsizetype index, const QString &name)
    {
        const SheetRow &header = m_sheet.header;
        const auto isFilled = [index](const SheetRow &row) {
            return !row.cells.value(index).trimmed().isEmpty();
        };
        if (std::ranges::any_of(m_sheet.rows, isFilled))
            addFault(header,
                     Tr::tr("No record here has a field “%1”. Correct the heading, or delete the column.")
                         .arg(name));
        else
            m_import.notes.append(
                {header.number, header.line,
                 Tr::tr("No record here has a field “%1”, and its column is empty.").arg(name)});
    }

    /// A row with cells too many or too few has probably slipped sideways.
    Result<void> checkWidth(const SheetRow &row, RecordAddress record) const
    {
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            if (m_headings.value(index).isEmpty() && !row.cells[index].trimmed().isEmpty())
                return refuse(Tr::tr("Column %1 has “%2”, and no heading. Give it one, or delete it.")
                                  .arg(QString::number(index + 1), row.cells[index].left(40)));
        }
        for (const qsizetype index : m_fieldIndexes) {
            if (index >= row.cells.size()
                && !rulesOf(m_world, record.document).text(m_world, record, m_headings[index]).isEmpty())
                return refuse(
                    Tr::tr("This row ends before its %1. Put the cell back, even if it is to be empty.")
                        .arg(m_headings[index]));
        }
        return {};
    }

    void readRow(const SheetRow &row)
    {
        if (row.cells == m_sheet.header.cells)
            return; // two exports, one after the other
        const auto textAt = [&](qsizetype index) { return unguarded(row.cells.value(index).trimmed()); };
        const Result<RecordAddress> record = m_finder.find(textAt(m_fileIndex), textAt(m_refIndex));
        if (const auto fits = record.and_then([&](RecordAddress one) { return checkWidth(row, one); }); !fits)
            return addFault(row, fits.error());
        if (const SheetRow *earlier = m_seen.value(*record)) {
            if (earlier->cells != row.cells)
                addFault(row, Tr::tr("Row %1 is also for %2, and differs. Delete one of them.")
                                  .arg(QString::number(earlier->number), textAt(m_refIndex)));
            return;
        }
        m_seen.insert(*record, &row);
        ++m_import.rows;
        for (const qsizetype index : std::as_const(m_fieldIndexes))
            readCell(row, *record, m_headings[index], row.cells.value(index));
    }

    void readCell(const SheetRow &row, RecordAddress record, const QString &field, const QString &cell)
    {
        const CellRules &rules = rulesOf(m_world, record.document);
        const QString before = rules.text(m_world, record, field);
        if (isSameOnceSaved(before, cell))
            return;
        static const QRegularExpression failed(
            uR"(^(#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|ERROR!|N/A)|Err:\d+)$)"_s);
        const QString text =
            textMeant(cell, before, rules.column(m_world, record, field).value_or(Column()).type);
        if (text.contains(failed))
            addFault(row, Tr::tr("%1 holds the spreadsheet’s error %2. Type an apostrophe before text that "
                                 "looks like a formula.")
                              .arg(field, text));
        else if (hasLostCharacters(before, text))
            addFault(row, Tr::tr("%1 has a ? in place of a character that was lost in saving. Save the sheet "
                                 "as CSV UTF-8.")
                              .arg(field));
        else
            m_import.changes.append({{record, field, text}, before, row.number, row.line});
    }

    QList<NewText> cells() const
    {
        QList<NewText> cells;
        for (const CellChange &change : m_import.changes)
            cells.append(change.cell);
        return cells;
    }

    void makeEdit()
    {
        constexpr qsizetype mostBlamed = 50;
        QList<CellChange> &changes = m_import.changes;
        if (changes.isEmpty())
            return;
        const CellRules &rules = rulesOf(m_world, changes.first().cell.record.document);
        Result<Edit> edit = rules.set(m_world, cells());
        if (!edit) {
            for (qsizetype gone = 0;
                 const auto &[index, reason] : refusedCells(m_world, cells(), mostBlamed)) {
                const CellChange change = changes.takeAt(index - gone++);
                m_import.faults.append({change.row, change.line, u"%1: %2"_s.arg(change.cell.field, reason)});
            }
            edit = rules.set(m_world, cells());
        }
        if (!edit) {
            addFault(m_sheet.rows.last(),
                     Tr::tr("The other cells cannot all be set either. %1").arg(edit.error()));
            return changes.clear();
        }
        m_import.edit = *edit;
        // A cell may be another spelling of what is there, as 1 is of city.
        World after = m_world;
        after.apply(*edit);
        for (CellChange &change : changes)
            change.cell.text = rules.text(after, change.cell.record, change.cell.field);
        changes.removeIf([](const CellChange &change) { return change.cell.text == change.before; });
    }

    const World &m_world;
    const Sheet &m_sheet;
    RowFinder m_finder;
    QStringList m_headings;
    qsizetype m_fileIndex = -1;
    qsizetype m_refIndex = -1;
    QList<qsizetype> m_fieldIndexes;
    QHash<RecordAddress, const SheetRow *> m_seen;
    Import m_import;
};

} // namespace

Import importSheet(const World &world, const QList<DocumentId> &files, const QByteArray &bytes,
                   const Reporter &report)
{
    const auto sheet = readSheet(bytes, refColumn);
    return sheet ? Importer(world, files, *sheet).run(report) : Import{.faults = {sheet.error()}};
}

} // namespace wj::table
