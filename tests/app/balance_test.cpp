#include "app/balance/balance_panel.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class BalancePanelTest : public QObject
{
    Q_OBJECT

    static QByteArray pit()
    {
        return "Ref: PIT\nDisabled: FALSE\n%%\nRef: L1\nName: Pit\nStart:\nExits:\nInventory: M1 M2 O1 "
               "O2\n%%\n"
               "Ref: M1\nName: a rat\nHealth: MAXIMUM→5 RESTORE→1 AFTER→1m\nDamage: 1+0\n%%\n"
               "Ref: M2\nName: a bear\nHealth: MAXIMUM→40 RESTORE→1 AFTER→1m\nDamage: 2+2\n%%\n"
               "Ref: O1\nName: a cap\nAlias: CAP\nWearable: HEAD\nArmour: 1\n%%\n"
               "Ref: O2\nName: an axe\nAlias: AXE\nWieldable: HAND\nDamage: 5+5\n";
    }

    static QString cell(const Driver &app, int row, int column, const QString &table = u"Fights"_s)
    {
        return app.widget<DataTable>(table)->model()->index(row, column).data().toString();
    }
    static double bearWin(const Driver &app)
    {
        return cell(app, 1, 3).section(u' ', -1).chopped(1).toDouble();
    }

    static void open(Driver &app)
    {
        app.press(u"Alt+5"_s);
        QTRY_COMPARE(cell(app, 1, 1), u"a bear"_s);
    }

private slots:
    void listsSortsFiltersAndCopiesTheFights()
    {
        Driver app(u"pit.wrj"_s, pit());
        open(app);
        QCOMPARE(app.widget<QLabel>(u"Summary"_s)->text(),
                 u"Likely to beat 1 of the 2 that can be fought."_s);
        app.widget(u"Fights"_s)->setFocus();
        app.press(u"4 Ctrl+C"_s);
        QCOMPARE(cell(app, 0, 1), u"a bear"_s);
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"\npit.wrj,M2,a bear,pit,,0."));
        app.fill(u"Filter the table"_s, u"RAT"_s);
        QCOMPARE(app.widget<DataTable>(u"Fights"_s)->model()->rowCount(), 1);
        app.widget(u"Fights"_s)->setFocus();
        app.press(u"Home Return"_s);
        QCOMPARE(app.selectedRef(), u"M1"_s);
    }

    void theFighterTakesNumbersAndGear()
    {
        Driver app(u"pit.wrj"_s, pit());
        open(app);
        const double bare = bearWin(app);
        app.fill(u"Fighter: Health"_s, u"many"_s);
        QTRY_VERIFY(!app.widget(u"Fights"_s)->isEnabled());
        app.fill(u"Fighter: Health"_s, u"35"_s);
        QTRY_COMPARE_GT(bearWin(app), bare);

        app.widget<QTabWidget>(u"Results"_s)->setCurrentIndex(1);
        const QString gear = u"Gear by what it adds"_s;
        QTRY_COMPARE(cell(app, 0, 1, gear), u"an axe"_s);
        app.widget(gear)->setFocus();
        app.press(u"Home"_s);
        app.click(u"Give to Fighter"_s);
        QTRY_COMPARE(app.widget<QLabel>(u"The fighter’s figures"_s)->text(),
                     u"Health 35, armour 10, hits for 7 to 14"_s);
        QCOMPARE(app.steps(), 0);
    }

    void oneFightFollowsTheSelectionAndItsEdits()
    {
        Driver app(u"pit.wrj"_s, pit());
        open(app);
        app.show(u"pit.wrj"_s, u"M2"_s);
        const auto *summary = app.widget<QLabel>(u"Summary"_s);
        const QString before = cell(app, 1, 3);
        QVERIFY2(summary->text().contains(u"Against a bear: wins "_s + before), qPrintable(summary->text()));
        app.workspace.perform(
            {}, app.world().game().set(app.world(), app.workspace.selectedRecord(), u"Damage"_s, u"1+0"_s));
        QTRY_VERIFY(cell(app, 1, 3) != before && summary->text().contains(cell(app, 1, 3)));
        QTest::mouseClick(app.widget(u"Fighter"_s), Qt::LeftButton);
        app.pick(u"rat"_s);
        QTRY_COMPARE(app.widget<QLabel>(u"The fighter’s figures"_s)->text(),
                     u"Health 5, armour 0, hits for 1 to 1"_s);
    }

    void aPlayerOfAClassAndLevelIsKeptAsAKit()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        app.press(u"Alt+5"_s);
        const auto figures = [&] { return app.widget<QLabel>(u"The fighter’s figures"_s)->text(); };
        const auto chooseKit = [&](const QString &entry) {
            QMenu *menu = app.widget<QToolButton>(u"Kits"_s)->menu();
            emit menu->aboutToShow();
            const QList<QAction *> entries = menu->actions();
            (*std::ranges::find(entries, entry, &QAction::text))->trigger();
        };
        QTest::mouseClick(app.widget(u"Fighter"_s), Qt::LeftButton);
        app.pick(u"thief"_s);
        QTRY_COMPARE(app.widget(u"Fighter"_s)->accessibleDescription(), u"Thief"_s);
        app.widget(u"The fighter’s level"_s)->setFocus();
        app.press(u"Up Up"_s);
        app.click(u"Add Gear…"_s);
        app.pick(u"cudgel"_s);
        QTRY_VERIFY(figures().startsWith(u"Hit points 31 to 49") && !figures().endsWith(u"1 to 2"));
        const QString armed = figures();
        QVERIFY(app.widget(u"What the Odds Assume"_s)->toolTip().contains(u"Plain blows"));
        app.answer({u"Scout"_s});
        chooseKit(u"&Keep as a Kit…"_s);
        QVERIFY(app.world().settings(kits::jarName).bytes().contains("Player: thief:3"));

        app.widget(u"The fighter’s level"_s)->setFocus();
        app.press(u"Up"_s);
        QTest::mouseClick(app.widget(u"Take Gear Away"_s), Qt::LeftButton);
        QTRY_VERIFY(figures().endsWith(u"1 to 2"));
        chooseKit(u"Scout"_s);
        QTRY_COMPARE(figures(), armed);
    }

    void roomsAreColouredByTheirWorstMobile()
    {
        Driver app(u"pit.wrj"_s, pit());
        open(app);
        const auto &danger = app.only<GraphView>()->marks().danger;
        app.click(u"Colour rooms by danger"_s);
        QCOMPARE_LT(std::abs(100 * danger.value(app.idOf(u"L1"_s)) + bearWin(app) - 100), 0.01);
        app.click(u"Colour rooms by danger"_s);
        QVERIFY(danger.isEmpty());
    }
};

WORLDJAR_SUITE(BalancePanelTest)
#include "balance_test.moc"
