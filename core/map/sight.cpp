#include "core/map/sight.h"

#include "core/jar/jar.h"
#include "core/jar/values.h"

#include <QFileInfo>
#include <QResource>

#include <array>

namespace wj {
namespace {

constexpr int viewSide = 2 * Sight::range + 1;

/// Whether something stands between the player and the cell at `offset`. The rules are the same in every
/// eighth of the view, so they count cells along the longer direction, and aside from that.
template <typename Blocks>
bool isScreened(QPoint offset, const Blocks &blocksAt)
{
    const QPoint east(offset.x() < 0 ? -1 : 1, 0);
    const QPoint south(0, offset.y() < 0 ? -1 : 1);
    const bool isWide = std::abs(offset.x()) >= std::abs(offset.y());
    const auto blocks = [&](int ahead, int aside) {
        return blocksAt(isWide ? ahead * east + aside * south : ahead * south + aside * east);
    };
    const int ahead = std::abs(isWide ? offset.x() : offset.y());
    const int aside = std::abs(isWide ? offset.y() : offset.x());
    if (aside == 0 || aside == ahead)
        return (ahead > 1 && blocks(1, std::min(aside, 1))) || (ahead > 2 && blocks(2, std::min(aside, 2)));
    if (aside == 2)
        return blocks(1, 1) || blocks(2, 1);
    return (blocks(1, 0) && blocks(1, 1)) || (ahead == 3 && blocks(2, 0) && blocks(2, 1));
}

/// `roll` is from 1 to 200, and the level's `<f>` moves it towards bare ground or whole trees.
Glyph forestOf(const Header &header, int roll, Glyph halfTree)
{
    constexpr std::array leanings{0, -225, -175, -100, -50, 100, 175, 0}; // in the order of forestValues()
    const QByteArray written = header.forest.value_or(u"medium"_s).trimmed().toLower().toUtf8();
    const qsizetype named = forestValues().indexOf(QByteArrayView(written));
    const qsizetype density = named >= 0 ? named : std::clamp(written.toInt(), 0, int(leanings.size()) - 1);
    const int growth = roll + leanings[density];
    if (growth <= -150)
        return density == 1 ? Glyph{u'.', u' '} : Glyph{u'\'', u'\''};
    return growth < 0 ? Glyph{u'"', u'"'} : growth <= 200 ? halfTree : Glyph{u'@', u'@'};
}

} // namespace

Sight::Sight(const Legend &legend, const Jar &own, const QString &fileName, Eyes eyes)
    : m_legend(legend), m_eyes(eyes)
{
    static const QHash<Glyph, Rule> builtIn =
        withRules({}, Jar(QResource(u":/legends/dragons-spine.wrj"_s).uncompressedData()));
    m_rules = builtIn;
    if (QFileInfo(fileName).completeBaseName().compare(u"Underkingdom", Qt::CaseInsensitive) == 0)
        m_rules[{u'V', u'D'}].drawn = {u'#', u'#'};
    m_rules = withRules(m_rules, own);
}

const QStringList &Sight::words()
{
    static const QStringList all{u"OPAQUE"_s, u"DARK"_s, u"FOREST"_s, u"DENSE"_s};
    return all;
}

QHash<Glyph, Sight::Rule> Sight::withRules(QHash<Glyph, Rule> rules, const Jar &jar)
{
    for (int index = 0; index < jar.size(); ++index) {
        if (jar[index].has(u"Game"))
            rules.clear();
    }
    for (int index = 0; index < jar.size(); ++index) {
        const Record record = jar[index];
        const auto glyphAt = [&](QStringView field) {
            const QString text = record.value(field).trimmed();
            return text.size() == 4 ? Glyph::fromText(text.sliced(1)) : Glyph::fromText(text);
        };
        if (!record.has(u"Glyph"))
            continue;
        Rule &rule = rules[glyphAt(u"Glyph")];
        if (record.has(u"Drawn") || record.has(u"Shown"))
            rule.drawn = glyphAt(record.has(u"Drawn") ? u"Drawn" : u"Shown");
        if (record.has(u"Sight"))
            rule.qualities = 0;
        for (const QString &word : values::keywordList(record.value(u"Sight")))
            rule.qualities |= words().contains(word) ? 1 << words().indexOf(word) : 0;
    }
    return rules;
}

int Sight::die(MapPosition position, int turn, int sides) const
{
    quint64 state = m_eyes.seed;
    for (const int part : {position.cell.x(), position.cell.y(), position.z, turn}) {
        state = (state + quint32(part) + 1) * 0x9e3779b97f4a7c15;
        state ^= state >> 29;
    }
    return int((state >> 16) % quint64(sides)) + 1;
}

Glyph Sight::drawn(Glyph written) const
{
    const Glyph loaded = m_legend[written].glyph.exists() ? m_legend[written].glyph : written;
    const Glyph disguise = m_rules.value(loaded).drawn;
    return disguise.exists() ? disguise : loaded;
}

Glyph Sight::rolled(const Level &level, QPoint cell) const
{
    const Glyph written = level.at(cell);
    if (written == m_legend.floor())
        return shore(level, cell);
    const Glyph loaded = m_legend[written].glyph;
    if (!written.exists() || (!has(loaded, Forest) && !has(loaded, Dense)))
        return {};
    const MapPosition position{cell, level.z()};
    const Glyph halfTree = die(position, 1, 2) == 1 ? Glyph{u'@', u' '} : Glyph{u' ', u'@'};
    if (has(written, Forest))
        return forestOf(level.header(), die(position, 0, 200), halfTree);
    return die(position, 0, 300) <= 80 ? halfTree : Glyph{u'@', u'@'};
}

/// Plain floor may freeze or flood, or turn to sand beside water that the game has read before it.
Glyph Sight::shore(const Level &level, QPoint cell) const
{
    const Header &header = level.header();
    const Glyph water = m_legend.material(Material::Water);
    QList<Glyph> chances;
    if (header.has("icy"))
        chances.append({u'~', u'.'});
    if (header.has("swampy"))
        chances.append(water);
    if (header.has("sandybeaches")) {
        for (const QPoint step : {QPoint(-1, -1), {0, -1}, {1, -1}, {-1, 0}}) {
            if (const Glyph next = level.at(cell + step); drawn(next) == water && m_legend.isPassable(next))
                chances.append(m_legend.material(Material::Sand));
        }
    }
    for (int turn = 0; turn < chances.size(); ++turn) {
        if (die({cell, level.z()}, turn, 2) == 1)
            return chances[turn];
    }
    return chances.isEmpty() ? Glyph() : m_legend.floor();
}

Glyph Sight::opened(Glyph glyph) const
{
    const LegendEntry &entry = m_legend[glyph];
    if (!glyph.exists() || !entry.is(LegendEntry::Door))
        return {};
    const Glyph open{entry.is(LegendEntry::Upright) ? u'/' : u'\\', u' '};
    return entry.is(LegendEntry::Secret) || !m_legend.knows(open) ? m_legend.floor() : open;
}

bool Sight::isTooDark(const Level &level, QPoint place) const
{
    return !m_eyes.hasNightVision && level.exists()
           && (level.header().has("dark") || has(m_legend[level.at(place)].glyph, Dark));
}

Cells Sight::from(const Level &level, QPoint place, const Cells &settled) const
{
    if (!level.exists() || isTooDark(level, place))
        return {};
    struct Seen
    {
        Glyph glyph;
        bool blocks = false;
    };
    std::array<Seen, viewSide * viewSide> square;
    const auto offsetOf = [](int index) {
        return QPoint(index % viewSide - range, index / viewSide - range);
    };
    for (int index = 0; Seen & seen : square) {
        const QPoint cell = place + offsetOf(index++);
        const Glyph written = level.at(cell);
        const LegendEntry &entry = m_legend[written];
        seen.glyph = settled.contains(cell) ? settled.at(cell) : rolled(level, cell);
        if (!seen.glyph.exists() && written.exists())
            seen = {drawn(written), entry.is(LegendEntry::Solid) || has(entry.glyph, Opaque)};
        seen.blocks = seen.blocks || has(seen.glyph, Opaque);
    }
    const auto blocks = [&](QPoint at) {
        return square[(at.y() + range) * viewSide + at.x() + range].blocks;
    };
    Cells view;
    for (int index = 0; index < std::ssize(square); ++index) {
        const QPoint offset = offsetOf(index);
        const QPoint cell = place + offset;
        // The game takes the level's west and north edges from its first header, whatever later ones add.
        const bool isPastEdge = (offset.x() < 0 && cell.x() < level.header().x)
                                || (offset.y() < 0 && cell.y() < level.header().y);
        if (!isPastEdge && !isScreened(offset, blocks))
            view.set(cell, square[index].glyph);
    }
    return view;
}

Cells Sight::onto(const Level &level, QPoint target) const
{
    Cells places;
    for (int index = 0; index < viewSide * viewSide; ++index) {
        const QPoint place = target + QPoint(index % viewSide - range, index / viewSide - range);
        const Glyph glyph = level.at(place);
        if (m_legend.isPassable(glyph) && !m_legend[glyph].is(LegendEntry::Fall)
            && from(level, place).contains(target))
            places.set(place, glyph);
    }
    return places;
}

QStringList Sight::rowsOf(const Cells &view, QPoint place)
{
    QStringList rows(viewSide);
    for (int y = -range; QString & row : rows) {
        std::vector<Glyph> glyphs(viewSide, voidGlyph);
        view.overlay(place + QPoint(-range, y++), glyphs);
        for (const Glyph glyph : glyphs)
            row += glyph.text();
    }
    return rows;
}

} // namespace wj
