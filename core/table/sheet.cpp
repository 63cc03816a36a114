#include "core/table/sheet.h"

#include "core/text/csv.h"
#include "core/text/encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace wj::table {

namespace {

QString withPlainBreaks(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

/// One spelling for `7` and `007`, or for `1.5` and `1,50`. Three decimals are left alone, as they may mean
/// thousands.
QString plainNumber(const QString &text)
{
    static const QRegularExpression number(uR"(^\+?(-?)0*(\d+)(?:[.,](\d{1,2}))?$)"_s);
    const auto match = number.match(text);
    return match.hasMatch()
               ? match.captured(1) + match.captured(2) + u'.' + match.captured(3).leftJustified(2, u'0')
               : text;
}

/// As `1,200`, `1.200` and `1.2E+03` are for 1200.
bool isFormatted(const QString &text, QString cell)
{
    static const QRegularExpression grouped(uR"(^-?\d{1,3}(?:[,.'\h]\d{3})+$)"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression gap(uR"([^\d-])"_s);
    if (cell.contains(grouped))
        return cell.remove(gap) == text;
    bool isWhole = false;
    const qint64 number = text.toLongLong(&isWhole);
    return isWhole && number != 0 && cell.contains(u"E+")
           && cell.replace(u',', u'.').toDouble() == double(number);
}

/// An old encoding saves a question mark for each character that it lacks.
bool isSameButForLostCharacters(const QString &text, const QString &cell)
{
    return cell.contains(u'?') && std::ranges::equal(text.toUcs4(), cell.toUcs4(), [](uint had, uint has) {
               return had == has || (had >= 0x80 && has == '?');
           });
}

/// RFC 4180, with any delimiter. A quote inside a cell that does not start with one is mere text.
class SheetParser
{
public:
    SheetParser(QStringView text, QChar delimiter) : m_text(text), m_delimiter(delimiter) {}

    bool isAtEnd() const { return m_at >= m_text.size(); }

    std::expected<SheetRow, SheetFault> next()
    {
        SheetRow row{++m_row, m_line};
        do {
            const Result<QString> cell = nextCell();
            if (!cell)
                return std::unexpected(SheetFault{row.number, row.line, cell.error()});
            row.cells.append(*cell);
        } while (!isAtEnd() && m_text[m_at++] == m_delimiter);
        ++m_line;
        return row;
    }

private:
    bool isAtCellEnd() const { return isAtEnd() || m_text[m_at] == m_delimiter || m_text[m_at] == u'\n'; }

    void skipSpaces()
    {
        while (!isAtCellEnd() && m_text[m_at].isSpace())
            ++m_at;
    }

    Result<QString> nextCell()
    {
        const qsizetype begin = m_at;
        skipSpaces();
        if (!isAtEnd() && m_text[m_at] == u'"')
            return quotedCell();
        while (!isAtCellEnd())
            ++m_at;
        return m_text.sliced(begin, m_at - begin).toString();
    }

    Result<QString> quotedCell()
    {
        const qsizetype begin = m_at + 1;
        do {
            m_at = m_text.indexOf(u'"', m_at + 1) + 1;
            if (m_at == 0)
                return refuse(Tr::tr("A cell starts with a quotation mark that is never closed. Close it, or "
                                     "save the sheet again."));
        } while (!isAtEnd() && m_text[m_at] == u'"');
        QString cell = m_text.sliced(begin, m_at - 1 - begin).toString();
        m_line += int(cell.count(u'\n'));
        skipSpaces();
        if (!isAtCellEnd())
            return refuse(Tr::tr("A cell goes on after its closing quotation mark. Put the whole cell in "
                                 "quotation marks, and double those inside it."));
        return cell.replace(u"\"\""_s, u"\""_s);
    }

    QStringView m_text;
    QChar m_delimiter;
    qsizetype m_at = 0;
    int m_row = 0;
    int m_line = 1;
};

QString decodedSheet(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);
    return toText(bytes.isValidUtf8() ? bytes : withWindows1252Converted(bytes));
}

std::optional<SheetRow> findHeader(SheetParser &parser, QStringView heading)
{
    constexpr int mostRowsAbove = 50;
    const auto isHeading = [&](const QString &cell) {
        return cell.trimmed().compare(heading, Qt::CaseInsensitive) == 0;
    };
    for (int above = 0; above <= mostRowsAbove && !parser.isAtEnd(); ++above) {
        const auto row = parser.next();
        if (!row)
            break;
        if (row->cells.size() > 1 && std::ranges::any_of(row->cells, isHeading))
            return *row;
    }
    return std::nullopt;
}

} // namespace

bool isSameOnceSaved(const QString &text, const QString &cell)
{
    if (text == cell)
        return true;
    const QString had = withPlainBreaks(text).trimmed().normalized(QString::NormalizationForm_C);
    const QString has = csv::unguarded(cell.trimmed()).trimmed().normalized(QString::NormalizationForm_C);
    const bool isTruth = has == u"TRUE" || has == u"FALSE";
    // Some spreadsheets take the apostrophe for their own, and save the cell without it.
    return had == has || had == cell.trimmed() || had == csv::unguarded(cell).trimmed()
           || (isTruth && had.toUpper() == has) || plainNumber(had) == plainNumber(has)
           || isFormatted(had, has) || isSameButForLostCharacters(had, has);
}

std::expected<Sheet, SheetFault> readSheet(const QByteArray &bytes, QStringView heading,
                                           const QString &noHeader)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return std::unexpected(SheetFault{1, 1, Tr::tr("This is a workbook. Save the sheet as CSV first.")});
    const QString text = withPlainBreaks(decodedSheet(bytes));
    for (const QChar delimiter : QStringView(u",;\t|")) {
        SheetParser parser(text, delimiter);
        const auto header = findHeader(parser, heading);
        if (!header)
            continue;
        Sheet sheet{*header};
        while (!parser.isAtEnd()) {
            const auto row = parser.next();
            if (!row)
                return std::unexpected(row.error());
            if (std::ranges::any_of(row->cells,
                                    [](const QString &cell) { return !cell.trimmed().isEmpty(); }))
                sheet.rows.append(*row);
        }
        return sheet;
    }
    if (!noHeader.isEmpty())
        return std::unexpected(SheetFault{1, 1, noHeader});
    return std::unexpected(SheetFault{
        1, 1,
        Tr::tr("No row of headings has “%1” and a field. Start from a table that Worldjar exported, and keep "
               "its first row.")
            .arg(heading)});
}

QString clipboardText(const QList<QStringList> &rows)
{
    QStringList lines;
    for (QStringList cells : rows) {
        for (QString &cell : cells) {
            cell = csv::guarded(cell);
            if (cell.contains(u'\t') || cell.contains(u'\n') || cell.trimmed().startsWith(u'"'))
                cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
        }
        lines.append(cells.join(u'\t'));
    }
    // A last row that is empty exists only through its ending.
    return lines.join(u'\n') + (lines.value(lines.size() - 1).isEmpty() ? u"\n"_s : QString());
}

QList<QStringList> cellsOnClipboard(const QString &text)
{
    const QString plain = withPlainBreaks(text);
    QList<QStringList> rows;
    for (SheetParser parser(plain, u'\t'); !parser.isAtEnd();) {
        auto row = parser.next();
        if (!row)
            return {{plain}}; // it is prose, and no table
        std::ranges::transform(row->cells, row->cells.begin(), csv::unguarded);
        rows.append(row->cells);
    }
    return rows;
}

} // namespace wj::table
