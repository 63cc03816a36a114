#include "tests/core/transfer_worlds.h"
#include "tests/fuzz/targets.h"

using namespace wj;
using namespace wj::test;

namespace {

QByteArray innZone()
{
    return "Ref: INN\nDisabled: FALSE\n%%\n"
           "Ref: BEAST\nHealth: MAXIMUM→9 RESTORE→1 AFTER→1m\n%%\n"
           "Ref: L1\nName: Hall\nStart:\nExits: E→L2\nInventory: L1N1\nVeto: COMBAT→Not here.\n%%\n"
           "// The taproom\nRef: L2\nName: Tap\nExits: E→L3 W→L1\nZoneLinks: S→YARD:L1\nInventory: M1 "
           "L2N1\nVeto: @L1\n\nAle.\n%%\n"
           "Ref: L3\nName: Snug\nExits: W→L2\n%%\n"
           "Ref: L1N1\nName: a door\nAliases: DOOR\nDoor: EXIT→E\nNarrative:\n%%\n"
           "Ref: L2N1\nName: a hatch\nAliases: HATCH\nDoor: EXIT→E\nNarrative:\n%%\n"
           "Ref: M1\nName: a cat\nAliases: CAT\nBody: HAND\nHealth: @BEAST\nInventory: O1\nHolding: O1\n%%\n"
           "Ref: O1\nName: a fish\nAliases: FISH\n%%\n"
           "Ref: O2\nName: a mug\nAliases: MUG\nLocation: L1 L3\n%%\n";
}

QByteArray yardZone()
{
    return "Ref: YARD\nDisabled: FALSE\n%%\n"
           "Ref: L1\nName: Yard\nExits: E→L2\nZoneLinks: N→INN:L2\n%%\n"
           "Ref: L2\nName: Stable\nExits: W→L1\nInventory: L2N1\n%%\n"
           "Ref: L2N1\nName: some hay\nAliases: HAY\nNarrative:\n%%\n";
}

QString fieldOf(const World &world, DocumentId file, const QString &ref, const QString &field)
{
    return world[file].records().text(keyed(world, file, ref).first().record, field);
}

Result<transfer::Plan> copied(const World &from, const QList<RecordAddress> &records, const World &to,
                              RecordAddress near)
{
    return transfer::paste(to, accepted(transfer::copy(from, records)), near);
}

} // namespace

class TransferTest : public QObject
{
    Q_OBJECT

    const World m_inn = zonesOf({innZone(), yardZone()});

private slots:
    void aMoveTurnsExitsIntoLinksAndBack()
    {
        const auto plan = transfer::move(m_inn, keyed(m_inn, 0, u"L2 L3"_s), {1});
        QCOMPARE(renamesIn(plan), u"L2>L4 L3>L3 L2N1>L4N1 M1>M1 O1>O1 O2>O2 BEAST>BEAST"_s);
        const World after = afterPlan(m_inn, plan);
        QVERIFY(after[1].bytes().contains(
            "// The taproom\nRef: L4\nName: Tap\nExits: E→L3 S→L1\nZoneLinks: W→INN:L1\n"
            "Inventory: M1 L4N1\nVeto: COMBAT→Not here.\n\nAle.\n%%\n"));
        QCOMPARE(fieldOf(after, 1, u"L1"_s, u"Exits"_s), u"N→L4 E→L2"_s);
        QCOMPARE(fieldOf(after, 0, u"L1"_s, u"ZoneLinks"_s), u"E→YARD:L4"_s);
        QCOMPARE(fieldOf(after, 1, u"M1"_s, u"Health"_s), u"@BEAST"_s);
        QCOMPARE(fieldOf(after, 0, u"O2"_s, u"Location"_s) + fieldOf(after, 1, u"O2"_s, u"Location"_s),
                 u"L1L3"_s);
        QVERIFY(notesIn(plan).contains(u"inherit from L1") && notesIn(plan).contains(u"its own: O2"));
        QCOMPARE(errorsOf(after), QString());
        QCOMPARE(after.locate(m_inn.idOf(keyed(m_inn, 0, u"O1"_s).first())),
                 keyed(after, 1, u"O1"_s).first());
        // The template is there already when they come home.
        QVERIFY(!renamesIn(transfer::move(after, keyed(after, 1, u"L4"_s), {0})).contains(u"BEAST"));
    }

    void heirsThatStayKeepWhatTheyInherited()
    {
        const World after = afterPlan(m_inn, transfer::move(m_inn, keyed(m_inn, 0, u"L1"_s), {1}));
        QCOMPARE(fieldOf(after, 0, u"L2"_s, u"Veto"_s), u"COMBAT→Not here."_s);
        QCOMPARE(errorsOf(after), QString());
    }

    void aBrokenExitNeverFindsANewRoom()
    {
        const World world =
            zonesOf({innZone().replace("W→L2\n", "W→L2 U→L7\n"),
                     yardZone().replace("W→L1", "W→L1 D→L3") + "Ref: L7\nName: Loft\nExits:\n"});
        const auto plan = transfer::move(world, keyed(world, 0, u"L3"_s), {1});
        QCOMPARE(renamesIn(plan), u"L3>L8 O2>O2"_s);
        QCOMPARE(fieldOf(afterPlan(world, plan), 1, u"L8"_s, u"Exits"_s), u"U→"_s);
        QVERIFY(notesIn(plan).contains(u"stub"));
    }

    void aMoveThatWouldAddAnErrorIsRefused()
    {
        const World closed = zonesOf({innZone(), yardZone().replace("FALSE", "TRUE")});
        QVERIFY(
            refusal(transfer::move(closed, keyed(closed, 0, u"L3"_s), {1})).contains(u"would add an error"));
        const World lower = zonesOf({innZone(), yardZone().replace("YARD", "Yard")});
        QVERIFY(refusal(transfer::move(lower, keyed(lower, 0, u"L3"_s), {1})).contains(u"upper-case"));
        QVERIFY(refusal(transfer::move(m_inn, keyed(m_inn, 0, u"L3"_s), {0})).contains(u"already"));
        QVERIFY(refusal(transfer::move(m_inn, {{0, 0}}, {1})).contains(u"header"));
    }

    void thingsLandInTheSelectedRoomWithTheirGear()
    {
        const RecordAddress stable = keyed(m_inn, 1, u"L2"_s).first();
        const World moved = afterPlan(m_inn, transfer::move(m_inn, keyed(m_inn, 0, u"M1"_s), stable));
        QCOMPARE(fieldOf(moved, 1, u"L2"_s, u"Inventory"_s) + u'|'
                     + fieldOf(moved, 0, u"L2"_s, u"Inventory"_s),
                 u"L2N1 M1|L2N1"_s);
        const World twice = afterPlan(
            m_inn, copied(m_inn, keyed(m_inn, 0, u"M1"_s), m_inn, keyed(m_inn, 0, u"L3"_s).first()));
        QCOMPARE(fieldOf(twice, 0, u"L3"_s, u"Inventory"_s) + fieldOf(twice, 0, u"M2"_s, u"Holding"_s)
                     + fieldOf(twice, 0, u"M2"_s, u"Health"_s),
                 u"M2O3@BEAST"_s);
        const World nextDoor = afterPlan(
            m_inn, transfer::move(m_inn, keyed(m_inn, 0, u"M1"_s), keyed(m_inn, 0, u"L3"_s).first()));
        QCOMPARE(fieldOf(nextDoor, 0, u"L3"_s, u"Inventory"_s), u"M1"_s);
    }

    void aCopyLeavesTheOriginalsAlone()
    {
        const auto clip = accepted(transfer::copy(m_inn, keyed(m_inn, 0, u"L1 L2"_s)));
        QVERIFY(innZone().contains(clip.text.first(clip.text.indexOf("Ref: L1N1"))));
        const auto plan = transfer::paste(m_inn, clip, {1});
        const World after = afterPlan(m_inn, plan);
        QCOMPARE(after[0].bytes(), innZone());
        QCOMPARE(fieldOf(after, 1, u"L4"_s, u"ZoneLinks"_s), u"E→INN:L3"_s);
        QCOMPARE(fieldOf(after, 1, u"L4"_s, u"Veto"_s), u"@L3"_s);
        QCOMPARE(fieldOf(after, 1, u"L3"_s, u"Inventory"_s) + u'|'
                     + fieldOf(after, 1, u"L4"_s, u"Inventory"_s),
                 u"L1N1|M1"_s);
        QVERIFY(notesIn(plan).contains(u"a hatch") && !after[1].bytes().contains("Start"));
        QCOMPARE(errorsOf(after), QString());

        const World abroad =
            afterPlan(m_inn, transfer::paste(m_inn, {clip.text, u"/elsewhere/a.wrj"_s}, {1}));
        QCOMPARE(fieldOf(abroad, 1, u"L4"_s, u"Exits"_s), u"E→ S→L1 W→L3"_s);
    }

    void textPastesHoweverItWasSaved()
    {
        const QByteArray text = "\nRef: L1\nName: Café\nExits: W→L2 N→L9\n\nWarm.\n";
        const QByteArray expected = afterPlan(m_inn, transfer::paste(m_inn, {text}, {1}))[1].bytes();
        QVERIFY(expected.contains("Ref: L3\nName: Café\nExits: N→ W→L2\n\nWarm.\n%%\nRef: L2N1"));
        for (const QByteArray &variant :
             {QByteArray(text).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + text), text.chopped(1),
              QByteArray(text + "%%\n\n")})
            QCOMPARE(afterPlan(m_inn, transfer::paste(m_inn, {variant}, {1}))[1].bytes(), expected);
        const World crlf = zonesOf({innZone(), yardZone().chopped(4).replace("\n", "\r\n")});
        const QByteArray pasted =
            afterPlan(crlf, transfer::paste(crlf, {"Ref: O1\nName: caf\xE9"}, {1}))[1].bytes();
        QCOMPARE(pasted, crlf[1].bytes() + "\r\n%%\r\nRef: O1\r\nName: caf\xE9\r\n%%");
        QVERIFY(refusal(transfer::paste(m_inn, {text + "%%\nDear Sir,\n"}, {1})).contains(u"line 8"));
        QVERIFY(refusal(transfer::paste(m_inn, {" \n"}, {1})).contains(u"no records"));
    }

    void renumberingMaySwapRefs()
    {
        const auto plan = transfer::renumber(m_inn, keyed(m_inn, 0, u"L1 L2"_s), u"L2"_s);
        QCOMPARE(renamesIn(plan), u"L1>L2 L2>L4"_s);
        const World after = afterPlan(m_inn, plan);
        QCOMPARE(after[0].bytes(), innZone()
                                       .replace("YARD:L1", "?")
                                       .replace("L2\n", "L4\n")
                                       .replace("L1\n", "L2\n")
                                       .replace("L1 ", "L2 ")
                                       .replace("?", "YARD:L1"));
        QCOMPARE(after[1].bytes(), yardZone().replace("INN:L2", "INN:L4"));
        QCOMPARE(after[0].ids().all(), m_inn[0].ids().all());
        QVERIFY(
            refusal(transfer::renumber(m_inn, keyed(m_inn, 0, u"L1 M1"_s), u"L2"_s)).contains(u"one kind"));
        QVERIFY(refusal(transfer::renumber(m_inn, keyed(m_inn, 0, u"L1"_s), u"HALL"_s)).contains(u"number"));
    }

    void deletingMayLeaveStubs()
    {
        World after = m_inn;
        after.apply(
            accepted(transfer::remove(m_inn, keyed(m_inn, 0, u"L2"_s), transfer::WaysIn::KeptAsStubs)));
        QCOMPARE(fieldOf(after, 0, u"L1"_s, u"Exits"_s) + fieldOf(after, 0, u"L1"_s, u"Inventory"_s),
                 u"E→"_s);
        QCOMPARE(fieldOf(after, 1, u"L1"_s, u"Exits"_s), u"N→ E→L2"_s);
        QCOMPARE(errorsOf(after), QString());

        World town = tollgate();
        const QList doomed{numbered(town, circle::Kind::Room, 3003), numbered(town, circle::Kind::Mob, 3003)};
        town.apply(accepted(transfer::remove(town, doomed, transfer::WaysIn::KeptAsStubs)));
        QVERIFY(town[fileNamed(town, u"wld/30.wld"_s)].bytes().contains("door oak~\n1 3002 -1\n"));
        QVERIFY(!town[fileNamed(town, u"zon/30.zon"_s)].bytes().contains("3003 1 3006"));
        QCOMPARE(town.game().stubs(town, numbered(town, circle::Kind::Room, 3002)).size(), 1);
        QCOMPARE(errorsOf(town), QString());
    }

    void roomsBringTheirResets()
    {
        const World world = tollgateAndMoor();
        const DocumentId rooms = fileNamed(world, u"wld/30.wld"_s);
        const DocumentId moor = fileNamed(world, u"zon/31.zon"_s);
        const auto plan = transfer::move(world, keyed(world, rooms, u"3003 3005"_s), {moor});
        QCOMPARE(renamesIn(plan), u"3003>3101 3005>3102"_s);
        const World after = afterPlan(world, plan);
        QVERIFY(after[moor].bytes().endsWith(
            "M 0 3002 1 3102 \t(the pedlar)\nG 1 3003 99 -1 \t(a horn lantern)\n"
            "G 1 3006 99 -1 \t(an oatcake)\nR 0 3101 3004 -1 \t(a strongbox)\nO 0 3004 1 3101 \t(a "
            "strongbox)\n"
            "P 1 3005 99 3004 \t(the day's tolls)\nD 0 3101 2 2 \t(The Toll House)\nS\n$\n"));
        QVERIFY(after[rooms].bytes().contains("1 3002 3101\n"));
        QVERIFY(after[fileNamed(world, u"wld/31.wld"_s)].bytes().contains("31 8 0 0 0 0\n"));
        QVERIFY(after[fileNamed(world, u"shp/30.shp"_s)].bytes().contains("\n3102\n-1\n"));
        QVERIFY(refusal(transfer::move(world, keyed(world, rooms, u"3001"_s), {moor}))
                    .contains(u"mortal_start_room"));
        const World narrow = altered(world, u"zon/31.zon"_s, "3199", "3101");
        QVERIFY(refusal(transfer::move(narrow, keyed(world, rooms, u"3003 3005"_s), {moor}))
                    .contains(u"room for 1 more"));
    }

    void resetsStayWhereTheirOrderMatters()
    {
        // The second badger never loads, but would if the first came later. And a door is chained to the box.
        const World world =
            altered(altered(tollgateAndMoor(), u"zon/30.zon"_s, "O 0", "M 0 3003 1 3004\nO 0"),
                    u"zon/30.zon"_s, "D 0 3002", "D 1 3002");
        const DocumentId moor = fileNamed(world, u"zon/31.zon"_s);
        const auto plan = transfer::move(
            world, keyed(world, fileNamed(world, u"wld/30.wld"_s), u"3003 3005 3006"_s), {moor});
        QVERIFY2(notesIn(plan).contains(u": 3101, 3103."), qPrintable(notesIn(plan)));
        const QByteArray resets = afterPlan(world, plan)[moor].bytes();
        QVERIFY(resets.contains("pedlar") && !resets.contains("badger") && !resets.contains("strongbox"));
    }

    void copiesLoadAsWellAsTheirOriginals()
    {
        const World world = tollgateAndMoor();
        const RecordAddress bridge = numbered(world, circle::Kind::Room, 3002);
        const RecordAddress moor = numbered(world, circle::Kind::Room, 3100);
        const auto plan = copied(world, {bridge}, world, moor);
        QCOMPARE(renamesIn(plan), u"3002>3101"_s);
        const World after = afterPlan(world, plan);
        for (const int vnum : {3002, 3101})
            QCOMPARE(
                terminalText(world.game().preview(after, numbered(after, circle::Kind::Room, vnum)), false),
                terminalText(world.game().preview(world, bridge), false));

        const World guarded =
            afterPlan(world, copied(world, {numbered(world, circle::Kind::Mob, 3001)}, world, moor));
        QVERIFY(guarded[fileNamed(world, u"zon/31.zon"_s)].bytes().contains(
            "M 0 3100 1 3100 \t(the toll warden)\nE 1 3001 99 16"));
        QCOMPARE(errorsOf(guarded), QString());
    }

    void anotherWorldGetsWhatItLacks()
    {
        const World home = tollgate();
        transfer::Clip clip = accepted(transfer::copy(home, {numbered(home, circle::Kind::Room, 3002)}));
        clip.origin = u"/elsewhere/wld/30.wld"_s;
        const World abroad = altered(tollgateAndMoor(), u"obj/30.obj"_s, "a brass key~", "a turnip~");
        const auto plan = transfer::paste(abroad, clip, {fileNamed(abroad, u"zon/31.zon"_s)});
        QCOMPARE(renamesIn(plan), u"3002>3101 3002>3100"_s);
        const World after = afterPlan(abroad, plan);
        QVERIFY(after[fileNamed(after, u"wld/31.wld"_s)].bytes().contains("1 3100 -1\n"));
        QVERIFY(after[fileNamed(after, u"obj/index"_s)].bytes().contains("31.obj"));
        QCOMPARE(errorsOf(after), QString());
    }

    void aFilesOwnTextIsKnownByItsShape()
    {
        const World world = tollgateAndMoor();
        const RecordAddress moor{fileNamed(world, u"zon/31.zon"_s)};
        for (const QString &kind : {u"wld"_s, u"mob"_s, u"obj"_s, u"shp"_s, u"trg"_s, u"qst"_s}) {
            const Document &file = world[fileNamed(world, u"%1/30.%1"_s.arg(kind))];
            const QByteArray record = file.records().range(0).in(file.bytes()).toByteArray();
            const DocumentId target = fileNamed(world, u"%1/31.%1"_s.arg(kind));
            for (const QByteArray &text :
                 {file.bytes(), QByteArray("\r\n" + QByteArray(record).replace("\n", "\r\n").chopped(2))}) {
                const World after = afterPlan(world, transfer::paste(world, {text}, moor));
                QCOMPARE(after[target].records().size() - world[target].records().size(),
                         text == file.bytes() ? file.records().size() : 1);
                QCOMPARE(errorsOf(after), QString());
            }
        }
        QVERIFY(refusal(transfer::paste(world, {"#3105\nHalf a room~\nIt ends"}, moor))
                    .contains(u"not a whole record"));
        QVERIFY(refusal(transfer::paste(world, {innZone()}, moor)).contains(u"line 1"));
    }

    void vnumsCloseRanks()
    {
        const World world = tollgate();
        const DocumentId rooms = fileNamed(world, u"wld/30.wld"_s);
        const auto plan = transfer::renumber(world, keyed(world, rooms, u"3002 3003 3006"_s), u"3003"_s);
        QCOMPARE(renamesIn(plan), u"3002>3003 3003>3006 3006>3007"_s);
        const World after = afterPlan(world, plan);
        for (int room = 0; room < world[rooms].records().size(); ++room)
            QCOMPARE(
                terminalText(world.game().preview(after, after.locate(world.idOf({rooms, room}))), false),
                terminalText(world.game().preview(world, {rooms, room}), false));
        QVERIFY(refusal(transfer::renumber(world, keyed(world, rooms, u"3002 3003"_s), u"3099"_s))
                    .contains(u"Only 1"));
    }

    void renumberingKeepsMixedLineEndings()
    {
        World world = tollgate();
        const DocumentId rooms = fileNamed(world, u"wld/30.wld"_s);
        const ByteRange range = world[rooms].records().range(keyed(world, rooms, u"3002"_s).first().record);
        const QByteArray windows = range.in(world[rooms].bytes()).toByteArray().replace("\n", "\r\n");
        world.apply(*editOf(rooms, Splices{{range, windows}}));
        const World after =
            afterPlan(world, transfer::renumber(world, keyed(world, rooms, u"3002"_s), u"3050"_s));
        QVERIFY(after[rooms].bytes().contains("#3050" + windows.sliced(5)));
    }

    void damagedTextLosesNothing()
    {
        const World town = tollgate();
        const QByteArrayList texts{accepted(transfer::copy(m_inn, keyed(m_inn, 0, u"L2"_s))).text,
                                   accepted(transfer::copy(town, {numbered(town, circle::Kind::Room, 3002),
                                                                  numbered(town, circle::Kind::Mob, 3002),
                                                                  numbered(town, circle::Kind::Shop, 3001)}))
                                       .text};
        QRandomGenerator random(16);
        for (int round = 0; round < qEnvironmentVariable("WORLDJAR_EDITS", u"30"_s).toInt(); ++round) {
            QByteArray text = texts[round % 2];
            const QByteArray stray = text.mid(random.bounded(text.size()), random.bounded(20));
            fuzz("clipboard",
                 text.replace(random.bounded(text.size()), random.bounded(20), stray)); // fatal if it does
        }
    }

    void theCommandLinePrintsOldAndNew()
    {
        const Scratch folder;
        const Scratch other;
        const QString inn = folder.path(u"zones/inn.wrj"_s);
        const QString yard = folder.path(u"zones/yard.wrj"_s);
        const QString far = other.path(u"zones/yard.wrj"_s);
        put(inn, innZone());
        put(yard, yardZone());
        put(far, yardZone());
        QCOMPARE(runCli({u"move"_s, inn, u"L3"_s}).status, 2);
        QCOMPARE(runCli({u"move"_s, inn, u"L9"_s, u"--to"_s, yard}).status, 1);
        QCOMPARE(runCli({u"move"_s, inn, u"L3"_s, u"--to"_s, yard, u"--dry-run"_s}).out, "L3 L3\nO2 O2\n");
        QCOMPARE(contentsOf(inn) + contentsOf(yard), innZone() + yardZone());
        const Run moved = runCli({u"move"_s, inn, u"l3"_s, u"--to"_s, yard});
        QVERIFY(moved.status == 0 && moved.err.contains("O2") && contentsOf(inn).contains("E→YARD:L3"));
        QCOMPARE(runCli({u"copy"_s, inn, u"O1"_s, u"--to"_s, inn, u"--into"_s, u"L1"_s}).out, "O1 O3\n");
        QCOMPARE(runCli({u"renumber"_s, yard, u"L3"_s, u"L2"_s, u"--from"_s, u"R01"_s}).out,
                 "L2 R01\nL3 R02\n");
        QCOMPARE(runCli({u"move"_s, inn, u"M1"_s, u"--to"_s, far}).out, "M1 M1\nO1 O1\nBEAST BEAST\n");
        QVERIFY(contentsOf(far).contains("a fish") && !contentsOf(inn).contains("a cat"));
        QCOMPARE(runCli({u"check"_s, folder.path()}).status, 0);
    }
};

WORLDJAR_SUITE(TransferTest)
#include "transfer_test.moc"
