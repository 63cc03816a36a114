#include "core/table/rows.h"
#include "core/world/parallel.h"

#include <QLatin1StringMatcher>
#include <QRegularExpression>

#include <span>
#include <string>

namespace wj::table {

namespace {

using Batch = std::span<const RecordAddress>;

QList<Batch> batchesOf(const Rows &rows)
{
    constexpr qsizetype batchSize = 4096;
    QList<Batch> batches;
    for (qsizetype at = 0; at < rows.size(); at += batchSize)
        batches.append(Batch(rows.constData() + at, std::min(batchSize, rows.size() - at)));
    return batches;
}

bool isAsciiText(QStringView text)
{
    return std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x80; });
}

/// One column's cells, for the one thread that reads a batch.
class CellReader
{
public:
    CellReader(const World &world, QString field)
        : m_world(world), m_field(std::move(field)), m_isFile(m_field == fileColumn),
          m_isRef(m_field == refColumn)
    {
    }

    std::optional<QByteArrayView> bytes(RecordAddress row) const
    {
        return m_isFile || m_isRef ? std::nullopt
                                   : rulesOf(m_world, row.document).verbatim(m_world, row, m_field);
    }

    QString text(RecordAddress row)
    {
        if (m_isRef)
            return m_world[row.document].records().key(row.record);
        if (!m_isFile)
            return shownText(m_world, row, m_field);
        if (std::exchange(m_file, row.document) != row.document)
            m_fileName = m_world[row.document].fileName();
        return m_fileName;
    }

private:
    const World &m_world;
    QString m_field;
    bool m_isFile;
    bool m_isRef;
    DocumentId m_file = -1;
    QString m_fileName;
};

std::optional<double> numberIn(QStringView text)
{
    const auto isNumeral = [](QChar unit) { return unit.isDigit() || QStringView(u"+-.").contains(unit); };
    bool isNumber = false;
    const double number = std::ranges::all_of(text, isNumeral) ? text.toDouble(&isNumber) : 0;
    return isNumber ? std::optional(number) : std::nullopt;
}

/// Appends a letter without its case and accents, as bytes that compare in the order of code points.
void appendFolded(std::string &key, QChar unit)
{
    if (const char16_t code = unit.unicode(); code < 0x80)
        return key.push_back(char(code >= 'A' && code <= 'Z' ? code | 0x20 : code));
    if (unit.isMark())
        return;
    if (unit.decompositionTag() == QChar::Canonical) {
        for (const QChar part : unit.decomposition())
            appendFolded(key, part);
        return;
    }
    const QChar folded = unit.toCaseFolded();
    key.append({'\x80', char(folded.row()), char(folded.cell())});
}

/// Bytes that compare in natural order: white space is one blank, and each number has its length ahead of it.
/// It gives the first `most` of them.
std::string naturalKey(QStringView text, size_t most = std::string::npos)
{
    const auto isDigitAt = [&](qsizetype at) {
        return at < text.size() && text[at] >= u'0' && text[at] <= u'9';
    };
    std::string key;
    key.reserve(std::min<size_t>(text.size(), most) + 4);
    for (qsizetype at = 0; at < text.size() && key.size() < most;) {
        if (!isDigitAt(at)) {
            if (const QChar unit = text[at++]; !unit.isSpace())
                appendFolded(key, unit);
            else if (!key.ends_with(' '))
                key.push_back(' ');
            continue;
        }
        while (text[at] == u'0' && isDigitAt(at + 1))
            ++at;
        const qsizetype begin = at;
        while (isDigitAt(at))
            ++at;
        key.append({'0', char(at - begin)});
        for (const QChar digit : text.sliced(begin, at - begin))
            key.push_back(digit.toLatin1());
    }
    key.resize(std::min(key.size(), most));
    return key;
}

struct SortKey
{
    RecordAddress row;
    std::optional<double> number;
    std::string text;  ///< only the start of its key, which is enough for most comparisons
    QByteArray whole;  ///< of a cell whose key may be longer
    size_t digest = 0; ///< of that, so that equal cells are not fetched from all over the files
    mutable std::string longKey = {};

    /// Made once, as in a zone of copied rooms every comparison may need it.
    const std::string &wholeKey() const
    {
        if (longKey.empty())
            longKey = naturalKey(toText(whole).trimmed());
        return longKey;
    }

    bool isEmpty() const { return !number && text.empty(); }
    bool operator<(const SortKey &other) const
    {
        if (number && other.number)
            return *number < *other.number;
        if (digest != other.digest && text == other.text)
            return wholeKey() < other.wholeKey();
        return number || other.number ? number.has_value() : text < other.text;
    }
};

SortKey sortKeyOf(CellReader &reader, RecordAddress row)
{
    const auto bytes = reader.bytes(row);
    const QString text = (bytes ? toText(*bytes) : reader.text(row)).trimmed();
    const auto number = numberIn(text);
    constexpr size_t keyStart = 64;
    SortKey key{row, number, number ? std::string() : naturalKey(text, keyStart)};
    if (key.text.size() == keyStart) {
        key.whole = bytes ? QByteArray::fromRawData(bytes->data(), bytes->size()) : text.toUtf8();
        key.digest = qHash(key.whole);
    }
    return key;
}

qsizetype columnNamed(const QString &name, const QStringList &fields, QStringList headings)
{
    const qsizetype column = headings.replaceInStrings(u" ", u"").indexOf(name, 0, Qt::CaseInsensitive);
    return column >= 0 ? column : fields.indexOf(name, 0, Qt::CaseInsensitive);
}

/// One word of a query.
class Term
{
public:
    Term(const World &world, const QStringList &fields, const QStringList &headings, const QString &word)
        : m_wanted(word)
    {
        static const QRegularExpression named(uR"(^([^:=<>]+)([:=<>])(.*)$)"_s);
        const auto match = named.match(word);
        const qsizetype column = match.hasMatch() ? columnNamed(match.captured(1), fields, headings) : -1;
        if (column >= 0) {
            m_test = match.capturedView(2).front();
            m_wanted = match.captured(3);
        }
        const QStringList searched = column >= 0 ? fields.mid(column, 1) : fields;
        for (const QString &field : searched)
            m_readers.emplace_back(world, field);
        m_number = numberIn(m_wanted);
        if (isAsciiText(m_wanted)) {
            m_ascii = m_wanted.toLatin1();
            m_matcher.emplace(QLatin1StringView(m_ascii), Qt::CaseInsensitive);
        }
    }

    bool admits(RecordAddress row)
    {
        return std::ranges::any_of(m_readers, [&](CellReader &reader) {
            return m_test == u':' ? isIn(reader, row) : compares(reader.text(row).trimmed());
        });
    }

private:
    bool isIn(CellReader &reader, RecordAddress row) const
    {
        const auto bytes = reader.bytes(row);
        if (bytes && m_matcher)
            return m_ascii.isEmpty() || m_matcher->indexIn(QLatin1StringView(*bytes)) >= 0;
        return (bytes ? toText(*bytes) : reader.text(row)).contains(m_wanted, Qt::CaseInsensitive);
    }

    bool compares(const QString &text) const
    {
        if (m_test == u'=')
            return text.compare(m_wanted, Qt::CaseInsensitive) == 0;
        const auto number = numberIn(text);
        if (!number || !m_number)
            return m_wanted.isEmpty(); // it is still being typed
        return m_test == u'<' ? *number < *m_number : *number > *m_number;
    }

    QChar m_test = u':';
    QString m_wanted;
    std::optional<double> m_number;
    QByteArray m_ascii;
    std::optional<QLatin1StringMatcher> m_matcher;
    std::vector<CellReader> m_readers;
};

} // namespace

Rows sorted(const World &world, const Rows &rows, const QString &field, Qt::SortOrder order)
{
    const auto isBefore = [order](const SortKey &a, const SortKey &b) {
        if (a.isEmpty() || b.isEmpty())
            return !a.isEmpty();
        return order == Qt::AscendingOrder ? a < b : b < a;
    };
    auto runs = mapOnAllCores(batchesOf(rows), [&](Batch batch) {
        CellReader reader(world, field);
        std::vector<SortKey> keys;
        keys.reserve(batch.size());
        for (const RecordAddress row : batch)
            keys.push_back(sortKeyOf(reader, row));
        std::ranges::stable_sort(keys, isBefore);
        return keys;
    });
    std::vector<const SortKey *> keys;
    std::vector<qsizetype> starts{0};
    for (const std::vector<SortKey> &run : std::as_const(runs)) {
        for (const SortKey &key : run)
            keys.push_back(&key);
        starts.push_back(std::ssize(keys));
    }
    const auto startOf = [&](qsizetype run) { return keys.begin() + starts[std::min(run, runs.size())]; };
    for (qsizetype width = 1; width < runs.size(); width *= 2) {
        for (qsizetype run = 0; run < runs.size(); run += 2 * width)
            std::inplace_merge(startOf(run), startOf(run + width), startOf(run + 2 * width),
                               [&](const SortKey *a, const SortKey *b) { return isBefore(*a, *b); });
    }
    return mapped(keys, [](const SortKey *key) { return key->row; });
}

Rows filtered(const World &world, const Rows &rows, const QStringList &fields, const QString &query,
              const QStringList &headings)
{
    const QStringList words = query.simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return rows;
    const QList<Rows> found = mapOnAllCores(batchesOf(rows), [&](Batch batch) {
        Rows kept(batch.begin(), batch.end());
        for (const QString &word : words) {
            Term term(world, fields, headings, word);
            kept.removeIf([&](RecordAddress row) { return !term.admits(row); });
        }
        return kept;
    });
    Rows result;
    for (const Rows &some : found)
        result += some;
    return result;
}

} // namespace wj::table
