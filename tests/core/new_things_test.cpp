#include "core/check/check.h"
#include "core/play/session.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/zone/aliases.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/config.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace wj;
using namespace wj::test;

namespace {

QStringList problemsIn(const World &world)
{
    QStringList messages;
    for (const QList<Problem> &problems : Checker().run(world)) {
        for (const Problem &problem : problems)
            messages.append(problem.rule + u": "_s + problem.message);
    }
    return messages;
}

/// Builds in one zone with the functions that the forms call.
struct Workshop
{
    const Zone &zone() const { return zoneOf(world[0]); }
    RecordAddress id(const QString &ref) const { return {0, zone().find(ref)}; }
    QString value(const QString &ref, QStringView field) const
    {
        return zone().value(zone().find(ref), field);
    }
    QString keep(const Result<Created> &created)
    {
        world.apply(accepted(created).edit);
        return zone()[created->record].ref;
    }
    QString make(RecordKind kind, const QString &holder, const QString &name)
    {
        const QString ref = keep(createRecord(world, 0, kind, id(holder).record));
        set(ref, u"Name"_s, name);
        return ref;
    }
    void set(const QString &ref, const QString &field, const QString &text)
    {
        world.apply(accepted(editValue(world, id(ref), field, text)));
    }
    void add(const QString &ref, const QString &field)
    {
        world.apply(accepted(addField(world, id(ref), field)));
    }
    QString reply(const QString &command) const
    {
        QString heard;
        play::Session game(world, 1);
        play::Player *player = accepted(
            game.join(u"Ann"_s, [&](const Message &message) { heard = terminalText(message, false); }));
        game.run(*player, command);
        return heard.trimmed();
    }

    World world =
        zonesOf({"Ref: A\nZone: A\nDisabled: FALSE\n%%\nRef: L1\nName: Inn\nStart:\nExits: N→L2\n%%\n"
                 "Ref: L2\nName: Yard\nExits: S→L1\n%%\n"});
};

} // namespace

class NewThingsTest : public QObject
{
    Q_OBJECT
private slots:
    void aliasesComeFromAName_data()
    {
        QTest::addColumn<QString>("aliases");
        const QList<std::pair<const char *, const char *>> rows{
            {"an oak chest", "+OAK CHEST"},
            {"Marta the innkeeper", "+MARTA MARTA INNKEEPER"},
            {"a bottle of red wine", "+BOTTLE BOTTLE +RED WINE"},
            {"some bread and cheese", "+BREAD BREAD +AND CHEESE"},
            {"Jack Tar", "+JACK JACK TAR"},
            {"a miller’s half-eaten pie!", "+MILLER'S +HALF-EATEN PIE"},
            {"a café sign: @SIGN", "+CAFÉ SIGN"},
            {"the", ""}};
        for (const auto &[name, aliases] : rows)
            QTest::newRow(name) << aliases;
    }
    void aliasesComeFromAName()
    {
        QFETCH(QString, aliases);
        QCOMPARE(wolfmud::aliasesFor(QString::fromUtf8(QTest::currentDataTag())).join(u' '), aliases);
    }

    void playersCanTypeWhatTheyWould()
    {
        Workshop shop;
        shop.make(RecordKind::Mobile, u"L1"_s, u"Marta the innkeeper"_s);
        shop.make(RecordKind::Item, u"L1"_s, u"a bottle of wine"_s);
        shop.make(RecordKind::Item, u"L1"_s, u"a bottle of ale"_s);
        const QString door = shop.keep(createDoor(shop.world, shop.id(u"L1"_s), Direction::North));
        for (const QString &words : {u"marta"_s, u"innkeeper"_s, u"Marta the innkeeper"_s})
            QVERIFY(shop.reply(u"x "_s + words).startsWith(u"You examine Marta the innkeeper."));
        for (const QString &words : {u"bottle"_s, u"wine"_s, u"bottle of wine"_s})
            QCOMPARE(shop.reply(u"x "_s + words), u"You examine the bottle of wine."_s);
        QCOMPARE(shop.reply(u"x bottle of ale"_s), u"You examine the bottle of ale."_s);
        shop.set(door, u"Name"_s, u"an oak door"_s);
        QCOMPARE(shop.reply(u"open oak door"_s), u"You open the oak door."_s);
        shop.set(door, u"Name"_s, u"an iron gate"_s);
        QCOMPARE(shop.value(door, u"Aliases"), u"+IRON GATE DOOR"_s);
    }

    void aliasesThatAreChosenOrNeededStay()
    {
        Workshop shop;
        const QString guard = shop.make(RecordKind::Mobile, u"L1"_s, u"a guard"_s);
        shop.set(u"L1"_s, u"Barrier"_s, u"EXIT→N DENY→GUARD"_s);
        shop.set(guard, u"Name"_s, u"a sentry"_s);
        QCOMPARE(shop.value(guard, u"Aliases"), u"SENTRY GUARD"_s);
        shop.set(guard, u"Name"_s, u"a tall sentry"_s);
        QCOMPARE(shop.value(guard, u"Aliases"), u"SENTRY GUARD"_s);
    }

    void defaultsWorkInTheGame()
    {
        Workshop shop;
        shop.keep(createDoor(shop.world, shop.id(u"L1"_s), Direction::North));
        const QString owner = shop.make(RecordKind::Mobile, u"L1"_s, u"a knight"_s);
        const QString sword = shop.make(RecordKind::Item, owner, u"a sword"_s);
        const QString coat = shop.make(RecordKind::Item, owner, u"a coat"_s);
        shop.add(sword, u"Wieldable"_s);
        shop.add(coat, u"Wearable"_s);
        shop.add(owner, u"OnAction"_s);
        shop.set(owner, u"Wielding"_s, sword);
        shop.set(owner, u"Wearing"_s, coat);
        QCOMPARE(problemsIn(shop.world), QStringList());

        const int knight = shop.id(owner).record;
        QCOMPARE(shop.zone().setting(knight, u"Reset", u"WAIT"), u"TRUE"_s);
        QCOMPARE(shop.zone().setting(knight, u"Body", u"CHEST"), u"100"_s);
        QCOMPARE(shop.value(owner, u"Gender"), u"NEUTRAL"_s);
        QVERIFY(shop.value(owner, u"OnAction").startsWith(u"$ACT ")
                && !shop.value(owner, u"Action").isEmpty());
        QVERIFY(!shop.value(sword, u"Cleanup").isEmpty() && !shop.value(sword, u"Reset").isEmpty());
        for (const QString &part : usualSlots()) {
            shop.set(coat, u"Wearable"_s, part);
            QCOMPARE(equipmentOf(shop.zone(), knight).first().state, Equipment::InUse);
        }
    }

    void theSampleOutlastsItsPlayers()
    {
        const World world = opened(sourcePath(u"resources/samples/saltmere"_s));
        for (const DocumentId id : world.documents(Document::ZoneFile)) {
            const Zone &zone = zoneOf(world[id]);
            for (const int mobile : zone.recordsOf(RecordKind::Mobile)) {
                QVERIFY(equipmentOf(zone, mobile).isEmpty()
                        || zone.setting(mobile, u"Reset", u"WAIT") == u"TRUE");
                QVERIFY(zone.has(mobile, u"Gender") && !zone.value(mobile, u"OnAction").contains(u"SAY"));
            }
            for (const int item : zone.recordsOf(RecordKind::Item))
                QVERIFY(zone.has(item, u"Reset")
                        && (zone.has(item, u"Cleanup") || zone.has(item, u"Vetoes")));
        }
    }

    void settingsTakeOnlyWhatTheServerReads()
    {
        const auto takes = [](QStringView name, const QString &text) {
            return checkValue(*wolfmud::configField(name), text).has_value();
        };
        for (const FieldInfo &field : wolfmud::configFields())
            QVERIFY(takes(field.name, field.initial.toString()));
        QVERIFY(takes(u"server.host", u"::1"_s) && takes(u"Server.Host", u"localhost"_s));
        QVERIFY(!takes(u"Server.Host", {}) && !takes(u"Server.Host", u"127.1"_s));
        QVERIFY(!takes(u"Server.Port", u"65536"_s) && !takes(u"Server.Port", u"4001 "_s));
        QVERIFY(!takes(u"Login.Timeout", u"60"_s) && !takes(u"Stats.Rate", u"-1s"_s));
        QVERIFY(!takes(u"Server.MaxPlayers", u"1,024"_s));
    }

    void newWritesAWorldWithoutProblems()
    {
        const Scratch scratch;
        const QString rooms = scratch.path(u"not/yet there"_s);
        QCOMPARE(runCli({u"new"_s, rooms, u"--game"_s, u"wolfmud"_s}).status, 0);
        const World world = opened(rooms);
        QCOMPARE(problemsIn(world), QStringList());
        QVERIFY(QDir(rooms).exists(u"players"_s));
        QCOMPARE(world[world.find(rooms + u"/config.wrj"_s)].jar()[0].value(u"Server.Host"), u"127.0.0.1"_s);
        QVERIFY(zoneOf(world[world.documents(Document::ZoneFile).first()]).has(1, u"Start"));

        QCOMPARE(runCli({u"new"_s, scratch.path(u"cells"_s), u"--game=dragons-spine"_s}).status, 0);
        const World cells = opened(scratch.path(u"cells"_s));
        QCOMPARE(cells.documents(Document::Map).size(), 1);
        QCOMPARE(problemsIn(cells), QStringList());
    }

    void newReplacesNothing()
    {
        const Scratch scratch;
        put(scratch.path(u"zones/mine.wrj"_s), "Ref: MINE\n");
        const auto status = [&](const QString &folder, const QString &game) {
            return runCli({u"new"_s, scratch.path(folder), u"--game"_s, game}).status;
        };
        QCOMPARE(status({}, u"wolfmud"_s), 1);
        QCOMPARE(status(u"zones/mine.wrj"_s, u"wolfmud"_s), 1);

        QCOMPARE(status(u"a"_s, u"chess"_s), 2);
        QCOMPARE(runCli({u"new"_s, scratch.path(u"a"_s)}).status, 2);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{u"zones"_s});
        QCOMPARE(scratch.read(u"zones/mine.wrj"_s), "Ref: MINE\n");
    }
};

WORLDJAR_SUITE(NewThingsTest)
#include "new_things_test.moc"
