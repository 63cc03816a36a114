#include "core/changes/maps/merge_level.h"

#include "core/changes/maps/merge_spawns.h"
#include "core/map/header_edits.h"
#include "core/map/paint.h"
#include "core/map/spawns/spawn_edits.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

std::optional<QByteArray> withHeader(const QByteArray &line, const Header &wanted)
{
    MapFile map(line);
    const auto splices = map.parts().size() == 1 ? setHeader(map, 0, wanted) : refuse({});
    if (!splices)
        return std::nullopt;
    map.apply(*splices);
    return map.bytes();
}

Header headerIn(const QByteArray &line)
{
    return readHeader(lineFrom(line, 0).in(line));
}

Header mergedItems(const Versions<Header> &headers, const QString &id, const Referee &referee)
{
    const auto settle = [&](const QString &name, const QString &label, std::optional<QString> Header::*item) {
        return referee.settle(id + u' ' + name, label, headers.mapped(item),
                              [](const std::optional<QString> &text) { return text.value_or(QString()); });
    };
    Header merged = headers.ours;
    merged.name = settle(u"name"_s, Tr::tr("Name"), &Header::name);
    merged.forest = settle(u"forest"_s, Tr::tr("Forest"), &Header::forest);
    merged.light = settle(u"light"_s, Tr::tr("Light"), &Header::light);
    merged.alignment =
        referee.settle(id + u" alignment"_s, Tr::tr("Alignment"), headers.mapped(&Header::alignment), toText);
    merged.flags.clear();
    for (const HeaderFlag &flag : headerFlags()) {
        if (referee.settle(id + u' ' + toText(flag.name), Tr::tr(flag.label),
                           headers.mapped([&](const Header &header) { return header.has(flag.name); }),
                           [](bool isSet) { return isSet ? Tr::tr("Yes") : Tr::tr("No"); }))
            merged.flags.append(flag.name);
    }
    return merged;
}

/// Merges a header's line item by item, and gives it this corner. Nothing if the line cannot say that.
std::optional<QByteArray> mergeHeader(const Versions<QByteArray> &lines, MapPosition corner,
                                      const QString &id, const Referee &referee)
{
    Header wanted = mergedItems(lines.mapped(headerIn), id, referee);
    wanted.x = corner.cell.x();
    wanted.y = corner.cell.y();
    wanted.z = corner.z;
    // A side that changed only items has nothing more to give. Any other changed the layout or a remark.
    for (const Hand side : {Theirs, Ours}) {
        const Hand from = referee.arbiter().doubtsBase() ? rivalOf(side) : Base;
        if (withHeader(of(lines, from), headerIn(of(lines, side))) == of(lines, side))
            return withHeader(of(lines, rivalOf(side)), wanted);
    }
    const auto alike =
        lines.mapped([&](const QByteArray &line) { return withHeader(line, wanted).value_or(line); });
    const Merged byWord = mergeLines(alike.mapped([](QByteArray line) { return line.replace(' ', " \n"); }));
    if (byWord.conflicts == 0 && !referee.arbiter().doubtsBase())
        return withHeader(QByteArray(byWord.bytes).replace(" \n", " "), wanted);
    return withHeader(referee.settle(id, Tr::tr("Header"), alike, toText), wanted);
}

/// Writes a level's merged cells back among its other lines.
class LevelWriter
{
public:
    LevelWriter(const Versions<LevelText> &texts, const MergedCells &cells, int z, const Referee &referee)
        : m_texts(texts), m_cells(cells), m_z(z), m_referee(referee)
    {
    }

    std::optional<QByteArrayList> run()
    {
        const std::optional<QByteArray> block = mergedBlock();
        if (!block || !chooseHost())
            return std::nullopt;
        const qsizetype count = of(m_texts, m_host).parts.size();
        const QList<Grid> grids = count == 1 ? QList<Grid>() : cellsByPart();
        gatherBreaks();
        QByteArrayList parts;
        qsizetype usualPlace = 0;
        for (int index = 0; index < count; ++index) {
            const auto versions = partsAt(index);
            const QString id = u"part %1 "_s.arg(index);
            const QByteArray comments =
                mergeOtherLines(id + u"comments"_s, versions.mapped(&PartText::comments));
            const Grid &grid = count == 1 ? m_cells.grid : grids[index];
            const QRect box = boxOf(grid, versions);
            const auto header = mergeHeader(versions.mapped(&PartText::header), {box.topLeft(), m_z},
                                            id + u"header"_s, m_referee);
            const QByteArray lead = mergeOtherLines(id + u"lead"_s, versions.mapped(&PartText::lead));
            const auto rows = rowsOf(grid, box, versions, index);
            if (!header || !rows)
                return std::nullopt;
            if (index == 0)
                usualPlace = comments.size() + header->size();
            parts.append(comments + *header + lead + *rows
                         + mergeOtherLines(id + u"trail"_s, versions.mapped(&PartText::trail)));
        }
        placeBlock(parts, *block, usualPlace);
        return parts;
    }

private:
    std::optional<QByteArray> mergedBlock() const
    {
        Versions<QByteArray> blocks;
        Versions<QSet<QPoint>> lost;
        for (const Hand hand : allHands) {
            const QByteArray header = "<z>0</z>\n";
            MapFile map(header + of(m_texts, hand).block);
            // Lairs lose the lines that were deleted. All else waits at the seam for a side to move it.
            QSet<QPoint> staying = of(m_cells.lost, hand);
            for (const SpawnPoint &point : spawnsOf(map, 0).points)
                staying.insert(point.cell.value_or(QPoint()));
            const auto moved = moveSpawns(map, 0, [&](QPoint cell) {
                return m_cells.keeps(hand, cell) || staying.contains(cell)
                           ? std::optional(m_cells.placeOf(hand, cell))
                           : std::nullopt;
            });
            if (!moved)
                return std::nullopt;
            map.apply(*moved);
            // Lairs grow across the lines that another version inserted, as they would have in turn.
            for (const Qt::Orientation way : {Qt::Horizontal, Qt::Vertical}) {
                const Frame &frame = way == Qt::Horizontal ? m_cells.columns : m_cells.rows;
                QList<int> lines;
                for (int track = 0; track < frame.size(); ++track) {
                    if (frame.isKept(track) && !frame[track].isIn.base && !of(frame[track].isIn, hand))
                        lines.append(frame.placeOf(track));
                }
                map.apply(closeLairs(map, 0, way, lines).value_or(Splices()));
            }
            of(blocks, hand) = map.bytes().sliced(header.size());
            for (const QPoint cell : of(m_cells.lost, hand))
                of(lost, hand).insert(m_cells.placeOf(hand, cell));
        }
        Versions<QSet<QPoint>> returned;
        for (const QPoint cell : m_texts.base.points()) {
            for (const Hand side : bothSides) {
                if (m_cells.keeps(Base, cell)
                    && (m_cells.columns.axis(side).deletes(cell.x())
                        || m_cells.rows.axis(side).deletes(cell.y())))
                    of(returned, side).insert(m_cells.placeOf(Base, cell));
            }
        }
        return mergeSpawns(blocks, lost, returned, m_referee);
    }

    /// Whether the side's parts are still the base's, in the same order.
    bool keepsParts(Hand side) const
    {
        return std::ranges::equal(
            m_texts.base.parts, of(m_texts, side).parts, [&](const auto &was, const auto &now) {
                return m_texts.base.parts.size() == 1 || was.box.isEmpty() || now.box.isEmpty()
                       || mergedBox(Base, was.box).intersects(mergedBox(side, now.box));
            });
    }

    QRect mergedBox(Hand hand, QRect box) const
    {
        return {m_cells.placeOf(hand, box.topLeft()), m_cells.placeOf(hand, box.bottomRight())};
    }

    /// The host's parts are the ones written. If it split or joined them, the other side's later
    /// headers and the lines round them have no sure place, and must hold no changes.
    bool chooseHost()
    {
        m_hasNewParts = !keepsParts(Ours) || !keepsParts(Theirs);
        m_host = m_hasNewParts && keepsParts(Ours) ? Theirs : Ours;
        if (!m_hasNewParts)
            return true;
        const auto laterLines = m_texts.mapped([](const LevelText &text) {
            QByteArrayList lines;
            for (const PartText &part : text.parts)
                lines << part.comments << part.header << part.lead << part.trail;
            return lines.sliced(3);
        });
        return !m_referee.arbiter().doubtsBase() && keepsParts(rivalOf(m_host))
               && of(laterLines, rivalOf(m_host)) == laterLines.base;
    }

    Versions<PartText> partsAt(int index) const
    {
        return forEachHand([&](Hand hand) {
            if (!m_hasNewParts || hand == m_host)
                return of(m_texts, hand).parts[index];
            PartText part = of(m_texts, m_host).parts[index];
            if (const PartText &first = of(m_texts, hand).parts.first(); index == 0)
                std::tie(part.comments, part.header, part.lead) =
                    std::tie(first.comments, first.header, first.lead);
            return part;
        });
    }

    /// Whose coordinates a part from partsAt() has.
    Hand authorOf(Hand hand) const { return m_hasNewParts ? m_host : hand; }

    /// Each cell goes to the part that holds it in the host, or in the other side, or else to the nearest.
    /// Rows count first, as a part that grew into another's rows would cover them.
    QList<Grid> cellsByPart() const
    {
        const QRect box = m_cells.grid.box();
        QList<Grid> grids(of(m_texts, m_host).parts.size(), Grid(box));
        const auto partAt = [&](QPoint tracks, QPoint cell) {
            for (const Hand hand : {m_host, authorOf(rivalOf(m_host))}) {
                const Level &level = *of(m_texts, hand).level;
                const int part = level.partAt(
                    {of(m_cells.columns[tracks.x()].place, hand), of(m_cells.rows[tracks.y()].place, hand)});
                if (part >= 0)
                    return level.parts().indexOf(part);
            }
            const QList<PartText> &parts = of(m_texts, m_host).parts;
            return qsizetype(std::ranges::min_element(
                                 parts, {},
                                 [&](const PartText &part) {
                                     const QRect near = mergedBox(m_host, part.box);
                                     return std::pair(
                                         std::max({0, near.top() - cell.y(), cell.y() - near.bottom()}),
                                         std::max({0, near.left() - cell.x(), cell.x() - near.right()}));
                                 })
                             - parts.begin());
        };
        for (int y = 0; y < m_cells.rows.size(); ++y) {
            for (int x = 0; x < m_cells.columns.size() && m_cells.rows.isKept(y); ++x) {
                const QPoint cell(m_cells.columns.placeOf(x), m_cells.rows.placeOf(y));
                if (m_cells.columns.isKept(x) && m_cells.grid.at(cell) != Grid::none)
                    grids[partAt({x, y}, cell)].row(cell.y())[cell.x() - box.left()] = m_cells.grid.at(cell);
            }
        }
        return grids;
    }

    /// From the box's left edge to the row's last cell.
    static std::span<const Grid::Code> cellsOf(const Grid &grid, int left, int y)
    {
        if (!grid.row(y))
            return {};
        std::span cells(grid.row(y) + (left - grid.box().left()), grid.box().right() + 1 - left);
        while (!cells.empty() && cells.back() == Grid::none)
            cells = cells.first(cells.size() - 1);
        return cells;
    }

    /// Round the cells that there are. A part with none keeps its corner.
    QRect boxOf(const Grid &grid, const Versions<PartText> &parts) const
    {
        QRect box;
        for (int y = grid.box().top(); y <= grid.box().bottom(); ++y) {
            const std::span cells = cellsOf(grid, grid.box().left(), y);
            const auto first =
                std::ranges::find_if(cells, [](Grid::Code code) { return code != Grid::none; });
            if (first != cells.end())
                box |= QRect(grid.box().left() + int(first - cells.begin()), y, int(cells.end() - first), 1);
        }
        const auto corners = parts.mapped([](const PartText &part) { return part.box.topLeft(); });
        return box.isNull() ? QRect(corners.agreed().value_or(corners.ours), QSize(0, 0)) : box;
    }

    /// Lines between two rows are in one place, whatever rows a side put in or took out just above them.
    int breakTrackOf(Hand hand, int y) const
    {
        const Frame &rows = m_cells.rows;
        int track = rows.trackAt(hand, y);
        while (
            track > 0
            && (!rows.isKept(track - 1) || (!rows[track - 1].isIn.base && !of(rows[track - 1].isIn, hand))))
            --track;
        return track;
    }

    void gatherBreaks()
    {
        for (const Hand hand : allHands) {
            for (int index = 0; const PartText &part : of(m_texts, hand).parts) {
                for (const auto &[y, lines] : part.breaks.asKeyValueRange())
                    of(m_breaks[{m_hasNewParts ? 0 : index, breakTrackOf(hand, y)}], hand) += lines;
                ++index;
            }
        }
    }

    std::optional<QByteArray> rowsOf(const Grid &grid, QRect box, const Versions<PartText> &parts, int index)
    {
        const bool takesAllBreaks = !m_hasNewParts || index + 1 == of(m_texts, m_host).parts.size();
        QByteArray text;
        text.reserve(parts.ours.whole.size() + parts.theirs.whole.size() / 8);
        for (int track = 0; track < m_cells.rows.size(); ++track) {
            const int y = m_cells.rows.placeOf(track);
            const bool isWithin = y >= box.top() && y <= box.bottom();
            if (const std::pair key(m_hasNewParts ? 0 : index, track);
                m_breaks.contains(key) && (isWithin || takesAllBreaks))
                text += mergeOtherLines(u"part %1 row %2"_s.arg(key.first).arg(track), m_breaks.take(key));
            if (!isWithin || !m_cells.rows.isKept(track))
                continue;
            const auto row = rowOf(cellsOf(grid, box.left(), y), parts, m_cells.rows[track]);
            if (!row || !checkRow(*row, y))
                return std::nullopt;
            text += *row;
        }
        return text;
    }

    std::optional<QByteArray> rowOf(std::span<const Grid::Code> cells, const Versions<PartText> &parts,
                                    const Frame::Track &track) const
    {
        const auto lines =
            forEachHand([&](Hand hand) { return of(parts, hand).row(of(track.place, authorOf(hand))); });
        const auto texts = lines.mapped([](const QByteArray &line) { return lineFrom(line, 0).in(line); });
        std::optional<QByteArray> text = cells.empty() ? "  " : bytesOf(cells); // an empty line is no row
        if (!text)
            return std::nullopt;
        const auto isHalved = texts.mapped([](QByteArrayView row) {
            return row.size() > 1 && (toText(row).size() - row.count('\r')) % 2 == 1;
        });
        if (*isHalved.agreed() && text->endsWith(' '))
            text->chop(1);
        // A stray CR takes no column, so only a row that is as a side left it can keep one.
        const Hand side = lines.ours == lines.base ? Theirs : Ours;
        if (of(texts, side).contains('\r') && of(texts, side).toByteArray().replace('\r', "") == text)
            return of(lines, side);
        const auto endings = lines.mapped([&](const QByteArray &line) {
            return lineEndingNear(line.isEmpty() ? parts.ours.header : line, 0);
        });
        return *text + *endings.agreed();
    }

    QByteArray mergeOtherLines(const QString &id, const Versions<QByteArray> &lines) const
    {
        return m_referee.mergeLines(id, Tr::tr("Comments and layout"), lines);
    }

    static void placeBlock(QByteArrayList &parts, QByteArray block, qsizetype usualPlace)
    {
        const QByteArray mark = '\n' + LevelText::blockMark.toByteArray();
        for (QByteArray &part : parts) {
            const qsizetype at = part.indexOf(mark);
            if (at >= 0)
                part.replace(mark, "\n").insert(at + 1, std::exchange(block, {}));
        }
        parts.first().insert(usualPlace, block);
    }

    const Versions<LevelText> &m_texts;
    const MergedCells &m_cells;
    int m_z;
    const Referee &m_referee;
    QMap<std::pair<int, int>, Versions<QByteArray>> m_breaks; ///< by part and track
    Hand m_host = Ours;
    bool m_hasNewParts = false;
};

} // namespace

std::optional<MergedLevel> mergeLevel(const Versions<LevelText> &texts, int z,
                                      const Versions<QList<QPoint>> &pins, const Legend &legend,
                                      const Referee &referee)
{
    Versions<Grid> grids;
    for (const Hand hand : allHands) {
        std::optional<Grid> grid = Grid::of(*of(texts, hand).level);
        if (!grid)
            return std::nullopt;
        of(grids, hand) = std::move(*grid);
    }
    const auto points = forEachHand([&](Hand hand) { return of(texts, hand).points() + of(pins, hand); });
    std::optional<MergedCells> cells = mergeCells(grids, points, legend, referee);
    if (!cells)
        return std::nullopt;
    // What one side alone changed comes out as that side left it, unless a pin stood in the way.
    const auto wholes = texts.mapped(&LevelText::wholes);
    if (const auto agreed = referee.arbiter().agreed(wholes)) {
        const Hand author = agreed == wholes.ours ? Ours : Theirs;
        if (of(texts, author).level->z() == z && !of(cells->isOverruled, author))
            return MergedLevel{*agreed, std::move(*cells)};
    }
    return LevelWriter(texts, *cells, z, referee).run().transform([&](const QByteArrayList &parts) {
        return MergedLevel{parts, std::move(*cells)};
    });
}

} // namespace wj::changes::maps
