#include "core/changes/review/map_differences.h"

#include "core/changes/maps/grid.h"
#include "core/changes/review/cell_differences.h"
#include "core/changes/review/level_differences.h"

#include <QHash>

#include <algorithm>

namespace wj::review {
namespace {

/// Among the pieces of a part, in which the rows follow.
constexpr int headerPiece = 0;

Version versionOfMap(const MapFile &map)
{
    Version version{map.bytes(), {0, map.bytes().size()}, {}, [&map](int part) -> QByteArray {
                        return 'z' + QByteArray::number(map.parts()[part].header.z);
                    }};
    for (int part = 0; part < map.parts().size(); ++part)
        version.pieces.append({map.linesRange(map.firstLineOf(part), map.firstLineOf(part + 1) - 1), part});
    return version;
}

Version versionOfPart(const MapFile &map, const MapPart &part, ByteRange range)
{
    Version version{map.bytes(),
                    range,
                    {{map.linesRange(part.line, part.line), headerPiece}},
                    [&part](int piece) -> QByteArray {
                        return piece == headerPiece ? "header"_ba
                                                    : 'y' + QByteArray::number(part.header.y + piece);
                    }};
    for (int piece = headerPiece; const MapRow &row : part.rows)
        version.pieces.append({map.linesRange(row.line, row.line), ++piece});
    return version;
}

bool holdsSpawns(const MapFile &map, ByteRange range)
{
    return std::ranges::any_of(map.blocks(), [&](const AutonomyBlock &block) {
        const ByteRange lines = map.linesRange(block.firstLine, block.lastLine);
        return std::max(lines.begin, range.begin) < std::min(lines.end, range.end);
    });
}

QString extentOf(const MapPart &part)
{
    return Tr::tr("%1×%2 at %3, %4")
        .arg(part.width)
        .arg(part.rows.size())
        .arg(part.header.x)
        .arg(part.header.y);
}

class MapComparison
{
public:
    MapComparison(const MapFile &was, const MapFile &now) : m_original(was), m_was(was), m_now(now) {}

    Differences run(const Legend &legend)
    {
        for (const int z : m_now.heights())
            compareCells(z, legend);
        const auto areAlike = [this](int was, int now) { return rowsOf(m_was, was) == rowsOf(m_now, now); };
        for (const Step &step : stepsBetween(versionOfMap(m_was), versionOfMap(m_now), areAlike)) {
            const MapPart *was = step.wasPieces.isEmpty() ? nullptr : &m_was.parts()[step.wasPieces.first()];
            const MapPart *now = step.nowPieces.isEmpty() ? nullptr : &m_now.parts()[step.nowPieces.first()];
            const qsizetype first = m_found.size();
            if (step.kind != Step::Paired) {
                m_found.append(differenceOf(step, m_was.bytes(), m_now.bytes()));
                m_found.last().subject = was || now ? Difference::Record : Difference::Text;
                m_found.last().label = was || now ? QString() : Tr::tr("Comments and layout");
            }
            if (was && now)
                comparePart(step, *was, *now);
            for (qsizetype index = first; index < m_found.size() && (was || now); ++index)
                nameLevel(m_found[index], (now ? now : was)->header);
        }
        return m_found;
    }

private:
    static QByteArrayView rowsOf(const MapFile &map, int part)
    {
        return map.linesRange(map.parts()[part].line + 1, map.firstLineOf(part + 1) - 1).in(map.bytes());
    }

    /// Also paints them into the old version, so that comparing its lines finds only the rest.
    void compareCells(int z, const Legend &legend)
    {
        const Level was = m_original.level(z);
        const Level now = m_now.level(z);
        const Cells cells = was.parts().size() == now.parts().size() ? differingCells(was, now) : Cells();
        if (cells.isEmpty())
            return;
        const Result<MapFile> painted = withCells(m_was, z, cells, legend);
        // Text typed in the source may be more than painting can do, or undo.
        if (!painted || !differingCells(painted->level(z), now).isEmpty()
            || !withCells(m_now, z, differingCells(now, was), legend)) {
            m_unpainted.insert(z, cells);
            return;
        }
        m_was = *painted;
        for (const Cells &patch : changes::maps::patchesOf(cells)) {
            setCells(m_found.emplace_back(), patch, was, now);
            nameLevel(m_found.last(), now.header());
        }
    }

    void comparePart(const Step &whole, const MapPart &was, const MapPart &now)
    {
        // Rows mean nothing without the corner that they count from, so they all go back together.
        const bool hasNewCorner = was.bounds().topLeft() != now.bounds().topLeft();
        Difference rows{.label = Tr::tr("Rows")};
        for (const Step &step :
             stepsBetween(versionOfPart(m_was, was, whole.was), versionOfPart(m_now, now, whole.now),
                          [](int, int) { return false; })) {
            Difference lines = differenceOf(step, m_was.bytes(), m_now.bytes());
            const int piece = (step.wasPieces + step.nowPieces).value(0, -1);
            if (piece > headerPiece || (piece == headerPiece && (hasNewCorner || step.kind == Step::Moved))) {
                if (step.kind == Step::Moved)
                    lines.undo = {{{step.home, step.home}, step.was.in(m_was.bytes()).toByteArray()},
                                  {step.now, {}}};
                rows.undo += lines.undo;
                rows.before += lines.before;
                rows.after += lines.after;
                continue;
            }
            const bool isSpawns = holdsSpawns(m_was, step.was) || holdsSpawns(m_now, step.now);
            lines.field = piece == headerPiece ? u"header"_s : isSpawns ? u"spawns"_s : QString();
            lines.label = piece == headerPiece ? Tr::tr("Header")
                          : isSpawns           ? Tr::tr("Spawns")
                                               : Tr::tr("Comments and layout");
            m_found.append(lines);
        }
        if (!rows.undo.isEmpty())
            addRows(rows, was, now);
    }

    void addRows(Difference rows, const MapPart &was, const MapPart &now)
    {
        sortSplices(rows.undo);
        rows.offset = rows.undo.first().range.begin;
        const int z = now.header.z;
        if (m_unpainted.contains(z)) {
            setCells(rows, m_unpainted.take(z), m_original.level(z), m_now.level(z));
        } else if (was.bounds() != now.bounds()) {
            rows.subject = Difference::Field;
            rows.field = u"size"_s;
            rows.label = Tr::tr("Size");
            rows.before = extentOf(was);
            rows.after = extentOf(now);
        }
        m_found.append(rows);
    }

    const MapFile &m_original;
    MapFile m_was;
    const MapFile &m_now;
    QHash<int, Cells> m_unpainted;
    Differences m_found;
};

} // namespace

Differences mapDifferences(const MapFile &was, const MapFile &now, const Legend &legend)
{
    const Reshaped reshaped = reshapedLike(was, now, legend);
    Differences found = reshaped.differences + MapComparison(reshaped.map, now).run(legend);
    std::ranges::stable_sort(found, {}, &Difference::offset);
    return found;
}

} // namespace wj::review
