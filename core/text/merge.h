#pragma once

#include "core/text/bytes.h"

#include <QByteArrayList>

#include <functional>
#include <optional>

/// Three-way merging, for any format. Each format cuts its files into pieces that mean something.
namespace wj {

/// Something as it was, and as each side has it now.
template <typename T>
struct Versions
{
    T base;
    T ours;
    T theirs;

    /// The version that holds every change. Nothing if the sides changed it differently.
    std::optional<T> agreed() const
    {
        if (theirs == base || theirs == ours)
            return ours;
        if (ours == base)
            return theirs;
        return std::nullopt;
    }

    template <typename Read>
    auto mapped(Read read) const -> Versions<std::remove_cvref_t<std::invoke_result_t<Read, const T &>>>
    {
        return {std::invoke(read, base), std::invoke(read, ours), std::invoke(read, theirs)};
    }

    template <typename Test>
    bool any(Test test) const
    {
        return std::invoke(test, base) || std::invoke(test, ours) || std::invoke(test, theirs);
    }
};

/// What something becomes if ours wins each clash in it, and if theirs does. They are equal where there is
/// none.
template <typename T>
struct Outcomes
{
    T ours;
    T theirs;
};

/// What becomes of changes with no untouched item between them. Git has them clash.
enum class Neighbours { Clash, Merge };
/// May still merge a run of items that both sides changed.
using MergeFiner = std::optional<QByteArrayList> (*)(const Versions<QByteArrayList> &);
Outcomes<QByteArrayList> mergeItems(const Versions<QByteArrayList> &items,
                                    Neighbours neighbours = Neighbours::Clash,
                                    MergeFiner mergeFiner = nullptr);
/// With their endings.
QByteArrayList linesOf(const QByteArray &bytes);

/// The result of a merge, built from whole lines.
struct Merged
{
    QByteArray bytes; ///< with git's markers round each conflict
    int conflicts = 0;
    qsizetype firstConflict = -1; ///< where its marker starts

    /// Lines that start and end both sides stay outside the markers.
    void appendConflict(QByteArrayView ours, QByteArrayView theirs);
};

/// Merges texts of no known format, as git does.
Merged mergeLines(const Versions<QByteArray> &texts);

/// The order in which to write pieces that are known by these keys. It lists each key that either side has.
/// The outcomes differ where both sides reordered the same pieces.
Outcomes<QByteArrayList> mergedOrder(const Versions<QByteArrayList> &keys);

/// The texts without a byte-order mark, with a final newline, and with LF if each file keeps to one line
/// ending.
Versions<QByteArray> tidied(const Versions<QByteArray> &files);
/// Restores those habits, so that a side that changed one of them conflicts with nothing.
QByteArray withHabitsOf(const Versions<QByteArray> &files, QByteArray text);
/// Does both, round mergeLines().
Merged mergeTextFiles(const Versions<QByteArray> &files);

/// The first line that git, or a merge of ours, wrote to open or close a conflict.
std::optional<ByteRange> conflictMarkerIn(QByteArrayView bytes);

} // namespace wj
