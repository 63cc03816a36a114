#include "core/edits/digging.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/transfer/refs.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class WorldEditsTest : public QObject
{
    Q_OBJECT

    World m_world;

    RecordAddress id(QStringView ref, DocumentId document = 0) const
    {
        return {document, zoneOf(m_world[document]).find(ref)};
    }
    QString written(QStringView ref, QStringView field, DocumentId document = 0) const
    {
        return writtenValue(m_world[document].jar()[id(ref, document).record], field).value_or(u"(none)"_s);
    }
    Edit apply(const Result<Edit> &edit) { return m_world.apply(accepted(edit)).inverse; }
    int apply(const Result<Created> &made)
    {
        m_world.apply(accepted(made).edit);
        return made->record;
    }

private slots:
    void init()
    {
        m_world = zonesOf(
            {"Ref: A\nDisabled: FALSE\n%%\nRef: L1\nExits: E>L2\nZoneLinks: S>B:L1\nInventory: BAG D\n\nRoom "
             "L2 is east.\n%%\n"
             "Ref: L2\nExits: W>l1\n%%\nRef: BAG\nName: a bag\nInventory: !GEM\n%%\nRef: GEM\nName: a "
             "gem\nReset: @T\n%%\n"
             "Ref: M\nName: a man\nLocation: L2\nInventory: GEM\nWielding: GEM\n%%\nRef: "
             "D\nNarrative:\nDoor: EXIT>E\n%%\n"
             "Ref: T\nReset: AFTER>1m\nArmour: 2\n\nShiny.\n%%\n",
             "Ref: B\nDisabled: FALSE\n%%\nRef: L1\nExits: E→L2\nZoneLinks: N→A:L1\n%%\nRef: L2\nExits:\n"});
    }

    void renamesEveryUseAndNothingElse()
    {
        const World before = m_world;
        const Edit undo = apply(renameRecord(m_world, id(u"L1"), u"HALL"_s));
        QCOMPARE(m_world[0].bytes(),
                 QByteArray(before[0].bytes()).replace("Ref: L1", "Ref: HALL").replace("W>l1", "W>HALL"));
        QCOMPARE(m_world[1].bytes(), QByteArray(before[1].bytes()).replace("A:L1", "A:HALL"));
        m_world.apply(undo);
        QVERIFY(m_world.modifiedDocuments().isEmpty());

        apply(renameRecord(m_world, id(u"L2"), u"L3"_s));
        QCOMPARE(written(u"L1", u"Description"), u"Room L2 is east."_s);
        QCOMPARE(written(u"M", u"Location"), u"L3"_s);
        apply(renameRecord(m_world, id(u"GEM"), u"RUBY"_s));
        QCOMPARE(written(u"BAG", u"Inventory") + written(u"M", u"Wielding"), u"!RUBYRUBY"_s);
        apply(renameRecord(m_world, id(u"T"), u"SLOW"_s));
        QCOMPARE(written(u"RUBY", u"Reset"), u"@SLOW"_s);
        apply(renameRecord(m_world, id(u"A"), u"town"_s));
        QCOMPARE(written(u"L1", u"ZoneLinks", 1), u"N→TOWN:L1"_s);
        QVERIFY(refusal(renameRecord(m_world, id(u"M"), u"bag"_s)).contains(u"taken"));
        QVERIFY(!renameRecord(m_world, id(u"M"), u"a:b"_s) && !renameRecord(m_world, id(u"TOWN"), u"B"_s));
    }

    void renamingAnyRealRefAndBackRestoresTheBytes()
    {
        NEEDS_CORPUS();
        m_world = opened(corpusPath(u"wolfmud"_s));
        for (const DocumentId document : m_world.documents(Document::ZoneFile)) {
            for (int record = 0; record < m_world[document].jar().size(); ++record) {
                const QString ref = m_world[document].jar()[record].value(u"Ref");
                const qsizetype uses = usagesOf(m_world, document, {record}).size();
                apply(renameRecord(m_world, {document, record}, u"A_MUCH_LONGER_REF"_s));
                QCOMPARE(usagesOf(m_world, document, {record}).size(), uses);
                apply(renameRecord(m_world, {document, record}, ref));
                QVERIFY2(m_world.modifiedDocuments().isEmpty(), qPrintable(ref));
            }
        }
    }

    void digsAndConnects()
    {
        QCOMPARE(apply(digRoom(m_world, id(u"L1"), Direction::North)), 3);
        QCOMPARE(written(u"L1", u"Exits"), u"N>L3 E>L2"_s);
        QCOMPARE(written(u"L3", u"Exits"), u"S>L1"_s);
        apply(connectRooms(m_world, id(u"L3"), Direction::Up, id(u"L2", 1)));
        QCOMPARE(written(u"L3", u"ZoneLinks") + written(u"L2", u"ZoneLinks", 1), u"U>B:L2D→A:L3"_s);
        apply(disconnectRooms(m_world, id(u"L2"), Direction::West));
        QCOMPARE(written(u"L1", u"Exits") + u'|' + written(u"L2", u"Exits"), u"N>L3|"_s);
        QCOMPARE(written(u"L1", u"Inventory"), u"BAG"_s);
        const int door = apply(createDoor(m_world, id(u"L3"), Direction::South));
        QCOMPARE(zoneOf(m_world[0]).doorOn(id(u"L3").record, Direction::South), door);
        QVERIFY(refusal(createDoor(m_world, id(u"L1"), Direction::North)).contains(u"already"));
    }

    void movesThingsConsistently()
    {
        apply(moveThing(m_world, id(u"M"), id(u"L2").record, id(u"L1").record));
        QCOMPARE(written(u"M", u"Location"), u"L1"_s);
        apply(moveThing(m_world, id(u"GEM"), id(u"M").record, id(u"L2").record));
        QCOMPARE(written(u"M", u"Wielding") + written(u"L2", u"Inventory"), u"(none)GEM"_s);
        QVERIFY(refusal(moveThing(m_world, id(u"BAG"), id(u"L1").record, id(u"GEM").record))
                    .contains(u"inside itself"));
        QVERIFY(!moveThing(m_world, id(u"D"), id(u"L1").record, id(u"BAG").record));
    }

    void severalThingsMoveInOnePatch()
    {
        const Edit edit = accepted(transfer::place(m_world, {id(u"BAG"), id(u"GEM"), id(u"M")}, id(u"L1")));
        QCOMPARE(edit.size(), 1);
        apply(edit);
        QCOMPARE(written(u"L1", u"Inventory"), u"BAG D !GEM"_s);
        QCOMPARE(written(u"M", u"Location"), u"L1"_s);
        QVERIFY(!transfer::place(m_world, {id(u"M"), id(u"D")}, id(u"BAG")));
    }

    void deletesWithWhatPointsAtIt()
    {
        apply(deleteRecords(m_world, 0, {id(u"T").record}));
        QCOMPARE(written(u"GEM", u"Reset"), u"AFTER>1m"_s);
        apply(deleteRecords(m_world, 0, {id(u"L1").record}));
        QCOMPARE(written(u"L2", u"Exits") + written(u"L1", u"ZoneLinks", 1), u"(none)"_s);
        apply(deleteRecords(m_world, 0, {id(u"GEM").record}));
        QVERIFY(!m_world[0].bytes().contains("GEM") && zoneOf(m_world[0]).isContainer(id(u"BAG").record));
        QVERIFY(!deleteRecords(m_world, 0, {id(u"A").record}));
    }

    void anEmptiedListStaysWhileOthersInheritIt()
    {
        m_world = zonesOf({"Ref: A\n%%\nRef: L1\nExits:\n%%\nRef: M\nName: a man\nLocation: L1\n%%\n"
                           "Ref: HAT\nName: a hat\nLocation: @M\n%%\nRef: N\nName: a nun\nLocation: L1\n"});
        apply(deleteRecords(m_world, 0, {id(u"L1").record}));
        QCOMPARE(written(u"M", u"Location"), QString());
        QCOMPARE(written(u"N", u"Location"), u"(none)"_s);
    }

    void inheritsOverridesAndReverts()
    {
        apply(createFromPrototype(m_world, id(u"T")));
        apply(setValue(m_world, id(u"T"), u"Armour"_s, u"5"_s));
        QCOMPARE(zoneOf(m_world[0]).value(id(u"O1").record, u"Armour"), u"5"_s);
        QCOMPARE(zoneOf(m_world[0]).description(id(u"O1").record), u"Shiny."_s);
        apply(setSetting(m_world, id(u"O1"), u"Reset"_s, u"AFTER"_s, u"9s"_s));
        QCOMPARE(written(u"O1", u"Reset"), u"AFTER>9s @T"_s);
        apply(overrideField(m_world, id(u"O1"), u"Armour"_s));
        QCOMPARE(written(u"O1", u"Armour"), u"5"_s);
        apply(revertField(m_world, id(u"O1"), u"Armour"_s));
        apply(revertField(m_world, id(u"O1"), u"Reset"_s));
        QCOMPARE(written(u"O1", u"Armour") + written(u"O1", u"Reset"), u"@T@T"_s);
    }

    void connectingNeverReplacesAnExitThatWorks()
    {
        const auto refused = connectRooms(m_world, id(u"L1"), Direction::East, id(u"L1", 1));
        QVERIFY(!refused);
        QVERIFY(refused.error().contains(u"Remove that exit first"));
        QVERIFY(connectRooms(m_world, id(u"L1"), Direction::East, id(u"L2")));
    }

    void createsWhatLoads()
    {
        const DocumentId fresh = m_world.ensure(u"/world/new.wrj"_s, Document::ZoneFile);
        const Edit undo = apply(createZone(m_world, fresh, u"keep"_s, u"The keep"_s, {}));
        QCOMPARE(m_world[fresh].bytes(), "     Ref: KEEP\n    Zone: The keep\nDisabled: FALSE\n%%\n"
                                         "      Ref: L1\n     Name: New room\n    Start:\n    Exits:\n%%\n");
        m_world.apply(undo);
        QVERIFY(!m_world[fresh].exists());
        for (const RecordKind kind : {RecordKind::Mobile, RecordKind::Item, RecordKind::Narrative}) {
            const int record = apply(createRecord(m_world, 0, kind, id(u"L2").record));
            QCOMPARE(zoneOf(m_world[0])[record].kind, kind);
            QCOMPARE(zoneOf(m_world[0])[record].holders, QList{id(u"L2").record});
        }
        apply(duplicateRecord(m_world, id(u"L1")));
        QCOMPARE(written(u"L3", u"Exits") + written(u"L3", u"ZoneLinks") + written(u"L3", u"Description"),
                 u"(none)Room L2 is east."_s);
    }
};

WORLDJAR_SUITE(WorldEditsTest)
#include "world_edits_test.moc"
