#include "app/review/review_panel.h"
#include "core/changes/merge/unsettled.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Saved work that another program writes over.
class OverwrittenTest : public QObject
{
    Q_OBJECT

    const QString m_zone = u"z.wrj"_s;

    static QString notice(const Driver &app) { return app.banner("overwrittenWork"); }

    void writeOutside(Driver &app, const QByteArray &bytes) const
    {
        put(app.scratch.path(m_zone), bytes);
        QTRY_COMPARE(app.bytes(m_zone), bytes);
    }

    void saveAndLose(Driver &app, const QByteArray &written) const
    {
        app.fill(u"Name"_s, u"Crypt"_s);
        app.press(u"Ctrl+S"_s);
        writeOutside(app, written);
        QTRY_VERIFY(notice(app).contains(u"z.wrj (L1"));
    }

private slots:
    void isOfferedBackAfterMoreWritesAndARestart()
    {
        Driver app(m_zone, twoRooms());
        saveAndLose(app, twoRooms("Hall", "Garden"));
        writeOutside(app, twoRooms("Hall", "Orchard"));
        app.crash();
        app.window->open(app.scratch.path());
        QTRY_VERIFY(!notice(app).isEmpty());
        app.click(u"Merge It Back"_s);
        QCOMPARE(app.bytes(m_zone), twoRooms("Crypt", "Orchard"));
        QCOMPARE(notice(app), QString());
        app.press(u"Ctrl+Z"_s);
        QTRY_VERIFY(!notice(app).isEmpty());
        app.press(u"Ctrl+Y F12"_s);
        QTRY_COMPARE(notice(app), QString());
        writeOutside(app, twoRooms("Hall", "Lawn"));
        QTRY_VERIFY(!notice(app).isEmpty());
        app.click(u"Merge It Back"_s);
        QCOMPARE(app.bytes(m_zone), twoRooms("Crypt", "Lawn"));
    }

    void noButtonCallsTheSavedWorkTheirs()
    {
        Driver app(m_zone, twoRooms());
        saveAndLose(app, twoRooms("Cellar"));
        app.click(u"Merge It Back"_s);
        QVERIFY(app.bytes(u".worldjar/clashes.wrj"_s).contains("\nOther: saved-work\n")); // in any language
        app.click(u"All Saved"_s);
        app.settle();
        QCOMPARE(app.bytes(m_zone), twoRooms("Crypt"));
    }

    void aClashThatWasSavedOrWorkThatWasLetGoIsNotOfferedAgain()
    {
        for (const QString &answer : {u"Merge It Back"_s, u"Let It Go"_s}) {
            Driver app(m_zone, twoRooms());
            saveAndLose(app, twoRooms("Cellar"));
            app.click(answer);
            QCOMPARE(notice(app), QString());
            QCOMPARE(changes::unsettledIn(app.world())->size(), answer == u"Let It Go" ? 0 : 1);
            app.run("file.saveAll");
            app.settle();
            app.crash();
            app.window->open(app.scratch.path());
            app.settle();
            QCOMPARE(notice(app), QString());
        }
    }

    void reviewRestoresOneRecordOfAnEarlierVersion()
    {
        Driver app(m_zone, twoRooms());
        saveAndLose(app, twoRooms("Hall\nAliases: BIG", "Garden"));
        app.click(u"Review"_s);
        const auto *list = app.only<ReviewPanel>()->findChild<QTreeView *>();
        QTRY_COMPARE(list->model()->rowCount(), 3);
        QVERIFY(
            app.widget<QComboBox>(u"Compare with"_s)->currentText().contains(u"another program wrote z.wrj"));
        app.click(u"Revert Record"_s);
        QCOMPARE(app.bytes(m_zone), twoRooms("Crypt", "Garden"));
        QTRY_COMPARE(notice(app), QString());
    }

    void aChangeThatSentNoNoticeIsSeenOnComingBack()
    {
        Driver app(m_zone, twoRooms());
        QFile file(app.scratch.path(m_zone));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QTest::qWait(600);
        app.settle();
        file.map(0, file.size())[twoRooms().indexOf("Hall")] = 'W';
        QTest::qWait(400);
        QCOMPARE(app.bytes(), twoRooms());
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QTRY_COMPARE(app.bytes(), twoRooms("Wall"));
    }
};

WORLDJAR_SUITE(OverwrittenTest)
#include "overwritten_test.moc"
