#include "core/text/merge.h"

#include "core/text/diff.h"

#include <QHash>
#include <QSet>

namespace wj {
namespace {

constexpr QByteArrayView conflictOpener("<<<<<<< ");
constexpr QByteArrayView conflictCloser(">>>>>>> ");

using Items = QByteArrayList;

/// One side's changes to the base, taken from the top down.
class Hunks
{
public:
    Hunks(const Items &base, const Items &side, Neighbours neighbours) : m_base(base), m_side(side)
    {
        for (const Hunk &hunk : hunksBetween(base, side)) {
            const qsizetype size = hunk.wasEnd - hunk.was;
            if (neighbours == Neighbours::Clash || size != hunk.nowEnd - hunk.now) {
                m_hunks.append(hunk);
                continue;
            }
            for (qsizetype step = 0; step < size; ++step)
                m_hunks.append({hunk.was + step, hunk.was + step + 1, hunk.now + step, hunk.now + step + 1});
        }
    }

    bool atEnd() const { return m_next == m_hunks.size(); }
    Hunk next() const { return atEnd() ? Hunk{m_base.size() + 1, m_base.size() + 1} : m_hunks[m_next]; }

    /// Takes the next change into `clump` if it meets it. Two insertions at one place always do.
    bool widen(Hunk &clump, Neighbours neighbours)
    {
        const Hunk hunk = next();
        const bool touches =
            hunk.was == clump.wasEnd
            && (neighbours == Neighbours::Clash || (hunk.wasEnd == hunk.was && clump.was == hunk.was));
        if (atEnd() || (!touches && hunk.was >= clump.wasEnd))
            return false;
        clump.wasEnd = std::max(clump.wasEnd, hunk.wasEnd);
        ++m_next;
        return true;
    }

    /// What this side has in place of `clump`, which holds the changes taken since the last call.
    Items versionOf(const Hunk &clump)
    {
        Items items;
        qsizetype at = clump.was;
        for (; m_used < m_next; ++m_used) {
            const Hunk &hunk = m_hunks[m_used];
            items += m_base.sliced(at, hunk.was - at) + m_side.sliced(hunk.now, hunk.nowEnd - hunk.now);
            at = hunk.wasEnd;
        }
        return items + m_base.sliced(at, clump.wasEnd - at);
    }

private:
    const Items &m_base;
    const Items &m_side;
    QList<Hunk> m_hunks;
    qsizetype m_next = 0;
    qsizetype m_used = 0;
};

/// Visits the runs of items that neither side changed, and those that one or both did, in order.
void forEachRun(const Versions<Items> &items, Neighbours neighbours,
                const std::function<void(const Versions<Items> &)> &visit)
{
    Hunks ours(items.base, items.ours, neighbours);
    Hunks theirs(items.base, items.theirs, neighbours);
    qsizetype copied = 0;
    const auto copyUpTo = [&](qsizetype end) {
        const Items same = items.base.sliced(copied, end - copied);
        visit({same, same, same});
    };
    while (!ours.atEnd() || !theirs.atEnd()) {
        const auto placeOf = [](const Hunk &hunk) { return std::pair(hunk.was, hunk.wasEnd); };
        Hunk clump = std::ranges::min(ours.next(), theirs.next(), {}, placeOf);
        while (ours.widen(clump, neighbours) || theirs.widen(clump, neighbours)) {
        }
        copyUpTo(clump.was);
        copied = clump.wasEnd;
        visit({items.base.sliced(clump.was, clump.wasEnd - clump.was), ours.versionOf(clump),
               theirs.versionOf(clump)});
    }
    copyUpTo(items.base.size());
}

/// Every key but those of `spine` stays after the one of them that it follows on its own side.
Items fleshedOut(const Items &spine, const Versions<Items> &keys)
{
    const QSet<QByteArray> lasting(spine.begin(), spine.end());
    QHash<QByteArray, Items> followers;
    QSet<QByteArray> placed;
    for (const Items &side : {keys.ours, keys.theirs}) {
        QByteArray leader;
        for (const QByteArray &key : side) {
            if (lasting.contains(key))
                leader = key;
            else if (!placed.contains(key))
                followers[leader].append(*placed.insert(key));
        }
    }
    Items order = followers.value({});
    for (const QByteArray &key : spine)
        order << key << followers.value(key);
    return order;
}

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

QByteArrayList linesOf(const QByteArray &bytes)
{
    Items lines;
    for (qsizetype at = 0; at < bytes.size(); at += lines.last().size())
        lines.append(bytes.sliced(at, lineFrom(bytes, at).next - at));
    return lines;
}

Outcomes<QByteArrayList> mergeItems(const Versions<QByteArrayList> &items, Neighbours neighbours,
                                    MergeFiner mergeFiner)
{
    Outcomes<Items> outcomes;
    forEachRun(items, neighbours, [&](const Versions<Items> &run) {
        const std::optional<Items> merged =
            run.agreed().or_else([&] { return mergeFiner ? mergeFiner(run) : std::nullopt; });
        outcomes.ours += merged.value_or(run.ours);
        outcomes.theirs += merged.value_or(run.theirs);
    });
    return outcomes;
}

Merged mergeLines(const Versions<QByteArray> &texts)
{
    Merged merged;
    forEachRun(texts.mapped(linesOf), Neighbours::Clash, [&](const Versions<Items> &run) {
        if (const auto agreed = run.agreed())
            merged.bytes += agreed->join();
        else
            merged.appendConflict(run.ours.join(), run.theirs.join());
    });
    return merged;
}

Outcomes<QByteArrayList> mergedOrder(const Versions<QByteArrayList> &keys)
{
    const auto sets = keys.mapped([](const Items &list) { return QSet(list.begin(), list.end()); });
    const QSet<QByteArray> lasting = sets.base & sets.ours & sets.theirs;
    const auto orders = keys.mapped([&](const Items &list) { return keysAmong(list, lasting); });
    const auto spine = orders.agreed().or_else([&]() -> std::optional<Items> {
        const auto [ours, theirs] = mergeItems(orders);
        const bool hasEachOnce = ours.size() == lasting.size() && QSet(ours.begin(), ours.end()) == lasting;
        return ours == theirs && hasEachOnce ? std::optional(ours) : std::nullopt;
    });
    if (!spine)
        return {fleshedOut(orders.ours, keys), fleshedOut(orders.theirs, keys)};
    const Items order = fleshedOut(*spine, keys);
    return {order, order};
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

Merged mergeTextFiles(const Versions<QByteArray> &files)
{
    if (const auto agreed = files.agreed())
        return {*agreed};
    Merged merged = mergeLines(tidied(files));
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
