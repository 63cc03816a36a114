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

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT

    const QByteArray m_hall =
        "<z>0</z> <x>0</x> <y>0</y> <n>Hall</n>\n[][][][]\n[]. . []\n[]. . []\n[]. . []\n[][][][]\n";

    static QByteArray merged(Document::Role role, const Versions<QByteArray> &files)
    {
        return accepted(mergeFiles(role, files)).bytes;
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
};

WORLDJAR_SUITE(MergeTest)
#include "merge_test.moc"
