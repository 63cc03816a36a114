#pragma once

#include <QByteArrayList>

#include <functional>

namespace wj {

constexpr int wrapWidth = 78;

struct WrapRules
{
    int firstIndent = 0; ///< columns used ahead of the first line's text
    int laterIndent = 0;
    /// Whether a line that starts with this text still reads as a continuation.
    std::function<bool(QByteArrayView)> mayStartLine;
    /// Lets a line start with such text when there is no other place to break; the caller must guard it.
    bool breaksAnyway = false;
    /// Starts a line at each `: ` entry of a string list.
    bool breaksAtEntries = false;
};

struct WrappedLine
{
    QByteArray text;
    qsizetype oldIndex = -1; ///< of the old line that this is, unchanged
};

/// Breaks `text` into lines that give it back when joined by spaces. Old lines before the first difference
/// are kept, and so are those after the last, once the wrapping falls back in step with them.
QList<WrappedLine> rewrap(const QByteArrayList &oldLines, const QByteArray &text, const WrapRules &rules);

} // namespace wj
