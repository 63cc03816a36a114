#include "core/check/findings.h"

#include "core/world/record_edits.h"

#include <numeric>

namespace wj::check {
namespace {

/// Past this, more of one kind in one file tell the author nothing new.
constexpr int mostOfOneRule = 500;

/// Counts a swap of neighbours as one slip.
int slipsBetween(const QString &a, const QString &b)
{
    std::vector<int> twoBack(b.size() + 1), oneBack(b.size() + 1), row(b.size() + 1);
    std::iota(oneBack.begin(), oneBack.end(), 0);
    for (int i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (int j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({oneBack[j] + 1, row[j - 1] + 1, oneBack[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
        }
        std::swap(twoBack, oneBack);
        std::swap(oneBack, row);
    }
    return oneBack.back();
}

} // namespace

bool Findings::garble(int record, Severity cause)
{
    if (m_scope == CrashesOnly && cause != Severity::Error)
        return false;
    m_garbled.insert(record);
    m_garblingCauses.insert(cause);
    return true;
}

bool Findings::wants(Rule rule) const
{
    return (m_scope == Everything || rule.isCrash) && m_counts.value(rule.name) < mostOfOneRule;
}

Problem &Findings::add(Rule rule, ByteRange range, const QString &message)
{
    if (!wants(rule))
        return m_overflow;
    Problem problem{m_id, range, rule.name.toString(), rule.severity, message};
    const QByteArrayView bytes = document().bytes();
    const QByteArrayView line = lineFrom(bytes, lineStart(bytes, range.begin)).in(bytes);
    problem.subject = toText(line.first(std::min<qsizetype>(line.size(), 60))).simplified();
    if (!document().isMap())
        problem.record = jar().recordAt(range.begin);
    if (++m_counts[rule.name] == mostOfOneRule)
        problem.message += u' ' + Tr::tr("Further problems of this kind in this file are not listed.");
    return m_problems.emplace_back(std::move(problem));
}

Problem &Findings::add(Rule rule, int record, QStringView field, const QString &message, QStringView word)
{
    if (!wants(rule))
        return m_overflow;
    const Record read = jar()[record];
    const FieldSpan *span = read.find(field);
    span = span ? span : read.fields().empty() ? nullptr : &read.fields().front();
    const ByteRange fallback =
        span ? read.nameRange(*span) : ByteRange{read.textRange().begin, read.textRange().begin};
    Problem &problem = add(rule, find(record, field, word).value_or(fallback), message);
    problem.record = record;
    problem.field = field.toString();
    problem.subject = QStringList{zone()[record].ref, problem.field, word.toString()}.join(u' ').simplified();
    return problem;
}

Problem &Findings::add(Rule rule, MapPosition cell, const QString &message)
{
    if (!wants(rule))
        return m_overflow;
    Problem &problem = add(rule, map().rangeOf(cell).value_or(ByteRange()), message);
    problem.cell = cell;
    problem.subject = u"%1,%2,%3"_s.arg(cell.cell.x()).arg(cell.cell.y()).arg(cell.z);
    return problem;
}

std::optional<ByteRange> Findings::find(int record, QStringView field, QStringView word) const
{
    QList<ByteRange> ranges = jar()[record].dataRanges(field);
    if (field.compare(u"Description", Qt::CaseInsensitive) == 0)
        ranges.append(jar()[record].textRange());
    for (const ByteRange range : word.isEmpty() ? QList<ByteRange>() : ranges) {
        const QByteArrayView bytes = range.in(jar().bytes());
        const QString text = toText(bytes);
        const auto joins = [&](qsizetype at, QChar edge) {
            return at >= 0 && at < text.size() && text[at].isLetterOrNumber() && edge.isLetterOrNumber();
        };
        for (qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
             at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) {
            if (!joins(at - 1, word.front()) && !joins(at + word.size(), word.back()))
                return ByteRange{range.begin + byteLengthOf(bytes, at),
                                 range.begin + byteLengthOf(bytes, at + word.size())};
        }
    }
    return std::nullopt;
}

Fix Findings::replacing(const QString &title, bool isSafe, ByteRange range, const QByteArray &bytes) const
{
    return {title, isSafe,
            [id = m_id, range, bytes](const World &world) {
                return editOf(id, spliceDifference(world[id].bytes(), range, bytes));
            },
            range};
}

std::optional<Fix> Findings::respelling(int record, QStringView field, QStringView word,
                                        const QString &spelling, bool isSafe) const
{
    const std::optional<ByteRange> range = spelling.isEmpty() ? std::nullopt : find(record, field, word);
    return range.transform([&](ByteRange found) {
        return replacing(Tr::tr("Write %1").arg(spelling), isSafe, found, spelling.toUtf8());
    });
}

Fix Findings::setting(const QString &title, int record, const QString &field, const QString &value) const
{
    return {title, false, [id = RecordId{m_id, record}, field, value](const World &world) {
                return setValue(world, id, field, value);
            }};
}

QString nearest(QStringView word, const QStringList &candidates)
{
    const QString wanted = word.left(40).toString().toUpper();
    int fewest = word.size() <= 4 ? 1 : 2;
    QStringList best;
    for (const QString &candidate : candidates) {
        const int slips = std::abs(candidate.size() - word.size()) > fewest
                              ? fewest + 1
                              : slipsBetween(wanted, candidate.toUpper());
        if (slips < fewest)
            best.clear();
        if (slips <= fewest)
            best.append(candidate);
        fewest = std::min(fewest, slips);
    }
    // Between Exit and Exits, say, the one that is as long as what was typed.
    if (best.size() > 1)
        best.removeIf([&](const QString &candidate) { return candidate.size() != word.size(); });
    return best.size() == 1 ? best.first() : QString();
}

QString didYouMean(const QString &guess)
{
    return guess.isEmpty() ? guess : u' ' + Tr::tr("Did you mean %1?").arg(guess);
}

} // namespace wj::check
