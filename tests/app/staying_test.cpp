#include "app/widgets/transcript.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Whatever points at a record stays on it, when other records come and go ahead of it in the file.
class StayingTest : public QObject
{
    Q_OBJECT

    const QString m_zone = u"z.wrj"_s;
    const QByteArray m_bytes = "Ref: Z\nZone: z\nDisabled: FALSE\n%%\n"
                               "Ref: L1\nName: Hall\nStart:\nExits: E→L2\nInventory: O1\n\nWide.\n%%\n"
                               "Ref: L2\nName: Yard\nExits: W→L1\n\nWet.\n%%\n"
                               "Ref: O1\nName: a gem\nAlias: GEM\nArmour: thick\n\nIt glitters.\n%%\n";

    /// Leaves L1 selected, or the room that it dug.
    void disturb(Driver &app) const
    {
        QFETCH_GLOBAL(QString, how);
        app.show(m_zone, u"L1"_s);
        if (how == u"reload") {
            const QByteArray longer =
                QByteArray(m_bytes).replace("Ref: L1", "Ref: T\nArmour: 1\n%%\nRef: L1");
            put(app.scratch.path(m_zone), longer);
            QTRY_COMPARE(app.bytes(), longer);
            return;
        }
        app.press(u"Ctrl+Up"_s);
        QCOMPARE(app.selectedRef(), u"L3"_s);
        if (how == u"undo")
            app.press(u"Ctrl+Z"_s);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"dig", "undo", "reload"})
            QTest::newRow(how) << how;
    }

    void back()
    {
        Driver app(m_zone, m_bytes);
        app.show(m_zone, u"O1"_s);
        disturb(app);
        if (app.selectedRef() == u"L3") {
            app.press(u"Alt+Left"_s);
            QCOMPARE(app.selectedRef(), u"L1"_s);
        }
        app.press(u"Alt+Left"_s);
        QCOMPARE(app.selectedRef(), u"O1"_s);
    }

    void searchHits()
    {
        Driver app(m_zone, m_bytes);
        app.press(u"Ctrl+Shift+F"_s);
        app.type(u"glitters"_s);
        auto *results = app.widget<QTreeWidget>(u"Search results"_s);
        QTRY_COMPARE(results->topLevelItemCount(), 1);
        disturb(app);
        results->setFocus();
        results->setCurrentItem(results->topLevelItem(0));
        app.press(u"Return"_s);
        QCOMPARE(app.selectedRef(), u"O1"_s);
    }

    void problems()
    {
        Driver app(m_zone, m_bytes);
        app.press(u"Alt+1"_s);
        app.fill(u"Filter problems"_s, u"thick"_s);
        const Problems stale = app.workspace.problems();
        disturb(app);
        app.settle();
        app.workspace.setProblems(stale); // as while a long check is still running
        app.press(u"F8"_s);
        QCOMPARE(app.selectedRef(), u"O1"_s);
    }

    void playtest()
    {
        Driver app(m_zone, m_bytes);
        app.press(u"F5"_s);
        app.type(u"get gem\neast\n"_s);
        disturb(app);
        app.fill(u"Playtest command"_s, u"look\ndrop gem\n"_s);
        const QString heard = app.widget<Transcript>(u"Playtest transcript"_s)->toPlainText();
        QVERIFY2(heard.section(u"look"_s, -1).contains(u"[Yard]") && heard.endsWith(u"You drop the gem.\n"),
                 qPrintable(heard));
    }
};

WORLDJAR_SUITE(StayingTest)
#include "staying_test.moc"
