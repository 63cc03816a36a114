#include "app/forms/record_list.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// The World tree and the record list: their menus, and the keys that act on what has the focus.
class TreeTest : public QObject
{
    Q_OBJECT

    const QString m_town = u"zones/saltmere.wrj"_s;
    const QString m_caves = u"zones/sea_caves.wrj"_s;

    static QAbstractItemView *tree(const Driver &app) { return app.widget<QTreeWidget>(u"World files"_s); }
    static QAbstractItemView *list(const Driver &app)
    {
        return app.only<RecordList>()->findChild<QListView *>();
    }

    static QModelIndex rowOf(const QAbstractItemView *view, const QString &start)
    {
        const QAbstractItemModel *model = view->model();
        return model
            ->match(model->index(0, 0), Qt::DisplayRole, start, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
            .value(0);
    }

    static QPoint clickRow(QAbstractItemView *view, const QString &start,
                           Qt::MouseButton button = Qt::LeftButton)
    {
        view->scrollTo(rowOf(view, start));
        const QPoint at = view->visualRect(rowOf(view, start)).center();
        view->setFocus();
        QTest::mouseClick(view->viewport(), button, {}, at);
        return at;
    }

    static void chooseFromMenu(QAbstractItemView *view, const QString &row, const QString &entry)
    {
        const QPoint at = clickRow(view, row, Qt::RightButton);
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, view->viewport()->mapToGlobal(at));
        QApplication::sendEvent(view->viewport(), &event);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction *> actions = menu->actions();
        const auto action = std::ranges::find_if(
            actions, [&](const QAction *one) { return one->text().remove(u'&').startsWith(entry); });
        QVERIFY(action != actions.end());
        menu->setActiveAction(*action);
        QTest::keyClick(menu, Qt::Key_Return);
    }

    static bool isOnDisk(const Driver &app, const QString &name)
    {
        return QFile::exists(app.scratch.path(name));
    }

private slots:
    void theMenuMakesFoldersAndFilesWhereItWasOpened()
    {
        Driver app;
        app.answer({u"drafts"_s});
        chooseFromMenu(tree(app), u"lighthouse"_s, u"New Folder"_s);
        app.answer({u"cellar"_s});
        chooseFromMenu(tree(app), u"drafts"_s, u"New Map"_s);
        app.answer({u"Old Mill"_s});
        chooseFromMenu(tree(app), u"zones"_s, u"New Zone"_s);
        app.press(u"F12"_s);
        QVERIFY(isOnDisk(app, u"maps/drafts/cellar.txt"_s) && isOnDisk(app, u"zones/old_mill.wrj"_s));
        app.press(u"Ctrl+Z Ctrl+Z Ctrl+Z F12"_s);
        QVERIFY(!isOnDisk(app, u"maps/drafts"_s) && !isOnDisk(app, u"zones/old_mill.wrj"_s));
        QVERIFY(!rowOf(tree(app), u"drafts"_s).isValid());
    }

    void deletingAZoneFirstListsTheLinksIntoIt()
    {
        Driver app;
        const QByteArray caves = app.bytes(m_caves);
        QString said;
        app.onDialog([&](QDialog &dialog) {
            for (const QLabel *label : dialog.findChildren<QLabel *>())
                said += label->text();
            app.press(u"Esc"_s);
        });
        chooseFromMenu(tree(app), u"sea_caves"_s, u"Delete"_s);
        QVERIFY2(said.contains(u"saltmere.wrj: L12"), qPrintable(said));
        QCOMPARE(app.steps(), 0);

        app.choose(u"Delete"_s);
        chooseFromMenu(tree(app), u"sea_caves"_s, u"Delete"_s);
        QVERIFY(!rowOf(tree(app), u"sea_caves"_s).isValid() && isOnDisk(app, m_caves));
        app.press(u"Ctrl+S"_s);
        QVERIFY(!isOnDisk(app, m_caves));
        app.press(u"Ctrl+Z Ctrl+S"_s);
        QCOMPARE(app.scratch.read(m_caves), caves);
    }

    void f2ActsOnWhatHasTheFocus()
    {
        Driver app;
        const QByteArray caves = app.bytes(m_caves);
        app.show(m_caves, u"L3"_s);
        clickRow(tree(app), u"sea_caves"_s);
        app.answer({u"grotto.wrj"_s});
        app.press(u"F2 Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"zones/grotto.wrj"_s), caves);
        QVERIFY(!isOnDisk(app, m_caves));
        QCOMPARE(app.selectedRef(), u"L3"_s);

        clickRow(list(app), u"L2 "_s);
        app.answer({u"LEDGE"_s});
        app.press(u"F2"_s);
        QCOMPARE(app.value(u"L1"_s, u"Exits"), u"S→LEDGE"_s);
    }

    void delActsOnWhatHasTheFocus()
    {
        Driver app;
        app.show(m_caves);
        clickRow(list(app), u"L7 "_s);
        app.choose(u"Delete"_s);
        app.press(u"Del"_s);
        QCOMPARE(app.zone().find(u"L7"), -1);
        app.fill(u"Name"_s, {});
        QCOMPARE(app.value(app.selectedRef(), u"Name"), QString());
        QCOMPARE(app.steps(), 2);
        clickRow(tree(app), u"sea_caves"_s);
        app.choose(u"Delete"_s);
        app.press(u"Del"_s);
        QVERIFY(!app.world()[app.find(m_caves)].exists());
    }

    void theRecordListsMenuActsOnTheRowClicked()
    {
        Driver app;
        app.show(m_caves, u"L1"_s);
        chooseFromMenu(list(app), u"L4 "_s, u"Duplicate"_s);
        QCOMPARE(app.value(app.selectedRef(), u"Name"), app.value(u"L4"_s, u"Name"));
        QCOMPARE(app.zone().recordsOf(RecordKind::Location).size(), 11);
    }

    void saveWritesTheFilesThatAnEditTiedTogether()
    {
        Driver app;
        app.show(m_caves, u"L1"_s);
        app.answer({u"MOUTH"_s});
        app.press(u"F2 Ctrl+S"_s);
        QVERIFY(app.scratch.read(m_town).contains("SEACAVES:MOUTH"));
        QVERIFY(!app.window->isWindowModified());

        // Once saved they are tied no longer.
        app.fill(u"Name"_s, u"Cave"_s);
        app.show(m_town, u"L1"_s);
        app.fill(u"Name"_s, u"Square"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.world().modifiedDocuments(), QList{app.find(m_caves)});
    }

    void aSecondGamesZoneShowsInTheGraph()
    {
        Driver app(sourcePath(u"tests/fixtures/rooms"_s));
        clickRow(tree(app), u"30.wld"_s);
        auto *graph = app.only<GraphView>();
        QCOMPARE(graph->picture().rooms().size(), 3);
        graph->setFocus();
        app.press(u"Up Right"_s);
        QCOMPARE(titleOf(app.world(), app.workspace.selectedRecord()), u"3100 The Mill Lane"_s);
        QCOMPARE(graph->picture().rooms().size(), 2);
    }
};

WORLDJAR_SUITE(TreeTest)
#include "tree_test.moc"
