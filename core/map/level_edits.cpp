#include "core/map/level_edits.h"

#include "core/map/autonomy.h"
#include "core/map/faults.h"
#include "core/map/header_edits.h"
#include "core/map/shapes.h"
#include "core/text/limits.h"
#include "core/text/shared_ends.h"

#include <algorithm>

namespace wj {
namespace {

int lastLineOf(const MapFile &map, int part)
{
    return map.firstLineOf(part + 1) - 1;
}

QList<int> commentLines(const MapFile &map, int part)
{
    QList<int> lines;
    for (int line = map.firstLineOf(part); line <= lastLineOf(map, part); ++line) {
        if (map.lines()[line].kind == MapLine::Comment)
            lines.append(line);
    }
    return lines;
}

MapFile changedBy(MapFile map, const Splices &splices)
{
    map.apply(splices);
    return map;
}

/// A block belongs to the last `<z>` above it, so many changes can hand it to a level that has one already.
Result<Splices> keepingBlocks(const MapFile &map, const Splices &splices, qsizetype added = 0)
{
    if (changedBy(map, splices).blocks().size() != map.blocks().size() + added)
        return refuse(Tr::tr("One z would have two autonomy blocks, and the game would read the second as "
                             "cells. Remove one first."));
    return splices;
}

/// Makes the given lines of the file read `wanted`, leaving those that agree. Extra lines follow the last
/// one changed, or go before line `fallback` if there were none.
Splices rewriteLines(const MapFile &map, const QList<int> &lines, const QStringList &wanted, int fallback)
{
    const auto agrees = [&](int line, const QString &text) { return toText(map.lineText(line)) == text; };
    const auto [head, tail] = sharedEnds(lines, wanted, agrees);
    Splices splices;
    qsizetype i = head;
    for (; i < lines.size() - tail; ++i) {
        if (i < wanted.size() - tail)
            splices += spliceDifference(map.bytes(), map.lines()[lines[i]].range(),
                                        encodeLike(map.lineText(lines[i]), wanted[i]));
        else
            splices.append({map.linesRange(lines[i], lines[i]), {}});
    }
    const int before = i > 0 ? lines[i - 1] + 1 : lines.value(0, fallback);
    const qsizetype at = map.linesRange(before, before).begin;
    QByteArray extra;
    for (; i < wanted.size() - tail; ++i)
        extra += wanted[i].toUtf8() + lineEndingNear(map.bytes(), at);
    if (!extra.isEmpty())
        splices.append(insertLines(map.bytes(), at, extra));
    return splices;
}

QList<int> bodyLines(const AutonomyBlock &block)
{
    QList<int> lines;
    for (int line = block.firstLine + 1; line < block.lastLine + (block.isClosed ? 0 : 1); ++line)
        lines.append(line);
    return lines;
}

QString heightTaken(int z)
{
    return Tr::tr("There is already a level at z %1. Choose another height.").arg(z);
}

} // namespace

Result<Splices> addLevel(const MapFile &map, const Header &header, const Cells &cells)
{
    if (map.level(header.z).exists())
        return refuse(heightTaken(header.z));
    return formatHeader(header).transform([&](QByteArray lines) {
        lines += '\n' + cells.toText().toUtf8();
        const qsizetype end = map.bytes().size();
        return Splices{insertLines(map.bytes(), end, lines.replace('\n', lineEndingNear(map.bytes(), end)))};
    });
}

Result<Splices> addLevel(const MapFile &map, const Header &header, QSize size, const Legend &legend,
                         Material ground)
{
    if (qint64(size.width()) * size.height() > limits::levelCells)
        return refuse(Tr::tr("A level holds at most %L1 cells.").arg(limits::levelCells));
    const Material edge = ground == Material::Floor   ? Material::Wall
                          : ground == Material::Water ? Material::Reef
                                                      : Material::Rock;
    return addLevel(map, header,
                    size.isEmpty() ? Cells()
                                   : roomShape({{}, size}, legend.material(edge), legend.material(ground)));
}

Result<Splices> duplicateLevel(const MapFile &map, int z, int newZ)
{
    if (map.level(newZ).exists())
        return refuse(heightTaken(newZ));
    const qsizetype end = map.bytes().size();
    QByteArray lines;
    const Level level = map.level(z);
    for (const int part : level.parts()) {
        lines += map.linesRange(map.parts()[part].line, lastLineOf(map, part)).in(map.bytes());
        if (!lines.endsWith('\n'))
            lines += lineEndingNear(map.bytes(), end);
    }
    const MapFile copy(lines);
    return changeHeaders(copy, z, [newZ](Header &header) { header.z = newZ; })
        .and_then([&](const Splices &splices) {
            return keepingBlocks(map, {insertLines(map.bytes(), end, changedBy(copy, splices).bytes())},
                                 copy.blocks().size());
        });
}

Splices deleteLevel(const MapFile &map, int z)
{
    QList<ByteRange> runs;
    const Level level = map.level(z);
    for (const int part : level.parts()) {
        const ByteRange range =
            map.linesRange(part == 0 ? map.parts()[0].line : map.firstLineOf(part), lastLineOf(map, part));
        if (!runs.isEmpty() && runs.last().end == range.begin)
            runs.last().end = range.end;
        else
            runs.append(range);
    }
    Splices splices;
    for (const ByteRange &run : std::as_const(runs))
        splices += replaceLines(map.bytes(), run, {});
    return splices;
}

Result<Splices> changeHeight(const MapFile &map, int z, int newZ)
{
    return changeHeaders(map, z, [newZ](Header &header) { header.z = newZ; })
        .and_then([&](const Splices &splices) -> Result<Splices> {
            if (z != newZ && map.level(newZ).exists() && overlapIn(changedBy(map, splices), newZ))
                return refuse(Tr::tr("The level at z %1 has cells in the same places, which would stop the "
                                     "game loading the map. "
                                     "Choose another height.")
                                  .arg(newZ));
            return keepingBlocks(map, splices);
        });
}

QString commentsOf(const MapFile &map, int part)
{
    const QStringList comments =
        mapped(commentLines(map, part), [&](int line) { return toText(map.lineText(line)).sliced(2); });
    return comments.join(u'\n');
}

Result<Splices> setComments(const MapFile &map, int part, const QString &text)
{
    const QString old = commentsOf(map, part);
    if (text == old)
        return Splices();
    QStringList wanted = text.isEmpty() ? QStringList() : text.split(u'\n');
    for (QString &line : wanted) {
        if (line.contains(u"<z>") && !old.split(u'\n').contains(line))
            return refuse(Tr::tr("A comment cannot hold <z>: the game reads it even there."));
        line.prepend(u"//"_s);
    }
    return keepingBlocks(map, rewriteLines(map, commentLines(map, part), wanted, map.parts()[part].line));
}

QString blockText(const MapFile &map, int z)
{
    const AutonomyBlock *block = map.blockOf(z);
    if (!block)
        return {};
    return mapped(bodyLines(*block), [&](int line) { return toText(map.lineText(line)); }).join(u'\n');
}

Result<Splices> setBlockText(const MapFile &map, int z, const QString &text)
{
    const AutonomyBlock *block = map.blockOf(z);
    if (text == blockText(map, z) || (!block && text.trimmed().isEmpty()))
        return Splices();
    if (text.trimmed().isEmpty())
        return replaceLines(map.bytes(), map.linesRange(block->firstLine, block->lastLine), {});
    if (text.contains(u"<z>") || text.contains(u"autonomy>"))
        return refuse(Tr::tr("Give only what goes inside the block, with no <autonomy> or <z> tag."));
    const Splices splices =
        block ? rewriteLines(map, bodyLines(*block), text.split(u'\n'), block->firstLine + 1)
              : rewriteLines(map, {}, (u"<autonomy>\n"_s + text + u"\n</autonomy>"_s).split(u'\n'),
                             map.parts()[map.level(z).parts().first()].line + 1);
    const MapFile changed = changedBy(map, splices);
    if (const AutonomyBlock *written = changed.blockOf(z)) {
        if (const auto fault = blockFault(changed, *written))
            return refuse(*fault);
    }
    return keepingBlocks(map, splices, block ? 0 : 1);
}

} // namespace wj
