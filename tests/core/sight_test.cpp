#include "core/map/sight.h"
#include "tests/core/maps.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;

class SightTest : public QObject
{
    Q_OBJECT

    Legend m_legend;

    Sight sight(Eyes eyes = {}, const QString &file = u"m.txt"_s) const
    {
        return {m_legend, Jar(), file, eyes};
    }
    QString rowSeen(const QByteArray &row, const QString &file = u"m.txt"_s) const
    {
        const MapFile map("<z>0</z>\n" + row + '\n');
        return Sight::rowsOf(sight({}, file).from(map.level(0), {3, 0}), {3, 0})[3];
    }

private slots:
    void agreesWithTheGameAtEveryRecordedPlace()
    {
        NEEDS_CORPUS();
        const QJsonArray cases = corpusCases(u"sight.json"_s);
        QCOMPARE(cases.size(), 106);
        for (const QJsonValue one : cases) {
            const QString name = one[u"map"].toString();
            const MapFile map(contentsOf(corpusPath(u"dragons-spine/maps/"_s + name)));
            const QPoint place(one[u"at"][0].toInt(), one[u"at"][1].toInt());
            const Level level = map.level(one[u"at"][2].toInt());
            Cells rolls;
            for (const QJsonValue roll : one[u"rolled"].toArray()) {
                const QPoint cell(roll[0].toInt(), roll[1].toInt());
                const Glyph glyph = Glyph::fromText(roll[2].toString());
                rolls.set(cell, glyph);
                bool isPossible = glyph == m_legend.floor() && level.at(cell) == glyph;
                for (quint64 seed = 0; seed < 2000 && !isPossible; ++seed)
                    isPossible = sight({.seed = seed}).rolled(level, cell) == glyph;
                QVERIFY2(isPossible, qPrintable(u"%1 %2,%3"_s.arg(name).arg(cell.x()).arg(cell.y())));
            }
            QCOMPARE(Sight::rowsOf(sight({}, name).from(level, place, rolls), place),
                     one[u"rows"].toVariant().toStringList());
        }
    }

    void disguisesAndBlocks()
    {
        QCOMPARE(rowSeen("e]eec0. dtSD. "), u"[_. . . dn[]  "_s);
        QCOMPARE(rowSeen(". WW~1. ##HD. "), u"  ~~~~. ##--  "_s);
        QCOMPARE(rowSeen(".   ??. \\ Qq. "), u"  /\\. . \\ Qq. "_s);
        QCOMPARE(rowSeen(". . . . VD. . "), u". . . . |     "_s);
        QCOMPARE(rowSeen(". . . . VD. . ", u"Underkingdom.txt"_s), u". . . . ##. . "_s);
    }

    void seesRoundCornersAsTheGameDoes()
    {
        const MapFile map(levelOf(0, "..../.#../..../...."));
        QCOMPARE(Sight::rowsOf(sight().from(map.level(0), {0, 0}), {0, 0}).sliced(3),
                 QStringList(
                     {u"      . . . . "_s, u"      . []. . "_s, u"      . .     "_s, u"      . .     "_s}));
    }

    void darknessYieldsToNightVision()
    {
        const MapFile map("<z>0</z>\n??. \n<z>5</z> alwaysdark=true\n. . \n");
        QVERIFY(sight().from(map.level(0), {0, 0}).isEmpty());
        QCOMPARE(sight().from(map.level(0), {1, 0}).count(), 2);
        QVERIFY(sight().from(map.level(5), {1, 0}).isEmpty());
        QCOMPARE(sight({.hasNightVision = true}).from(map.level(5), {1, 0}).count(), 2);
    }

    void saysFromWhereACellIsSeen()
    {
        const MapFile map(levelOf(0, "......-.."));
        QCOMPARE(sight().onto(map.level(0), {5, 0}).bounds(), QRect(2, 0, 5, 1));
        const MapFile dark("<z>0</z>\n. ??. \n");
        QCOMPARE(sight().onto(dark.level(0), {2, 0}).count(), 2);
    }

    void forestsFollowTheLevelsDensity()
    {
        const auto wholeTrees = [&](const QByteArray &density) {
            const MapFile map("<z>0</z> <f>" + density + "</f>\n" + QByteArray("{}").repeated(1000) + '\n');
            int count = 0;
            for (int x = 0; x < 1000; ++x)
                count += sight().rolled(map.level(0), {x, 0}).text() == u"@@" ? 1 : 0;
            return count;
        };
        QCOMPARE(wholeTrees("medium"), 0);
        QVERIFY(std::abs(wholeTrees(" Heavy ") - 500) < 60);
        QVERIFY(std::abs(wholeTrees("very_heavy") - 875) < 60);
    }

    void aWorldsLegendSaysHowItsGlyphsAreSeen()
    {
        const Jar own("Glyph: |Qq|\nDrawn: |,,|\nSight: opaque\n%%\nGlyph: |FF|\nSight: misty\n");
        const Legend legend(&own);
        const MapFile map("<z>0</z>\n. FFQq. \n");
        QCOMPARE(Sight(legend, own, {}).from(map.level(0), {0, 0}).toText(), u". FF,,\n"_s);
        QCOMPARE(legend.faults().size(), 1);
    }

    void theCommandLinePrintsSevenRows()
    {
        const Scratch folder;
        const QString map = folder.path(u"m.txt"_s);
        put(map, levelOf(0, "#.eS."));
        const Run run = runCli({u"look"_s, map, u"--at=1,0,0"_s, u"--json"_s});
        QCOMPARE(run.status, 0);
        const QJsonArray rows = QJsonDocument::fromJson(run.out)[u"rows"].toArray();
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[3].toString(), u"    []. . []  "_s);
        QCOMPARE(runCli({u"look"_s, map, u"--at=1,0,0"_s}).out.count('\n'), 7);
        QCOMPARE(runCli({u"look"_s, map, u"--at=1,0"_s}).status, 2);
        QCOMPARE(runCli({u"look"_s, map, u"--at=1,0,9"_s}).status, 1);
        QCOMPARE(runCli({u"look"_s, map, u"--at=2147483647,0,0"_s}).status, 1);
    }
};

WORLDJAR_SUITE(SightTest)
#include "sight_test.moc"
