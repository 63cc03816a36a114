#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/map/overlay.h"
#include "core/map/reach/reach.h"

#include <QFont>
#include <QImage>
#include <QPalette>

namespace wj {

/// A level and everything that changes how its cells look.
struct MapScene
{
    Level level;
    const Legend &legend;
    std::optional<Level> ghost; ///< shows faintly, where the level has nothing of its own
    const Cells *preview = nullptr;
    const Cells *selection = nullptr;
    Glyph highlight;
    Overlay overlay = Overlay::None;
    bool hasGridLines = false;
    const Reach::Shading *shading = nullptr;
    const Cells *inSight = nullptr; ///< drawn as they are given, with all else dim
    const Cells *seen = nullptr;    ///< drawn in place of the level
};

/// Draws levels by copying ready-made tiles, so that a frame costs the same whatever the level's size.
class MapPainter
{
public:
    /// A plain drawing has shapes for doors and stairs, and no letters.
    enum class Style { Glyphs, Plain };

    MapPainter(const QFont &font, const QPalette &palette, Style style = Style::Glyphs);

    /// Fills `image`, whose top left pixel lies at `origin` on the plane where a cell is `cellPixels` wide.
    /// That must be a whole number, or one over a whole number.
    void render(QImage &image, const MapScene &scene, QPoint origin, double cellPixels);
    /// One cell by shapes and text, for swatches and SVG.
    void drawCell(QPainter &painter, const QRectF &area, Glyph glyph, const Legend &legend,
                  Access access = Access::None) const;
    QColor background() const { return m_background; }

private:
    enum Mark : quint8 {
        Previewed = 1,
        Selected = 2,
        Highlighted = 4,
        Dimmed = 8,
        Hatched = 16,
        Lined = 32,
        InGame = 64
    };
    struct Look
    {
        Glyph glyph;
        Glyph ghost;
        quint32 marks = 0;
        Access access = Access::None;
        /// The game draws half a tree on either side, though in a file a leading space means rock.
        Glyph inLegend() const
        {
            return (marks & InGame) && glyph.first == u' ' ? Glyph{glyph.second, u' '} : glyph;
        }
        bool operator==(const Look &) const = default;
        friend size_t qHash(const Look &look, size_t seed)
        {
            return qHashMulti(seed, look.glyph.code(), look.ghost.code(), look.marks, int(look.access));
        }
    };
    class RowReader;

    void renderTiles(QImage &image, const MapScene &scene, QPoint origin, int side);
    void renderDots(QImage &image, const MapScene &scene, QPoint origin, int side, int stride) const;
    const QImage &tile(const Look &look, const Legend &legend, int side);
    void draw(QPainter &painter, const QRectF &area, const Look &look, const Legend &legend) const;
    void drawSign(QPainter &painter, const QRectF &area, const LegendEntry &entry, const QColor &ink) const;
    QRgb paperOf(const Look &look, const Legend &legend) const;
    TerrainLook::Colours coloursOf(Glyph glyph, const Legend &legend) const;

    QFont m_font;
    Style m_style;
    bool m_isDark;
    QRgb m_background;
    QRgb m_accent;
    QHash<Look, QImage> m_tiles;
    int m_tileSide = 0;
};

} // namespace wj
