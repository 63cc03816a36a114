#include "app/drawing/map_export.h"
#include "app/grid/levels/stack_view.h"
#include "tests/app/driver.h"
#include "tests/core/maps.h"

using namespace wj;
using namespace wj::test;

namespace {

class Delver : public Driver
{
public:
    explicit Delver(const QByteArray &bytes) : Driver(u"m.txt"_s, bytes)
    {
        only<GridView>()->setViewpoint({{4, 2}, 20});
    }

    /// The paper of a cell, beside its letters.
    QRgb paperAt(QPoint cell) const
    {
        return only<GridView>()->viewport()->grab().toImage().pixel(pixelOf(cell) + QPoint(-5, 7));
    }
    /// Notes the next question, and presses a button on it.
    void answerWith(const QString &button)
    {
        auto *timer = new QTimer(window.get());
        timer->callOnTimeout([this, button, timer] {
            const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            if (!box)
                return;
            timer->stop();
            asked = box->text();
            for (QAbstractButton *one : box->buttons()) {
                if (one->text().contains(button))
                    one->click();
            }
        });
        timer->start(1);
    }

    QString asked;
};

} // namespace

class DungeonTest : public QObject
{
    Q_OBJECT
private slots:
    void aWalkShowsWhatIsInSightAndDimlyWhatWas()
    {
        Delver app(levelOf(0, "############/#..e...S...#/############"));
        const QRgb floor = app.paperAt({2, 1});
        const QRgb wall = app.paperAt({2, 0});
        const QRgb unseen = app.paperAt({2, 5});
        app.press(u"Down Right K"_s);
        QCOMPARE(app.paperAt({3, 1}), floor);
        QCOMPARE(app.paperAt({5, 1}), unseen);
        app.press(u"Right Right Right Right Right"_s);
        QCOMPARE(app.paperAt({7, 1}), wall);
        QCOMPARE(app.paperAt({8, 1}), unseen);
        QVERIFY(app.paperAt({1, 1}) != floor && app.paperAt({1, 1}) != unseen);
        app.press(u"Right Right Right"_s);
        QCOMPARE(app.paperAt({7, 1}), floor);
        app.dragCells({{2, 1}});
        QCOMPARE(app.map().cursor(), QPoint(2, 1));
        QCOMPARE(app.steps(), 0);
        app.press(u"Esc"_s);
        QVERIFY(app.paperAt({3, 1}) != floor);
    }

    void aDarkLevelNeedsNightVision()
    {
        Delver app("<z>0</z> dark=true\n" + rowsOf("...."));
        const QRgb floor = app.paperAt({2, 0});
        app.press(u"K"_s);
        QVERIFY(app.banner("walk").contains(u"too dark"));
        QVERIFY(app.paperAt({2, 0}) != floor);
        app.press(u"N"_s);
        QCOMPARE(app.paperAt({2, 0}), floor);
    }

    void lensesShowSightBothWays()
    {
        Delver app(levelOf(0, "..e.#..."));
        const QRgb floor = app.paperAt({1, 0});
        app.press(u"Right Right Right 5"_s);
        QCOMPARE(app.paperAt({2, 0}), floor);
        QVERIFY(app.paperAt({5, 0}) != floor);
        app.press(u"Right 6"_s);
        QVERIFY(app.window->findChild<QLabel *>("status")->text().contains(u"Cells that see it: 6"));
    }

    void aStrokeAsksBeforeItPartsStairs()
    {
        Delver app(levelOf(0, "..d..") + levelOf(-10, "..u.."));
        app.dragCells({{0, 0}});
        app.answerWith(u"Cancel"_s);
        app.dragCells({{1, 0}, {3, 0}});
        QVERIFY2(app.asked.contains(u"Stairs up at x 2, y 0, z -10"), qPrintable(app.asked));
        QCOMPARE(app.steps(), 1);
        app.answerWith(u"Anyway"_s);
        app.dragCells({{1, 0}, {3, 0}});
        QCOMPARE(app.steps(), 2);
    }

    void floatingCellsAskOnce()
    {
        Delver app(levelOf(0, "d......") + levelOf(-10, "u......"));
        app.press(u"R Return Return Ctrl+Right"_s);
        app.answerWith(u"Anyway"_s);
        app.press(u"Ctrl+Right Ctrl+Right Ctrl+Right"_s);
        QVERIFY(app.asked.contains(u"cut off"));
        QCOMPARE(app.map().level().at({4, 0}).text(), u"dn"_s);
        QCOMPARE(app.steps(), 1);
    }

    void shiftingAndDeletingALevelAsk()
    {
        Delver app(levelOf(0, "d......") + levelOf(-10, "u......"));
        app.answer({u"3"_s});
        app.answerWith(u"Anyway"_s);
        app.run("level.move");
        QVERIFY(app.asked.contains(u"Stairs down at x 0, y 0, z 0"));
        app.press(u"Ctrl+Z"_s);
        app.answerWith(u"Cancel"_s);
        app.run("level.delete");
        QCOMPARE(app.map().map().heights().size(), 2);
    }

    void typedCellsTellOfStairsAtOnce()
    {
        Delver app(levelOf(0, "d.") + levelOf(-10, "u."));
        app.press(u"T"_s);
        app.type(u"[]"_s);
        QTRY_VERIFY(app.banner("stairs").contains(u"Stairs up at x 0, y 0, z -10"));
        app.press(u"Esc"_s);
        QTRY_COMPARE(app.banner("stairs"), QString());
    }

    void aNewLevelGoesUnderTheChosenStairsAndKeepsItsSettings()
    {
        Delver app(levelOf(0, "......./.d...d./.......", {40, 20}) + levelOf(-20, "u", {45, 21}));
        app.press(u"Right Down"_s);
        app.onDialog([&](QDialog &) { app.press(u"Down Tab Tab Tab Tab 2 1 Tab 1 3 Tab End Return"_s); });
        app.press(u"Ctrl+Shift+R"_s);
        QCOMPARE(app.map().z(), -10);
        QCOMPARE(app.map().level().at({41, 21}).text(), u"up"_s);
        QVERIFY(app.map().level().at({45, 21}).text() != u"up");
        app.onDialog([&](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QComboBox *>()->currentText(), u"Dungeon"_s);
            QCOMPARE(dialog.findChild<QSlider *>()->value(), 100);
            QVERIFY(mapped(dialog.findChildren<QSpinBox *>(), &QSpinBox::value).contains(21));
            dialog.reject();
        });
        app.press(u"Ctrl+Shift+R"_s);
    }

    void markersKeepUpWithDraggedCellsAndGoWithACopy()
    {
        Delver app(levelOf(0, "......../......../........"));
        const QRgb floor = app.paperAt({2, 1});
        app.map().setSpawnPoint({}, 0, {.name = u"troll"_s, .cell = QPoint(1, 1), .lair = {{1, 1}, {2, 1}}});
        app.press(u"R"_s);
        app.dragCells({{1, 1}, {2, 1}});
        const std::unique_ptr<Gesture> drag = Gesture::start(app.map(), Tool::SelectBox, {1, 1}, {});
        drag->moveTo({4, 2}, {});
        QCOMPARE(drag->spawns().points[0].cell, QPoint(4, 2));
        QCOMPARE(drag->spawns().points[0].lair.last(), QPoint(5, 2));
        app.press(u"Ctrl+C Ctrl+V"_s);
        app.dragCells({{5, 1}});
        QCOMPARE(app.map().spawns().points.size(), 2);
        QVERIFY(app.paperAt({6, 1}) != floor);
    }

    void theStackShowsLevelsInRegisterAndOpensThem()
    {
        Delver app(levelOf(-10, "u.d/...", {3, 1}) + levelOf(0, "....../...d../......")
                   + levelOf(-20, "..", {0, 5}));
        app.press(u"0"_s);
        const auto *stack = app.widget<StackView>(u"Stack of levels"_s);
        QTRY_COMPARE(mapped(stack->picture().plates, &StackPicture::Plate::z), QList({0, -10, -20}));
        QCOMPARE(mapped(stack->picture().plates, &StackPicture::Plate::broken), QList({0, 1, 0}));
        QCOMPARE(mapped(stack->picture().ropes, &StackPicture::Rope::toRow), QList({1, -1}));
        QVERIFY(std::abs(stack->pixelOf(0, {3, 1}).x() - stack->pixelOf(1, {3, 1}).x()) <= 1);
        QVERIFY(stack->pixelOf(0, {0, 2}).y() < stack->pixelOf(1, {3, 1}).y());
        app.press(u"Up Return"_s);
        QCOMPARE(app.map().z(), 0);
        QVERIFY(app.only<GridView>()->hasFocus());
        app.press(u"0"_s);
        app.settle();
        QTest::mouseDClick(stack->viewport(), Qt::LeftButton, {}, stack->pixelOf(1, {5, 1}).toPoint());
        QCOMPARE(MapPosition(app.map().cursor(), app.map().z()), MapPosition({5, 1}, -10));
        QVERIFY(!stack->isVisible());
    }

    void levelsPickedInTheStackShiftTogetherWithoutAQuestion()
    {
        Delver app(levelOf(0, "d.") + levelOf(-10, "u.") + levelOf(-20, ".."));
        app.press(u"0"_s);
        QTRY_COMPARE(app.only<StackView>()->picture().plates.size(), 3);
        app.press(u"Shift+Down"_s);
        app.answer({u"9"_s});
        app.run("level.move");
        QCOMPARE(app.bytes(), levelOf(0, "d.", {9, 0}) + levelOf(-10, "u.", {9, 0}) + levelOf(-20, ".."));
        QCOMPARE(app.steps(), 1);
    }

    void reachListsItsFindingsUnderTheirLevels()
    {
        Delver app("<z>0</z><n>Hall</n>\n" + rowsOf(".#./###/.##") + "<z>-9</z><n>Well</n>\n"
                   + rowsOf("##~"));
        app.press(u"Shift+K"_s);
        QTRY_VERIFY(app.map().survey().reach);
        auto *list = app.widget<QTreeWidget>(u"Places to look at"_s);
        QCOMPARE(list->topLevelItem(0)->text(0), u"z 0 (Hall)"_s);
        QCOMPARE(list->topLevelItem(0)->childCount(), 2);
        QTreeWidgetItem *pool = list->topLevelItem(1)->child(0);
        QCOMPARE(pool->text(0), u"Sealed\nNorth-east: Water"_s);
        list->setCurrentItem(pool);
        list->setFocus();
        app.press(u"Return"_s);
        QCOMPARE(MapPosition(app.map().cursor(), app.map().z()), MapPosition({2, 0}, -9));
    }

    void thePaletteShowsEveryGlyphAtOnceAndNamesThem()
    {
        Delver app(levelOf(0, "~~"));
        auto *list = app.widget<QListWidget>(u"Glyphs"_s);
        QVERIFY(list->count() > 140);
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->item(list->count() - 1))));
        const QListWidgetItem *water = list->findItems(u"Water"_s, Qt::MatchExactly).first();
        QTRY_VERIFY(water->toolTip().contains(u"2 here"));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(water).center());
        QCOMPARE(app.map().glyph().text(), u"~~"_s);
        app.fill(u"Search glyphs"_s, u"secret"_s);
        QVERIFY(list->visualItemRect(list->currentItem()).width() > 100);
    }

    void theLevelBelowNeverPrintsOverThisOne()
    {
        Delver app(levelOf(0, "..._") + levelOf(-10, ".u~~"));
        const auto middleOf = [&](QPoint cell) {
            return app.only<GridView>()
                ->viewport()
                ->grab(QRect(app.pixelOf(cell) - QPoint(5, 5), QSize(10, 10)))
                .toImage();
        };
        const QList<QImage> plain{middleOf({1, 0}), middleOf({2, 0}), middleOf({3, 0})};
        app.press(u"]"_s);
        QCOMPARE(middleOf({1, 0}), plain[0]);
        QCOMPARE(middleOf({2, 0}), plain[1]);
        QVERIFY(middleOf({3, 0}) != plain[2]);
    }

    void aPlainPictureHasNoLetters()
    {
        Delver app(levelOf(0, "#-#/#d#/###"));
        const auto letters = [&](bool isPlain) {
            const QString path = app.scratch.path(u"m.svg"_s);
            const MapPicture picture{.levels = {0}, .isForPlayers = true, .isPlain = isPlain};
            return exportMap(app.world(), 0, picture, path, {}) ? contentsOf(path).count("<text") : -1;
        };
        QCOMPARE(letters(false), 9);
        QCOMPARE(letters(true), 0);
    }

    void theBossPickerSaysWhatEachCreatureIs()
    {
        Delver app(levelOf(0, "..."));
        app.press(u"Right Shift+B"_s);
        app.type(u"undead"_s);
        const auto *matches = QApplication::activePopupWidget()->findChild<QTreeWidget *>();
        QVERIFY(matches->findItems(u"lich"_s, Qt::MatchExactly).value(0)->text(1).startsWith(u"undead"));
        QVERIFY(matches->findItems(u"goose"_s, Qt::MatchExactly).isEmpty());
        app.press(u"Esc"_s);
    }

    void aSelectionOutlastsAChangeOfTab()
    {
        Driver app;
        app.show(u"maps/lighthouse.txt"_s);
        app.press(u"Ctrl+A"_s);
        const Cells selected = app.map().selection();
        QVERIFY(!selected.isEmpty());
        app.show(u"zones/saltmere.wrj"_s);
        app.show(u"maps/lighthouse.txt"_s);
        QVERIFY(app.map().selection() == selected);
    }
};

WORLDJAR_SUITE(DungeonTest)
#include "dungeon_test.moc"
