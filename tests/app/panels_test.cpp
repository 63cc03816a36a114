#include "app/dice/dice_panel.h"
#include "app/widgets/transcript.h"
#include "core/edits/settings.h"
#include "tests/app/driver.h"

#include <QClipboard>
#include <QSignalSpy>
#include <QTcpSocket>

using namespace wj;
using namespace wj::test;

class PanelsTest : public QObject
{
    Q_OBJECT

    static QString figures(const Driver &app) { return app.window->findChild<QLabel *>("figures")->text(); }

    static QTreeWidget *searchFor(Driver &app, const QString &text)
    {
        app.press(u"Ctrl+Shift+F"_s);
        app.type(text);
        return app.widget<QTreeWidget>(u"Search results"_s);
    }

private slots:
    void aTranscriptShowsEachMessageAsANewOneWould()
    {
        const Driver app;
        const Preferences preferences;
        Transcript retyped(preferences, u"Retyped"_s);
        for (const QString &text :
             {u"A hall."_s, u"A tall hall."_s, u"A tall\nhall.."_s, u"A \U0001F600 hall."_s,
              u"A \U0001F601 hall."_s, u"A \U0001FA01 hall."_s, u"A \x1b hall."_s, QString(), u"Hall"_s}) {
            const Message message{
                {text.left(2) + u'\n', Phrase::Cyan}, {text}, {u"\nExits"_s, Phrase::Green}};
            Transcript fresh(preferences, u"Fresh"_s);
            fresh.setMessage(message);
            retyped.setMessage(message);
            QCOMPARE(retyped.document()->toHtml(), fresh.document()->toHtml());
        }
        // Only the letters that differ are touched.
        QSignalSpy changes(retyped.document(), &QTextDocument::contentsChange);
        retyped.setMessage({{u"Ha\n"_s, Phrase::Cyan}, {u"Hill"_s}, {u"\nExits"_s, Phrase::Green}});
        QCOMPARE(changes.value(0), QVariantList({4, 1, 1}));
    }

    void diceShowOddsComparisonsAndRolls()
    {
        Driver app;
        app.press(u"Alt+3"_s);
        app.type(u"4d6-L"_s);
        QVERIFY(figures(app).startsWith(u"From 3 to 18, mean 12.24"));
        app.only<Chart>()->setFocus();
        app.press(u"Right Right"_s);
        QCOMPARE(app.only<Chart>()->readout(), u"Exactly 4: 0.31%"_s);
        app.click(u"Compare with Another"_s);
        app.type(u"d2*100"_s);
        QVERIFY(figures(app).contains(u"higher 100.00%"));
        QTest::keyClick(app.only<OddsTable>(), Qt::Key_C, Qt::ControlModifier);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.startsWith(u"expression,outcome,exactly,at_least,at_most\n4d6dl1,3,"));
        QVERIFY(copied.endsWith(u"\nd2*100,100,0.5,1,0.5\nd2*100,200,0.5,0.5,1\n"));
        for (int turn = 0; turn < 2; ++turn) {
            app.fill(u"Seed"_s, u"7"_s);
            app.fill(u"Dice expression 1"_s, u"9d20kh3\n"_s);
        }
        const QStringList rolls = app.widget<QTextEdit>(u"Rolls"_s)->toPlainText().split(u'\n');
        QCOMPARE(rolls[0].count(u'('), 6);
        QCOMPARE(rolls[1], rolls[0]);
        QWidget *second = app.widget(u"Dice expression 2"_s);
        second->setFocus();
        app.press(u"Ctrl+A Del Shift+Tab"_s);
        QVERIFY(!second->isVisible());
    }

    void diceFaultsAreUnderlinedAndSlowWorkIsDropped()
    {
        Driver app;
        app.press(u"Alt+3"_s);
        app.type(u"2+d1!"_s);
        QVERIFY(app.only<ExpressionEdit>()->fault().value().begin >= 2);
        app.only<ExpressionEdit>()->setText(u"200d100kh100"_s);
        app.only<ExpressionEdit>()->setText(u"d4"_s);
        app.settle();
        QVERIFY(figures(app).startsWith(u"From 1 to 4"));
    }

    void variablesGetASliderAndARange()
    {
        Driver app;
        app.press(u"Alt+3"_s);
        app.type(u"if(d20>=@ac,10,0)"_s);
        QVERIFY(figures(app).contains(u"mean 5.50"));
        app.widget(u"Slider for @ac"_s)->setFocus();
        app.press(u"Right Right"_s);
        QCOMPARE(app.widget<QSpinBox>(u"Value of @ac"_s)->value(), 12);
        QVERIFY(figures(app).contains(u"mean 4.50"));

        app.fill(u"Range of @ac"_s, u"10..20"_s);
        app.settle();
        auto *plot = app.widget<Plot>(u"Chart over the range"_s);
        plot->setFocus();
        app.press(u"End"_s);
        QCOMPARE(plot->readout(), u"@ac = 20: 0.50 (if(d20>=@ac,10,0))"_s);
        app.fill(u"Target"_s, u"1"_s);
        app.settle();
        auto *table = app.widget<DataTable>(u"Table over the range"_s);
        QCOMPARE(table->model()->index(0, 1).data().toString(), u"55.00%"_s);
        table->setFocus();
        app.press(u"Ctrl+C"_s);
        QCOMPARE(QGuiApplication::clipboard()->text().count(u'\n'), 12);

        app.fill(u"Dice expression 1"_s, u"d6"_s);
        QVERIFY(app.only<Chart>()->isVisible() && !app.only<VariableRows>()->isVisible());
    }

    void anExampleIsOneClickAway()
    {
        Driver app;
        app.press(u"Alt+3"_s);
        auto *list = app.widget<QListWidget>(u"Questions to try"_s);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QVERIFY2(figures(app).contains(u"Exactly 0: 20.25%"), qPrintable(figures(app)));
    }

    void savedNamesAndFunctionsAreCompleted()
    {
        Driver app;
        const DocumentId jar = app.workspace.settingsJar(settings::diceName);
        app.workspace.perform({}, settings::setNamedDice(app.world(), jar, {u"Big axe"_s, u"d12+1"_s}));
        app.press(u"Alt+3"_s);
        const auto *box = app.widget<QLineEdit>(u"Dice expression 1"_s);
        app.type(u"ma"_s);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        app.type(u"5,@b"_s);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        app.type(u")"_s);
        QCOMPARE(box->text(), u"max(5,@big_axe)"_s);
        QVERIFY(figures(app).startsWith(u"From 5 to 13"));
    }

    void diceFollowTheRecord()
    {
        Driver app;
        app.press(u"Alt+3"_s);
        app.show(u"zones/saltmere.wrj"_s, u"M1"_s);
        QVERIFY2(figures(app).startsWith(u"From 2 to 7"), qPrintable(figures(app)));
        QVERIFY(!figures(app).contains(u"Timers"));
    }

    void diceReadAGamesDamageInOneWay()
    {
        Driver app(u"a.wrj"_s, "Ref: A\n%%\nRef: M1\nHealth: MAXIMUM→9 RESTORE→1 AFTER→1m\nDamage: 3+7\n");
        app.press(u"Alt+3"_s);
        app.show(u"a.wrj"_s, u"M1"_s);
        app.fill(u"Dice expression 1"_s, u"1+7"_s);
        QVERIFY2(figures(app).startsWith(u"From 1 to 8") && figures(app).contains(u"higher 23.44%"),
                 qPrintable(figures(app)));
        app.click(u"8"_s);
        QVERIFY(figures(app).startsWith(u"From 8 to 8"));
        app.fill(u"Dice expression 1"_s, u"(1+7)>(3+7)"_s);
        QTest::mouseClick(
            app.only<DicePanel>()->findChild<Banner *>()->findChildren<QAbstractButton *>().last(),
            Qt::LeftButton);
        QVERIFY(figures(app).contains(u"mean 0.23"));
        app.fill(u"Dice expression 1"_s, u"d1+7"_s);
        QVERIFY(figures(app).startsWith(u"From 8 to 8"));
        QCOMPARE(app.only<DicePanel>()->findChild<Banner *>()->text(), QString());
    }

    void searchPreviewsAndReplacesInOneStep()
    {
        Driver app;
        auto *results = searchFor(app, u"great lens"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 4);
        app.fill(u"Replace with"_s, u"big eye"_s);
        QVERIFY(results->topLevelItem(0)->text(3).contains(u"«big eye»"));
        results->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        app.click(u"Replace Ticked"_s);
        QCOMPARE(app.world().modifiedDocuments().size(), 1);
        QCOMPARE(app.steps(), 1);
        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.press(u"Shift+F12"_s);
        QCOMPARE(results->topLevelItemCount(), 3);
    }

    void searchRowsOutlastEdits()
    {
        Driver app;
        auto *results = searchFor(app, u"great lens"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 4);
        results->topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        const QString unticked = results->topLevelItem(1)->text(2);
        app.fill(u"Name"_s, u"great lens"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 5);
        QCOMPARE(results->topLevelItem(2)->text(2), unticked);
        QCOMPARE(results->topLevelItem(2)->checkState(0), Qt::Unchecked);
        QCOMPARE(results->topLevelItem(1)->checkState(0), Qt::Checked);

        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.press(u"Shift+F12"_s);
        const QString first = results->topLevelItem(0)->text(0).section(u' ', -1);
        app.show(u"zones/saltmere.wrj"_s, u"L2"_s);
        app.choose(u"Delete"_s);
        app.run("record.delete");
        results->setFocus();
        results->setCurrentItem(results->topLevelItem(0));
        app.press(u"Return"_s);
        QCOMPARE(app.selectedRef(), first);
    }

    void replacingWithNothingAsksFirst()
    {
        Driver app;
        app.press(u"Ctrl+H"_s);
        app.type(u"great lens"_s);
        QTRY_COMPARE(app.widget<QTreeWidget>(u"Search results"_s)->topLevelItemCount(), 4);
        app.press(u"Tab"_s);
        QVERIFY(app.widget(u"Replace with"_s)->hasFocus());
        app.choose(u"Cancel"_s);
        app.click(u"Replace Ticked"_s);
        QCOMPARE(app.steps(), 0);
    }

    void problemsAreLiveAndCanBeFixedOrSilenced()
    {
        Driver app(u"z.wrj"_s, "Ref: Z\nZone: z\nDisabled: FALSE\n%%\nRef: L1\nName: a\nStart:\nExits: "
                               "E->L2\nColour: red\n%%\nRef: L2\nName: b\nStart:\nExits: W → L1\n");
        QCOMPARE(app.window->registry()["view.problems"]->text(), u"Problems: 2 errors, 1 warning"_s);
        app.press(u"Alt+1 F8"_s);
        QCOMPARE(app.selectedRef(), u"L2"_s);
        app.click(u"Fix All 2"_s);
        app.settle();
        QVERIFY(app.bytes().contains("E→L2") && app.bytes().contains("W→L1"));
        QCOMPARE(app.steps(), 1);

        for (const QPushButton *button : app.window->findChildren<QPushButton *>()) {
            if (button->text() == u"Silence")
                button->menu()->actions().first()->trigger();
        }
        app.press(u"Ctrl+S"_s);
        app.settle();
        QCOMPARE(app.window->registry()["view.problems"]->text(), u"Problems"_s);
        QCOMPARE(runCli({u"check"_s, app.scratch.path()}).out, "");
    }

    void fixAllTakesInProblemsThatAreNotListed()
    {
        QByteArray zone = "Ref: Z\nZone: z\nDisabled: FALSE\n%%\n";
        for (int room = 0; room < 510; ++room)
            zone += "Ref: L" + QByteArray::number(room) + "\nName: a\nStart:\nExits: E->L0\n%%\n";
        Driver app(u"z.wrj"_s, zone);
        app.press(u"Alt+1 F8"_s);
        app.click(u"Fix All 5"_s);
        QCOMPARE(app.bytes().count("E→L0"), 510);
    }

    void theStatusBarCountsProblemsThatAreNotListed()
    {
        QByteArray zone = "Ref: Z\nZone: z\nDisabled: FALSE\n%%\nRef: L1\nName: a\nStart:\nExits:\n%%\n";
        for (int item = 0; item < 600; ++item)
            zone += "Ref: O" + QByteArray::number(item) + "\nName: x\nLocation: L1\nArmour: thick\n%%\n";
        Driver app(u"z.wrj"_s, zone);
        QCOMPARE(app.window->registry()["view.problems"]->text(), u"Problems: 600 errors, 0 warnings"_s);
    }

    void playIsLiveAndBuildingIsUndoable()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L7"_s);
        app.press(u"F5"_s);
        const auto *transcript = app.widget<Transcript>(u"Playtest transcript"_s);
        app.type(u"get flo"_s);
        app.press(u"Tab Return"_s);
        QVERIFY(transcript->toPlainText().endsWith(u"You get the glass float.\n"));
        QVERIFY(!app.window->isWindowModified());
        app.fill(u"Name"_s, u"Sail loft"_s);
        app.fill(u"Playtest command"_s, u"look\n@dig n Attic\n"_s);
        QVERIFY(transcript->toPlainText().contains(u"[Sail loft]")
                && transcript->toPlainText().contains(u"[Attic]"));
        app.press(u"Ctrl+Z Up"_s);
        QVERIFY(transcript->toPlainText().contains(u"gone.\n[Market cross]"));
        QCOMPARE(app.widget<QLineEdit>(u"Playtest command"_s)->text(), u"@dig n Attic"_s);
    }

    void aGuestBuildsOnlyOnceAllowed()
    {
        Driver app;
        app.onDialog([](QDialog &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(0);
            dialog.accept();
        });
        app.run("play.host");
        const QList<QLabel *> labels = app.window->findChildren<QLabel *>();
        const QString invitation = (*std::ranges::find_if(labels, [](const QLabel *label) {
                                       return label->text().contains(u"telnet 127.0.0.1");
                                   }))->text();
        QTcpSocket guest;
        QByteArray heard;
        connect(&guest, &QTcpSocket::readyRead, [&] { heard += guest.readAll(); });
        guest.connectToHost(QHostAddress::LocalHost, invitation.section(u' ', -1).toUShort());
        guest.write("Ann\r\n@describe Mine.\r\n");
        QTRY_VERIFY(heard.contains("may not build"));
        auto *guests = app.widget<QListWidget>(u"Guests. Tick one to let them build."_s);
        QTRY_COMPARE(guests->count(), 1);
        guests->item(0)->setCheckState(Qt::Checked);
        app.press(u"Ctrl+P"_s);
        guest.write("@describe Mine.\r\n");
        QTRY_VERIFY(heard.contains("Try again"));
        app.press(u"Esc"_s);
        guest.write("@describe Mine.\r\n");
        QTRY_COMPARE(app.steps(), 1);
        app.run("play.host");
        QTRY_VERIFY(heard.contains("The host has ended"));
    }
};

WORLDJAR_SUITE(PanelsTest)
#include "panels_test.moc"
