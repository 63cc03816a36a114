#include "core/changes/merge/unsettled.h"
#include "core/check/check.h"
#include "core/edits/settings.h"
#include "core/layout/stored_layout.h"
#include "core/store/journal.h"
#include "core/store/save.h"
#include "core/text/diff.h"
#include "core/wolfmud/edits/record_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QThread>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace wj;
using namespace wj::test;

namespace {

QByteArray versioned(int version)
{
    return "Ref: L1\nName: " + QByteArray::number(version) + "\nExits:\n\n"
           + QByteArray("Some words of prose.\n").repeated(2000);
}

void rename(World &world, Journal &journal, int version)
{
    const Edit edit = accepted(setValue(world, {0, 0}, u"Name"_s, QString::number(version)));
    world.apply(edit);
    QVERIFY(journal.append(world, edit));
}

/// Runs the command line with 10 seconds of processor time and, where the sanitizers allow, 1 GiB of memory.
Run runCapped(const QStringList &arguments)
{
    QProcess process;
    process.setChildProcessModifier([] {
        constexpr rlimit seconds{10, 10};
        setrlimit(RLIMIT_CPU, &seconds);
#ifndef __SANITIZE_ADDRESS__
        constexpr rlimit bytes{1 << 30, 1 << 30};
        setrlimit(RLIMIT_DATA, &bytes);
#endif
    });
    process.start(QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class DurabilityTest : public QObject
{
    Q_OBJECT
private slots:
    void killsLeaveWholeFilesAndLoseNoEdit()
    {
        QRandomGenerator random(7);
        int recoveries = 0;
        for (int kill = 0; kill < 200; ++kill) {
            const Scratch folder;
            for (const QString &name : {u"world/a.wrj"_s, u"world/b.wrj"_s})
                put(folder.path(name), versioned(0));
            QProcess victim;
            victim.start(QCoreApplication::applicationDirPath() + u"/journal_victim"_s,
                         {folder.path(u"world"_s), folder.path(u"journals"_s)});
            QVERIFY(victim.waitForReadyRead());
            QThread::usleep(random.bounded(25'000));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            const int acknowledged = victim.readAll().trimmed().split('\n').last().toInt();

            World world = opened(folder.path(u"world"_s));
            QCOMPARE(world.size(), 2);
            const auto versionOf = [&](DocumentId id) { return world[id].jar()[0].value(u"Name").toInt(); };
            for (const DocumentId id : {0, 1}) {
                QCOMPARE(world[id].bytes(), versioned(versionOf(id)));
                QCOMPARE(versionOf(id) % 7, 0);
            }
            for (const UnsavedWork &work : abandonedWork(folder.path(u"journals"_s))) {
                world.apply(recover(world, work));
                ++recoveries;
            }
            QCOMPARE(world.size(), 2);
            QCOMPARE_GE(versionOf(0), acknowledged);
            QCOMPARE(world[0].bytes(), versioned(versionOf(1)));
        }
        QCOMPARE_GT(recoveries, 50);
    }

    void aTornTailCostsOnlyItself()
    {
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), "Name: 0\n");
        World world = opened(folder.path());
        Journal journal(folder.path(u".journals"_s));
        QList<qint64> ends;
        for (int version = 1; version <= 4; ++version) {
            rename(world, journal, version);
            ends.append(QFileInfo(journal.path()).size());
        }
        const QByteArray bytes = contentsOf(journal.path());
        for (qsizetype length = ends.first(); length <= bytes.size(); ++length) {
            const QByteArray expected =
                "Name: " + QByteArray::number(std::ranges::upper_bound(ends, length) - ends.begin()) + '\n';
            QCOMPARE(accepted(readJournal(bytes.first(length))).files.first().bytes, expected);
        }
    }

    void theJournalOfAHugeFileKeepsItsEditsInOrder()
    {
        const Scratch folder;
        World world(folder.path(), wolfmud::game());
        world.add(world.read(folder.path(u"a.wrj"_s), Document::ZoneFile,
                             "Ref: L1\n\n" + QByteArray(17 << 20, 'a')));
        Journal journal(folder.path());
        for (const char *word : {"one ", "two "}) {
            const Edit edit = *editOf(0, Splices{{{9, 9}, word}});
            world.apply(edit);
            QVERIFY(journal.append(world, edit) && journal.follow(world));
        }
        QVERIFY(accepted(readJournal(contentsOf(journal.path()))).files.value(0).bytes == world[0].bytes());
    }

    void mergesWithAChangedFileAndNeverTakesALiveJournal()
    {
        const Scratch folder;
        const QString journals = folder.path(u".journals"_s);
        put(folder.path(u"a.wrj"_s), versioned(0));
        World world = opened(folder.path());
        World second = world;
        Journal living(journals);
        rename(second, living, 9);
        {
            Journal dying(journals);
            rename(world, dying, 1);
            QVERIFY(abandonedWork(journals).isEmpty());
        }
        put(folder.path(u"a.wrj"_s), versioned(5));
        world = opened(folder.path());
        QCOMPARE(abandonedWork(journals).size(), 1);
        world.apply(recover(world, abandonedWork(journals).first()));
        QCOMPARE(world[0].bytes(), versioned(1));
        const Edit theirs = editTo(world, accepted(changes::settle(world, {}, changes::Side::Theirs)));
        world.apply(theirs);
        QCOMPARE(world[0].bytes(), versioned(5));
    }

    void opensTheFrozenJournalAndSettings()
    {
        const UnsavedWork work =
            accepted(readJournal(contentsOf(sourcePath(u"tests/fixtures/v1/journal.wjj"_s))));
        QCOMPARE(work.files.size(), 2);
        QCOMPARE(work.files.first().saved, "Ref: L1\nName: 0\n");
        QCOMPARE(work.files.first().bytes, "Ref: L1\nName: 7\n");
        const World world = opened(sourcePath(u"tests/fixtures/settings-v1"_s));
        const DocumentId zone = world.documents(Document::ZoneFile).first();
        QCOMPARE(arrangement(world, zone).value(u"L1"_s), QPoint(3, -2));
        QCOMPARE(settings::spelling(world).words, QStringList{u"zorbly"_s});
        QCOMPARE(settings::namedDice(world).first().text, u"4d6-L"_s);
        QCOMPARE(world.legend()[Glyph::fromText(u"Qq")].name, u"Quicksand"_s);
        QVERIFY(Checker().run(world)[zone].isEmpty());
    }

    void aFailedSaveLeavesTheOldFileWhole_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"too large", "denied", "directory"})
            QTest::newRow(cause) << cause;
    }
    void aFailedSaveLeavesTheOldFileWhole()
    {
        QFETCH(QString, cause);
        const Scratch folder;
        const QString path = folder.path(u"zones/a.wrj"_s);
        put(path, versioned(0));
        World world = opened(path);
        world.apply(accepted(setValue(world, {0, 0}, u"Name"_s, u"1"_s)));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const bool isRoot = geteuid() == 0;
        const QString target = cause == u"directory" ? folder.path(u"zones"_s) : path;
        if (cause == u"too large") { // writing fails part of the way through, as on a full disk
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit small{20'000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        } else if (cause == u"denied") {
            for (const QString &locked : {folder.path(u"zones"_s), folder.path()})
                QFile::setPermissions(locked,
                                      QFile::ReadOwner | QFile::ExeOwner | QFile::ExeOther | QFile::ExeGroup);
            QFile::setPermissions(path, QFile::permissions(path) | QFile::WriteOther | QFile::WriteGroup);
            if (isRoot && seteuid(65534) != 0)
                QSKIP("Root may write anywhere, and cannot give that up here");
        }
        const auto saved = saveOne(world, 0, target, Overwrite::Always);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!isRoot || seteuid(0) == 0);
        for (const QString &locked : {folder.path(), folder.path(u"zones"_s)})
            QFile::setPermissions(locked, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(saved.error);
        QVERIFY2(saved.error->message.contains(cause, Qt::CaseInsensitive), qPrintable(saved.error->message));
        QCOMPARE(contentsOf(path), versioned(0));
        QCOMPARE(QDir(folder.path(u"zones"_s)).entryList(QDir::Files | QDir::Hidden),
                 QStringList{u"a.wrj"_s});
    }

    void diffsRebuildTheOtherSide()
    {
        QRandomGenerator random(2);
        const auto text = [&](int lines) {
            QByteArray bytes;
            while (lines-- > 0)
                bytes += pick(random, QByteArrayList{"a\n", "b\n", "c\r\n", "\n", "d"});
            return bytes;
        };
        for (int round = 0; round < 500; ++round) {
            QByteArray from = text(round == 0 ? 9000 : random.bounded(12));
            const QByteArray to = text(round == 0 ? 9000 : random.bounded(12));
            applySplices(from, diffLines(from, to));
            QCOMPARE(from, to);
        }
        QCOMPARE(diffLines("a\nb\nc\nd\n", "a\nB\nc\nd\ne\n"), (Splices{{{2, 4}, "B\n"}, {{8, 8}, "e\n"}}));
    }

    void hostileFilesAreRefusedOrHarmlessUnderCaps()
    {
        const Scratch folder;
        QByteArray bomb = "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nExits:\nName: @N0\nInventory: N0\n%%\n";
        for (int level = 0; level < 3000; ++level)
            bomb += u"Ref: N%1\nName: @N%2 @N%2\nInventory: N%2\n%%\n"_s.arg(level).arg(level + 1).toUtf8();
        put(folder.path(u"bomb.wrj"_s), bomb);
        put(folder.path(u"long.wrj"_s), "Ref: L1\nExits: " + QByteArray(2'000'000, 'x'));
        put(folder.path(u"far.txt"_s), "<z>0</z><x>-32000</x><y>-32000</y>\nup\n<z>0</z><x>32000</"
                                       "x><y>32000</y>\ndn\n<z>1000000</z>\n[]\n");
        put(folder.path(u"binary.txt"_s), QByteArray(100'000, '\0') + "<z>");
        QFile huge(folder.path(u"huge.wrj"_s));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(qint64(8) << 30));

        const Run checked = runCapped({u"check"_s, folder.path()});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.out.contains("huge.wrj") && checked.out.contains("[broken-prototype]")
                && checked.out.contains("[nested-too-deep]") && !checked.out.contains("binary.txt"));
        QCOMPARE(runCapped({u"look"_s, folder.path(u"bomb.wrj"_s), u"L1"_s}).status, 0);
        const Run painted = runCapped(
            {u"paint"_s, folder.path(u"far.txt"_s), u"--at=1000000,1000000,1000000"_s, u"--glyph=[]"_s});
        QCOMPARE(painted.status, 1);
        QVERIFY(!painted.err.isEmpty());
    }
};

WORLDJAR_SUITE(DurabilityTest)
#include "durability_test.moc"
