#include "app/review/review_panel.h"
#include "app/source/source_view.h"
#include "tests/app/driver.h"
#include "tests/support/repository.h"

using namespace wj;
using namespace wj::test;

class ReviewingTest : public QObject
{
    Q_OBJECT

    static QString rows(const Driver &app)
    {
        const auto *list = app.only<ReviewPanel>()->findChild<QTreeView *>();
        QStringList rows;
        for (int row = 0; row < list->model()->rowCount(); ++row)
            rows.append(list->model()->index(row, 3).data().toString());
        return rows.join(u'|');
    }
    static QString label(const Driver &app, const char *name)
    {
        const QList<QLabel *> labels = app.window->findChildren<QLabel *>(name);
        const auto shown = std::ranges::find_if(labels, &QLabel::isVisible);
        return (shown == labels.end() ? labels.first() : *shown)->text();
    }

private slots:
    void changesAreListedMarkedVisitedAndReverted()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Great Hall"_s);
        app.show(u"z.wrj"_s, u"L2"_s);
        app.fill(u"Name"_s, u"Lawn"_s);
        app.press(u"Alt+6"_s);
        QTRY_COMPARE(rows(app), u"Hall → Great Hall|Yard → Lawn"_s);
        QCOMPARE(app.only<GraphView>()->marks().changed, (QSet{app.idOf(u"L1"_s), app.idOf(u"L2"_s)}));
        app.press(u"Return"_s);
        QCOMPARE(app.selectedRef(), u"L1"_s);
        app.press(u"Alt+6 Down"_s);
        QTextCursor word(app.widget<QPlainTextEdit>(u"The change in full"_s)->document());
        word.setPosition(1);
        QVERIFY(word.charFormat().fontStrikeOut());
        app.press(u"Ctrl+R"_s);
        QCOMPARE(app.bytes(), twoRooms("Great Hall"));
        QTRY_COMPARE(rows(app), u"Hall → Great Hall"_s);
        app.press(u"Ctrl+Z"_s);
        QTRY_COMPARE(rows(app), u"Hall → Great Hall|Yard → Lawn"_s);
        app.click(u"Revert All in File"_s);
        QCOMPARE(app.bytes(), twoRooms());
        QTRY_VERIFY(app.only<GraphView>()->marks().changed.isEmpty());
    }

    void revertingOneOfAChainOfNewKeysAsksFirst()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.workspace.perform(
            {}, transfer::renumber(app.world(), {{0, 0}, {0, 1}}, u"L2"_s).transform(transfer::editIn));
        const QByteArray renumbered = app.bytes();
        app.press(u"Alt+6"_s);
        QTRY_COMPARE(rows(app), u"L1 → L2|L2 → L3"_s);
        app.press(u"Down"_s);
        app.choose(u"Cancel"_s);
        app.press(u"Ctrl+R"_s);
        QCOMPARE(app.bytes(), renumbered);
        app.choose(u"Revert"_s);
        app.run("review.revertRecord");
        QCOMPARE(app.bytes(), twoRooms());
    }

    void cellsAreMarkedWhileThePanelIsOpen()
    {
        Driver app(u"m.txt"_s, "<z>0</z>\n. . . \n. . . \n");
        CellRuns marked;
        const QObject listener;
        connect(&app.workspace, &Workspace::differencesChanged, &listener,
                [&](const QSet<RecordId> &, const CellRuns &cells) { marked = cells; });
        app.dragCells({{1, 1}, {2, 1}});
        app.press(u"Alt+6"_s);
        QTRY_COMPARE(marked.value({app.find(u"m.txt"_s), 0}), QList{QRect(1, 1, 2, 1)});
        app.press(u"Return"_s);
        QCOMPARE(app.map().cursor(), QPoint(1, 1));
        app.press(u"Alt+6 Alt+6"_s);
        QVERIFY(marked.isEmpty());
    }

    void savedWorkDiffersFromTheLastCommit()
    {
        if (!hasGit())
            QSKIP("git is not installed");
        Driver app(u"z.wrj"_s, twoRooms());
        commitAll(app.scratch.path());
        app.fill(u"Name"_s, u"Porch"_s);
        app.press(u"Ctrl+S Alt+6"_s);
        app.settle();
        QCOMPARE(rows(app), QString());
        app.widget(u"Compare with"_s)->setFocus();
        app.press(u"Down"_s);
        QTRY_COMPARE(rows(app), u"Hall → Porch"_s);
        app.click(u"Revert Change"_s);
        QCOMPARE(app.bytes(), twoRooms());
    }

    void searchTakesPatternsAndScopes()
    {
        Driver app(u"z.wrj"_s, twoRooms("Old L1 hall", "Old yard"));
        app.press(u"Ctrl+H"_s);
        app.type(u"old (\\w+"_s);
        app.click(u"Regular expression"_s);
        QTRY_VERIFY(label(app, "searchSummary").contains(u"parenthesis"));
        app.fill(u"Find"_s, u"(L)(\\d)"_s);
        const auto *results = app.widget<QTreeWidget>(u"Search results"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 3);
        app.fill(u"Field to search"_s, u"name"_s);
        app.settle();
        QCOMPARE(results->topLevelItemCount(), 1);
        app.fill(u"Replace with"_s, u"$3"_s);
        QVERIFY(label(app, "searchSummary").contains(u"no group 3"));
        app.fill(u"Replace with"_s, u"$2$1"_s);
        app.click(u"Replace Ticked"_s);
        QCOMPARE(app.bytes(), twoRooms("Old 1L hall", "Old yard"));
    }

    void findsWithinTheSource()
    {
        const QByteArray bytes = "\xEF\xBB\xBFRef: L1\r\nName: Old well\r\n\r\nAn old\r\nwell.\r\n";
        Driver app(u"z.wrj"_s, bytes);
        app.press(u"F4 Ctrl+Home Ctrl+F"_s);
        app.type(u"old well"_s);
        const auto *source = app.only<SourceView>();
        // The count alone is already right while the phrase is half typed.
        QTRY_COMPARE(source->textCursor().selectedText(), u"Old well"_s);
        QCOMPARE(label(app, "findCount"), u"1 of 2"_s);
        app.press(u"Return"_s);
        QCOMPARE(source->textCursor().selectedText(), u"old\u2029well"_s);
        app.press(u"F3"_s);
        QCOMPARE(label(app, "findCount"), u"1 of 2, from the other end"_s);
        app.press(u"Shift+Return Shift+F3 Esc"_s);
        QCOMPARE(app.bytes(), bytes);
        app.type(u"Pit"_s);
        QCOMPARE(app.value(u"L1"_s, u"Name"), u"Pit"_s);
        app.press(u"F3"_s);
        QTRY_COMPARE(label(app, "findCount"), u"1 of 1"_s);
    }

    void theSourcesBarSaysWhenAPatternRunsAway()
    {
        Driver app(u"z.wrj"_s, twoRooms(QByteArray(60, 'a') + '!'));
        app.run("source.find");
        for (QToolButton *button : app.only<SourceView>()->parentWidget()->findChildren<QToolButton *>())
            button->setChecked(button->text() == u".*");
        app.type(u"(a+)+$"_s);
        QTRY_VERIFY(label(app, "findCount").contains(u"too many ways"));
    }

    void replaceKeepsCaseAndKeepsToProse()
    {
        const QByteArray bytes =
            "Ref: INN\nName: The Inn\nAliases: INN\nExits:\n\nAn inn. INN, it says. @INN\n%%\n";
        Driver app(u"z.wrj"_s, bytes);
        app.press(u"Ctrl+H"_s);
        app.click(u"Prose only"_s);
        app.fill(u"Find"_s, u"inn"_s);
        app.click(u"Keep case"_s);
        QTRY_COMPARE(app.widget<QTreeWidget>(u"Search results"_s)->topLevelItemCount(), 3);
        app.fill(u"Replace with"_s, u"abbey"_s);
        QTRY_VERIFY(
            app.widget<QTreeWidget>(u"Search results"_s)->topLevelItem(0)->text(3).contains(u"«Abbey»"));
        app.settle();
        app.click(u"Replace Ticked"_s);
        QCOMPARE(app.bytes(),
                 QByteArray(bytes).replace("The Inn", "The Abbey").replace("inn. INN", "abbey. ABBEY"));
    }

    void usagesFollowEdits()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.press(u"Shift+F12"_s);
        const auto *results = app.widget<QTreeWidget>(u"Search results"_s);
        QCOMPARE(results->topLevelItemCount(), 0);
        app.press(u"F6 Ctrl+Left Esc"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 1);
        QVERIFY(!results->hasFocus());
        app.workspace.perform({}, app.world().game().remove(app.world(), app.find(u"z.wrj"_s), {0}));
        QTRY_VERIFY(label(app, "searchSummary").contains(u"no longer there"));
        QCOMPARE(results->topLevelItemCount(), 0);
    }
};

WORLDJAR_SUITE(ReviewingTest)
#include "reviewing_test.moc"
