#include "tests/support/map_catalogue.h"

#include "core/edits/cell_rows.h"
#include "core/edits/map_edits.h"
#include "core/map/header_edits.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/world/pins.h"
#include "tests/support/fixtures.h"

#include <QDebug>

namespace wj::test {
namespace {

constexpr int mapFarAway = 100'000;

/// One edit being made, on the base or after another.
class MapHand
{
public:
    MapHand(const World &world, const std::optional<MapTrail> &trail, int z)
        : draft(world), id(world.documents(Document::Map).first()), m_trail(trail.value_or(MapTrail{z, z})),
          m_oldZ(z)
    {
        this->z = heightOf(z);
    }

    const World &world() const { return draft.world(); }
    const MapFile &map() const { return world()[id].map(); }
    void apply(const Result<Splices> &splices) { draft.apply(id, splices); }

    int heightOf(int old) { return old == m_trail.z ? found(m_trail.newZ) : old; }
    MapPosition cell(QPoint old) { return found(m_trail.cell({old, m_oldZ})); }
    /// A cell that must still be on this level.
    QPoint place(QPoint old)
    {
        return found(cell(old).z == z ? std::optional(cell(old).cell) : std::nullopt);
    }
    int column(int x) { return found(only(&MapTrail::rows).crossing({{x, 0}, m_oldZ})).cell.x(); }
    int row(int y) { return found(only(&MapTrail::columns).crossing({{0, y}, m_oldZ})).cell.y(); }
    bool hasLine(bool isColumn, int old) const
    {
        const auto place =
            only(isColumn ? &MapTrail::rows : &MapTrail::columns).crossing({{old, old}, m_oldZ});
        const QRect box = map().level(z).bounds();
        return place
               && (isColumn ? place->cell.x() >= box.left() && place->cell.x() <= box.right()
                            : place->cell.y() >= box.top() && place->cell.y() <= box.bottom());
    }
    bool wasDeleted(bool isColumn, int old) const
    {
        return m_trail.newZ
               && !only(isColumn ? &MapTrail::rows : &MapTrail::columns).crossing({{old, old}, m_oldZ});
    }
    bool hasSeam(bool isColumn, std::pair<int, int> seam) const
    {
        return m_trail.z == m_oldZ && (isColumn ? m_trail.columns : m_trail.rows).contains(seam);
    }
    QRect selection(QRect old)
    {
        const bool isWhole = m_trail.z != m_oldZ || !m_trail.selection.intersects(old);
        return found(isWhole ? std::optional(QRect::span(place(old.topLeft()), place(old.bottomRight())))
                             : std::nullopt);
    }
    int point(const QString &name)
    {
        const QList<SpawnPoint> points = spawnsOf(map(), z).points;
        const auto named = std::ranges::find(points, name, &SpawnPoint::name);
        return found(named == points.end() ? std::nullopt : std::optional(int(named - points.begin())));
    }
    void changePoint(int index, const std::function<void(SpawnPoint &)> &change)
    {
        SpawnPoint point = spawnsOf(map(), z).points.value(index);
        change(point);
        apply(setSpawnPoint(map(), z, index, point, world().legend(), Creatures()));
    }

    template <typename T>
    T found(const std::optional<T> &thing)
    {
        if (!thing)
            draft.apply(refuse(u"It has gone."_s));
        return thing.value_or(T());
    }

    Draft draft;
    DocumentId id;
    int z = 0;

private:
    MapTrail only(QList<std::pair<int, int>> MapTrail::*without) const
    {
        MapTrail trail = m_trail;
        (trail.*without).clear();
        return trail;
    }

    MapTrail m_trail;
    int m_oldZ;
};

/// Chooses the steps of one edit. Those that move cells come last, so that none has to follow another.
class MapChooser
{
public:
    using Step = std::function<void(MapHand &)>;

    MapChooser(const World &base, int z, QRandomGenerator &random)
        : m_base(base), m_map(base[base.documents(Document::Map).first()].map()), m_level(m_map.level(z)),
          m_box(m_level.bounds()), m_random(random)
    {
        m_edit.trail = {z, z};
    }

    static const QMap<QString, void (MapChooser::*)()> &steps()
    {
        static const QMap<QString, void (MapChooser::*)()> all{
            {u"paint"_s, &MapChooser::paintCell},
            {u"room"_s, &MapChooser::paintRoom},
            {u"erase"_s, &MapChooser::erase},
            {u"grow"_s, &MapChooser::grow},
            {u"insert columns"_s, &MapChooser::splice<Reshape::Columns, 1>},
            {u"delete columns"_s, &MapChooser::splice<Reshape::Columns, -1>},
            {u"insert rows"_s, &MapChooser::splice<Reshape::Rows, 1>},
            {u"delete rows"_s, &MapChooser::splice<Reshape::Rows, -1>},
            {u"crop"_s, &MapChooser::resize<-1>},
            {u"resize"_s, &MapChooser::resize<1>},
            {u"trim"_s, &MapChooser::trim},
            {u"shift"_s, &MapChooser::shift},
            {u"height"_s, &MapChooser::height},
            {u"header"_s, &MapChooser::header},
            {u"add level"_s, &MapChooser::newLevel},
            {u"delete level"_s, &MapChooser::removeLevel},
            {u"split"_s, &MapChooser::split},
            {u"comment"_s, &MapChooser::comment},
            {u"drag"_s, &MapChooser::transform<true>},
            {u"flip or turn"_s, &MapChooser::transform<false>},
            {u"cut"_s, &MapChooser::cut},
            {u"copy"_s, &MapChooser::copy},
            {u"add spawn"_s, &MapChooser::addPoint},
            {u"change spawn"_s, &MapChooser::changePoint},
            {u"creatures"_s, &MapChooser::creatures},
            {u"row"_s, &MapChooser::describe},
            {u"pin"_s, &MapChooser::pin}};
        return all;
    }

    std::optional<MapEdit> choose(const QString &kind)
    {
        if (m_box.width() < 2 || m_box.height() < 2)
            return std::nullopt;
        for (const QString &name : kind.split(u", "_s))
            (this->*steps()[name])();
        m_edit.kind = kind;
        m_edit.make = [steps = m_steps, z = m_level.z()](const World &world,
                                                         const std::optional<MapTrail> &trail) {
            MapHand hand(world, trail, z);
            for (const Step &step : steps) {
                if (!hand.draft.isRefused())
                    step(hand);
            }
            return hand.draft.result();
        };
        const Result<Edit> edit = m_edit.make(m_base, {});
        const bool changes =
            edit && std::ranges::any_of(*edit, [](const Patch &patch) { return !patch.splices.isEmpty(); });
        return changes && m_isApt ? std::optional(m_edit) : std::nullopt;
    }

private:
    template <typename... Details>
    void add(const Step &step, const Details &...details)
    {
        m_steps.append(step);
        (QDebug(&m_edit.details) << ... << details);
    }
    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    QPoint anyCell() { return {between(m_box.left(), m_box.right()), between(m_box.top(), m_box.bottom())}; }
    QRect anyBox(int least) { return QRect(anyCell(), QSize(between(least, 6), between(least, 5))) & m_box; }
    Glyph anyGlyph()
    {
        return Glyph::fromText(pick(m_random, QStringList{u"[]"_s, u". "_s, u"~~"_s, u"--"_s, u"dn"_s}));
    }
    QPoint openCell()
    {
        QPoint cell = anyCell();
        for (int tries = 0; tries < 30 && !m_base.legend().isPassable(m_level.at(cell)); ++tries)
            cell = anyCell();
        m_edit.areas.append({cell, cell});
        return cell;
    }
    int freeHeight() { return m_map.heights().first() + between(1, 30); }

    void paint(const Cells &wanted)
    {
        // Painting a cell with what it holds leaves no trace to merge.
        const Cells cells = wanted.mapped([&](QPoint cell, Glyph glyph) {
            return glyph == (m_level.at(cell).exists() ? m_level.at(cell) : voidGlyph) ? Glyph() : glyph;
        });
        m_edit.areas.append(cells.bounds());
        add(
            [cells](MapHand &hand) {
                QMap<int, Cells> levels;
                cells.forEach([&](QPoint cell, Glyph glyph) {
                    levels[hand.cell(cell).z].set(hand.cell(cell).cell, glyph);
                });
                for (const auto &[z, moved] : levels.asKeyValueRange())
                    hand.apply(paintCells(hand.map(), z, moved, hand.world().legend()));
            },
            cells.bounds(), cells.toText());
    }
    void paintCell() { paint(Cells(anyCell(), anyGlyph())); }
    void paintRoom() { paint(roomShape(anyBox(1), anyGlyph(), anyGlyph())); }
    void erase() { paint(rectangleShape(anyBox(1), true, voidGlyph)); }
    void grow()
    {
        const int gap = between(1, 3);
        const QPoint cell = anyCell();
        paint(Cells(pick(m_random, QList<QPoint>{{m_box.left() - gap, cell.y()},
                                                 {m_box.right() + gap, cell.y()},
                                                 {cell.x(), m_box.top() - gap},
                                                 {cell.x(), m_box.bottom() + gap}}),
                    anyGlyph()));
    }

    template <Reshape::Kind kind, int sign>
    void splice()
    {
        constexpr bool isAcross = kind == Reshape::Columns;
        const int at = isAcross ? anyCell().x() : anyCell().y();
        const int count = sign * between(1, 3);
        (isAcross ? m_edit.trail.columns : m_edit.trail.rows).append({at, count});
        const QRect lines(at, -mapFarAway, std::max(-count, 1), 2 * mapFarAway);
        m_isApt = m_isApt && at - count - 1 <= (isAcross ? m_box.right() : m_box.bottom());
        const QRect area = isAcross ? lines : QRect(lines.topLeft().transposed(), lines.size().transposed());
        // Paint that its own side deletes leaves no trace to merge.
        m_isApt = m_isApt && (count > 0 || std::ranges::none_of(m_edit.areas, [area](QRect one) {
                                  return area.contains(one);
                              }));
        m_edit.areas.append(area);
        add(
            [=](MapHand &hand) {
                // The same lines inserted on both sides are one change, as in git: each author wanted that
                // many, and neither twice as many. What else they did makes no difference to that.
                if (count > 0 && hand.hasSeam(isAcross, {at, count}))
                    return;
                // The other edit may have deleted some of the same lines.
                for (int old = at + std::max(-count, 1) - 1; old >= at; --old) {
                    if (count > 0 || hand.hasLine(isAcross, old))
                        hand.draft.apply(reshapeLevel(
                            hand.world(), hand.id, hand.z,
                            {kind, isAcross ? hand.column(old) : hand.row(old), std::max(count, -1)}));
                }
            },
            at, count);
    }

    /// Moves one edge inward or outward.
    template <int sign>
    void resize()
    {
        const int edge = between(0, 3);
        const int by = sign * between(1, 3);
        const QRect box =
            m_box.adjusted(edge == 0 ? -by : 0, edge == 1 ? -by : 0, edge == 2 ? by : 0, edge == 3 ? by : 0);
        const auto withEdge = [edge](QRect all, QRect from) {
            return QRect(QPoint((edge == 0 ? from : all).left(), (edge == 1 ? from : all).top()),
                         QPoint((edge == 2 ? from : all).right(), (edge == 3 ? from : all).bottom()));
        };
        if (sign < 0)
            m_edit.trail.kept = withEdge({-mapFarAway, -mapFarAway, 2 * mapFarAway, 2 * mapFarAway}, box);
        // Paint that its own side crops away leaves no trace either.
        m_isApt = std::ranges::all_of(m_edit.areas, [box](QRect area) { return box.contains(area); });
        QRect margin = box | m_box;
        (edge == 0   ? margin.setWidth(std::abs(by))
         : edge == 1 ? margin.setHeight(std::abs(by))
         : edge == 2 ? margin.setLeft(margin.right() + 1 - std::abs(by))
                     : margin.setTop(margin.bottom() + 1 - std::abs(by)));
        // A crop of nothing but void gives the bytes of a trim, which cuts no new ground away.
        m_isApt = m_isApt && (sign > 0 || !cellsIn(m_level, margin).toText().trimmed().isEmpty());
        m_edit.areas.append(margin);
        add(
            [=, ground = anyGlyph()](MapHand &hand) {
                const bool isColumn = edge % 2 == 0;
                int old = std::array{box.left(), box.top(), box.right(), box.bottom()}[edge];
                // Where the other edit deleted the new edge, a crop goes to the next line that is left.
                while (sign < 0 && hand.wasDeleted(isColumn, old))
                    old += edge < 2 ? 1 : -1;
                const int line = isColumn ? hand.column(old) : hand.row(old);
                const QRect now = withEdge(hand.map().level(hand.z).bounds(), {line, line, 1, 1});
                hand.draft.apply(
                    reshapeLevel(hand.world(), hand.id, hand.z,
                                 {sign < 0 ? Reshape::Crop : Reshape::Resize, 0, 0, now, ground}));
            },
            box);
    }
    void trim()
    {
        add(
            [](MapHand &hand) {
                hand.draft.apply(reshapeLevel(hand.world(), hand.id, hand.z, {Reshape::Trim}));
            },
            "trim");
    }
    void shift()
    {
        const QPoint by = m_edit.trail.shift = {between(-9, 9), between(-9, 9)};
        m_edit.things.append(u"shift"_s);
        add([by](MapHand &hand) { hand.draft.apply(moveLevels(hand.world(), hand.id, {hand.z}, by, 0)); },
            by);
    }
    void height()
    {
        const int z = *(m_edit.trail.newZ = freeHeight());
        m_edit.things << u"height"_s << u"/z %1"_s.arg(z);
        add([z](MapHand &hand) { hand.draft.apply(moveLevel(hand.world(), hand.id, hand.z, {}, z)); }, z);
    }
    void header()
    {
        const int item = between(0, 2);
        const HeaderFlag flag = pick(m_random, headerFlags());
        const QString value = item == 0 ? u"Level %1"_s.arg(between(1, 999))
                                        : toText(item == 1 ? pick(m_random, forestValues()) : flag.name);
        m_edit.things.append(item == 2 ? value : u"item %1"_s.arg(item));
        add(
            [=, isSet = m_level.header().has(flag.name)](MapHand &hand) {
                const int part = hand.map().level(hand.z).parts().first();
                Header header = hand.map().parts()[part].header;
                if (item < 2)
                    (item == 0 ? header.name : header.forest) = value;
                else if (header.flags.removeAll(flag.name); !isSet)
                    header.flags.append(flag.name);
                hand.apply(setHeader(hand.map(), part, header));
            },
            value);
    }
    void newLevel()
    {
        const int z = freeHeight();
        const QSize size(between(3, 9), between(3, 9));
        m_edit.things.append(u"/z %1"_s.arg(z));
        add(
            [=, isCopy = between(0, 1)](MapHand &hand) {
                hand.apply(isCopy ? duplicateLevel(hand.map(), hand.z, z)
                                  : addLevel(hand.map(), {z}, size, hand.world().legend()));
            },
            z);
    }
    void removeLevel()
    {
        m_isApt = m_map.heights().size() > 1;
        m_edit.trail.newZ.reset();
        add([](MapHand &hand) { hand.apply(deleteLevel(hand.map(), hand.z)); }, "delete");
    }
    /// As is done in the source.
    void split()
    {
        const int y = between(m_box.top() + 1, m_box.bottom());
        m_isApt = m_level.parts().size() == 1;
        m_edit.things.append(u"parts"_s);
        add(
            [y](MapHand &hand) {
                const MapPart &part = hand.map().parts()[hand.map().level(hand.z).parts().last()];
                const int row = hand.row(y) - part.header.y;
                if (row <= 0 || row >= part.rows.size())
                    return hand.apply(refuse(u"It has gone."_s));
                const qsizetype at = hand.map().lines()[part.rows[row].line].begin;
                hand.apply(Splices{{{at, at},
                                    *formatHeader({hand.z, part.header.x, hand.row(y)})
                                        + lineEndingNear(hand.map().bytes(), at)}});
            },
            y);
    }
    void comment()
    {
        const QString text = u" Note %1"_s.arg(between(1, 999));
        m_edit.things.append(u"comment"_s);
        add(
            [text](MapHand &hand) {
                const int part = hand.map().level(hand.z).parts().first();
                const QString old = commentsOf(hand.map(), part);
                hand.apply(setComments(hand.map(), part, old.isEmpty() ? text : old + u'\n' + text));
            },
            text);
    }

    /// A selection whose margin looks the same afterwards gives the bytes of a smaller one. No merge can tell
    /// the two apart, so only the smallest is chosen. To move a whole level is a shift.
    void lift(QRect box, const Cells &dropped, const std::function<MapPosition(QPoint)> &drop)
    {
        const Cells lifted = cellsIn(m_level, box);
        Cells painted = lifted.mapped([](QPoint, Glyph) { return voidGlyph; });
        painted.lay(dropped);
        const Cells changed = painted.mapped(
            [&](QPoint cell, Glyph glyph) { return glyph == m_level.at(cell) ? Glyph() : glyph; });
        m_isApt = box != m_box && changed.bounds() == painted.bounds()
                  && lifted.count() == qint64(box.width()) * box.height()
                  && lifted == lifted.mapped([](QPoint, Glyph glyph) {
                         return glyph == voidGlyph ? Glyph() : glyph;
                     });
        m_edit.trail.selection = box;
        m_edit.trail.drop = drop;
        m_edit.areas << box << dropped.bounds();
    }
    template <bool isDrag>
    void transform()
    {
        const QRect box = anyBox(2);
        const CellTransform step{isDrag ? CellTransform::Move : CellTransform::Kind(between(1, 4)), box,
                                 isDrag ? QPoint(between(-4, 4), between(-4, 4)) : QPoint()};
        lift(box, step(cellsIn(m_level, box), m_base.legend()),
             [step, z = m_level.z()](QPoint cell) { return MapPosition{step(cell), z}; });
        add(
            [=](MapHand &hand) {
                const QRect now = hand.selection(box);
                const QPoint offset = hand.place(box.topLeft() + step.offset) - now.topLeft();
                hand.draft.apply(transformCells(hand.world(), hand.id, hand.z,
                                                cellsIn(hand.map().level(hand.z), now),
                                                {{step.kind, now, isDrag ? offset : QPoint()}}));
            },
            box, step.kind, step.offset);
    }
    /// Into a new level.
    void cut()
    {
        const QRect box = anyBox(2);
        const int z = freeHeight();
        m_edit.things.append(u"/z %1"_s.arg(z));
        lift(box, {}, [z](QPoint cell) { return MapPosition{cell, z}; });
        add(
            [=](MapHand &hand) {
                const Cells cells = cellsIn(hand.map().level(hand.z), hand.selection(box));
                const CellTransform back{CellTransform::Move, cells.bounds(),
                                         box.topLeft() - cells.bounds().topLeft()};
                hand.apply(addLevel(hand.map(), {z, box.x(), box.y()}, {}));
                const World before = hand.world();
                hand.apply(
                    paintCells(hand.map(), hand.z, cells.tiledWith({{}, voidGlyph}, {}), before.legend()));
                hand.draft.apply(pasteCells(hand.world(), hand.id, z, cells.translated(back.offset),
                                            {hand.id, hand.z, cells, {back}}));
            },
            box, z);
    }

    /// Into a new level, the cells round a boss or an artifact if there is one.
    void copy()
    {
        const QPoint middle = spawnsOf(m_map, m_level.z()).points.value(0).cell.value_or(anyCell());
        const QRect box = QRect(middle - QPoint(1, 1), QSize(3, 3)) & m_box;
        const int z = freeHeight();
        m_edit.things.append(u"/z %1"_s.arg(z));
        const Cells cells = cellsIn(m_level, box);
        m_isApt = !cells.isEmpty();
        // The clipboard holds what was there when it was copied, whatever has happened since.
        add(
            [=, source = m_map, from = m_level.z()](MapHand &hand) {
                hand.apply(addLevel(hand.map(), {z, box.x(), box.y()}, {}));
                hand.draft.apply(pasteCells(hand.world(), hand.id, z, cells,
                                            {hand.id, from, cells, {{CellTransform::Move, box}}, source}));
            },
            box, z);
    }
    void addPoint()
    {
        const SpawnPoint point{
            .isArtifact = between(0, 2) == 0, .cell = openCell(), .timer = between(1, 999)};
        const QString name = point.isArtifact ? QString::number(between(1, 9999))
                                              : pick(m_random, QStringList{u"troll"_s, u"ogre"_s});
        add(
            [=](MapHand &hand) {
                hand.changePoint(mapFarAway, [&](SpawnPoint &fresh) {
                    fresh = point;
                    fresh.name = name;
                    fresh.cell = hand.place(*point.cell);
                });
            },
            name, *point.cell);
    }
    void changePoint()
    {
        const QList<SpawnPoint> points = spawnsOf(m_map, m_level.z()).points;
        const SpawnPoint old = points.isEmpty() ? SpawnPoint() : pick(m_random, points);
        m_isApt = std::ranges::count(points, old.name, &SpawnPoint::name) == 1;
        enum { Remove, Move, Lair, Timer };
        const int change = between(Remove, old.isArtifact ? Move : Timer);
        const QPoint cell = change == Move || change == Lair ? openCell() : QPoint();
        m_edit.things.append(old.name);
        m_edit.areas.append(old.cell ? QRect(*old.cell, *old.cell) : QRect());
        add(
            [=, timer = between(1, 999)](MapHand &hand) {
                const int index = hand.point(old.name);
                if (change == Remove)
                    return hand.apply(removeSpawnPoint(hand.map(), hand.z, index));
                hand.changePoint(index, [&](SpawnPoint &point) {
                    if (change == Move)
                        point.cell = hand.place(cell);
                    else if (change == Lair)
                        point.lair.append(hand.place(cell));
                    else
                        point.timer = timer;
                });
            },
            old.name, change, cell);
    }
    void creatures()
    {
        const QString name =
            pick(m_random, QStringList{u"orc"_s, u"goblin"_s, u"kobold"_s, u"wolf"_s, QString()});
        m_edit.things.append(u"creature "_s + name);
        add(
            [name, intensity = between(1, 6)](MapHand &hand) {
                LevelSpawns spawns = spawnsOf(hand.map(), hand.z);
                spawns.intensity = intensity;
                const auto listed = std::ranges::find(spawns.creatures, name, &ListedCreature::name);
                hand.apply(name.isEmpty()
                               ? setSpawnSettings(hand.map(), hand.z, spawns)
                               : setCreature(hand.map(), hand.z, int(listed - spawns.creatures.begin()),
                                             listed == spawns.creatures.end()
                                                 ? std::optional(ListedCreature{name})
                                                 : std::nullopt,
                                             Creatures()));
            },
            name);
    }
    void describe()
    {
        const QPoint cell = openCell();
        const QString text = u"Text %1"_s.arg(between(1, 999));
        add(
            [=](MapHand &hand) {
                hand.draft.apply(rows::changeRow(hand.world(), hand.id, hand.cell(cell), [&](rows::Row &row) {
                    row.values[rows::Row::Description] = text;
                }));
            },
            text, cell);
    }
    void pin()
    {
        const DocumentId zone = m_base.documents(Document::ZoneFile).first();
        const RecordAddress room{zone, between(1, m_base[zone].records().size() - 1)};
        const QPoint cell = openCell();
        m_isApt = m_level.at(cell).exists();
        m_edit.things.append(u"/room %1"_s.arg(room.record));
        add([=](MapHand &hand) { hand.draft.apply(setPin(hand.world(), {room, hand.id, hand.cell(cell)})); },
            room.record, cell);
    }

    const World &m_base;
    const MapFile &m_map;
    Level m_level;
    QRect m_box;
    QRandomGenerator &m_random;
    MapEdit m_edit;
    QList<Step> m_steps;
    bool m_isApt = true;
};

} // namespace

std::optional<MapPosition> MapTrail::crossing(MapPosition place) const
{
    if (place.z != z)
        return place;
    for (const auto &[seams, line] :
         {std::pair(&columns, &place.cell.rx()), std::pair(&rows, &place.cell.ry())}) {
        for (const auto &[at, count] : *seams) {
            if (*line < at)
                continue;
            *line += count;
            if (*line < at)
                return std::nullopt;
        }
    }
    return newZ.transform([&](int height) { return MapPosition{place.cell + shift, height}; });
}

std::optional<MapPosition> MapTrail::cell(MapPosition place) const
{
    if (place.z == z && kept && !kept->contains(place.cell))
        return std::nullopt;
    return place.z == z && selection.contains(place.cell) ? drop(place.cell) : crossing(place);
}

bool MapEdit::touchesSameAs(const MapEdit &other) const
{
    const bool sharesLevel = trail.z == other.trail.z;
    // What starts with a slash belongs to no level.
    const auto isShared = [&](const QString &thing) {
        return (sharesLevel || thing.startsWith(u'/')) && other.things.contains(thing);
    };
    const auto meets = [&](QRect area) {
        return std::ranges::any_of(other.areas, [&](QRect theirs) {
            const bool areCrossingLines =
                std::min((area | theirs).width(), (area | theirs).height()) > mapFarAway;
            return area.intersects(theirs) && !areCrossingLines;
        });
    };
    return std::ranges::any_of(things, isShared)
           || (sharesLevel && (!trail.newZ || !other.trail.newZ || std::ranges::any_of(areas, meets)));
}

const QStringList &mapEditKinds()
{
    static const QStringList kinds =
        MapChooser::steps().keys() + QStringList{u"paint, insert columns"_s,
                                                 u"room, insert rows"_s,
                                                 u"paint, delete columns"_s,
                                                 u"paint, delete rows"_s,
                                                 u"room, crop"_s,
                                                 u"paint, insert columns, delete rows, shift"_s,
                                                 u"header, paint, shift, height"_s};
    return kinds;
}

std::optional<MapEdit> randomMapEdit(const QString &kind, const World &base, int z, QRandomGenerator &random)
{
    std::optional<MapEdit> edit;
    for (int tries = 0; tries < 20 && !edit; ++tries)
        edit = MapChooser(base, z, random).choose(kind);
    return edit;
}

World pinnedWorld(const QByteArray &map, QRandomGenerator &random)
{
    const MapFile file(map);
    QString zone = u"Ref: Z\nZone: Pinned\n%%\n"_s;
    for (int room = 1; room <= file.parts().size() + 3; ++room) {
        zone += u"Ref: L%1\nName: Room %1\nExits:\n"_s.arg(room);
        if (const MapPart part = file.parts().value(room - 1); !part.rows.isEmpty()) {
            const int row = random.bounded(int(part.rows.size()));
            zone += u"MapCell: %1,%2,%3 m.txt\n"_s.arg(part.header.x + random.bounded(part.rows[row].width))
                        .arg(part.header.y + row)
                        .arg(part.header.z);
        }
        zone += u"%%\n"_s;
    }
    World world(u"/w"_s, wolfmud::game());
    world.add(world.read(u"/w/m.txt"_s, Document::Map, map));
    world.add(world.read(u"/w/zones/z.wrj"_s, Document::ZoneFile, zone.toUtf8()));
    world.add(world.read(world.settingsPath(rows::jarName), Document::Settings,
                         "Ref: MAP\nFile: m.txt\nNumber: 0,13\n%%\n"));
    return world;
}

} // namespace wj::test
