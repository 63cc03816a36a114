#include "core/changes/merge/merge.h"
#include "core/edits/marks.h"
#include "core/layout/stored_layout.h"
#include "core/store/new_world.h"
#include "tests/core/transfer_worlds.h"
#include "tests/support/catalogue.h"

using namespace wj;
using namespace wj::test;

/// Renumbering a zone, and copying one into another world.
class WholeZonesTest : public QObject
{
    Q_OBJECT

    static World with(const World &world, const QMap<QString, QByteArray> &files)
    {
        changes::Files states;
        for (const auto &[name, bytes] : files.asKeyValueRange())
            states.insert(world.root() + u'/' + name, bytes);
        return freshlyRead(changes::withFiles(world, states));
    }

    static QByteArray bytesIn(const World &world, const QString &name)
    {
        return changes::stateAt(world, world.root() + u'/' + name).value_or("(none)");
    }

    /// CircleMUD 3.1's way of writing. Zone 7's rooms run on into zone 8, which has no file of them.
    static World oldWorld()
    {
        const QByteArray room = "#%1\nCave %1~\nMail us @ home.\n~\n7 d 0\nD0\n~\n~\n1 701 %2\nS\n";
        const auto rooms = [&](int vnum, int north) {
            return QByteArray(room)
                .replace("%1", QByteArray::number(vnum))
                .replace("%2", QByteArray::number(north));
        };
        return with(
            World(u"/old/world"_s, circle::game()),
            {{u"zon/7.zon"_s, "#7\nCaves~\n700 799 12 1\n* The troll\nM 0 705 1 701\nG 1 701 5\nG 1 3002 5\n"
                              "O 0 701 5 801\nS\n$\n"},
             {u"zon/8.zon"_s, "#8\nDeeps~\n800 899 12 1\nS\n$\n"},
             {u"zon/index"_s, "7.zon\n8.zon\n$\n"},
             {u"wld/7.wld"_s, rooms(701, 702) + rooms(702, 801) + rooms(801, 701) + "$\n"},
             {u"wld/index"_s, "7.wld\n$\n"},
             {u"mob/7.mob"_s,
              "#705\ntroll~\na troll~\nA troll.\n~\n~\nbd 128 0 S\n1 20 9 1d8+1 1d2+0\n0 0\n8 8 0\n$\n"},
             {u"mob/index"_s, "7.mob\n$\n"},
             {u"obj/7.obj"_s, "#701\nkey~\na key~\nA key.~\n~\n18 0 1\n0 0 0 0\n1 1 0\n$\n"},
             {u"obj/30.obj"_s, "#3002\nclub~\na club~\nA club.~\n~\n5 0 an\n0 1 4 5\n1 1 0\n$\n"},
             {u"obj/index"_s, "7.obj\n30.obj\n$\n"}});
    }

    /// Tollgate, with a copy of itself as zone 31 that the first leads into.
    static World twinTowns()
    {
        World world = tollgate();
        world = imported(world, u"30"_s, world, u"31"_s);
        world.apply(accepted(world.game().setExit(world, numbered(world, circle::Kind::Room, 3001),
                                                  Direction::Up, numbered(world, circle::Kind::Room, 3101))));
        return freshlyRead(world);
    }

    static Result<transfer::Plan> copied(const World &from, const QString &zone, World &to,
                                         const QString &key)
    {
        return transfer::copyZone(from, fileNamed(from, u"zon/%1.zon"_s.arg(zone)), to, key);
    }

    static Result<transfer::Plan> renumbering(World &world, const QString &zone, const QString &key)
    {
        return transfer::renumberZone(world, fileNamed(world, u"zon/%1.zon"_s.arg(zone)), key);
    }

    static World renumbered(World world, const QString &zone, const QString &key)
    {
        world.apply(accepted(renumbering(world, zone, key)).edit);
        return world;
    }

    static World imported(const World &from, const QString &zone, World to, const QString &key)
    {
        to.apply(accepted(copied(from, zone, to, key)).edit);
        return to;
    }

private slots:
    void aZoneTakesItsFilesIndexesAndUsesAlong()
    {
        const World before = twinTowns();
        const World world = renumbered(before, u"31"_s, u"20"_s);
        QCOMPARE(bytesIn(world, u"zon/index"_s), "12.zon\n20.zon\n30.zon\n$\n");
        QCOMPARE(bytesIn(world, u"mob/index"_s), "20.mob\n30.mob\n$\n");
        QCOMPARE(bytesIn(world, u"wld/31.wld"_s), "(none)");
        QVERIFY(bytesIn(world, u"zon/20.zon"_s)
                    .startsWith("#20\nNone.~\nTollgate~\n2000 2099 15 2\nM 0 2001 1 2002 "));
        QVERIFY(bytesIn(world, u"wld/20.wld"_s).contains("~\n20 "));
        QVERIFY(bytesIn(world, u"wld/30.wld"_s).contains(" 2001\n"));
        QCOMPARE(world.idOf(numbered(world, circle::Kind::Mob, 2003)),
                 before.idOf(numbered(before, circle::Kind::Mob, 3103)));
        QCOMPARE(rulesOf(problemsOf(world)), rulesOf(problemsOf(before)));
        QCOMPARE(changes::differingFiles(before, renumbered(world, u"20"_s, u"31"_s)).keys(), QStringList());
    }

    void scriptsFollowBothWays()
    {
        const World before = altered(tollgate(), u"trg/30.trg"_s, "wait 2 sec", "%load% obj 3003");
        const World copy = imported(before, u"30"_s, before, u"31"_s);
        QVERIFY(bytesIn(copy, u"trg/31.trg"_s).contains("%load% obj 3103\n"));
        QVERIFY(bytesIn(renumbered(copy, u"31"_s, u"20"_s), u"trg/20.trg"_s).contains("%load% obj 2003\n"));
    }

    void aZoneIsItsRangeWhicheverFileHasTheRooms()
    {
        const World caves = renumbered(oldWorld(), u"7"_s, u"9"_s);
        QCOMPARE(bytesIn(caves, u"wld/index"_s), "8.wld\n9.wld\n$\n");
        QVERIFY(bytesIn(caves, u"wld/8.wld"_s).contains("1 901 901\n"));
        const World deeps = renumbered(oldWorld(), u"8"_s, u"5"_s);
        QCOMPARE(bytesIn(deeps, u"wld/index"_s), "5.wld\n7.wld\n$\n");
        QVERIFY(bytesIn(deeps, u"zon/7.zon"_s).contains("O 0 701 5 501\n"));
    }

    void refusalsSayWhatIsInTheWay()
    {
        World world = twinTowns();
        const auto why = [&](const QString &zone, const QString &key) {
            return renumbering(world, zone, key).error_or(QString());
        };
        QVERIFY(why(u"31"_s, u"30"_s).contains(u"the vnums 3000 to 3099, but 30.zon is in the way"));
        QVERIFY(why(u"31"_s, u"655"_s).contains(u"from 0 to 654"));
        QVERIFY(why(u"31"_s, u"../x"_s).contains(u"not a zone’s number"));
        QVERIFY(why(u"30"_s, u"40"_s).contains(u"Players start in room 3001"));
        QVERIFY(accepted(renumbering(world, u"31"_s, u"31"_s)).edit.isEmpty());
        QVERIFY(copied(world, u"31"_s, world, u"31"_s).error_or(QString()).contains(u"is in the way"));
    }

    void spoilersAndCellsFollow()
    {
        World world = twinTowns();
        const RecordAddress room = numbered(world, circle::Kind::Room, 3103);
        const DocumentId jar = world.ensureSettings(marks::jarName);
        const DocumentId layout = world.ensureSettings(layoutName(world, room.document));
        world.apply(accepted(marks::add(world, jar, {{marks::Kind::Spoiler, {room.document, room.record}}})));
        world.apply(arrangeRooms(world, layout, {{world.idOf(room), QPoint(4, 5)}}));
        for (const World &after :
             {renumbered(world, u"31"_s, u"40"_s), imported(world, u"31"_s, tollgate(), u"40"_s)}) {
            const RecordAddress now = numbered(after, circle::Kind::Room, 4003);
            QCOMPARE(marks::spoilersAmong(after, {now}), QStringList{u"4003"_s});
        }
        const World after = renumbered(world, u"31"_s, u"40"_s);
        QCOMPARE(arrangement(after, fileNamed(after, u"wld/40.wld"_s)).value(u"4003"_s), QPoint(4, 5));
    }

    void anOldZoneIsConvertedAndAllIsListed()
    {
        World world = tollgate();
        const Result<transfer::Plan> plan = copied(oldWorld(), u"7"_s, world, u"40"_s);
        QCOMPARE(renamesIn(plan), u"7>40 705>4005 701>4001 701>4001 702>4002 3002>4000"_s);
        QVERIFY(notesIn(plan).contains(u"left out, as it acts on no room of the zone: O 0 701 5 801"));
        QVERIFY(notesIn(plan).contains(u"the exit to room 801 cannot lead there"));
        QVERIFY(notesIn(plan).endsWith(
            u"zon/40.zon, zon/index, wld/40.wld, wld/index, mob/40.mob, mob/index, obj/40.obj, obj/index."));
        world = afterPlan(world, plan);
        QCOMPARE(bytesIn(world, u"zon/40.zon"_s), "#40\nNone.~\nCaves~\n4000 4099 12 1\n* The troll\nM 0 "
                                                  "4005 1 4001\nG 1 4001 5 -1\nG 1 4000 5 -1\nS\n$\n");
        // Sanctuary is one bit higher here.
        QVERIFY(bytesIn(world, u"mob/40.mob"_s).contains("\nbd 0 0 0 i 0 0 0 0 S\n"));
        QVERIFY(bytesIn(world, u"obj/40.obj"_s).contains("\n5 0 0 0 0 an 0 0 0 0 0 0 0\n"));
        QVERIFY(bytesIn(world, u"wld/40.wld"_s).contains("Mail us @* home.\n~\n40 d 0 0 0 0\n"));
        QCOMPARE(rulesOf(problemsOf(world), Severity::Warning), QStringList());

        const World back = imported(world, u"40"_s, oldWorld(), u"50"_s);
        QVERIFY(bytesIn(back, u"zon/50.zon"_s).startsWith("#50\nCaves~\n5000 5099 12 1\n"));
        QVERIFY(bytesIn(back, u"mob/50.mob"_s).contains("\nbd h 0 S\n"));
        QVERIFY(bytesIn(back, u"obj/50.obj"_s).contains("\n5 0 an 0\n"));
        World old = oldWorld();
        QVERIFY(copied(world, u"30"_s, old, u"50"_s).error_or(QString()).contains(u"no triggers"));
    }

    void aZoneComesBackFromAFolderOfItsOwn()
    {
        const Scratch folder;
        const World world = twinTowns();
        const World parcel =
            imported(world, u"31"_s, accepted(openOrBeginWorld(world.game(), folder.path())), u"7"_s);
        const World back = imported(parcel, u"7"_s, tollgate(), u"31"_s);
        for (const DocumentId file : zoneAround(world, fileNamed(world, u"zon/31.zon"_s)).files)
            QCOMPARE(bytesIn(back, world.relativePath(file)), world[file].bytes());
    }

    void aColleaguesWorkFollowsTheZone()
    {
        const World base = twinTowns();
        World theirs = altered(base, u"zon/31.zon"_s, "Tollgate~\n3100 3199 15", "Far Gate~\n3100 3199 25");
        theirs.apply(
            accepted(theirs.game().dig(theirs, numbered(theirs, circle::Kind::Room, 3101), Direction::Down))
                .edit);
        theirs.apply(accepted(theirs.game().create(theirs, numbered(theirs, circle::Kind::Room, 3101),
                                                   RecordKind::Mobile))
                         .edit);
        const World ours = freshlyRead(renumbered(base, u"31"_s, u"20"_s));
        for (const Versions<World> &worlds :
             {Versions<World>{base, ours, theirs}, Versions<World>{base, theirs, ours}}) {
            const changes::Merge merged = changes::merge(worlds.mapped(freshlyRead));
            QCOMPARE(merged.clashes.size(), 0);
            QCOMPARE(changes::differingFiles(merged.world, renumbered(theirs, u"31"_s, u"20"_s)).keys(),
                     QStringList());
        }
        const World rival = freshlyRead(renumbered(base, u"31"_s, u"40"_s));
        QCOMPARE(mapped(changes::merge({base, ours, rival}).clashes, &changes::Clash::label),
                 QStringList{u"Zone number"_s});

        const World taken = freshlyRead(imported(oldWorld(), u"7"_s, base, u"20"_s));
        const changes::Merge kept = changes::merge({base, ours, taken});
        QVERIFY(kept.notes.value(0).contains(u"keeps its old number"));
        QCOMPARE(changes::differingFiles(kept.world, taken).keys(), QStringList());
    }

    void theCommandLineTakesWholeZones()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const auto zones = [&] { return contentsOf(folder.path(u"world/zon/index"_s)).simplified(); };
        const QStringList copy{
            u"copy"_s, folder.path(u"world/zon/30.zon"_s), u"--to"_s, folder.path(), u"--zone"_s, u"40"_s};
        QVERIFY(runCli(copy + QStringList{u"--dry-run"_s}).out.startsWith("30 40\n"));
        QCOMPARE(zones(), "12.zon 30.zon $");
        runCli(copy);
        const QString moor = folder.path(u"world/zon/40.zon"_s);
        QVERIFY(runCli({u"renumber"_s, moor, u"4001"_s, u"--zone"_s, u"20"_s}).err.contains("Either name"));
        QVERIFY(runCli({u"renumber"_s, moor, u"--zone"_s, u"20"_s}).out.contains("\n4001 2001\n"));
        QCOMPARE(zones(), "12.zon 20.zon 30.zon $");
        QVERIFY(!QFile::exists(moor));
    }

    void everyZoneOfCircleMudJoinsATbaMudWorld()
    {
        NEEDS_CORPUS();
        const World old = opened(corpusPath(u"circle/circlemud-3.1"_s));
        World world = tollgate();
        int number = 400;
        for (const circle::ZoneRange &zone : circle::catalogOf(old).zones())
            world = imported(old, QString::number(zone.number), world, QString::number(number += 3));
        QCOMPARE(errorsOf(world), QString());
        QCOMPARE(circle::catalogOf(world).loaded(circle::Kind::Room).size(),
                 circle::catalogOf(old).loaded(circle::Kind::Room).size()
                     + circle::catalogOf(tollgate()).loaded(circle::Kind::Room).size());
    }
};

WORLDJAR_SUITE(WholeZonesTest)
#include "whole_zones_test.moc"
