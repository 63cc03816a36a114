#include "core/edits/marks.h"
#include "core/games/games.h"
#include "tests/core/circle_worlds.h"

using namespace wj;
using namespace wj::test;

/// Whether a world can be finished, and the advice of `zcheck`.
class CourseTest : public QObject
{
    Q_OBJECT

    /// Each note's rule and record.
    static QString notesOn(const World &world)
    {
        QStringList notes;
        for (const Problem &problem : problemsOf(world)) {
            if (problem.rule.contains(QRegularExpression(u"^(no-way-(in|out)|key-|never-loads|zcheck)"_s)))
                notes.append(problem.rule + u' ' + world[problem.document].records().key(problem.record));
        }
        return notes.join(u", ");
    }

    static World withResets(const World &world, const QByteArray &lines)
    {
        return altered(world, u"zon/30.zon"_s, "S\n$", lines + "S\n$");
    }

    /// The script is that of the bridge, on the near side of the locked door.
    static World withScript(const World &world, const QByteArray &line)
    {
        return altered(world, u"trg/30.trg"_s, "wait 2 sec", line);
    }

    static World keyless() { return altered(tollgate(), u"zon/30.zon"_s, "G 1 3002 99 -1", "* no key"); }

    /// Room 3007 lies below the start, and has these lines for exits.
    static World withPit(const QByteArray &flags, const QByteArray &exits = {})
    {
        const World world = altered(tollgate(), u"wld/30.wld"_s, "S\n#3002", "D4\n~\n~\n0 -1 3007\nS\n#3002");
        return altered(world, u"wld/30.wld"_s, "$",
                       "#3007\nPit~\nDeep.\n~\n30 " + flags + " 0 0 0 0\n" + exits
                           + "S\n#3008\nNook~\nLow.\n~\n30 0 0 0 0 0\nD0\n~\n~\n0 -1 3007\nS\n$");
    }

    static World cellar(const QByteArray &hall, const QByteArray &below, const QByteArray &things = {})
    {
        World world(u"/w"_s, gameAt(u"/w/zones/a.wrj"_s));
        world.add(
            world.read(u"/w/zones/a.wrj"_s, Document::ZoneFile,
                       "Ref: A\nZone: a\nDisabled: FALSE\n%%\nRef: L1\nName: Hall\nStart:\nExits: D→L2\n"
                           + hall + "%%\nRef: L2\nName: Cellar\n" + below + "%%\n" + things));
        return world;
    }

private slots:
    void aKeyBehindItsOwnDoor()
    {
        QCOMPARE(notesOn(tollgate()), QString());
        const World inside = withResets(keyless(), "O 0 3002 1 3003\n");
        QCOMPARE(notesOn(inside), u"key-locked-in 3002"_s);
        QCOMPARE(notesOn(withResets(keyless(), "P 0 3002 1 3004\n")), u"key-locked-in 3002"_s);
        QCOMPARE(notesOn(withResets(inside, "D 0 3002 0 1\n")), QString());
        QCOMPARE(notesOn(withScript(inside, "%load% obj 3002")), QString());
        QCOMPARE(notesOn(withScript(inside, "%door% 3002 north flags a")), QString());
        QCOMPARE(notesOn(withScript(inside, "%teleport% %actor% 3003")), QString());
        QCOMPARE(notesOn(withScript(inside, "%purge% %actor.inventory(3002)%")), u"key-locked-in 3002"_s);
    }

    void whatNothingLoads()
    {
        QVERIFY(notesOn(keyless()).contains(u"never-loads 3002"));
        const World world = altered(tollgate(), u"zon/30.zon"_s, "M 0 3003 1 3006", "* no badger");
        QCOMPARE(notesOn(world), u"never-loads 3001"_s);
        QCOMPARE(notesOn(withScript(world, "%load% mob 3003")), QString());
        QCOMPARE(notesOn(withScript(world, "set beast 3003\n%load% mob %beast%")), QString());
    }

    void aRoomWithNoWayOut()
    {
        QCOMPARE(notesOn(withPit("0")), u"no-way-out 3007"_s);
        QCOMPARE(notesOn(withPit("0", "D2\n~\n~\n0 -1 3008\n")), u"no-way-out 3007"_s);
        QCOMPARE(notesOn(withPit("b")), QString());
        QCOMPARE(notesOn(withPit("0", "D2\n~\n~\n0 -1 3005\n")), QString());
        QCOMPARE(notesOn(withScript(withPit("0"), "%door% 3007 up room 3001")), QString());
    }

    void aZoneWithNoWayIn()
    {
        World world = tollgate();
        world.apply(
            accepted(transfer::copyZone(world, fileNamed(world, u"zon/30.zon"_s), world, u"31"_s)).edit);
        QCOMPARE(notesOn(world), u"no-way-in 31"_s);
        QCOMPARE(notesOn(withScript(world, "%teleport% %actor% 3101\n%teleport% %actor% 3001")),
                 u"no-way-out 3101"_s);
        const DocumentId jar = world.ensureSettings(marks::jarName);
        world.apply(
            accepted(marks::add(world, jar, {{marks::Kind::Start, {fileNamed(world, u"wld/31.wld"_s), 0}}})));
        QCOMPARE(notesOn(world), QString());
    }

    void zcheckIsSaidOnceForEachFieldOfAFile()
    {
        const World world = rewritten(tollgate(), circle::Kind::Mob, uR"(^\d+ (\d+)$)"_s, uR"(999999 \1)"_s);
        QCOMPARE(notesOn(world), u"zcheck 3001"_s);
        QVERIFY(
            problemsOf(world).first().message.startsWith(u"Gold is 999999, where zcheck’s limit is 18000."));
        QCOMPARE(notesOn(altered(tollgate(), u"obj/30.obj"_s, "#3002", "A\n1 4\n#3002")), u"zcheck 3001"_s);
        QCOMPARE(notesOn(altered(tollgate(), u"obj/30.obj"_s, "#3002", "A\n1 3\n#3002")), QString());
    }

    void wolfMudsBarriersAndDoors()
    {
        const QByteArray wayUp = "Exits: U→L1\n";
        QCOMPARE(notesOn(cellar({}, wayUp)), QString());
        QCOMPARE(notesOn(cellar({}, "Exits:\n")), u"no-way-out L2"_s);
        QCOMPARE(notesOn(cellar({}, "Exits: U→L9\n")), QString());
        QCOMPARE(notesOn(cellar({}, wayUp + "Barrier: EXIT→U\n")), u"no-way-out L2"_s);
        QCOMPARE(notesOn(cellar("Barrier: EXIT→D DENY→PLAYER\n", wayUp)), u"no-way-in L2"_s);
        QCOMPARE(notesOn(cellar("Barrier: EXIT→D ALLOW→PLAYER\n", wayUp)), QString());
        const QByteArray hatch =
            "Ref: D1\nName: a hatch\nAliases: HATCH\nNarrative:\nLocation: L1\nDoor: EXIT→D\n";
        QCOMPARE(notesOn(cellar({}, wayUp, hatch + "%%\n")), QString());
        QCOMPARE(notesOn(cellar({}, wayUp, hatch + "Veto: OPEN→Stuck.\n%%\n")), u"no-way-in L2"_s);
    }

    void theCorpusTraps()
    {
        NEEDS_CORPUS();
        QVERIFY(
            notesOn(opened(corpusPath(u"inputs/traps"_s))).endsWith(u"key-locked-in 3001, no-way-out 3003"));
    }
};

WORLDJAR_SUITE(CourseTest)
#include "course_test.moc"
