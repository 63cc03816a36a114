#include "core/circle/edits/records.h"
#include "tests/core/transfer_worlds.h"

using namespace wj;
using namespace wj::test;

/// Moving any connected set of rooms to another zone changes nothing that a player could notice.
class MovingTest : public QObject
{
    Q_OBJECT

    using Sights = QHash<RecordId, QString>;

    static QString contentsIn(const World &world, RecordAddress holder)
    {
        const Game &game = world.game();
        QStringList things;
        for (const Holding &held : game.contents(world, holder)) {
            const Outline thing = outlineOf(world, held.thing);
            QString text = thing.name + held.note + terminalText(game.preview(world, held.thing), false);
            // These are the fields that are most often inherited.
            for (const QString &field : {u"OnAction"_s, u"OnCombat"_s, u"Veto"_s, u"Damage"_s, u"Health"_s,
                                         u"Action"_s, u"Cleanup"_s, u"Reset"_s, u"Door"_s})
                text += game.value(world, held.thing, field).simplified();
            things.append(text + contentsIn(world, held.record));
        }
        things.sort();
        return u'{' + things.join(u',') + u'}';
    }

    static Sights sightsIn(const World &world, const QList<RecordId> &rooms)
    {
        Sights sights;
        for (const RecordId id : rooms) {
            const RecordAddress room = world.locate(id);
            QString &sight = sights[id];
            if (!isRoom(world, room))
                continue;
            sight = terminalText(world.game().preview(world, room), false) + contentsIn(world, room);
            for (const Way &way : world.game().ways(world, room)) {
                if (way.target.isValid())
                    sight += u"\n%1 %2 %3"_s.arg(shortName(way.direction))
                                 .arg(quint64(world.idOf(way.target)))
                                 .arg(way.hasDoor);
            }
        }
        return sights;
    }

    static QList<RecordAddress> connectedRooms(QRandomGenerator &random, const World &world, DocumentId file)
    {
        QList<RecordAddress> rooms{{file, pick(random, recordsOf(world, file, RecordKind::Location))}};
        for (int steps = pick(random, QList{0, 4, 12, 60}); steps > 0; --steps) {
            const QList<Way> ways = world.game().ways(world, pick(random, rooms));
            if (const RecordAddress next = ways.isEmpty() ? RecordAddress() : pick(random, ways).target;
                next.document == file && next.isValid() && !rooms.contains(next))
                rooms.append(next);
        }
        return rooms;
    }

    /// The rooms of both zones, and all that lead into the first.
    static QList<RecordId> roomsAround(const World &world, DocumentId from, DocumentId to)
    {
        QSet<RecordId> ids;
        for (const DocumentId file : {from, to}) {
            for (const int room : recordsOf(world, file, RecordKind::Location))
                ids.insert(world.idOf({file, room}));
        }
        for (const Reference &use : referencesInto(world, {from})) {
            if (use.way)
                ids.insert(world.idOf(use.from));
        }
        return ids.values();
    }

    static void verifyUndoes(const World &before, World after, const Edit &inverse)
    {
        after.apply(inverse);
        for (DocumentId id = 0; id < before.size(); ++id) {
            QVERIFY(after[id].state() == before[id].state());
            QCOMPARE(after[id].ids().all(), before[id].ids().all());
        }
    }

    /// Each move starts from the one before.
    static void moveAtRandom(World &world, int rounds)
    {
        QRandomGenerator random(16);
        Checker checker;
        int errors = countOf(checker.run(world), Severity::Error);
        QList<DocumentId> zones = world.documents(Document::ZoneFile);
        zones.removeIf([&](DocumentId id) {
            return world[id].records().roomCount() == 0 || !world.game().isEnabled(world, id);
        });
        rounds = qEnvironmentVariable("WORLDJAR_EDITS", QString::number(rounds)).toInt();
        for (int made = 0, tries = 0; made < rounds; ++tries) {
            QVERIFY2(tries < 20 * rounds, "Nearly every move was refused");
            const DocumentId from = pick(random, zones);
            const DocumentId to = pick(random, zones);
            if (from == to || world[from].records().roomCount() == 0)
                continue;
            const QList<RecordAddress> rooms = connectedRooms(random, world, from);
            const Result<transfer::Plan> plan = transfer::move(world, rooms, {to});
            if (!plan) {
                QVERIFY2(plan.error().contains(u"has room for")
                             || plan.error().contains(u"mortal_start_room"),
                         qPrintable(plan.error()));
                continue;
            }
            const World before = world;
            const Edit inverse = world.apply(plan->edit).inverse;
            const QList<RecordId> watched = roomsAround(before, from, to);
            const Sights was = sightsIn(before, watched);
            const Sights is = sightsIn(world, watched);
            for (const RecordId id : watched)
                QCOMPARE(is[id], was[id]);
            for (const RecordAddress room : rooms)
                QCOMPARE(world.locate(before.idOf(room)).document, to);
            const int now = countOf(checker.run(world), Severity::Error);
            QVERIFY2(now <= std::exchange(errors, now), qPrintable(errorsOf(world)));
            verifyUndoes(before, world, inverse);
            ++made;
        }
    }

private slots:
    void inSaltmere()
    {
        World world = opened(sourcePath(u"resources/samples/saltmere/zones"_s));
        const QByteArray rooms = verdictOn(world).words;
        moveAtRandom(world, 15);
        const Verdict verdict = verdictOn(world);
        QVERIFY2(verdict.loads && (verdict.words == rooms || QTest::currentTestResolved()), verdict.words);
    }

    void inFilesAsUsersSaveThem()
    {
        const QString folder = sourcePath(u"resources/samples/saltmere/zones/"_s);
        const QByteArrayList caves = variantsOf(contentsOf(folder + u"sea_caves.wrj"_s));
        const QByteArrayList towns = variantsOf(contentsOf(folder + u"saltmere.wrj"_s));
        for (qsizetype variant = 1; variant < 4; ++variant) {
            World world = zonesOf({towns[variant], caves[variant % 3 + 1]});
            moveAtRandom(world, 3);
        }
    }

    void inTollgate()
    {
        World world = tollgateAndMoor();
        moveAtRandom(world, 25);
        const Verdict verdict = verdictOn(world);
        QVERIFY2(verdict.loads, verdict.words);
    }

    void inTheRealZones()
    {
        NEEDS_CORPUS();
        World world = opened(corpusPath(u"wolfmud"_s));
        moveAtRandom(world, 6);
    }

    void inTheStockWorld()
    {
        NEEDS_CORPUS();
        World world = opened(corpusPath(u"circle/tbamud"_s));
        // Which rooms the server misses in a file that is out of order changes with any room that comes or
        // goes.
        world.apply(circle::sortRecords(world, fileNamed(world, u"wld/301.wld"_s)));
        moveAtRandom(world, 1);
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        const Verdict verdict = liveVerdictOn(world);
        QVERIFY2(verdict.loads, verdict.words);
    }
};

WORLDJAR_SUITE(MovingTest)
#include "moving_test.moc"
