#include "core/changes/maps/match_levels.h"

#include "core/changes/maps/alignment.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

/// A level that has no partner yet.
class Single
{
public:
    explicit Single(Level level) : m_level(std::move(level)) {}

    int z() const { return m_level.z(); }
    QString name() const { return m_level.header().name.value_or(QString()); }

    /// Whether it is what an erasure left of the other.
    bool remainsOf(const Single &whole) const
    {
        const Cells left = groundOf(m_level);
        return !left.isEmpty()
               && left.mapped([&](QPoint cell, Glyph) { return whole.m_level.at(cell); }) == left;
    }
    bool hasRowsOf(const Single &other) const { return rows() == other.rows(); }

    bool isCloseTo(const Single &other) const { return align(m_level, other.m_level).isClose; }

    /// From 0 to 1, wherever the cells lie.
    double likeness(const Single &other) const
    {
        std::vector<quint64> shared;
        std::ranges::set_intersection(marks(), other.marks(), std::back_inserter(shared));
        const size_t all = marks().size() + other.marks().size();
        return all == 0 ? 0 : 2.0 * double(shared.size()) / double(all);
    }

private:
    QList<QByteArrayView> rows() const
    {
        QList<QByteArrayView> lines;
        for (const int part : m_level.parts()) {
            for (const MapRow &row : m_level.map().parts()[part].rows)
                lines.append(m_level.map().lineText(row.line));
        }
        return lines;
    }

    const std::vector<quint64> &marks() const
    {
        if (!m_marks) {
            m_marks.emplace();
            for (const Window &window : windowsOf(Grid::of(m_level).value_or(Grid()), 3)) {
                if (m_marks->empty() || m_marks->back() != window.hash)
                    m_marks->push_back(window.hash);
            }
        }
        return *m_marks;
    }

    Level m_level;
    mutable std::optional<std::vector<quint64>> m_marks;
};

using Singles = std::map<int, Single>;

Singles singlesOf(const MapFile &map)
{
    Singles singles;
    for (const int z : map.heights())
        singles.emplace(z, map.level(z));
    return singles;
}

/// How surely they are one level, or nothing if they are two.
std::optional<double> kinshipOf(const Single &was, const Single &now)
{
    const double likeness = was.likeness(now);
    const bool keepsHeight = was.z() == now.z();
    const bool keepsName = was.name() == now.name();
    const bool isNamed = keepsName && !was.name().isEmpty();
    const double least = keepsHeight && keepsName ? 0 : isNamed || keepsHeight ? 0.15 : 0.5;
    if (likeness < least)
        return std::nullopt;
    return likeness + (isNamed ? 0.3 : 0) + (keepsHeight ? 0.25 : 0);
}

} // namespace

QMap<int, int> matchLevels(const MapFile &was, const MapFile &now)
{
    Singles old = singlesOf(was);
    Singles fresh = singlesOf(now);
    QMap<int, int> matched;
    const auto match = [&](int from, int to) {
        if (old.contains(from) && fresh.contains(to)) {
            matched.insert(from, to);
            old.erase(from);
            fresh.erase(to);
        }
    };
    const auto matchInPlace = [&](const auto &areOne) {
        for (const int z : was.heights()) {
            if (old.contains(z) && fresh.contains(z) && old.at(z).name() == fresh.at(z).name()
                && areOne(old.at(z), fresh.at(z)))
                match(z, z);
        }
    };
    matchInPlace([](const Single &a, const Single &b) { return a.hasRowsOf(b); });
    matchInPlace([&](const Single &a, const Single &b) {
        return old.size() + fresh.size() == 2 || a.likeness(b) > 0.9 || b.remainsOf(a);
    });

    constexpr size_t mostPairs = 40'000;
    const bool triesAll = old.size() * fresh.size() <= mostPairs;
    QList<std::tuple<double, int, int, int>> pairs;
    for (const auto &[from, a] : old) {
        for (const auto &[to, b] : fresh) {
            // Of a level and its copy, the copy comes later in the file.
            if (const auto kinship = triesAll || from == to ? kinshipOf(a, b) : std::nullopt)
                pairs.append({-*kinship, now.level(to).parts().first(), from, to});
        }
    }
    std::ranges::sort(pairs);
    for (const auto &[kinship, part, from, to] : std::as_const(pairs))
        match(from, to);

    // A few seams leave a small level with hardly a window as it was.
    constexpr size_t mostAligned = 16;
    if (old.size() * fresh.size() > mostAligned)
        return matched;
    for (const auto &[kept, others] = std::pair(old, fresh); const auto &[from, a] : kept) {
        for (const auto &[to, b] : others) {
            if (a.isCloseTo(b))
                match(from, to);
        }
    }
    return matched;
}

} // namespace wj::changes::maps
