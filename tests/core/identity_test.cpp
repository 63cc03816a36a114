#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "core/layout/stored_layout.h"
#include "core/play/session.h"
#include "core/store/reload.h"
#include "core/world/pins.h"
#include "tests/core/problems.h"
#include "tests/support/search.h"

#include <QtConcurrentRun>

using namespace wj;
using namespace wj::test;

/// Records keep their ids, and what belongs to a file follows it.
class IdentityTest : public QObject
{
    Q_OBJECT

    static QByteArray room(const QByteArray &ref, const QByteArray &name = "Room")
    {
        return "Ref: " + ref + "\nName: " + name + "\nExits:\n%%\n";
    }
    static RecordAddress at(const World &world, QStringView ref) { return {0, zoneOf(world[0]).find(ref)}; }
    static QString save(World &world)
    {
        const SaveReport report = saveFiles(world, ownTargets(world, world.modifiedDocuments()));
        for (const SaveTarget &target : report.saved)
            world.setSaved(target.id, world[target.id].state());
        return report.error ? report.error->message : QString();
    }
    static QString foldersIn(const Scratch &folder)
    {
        return QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(u' ');
    }

private slots:
    void aReloadMatchesRecordsByKeyAndThenByPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QList<int>>("places"); // of A, B and C afterwards
        QTest::newRow("inserted") << room("N") + room("A") + room("B") + room("C") << QList{1, 2, 3};
        QTest::newRow("reordered") << room("C") + room("A", "New") + room("B") << QList{1, 2, 0};
        QTest::newRow("deleted") << room("A") + room("C") << QList{0, -1, 1};
        QTest::newRow("renamed") << room("A") + room("X") + room("C") << QList{0, 1, 2};
        QTest::newRow("new line endings")
            << (room("A") + room("B") + room("C")).replace('\n', "\r\n") << QList{0, 1, 2};
    }
    void aReloadMatchesRecordsByKeyAndThenByPlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QList<int>, places);
        World world = zonesOf({room("A") + room("B") + room("C")});
        const QList<RecordId> ids = world[0].ids().all();
        noteDiskChanges(world, {{world[0].path(), bytes}});
        reload(world, reloadable(world));
        QList<int> found;
        for (const RecordId id : ids)
            found.append(world.locate(id).record);
        QCOMPARE(found, places);
    }

    void aNewRecordNeverTakesADeletedOnesId()
    {
        World world = zonesOf({"Ref: Z\nZone: z\n%%\n" + room("L1") + room("L2")});
        const RecordId deleted = world.idOf({0, 2});
        QCOMPARE(world.apply(accepted(world.game().remove(world, 0, {2}))).records.removed, QSet{deleted});
        world.apply(accepted(world.game().dig(world, {0, 1}, Direction::North)).edit);
        QCOMPARE(world[0].records().key(2), u"L2"_s);
        QVERIFY(!world.locate(deleted).isValid());
    }

    void onlyMereWordsAreText_data()
    {
        QTest::addColumn<QString>("ref");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<Effect>("effect");
        QTest::newRow("prose") << "L1" << "Description" << "Other words." << Effect::Text;
        QTest::newRow("name") << "L1" << "Name" << "Porch" << Effect::Text;
        QTest::newRow("exit") << "L1" << "Exits" << "N→L1" << Effect::Structure;
        QTest::newRow("contents") << "L1" << "Inventory" << "O1" << Effect::Structure;
        QTest::newRow("inheriting") << "L1" << "Description" << "@T" << Effect::Structure;
        QTest::newRow("inherited") << "T" << "Description" << "Dull." << Effect::Structure;
    }
    void onlyMereWordsAreText()
    {
        QFETCH(QString, ref);
        QFETCH(QString, field);
        QFETCH(QString, text);
        World world = zonesOf({"Ref: Z\nZone: z\n%%\nRef: L1\nName: Hall\nExits:\n\nWords.\n%%\n"
                               "Ref: T\n\nShiny.\n%%\nRef: O1\nName: a gem\n\n@T\n%%\n"});
        QTEST(world.apply(accepted(world.game().set(world, at(world, ref), field, text))).effect, "effect");
    }

    void aRoomThatComesOrGoesLeavesTheIndexAsIfReadAfresh()
    {
        const QByteArray head = "Ref: Z\nZone: z\n%%\n" + room("L1");
        const QByteArray tail =
            "Ref: T\nArmour: 2\n%%\nRef: BAG\nName: @HEIRED\nArmour: @T\nLocation: L1 HOME\n"
            "Inventory: GEM\n%%\nRef: GEM\nName: old\n%%\nRef: GEM\nName: new\n%%\n";
        const auto reading = [](const World &world) {
            const Zone &zone = zoneOf(world[0]);
            QString text;
            QDebug out(&text);
            for (int record = 0; record < zone.size(); ++record) {
                out << zone.title(record) << zone.value(record, u"Armour") << zone[record].holders
                    << zone.findAll(zone[record].ref) << zone.prototypes().isSource(record);
                for (const Placement &placement : zone[record].contents)
                    out << placement.record;
            }
            for (const PrototypeFault &fault : zone.prototypes().faults())
                out << fault.record;
            return text;
        };
        for (const QByteArray &added : {room("LOOSE"), room("HOME"), room("HEIRED"), room("L1"), room("GEM"),
                                        room("L2", "@GEM"), "Inventory: GEM\n" + room("L2")}) {
            World world = zonesOf({head + tail});
            const QString first = reading(world);
            const Change change = world.apply({{0, {{{head.size(), head.size()}, added}}}});
            QCOMPARE(reading(world), reading(zonesOf({head + added + tail})));
            world.apply(change.inverse);
            QCOMPARE(reading(world), first);
        }
    }

    void aPlayerKeepsTheirRoomAndTheirThings()
    {
        const QByteArray header = "Ref: Z\nZone: z\nDisabled: FALSE\n%%\n";
        const QByteArray rest = "Ref: L1\nName: Hall\nStart:\nExits: E→L2\nInventory: O1\n%%\n"
                                + room("L2", "Yard") + "Ref: O1\nName: a gem\nAlias: GEM\n%%\n";
        World world = zonesOf({header + rest});
        play::Session session(world, 1);
        QString heard;
        play::Player &ann = *accepted(
            session.join(u"Ann"_s, [&](const Message &message) { heard += terminalText(message, false); }));
        session.run(ann, u"get gem"_s);
        session.run(ann, u"east"_s);
        const QList<std::function<Result<Edit>()>> edits{
            [&] { return replaceFile(world, 0, header + room("L0") + rest); },
            [&] { return world.game().dig(world, at(world, u"L1"), Direction::Up).transform(editIn); },
            [&] { return transfer::setKey(world, at(world, u"L2"), u"YARD"_s); },
            [&] { return transfer::setKey(world, at(world, u"O1"), u"JEWEL"_s); },
            [&] { return renamePath(world, u"/world/a.wrj"_s, u"b.wrj"_s); }};
        for (const auto &edit : edits) {
            world.apply(accepted(edit()));
            session.followWorld();
            heard.clear();
            session.run(ann, u"look"_s);
            session.run(ann, u"inventory"_s);
            QVERIFY2(heard.startsWith(u"[Yard]") && heard.contains(u"a gem"), qPrintable(heard));
        }
    }

    void aRenamedFileTakesAlongWhatBelongsToIt()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s),
            "Ref: A\nZone: a\nDisabled: FALSE\n%%\n"
            "Ref: L1\nName: Hall\nStart:\nExits:\nColour: red\nMapCell: 0,0,0 maps/m.txt\n\nText.\n%%\n");
        put(folder.path(u"maps/m.txt"_s), "<z>0</z>\n[]\n");
        put(folder.path(u".worldjar/layout/zones/a.wrj"_s), "Room: 3 -2 L1\n");
        put(folder.path(u".worldjar/checks.wrj"_s), "Rule: unknown-field\nFile: zones/a.wrj\n%%\n");
        const auto mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        QVERIFY(QFile::setPermissions(folder.path(u"zones/a.wrj"_s), mode));
        const auto permissions = QFile::permissions(folder.path(u"zones/a.wrj"_s));
        World world = opened(folder.path());
        const RecordId hall = world.idOf(startRoom(world));

        Change change = world.apply(accepted(renamePath(world, folder.path(u"zones/a.wrj"_s), u"b.wrj"_s)));
        change.append(world.apply(accepted(renamePath(world, folder.path(u"maps"_s), u"charts"_s))));
        QCOMPARE(world.relativePath(world.locate(hall).document), u"zones/b.wrj"_s);
        QCOMPARE(save(world), QString());
        QVERIFY(!QFile::exists(folder.path(u"zones/a.wrj"_s)) && !QFile::exists(folder.path(u"maps"_s)));
        QCOMPARE(QFile::permissions(folder.path(u"zones/b.wrj"_s)), permissions);
        const World reopened = opened(folder.path());
        const RecordAddress start = startRoom(reopened);
        QCOMPARE(arrangement(reopened, start.document).value(u"L1"_s), QPoint(3, -2));
        QCOMPARE(reopened.relativePath(accepted(pinOf(reopened, start)).map), u"charts/m.txt"_s);
        QVERIFY(!rulesOf(problemsOf(reopened)).contains(u"unknown-field"));

        world.apply(change.inverse);
        QCOMPARE(save(world), QString());
        QCOMPARE(world.relativePath(world.locate(hall).document), u"zones/a.wrj"_s);
        QCOMPARE(folder.read(u"maps/m.txt"_s), "<z>0</z>\n[]\n");
        QCOMPARE(QFile::permissions(folder.path(u"zones/a.wrj"_s)), permissions);
        QVERIFY(!QFile::exists(folder.path(u"zones/b.wrj"_s)) && !QFile::exists(folder.path(u"charts"_s)));
    }

    void foldersAreMadeAndDeletedUndoably()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QByteArray map = folder.read(u"maps/lighthouse.txt"_s);
        World world = opened(folder.path());
        for (const QString &name : {u"zones"_s, u"a/b"_s, u".hidden"_s, QString()})
            QVERIFY(!createFolder(world, folder.path(), name));
        QVERIFY(!renamePath(world, folder.path(u"zones/saltmere.wrj"_s), u"sea_caves.wrj"_s));
        QVERIFY(!renamePath(world, folder.path(u"zones/saltmere.wrj"_s), u"saltmere.txt"_s));

        Change change = world.apply(accepted(createFolder(world, folder.path(), u"drafts"_s)));
        change.append(world.apply(deletePath(world, folder.path(u"maps"_s))));
        QCOMPARE(save(world), QString());
        QCOMPARE(foldersIn(folder), u"drafts zones"_s);
        world.apply(change.inverse);
        QCOMPARE(save(world), QString());
        QCOMPARE(foldersIn(folder), u"maps zones"_s);
        QCOMPARE(folder.read(u"maps/lighthouse.txt"_s), map);
    }

    /// More readers than the pool has threads, each of which spreads its own work over all cores.
    void threadsReadSnapshotsWhileTheWorldChanges()
    {
        World world = opened(sourcePath(u"resources/samples/saltmere"_s));
        const RecordId start = world.idOf(startRoom(world));
        const auto roomsSeen = [start](const World &snapshot) {
            std::ignore = Checker().run(snapshot);
            return std::pair(layOutRooms(roomGraphOf(snapshot, snapshot.locate(start).document)).size(),
                             search(snapshot, {u"New room"_s}).size());
        };
        const qsizetype rooms = roomsSeen(world).first;
        QList<QFuture<std::pair<qsizetype, qsizetype>>> readers;
        RecordAddress last = world.locate(start);
        for (int round = 0; round < 12; ++round) {
            readers << QtConcurrent::run(roomsSeen, world) << QtConcurrent::run(roomsSeen, world);
            world.apply(accepted(world.game().set(world, last, u"Description"_s, u"Words."_s)));
            const Created dug = accepted(world.game().dig(world, last, Direction::Down));
            world.apply(dug.edit);
            last.record = dug.record;
        }
        for (qsizetype reader = 0; reader < readers.size(); ++reader)
            QCOMPARE(readers[reader].result(), std::pair(rooms + reader / 2, reader / 2));
    }
};

WORLDJAR_SUITE(IdentityTest)
#include "identity_test.moc"
