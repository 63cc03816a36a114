#pragma once

#include "core/check/check.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

/// What the suites of the checker share.
namespace wj::test {

inline QList<Problem> problemsOf(const World &world)
{
    QList<Problem> all;
    for (const QList<Problem> &problems : Checker().run(world))
        all += problems;
    return all;
}

/// Sorted, with repeats.
inline QStringList rulesOf(const QList<Problem> &problems, Severity mildest = Severity::Info)
{
    QStringList rules;
    for (const Problem &problem : problems) {
        if (isAtLeast(problem.severity, mildest))
            rules.append(problem.rule);
    }
    rules.sort();
    return rules;
}

/// The bytes after the fix of the first problem of this rule.
inline QByteArray afterFixing(World world, const QString &rule)
{
    const QList<Problem> problems = problemsOf(world);
    const auto problem = std::ranges::find(problems, rule, &Problem::rule);
    if (problem == problems.end())
        return {};
    world.apply(accepted(fixProblems(world, {*problem})));
    return world[problem->document].bytes();
}

/// Each fix must take its own problem away, and bring none but those in `mayUncover`.
inline void verifyFixes(const World &world, const QStringList &mayUncover = {})
{
    const QList<Problem> problems = problemsOf(world);
    for (const Problem &problem : problems) {
        if (!problem.fix)
            continue;
        World fixed = world;
        fixed.apply(accepted(fixProblems(world, {problem})));
        QStringList expected = rulesOf(problems);
        expected.removeOne(problem.rule);
        for (const QString &rule : rulesOf(problemsOf(fixed)))
            QVERIFY2(expected.removeOne(rule) || (rule != problem.rule && mayUncover.contains(rule)),
                     qPrintable(u"%1: fixing %2 left %3"_s.arg(world.root(), problem.rule, rule)));
    }
}

inline void verifyNoTwoAlike(const QList<Problem> &problems)
{
    QSet<QString> lines;
    for (const Problem &problem : problems)
        lines.insert(u"%1:%2: %3"_s.arg(problem.document).arg(problem.range.begin).arg(problem.message));
    QCOMPARE(lines.size(), problems.size());
}

} // namespace wj::test
