#include "core/changes/markers.h"

#include "core/text/diff.h"

namespace wj::changes {
namespace {

constexpr qsizetype usualMarkerWidth = 7;

/// How many of `sign` start a line that is one of git's markers. Zero for any other line.
qsizetype markerWidth(QByteArrayView line, char sign)
{
    const qsizetype width = std::ranges::find_if(line, [&](char c) { return c != sign; }) - line.begin();
    const QByteArrayView label = line.sliced(width);
    // A sign in a description may start like a marker, but it has more brackets after its words.
    const bool fits = sign == '=' ? label.isEmpty()
                                  : label.startsWith(' ') && !label.trimmed().endsWith('<')
                                        && !label.trimmed().endsWith('>');
    return fits && width >= usualMarkerWidth ? width : 0;
}

QByteArray withWholeLines(const QByteArray &text)
{
    return text.isEmpty() || text.endsWith('\n') ? text : text + lineEndingNear(text, text.size());
}

} // namespace

Result<Unmarked> splitAtMarkers(const QByteArray &bytes)
{
    if (!conflictMarkerIn(bytes))
        return Unmarked{{bytes, bytes, bytes}};
    const auto unpaired = [&](qsizetype at) {
        return refuse(Tr::tr("%1: git’s markers do not pair up here. Settle this conflict in the source.")
                          .arg(positionOf(bytes, at).line));
    };
    const QByteArray mark = bytes.first(contentStart(bytes));
    Unmarked whole{{mark, mark, mark}};
    Unmarked conflict;
    QByteArray *part = nullptr; // of the conflict that is open
    qsizetype width = 0;
    qsizetype opened = 0;
    for (qsizetype at = mark.size(); at < bytes.size(); at = lineFrom(bytes, at).next) {
        const Line line = lineFrom(bytes, at);
        const QByteArrayView text = ByteRange{at, line.next}.in(bytes);
        // The wider markers of an earlier merge may stand in a base.
        const auto isMarker = [&](char sign) { return markerWidth(line.in(bytes), sign) == width; };
        auto &[base, ours, theirs] = conflict.texts;
        if (!part) {
            if (markerWidth(line.in(bytes), '>') == usualMarkerWidth)
                return unpaired(at);
            width = markerWidth(line.in(bytes), '<');
            if (width > 0) {
                conflict = {.hasBase = false};
                part = &ours;
                opened = at;
            } else {
                for (QByteArray *version : {&whole.texts.base, &whole.texts.ours, &whole.texts.theirs})
                    version->append(text);
            }
        } else if (isMarker('|') && part == &ours) {
            conflict.hasBase = true;
            part = &base;
        } else if (isMarker('=') && part != &theirs) {
            part = &theirs;
        } else if (isMarker('>') && part == &theirs) {
            whole.texts.base += conflict.hasBase ? base : ours;
            whole.texts.ours += ours;
            whole.texts.theirs += theirs;
            whole.hasBase = whole.hasBase && (conflict.hasBase || ours == theirs);
            part = nullptr;
        } else if (std::ranges::any_of(QByteArrayView("<|=>"), isMarker)) {
            return unpaired(at);
        } else {
            part->append(text);
        }
    }
    if (part)
        return unpaired(opened);
    return whole;
}

Merged withMarkers(const QByteArray &ours, const QByteArray &theirs)
{
    if (ours == theirs)
        return {ours};
    Merged marked{ours.first(contentStart(ours))};
    const QByteArray ourLines = withWholeLines(ours.sliced(contentStart(ours)));
    qsizetype copied = 0;
    for (const Splice &splice : diffLines(ourLines, withWholeLines(theirs.sliced(contentStart(theirs))))) {
        marked.bytes += ByteRange{copied, splice.range.begin}.in(ourLines);
        marked.appendConflict(splice.range.in(ourLines), splice.bytes);
        copied = splice.range.end;
    }
    marked.bytes += ourLines.sliced(copied);
    return marked;
}

Merged withNotice(const Merged &file, const QString &notice)
{
    const qsizetype start = contentStart(file.bytes);
    const QByteArray ending = lineEndingNear(file.bytes, start);
    const QByteArray block =
        "<<<<<<< " + notice.simplified().toUtf8() + ending + "=======" + ending + ">>>>>>> theirs" + ending;
    return {QByteArray(file.bytes).insert(start, block), file.conflicts + 1, start};
}

} // namespace wj::changes
