#include "core/store/merge.h"

#include "core/text/diff.h"

namespace wj {
namespace {

/// What a change lays claim to: more than its own lines, where they cannot be judged alone.
ByteRange claimOf(const Document::Content &base, const Splice &splice)
{
    const ByteRange range = splice.range;
    if (const Jar *jar = std::get_if<Jar>(&base); jar && jar->size() > 0) {
        const ByteRange first = (*jar)[jar->recordAt(range.begin)].range();
        const ByteRange last = (*jar)[jar->recordAt(std::max(range.end - 1, range.begin))].range();
        const bool addsRecords =
            range.size() == 0 && (splice.bytes.startsWith("%%") || splice.bytes.trimmed().endsWith("%%"));
        return addsRecords ? range
                           : ByteRange{std::min(first.begin, range.begin), std::max(last.end, range.end)};
    }
    ByteRange claim = range;
    const MapFile *map = std::get_if<MapFile>(&base);
    for (const MapPart &part : map ? map->parts() : QList<MapPart>()) {
        // Once x changes, a row from the other side would be out of line.
        if (range.contains(map->lines()[part.line].begin) && !part.rows.isEmpty()
            && readHeader(
                   lineFrom(splice.bytes, std::max<qsizetype>(splice.bytes.indexOf('<'), 0)).in(splice.bytes))
                       .x
                   != part.header.x)
            claim.end = std::max(claim.end, map->linesRange(part.line, part.rows.last().line).end + 1);
    }
    return claim;
}

} // namespace

Result<QByteArray> mergeOutsideChange(const Document &document, const QByteArray &theirs)
{
    QByteArray bytes = document.savedBytes().value_or(QByteArray());
    const Document::Content base = Document::read(document.role(), bytes);
    const Splices mine = diffLines(bytes, document.bytes());
    QList<ByteRange> claims;
    for (const Splice &splice : mine)
        claims.append(claimOf(base, splice));
    Splices both = mine;
    for (const Splice &splice : diffLines(bytes, theirs)) {
        if (mine.contains(splice))
            continue;
        const ByteRange claim = claimOf(base, splice);
        const auto clashes = [&](ByteRange other) {
            return other == claim || (other.begin < claim.end && claim.begin < other.end);
        };
        if (std::ranges::any_of(claims, clashes))
            return refuse(Tr::tr("Both changed the same place, near line %1.")
                              .arg(positionOf(bytes, splice.range.begin).line));
        both.append(splice);
    }
    sortSplices(both);
    applySplices(bytes, both);
    return bytes;
}

} // namespace wj
