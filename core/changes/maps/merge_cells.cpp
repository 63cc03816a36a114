#include "core/changes/maps/merge_cells.h"

#include "core/changes/maps/overlay.h"
#include "core/changes/maps/rearrangements.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

QString textOf(QPoint cell)
{
    return u"%1, %2"_s.arg(cell.x()).arg(cell.y());
}

/// Finds the clashes of an overlay, and has them decided. Cells are given by their tracks throughout.
class CellMerger
{
public:
    CellMerger(Overlay &overlay, const Legend &legend, const Referee &referee)
        : m_overlay(overlay), m_legend(legend), m_referee(referee), m_arbiter(referee.arbiter()),
          m_merged({0, 0, overlay.frame(Qt::Horizontal).size(), overlay.frame(Qt::Vertical).size()})
    {
    }

    MergedCells run(const Versions<QList<QPoint>> &points)
    {
        const qsizetype firstClash = m_arbiter.clashes().size();
        compareCells();
        checkErasures();
        fillCorners();
        const Versions<QList<QPoint>> placed = newPoints(points);
        for (const Hand side : bothSides) {
            for (const QPoint cell : of(placed, side))
                checkPoint(side, cell);
            m_touched[side] += of(placed, side);
        }
        for (const Hand side : bothSides)
            findRearrangements(side);

        Frame &columns = m_overlay.frame(Qt::Horizontal);
        Frame &rows = m_overlay.frame(Qt::Vertical);
        const QPoint shift = m_referee.settle(
            u"shift"_s, Tr::tr("Shift of the level"),
            forEachHand([&](Hand hand) { return QPoint(columns.axis(hand).shift, rows.axis(hand).shift); }),
            textOf);
        for (const Qt::Orientation way : bothWays)
            judgeSeams(way);
        judgePatches();
        columns.close(shift.x());
        rows.close(shift.y());

        for (Clash &clash : std::span(m_arbiter.clashes()).subspan(firstClash)) {
            std::exchange(clash.cells, {}).forEach([&](QPoint cell, Glyph glyph) {
                clash.cells.set({columns.placeOf(cell.x()), rows.placeOf(cell.y())}, glyph);
            });
        }
        MergedCells merged{columns, rows, keptCells(), {}, m_isOverruled};
        for (const Hand side : bothSides) {
            for (const QPoint cell : of(placed, side)) {
                if (of(m_lost, side).contains(cell) || !columns.isKept(cell.x()) || !rows.isKept(cell.y()))
                    of(merged.lost, side).insert(m_overlay.placeIn(side, cell));
            }
        }
        return merged;
    }

private:
    /// A side's deletion.
    using Cut = std::tuple<Qt::Orientation, Hand, int>;

    void mark(Cells &cells, QPoint cell) const { cells.set(cell, glyphOf(m_overlay.at(Theirs, cell))); }

    void compareCells()
    {
        const int width = m_merged.box().width();
        for (int y = 0; y < m_merged.box().height(); ++y) {
            const auto rows = forEachHand([&](Hand hand) { return m_overlay.row(hand, y); });
            const auto [base, ours, theirs] = rows.mapped([](const auto &row) { return row.data(); });
            Grid::Code *out = m_merged.row(y);
            for (int x = 0; x < width; ++x)
                out[x] = base[x] == ours[x] && base[x] == theirs[x] ? base[x] : mergeCell({x, y});
            for (const Hand side : bothSides) {
                for (const int x : m_overlay.strandedIn(side, y))
                    mark(m_astray, {x, y});
            }
        }
    }

    Grid::Code mergeCell(QPoint cell)
    {
        const auto codes = forEachHand([&](Hand hand) { return m_overlay.at(hand, cell); });
        const Versions<Grid::Code> seen = codes.mapped(Grid::seen);
        const bool isInBoth = m_overlay.has(Ours, cell) && m_overlay.has(Theirs, cell);
        const std::optional<Grid::Code> agreed = isInBoth ? m_arbiter.agreed(seen) : seen.agreed();
        if (!agreed)
            mark(m_twicePainted, cell);
        else if (seen.ours == seen.theirs && seen.ours != seen.base)
            m_changedAlike.append(cell);
        for (const Hand side : bothSides) {
            // What looks cropped may have been kept, and like lines deleted elsewhere.
            const bool meetsCrop = of(codes, side) == Grid::blank && of(codes, rivalOf(side)) == Grid::none;
            if (of(seen, side) == seen.base || (seen.ours == seen.theirs && !meetsCrop)
                || !m_overlay.has(side, cell))
                continue;
            if (seen.ours != seen.theirs)
                m_touched[side].append(cell);
            if (!m_overlay.isSafe(side, cell))
                markAstray(side, cell);
        }
        if (agreed != Grid::blank)
            return agreed.value_or(codes.ours);
        // Void and no cell never clash.
        return m_arbiter.doubtsBase() && isInBoth ? codes.ours : codes.agreed().value_or(Grid::none);
    }

    /// Where two erasures overlap in part, one may be a cut that takes the other's cells to another level.
    void checkErasures()
    {
        const auto isErased = [this](Hand side, QPoint cell) {
            return m_overlay.at(side, cell) == Grid::blank;
        };
        for (const QPoint cell : std::as_const(m_changedAlike)) {
            for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const QPoint next = cell + step;
                if (m_merged.box().contains(next) && isErased(Ours, cell) && isErased(Theirs, cell)
                    && isErased(Ours, next) != isErased(Theirs, next)
                    && Grid::seen(m_overlay.at(Base, next)) != Grid::blank) {
                    mark(m_twicePainted, cell);
                    mark(m_twicePainted, next);
                }
            }
        }
    }

    /// Where one side made the level wider and the other longer, the new ground goes round the corner.
    void fillCorners()
    {
        const QRect old = m_overlay.baseBox();
        const QRect all = m_merged.box();
        const auto makerOf = [&](QPoint end, QPoint otherEnd) {
            const Grid::Code code = m_merged.seenAt(end);
            const bool isWhole = code != Grid::blank && code == m_merged.at(otherEnd);
            return !isWhole ? Base : m_overlay.at(Ours, end) == code ? Ours : Theirs;
        };
        for (int y = 0; y < all.height() && !old.isEmpty(); ++y) {
            const int edgeY = std::clamp(y, old.top(), old.bottom());
            for (int x = 0; x < all.width() && y != edgeY; ++x) {
                const int edgeX = std::clamp(x, old.left(), old.right());
                const Hand ofRow = makerOf({edgeX, y}, {old.left() + old.right() - edgeX, y});
                if (x != edgeX && ofRow != Base && m_merged.seenAt({x, y}) == Grid::blank
                    && makerOf({x, edgeY}, {x, old.top() + old.bottom() - edgeY}) == rivalOf(ofRow))
                    m_merged.row(y)[x] = m_merged.at({edgeX, y});
            }
        }
    }

    /// Something of this side's is where the other side deleted or moved the ground, or may have.
    void markAstray(Hand side, QPoint cell)
    {
        for (const Qt::Orientation way : bothWays) {
            const Frame::Track &track = m_overlay.trackOf(way, cell);
            if (track.isIn.base && !of(track.isIn, rivalOf(side)))
                return mark(m_cut[{way, rivalOf(side), of(track.seam, rivalOf(side))}], cell);
        }
        mark(m_astray, cell);
    }

    /// The cells on which each side has more points than the base or the other side has.
    Versions<QList<QPoint>> newPoints(const Versions<QList<QPoint>> &points) const
    {
        Versions<QHash<QPoint, int>> counts;
        for (const Hand hand : allHands) {
            for (const QPoint point : of(points, hand))
                ++of(counts, hand)[m_overlay.cellAt(hand, point)];
        }
        return forEachHand([&](Hand hand) {
            QList<QPoint> fresh = of(counts, hand).keys();
            fresh.removeIf([&](QPoint cell) {
                return !m_merged.box().contains(cell)
                       || of(counts, hand).value(cell)
                              <= std::max(counts.base.value(cell), of(counts, rivalOf(hand)).value(cell))
                       || closesLair(cell, of(counts, hand));
            });
            return fresh;
        });
    }

    /// Whether a point only joins two others across inserted lines. It goes wherever those do.
    bool closesLair(QPoint cell, const QHash<QPoint, int> &counts) const
    {
        return counts.value(cell) == 1 && std::ranges::any_of(bothWays, [&](Qt::Orientation way) {
                   const auto isNew = [&](QPoint at) {
                       return m_merged.box().contains(at) && !m_overlay.trackOf(way, at).isIn.base;
                   };
                   const auto endsInPoint = [&](int step) {
                       QPoint end = cell;
                       while (isNew(end))
                           end += cellOn(way, step, 0);
                       return counts.contains(end);
                   };
                   return isNew(cell) && endsInPoint(-1) && endsInPoint(1);
               });
    }

    void checkPoint(Hand side, QPoint cell)
    {
        const auto isVoid = [&](Hand hand) { return Grid::seen(m_overlay.at(hand, cell)) == Grid::blank; };
        if (m_overlay.isDoubted(rivalOf(side), cell)
            || (isVoid(rivalOf(side)) && !isVoid(Base) && !isVoid(side)))
            markAstray(side, cell);
    }

    /// A move that the other side's work falls within is kept or taken back as a whole.
    void findRearrangements(Hand side)
    {
        const QList<QPoint> watched = mapped(m_touched[rivalOf(side)] + m_changedAlike,
                                             [&](QPoint cell) { return m_overlay.placeIn(Base, cell); });
        if (watched.isEmpty() || m_touched[side].isEmpty())
            return;
        for (const Rearrangement &move :
             rearrangementsOf(m_overlay.laidOnBase(Base), m_overlay.laidOnBase(side),
                              m_overlay.uncroppedBy(side), watched, m_legend)) {
            Cells whole;
            for (const QRect box : {move.from, move.to}) {
                const QRect tracks(m_overlay.cellAt(Base, box.topLeft()),
                                   m_overlay.cellAt(Base, box.bottomRight()));
                for (int y = tracks.top(); y <= tracks.bottom(); ++y)
                    whole.fill({tracks.left(), y}, tracks.width(), voidGlyph);
            }
            const auto glyphsOf = [&](Hand hand) {
                return whole.mapped([&](QPoint cell, Glyph) { return glyphOf(m_overlay.at(hand, cell)); });
            };
            if (glyphsOf(Ours) != glyphsOf(Theirs))
                m_moves.append(glyphsOf(Theirs));
        }
    }

    Hand decide(const QString &id, const QString &label, const QString &cause, const Cells &cells)
    {
        const QRect box = pictureBoxOf(cells) & m_merged.box();
        const Hand winner = m_referee.decide(
            id, {.subject = Clash::Cells,
                 .label = label,
                 .cause = cause,
                 .texts = forEachHand([&](Hand hand) { return m_overlay.pictureOf(hand, box); }),
                 .cells = cells});
        of(m_isOverruled, rivalOf(winner)) = true;
        return winner;
    }

    /// The lines that a side's seam inserted or deleted.
    Cells cellsOf(Qt::Orientation way, Hand side, int seam) const
    {
        Cells cells;
        const Frame &frame = m_overlay.frame(way);
        const int length = m_overlay.frame(acrossFrom(way)).size();
        for (int track = 0; track < frame.size(); ++track) {
            for (int along = 0; along < length && of(frame[track].seam, side) == seam; ++along) {
                const QPoint cell = cellOn(way, track, along);
                if (m_overlay.at(Base, cell) != Grid::none || m_overlay.at(side, cell) != Grid::none)
                    mark(cells, cell);
            }
        }
        return cells.isEmpty() ? Cells({}, voidGlyph) : cells;
    }

    void judgeSeams(Qt::Orientation way)
    {
        Frame &frame = m_overlay.frame(way);
        const QString label = way == Qt::Horizontal ? Tr::tr("Columns") : Tr::tr("Rows");
        const auto idOf = [&](const QString &kind, Hand side, int seam) {
            return u"%1 %2 %3"_s.arg(kind, way == Qt::Horizontal ? u"x" : u"y")
                .arg(frame.axis(side).seams[seam].at);
        };
        const QList<Seam> &ours = frame.axis(Ours).seams;
        const QList<Seam> &theirs = frame.axis(Theirs).seams;
        for (int their = 0; their < theirs.size(); ++their) {
            QList<int> rivals;
            for (int our = 0; our < ours.size() && !frame.isShared(theirs[their]); ++our) {
                if (!frame.isShared(ours[our])
                    && frame.reachOf(Ours, ours[our]).meets(frame.reachOf(Theirs, theirs[their])))
                    rivals.append(our);
            }
            if (rivals.isEmpty() && !m_arbiter.doubtsBase())
                continue;
            if (decide(idOf(u"seam"_s, Theirs, their), label, Tr::tr("Both inserted or deleted some here."),
                       cellsOf(way, Theirs, their))
                == Ours) {
                frame.overrule(Theirs, their);
                continue;
            }
            for (const int our : std::as_const(rivals))
                frame.overrule(Ours, our);
        }
        for (const Hand side : bothSides) {
            const QList<Seam> &seams = frame.axis(side).seams;
            if (!seams.isEmpty() && seams[0].count < 0
                && m_overlay.mayHaveDeleted(rivalOf(side), way, seams[0].at))
                m_cut[{way, side, 0}].lay(cellsOf(way, side, 0));
        }
        for (const auto &[cut, cells] : m_cut) {
            const auto [cutWay, side, seam] = cut;
            if (cutWay == way
                && decide(idOf(side == Ours ? u"our cut"_s : u"their cut"_s, side, seam), label,
                          side == Ours ? Tr::tr("You deleted cells that they changed.")
                                       : Tr::tr("They deleted cells that you changed."),
                          cells)
                       != side)
                frame.overrule(side, seam);
        }
    }

    void judgePatches()
    {
        Cells all = m_twicePainted;
        all.lay(m_astray);
        for (const Cells &move : std::as_const(m_moves))
            all.lay(move);
        QList<Cells> patches = patchesOf(all);
        // Where a selection was and where it went may lie apart.
        for (const Cells &move : std::as_const(m_moves)) {
            Cells joined;
            patches.removeIf([&](const Cells &patch) {
                const bool isPart = overlap(patch, move);
                joined.lay(isPart ? patch : Cells());
                return isPart;
            });
            patches.append(joined);
        }
        for (const Cells &patch : std::as_const(patches)) {
            const bool isMoved =
                std::ranges::any_of(m_moves, [&](const Cells &move) { return overlap(patch, move); });
            const QString cause = isMoved ? Tr::tr("One side moved these cells, and the other changed them "
                                                   "or placed something on them.")
                                  : !overlap(patch, m_astray)
                                      ? Tr::tr("Both changed these cells.")
                                      : Tr::tr("One side reshaped the level here, so it is unclear where the "
                                               "other’s change belongs.");
            const auto &[y, run] = *patch.rows().begin();
            const Hand winner = decide(u"cells "_s + textOf({run.x, y}), Tr::tr("Cells"), cause, patch);
            patch.forEach([&](QPoint cell, Glyph) {
                m_merged.row(cell.y())[cell.x()] = m_overlay.awardedTo(winner, cell);
            });
            of(m_lost, rivalOf(winner)).lay(patch);
        }
    }

    static bool overlap(const Cells &some, const Cells &others)
    {
        return !some.mapped([&](QPoint cell, Glyph) { return others.at(cell); }).isEmpty();
    }

    Grid keptCells() const
    {
        const Frame &columns = m_overlay.frame(Qt::Horizontal);
        const Frame &rows = m_overlay.frame(Qt::Vertical);
        Grid kept(QRect(QPoint(columns.placeOf(0), rows.placeOf(0)),
                        QPoint(columns.placeOf(columns.size()) - 1, rows.placeOf(rows.size()) - 1)));
        std::vector<int> keptColumns;
        for (int x = 0; x < columns.size(); ++x) {
            if (columns.isKept(x))
                keptColumns.push_back(x);
        }
        for (int y = 0; y < rows.size(); ++y) {
            if (rows.isKept(y))
                std::ranges::transform(keptColumns, kept.row(rows.placeOf(y)),
                                       [row = m_merged.row(y)](int x) { return row[x]; });
        }
        return kept;
    }

    Overlay &m_overlay;
    const Legend &m_legend;
    const Referee &m_referee;
    Arbiter &m_arbiter;
    Grid m_merged;
    std::array<QList<QPoint>, 3> m_touched;
    QList<QPoint> m_changedAlike; ///< perhaps by chance, as part of a move
    Cells m_twicePainted;
    Cells m_astray;
    std::map<Cut, Cells> m_cut;
    QList<Cells> m_moves;
    Versions<Cells> m_lost;
    Versions<bool> m_isOverruled{};
};

} // namespace

bool MergedCells::keeps(Hand hand, QPoint cell) const
{
    return columns.isKept(columns.trackAt(hand, cell.x())) && rows.isKept(rows.trackAt(hand, cell.y()));
}

QPoint MergedCells::placeOf(Hand hand, QPoint cell) const
{
    return {columns.placeOf(columns.trackAt(hand, cell.x())), rows.placeOf(rows.trackAt(hand, cell.y()))};
}

std::optional<MergedCells> mergeCells(const Versions<Grid> &grids, const Versions<QList<QPoint>> &points,
                                      const Legend &legend, const Referee &referee)
{
    Overlay overlay(grids);
    if (!Grid::canHold({overlay.frame(Qt::Horizontal).size(), overlay.frame(Qt::Vertical).size()}))
        return std::nullopt;
    return CellMerger(overlay, legend, referee).run(points);
}

} // namespace wj::changes::maps
