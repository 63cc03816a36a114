#pragma once

#include <QList>
#include <QPoint>

#include <stop_token>

namespace wj {

/// A line between two boxes, by their indexes, and which way it should run, if that matters.
struct Tie
{
    int from = 0;
    int to = 0;
    QPoint heading;
};

/// A cell of its own for each of `count` boxes, such that ties are short, run the way they should, and seldom
/// pass under a box or cross. It is always the same for the same ties.
QList<QPoint> untangle(int count, const QList<Tie> &ties, const std::stop_token &stop = {});

} // namespace wj
