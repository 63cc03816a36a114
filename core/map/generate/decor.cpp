#include "core/map/generate/decor.h"

#include "core/jar/jar.h"
#include "core/map/shapes.h"

#include <QResource>

#include <algorithm>

namespace wj {
namespace {

/// On a floor that goes all round it, and has odd sides. Its stairs and pits would lead nowhere, so they go.
Cells stampAsPiece(const Cells &stamp, const Legend &legend)
{
    const QRect box = stamp.bounds();
    Cells cells = rectangleShape({0, 0, (box.width() + 2) | 1, (box.height() + 2) | 1}, true, legend.floor());
    cells.lay(stamp.mapped([&](QPoint, Glyph glyph) {
        const auto leads = legend[glyph].traits & (LegendEntry::Up | LegendEntry::Down | LegendEntry::Fall);
        return glyph == voidGlyph || leads || legend.isFatal(glyph) ? Glyph() : glyph;
    }),
              QPoint(1, 1) - box.topLeft());
    return cells;
}

/// Grown by repeating the two columns and the two rows at `from`.
Cells stretched(const Cells &cells, QPoint from, QPoint by)
{
    const auto source = [](int at, int first, int added) {
        return at < first ? at : at < first + added ? first + (at - first) % 2 : at - added;
    };
    const QRect box = cells.bounds().adjusted(0, 0, by.x(), by.y());
    return rectangleShape(box, true, voidGlyph).mapped([&](QPoint cell, Glyph) {
        return cells.at({source(cell.x(), from.x(), by.x()), source(cell.y(), from.y(), by.y())});
    });
}

} // namespace

Cells cellsOfStamp(const Jar &jar, int record, QStringView field)
{
    QStringList rows;
    for (const ByteRange line : jar[record].dataRanges(field)) {
        const QString row = toText(line.in(jar.bytes())).trimmed();
        rows.append(row.mid(1, std::max<qsizetype>(row.size() - 2, 0)));
    }
    return Cells::fromText(rows.join(u'\n'));
}

Decor::Decor(Site &site, const Cells &fixtures, const Recipe &recipe, const Legend &legend, Chance &chance)
    : m_site(site), m_fixtures(fixtures), m_legend(legend), m_chance(chance), m_isTown(site.size()),
      m_isSeen(site.size())
{
    const Jar jar(QResource(u":/legends/set-pieces.wrj"_s).uncompressedData());
    const QStringList uses = u"hall room shop wild town"_s.split(u' ');
    for (int record = 0; record < jar.size(); ++record) {
        const Piece piece{cellsOfStamp(jar, record),
                          cellsOfStamp(jar, record, u"Wall").at({}),
                          {jar[record].value(u"Across").toInt(), jar[record].value(u"Down").toInt()},
                          cellsOfStamp(jar, record, u"Or")};
        bool isKnown = !piece.wall.exists() || legend.knows(piece.wall);
        for (const Cells &cells : {piece.cells, piece.choices})
            cells.forEach([&](QPoint, Glyph glyph) { isKnown = isKnown && legend.knows(glyph); });
        if (isKnown)
            m_decks[uses.indexOf(jar[record].value(u"For"))].push_back(piece);
    }
    for (const Piece &table : m_decks[Town]) {
        for (int x = 0; x < table.size().width(); ++x)
            m_townGlyphs.insert(table.cells.at({x, 0}), table.cells.at({x, 1}));
    }
    std::vector<Piece> own;
    for (const Cells &stamp : recipe.stamps)
        own.push_back({stampAsPiece(stamp, legend)});
    chance.shuffle(own);
    for (std::vector<Piece> &deck : m_decks)
        chance.shuffle(deck);
    for (const Use use : {Hall, Shop})
        m_decks[use].insert(m_decks[use].begin(), own.begin(), own.end());
}

Decor::Piece Decor::deal(Use use)
{
    if (m_decks[use].empty())
        return {rectangleShape({0, 0, 3, 3}, true, m_legend.floor())};
    Piece piece = m_decks[use][m_dealt[use]++ % m_decks[use].size()];
    const auto growth = [&](int from) { return from > 0 && m_site.size() > 900 ? 2 * m_chance.below(3) : 0; };
    piece.cells = stretched(piece.cells, piece.repeat, {growth(piece.repeat.x()), growth(piece.repeat.y())});
    for (const auto &[y, row] : piece.choices.rows()) {
        const Glyph chosen = row.glyphs[m_chance.below(int(row.glyphs.size()))];
        const auto swap = [&](QPoint, Glyph glyph) { return glyph == row.glyphs[0] ? chosen : glyph; };
        piece.cells = piece.cells.mapped(swap);
        piece.wall = swap({}, piece.wall);
    }
    for (const auto kind : {CellTransform::TurnRight, CellTransform::FlipAcross, CellTransform::FlipDown}) {
        if (m_chance.percent(50))
            piece.cells = CellTransform{kind, piece.cells.bounds()}(piece.cells, m_legend);
    }
    return piece;
}

bool Decor::isVacant(QRect box, int depth) const
{
    if (!QRect({}, m_site.box().size()).contains(box))
        return false;
    return std::ranges::all_of(m_site.cellsOf(box), [&](int cell) {
        return m_site.depth(cell) >= depth && !isKept(cell) && !isFixture(cell);
    });
}

Material Decor::materialOf(Glyph glyph) const
{
    const LegendEntry &entry = m_legend[glyph];
    return entry.is(LegendEntry::Blocks) ? Material::Wall
           : entry.is(LegendEntry::Door) ? Material::Door
                                         : Material::Floor;
}

void Decor::put(int cell, Glyph glyph)
{
    m_site[cell] = materialOf(glyph);
    m_kept.insert(cell, {m_site[cell], glyph});
}

void Decor::lay(const Piece &piece, QPoint corner)
{
    piece.cells.forEach([&](QPoint cell, Glyph glyph) {
        if (glyph != voidGlyph)
            put(m_site.cellAt(corner + cell), glyph);
    });
    if (!piece.wall.exists())
        return;
    for (const int cell : m_site.cellsOf(QRect(corner, piece.size()).adjusted(-1, -1, 1, 1))) {
        if (!isKept(cell))
            put(cell, piece.wall);
    }
}

bool Decor::isPlainFloor(int cell) const
{
    return m_site[cell] == Material::Floor && (!isKept(cell) || isPlain(m_kept[cell].glyph));
}

void Decor::wander(QPoint from, int heading, int length, int width, const std::function<void(int)> &visit)
{
    static constexpr std::array<QPoint, 8> steps{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const QRect whole({}, m_site.box().size());
    for (int bend = 0, side = 1; length > 0 && whole.contains(from); --length) {
        if (m_chance.percent(45))
            bend = std::clamp(bend + (m_chance.below(4) + bend < 2 ? 1 : -1), -2, 2);
        if (m_chance.percent(25))
            side = std::clamp(side + (m_chance.percent(50) ? 1 : -1), 1, width);
        const QPoint step = steps[(heading + bend + 8) % 8];
        // One axis at a time, so that the line has no gaps at its corners.
        for (const QPoint half : {QPoint(step.x(), 0), QPoint(0, step.y())}) {
            from += half;
            for (const int cell : m_site.cellsOf(QRect(from, QSize(side, side)) & whole)) {
                if (m_site.depth(cell) > 2 && !isKept(cell))
                    visit(cell);
            }
        }
    }
}

int Decor::stepThrough(int cell) const
{
    for (const auto &[step, along] : {std::pair(1, m_site.width()), {m_site.width(), 1}}) {
        if (m_site.isPassable(cell - step) && m_site.isPassable(cell + step)
            && !m_site.isPassable(cell - along) && !m_site.isPassable(cell + along))
            return step;
    }
    return 0;
}

std::vector<int> Decor::groundBeyond(int door, int step, size_t most)
{
    std::vector<int> ground{door + step};
    m_isSeen[door] = m_isSeen[door + step] = true;
    for (size_t next = 0; next < ground.size() && ground.size() < most; ++next) {
        for (const int side : m_site.sides()) {
            const int cell = ground[next] + side;
            if (m_isSeen[cell] || !m_site.isDry(cell)
                || (m_site[cell] == Material::Door
                    && m_legend[dressed(cell, m_legend.floor())].is(LegendEntry::Secret)))
                continue;
            m_isSeen[cell] = true;
            ground.push_back(cell);
        }
    }
    m_isSeen[door] = false;
    for (const int cell : ground)
        m_isSeen[cell] = false;
    return ground;
}

void Decor::finish()
{
    std::vector<int> doors;
    std::vector<std::pair<int, Glyph>> piecesSecrets;
    for (int cell = 0; cell < m_site.size(); ++cell) {
        const bool isBreach =
            m_site[cell] == Material::Floor && isKept(cell) && m_kept[cell].material == Material::Wall;
        if (m_site[cell] != Material::Door && !isBreach)
            continue;
        m_site[cell] = stepThrough(cell) == 0 ? Material::Floor : Material::Door;
        if (m_site[cell] == Material::Door && !m_isTown[cell] && !isKept(cell))
            doors.push_back(cell);
        else if (m_site[cell] == Material::Door && m_legend[m_kept.value(cell).glyph].is(LegendEntry::Secret))
            piecesSecrets.emplace_back(cell, m_kept.take(cell).glyph);
    }
    constexpr size_t largestHideaway = 26;
    constexpr size_t longestWayRound = 250;
    const auto hidesRoom = [this](int door, size_t most) {
        return std::ranges::any_of(std::array{1, -1}, [&](int way) {
            const std::vector<int> ground = groundBeyond(door, way * stepThrough(door), most);
            return ground.size() < most
                   && std::ranges::none_of(ground, [this](int cell) { return isFixture(cell); });
        });
    };
    const auto hasWayRound = [this](int door) {
        const int step = stepThrough(door);
        return std::ranges::contains(groundBeyond(door, step, longestWayRound), door - step);
    };
    // A tunnel may have made a piece's secret door the only way to some stairs. Then it stays in plain sight.
    for (const auto &[door, glyph] : piecesSecrets) {
        if (hidesRoom(door, longestWayRound) || hasWayRound(door))
            put(door, glyph);
    }
    const auto secret = std::ranges::find_if(m_legend.entries(), [this](const LegendEntry &entry) {
        return entry.is(LegendEntry::Secret) && entry.shown == m_legend.wall();
    });
    if (secret == m_legend.entries().end())
        return;
    // The game's own levels hide about one door in seven, most of them before a small room.
    m_chance.shuffle(doors);
    int hideaways = int(doors.size() + 8) / 9;
    int shortCuts = int(doors.size() + 40) / 30;
    for (const int door : doors) {
        if (hideaways > 0 && hidesRoom(door, largestHideaway))
            --hideaways;
        else if (shortCuts > 0 && hasWayRound(door))
            --shortCuts;
        else
            continue;
        put(door, secret->glyph);
    }
}

Glyph Decor::dressed(int cell, Glyph plain) const
{
    const auto kept = m_kept.constFind(cell);
    const Glyph glyph = kept != m_kept.cend() && kept->material == m_site[cell] ? kept->glyph : plain;
    return m_isTown[cell] ? m_townGlyphs.value(glyph, glyph) : glyph;
}

} // namespace wj
