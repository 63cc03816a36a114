#include "core/text/merge.h"
#include "tests/core/clones.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// `worldjar-cli merge`, and setting git up to use it.
class MergeCommandTest : public QObject
{
    Q_OBJECT

    const QByteArray m_hall =
        "<z>0</z> <x>0</x> <y>0</y> <n>Hall</n>\n[][][][]\n[]. . []\n[]. . []\n[]. . []\n[][][][]\n";
    const QByteArray m_rooms = "// Mine.\nRef: Z\n%%\nRef: L1\nName: Hall\nExits: "
                               "E→L2\n\nOne.\n\nTwo.\n%%\nRef: L2\nName: Yard\nExits: W→L1\n%%\n";
    const QString m_circle = u"tollgate"_s;
    const QString m_renumber = u"renumber @world/wld/30.wld 3004 3005 3006 --from 3005\n"_s;

    QByteArray rooms(const QByteArray &from, const QByteArray &to) const
    {
        return QByteArray(m_rooms).replace(from, to);
    }
    /// Its `out` is what OURS then holds.
    static Run merged(const Versions<QByteArray> &files, const QString &options = {})
    {
        const Scratch folder;
        put(folder.path(u"o"_s), files.base);
        put(folder.path(u"a"_s), files.ours);
        put(folder.path(u"b"_s), files.theirs);
        Run run =
            runCli(QStringList{u"merge"_s, folder.path(u"o"_s), folder.path(u"a"_s), folder.path(u"b"_s)}
                   + QProcess::splitCommand(options));
        run.out = folder.read(u"a"_s);
        return run;
    }
    static QByteArray fileAfter(const QString &sample, const QString &name, const QString &steps)
    {
        const Clone clone(sample, u"."_s, {});
        clone.edit(steps);
        return clone.read(name);
    }

private slots:
    void initTestCase()
    {
        if (!hasGit())
            QSKIP("Git is not installed");
    }

    void aClashInAFileGetsMarkersOrThePreferredSide()
    {
        const Versions<QByteArray> files{m_rooms, rooms("Hall", "Crypt").replace("One", "Uno"),
                                         rooms("Hall", "Tomb").replace("Yard", "Pit")};
        const QByteArray rest = rooms("One", "Uno").replace("Yard", "Pit");
        for (const QString &options : {QString(), u"--path zones/a.wrj"_s}) {
            const Run run = merged(files, options);
            QCOMPARE(run.status, 1);
            QVERIFY2(run.err.contains("L1") && run.err.contains("Name") && run.err.contains(":5: "), run.err);
            QCOMPARE(run.out,
                     QByteArray(rest).replace(
                         "Name: Hall\n", "<<<<<<< ours\nName: Crypt\n=======\nName: Tomb\n>>>>>>> theirs\n"));
        }
        const Run preferred = merged(files, u"--prefer theirs"_s);
        QCOMPARE(preferred.status, 0);
        QCOMPARE(preferred.out, QByteArray(rest).replace("Hall", "Tomb"));
        QCOMPARE(merged(files, u"--prefer both"_s).status, 2);
        QVERIFY(merged({"A: 1\n", "A: 2\n", QByteArray("A\0:\0", 4)}).err.contains("UTF-8"));
    }

    void otherFilesMergeByLines()
    {
        for (const QString &name : {u"notes.txt"_s, u"etc/config"_s, u"world/wld/index"_s}) {
            const QString path = u"--path "_s + name;
            QCOMPARE(
                merged({"2.wld\n4.wld\n$\n", "1.wld\n2.wld\n4.wld\n$\n", "2.wld\n4.wld\n5.wld\n$\n"}, path)
                    .out,
                "1.wld\n2.wld\n4.wld\n5.wld\n$\n");
        }
        const Versions<QByteArray> files{"a = 1\n\nb = 1\n", "a = 2\n\nb = 2\n", "a = 3\n\nb = 1\n"};
        QCOMPARE(merged(files, u"--path etc/config"_s).out,
                 "<<<<<<< ours\na = 2\n=======\na = 3\n>>>>>>> theirs\n\nb = 2\n");
        QCOMPARE(merged(files, u"--path etc/config --prefer theirs"_s).out, "a = 3\n\nb = 2\n");
    }

    void aFileAloneIsAConflictWhereOthersCouldMatter_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<bool>("isClean");
        const auto resets = u"world/zon/30.zon"_s;
        const QString load = resets + u"|O 0 3004|M 0 3003 1 %1¶O 0 3004\n"_s;
        QTest::newRow("renumbered") << resets << m_renumber << load.arg(3005) << false;
        QTest::newRow("moved") << resets << "move @world/wld/30.wld 3005 --to @world/wld/12.wld\n"
                               << load.arg(3005) << false;
        QTest::newRow("others renumbered") << resets << m_renumber << load.arg(3002) << true;
        QTest::newRow("a limit") << resets << resets + u"|3001 1 3002|3001 2 3002\n"_s << load.arg(3002)
                                 << true;
        QTest::newRow("two digs") << "world/wld/30.wld" << "dig @world/wld/30.wld 3005 east Stall\n"
                                  << "dig @world/wld/30.wld 3006 west Den\n"
                                  << true;
        QTest::newRow("its own rooms")
            << "world/wld/30.wld" << "renumber @world/wld/30.wld 3004 --from 3050\n"
            << "world/wld/30.wld|0 -1 3006|0 -1 3004\n"
            << true;
        const auto caves = u"zones/sea_caves.wrj"_s;
        QTest::newRow("a link") << caves << "rename @zones/saltmere.wrj L12 L50\n"
                                << "set @zones/sea_caves.wrj L2 ZoneLinks U→SALTMERE:L12\n"
                                << false;
        QTest::newRow("a pin") << caves << "reshape @maps/lighthouse.txt --level=-30 --insert-columns=3,2\n"
                               << "set @zones/sea_caves.wrj L2 MapCell \"20,9,-30 maps/lighthouse.txt\"\n"
                               << false;
        QTest::newRow("a map") << "maps/lighthouse.txt"
                               << "reshape @maps/lighthouse.txt --level=0 --insert-columns=3,2\n"
                               << "paint @maps/lighthouse.txt --at=8,1,0 --glyph=--\n"
                               << true;
    }

    void aFileAloneIsAConflictWhereOthersCouldMatter()
    {
        QFETCH(QString, name);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(bool, isClean);
        const auto after = [&](const QString &steps) {
            return fileAfter(name.startsWith(u"world") ? m_circle : u"saltmere"_s, name, steps);
        };
        const Versions<QByteArray> files = Versions<QString>{{}, ours, theirs}.mapped(after);
        const Run run = merged(files, u"--path "_s + name);
        QVERIFY2((run.status == 0) == isClean, run.err + run.out);
        QCOMPARE(conflictMarkerIn(run.out).has_value(), !isClean);
        if (isClean)
            QCOMPARE(run.out, after(ours.startsWith(u"dig") ? ours + theirs : theirs + ours));
        QCOMPARE(merged({files.base, files.theirs, files.ours}, u"--path "_s + name).status, run.status);
    }

    void foldersMergeAsWholeWorlds()
    {
        const auto name = u"set @world/wld/30.wld 3001 name %1\n"_s;
        const auto load = u"world/zon/30.zon|O 0 3004|M 0 3003 9 3005¶O 0 3004\n"_s;
        const Clone base(m_circle);
        const Clone ours(m_circle);
        const Clone theirs(m_circle);
        ours.edit(name.arg(u"Mine") + m_renumber);
        theirs.edit(name.arg(u"Theirs") + load);
        put(theirs.path(u"text/motd"_s), "Welcome.\n");
        const QStringList command{u"merge"_s, base.path(), ours.path(), theirs.path()};

        const Run clashed = runCli(command);
        QCOMPARE(clashed.status, 1);
        QVERIFY2(clashed.err.contains("wld/30.wld: 3001") && clashed.err.contains("Name")
                     && clashed.err.contains("text/motd") && !clashed.err.contains(".git"),
                 clashed.err);
        QCOMPARE(ours.contents(), Clone::contentsAfter(m_circle, name.arg(u"Mine") + load + m_renumber));
        QCOMPARE(runCli(command + QStringList{u"--prefer=theirs"_s}).status, 0);
        QCOMPARE(ours.contents(), Clone::contentsAfter(m_circle, name.arg(u"Theirs") + load + m_renumber));
        QCOMPARE(ours.git(u"status --short"_s).out,
                 " M world/shp/30.shp\n M world/wld/30.wld\n M world/zon/30.zon\n");
        QVERIFY(runCli({u"merge"_s, base.path(), ours.path(), theirs.path(u"nowhere"_s)})
                    .err.contains("nowhere"));
    }

    void aMergeOfFoldersSaysWhatItRenumbered()
    {
        const Clone base(m_circle);
        const Clone ours(m_circle);
        const Clone theirs(m_circle);
        ours.edit(u"dig @world/wld/30.wld 3005 east Stall"_s);
        theirs.edit(u"dig @world/wld/30.wld 3006 west Den"_s);
        const Run run = runCli({u"merge"_s, base.path(), ours.path(u"world"_s), theirs.path()});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.contains("3007") && run.out.contains("3008"), run.out);
    }

    void settingUpSuitsAnyLayout_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("top");
        QTest::newRow("at the top") << "saltmere" << "." << ".";
        QTest::newRow("below it") << "saltmere" << "my gâmes/[old] \"#1\" *" << ".";
        QTest::newRow("its zones") << "saltmere" << "data" << "data/zones";
        QTest::newRow("a lib") << "tollgate" << "mud/lib" << "mud";
        QTest::newRow("its world") << "tollgate" << "lib" << "lib/world";
    }

    void settingUpSuitsAnyLayout()
    {
        QFETCH(QString, sample);
        QFETCH(QString, folder);
        QFETCH(QString, top);
        const Clone clone(sample, folder, top);
        const QByteArray attributes = "*.png binary";
        put(clone.inTop(u".gitattributes"_s), attributes);
        put(clone.inTop(u".git/info/attributes"_s), attributes);
        clone.commit();
        const auto settings = [&] {
            return contentsOf(clone.inTop(u".git/config"_s))
                   + contentsOf(clone.inTop(u".git/info/attributes"_s))
                   + contentsOf(clone.inTop(u".git/hooks/pre-merge-commit"_s));
        };
        clone.edit(u"git setup @"_s);
        const QByteArray once = settings();
        clone.edit(u"git setup @"_s);
        QCOMPARE(settings(), once);
        QVERIFY(once.contains(attributes + '\n'));
        QCOMPARE(clone.git(u"status --short"_s).out, "");

        const auto dig = sample == m_circle ? u"dig @world/wld/30.wld 300%1 up\n"_s
                                            : u"dig @zones/saltmere.wrj L%1 up\n"_s;
        clone.diverge(dig.arg(5), dig.arg(6));
        clone.must(u"merge other"_s);
        QCOMPARE(clone.contents(), Clone::contentsAfter(sample, dig.arg(5) + dig.arg(6)));
    }

    void settingUpLeavesOtherHooksAloneAndNeedsARepository()
    {
        const Clone clone(m_circle);
        put(clone.inTop(u".git/hooks/pre-merge-commit"_s), "#!/bin/sh\n");
        QVERIFY(clone.cli(u"git setup @"_s).out.contains("--no-commit"));
        QCOMPARE(contentsOf(clone.inTop(u".git/hooks/pre-merge-commit"_s)), "#!/bin/sh\n");
        QVERIFY(QDir(clone.inTop(u".git"_s)).removeRecursively());
        QVERIFY(clone.cli(u"git setup @"_s).err.contains("no git repository"));
    }

    void withoutTheProgramGitMergesAsItAlwaysDid_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("missing") << QByteArray("#!/no/such/program");
        QTest::newRow("refuses") << QByteArray("#!/bin/sh\nexit 1");
        QTest::newRow("crashes") << QByteArray("#!/bin/sh\ntest $1 = merge && echo torn >$3\nkill -KILL $$");
    }

    void withoutTheProgramGitMergesAsItAlwaysDid()
    {
        QFETCH(QByteArray, script);
        const Clone clone(m_circle);
        clone.edit(u"git setup @"_s);
        const QString program = clone.inTop(u".git/program"_s);
        put(program, script);
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        clone.must(u"config worldjar.program \"%1\""_s.arg(program));
        const auto name = u"world/wld/30.wld|Tollgate Green|%1\n"_s;
        const auto prose = u"world/wld/30.wld|knee deep|neck deep\n"_s;
        clone.diverge(name.arg(u"Mine") + m_renumber,
                      name.arg(u"Theirs") + prose + u"world/zon/30.zon|None.|Someone"_s);
        QCOMPARE(clone.git(u"merge other"_s).status, 1);
        const QByteArray left = clone.read(u"world/wld/30.wld"_s);
        QVERIFY2(left.contains("<<<<<<< ours\nMine~\n=======\nTheirs~\n>>>>>>> theirs\n")
                     && left.contains("neck deep"),
                 left);
        QCOMPARE(clone.git(u"status --short"_s).out, "UU world/wld/30.wld\nM  world/zon/30.zon\n");
    }

    void theReleasedRecipeStillWorks()
    {
        const Clone clone(u"saltmere"_s);
        put(clone.path(u".gitattributes"_s), "*.wrj merge=worldjar\n*.txt merge=worldjar\n");
        put(clone.path(u"notes.txt"_s), "a\nb\nc\n");
        clone.must(u"config merge.worldjar.driver \"'%1/worldjar-cli' merge %O %A %B --path %P\""_s.arg(
            QCoreApplication::applicationDirPath()));
        clone.commit();
        const auto ours = u"paint @maps/lighthouse.txt --at=8,1,0 --glyph=--\nnotes.txt|a|A\n"_s;
        const auto theirs = u"paint @maps/lighthouse.txt --at=9,1,0 --glyph=~~\nnotes.txt|c|C\n"_s;
        clone.diverge(ours, theirs);
        clone.must(u"merge other"_s);
        QCOMPARE(clone.read(u"notes.txt"_s), "A\nb\nC\n");
        QVERIFY(clone.read(u"maps/lighthouse.txt"_s).contains("[][]--~~[]"));
    }

    void conflictMarkersAreOneErrorInAnyFile()
    {
        const QByteArray conflict = "<<<<<<< HEAD\n[]. . []\n=======\n[]~~. []\n>>>>>>> other\n";
        const QList<std::pair<QString, QByteArray>> files{
            {u"zones/a.wrj"_s, rooms("Two.\n", conflict)},
            {u"zones/b.wrj"_s, rooms("Name: Hall\n", conflict)},
            {u"zones/c.wrj"_s, rooms("Two.\n", ">>>>>>> other\n")},
            {u"config.wrj"_s, conflict},
            {u".worldjar/legend.wrj"_s, conflict},
            {u"m.txt"_s, m_hall + conflict}};
        for (int variant = 0; variant < 4; ++variant) {
            const Scratch folder;
            put(folder.path(u"players/.keep"_s), {});
            for (const auto &[name, bytes] : files)
                put(folder.path(name), variantsOf(bytes)[variant]);
            const Run checked = runCli({u"check"_s, folder.path()});
            QCOMPARE(checked.status, 1);
            QVERIFY2(checked.out.count("[conflict-markers]\n") == files.size()
                         && checked.out.count('\n') == files.size(),
                     checked.out);
            QVERIFY(runCli({u"paint"_s, folder.path(u"m.txt"_s), u"--at=1,1,0"_s, u"--glyph=~~"_s})
                        .err.contains("conflict"));
        }
        QVERIFY(!conflictMarkerIn("A sign:\n<<<<<<< WEST    EAST >>>>>>>\n=======\n"));
    }
};

WORLDJAR_SUITE(MergeCommandTest)
#include "merge_command_test.moc"
