#pragma once

#include "core/check/problem.h"

#include <QMap>

#include <stop_token>

namespace wj {

/// Each document's problems, in file order.
using Problems = QMap<DocumentId, QList<Problem>>;

/// Checks a world again and again, redoing only the files that changed. Copies are cheap and independent.
class Checker
{
public:
    Checker();
    /// Lists up to `limit` problems of one rule and severity in one file, and counts the rest.
    explicit Checker(int limit) : m_limit(limit) {}

    /// On all cores. Leaves out what the world has silenced. After a stop, the result is incomplete.
    Problems run(const World &world, const std::stop_token &stop = {});

private:
    struct Entry;
    int m_limit;
    QHash<DocumentId, std::shared_ptr<const Entry>> m_entries;
};

/// How many there are of this severity, the unlisted ones included.
int countOf(const Problems &problems, Severity severity);

/// Finds these problems afresh and applies their fixes, as one edit. A checker that has seen the world saves
/// time.
Result<Edit> fixProblems(const World &world, const QList<Problem> &problems, Checker checker = {});
/// Applies safe fixes in these documents until none is left. One fix can bring another problem to light.
Result<Edit> fixSafely(const World &world, const QList<DocumentId> &documents);

Result<Edit> silence(const World &world, DocumentId jar, const Problem &problem, bool isWholeRule);

QString severityName(Severity severity);

} // namespace wj
