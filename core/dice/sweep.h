#pragma once

#include "core/dice/distribution.h"
#include "core/text/result.h"

/// The same expressions for each value of a variable.
namespace wj::dice {

constexpr qint64 maxSweep = 1'000; ///< values, or combinations of them

struct Range
{
    qint64 first = 0;
    qint64 last = 0;
    bool operator==(const Range &) const = default;
};
/// `10..20`, or one number.
Result<Range> parseRange(const QString &text);

struct Varied
{
    QString name;
    Range range;
    bool operator==(const Varied &) const = default;
};
/// One scope for each combination of values. The last variable changes fastest.
Result<QList<Scope>> scopesOver(const QList<Varied> &variables, const Scope &scope);

/// Refuses at once if working out every text in every scope would take too long.
Result<void> checkSweep(const QStringList &texts, const QList<Scope> &scopes);

/// What a table shows of a distribution.
struct Summary
{
    qint64 min = 0;
    qint64 max = 0;
    double mean = 0;
    double deviation = 0;
    std::optional<double> meetsTarget; ///< the chance of the target or more
};
Summary summaryOf(const Distribution &distribution, std::optional<qint64> target);

struct SweepRow
{
    QString label;
    QList<qint64> values; ///< of the variables
    Outcome<Summary> summary;
};

struct NamedDistribution
{
    QString label;
    Distribution distribution;
};

// For programs: English headings, and chances from 0 to 1 in full precision.
QString oddsCsv(const QList<NamedDistribution> &all);
QString sweepCsv(const QStringList &variables, const QList<SweepRow> &rows, std::optional<qint64> target);

/// A designer's question, and how to ask it.
struct Example
{
    QString title;
    QStringList texts;
    std::optional<Varied> varied;
    std::optional<qint64> target;
};
QList<Example> examples();

} // namespace wj::dice
