#include "app/window/path_commands.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "tests/app/driver.h"
#include "tests/support/kills.h"

#include <QSignalSpy>

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace wj;
using namespace wj::test;

class SavingTest : public QObject
{
    Q_OBJECT

    const QByteArray m_usualState = qgetenv("XDG_STATE_HOME");
    const QString m_town = u"zones/saltmere.wrj"_s;
    const QString m_caves = u"zones/sea_caves.wrj"_s;

    /// Has the next dialog's words put in `said`, and presses a key in it.
    static void readDialog(Driver &app, QString &said, const QString &key)
    {
        app.onDialog([&app, &said, key](QDialog &dialog) {
            for (const QLabel *label : dialog.findChildren<QLabel *>())
                said += label->text();
            for (const QListWidget *list : dialog.findChildren<QListWidget *>()) {
                for (int row = 0; row < list->count(); ++row)
                    said += list->item(row)->text();
            }
            app.press(key);
        });
    }

    /// Each zone gains a room of the other, so that no order of writing is safe by itself.
    void swapRoomsAndSave(const QString &folder) const
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.window->open(folder);
        const DocumentId town = app.world().find(folder + u'/' + m_town);
        const DocumentId caves = app.world().find(folder + u'/' + m_caves);
        for (const auto &[from, to] : {std::pair(town, caves), std::pair(caves, town)}) {
            const RecordAddress room{from, zoneOf(app.world()[from]).find(u"L2"_s)};
            app.workspace.perform(u"Move"_s, accepted(transfer::move(app.world(), {room}, {to})).edit);
        }
        app.settle();
        markSave();
        app.run("file.saveAll");
        markSave();
    }

    static QList<qint64> attributesOf(const QString &path)
    {
        struct stat status{};
        lstat(QFile::encodeName(path), &status);
        return {status.st_uid, status.st_gid, status.st_mode,
                getxattr(QFile::encodeName(path), "user.note", nullptr, 0)};
    }

private slots:
    void cleanup() { qputenv("XDG_STATE_HOME", m_usualState); }

    void aKillAtAnyCallLosesNoRecord()
    {
        // The window that is killed is this same test, in a process of its own.
        if (const QString folder = qEnvironmentVariable("WORLDJAR_VICTIM"); !folder.isEmpty()) {
            qputenv("XDG_STATE_HOME", QFile::encodeName(folder + u"/state"_s));
            swapRoomsAndSave(folder + u"/world"_s);
            return;
        }
        const Scratch folder;
        const QString world = folder.path(u"world"_s);
        resetTo(world, filesIn(sourcePath(u"resources/samples/saltmere"_s)));
        const auto zones = [&] { return filesIn(world + u"/zones"_s); };
        const Files before = zones();
        const auto states =
            statesAfterKills({{u"WORLDJAR_VICTIM="_s + folder.path(), QCoreApplication::applicationFilePath(),
                               u"saving_test"_s, QString::fromUtf8(QTest::currentTestFunction())},
                              folder.path(),
                              true});
        if (!states)
            QSKIP("Programs may not be traced here");
        resetTo(folder.path(), states->last());
        const Files after = zones();
        QVERIFY(after != before);

        qputenv("XDG_STATE_HOME", QFile::encodeName(folder.path(u"state"_s)));
        Driver app(u"z.wrj"_s, twoRooms());
        int midway = 0;
        for (const Files &state : *states) {
            const auto startAgain = [&] {
                app.window.reset();
                resetTo(folder.path(), state);
                app.crash();
            };
            startAgain();
            if (app.banner("recovery").contains(u"cut short")) {
                app.click(u"Take Back"_s);
                QVERIFY(zones() == before);
                startAgain();
                app.click(u"Finish"_s);
                ++midway;
            } else if (!app.banner("recovery").isEmpty()) {
                app.click(u"Restore"_s);
                app.run("file.saveAll");
            }
            app.window->open(world);
            QVERIFY(zones() == after);
            QCOMPARE(app.banner("recovery"), QString());
            QCOMPARE(filesIn(folder.path()).keys().filter(u".tmp"_s), QStringList());
        }
        QCOMPARE_GT(midway, 0);
    }

    void whatComesBackKeepsItsOwnerModeAndLink()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QString zones = folder.path(u"zones"_s);
        const QStringList paths{zones, folder.path(m_town), folder.path(m_caves)};
        QVERIFY(QFile::rename(paths[2], folder.path(u"caves"_s)) && QFile::link(u"../caves"_s, paths[2]));
        for (const QString &path : paths.first(2)) {
            QVERIFY(geteuid() != 0 || chown(QFile::encodeName(path), 1234, 5678) == 0);
            QCOMPARE(chmod(QFile::encodeName(path), path == zones ? 02750 : 0640), 0);
            setxattr(QFile::encodeName(path), "user.note", "mine", 4, 0);
        }
        const auto all = [&] {
            return QList{attributesOf(paths[0]), attributesOf(paths[1]), attributesOf(paths[2])};
        };
        const auto before = all();
        Driver app(u"z.wrj"_s, twoRooms());
        app.window->open(folder.path());
        app.workspace.perform(u"Delete"_s,
                              app.workspace.prepare([&](World &world) { return deletePath(world, zones); }));
        app.run("file.saveAll");
        QVERIFY(!QFileInfo::exists(zones));
        app.workspace.history().undo();
        app.run("file.saveAll");
        QCOMPARE(all(), before);

        app.workspace.history().redo();
        app.run("file.saveAll");
        app.workspace.history().undo();
        app.crash();
        app.click(u"Restore"_s);
        app.run("file.saveAll");
        QCOMPARE(all(), before);

        const DocumentId town = app.world().find(paths[1]);
        const FileState bytes = app.world()[town].state();
        QFile::remove(paths[1]); // as another program might
        QTRY_VERIFY(!app.world()[town].exists());
        app.workspace.perform(u"Bring Back"_s, replaceFile(app.world(), town, bytes));
        app.run("file.saveAll");
        QCOMPARE(all(), before);
    }

    void asksBeforeASideEffectLeavesTheWorld()
    {
        Driver app;
        const Scratch home;
        const QString real = home.path(u"caves"_s);
        QVERIFY(QFile::rename(app.scratch.path(m_caves), real)
                && QFile::link(real, app.scratch.path(m_caves)));
        app.show(m_town, u"L12"_s);
        app.answer({u"TOP"_s});
        app.run("record.rename");
        QString said;
        readDialog(app, said, u"Return"_s);
        app.press(u"Ctrl+S"_s);
        QVERIFY(said.contains(real));
        QVERIFY(!contentsOf(real).contains("TOP") && !app.scratch.read(m_town).contains("TOP"));
        app.choose(u"Save There"_s);
        app.press(u"Ctrl+S"_s);
        QVERIFY(contentsOf(real).contains("TOP"));
        app.press(u"Ctrl+Z Ctrl+S"_s); // it asks only once
        QVERIFY(!contentsOf(real).contains("TOP"));
    }

    void linkedSettingsDoNotHoldUpTheGamesFiles()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        const Scratch home;
        QVERIFY(QFile::link(home.path(), app.scratch.path(u".worldjar"_s)));
        app.fill(u"Name"_s, u"Crypt"_s);
        app.workspace.perform(u"Dice"_s,
                              replaceFile(app.world(), app.workspace.settingsJar(u"dice.wrj"_s), "A: 1\n"));
        app.choose(u"Save the Others"_s);
        app.press(u"Ctrl+S"_s);
        QVERIFY(filesIn(home.path()).isEmpty());
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Crypt"));
    }

    void aNeighbourThatIsMendedHasItsUsesFollowed()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QByteArray caves = folder.read(m_caves);
        QVERIFY(QFile::resize(folder.path(m_caves), qint64(1) << 30));
        Driver app(u"z.wrj"_s, twoRooms());
        app.window->open(folder.path(m_town));
        const DocumentId town = app.workspace.named();
        app.workspace.revealRecord({town, zoneOf(app.world()[town]).find(u"L12"_s)});
        app.onDialog([](QDialog &dialog) { dialog.reject(); });
        app.run("record.delete");
        QVERIFY(app.refusal().contains(u"sea_caves.wrj") && app.refusal().contains(u"may hold uses"));
        put(folder.path(m_caves), caves);
        QTRY_COMPARE(usesOfKey(app.world(), app.workspace.selectedRecord()).last().from.document,
                     app.world().find(folder.path(m_caves)));
    }

    void renamingNamesTheOtherFilesFirst()
    {
        Driver app;
        app.show(m_town, u"L12"_s);
        const QSignalSpy news(&app.workspace, &Workspace::informed);
        app.widget(u"Ref"_s)->setFocus();
        QVERIFY(!news.isEmpty() && news.last().first().toString().contains(u"sea_caves.wrj"));

        QString said;
        readDialog(app, said, u"Esc"_s);
        app.run("record.rename");
        QVERIFY(std::exchange(said, {}).contains(u"sea_caves.wrj"));

        app.onDialog([&](QDialog &form) {
            app.type(u"L50"_s);
            form.accept();
            app.onDialog([&](QDialog &plan) {
                said = plan.findChild<QPlainTextEdit *>()->toPlainText();
                plan.reject();
            });
        });
        app.run("record.renumber");
        QVERIFY(std::exchange(said, {}).contains(u"sea_caves.wrj"));

        const QString map = u"maps/lighthouse.txt"_s;
        readDialog(app, said, u"Esc"_s);
        renameAfterAsking(app.workspace, app.window.get(), app.scratch.path(map), {});
        QVERIFY(std::exchange(said, {}).contains(u"saltmere.wrj"));
        QCOMPARE(app.steps(), 0);
    }

    void movingPinsByReshapingIsShownFirst()
    {
        Driver app;
        emit app.workspace.reveal(Place::of(app.find(u"maps/lighthouse.txt"_s), {{1, 1}, 0}));
        QString said;
        readDialog(app, said, u"Esc"_s);
        app.run("level.insertColumns");
        QVERIFY(said.contains(m_town));
        QCOMPARE(app.steps(), 0);
    }

    void fixesOutOfSightAreShownFirst()
    {
        const Scratch folder;
        for (const QString &name : {u"a.wrj"_s, u"b.wrj"_s, u"c.wrj"_s})
            put(folder.path(name), "Ref: L1\nName: a\nExits: E->L2\n%%\nRef: L2\nName: b\nExits: W→L1\n");
        Driver app(folder.path());
        app.press(u"Alt+1"_s);
        app.fill(u"Filter problems"_s, u"->"_s);
        app.press(u"Down Down"_s);
        QString said;
        readDialog(app, said, u"Esc"_s);
        app.click(u"Fix All 3"_s);
        QCOMPARE(app.steps(), 0);
        QVERIFY(said.contains(u"b.wrj") && said.contains(u"c.wrj"));
        app.choose(u"OK"_s);
        app.click(u"Fix All 3"_s);
        QCOMPARE(app.world().modifiedDocuments().size(), 3);
    }
};

WORLDJAR_SUITE(SavingTest)
#include "saving_test.moc"
