#pragma once

#include <QList>

#include <functional>

class QWidget;

namespace wj::bench {

double millisecondsOf(const std::function<void()> &work);
/// The same, with the painting that the work asks for.
double untilRepainted(const std::function<void()> &work);
/// The median of 41 keys, ten a second, so that the check which one sets off may still be running at the
/// next.
double timeSteadyTyping(QWidget *input);
double quantile(QList<double> times, double share = 0.5);
double median(int runs, const std::function<void()> &work);
/// Prints a row of a Markdown table.
void report(const char *work, double milliseconds, int target);
/// Lets work on other threads finish, and its results arrive.
void settle();

} // namespace wj::bench
