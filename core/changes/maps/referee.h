#pragma once

#include "core/changes/clash.h"

/// Merging Dragon's Spine maps.
///
/// Levels are matched (match_levels), and each side's rows and columns aligned with the base's (alignment).
/// All the lines of all three versions make a *frame*, in which cells can be compared one to one (frame,
/// overlay, merge_cells). The result is written back among the level's merged header, comments and spawns
/// (merge_level). A *point* is a cell that a boss, a lair, an artifact or a pin names.
namespace wj::changes::maps {

/// One of the three versions.
enum Hand { Base, Ours, Theirs };
constexpr std::array allHands{Base, Ours, Theirs};
constexpr std::array bothSides{Ours, Theirs};

constexpr Hand rivalOf(Hand side)
{
    return side == Ours ? Theirs : Ours;
}

template <typename AnyVersions>
constexpr auto &of(AnyVersions &versions, Hand hand)
{
    return hand == Base ? versions.base : hand == Ours ? versions.ours : versions.theirs;
}

template <typename Make>
auto forEachHand(const Make &make) -> Versions<decltype(make(Base))>
{
    return {make(Base), make(Ours), make(Theirs)};
}

/// Puts the questions about one map, or one level, to the arbiter.
class Referee
{
public:
    /// `place` is what all of its clashes share. Their ids start with its id.
    Referee(Arbiter &arbiter, Clash place) : m_arbiter(arbiter), m_place(std::move(place)) {}

    Arbiter &arbiter() const { return m_arbiter; }

    /// The side that wins.
    Hand decide(const QString &id, Clash clash) const;

    /// The agreed version, or else the winner's, for a clash that shows each version as `show` gives it.
    template <typename T, typename Show>
    T settle(const QString &id, const QString &label, const Versions<T> &versions, const Show &show) const
    {
        if (const std::optional<T> agreed = m_arbiter.agreed(versions))
            return *agreed;
        return of(versions, decide(id, {.label = label, .texts = versions.mapped(show)}));
    }
    /// Merges changes that have an untouched line between them.
    QByteArray mergeLines(const QString &id, const QString &label, const Versions<QByteArray> &texts) const;

private:
    Arbiter &m_arbiter;
    Clash m_place;
};

} // namespace wj::changes::maps
