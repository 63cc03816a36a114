#include "core/edits/transfer.h"
#include "core/store/cache.h"
#include "tests/support/fixtures.h"
#include "tests/support/kills.h"
#include "tests/support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

using namespace wj;
using namespace wj::test;

/// Files that a link leads to, and files that cannot be read.
class OutOfReachTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString &name) { return sourcePath(u"resources/samples/"_s + name); }
    static void linkTo(const QString &target, const QString &link)
    {
        QDir().mkpath(QFileInfo(link).path());
        QFile::remove(link);
        QVERIFY(QFile::link(target, link));
    }
    static void moveOut(const QString &path, const QString &to)
    {
        QVERIFY(QDir().rename(path, to));
        linkTo(to, path);
    }

private slots:
    void cachesAreNeverWrittenThroughALink_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        const QString cache = cache::pathFor(u"/w"_s, u"/w/zones/saltmere.wrj"_s).sliced(3);
        QTest::newRow("cache") << cache << "diary";
        QTest::newRow("cache, to nothing") << cache << "new";
        QTest::newRow("gitignore") << ".worldjar/cache/.gitignore" << "new";
        QTest::newRow("cache folder") << ".worldjar/cache" << "cache";
        QTest::newRow("own folder") << ".worldjar" << "";
    }
    void cachesAreNeverWrittenThroughALink()
    {
        QFETCH(QString, link);
        QFETCH(QString, target);
        const Scratch world(sample(u"saltmere"_s));
        const Scratch home;
        const QString zone = world.path(u"zones/saltmere.wrj"_s);
        const QStringList names{u"diary"_s,
                                u"cache/"_s + cache::pathFor(world.path(), zone).section(u'/', -1),
                                u"cache/other.wjc"_s};
        for (const QString &name : names) {
            put(home.path(name), "PASSWORD: private");
            QFile::setPermissions(home.path(name), QFile::ReadOwner | QFile::WriteOwner);
        }
        const Files before = filesIn(home.path());
        QDir(world.path(u".worldjar"_s)).removeRecursively();
        for (const QStringList &command : {QStringList{u"cache"_s, u"build"_s, world.path()},
                                           {u"set"_s, zone, u"L1"_s, u"Name"_s, u"Pit"_s}}) {
            linkTo(home.path(target), world.path(link));
            runCli(command);
            QVERIFY(filesIn(home.path()) == before);
            for (const QString &name : names)
                QVERIFY(!QFileInfo(home.path(name)).permission(QFile::ReadOther));
        }
        QVERIFY(contentsOf(zone).contains("Pit"));
    }

    void settingsAreNeverWrittenThroughALink()
    {
        for (const QString &link : {u".worldjar"_s, u".worldjar/layouts"_s, u".worldjar/layouts/a.wrj"_s}) {
            const Scratch folder;
            const Scratch home;
            put(folder.path(u".worldjar/layouts/a.wrj"_s), "Ref: L1\n");
            World world = opened(folder.path());
            moveOut(folder.path(link), home.path(u"theirs"_s));
            const Files before = filesIn(home.path());
            for (const FileState &state : {FileState("Ref: L2\n"), FileState()}) {
                world.apply(replaceFile(world, 0, state));
                const SaveReport report = saveFiles(world, ownTargets(world, {0}));
                QVERIFY(filesIn(home.path()) == before);
                QVERIFY(report.error->message.contains(home.path(u"theirs"_s)));
            }
        }
    }

    void aLinkOutOfTheWorldIsFollowedOnlyWhenAsked()
    {
        const Scratch home;
        for (const bool isHidden : {false, true}) {
            const Scratch world(sample(u"saltmere"_s));
            const QString caves = world.path(u"zones/sea_caves.wrj"_s);
            const QString real = isHidden ? world.path(u".git/caves"_s) : home.path(u"caves"_s);
            QDir().mkpath(QFileInfo(real).path());
            moveOut(caves, real);
            const QStringList rename{u"rename"_s, world.path(u"zones/saltmere.wrj"_s), u"L12"_s, u"TOP"_s};
            const Run refused = runCli(rename);
            QVERIFY(refused.status == 1 && refused.err.contains(real.toUtf8()));
            QVERIFY(!contentsOf(real).contains("TOP") && !contentsOf(rename[1]).contains("TOP"));
            for (const QStringList &command : {rename + QStringList{u"--follow-links"_s},
                                               {u"set"_s, caves, u"L1"_s, u"Name"_s, u"Pit"_s}}) {
                const Run done = runCli(command);
                QVERIFY(done.status == 0 && done.err.contains(real.toUtf8()));
            }
            QVERIFY(contentsOf(real).contains(":TOP") && contentsOf(real).contains("Pit"));
            QVERIFY(QFileInfo(caves).isSymLink());
        }
    }

    void usesThatCannotBeSeenStopAnEdit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("user");
        QTest::addColumn<QStringList>("record");
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"too large", "broken link", "markers", "UTF-16", "linked folder"}) {
            QTest::addRow("keeper, %s", cause)
                << "tollgate" << "world/shp/30.shp"
                << u"world/mob/30.mob 3001 3050 world/zon/12.zon"_s.split(u' ') << cause;
            if (cause != "linked folder"_ba) // its zones share one folder
                QTest::addRow("zone link, %s", cause)
                    << "saltmere" << "zones/sea_caves.wrj"
                    << u"zones/saltmere.wrj L12 L50 zones/third.wrj"_s.split(u' ') << cause;
        }
    }
    void usesThatCannotBeSeenStopAnEdit()
    {
        QFETCH(QString, name);
        QFETCH(QString, user);
        QFETCH(QStringList, record);
        QFETCH(QString, cause);
        const Scratch folder(sample(name));
        const Scratch home;
        put(folder.path(u"zones/third.wrj"_s), "Ref: THIRD\nZone: Third\n%%\nRef: L1\nExits:\n%%\n");
        if (name == u"tollgate")
            QDir(folder.path(u"zones"_s)).removeRecursively();
        const QString path = folder.path(user);
        if (cause == u"too large")
            QVERIFY(QFile::resize(path, qint64(1) << 30));
        else if (cause == u"broken link")
            linkTo(home.path(u"unmounted"_s), path);
        else if (cause == u"markers")
            put(path, "<<<<<<< ours\n=======\n>>>>>>> theirs\n" + contentsOf(path));
        else if (cause == u"UTF-16")
            put(path, QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                QStringEncoder::Flag::WriteBom)(toText(contentsOf(path)))));
        else
            moveOut(QFileInfo(path).path(), home.path(u"shp"_s));

        const QString file = folder.path(record[0]);
        const QByteArray before = contentsOf(file);
        for (const QStringList &command : {QStringList{u"rename"_s, file, record[1], record[2]},
                                           {u"renumber"_s, file, record[1], u"--from"_s, record[2]},
                                           {u"move"_s, file, record[1], u"--to"_s, folder.path(record[3])}}) {
            const Run refused = runCli(command);
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.err.trimmed().split('\n').last().contains(path.toUtf8()), refused.err);
            QCOMPARE(contentsOf(file), before);
        }
        const World world = opened(folder.path());
        const RecordAddress doomed{world.find(file), world[world.find(file)].records().findAll(record[1])[0]};
        QVERIFY(refusal(transfer::remove(world, {doomed}, transfer::WaysIn::Removed)).contains(path));
        QCOMPARE(runCli({u"rename"_s, file, record[1], record[2], u"--keep-uses"_s}).status, 0);
    }

    void soDoesAFileOrFolderThatThisUserMayNotRead()
    {
        for (const QString &name : {u"world/shp/30.shp"_s, u"world/shp"_s}) {
            const Scratch folder(sample(u"tollgate"_s));
            chmod(QFile::encodeName(folder.path()), 0755);
            chmod(QFile::encodeName(folder.path(name)), 0);
            const bool isRoot = geteuid() == 0;
            if (isRoot && setresuid(65534, 65534, 0) != 0)
                QSKIP("Root may read anything, and cannot give that up here");
            const World world = opened(folder.path());
            const RecordAddress keeper{world.find(folder.path(u"world/mob/30.mob"_s)), 0};
            const QString reason = refusal(transfer::setKey(world, keeper, u"3050"_s));
            QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
            chmod(QFile::encodeName(folder.path(name)), 0700);
            QVERIFY2(reason.startsWith(folder.path(name)), qPrintable(reason));
        }
    }

    void aFileThatCanHoldNoUsesStopsNothing()
    {
        const Scratch folder;
        const QString zone = folder.path(u"zones/a.wrj"_s);
        const QByteArray markers = "<<<<<<< ours\nRef: L1\n=======\n>>>>>>> theirs\n";
        put(zone, "Ref: A\nZone: A\n%%\nRef: L1\nExits:\nInventory: O1\n%%\nRef: O1\nName: a cup\n%%\n");
        put(folder.path(u"drafts/b.wrj"_s), markers);
        linkTo(u"ann@host.1"_s, folder.path(u"zones/.#a.wrj"_s)); // as an editor marks a file that is open
        QCOMPARE(runCli({u"rename"_s, zone, u"L1"_s, u"L2"_s}).status, 0);
        put(folder.path(u"zones/b.wrj"_s), markers);
        QCOMPARE(runCli({u"rename"_s, zone, u"O1"_s, u"O2"_s}).status, 0);
    }
};

WORLDJAR_SUITE(OutOfReachTest)
#include "out_of_reach_test.moc"
