#include "app/manual/manual_page.h"
#include "app/widgets/data_table.h"
#include "app/widgets/empty_note.h"
#include "app/window/menus.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// What a new user meets: samples, menus, keys and empty panels.
class FirstStepsTest : public QObject
{
    Q_OBJECT

    /// The ids of the commands that can be reached from this menu or menu bar.
    static QStringList commandsIn(const QWidget *menu)
    {
        QStringList ids;
        for (const QAction *entry : menu->actions()) {
            if (entry->isVisible() && !entry->isSeparator())
                ids += entry->menu() ? commandsIn(entry->menu()) : QStringList{entry->objectName()};
        }
        return ids;
    }

    /// Those of `ids` that the menus offer.
    static QString offeredOf(const Driver &app, const QString &ids)
    {
        const QStringList offered = commandsIn(app.window->menuBar());
        QStringList found = ids.split(u' ');
        found.removeIf([&](const QString &id) { return !offered.contains(id); });
        return found.join(u' ');
    }

    static QString noteIn(const Driver &app, const QString &view)
    {
        const auto *note = app.widget<QAbstractItemView>(view)->findChild<EmptyNote *>();
        return note->isVisible() ? note->text() : QString();
    }

    static QString tollgate() { return sourcePath(u"resources/samples/tollgate"_s); }

    static void selectByTitle(Driver &app, const QString &title)
    {
        app.press(u"Ctrl+P"_s);
        app.pick(title);
    }

private slots:
    void theWelcomePageOffersASampleOfEachGame_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("title");
        QTest::newRow("WolfMUD") << "WolfMUD Sample" << "saltmere.wrj – Worldjar Sample";
        QTest::newRow("tbaMUD") << "tbaMUD Sample" << "30 Tollgate – Worldjar tbaMUD Sample";
        QTest::newRow("maps") << "Dragon’s Spine Sample" << "lighthouse.txt – Worldjar Map Sample";
    }
    void theWelcomePageOffersASampleOfEachGame()
    {
        QFETCH(QString, button);
        QFETCH(QString, title);
        Driver app;
        app.run("file.close");
        app.click(button);
        app.settle();
        QVERIFY2(app.window->windowTitle().startsWith(title), qPrintable(app.window->windowTitle()));
        QCOMPARE(countOf(app.workspace.problems(), Severity::Error), 0);
        QCOMPARE(countOf(app.workspace.problems(), Severity::Warning), 0);
        QVERIFY(QDir(app.world().root()).removeRecursively());
    }

    void menusShowOnlyWhatSuitsTheOpenFile()
    {
        const QString ids =
            u"file.save view.source view.fit play.here record.filter dig.n record.inherit reset.add "
            u"palette tool.brush"_s;
        Driver app;
        QCOMPARE(offeredOf(app, ids),
                 u"file.save view.source view.fit play.here record.filter dig.n record.inherit"_s);
        app.show(u"maps/lighthouse.txt"_s);
        QCOMPARE(offeredOf(app, ids), u"file.save view.source view.fit play.here palette tool.brush"_s);
        app.run("file.close");
        QCOMPARE(offeredOf(app, ids), QString());
        const Scratch numbered(tollgate());
        QVERIFY(app.window->open(numbered.path()));
        QCOMPARE(offeredOf(app, ids),
                 u"file.save view.source view.fit play.here record.filter dig.n reset.add"_s);
    }

    void aPlainJarHasNoGraphOrPlayCommands()
    {
        const Driver app(u"config.wrj"_s, "Server.Port: 4001\n");
        QCOMPARE(
            offeredOf(app,
                      u"view.source view.fit play.here record.addField dig.n zone.graph record.newMobile"_s),
            u"view.source record.addField"_s);
    }

    void arrangingTheMenusLosesNoCommand()
    {
        const Driver app;
        for (const QAction *action : app.window->registry().all()) {
            QVERIFY2(isUnlisted(action)
                         || std::ranges::any_of(
                             app.window->menuBar()->findChildren<QMenu *>(),
                             [&](const QMenu *menu) { return menu->actions().contains(action); }),
                     qPrintable(action->objectName()));
        }
    }

    void noDefaultKeyIsAltGrOrTakenTwice()
    {
        const Driver app;
        const Actions &actions = app.window->registry();
        const auto isAltGr = [](const QKeySequence &keys) {
            return keys[0].keyboardModifiers().testFlags(Qt::ControlModifier | Qt::AltModifier)
                   && keys[0].key() < Qt::Key_Escape;
        };
        QStringList faults;
        for (const QAction *action : actions.all()) {
            for (const QKeySequence &keys : Actions::defaultKeys(action)) {
                if (const QAction *other = actions.clash(action, keys))
                    faults.append(u"%1 clashes with %2"_s.arg(action->objectName(), other->objectName()));
                if (isAltGr(keys) || keys[0].key() == Qt::Key_unknown)
                    faults.append(u"%1 has %2"_s.arg(action->objectName(), keys.toString()));
            }
        }
        QCOMPARE(faults.join(u"; "), QString());
        for (const QShortcut *shortcut : app.window->findChildren<QShortcut *>())
            QVERIFY(std::ranges::none_of(shortcut->keys(), isAltGr));
    }

    void chosenKeysWinOverNewDefaults()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        // One is declared after the command whose default it takes, and one before.
        app.preferences.store().setValue("shortcuts/view.dice", u"F12"_s);
        app.preferences.store().setValue("shortcuts/view.source", u"Ctrl+Shift+M"_s);
        app.preferences.store().setValue("shortcuts/file.revert", u"Ctrl+Y"_s);
        app.preferences.store().setValue("shortcuts/file.saveAs", u"Ctrl+Alt+S"_s);
        app.preferences.store().setValue("shortcuts/tool.fill", u"Ctrl+Shift+D"_s);
        app.crash();
        QVERIFY(app.window->open(app.scratch.path()));
        Actions &actions = app.window->registry();
        app.press(u"F12 Ctrl+Shift+M"_s);
        QVERIFY(actions["view.dice"]->isChecked());
        QVERIFY(actions["view.source"]->isChecked());
        QCOMPARE(app.steps(), 0);
        QVERIFY(actions["file.saveAll"]->shortcuts().isEmpty());
        QCOMPARE(actions["edit.redo"]->shortcuts(), QList{QKeySequence(u"Ctrl+Shift+Z"_s)});
        QCOMPARE(actions["file.saveAs"]->shortcut(), QKeySequence(u"Ctrl+Alt+S"_s));
        // A map's command never meets a zone's.
        QCOMPARE(actions["record.duplicate"]->shortcut(), QKeySequence(u"Ctrl+Shift+D"_s));

        actions.setKeys(actions["view.dice"], {});
        app.crash();
        QCOMPARE(app.window->registry()["file.saveAll"]->shortcut(), QKeySequence(u"F12"_s));
    }

    void emptyPanelsSayWhatToDo()
    {
        Driver app;
        app.run("view.problems");
        QVERIFY(noteIn(app, u"Problems"_s).startsWith(u"No problems."));
        app.workspace.setProblems({{0, {Problem{.document = 0, .severity = Severity::Warning}}}});
        QCOMPARE(noteIn(app, u"Problems"_s), QString());
        app.fill(u"Filter problems"_s, u"nothing like it"_s);
        QVERIFY(noteIn(app, u"Problems"_s).contains(u"clear the filter"));
        app.run("file.close");
        const Scratch bare;
        put(bare.path(u"z.wrj"_s), twoRooms());
        QVERIFY(app.window->open(bare.path()));
        app.run("view.balance");
        QTRY_VERIFY(noteIn(app, u"Fights"_s).startsWith(u"No mobiles"));
    }

    void aMobilesDiceAreDescribedAndNotCompared()
    {
        Driver app(tollgate());
        selectByTitle(app, u"a badger"_s);
        app.run("view.dice");
        app.settle();
        QCOMPARE(app.window->findChild<QLabel *>("figures")->text(),
                 u"Hit points: From 10 to 20, mean 15.00, deviation 2.42\n"
                 u"Damage: From 1 to 4, mean 2.50, deviation 1.12"_s);
    }

    void theBalanceNotesAreNotCutShort()
    {
        Driver app(tollgate());
        app.run("view.balance");
        const auto *table = app.widget<DataTable>(u"Fights"_s);
        const auto note = [table] { return table->model()->index(1, 7).data().toString(); };
        QTRY_VERIFY(note().contains(u"no-kill"));
        app.settle();
        QCOMPARE_GT(table->columnWidth(7), table->fontMetrics().horizontalAdvance(note()));
        QCOMPARE_LE(table->header()->length(), table->viewport()->width());
    }

    void anObjectsFormLinesUpAndHasItsValuesByItsType()
    {
        Driver app(tollgate());
        selectByTitle(app, u"a badger"_s);
        selectByTitle(app, u"a blackthorn cudgel"_s);
        const auto corner = [&](const QString &name) { return app.widget(name)->mapToGlobal(QPoint()); };
        QCOMPARE(corner(u"Name"_s).x(), corner(u"In a room"_s).x());
        QCOMPARE_LT(corner(u"Sides"_s).y() - corner(u"Type"_s).y(), 100);
    }

    void aWorldOfMapsIsOfferedNothingOfZones()
    {
        const QString ids =
            u"view.play view.balance view.problems view.dice play.here file.newZone file.newMap"_s;
        Driver app;
        QCOMPARE(offeredOf(app, ids), ids);
        app.press(u"Alt+5"_s);
        const Scratch maps(sourcePath(u"resources/samples/saltmere/maps"_s));
        QVERIFY(app.window->open(maps.path()));
        QCOMPARE(offeredOf(app, ids), u"view.problems view.dice file.newMap"_s);
        QVERIFY(app.window->findChild<QDockWidget *>("view.balance")->isHidden());
        app.answer({u"cave"_s});
        app.press(u"Ctrl+N"_s);
        QCOMPARE(app.world().documents(Document::Map).size(), 2);
        app.press(u"Ctrl+Z"_s);
        app.run("file.close");
        QCOMPARE(offeredOf(app, ids), u"view.dice file.newZone file.newMap"_s);
    }

    void theEditMenuCutsCopiesAndPastesWhereTheFocusIs()
    {
        Driver app(u"z.wrj"_s, "Ref: Z\nDisabled: FALSE\n%%\n" + twoRooms());
        app.press(u"Alt+E C"_s);
        QVERIFY(QApplication::clipboard()->text().contains(u"Name: Hall"));
        app.run("edit.paste");
        QCOMPARE(app.zone().recordsOf(RecordKind::Location).size(), 3);
        app.show(u"z.wrj"_s, u"L2"_s);
        app.widget(u"Name"_s)->setFocus();
        app.press(u"Ctrl+A Alt+E T"_s);
        QCOMPARE(QApplication::clipboard()->text(), u"Yard"_s);
        app.run("edit.paste");
        app.run("edit.paste");
        QCOMPARE(app.value(u"L2"_s, u"Name"), u"YardYard"_s);
    }

    void aCommandThatIsInNoMenuKeepsItsKeysAndItsName()
    {
        Driver app;
        app.show(u"zones/sea_caves.wrj"_s);
        app.press(u"Ctrl+Tab"_s);
        QCOMPARE(app.zone().id(), u"SALTMERE"_s);
        app.press(u"Ctrl+Shift+P"_s);
        app.pick(u"next tab"_s);
        QCOMPARE(app.zone().id(), u"SEACAVES"_s);
    }

    void theWelcomePageOffersTheTutorial()
    {
        Driver app;
        app.run("file.close");
        QCOMPARE(offeredOf(app, u"help.tutorial"_s), u"help.tutorial"_s);
        app.click(u"Tutorial"_s);
        app.settle();
        QVERIFY(app.only<ManualPage>()->isVisible());
        QVERIFY(app.only<ManualPage>()->toPlainText().startsWith(u"Tutorial"));
    }

    void savingNamesAZoneOnceAndItsIndexesOnce()
    {
        Driver app(tollgate());
        app.answer({u"Mill"_s, u"40"_s});
        app.press(u"Ctrl+N F12"_s);
        const QString news = app.window->statusBar()->currentMessage();
        QVERIFY2(news.count(u"index") == 1 && news.count(u"40") == 1 && news.contains(u"40 Mill ("),
                 qPrintable(news));
    }
};

WORLDJAR_SUITE(FirstStepsTest)
#include "first_steps_test.moc"
