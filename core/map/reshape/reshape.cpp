#include "core/map/reshape/reshape.h"

#include "core/map/faults.h"
#include "core/map/header_edits.h"
#include "core/map/paint.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/text/limits.h"

#include <algorithm>

namespace wj {
namespace {

/// What becomes of a part: where it starts, and each row's text and how often that is written.
struct PartPlan
{
    struct Row
    {
        QByteArray text;
        int copies = 1;
    };

    QPoint origin;
    QList<Row> rows;
};

/// Columns are pairs of UTF-16 units, and CRs take none.
qsizetype offsetOfColumn(QByteArrayView row, qint64 column)
{
    const qsizetype units = std::clamp<qint64>(column * 2, 0, row.size());
    qsizetype offset = byteLengthOf(row, units);
    for (qsizetype skipped = 0; row.first(offset).count('\r') > skipped;) {
        skipped = row.first(offset).count('\r');
        offset = byteLengthOf(row, units + skipped);
    }
    return offset;
}

/// Where an edge between columns or rows goes.
int movedEdge(int edge, const Reshape &reshape)
{
    return edge <= reshape.at ? edge : std::max(edge + reshape.count, reshape.at);
}

void spliceColumns(PartPlan &plan, const Reshape &reshape)
{
    const qint64 column = qint64(reshape.at) - plan.origin.x();
    for (auto &[text, copies] : plan.rows) {
        const qsizetype begin = offsetOfColumn(text, column);
        const qsizetype end = offsetOfColumn(text, column + std::max(-reshape.count, 1));
        if (reshape.count < 0)
            text.remove(begin, end - begin);
        else if (begin < end)
            text.insert(begin, text.sliced(begin, end - begin).leftJustified(2).repeated(reshape.count));
    }
    plan.origin.rx() = movedEdge(plan.origin.x(), reshape);
}

void spliceRows(PartPlan &plan, const Reshape &reshape)
{
    for (int y = plan.origin.y(); PartPlan::Row & row : plan.rows) {
        row.copies = !reshape({0, y}) ? 0 : y == reshape.at ? reshape.count + 1 : 1;
        ++y;
    }
    plan.origin.ry() = movedEdge(plan.origin.y(), reshape);
}

void cropPart(PartPlan &plan, QRect box)
{
    for (int y = plan.origin.y(); PartPlan::Row & row : plan.rows) {
        row.text.truncate(y < box.top() || y > box.bottom()
                              ? 0
                              : offsetOfColumn(row.text, qint64(box.right()) + 1 - plan.origin.x()));
        row.text.remove(0, offsetOfColumn(row.text, qint64(box.left()) - plan.origin.x()));
        ++y;
    }
    plan.origin.rx() = std::max(plan.origin.x(), box.left());
}

void trimPart(PartPlan &plan)
{
    std::optional<qsizetype> margin;
    for (auto &[text, copies] : plan.rows) {
        while (text.endsWith(' '))
            text.chop(1);
        if (toText(text).remove(u'\r').size() % 2 == 1)
            text += ' ';
        const qsizetype lead =
            std::ranges::find_if(text, [](char byte) { return byte != ' '; }) - text.begin();
        if (!text.isEmpty())
            margin = std::min(lead / 2, margin.value_or(lead));
    }
    for (PartPlan::Row &row : plan.rows)
        row.text.remove(0, margin.value_or(0) * 2);
    plan.origin.rx() += int(margin.value_or(0));
}

/// An empty line is no row. So one at either end goes, and one between others keeps a void cell.
void settleEmptyRows(PartPlan &plan)
{
    const auto hasCells = [](const PartPlan::Row &row) { return !row.text.isEmpty(); };
    const auto first = std::ranges::find_if(plan.rows, hasCells);
    const auto end = std::find_if(plan.rows.rbegin(), plan.rows.rend(), hasCells).base();
    if (first != plan.rows.end())
        plan.origin.ry() += int(first - plan.rows.begin());
    for (auto row = plan.rows.begin(); row != plan.rows.end(); ++row) {
        if (row < first || row >= end)
            row->copies = 0;
        else if (row->text.isEmpty())
            row->text = "  ";
    }
}

PartPlan planPart(const MapFile &map, const MapPart &part, const Reshape &reshape)
{
    PartPlan plan{part.bounds().topLeft()};
    for (const MapRow &row : part.rows)
        plan.rows.append({map.lineText(row.line).toByteArray()});
    if (reshape.kind == Reshape::Columns)
        spliceColumns(plan, reshape);
    else if (reshape.kind == Reshape::Rows)
        spliceRows(plan, reshape);
    else if (reshape.kind == Reshape::Trim)
        trimPart(plan);
    else
        cropPart(plan, reshape.box);
    settleEmptyRows(plan);
    return plan;
}

Result<Splices> writePart(const MapFile &map, int index, const PartPlan &plan)
{
    const MapPart &part = map.parts()[index];
    Header header = part.header;
    if (std::ranges::any_of(plan.rows, &PartPlan::Row::copies)) {
        header.x = plan.origin.x();
        header.y = plan.origin.y();
    }
    Result<Splices> splices = setHeader(map, index, header);
    QList<ByteRange> removed;
    for (qsizetype row = 0; splices && row < plan.rows.size(); ++row) {
        const auto &[text, copies] = plan.rows[row];
        const int line = part.rows[row].line;
        const ByteRange whole = map.linesRange(line, line);
        if (copies == 0 && !removed.isEmpty() && removed.last().end == whole.begin) {
            removed.last().end = whole.end;
        } else if (copies == 0) {
            removed.append(whole);
        } else if (copies > 1) {
            splices->append({{whole.begin, whole.begin},
                             (text + lineEndingNear(map.bytes(), whole.begin)).repeated(copies - 1)});
        } else if (text != map.lineText(line)) {
            if (const auto checked = checkRow(text, part.header.y + int(row)); !checked)
                return refuse(checked.error());
            *splices += spliceDifference(map.bytes(), map.lines()[line].range(), text);
        }
    }
    for (const ByteRange &range : std::as_const(removed))
        *splices += replaceLines(map.bytes(), range, {});
    return splices;
}

Result<void> checkExtent(QRect bounds, const Reshape &reshape)
{
    qint64 width = bounds.width();
    qint64 height = bounds.height();
    if (reshape.kind == Reshape::Columns || reshape.kind == Reshape::Rows) {
        const bool isAcross = reshape.kind == Reshape::Columns;
        const int first = isAcross ? bounds.left() : bounds.top();
        const int last = isAcross ? bounds.right() : bounds.bottom();
        if (reshape.at < first || reshape.at > last || qint64(reshape.at) - reshape.count - 1 > last)
            return refuse((isAcross ? Tr::tr("This level’s columns run from %1 to %2. Stay within them.")
                                    : Tr::tr("This level’s rows run from %1 to %2. Stay within them."))
                              .arg(first)
                              .arg(last));
        (isAcross ? width : height) += reshape.count;
    } else if (reshape.kind != Reshape::Trim && reshape.box.isEmpty()) {
        return refuse(Tr::tr("The width and the height must be at least 1."));
    } else if (reshape.kind == Reshape::Resize) {
        width = reshape.box.width();
        height = reshape.box.height();
    }
    if (reshape.count >= 0 && width * height > limits::levelCells
        && (width > bounds.width() || height > bounds.height()))
        return refuse(Tr::tr("A level holds at most %L1 cells.").arg(limits::levelCells));
    return {};
}

/// The cells of `box` that lie outside `old`.
Cells marginOf(QRect box, QRect old, Glyph glyph)
{
    Cells cells;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        if (y < old.top() || y > old.bottom()) {
            cells.fill({box.left(), y}, box.width(), glyph);
        } else {
            cells.fill({box.left(), y}, std::max(old.left() - box.left(), 0), glyph);
            cells.fill({old.right() + 1, y}, std::max(box.right() - old.right(), 0), glyph);
        }
    }
    return cells;
}

/// Ground for the copies that inserting has made of stairs: what lies before them, or else floor.
Cells groundForCopiedStairs(const Level &level, const Reshape &reshape, const Legend &legend)
{
    const bool isAcross = reshape.kind == Reshape::Columns;
    const QPoint step = isAcross ? QPoint(1, 0) : QPoint(0, 1);
    QRect line = level.bounds();
    isAcross ? line.setRect(reshape.at, line.y(), 1, line.height())
             : line.setRect(line.x(), reshape.at, line.width(), 1);
    const auto isStairs = [&](Glyph glyph) {
        // Those that only the database links have no trait, but are listed with the rest.
        return legend[glyph].traits.testAnyFlags({LegendEntry::Up, LegendEntry::Down})
               || (legend.knows(legend.material(Material::StairsUp))
                   && legend[glyph].group == legend[legend.material(Material::StairsUp)].group);
    };
    Cells ground;
    cellsIn(level, line).forEach([&](QPoint cell, Glyph glyph) {
        const Glyph before = level.at(cell - step);
        const bool isPlain = legend.isPassable(before) && !isStairs(before)
                             && !legend[before].traits.testAnyFlags({LegendEntry::Hazard, LegendEntry::Door});
        for (int copy = 0; copy < reshape.count && isStairs(glyph); ++copy)
            ground.set(cell + copy * step, isPlain && legend[before].group == legend[legend.floor()].group
                                               ? before
                                               : legend.floor());
    });
    return ground;
}

} // namespace

std::optional<QPoint> Reshape::operator()(QPoint cell) const
{
    if (kind == Crop || kind == Resize)
        return box.contains(cell) ? std::optional(cell) : std::nullopt;
    int &along = kind == Columns ? cell.rx() : cell.ry();
    if (kind == Trim || along < at)
        return cell;
    along += count;
    return along < at ? std::nullopt : std::optional(cell);
}

Result<Splices> reshapeCells(const MapFile &map, int z, const Reshape &reshape, const Legend &legend)
{
    const Level level = map.level(z);
    if (const auto checked =
            checkEditable(map, z).and_then([&] { return checkExtent(level.bounds(), reshape); });
        !checked)
        return refuse(checked.error());
    Splices splices;
    for (const int index : level.parts()) {
        const auto written = writePart(map, index, planPart(map, map.parts()[index], reshape));
        if (!written)
            return written;
        splices += *written;
    }
    sortSplices(splices);
    MapFile after = map;
    after.apply(splices);
    if (after.level(z).bounds().isEmpty())
        return refuse(Tr::tr("That would leave the level without cells. Delete the level instead."));
    if (overlapIn(after, z) && !overlapIn(map, z))
        return refuse(
            Tr::tr("That would make two parts of this level overlap, which stops the game loading the map."));
    const Cells ground = reshape.kind == Reshape::Resize
                             ? marginOf(reshape.box, level.bounds(), reshape.ground)
                         : reshape.count > 0 ? groundForCopiedStairs(level, reshape, legend)
                                             : Cells();
    if (ground.isEmpty() && reshape.kind != Reshape::Resize)
        return splices;
    return paintCells(after, z, ground, legend).transform([&](const Splices &margin) {
        after.apply(margin);
        return spliceDifference(map.bytes(), {0, map.bytes().size()}, after.bytes());
    });
}

Result<Splices> shiftLevel(const MapFile &map, int z, QPoint offset)
{
    const auto shift = [offset](Header &header) {
        header.x += offset.x();
        header.y += offset.y();
    };
    return changeHeaders(map, z, shift).and_then([&](const Splices &headers) {
        return moveSpawns(map, z, [offset](QPoint cell) { return cell + offset; })
            .transform([&](Splices splices) {
                splices += headers;
                sortSplices(splices);
                return splices;
            });
    });
}

} // namespace wj
