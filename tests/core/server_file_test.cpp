#include "core/changes/disk/catch_up.h"
#include "core/store/cache.h"
#include "core/store/disk_watcher.h"
#include "core/store/exports.h"
#include "tests/core/circle_worlds.h"

using namespace wj;
using namespace wj::test;

/// tbaMUD's etc/config, which lies outside the world and bears on it.
class ServerFileTest : public QObject
{
    Q_OBJECT

    const QString m_sample = sourcePath(u"resources/samples/tollgate"_s);
    const QString m_config = u"etc/config"_s;

    static QString startOf(const World &world) { return outlineOf(world, startRoom(world)).key; }

private slots:
    void theZoneOfTheStartCanBeRenumberedAsItsRefusalSays()
    {
        const Scratch folder(m_sample);
        const auto renumbered = [&] {
            World world = opened(folder.path());
            return transfer::renumberZone(world, fileNamed(world, u"zon/30.zon"_s), u"40"_s);
        };
        const QByteArray advice = "mortal_start_room = 4001";
        QVERIFY(renumbered().error_or(QString()).toUtf8().contains(advice));
        put(folder.path(m_config), advice + '\n');
        QVERIFY(renumbered());
    }

    void aSnapshotKeepsItUntilTheWatcherBringsAnother_data()
    {
        QTest::addColumn<bool>("isThereAtFirst");
        QTest::newRow("changed") << true;
        QTest::newRow("created") << false;
    }

    void aSnapshotKeepsItUntilTheWatcherBringsAnother()
    {
        QFETCH(bool, isThereAtFirst);
        const Scratch folder(m_sample);
        QVERIFY(isThereAtFirst || QFile::remove(folder.path(m_config)));
        World world = opened(folder.path());
        put(folder.path(m_config), "* Moved\r\nMortal_Start_Room = 3003\r\n");
        QCOMPARE(startOf(world), u"3001"_s);
        const DiskWatcher watcher(world, DiskWatcher::Scope::WholeFolder, [&](const DiskWatcher::News &news) {
            noteDiskChanges(world, news.changes);
            reload(world, reloadable(world));
            return true;
        });
        QTRY_COMPARE(startOf(world), u"3003"_s);
        QVERIFY(world.modifiedDocuments().isEmpty());
    }

    void itIsNeverSavedCachedOrExportedOver()
    {
        const Scratch folder(m_sample);
        World world = opened(folder.path());
        const DocumentId config = world.documents(Document::ServerFile).value(0, -1);
        QVERIFY(config >= 0);
        QCOMPARE(accepted(cache::refresh(world, config)), false);
        QVERIFY(!QFile::exists(cache::pathFor(world.root(), world[config].path())));
        QVERIFY(!checkExportPath(world, folder.path(m_config)));
        world.setSaved(config, std::nullopt);
        QVERIFY(world.modifiedDocuments().isEmpty());
    }

    void itIsNoPartOfADiffOrAMerge()
    {
        const Scratch base(m_sample), ours(m_sample), theirs(m_sample);
        put(theirs.path(m_config), "<<<<<<< a\nmortal_start_room = 3002\n=======\n>>>>>>> b\n");
        const Run diff = runCli({u"diff"_s, base.path(), theirs.path()});
        QCOMPARE(diff.out, QByteArray());
        QCOMPARE(diff.status, 0);
        const Run merge = runCli({u"merge"_s, base.path(), ours.path(), theirs.path()});
        QCOMPARE(merge.status, 0);
        QVERIFY2(merge.err.contains("etc/config: theirs differs"), merge.err);
        QCOMPARE(ours.read(m_config), base.read(m_config));
    }

    void anIndexIsNoJar()
    {
        const World world = tollgate();
        QVERIFY_THROWS_EXCEPTION(std::bad_cast, world[fileNamed(world, u"wld/index"_s)].jar());
    }
};

WORLDJAR_SUITE(ServerFileTest)
#include "core/edits/transfer.h"
#include "server_file_test.moc"
