#include "core/edits/map_edits.h"
#include "core/layout/layout.h"
#include "core/wolfmud/zone/entries.h"
#include "core/world/pins.h"
#include "tests/support/fixtures.h"
#include "tests/support/search.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// What the writers' views are built on: the graph's layout, list entries, search and pins.
class LayoutTest : public QObject
{
    Q_OBJECT
private slots:
    void anyMazeGetsOneCellARoomAndEveryExitDrawn()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 100; ++round) {
            const int rooms = random.bounded(1, 30);
            QString text;
            for (int room = 0; room < rooms; ++room) {
                text += u"Ref: L%1\nExits:"_s.arg(room);
                for (int exit = random.bounded(5); exit > 0; --exit)
                    text += u" %1→L%2"_s.arg(shortName(pick(random, allDirections)))
                                .arg(random.bounded(rooms + 1));
                text += u"\n%%\n"_s;
            }
            const World world = zonesOf({text.toUtf8()});
            const RoomGraph graph = roomGraphOf(world, 0);
            const RoomCells cells = layOutRooms(graph, {{u"L0"_s, {4, 4}}, {u"L1"_s, {4, 4}}});
            QCOMPARE(QSet<QPoint>(cells.begin(), cells.end()).size(), rooms);
            QCOMPARE(cells[world.idOf({0, 0})], QPoint(4, 4));
            qsizetype exits = 0;
            for (int room = 0; room < rooms; ++room)
                exits += zoneOf(world[0]).exits(room).size();
            for (const Link &link : linksOf(graph, cells))
                exits -= link.back ? 2 : 1;
            QCOMPARE(exits, 0);
        }
    }

    void zinarasCompassExitsAreAllStraight()
    {
        NEEDS_CORPUS();
        const RoomGraph graph =
            roomGraphOf(zonesOf({contentsOf(corpusPath(u"wolfmud/zones/zinara.wrj"_s))}), 0);
        const QList<Link> links = linksOf(graph, layOutRooms(graph));
        QVERIFY(links.size() > 70);
        for (const Link &link : links)
            QVERIFY(link.form == Link::Straight || link.exit.leavesZone
                    || stepOf(link.exit.direction).isNull());
    }

    void corridorsStretchWhereEqualStepsWouldCollide()
    {
        // A ring with a long side, and two side rooms that would share a cell.
        const World world = zonesOf(
            {"Ref: A\nExits: E→B S→D\n%%\nRef: B\nExits: W→A E→C S→X\n%%\nRef: C\nExits: W→B S→E\n%%\n"
             "Ref: D\nExits: N→A E→Y S→F\n%%\nRef: E\nExits: N→C W→F\n%%\nRef: F\nExits: N→D E→E\n%%\n"
             "Ref: X\nExits: N→B\n%%\nRef: Y\nExits: W→D\n"});
        const RoomGraph graph = roomGraphOf(world, 0);
        const QList<Link> links = linksOf(graph, layOutRooms(graph));
        QCOMPARE(links.size(), 8);
        QCOMPARE(std::ranges::count(links, Link::Straight, &Link::form), 8);
    }

    void mostOfTheStockTbaMudWorldIsStraight()
    {
        NEEDS_CORPUS();
        const World world = opened(corpusPath(u"circle/tbamud"_s));
        int twoWay = 0;
        int straight = 0;
        for (const DocumentId file : world.documents(Document::ZoneFile)) {
            const RoomGraph graph =
                world[file].records().roomCount() > 0 ? roomGraphOf(world, file) : RoomGraph();
            for (const Link &link : linksOf(graph, layOutRooms(graph))) {
                const auto back = link.exit.room < 0 ? std::nullopt
                                                     : wayOf(world, world.locate(link.exit.target),
                                                             opposite(link.exit.direction));
                if (stepOf(link.exit.direction).isNull() || !back || world.idOf(back->target) != link.room)
                    continue;
                twoWay += link.back ? 2 : 1;
                straight += link.form == Link::Straight ? 2 : 0;
            }
        }

        QVERIFY(straight > 0.99 * twoWay);
    }

    void entriesKeepTheirNeighboursSpelling()
    {
        const FieldInfo &exits = *fieldInfo(u"Exits");
        const QString written = u"north=l2   E>L3 @T S→L4"_s;
        QList<Entry> entries = entriesOf(exits, written);
        entries.last().value = u"L9"_s;
        QCOMPARE(withEntries(exits, written, entries, u"→"_s), u"north=l2   E>L3 @T S→L9"_s);
        QVERIFY(!withEntries(exits, written, {{u"N"_s, u"a b"_s}}, u"→"_s));
    }

    void searchReadsAcrossWrappingCaseAndAccents()
    {
        World world = zonesOf({"Ref: L1\r\nName: Old CAFÉ\r\n\r\nThe old\r\ncafé is older.\r\n%%\r\n// old "
                               "café\r\nRef: L2\r\n"});
        QCOMPARE(search(world, {u"old café"_s}).size(), 2);
        QCOMPARE(search(world, {u"É"_s, true}).size(), 1);
        const QList<Hit> hits = search(world, {u"old"_s, false, true});
        world.apply(accepted(replaceHits(world, hits, u"new"_s)));
        QCOMPARE(
            world[0].bytes(),
            "Ref: L1\r\nName: new CAFÉ\r\n\r\nThe new\r\ncafé is older.\r\n%%\r\n// old café\r\nRef: L2\r\n");
        QVERIFY(!replaceHits(world, hits, u"x"_s));
    }

    void searchFindsEveryPhraseHoweverItIsBroken()
    {
        const QStringList words{u"a"_s, u"old"_s, u"older"_s, u"É"_s, u"café"_s, u"door:"_s};
        const QStringList gaps{u" "_s, u"  "_s, u"\n"_s, u"\r\n"_s};
        QRandomGenerator random(9);
        for (int round = 0; round < 300; ++round) {
            QStringList phrase{pick(random, words), pick(random, words)};
            QString text = u"Ref: L1\nDescription: %1\n\n%2"_s.arg(phrase[0], phrase[1]);
            for (int word = 0; word < 6; ++word) {
                phrase.append(pick(random, words));
                text += pick(random, gaps) + phrase.last();
            }
            const QString wanted = phrase.mid(random.bounded(6), 3).join(u' ').toUpper();
            QVERIFY2(!search(zonesOf({text.toUtf8()}), {wanted}).isEmpty(), qPrintable(wanted + u'|' + text));
        }
    }

    void movingALevelCarriesItsPins()
    {
        World world = zonesOf({"Ref: L1\nExits:\nMapCell: 0, 0, 0\n"});
        world.add(world.read(u"/world/my map.txt"_s, Document::Map, "<z>0</z>\n. \n"));
        world.apply(accepted(moveLevel(world, 1, 0, {2, -3}, 10)));
        QCOMPARE(world[0].jar()[0].value(u"MapCell"), u"2,-3,10 my map.txt"_s);
        QCOMPARE(pinsOn(world, 1).size(), 1);
    }
};

WORLDJAR_SUITE(LayoutTest)
#include "layout_test.moc"
