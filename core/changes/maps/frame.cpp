#include "core/changes/maps/frame.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

template <typename List, typename Test>
int indexWhere(const List &list, const Test &test)
{
    const auto found = std::ranges::find_if(list, test);
    return found == list.end() ? -1 : int(found - list.begin());
}

} // namespace

Frame::Frame(Versions<Axis> axes, const Versions<Span> &extents, const QList<Seam> &shared)
    : m_axes(std::move(axes)), m_shared(shared)
{
    // Where both sides did the same, it does not matter just where in a run they did it.
    for (const Hand side : bothSides) {
        of(m_axes, side).doubts.removeIf([&](Span doubt) {
            const auto isNear = [doubt](Seam seam) { return doubt.meets({seam.at - 1, seam.at}); };
            return std::ranges::any_of(shared, isNear)
                   && std::ranges::count_if(shared, isNear)
                          == std::ranges::count_if(axis(side).seams, isNear);
        });
    }
    QList<int> ends;
    for (const Hand hand : allHands) {
        if (const Span extent = of(extents, hand); extent.first <= extent.last)
            ends << axis(hand).lineAt(extent.first) << axis(hand).lineAt(extent.last);
    }
    m_lines = ends.isEmpty() ? Span{0, 0} : Span{std::ranges::min(ends), std::ranges::max(ends)};

    for (int line = m_lines.first; line <= m_lines.last; ++line) {
        const auto places = m_axes.mapped([line](const Axis &axis) { return axis.placeOf(line); });
        const auto inserting = m_axes.mapped([line](const Axis &axis) {
            return indexWhere(axis.seams, [line](Seam seam) { return seam.at == line && seam.count > 0; });
        });
        for (const Hand side : bothSides) {
            const Seam seam = axis(side).seams.value(of(inserting, side));
            for (int left = side == Theirs && isShared(seam) ? 0 : seam.count; left > 0; --left) {
                Track track{places, {}};
                for (const Hand maker : bothSides) {
                    if (maker != side && !isShared(seam))
                        continue;
                    of(track.place, maker) -= left;
                    of(track.isIn, maker) = true;
                    of(track.seam, maker) = of(inserting, maker);
                }
                addTrack(line, track);
            }
        }
        const auto deleting = m_axes.mapped([line](const Axis &axis) {
            return indexWhere(axis.seams, [line](Seam seam) { return seam.deletes(line); });
        });
        addTrack(line, {places, deleting.mapped([](int seam) { return seam < 0; }), deleting});
    }
}

void Frame::addTrack(int line, Track track)
{
    for (const Hand hand : allHands) {
        of(track.doubt, hand) =
            indexWhere(axis(hand).doubts, [line](Span doubt) { return doubt.contains(line); });
        if (of(track.isIn, hand))
            of(m_tracksOf, hand).push_back(size());
    }
    m_tracks.push_back(track);
}

int Frame::trackAt(Hand hand, int place) const
{
    const std::vector<int> &tracks = of(m_tracksOf, hand);
    const int index = place - of(m_tracks[tracks.front()].place, hand);
    const int beyond = index - int(tracks.size());
    return index < 0 ? index : beyond >= 0 ? size() + beyond : tracks[index];
}

Span Frame::reachOf(Hand side, Seam seam) const
{
    const Span own = seam.count > 0 ? Span{seam.at - 1, seam.at} : Span{seam.at, seam.at - seam.count - 1};
    QList<Span> doubts = axis(side).doubts;
    doubts.removeIf([own](Span doubt) { return !doubt.meets(own); });
    return doubts.isEmpty() ? own : Span{doubts.first().first, doubts.last().last};
}

void Frame::close(int shift)
{
    m_places = {m_lines.first + shift};
    for (const Track &track : m_tracks) {
        const bool isMade = std::ranges::any_of(bothSides, [&](Hand side) {
            return of(track.seam, side) >= 0 && !of(m_overruled, side).contains(of(track.seam, side));
        });
        m_places.push_back(m_places.back() + (track.isIn.base != isMade));
    }
}

int Frame::placeOf(int track) const
{
    const int nearest = std::clamp(track, 0, size());
    return m_places[nearest] + track - nearest;
}

} // namespace wj::changes::maps
