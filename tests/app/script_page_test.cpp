#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class ScriptPageTest : public QObject
{
    Q_OBJECT

    /// On the warden's greeting, with the cursor in its script.
    struct Page : Driver
    {
        Page() : Driver(sourcePath(u"resources/samples/tollgate"_s))
        {
            workspace.revealRecord({find(u"world/trg/30.trg"_s), 1}, u"commands"_s);
            settle();
            view = widget<QPlainTextEdit>(u"Script"_s);
        }
        QString written() const
        {
            return world()[find(u"world/trg/30.trg"_s)].records().text(1, u"commands"_s);
        }
        QString words() const
        {
            return mapped(view->parentWidget()->findChildren<QLabel *>(),
                          [](const QLabel *label) { return label->isVisible() ? label->text() : QString(); })
                .join(u'\n');
        }
        QPlainTextEdit *view = nullptr;
    };

private slots:
    void aTriggerTakesTheGraphsPlace()
    {
        Page app;
        QVERIFY(app.view->hasFocus() && !app.only<GraphView>()->isVisible());
        QCOMPARE(app.view->toPlainText(), app.written());
        QVERIFY2(app.words().contains(u"Attached to 3001 the toll warden")
                     && app.words().contains(u"chance in 100"),
                 qPrintable(app.words()));
        app.press(u"Ctrl+1"_s);
        QVERIFY(app.only<GraphView>()->isVisible());
        app.click(u"Edit the Script"_s);
        QVERIFY(app.view->hasFocus());
        app.workspace.revealRecord({app.find(u"world/wld/30.wld"_s), 0});
        QVERIFY(!app.view->isVisible() && app.only<GraphView>()->isVisible());
    }

    void itIndentsAndMatchesBlocks()
    {
        Page app;
        app.fill(u"Script"_s, u"switch %direction%\ncase up\nif 1\nsay A\nelse\nsay B\nend\nbreak\ndone"_s);
        QCOMPARE(
            app.written(),
            u"switch %direction%\n  case up\n    if 1\n      say A\n    else\n      say B\n    end\n    break\ndone"_s);
        app.press(u"Up Up"_s);
        app.settle();
        QCOMPARE(mapped(app.view->extraSelections().mid(1),
                        [](const auto &mark) { return mark.cursor.selectedText(); }),
                 (QStringList{u"if"_s, u"else"_s, u"end"_s}));
    }

    void itCompletesCommandsFieldsAndVnums()
    {
        Page app;
        for (const QString &start : {u"%tele"_s, u"%act"_s, u".nam"_s, u"% bridge"_s}) {
            start == u"%tele" ? app.fill(u"Script"_s, start) : app.type(start);
            app.press(u"Tab"_s);
        }
        QCOMPARE(app.written(), u"%teleport% %actor.name% 3002"_s);
    }

    void aNameBesideAVnumLeadsThere()
    {
        Page app;
        app.fill(u"Script"_s, u"%load% obj 3004"_s);
        app.settle();
        QTest::mouseClick(app.view->viewport(), Qt::LeftButton, {},
                          app.view->cursorRect().center() + QPoint(30, 0));
        QCOMPARE(titleOf(app.world(), app.workspace.selectedRecord()), u"3004 a strongbox"_s);
        app.press(u"Alt+Left"_s);
        app.settle();
        app.view->setFocus();
        app.press(u"Ctrl+J"_s);
        QCOMPARE(titleOf(app.world(), app.workspace.selectedRecord()), u"3004 a strongbox"_s);
    }

    void problemsShowAsYouTypeAndCanBeFixed()
    {
        Page app;
        app.fill(u"Script"_s, u"say Hi, %actor.nmae%!"_s);
        QTRY_VERIFY(app.words().contains(u"Did you mean name?"));
        app.settle();
        app.click(u"Fix"_s);
        QCOMPARE(app.view->toPlainText(), u"say Hi, %actor.name%!"_s);
    }

    void whatWouldStopTheServerIsNeverWritten()
    {
        Page app;
        app.fill(u"Script"_s, {});
        app.settle();
        app.type(u"%echo% ~%actor.name% waves."_s);
        app.settle();
        QCOMPARE(app.written(), u"%echo% ~%actor.name% waves."_s);
        QCOMPARE(countOf(app.workspace.problems(), Severity::Error), 0);
    }

    void aStarterIsOneStep()
    {
        Page app;
        app.click(u"Start From…"_s);
        app.pick(u"guard"_s);
        QVERIFY(app.view->toPlainText().contains(u"return 0") && app.words().contains(u"about to leave"));
        QCOMPARE(app.steps(), 1);
    }
};

WORLDJAR_SUITE(ScriptPageTest)
#include "script_page_test.moc"
