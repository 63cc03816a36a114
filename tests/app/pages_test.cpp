#include "app/forms/inputs.h"
#include "app/forms/record_form.h"
#include "core/circle/world/catalog.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// The page of each thing, in both games.
class PagesTest : public QObject
{
    Q_OBJECT

    struct Hamlet : Driver
    {
        Hamlet(circle::Kind kind, int vnum) : Driver(sourcePath(u"resources/samples/tollgate"_s))
        {
            visit(kind, vnum);
        }
        void visit(circle::Kind kind, int vnum, const QString &field = {})
        {
            workspace.revealRecord(circle::catalogOf(world()).find(kind, vnum), field);
            settle();
        }
        QByteArray resets() const { return bytes(u"world/zon/30.zon"_s); }
    };

    struct Harbour : Driver
    {
        explicit Harbour(const QString &ref) { show(u"zones/saltmere.wrj"_s, ref); }
    };

    static bool isWhollyInSight(const QWidget *widget)
    {
        for (const QWidget *frame = widget->parentWidget(); frame; frame = frame->parentWidget()) {
            if (!frame->rect().contains(QRect(widget->mapTo(frame, QPoint()), widget->size())))
                return false;
        }
        return true;
    }

    static QString wordsOn(const Driver &app)
    {
        return mapped(app.only<RecordForm>()->findChildren<QLabel *>(),
                      [](const QLabel *label) { return label->isVisible() ? label->text() : QString(); })
            .join(u'\n');
    }

    static bool showsBox(const Driver &app, const QString &name)
    {
        return std::ranges::any_of(app.window->findChildren<QWidget *>(), [&](const QWidget *one) {
            return one->isVisible() && one->accessibleName() == name;
        });
    }

private slots:
    void aMobilesNumbersAndGearNeedNoScrollingInTbaMud()
    {
        Hamlet app(circle::Kind::Mob, 3001);
        QCOMPARE(app.window->size(), QSize(1366, 768));
        app.window->resize(1366, 740); // less a title bar
        app.settle();
        for (const QString &name :
             u"Name,Level,Hit points,Damage,Slot 1: wielded,Slot 3: carried,Rooms nearby"_s.split(u','))
            QVERIFY2(isWhollyInSight(app.widget(name)), qPrintable(name));
        QCOMPARE(app.widget<QLineEdit>(u"Slot 1: wielded"_s)->text(), u"a blackthorn cudgel"_s);
    }

    void norDoTheyInWolfMud()
    {
        Harbour app(u"M1"_s);
        app.window->resize(1366, 740);
        app.settle();
        for (const QString &name :
             u"Name,Health: Maximum,Damage,Armour,Slot 1: wields,Rooms nearby"_s.split(u','))
            QVERIFY2(isWhollyInSight(app.widget(name)), qPrintable(name));
        QVERIFY(!showsBox(app, u"Body 1: name"_s));
        QTRY_VERIFY(app.widget<QLabel>(u"Odds"_s)->text().contains(u'%'));
    }

    void aThingTakesTheMiddleAndGivesItBack()
    {
        Harbour app(u"M1"_s);
        const GraphView *graph = app.only<GraphView>();
        QVERIFY(!graph->isVisible() && app.only<RecordForm>()->width() > 1000);
        app.press(u"Esc"_s);
        QVERIFY(graph->hasFocus() && app.widget(u"Damage"_s)->isVisible());
        app.press(u"Ctrl+5"_s);
        app.settle();
        QWidget *nearby = app.widget(u"Rooms nearby"_s);
        QTest::mouseClick(nearby, Qt::LeftButton);
        QCOMPARE(app.selectedRef(), u"L1"_s);
        QVERIFY(graph->isVisible());

        app.workspace.selectSeveral({app.idOf(u"M1"_s), app.idOf(u"M2"_s)}, app.idOf(u"M1"_s));
        QVERIFY(graph->isVisible());
        app.press(u"Ctrl+2"_s);
        app.show(u"zones/saltmere.wrj"_s, u"M2"_s);
        QVERIFY(app.only<RecordForm>()->width() < 600); // beside the table, in one lane
        QCOMPARE(app.widget(u"Health: Maximum"_s)->mapTo(app.window.get(), QPoint()).x(),
                 app.widget(u"Description"_s)->mapTo(app.window.get(), QPoint()).x());
    }

    void aShutCardOpensForItsFieldOrItsProblem()
    {
        Hamlet app(circle::Kind::Mob, 3001);
        QVERIFY(!showsBox(app, u"Usual position"_s));
        QVERIFY2(wordsOn(app).contains(u"Usual position: standing"), qPrintable(wordsOn(app)));
        app.visit(circle::Kind::Mob, 3001, u"default_position"_s);
        QVERIFY(app.widget(u"Usual position"_s)->hasFocus());
        app.visit(circle::Kind::Mob, 3002);
        QVERIFY(!showsBox(app, u"Usual position"_s));
        app.widget<QToolButton>(u"Position"_s)->setFocus();
        app.press(u"Space"_s);
        app.visit(circle::Kind::Mob, 3001);
        QVERIFY(showsBox(app, u"Usual position"_s)); // the user's own choice lasts

        Harbour town(u"M1"_s);
        QVERIFY(!showsBox(town, u"Wielding 1"_s));
        town.workspace.perform({}, town.world().game().set(town.world(), town.workspace.selectedRecord(),
                                                           u"Wielding"_s, u"O4"_s));
        QTRY_VERIFY(showsBox(town, u"Wielding 1"_s));
    }

    void whatIsCommonIsOfferedWhereItBelongs()
    {
        Harbour app(u"M4"_s);
        app.fill(u"Armour"_s, u"3"_s);
        QCOMPARE(app.value(u"M4"_s, u"Armour"), u"3"_s);
        app.click(u"Add What it does"_s);
        app.type(u"squeaks."_s);
        QCOMPARE(app.value(u"M4"_s, u"OnAction"), u"$ACT squeaks."_s);
        app.fill(u"Action: After"_s, u"90s"_s);
        QVERIFY2(wordsOn(app).contains(u"It acts every 1 min 30 s to 2 min."), qPrintable(wordsOn(app)));
    }

    void flagsShowThoseSetWithTheirHelp()
    {
        Hamlet app(circle::Kind::Mob, 3001);
        const QByteArray before = app.bytes();
        app.widget(u"Add to Flags"_s)->setFocus();
        app.press(u"Space"_s);
        app.type(u"wimp"_s);
        QVERIFY(
            QApplication::activePopupWidget()->findChild<QTreeWidget *>()->topLevelItem(0)->text(1).contains(
                u"flees"));
        app.pick({});
        QVERIFY(app.widget(u"Add to Flags"_s)->hasFocus());
        app.press(u"Shift+Tab"_s);
        QVERIFY(app.widget(u"Remove wimpy"_s)->hasFocus() && wordsOn(app).contains(u"It flees"));
        app.press(u"Space"_s);
        QCOMPARE(app.bytes(), before);
    }

    void hitrollIsWrittenAsThac0()
    {
        Hamlet app(circle::Kind::Mob, 3003);
        QCOMPARE(app.widget<QLineEdit>(u"Hitroll"_s)->text(), u"0"_s);
        app.fill(u"Hitroll"_s, u"-3"_s);
        QVERIFY(app.bytes().contains("\n2 23 8 "));
        app.fill(u"Hitroll"_s, u"128"_s);
        QVERIFY(wordsOn(app).contains(u"Hitroll: Give a whole number from -128 to 127."));
    }

    void gearIsChangedInItsSlots()
    {
        Hamlet app(circle::Kind::Mob, 3003);
        const QByteArray before = app.resets();
        app.fill(u"Slot 1: wielded"_s, u"cud\n"_s);
        app.fill(u"Add a thing"_s, u"oat\n"_s);
        app.type(u"key\n"_s);
        QVERIFY2(app.resets().contains("(a badger)\nE 1 3001 99 16 \t(a blackthorn cudgel)\nG 1 3006 99 -1 "
                                       "\t(an oatcake)\nG 1 3002 "),
                 app.resets());
        QCOMPARE(app.steps(), 3);
        app.fill(u"Slot 1: wielded"_s, u"no such thing"_s);
        app.press(u"Tab"_s);
        QCOMPARE(app.widget<QLineEdit>(u"Slot 1: wielded"_s)->text(), u"a blackthorn cudgel"_s);
        app.fill(u"Slot 1: wielded"_s, {});
        app.press(u"Return"_s);
        QVERIFY(app.resets().contains("(a badger)\nG 1 3006 "));
        app.press(u"Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z"_s);
        QCOMPARE(app.resets(), before);

        Harbour town(u"M2"_s);
        town.fill(u"Slot 1: wields"_s, u"O7\n"_s);
        QCOMPARE(town.value(u"M2"_s, u"Wielding") + town.value(u"M2"_s, u"Inventory"), u"O7O7"_s);
        town.settle();
        QCOMPARE(countOf(town.workspace.problems(), Severity::Error), 0);
    }

    void undoAndRedoStayOnThePage()
    {
        const auto check = [](Driver &app, const std::function<void()> &leave) {
            const RecordId own = app.workspace.selection().record;
            const int steps = app.steps();
            QVERIFY(steps > 0);
            for (const QString &keys : {u"Ctrl+Z"_s, u"Ctrl+Shift+Z"_s, u"Ctrl+Z"_s, u"Ctrl+Shift+Z"_s}) {
                app.press(keys);
                QCOMPARE(app.steps(), keys == u"Ctrl+Z" ? steps - 1 : steps);
                QVERIFY2(app.workspace.selection().record == own, qPrintable(keys));
                QVERIFY(app.only<RecordForm>()->width() > 1000);
                if (leave)
                    leave();
            }
        };
        Hamlet app(circle::Kind::Mob, 3003);
        app.fill(u"Slot 1: wielded"_s, u"cud\n"_s);
        check(app, {});
        app.fill(u"Slot 1: wielded"_s, {});
        app.press(u"Return"_s);
        check(app, {});
        app.click(u"Load or Move Into"_s);
        app.pick(u"copse"_s);
        app.settle();
        check(app, [&] { app.visit(circle::Kind::Room, 3001); });

        Harbour town(u"M2"_s);
        town.fill(u"Slot 1: wields"_s, u"O7\n"_s);
        check(town, {});
    }

    void aTypedCommandReplacesTheOneThatALineStartsWith()
    {
        Harbour app(u"M1"_s);
        for (const QString &line : {u"$ACT spits."_s, u"SAY Move along."_s, u"SNEEZE"_s}) {
            app.click(u"OnAction: Add Line"_s);
            app.type(line);
            QCOMPARE(app.value(u"M1"_s, u"OnAction").section(u':', -1).trimmed(), line);
        }
    }

    void anHeirSaysWhatItInherits()
    {
        Driver app(u"a.wrj"_s, twoRooms()
                                   + "Ref: M11\nName: a bat\nAliases: BAT\nLocation: L1\n\nIt flits.\n%%\n"
                                     "Ref: M12\nName: @M11\nAliases: @M11\n\n@M11\n%%\n");
        app.show(u"a.wrj"_s, u"M11"_s);
        QTRY_COMPARE(app.widget<QListWidget>(u"Who names it"_s)->item(0)->text(),
                     u"M12 inherits its Name, Aliases, Description"_s);
    }

    void theOddsSayWhichLevelIsAMatch()
    {
        Hamlet app(circle::Kind::Mob, 3003);
        const QLabel *odds = app.widget<QLabel>(u"Odds"_s);
        QTRY_VERIFY(odds->text().contains(u"\nWins half the time from level "));
        app.fill(u"Hit points"_s, u"1d1+3000"_s);
        QTRY_VERIFY(odds->text().endsWith(u"\nNo level wins half the time"));
    }

    void noBarCoversWrappedText()
    {
        GrowingText text(u"Saying"_s, 1);
        text.setText(u"%s The bailiff has been, and my till is as bare as a plate.  Come again."_s);
        text.show();
        for (int width = 200; width < 320; ++width) {
            text.resize(width, text.height());
            QApplication::processEvents();
            QVERIFY(!text.horizontalScrollBar()->isVisible());
        }
    }

    void eachCopyHasItsOwnGear()
    {
        Hamlet app(circle::Kind::Mob, 3001);
        app.click(u"Load or Move Into"_s);
        app.pick(u"copse"_s);
        app.widget(u"Which copy"_s)->setFocus();
        app.press(u"Down"_s);
        QCOMPARE(app.widget<QLineEdit>(u"Slot 1: wielded"_s)->text(), QString());
        app.fill(u"Add a thing"_s, u"oat\n"_s);
        QVERIFY(app.resets().contains("M 0 3001 2 3006 \t(the toll warden)\nG 1 3006 "));
    }

    void aShopIsStockedInPlace()
    {
        Hamlet app(circle::Kind::Shop, 3001);
        app.fill(u"Slot 2: sells"_s, u"cudgel\n"_s);
        QCOMPARE(app.world().game().value(app.world(), app.workspace.selectedRecord(), u"products"_s),
                 u"3003 3001"_s);
        QVERIFY(app.resets().contains("(a horn lantern)\nG 1 3001 ") && !app.resets().contains("oatcake"));
    }

    void resetsAreEditedInTheirCells()
    {
        Hamlet app(circle::Kind::Room, 3001);
        app.press(u"Ctrl+6"_s);
        app.settle();
        auto *table = app.widget<QTableView>(u"Reset commands"_s);
        QVERIFY(table->hasFocus() && table->width() > 550);
        app.press(u"Down"_s);
        QCOMPARE(table->currentIndex().siblingAtColumn(1).data().toString(), u"a blackthorn cudgel (3001)"_s);
        app.press(u"Return"_s);
        app.type(u"lantern\n"_s);
        QVERIFY(app.resets().contains("\nE 1 3003 99 16"));
        app.press(u"Esc Right Right"_s);
        app.type(u"42\n"_s);
        app.settle();
        QVERIFY(app.resets().contains("\nE 1 3003 42 16") && table->hasFocus());
        QCOMPARE(app.steps(), 2);
    }

    void whoNamesItLeadsThere()
    {
        Hamlet app(circle::Kind::Object, 3001);
        auto *uses = app.widget<QListWidget>(u"Who names it"_s);
        QTRY_VERIFY(uses->item(0)->text().startsWith(u"wielded by the toll warden"));
        uses->setFocus();
        app.press(u"Home Return"_s);
        QTRY_VERIFY(titleOf(app.world(), app.workspace.selectedRecord()).contains(u"Equip it with"));
    }

    void actionsAreCompletedAndSpelt()
    {
        Harbour app(u"M1"_s);
        app.fill(u"OnAction 1"_s, u"exami\np\n"_s);
        QCOMPARE(app.value(u"M1"_s, u"OnAction").section(u" : "_s, 0, 0), u"EXAMINE PIN"_s);
        app.fill(u"OnAction 1"_s, u"$ACT zorbles."_s);
        QVERIFY(!QApplication::activePopupWidget());
        const QTextDocument *text = app.widget<QPlainTextEdit>(u"OnAction 1"_s)->document();
        QTRY_COMPARE(text->begin().layout()->formats().value(0).start, 5);
    }

    void combatTextIsPreviewedAsItIsTyped()
    {
        Harbour app(u"M4"_s);
        app.click(u"Add Combat text"_s);
        app.type(u"[%A] bite[/s] [%d]."_s);
        QCOMPARE(
            app.widget<QLabel>(u"How it reads"_s)->text(),
            u"Attacker: You bite Alice.\nDefender: The cellar rat bites you.\nOnlooker: The cellar rat bites Alice."_s);
    }
};

WORLDJAR_SUITE(PagesTest)
#include "pages_test.moc"
