#include "core/changes/merge/merge.h"
#include "core/edits/file_edits.h"
#include "core/edits/map_edits.h"
#include "core/edits/marks.h"
#include "core/edits/transfer.h"
#include "core/store/exports.h"
#include "core/store/save_journal.h"
#include "tests/core/circle_worlds.h"
#include "tests/core/maps.h"

using namespace wj;
using namespace wj::test;

/// Spoilers and starts stay with what was marked, whatever becomes of its file, key or name.
class MarksTest : public QObject
{
    Q_OBJECT

    static void mark(World &world, const QList<marks::Mark> &wanted)
    {
        const DocumentId jar = world.ensureSettings(marks::jarName);
        world.apply(accepted(marks::add(world, jar, wanted)));
    }

    static void write(World &world, DocumentId id, const QByteArray &bytes)
    {
        world.apply(replaceFile(world, id, bytes));
    }

    static QList<RecordId> markedIn(const World &world)
    {
        QList<RecordId> ids;
        for (const marks::Mark &one : marks::read(world))
            ids.append(world.idOf(one.spot.address()));
        return ids;
    }

    /// The rooms all have one name, so that only keys can tell them apart.
    static QByteArray maze(const QByteArray &ref)
    {
        QByteArray zone = "Ref: " + ref + "\nZone: Maze\nDisabled: FALSE\n%%\n";
        for (const char *room : {"L1", "L2", "L3", "L4"})
            zone += "Ref: "_ba + room + "\nName: Tunnel\nExits:\n%%\n";
        return zone;
    }

private slots:
    void followRandomRenamesRenumberingsAndMoves_data()
    {
        QTest::addColumn<bool>("isNumbered");
        QTest::newRow("WolfMUD") << false;
        QTest::newRow("tbaMUD") << true;
    }
    void followRandomRenamesRenumberingsAndMoves()
    {
        QFETCH(bool, isNumbered);
        World world = isNumbered ? tollgate() : zonesOf({maze("A"), maze("B")});
        const auto rooms = [&] {
            QList<RecordAddress> all;
            for (const DocumentId file : world.documents(Document::ZoneFile)) {
                for (const int record : recordsOf(world, file, RecordKind::Location))
                    all.append({file, record});
            }
            return all;
        };
        for (const RecordAddress room : rooms())
            world.apply(
                accepted(world.game().set(world, room, world.game().traits().nameField, u"Tunnel"_s)));
        mark(world, {{marks::Kind::Spoiler, {rooms()[3].document, rooms()[3].record}},
                     {marks::Kind::Start, {rooms()[5].document, rooms()[5].record}},
                     {marks::Kind::Spoiler, {zoneLeads(world).last(), 0}}});
        const QList<RecordId> marked = markedIn(world);
        QCOMPARE(marked.size(), 3);
        QList<RecordId> ofMarkedZone;
        for (const RecordAddress room : marks::roomsOfSpoilerZones(world, marks::read(world)))
            ofMarkedZone.append(world.idOf(room));
        QVERIFY(!ofMarkedZone.isEmpty());
        QRandomGenerator random(4);
        int made = 0;
        for (int round = 0; round < 40; ++round) {
            const RecordAddress room = pick(random, rooms());
            const QList<RecordAddress> some{room, pick(random, rooms())};
            const QString key = isNumbered ? QString::number(3001 + random.bounded(12))
                                           : u"L%1"_s.arg(1 + random.bounded(12));
            const Result<Edit> edit =
                round % 4 == 0   ? transfer::setKey(world, room, key)
                : round % 4 == 1 ? transfer::renumber(world, some, key).transform(transfer::editIn)
                : round % 4 == 2 ? transfer::move(world, some, {pick(random, rooms()).document})
                                       .transform(transfer::editIn)
                : isNumbered
                    ? transfer::setKey(world, room, QString::number(1210 + round))
                    : renamePath(world, QString(world[room.document].path()), u"z%1.wrj"_s.arg(round));
            if (!edit)
                continue;
            ++made;
            world.apply(*edit);
            QCOMPARE(markedIn(world).first(3), marked);
            for (const RecordId id : std::as_const(ofMarkedZone))
                QCOMPARE(marks::spoilersAmong(world, {world.locate(id)}).size(), 1);
        }
        QCOMPARE_GT(made, 20);
    }

    void goWithARoomThatIsDeleted()
    {
        World world = zonesOf({maze("A")});
        mark(world, {{marks::Kind::Spoiler, {0, 2}}, {marks::Kind::Spoiler, {0, 3}}});
        const RecordId kept = world.idOf({0, 3});
        world.apply(accepted(transfer::remove(world, {{0, 2}}, transfer::WaysIn::Removed)));
        QCOMPARE(markedIn(world), QList{kept});
    }

    void aSpoilerMovesToAnotherWorldAsOne()
    {
        const Scratch home;
        const Scratch abroad;
        put(home.path(u"a.wrj"_s), maze("A"));
        put(abroad.path(u"b.wrj"_s), maze("B"));
        QCOMPARE(runCli({u"mark"_s, home.path(u"a.wrj"_s), u"L2"_s, u"--as=spoiler"_s}).status, 0);
        const Run moved =
            runCli({u"move"_s, home.path(u"a.wrj"_s), u"L1"_s, u"L2"_s, u"--to"_s, abroad.path(u"b.wrj"_s)});
        const World world = opened(abroad.path());
        QCOMPARE(markedIn(world).size(), 1);
        QVERIFY(moved.out.contains("L2 " + outlineOf(world, world.locate(markedIn(world)[0])).key.toUtf8()));
        QVERIFY(markedIn(opened(home.path())).isEmpty());
        const QString zone = abroad.path(u"b.wrj"_s);
        runCli({u"copy"_s, zone, outlineOf(world, world.locate(markedIn(world)[0])).key, u"--to"_s, zone});
        QCOMPARE(markedIn(opened(abroad.path())).size(), 2);
    }

    void followWhatTheOtherSideOfAMergeDid()
    {
        const auto zone = [](const QByteArray &ref) {
            return maze(ref).replace("L2\nName: Tunnel\nExits:\n",
                                     "L2\nName: Tunnel\nExits:\n\nGold of " + ref + ".\n");
        };
        const World base = zonesOf({zone("A"), zone("B")});
        for (const Edit &edit : {Edit(), accepted(transfer::renumber(base, {{0, 2}}, u"L9"_s)).edit,
                                 accepted(transfer::move(base, {{0, 2}}, {1})).edit}) {
            World one = base;
            World other = base;
            mark(one, {{marks::Kind::Spoiler, {0, 2}}});
            mark(other, {{marks::Kind::Spoiler, {1, 2}}});
            other.apply(edit);
            for (const changes::Merge &merged :
                 {changes::merge({base, one, other}), changes::merge({base, other, one})}) {
                QByteArray hidden;
                for (const marks::Mark &kept : marks::read(merged.world)) {
                    QCOMPARE(kept.match, marks::Mark::Sure);
                    const Document &file = merged.world[kept.spot.file];
                    hidden += file.records().range(kept.spot.record).in(file.bytes());
                }
                QVERIFY2(hidden.contains("Gold of A") && hidden.contains("Gold of B"), hidden.constData());
                QVERIFY(merged.clashes.isEmpty());
            }
        }
    }

    void followALevelThroughAMerge()
    {
        const World base = mapWorld(levelOf(0, "#.../#...") + levelOf(-10, "~~./.~~"));
        World one = base;
        World other = base;
        mark(one, {{marks::Kind::Start, {0, -1, 0}, {2, 1}}, {marks::Kind::Spoiler, {0, -1, -10}}});
        other.apply(accepted(moveLevel(other, 0, -10, {}, -20)));
        other.apply(accepted(moveLevel(other, 0, 0, {5, 0}, 0)));
        for (const changes::Merge &merged :
             {changes::merge({base, one, other}), changes::merge({base, other, one})}) {
            const MapSecrets secrets = marks::secretsOf(marks::read(merged.world), 0);
            QCOMPARE(secrets.spoilers, QList{-20});
            QCOMPARE(secrets.starts, (QList<MapPosition>{{{7, 1}, 0}}));
        }
    }

    void followALevelAndItsCells()
    {
        World world = mapWorld(levelOf(0, "#.../#...") + levelOf(-10, ".."));
        mark(world, {{marks::Kind::Start, {0, -1, 0}, {2, 1}}, {marks::Kind::Spoiler, {0, -1, -10}}});
        world.apply(accepted(moveLevel(world, 0, -10, {}, -20)));
        world.apply(accepted(moveLevel(world, 0, 0, {5, 0}, -10)));
        world.apply(accepted(renamePath(world, u"/w/m.txt"_s, u"n.txt"_s)));
        const MapSecrets secrets = marks::secretsOf(marks::read(world), world.find(u"/w/n.txt"_s));
        QCOMPARE(secrets.spoilers, QList{-20});
        QCOMPARE(secrets.starts, (QList<MapPosition>{{{7, 1}, -10}}));
    }

    void afterAnotherProgramsEditASpoilerHidesMoreAndAStartLess()
    {
        const QByteArray zone = maze("A").replace("L2\nName: Tunnel", "L2\nName: Vault");
        const auto after = [&](marks::Kind kind, const QByteArray &changed) {
            World world = zonesOf({zone});
            mark(world, {{kind, {0, 2}}});
            write(world, 0, changed);
            QStringList keys;
            for (const marks::Mark &one : marks::read(world))
                keys.append(one.spot.file < 0 ? u"lost"_s : world[0].records().key(one.spot.record));
            return keys.join(u' ') + (marks::check(world, marks::read(world)) ? QString() : u", refused"_s);
        };
        const QByteArray renumbered = QByteArray(zone).replace("L2", "L9");
        for (const marks::Kind kind : {marks::Kind::Spoiler, marks::Kind::Start}) {
            QCOMPARE(after(kind, renumbered), u"L9"_s);
            QCOMPARE(after(kind, QByteArray(zone).replace("Vault", "Crypt")), u"L2"_s);
        }
        QCOMPARE(after(marks::Kind::Spoiler, QByteArray(renumbered).replace("L3", "L2")), u"L2 L9"_s);
        QCOMPARE(after(marks::Kind::Start, QByteArray(renumbered).replace("L3", "L2")), u"lost"_s);
        QCOMPARE(after(marks::Kind::Spoiler, QByteArray(renumbered).replace("Vault", "Crypt")),
                 u"lost, refused"_s);
    }

    void theStoredFormReadsHoweverItIsSaved()
    {
        const QByteArray stored = "Mark: spoiler\nFile: a.wrj\n Ref: L2\nName: Tunnel\n%%\n"
                                  "Mark: spoiler\nFile: a.wrj\nHeader: A\nName: Maze\n%%\n";
        World world = zonesOf({maze("A")});
        const DocumentId jar = world.ensureSettings(marks::jarName);
        for (const QByteArray &bytes : variantsOf(stored) + QList{stored.toLower()}) {
            write(world, jar, bytes);
            QCOMPARE(markedIn(world), (QList{world.idOf({0, 2}), world.idOf({0, 0})}));
        }
        write(world, jar, "<<<<<<< a\n" + stored + "=======\n>>>>>>> b\n");
        QVERIFY(refusal(marks::check(world, {})).contains(u"conflict"));
    }

    void marksOfAnotherFolderAreNotOverlooked()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s), maze("A"));
        put(folder.path(u".worldjar/players.wrj"_s), "Mark: spoiler\nFile: zones/a.wrj\nRef: L2\n");
        QVERIFY(checkForPlayers(opened(folder.path(u"zones/a.wrj"_s)), {}));
        QVERIFY(refusal(checkForPlayers(opened(folder.path(u"zones"_s)), {})).contains(u"holds marks"));
        const Scratch links;
        QVERIFY(QFile::link(folder.path(), links.path(u"world"_s)));
        QVERIFY(checkForPlayers(opened(links.path(u"world"_s)), {}));
        for (const auto &[target, link] : {std::pair(u"zones"_s, links.path(u"folder"_s)),
                                           {u"zones/a.wrj"_s, links.path(u"b.wrj"_s)},
                                           {u"zones/a.wrj"_s, folder.path(u"zones/c.wrj"_s)}}) {
            QVERIFY(QFile::link(folder.path(target), link));
            QVERIFY2(refusal(checkForPlayers(opened(link), {})).contains(u"holds marks"), qPrintable(link));
        }
    }

    void marksThatAreNotWhollyReadGivePlayersNothing()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s), maze("A"));
        const auto isRefused = [&](const QString &cause) {
            return refusal(checkForPlayers(opened(folder.path()), {})).contains(cause)
                   && refusal(checkForPlayers(opened(folder.path(u"zones"_s)), {})).contains(cause);
        };
        const QString jar = folder.path(u".worldjar/players.wrj"_s);
        for (const QString &link : {folder.path(u".worldjar"_s), jar}) {
            QVERIFY(QDir().mkpath(QFileInfo(link).path()) && QFile::link(folder.path(u"gone"_s), link));
            QVERIFY(isRefused(link + u" is a link"_s));
            QVERIFY(QFile::remove(link));
        }
        const QByteArray whole = "Mark: spoiler\nFile: zones/a.wrj\nRef: L2\n";
        for (const QByteArray &bytes :
             QList<QByteArray>{"\n" + whole, QByteArray(whole).replace("File", "\nFile"),
                               QByteArray(whole).replace("File", "Fil"), whole + "\n" + whole, whole + whole,
                               whole + "Ref: L3\n"}) {
            put(jar, bytes);
            QVERIFY2(isRefused(u"players.wrj:1: "_s), bytes.constData());
        }
        put(jar, "// Why\n" + whole + "\n%%\n\n");
        QVERIFY(checkForPlayers(opened(folder.path()), {}));
    }

    void aSaveThatWasCutShortGivesPlayersNothing()
    {
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), maze("A"));
        SaveJournal save{
            {QFileInfo(folder.path()).canonicalFilePath()},
            {{folder.path(u"a.wrj"_s), {}, maze("A")}, {folder.path(u"b.wrj"_s), {}, maze("B")}}};
        QVERIFY(save.write(Journal::usualFolder()));
        save.hold.reset();
        QVERIFY(refusal(checkForPlayers(opened(folder.path()), {})).contains(u"cut short"));
        QVERIFY(settle(save, Settlement::Finish));
        QVERIFY(checkForPlayers(opened(folder.path()), {}));
    }

    void roomsThatLeaveAMarkedZoneStaySpoilers()
    {
        for (const QString &command : {u"move"_s, u"copy"_s}) {
            const Scratch folder;
            const QString zone = folder.path(u"a.wrj"_s);
            put(zone, maze("A"));
            put(folder.path(u"b.wrj"_s), maze("B"));
            QCOMPARE(runCli({u"mark"_s, zone, u"--as=spoiler"_s}).status, 0);
            QCOMPARE(runCli({command, zone, u"L2"_s, u"--to"_s, folder.path(u"b.wrj"_s)}).status, 0);
            const World world = opened(folder.path());
            QCOMPARE(markedIn(world), (QList{world.idOf({world.find(zone), 0}),
                                             world.idOf({world.find(folder.path(u"b.wrj"_s)), 5})}));
        }
    }
};

WORLDJAR_SUITE(MarksTest)
#include "marks_test.moc"
