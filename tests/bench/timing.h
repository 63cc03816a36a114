#pragma once

#include <QList>

#include <functional>

namespace wj::bench {

double millisecondsOf(const std::function<void()> &work);
double quantile(QList<double> times, double share = 0.5);
double median(int runs, const std::function<void()> &work);
/// Prints a row of a Markdown table.
void report(const char *work, double milliseconds, int target);
/// Lets work on other threads finish, and its results arrive.
void settle();

} // namespace wj::bench
