#include "core/map/header_edits.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/store/merge.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

namespace {

Result<QByteArray> mergedAs(Document::Role role, const Versions<QByteArray> &files)
{
    World world(u"/world"_s, wolfmud::game());
    return mergeCleanly(world, world.ensure(u"/world/file"_s, role), files);
}

QByteArray painted(const QByteArray &bytes, int z, const Cells &cells)
{
    MapFile map(bytes);
    static const Legend legend;
    map.apply(paintCells(map, z, cells, legend).value_or(Splices()));
    return map.bytes();
}

/// Every cell but void, which growing a level adds in whatever order it happens.
QMap<int, QString> cellsOf(const QByteArray &bytes)
{
    const MapFile map(bytes);
    QMap<int, QString> levels;
    for (const int z : map.heights()) {
        const Level level = map.level(z);
        for (int y = level.bounds().top(); y <= level.bounds().bottom(); ++y) {
            for (int x = level.bounds().left(); x <= level.bounds().right(); ++x) {
                if (const Glyph glyph = level.at({x, y}); glyph.exists() && glyph != voidGlyph)
                    levels[z] += u"%1,%2%3"_s.arg(x).arg(y).arg(glyph.text());
            }
        }
    }
    return levels;
}

/// Paints two cells apart and one after the other. With a `margin`, they may lie outside the level.
void compareWithPaintingBoth(const QByteArray &base, QRandomGenerator &random, int margin)
{
    const MapFile map(base);
    const MapPart part = pick(random, map.parts());
    const QRect box = part.bounds().adjusted(-margin, -margin, margin, margin);
    const auto somewhere = [&] {
        return box.topLeft() + QPoint(random.bounded(box.width()), random.bounded(box.height()));
    };
    const QPoint first = somewhere();
    const QPoint second = random.bounded(3) ? somewhere() : QPoint(somewhere().x(), first.y());
    const Level level = map.level(part.header.z);
    const bool grows = !level.at(first).exists() || !level.at(second).exists();
    if (first == second || (grows && level.parts().size() > 1))
        return;
    const Cells water(second, Glyph::fromText(u"~~"));
    const QByteArray ours = painted(base, level.z(), Cells(first, Glyph::fromText(u"[]")));
    const QByteArray both = painted(ours, level.z(), water);
    const auto merged = mergedAs(Document::Map, {base, ours, painted(base, level.z(), water)});
    QVERIFY2(merged, qPrintable(u"%1,%2 and %3,%4 at z %5"_s.arg(first.x())
                                    .arg(first.y())
                                    .arg(second.x())
                                    .arg(second.y())
                                    .arg(level.z())));
    if (grows)
        QCOMPARE(cellsOf(*merged), cellsOf(both));
    else
        QCOMPARE(*merged, both);
}

using JarEdit = std::function<Result<Edit>(const World &)>;

QByteArray edited(const QByteArray &bytes, const JarEdit &make)
{
    World world = zonesOf({bytes});
    world.apply(make(world).value_or(Edit()));
    return world[0].bytes();
}

/// One of several kinds of edit. Different kinds never touch the same field.
JarEdit jarEdit(int kind, const QString &ref, const QString &word)
{
    return [=](const World &world) -> Result<Edit> {
        const RecordAddress id{0, zoneOf(world[0]).find(ref)};
        switch (kind) {
        case 0:
            return setValue(world, id, u"Name"_s, word);
        case 1:
            return setValue(world, id, u"Description"_s, (word + u' ').repeated(30));
        case 2:
            return setValue(world, id, u"Colour"_s, word);
        case 3:
            return removeValue(world, id, u"Aliases"_s);
        case 4:
            return editOf(0, insertRecord(world[0].jar(), id.record + 1, {{u"Ref"_s, word}}));
        default:
            return editOf(0, removeRecord(world[0].jar(), id.record));
        }
    };
}

void compareWithMakingBoth(const QByteArray &base, QRandomGenerator &random)
{
    constexpr int kinds = 6;
    const Zone zone{Jar(base)};
    const int first = random.bounded(1, zone.size());
    const int second = random.bounded(2) ? first : random.bounded(1, zone.size());
    const int ourKind = random.bounded(kinds);
    const int theirKind = random.bounded(kinds);
    const bool areNeighbours = std::abs(first - second) <= 1;
    if ((first == second && (ourKind == theirKind || std::max(ourKind, theirKind) == 5))
        || (areNeighbours && ourKind + theirKind == 9) || zone.findAll(zone[first].ref).size() != 1
        || zone.findAll(zone[second].ref).size() != 1)
        return;
    const JarEdit theirs = jarEdit(theirKind, zone[second].ref, u"THEIRS"_s);
    const QByteArray ours = edited(base, jarEdit(ourKind, zone[first].ref, u"OURS"_s));
    const auto merged = mergedAs(Document::ZoneFile, {base, ours, edited(base, theirs)});
    const QString what = u"edits %1 of %2 and %3 of %4"_s.arg(ourKind)
                             .arg(zone[first].ref)
                             .arg(theirKind)
                             .arg(zone[second].ref);
    QVERIFY2(merged, qPrintable(what));
    // A new field copies the layout of its neighbour, which the other side may have removed.
    if (first == second && ourKind + theirKind == 5)
        QCOMPARE(merged->simplified(), edited(ours, theirs).simplified());
    else
        QVERIFY2(*merged == edited(ours, theirs), qPrintable(what));
}

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT

    const QByteArray m_hall =
        "<z>0</z> <x>0</x> <y>0</y> <n>Hall</n>\n[][][][]\n[]. . []\n[]. . []\n[]. . []\n[][][][]\n";
    const QByteArray m_rooms = "// Mine.\nRef: Z\n%%\nRef: L1\nName: Hall\nExits: "
                               "E→L2\n\nOne.\n\nTwo.\n%%\nRef: L2\nName: Yard\nExits: W→L1\n%%\n";

    static QByteArray merged(Document::Role role, const Versions<QByteArray> &files)
    {
        return accepted(mergeFiles(role, files)).bytes;
    }
    QByteArray rooms(const QByteArray &from, const QByteArray &to) const
    {
        return QByteArray(m_rooms).replace(from, to);
    }

private slots:
    void mergingPaintIsLikePaintingBoth()
    {
        QRandomGenerator random(3);
        const QByteArray two = m_hall
                               + "\n// below\n<z>-1</z> <x>-2</x> <y>3</y>\n<autonomy>\n</autonomy>\n. . "
                                 ".\n// gap\n. \xC3\xA9\xC3\xA9. . \n. . \n";
        for (const QByteArray &base : variantsOf(m_hall) + variantsOf(two)) {
            for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round)
                compareWithPaintingBoth(base, random, round % 2 * 3);
        }
    }

    void mergingPaintOnTheRealMapsIsToo()
    {
        NEEDS_CORPUS();
        QRandomGenerator random(4);
        for (const QString &path : corpusFiles(u"dragons-spine"_s, u"*.txt"_s)) {
            for (int round = 0; round < qMax(8, qEnvironmentVariableIntValue("WORLDJAR_MERGES")); ++round)
                compareWithPaintingBoth(contentsOf(path), random, round % 8 == 0 ? 2 : 0);
        }
    }

    void mapsConflictOnlyWhereTheyMust()
    {
        const auto paint = [&](QPoint cell, QStringView glyph) {
            return painted(m_hall, 0, Cells(cell, Glyph::fromText(glyph)));
        };
        const auto with = [&](const QByteArray &from, const QByteArray &to) {
            return QByteArray(m_hall).replace(from, to);
        };
        const QByteArray water = paint({1, 2}, u"~~");
        QCOMPARE(merged(Document::Map, {m_hall, water, paint({1, 2}, u"up")}),
                 QByteArray(water).replace("[]~~. []\n",
                                           "<<<<<<< ours\n[]~~. []\n=======\n[]up. []\n>>>>>>> theirs\n"));
        QCOMPARE(merged(Document::Map, {m_hall, with("Hall", "Crypt"), with("</n>", "</n> icy=true")}),
                 with("Hall</n>", "Crypt</n> icy=true"));
        QCOMPARE(merged(Document::Map, {m_hall, m_hall + "<z>1</z>\n[]\n", water + "<z>2</z>\n[]\n"}),
                 water + "<z>1</z>\n[]\n<z>2</z>\n[]\n");
        QVERIFY(!mergedAs(Document::Map, {m_hall, m_hall + "<z>1</z>\n[]\n", m_hall + "<z>1</z>\n. \n"}));
        QVERIFY(!mergedAs(Document::Map, {m_hall, with("Hall", "Crypt"), with("Hall", "Tomb")}));
        for (const QByteArray &other : {with("<x>0", "<x>1"), with("<z>0", "<z>5"),
                                        m_hall.first(m_hall.indexOf("[]. ") + 9), QByteArray()})
            QVERIFY2(!mergedAs(Document::Map, {m_hall, water, other}), other);
        QVERIFY(!mergedAs(Document::Map,
                          {"<z>0</z>\n[]\n<z>0</z><x>2</x>\n[]\n", "<z>0</z>\n[][]\n<z>0</z><x>2</x>\n[]\n",
                           "<z>0</z>\n[]\n<z>0</z><x>1</x>\n[][]\n"}));
    }

    void mergingFieldsIsLikeEditingBoth()
    {
        QRandomGenerator random(5);
        const QByteArray sample = contentsOf(sourcePath(u"resources/samples/saltmere/zones/sea_caves.wrj"_s));
        for (const QByteArray &base : variantsOf(sample)) {
            for (int round = 0; round < 80 && !QTest::currentTestFailed(); ++round)
                compareWithMakingBoth(base, random);
        }
    }

    void mergingFieldsOfTheRealZonesIsToo()
    {
        NEEDS_CORPUS();
        QRandomGenerator random(6);
        for (const QString &path : corpusFiles(u"wolfmud"_s, u"zinara*.wrj"_s)) {
            for (int round = 0; round < 40; ++round)
                compareWithMakingBoth(contentsOf(path), random);
        }
    }

    void jarsConflictOnlyWhereTheyMust()
    {
        QCOMPARE(merged(Document::ZoneFile, {m_rooms, rooms("Hall", "Crypt").replace("One", "Uno"),
                                             rooms("Hall", "Tomb").replace("Two", "Dos")}),
                 rooms("Name: Hall\n", "<<<<<<< ours\nName: Crypt\n=======\nName: Tomb\n>>>>>>> theirs\n")
                     .replace("One", "Uno")
                     .replace("Two", "Dos"));
        const QByteArray three = "Ref: L3\nExits:\n%%\n";
        const QByteArray four = "Ref: L4\nExits:\n%%\n";
        QCOMPARE(merged(Document::ZoneFile, {m_rooms, m_rooms + three, m_rooms + four}),
                 m_rooms + three + four);
        QCOMPARE(merged(Document::ZoneFile, {m_rooms, m_rooms + three + four, m_rooms + four}),
                 m_rooms + three + four);
        QCOMPARE(merged(Document::ZoneFile, {"A: 1", "A: 1\n%%\nRef: B", "A: 2"}), "A: 2\n%%\nRef: B");
        QCOMPARE(merged(Document::ZoneFile, {m_rooms, rooms("L1", "HALL"), rooms("Hall", "Crypt")}),
                 rooms("L1", "HALL").replace("Hall", "Crypt"));
        QCOMPARE(merged(Document::ZoneFile, {m_rooms, rooms("\n", "\r\n"), rooms("Hall", "Crypt")}),
                 rooms("Hall", "Crypt").replace("\n", "\r\n"));
        QCOMPARE(merged(Document::Settings,
                        {"Room: 0 0 L1\n", "Room: 0 0 L1\nRoom: 1 0 L3\n", "Room: 0 1 L1\nRoom: 2 0 L2\n"}),
                 "Room: 0 1 L1\nRoom: 2 0 L2\nRoom: 1 0 L3\n");

        QVERIFY(!mergedAs(Document::ZoneFile,
                          {m_rooms, m_rooms + three, rooms("Ref: L1", "Ref: l3\nName: x\n%%\nRef: L1")}));
        QVERIFY(!mergedAs(Document::ZoneFile, {m_rooms, m_rooms + three, rooms("L1", "L3")}));
        QVERIFY(!mergedAs(Document::ZoneFile,
                          {m_rooms, rooms("Yard", "Pit"), m_rooms.first(m_rooms.indexOf("Ref: L2"))}));
        QVERIFY(!mergedAs(Document::ZoneFile, {m_rooms, rooms("Yard\n", "Yard\nExits: N→L1\n"),
                                               rooms("W→L1\n", "W→L1\n S→L1\n")}));
        QVERIFY(refusal(mergeFiles(Document::ZoneFile, {"A: 1\n", "A: 2\n", QByteArray("A\0:\0", 4)}))
                    .contains(u"UTF-8"));
    }

    void takingEitherSideOfEveryConflictLosesNothingOfIt()
    {
        QRandomGenerator random(8);
        const auto mutated = [&](const QByteArray &bytes) {
            QByteArrayList lines = bytes.split('\n');
            for (int change = random.bounded(1, 4); change > 0; --change) {
                const int at = random.bounded(int(lines.size()) - 1);
                if (random.bounded(2))
                    lines.removeAt(at);
                else
                    lines.insert(at, random.bounded(2) ? pick(random, lines)
                                                       : "x" + QByteArray::number(random.generate()));
            }
            return lines.join('\n');
        };
        for (int round = 0; round < 2000; ++round) {
            const QByteArray &base = round % 2 ? m_hall : m_rooms;
            const Versions<QByteArray> files{base, mutated(base), mutated(base)};
            const Merged result = accepted(mergeFiles(round % 2 ? Document::Map : Document::ZoneFile, files));
            QCOMPARE(conflictMarkerIn(result.bytes)
                         .transform([](ByteRange marker) { return marker.begin; })
                         .value_or(-1),
                     result.firstConflict);
            for (const QByteArray &line :
                 round % 2 ? QByteArrayList() : (files.ours + files.theirs).split('\n'))
                QVERIFY2(!line.startsWith('x') || result.bytes.contains(line),
                         files.ours + "----\n" + files.theirs);
        }
    }
};

WORLDJAR_SUITE(MergeTest)
#include "merge_test.moc"
