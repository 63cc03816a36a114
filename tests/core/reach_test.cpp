#include "core/map/reach/player_view.h"
#include "core/map/reach/reach.h"
#include "core/play/walk.h"
#include "tests/core/maps.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;

class ReachTest : public QObject
{
    Q_OBJECT

    const Legend m_legend;
    const MapFile m_keep{levelOf(0, "##########/#.-d.%#.#./#.#S####L#/###..###.#")
                         + levelOf(-10, "###u#..#/########", {0, 1})};

    /// Every move that the walking player can make, one by one.
    QList<MapPosition> walkedFrom(const MapFile &map, MapPosition start) const
    {
        QList<MapPosition> found{start};
        for (qsizetype next = 0; next < found.size(); ++next) {
            QList<Result<MapPosition>> moves{play::climb(map, m_legend, found[next], Passage::Up),
                                             play::climb(map, m_legend, found[next], Passage::Down)};
            for (int way = 0; way < 9; ++way)
                moves.append(play::walk(map, m_legend, found[next], {way % 3 - 1, way / 3 - 1}));
            for (Result<MapPosition> move : std::as_const(moves)) {
                if (move && m_legend[map.level(move->z).at(move->cell)].is(LegendEntry::Fall))
                    move = play::climb(map, m_legend, *move, Passage::Fall);
                if (move && !found.contains(*move))
                    found.append(*move);
            }
        }
        found.removeIf([&](MapPosition at) { return !m_legend.isPassable(map.level(at.z).at(at.cell)); });
        return found;
    }

private slots:
    void tellsFreeGroundFromSecretSealedAndOneWay()
    {
        const Reach reach = accepted(reachFrom(m_keep, m_legend, {{1, 1}, 0}));
        QCOMPARE(reach.reached, 8);
        QCOMPARE(reach.at({{3, 1}, -10}), Access::Free);
        QCOMPARE(reach.at({{6, 1}, -10}), Access::NoWayBack);
        QCOMPARE(reach.at({{4, 3}, 0}), Access::BehindDoor);
        QCOMPARE(reach.at({{7, 1}, 0}), Access::Sealed);
        QCOMPARE(reach.at({{5, 1}, 0}), Access::None);
        QCOMPARE(reach.regions.size(), 5);
    }

    void refusesAStartWhereNobodyStands()
    {
        QVERIFY(refusal(reachFrom(m_keep, m_legend, {{0, 0}, 0})).contains(u"Wall"));
        QVERIFY(refusal(reachFrom(m_keep, m_legend, {{99, 0}, 0})).contains(u"no cell"));
        QVERIFY(refusal(reachFrom(m_keep, m_legend, {{1, 1}, 3})).contains(u"no level"));
        QVERIFY(refusal(reachFrom(MapFile(levelOf(0, ".") + levelOf(0, ".", {30000, 30000})), m_legend, {}))
                    .contains(u"at most"));
    }

    void routesTakeTheFewestMovesAndAvoidSecretsIfTheyCan()
    {
        const Route fall = accepted(shortestRoute(m_keep, m_legend, {{1, 1}, 0}, {{6, 1}, -10}));
        QCOMPARE(fall.cells.size(), 7);
        QVERIFY(!fall.needsDoor);
        QVERIFY(accepted(shortestRoute(m_keep, m_legend, {{1, 1}, 0}, {{4, 3}, 0})).needsDoor);
        QVERIFY(!shortestRoute(m_keep, m_legend, {{6, 1}, -10}, {{1, 1}, 0}));
        QCOMPARE(accepted(shortestRoute(MapFile(levelOf(0, ".S./.#./...")), m_legend, {}, {{2, 0}, 0}))
                     .cells.size(),
                 5);
    }

    void agreesWithWalkingOnRandomMaps()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 40; ++round) {
            QByteArray bytes;
            for (int z = 0; z > -3; --z) {
                QByteArray drawing;
                for (int cell = 0; cell < 30; ++cell)
                    drawing += QByteArray(cell % 6 == 0 && cell > 0 ? "/" : "")
                               + (cell == 0 ? '.' : pick(random, QByteArray("...#####T_%ud")));
                bytes += levelOf(z, drawing, {z == -1 ? 1 : 0, 0});
            }
            const MapFile map(bytes);
            const QList<MapPosition> walked = walkedFrom(map, {});
            QCOMPARE(accepted(reachFrom(map, m_legend, {})).reached, walked.size());
            QVERIFY(shortestRoute(map, m_legend, {}, walked.last()));
        }
    }

    void playersCannotTellASecretRoomFromRock()
    {
        const auto seen = [&](const QByteArray &bytes, const MapSecrets &secrets = {{{{1, 1}, 0}}}) {
            return accepted(playersView(MapFile(bytes), m_legend, secrets)).bytes();
        };
        const QByteArray secret = levelOf(0, "#########/#.e..S.d#/#########") + levelOf(-10, "u", {7, 1});
        QCOMPARE(seen(secret), seen(levelOf(0, "#########/#....####/#########")));
        QVERIFY(seen(secret).endsWith(rowsOf("######/#....#/######")));
        QVERIFY(seen(secret, {{{{6, 1}, 0}}}).contains("up"));
        QVERIFY(!seen(secret, {{{{6, 1}, 0}}, {-10}}).contains("up"));
        QCOMPARE(seen(secret, {}), "");
        QVERIFY(seen(levelOf(0, "...L.#."), {}).endsWith(rowsOf("...L.#.")));
        QVERIFY(seen(levelOf(0, "...L.#."), {{{{0, 0}, 0}}}).endsWith('\n' + rowsOf("...L.#")));
        // Past a counter they see a little way, but never what lies behind a secret.
        const QByteArray header = "<z>0</z> <x>0</x> <y>0</y>\n";
        QVERIFY(seen(header + ". ==. . . . \n", {{{{0, 0}, 0}}}).endsWith("\n. ==. . \n"));
        QVERIFY(seen(header + ". ==. . \n. SD. . \n", {{{{0, 0}, 0}}}).endsWith("\n. ==\n. []\n"));
    }

    void aPicturesFrameShowsNoHiddenWing()
    {
        const MapFile map(levelOf(0, "#########/#...S...#/#########/#########"));
        QCOMPARE(accepted(playersView(map, m_legend, {{{{5, 1}, 0}}})).level(0).bounds(), QRect(4, 0, 5, 3));
    }

    void theCommandLineListsWhatIsLeftOut()
    {
        const Scratch folder;
        const QString map = folder.path(u"m.txt"_s);
        put(map, levelOf(0, "..#.../###S##/###.##"));
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli({u"reach"_s, map, u"--from=3,0,0"_s, u"--json"_s}).out);
        QCOMPARE(json[u"reached"].toInt(), 3);
        QCOMPARE(json[u"unreached"].toArray(),
                 QJsonArray({QJsonObject{{"x", 0}, {"y", 0}, {"z", 0}, {"cells", 2}, {"behindDoor", false}},
                             QJsonObject{{"x", 3}, {"y", 2}, {"z", 0}, {"cells", 1}, {"behindDoor", true}}}));
        QCOMPARE(runCli({u"reach"_s, map, u"--from=0,0,0"_s, u"--to=1,0,0"_s}).out, "0,0,0\n1,0,0\n");
        QCOMPARE(runCli({u"reach"_s, map, u"--from=2,0,0"_s}).status, 1);
        QCOMPARE(runCli({u"reach"_s, map, u"--from=2,0"_s}).status, 2);
    }
};

WORLDJAR_SUITE(ReachTest)
#include "reach_test.moc"
