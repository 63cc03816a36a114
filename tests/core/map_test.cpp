#include "core/map/faults.h"
#include "core/map/passages.h"
#include "core/map/shapes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;

class MapTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;

    static QJsonArray summaryOf(const MapFile &map)
    {
        QJsonArray levels;
        for (const MapPart &part : map.parts()) {
            QString cells;
            for (int y = part.header.y; const MapRow &row : part.rows) {
                std::vector<Glyph> glyphs(row.width);
                map.readRow(row, 0, glyphs);
                for (int x = part.header.x; const Glyph glyph : glyphs) {
                    if (glyph != voidGlyph)
                        cells += QString::number(x) + u' ' + QString::number(y) + u' ' + glyph.text() + u'\n';
                    ++x;
                }
                ++y;
            }
            levels.append(QJsonObject{
                {u"z"_s, part.header.z},
                {u"x"_s, part.header.x},
                {u"y"_s, part.header.y},
                {u"name"_s, part.header.name ? QJsonValue(*part.header.name) : QJsonValue()},
                {u"line"_s, part.line + 1},
                {u"cells"_s, cells.count(u'\n')},
                {u"sha256"_s,
                 toText(QCryptographicHash::hash(cells.toUtf8(), QCryptographicHash::Sha256).toHex())}});
        }
        return levels;
    }

private slots:
    void readsHeadersAndRows()
    {
        const MapFile map("//c\r\n<n>Top</n><y>-2</y> alwaysdark=true <z> +4</z> "
                          "alignment=evil\r\n<autonomy>\r\n</autonomy>\r\n[].\r\n\r\n//x\r\n  é]~~");
        QCOMPARE(map.parts().size(), 1);
        const Level level = map.level(4);
        QCOMPARE(level.header().name, u"Top"_s);
        QVERIFY(level.header().has("dark") && !level.header().has("outdoor"));
        QCOMPARE(level.header().alignment, "evil");
        QCOMPARE(level.bounds(), QRect(0, -2, 3, 2));
        QCOMPARE(cellsIn(level, level.bounds()).toText(), u"[]. \n  é]~~\n"_s);
        QVERIFY(!level.at({2, -2}).exists());
        QVERIFY(map.blockOf(4));
        QCOMPARE(map.rangeOf({{2, -1}, 4})->in(map.bytes()), "~~");
        QVERIFY((map.positionAt(map.bytes().size() - 1) == MapPosition{{2, -1}, 4}));
    }

    void opensWhatTheGameRejects_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("kind");
        QTest::newRow("orphan") << "~~\n<z>1</z>\n[]\n"_ba << int(MapFault::RowBeforeHeader);
        QTest::newRow("number") << "<z>1</z><x>32768</x>\n[]\n"_ba << int(MapFault::BadTag);
        QTest::newRow("z in a comment") << "<z>1</z>\n// <z> is height\n[]\n"_ba << int(MapFault::BadTag);
        QTest::newRow("fire") << "<z>1</z>\n[]*r\n"_ba << int(MapFault::BadFire);
        QTest::newRow("open block") << "<z>1</z>\n<autonomy>\n\t<a>b</a>\n[]\n"_ba << int(MapFault::BadBlock);
        QTest::newRow("overlap") << "<z>1</z>\n[]  \n<z>1</z><x>1</x>\n~~\n"_ba << int(MapFault::Overlap);
    }
    void opensWhatTheGameRejects()
    {
        QFETCH(QByteArray, text);
        const MapFile map(text);
        const QList<MapFault> faults = mapFaults(map, m_legend);
        QCOMPARE(faults.size(), 1);
        QTEST(int(faults[0].kind), "kind");
        QCOMPARE(map.level(1).at({0, 0}).text(), u"[]"_s);
    }

    void agreesWithTheLoader()
    {
        NEEDS_CORPUS();
        const QJsonArray cases = corpusCases(u"map.json"_s);
        QCOMPARE(cases.size(), 51);
        for (const QJsonValue item : cases) {
            const MapFile map(item[u"input"].toString().toUtf8());
            QVERIFY2(mapFaults(map, m_legend).isEmpty() != item[u"fatal"].toBool(),
                     qPrintable(item[u"name"].toString()));
            if (!item[u"fatal"].toBool())
                QCOMPARE(summaryOf(map), item[u"levels"].toArray());
        }
        for (const QString &path : corpusFiles(u"dragons-spine"_s, u"*.txt"_s)) {
            const QByteArray answer =
                contentsOf(corpusPath(u"expected/dragons-spine/%1.json"_s.arg(QFileInfo(path).fileName())));
            for (const QByteArray &bytes : variantsOf(contentsOf(path)).first(4))
                QCOMPARE(summaryOf(MapFile(bytes)), QJsonDocument::fromJson(answer)[u"levels"].toArray());
            QVERIFY2(mapFaults(MapFile(contentsOf(path)), m_legend).isEmpty(), qPrintable(path));
        }
    }

    void anySpliceReadsLikeAFreshParse()
    {
        const QByteArrayList pieces{"[][][]", "~~\n", "\n", "\r\n",           "\n<z>1</z>\n",    "//",
                                    "<",      "",     "é",  "\n<autonomy>\n", "\n</autonomy>\n", ". . . \n"};
        QRandomGenerator random(4);
        MapFile map;
        for (int step = 0; step < 4000; ++step) {
            if (step % 50 == 0)
                map = MapFile("<z>0</z>\n[][]\n. . \n[][]");
            const qsizetype begin = random.bounded(map.bytes().size() + 1);
            map.apply(
                {{{begin, std::min(map.bytes().size(), begin + random.bounded(4))}, pick(random, pieces)}});
            const MapFile fresh(map.bytes());
            QVERIFY(map.lines() == fresh.lines() && map.parts() == fresh.parts()
                    && map.blocks() == fresh.blocks());
            QVERIFY(MapFile::fromLines(map.bytes(), map.lines()));
        }
    }

    void followsStairsAndFalls()
    {
        const MapFile map("<z>10</z>\n[]dn\n. . \n<z>0</z>\n. %%\nup. \n<z>-10</z>\n[][]\n[]~~\n");
        const Passages passages(map, m_legend);
        QVERIFY((passages.follow({{1, 0}, 10}, Passage::Down)->position == MapPosition{{0, 1}, 0}));
        QVERIFY(!passages.follow({{0, 1}, 0}, Passage::Up)->isPartner); // the game never looks north-east
        QVERIFY((passages.follow({{1, 0}, 0}, Passage::Fall)->position == MapPosition{{1, 1}, -10}));
        QVERIFY(!passages.follow({{0, 0}, 0}, Passage::Down));
    }

    void stairsOffTheTopOrBottomLeadToTheRespawnPoint()
    {
        const MapFile map("<z>10</z>\nup. \n<z>0</z>\n. dn\n");
        const Passages passages(map, m_legend);
        QVERIFY(!passages.follow({{0, 0}, 10}, Passage::Up));
        QVERIFY(!passages.follow({{1, 0}, 0}, Passage::Down));
    }

    void findsTheRealMapsStrandedExits()
    {
        NEEDS_CORPUS();
        int exits = 0, respawns = 0, fallbacks = 0, lostFalls = 0;
        for (const QString &path : corpusFiles(u"dragons-spine"_s, u"*.txt"_s)) {
            const MapFile map(contentsOf(path));
            const Passages passages(map, m_legend);
            for (const int z : map.heights()) {
                cellsIn(map.level(z), map.level(z).bounds()).forEach([&](QPoint cell, Glyph glyph) {
                    for (const Passage way : passages.from(glyph)) {
                        const auto arrival = passages.follow({cell, z}, way);
                        exits += way != Passage::Fall;
                        (way == Passage::Fall ? lostFalls : respawns) += !arrival;
                        fallbacks += arrival && !arrival->isPartner;
                    }
                });
            }
        }
        // The counts that the game's own search gives.
        QCOMPARE((QList{exits, respawns, fallbacks, lostFalls}), (QList{494, 22, 5, 407}));
    }

    void aWorldCanOverrideTheLegend()
    {
        QCOMPARE(m_legend[Glyph::fromText(u".%")].name, u"Floor"_s);
        QVERIFY(!m_legend.knows(Glyph::fromText(u".%")) && m_legend.isFatal(Glyph::fromText(u"*r")));
        const Jar rename("Glyph: |[]|\nName: Hedge\nLight: #010203 #040506\n");
        const Legend renamed(&rename);
        QCOMPARE(renamed[renamed.wall()].name, u"Hedge"_s);
        QCOMPARE(renamed[renamed.wall()].look.light.paper, 0x040506U);
        QVERIFY(!renamed.isPassable(renamed.wall()));
        const Jar other("Game: Mine\nWall: |##|\n%%\nGlyph: |##|\nTraits: blocks\n");
        const Legend replaced(&other);
        QCOMPARE(replaced.entries().size(), 3);
        QVERIFY(!replaced.isPassable(replaced.wall()) && !replaced.isFatal(Glyph::fromText(u"*r")));
    }
};

WORLDJAR_SUITE(MapTest)
#include "map_test.moc"
