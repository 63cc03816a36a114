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
};

WORLDJAR_SUITE(GraphTest)
#include "graph_test.moc"
