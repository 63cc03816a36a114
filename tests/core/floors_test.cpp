#include "core/edits/digging.h"
#include "core/layout/arranger.h"
#include "core/layout/floor_plan.h"
#include "core/layout/floors.h"
#include "core/layout/room_groups.h"
#include "core/layout/zone_map.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// Floors, plans that hold still through edits, groups of rooms, and the map of a world's zones.
class FloorsTest : public QObject
{
    Q_OBJECT

    /// Each room is its Ref and then its exits.
    static World houseOf(const QString &rooms)
    {
        QString text;
        for (const QString &room : rooms.split(u", "_s))
            text += u"Ref: %1\nExits: %2\n%%\n"_s.arg(room.section(u' ', 0, 0), room.section(u' ', 1));
        return zonesOf({text.toUtf8()});
    }

    static QMap<int, QRect> areasIn(const FloorPlan &plan)
    {
        QMap<int, QRect> areas;
        for (const auto &[room, cell] : plan.cells.asKeyValueRange())
            areas[plan.floorOf(room)] |= QRect(cell, cell);
        return areas;
    }

    static bool isSound(const FloorPlan &plan)
    {
        return QSet<QPoint>(plan.cells.begin(), plan.cells.end()).size() == plan.graph.rooms.size()
               && lieApart(areasIn(plan), 1);
    }

    /// The floors that have slid as a whole. Nothing if a room has moved within its floor, or to another.
    static std::optional<QList<int>> slidFloors(const FloorPlan &before, const FloorPlan &after)
    {
        QMap<int, QPoint> shifts;
        for (const auto &[room, cell] : before.cells.asKeyValueRange()) {
            if (!after.cells.contains(room))
                continue;
            const int floor = before.floorOf(room);
            const QPoint shift = after.cells[room] - cell;
            if (after.floorOf(room) != floor || shifts.value(floor, shift) != shift)
                return std::nullopt;
            shifts.insert(floor, shift);
        }
        shifts.removeIf([](const auto &entry) { return entry.value().isNull(); });
        return shifts.keys();
    }

    /// Deletes, adds or digs a room. Empty if the game refuses.
    static Edit randomRoomEdit(const World &world, const FloorPlan &plan, QRandomGenerator &random)
    {
        const RecordAddress room = world.locate(pick(random, plan.graph.rooms).id);
        const int choice = random.bounded(8);
        if (choice < 2 && plan.graph.rooms.size() > 1)
            return world.game().remove(world, room.document, {room.record}).value_or(Edit());
        if (choice == 2)
            return world.game().create(world, {room.document}, RecordKind::Location).value_or(Created()).edit;
        const Direction direction = pick(random, allDirections);
        return wayOf(world, room, direction)
                   ? Edit()
                   : world.game().dig(world, room, direction).value_or(Created()).edit;
    }

private slots:
    void stairsGiveFloors_data()
    {
        QTest::addColumn<QString>("rooms");
        QTest::addColumn<QList<int>>("floors");
        QTest::newRow("house") << u"A D→B, B U→A E→C D→D, C W→B, D U→B"_s << QList{1, 0, 0, -1};
        QTest::newRow("hill") << u"A U→B E→C, B D→A S→C, C W→A N→B"_s << QList{0, 0, 0};
        QTest::newRow("a trap that two floors lead to") << u"A U→B E→T, B D→A E→T, T"_s << QList{0, 1, 0};
        QTest::newRow("endless stairs") << u"A U→B D→B, B U→A D→A, C U→C"_s << QList{0, 1, 0};
    }
    void stairsGiveFloors()
    {
        QFETCH(QString, rooms);
        QFETCH(QList<int>, floors);
        const FloorPlan plan = planFloors(roomGraphOf(houseOf(rooms), 0));
        QCOMPARE(plan.floors, floors);
        QVERIFY(isSound(plan));
    }

    void theStartRoomIsOnTheMainFloor()
    {
        const World world =
            zonesOf({"Ref: A\nExits: E→B U→C\n%%\nRef: B\nExits: W→A\n%%\nRef: C\nStart:\nExits: D→A\n"});
        QCOMPARE(floorsOf(roomGraphOf(world, 0)), (QList{-1, -1, 0}));
    }

    void addingOrDeletingARoomLeavesTheOthers_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("WolfMUD") << u"saltmere"_s;
        QTest::newRow("tbaMUD") << u"tollgate"_s;
    }
    void addingOrDeletingARoomLeavesTheOthers()
    {
        QFETCH(QString, sample);
        QRandomGenerator random(16);
        int edits = 0;
        for (int round = 0; round < 4; ++round) {
            World world = opened(sourcePath(u"resources/samples/"_s + sample));
            const DocumentId zone = startRoom(world).document;
            FloorPlan plan = planFloors(roomGraphOf(world, zone));
            for (int turn = 0; turn < 50; ++turn) {
                const Change change = world.apply(randomRoomEdit(world, plan, random));
                edits += int(!change.edit.isEmpty());
                const FloorPlan next = planFloors(roomGraphOf(world, zone), {}, plan);
                const auto slid = slidFloors(plan, next);
                QVERIFY(isSound(next));
                QVERIFY(slid);
                if (!slid->isEmpty()) {
                    // Only a new room that would have touched another floor makes any slide.
                    const auto added = std::ranges::find_if(
                        next.graph.rooms, [&](const auto &room) { return !plan.cells.contains(room.id); });
                    QVERIFY(added != next.graph.rooms.end());
                    QMap<int, QRect> areas = areasIn(plan);
                    areas[next.floorOf(added->id)] |= QRect(next.cells[added->id], QSize(1, 1));
                    QVERIFY(!lieApart(areas, 1) && !slid->contains(next.floorOf(added->id)));
                } else if (turn % 5 == 0) {
                    World undone = world;
                    undone.apply(change.inverse);
                    QCOMPARE(planFloors(roomGraphOf(undone, zone), {}, next).cells, plan.cells);
                }
                plan = next;
            }
        }
        QCOMPARE_GT(edits, 100);
    }

    void aRoomThatIsConnectedGoesWhereItsExitLeads()
    {
        World world = houseOf(u"A E→B, B W→A, C, D"_s);
        FloorPlan plan = planFloors(roomGraphOf(world, 0));
        world.apply(accepted(connectRooms(world, {0, 0}, Direction::North, {0, 2})));
        plan = planFloors(roomGraphOf(world, 0), {}, plan);
        QCOMPARE(plan.cells[world.idOf({0, 2})] - plan.cells[world.idOf({0, 0})], QPoint(0, -1));
        world.apply(accepted(connectRooms(world, {0, 0}, Direction::Down, {0, 3})));
        QCOMPARE(planFloors(roomGraphOf(world, 0), {}, plan).floors, (QList{0, 0, 0, -1}));
    }

    void aStoredLayoutWithMixedFloorsOpensAsItWas()
    {
        const World world = houseOf(u"A E→B D→C, B W→A N→E, C U→A E→D, D W→C, E S→B U→F, F D→E"_s);
        const QHash<QString, QPoint> stored{
            {u"A"_s, {0, 0}}, {u"B"_s, {1, 0}}, {u"C"_s, {-1, 1}}, {u"D"_s, {0, 1}}};
        const RoomGraph graph = roomGraphOf(world, 0);
        const RoomCells cells = layOutRooms(graph, stored);
        // The last two were dug after it was stored.
        const QList<QPoint> wanted{{0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, -1}, {2, -2}};
        for (int room = 0; room < wanted.size(); ++room)
            QCOMPARE(cells[graph.rooms[room].id], wanted[room]);
    }

    void storedRoomsNeverSlide()
    {
        QRandomGenerator random(3);
        World world = opened(sourcePath(u"resources/samples/saltmere"_s));
        const DocumentId zone = startRoom(world).document;
        FloorPlan plan = planFloors(roomGraphOf(world, zone));
        QHash<QString, QPoint> stored;
        for (const RoomGraph::Room &room : std::as_const(plan.graph.rooms))
            stored.insert(room.outline.key, plan.cells[room.id]);
        for (int turn = 0; turn < 120; ++turn) {
            world.apply(randomRoomEdit(world, plan, random));
            plan = planFloors(roomGraphOf(world, zone), stored, plan);
            QCOMPARE(QSet<QPoint>(plan.cells.cbegin(), plan.cells.cend()).size(), plan.graph.rooms.size());
            for (const RoomGraph::Room &room : std::as_const(plan.graph.rooms))
                QCOMPARE(plan.cells[room.id], stored.value(room.outline.key, plan.cells[room.id]));
        }
    }

    void aRoomWithOnlyAWayOutStandsBesideItsTarget()
    {
        const World world = houseOf(u"A E→B, B W→A, C S→B"_s);
        const RoomCells cells = layOutRooms(roomGraphOf(world, 0));
        QCOMPARE(cells[world.idOf({0, 2})] - cells[world.idOf({0, 1})], QPoint(0, -1));
    }

    void roomsAreGroupedByAField()
    {
        const World world = zonesOf({"Ref: A\nName: Road\nStart:\nExits:\n%%\nRef: B\nName: "
                                     "Inn\nExits:\n%%\nRef: C\nName: inn\nExits:\n"});
        const auto summary = [&](const QString &field) {
            QStringList parts;
            for (const RoomGroup &group : groupRooms(world, 0, {field}))
                parts.append(group.value + QString::number(group.rooms.size()));
            return parts.join(u' ');
        };
        QCOMPARE(summary(u"Name"_s), u"Inn2 Road1"_s);
        QCOMPARE(summary(u"Start"_s), u"yes1 2"_s);
        QVERIFY(!std::ranges::contains(groupingsOf(world, 0), u"Ref"_s, &Grouping::field));
    }

    void choicesAndFlagsAreGroupedByName()
    {
        World world = opened(sourcePath(u"resources/samples/tollgate"_s));
        const DocumentId zone = startRoom(world).document;
        world.apply(accepted(world.game().set(world, startRoom(world), u"flags"_s, u"0 3"_s)));
        QVERIFY(
            std::ranges::contains(groupRooms(world, zone, {u"sector"_s}), u"inside"_s, &RoomGroup::value));
        const Grouping indoors{u"flags"_s, u"Flags"_s, u"indoors"_s};
        QVERIFY(groupingsOf(world, zone).contains(indoors));
        const QList<RoomGroup> groups = groupRooms(world, zone, indoors);
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].value, u"indoors"_s);
    }

    void theMapHasEveryZoneAndJoin()
    {
        const World world = zonesOf({"Ref: A\nZone: Ash\n%%\nRef: L1\nExits:\nZoneLinks: E→B:L1 S→NONE:L1\n",
                                     "Ref: B\nZone: Birch\n%%\nRef: L1\nExits:\nZoneLinks: W→A:L1 S→C:L1\n",
                                     "Ref: C\nZone: Cedar\n%%\nRef: L1\nExits:\n",
                                     "Ref: D\nZone: Dead\nDisabled: TRUE\n%%\n"});
        const ZoneMap map = zoneMapOf(world);
        QCOMPARE(map.zones.size(), 4);
        QCOMPARE(map.zones[1].name, u"Birch"_s);
        QCOMPARE(map.joins.size(), 2);
        QCOMPARE(map.joins[0].exitsBack, 1);
        QCOMPARE(map.joins[1].exitsBack, 0);
        QCOMPARE(map.zones[1].cell - map.zones[0].cell, QPoint(1, 0));
        QCOMPARE(map.zones[2].cell - map.zones[1].cell, QPoint(0, 1));
        QVERIFY(!map.zones[3].isJoined && !map.zones[3].isEnabled);
        QCOMPARE_GT(map.zones[3].cell.y(), map.zones[2].cell.y());
        QVERIFY(zoneMapOf(World()).zones.isEmpty());
    }

    void theStockTbaMudWorldHasItsFloorsApartAndACompactMap()
    {
        NEEDS_CORPUS();
        const World world = opened(corpusPath(u"circle/tbamud"_s));
        const ZoneMap map = zoneMapOf(world);
        QCOMPARE(map.zones.size(), 189);
        QList<QPoint> cells;
        for (const ZoneMap::Zone &zone : map.zones) {
            cells.append(zone.cell);
            QVERIFY2(isSound(planFloors(roomGraphOf(world, zoneAround(world, zone.lead).rooms))),
                     qPrintable(zone.key));
        }
        QCOMPARE(QSet<QPoint>(cells.begin(), cells.end()).size(), 189);
        QCOMPARE_LT(boundsOfCells(cells).width(), 28);
        QCOMPARE_LT(boundsOfCells(cells).height(), 24);
        const auto isShort = [&](const ZoneMap::Join &join) {
            return (cells[join.from] - cells[join.to]).manhattanLength() <= 2;
        };
        QCOMPARE_GT(std::ranges::count_if(map.joins, isShort), 0.75 * map.joins.size());
    }

    void floorsLineUpUnderTheirStairs()
    {
        World world = houseOf(u"A E→B U→T, B W→A E→C, C W→B E→D U→V, D W→C D→X, T D→A, V D→C U→W, W D→V, "
                              "Y E→X, X W→Y U→D"_s);
        FloorPlan plan = planFloors(roomGraphOf(world, 0));
        for (const auto &[room, way] :
             {std::pair(1, Direction::Up), {0, Direction::Down}, {8, Direction::Down}}) {
            world.apply(accepted(world.game().dig(world, {0, room}, way)).edit);
            plan = planFloors(roomGraphOf(world, 0), {}, plan);
        }
        int stairs = 0;
        for (const RoomGraph::Room &room : std::as_const(plan.graph.rooms)) {
            for (const RoomGraph::Exit &exit : room.exits) {
                if (exit.direction != Direction::Down)
                    continue;
                const QPoint gap = plan.cells[exit.target] - plan.cells[room.id];
                QVERIFY2(gap.x() == 0 && gap.y() > 0, qPrintable(room.outline.key));
                ++stairs;
            }
        }
        QCOMPARE(stairs, 7);
        QVERIFY(isSound(plan));
    }

    void everyBentLinkIsOneLine()
    {
        for (const Direction out : std::span(allDirections).first(8)) {
            for (const Direction back : std::span(allDirections).first(8)) {
                const QString rooms = u"A %1→B, B %2→A"_s.arg(shortName(out), shortName(back));
                const RoomGraph graph = roomGraphOf(houseOf(rooms), 0);
                const QList<Link> links = linksOf(graph, layOutRooms(graph));
                QVERIFY2(links.size() == 1 && links[0].back == back, qPrintable(rooms));
            }
        }
    }
};

WORLDJAR_SUITE(FloorsTest)
#include "floors_test.moc"
