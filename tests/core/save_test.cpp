#include "core/check/check.h"
#include "core/edits/file_edits.h"
#include "core/store/cache.h"
#include "core/store/save_journal.h"
#include "core/wolfmud/edits/record_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace wj;
using namespace wj::test;

namespace {

constexpr QByteArrayView smallZone = "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nName: Hall\nExits:\n%%\n";
constexpr QFile::Permissions othersMayRead = QFile::ReadGroup | QFile::ReadOther;

World withEveryHallRenamed(const QString &path, const QString &name = u"Crypt"_s)
{
    World world = opened(path);
    for (const DocumentId id : world.documents(Document::ZoneFile))
        world.apply(accepted(setValue(world, {id, 1}, u"Name"_s, name)));
    return world;
}

Run setName(const QString &path)
{
    return runCli({u"set"_s, path, u"L1"_s, u"Name"_s, u"Crypt"_s});
}

} // namespace

class SaveTest : public QObject
{
    Q_OBJECT
private slots:
    void keepsOwnerGroupModeAndAttributes()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        const QByteArray name = QFile::encodeName(path);
        put(path, smallZone);
        if (geteuid() == 0)
            QCOMPARE(chown(name, 1234, 5678), 0);
        QCOMPARE(chmod(name, 02654), 0);
        const bool hasAttributes = setxattr(name, "user.note", "mine", 4, 0) == 0;
        struct stat before{};
        struct stat after{};
        stat(name, &before);
        QCOMPARE(setName(path).status, 0);
        stat(name, &after);
        QVERIFY(after.st_ino != before.st_ino);
        QCOMPARE((QList{after.st_uid, after.st_gid, after.st_mode}),
                 (QList{before.st_uid, before.st_gid, before.st_mode}));
        QCOMPARE(getxattr(name, "user.note", nullptr, 0), hasAttributes ? 4 : -1);
    }

    void someoneElsesFileStaysTheirs()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, smallZone);
        chmod(QFile::encodeName(folder.path()), 0777);
        chmod(QFile::encodeName(path), 0666);
        const World world = withEveryHallRenamed(path);
        if (geteuid() != 0 || seteuid(65534) != 0)
            QSKIP("Only root can act as a second user");
        const SaveReport report = saveOne(world, 0, path);
        QCOMPARE(seteuid(0), 0);
        QVERIFY(!report.error);
        QCOMPARE(contentsOf(path), world[0].bytes());
        QCOMPARE(QFileInfo(path).ownerId(), 0U);
    }

    void aHardLinkStaysLinkedUnlessNoJournalCanGuardIt()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, smallZone);
        QCOMPARE(link(QFile::encodeName(path), QFile::encodeName(folder.path(u"twin"_s))), 0);
        const World world = withEveryHallRenamed(path, u"Pit"_s);
        QVERIFY(saveFiles(world, {{0, path}}, {path + u"/journals"_s}).error->message.contains(u"journal"));
        QCOMPARE(contentsOf(path), smallZone);
        QVERIFY(!saveOne(world, 0, path).error);
        QCOMPARE(folder.read(u"twin"_s), world[0].bytes());
        QCOMPARE(posix::stampOf(path)->links, 2U);
        QVERIFY(QDir(folder.path(u".journals"_s)).isEmpty());
    }

    void aFileTornInPlaceIsRestoredInPlace()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, smallZone);
        const World wanted = withEveryHallRenamed(path, u"A longer name"_s);
        const QByteArray bytes = wanted[0].bytes();
        const SaveJournal save{
            {folder.path()}, {{path, smallZone.toByteArray(), bytes, false, true}}, folder.path(u"x.wjs"_s)};
        const UnsavedWork work{
            {},
            folder.path(),
            {{.path = path, .saved = smallZone.toByteArray(), .bytes = bytes, .mayBeTorn = true}}};
        for (qsizetype written = 0; written < bytes.size(); ++written) {
            const QByteArray torn = bytes.first(written) + smallZone.toByteArray().mid(written);
            put(path, torn);
            World world = opened(path);
            world.apply(recover(world, work));
            QCOMPARE(world[0].bytes(), bytes);
            QVERIFY(settle(save, Settlement::Finish));
            QCOMPARE(contentsOf(path), bytes);
            put(path, torn);
            QVERIFY(settle(save, Settlement::TakeBack));
            QCOMPARE(contentsOf(path), smallZone);
        }
    }

    void aRenamedFolderIsFinishedOrTakenBackWithItsModes()
    {
        const Scratch folder;
        put(folder.path(u"old/a.wrj"_s), smallZone);
        put(folder.path(u"old/b.wrj"_s), smallZone);
        for (const QString &name : {u"old"_s, u"old/a.wrj"_s})
            chmod(QFile::encodeName(folder.path(name)), 0700);
        World world = opened(folder.path());
        world.apply(accepted(renamePath(world, folder.path(u"old"_s), u"new"_s)));
        const QString journals = folder.path(u".journals"_s);
        SaveJournal save;
        const auto readJournal = [&](int, int) {
            for (const QFileInfo &file : QDir(journals).entryInfoList({u"*.wjs"_s})) {
                save = accepted(SaveJournal::read(contentsOf(file.filePath())));
                save.path = file.filePath();
                if (!interruptedSaves(journals).isEmpty() || !QFileInfo::exists(file.filePath()))
                    return false; // it is under way, and so is nobody else's
            }
            return true;
        };
        QCOMPARE(saveFiles(world, ownTargets(world, world.modifiedDocuments()), {journals, readJournal})
                     .saved.size(),
                 6);
        for (const auto &[settlement, name] :
             {std::pair(Settlement::TakeBack, u"old"_s), {Settlement::Finish, u"new"_s}}) {
            QVERIFY(settle(save, settlement));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{name});
            QCOMPARE(folder.read(name + u"/b.wrj"_s), smallZone);
            QCOMPARE(posix::attributesOf(folder.path(name))->mode, 0700);
            QCOMPARE(posix::attributesOf(folder.path(name + u"/a.wrj"_s))->mode, 0700);
        }
    }

    void withNoJournalOnlyASaveThatIsSafeByItsOrderGoesAhead()
    {
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), "Ref: A\n");
        put(folder.path(u"b.wrj"_s), "Ref: B\n");
        const auto save = [&](const QByteArray &a, const QByteArray &b) {
            World world = opened(folder.path());
            world.apply(replaceFile(world, 0, a) + replaceFile(world, 1, b));
            return saveFiles(world, ownTargets(world, {0, 1}), {folder.path(u"a.wrj/journals"_s)});
        };
        QVERIFY(save("Ref: B\n", "Ref: A\n").error->message.contains(u"journal"));
        const SaveReport moved = save("", "Ref: B\n%%\nRef: A\n");
        QCOMPARE(moved.saved.size(), 2);
        QCOMPARE(moved.saved.first().id, 1);
        QVERIFY(moved.notes.first().contains(u"journal"));
    }

    void clearsOnlyWhatNobodyIsUsing()
    {
        const Scratch folder;
        const QByteArray usual = qgetenv("TMPDIR");
        qputenv("TMPDIR", QFile::encodeName(folder.path()));
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        const RunFolder live;
        const QStringList dead{u"worldjar-run-abc123/zones/a.wrj"_s,
                               u"idle/.worldjar-%1.tmp"_s.arg(QString(32, u'0'))};
        const QStringList kept{u"worldjar-run-of-mine/a"_s, u"idle/.worldjar-notes.tmp"_s, u"mine/a"_s};
        for (const QString &name : dead + kept)
            put(folder.path(name), smallZone);
        QVERIFY(QDir(folder.path()).mkdir(u"worldjar-run-newest"_s));
        QVERIFY(QFile::link(folder.path(u"mine"_s), folder.path(u"worldjar-run-linked"_s)));
        auto staged = StagedFile::write(folder.path(u"busy/a.wrj"_s), smallZone, {});
        runCli({u"stats"_s, folder.path()});
        for (const QString &name : dead + kept)
            QCOMPARE(QFileInfo::exists(folder.path(name)), kept.contains(name));
        QVERIFY(QFileInfo::exists(live.path()) && staged->commit());
        QVERIFY(QFileInfo::exists(folder.path(u"worldjar-run-newest"_s)));
    }

    void opensTheFrozenJournalOfASave()
    {
        const QByteArray bytes = contentsOf(sourcePath(u"tests/fixtures/v1/save.wjs"_s));
        const SaveJournal save = accepted(SaveJournal::read(bytes));
        QCOMPARE(save.roots, QStringList{u"/tmp/world"_s});
        QCOMPARE(save.fileNames(), (QStringList{u"b.wrj"_s, u"a.wrj"_s}));
        QVERIFY(save.steps[1].before->contains("Hall") && !save.steps[1].after->contains("Hall"));
        QVERIFY(save.steps[1].isInPlace);
        for (qsizetype length = 0; length < bytes.size(); ++length)
            QVERIFY(!SaveJournal::read(bytes.first(length)));
    }

    void nothingIsWrittenUnlessEverythingCanBe_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"read-only", "changed", "deleted", "too large"})
            QTest::newRow(cause) << cause;
    }
    void nothingIsWrittenUnlessEverythingCanBe()
    {
        QFETCH(QString, cause);
        const Scratch folder;
        const QString second = folder.path(u"b.wrj"_s);
        put(folder.path(u"a.wrj"_s), smallZone);
        put(second, smallZone.toByteArray() + QByteArray("// filler\n").repeated(5000));
        const World world = withEveryHallRenamed(folder.path());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        if (cause == u"read-only") {
            QFile::setPermissions(second, QFile::ReadOwner);
        } else if (cause == u"changed") {
            put(second, smallZone);
        } else if (cause == u"deleted") {
            QFile::remove(second);
        } else {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit small{20'000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        }
        const SaveReport report = saveFiles(world, ownTargets(world, {0, 1}));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(report.error->message.contains(cause), qPrintable(report.error->message));
        QVERIFY(report.saved.isEmpty());
        QCOMPARE(folder.read(u"a.wrj"_s), smallZone);
        QVERIFY(QDir(folder.path()).entryList({u".worldjar-*"_s}, QDir::Files | QDir::Hidden).isEmpty());
    }

    void playersAreNeverCachedAndOldCachesOfThemGo()
    {
        const Scratch folder;
        const QByteArray player = "Account: ann\nPassword: hash\n%%\nRef: L1\nName: Ann\n";
        put(folder.path(u"zones/a.wrj"_s), smallZone);
        put(folder.path(u"players/ann.wrj"_s), player);
        const auto leak = [&](const QString &name) {
            put(cache::pathFor(folder.path(), folder.path(name)), cache::build(Jar(player)));
        };
        const auto caches = [&] {
            return QDir(folder.path(u".worldjar/cache"_s)).entryList({u"*.wjc"_s}).size();
        };
        for (const QStringList &command :
             {QStringList{u"cache"_s, u"build"_s, folder.path()},
              {u"set"_s, folder.path(u"zones/a.wrj"_s), u"L1"_s, u"Name"_s, u"x"_s}}) {
            leak(u"players/ann.wrj"_s);
            leak(u"players/gone.wrj"_s);
            QCOMPARE(runCli(command).status, 0);
            QCOMPARE(caches(), 1);
        }
        QCOMPARE(setName(folder.path(u"players/ann.wrj"_s)).status, 0);
        QVERIFY(!QFileInfo::exists(folder.path(u"players/.worldjar"_s)));
        QCOMPARE(runCli({u"cache"_s, u"build"_s, folder.path(u"players/ann.wrj"_s), u"-o"_s,
                         folder.path(u"x.wjc"_s)})
                     .status,
                 1);
    }

    void aCacheIsNoMoreReadableThanItsSource()
    {
        const Scratch folder;
        const QString path = folder.path(u"zones/a.wrj"_s);
        put(path, smallZone);
        const auto readersAfter = [&](mode_t file, mode_t zones) {
            chmod(QFile::encodeName(path), file);
            chmod(QFile::encodeName(folder.path(u"zones"_s)), zones);
            runCli({u"cache"_s, u"build"_s, folder.path()});
            return QFile::permissions(cache::pathFor(folder.path(), path)) & othersMayRead;
        };
        QCOMPARE(readersAfter(0644, 0755), othersMayRead);
        QCOMPARE(readersAfter(0640, 0755), QFile::ReadGroup);
        QCOMPARE(readersAfter(0644, 0750), QFile::ReadGroup);
        QCOMPARE(readersAfter(0644, 0700), QFile::Permissions());
        QCOMPARE(readersAfter(0600, 0755), QFile::Permissions());
    }

    void journalsArePrivateAndRememberDeletions()
    {
        const Scratch folder;
        const QString journals = folder.path(u".journals"_s);
        put(folder.path(u"a.wrj"_s), smallZone);
        World world = opened(folder.path());
        {
            Journal journal(journals);
            const Edit edit =
                replaceFile(world, 0, std::nullopt)
                + replaceFile(world, world.ensure(folder.path(u"b.wrj"_s), Document::ZoneFile), "");
            world.apply(edit);
            QVERIFY(journal.append(world, edit));
            QVERIFY(!((QFile::permissions(journal.path()) | QFile::permissions(journals)) & othersMayRead));
        }
        world = opened(folder.path());
        world.apply(recover(world, abandonedWork(journals).first()));
        QVERIFY(!saveFiles(world, ownTargets(world, world.modifiedDocuments())).error);
        QCOMPARE(QDir(folder.path()).entryList({u"*.wrj"_s}), QStringList{u"b.wrj"_s});
    }

    void opensTheFrozenJournalOfVersion2()
    {
        const UnsavedWork work =
            accepted(readJournal(contentsOf(sourcePath(u"tests/fixtures/v2/journal.wjj"_s))));
        QCOMPARE(work.files.size(), 2);
        QCOMPARE(work.files[0].saved, "Ref: L1\nName: 0\n");
        QCOMPARE(work.files[0].state(), std::nullopt);
        QCOMPARE(work.files[1].state(), "Ref: L1\nName: 7\n");
    }

    void anEditThatDoesNotFitChangesNothing()
    {
        World world = zonesOf({"Ref: A\n"});
        const Patch sound{0, {{{0, 3}, "Name"}}};
        for (const Patch &unfit : {Patch{1}, Patch{0, {{{8, 9}, ""}}}, Patch{0, {{{3, 2}, ""}}},
                                   Patch{0, {{{2, 4}, ""}, {{3, 5}, ""}}}, Patch{0, {}, true}}) {
            QVERIFY_THROWS_EXCEPTION(std::out_of_range, world.apply({sound, unfit}));
            QCOMPARE(world[0].bytes(), "Ref: A\n");
        }
    }

    void aMapWithZeroBytesIsReportedAndNeverPainted()
    {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const Scratch folder;
            const QByteArray bytes = QStringEncoder(encoding)(u"<z>0</z>\n[][]\n"_s);
            put(folder.path(u"m.txt"_s), bytes);
            const Run painted =
                runCli({u"paint"_s, folder.path(u"m.txt"_s), u"--at=0,0,0"_s, u"--glyph=~~"_s});
            QVERIFY(painted.status == 1 && painted.err.contains("UTF-16"));
            QCOMPARE(folder.read(u"m.txt"_s), bytes);
            QVERIFY(runCli({u"check"_s, folder.path()}).out.contains("zero byte"));
        }
    }

    void convertsOnlyTheBadBytesFromWindows1252()
    {
        World world = zonesOf({smallZone.toByteArray().replace("Hall", "It\x92s a caf\xE9 \x80 → é")});
        QList<Problem> problems = Checker().run(world)[0];
        problems.removeIf([](const Problem &problem) { return problem.rule != u"not-utf-8"; });
        world.apply(accepted(fixProblems(world, problems)));
        QCOMPARE(zoneOf(world[0]).name(1), u"It’s a café € → é"_s);
    }

    void aStandInNeverReplacesTheByteThatItStandsFor()
    {
        const World world = zonesOf({"Ref: L1\nName: Caf\xE9\n\nA caf\xE9. A bar.\n"});
        QVERIFY(setValue(world, {0, 0}, u"Description"_s, u"A caf\uFFFD. A pub."_s));
        QVERIFY(
            refusal(setValue(world, {0, 0}, u"Description"_s, u"A bar. A caf\uFFFD!"_s)).contains(u"UTF-8"));
        QVERIFY(refusal(setValue(world, {0, 0}, u"Zone"_s, u"Caf\uFFFD"_s)).contains(u"UTF-8"));
    }
};

WORLDJAR_SUITE(SaveTest)
#include "save_test.moc"
