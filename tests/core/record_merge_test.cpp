#include "core/changes/blend.h"
#include "core/changes/disk/recovery.h"
#include "core/changes/merge/merge.h"
#include "core/edits/digging.h"
#include "core/edits/file_edits.h"
#include "tests/core/transfer_worlds.h"
#include "tests/support/catalogue.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// Merging the zones of both games, case by case. The catalogue's suite has the random pairs.
class RecordMergeTest : public QObject
{
    Q_OBJECT

    using Side = changes::Side;
    using Kind = circle::Kind;

    const QByteArray m_rooms = "// Mine.\nRef: Z\nZone: Town\n%%\nRef: L1\nName: Hall\nExits: "
                               "E→L2\n\nOne.\n\nTwo.\n%%\nRef: L2\nName: Yard\nExits: W→L1\n%%\n";
    const QString m_zon = u"zon/30.zon"_s;
    const QString m_wld = u"wld/30.wld"_s;
    const QString m_obj = u"obj/30.obj"_s;

    QByteArray rooms(const QByteArray &from, const QByteArray &to) const
    {
        return QByteArray(m_rooms).replace(from, to);
    }

    static changes::Merge mergeJars(const Versions<QByteArray> &files, const changes::Choices &choices = {})
    {
        return changes::merge(files.mapped([](const QByteArray &bytes) { return zonesOf({bytes}); }),
                              choices);
    }
    /// The labels of its clashes, if it has any.
    static QByteArray jarOf(const Versions<QByteArray> &files)
    {
        const changes::Merge merged = mergeJars(files);
        return merged.clashes.isEmpty() ? merged.world[0].bytes() : clashesIn(merged).toUtf8();
    }
    static QString clashesIn(const changes::Merge &merged)
    {
        QStringList names;
        for (const changes::Clash &clash : merged.clashes)
            names.append(clash.field.isEmpty() ? clash.title : clash.field);
        return names.join(u"; ");
    }
    static World with(World world, const Result<Edit> &edit)
    {
        world.apply(accepted(edit));
        return world;
    }
    static QByteArray bytesOf(const World &world, const QString &name)
    {
        return world[fileNamed(world, name)].bytes();
    }
    static World clean(const Versions<World> &worlds)
    {
        const changes::Merge merged = changes::merge(worlds.mapped(freshlyRead));
        if (!merged.clashes.isEmpty())
            QTest::qFail(qPrintable(clashesIn(merged)), __FILE__, __LINE__);
        return merged.world;
    }
    static RecordAddress room(const World &world, int vnum) { return numbered(world, Kind::Room, vnum); }
    static World flagged(const World &world, int vnum)
    {
        return with(world, world.game().set(world, room(world, vnum), u"flags"_s, u"death"_s));
    }
    static World renumbered(const World &world, const QString &file, const QString &keys,
                            const QString &first)
    {
        return afterPlan(world, transfer::renumber(world, keyed(world, fileNamed(world, file), keys), first));
    }

    /// There is one clash, and each side's preference gives just what that side had in this file.
    static void verifyEitherWins(const Versions<World> &worlds, const QStringList &files)
    {
        const changes::Merge merged = changes::merge(worlds);
        QCOMPARE(merged.clashes.size(), 1);
        QVERIFY(merged.clashes.first().texts.ours != merged.clashes.first().texts.theirs);
        const changes::Merge theirs =
            changes::merge(worlds, {.settled = {{merged.clashes.first().id, Side::Theirs}}});
        QVERIFY(theirs.clashes.isEmpty());
        for (const QString &file : files) {
            QCOMPARE(bytesOf(merged.world, file), bytesOf(worlds.ours, file));
            QCOMPARE(bytesOf(theirs.world, file), bytesOf(worlds.theirs, file));
        }
    }

private slots:
    void doorsOnBothEndsOfOneExitClash()
    {
        const World base = zonesOf({m_rooms});
        const auto withDoor = [&](int room, Direction way) {
            return with(base, base.game().addDoor(base, {0, room}, way).transform(editIn));
        };
        const Versions<World> worlds{base, withDoor(1, Direction::East), withDoor(2, Direction::West)};
        QCOMPARE(clashesIn(changes::merge(worlds.mapped(freshlyRead))), u"Door"_s);
        const QByteArray settled =
            changes::merge(worlds.mapped(freshlyRead), {.preferred = Side::Theirs}).world[0].bytes();
        QVERIFY2(settled.contains("EXIT→W") && !settled.contains("EXIT→E"), settled.constData());
    }

    void aFlagFollowsItsRoomThroughARenumbering()
    {
        const World base = tollgate();
        const World shifted = renumbered(base, m_wld, u"3004 3005 3006"_s, u"3005"_s);
        const World wanted = flagged(shifted, 3006);
        QCOMPARE(changes::differingFiles(clean({base, shifted, flagged(base, 3005)}), wanted),
                 changes::Files());
        QCOMPARE(changes::differingFiles(clean({base, flagged(base, 3005), shifted}), wanted),
                 changes::Files());
    }

    void anHeirOfADeletedRecordKeepsTheOtherSidesChangeToIt()
    {
        const QByteArray base =
            m_rooms
            + "Ref: T\nArmour: 10\nDamage: 1+2\nGender: MALE\n%%\n"
              "Ref: M1\nName: a guard\nLocation: L1\nInventory: O1 O2\nArmour: @T\nDamage: @T\n\n"
              "A tall guard, in a polished helmet.\n%%\n"
              "Ref: M2\nName: @M1\nLocation: L2\nInventory: @M1\nArmour: @M1\nDamage: @M1\n"
              "Description: @M1\n%%\nRef: O1\nName: a pike\n%%\nRef: O2\nName: a whistle\n%%\n";
        const World world = zonesOf({base});
        const QByteArray deleted =
            with(world, transfer::remove(world, keyed(world, 0, u"M1"_s), transfer::WaysIn::Removed))[0]
                .bytes();
        QVERIFY(deleted.contains("Inventory: O1 O2"));
        const auto withoutWhistle = [](QByteArray bytes) { return bytes.replace("O1 O2", "O1"); };
        QCOMPARE(jarOf({base, withoutWhistle(base), deleted}), withoutWhistle(deleted));
        QCOMPARE(jarOf({base, deleted, withoutWhistle(base)}), withoutWhistle(deleted));
    }

    void aContainerThatWentLeavesNothingToClearItAway()
    {
        const auto ending = [this](const QByteArray &lines) {
            return altered(tollgate(), m_zon, "\nS\n", "\n" + lines + "S\n");
        };
        const QByteArray box = "O 0 3001 9 3006\n";
        const QByteArray sweep = "R 0 3006 3001 -1\n";
        const QByteArray loot = "P 1 3002 99 3001\n";
        const auto given = [this](const World &world) {
            return altered(world, m_zon, "G 1 3002", "G 1 3001 99 -1\nG 1 3002");
        };
        const World merged =
            clean({ending(box + box), given(ending(box)), ending(sweep + sweep + box + box + loot)});
        QCOMPARE(bytesOf(merged, m_zon), bytesOf(given(ending(sweep + box + loot)), m_zon));
    }

    void changesToOneOfARunOfEqualResetsMeetThere()
    {
        const auto badgers = [this](int chosen, const QByteArray &line, bool isEdgeChanged) {
            QByteArrayList lines(5, "M 0 3003 9 3006\n");
            lines[chosen] = line;
            // Changes at both ends leave the run to the diff.
            const QByteArray edge = isEdgeChanged ? "O 0 3006 9 3001\n" : "";
            return altered(tollgate(), m_zon, "\nS\n",
                           "\n" + edge + "O 0 3001 9 3001\n" + lines.join() + "O 0 3001 9 3002\n" + edge
                               + "S\n");
        };
        const QByteArray gift = "G 1 3002 99 -1\n";
        for (int chosen = 0; chosen < 5; ++chosen) {
            const World merged =
                clean({badgers(0, "M 0 3003 9 3006\n", false), badgers(chosen, "M 0 3003 20 3006\n", false),
                       badgers(chosen, "M 0 3003 9 3006\n" + gift, true)});
            QCOMPARE(bytesOf(merged, m_zon),
                     bytesOf(badgers(chosen, "M 0 3003 20 3006\n" + gift, true), m_zon));
        }
    }

    void soDoesANewResetInAFileThatTheRenumberingLeftAlone()
    {
        const World base = altered(tollgate(), m_zon, "M 0 3003 1 3006 \t(a badger)\n", "");
        const World shifted = renumbered(base, m_wld, u"3006"_s, u"3040"_s);
        QCOMPARE(bytesOf(shifted, m_zon), bytesOf(base, m_zon));
        QVERIFY(bytesOf(clean({base, shifted, tollgate()}), m_zon).contains("M 0 3003 1 3040"));
    }

    void soDoesRestoredWorkThatNamesAnotherZonesMobile()
    {
        World base = tollgateAndMoor();
        base = with(base, base.game().create(base, room(base, 3100), RecordKind::Mobile).transform(editIn));
        base = freshlyRead(with(base, transfer::place(base, {{fileNamed(base, u"zon/31.zon"_s), 1}}, {})));
        World crashed = base;
        const Edit edit =
            accepted(transfer::place(base, {numbered(base, Kind::Mob, 3100)}, room(base, 3001)));
        crashed.apply(edit);
        const Scratch folder;
        Journal journal(folder.path());
        QVERIFY(journal.append(crashed, edit));

        World now = freshlyRead(renumbered(base, u"mob/31.mob"_s, u"3100"_s, u"3150"_s));
        const UnsavedWork work = accepted(readJournal(contentsOf(journal.path())));
        changes::prepareRecovery(now, work);
        QVERIFY(bytesOf(changes::merge(changes::recoveredVersions(now, work)).world, m_zon)
                    .contains("M 0 3150 1 3001"));
    }

    void twinsAreToldApartByTheirExits()
    {
        World base = tollgate();
        for (int vnum = 3006; vnum < 3016; ++vnum)
            base = with(base, base.game().dig(base, room(base, vnum), Direction::Down).transform(editIn));
        const World shifted =
            renumbered(base, m_wld, u"3007 3008 3009 3010 3011 3012 3013 3014 3015 3016"_s, u"3008"_s);
        QCOMPARE(bytesOf(clean({base, shifted, flagged(base, 3012)}), m_wld),
                 bytesOf(flagged(shifted, 3013), m_wld));

        // One more at the mouth of the row is no renumbering of all the others.
        World longer = with(base, disconnectRooms(base, room(base, 3006), Direction::Down));
        longer = with(longer, base.game().dig(longer, room(longer, 3006), Direction::Down).transform(editIn));
        longer = with(longer, connectRooms(longer, room(longer, 3017), Direction::Down, room(longer, 3007)));
        QCOMPARE(bytesOf(clean({base, longer, flagged(base, 3012)}), m_wld),
                 bytesOf(flagged(longer, 3012), m_wld));
    }

    void aTwinsKeyDoesNotOutweighItsExits()
    {
        const auto maze = [](const QString &keys, const QString &more = {}) {
            QString text = u"Ref: Z\nZone: Maze\n%%\nRef: L1\nName: Mouth\nExits: N→%1\n%%\n"_s;
            for (const QString &room : {u"%1\nExits: S→L1 E→%2"_s + more, u"%2\nExits: W→%1 E→%3"_s,
                                        u"%3\nExits: W→%2 E→%4"_s, u"%4\nExits: W→%3"_s})
                text += u"Ref: "_s + room + u"\nName: Webs\nInventory: N1 N2\n%%\n"_s;
            for (const QString &key : keys.split(u' '))
                text = text.arg(key);
            return text.toUtf8() + "Ref: N1\nName: a web\n%%\nRef: N2\nName: a spider\n%%\n";
        };
        const QString old = u"L2 L3 L4 L5"_s;
        const QString fresh = u"L3 L4 L5 L6"_s;
        QCOMPARE(jarOf({maze(old), maze(fresh), maze(old, u"\nStart:"_s)}), maze(fresh, u"\nStart:"_s));
    }

    void aTwinThatCannotBeToldIsNotDeletedUnasked()
    {
        const auto cells = [](const QByteArray &keys) {
            QByteArray text = "Ref: Z\nZone: Gaol\n%%\n";
            for (const QByteArray &key : keys.split(' '))
                text += "Ref: " + key + "\nName: Cell\nExits:\n%%\n";
            return text;
        };
        // We deleted one and renamed the other.
        QCOMPARE(mergeJars({cells("L1 L2"), cells("L7"), cells("L2")}).clashes.size(), 1);
        QCOMPARE(mergeJars({cells("L1 L2"), cells("L7"), cells("L2")}).world[0].bytes(), cells("L7"));
    }

    void aThingWhoseInheritanceAMoveWroteOutIsStillItself()
    {
        const World base = zonesOf(
            {m_rooms
                 + "Ref: N1\nName: a bin\nAliases: BIN\nInventory:\nLocation: L1\n\nIt smells.\n%%\n"
                   "Ref: N2\nName: @N1\nAliases: @N1\nDescription: @N1\nInventory:\nLocation: L2\n%%\n"
                   "Ref: O1\nName: a charm\nLocation: N2\n%%\n",
             "Ref: Y\nZone: Moor\n%%\nRef: M1\nName: Tor\nExits:\n%%\n"});
        const World moved = afterPlan(base, transfer::move(base, keyed(base, 0, u"L2"_s), {1}));
        const auto takenOut = [&](const World &world) {
            return with(world,
                        transfer::place(world, {world.locate(base.idOf(keyed(base, 0, u"N2"_s)[0]))}, {}));
        };
        QCOMPARE(meaningOf(clean({base, moved, takenOut(base)})), meaningOf(takenOut(moved)));
        QCOMPARE(meaningOf(clean({base, takenOut(base), moved})), meaningOf(takenOut(moved)));
    }

    void soIsOneThatWentAlone()
    {
        const World base =
            zonesOf({m_rooms
                         + "Ref: N1\nName: a bin\nAliases: BIN\nLocation: L1\n\nIt smells.\n%%\n"
                           "Ref: N2\nName: @N1\nAliases: @N1\nDescription: @N1\nLocation: L2\n%%\n",
                     "Ref: Y\nZone: Moor\n%%\nRef: M1\nName: Tor\nExits:\n%%\n"});
        const RecordId bin = base.idOf(keyed(base, 0, u"N2"_s)[0]);
        const World moved = afterPlan(base, transfer::move(base, {base.locate(bin)}, {1}));
        const auto deleted = [&](const World &world) {
            return with(world, transfer::remove(world, {world.locate(bin)}, transfer::WaysIn::Removed));
        };
        const auto written = [&](const World &world) {
            return with(world, world.game().set(world, world.locate(bin), u"Writing"_s, u"Litter"_s));
        };
        const auto worlds = Versions{base, moved, deleted(base)}.mapped(freshlyRead);
        QCOMPARE(clashesIn(changes::merge(worlds)), u"N2 a bin"_s);
        QCOMPARE(meaningOf(changes::merge(worlds, {.preferred = Side::Theirs}).world),
                 meaningOf(deleted(moved)));
        QCOMPARE(meaningOf(clean({base, written(base), moved})), meaningOf(written(moved)));
    }

    void aMoveIntoAZoneThatTheOtherSideFilledLosesNothing()
    {
        World base = tollgateAndMoor();
        const DocumentId moor = fileNamed(base, u"zon/31.zon"_s);
        base = with(base, base.game().set(base, {moor, 0}, u"top"_s, u"3101"_s));
        const auto movedThere = [&](int vnum) {
            return afterPlan(base, transfer::move(base, {room(base, vnum)}, {moor}));
        };
        const Versions<World> worlds{base, movedThere(3004), movedThere(3006)};
        const QList<changes::Clash> clashes = changes::merge(worlds.mapped(freshlyRead)).clashes;
        QCOMPARE(clashes.size(), 1);
        for (const Side side : {Side::Ours, Side::Theirs})
            QCOMPARE(meaningOf(changes::merge(worlds.mapped(freshlyRead), {{{clashes[0].id, side}}}).world),
                     meaningOf(side == Side::Ours ? worlds.ours : worlds.theirs));

        // A room that was dug there cannot make way.
        const World filled = with(
            base, base.game().dig(base, room(base, 3100), Direction::Up).transform([](const Created &dug) {
                return dug.edit;
            }));
        const changes::Merge merged = changes::merge(
            Versions{base, filled, worlds.theirs}.mapped(freshlyRead), {.preferred = Side::Theirs});
        QCOMPARE(meaningOf(merged.world), meaningOf(filled));
        QVERIFY(merged.notes.value(0).endsWith(u"It stays where it was."));
    }

    void anExitThatOneSideRemovedDoesNotComeBackAsAStub()
    {
        for (const World &base : {tollgate(), zonesOf({m_rooms})}) {
            const RecordAddress start = startRoom(base);
            const Way way = base.game().ways(base, start).last();
            const auto deleted = [&](const World &world) {
                return with(world, transfer::remove(world, {way.target}, transfer::WaysIn::KeptAsStubs));
            };
            const World parted = with(base, disconnectRooms(base, start, way.direction));
            QCOMPARE(meaningOf(clean({base, parted, deleted(base)})), meaningOf(deleted(parted)));
            QCOMPARE(meaningOf(clean({base, deleted(base), parted})), meaningOf(deleted(parted)));
        }
    }

    void aRenumberingThatLeftItsUsesBehindIsFollowedAndToldOf()
    {
        const World base = tollgate();
        const QString file = u"mob/30.mob"_s;
        const auto reworded = [&](const World &world) {
            return altered(world, file, "a badger~", "a brock~");
        };
        const World stale = altered(base, file, "#3003", "#3040");
        const changes::Merge merged = changes::merge({base, stale, reworded(base)});
        QCOMPARE(clashesIn(merged), QString());
        QCOMPARE(changes::differingFiles(reworded(stale), merged.world), changes::Files());
        QVERIFY(merged.notes.join(u' ').contains(m_zon));
        QVERIFY(changes::merge({base, renumbered(base, file, u"3003"_s, u"3040"_s), reworded(base)})
                    .notes.isEmpty());
    }

    void staleResetsDoNotOutweighWhatARowOfRoomsSays()
    {
        World old = tollgate();
        for (int vnum = 3006; vnum < 3012; ++vnum) {
            old = with(old, old.game().dig(old, room(old, vnum), Direction::Down).transform(editIn));
            if (vnum == 3006 || vnum >= 3010)
                old = with(
                    old, old.game().set(old, room(old, vnum + 1), u"description"_s, u"Vault%1."_s.arg(vnum)));
            if (vnum == 3006 || vnum == 3011)
                old = with(old, old.game().addDoor(old, room(old, vnum), Direction::Down).transform(editIn));
        }
        old = flagged(old, 3010);
        const World base = renumbered(old, m_wld, u"3007 3008 3009 3010 3011 3012"_s, u"3008"_s);
        const World stale =
            changes::withFiles(base, {{base[fileNamed(base, m_wld)].path(), bytesOf(old, m_wld)}});
        QCOMPARE(bytesOf(clean({base, stale, flagged(base, 3009)}), m_wld),
                 bytesOf(flagged(old, 3008), m_wld));
    }

    void aClashOfReferencesNamesThem()
    {
        const World base = tollgate();
        const auto leading = [&](int vnum) {
            return with(base, base.game().setExit(base, room(base, 3001), Direction::West, room(base, vnum)));
        };
        for (const World &ours : {leading(3004), leading(-1)}) {
            const QString text = changes::merge({base, ours, leading(3005)}).clashes.value(0).texts.theirs;
            QVERIFY2(text.contains(u"The Pedlar's Awning (3005)"), qPrintable(text));
        }
    }

    void swappingProseIsNoRenumbering()
    {
        const QByteArray three = m_rooms + "Ref: L3\nName: Pit\nExits: U→L1\n%%\n";
        const QByteArray swapped =
            QByteArray(three).replace("Yard", "?").replace("Pit", "Yard").replace("?", "Pit");
        QCOMPARE(jarOf({three, swapped, QByteArray(three).replace("U→L1\n", "U→L1\nStart:\n")}),
                 QByteArray(swapped).replace("U→L1\n", "U→L1\nStart:\n"));
    }

    void aRoomDugUnderADeletedOnesNumberDoesNotGetItsEdits()
    {
        const World base = tollgate();
        World ours = with(base, transfer::remove(base, {room(base, 3006)}, transfer::WaysIn::Removed));
        ours = with(ours, base.game().dig(ours, room(ours, 3005), Direction::Up).transform(editIn));
        QVERIFY(room(ours, 3006).isValid());
        const Versions<World> worlds{base, ours, flagged(base, 3006)};
        const changes::Merge merged = changes::merge(worlds);
        QCOMPARE(merged.clashes.size(), 1);
        QCOMPARE(changes::differingFiles(merged.world, ours), changes::Files());

        const changes::Merge kept = changes::merge(worlds, {.preferred = Side::Theirs});
        QCOMPARE(kept.notes, QStringList{u"Their 3006 is now 3007."_s});
        QCOMPARE(wayOf(kept.world, room(kept.world, 3001), Direction::West)->label, u"3007"_s);
        QCOMPARE(wayOf(kept.world, room(kept.world, 3005), Direction::Up)->label, u"3006"_s);
        QVERIFY(bytesOf(kept.world, m_zon).contains("M 0 3003 1 3007"));
    }

    void aResetThatBothMovedOrOneDeletedIsAClash()
    {
        const World base = tollgateAndMoor();
        const auto moved = [&](int reset, int vnum) {
            return with(base, transfer::place(base, {{fileNamed(base, m_zon), reset}}, room(base, vnum)));
        };
        constexpr int pedlar = 4;
        constexpr int lantern = 5;
        const QStringList files{m_zon, u"zon/31.zon"_s};
        for (const int reset : {pedlar, lantern}) {
            const QList<World> sides{moved(reset, 3001), moved(reset, 3004), moved(reset, 3100),
                                     moved(reset, -1)};
            for (qsizetype ours = 0; ours < sides.size(); ++ours) {
                for (qsizetype theirs = 0; theirs < sides.size() && !QTest::currentTestFailed(); ++theirs) {
                    if (ours != theirs)
                        verifyEitherWins({base, sides[ours], sides[theirs]}, files);
                }
            }
        }
    }

    void soIsAThingThatBothMovedInAJar()
    {
        const QByteArray base = rooms("E→L2\n", "E→L2\nInventory: O1\n")
                                + "Ref: L3\nName: Pit\nExits:\n%%\nRef: O1\nName: a cup\n%%\n";
        const auto moved = [&](const QByteArray &after) {
            return QByteArray(base).replace("Inventory: O1\n", "").replace(after, after + "Inventory: O1\n");
        };
        const Versions<QByteArray> files{base, moved("Yard\n"), moved("Pit\n")};
        QCOMPARE(mergeJars(files).clashes.size(), 1);
        QCOMPARE(mergeJars(files).clashes.first().record, 2);
        QCOMPARE(mergeJars(files).world[0].bytes(), files.ours);
        QCOMPARE(mergeJars(files, {.preferred = Side::Theirs}).world[0].bytes(), files.theirs);
    }

    void repeatedThingsAreNotKnownByTheirValues()
    {
        const World base = altered(tollgate(), m_obj, "#3002", "A\n18 1\nA\n19 2\n#3002");
        verifyEitherWins({base, altered(base, m_wld, "milestone stone~", "marker~"),
                          altered(base, m_wld, "milestone stone~", "post~")},
                         {m_wld});
        verifyEitherWins(
            {base, altered(base, m_obj, "A\n18 1", "A\n1 1"), altered(base, m_obj, "A\n18 1", "A\n2 1")},
            {m_obj});
        const World both = clean(
            {base, altered(base, m_wld, "milestone stone~", "marker~"), altered(base, m_wld, "nine", "ten")});
        QCOMPARE(bytesOf(both, m_wld),
                 bytesOf(base, m_wld).replace("milestone stone~", "marker~").replace("nine", "ten"));
    }

    void chainsThatLoadOneThingInOneRoomStayApart()
    {
        const QByteArray bare = "M 0 3003 5 3006\n";
        const QByteArray fed = bare + "G 1 3006 99 -1\n";
        const QByteArray lit = bare + "G 1 3003 99 -1\n";
        const auto zone = [&](const QByteArray &resets) {
            return altered(tollgate(), m_zon, "M 0 3003 1 3006 \t(a badger)\n", resets);
        };
        const QByteArray key = "G 1 3002 99 -1\n";
        QCOMPARE(bytesOf(clean({zone(fed + lit), zone(lit), zone(fed + lit + key)}), m_zon),
                 bytesOf(zone(lit + key), m_zon));
        QCOMPARE(bytesOf(clean({zone(bare), zone(bare + fed), zone(bare + lit)}), m_zon),
                 bytesOf(zone(bare + fed + lit), m_zon));
        QCOMPARE(changes::merge({zone(fed + lit), zone(lit), zone(fed + key + lit)}).clashes.size(), 1);
    }

    void limitsCountBothSidesLoads()
    {
        const World base = tollgate();
        const auto loaded = [](const World &world, int vnum) {
            return with(world, transfer::place(world, {numbered(world, Kind::Mob, 3003)}, room(world, vnum)));
        };
        const World wanted = loaded(loaded(base, 3001), 3004);
        QCOMPARE(bytesOf(wanted, m_zon).count("M 0 3003 3 "), 3);
        QCOMPARE(bytesOf(clean({base, loaded(base, 3001), loaded(base, 3004)}), m_zon),
                 bytesOf(wanted, m_zon));
        QCOMPARE(bytesOf(clean({base, loaded(loaded(base, 3001), 3004), loaded(base, 3005)}), m_zon),
                 bytesOf(loaded(wanted, 3005), m_zon));
    }

    void aShortLimitThatBothSidesRaisedRisesTwice()
    {
        const auto loading = [&](const QByteArray &resets) {
            World world = tollgate();
            const DocumentId zone = fileNamed(world, m_zon);
            world.apply(replaceFile(world, zone,
                                    QByteArray(world[zone].bytes()).replace("\nS\n", "\n" + resets + "S\n")));
            return world;
        };
        const World base = loading("M 0 1 1 3001\nM 0 1 1 3002\n");
        const QByteArray merged = bytesOf(clean({base, loading("M 0 1 2 3001\nM 0 1 2 3002\nM 0 1 3 3004\n"),
                                                 loading("M 0 1 2 3001\nM 0 1 2 3002\nM 0 1 3 3005\n")}),
                                          m_zon);
        QCOMPARE(merged.count("M 0 1 3 "), 2);
        QCOMPARE(merged.count("M 0 1 4 "), 2);
    }

    void twoNewRoomsUnderOneKeyBothStay()
    {
        for (const World &base : {tollgate(), zonesOf({m_rooms})}) {
            const auto dug = [&](const World &world, Direction direction, const QString &name) {
                const RecordAddress start = startRoom(world);
                const Created made = accepted(digNamedRoom(world, start, direction, name));
                const World after = with(world, made.edit);
                return with(after, world.game()
                                       .create(after, made.addressIn(start.document), RecordKind::Mobile)
                                       .transform(editIn));
            };
            for (const QString &name : {QString(), u"Cellar"_s}) {
                const World ours = dug(base, Direction::Up, {});
                const changes::Merge merged = changes::merge({base, ours, dug(base, Direction::Down, name)});
                QCOMPARE(clashesIn(merged), QString());
                QCOMPARE(merged.notes.size(), 2);
                QCOMPARE(meaningOf(merged.world), meaningOf(dug(ours, Direction::Down, name)));
            }
        }
    }

    void workThatBothTookInIsNotDoubled()
    {
        const QByteArray dug = rooms("E→L2", "E→L2 D→L3") + "Ref: L3\nName: Pit\nExits: U→L1\n%%\n";
        const auto with = [&](const QByteArray &from, const QByteArray &to) {
            return QByteArray(dug).replace(from, to);
        };
        QCOMPARE(jarOf({m_rooms, with("Hall", "Crypt"), with("Yard", "Lawn")}),
                 with("Hall", "Crypt").replace("Yard", "Lawn"));
    }

    void proseFollowsItsRoomToAnotherZone()
    {
        const World saltmere = opened(sourcePath(u"resources/samples/saltmere"_s));
        for (const auto &[base, from, key, to] :
             {std::tuple(tollgateAndMoor(), m_wld, u"3005"_s, u"zon/31.zon"_s),
              {saltmere, u"zones/saltmere.wrj"_s, u"L5"_s, u"zones/sea_caves.wrj"_s}}) {
            const QList<RecordAddress> rooms = keyed(base, fileNamed(base, from), key);
            const auto reworded = [&](const World &world) {
                return with(world, world.game().set(world, world.locate(base.idOf(rooms.first())),
                                                    world.game().traits().proseField, u"All new."_s));
            };
            const World moved = afterPlan(base, transfer::move(base, rooms, {fileNamed(base, to)}));
            QCOMPARE(changes::differingFiles(clean({base, moved, reworded(base)}), reworded(moved)),
                     changes::Files());
            QCOMPARE(changes::differingFiles(clean({base, reworded(base), moved}), reworded(moved)),
                     changes::Files());
        }
    }

    void aRoomThatOneSideMovedIsStillDeletedByTheOther()
    {
        const World base = tollgateAndMoor();
        const World moved = afterPlan(base, transfer::move(base, {room(base, 3004), room(base, 3006)},
                                                           {fileNamed(base, u"zon/31.zon"_s)}));
        const auto deleted = [&](const World &world) {
            return with(world, transfer::remove(world, {world.locate(base.idOf(room(base, 3006)))},
                                                transfer::WaysIn::Removed));
        };
        QCOMPARE(meaningOf(clean({base, moved, deleted(base)})), meaningOf(deleted(moved)));
    }

    void aDeletedZoneComesBackWholeOrNotAtAll()
    {
        const World base = tollgateAndMoor();
        const World ours =
            with(base, deleteFiles(base, zoneAround(base, fileNamed(base, u"zon/31.zon"_s)).files));
        const Versions<World> worlds{base, ours, flagged(base, 3100)};
        QCOMPARE(changes::merge(worlds).clashes.size(), 1);
        QCOMPARE(changes::differingFiles(changes::merge(worlds).world, ours), changes::Files());
        QCOMPARE(
            changes::differingFiles(changes::merge(worlds, {.preferred = Side::Theirs}).world, worlds.theirs),
            changes::Files());
    }

    void aValueThatChangedItsMeaningIsAClash()
    {
        const World base = tollgate();
        const RecordAddress cudgel = numbered(base, Kind::Object, 3001);
        const auto set = [&](const QString &field, const QString &text) {
            return with(base, base.game().setExactly(base, {{cudgel, field, text}}));
        };
        QCOMPARE(changes::merge({base, set(u"type"_s, u"wand"_s), set(u"sides"_s, u"12"_s)}).clashes.size(),
                 1);
    }

    void proseMergesByWordAndClashesBySentence()
    {
        const QString base = u"A red door stands ajar. Rain falls. The road runs north."_s;
        const auto with = [&](const char *from, const char *to) { return QString(base).replace(from, to); };
        auto merged = changes::blendProse({base, with("red", "green"), with("ajar", "wide open")});
        QCOMPARE(merged.ours, u"A green door stands wide open. Rain falls. The road runs north."_s);
        QCOMPARE(merged.theirs, merged.ours);
        merged = changes::blendProse({base, with("red", "green") + u" Owls call."_s,
                                      with("red door", "blue gate").replace("Rain", "Snow")});
        QCOMPARE(merged.ours, u"A green door stands ajar. Snow falls. The road runs north. Owls call."_s);
        QCOMPARE(merged.theirs, u"A blue gate stands ajar. Snow falls. The road runs north. Owls call."_s);
        merged = changes::blendProse(
            {base, with("The road runs north", "Nothing runs here"), with(" runs", " also runs")});
        QCOMPARE(merged.ours, with("The road runs north", "Nothing runs here"));
        QCOMPARE(merged.theirs, with(" runs", " also runs"));
        merged =
            changes::blendProse({u"門是紅的。下雨了。"_s, u"門是藍的。下雨了。"_s, u"門是紅的。下雪了。"_s});
        QCOMPARE(merged.ours, u"門是藍的。下雪了。"_s);
    }

    void aClashSaysWhereItIsAndLeavesTheRestMerged()
    {
        const Versions<QByteArray> files{m_rooms, rooms("Hall", "Crypt").replace("One", "Uno"),
                                         rooms("Hall", "Tomb").replace("Two", "Dos")};
        const changes::Merge merged = mergeJars(files);
        QCOMPARE(merged.world[0].bytes(), rooms("Hall", "Crypt").replace("One", "Uno").replace("Two", "Dos"));
        QCOMPARE(merged.clashes.size(), 1);
        const changes::Clash &clash = merged.clashes.first();
        QCOMPARE(clash.record, 1);
        QCOMPARE((QStringList{clash.field, clash.texts.base, clash.texts.ours, clash.texts.theirs}),
                 (QStringList{u"Name"_s, u"Hall"_s, u"Crypt"_s, u"Tomb"_s}));
        QCOMPARE(mergeJars(files, {.settled = {{clash.id, Side::Theirs}}}).world[0].bytes(),
                 rooms("Hall", "Tomb").replace("One", "Uno").replace("Two", "Dos"));
    }

    void jarsClashOnlyWhereTheyMust()
    {
        const QByteArray three = "Ref: L3\nExits:\n%%\n";
        const QByteArray four = "Ref: L4\nExits:\n%%\n";
        QCOMPARE(jarOf({m_rooms, m_rooms + three, m_rooms + four}), m_rooms + three + four);
        QCOMPARE(jarOf({m_rooms, m_rooms + three + four, m_rooms + four}), m_rooms + three + four);
        QCOMPARE(jarOf({"A: 1", "A: 1\n%%\nRef: B", "A: 2"}), "A: 2\n%%\nRef: B");
        QCOMPARE(jarOf({m_rooms, rooms("L1", "HALL"), rooms("Hall", "Crypt")}),
                 rooms("L1", "HALL").replace("Hall", "Crypt"));
        QCOMPARE(jarOf({m_rooms, rooms("\n", "\r\n"), rooms("Hall", "Crypt")}),
                 rooms("Hall", "Crypt").replace("\n", "\r\n"));
        QCOMPARE(jarOf({m_rooms, m_rooms + three, rooms("L1", "L3")}), rooms("L1", "L4") + three);
        QCOMPARE(jarOf({m_rooms, rooms("W→L1", "W→L1 N→L1"), rooms("W→L1", "W→L1 S→L1")}),
                 rooms("W→L1", "W→L1 N→L1 S→L1"));

        QCOMPARE(jarOf({m_rooms, rooms("Yard", "Pit"), m_rooms.first(m_rooms.indexOf("Ref: L2"))}), "L2 Pit");
        QCOMPARE(jarOf({m_rooms, rooms("W→L1", "W→L1 N→L1"), rooms("W→L1", "W→L1 NORTH→L2")}), "Exits");
        QCOMPARE(jarOf({m_rooms, rooms("W→L1", "W→L1 N→L1"), rooms("W→L1", "W→L1\nZoneLinks: N→Y:L1")}),
                 "L2 Yard");
        QCOMPARE(jarOf({m_rooms, rooms("L1", "HALL"), rooms("L1", "DOOR")}), "HALL Hall");
        QCOMPARE(jarOf({"A: 1\n", "A: 2\n", QByteArray("A\0:\0", 4)}), "a.wrj");
    }

    void layoutsMergeByRoom()
    {
        const auto world = [](const QByteArray &layout) {
            return changes::withFiles(zonesOf({}), {{zonesOf({}).settingsPath(u"layout/a.wrj"_s), layout}});
        };
        const World merged = clean({world("Room: 0 0 L1\n"), world("Room: 0 0 L1\nRoom: 1 0 L3\n"),
                                    world("Room: 0 1 L1\nRoom: 2 0 L2\n")});
        QCOMPARE(merged.settings(u"layout/a.wrj"_s).bytes(), "Room: 0 1 L1\nRoom: 2 0 L2\nRoom: 1 0 L3\n");
    }

    void howAFileWasSavedChangesNothing()
    {
        const QByteArray sample = contentsOf(sourcePath(u"resources/samples/saltmere/zones/sea_caves.wrj"_s));
        QRandomGenerator random(5);
        for (const QByteArray &bytes : variantsOf(sample)) {
            const World base = zonesOf({bytes});
            for (const QString &kind : {u"reword"_s, u"dig"_s, u"renumber"_s, u"create"_s}) {
                const Intent ours = *pickIntent(kind, base, random, u"Ourword"_s);
                const Intent theirs = *pickIntent(u"name"_s, base, random, u"Theirword"_s);
                QCOMPARE(clean({base, *after(base, ours), *after(base, theirs)})[0].bytes(),
                         (*after(*after(base, ours), theirs))[0].bytes());
            }
        }
    }

    void eachSidesNewLinesSurviveAnyDamageIfItIsPreferred()
    {
        QRandomGenerator random(8);
        const auto damaged = [&] {
            QByteArrayList lines = m_rooms.split('\n');
            for (int change = random.bounded(1, 4); change > 0; --change) {
                const int at = random.bounded(int(lines.size()) - 1);
                if (random.bounded(2))
                    lines.removeAt(at);
                else
                    lines.insert(at, random.bounded(2) ? pick(random, lines)
                                                       : "x" + QByteArray::number(random.generate()) + ": 1");
            }
            return lines.join('\n');
        };
        for (int round = 0; round < 400; ++round) {
            const Versions<QByteArray> files{m_rooms, damaged(), damaged()};
            const bool isClean = mergeJars(files).clashes.isEmpty();
            const QByteArray result =
                mergeJars(files, {.preferred = round % 2 ? Side::Ours : Side::Theirs}).world[0].bytes();
            const QByteArray kept = isClean     ? files.ours + files.theirs
                                    : round % 2 ? files.ours
                                                : files.theirs;
            for (const QByteArray &line : kept.split('\n'))
                QVERIFY2(!line.startsWith('x') || result.contains(line),
                         files.ours + "----\n" + files.theirs + "----\n" + result);
        }
    }

    void aRealPairOfAddedLoadsGetsALimitOfThree()
    {
        NEEDS_CORPUS();
        const World world = opened(corpusPath(u"inputs/load-over-limit"_s));
        const auto version = [&](const QString &name) {
            return changes::withFiles(world,
                                      {{world.root() + u'/' + m_zon,
                                        contentsOf(corpusPath(u"inputs/load-over-limit/merge/"_s + name))}});
        };
        const World merged =
            clean({version(u"base.zon"_s), version(u"ours.zon"_s), version(u"theirs.zon"_s)});
        QCOMPARE(toText(bytesOf(merged, m_zon)).count(QRegularExpression(u"M 0 \\d+ 3 "_s)), 3);
    }
};

WORLDJAR_SUITE(RecordMergeTest)
#include "record_merge_test.moc"
