#include "app/forms/dragged_things.h"
#include "core/wolfmud/zone/combat.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class GraphTest : public QObject
{
    Q_OBJECT

    static void dragScene(Driver &app, QPointF from, QPointF to)
    {
        GraphView *view = app.only<GraphView>();
        view->setViewpoint({(from + to) / 2, 0.75});
        app.drag(view->viewport(), {view->fromScene(from).toPoint(), view->fromScene(to).toPoint()});
    }

    static RecordId roomNumbered(const Driver &app, const QString &key)
    {
        const auto &rooms = app.only<GraphView>()->picture().rooms();
        return std::ranges::find(rooms, key, &GraphPicture::Room::ref)->id;
    }

    /// Whether the graph would take it there.
    static bool carry(Driver &app, const QMimeData &data, QPointF point)
    {
        auto *view = app.only<GraphView>();
        view->setViewpoint({point, 0.75});
        const QPoint at = view->fromScene(point).toPoint();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QApplication::sendEvent(view->viewport(), event);
        return move.isAccepted();
    }

private slots:
    void digsWalksAndJoins()
    {
        Driver app(u"z.wrj"_s, "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nExits:\n%%\n");
        app.press(u"Ctrl+Right Ctrl+Down Ctrl+Left Ctrl+Up"_s);
        QCOMPARE(app.selectedRef(), u"L1"_s);
        QCOMPARE(app.value(u"L1"_s, u"Exits"), u"E→L2 S→L4"_s);
        QCOMPARE(app.steps(), 4);
        app.press(u"Ctrl+D Esc U Ctrl+End"_s); // the cellar is drawn to the southwest, but is not there
        QCOMPARE(app.selectedRef(), u"L6"_s);
    }

    void aStubShowsAndCanBeDugOrRemoved()
    {
        Driver app(u"z.wrj"_s, "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nExits: N→ E→\n%%\n");
        auto *view = app.only<GraphView>();
        const auto stubs = [&] {
            app.settle();
            return std::ranges::count_if(view->picture().ways(),
                                         [](const auto &way) { return way.link.exit.isUnfinished(); });
        };
        QCOMPARE(stubs(), 2);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->fromScene(view->picture().ways()[0].stubBox.center()).toPoint());
        app.press(u"Del"_s);
        QCOMPARE(stubs(), 1);
        app.press(u"Ctrl+Right"_s);
        QCOMPARE(stubs(), 0);
        QCOMPARE(app.value(u"L1"_s, u"Exits"), u"E→L2"_s);
    }

    void keepsTheSelectedRoomInSight()
    {
        Driver app;
        auto *view = app.only<GraphView>();
        app.show(u"zones/saltmere.wrj"_s, u"L4"_s);
        const QRectF box = app.boxOf(u"L4"_s);
        view->setViewpoint({box.center(), 2});
        view->setViewpoint({box.center() + QPointF(0, view->visibleScene().height() / 2 - box.height()), 2});
        app.press(u"Alt+2"_s);
        app.settle();
        QVERIFY(view->visibleScene().contains(box));
        view->setViewpoint({{5000, 5000}, 2});
        app.choose(u"Delete"_s);
        app.run("record.delete");
        QVERIFY(view->visibleScene().contains(app.boxOf(app.selectedRef())));
    }

    void dragsToConnectAndToArrange()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s);
        dragScene(app, GraphPicture::portOf(app.boxOf(u"L2"_s), Direction::SouthEast),
                  app.boxOf(u"L4"_s).center());
        QVERIFY(app.value(u"L4"_s, u"Exits").contains(u"NW→L2"));
        const QByteArray zone = app.bytes();
        const QRectF wanted =
            GraphPicture::boxAt(GraphPicture::cellAt(app.boxOf(u"L3"_s).center()) + QPoint(0, -1));
        dragScene(app, app.boxOf(u"L3"_s).center(), wanted.center());
        app.answer({u"CHAPEL"_s});
        app.press(u"F2 Ctrl+S"_s);
        QCOMPARE(app.boxOf(u"CHAPEL"_s), wanted);
        QVERIFY(app.scratch.read(u".worldjar/layout/zones/saltmere.wrj"_s).contains(" CHAPEL\n"));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), zone);
        app.press(u"Shift+Down Shift+Down"_s);
        QVERIFY(app.refusal().contains(u"in the way"));
    }

    void changesAndDeletesAnExit()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s);
        const QPointF between = (app.boxOf(u"L2"_s).center() + app.boxOf(u"L3"_s).center()) / 2;
        dragScene(app, between, between);
        app.press(u"A"_s);
        QCOMPARE(app.value(u"L3"_s, u"Exits"), u""_s);
        dragScene(app, between, between);
        app.press(u"Del"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"S→L1"_s);
    }

    void followsAZoneLink()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.press(u"D"_s);
        QCOMPARE(app.zone().id(), u"SEACAVES"_s);
    }

    void buildsAZoneThatChecksClean()
    {
        Driver app;
        app.answer({u"Old Mill"_s});
        app.press(u"Ctrl+N C"_s);
        app.pick(u"south"_s);
        app.pick(u"chapel of the drowned"_s);
        QCOMPARE(app.value(u"L1"_s, u"ZoneLinks"), u"S→SALTMERE:L3"_s);
        app.press(
            u"Ctrl+Right Ctrl+Right Ctrl+Up Ctrl+Up Ctrl+Left Ctrl+U Ctrl+Left Ctrl+Left Ctrl+Down Esc O"_s);
        app.pick(u"north"_s);
        app.press(u"Ctrl+Shift+I"_s);
        app.fill(u"Name"_s, u"a sack"_s);
        app.press(u"Ctrl+I"_s);
        app.pick(u"Inventory"_s);
        app.press(u"Ctrl+Shift+M"_s);
        const QString miller = app.selectedRef();
        app.show(u"zones/old_mill.wrj"_s, u"L2"_s);
        app.press(u"Ctrl+Shift+Y"_s);
        app.pick(miller);
        const QString heir = app.selectedRef();
        app.press(u"Ctrl+Shift+I Ctrl+I"_s);
        app.pick(u"Wieldable"_s);
        app.press(u"Ctrl+I"_s);
        app.pick(u"Damage"_s);
        app.show(u"zones/old_mill.wrj"_s, heir);
        app.press(u"Ctrl+I"_s);
        app.pick(u"Wielding"_s);
        app.click(u"Wielding: Add Record"_s);
        app.press(u"Down Return F12"_s);
        app.settle();
        QCOMPARE(app.zone().recordsOf(RecordKind::Location).size(), 10);
        QCOMPARE(Fighter::from(app.zone(), app.zone().find(heir)).damage, (Damage{2, 2}));
        QVERIFY(app.zone().isContainer(app.zone().find(u"O1")));
        const Run checked = runCli({u"check"_s, app.scratch.path()});
        QCOMPARE(checked.out, "");
    }

    void roomsShowWhatLivesThereAndTakeWhatIsDropped()
    {
        Driver app(u"z.wrj"_s, twoRooms() + "Ref: O1\nName: a cup\nLocation: L1\n%%\n");
        const auto &life = app.only<GraphView>()->marks().life;
        const QHash<RecordId, RecordKinds> atFirst{{app.idOf(u"L1"_s), RecordKind::Item}};
        QCOMPARE(life, atFirst);
        const DraggedThings cup(app.workspace, {{app.idOf(u"O1"_s)}});
        QVERIFY(!carry(app, cup, app.boxOf(u"L2"_s).center() + QPointF(0, 200)));
        QCOMPARE(app.steps(), 0);
        QVERIFY(carry(app, cup, app.boxOf(u"L2"_s).center()));
        QCOMPARE(life.keys(), QList{app.idOf(u"L2"_s)});
        app.show(u"z.wrj"_s, u"L1"_s);
        app.press(u"P"_s);
        app.pick(u"cup"_s);
        QCOMPARE(life, atFirst);
        QCOMPARE(app.steps(), 2);
    }

    void roomsShowShopsScriptsAndTheProblemsOfWhatTheyHold()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        auto *view = app.only<GraphView>();
        const World &world = app.world();
        const RecordAddress shop{app.find(u"world/shp/30.shp"_s), 0};
        const RecordId store = world.idOf(roomOf(world, shop));
        const auto roomsWith = [view](RecordKind kind) {
            QList<RecordId> rooms = view->marks().life.keys();
            rooms.removeIf([&](RecordId room) { return !view->marks().life[room].testFlag(kind); });
            return rooms;
        };
        QCOMPARE(roomsWith(RecordKind::Shop), QList{store});
        QVERIFY(roomsWith(RecordKind::Mobile).contains(store));
        const RecordId green = roomNumbered(app, u"3001"_s);
        QVERIFY(app.workspace.perform({}, world.game().set(world, shop, u"rooms"_s, u"3001"_s)));
        QCOMPARE(roomsWith(RecordKind::Shop), QList{green});

        QVERIFY(!roomsWith(RecordKind::Trigger).contains(store));
        const RecordAddress keeper = world.game().contents(world, world.locate(store)).first().thing;
        const QString trigger = world[app.find(u"world/trg/30.trg"_s)].records().key(0);
        QVERIFY(app.workspace.perform({}, world.game().set(world, keeper, u"triggers"_s, trigger)));
        QVERIFY(roomsWith(RecordKind::Trigger).contains(store));

        Problem problem{.document = keeper.document, .severity = Severity::Error};
        problem.id = world.idOf(keeper);
        app.workspace.setProblems({{keeper.document, {problem}}});
        QCOMPARE(view->marks().problems.keys(), QList{store});
    }

    void aBentLinkIsOneLineThatGoesAsOne()
    {
        Driver app(u"z.wrj"_s, "Ref: L1\nExits: N→L2\n%%\nRef: L2\nExits: W→L1\n%%\n");
        const auto &ways = app.only<GraphView>()->picture().ways();
        QCOMPARE(ways.size(), 1);
        QCOMPARE(ways[0].span().p2(), GraphPicture::portOf(app.boxOf(u"L2"_s), Direction::West));
        const QPointF middle = ways[0].path().pointAtPercent(0.5);
        dragScene(app, middle, middle);
        app.press(u"A"_s);
        QCOMPARE(app.value(u"L1"_s, u"Exits") + app.value(u"L2"_s, u"Exits"), u"N→L2"_s);
        app.press(u"Ctrl+Z"_s);
        app.show(u"z.wrj"_s, u"L1"_s);
        app.press(u"X"_s);
        app.pick(u"north"_s);
        QCOMPARE(app.value(u"L1"_s, u"Exits") + app.value(u"L2"_s, u"Exits"), QString());
    }

    void theViewHoldsStill()
    {
        Driver app(u"z.wrj"_s, "Ref: L1\nExits: E→L2\n%%\nRef: L2\nExits: W→L1\n%%\n");
        auto *view = app.only<GraphView>();
        const auto sight = [&] {
            app.settle();
            return std::pair(view->toScene({}), view->scale());
        };
        auto before = sight();
        for (const QString &keys :
             {u"Alt+2"_s, u"Alt+2"_s, u"Ctrl+3 Ctrl+1"_s, u"Ctrl+2 Ctrl+1"_s, u"Ctrl+4 Ctrl+1"_s}) {
            app.press(keys);
            QCOMPARE(sight(), before);
        }
        // It follows new stairs, but only as far as it must, and straight down.
        app.press(u"Ctrl+D Esc"_s);
        QCOMPARE(sight().second, before.second);
        QCOMPARE(sight().first.x(), before.first.x());
        QVERIFY(view->visibleScene().contains(app.boxOf(u"L3"_s)));

        // A panel that would hide the room moves the view only for as long as it is open.
        before = sight();
        app.press(u"Alt+2"_s);
        QVERIFY(sight() != before && view->visibleScene().contains(app.boxOf(u"L3"_s)));
        app.press(u"Alt+2"_s);
        QCOMPARE(sight(), before);

        // With one floor shown, the stairs arrive where they left.
        app.press(u"F"_s);
        const QRectF left = view->fromScene(app.boxOf(u"L3"_s));
        app.press(u"Ctrl+D Esc"_s);
        QCOMPARE_LT((view->fromScene(app.boxOf(u"L4"_s)).center() - left.center()).manhattanLength(), 2);
    }
};

WORLDJAR_SUITE(GraphTest)
#include "graph_test.moc"
