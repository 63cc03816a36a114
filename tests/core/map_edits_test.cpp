#include "core/map/faults.h"
#include "core/map/header_edits.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/map/reshape/reshape.h"
#include "core/map/shapes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class MapEditsTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;
    static constexpr Glyph wall{u'[', u']'};

    static QByteArray after(MapFile map, const Result<Splices> &splices)
    {
        map.apply(accepted(splices));
        return map.bytes();
    }
    Result<Splices> paint(const MapFile &map, QPoint cell, QStringView glyph) const
    {
        return paintCells(map, 0, {cell, Glyph::fromText(glyph)}, m_legend);
    }
    QByteArray painted(const QByteArray &bytes, QPoint cell, QStringView glyph) const
    {
        return after(MapFile(bytes), paint(MapFile(bytes), cell, glyph));
    }
    static QByteArray withHeader(const QByteArray &line, const std::function<void(Header &)> &change)
    {
        const MapFile map(line);
        Header header = map.parts()[0].header;
        change(header);
        return after(map, setHeader(map, 0, header));
    }

    Cells randomStroke(QRandomGenerator &random, const Level &level) const
    {
        const QRect near = level.bounds().adjusted(-3, -3, 3, 3);
        const QPoint at(random.bounded(near.left(), near.right()), random.bounded(near.top(), near.bottom()));
        const QRect box(at, QSize(random.bounded(1, 9), random.bounded(1, 9)));
        const Glyph glyph =
            random.bounded(5) == 0 ? voidGlyph : m_legend.entries()[random.bounded(1, 100)].glyph;
        switch (random.bounded(6)) {
        case 0:
            return rectangleShape(box, random.bounded(2) == 0, glyph);
        case 1:
            return ellipseShape(box, random.bounded(2) == 0, glyph);
        case 2:
            return roomShape(box, wall, glyph);
        case 3:
            return connectedCells(level, at).tiledWith({{}, glyph}, {});
        case 4:
            return CellTransform{CellTransform::Kind(random.bounded(5)), box, {2, -1}}(cellsIn(level, box),
                                                                                       m_legend);
        default:
            return {at, glyph};
        }
    }

    void paintAtRandom(const QByteArray &original, int strokes, QRandomGenerator &random) const
    {
        const auto visible = [](const Cells &cells) {
            return cells.mapped([](QPoint, Glyph glyph) { return glyph == voidGlyph ? Glyph() : glyph; });
        };
        MapFile map(original);
        QList<Splices> history;
        for (int i = 0; i < strokes; ++i) {
            const int z = pick(random, map.heights());
            const MapFile before = map;
            const Cells stroke = randomStroke(random, before.level(z));
            const auto splices = paintCells(map, z, stroke, m_legend);
            if (!splices)
                continue;
            history.prepend(map.apply(*splices));
            QVERIFY(map.parts() == MapFile(map.bytes()).parts() && mapFaults(map, m_legend).isEmpty());
            Cells expected = cellsIn(before.level(z), before.level(z).bounds());
            expected.lay(stroke);
            QVERIFY(visible(cellsIn(map.level(z), map.level(z).bounds())) == visible(expected));
            const auto otherLevels = [z](const MapFile &file) { return after(file, deleteLevel(file, z)); };
            QCOMPARE(otherLevels(map), otherLevels(before));
        }
        QCOMPARE_GT(history.size(), strokes / 2);
        for (const Splices &inverse : std::as_const(history))
            map.apply(inverse);
        QCOMPARE(map.bytes(), original);
    }

private slots:
    void paintsOnlyThePair()
    {
        QCOMPARE(painted("<z>0</z>\r\n[][]\r\n[]\r\n", {1, 0}, u"~~"), "<z>0</z>\r\n[]~~\r\n[]\r\n");
        QCOMPARE(painted("<z>0</z>\n\xE9][\r]..\n", {1, 0}, u"~~"), "<z>0</z>\n\xE9]~\r~..\n");
        QCOMPARE(painted("<z>0</z>\n[]\n", {0, 0}, u"  "), "<z>0</z>\n  \n");
        QCOMPARE(painted("<z>0</z>\n[].", {1, 0}, u". "), "<z>0</z>\n[].");
        QCOMPARE(painted("<z>0</z>\n[]\n", {5, 5}, u"  "), "<z>0</z>\n[]\n");
    }

    void growsPastEveryEdge()
    {
        QCOMPARE(painted("<z>0</z>\n[].\n[]", {3, 0}, u"~~"), "<z>0</z>\n[].   ~~\n[]");
        QCOMPARE(painted("<z>0</z>\r\n[]", {1, 2}, u"~~"), "<z>0</z>\r\n[]\r\n  \r\n  ~~");
        QCOMPARE(painted("<z>0</z> <n>A</n>\n//ruler\n[]\n", {-1, -1}, u"~~"),
                 "<z>0</z> <x>-1</x> <y>-1</y> <n>A</n>\n//ruler\n~~\n  []\n");
        QCOMPARE(painted("<z>0</z>\n<autonomy>\n</autonomy>", {0, 0}, u"~~"),
                 "<z>0</z>\n<autonomy>\n</autonomy>\n~~");
        QCOMPARE(painted("<z>0</z>", {-1, 0}, u"~~"), "<z>0</z> <x>-1</x>\n~~");
    }

    void refusesCorruption()
    {
        const MapFile map("<z>0</z>\n[]<z[]\n");
        QVERIFY(refusal(paint(map, {0, 0}, u"//")).contains(u"comment"));
        QVERIFY(refusal(paint(map, {0, 1}, u"<<")).contains(u"header"));
        QVERIFY(refusal(paint(map, {2, 0}, u"> ")).contains(u"<z>"));
        QVERIFY(refusal(paint(map, {1, 0}, u"*r")).contains(u"*r"));
        QVERIFY(refusal(paint(map, {1, 0}, u"\t ")).contains(u"ASCII"));
        QVERIFY(refusal(paint(map, {-40000, 0}, u"[]")).contains(u"32768"));
        QVERIFY(refusal(paint(map, {30000, 30000}, u"[]")).contains(u"grow past"));
        const MapFile parts("<z>0</z>\n[]\n[]\n<z>0</z><x>1</x><y>1</y>\n[]\n");
        QVERIFY(!overlapIn(MapFile(after(parts, paint(parts, {3, 1}, u"~~"))), 0));
    }

    void drawsShapes()
    {
        QCOMPARE(roomShape({0, 0, 3, 3}, wall, m_legend.floor()).toText(), u"[][][]\n[]. []\n[][][]\n"_s);
        QCOMPARE(ellipseShape({0, 0, 5, 5}, false, wall).toText(),
                 u"  [][][]\n[][]  [][]\n[]      []\n[][]  [][]\n  [][][]\n"_s);
        for (int size = 0; size < 144; ++size) {
            const QRect box(0, 0, size % 12 + 1, size / 12 + 1);
            QCOMPARE(ellipseShape(box, size % 2 == 0, wall).bounds(), box);
        }
        QCOMPARE(cellsBetween({0, 0}, {-3, 1}), (QList<QPoint>{{0, 0}, {-1, 0}, {-2, 1}, {-3, 1}}));
        const MapFile map("<z>0</z>\n. []. \n. . []. \n");
        QCOMPARE(connectedCells(map.level(0), {0, 0}).count(), 3);
        QCOMPARE(cellsHolding(map.level(0), m_legend.floor()).count(), 5);
        QCOMPARE(glyphCounts(map.level(0)).value(wall), 2);
        const Cells strip = Cells::fromText(u"/\\--\r\n"_s);
        QCOMPARE((CellTransform{CellTransform::FlipAcross, strip.bounds()})(strip, m_legend).toText(),
                 u"--/\\\n"_s);
        QCOMPARE((CellTransform{CellTransform::TurnRight, strip.bounds()})(strip, m_legend).toText(),
                 u"/\\\n| \n"_s);
    }

    void rewritesOnlyTheHeaderItem()
    {
        QCOMPARE(withHeader("<y>1</y><z>2</z>  <n>A</n> // hm",
                            [](Header &h) {
                                h.flags << "icy";
                                h.y = 5;
                            }),
                 "<y>5</y><z>2</z>  <n>A</n> icy=true // hm");
        QCOMPARE(
            withHeader("<z>2</z> alwaysdark=true outdoor=true", [](Header &h) { h.flags.removeAll("dark"); }),
            "<z>2</z> outdoor=true");
        QCOMPARE(withHeader("<z>2</z> <n>Old name/n> icy=true", [](Header &h) { h.name = u"New"_s; }),
                 "<z>2</z> <n>New</n> icy=true");
        QCOMPARE(withHeader("<z>2</z> <f>none</f> alignment=evil",
                            [](Header &h) {
                                h.forest.reset();
                                h.alignment = "amoral";
                            }),
                 "<z>2</z> alignment=amoral");
        QVERIFY(refusal(formatHeader({.name = u"spicy=true"_s})).contains(u"flag"));
        QVERIFY(refusal(formatHeader({.name = u"a<x>"_s})).contains(u"tag"));
    }

    void tidiesWithoutLosingAnything()
    {
        const MapFile map("<y>1</y><z>2</z> outdoor=true <l>dim</l> mine=1 dark=true icy=false // "
                          "why\r\n[]\r\n<z>3</z> <n>A<n>\r\n");
        QCOMPARE(after(map, tidyHeaders(map)),
                 "// why\r\n<z>2</z> <x>0</x> <y>1</y> <n>2</n> <l>dim</l> alwaysdark=true mine=1 "
                 "outdoor=true\r\n[]\r\n<z>3</z> <n>A<n>\r\n");
    }

    void editsLevels()
    {
        const QByteArray block =
            "<autonomy>\n<artifact><x>4</x><y>5</y></artifact>\n<uniqueEntity><entity>orc</"
            "entity><lairCells>1|2</lairCells></uniqueEntity>\n</autonomy>\n";
        const MapFile map("//file\n<z>0</z>\n" + block + "[]\n//cellar\n<z>-5</z>\n~~");
        QVERIFY(after(map, shiftLevel(map, 0, {1, -2}))
                    .contains("<x>1</x> "
                              "<y>-2</y>\n<autonomy>\n<artifact><x>5</x><y>3</y></"
                              "artifact>\n<uniqueEntity><entity>orc</entity><lairCells>2|0<"));
        QCOMPARE(after(map, duplicateLevel(map, 0, 9)), map.bytes() + "\n<z>9</z>\n" + block + "[]");
        QCOMPARE(after(map, deleteLevel(map, 0)), "//file\n//cellar\n<z>-5</z>\n~~");
        QCOMPARE(after(map, addLevel(map, {.z = 1, .name = u"Up"_s}, {2, 1}, m_legend)),
                 map.bytes() + "\n<z>1</z> <x>0</x> <y>0</y> <n>Up</n>\n[][]");
        QVERIFY(refusal(changeHeight(map, -5, 0)).contains(u"same places"));
        QCOMPARE(MapFile(after(map, changeHeight(map, 0, 7))).blocks()[0].z, 7);
        QVERIFY(after(map, setComments(map, 1, u"cellar\ndamp"_s)).contains("//cellar\n//damp\n<z>-5"));
        QVERIFY(!setComments(map, 1, u"<z>"_s));
        QCOMPARE(blockText(MapFile(after(map, setBlockText(map, -5, u"<asocial>true</asocial>"_s))), -5),
                 u"<asocial>true</asocial>"_s);
        QVERIFY(refusal(setBlockText(map, 0, u"<asocial>yes</asocial>"_s)).contains(u"true or false"));
        QVERIFY(!after(map, setBlockText(map, 0, {})).contains("autonomy"));
    }

    void randomStrokesChangeOnlyTheirCells()
    {
        QRandomGenerator random(5);
        for (const QByteArray &bytes : variantsOf(
                 "//the map\n<z>0</z>\n[][][]\n//c\n[].\n<z>1</z><x>-2</x>\n~~\n<z>0</z><x>6</x>\n{}\n"))
            paintAtRandom(bytes, 60, random);
    }

    void randomStrokesOnTheRealMaps()
    {
        NEEDS_CORPUS();
        QRandomGenerator random(6);
        for (const QString &path : corpusFiles(u"dragons-spine"_s, u"*.txt"_s)) {
            paintAtRandom(pick(random, variantsOf(contentsOf(path)).first(4)), 30, random);
            const MapFile map(contentsOf(path));
            const MapFile tidy(after(map, tidyHeaders(map)));
            QVERIFY(tidyHeaders(tidy).isEmpty() && tidy.cellCount() == map.cellCount());
            for (int i = 0; i < map.parts().size(); ++i) {
                Header header = map.parts()[i].header;
                header.name = header.name ? header.name : tidy.parts()[i].header.name;
                QVERIFY(header == tidy.parts()[i].header);
            }
        }
    }
};

WORLDJAR_SUITE(MapEditsTest)
#include "map_edits_test.moc"
