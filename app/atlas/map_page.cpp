#include "app/atlas/pages.h"
#include "app/atlas/svg.h"
#include "app/drawing/map_markers.h"
#include "core/map/passages.h"
#include "core/map/shapes.h"
#include "core/text/lists.h"
#include "core/world/pins.h"

#include <QBuffer>
#include <QColor>
#include <QFileInfo>
#include <QImage>
#include <QSet>

#include <algorithm>

namespace wj::atlas {
namespace {

/// The side of a cell in a level's drawing, whose top left cell lies at 0,0.
constexpr int cellUnits = 20;

bool isDrawn(Glyph glyph)
{
    return glyph.exists() && glyph != voidGlyph;
}

/// The style sheet chooses between the two pairs.
QString lookStyle(const TerrainLook &look)
{
    const auto name = [](quint32 colour) { return QColor(colour).name(); };
    return u"--li:%1;--lp:%2;--di:%3;--dp:%4%5"_s.arg(name(look.light.ink), name(look.light.paper),
                                                      name(look.dark.ink), name(look.dark.paper),
                                                      look.isBold ? u";font-weight:bold"_s : QString());
}

/// One pixel for each cell, or for every few, as a `data:` address.
QString dotsOf(const Level &level, const Legend &legend, int longestSide)
{
    const QRect box = level.bounds();
    const int stride = (std::max(box.width(), box.height()) - 1) / longestSide + 1;
    QImage image((box.width() - 1) / stride + 1, (box.height() - 1) / stride + 1, QImage::Format_ARGB32);
    std::vector<Glyph> row(box.width());
    for (int y = 0; y < image.height(); ++y) {
        level.readRow({box.left(), box.top() + y * stride}, row);
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const Glyph glyph = row[size_t(x) * stride];
            pixels[x] = isDrawn(glyph) ? 0xff000000 | legend[glyph].look.light.paper : 0;
        }
    }
    QBuffer png;
    image.save(&png, "png");
    return u"data:image/png;base64,"_s + QLatin1StringView(png.data().toBase64());
}

/// For each glyph, a path along its runs of cells.
QMap<QString, Html> runsOf(const Level &level)
{
    const QRect box = level.bounds();
    QMap<QString, Html> runs;
    std::vector<Glyph> row(box.width());
    for (int y = 0; y < box.height(); ++y) {
        level.readRow({box.left(), box.top() + y}, row);
        for (int first = 0, end = 0; first < box.width(); first = end) {
            while (end < box.width() && row[end] == row[first])
                ++end;
            if (isDrawn(row[first]))
                runs[row[first].text()].add("M%1 %2h%3", first * cellUnits, y * cellUnits + cellUnits / 2,
                                            (end - first) * cellUnits);
        }
    }
    return runs;
}

/// A level's cells as SVG. The ids in it start with `anchor`.
Html levelCells(const Level &level, const Legend &legend, const QString &anchor)
{
    constexpr qint64 mostShapes = 250'000;
    constexpr int mostDots = 4000;
    const qint64 width = level.bounds().width();
    const qint64 height = level.bounds().height();
    if (width * height > mostShapes)
        return Html(R"(<image width="%1" height="%2" preserveAspectRatio="none" href="%3"/>)",
                    width * cellUnits, height * cellUnits, dotsOf(level, legend, mostDots));
    Html cells(R"(<g class="cells">)");
    const QMap<QString, Html> runs = runsOf(level);
    for (int count = 0; const auto &[text, path] : runs.asKeyValueRange()) {
        const LegendEntry &entry = legend[Glyph::fromText(text)];
        const QString id = anchor + u"-g"_s + QString::number(++count);
        cells.add(
            R"(<pattern id="%1" class="glyph" style="%2" width="%3" height="%3" patternUnits="userSpaceOnUse">)"
            R"(<path d="M-9-9h40v40h-40z"/><text x="10" y="15">%4</text></pattern>)",
            id, lookStyle(entry.look), cellUnits, text);
        cells.add(R"html(<path stroke="url(#%1)" d="%2"><title>%3</title></path>)html", id, path, entry.name);
    }
    return cells.add("</g>");
}

/// A small picture of it, for a card.
Html levelSketch(const Level &level, const Legend &legend)
{
    return Html(R"(<img alt="" src="%1"/>)", dotsOf(level, legend, 160));
}

/// What its glyphs mean.
Html levelKey(const Level &level, const Legend &legend)
{
    QMap<int, Glyph> used;
    for (const Glyph glyph : glyphCounts(level).keys()) {
        if (const int index = legend.indexOf(glyph); isDrawn(glyph) && index > 0)
            used.insert(index, legend.entries()[index].glyph);
    }
    Html key;
    for (const auto &[index, glyph] : used.asKeyValueRange()) {
        const LegendEntry &entry = legend.entries()[index];
        key.add(R"(<li><code class="glyph" style="%1">%2</code>%3</li>)", lookStyle(entry.look), glyph.text(),
                entry.name);
    }
    return Html(R"(<ul class="legend">%1</ul>)", key);
}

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
        QStringList creatures = mapped(spawns.creatures, &ListedCreature::name);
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
