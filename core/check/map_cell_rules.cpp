#include "core/check/rules.h"
#include "core/map/paint.h"
#include "core/map/passages.h"
#include "core/text/limits.h"

namespace wj::check {
namespace {

/// The first cell of each group that touches, even at a corner.
QList<QPoint> firstOfEachGroup(const QList<QPoint> &cells)
{
    QSet<QPoint> left(cells.begin(), cells.end());
    QList<QPoint> firsts;
    for (const QPoint first : cells) {
        if (!left.remove(first))
            continue;
        firsts.append(first);
        for (QList<QPoint> pending{first}; !pending.isEmpty();) {
            const QPoint cell = pending.takeLast();
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                if (const QPoint next = cell + QPoint(neighbour % 3 - 1, neighbour / 3 - 1);
                    left.remove(next))
                    pending.append(next);
            }
        }
    }
    return firsts;
}

class LevelCheck
{
public:
    LevelCheck(Findings &findings, const Passages &passages, int z)
        : m_findings(findings), m_legend(findings.world().legend()), m_passages(passages),
          m_level(findings.map().level(z))
    {
    }

    void run()
    {
        for (const int index : m_level.parts()) {
            const MapPart &part = m_findings.map().parts()[index];
            for (int y = part.header.y; const MapRow &row : part.rows) {
                if (!m_findings.isGarbled(row.line, Severity::Error)
                    && !m_findings.isGarbled(part.line, Severity::Error))
                    checkRow({part.header.x, y}, row.width);
                ++y;
            }
        }
        m_openEdge.removeIf([this](QPoint cell) {
            return std::ranges::any_of(std::array<QPoint, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}},
                                       [&](QPoint side) { return m_holes.contains(cell + side); });
        });
        report({u"no-landing", Severity::Warning}, m_noLanding,
               Tr::tr("Whoever steps into this air has nowhere to land, and the game sends them to the "
                      "respawn point. Put ground below."));
        report({u"hard-landing", Severity::Info}, m_hardLanding,
               Tr::tr("A fall from here ends on a cell that cannot be walked on."));
        report({u"open-edge", Severity::Info}, m_openEdge,
               Tr::tr("Open ground meets void or the level’s edge here. The game just refuses the step."));
    }

private:
    Problem &add(Rule rule, QPoint cell, const QString &message)
    {
        return m_findings.add(rule, MapPosition{cell, m_level.z()}, message);
    }

    void report(Rule rule, const QList<QPoint> &cells, const QString &message)
    {
        for (const QPoint cell : firstOfEachGroup(cells))
            add(rule, cell, message);
    }

    bool isGround(Glyph glyph) const
    {
        return m_legend.isPassable(glyph) && !m_legend[glyph].is(LegendEntry::Fall);
    }

    void checkRow(QPoint start, int width)
    {
        for (int offset = 0; offset < 3; ++offset) {
            m_rows[offset].resize(width + 2);
            m_level.readRow(start + QPoint(-1, offset - 1), m_rows[offset]);
        }
        const auto isEmpty = [](Glyph glyph) { return !glyph.exists() || glyph == voidGlyph; };
        const auto isGround = [this](Glyph glyph) { return this->isGround(glyph); };
        bool hasBadCharacter = false;
        for (int column = 1; column <= width; ++column) {
            const Glyph glyph = m_rows[1][column];
            const std::array around{m_rows[0][column], m_rows[1][column + 1], m_rows[2][column],
                                    m_rows[1][column - 1]};
            const QPoint cell = start + QPoint(column - 1, 0);
            const LegendEntry &entry = m_legend[glyph];
            if (glyph == voidGlyph) {
                if (std::ranges::none_of(around, isEmpty) && std::ranges::any_of(around, isGround))
                    m_holes.insert(cell);
                if (m_holes.contains(cell))
                    add({u"void-hole", Severity::Warning}, cell,
                        Tr::tr("This lone void cell loads as solid rock. Paint what was meant."));
                continue;
            }
            if (entry.glyph != glyph && !hasBadCharacter)
                hasBadCharacter = checkUnknown(cell, glyph);
            if (entry.traits & (LegendEntry::Up | LegendEntry::Down))
                checkExit(cell, glyph);
            else if (entry.is(LegendEntry::Fall) && std::ranges::any_of(around, isGround))
                checkFall(cell);
            if (const bool isUpright = glyph.first == u'|';
                (isUpright || glyph.first == u'-')
                && !(m_legend.isPassable(around[isUpright ? 1 : 0])
                     && m_legend.isPassable(around[isUpright ? 3 : 2])))
                add({u"blocked-door", Severity::Info}, cell,
                    Tr::tr("This door opens on something solid, so it can only be used at a slant."));
            if (std::ranges::any_of(around, isEmpty) && isGround(glyph))
                m_openEdge.append(cell);
        }
    }

    /// True if the rest of the row is probably out of step, and not worth more messages.
    bool checkUnknown(QPoint cell, Glyph glyph)
    {
        const auto isOdd = [](char16_t unit) { return unit < u' ' || unit > u'~'; };
        if (glyph.first == u' ' || isOdd(glyph.first) || isOdd(glyph.second)) {
            add({u"bad-character", Severity::Error}, cell,
                Tr::tr("“%1” holds a tab, a leading space or a character outside ASCII, so the game misreads "
                       "it. The row may have slipped by half a cell.")
                    .arg(printable(glyph.text()).replace(u'\t', u'⇥')));
            return true;
        }
        if (!m_legend.isFatal(glyph) && !m_unknown.contains(glyph)) {
            m_unknown.insert(glyph);
            const LegendEntry &entry = m_legend[glyph];
            add({u"unknown-glyph", Severity::Warning}, cell,
                entry.glyph.exists()
                    ? Tr::tr("“%1” is not in the legend, and loads as: %2.").arg(glyph.text(), entry.name)
                    : Tr::tr("“%1” is not in the legend. The game shows it as written, and lets players walk "
                             "on it.")
                          .arg(glyph.text()));
        }
        return false;
    }

    void checkExit(QPoint cell, Glyph glyph)
    {
        for (const Passage way : m_passages.from(glyph)) {
            const auto arrival = m_passages.follow({cell, m_level.z()}, way);
            if (way == Passage::Fall)
                continue;
            if (!arrival || !arrival->isPartner) {
                const QString cause = way == Passage::Up ? Tr::tr("No way down lies above this way up.")
                                                         : Tr::tr("No way up lies below this way down.");
                const QString outcome =
                    arrival
                        ? Tr::tr("Unless the game’s database gives it a destination, players go astray. Add "
                                 "a partner, or silence this.")
                        : Tr::tr("Unless the game’s database gives it a destination, it leads to the respawn "
                                 "point. Add a partner, or silence this.");
                add({u"no-partner", Severity::Warning}, cell, cause + u' ' + outcome).fix =
                    partnerFix(cell, glyph, way);
            } else if (const auto back = m_passages.follow(arrival->position,
                                                           way == Passage::Up ? Passage::Down : Passage::Up);
                       !back || !back->isPartner || back->position.z != m_level.z()) {
                add({u"no-return", Severity::Warning}, cell,
                    Tr::tr("This leads to z=%1, but its partner there does not lead back. Line the two up.")
                        .arg(arrival->position.z));
            }
        }
    }

    /// Offered only where the next level has plain floor for it.
    std::optional<Fix> partnerFix(QPoint cell, Glyph glyph, Passage way) const
    {
        const QList<int> heights = m_findings.map().heights();
        const qsizetype next = heights.indexOf(m_level.z()) + (way == Passage::Up ? -1 : 1);
        if (next < 0 || next >= heights.size()
            || m_findings.map().level(heights[next]).at(cell) != m_legend.floor())
            return std::nullopt;
        const QList<Passage> back{way == Passage::Up ? Passage::Down : Passage::Up};
        const auto partner = std::ranges::find_if(m_legend.entries(), [&](const LegendEntry &entry) {
            return entry.group == m_legend[glyph].group && m_passages.from(entry.glyph) == back;
        });
        if (partner == m_legend.entries().end())
            return std::nullopt;
        return Fix{Tr::tr("Paint “%1” at z=%2").arg(partner->glyph.text()).arg(heights[next]), false,
                   [id = m_findings.id(), z = heights[next],
                    cells = Cells(cell, partner->glyph)](const World &world) {
                       return editOf(id, paintCells(world[id].map(), z, cells, world.legend()));
                   }};
    }

    void checkFall(QPoint cell)
    {
        const auto arrival = m_passages.follow({cell, m_level.z()}, Passage::Fall);
        if (!arrival)
            m_noLanding.append(cell);
        else if (!m_legend.isPassable(m_findings.map().level(arrival->position.z).at(arrival->position.cell)))
            m_hardLanding.append(cell);
    }

    Findings &m_findings;
    const Legend &m_legend;
    const Passages &m_passages;
    Level m_level;
    std::array<std::vector<Glyph>, 3> m_rows;
    QSet<Glyph> m_unknown;
    QSet<QPoint> m_holes;
    QList<QPoint> m_noLanding, m_hardLanding, m_openEdge;
};

} // namespace

void checkMapCells(Findings &findings)
{
    if (findings.isExplained(strayCellsTopic, Severity::Error))
        return;
    if (findings.map().heights().size() > limits::checkedLevels) {
        findings.add({u"too-many-levels", Severity::Warning}, ByteRange(),
                     Tr::tr("Worldjar does not check the cells of a map with more than %1 levels. Split it "
                            "into smaller files.")
                         .arg(limits::checkedLevels));
        return;
    }
    const Passages passages(findings.map(), findings.world().legend());
    for (const int z : findings.map().heights())
        LevelCheck(findings, passages, z).run();
}

} // namespace wj::check
