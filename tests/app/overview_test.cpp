#include "app/drawing/graph_painter.h"
#include "app/forms/record_form.h"
#include "app/graph/colour_key.h"
#include "app/graph/world_canvas.h"
#include "app/widgets/theme.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Floors, colours, the graph from afar, and the world map.
class OverviewTest : public QObject
{
    Q_OBJECT

    /// Triggers an entry of one of the tool bar's menus.
    static bool chooseIn(Driver &app, const char *name, const QString &text)
    {
        auto *menu = app.window->findChild<QMenu *>(name);
        menu->popup({});
        const QList<QAction *> actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction *one) { return one->text().startsWith(text); });
        if (found != actions.end()) {
            menu->setActiveAction(*found);
            QTest::keyClick(menu, Qt::Key_Return);
        }
        menu->close();
        app.settle();
        return found != actions.end();
    }

    static double contrastOf(const QColor &one, const QColor &other)
    {
        const auto light = [](const QColor &colour) {
            return 0.05 + 0.2126 * std::pow(colour.redF(), 2.2) + 0.7152 * std::pow(colour.greenF(), 2.2)
                   + 0.0722 * std::pow(colour.blueF(), 2.2);
        };
        return std::max(light(one), light(other)) / std::min(light(one), light(other));
    }

private slots:
    void oneFloorFollowsAWalk()
    {
        Driver app;
        auto *view = app.only<GraphView>();
        app.show(u"zones/saltmere.wrj"_s, u"L8"_s);
        QCOMPARE(view->picture().floors().keys(), (QList{-1, 0, 1, 2}));
        app.press(u"F"_s);
        QCOMPARE(view->picture().onlyFloor(), 0);
        QCOMPARE(view->picture().roomAt(app.boxOf(u"L10"_s).center()), RecordId::None);
        app.press(u"D"_s);
        QCOMPARE(view->picture().onlyFloor(), -1);
        QVERIFY(view->visibleScene().contains(app.boxOf(u"L10"_s)));
        app.press(u"Alt+PgUp"_s);
        QCOMPARE(app.selectedRef(), u"L8"_s);
        QVERIFY(chooseIn(app, "floors", u"Floor +2"_s));
        QCOMPARE(app.selectedRef(), u"L14"_s);
        app.run("dig.u");
        QCOMPARE(view->picture().onlyFloor(), 3);
        app.run("edit.undo");
        QCOMPARE(view->picture().onlyFloor(), 2);
        app.run("graph.allFloors");
        QVERIFY(!view->picture().onlyFloor());
    }

    void roomsStayUntilTheyAreArranged()
    {
        Driver app;
        auto *view = app.only<GraphView>();
        app.show(u"zones/saltmere.wrj"_s, u"L4"_s);
        RoomCells cells = view->cells();
        cells.remove(app.idOf(u"L4"_s));
        app.choose(u"Delete"_s);
        app.run("record.delete");
        QCOMPARE(view->cells(), cells);
        app.show(u"zones/sea_caves.wrj"_s);
        app.show(u"zones/saltmere.wrj"_s);
        QCOMPARE(view->cells(), cells);
        app.run("graph.arrange");
        QVERIFY(view->cells() != cells);
        QCOMPARE(view->cells(), layOutRooms(view->graph()));
    }

    void coloursHaveAKeyAndFollowEdits()
    {
        Driver app(u"z.wrj"_s, twoRooms("<b>Hall", "Yard"));
        const auto &hues = app.only<GraphView>()->marks().hues;
        const auto *key = app.only<ColourKey>();
        QVERIFY(chooseIn(app, "colours", u"Name"_s));
        QVERIFY(key->isVisible() && key->text().contains(u"&lt;b&gt;Hall"));
        const QRgb yard = hues->value(app.idOf(u"L2"_s));
        QVERIFY(hues->value(app.idOf(u"L1"_s)) != yard);
        app.fill(u"Name"_s, u"Yard"_s);
        app.settle();
        QCOMPARE(hues->value(app.idOf(u"L1"_s)), yard);
        QVERIFY(chooseIn(app, "colours", u"Usual"_s));
        QVERIFY(!hues && !key->isVisible());
    }

    void namesReadOnEveryHue()
    {
        for (const Qt::ColorScheme scheme : {Qt::ColorScheme::Light, Qt::ColorScheme::Dark}) {
            const QPalette palette = paletteOf(scheme);
            for (const QRgb hue : groupHues)
                QCOMPARE_GT(contrastOf(fillOfHue(hue, palette), palette.color(QPalette::Text)), 4.5);
        }
    }

    void textIsShortenedBeforeItIsUnreadable()
    {
        const QString name = u"In the Great Hall of Echoes"_s;
        QCOMPARE(fitText(name, {200, 40}, 13).lines.join(u' '), name);
        const FittedText small = fitText(name, {36, 20}, 10);
        QCOMPARE_GE(small.font.pixelSize(), 9);
        QVERIFY(small.lines.first().startsWith(u"Great"));
    }

    void doorsStairsAndLinksShowFromAfar()
    {
        Driver app;
        auto *view = app.only<GraphView>();
        app.show(u"zones/saltmere.wrj"_s, u"L2"_s);
        for (const double scale : {0.12, 0.32}) {
            view->setViewpoint({view->picture().bounds().center(), scale});
            const QImage image = view->viewport()->grab().toImage();
            QSet<QRgb> colours;
            const QRect area = view->fromScene(view->picture().bounds()).toRect() & image.rect();
            for (int at = 0; at < area.width() * area.height(); ++at)
                colours.insert(image.pixel(area.topLeft() + QPoint(at % area.width(), at / area.width())));
            const QColor door =
                mixed(view->palette().color(QPalette::Base), seriesColour(1, view->palette()), 0.6);
            QVERIFY(scale < 0.2 || colours.contains(door.rgb()));
            QVERIFY(colours.contains(seriesColour(3, view->palette()).rgb()));
            QVERIFY(colours.contains(seriesColour(2, view->palette()).rgb()));
        }
    }

    void theGraphsButtonsComeAndGoWithIt()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s);
        auto *bar = app.widget<QToolBar>(u"Zone tools"_s);
        QAction *add = app.window->registry()["graph.addRoom"];
        app.press(u"Ctrl+4"_s);
        QVERIFY(!bar->widgetForAction(add));
        app.press(u"Ctrl+1"_s);
        app.settle();
        QTest::mouseClick(bar->widgetForAction(add), Qt::LeftButton);
        QCOMPARE(app.selectedRef(), u"L16"_s);
        QCOMPARE_LT(bar->minimumSizeHint().width(), 300);
    }

    void theWorldMapOpensAZoneByKeyOrClick()
    {
        Driver app;
        auto *map = app.only<WorldCanvas>();
        app.show(u"zones/saltmere.wrj"_s);
        app.press(u"Ctrl+4"_s);
        app.settle();
        QCOMPARE(map->picture().map().joins.size(), 1);
        QVERIFY(!app.only<RecordForm>()->isVisible());
        app.type(u"caves\n"_s);
        QCOMPARE(app.zone().id(), u"SEACAVES"_s);
        QVERIFY(app.only<GraphView>()->hasFocus());

        app.press(u"Ctrl+4"_s);
        app.settle();
        const int other = 1 - map->marks().current;
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {},
                          map->fromScene(map->picture().boxOf(other).center()).toPoint());
        QCOMPARE(app.zone().id(), u"SALTMERE"_s);

        app.press(u"Ctrl+4"_s);
        app.settle();
        const QPoint gap =
            map->picture().map().zones[1 - other].cell - map->picture().map().zones[other].cell;
        app.press(gap.x() > 0 ? u"Right"_s : gap.x() < 0 ? u"Left"_s : gap.y() > 0 ? u"Down"_s : u"Up"_s);
        app.press(u"Return"_s);
        QCOMPARE(app.zone().id(), u"SEACAVES"_s);
    }

    void theWorldMapFollowsEdits()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.press(u"X"_s);
        app.pick(u"down"_s);
        app.press(u"Ctrl+4"_s);
        app.settle();
        QVERIFY(app.only<WorldCanvas>()->picture().map().joins.isEmpty());
        app.press(u"Ctrl+Z"_s);
        app.settle();
        QCOMPARE(app.only<WorldCanvas>()->picture().map().joins.size(), 1);
    }
};

WORLDJAR_SUITE(OverviewTest)
#include "overview_test.moc"
