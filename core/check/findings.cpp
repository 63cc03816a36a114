#include "core/check/findings.h"

#include <numeric>

namespace wj::check {
namespace {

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

template <typename Key>
void keepGravest(QHash<Key, Severity> &causes, const Key &key, Severity cause)
{
    causes.insert(key, isAtLeast(cause, causes.value(key, cause)) ? cause : causes.value(key));
}

template <typename Key>
bool explains(const QHash<Key, Severity> &causes, const Key &key, Severity problem)
{
    const auto found = causes.constFind(key);
    return found != causes.cend() && isAtLeast(*found, problem);
}

} // namespace

void Findings::garble(int part, Severity cause)
{
    keepGravest(m_pending.parts, part, cause);
}

void Findings::explain(const QString &topic, Severity cause)
{
    keepGravest(m_pending.topics, topic, cause);
}

bool Findings::isGarbled(int part, Severity problem) const
{
    return explains(m_settled.parts, part, problem);
}

bool Findings::isExplained(const QString &topic, Severity problem) const
{
    return explains(m_settled.topics, topic, problem);
}

bool Findings::isStray(ByteRange range) const
{
    const auto after = std::ranges::upper_bound(m_settled.strays, range.begin, {}, &ByteRange::begin);
    return after != m_settled.strays.begin() && std::prev(after)->contains(range.begin);
}

void Findings::begin(Input input)
{
    m_settled = input == Input::Loaded ? Explanations() : m_pending;
    std::ranges::sort(m_settled.strays, {}, &ByteRange::begin);
    m_searches.clear();
}

Problem &Findings::add(Rule rule, ByteRange range, const QString &message)
{
    const int record = document().records().indexAt(range.begin);
    if (isGarbled(record, rule.severity) || isStray(range) || m_said.contains({range.begin, message}))
        return m_dropped;
    Tally &tally = m_tallies[{rule.name, rule.severity}];
    if (++tally.count > m_limit)
        return m_dropped;
    tally.last = m_problems.size();
    m_said.insert({range.begin, message});

    Problem problem{m_id, range, rule.name.toString(), rule.severity, message, record};
    const QByteArrayView bytes = document().bytes();
    const QByteArrayView line = lineFrom(bytes, lineStart(bytes, range.begin)).in(bytes);
    problem.subject = toText(line.first(std::min<qsizetype>(line.size(), 60))).simplified();
    return m_problems.emplace_back(std::move(problem));
}

Problem &Findings::add(Rule rule, ByteRange range, QStringView field, const QString &message,
                       QStringView word)
{
    Problem &problem = add(rule, range, message);
    if (&problem != &m_dropped) {
        problem.field = field.toString();
        problem.subject =
            QStringList{labelOf(problem.record), problem.field, word.toString()}.join(u' ').simplified();
    }
    return problem;
}

Problem &Findings::add(Rule rule, int record, QStringView field, const QString &message, QStringView word)
{
    const Record read = jar()[record];
    const FieldSpan *span = read.find(field);
    if (!span && !read.fields().empty())
        span = &read.fields().front();
    const qsizetype text = std::min(read.textRange().begin, read.range().end - 1);
    const ByteRange fallback = span ? read.nameRange(*span) : ByteRange{text, text};
    return add(rule, find(record, field, word).value_or(fallback), field, message, word);
}

Problem &Findings::add(Rule rule, MapPosition cell, const QString &message)
{
    if (const auto tally = m_tallies.find({rule.name, rule.severity});
        tally != m_tallies.end() && tally->count >= m_limit) {
        ++tally->count; // without the search for its bytes
        return m_dropped;
    }
    Problem &problem = add(rule, map().rangeOf(cell).value_or(ByteRange()), message);
    problem.cell = cell;
    problem.subject = u"%1,%2,%3"_s.arg(cell.cell.x()).arg(cell.cell.y()).arg(cell.z);
    return problem;
}

QList<Problem> Findings::take()
{
    for (const Tally &tally : std::exchange(m_tallies, {})) {
        if (tally.count <= m_limit)
            continue;
        Problem &last = m_problems[tally.last];
        last.unlisted = tally.count - m_limit;
        last.message += u' ' + Tr::tr("Not listed: %1 more of this kind in this file.").arg(last.unlisted);
    }
    return std::exchange(m_problems, {});
}

QList<ByteRange> Findings::rangesOf(int record, QStringView field) const
{
    return jar()[record].dataRanges(field);
}

std::optional<ByteRange> Findings::find(int record, QStringView field, QStringView word) const
{
    // Each search reads the whole field, so a huge list of faults would take quadratic time.
    constexpr int mostSearches = 2 * mostListed;
    if (word.isEmpty() || ++m_searches[record] > mostSearches)
        return std::nullopt;
    for (const ByteRange range : rangesOf(record, field)) {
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

Fix Findings::splicing(const QString &title, bool isSafe, const Splices &splices) const
{
    return {title, isSafe, [id = m_id, splices](const World &) { return editOf(id, splices); },
            spanOf(splices)};
}

std::optional<Fix> Findings::respelling(int record, QStringView field, QStringView word,
                                        const QString &spelling, bool isSafe) const
{
    const std::optional<ByteRange> range = spelling.isEmpty() ? std::nullopt : find(record, field, word);
    return range.transform([&](ByteRange found) {
        return replacing(Tr::tr("Write %1").arg(spelling), isSafe, found, spelling.toUtf8());
    });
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
