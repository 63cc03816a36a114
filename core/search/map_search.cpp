#include "core/search/map_search.h"

#include "core/map/shapes.h"

#include <algorithm>

namespace wj {
namespace {

class MapSearch
{
public:
    MapSearch(const World &world, DocumentId id, const QRegularExpression &pattern, qsizetype limit)
        : m_id(id), m_map(world[id].map()), m_legend(world.legend()), m_pattern(pattern), m_limit(limit)
    {
    }

    QList<MapHit> run(const std::stop_token &stop)
    {
        for (int line = 0; line < m_map.lines().size() && m_hits.size() < m_limit; ++line)
            searchLine(line);
        const bool namesGlyph = std::ranges::any_of(m_legend.entries(), [this](const LegendEntry &entry) {
            return m_pattern.match(entry.name).hasMatch();
        });
        for (const int z : m_map.heights()) {
            if (namesGlyph && !stop.stop_requested() && m_hits.size() < m_limit)
                searchGlyphs(m_map.level(z));
        }
        std::ranges::stable_sort(m_hits, {}, &MapHit::offset);
        return m_hits;
    }

private:
    void searchLine(int index)
    {
        const MapLine &line = m_map.lines()[index];
        const QByteArrayView text = m_map.lineText(index);
        if (line.kind == MapLine::Comment) {
            searchText(MapHit::Comment, line.range());
        } else if (line.kind == MapLine::BlockBody) {
            searchText(MapHit::Spawn, line.range());
        } else if (line.kind == MapLine::Heading) {
            if (const Tag name = findTag(text, 'n'); name.isComplete())
                searchText(MapHit::LevelName,
                           {line.begin + name.value().begin, line.begin + name.value().end});
            searchText(MapHit::Comment, {line.begin + remarkStart(text), line.end});
        }
    }

    void searchText(MapHit::Kind kind, ByteRange range)
    {
        const QByteArrayView bytes = range.in(m_map.bytes());
        const QString text = toText(bytes);
        for (auto matches = m_pattern.globalMatch(text); matches.hasNext() && m_hits.size() < m_limit;) {
            const auto match = matches.next();
            const bool isInTag = kind == MapHit::Spawn && match.capturedStart() > 0
                                 && text.lastIndexOf(u'<', match.capturedStart() - 1)
                                        > text.lastIndexOf(u'>', match.capturedStart() - 1);
            if (match.capturedLength() == 0 || isInTag)
                continue;
            const qsizetype offset = range.begin + byteLengthOf(bytes, match.capturedStart());
            m_hits.append({m_id, kind, positionOf(kind, offset), offset, text, match.capturedStart(),
                           match.capturedLength()});
        }
    }

    MapPosition positionOf(MapHit::Kind kind, qsizetype offset) const
    {
        // A comment directly above a header is about that level.
        int line = m_map.lineAt(offset);
        while (line + 1 < m_map.lines().size() && m_map.lines()[line].kind == MapLine::Comment)
            ++line;
        const bool isAbove = m_map.lines()[line].kind == MapLine::Heading;
        MapPosition position =
            m_map.positionAt(isAbove ? m_map.lines()[line].begin : offset).value_or(MapPosition());
        if (kind != MapHit::Spawn)
            return position;
        const LevelSpawns spawns = spawnsOf(m_map, position.z);
        for (const SpawnPoint &point : spawns.points) {
            if (point.cell && point.nameRange.contains(offset))
                position.cell = *point.cell;
        }
        return position;
    }

    void searchGlyphs(const Level &level)
    {
        constexpr qint64 mostListed = 40;
        for (const auto &[glyph, count] : glyphCounts(level).asKeyValueRange()) {
            const QString &name = m_legend[glyph].name;
            const auto match = m_pattern.match(name);
            if (match.capturedLength() == 0)
                continue;
            qint64 left = count > mostListed ? 1 : count;
            const qint64 cells = count > mostListed ? count : 1;
            cellsHolding(level, glyph).forEach([&](QPoint cell, Glyph) {
                if (left-- > 0)
                    m_hits.append({m_id,
                                   MapHit::Terrain,
                                   {cell, level.z()},
                                   m_map.rangeOf({cell, level.z()})->begin,
                                   name,
                                   match.capturedStart(),
                                   match.capturedLength(),
                                   cells});
            });
        }
    }

    DocumentId m_id;
    const MapFile &m_map;
    const Legend &m_legend;
    const QRegularExpression &m_pattern;
    qsizetype m_limit;
    QList<MapHit> m_hits;
};

} // namespace

QList<MapHit> searchMaps(const World &world, const QList<DocumentId> &maps, const QRegularExpression &pattern,
                         qsizetype limit, const std::stop_token &stop)
{
    QList<MapHit> hits;
    for (const DocumentId id : maps) {
        if (hits.size() < limit && !stop.stop_requested())
            hits += MapSearch(world, id, pattern, limit - hits.size()).run(stop);
    }
    return hits.mid(0, limit);
}

QList<Habitat> bestiaryOf(const World &world)
{
    const Creatures known = Creatures::with(world.settings(legendName));
    QList<Habitat> habitats;
    for (const DocumentId id : world.documents(Document::Map)) {
        for (const Inhabitant &inhabitant : inhabitantsOf(world[id].map(), known))
            habitats.append({inhabitant, id});
    }
    std::ranges::stable_sort(habitats, {}, &Habitat::creature);
    return habitats;
}

} // namespace wj
