#include "app/window/world_tree.h"
#include "core/edits/cell_rows.h"
#include "tests/app/driver.h"
#include "tests/core/maps.h"

#include <QCheckBox>
#include <QListView>
#include <QTabBar>
#include <QTreeWidgetItemIterator>

using namespace wj;
using namespace wj::test;

class RowsPanelTest : public QObject
{
    Q_OBJECT

    static rows::Row rowOf(const Driver &app, int index = 0)
    {
        return rows::bookOf(app.world()).rows.value(index);
    }

private slots:
    void aDescriptionIsOneStepAndIsToldOnAWalk()
    {
        Driver app(u"m.txt"_s, levelOf(0, "...."));
        app.press(u"Right D"_s);
        app.type(u"A cold draught."_s);
        QCOMPARE(app.steps(), 1);
        app.press(u"Esc Left K Right"_s);
        QVERIFY(app.banner("walk").startsWith(u"A cold draught."));
        app.press(u"Esc Right Ctrl+Z"_s);
        QVERIFY(rows::bookOf(app.world()).rows.isEmpty());
        QCOMPARE(app.map().cursor(), QPoint(1, 0));
        app.press(u"Ctrl+Shift+Z"_s);
        QCOMPARE(app.widget<QListView>(u"Cell rows"_s)->currentIndex().data(), u"1,0,0 · A cold draught."_s);
    }

    void aTeleportAndALockAreMadeAndWalked()
    {
        Driver app(u"m.txt"_s, levelOf(0, "..#.L."));
        app.press(u"Right Shift+T Right Right Shift+T Right"_s);
        app.onDialog([&](QDialog &dialog) {
            QTest::keyClicks(dialog.findChildren<QLineEdit *>().first(), u"brass"_s);
            dialog.accept();
        });
        app.press(u"Shift+E"_s);
        QCOMPARE(rowOf(app, 1).values[rows::Row::Lock], u"Door|-1|-1|-1|-1|-1|brass"_s);
        app.press(u"Left Left Left Left K Right"_s);
        QCOMPARE(app.map().cursor(), QPoint(3, 0));
        app.press(u"Right"_s);
        QVERIFY(app.banner("walk").contains(u"the key “brass”"));
        QCOMPARE(app.map().cursor(), QPoint(3, 0));
        app.press(u"Right Right"_s);
        QCOMPARE(app.map().cursor(), QPoint(5, 0));
    }

    void theFormChangesALink()
    {
        Driver app(u"m.txt"_s, levelOf(0, "...."));
        app.press(u"D"_s);
        app.widget(u"Link"_s)->setFocus();
        app.press(u"Down Down"_s);
        app.fill(u"To cell"_s, u"3, 0, 0"_s);
        app.press(u"Return"_s);
        QCOMPARE(rowOf(app).values[rows::Row::Segue], u"-1|-1|3|0|0|0"_s);
        QVERIFY(rowOf(app).is(rows::Row::Portal) && !rowOf(app).is(rows::Row::Teleport));
        app.fill(u"To cell"_s, u"3"_s);
        app.press(u"Return"_s);
        QVERIFY(app.refusal().contains(u"x, y, z"));
        app.press(u"Esc J"_s);
        QCOMPARE(app.map().cursor(), QPoint(3, 0));
    }

    void aWalkFollowsALinkToAnotherMap()
    {
        const Scratch folder;
        put(folder.path(u"m.txt"_s), levelOf(0, ".."));
        put(folder.path(u"Leng.txt"_s), levelOf(5, "..."));
        Driver app(folder.path());
        app.show(u"m.txt"_s);
        app.press(u"Right Shift+T Left"_s);
        app.show(u"Leng.txt"_s);
        app.press(u"Right Shift+T"_s);
        app.show(u"m.txt"_s);
        app.press(u"K Right Right"_s);
        QCOMPARE(app.map().document(), app.find(u"Leng.txt"_s));
        QCOMPARE(app.map().cursor(), QPoint(2, 0));
        QVERIFY(!app.banner("walk").isEmpty());
    }

    void eachMapHasItsOwnStarAndStack()
    {
        const Scratch folder;
        put(folder.path(u"m.txt"_s), levelOf(0, ".."));
        put(folder.path(u"n.txt"_s), levelOf(0, ".."));
        Driver app(folder.path());
        app.show(u"n.txt"_s);
        app.show(u"m.txt"_s);
        app.press(u"J"_s);
        QVERIFY(app.refusal().contains(u"stairs"));
        QCoreApplication::processEvents();
        app.press(u"Right"_s);
        QCOMPARE(app.refusal(), QString());
        app.press(u"D"_s);
        app.type(u"Cold."_s);
        const auto starred = [&] {
            QStringList names;
            const auto *tabs = app.widget<QTabBar>(u"Open files"_s);
            for (int tab = 0; tab < tabs->count(); ++tab)
                names.append(tabs->tabText(tab));
            for (QTreeWidgetItemIterator item(app.only<WorldTree>()); *item; ++item)
                names.append((*item)->text(0));
            return names.filter(u" *");
        };
        QCOMPARE(starred(), QStringList(2, u"m.txt *"_s));
        app.press(u"Esc Ctrl+S"_s);
        QTRY_COMPARE(starred(), QStringList());
        app.press(u"0"_s);
        const QWidget *stack = app.widget(u"Stack of levels"_s);
        app.show(u"n.txt"_s);
        QVERIFY(!stack->isVisible());
        app.show(u"m.txt"_s);
        QVERIFY(stack->isVisible());
    }

    void playersAreShownNoRow()
    {
        Driver app(u"m.txt"_s, levelOf(0, "#########/#...#...#/#########"));
        app.press(u"Down Right D"_s);
        app.type(u"The password is xyzzy."_s);
        app.press(u"Esc Shift+T Right Right Right Right Shift+T Ctrl+S"_s);
        app.settle();
        const QString map = app.scratch.path(u"m.txt"_s);
        QCOMPARE(runCli({u"mark"_s, map, u"--as=start"_s, u"--at=2,1,0"_s}).status, 0);
        const auto published = [&] {
            const Scratch out;
            runCli({u"export"_s, map, u"--player"_s, u"--markers"_s, u"-o"_s, out.path(u"m.svg"_s)});
            runCli({u"export"_s, app.scratch.path(), u"--player"_s, u"-o"_s, out.path(u"atlas.html"_s)});
            QMap<QString, QByteArray> files;
            for (const auto &entry : QDirListing(out.path(), QDirListing::IteratorFlag::Recursive
                                                                 | QDirListing::IteratorFlag::FilesOnly))
                files.insert(QDir(out.path()).relativeFilePath(entry.filePath()),
                             contentsOf(entry.filePath()));
            return files;
        };
        const auto withRows = published();
        QVERIFY(withRows.contains(u"m.svg"_s) && withRows.contains(u"atlas.html"_s));
        QVERIFY(QFile::remove(app.scratch.path(u".worldjar/cells.wrj"_s)));
        QVERIFY(published() == withRows);
    }
};

WORLDJAR_SUITE(RowsPanelTest)
#include "rows_panel_test.moc"
