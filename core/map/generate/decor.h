#pragma once

#include "core/map/generate/site.h"

namespace wj {

/// What gives a ruin or a town its character: set pieces, wandering water and secret doors. A site knows only
/// materials, so the glyphs of these are kept here, and each holds for as long as its cell's material does.
class Decor
{
public:
    /// The words of resources/legends/set-pieces.wrj.
    enum Use { Hall, Room, Shop, Wild, Town };
    struct Piece
    {
        Cells cells;   ///< from 0,0
        Glyph wall;    ///< round it, if not the usual one
        QPoint repeat; ///< the first of two columns, and of two rows, that may be repeated; 0 for none
        Cells choices; ///< the first glyph of each row may become any in that row

        QSize size() const { return cells.bounds().size(); }
    };

    /// Pieces with a glyph that the legend lacks are left out.
    Decor(Site &site, const Cells &fixtures, const Recipe &recipe, const Legend &legend, Chance &chance);

    /// The next of a shuffled deck, varied at random. The world's stamps are the first halls and shops.
    Piece deal(Use use);
    /// Whether all of a box is at least `depth` from the edge, with no piece on it and no fixture in it.
    bool isVacant(QRect box, int depth) const;
    void lay(const Piece &piece, QPoint corner);
    /// Keeps a cell as part of a piece.
    void put(int cell, Glyph glyph);
    bool isKept(int cell) const { return m_kept.contains(cell); }
    /// A door may open on it.
    bool isPlainFloor(int cell) const;
    bool isPlain(Glyph glyph) const { return glyph == m_legend.floor(); }
    void addToTown(int cell) { m_isTown[cell] = true; }

    /// Visits a line that strays from `heading`, in eighths of a turn, and is up to `width` cells wide.
    void wander(QPoint from, int heading, int length, int width, const std::function<void(int cell)> &visit);
    /// Once the ground is joined: mends doors, and hides some. The fixtures stay joined without a secret.
    void finish();
    Glyph dressed(int cell, Glyph plain) const;

private:
    struct Kept
    {
        Material material;
        Glyph glyph;
    };

    Material materialOf(Glyph glyph) const;
    /// The step through a door on this cell, or 0 if it has no walls to hang between.
    int stepThrough(int cell) const;
    /// What can be walked to on one side of a door, with no secret. It stops at about `most` cells.
    std::vector<int> groundBeyond(int door, int step, size_t most);
    bool isFixture(int cell) const
    {
        return m_fixtures.contains(m_site.box().topLeft() + m_site.pointOf(cell));
    }

    Site &m_site;
    const Cells &m_fixtures;
    const Legend &m_legend;
    Chance &m_chance;
    std::array<std::vector<Piece>, Town + 1> m_decks;
    std::array<size_t, Town + 1> m_dealt{};
    QHash<int, Kept> m_kept;
    std::vector<bool> m_isTown;
    std::vector<bool> m_isSeen; ///< all false between searches
    QHash<Glyph, Glyph> m_townGlyphs;
};

void shapeRuin(Site &site, const Recipe &recipe, Chance &chance, Decor &decor);
void shapeTown(Site &site, const Recipe &recipe, Chance &chance, Decor &decor);

} // namespace wj
