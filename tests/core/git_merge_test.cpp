#include "core/changes/git/unfinished.h"
#include "core/changes/markers.h"
#include "core/changes/merge/merge.h"
#include "tests/core/clones.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// Two people's edits meet in a real git.
class GitMergeTest : public QObject
{
    Q_OBJECT

    const QString m_circle = u"tollgate"_s;
    const QString m_jars = u"saltmere"_s;
    const QString m_renumber = u"renumber @world/wld/30.wld 3004 3005 3006 --from 3005\n"_s;
    const QString m_nameMine = u"set @world/wld/30.wld 3001 name Mine\n"_s;
    const QString m_nameTheirs = u"set @world/wld/30.wld 3001 name Theirs\n"_s;

    static QString badgerIn(int room)
    {
        return u"world/zon/30.zon|O 0 3004|M 0 3003 9 %1¶O 0 3004\n"_s.arg(room);
    }
    static QString heads(const QByteArray &one, const QByteArray &other)
    {
        const qsizetype same = std::ranges::mismatch(one, other).in1 - one.begin();
        const qsizetype from = qMax(0, same - 100);
        return toText(one.mid(from, 300) + "\n---- should be ----\n" + other.mid(from, 300));
    }
    static git::Unfinished unfinishedIn(const World &world)
    {
        return accepted(git::unfinishedMerge(world)).value();
    }

    /// Has git bring the two together in this way, with `ours` as git's ours.
    static Run meet(const Clone &clone, const QString &way, const QString &ours, const QString &theirs)
    {
        if (way == u"stash pop") {
            clone.edit(theirs);
            clone.must(u"add -A; stash"_s);
            clone.edit(ours);
            clone.commit();
            return clone.git(way);
        }
        clone.diverge(ours, theirs);
        return clone.git(way + (way == u"rebase" ? u" main other"_s : u" other"_s));
    }

private slots:
    void initTestCase()
    {
        if (!hasGit())
            QSKIP("Git is not installed");
    }

    void eachChangeLandsWhereItWasMeant_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("both");
        QTest::addColumn<QString>("outcome"); // "clean"; git "stops", and there is no clash; or a "clash"
        const auto rows = [](const char *name, const QString &sample, const QString &ours,
                             const QString &theirs, const QString &both, const char *outcome) {
            for (const char *way : {"merge", "rebase", "stash pop", "merge --no-commit"})
                QTest::addRow("%s, %s", name, way) << sample << way << ours << theirs << both << outcome;
        };
        const auto inTurn = [&](const char *name, const QString &sample, const QString &ours,
                                const QString &theirs, const char *outcome) {
            rows(name, sample, ours, theirs, theirs + ours, outcome);
        };
        const auto town = u"@zones/saltmere.wrj"_s;

        const auto flag = u"set @world/wld/30.wld 3005 flags death\n"_s;
        inTurn("renumbered and flagged", m_circle, m_renumber, flag, "clean");
        inTurn("renumbered and loaded into", m_circle, m_renumber, badgerIn(3005), "clean");
        inTurn("renumbered and named in another zone", m_circle, m_renumber,
               flag + u"world/wld/12.wld|0 -1 3001|0 -1 3005\n"_s, "stops");
        inTurn("Refs swapped and one named", m_jars,
               u"rename %1 L2 L99\nrename %1 L3 L2\nrename %1 L99 L3\n"_s.arg(town),
               u"set %1 L2 Name Pit\n"_s.arg(town), "clean");

        const auto widen = u"reshape @maps/lighthouse.txt --level=0 --insert-columns=3,2\n"_s;
        const auto door = u"paint @maps/lighthouse.txt --at=8,1,0 --glyph=--\n"_s;
        inTurn("widened and painted", m_jars, widen, door, "clean");
        inTurn("widened and pinned to", m_jars, widen,
               door + u"set @zones/sea_caves.wrj L2 MapCell \"20,8,0 maps/lighthouse.txt\"\n"_s, "stops");

        const auto badger = u"world/zon/30.zon|M 0 3003 1 3006 \t(a badger)¶|%1\n"_s;
        const QString moved = badger.arg(u"M 0 3003 1 3004 \t(a badger)¶");
        for (const QString &theirs : {badger.arg(u"M 0 3003 1 3001 \t(a badger)¶"), badger.arg(u"")})
            rows(theirs.contains(u"3001") ? "a reset moved twice" : "a reset moved and deleted", m_circle,
                 moved, theirs, theirs, "clash");
        const auto raised = u"M 0 3003 %1 %2 \t(a badger)¶"_s;
        const auto loads = [&](const QList<int> &rooms) {
            QString lines;
            for (const int room : rooms)
                lines += raised.arg(rooms.size()).arg(room);
            return badger.arg(lines);
        };
        rows("two more loads", m_circle, loads({3006, 3004}), loads({3006, 3001}), loads({3006, 3004, 3001}),
             "clean");

        const auto digs = std::pair(u"dig @world/wld/30.wld 3005 east Stall\n"_s,
                                    u"dig @world/wld/30.wld 3006 west Den\n"_s);
        rows("two digs", m_circle, digs.first, digs.second, digs.first + digs.second, "clean");
        rows("two digs and a load", m_circle, digs.first, digs.second + badgerIn(3007),
             digs.first + digs.second + badgerIn(3008), "stops");
        const auto jarDigs =
            std::pair(u"dig %1 L3 north Loft\n"_s.arg(town), u"dig %1 L7 west Shed\n"_s.arg(town));
        const auto link = u"set @zones/sea_caves.wrj L2 ZoneLinks U→SALTMERE:L%1\n"_s;
        rows("two digs in a jar", m_jars, jarDigs.first, jarDigs.second, jarDigs.first + jarDigs.second,
             "clean");
        rows("two digs and a link", m_jars, jarDigs.first, jarDigs.second + link.arg(16),
             jarDigs.first + jarDigs.second + link.arg(17), "stops");

        inTurn("moved and reworded", m_circle, u"move @world/wld/30.wld 3004 --to @world/wld/12.wld\n"_s,
               u"world/wld/30.wld|knee deep|neck deep\n"_s, "stops");
        inTurn("moved from a jar and renamed", m_jars, u"move %1 L15 --to @zones/sea_caves.wrj\n"_s.arg(town),
               u"set %1 L15 Name Reeds\n"_s.arg(town), "stops");
    }

    void eachChangeLandsWhereItWasMeant()
    {
        QFETCH(QString, sample);
        QFETCH(QString, way);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, both);
        QFETCH(QString, outcome);
        const QByteArray expected = Clone::contentsAfter(sample, both);
        const bool hasDriver = way != u"merge --no-commit"; // without one, git must stop to be put right
        const Clone clone(sample, u"a gâme"_s);
        if (hasDriver)
            clone.edit(u"git setup @"_s);
        const Run met = meet(clone, way, ours, theirs);
        if (hasDriver) {
            QVERIFY2((met.status == 0) == (outcome == u"clean"), met.out + met.err);
            QCOMPARE(conflictMarkerIn(clone.contents()).has_value(), met.status != 0);
        }
        if (met.status != 0 || !hasDriver) {
            const Run finished = clone.cli(u"git finish @"_s);
            QVERIFY2((finished.status == 1) == (outcome == u"clash"), finished.err);
            if (finished.status != 0)
                clone.edit(u"git finish @ --prefer theirs"_s);
            QCOMPARE(clone.git(u"ls-files --unmerged --modified"_s).out, "");
            QVERIFY(!accepted(git::unfinishedMerge(opened(clone.path()))));
        }
        QVERIFY2(clone.contents() == expected, qPrintable(heads(clone.contents(), expected)));
    }

    void theDriverIsExactForAnyCommitOfTheRepository_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way :
             {"cherry-pick", "cherry-pick --no-commit", "merge --squash", "pull --no-rebase ."})
            QTest::newRow(way) << way;
    }

    void theDriverIsExactForAnyCommitOfTheRepository()
    {
        QFETCH(QString, way);
        const Clone clone(m_circle);
        clone.edit(u"git setup @"_s);
        const Run met = meet(clone, way, m_renumber, badgerIn(3005));
        QVERIFY2(met.status == 0, met.out + met.err);
        QCOMPARE(clone.contents(), Clone::contentsAfter(m_circle, badgerIn(3005) + m_renumber));
    }

    void aMergeThatAsksNoDriverIsStoppedIfItIsWrong()
    {
        const auto exitTo = u"world/wld/12.wld|0 -1 3001|0 -1 %1\n"_s;
        for (const int room : {3002, 3005}) {
            const Clone clone(m_circle, u"it's $here"_s);
            clone.edit(u"git setup @"_s);
            const Run met = meet(clone, u"merge"_s, m_renumber, exitTo.arg(room));
            QVERIFY2((met.status == 0) == (room == 3002), met.err);
            if (met.status != 0) {
                QVERIFY(clone.cli(u"git finish @"_s).out.contains("git commit"));
                clone.must(u"commit"_s);
            }
            QCOMPARE(clone.git(u"status --short"_s).out, "");
            QCOMPARE(clone.contents(), Clone::contentsAfter(m_circle, exitTo.arg(room) + m_renumber));
        }
    }

    void aRebaseThatWouldAskNoDriverIsRefusedIfItIsWrong()
    {
        const auto digs = std::pair(u"dig @world/wld/30.wld 3005 east Stall\n"_s,
                                    u"dig @world/wld/30.wld 3006 west Den\n"_s);
        for (const int room : {3002, 3007}) {
            const Clone clone(m_circle);
            clone.edit(u"git setup @"_s);
            clone.diverge(digs.second, digs.first);
            clone.edit(badgerIn(room));
            clone.commit();
            const Run rebased = clone.git(u"pull --rebase . other"_s);
            QVERIFY2((rebased.status == 0) == (room == 3002), rebased.err);
            if (rebased.status == 0)
                QCOMPARE(clone.contents(),
                         Clone::contentsAfter(m_circle, digs.first + digs.second + badgerIn(room)));
            else
                QVERIFY2(rebased.err.contains("zon/30.zon") && clone.git(u"status --short"_s).out.isEmpty(),
                         rebased.err);
        }
    }

    void whatOthersAlreadyHaveKeepsItsNumberInARebase()
    {
        const auto published = u"dig @world/wld/30.wld 3005 east Stall\n"_s;
        const auto own = u"dig @world/wld/30.wld 3006 west Den\n"_s;
        const Clone clone(m_circle);
        meet(clone, u"rebase"_s, published + m_nameTheirs, own + badgerIn(3007) + m_nameMine);
        git::Unfinished unfinished = unfinishedIn(opened(clone.path()));
        std::swap(unfinished.worlds.ours, unfinished.worlds.theirs); // as the window does
        const changes::Merge merged = changes::merge(unfinished.worlds, unfinished.choices);
        QCOMPARE(merged.clashes.size(), 1);
        const QByteArray expected =
            Clone::contentsAfter(m_circle, published + own + badgerIn(3008) + m_nameMine);
        for (const QString &name : {u"world/wld/30.wld"_s, u"world/zon/30.zon"_s})
            QVERIFY(expected.contains(changes::stateAt(merged.world, clone.path(name)).value()));
    }

    void itWorksInALinkedWorktree()
    {
        const Clone clone(m_circle, u"lib"_s);
        clone.edit(u"git setup @"_s);
        clone.diverge(m_renumber, badgerIn(3005));
        clone.must(u"worktree add -b third linked main; -C linked merge other"_s);
        QVERIFY(contentsOf(clone.inTop(u"linked/lib/world/zon/30.zon"_s)).contains("M 0 3003 9 3006"));
    }

    void whatWasEditedByHandSinceIsKept()
    {
        const auto tower = u"world/wld/12.wld|A ladder|A rope\n"_s;
        const auto prose = u"world/wld/30.wld|knee deep|neck deep\n"_s;
        const auto rename = u"set @world/wld/30.wld 3003 name %1\n"_s;
        for (const bool hasDriver : {true, false}) {
            const Clone clone(m_circle);
            if (hasDriver)
                clone.edit(u"git setup @"_s);
            clone.must(u"config merge.conflictStyle zdiff3"_s);
            meet(clone, u"merge"_s, m_nameMine + rename.arg(u"Hut") + m_renumber,
                 m_nameTheirs + rename.arg(u"Hall") + badgerIn(3005));
            QByteArray rooms = clone.read(u"world/wld/30.wld"_s);
            const qsizetype opener = rooms.indexOf("<<<<<<<");
            rooms.replace(opener, rooms.indexOf('\n', rooms.indexOf(">>>>>>>")) - opener, "By Hand~");
            put(clone.path(u"world/wld/30.wld"_s), rooms);
            clone.edit(tower + prose);

            const git::Unfinished unfinished = unfinishedIn(opened(clone.path()));
            QCOMPARE(changes::merge(unfinished.worlds, unfinished.choices).clashes.size(), 1);
            QVERIFY(refusal(git::markResolved(opened(clone.path()), unfinished)).contains(u"30.wld"));
            clone.edit(u"git finish @ --prefer ours"_s);
            QCOMPARE(clone.contents(),
                     Clone::contentsAfter(m_circle, u"world/wld/30.wld|Tollgate Green|By Hand\n"_s
                                                        + rename.arg(u"Hut") + tower + prose + badgerIn(3005)
                                                        + m_renumber));
            QCOMPARE(clone.git(u"diff --name-only"_s).out, "world/wld/12.wld\n");
        }
    }

    void whatWasStagedBeforeAStashPopIsKept()
    {
        const auto stashed = u"world/zon/30.zon|Tollgate|Toll Town\n"_s;
        const auto staged = u"world/zon/30.zon|3003 2 2|3003 2 1\nworld/wld/12.wld|A ladder|A rope\n"_s;
        const Clone clone(m_circle);
        clone.edit(m_nameTheirs + stashed);
        clone.must(u"stash"_s);
        clone.edit(u"world/wld/12.wld|a bench|a stool\n"_s);
        clone.must(u"stash"_s);
        clone.edit(m_nameMine + staged);
        clone.must(u"add -A"_s);
        QCOMPARE(clone.git(u"stash pop stash@{1}"_s).status, 1);
        QCOMPARE(unfinishedIn(opened(clone.path())).mine, changes::Side::Theirs);
        QCOMPARE(clone.cli(u"git finish @"_s).status, 1);
        clone.edit(u"git finish @ --prefer theirs"_s);
        QCOMPARE(clone.contents(), Clone::contentsAfter(m_circle, m_nameTheirs + stashed + staged));
    }

    void convertedLineEndingsAndFiltersAreRespected()
    {
        const Clone clone(m_circle);
        clone.diverge(m_nameMine + m_renumber, m_nameTheirs + badgerIn(3005));
        clone.must(u"config core.autocrlf true; rm -rq world; reset --hard"_s);
        QCOMPARE(clone.git(u"merge other"_s).status, 1);
        const auto trap = u"\"touch ran; cat\""_s;
        put(clone.inTop(u".git/info/attributes"_s), "30.wld filter=trap\n");
        QCOMPARE(clone.git(u"config filter.trap.clean "_s + trap).status
                     + clone.git(u"config filter.trap.smudge "_s + trap).status,
                 0);
        const QByteArray index = contentsOf(clone.inTop(u".git/index"_s));
        // What git stores of such a file need not be its text.
        QVERIFY(unfinishedIn(opened(clone.path())).choices.doubtsBase);
        QVERIFY(!QFile::exists(clone.inTop(u"ran"_s)));
        QCOMPARE(contentsOf(clone.inTop(u".git/index"_s)), index);

        put(clone.inTop(u".git/info/attributes"_s), "");
        clone.edit(u"git finish @ --prefer ours"_s);
        QCOMPARE(clone.contents().replace("\r\n", "\n"),
                 Clone::contentsAfter(m_circle, m_nameMine + badgerIn(3005) + m_renumber));
        QCOMPARE(clone.read(u"world/zon/30.zon"_s).count('\n'),
                 clone.read(u"world/zon/30.zon"_s).count("\r\n"));
    }

    void branchesThatMergedEachOtherStillHaveOneBase()
    {
        const auto prose = u"world/wld/30.wld|knee deep|neck deep\n"_s;
        const Clone clone(m_circle);
        clone.edit(u"git setup @"_s);
        clone.diverge(m_nameMine, prose);
        clone.must(u"branch earlier; merge other; checkout other; merge earlier"_s);
        clone.edit(badgerIn(3005));
        clone.commit();
        clone.must(u"checkout main"_s);
        clone.edit(m_renumber);
        clone.commit();
        clone.must(u"merge other"_s);
        QCOMPARE(clone.contents(),
                 Clone::contentsAfter(m_circle, m_nameMine + prose + badgerIn(3005) + m_renumber));
    }

    void aFileThatOneSideDeletedWaitsWithoutMarkers()
    {
        const Clone clone(m_jars);
        clone.diverge(u"paint @maps/lighthouse.txt --at=8,1,0 --glyph=--"_s, {});
        clone.must(u"checkout other; rm maps/lighthouse.txt; commit -m Gone; checkout main"_s);
        QCOMPARE(clone.git(u"merge other"_s).status, 1);
        QCOMPARE(clone.cli(u"git finish @"_s).status, 1);
        clone.edit(u"git finish @ --prefer theirs"_s);
        QCOMPARE(clone.git(u"status --short"_s).out, "D  maps/lighthouse.txt\n");
    }

    void markersAloneGiveTheVersions_data()
    {
        QTest::addColumn<QString>("style");
        for (const char *style : {"merge", "diff3", "zdiff3"})
            QTest::newRow(style) << style;
    }

    void markersAloneGiveTheVersions()
    {
        QFETCH(QString, style);
        const auto prose = u"world/wld/30.wld|knee deep|neck deep\n"_s;
        const auto name = u"world/wld/30.wld"_s;
        const Clone clone(m_circle);
        clone.must(u"config merge.conflictStyle "_s + style);
        meet(clone, u"merge"_s, m_nameMine, m_nameTheirs + prose);
        QVERIFY(QDir(clone.inTop(u".git"_s)).removeRecursively());
        const Clone right(m_circle);
        right.edit(m_nameTheirs + prose);
        const QList<QByteArray> marked = variantsOf(clone.read(name));
        for (qsizetype variant = 0; variant < marked.size(); ++variant) {
            put(clone.path(name), marked[variant]);
            const git::Unfinished unfinished = unfinishedIn(opened(clone.path()));
            QCOMPARE(unfinished.choices.doubtsBase, style == u"merge");
            QCOMPARE(changes::merge(unfinished.worlds, unfinished.choices).clashes.size(), 1);
            QCOMPARE(changes::stateAt(unfinished.worlds.theirs, clone.path(name)),
                     variantsOf(right.read(name))[variant]);
        }
        clone.edit(name + u"|=======¶|"_s);
        QVERIFY(refusal(git::unfinishedMerge(opened(clone.path()))).startsWith(u"wld/30.wld:"));
    }

    void markersGiveBackBothSides()
    {
        QRandomGenerator random(1);
        const QByteArrayList lines{"a\n",         "b\n", "c\r\n", "\n", "<<<<<<< WEST    EAST >>>>>>>\n",
                                   "==========\n"};
        const auto text = [&] {
            QByteArray made;
            for (int count = random.bounded(8); count > 0; --count)
                made += pick(random, lines);
            return made;
        };
        for (int round = 0; round < 2000; ++round) {
            const QByteArray ours = text();
            const QByteArray theirs = text();
            const Merged marked = changes::withMarkers(ours, theirs);
            const auto split = accepted(changes::splitAtMarkers(
                (round % 2 ? changes::withNotice(marked, u"Look."_s) : marked).bytes));
            QCOMPARE(split.texts.ours, ours);
            QCOMPARE(split.texts.theirs, theirs);
        }
    }
};

WORLDJAR_SUITE(GitMergeTest)
#include "git_merge_test.moc"
