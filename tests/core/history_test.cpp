#include "core/changes/merge/merge.h"
#include "core/changes/review/lost_work.h"
#include "tests/core/transfer_worlds.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// The local history, and the saved work that it shows to have been written over.
class HistoryTest : public QObject
{
    Q_OBJECT

    static QByteArray zone(const QByteArray &hall = "A hall.", const QByteArray &yard = "A yard.")
    {
        return "Ref: Z\nZone: Z\n%%\nRef: L1\nName: Hall\nExits: E→L2\n\n" + hall
               + "\n%%\nRef: L2\nName: Yard\nExits: W→L1\n\n" + yard + "\n%%\n";
    }

    static void save(const Scratch &folder, const QByteArray &bytes, const QString &name = u"a.wrj"_s)
    {
        World world = opened(folder.path());
        world.apply(changes::editTo(world, {{folder.path(name), bytes}}));
        QVERIFY(!saveFiles(world, ownTargets(world, world.modifiedDocuments())).error);
    }

    /// As an editor that has just started finds them.
    static QList<review::Loss> lossesIn(const Scratch &folder)
    {
        const World world = opened(folder.path());
        History history(world);
        return history.catchUp(world) ? review::lostWork(world, history) : QList{review::Loss()};
    }

    static QByteArray mergedBack(const Scratch &folder, const QString &name = u"a.wrj"_s)
    {
        const auto worlds = review::versionsWith(opened(folder.path()), lossesIn(folder).mid(0, 1));
        return changes::stateAt(changes::merge(worlds).world, folder.path(name)).value_or("none");
    }

    /// As a colleague does it, whose saves are not in this history.
    static void writeOutside(const Scratch &folder, const QByteArray &bytes, const QString &name = u"a.wrj"_s)
    {
        put(folder.path(name), bytes);
        QVERIFY(lossesIn(folder).isEmpty());
    }

    static QFileInfoList entries()
    {
        return QDir(History::usualFolder()).entryInfoList(QDir::Files, QDir::Name);
    }

private slots:
    void init() { QDir(History::usualFolder()).removeRecursively(); }

    void aLossOutlastsLaterWritesAndSavesUntilItIsMergedBack()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, zone());
        save(folder, zone("A hall. A bell hangs here."));
        QVERIFY(lossesIn(folder).isEmpty());
        for (int write = 0; write < 3; ++write) {
            put(path, zone("A hall.", "Yard " + QByteArray::number(write)));
            QCOMPARE(lossesIn(folder).size(), 1);
        }
        save(folder, zone("A hall.", "My yard."));
        QCOMPARE(lossesIn(folder).at(0).titles.size(), 1);
        QVERIFY(lossesIn(folder).at(0).titles[0].contains(u"Hall"));
        QCOMPARE(mergedBack(folder), zone("A hall. A bell hangs here.", "My yard."));
        save(folder, mergedBack(folder));
        QVERIFY(lossesIn(folder).isEmpty());
        save(folder, zone("A hall.", "My yard."));
        QVERIFY(lossesIn(folder).isEmpty());
    }

    void tellsALossFromWorkThatWasBuiltOn_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<bool>("isLoss");
        const QByteArray room = "Ref: L3\nName: Loft\nExits:\n\nHay lies in heaps.\n%%\n";
        const QByteArray saved = zone("A hall. A bell hangs over the dor.") + room;
        QTest::newRow("a typo mended") << QByteArray(saved).replace("dor.", "door.") << false;
        QTest::newRow("restyled") << QByteArray(saved).replace("bell ", "bell\n").replace("\n", "\r\n")
                                  << false;
        QTest::newRow("the new room edited")
            << QByteArray(saved).replace("Hay lies in heaps", "Bare") << false;
        QTest::newRow("only the first save") << zone() + room << true;
        QTest::newRow("only the second") << zone("A hall. A bell hangs over the dor.") << true;
        QTest::newRow("the same field, from the old copy") << zone("A hall. It is cold.") + room << true;
        QTest::newRow("its own room of that key")
            << QByteArray(saved).replace("Loft", "Pit").replace("Hay lies in heaps", "Deep") << true;
    }

    void tellsALossFromWorkThatWasBuiltOn()
    {
        QFETCH(QByteArray, written);
        QFETCH(bool, isLoss);
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), zone());
        save(folder, zone("A hall. A bell hangs over the dor."));
        save(folder, folder.read(u"a.wrj"_s) + "Ref: L3\nName: Loft\nExits:\n\nHay lies in heaps.\n%%\n");
        put(folder.path(u"a.wrj"_s), written);
        QCOMPARE(lossesIn(folder).size(), isLoss ? 1 : 0);
    }

    void lettingGoHoldsUntilTheWorkIsLostAgain()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, zone());
        save(folder, zone("Mine."));
        put(path, zone());
        QVERIFY(History::close(opened(path), path, lossesIn(folder).at(0).time));
        for (const QByteArray &bytes : {zone(), zone("A hall.", "Theirs."), zone("Mine.")}) {
            put(path, bytes);
            QVERIFY(lossesIn(folder).isEmpty());
        }
        QFile::remove(path);
        QCOMPARE(mergedBack(folder), zone("Mine."));
    }

    void checkingOutAnotherBranchLosesNothingButResettingDoes()
    {
        if (!hasGit())
            QSKIP("git is not installed");
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), zone());
        commitAll(folder.path());
        runGit(folder.path(), u"branch old"_s);
        save(folder, zone("Mine."));
        runGit(folder.path(), u"commit -qam Mine; checkout -q old"_s);
        QVERIFY(lossesIn(folder).isEmpty());
        save(folder, zone("Never committed."));
        runGit(folder.path(), u"reset -q --hard"_s);
        QCOMPARE(mergedBack(folder), zone("Never committed."));
    }

    void paintIsLostToo()
    {
        const Scratch folder;
        const QString name = u"m.txt"_s;
        const auto map = [](const QByteArray &row) {
            return "<z>0</z> <x>0</x> <y>0</y>\n[][][][][]\n" + row + '\n';
        };
        put(folder.path(name), map("[]. . . []"));
        save(folder, map("[]up. . []"), name);
        put(folder.path(name), map("[]up. dn[]"));
        QVERIFY(lossesIn(folder).isEmpty());
        put(folder.path(name), map("[]. . ~~[]"));
        QCOMPARE(mergedBack(folder, name), map("[]up. ~~[]"));
    }

    void editsToARenumberedRoomComeBack_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<bool>("isOwnRenumbering");
        QTest::newRow("named") << QStringList{u"One"_s} << true;
        QTest::newRow("named twice") << QStringList{u"One"_s, u"Two"_s} << true;
        QTest::newRow("a colleague's number") << QStringList{u"One"_s} << false;
        QTest::newRow("a colleague's number, named twice") << QStringList{u"One"_s, u"Two"_s} << false;
    }

    void editsToARenumberedRoomComeBack()
    {
        QFETCH(QStringList, names);
        QFETCH(bool, isOwnRenumbering);
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString name = u"world/wld/30.wld"_s;
        const QByteArray old = folder.read(name);
        QCOMPARE(runCli({u"rename"_s, folder.path(name), u"3003"_s, u"3091"_s}).status, 0);
        if (!isOwnRenumbering)
            init();
        for (const QString &text : std::as_const(names))
            QCOMPARE(runCli({u"set"_s, folder.path(name), u"3091"_s, u"name"_s, text}).status, 0);
        const QByteArray saved = folder.read(name);
        const QByteArray room = '\n' + names.last().toUtf8() + '~';
        put(folder.path(name), old);
        QCOMPARE(mergedBack(folder, name),
                 isOwnRenumbering ? saved : QByteArray(old).replace("\nThe Toll House~", room));
    }

    void aLossIsSeenAcrossAColleaguesChanges_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QByteArray>("built"); // on the save, by the colleague
        QTest::addColumn<QByteArray>("written");
        const auto renamed = [](QByteArray bytes) { return bytes.replace("L1", "L9"); };
        const QByteArray mine = zone("A hall. A bell hangs here.");
        const QByteArray loft = "Ref: L3\nName: Loft\n\nHay lies in heaps.\n%%\n";
        const QByteArray myLoft = QByteArray(loft).replace("Loft", "Barn");
        QTest::newRow("renamed before") << renamed(zone()) << renamed(mine) << renamed(mine) << zone();
        QTest::newRow("renamed after") << zone() << mine << renamed(mine) << renamed(zone());
        QTest::newRow("their room") << zone() + loft << zone() + myLoft << mine + myLoft << zone();
        QTest::newRow("a deletion") << zone() + QByteArray(loft).replace("L3", "L8") << zone() << mine
                                    << zone() + loft;
    }

    void aLossIsSeenAcrossAColleaguesChanges()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, saved);
        QFETCH(QByteArray, built);
        QFETCH(QByteArray, written);
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), before);
        save(folder, saved);
        writeOutside(folder, built);
        put(folder.path(u"a.wrj"_s), written);
        QCOMPARE(lossesIn(folder).size(), 1);
    }

    void paintIsFollowedThroughColumns()
    {
        const auto map = [](const QByteArray &inserted, const QByteArray &paint) {
            QByteArray bytes = "<z>0</z> <x>0</x> <y>0</y>\n";
            for (const QByteArray &row : {"[]/\\[][]{}[][][]"_ba, "[]. ~~. . dn. []"_ba,
                                          "[]{}. ~~. " + paint + "/\\[]", "[][]~~[][][]{}[]"_ba})
                bytes += row.first(4) + inserted + row.sliced(4) + '\n';
            return bytes;
        };
        const QString name = u"m.txt"_s;
        const QByteArray old = map("", ". ");
        const QByteArray wide = map("######", ". ");
        const auto overwritten = [&](const QByteArray &before, const QByteArray &saved,
                                     const Scratch &folder) {
            put(folder.path(name), before);
            save(folder, saved, name);
            put(folder.path(name), old);
            return lossesIn(folder).size();
        };
        const Scratch folder;
        QCOMPARE(overwritten(wide, map("######", "up"), folder), 1);
        QCOMPARE(mergedBack(folder, name), map("", "up"));
        QCOMPARE(overwritten(wide, QByteArray(wide).replace("[]. ####", "[]. ##up"), Scratch()), 1);
        QCOMPARE(overwritten(old, wide, Scratch()), 1);

        const Scratch kept;
        put(kept.path(name), old);
        save(kept, map("", "up"), name);
        writeOutside(kept, map("######", "up"), name);
        put(kept.path(name), wide);
        QCOMPARE(mergedBack(kept, name), map("######", "up"));
    }

    void aGamesOwnStyleLosesNothing()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString name = u"world/wld/30.wld"_s;
        QCOMPARE(runCli({u"rename"_s, folder.path(name), u"3003"_s, u"3091"_s}).status, 0);
        QCOMPARE(runCli({u"set"_s, folder.path(name), u"3091"_s, u"name"_s, u"One"_s}).status, 0);
        QCOMPARE(runCli({u"dig"_s, folder.path(name), u"3091"_s, u"up"_s}).status, 0);
        writeOutside(folder, folder.read(name).replace(". ", ".  ").replace(" the ", "\nthe "), name);
    }

    void aSaveFromTheCommandLineCountsThoughNobodySawTheWrite()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString name = u"world/wld/30.wld"_s;
        const QByteArray old = folder.read(name);
        const auto rename = [&](const QString &vnum, const QString &text) {
            return runCli({u"set"_s, folder.path(name), vnum, u"name"_s, text});
        };
        QCOMPARE(rename(u"3001"_s, u"The Bell"_s).status, 0);
        put(folder.path(name), old);
        const Run second = rename(u"3002"_s, u"The Well"_s);
        QCOMPARE(second.status, 0);
        QVERIFY2(second.err.contains("dropped work that you saved") && second.err.contains("3001"),
                 second.err);
        const QByteArray merged = mergedBack(folder, name);
        QVERIFY(merged.contains("The Bell~") && merged.contains("The Well~"));
    }

    void aChangeOfStructureComesBackWhole_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {"renumber @ 3004 3005 3006 --from 3005", "dig @ 3001 up", "copy @ 3005 --to @"})
            QTest::newRow(command) << QString::fromLatin1(command);
    }

    void aChangeOfStructureComesBackWhole()
    {
        QFETCH(QString, command);
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const World old = opened(folder.path());
        const QString rooms = folder.path(u"world/wld/30.wld"_s);
        QCOMPARE(runCli(command.split(u' ').replaceInStrings(u"@"_s, rooms)).status, 0);
        const World saved = opened(folder.path());
        for (const auto &[path, state] : changes::differingFiles(saved, old).asKeyValueRange())
            put(path, state.value());
        const changes::Merge merged = changes::merge(review::versionsWith(old, lossesIn(folder)));
        QVERIFY(merged.clashes.isEmpty());
        QCOMPARE(changes::differingFiles(merged.world, saved).keys(), QStringList());
    }

    void soDoesAColleaguesRenumberingThatOtherFilesStillFollow()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString name = u"world/wld/30.wld"_s;
        const World first = opened(folder.path());
        const auto rooms = keyed(first, first.find(folder.path(name)), u"3004 3005 3006"_s);
        const World renumbered = afterPlan(first, transfer::renumber(first, rooms, u"3005"_s));
        for (const auto &[path, state] : changes::differingFiles(first, renumbered).asKeyValueRange())
            put(path, state.value());
        QVERIFY(History(opened(folder.path())).catchUp(first));
        save(folder, folder.read(name).replace("Under the Arches~", "The Vaults~"), name);

        const auto edited = [](const World &world) {
            return altered(world, u"wld/30.wld"_s, "Toll House~", "Inn~");
        };
        const World wanted = edited(opened(folder.path()));
        put(folder.path(name), changes::stateAt(edited(first), folder.path(name)).value());
        const changes::Merge merged =
            changes::merge(review::versionsWith(opened(folder.path()), lossesIn(folder)));
        QVERIFY(merged.clashes.isEmpty() && merged.notes.isEmpty());
        QCOMPARE(changes::differingFiles(wanted, merged.world), changes::Files());
    }

    void givesBackEveryVersionAndSurvivesDamage()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        const QList<QByteArray> versions =
            variantsOf(zone()) + QList{zone("aa"), zone("aaa"), QByteArray("")};
        put(path, versions.first());
        for (const QByteArray &bytes : versions.mid(1))
            save(folder, bytes);
        History history(opened(folder.path()));
        const QList<History::Write> writes = history.writes().value(path);
        QCOMPARE(writes.size(), versions.size() - 1);
        for (qsizetype index = 0; index < writes.size(); ++index)
            QCOMPARE(accepted(history.filesBefore(writes[index].time)).value(path), versions[index]);
        QFile::resize(entries().first().filePath(), entries().first().size() - 1);
        QFile::resize(entries().last().filePath(), 0);
        QVERIFY(!History(opened(folder.path())).filesBefore(0));
        QVERIFY(History(opened(folder.path())).filesBefore(writes[1].time));
    }

    void theFrozenEntryStillOpens()
    {
        put(History::usualFolder() + u"/00000000001000.0.saved"_s,
            contentsOf(sourcePath(u"tests/fixtures/history-v1/entry.saved"_s)));
        History history{World(u"/tmp"_s)};
        const History::Write write = history.writes().value(u"/tmp/worldjar-fixture/a.wrj"_s).at(0);
        QCOMPARE(accepted(history.read(write.before)), "Ref: L1\nName: Hall\n%%\n");
        QCOMPARE(accepted(history.read(write.after)), "Ref: L1\nName: Crypt\n%%\n");
    }

    void theFrozenNoteOfADeletionStillOpens()
    {
        put(History::usualFolder() + u"/00000000001000.0.deleted"_s,
            contentsOf(sourcePath(u"tests/fixtures/history-v1/entry.deleted"_s)));
        const posix::Attributes was = History::deleted().value(u"/tmp/worldjar-fixture/a.wrj"_s);
        QCOMPARE((QList{was.owner, was.group, was.mode}), (QList<qint64>{1234, 5678, 0100640}));
        QCOMPARE(was.extended.value("user.note"), "mine");
    }

    void isPrivateAndBounded()
    {
        const Scratch folder;
        put(folder.path(u"players/p.wrj"_s), "Name: secret\n%%\n");
        put(folder.path(u"b.wrj"_s), "Password: secret\n%%\n");
        save(folder, "Name: secret too\n%%\n", u"players/p.wrj"_s);
        save(folder, "Name: nobody\n%%\n", u"b.wrj"_s);
        QVERIFY(entries().isEmpty());
        for (int count = 0; count < 6; ++count)
            save(folder, zone(QByteArray(1000, char('a' + count))));
        for (const QFileInfo &file : entries() + QFileInfoList{QFileInfo(History::usualFolder())})
            QCOMPARE(file.permissions().toInt() & 0x77, 0);
        const QString newest = entries().last().fileName();
        History::prune({.entries = 4});
        QCOMPARE(entries().size(), 4);
        History::prune({.bytes = entries().last().size() * 2});
        QCOMPARE(entries().size(), 2);
        QCOMPARE(entries().last().fileName(), newest);
        put(History::usualFolder() + u"/00000000001000.0.saved"_s, "old");
        save(folder, zone());
        QCOMPARE(entries().size(), 3);
    }
};

WORLDJAR_SUITE(HistoryTest)
#include "history_test.moc"
