#pragma once

#include "core/map/glyph.h"

#include <QFlags>
#include <QHash>
#include <QMap>
#include <QStringList>

#include <vector>

namespace wj {

class Jar;

/// A way of drawing cells. Colours are 0xRRGGBB.
struct TerrainLook
{
    struct Colours
    {
        quint32 ink = 0;
        quint32 paper = 0;
    };
    Colours light{0xb00060, 0xffe0f0};
    Colours dark{0xff90c8, 0x501838};
    bool isBold = false;
};

struct LegendEntry
{
    enum Trait : quint16 {
        Blocks = 1 << 0, ///< cannot be walked into
        Hazard = 1 << 1, ///< can be entered, at a price or with a key
        Solid = 1 << 2,  ///< drawn as wall or rock, so nothing lands on it
        Up = 1 << 3,
        Down = 1 << 4,
        Fall = 1 << 5,
        NoRecall = 1 << 6,
        Town = 1 << 7,
        Unlisted = 1 << 8, ///< kept out of the palette
        Altar = 1 << 9,
        Door = 1 << 10,
        Upright = 1 << 11, ///< a door for a wall that runs north to south
        Secret = 1 << 12,
        Locked = 1 << 13,
        NoSpawn = 1 << 14, ///< adds nothing to a level's population
    };

    Glyph glyph;
    QString name;
    QString group;
    TerrainLook look;
    QFlags<Trait> traits;
    Glyph turned;  ///< what a quarter turn makes of it, if it changes
    Glyph shown;   ///< what players see, if that differs
    Glyph partner; ///< the exit that leads back from where this one leads, if not plain stairs

    bool is(Trait trait) const { return traits.testFlag(trait); }
};

/// What tools and generators build with.
enum class Material : quint8 {
    Wall,
    Floor,
    Rock,
    Rubble,
    Water,
    Reef,
    Bridge,
    Sand,
    Grass,
    Forest,
    Door,
    StairsUp,
    StairsDown
};

/// Something in a world's own legend that cannot be used.
struct LegendFault
{
    int record = 0;
    QString field;
    QString word;
    QString message;
};

/// What each glyph means and how it looks. resources/manual/legend.md describes the record jar.
class Legend
{
public:
    /// Dragon's Spine's glyphs, with a world's own records laid over them.
    explicit Legend(const Jar *overrides = nullptr);

    /// The first entry stands for glyphs that nothing explains.
    const QList<LegendEntry> &entries() const { return m_entries; }
    /// What the glyph loads as, which its first character alone may decide.
    int indexOf(Glyph glyph) const
    {
        return (glyph.first | glyph.second) < asciiCount ? m_ascii[glyph.first * asciiCount + glyph.second]
                                                         : slowIndexOf(glyph);
    }
    const LegendEntry &operator[](Glyph glyph) const { return m_entries[indexOf(glyph)]; }
    bool knows(Glyph glyph) const { return (*this)[glyph].glyph == glyph; }
    /// Whether this glyph stops the game's loader.
    bool isFatal(Glyph glyph) const { return glyph.first == u'*' && !m_isOtherGame && !knows(glyph); }
    bool isPassable(Glyph glyph) const { return glyph.exists() && !(*this)[glyph].is(LegendEntry::Blocks); }

    const QList<LegendFault> &faults() const { return m_faults; }

    Glyph material(Material material) const { return m_materials.value(material); }
    Glyph wall() const { return material(Material::Wall); }
    Glyph floor() const { return material(Material::Floor); }

private:
    static constexpr int asciiCount = 128;

    void read(const Jar &jar);
    int slowIndexOf(Glyph glyph) const;

    QList<LegendEntry> m_entries;
    QList<LegendFault> m_faults;
    QMap<QString, TerrainLook> m_looks;
    QHash<Glyph, int> m_exact;
    QHash<char16_t, int> m_byFirst;
    std::vector<quint16> m_ascii;
    QMap<Material, Glyph> m_materials;
    bool m_isOtherGame = false;
};

} // namespace wj
