#include "app/atlas/level_picture.h"
#include "app/atlas/pages.h"
#include "app/atlas/svg.h"
#include "app/drawing/map_markers.h"
#include "core/map/passages.h"
#include "core/map/shapes.h"
#include "core/text/lists.h"
#include "core/world/pins.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace wj::atlas {
namespace {

class MapWriter
{
public:
    MapWriter(const World &world, DocumentId map, const MapFile &shown, const Gazetteer &gazetteer,
              bool isForPlayers)
        : m_shown(shown), m_legend(world.legend()), m_gazetteer(gazetteer), m_isForPlayers(isForPlayers),
          m_title(QFileInfo(world[map].path()).completeBaseName()),
          m_anchor(u"map-"_s + QString::number(world.documents(Document::Map).indexOf(map) + 1)),
          m_pins(isForPlayers ? QList<Pin>() : pinsOn(world, map)), m_world(world)
    {
        const Passages passages(world[map].map(), m_legend);
        for (const int z : shown.heights()) {
            if (const Level level = shown.level(z); !level.bounds().isEmpty()) {
                m_levels.append(level);
                findStairs(level, passages);
            }
        }
    }

    Page write()
    {
        if (m_levels.isEmpty())
            return {};
        const QString summary = Tr::tr("%n level(s)", "", int(m_levels.size()));
        m_body.add(R"(<section class="page" id="%1"><header><h2>%2</h2><nav><span>%3</span>)", m_anchor,
                   m_title, summary);
        for (const Level &level : std::as_const(m_levels))
            m_body.add(R"(<a href="#%1">%2</a>)", anchorOf(level.z()), nameOf(level.z()));
        m_body.add("</nav></header>\n");
        for (const Level &level : std::as_const(m_levels))
            writeLevel(level);
        const auto area = [](const Level &level) {
            return qint64(level.bounds().width()) * level.bounds().height();
        };
        const Html card(R"(<li><a href="#%1">%2<b>%3</b><small>%4</small></a></li>)", m_anchor,
                        levelSketch(std::ranges::max(m_levels, {}, area), m_legend), m_title, summary);
        return {m_body.add("</section>\n"), card, m_index};
    }

private:
    struct Stair
    {
        QPoint cell;
        MapPosition arrival;
    };

    QString anchorOf(int z) const { return m_anchor + u"-z"_s + QString::number(z); }
    QString anchorOf(MapPosition place) const
    {
        return u"%1x%2y%3"_s.arg(anchorOf(place.z)).arg(place.cell.x()).arg(place.cell.y());
    }

    QString nameOf(int z) const
    {
        const QString name = m_shown.level(z).header().name.value_or(QString()).left(80).simplified();
        return name.isEmpty() ? Tr::tr("Level %1").arg(z) : name;
    }

    /// They lead where they do in the whole map, and are links only if that place is shown too.
    void findStairs(const Level &level, const Passages &passages)
    {
        constexpr qsizetype mostStairs = 2000;
        QList<Stair> &stairs = m_stairs[level.z()];
        qsizetype tried = 0;
        cellsWith(level, m_legend, {LegendEntry::Up, LegendEntry::Down})
            .forEach([&](QPoint cell, Glyph glyph) {
                if (++tried > mostStairs)
                    return;
                const Passage passage = m_legend[glyph].is(LegendEntry::Down) ? Passage::Down : Passage::Up;
                const auto arrival = passages.follow({cell, level.z()}, passage);
                if (!arrival)
                    return;
                const Glyph there = m_shown.level(arrival->position.z).at(arrival->position.cell);
                if (there.exists() && there != voidGlyph) {
                    stairs.append({cell, arrival->position});
                    m_stairAnchors.insert(anchorOf({cell, level.z()}));
                }
            });
    }

    static Html cellBox(const Level &level, QPoint cell)
    {
        const QPoint place = cell - level.bounds().topLeft();
        return Html(R"(<rect x="%1" y="%2" width="%3" height="%3"/>)", qint64(place.x()) * cellUnits,
                    qint64(place.y()) * cellUnits, cellUnits);
    }

    Html stairMarks(const Level &level) const
    {
        Html marks;
        for (const auto &[cell, arrival] : m_stairs.value(level.z())) {
            const QString partner = anchorOf(arrival);
            marks.add(R"(<a class="stair" id="%1" href="#%2" tabindex="-1"><title>%3</title>%4</a>)",
                      anchorOf({cell, level.z()}),
                      m_stairAnchors.contains(partner) ? partner : anchorOf(arrival.z),
                      Tr::tr("To %1").arg(nameOf(arrival.z)), cellBox(level, cell));
        }
        return marks;
    }

    void addPins(const Level &level, Html &marks, Html &notes) const
    {
        for (const Pin &pin : m_pins) {
            const auto room = m_gazetteer.headings.constFind(m_world.idOf(pin.room));
            if (pin.position.z != level.z() || room == m_gazetteer.headings.cend())
                continue;
            marks.add(R"(<a class="pin" href="#%1" tabindex="-1"><title>%2</title>%3</a>)", room->anchor,
                      room->name, cellBox(level, pin.position.cell));
            notes.add(R"(<li><a href="#%1">%2</a> <small>%3, %4</small></li>)", room->anchor, room->name,
                      pin.position.cell.x(), pin.position.cell.y());
        }
    }

    void addSpawns(const Level &level, Html &marks, Html &notes)
    {
        const LevelSpawns spawns = spawnsOf(m_shown, level.z());
        for (int count = 0; const SpawnPoint &point : spawns.points) {
            const QString id = anchorOf(level.z()) + u"-s"_s + QString::number(++count);
            notes.add(R"(<li id="%1"><b>%2</b> )", id, labelOf(point));
            if (point.cell) {
                Html lair;
                for (const QPoint cell : point.lair)
                    lair += cellBox(level, cell);
                marks.add(R"(<g class="lair">%1</g><a class="boss" id="%2~plan" href="#%2" tabindex="-1">)"
                          "<title>%3</title>%4</a>",
                          lair, id, labelOf(point), cellBox(level, *point.cell));
                notes.add(R"(<a class="key" href="#%1~plan">%2, %3</a> )", id, point.cell->x(),
                          point.cell->y());
            }
            notes.add("<small>%1</small></li>", point.description);
            m_index.append({labelOf(point), id, m_title});
        }
        QStringList creatures;
        for (const ListedCreature &creature : spawns.creatures)
            creatures.append(creature.name);
        creatures.removeDuplicates();
        if (!creatures.isEmpty())
            notes.add("<li><b>%1</b> %2</li>", Tr::tr("Creatures"), commaList(creatures));
    }

    void writeLevel(const Level &level)
    {
        const QString anchor = anchorOf(level.z());
        Html marks = stairMarks(level);
        Html notes;
        Html origin;
        if (!m_isForPlayers) {
            addPins(level, marks, notes);
            addSpawns(level, marks, notes);
            origin.add(R"( data-x="%1" data-y="%2")", level.bounds().x(), level.bounds().y());
        }
        const QRect box(QPoint(), level.bounds().size() * cellUnits);
        // A vast level starts zoomed out.
        const int width = std::min(box.width(), 4000);
        m_body.add(R"(<article class="level" id="%1"%2><h4>%3 <small class="key">z %4</small></h4>)", anchor,
                   origin, nameOf(level.z()), level.z());
        m_body += planHtml(nameOf(level.z()), box, width, levelCells(level, m_legend, anchor) += marks);
        m_body += levelKey(level, m_legend);
        if (!notes.isEmpty())
            m_body.add("<ul>%1</ul>", notes);
        m_body.add("</article>\n");
        m_index.append({nameOf(level.z()), anchor, m_title, u"z "_s + QString::number(level.z())});
    }

    const MapFile &m_shown;
    const Legend &m_legend;
    const Gazetteer &m_gazetteer;
    bool m_isForPlayers;
    QString m_title;
    QString m_anchor;
    QList<Pin> m_pins;
    const World &m_world;
    QList<Level> m_levels;
    QHash<int, QList<Stair>> m_stairs;
    QSet<QString> m_stairAnchors;
    Html m_body;
    QList<IndexLine> m_index;
};

} // namespace

Page mapPage(const World &world, DocumentId map, const MapFile &shown, const Gazetteer &gazetteer,
             bool isForPlayers)
{
    return MapWriter(world, map, shown, gazetteer, isForPlayers).write();
}

} // namespace wj::atlas
