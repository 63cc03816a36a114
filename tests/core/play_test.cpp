#include "core/play/session.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/transfer/refs.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

namespace {

constexpr QByteArrayView house =
    "Ref: A\nDisabled: FALSE\n%%\n"
    "Ref: L1\nName: Hall\nStart:\nExits: E→L2 N→L2\nBarrier: EXIT→N DENY→PLAYER\nInventory: D1 R1 G1 BAG "
    "ROPE !R2 CAT\n%%\n"
    "Ref: L2\nName: Yard\nExits: W→L1\nInventory: R1\n%%\n"
    "Ref: D1\nName: an oak door\nAlias: DOOR\nDoor: EXIT→E\nNarrative:\n%%\n"
    "Ref: R1\nName: a red ball\nAlias: +RED BALL\nWriting: Mine.\n%%\n"
    "Ref: R2\nName: a hidden ball\nAlias: BALL\n%%\n"
    "Ref: G1\nName: a green ball\nAlias: +GREEN:BALL\nVeto: DROP→It sticks.\n%%\n"
    "Ref: BAG\nName: a bag\nAlias: BAG\nInventory:\n%%\n"
    "Ref: CAT\nName: a cat\nAlias: CAT\nHealth: MAXIMUM→1 RESTORE→1 AFTER→1m\n%%\n"
    "Ref: BELL\nCmd_Pull: It rings {1d1+2} times {oops}.\n%%\n"
    "Ref: ROPE\nName: a rope\nAlias: ROPE\nNarrative:\nCmd_Pull: @BELL\n%%\n";

constexpr QByteArrayView farm =
    "Ref: A\nDisabled: FALSE\n%%\n"
    "Ref: L1\nName: Loft\nStart:\nExits: D→L2\nInventory: TRAP DUCK BIN SMITH\n%%\n"
    "Ref: L2\nName: Stall\nExits: U→L3\n%%\n"
    "Ref: L3\nName: Roof\nExits:\n%%\n"
    "Ref: TRAP\nName: a flap\nAlias: FLAP\nDoor: EXIT→D OPEN\nNarrative:\nVeto: OPEN→Jammed.\n%%\n"
    "Ref: DUCK\nName: a duck\nAlias: DUCK\nHealth: MAXIMUM→1 RESTORE→1 AFTER→1m\nHoldable: HAND\n%%\n"
    "Ref: BIN\nName: a bin\nAlias: BIN\nNarrative:\nInventory: RAT\nVeto: OPEN→No. : READ→No.\n%%\n"
    "Ref: RAT\nName: a rat\nAlias: RAT\nHealth: MAXIMUM→1 RESTORE→1 AFTER→1m\n%%\n"
    "Ref: SMITH\nName: a smith\nAlias: SMITH\nHealth: MAXIMUM→1 RESTORE→1 AFTER→1m\nBody: HAND→2 HEAD CHEST\n"
    "Inventory: A1 A2 T1 T2 T3\nWearing: A1 A2\nHolding: T1\nWielding: T2 T3\n\nSooty.\n%%\n"
    "Ref: A1\nName: a hat\nWearable: HEAD\n%%\nRef: A2\nName: an apron\nWearable: CHEST\n%%\n"
    "Ref: T1\nName: some tongs\n%%\nRef: T2\nName: a hammer\nWieldable: HAND\n%%\n"
    "Ref: T3\nName: a file\nWieldable: HAND\n%%\n";

struct Table
{
    explicit Table(World start = zonesOf({house.toByteArray()})) : world(std::move(start)) {}

    void edit(const Edit &change)
    {
        world.apply(change);
        game.followWorld();
    }
    play::Player &join(const QString &name)
    {
        return *accepted(game.join(
            name, [this, name](const Message &message) { heard[name] += terminalText(message, false); }));
    }
    /// What the last of these commands prints.
    QString run(const QString &lines)
    {
        for (const QString &line : lines.split(u';')) {
            heard.clear();
            game.run(ann, line);
        }
        return heard[u"Ann"_s].trimmed();
    }

    World world;
    play::Session game{world, 1, [this](const QString &, const Edit &change) {
                           edit(change);
                           return true;
                       }};
    QHash<QString, QString> heard;
    play::Player &ann = join(u"Ann"_s);
};

} // namespace

class PlayTest : public QObject
{
    Q_OBJECT
private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("reply");
        const QList<std::pair<const char *, const char *>> rows{
            {"get the green ball", "You get the green ball."},
            {"GET 2nd ball", "You get the green ball."},
            {"get all ball;i", "You currently have:\n  a red ball\n  a green ball"},
            {"get blue ball", "There is no 'blue' here.\nYou get the red ball."},
            {"get rope", "You cannot take the rope."},
            {"get cat", "The cat does not want to be taken."},
            {"get green ball;drop ball", "It sticks."},
            {"get red ball;put ball into bag;x bag", "You examine the bag.\n It contains a red ball."},
            {"get ball;put ball in bag;take red ball from bag", "You take the red ball from the bag."},
            {"get bag;put bag bag", "You cannot put something inside itself."},
            {"get ball;put ball in rope", "The rope is not a container."},
            {"get 2 ball;i", "You currently have:\n  a green ball"},
            {"get 9th ball", "You get the green ball."},
            {"get last ball", "You get the green ball."},
            {"get any ball", "You get the red ball."},
            {"get ball ball;i", "You currently have:\n  a red ball"},
            {"get red ball;x ball", "You examine the green ball."},
            {"get red ball;x my ball", "You examine the red ball."},
            {"x all ball", "Name just one thing to examine."},
            {"read ball", "You read the red ball. Mine."},
            {"e", "You can't go east, the oak door is blocking your way."},
            {"open door;e;close door;w", "You can't go west, the oak door is blocking your way."},
            {"get ball;open door;east", "[Yard]\n\n\nYou see a red ball here.\n\nYou see exits: west"},
            {"n", "You can't go north, something is blocking your way."},
            {"pull rope", "It rings 3 times {oops}."},
            {"pull cat", "You can't pull that."},
            {"roll 2d1", "You roll 2d1: [1 1] = 2."},
            {"xyzzy", "Eh? Type help for the commands."},
            {"@dig s", "You may not build here unless the host allows it."}};
        for (const auto &[lines, reply] : rows)
            QTest::newRow(lines) << lines << reply;
    }
    void answers()
    {
        QFETCH(QString, lines);
        QFETCH(QString, reply);
        Table table;
        QCOMPARE(table.run(lines), reply);
        QVERIFY(table.world.modifiedDocuments().isEmpty());
    }

    void aVetoCountsOnlyWhereTheCommandWouldWork()
    {
        Table table(zonesOf({farm.toByteArray()}));
        QCOMPARE(table.run(u"open bin"_s), u"The bin is not something you can open."_s);
        QCOMPARE(table.run(u"read bin"_s), u"There is nothing to read on the bin."_s);
        QCOMPARE(table.run(u"open flap"_s), u"The flap is already open."_s);
        QCOMPARE(table.run(u"close flap;open flap"_s), u"Jammed."_s);
    }

    void mobilesAreCarriedButAreNoContainers()
    {
        Table table(zonesOf({farm.toByteArray()}));
        QCOMPARE(table.run(u"get duck;take rat from bin;i"_s), u"You currently have:\n  a duck\n  a rat"_s);
        QCOMPARE(table.run(u"put duck in bin"_s), u"The duck does not want to be put into the bin."_s);
        QCOMPARE(table.run(u"x bin"_s), u"You examine the bin."_s);
        QVERIFY(table.run(u"take hat from smith"_s).startsWith(u"The smith does not want"));
    }

    void theFarRoomSharesADoorWhereverItsOwnExitLeads()
    {
        Table table(zonesOf({farm.toByteArray()}));
        QCOMPARE(table.run(u"d;close flap;u"_s), u"You can't go up, the flap is blocking your way."_s);
        table.edit(accepted(setValue(table.world, {0, 1}, u"Exits"_s, u"D→L3"_s)));
        QVERIFY(table.run(u"u"_s).startsWith(u"[Roof]"));
        QVERIFY(table.run(u"x flap"_s).endsWith(u"It is closed."));
    }

    void examineAndThePreviewShowWhatIsInUse()
    {
        Table table(zonesOf({farm.toByteArray()}));
        const QString text =
            u"Sooty. They are wearing a hat and an apron. They are holding some tongs while\nwielding a hammer."_s;
        QCOMPARE(table.run(u"x smith"_s), u"You examine the smith.\n"_s + text);
        const Zone &zone = zoneOf(table.world[0]);
        QCOMPARE(terminalText(describe(zone, zone.find(u"SMITH")), false), u"a smith\n"_s + text);
    }

    void agreesWithRecordedGames()
    {
        NEEDS_CORPUS();
        const QJsonArray games = corpusCases(u"play.json"_s);
        QVERIFY(!games.isEmpty());
        for (const QJsonValue game : games) {
            Table table(zonesOf({game[u"zone"].toString().toUtf8()}));
            for (const QJsonValue step : game[u"steps"].toArray())
                QCOMPARE(table.run(step[u"command"].toString()), step[u"reply"].toString());
        }
    }

    void resetAndLeavingPutThingsBack()
    {
        Table table;
        const QString start = table.run(u"look"_s);
        QCOMPARE(start, terminalText(look(table.world, {0, 1}), false));
        table.run(u"get all ball;open door;e;drop red ball"_s);
        table.game.reset();
        QCOMPARE(table.run(u"look"_s), start);
        play::Player &bob = table.join(u"Bob"_s);
        table.game.run(bob, u"get bag"_s);
        QVERIFY(table.heard[u"Ann"_s].endsWith(u"Bob arrives.\nBob gets the bag.\n"));
        table.game.leave(bob);
        QCOMPARE(table.run(u"look"_s), start);
    }

    void editsShowAtOnce()
    {
        Table table;
        table.run(u"get bag;open door;e"_s);
        table.edit(accepted(setValue(table.world, {0, 7}, u"Name"_s, u"a sack"_s)));
        table.edit(accepted(renameRecord(table.world, {0, 2}, u"YARD"_s)));
        QVERIFY(table.run(u"i"_s).endsWith(u"a sack"));
        QVERIFY(table.run(u"l"_s).startsWith(u"[Yard]"));
        table.edit(accepted(deleteRecords(table.world, 0, {2})));
        QVERIFY(table.run(u"l"_s).startsWith(u"[Hall]"));
    }

    void buildsFromInside()
    {
        Table table;
        table.ann.mayBuild = true;
        QCOMPARE(
            table.run(
                u"@dig down Wine cellar;@describe Cool, and x = y.;@create a tin cup;@set cup Writing = Drink me;@describe tin cup = Dented.;l"_s),
            u"[Wine cellar]\nCool, and x = y.\n\nYou see a tin cup here.\n\nYou see exits: up"_s);
        QCOMPARE(table.run(u"read cup"_s), u"You read the tin cup. Drink me"_s);
        QVERIFY(table.run(u"x cup"_s).endsWith(u"Dented."));
        QVERIFY(table.run(u"@describe tin cpu = Bent."_s).startsWith(u"You see no 'tin cpu' here."));
        QVERIFY(table.run(u"@describe here = a = b;l"_s).startsWith(u"[Wine cellar]\na = b\n"));
    }

    void buildsAlikeInEveryGame_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("WolfMUD") << u"saltmere"_s;
        QTest::newRow("tbaMUD") << u"tollgate"_s;
    }
    void buildsAlikeInEveryGame()
    {
        QFETCH(QString, sample);
        Table table(opened(sourcePath(u"resources/samples/"_s + sample)));
        table.ann.mayBuild = true;
        const QString room = table.run(u"@dig up Loft;@describe Dusty.;@create a brass lamp;look"_s);
        for (const QString &name : {u"lamp"_s, u"the brass lamp"_s, u"BRASS lamp"_s}) {
            table.run(u"@describe %1 = Shiny, says %1."_s.arg(name));
            QCOMPARE(table.run(u"look"_s), room);
            QVERIFY2(table.run(u"look lamp"_s).endsWith(u"Shiny, says %1."_s.arg(name)), qPrintable(name));
        }
        QVERIFY(room.contains(u"Dusty.") && room.contains(u"brass lamp"));
        for (const QString &name : {u"lmap"_s, u"2.lmap"_s, u"the big old oil lmap"_s, u"old, bent lamp"_s}) {
            QVERIFY2(table.run(u"@describe %1 = Dull."_s.arg(name)).startsWith(u"You see no"),
                     qPrintable(name));
            QVERIFY(table.run(u"@set %1 name = Dull"_s.arg(name)).startsWith(u"You see no"));
            QCOMPARE(table.run(u"look"_s), room);
        }
        QVERIFY(table.run(u"@set here name = Attic;look"_s).contains(u"Attic"));
        QVERIFY(table.run(u"@set brass lamp name = a tin cup;get cup"_s).endsWith(u"tin cup."));
    }

    void everyRealRoomCanBeWalkedTo()
    {
        NEEDS_CORPUS();
        Table table(opened(corpusPath(u"wolfmud/zones"_s)));
        QList<RecordAddress> seen{table.world.locate(table.ann.room)};
        QList<QStringList> routes{{}};
        for (qsizetype next = 0; next < seen.size(); ++next) {
            for (const Direction direction : allDirections) {
                table.game.reset();
                const QStringList route =
                    routes[next] + QStringList{u"open all door"_s, shortName(direction)};
                if (!std::ranges::contains(waysFrom(table.world, seen[next]), direction,
                                           &std::pair<Direction, RecordAddress>::first))
                    continue;
                table.run(route.join(u';'));
                if (!seen.contains(table.world.locate(table.ann.room))) {
                    seen.append(table.world.locate(table.ann.room));
                    routes.append(route);
                }
            }
        }
        QCOMPARE(seen.size(), 111);
    }
};

WORLDJAR_SUITE(PlayTest)
#include "play_test.moc"
