#include "core/map/generate/site.h"

#include <algorithm>

namespace wj {
namespace {

/// Rooms and corridors lie on odd rows and columns, so that neighbours share one wall, as in the game's own.
class DungeonBuilder
{
public:
    DungeonBuilder(Site &site, const Recipe &recipe, Chance &chance)
        : m_site(site), m_recipe(recipe), m_chance(chance), m_patches(site.size(), -1)
    {
    }

    void run()
    {
        placeRooms();
        m_patchCount = int(m_rooms.size());
        for (int y = 1; y < m_site.height(); y += 2) {
            for (int x = 1; x < m_site.width(); x += 2) {
                if (isFree(at(x, y)))
                    digCorridors(at(x, y));
            }
        }
        addDoors();
        fillDeadEnds();
        for (const QRect &room : std::as_const(m_rooms)) {
            if (m_chance.percent(m_recipe.extras))
                furnish(room);
        }
    }

private:
    int at(int x, int y) const { return y * m_site.width() + x; }
    bool isFree(int cell) const { return m_site.isInner(cell) && m_patches[cell] < 0; }
    bool isInRoom(int cell) const { return m_patches[cell] >= 0 && m_patches[cell] < m_rooms.size(); }

    void open(int cell, int patch)
    {
        m_site[cell] = Material::Floor;
        m_patches[cell] = patch;
    }

    template <typename Visit>
    void forEachIn(QRect box, Visit visit) const
    {
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x)
                visit(at(x, y));
        }
    }

    int roomSide()
    {
        const int steps = 2 + m_recipe.scale / 25;
        const int one = m_chance.below(steps);
        return 3 + 2 * std::min(one, m_chance.below(steps + 1));
    }

    void placeRooms()
    {
        qint64 wanted = qint64(m_site.size()) * (15 + m_recipe.ground * 45 / 100) / 100;
        for (int attempt = 0; attempt < m_site.size() / 4 + 20 && wanted > 0; ++attempt) {
            QRect room;
            room.setLeft(1 + 2 * m_chance.below(m_site.width() / 2));
            room.setTop(1 + 2 * m_chance.below(m_site.height() / 2));
            room.setWidth(roomSide());
            room.setHeight(roomSide());
            bool fits = room.right() < m_site.width() && room.bottom() < m_site.height()
                        && isFree(at(room.left(), room.top()));
            if (fits)
                forEachIn(room, [&](int cell) { fits = fits && isFree(cell); });
            if (!fits)
                continue;
            forEachIn(room, [this](int cell) { open(cell, int(m_rooms.size())); });
            m_rooms.append(room);
            wanted -= room.width() * room.height();
        }
    }

    /// A maze that prefers to go straight on.
    void digCorridors(int first)
    {
        const int patch = m_patchCount++;
        open(first, patch);
        int heading = 0;
        for (std::vector<int> trail{first}; !trail.empty();) {
            const int cell = trail.back();
            std::array<int, 4> ways{};
            int count = 0;
            for (const int side : m_site.sides()) {
                if (m_site.isInner(cell + side) && isFree(cell + 2 * side))
                    ways[count++] = side;
            }
            if (count == 0) {
                trail.pop_back();
                continue;
            }
            if (!std::ranges::contains(ways.begin(), ways.begin() + count, heading) || m_chance.percent(20))
                heading = ways[m_chance.below(count)];
            open(cell + heading, patch);
            open(cell + 2 * heading, patch);
            trail.push_back(cell + 2 * heading);
        }
    }

    /// Enough to join everything, and a few more for loops.
    void addDoors()
    {
        std::vector<std::pair<int, int>> walls;
        for (int cell = 0; cell < m_site.size(); ++cell) {
            const int x = cell % m_site.width();
            const int side = x % 2 == 0 ? 1 : m_site.width();
            if ((x + cell / m_site.width()) % 2 == 1 && isFree(cell) && m_patches[cell - side] >= 0
                && m_patches[cell + side] >= 0 && m_patches[cell - side] != m_patches[cell + side])
                walls.emplace_back(cell, side);
        }
        m_chance.shuffle(walls);
        Joins joins(m_patchCount);
        for (const auto &[cell, side] : walls) {
            if (joins.join(m_patches[cell - side], m_patches[cell + side])
                || (m_chance.percent(9) && !hasOpeningNear(cell, side)))
                m_site[cell] = m_chance.percent(85) ? Material::Door : Material::Floor;
        }
    }

    bool hasOpeningNear(int cell, int side) const
    {
        const int along = side == 1 ? m_site.width() : 1;
        return std::ranges::any_of(std::array{-4, -2, 2, 4}, [&](int steps) {
            const int other = cell + steps * along;
            return other >= 0 && other < m_site.size() && m_site.isPassable(other) && m_patches[other] < 0;
        });
    }

    void fillDeadEnds()
    {
        for (int first = 0; first < m_site.size(); ++first) {
            for (int cell = first; m_site.isPassable(cell) && !isInRoom(cell);) {
                int exits = 0;
                int next = cell;
                for (const int side : m_site.sides()) {
                    if (m_site.isPassable(cell + side)) {
                        ++exits;
                        next = cell + side;
                    }
                }
                if (exits > 1)
                    break;
                m_site[cell] = Material::Rock;
                cell = next;
            }
        }
    }

    /// A way stays clear along the walls.
    void furnish(QRect room)
    {
        const QRect middle = room.adjusted(1, 1, -1, -1);
        const int choice = m_chance.below(10);
        if (std::min(room.width(), room.height()) < 5 || choice < 2) {
            forEachIn(room, [&](int cell) {
                if (choice < 2 && m_chance.percent(22))
                    m_site[cell] = Material::Rubble;
            });
        } else if (choice < 7) {
            for (int y = middle.top(); y <= middle.bottom(); y += 2) {
                for (int x = middle.left(); x <= middle.right(); x += 2) {
                    if (x == middle.left() || x == middle.right() || y == middle.top()
                        || y == middle.bottom())
                        m_site[at(x, y)] = Material::Wall;
                }
            }
        } else {
            forEachIn(middle,
                      [&](int cell) { m_site[cell] = choice < 9 ? Material::Water : Material::Forest; });
        }
    }

    Site &m_site;
    const Recipe &m_recipe;
    Chance &m_chance;
    std::vector<int> m_patches; ///< rooms are numbered first, then corridors
    QList<QRect> m_rooms;
    int m_patchCount = 0;
};

} // namespace

void shapeDungeon(Site &site, const Recipe &recipe, Chance &chance)
{
    DungeonBuilder(site, recipe, chance).run();
}

} // namespace wj
