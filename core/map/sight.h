#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj {

struct Eyes
{
    bool hasNightVision = false;
    quint64 seed = 1; ///< stands for one load of the game, which rolls its forests and shores anew each time
};

/// What a player is shown: seven cells by seven, each as the game draws it. The legend's fields Drawn and
/// Sight say how. It is cheap to make, and keeps a view of the legend.
class Sight
{
public:
    static constexpr int range = 3;

    /// `own` is the world's legend. One map is drawn unlike the others, and is known by its file's name.
    Sight(const Legend &legend, const Jar &own, const QString &fileName, Eyes eyes = {});

    /// The cells in sight. `settled` are drawn as given: doors that were opened, or rolls that are known.
    Cells from(const Level &level, QPoint place, const Cells &settled = {}) const;
    /// The cells where a player can stand and see `target`.
    Cells onto(const Level &level, QPoint target) const;
    bool isTooDark(const Level &level, QPoint place) const;
    /// What the game makes of a cell by chance, or no glyph if it leaves that cell alone.
    Glyph rolled(const Level &level, QPoint cell) const;
    /// How a door is drawn once somebody has gone through it. No glyph for anything else.
    Glyph opened(Glyph glyph) const;

    /// The seven rows of a view, with spaces for what is out of sight.
    static QStringList rowsOf(const Cells &view, QPoint place);
    /// What the field Sight may hold.
    static const QStringList &words();

private:
    enum Quality { Opaque = 1, Dark = 2, Forest = 4, Dense = 8 }; // in the order of words()
    struct Rule
    {
        Glyph drawn;
        int qualities = 0;
    };

    static QHash<Glyph, Rule> withRules(QHash<Glyph, Rule> rules, const Jar &jar);
    bool has(Glyph glyph, Quality quality) const { return (m_rules.value(glyph).qualities & quality) != 0; }
    Glyph drawn(Glyph written) const;
    Glyph shore(const Level &level, QPoint cell) const;
    /// From 1 to `sides`, and always the same for one cell and `turn`.
    int die(MapPosition position, int turn, int sides) const;

    const Legend &m_legend;
    QHash<Glyph, Rule> m_rules;
    Eyes m_eyes;
};

} // namespace wj
