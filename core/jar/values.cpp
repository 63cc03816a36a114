#include "core/jar/values.h"

#include "core/jar/syntax.h"
#include "core/text/result.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <span>

namespace wj::values {
namespace {

bool isAsciiDigit(QChar unit)
{
    return unit >= u'0' && unit <= u'9';
}

/// Collects pairs, ignoring empty and repeated keys.
class FirstUseWins
{
public:
    void add(QString key, QString value)
    {
        // Lists are nearly always a few pairs long; the set only keeps a huge one linear.
        constexpr qsizetype shortList = 16;
        const auto head = std::span(m_pairs).first(std::min(shortList, m_pairs.size()));
        if (key.isEmpty() || std::ranges::contains(head, key, &Pair::key) || m_laterKeys.contains(key))
            return;
        if (m_pairs.size() >= shortList)
            m_laterKeys.insert(key);
        m_pairs.append({std::move(key), std::move(value)});
    }
    const QList<Pair> &pairs() const { return m_pairs; }

private:
    QList<Pair> m_pairs;
    QSet<QString> m_laterKeys;
};

} // namespace

QList<QStringView> words(QStringView text)
{
    QList<QStringView> found;
    found.reserve(std::min<qsizetype>(text.size(), 8));
    qsizetype begin = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at < text.size() && !text[at].isSpace())
            continue;
        if (at > begin)
            found.append(text.sliced(begin, at - begin));
        begin = at + 1;
    }
    return found;
}

bool isPlainKeyword(QStringView text)
{
    return std::ranges::all_of(text, [](QChar unit) {
        return (unit >= u'A' && unit <= u'Z') || isAsciiDigit(unit) || unit == u'_';
    });
}

QString keyword(QStringView text)
{
    QString word = text.toString();
    if (isPlainKeyword(text))
        return word;
    word.removeIf([](QChar unit) { return unit.isSpace(); });
    return upperCased(std::move(word));
}

QStringList keywordList(QStringView text)
{
    QStringList list;
    for (const QStringView word : words(text))
        list.append(keyword(word));
    list.sort();
    list.erase(std::unique(list.begin(), list.end()), list.end());
    return list;
}

std::optional<bool> boolean(QStringView text)
{
    const auto isOneOf = [word = text.trimmed()](std::initializer_list<QStringView> spellings) {
        return std::ranges::contains(spellings, word);
    };
    if (isOneOf({u"", u"1", u"t", u"T", u"true", u"True", u"TRUE"}))
        return true;
    if (isOneOf({u"0", u"f", u"F", u"false", u"False", u"FALSE"}))
        return false;
    return std::nullopt;
}

std::optional<qint64> integer(QStringView text)
{
    const QStringView digits = text.startsWith(u'+') || text.startsWith(u'-') ? text.sliced(1) : text;
    if (digits.isEmpty() || !std::ranges::all_of(digits, isAsciiDigit))
        return std::nullopt;
    bool fits = false;
    const qint64 number = text.toLongLong(&fits);
    using Limits = std::numeric_limits<qint64>;
    return fits ? number : text.startsWith(u'-') ? Limits::min() : Limits::max();
}

std::optional<std::chrono::seconds> duration(QStringView text)
{
    static const QRegularExpression group(uR"((\d+\.?\d*|\.\d+)(ns|us|µs|μs|ms|s|m|h))"_s);
    static const QHash<QString, double> secondsIn{{u"h"_s, 3600},  {u"m"_s, 60},    {u"s"_s, 1},
                                                  {u"ms"_s, 1e-3}, {u"us"_s, 1e-6}, {u"µs"_s, 1e-6},
                                                  {u"μs"_s, 1e-6}, {u"ns"_s, 1e-9}};
    constexpr double longest = 9223372036; // the game counts nanoseconds in 64 bits

    QString rest = text.toString().toLower();
    rest.removeIf([](QChar unit) { return unit.isSpace(); });
    const bool isNegative = rest.startsWith(u'-');
    if (isNegative || rest.startsWith(u'+'))
        rest.removeFirst();
    if (rest == u"0")
        return std::chrono::seconds(0);
    double total = 0;
    qsizetype at = 0;
    do {
        const auto match = group.match(rest, at, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return std::nullopt;
        total += match.capturedView(1).toDouble() * secondsIn[match.captured(2)];
        at = match.capturedEnd();
    } while (at < rest.size());
    if (total > longest)
        return std::nullopt;
    return std::chrono::seconds(std::llround(isNegative ? -total : total));
}

QString durationText(std::chrono::seconds duration)
{
    const qint64 total = std::abs(duration.count());
    QString text = duration.count() < 0 ? u"-"_s : QString();
    if (total >= 3600)
        text += QString::number(total / 3600) + u'h';
    if (total / 60 % 60 != 0)
        text += QString::number(total / 60 % 60) + u'm';
    if (total % 60 != 0 || total == 0)
        text += QString::number(total % 60) + u's';
    return text;
}

DoubleInteger doubleInteger(QStringView text)
{
    const qsizetype cut = std::max(text.lastIndexOf(u'+'), text.lastIndexOf(u'-'));
    const auto first = integer(cut > 0 ? text.first(cut) : text);
    const auto second = cut > 0 ? integer(text.sliced(cut)) : std::optional<qint64>(0);
    return {first.value_or(0), second.value_or(0), first && second};
}

PairParts splitPair(QStringView word)
{
    for (qsizetype at = word.startsWith(u'!') ? 1 : 0; at < word.size();) {
        const bool isWide = word[at].isHighSurrogate() && at + 1 < word.size();
        const char32_t point =
            isWide ? QChar::surrogateToUcs4(word[at], word[at + 1]) : char32_t(word[at].unicode());
        const qsizetype length = isWide ? 2 : 1;
        if (!QChar::isLetter(point) && !QChar::isDigit(point) && !QChar::isSpace(point) && point != U'-'
            && point != U'_')
            return {word.first(at), word.sliced(at, length), word.sliced(at + length)};
        at += length;
    }
    return {word, word.last(0), word.last(0)};
}

QList<Pair> pairList(QStringView text)
{
    FirstUseWins list;
    for (const QStringView word : words(text)) {
        const PairParts parts = splitPair(word);
        list.add(keyword(parts.key), keyword(parts.value));
    }
    return list.pairs();
}

QList<Pair> keyedStringList(QStringView text)
{
    FirstUseWins list;
    for (const QString &entry : stringList(text)) {
        const PairParts parts = splitPair(entry);
        list.add(keyword(parts.key), parts.value.trimmed().toString());
    }
    return list.pairs();
}

std::optional<QString> lookUp(const QList<Pair> &pairs, QStringView key)
{
    const auto found = std::ranges::find(pairs, key, &Pair::key);
    return found == pairs.end() ? std::nullopt : std::optional(found->value);
}

QStringList stringList(QStringView text)
{
    QStringList list;
    for (const QStringView entry : text.tokenize(u':')) {
        if (!entry.trimmed().isEmpty())
            list.append(entry.trimmed().toString());
    }
    return list;
}

bool isSoftBreak(QStringView before, QStringView after)
{
    return !before.isEmpty() && !after.isEmpty() && !after.front().isSpace();
}

QString withSeparatorsIndented(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        if (line.startsWith(u"%%") && line.trimmed() == u"%%")
            line.prepend(u' ');
    }
    return lines.join(u'\n');
}

QString unfold(const QString &text)
{
    const QList<QStringView> lines = QStringView(text).trimmed().split(u'\n');
    QString joined = lines.first().toString();
    for (qsizetype i = 1; i < lines.size(); ++i)
        joined.append(isSoftBreak(lines[i - 1], lines[i]) ? u' ' : u'\n').append(lines[i]);
    return joined;
}

} // namespace wj::values
