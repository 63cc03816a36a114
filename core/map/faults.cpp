#include "core/map/faults.h"

#include "core/map/autonomy.h"
#include "core/map/legend.h"
#include "core/text/lists.h"
#include "core/text/result.h"

#include <algorithm>

namespace wj {
namespace {

QString listed(const QList<QByteArrayView> &choices)
{
    return commaList(mapped(choices, toText));
}

std::optional<QString> tagFault(QByteArrayView line, char letter)
{
    const Tag tag = findTag(line, letter);
    const QChar name = QChar::fromLatin1(letter);
    if (tag.opener < 0)
        return std::nullopt;
    if (tag.closer >= 0 && tag.closer < tag.opener)
        return Tr::tr("</%1> comes before <%1>. Swap them.").arg(name);
    if (tag.closer < 0)
        return letter == 'z' ? std::optional(Tr::tr("<z> is not closed. Add </z> after its number."))
                             : std::nullopt;
    const QByteArrayView value = tag.value().in(line);
    if (letter == 'z' && !tagNumber(line, letter))
        return Tr::tr("<z> holds “%1”. Give it a whole number.").arg(toText(value));
    if ((letter == 'x' || letter == 'y') && !tagNumber(line, letter))
        return Tr::tr("<%1> holds “%2”. Give it a whole number from -32768 to 32767.")
            .arg(name, toText(value));
    const QList<QByteArrayView> &choices = letter == 'f' ? forestValues() : lightValues();
    if ((letter == 'f' || letter == 'l') && !isChoiceOf(value, choices))
        return Tr::tr("<%1> holds “%2”. Use one of: %3.").arg(name, toText(value), listed(choices));
    return std::nullopt;
}

void addLineFaults(const MapFile &map, QList<MapFault> &faults)
{
    bool hasOrphan = false;
    for (const MapLine &line : map.lines()) {
        if (line.kind == MapLine::Orphan && !std::exchange(hasOrphan, true)) {
            faults.append(
                {MapFault::RowBeforeHeader, line.range(),
                 Tr::tr("This row comes before any header. Put a header such as <z>0</z> above it, at the "
                        "start of a line, or start this line with //.")});
        }
        if (line.kind == MapLine::PlainRow || line.kind == MapLine::BlockBody)
            continue;
        const QByteArrayView text = line.range().in(map.bytes());
        const QByteArrayView tags(line.kind == MapLine::Heading ? "zxynfl" : "z");
        for (const char letter : tags) {
            if (const auto fault = tagFault(text, letter)) {
                const qsizetype opener = line.begin + findTag(text, letter).opener;
                faults.append({MapFault::BadTag, {opener, opener + 3}, *fault});
            }
        }
    }
}

void addFireFaults(const MapFile &map, const Legend &legend, QList<MapFault> &faults)
{
    std::vector<Glyph> cells;
    for (const MapPart &part : map.parts()) {
        for (const MapRow &row : part.rows) {
            const QByteArrayView text = map.lineText(row.line);
            if (!text.contains('*'))
                continue;
            cells.resize(row.width);
            map.readRow(row, 0, cells);
            const auto bad = std::ranges::find_if(cells, [&](Glyph glyph) { return legend.isFatal(glyph); });
            if (bad == cells.end())
                continue;
            const qsizetype begin =
                map.lines()[row.line].begin + byteLengthOf(text, (bad - cells.begin()) * 2);
            faults.append({MapFault::BadFire,
                           {begin, begin + 1},
                           Tr::tr("“%1” is no kind of fire. Follow * with another *, t, O or a digit.")
                               .arg(bad->text())});
        }
    }
}

} // namespace

std::optional<MapFault> overlapIn(const MapFile &map, int z)
{
    const Level level = map.level(z);
    if (level.parts().size() < 2)
        return std::nullopt;
    struct Run
    {
        int y, begin, end, line;
        auto operator<=>(const Run &) const = default;
    };
    std::vector<Run> runs;
    for (const int index : level.parts()) {
        const MapPart &part = map.parts()[index];
        for (int y = part.header.y; const MapRow &row : part.rows)
            runs.push_back({y++, part.header.x, part.header.x + row.width, row.line});
    }
    std::ranges::sort(runs);
    const auto clash = std::ranges::adjacent_find(
        runs, [](const Run &a, const Run &b) { return a.y == b.y && b.begin < a.end; });
    if (clash == runs.end())
        return std::nullopt;
    const auto [earlier, later] = std::minmax(clash[0].line, clash[1].line);
    return MapFault{MapFault::Overlap, map.lines()[later].range(),
                    Tr::tr("Lines %1 and %2 both hold the cell %3, %4 of level %5; void counts too. Move one "
                           "part, or shorten its row.")
                        .arg(earlier + 1)
                        .arg(later + 1)
                        .arg(clash[1].begin)
                        .arg(clash[1].y)
                        .arg(z)};
}

QList<MapFault> mapFaults(const MapFile &map, const Legend &legend)
{
    QList<MapFault> faults;
    addLineFaults(map, faults);
    addFireFaults(map, legend, faults);
    for (const AutonomyBlock &block : map.blocks()) {
        if (const auto fault = blockFault(map, block))
            faults.append({MapFault::BadBlock, map.lines()[block.firstLine].range(), *fault});
    }
    QHash<int, int> partsAt;
    for (const MapPart &part : map.parts()) {
        if (const auto overlap = ++partsAt[part.header.z] == 2 ? overlapIn(map, part.header.z) : std::nullopt)
            faults.append(*overlap);
    }
    std::ranges::stable_sort(faults, {}, [](const MapFault &fault) { return fault.range.begin; });
    return faults;
}

} // namespace wj
