#include "core/table/exchange.h"
#include "core/table/memory.h"
#include "core/text/csv.h"
#include "core/text/encoding.h"
#include "core/world/rooms.h"

#include <QRegularExpression>
#include <QSet>

namespace wj::table {

namespace {

/// The text that a changed cell stands for.
QString textMeant(const QString &cell, const QString &before, Field::Type type)
{
    static const QRegularExpression whole(uR"(^(-?\d+)[.,]0{1,2}$)"_s);
    static const QRegularExpression indent(uR"(^ *)"_s);
    static const QRegularExpression margins(uR"(^\n+|\s+\z)"_s);
    QString text = csv::unguarded(cell.trimmed()).trimmed();
    if (type == Field::Number)
        return text.replace(u'\u2212', u'-').replace(whole, u"\\1"_s);
    if (type != Field::Prose || text.isEmpty())
        return text;
    // An indent is hard to see in a cell, and some spreadsheets drop it.
    return cell.startsWith(u' ') ? QString(cell).remove(margins) : indent.match(before).captured() + text;
}

/// Whether saving in an old encoding has put a question mark where there was some other character.
bool hasLostCharacters(const QString &before, const QString &text, Letters letters)
{
    const auto isLost = [&](QChar unit) { return unit.unicode() > 0xFF && !text.contains(unit); };
    return text.count(u'?') > before.count(u'?')
           && (letters != Letters::Intact || std::ranges::any_of(before, isLost));
}

/// Whether a character's bytes were each read as a letter. It is all that a row with no memory can show.
bool hasGarbledCharacters(const QString &before, const QString &text)
{
    return std::ranges::any_of(before, [&](QChar unit) {
        if (unit.unicode() < 0x80)
            return false;
        QByteArray garbled;
        for (const char byte : QString(unit).toUtf8())
            garbled += withWindows1252Converted({&byte, 1});
        return garbled.size() > 1 && text.count(toText(garbled)) > before.count(toText(garbled));
    });
}

/// Refuses what a spreadsheet has made of a cell by mistake.
Result<void> checkCell(const QString &field, const QString &before, const QString &text, Letters letters)
{
    static const QRegularExpression failed(uR"(^(#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|ERROR!|N/A)|Err:\d+)$)"_s);
    if (text.contains(failed))
        return refuse(Tr::tr("%1 holds the spreadsheet’s error %2. Type an apostrophe before text that "
                             "looks like a formula.")
                          .arg(field, text));
    if (hasLostCharacters(before, text, letters))
        return refuse(Tr::tr("%1 has a ? in place of a character that was lost in saving. Save the sheet "
                             "as CSV UTF-8.")
                          .arg(field));
    if (hasGarbledCharacters(before, text))
        return refuse(Tr::tr("%1 was opened in the wrong encoding. Export the sheet again, and open and "
                             "save it as UTF-8.")
                          .arg(field));
    return {};
}

class Importer
{
public:
    Importer(const World &world, const QList<DocumentId> &files, const Sheet &sheet)
        : m_world(world), m_files(files), m_sheet(sheet), m_finder(world, files)
    {
    }

    Import run(const Reporter &report, std::optional<changes::Side> preferred)
    {
        if (!readHeader())
            return m_import;
        for (int done = 0; const SheetRow &row : m_sheet.rows) {
            if (report && !report(done++, int(m_sheet.rows.size())))
                return {};
            if (const auto read = readRow(row); !read)
                addFault(row, read.error());
        }
        if (m_isGarbled)
            m_import.faults.prepend(
                {m_sheet.header.number, m_sheet.header.line,
                 Tr::tr("This sheet was opened or saved in the wrong encoding, so cells with accents, arrows "
                        "and the like cannot be taken. Export it again, and open and save it as UTF-8.")});
        followNewKeys();
        mergeCells(m_world, m_import, preferred);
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
            const QString name = csv::unguarded(header.cells[index].trimmed());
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
            else if (name.compare(memoryColumn, Qt::CaseInsensitive) == 0)
                m_memoryIndex = index;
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

    QString textAt(const SheetRow &row, qsizetype index) const
    {
        return csv::unguarded(row.cells.value(index).trimmed());
    }

    Tracer &tracer() { return m_tracer ? *m_tracer : m_tracer.emplace(m_world); }

    /// A row with cells too many has probably slipped sideways.
    Result<void> checkWidth(const SheetRow &row) const
    {
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            if (m_headings.value(index).isEmpty() && !row.cells[index].trimmed().isEmpty())
                return refuse(Tr::tr("Column %1 has “%2”, and no heading. Give it one, or delete it.")
                                  .arg(QString::number(index + 1), row.cells[index].left(40)));
        }
        return {};
    }

    Result<void> readRow(const SheetRow &row)
    {
        if (row.cells == m_sheet.header.cells)
            return {}; // two exports, one after the other
        if (auto fits = checkWidth(row); !fits)
            return fits;
        const QString kept = row.cells.value(m_memoryIndex).trimmed();
        const std::optional<Memory> memory = memoryIn(kept);
        m_letters = memory ? lettersIn(kept) : Letters::Intact;
        m_isGarbled = m_isGarbled || m_letters == Letters::Garbled;
        return memory ? readRemembered(row, *memory) : readByRef(row, !kept.isEmpty());
    }

    /// Every cell that differs from the world counts as edited.
    Result<void> readByRef(const SheetRow &row, bool isDamaged)
    {
        const auto record = m_finder.find(textAt(row, m_fileIndex), textAt(row, m_refIndex));
        if (!record)
            return refuse(record.error());
        const auto edited = cellsUnlike(row, [&](const QString &field) { return textOf(*record, field); });
        if (isDamaged && edited != QList<qsizetype>())
            return refuse(Tr::tr("Its %1 cell is damaged, so what was edited is not known. Clear that cell "
                                 "to set all that differs.")
                              .arg(memoryColumn));
        return edited.and_then([&](const auto &indexes) { return readCells(row, *record, indexes, {}); });
    }

    Result<void> readRemembered(const SheetRow &row, const Memory &memory)
    {
        const Trace &trace = memory.trace;
        if (!isRowOf(row, trace))
            return refuse(Tr::tr("Its %1 cell is that of %2 %3. Sort whole rows and keep each file and ref, "
                                 "or clear that cell to set all that differs.")
                              .arg(memoryColumn, trace.path, trace.ref));
        m_exported.insert(trace.ref.toCaseFolded(), trace);
        const auto edited =
            cellsUnlike(row, [&](const QString &field) { return memory.textOf(field).value_or(QString()); });
        if (!edited)
            return refuse(edited.error());
        if (edited->isEmpty()) {
            ++m_import.rows;
            return {};
        }
        const RecordAddress record = tracer().find(trace);
        if (!record.isValid()) {
            const RecordAddress keyed = tracer().atRef(trace);
            const auto isThere = [&](qsizetype index) {
                return isSameOnceSaved(textOf(keyed, m_headings[index]), row.cells[index]);
            };
            if (keyed.isValid() && std::ranges::all_of(*edited, isThere))
                return {}; // as when a sheet is imported twice
            return refuse(Tr::tr("%1 %2 is gone, or has changed so much since the export that it cannot be "
                                 "told from other records. Export it again, or delete the row.")
                              .arg(trace.path, trace.ref));
        }
        if (const auto &file = m_finder.fileAt(trace.path); !file && !m_files.contains(record.document))
            return refuse(file.error());
        return readCells(row, record, *edited, memory);
    }

    bool isRowOf(const SheetRow &row, const Trace &trace) const
    {
        const auto agrees = [&](const QString &text, const QString &cell) {
            return cell.isEmpty() || isUnreadable(text) || text.compare(cell, Qt::CaseInsensitive) == 0
                   || isSameOnceSaved(text, cell);
        };
        return agrees(trace.ref, textAt(row, m_refIndex))
               && agrees(trace.path.section(u'/', -1),
                         textAt(row, m_fileIndex).replace(u'\\', u'/').section(u'/', -1));
    }

    bool isUnreadable(const QString &text) const
    {
        return m_letters == Letters::Garbled
               && std::ranges::any_of(text, [](QChar unit) { return unit.unicode() >= 0x80; });
    }

    QString textOf(RecordAddress record, const QString &field) const
    {
        return rulesOf(m_world, record.document).text(m_world, record, field);
    }

    Result<QList<qsizetype>> cellsUnlike(const SheetRow &row,
                                         const std::function<QString(const QString &field)> &textIn) const
    {
        QList<qsizetype> indexes;
        for (const qsizetype index : m_fieldIndexes) {
            const QString text = textIn(m_headings[index]);
            const QString cell = row.cells.value(index);
            if (index >= row.cells.size() && !text.isEmpty())
                return refuse(
                    Tr::tr("This row ends before its %1. Put the cell back, even if it is to be empty.")
                        .arg(m_headings[index]));
            if (!isUnreadable(text) && !isUnreadable(cell) && !isSameOnceSaved(text, cell))
                indexes.append(index);
        }
        return indexes;
    }

    Result<void> readCells(const SheetRow &row, RecordAddress record, const QList<qsizetype> &indexes,
                           const Memory &memory)
    {
        if (const SheetRow *earlier = m_seen.value(record)) {
            if (earlier->cells == row.cells)
                return {};
            return refuse(Tr::tr("Row %1 is also for %2, and differs. Delete one of them.")
                              .arg(QString::number(earlier->number), textAt(row, m_refIndex)));
        }
        m_seen.insert(record, &row);
        ++m_import.rows;
        for (const qsizetype index : indexes) {
            const QString &field = m_headings[index];
            const QString now = textOf(record, field);
            const QString was = memory.textOf(field).value_or(now);
            if (isSameOnceSaved(now, row.cells[index]) && was != now)
                continue;
            const Field column = cellField(m_world, record, field).value_or(Field());
            const QString text = textMeant(row.cells[index], was, column.type);
            if (const auto sound = checkCell(field, was, text, m_letters); !sound) {
                addFault(row, sound.error());
                continue;
            }
            if (column.namesRecords && !memory.trace.path.isEmpty())
                m_naming.insert(m_import.changes.size(), memory.trace.path);
            m_import.changes.append({{record, field, text}, {was, now, text}, row.number, row.line});
        }
        return {};
    }

    /// Whether the cell would name that record, if it had this text.
    bool wouldName(const NewText &cell, const QString &text, RecordAddress target) const
    {
        Draft draft(m_world);
        draft.apply(rulesOf(m_world, cell.record.document).set(m_world, {{cell.record, cell.field, text}}));
        return target.isValid() && !draft.isRefused()
               && std::ranges::contains(usesOfKey(draft.world(), target), cell.record, &Reference::from);
    }

    /// A cell names the sheet's other rows by the refs that they have in the sheet.
    Result<void> followNewKeys(CellChange &change, const QString &path)
    {
        static const QRegularExpression word(uR"([^\s→:!@,]+)"_s);
        const auto renamed = [](const QString &text, const QHash<QString, QString> &keys) {
            QString result = text;
            for (qsizetype grown = 0; const auto &match : word.globalMatch(text)) {
                const QString key = keys.value(match.captured().toCaseFolded(), match.captured());
                result.replace(match.capturedStart() + grown, match.capturedLength(), key);
                grown += key.size() - match.capturedLength();
            }
            return result;
        };
        QHash<QString, QString> keys;
        const QString both = change.texts.base + u' ' + change.texts.theirs;
        for (const auto &match : word.globalMatch(both)) {
            const QString old = match.captured().toCaseFolded();
            const bool isNew = !change.texts.base.contains(old, Qt::CaseInsensitive);
            for (const Trace &trace : m_exported.values(old)) {
                if (trace.path != path && !m_world.game().traits().sharesKeysAcrossZones)
                    continue;
                const RecordAddress target = tracer().find(trace);
                const RecordAddress keyed = tracer().atRef(trace);
                if (target == keyed)
                    continue;
                const QString key = target.isValid() ? outlineOf(m_world, target).key : old;
                const QString &text = isNew ? change.texts.theirs : change.texts.base;
                if (wouldName(change.cell, renamed(text, {{old, key}}), target))
                    keys.insert(old, key);
                else if (isNew && wouldName(change.cell, text, keyed))
                    return refuse(Tr::tr("%1 names %2, which may be another record than when the sheet was "
                                         "exported. Export it again.")
                                      .arg(change.cell.field, trace.ref));
            }
        }
        change.texts.base = renamed(change.texts.base, keys);
        change.cell.text = change.texts.theirs = renamed(change.texts.theirs, keys);
        return {};
    }

    void followNewKeys()
    {
        for (qsizetype gone = 0; const auto &[index, path] : m_naming.asKeyValueRange()) {
            if (const auto followed = followNewKeys(m_import.changes[index - gone], path); !followed) {
                const CellChange change = m_import.changes.takeAt(index - gone++);
                m_import.faults.append({change.row, change.line, followed.error()});
            }
        }
    }

    const World &m_world;
    const QList<DocumentId> &m_files;
    const Sheet &m_sheet;
    RowFinder m_finder;
    std::optional<Tracer> m_tracer;
    QStringList m_headings;
    qsizetype m_fileIndex = -1;
    qsizetype m_refIndex = -1;
    qsizetype m_memoryIndex = -1;
    QList<qsizetype> m_fieldIndexes;
    Letters m_letters = Letters::Intact; ///< of the row being read
    bool m_isGarbled = false;
    QMultiHash<QString, Trace> m_exported; ///< by ref
    QMap<qsizetype, QString> m_naming;     ///< the changes that name records, with their rows' files
    QHash<RecordAddress, const SheetRow *> m_seen;
    Import m_import;
};

} // namespace

Import importSheet(const World &world, const QList<DocumentId> &files, const QByteArray &bytes,
                   const Reporter &report, std::optional<changes::Side> preferred)
{
    const auto sheet = readSheet(bytes, refColumn);
    return sheet ? Importer(world, files, *sheet).run(report, preferred) : Import{.faults = {sheet.error()}};
}

} // namespace wj::table
