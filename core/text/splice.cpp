#include "core/text/splice.h"

#include "core/system/posix.h"
#include "core/text/shared_ends.h"

#include <algorithm>

namespace wj {
namespace {

bool lacksFinalNewline(QByteArrayView bytes)
{
    return bytes.size() > contentStart(bytes) && !bytes.endsWith('\n');
}

/// An empty last line exists only through its ending, so that one stays.
void chopFinalEnding(QByteArray &lines)
{
    const qsizetype ending = lines.endsWith("\r\n") ? 2 : lines.endsWith('\n') ? 1 : 0;
    if (lines.size() > ending && lines[lines.size() - ending - 1] != '\n')
        lines.chop(ending);
}

/// With some to spare, so that the next small edit needs no copy.
QByteArray withRoomFor(qsizetype size)
{
    constexpr qsizetype spare = 1024;
    QByteArray bytes;
    bytes.reserve(size + spare);
    posix::expectToFill(bytes.data(), size);
    return bytes;
}

} // namespace

Splices applySplices(QByteArray &bytes, const Splices &splices)
{
    Splices inverse;
    inverse.reserve(splices.size());
    qsizetype growth = 0;
    bool keepsOffsets = true;
    for (const auto &[range, replacement] : splices) {
        const qsizetype begin = range.begin + growth;
        inverse.append({{begin, begin + replacement.size()}, range.in(bytes).toByteArray()});
        growth += replacement.size() - range.size();
        keepsOffsets = keepsOffsets && growth == 0;
    }
    const bool hasOwnRoom = bytes.isDetached() && bytes.size() + growth <= bytes.capacity();
    if (hasOwnRoom && (keepsOffsets || splices.size() == 1)) {
        for (const auto &[range, replacement] : splices)
            bytes.replace(range.begin, range.size(), replacement);
        return inverse;
    }
    QByteArray result = withRoomFor(bytes.size() + growth);
    qsizetype copied = 0;
    for (const auto &[range, replacement] : splices) {
        result.append(ByteRange{copied, range.begin}.in(bytes)).append(replacement);
        copied = range.end;
    }
    bytes = result.append(QByteArrayView(bytes).sliced(copied));
    return inverse;
}

Splices spliceDifference(QByteArrayView bytes, ByteRange range, QByteArrayView replacement)
{
    const SharedEnds ends = sharedEnds(range.in(bytes), replacement);
    if (ends.head == range.size() && ends.head == replacement.size())
        return {};
    return {{{range.begin + ends.head, range.end - ends.tail}, ends.middleOf(replacement).toByteArray()}};
}

Splice insertLines(QByteArrayView bytes, qsizetype offset, QByteArray lines)
{
    if (offset == bytes.size() && lacksFinalNewline(bytes) && !lines.isEmpty()) {
        chopFinalEnding(lines);
        lines.prepend(lineEndingNear(bytes, offset));
    }
    return {{offset, offset}, lines};
}

Splices replaceLines(QByteArrayView bytes, ByteRange range, QByteArray lines)
{
    if (range.size() == 0)
        return lines.isEmpty() ? Splices() : Splices{insertLines(bytes, range.begin, lines)};
    if (range.end == bytes.size() && lacksFinalNewline(bytes)) {
        if (lines.isEmpty() && range.begin > contentStart(bytes)) {
            range.begin = lineStart(bytes, range.begin - 1);
            lines = ByteRange{range.begin, lineFrom(bytes, range.begin).next}.in(bytes).toByteArray();
        }
        chopFinalEnding(lines);
    }
    return spliceDifference(bytes, range, lines);
}

ByteRange spanOf(const Splices &splices)
{
    return splices.isEmpty() ? ByteRange() : ByteRange{splices.first().range.begin, splices.last().range.end};
}

qsizetype offsetAfter(const Splices &splices, qsizetype offset)
{
    qsizetype growth = 0;
    for (const auto &[range, replacement] : splices) {
        if (range.end > offset)
            return growth + std::min(offset, range.begin);
        growth += replacement.size() - range.size();
    }
    return offset + growth;
}

Result<Splices> unlessLosingBytes(QByteArrayView bytes, const Splices &splices)
{
    constexpr QByteArrayView standIn("\xEF\xBF\xBD");
    qsizetype added = 0;
    for (const auto &[range, replacement] : splices)
        added += replacement.count(standIn) - range.in(bytes).count(standIn);
    if (added > 0)
        return refuse(
            Tr::tr("The character %1 stands for a byte that is not UTF-8, and writing it would lose that "
                   "byte. Convert the file first, from Problems, or move the text in the source.")
                .arg(QChar::ReplacementCharacter));
    return splices;
}

void sortSplices(Splices &splices)
{
    std::ranges::stable_sort(
        splices, {}, [](const Splice &splice) { return std::pair(splice.range.begin, splice.range.end); });
}

} // namespace wj
