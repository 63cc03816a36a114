#include "core/text/merge.h"

#include "core/text/diff.h"

#include <QHash>
#include <QSet>

namespace wj {
namespace {

constexpr QByteArrayView conflictOpener("<<<<<<< ");
constexpr QByteArrayView conflictCloser(">>>>>>> ");

/// One side's changes to the base, taken from the top down.
class SideChanges
{
public:
    SideChanges(const QByteArray &base, const QByteArray &side)
        : m_base(base), m_splices(diffLines(base, side))
    {
    }

    bool atEnd() const { return m_next == m_splices.size(); }
    qsizetype nextBegin() const { return atEnd() ? m_base.size() : m_splices[m_next].range.begin; }

    /// Takes the next change into `clump` if it touches it.
    bool widen(ByteRange &clump)
    {
        if (atEnd() || nextBegin() > clump.end)
            return false;
        clump.end = std::max(clump.end, m_splices[m_next++].range.end);
        return true;
    }

    /// What this side has in place of `clump`, which holds the changes taken since the last call.
    QByteArray versionOf(ByteRange clump)
    {
        QByteArray text;
        for (; m_used < m_next; ++m_used) {
            const Splice &splice = m_splices[m_used];
            text.append(ByteRange{clump.begin, splice.range.begin}.in(m_base)).append(splice.bytes);
            clump.begin = splice.range.end;
        }
        return text.append(clump.in(m_base));
    }

private:
    const QByteArray &m_base;
    Splices m_splices;
    qsizetype m_next = 0;
    qsizetype m_used = 0;
};

QByteArrayList keysAmong(QByteArrayList keys, const QSet<QByteArray> &wanted)
{
    keys.removeIf([&](const QByteArray &key) { return !wanted.contains(key); });
    return keys;
}

bool endsLinesWithCrlf(const QByteArray &bytes)
{
    return bytes.contains("\r\n");
}

bool mixesLineEndings(const QByteArray &bytes)
{
    return endsLinesWithCrlf(bytes) && (bytes.count("\r\n") != bytes.count('\n') || bytes.contains("\r\r\n"));
}

bool endsMidLine(const QByteArray &bytes)
{
    return bytes.size() > contentStart(bytes) && !bytes.endsWith('\n');
}

bool hasByteOrderMark(const QByteArray &bytes)
{
    return contentStart(bytes) > 0;
}

std::optional<ByteRange> markerLine(QByteArrayView bytes, QByteArrayView marker)
{
    for (qsizetype at = bytes.indexOf(marker.front()); at >= 0;) {
        const Line line = lineFrom(bytes, at);
        const QByteArrayView text = line.in(bytes);
        // A sign in a description may start like a marker, but it has more brackets after its words.
        if ((at == contentStart(bytes) || bytes[at - 1] == '\n') && text.startsWith(marker)
            && !text.trimmed().endsWith('<') && !text.trimmed().endsWith('>'))
            return ByteRange{line.begin, line.end};
        at = bytes.indexOf(marker.front(), line.next);
    }
    return std::nullopt;
}

} // namespace

void Merged::append(const Merged &later)
{
    if (conflicts == 0 && later.conflicts > 0)
        firstConflict = bytes.size() + later.firstConflict;
    conflicts += later.conflicts;
    bytes += later.bytes;
}

void Merged::appendConflict(QByteArrayView ours, QByteArrayView theirs)
{
    const QByteArray ending = lineEndingNear(ours.isEmpty() ? theirs : ours, 0);
    const auto firstLine = [](QByteArrayView text) { return text.first(lineFrom(text, 0).next); };
    const auto lastLine = [](QByteArrayView text) { return text.sliced(lineStart(text, text.size() - 1)); };
    while (!ours.isEmpty() && firstLine(ours) == firstLine(theirs)) {
        bytes += firstLine(ours);
        theirs = theirs.sliced(firstLine(ours).size());
        ours = ours.sliced(firstLine(ours).size());
    }
    const QByteArrayView rest = ours;
    while (!ours.isEmpty() && !theirs.isEmpty() && lastLine(ours) == lastLine(theirs)) {
        theirs.chop(lastLine(ours).size());
        ours.chop(lastLine(ours).size());
    }
    if (conflicts++ == 0)
        firstConflict = bytes.size();
    bytes.append(conflictOpener).append("ours" + ending).append(ours);
    bytes.append("=======" + ending).append(theirs);
    bytes.append(conflictCloser).append("theirs" + ending).append(rest.sliced(ours.size()));
}

void Merged::appendWhole(const Versions<QByteArray> &texts)
{
    if (const auto agreed = texts.agreed())
        bytes += *agreed;
    else
        appendConflict(texts.ours, texts.theirs);
}

void Merged::appendByLines(const Versions<QByteArray> &texts)
{
    if (texts.agreed())
        return appendWhole(texts);
    SideChanges ours(texts.base, texts.ours);
    SideChanges theirs(texts.base, texts.theirs);
    qsizetype copied = 0;
    while (!ours.atEnd() || !theirs.atEnd()) {
        const qsizetype begin = std::min(ours.nextBegin(), theirs.nextBegin());
        ByteRange clump{begin, begin};
        while (ours.widen(clump) || theirs.widen(clump)) {
        }
        bytes += ByteRange{copied, begin}.in(texts.base);
        appendWhole({clump.in(texts.base).toByteArray(), ours.versionOf(clump), theirs.versionOf(clump)});
        copied = clump.end;
    }
    bytes += texts.base.sliced(copied);
}

Merged mergeLines(const Versions<QByteArray> &texts)
{
    Merged merged;
    merged.appendByLines(texts);
    return merged;
}

std::optional<QByteArrayList> mergedOrder(const Versions<QByteArrayList> &keys)
{
    const auto sets = keys.mapped([](const QByteArrayList &list) { return QSet(list.begin(), list.end()); });
    const QSet<QByteArray> lasting = sets.base & sets.ours & sets.theirs;
    const auto orders = keys.mapped([&](const QByteArrayList &list) { return keysAmong(list, lasting); });
    const auto spine = orders.agreed();
    if (!spine)
        return std::nullopt;

    // Every other piece stays after the lasting one that it follows on its own side.
    QHash<QByteArray, QByteArrayList> followers;
    QSet<QByteArray> placed;
    for (const QByteArrayList &side : {keys.ours, keys.theirs}) {
        QByteArray leader;
        for (const QByteArray &key : side) {
            if (lasting.contains(key))
                leader = key;
            else if (!placed.contains(key))
                followers[leader].append(*placed.insert(key));
        }
    }
    QByteArrayList order = followers.value({});
    for (const QByteArray &key : *spine)
        order << key << followers.value(key);
    return order;
}

Versions<QByteArray> tidied(const Versions<QByteArray> &files)
{
    const bool keepsEndings = files.any(mixesLineEndings);
    return files.mapped([&](const QByteArray &file) {
        QByteArray text = hasByteOrderMark(file) ? file.sliced(contentStart(file)) : file;
        if (endsMidLine(file))
            text += lineEndingNear(file, file.size());
        return keepsEndings || !endsLinesWithCrlf(text) ? text : text.replace("\r\n", "\n");
    });
}

QByteArray withHabitsOf(const Versions<QByteArray> &files, QByteArray text)
{
    // Two sides cannot change a habit differently, as it has only two states.
    if (!files.any(mixesLineEndings) && *files.mapped(endsLinesWithCrlf).agreed())
        text.replace('\n', "\r\n");
    if (*files.mapped(endsMidLine).agreed() && text.endsWith('\n') && !conflictMarkerIn(text))
        text.chop(text.endsWith("\r\n") ? 2 : 1);
    return *files.mapped(hasByteOrderMark).agreed() ? "\xEF\xBB\xBF" + text : text;
}

Merged mergeTidied(const Versions<QByteArray> &files,
                   const std::function<Merged(const Versions<QByteArray> &)> &merge)
{
    if (const auto agreed = files.agreed())
        return {*agreed};
    Merged merged = merge(tidied(files));
    merged.bytes = withHabitsOf(files, merged.bytes);
    if (merged.conflicts > 0)
        merged.firstConflict = conflictMarkerIn(merged.bytes).value_or(ByteRange()).begin;
    return merged;
}

std::optional<ByteRange> conflictMarkerIn(QByteArrayView bytes)
{
    return markerLine(bytes, conflictOpener).or_else([&] { return markerLine(bytes, conflictCloser); });
}

} // namespace wj
