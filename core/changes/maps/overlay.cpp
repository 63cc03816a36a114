#include "core/changes/maps/overlay.h"

#include <QStringList>

#include <algorithm>

namespace wj::changes::maps {
namespace {

int along(Qt::Orientation way, QPoint cell)
{
    return way == Qt::Horizontal ? cell.x() : cell.y();
}

const Axis &axisOf(const Alignment &alignment, Qt::Orientation way)
{
    return way == Qt::Horizontal ? alignment.columns : alignment.rows;
}

/// The deletions that both sides made, and the insertions that both made with the same cells.
QList<Seam> sharedSeams(const Versions<Grid> &grids, const Versions<Alignment> &alignments,
                        Qt::Orientation way)
{
    const Span length = grids.base.extent(acrossFrom(way));
    const auto differs = [&](Seam seam) {
        for (int across = length.first; across <= length.last; ++across) {
            for (int back = 1; back <= seam.count; ++back) {
                const auto cellOf = [&](Hand side) {
                    return of(grids, side)
                        .seenAt(of(alignments, side).placeOf(cellOn(way, seam.at, across))
                                - cellOn(way, back, 0));
                };
                if (cellOf(Ours) != cellOf(Theirs))
                    return true;
            }
        }
        return false;
    };
    QList<Seam> shared = axisOf(alignments.ours, way).seams;
    shared.removeIf(
        [&](Seam seam) { return !axisOf(alignments.theirs, way).seams.contains(seam) || differs(seam); });
    return shared;
}

} // namespace

Overlay::Overlay(const Versions<Grid> &grids) : m_grids(grids)
{
    const auto alignments = grids.mapped([&](const Grid &grid) { return align(grids.base, grid); });
    for (const Qt::Orientation way : bothWays) {
        m_frames.emplace_back(alignments.mapped([way](const Alignment &one) { return axisOf(one, way); }),
                              grids.mapped([way](const Grid &grid) { return grid.extent(way); }),
                              sharedSeams(grids, alignments, way));
        for (const Hand side : bothSides)
            of(m_trusted, side)[way == Qt::Vertical] = trustedLines(side, way);
    }
}

Span Overlay::trustedLines(Hand side, Qt::Orientation way) const
{
    const Axis &axis = frame(way).axis(side);
    const Span old = m_grids.base.extent(way);
    const Span length = m_grids.base.extent(acrossFrom(way));
    const Span fresh = of(m_grids, side).extent(way);
    const Span kept{axis.lineAt(fresh.first), axis.lineAt(fresh.last)};
    const auto holdsCells = [&](int first, int last) {
        for (int line = std::max(first, old.first); line <= std::min(last, old.last); ++line) {
            for (int across = length.first; across <= length.last && !axis.deletes(line); ++across) {
                if (m_grids.base.seenAt(cellOn(way, line, across)) != Grid::blank)
                    return true;
            }
        }
        return false;
    };
    Span trusted = frame(way).lines();
    if (holdsCells(old.first, kept.first - 1))
        trusted.first = kept.first;
    if (holdsCells(kept.last + 1, old.last))
        trusted.last = kept.last;
    else if (!axis.doubts.isEmpty() && axis.doubts.last().last == old.last)
        trusted.last = old.last;
    return trusted;
}

const Frame::Track &Overlay::trackOf(Qt::Orientation way, QPoint cell) const
{
    return frame(way)[along(way, cell)];
}

QPoint Overlay::cellAt(Hand hand, QPoint place) const
{
    return {m_frames[0].trackAt(hand, place.x()), m_frames[1].trackAt(hand, place.y())};
}

QPoint Overlay::placeIn(Hand hand, QPoint cell) const
{
    return {of(m_frames[0][cell.x()].place, hand), of(m_frames[1][cell.y()].place, hand)};
}

bool Overlay::has(Hand hand, QPoint cell) const
{
    return of(m_frames[0][cell.x()].isIn, hand) && of(m_frames[1][cell.y()].isIn, hand);
}

QRect Overlay::baseBox() const
{
    const QRect box = m_grids.base.box();
    return box.isEmpty() ? QRect() : QRect(cellAt(Base, box.topLeft()), cellAt(Base, box.bottomRight()));
}

Grid::Code Overlay::at(Hand hand, QPoint cell) const
{
    const Grid::Code old = m_grids.base.at(placeIn(Base, cell));
    const Grid::Code own = of(m_grids, hand).at(placeIn(hand, cell));
    for (const Qt::Orientation way : bothWays) {
        const Frame::Track &track = trackOf(way, cell);
        if (own == old || of(track.isIn, hand))
            continue;
        if (track.isIn.base)
            return old;
        const Hand maker = rivalOf(hand);
        const Span reach = frame(way).reachOf(maker, frame(way).axis(maker).seams[of(track.seam, maker)]);
        if (Grid::seen(own) != Grid::seen(old) && !runsThrough(hand, way, reach, cell))
            return old;
    }
    return own;
}

Grid::Code Overlay::awardedTo(Hand winner, QPoint cell) const
{
    const Grid::Code code = at(winner, cell);
    const bool isUnaware = !has(winner, cell) && !has(Base, cell) && code == at(Base, cell);
    return isUnaware && !isDoubted(winner, cell) ? at(rivalOf(winner), cell) : code;
}

std::vector<Grid::Code> Overlay::row(Hand hand, int y) const
{
    const Frame &columns = m_frames[0];
    const Span extent = of(m_grids, hand).extent(Qt::Horizontal);
    const Grid::Code *cells = of(m_grids, hand).row(of(m_frames[1][y].place, hand));
    std::vector<Grid::Code> codes(columns.size(), Grid::none);
    const Frame::Track *track = &columns[0];
    for (Grid::Code *out = codes.data(), *end = out + codes.size(); cells && out != end; ++out, ++track) {
        if (const int x = of(track->place, hand); x >= extent.first && x <= extent.last)
            *out = cells[x - extent.first];
    }
    return codes;
}

Grid Overlay::laidOnBase(Hand hand) const
{
    const Span columns = m_frames[0].lines();
    const Span rows = m_frames[1].lines();
    Grid laid(QRect(QPoint(columns.first, rows.first), QPoint(columns.last, rows.last)));
    for (int y = rows.first; y <= rows.last; ++y) {
        const int track = m_frames[1].trackAt(Base, y);
        const std::vector<Grid::Code> old = row(Base, track);
        const std::vector<Grid::Code> own = of(m_frames[1][track].isIn, hand) ? row(hand, track) : old;
        Grid::Code *out = laid.row(y);
        for (int x = 0; x < m_frames[0].size(); ++x) {
            if (const Versions<bool> &isIn = m_frames[0][x].isIn; isIn.base)
                *out++ = Grid::seen(of(isIn, hand) ? own[x] : old[x]);
        }
    }
    return laid;
}

QRect Overlay::uncroppedBy(Hand side) const
{
    const auto [columns, rows] = of(m_trusted, side);
    return {QPoint(columns.first, rows.first), QPoint(columns.last, rows.last)};
}

QString Overlay::pictureOf(Hand hand, QRect box) const
{
    QStringList rows;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        QString row;
        for (int x = box.left(); x <= box.right(); ++x)
            row += has(hand, {x, y}) ? glyphOf(at(hand, {x, y})).text() : QString();
        if (!row.isEmpty())
            rows.append(row);
    }
    return rows.join(u'\n');
}

bool Overlay::isDoubted(Hand side, QPoint cell) const
{
    return std::ranges::any_of(bothWays, [&](Qt::Orientation way) {
        const Frame::Track &track = trackOf(way, cell);
        return of(track.doubt, side) >= 0
               || !of(m_trusted, side)[way == Qt::Vertical].contains(track.place.base);
    });
}

bool Overlay::isSafe(Hand side, QPoint cell) const
{
    const Hand rival = rivalOf(side);
    return std::ranges::all_of(bothWays, [&](Qt::Orientation way) {
        const Frame::Track &track = trackOf(way, cell);
        if (const int doubt = of(track.doubt, rival); doubt >= 0) {
            // Copies of the last line count as growth, across which no stroke goes on.
            const Axis &axis = frame(way).axis(rival);
            const Span lines = axis.doubts[doubt];
            const bool endsInGrowth = lines.last == m_grids.base.extent(way).last
                                      && axis.placeOf(lines.last + 1) <= of(m_grids, rival).extent(way).last;
            if (endsInGrowth || !runsThrough(side, way, lines, cell))
                return false;
        }
        return of(m_trusted, rival)[way == Qt::Vertical].contains(track.place.base)
               || Grid::seen(at(side, cell)) == Grid::blank;
    });
}

bool Overlay::mayHaveDeleted(Hand side, Qt::Orientation way, int line) const
{
    return frame(way).axis(side).shift != 0 && line < of(m_trusted, side)[way == Qt::Vertical].first;
}

QList<int> Overlay::strandedIn(Hand side, int y) const
{
    const auto isStranded = [&](Qt::Orientation way, int index) {
        const Frame::Track &track = frame(way)[index];
        return !track.isIn.base && !of(track.isIn, rivalOf(side))
               && !of(m_trusted, rivalOf(side))[way == Qt::Vertical].contains(track.place.base);
    };
    QList<int> cells;
    const bool isRowStranded = isStranded(Qt::Vertical, y);
    const bool mayBeAny = isRowStranded || of(m_trusted, rivalOf(side))[0] != m_frames[0].lines();
    for (int x = 0; mayBeAny && x < m_frames[0].size(); ++x) {
        if ((isRowStranded || isStranded(Qt::Horizontal, x)) && has(side, {x, y})
            && Grid::seen(at(side, {x, y})) != Grid::blank)
            cells.append(x);
    }
    return cells;
}

/// Whether the side has one glyph all across these lines, and past them unless that is void.
bool Overlay::runsThrough(Hand side, Qt::Orientation way, Span lines, QPoint cell) const
{
    const int across = along(acrossFrom(way), placeIn(side, cell));
    const std::pair key(QPoint(lines.first, lines.last), QPoint(across, side * 4 + int(way)));
    if (const auto known = m_runs.constFind(key); known != m_runs.cend())
        return *known;
    const auto codeAt = [&](int place) { return of(m_grids, side).seenAt(cellOn(way, place, across)); };
    const int first = frame(way).axis(side).placeOf(lines.first);
    const int last = frame(way).axis(side).placeOf(lines.last);
    const Grid::Code code = codeAt(first);
    const int margin = code == Grid::blank ? 0 : 1;
    bool runs = true;
    for (int place = first - margin; runs && place <= last + margin; ++place)
        runs = codeAt(place) == code;
    return *m_runs.insert(key, runs);
}

} // namespace wj::changes::maps
