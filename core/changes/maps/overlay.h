#pragma once

#include "core/changes/maps/frame.h"

#include <QHash>

namespace wj::changes::maps {

/// Columns are counted along the first, and rows along the second.
constexpr std::array bothWays{Qt::Horizontal, Qt::Vertical};

constexpr Qt::Orientation acrossFrom(Qt::Orientation way)
{
    return way == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
}

constexpr QPoint cellOn(Qt::Orientation way, int line, int across)
{
    return way == Qt::Horizontal ? QPoint(line, across) : QPoint(across, line);
}

/// A level's three versions, laid over each other in two frames. A cell is given by its two tracks.
class Overlay
{
public:
    explicit Overlay(const Versions<Grid> &grids);

    Frame &frame(Qt::Orientation way) { return m_frames[way == Qt::Vertical]; }
    const Frame &frame(Qt::Orientation way) const { return m_frames[way == Qt::Vertical]; }
    const Frame::Track &trackOf(Qt::Orientation way, QPoint cell) const;

    /// From a version's own coordinates, and to them.
    QPoint cellAt(Hand hand, QPoint place) const;
    QPoint placeIn(Hand hand, QPoint cell) const;
    bool has(Hand hand, QPoint cell) const;
    /// Round the base's cells.
    QRect baseBox() const;

    /// A side has changed nothing in a line that it lacks, but that a stroke which runs through the place of
    /// the other side's new line goes on across it.
    Grid::Code at(Hand hand, QPoint cell) const;
    /// The same for a clash that this side won, where a line that only the loser has stays the loser's.
    Grid::Code awardedTo(Hand winner, QPoint cell) const;
    /// Quickly, and so with the stand-ins as they are. Where all three agree, that is what at() gives.
    std::vector<Grid::Code> row(Hand hand, int y) const;
    /// In the base's coordinates, with void in place of no cell.
    Grid laidOnBase(Hand hand) const;
    /// In the base's coordinates.
    QRect uncroppedBy(Hand side) const;
    /// Of the cells that this version has.
    QString pictureOf(Hand hand, QRect box) const;

    /// Whether the side deleted or cropped this cell, or it is unclear where it put it.
    bool isDoubted(Hand side, QPoint cell) const;
    /// Whether the side's change to this cell comes to the same, wherever the other side's seams really are.
    bool isSafe(Hand side, QPoint cell) const;
    /// Whether a side that shifted the level and cropped this line may instead have deleted it.
    bool mayHaveDeleted(Hand side, Qt::Orientation way, int line) const;
    /// The cells of a row that the side inserted, in a part of the level that the other side cropped.
    QList<int> strandedIn(Hand side, int y) const;

private:
    Span trustedLines(Hand side, Qt::Orientation way) const;
    bool runsThrough(Hand side, Qt::Orientation way, Span lines, QPoint cell) const;

    const Versions<Grid> &m_grids;
    std::vector<Frame> m_frames;
    /// For each way, the base's lines short of any edge that a side cropped, or may have moved.
    Versions<std::array<Span, 2>> m_trusted;
    mutable QHash<std::pair<QPoint, QPoint>, bool> m_runs;
};

} // namespace wj::changes::maps
