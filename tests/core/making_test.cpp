#include "core/check/check.h"
#include "core/making/making.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

namespace {

/// Makes things in a copy of a world, as the window would.
struct Smithy
{
    explicit Smithy(const QString &folder) : scratch(folder), world(opened(scratch.path())) {}

    RecordAddress at(RecordId id) const { return world.locate(id); }
    RecordId find(const QString &file, const QString &key) const
    {
        const DocumentId id = world.find(scratch.path(file));
        return world.idOf({id, world[id].records().findAll(key).first()});
    }
    RecordId make(const QString &recipe, RecordId near, std::optional<Direction> way = {})
    {
        const Created made = accepted(making::make(world, {recipe, at(near), way}));
        world.apply(made.edit);
        return world.idOf(made.addressIn(made.document));
    }
    void equip(RecordId item, RecordId mobile)
    {
        world.apply(accepted(making::equip(world, at(item), at(mobile))));
    }
    void set(RecordId id, const QString &field, const QString &text)
    {
        world.apply(accepted(world.game().set(world, at(id), field, text)));
    }
    QString key(RecordId id) const { return outlineOf(world, at(id)).key; }
    QString values(RecordId id, const QString &fields) const
    {
        return mapped(fields.split(u' '),
                      [&](const QString &field) { return world.game().value(world, at(id), field); })
            .join(u'|');
    }
    /// By name, each with how it is held.
    QStringList contents(RecordId id) const
    {
        const bool isLoaded = world.game().traits().loadsCopies && !isRoom(world, at(id));
        return mapped(world.game().contents(world, isLoaded ? world.game().holderOf(world, at(id)) : at(id)),
                      [&](const Holding &held) {
                          return (outlineOf(world, held.thing).name + u' ' + held.note).trimmed();
                      });
    }
    QStringList problems() const
    {
        QStringList rules;
        for (const QList<Problem> &found : Checker().run(world))
            rules += mapped(found, &Problem::rule);
        rules.sort();
        return rules;
    }

    Scratch scratch;
    World world;
};

struct TbaSmithy : Smithy
{
    TbaSmithy() : Smithy(sourcePath(u"resources/samples/tollgate"_s)) {}
    RecordId room = find(u"world/wld/30.wld"_s, u"3001"_s);
    QByteArray resets() const { return world[world.find(scratch.path(u"world/zon/30.zon"_s))].bytes(); }
};

struct WolfSmithy : Smithy
{
    WolfSmithy() : Smithy(sourcePath(u"resources/samples/saltmere"_s)) {}
    RecordId room = find(u"zones/saltmere.wrj"_s, u"L7"_s);
};

void makeEveryRecipe(Smithy &smithy, RecordId room)
{
    const World before = smithy.world;
    const QStringList known = smithy.problems();
    const QStringList recipes = making::recipesOf(before.game());
    QVERIFY(recipes.contains(u"guard") && recipes.contains(u"weapon"));
    for (const QString &recipe : recipes) {
        const RecordId made = smithy.make(recipe, room);
        QCOMPARE(roomOf(smithy.world, smithy.at(made)), smithy.at(room));
    }
    QCOMPARE(smithy.problems(), known);
}

} // namespace

class MakingTest : public QObject
{
    Q_OBJECT
private slots:
    void everyRecipeIsPlacedAndHasNoProblem()
    {
        TbaSmithy tba;
        makeEveryRecipe(tba, tba.room);
        WolfSmithy wolf;
        makeEveryRecipe(wolf, wolf.room);
    }

    void everyRecipeSuitsOtherDialects_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("CircleMUD 3.1") << u"circle/circlemud-3.1"_s;
        QTest::newRow("Suntzu") << u"circle/suntzu"_s;
    }
    void everyRecipeSuitsOtherDialects()
    {
        NEEDS_CORPUS();
        QFETCH(const QString, folder);
        Smithy smithy(corpusPath(folder));
        const Game &game = smithy.world.game();
        const QString key = game.suggestZoneKey(smithy.world, {});
        const DocumentId zone =
            smithy.world.ensure(smithy.world.root() + u"/zon/%1.zon"_s.arg(key), Document::ZoneFile);
        game.prepare(smithy.world);
        smithy.world.apply(accepted(game.createZone(smithy.world, zone, key, u"Forge"_s, {})));
        makeEveryRecipe(smithy, smithy.world.idOf({zoneAround(smithy.world, zone).rooms, 0}));
    }

    void aGameRefusesWhatItLacks()
    {
        const WolfSmithy wolf;
        QVERIFY(refusal(making::make(wolf.world, {u"key"_s, wolf.at(wolf.room)})).contains(u"It has: guard"));
        const TbaSmithy tba;
        QVERIFY(refusal(making::make(tba.world, {u"key"_s, tba.at(tba.room), Direction::Down}))
                    .contains(u"no door"));
        QVERIFY(refusal(making::make(tba.world, {u"food"_s, tba.at(tba.room), Direction::Down}))
                    .contains(u"Only a key"));
        QCOMPARE(refusal(making::rollForLevel(tba.world, tba.at(tba.room))), u"Choose a mobile."_s);
    }

    void aNewThingGoesToWhatIsSelected()
    {
        TbaSmithy tba;
        const RecordId guard = tba.make(u"guard"_s, tba.room);
        tba.make(u"food"_s, tba.make(u"light"_s, guard));
        QCOMPARE(tba.contents(guard),
                 u"a short sword wielded|a leather jerkin body|a torch light|a loaf of bread"_s.split(u'|'));
        const RecordId chest = tba.make(u"container"_s, guard);
        tba.make(u"potion"_s, chest);
        QCOMPARE(tba.contents(chest), QStringList{u"a healing potion"_s});
        QCOMPARE(tba.contents(tba.room).last(), u"a wooden chest"_s);

        const RecordId keeper = tba.make(u"shopkeeper"_s, tba.room);
        const RecordId sword = tba.make(u"weapon"_s, keeper);
        QCOMPARE(tba.contents(keeper), u"a loaf of bread|a torch|a short sword"_s.split(u'|'));
        QVERIFY(
            tba.values(tba.find(u"world/shp/30.shp"_s, u"3000"_s), u"products"_s).endsWith(tba.key(sword)));
    }

    void aKeyLocksItsContainerOrBothSidesOfItsDoor()
    {
        TbaSmithy tba;
        const RecordId chest = tba.make(u"container"_s, tba.room);
        const RecordId key = tba.make(u"key"_s, chest);
        QCOMPARE(tba.values(chest, u"lid key wear"_s), u"0 2 3|%1|"_s.arg(tba.key(key)));
        QCOMPARE(tba.contents(tba.room).last(), u"a copper key"_s);

        const Created dug = accepted(tba.world.game().dig(tba.world, tba.at(tba.room), Direction::Down));
        tba.world.apply(dug.edit);
        const RecordId cellar = tba.world.idOf(dug.addressIn(dug.document));
        tba.world.apply(
            accepted(tba.world.game().addDoor(tba.world, tba.at(tba.room), Direction::Down)).edit);
        const QString locked = tba.key(tba.make(u"key"_s, tba.room, Direction::Down)) + u"|2"_s;
        QCOMPARE(tba.values(tba.room, u"exits.down.key exits.down.state"_s), locked);
        QCOMPARE(tba.values(cellar, u"exits.up.key exits.up.state"_s), locked);
    }

    void whatPlayersCarryOffComesBackWithItsLoot()
    {
        TbaSmithy tba;
        const Created plain =
            accepted(tba.world.game().create(tba.world, tba.at(tba.room), RecordKind::Item));
        tba.world.apply(plain.edit);
        const RecordId bag = tba.world.idOf(plain.addressIn(plain.document));
        tba.set(bag, u"type"_s, u"container"_s);
        tba.make(u"coins"_s, bag);
        for (const RecordId thing : {bag, tba.make(u"key"_s, tba.room)}) {
            QVERIFY(tba.resets().contains(u"R 0 3001 %1 "_s.arg(tba.key(thing)).toUtf8()));
            QVERIFY(tba.resets().contains(u"O 0 %1 99 3001"_s.arg(tba.key(thing)).toUtf8()));
        }
    }

    void gearTakesTheSlotThatSuitsIt()
    {
        TbaSmithy tba;
        const RecordId guard = tba.make(u"guard"_s, tba.room);
        const RecordId axe = tba.make(u"weapon"_s, tba.room);
        tba.set(axe, u"short"_s, u"an axe"_s);
        tba.equip(axe, guard);
        QCOMPARE(tba.contents(guard), u"a short sword|a leather jerkin body|an axe wielded"_s.split(u'|'));
        QVERIFY(!tba.contents(tba.room).contains(u"an axe"));
        QVERIFY(tba.resets().contains("(an axe)"));
        QVERIFY(accepted(making::equip(tba.world, tba.at(axe), tba.at(guard))).isEmpty());

        // Every copy of a mobile gets it.
        tba.world.apply(accepted(making::drop(tba.world, {{guard}}, tba.at(tba.room))));
        tba.equip(axe, guard);
        QCOMPARE(tba.resets().count("(an axe)"), 2);
    }

    void wolfMudGearMakesWayAndCannotCrashTheGame()
    {
        WolfSmithy wolf;
        const QStringList known = wolf.problems();
        const RecordId guard = wolf.make(u"guard"_s, wolf.room);
        const RecordId pike = wolf.make(u"weapon"_s, wolf.room);
        const RecordId mail = wolf.make(u"armour"_s, wolf.room);
        wolf.set(pike, u"Wieldable"_s, u"HAND→2"_s);
        wolf.set(guard, u"Reset"_s, u"AFTER→1m"_s);
        wolf.world.apply(
            accepted(wolf.world.game().set(wolf.world, wolf.at(pike), u"Reset"_s, std::nullopt)));
        wolf.equip(pike, guard);
        wolf.equip(mail, guard);
        QCOMPARE(wolf.values(guard, u"Wielding Wearing"_s), wolf.key(pike) + u'|' + wolf.key(mail));
        QCOMPARE(wolf.contents(guard).size(), 4);
        QVERIFY(!wolf.contents(wolf.room).contains(u"a short sword"));
        QCOMPARE(wolf.problems(), known);

        const RecordId saddle = wolf.make(u"armour"_s, wolf.room);
        wolf.set(saddle, u"Wearable"_s, u"WITHERS"_s);
        QVERIFY(refusal(making::equip(wolf.world, wolf.at(saddle), wolf.at(guard))).endsWith(u"WITHERS."));
    }

    /// The figures are those of medit_autoroll_stats().
    void numbersFollowTheLevelUntilOneIsChosen()
    {
        const QString numbers = u"hp damage thac0 ac gold exp str save_spell"_s;
        TbaSmithy tba;
        const RecordId guard = tba.make(u"guard"_s, tba.room);
        QCOMPARE(tba.values(guard, numbers), u"2d2+100|1d2+1|17|4|100|10000|11|2"_s);
        tba.set(guard, u"level"_s, u"34"_s);
        QCOMPARE(tba.values(guard, numbers), u"6d6+340|5d5+5|9|-10|340|115600|18|8"_s);
        tba.set(guard, u"gold"_s, u"7"_s);
        tba.set(guard, u"level"_s, u"1"_s);
        QCOMPARE(tba.values(guard, u"hp gold"_s), u"6d6+340|7"_s);
        tba.world.apply(accepted(making::rollForLevel(tba.world, tba.at(guard))));
        QCOMPARE(tba.values(guard, numbers), u"0d0+10|1d2+0|20|9|10|100|11|0"_s);
    }

    void theCommandLineMakesTheSameBytes()
    {
        TbaSmithy tba;
        const RecordId guard = tba.make(u"guard"_s, tba.room);
        const RecordId key = tba.make(u"key"_s, tba.room);
        tba.set(key, u"short"_s, u"a bent key"_s);
        tba.equip(key, guard);
        const QString rooms = tba.scratch.path(u"world/wld/30.wld"_s);
        QCOMPARE(runCli({u"make"_s, rooms, u"3001"_s, u"guard"_s}).out.trimmed(), tba.key(guard).toUtf8());
        QCOMPARE(runCli({u"make"_s, rooms, u"3001"_s, u"key"_s, u"a bent key"_s}).status, 0);
        const QString mobs = tba.scratch.path(u"world/mob/30.mob"_s);
        QCOMPARE(runCli({u"equip"_s, mobs, tba.key(guard), tba.key(key)}).status, 0);
        QCOMPARE(runCli({u"autoroll"_s, mobs, tba.key(guard)}).status, 0);
        for (const DocumentId id : tba.world.modifiedDocuments())
            QCOMPARE(contentsOf(tba.world[id].path()), tba.world[id].bytes());
        QCOMPARE(runCli({u"make"_s, rooms, u"3001"_s, u"dragon"_s}).status, 1);
        QCOMPARE(runCli({u"make"_s, rooms, u"3001"_s, u"key"_s, u"--door=aside"_s}).status, 2);
    }
};

WORLDJAR_SUITE(MakingTest)
#include "making_test.moc"
