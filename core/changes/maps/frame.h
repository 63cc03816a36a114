#pragma once

#include "core/changes/maps/alignment.h"
#include "core/changes/maps/referee.h"

namespace wj::changes::maps {

/// Every column, or every row, that any version of a level has, in one order. Each is a *track*, known by its
/// index. The tracks are the same whatever is chosen; a clash decides only which of them are kept.
class Frame
{
public:
    struct Track
    {
        /// Its coordinate in each version. Where one lacks it, that of the next line, which stands in for it.
        Versions<int> place;
        Versions<bool> isIn;
        Versions<int> seam{-1, -1, -1};  ///< that by which a side inserted or deleted it
        Versions<int> doubt{-1, -1, -1}; ///< that of each side's doubts in which it lies
    };

    /// `extents` are in each version's own coordinates. The `shared` seams are those that both sides made.
    Frame(Versions<Axis> axes, const Versions<Span> &extents, const QList<Seam> &shared);

    int size() const { return int(m_tracks.size()); }
    const Track &operator[](int track) const { return m_tracks[track]; }
    const Axis &axis(Hand hand) const { return of(m_axes, hand); }
    /// The base's lines that it covers, which may go beyond the base's cells.
    Span lines() const { return m_lines; }
    /// It counts on past either end.
    int trackAt(Hand hand, int place) const;

    bool isShared(Seam seam) const { return m_shared.contains(seam); }
    /// The base's lines that a seam may bear on.
    Span reachOf(Hand side, Seam seam) const;
    void overrule(Hand side, int seam) { of(m_overruled, side).append(seam); }

    /// Numbers the tracks that are kept, once every seam has been judged.
    void close(int shift);
    bool isKept(int track) const { return placeOf(track) < placeOf(track + 1); }
    /// The merged coordinate of this track or, if it is not kept, of the next that is.
    int placeOf(int track) const;

private:
    void addTrack(int line, Track track);

    Versions<Axis> m_axes;
    QList<Seam> m_shared;
    Span m_lines;
    std::vector<Track> m_tracks;
    Versions<std::vector<int>> m_tracksOf;
    Versions<QList<int>> m_overruled;
    std::vector<int> m_places; ///< with one more for the end
};

} // namespace wj::changes::maps
