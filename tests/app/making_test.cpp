#include "app/forms/dragged_things.h"
#include "app/forms/record_list.h"
#include "app/play/real_game.h"
#include "core/circle/play/real_server.h"
#include "core/wolfmud/play/real_server.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

namespace {

/// A builder in the first room of a new world.
struct Maker : Driver
{
    explicit Maker(const QString &game) : Driver(newWorldOf(game)->path()) { goHome(); }

    static std::unique_ptr<Scratch> newWorldOf(const QString &game)
    {
        auto folder = std::make_unique<Scratch>();
        for (const auto &[path, bytes] : accepted(accepted(gameCalled(game)).newWorld()).asKeyValueRange())
            put(folder->path(path), bytes);
        return folder;
    }
    void goHome()
    {
        workspace.revealRecord(startRoom(world()));
        settle();
    }
    RecordAddress chosen() const { return workspace.selectedRecord(); }
    QString chosenName() const { return outlineOf(world(), chosen()).name; }
    /// In the first room.
    RecordId make(const char *action, const QString &name = {})
    {
        goHome();
        run(action);
        settle();
        type(name);
        emit workspace.flushRequested();
        return workspace.selection().record;
    }
    /// Steps 2 to 5.
    void followTheTutorial()
    {
        const bool hasLocks = offers("record.newKey");
        only<GraphView>()->setFocus();
        press(u"Ctrl+Down"_s);
        type(u"Guardroom"_s);
        press(u"Tab"_s);
        type(u"Boots line the wall."_s);
        press(u"Esc"_s);
        run("record.newGuard");
        settle();
        type(u"the sergeant"_s);
        run(hasLocks ? "record.newLockedChest" : "record.newContainer");
        run("record.newWeapon");
        if (hasLocks) {
            run("record.newShopkeeper");
            run("record.newPotion");
        }
        settle();
    }
    bool offers(const char *action) const { return window->registry()[action]->isVisible(); }
};

/// Each is a command, and what must be read after it. One that starts with `!` is the immortal's.
using Script = QList<std::pair<QString, QString>>;

/// Empty if the real server answered as it should.
QString troubleInPlaying(const play::ServerRules &rules, const World &world, play::Visit visit,
                         const Script &script)
{
    visit.program = QFileInfo(visit.program).absoluteFilePath();
    RealGame game(rules, world, visit);
    QString heard;
    QObject::connect(&game, &RealGame::heard,
                     [&](const Message &message) { heard += terminalText(message, false); });
    std::ignore = QTest::qWaitFor([&] { return game.hasEnded() || game.isPlaying(); }, 30'000);
    for (const auto &[command, reply] : script) {
        heard.clear();
        game.send(QString(command).remove(u'!'),
                  command.startsWith(u'!') ? play::Seat::Immortal : play::Seat::Player);
        std::ignore =
            QTest::qWaitFor([&] { return game.hasEnded() || heard.simplified().contains(reply); }, 30'000);
        if (!heard.simplified().contains(reply))
            return u"%1: no “%2” in: %3 %4"_s.arg(command, reply, heard.simplified(),
                                                  game.logEnd().join(u' '));
    }
    return game.complaints().join(u'\n');
}

QString troubleInTbaMud(const World &world, const Script &script)
{
    const QString program = qEnvironmentVariable("WORLDJAR_TBAMUD");
    return troubleInPlaying(circle::serverRules(), world,
                            {.room = startRoom(world), .program = program, .playerClass = 3, .level = 30},
                            script);
}

} // namespace

class MakingViewsTest : public QObject
{
    Q_OBJECT
private slots:
    void eachGameOffersItsOwnRecipes()
    {
        for (const QString &game : {u"wolfmud"_s, u"tbamud"_s}) {
            const Maker app(game);
            QStringList offered;
            for (const QAction *action : app.widget<QToolButton>(u"New"_s)->menu()->actions()) {
                if (action->isVisible())
                    offered.append(action->objectName().toLower());
            }
            for (QString recipe : making::recipesOf(app.world().game()))
                QVERIFY2(offered.contains(u"record.new"_s + recipe.remove(u'-')), qPrintable(recipe));
            QCOMPARE(app.offers("record.newKey"), game == u"tbamud");
            QVERIFY(!app.offers("record.equip") && !app.offers("record.roll"));
        }
    }

    void aGuardIsOneStepAndIsNamedAtOnce()
    {
        Maker app(u"tbamud"_s);
        app.run("record.newGuard");
        QCOMPARE(app.steps(), 1);
        QVERIFY(app.offers("record.equip") && app.offers("record.roll"));
        app.settle();
        app.type(u"the gatekeeper"_s);
        QCOMPARE(app.world().game().value(app.world(), app.chosen(), u"keywords"_s), u"gatekeeper"_s);
        app.workspace.history().setIndex(0);
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void equippingAsksForTheOtherHalf()
    {
        Maker app(u"wolfmud"_s);
        const RecordId wolf = app.make("record.newMonster");
        app.make("record.newWeapon");
        app.press(u"Ctrl+E"_s);
        app.pick(u"wolf"_s);
        QTRY_COMPARE(app.value(u"M1"_s, u"Wielding"), u"O1"_s);
        app.make("record.newArmour");
        app.workspace.revealRecord(app.world().locate(wolf));
        app.run("record.equip");
        app.pick(u"jerkin"_s);
        QTRY_COMPARE(app.value(u"M1"_s, u"Wearing"), u"O2"_s);
        QCOMPARE(app.value(u"L1"_s, u"Inventory"), u"M1"_s);
    }

    void aResetStandsForWhatItLoads()
    {
        Maker app(u"tbamud"_s);
        const RecordId wolf = app.make("record.newMonster");
        app.make("record.newLight");
        const auto load = [&] { return app.world().game().holderOf(app.world(), app.world().locate(wolf)); };
        app.workspace.selectRecord(load());
        app.run("record.equip");
        app.pick(u"torch"_s);
        QTRY_COMPARE(app.world().game().contents(app.world(), load()).value(0).note, u"light"_s);
    }

    void theListGivesThingsToADragAndForgetsItsFilter()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"O2"_s);
        const auto *list = app.window->findChild<RecordList *>()->findChild<QListView *>();
        QVERIFY(list->dragEnabled() && list->currentIndex().flags().testFlag(Qt::ItemIsDragEnabled));
        const std::unique_ptr<QMimeData> data(list->model()->mimeData({list->currentIndex()}));
        const RecordAddress room = app.world().locate(app.idOf(u"L2"_s));
        QVERIFY(DraggedThings::canDrop(data.get(), app.workspace, room));
        QVERIFY(!DraggedThings::canDrop(data.get(), Workspace(), room));
        QVERIFY(DraggedThings::drop(data.get(), app.workspace, room));
        QCOMPARE(app.value(u"L2"_s, u"Inventory"), u"O2"_s);

        app.fill(u"Filter records"_s, u"nothing is called this"_s);
        app.show(u"zones/sea_caves.wrj"_s, u"M2"_s);
        QCOMPARE(app.widget<QLineEdit>(u"Filter records"_s)->text(), QString());
        QVERIFY(list->currentIndex().data().toString().startsWith(u"M2"));
    }

    void theTutorialEndsInPlay_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Script>("script");
        QTest::newRow("tbaMUD") << u"tbamud"_s << Script{{u"look sergeant"_s, u"a short sword"_s},
                                                         {u"get key"_s, u"a copper key"_s},
                                                         {u"unlock chest"_s, u"You unlock"_s},
                                                         {u"open chest"_s, u"You open"_s},
                                                         {u"get all chest"_s, u"a short sword from"_s},
                                                         {u"list"_s, u"A healing potion"_s}};
        QTest::newRow("WolfMUD") << u"wolfmud"_s
                                 << Script{{u"examine sergeant"_s, u"wielding a short sword"_s},
                                           {u"take sword from chest"_s, u"You take"_s}};
    }
    void theTutorialEndsInPlay()
    {
        QFETCH(const QString, game);
        QFETCH(Script, script);
        Maker app(game);
        app.followTheTutorial();
        for (const QList<Problem> &problems : Checker().run(app.world()))
            QVERIFY2(problems.isEmpty(), qPrintable(problems.value(0).message));
        const play::Visit visit{.room = roomOf(app.world(), app.chosen()),
                                .program = qEnvironmentVariable(qPrintable(u"WORLDJAR_"_s + game.toUpper()))};
        app.press(u"F5"_s);
        auto *transcript = app.widget<QPlainTextEdit>(u"Playtest transcript"_s);
        for (const auto &[command, reply] : script) {
            QVERIFY(contentsOf(sourcePath(u"resources/manual/tutorial.md"_s)).contains(command.toUtf8()));
            transcript->clear();
            app.type(command + u'\n');
            QVERIFY2(transcript->toPlainText().simplified().contains(reply),
                     qPrintable(transcript->toPlainText()));
        }
        if (visit.program.isEmpty())
            QSKIP("The playtest passed, but no real server is set");
        const QHash<QString, QString> serversWords{{u"You unlock"_s, u"*Click*"_s},
                                                   {u"You open"_s, u"Okay."_s}};
        for (auto &[command, reply] : script)
            reply = serversWords.value(reply, reply);
        QCOMPARE(troubleInPlaying(game == u"tbamud" ? circle::serverRules() : wolfmud::serverRules(),
                                  app.world(), visit, script),
                 QString());
    }

    void thingsWorkInTbaMud()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        Maker app(u"tbamud"_s);
        for (const char *action :
             {"record.newWeapon", "record.newArmour", "record.newContainer", "record.newLight",
              "record.newFood", "record.newPotion", "record.newCoins", "record.newSign"})
            app.make(action);
        QCOMPARE(troubleInTbaMud(app.world(),
                                 {{u"get all"_s, u"There were 100 coins."_s},
                                  {u"get chest"_s, u"can't take that"_s},
                                  {u"wield sword"_s, u"You wield a short sword"_s},
                                  {u"wear jerkin"_s, u"You wear a leather jerkin on your body"_s},
                                  {u"hold torch"_s, u"You light a torch"_s},
                                  {u"quaff potion"_s, u"You feel better."_s},
                                  {u"open chest"_s, u"Okay."_s},
                                  {u"put bread chest"_s, u"You put a loaf of bread in a wooden chest"_s},
                                  {u"get bread chest"_s, u"You get a loaf of bread"_s},
                                  {u"eat bread"_s, u"You eat a loaf of bread"_s},
                                  {u"read sign"_s, u"Travellers are welcome here."_s}}),
                 QString());
    }

    void locksGuardsAndShopsWorkInTbaMud()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        Maker app(u"tbamud"_s);
        app.make("record.newGuard");
        app.make("record.newShopkeeper");
        app.run("record.newPotion");
        app.make("record.newLockedChest");
        app.workspace.perform(
            {},
            app.world().game().dig(app.world(), startRoom(app.world()), Direction::Down).transform(editIn));
        app.workspace.perform({}, app.world()
                                      .game()
                                      .addDoor(app.world(), startRoom(app.world()), Direction::Down)
                                      .transform(editIn));
        app.make("record.newKey");
        app.pick(u"down"_s);
        QTRY_COMPARE(app.chosenName(), u"a copper key"_s);
        app.settle();
        app.type(u"a rusty latchkey"_s);
        const Script loot{{u"open chest"_s, u"It seems to be locked."_s},
                          {u"get copper"_s, u"You get a copper key"_s},
                          {u"unlock chest"_s, u"*Click*"_s},
                          {u"open chest"_s, u"Okay."_s},
                          {u"get all chest"_s, u"There were 100 coins."_s}};
        const Script rest{{u"look guard"_s, u"<wielded> a short sword"_s},
                          {u"list"_s, u"Unlimited A healing potion"_s},
                          {u"buy bread"_s, u"You now have a loaf of bread"_s},
                          {u"sell bread"_s, u"Take 2 coins for it."_s},
                          {u"unlock door down"_s, u"proper key"_s},
                          {u"get latchkey"_s, u"You get"_s},
                          {u"unlock door down"_s, u"*Click*"_s},
                          {u"open door down"_s, u"Okay."_s},
                          {u"down"_s, u"A New Room"_s},
                          {u"up"_s, u"A guard stands here."_s},
                          {u"!zreset 30"_s, u"Reset zone"_s}};
        // The key and the loot return, though the player still has the first of each.
        QCOMPARE(troubleInTbaMud(app.world(), loot + rest + loot + Script{{u"hit guard"_s, u"slash"_s}}),
                 QString());
    }

    void aMonsterAttacksInTbaMud()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        Maker app(u"tbamud"_s);
        app.make("record.newMonster");
        QCOMPARE(troubleInTbaMud(app.world(), {{u"look"_s, u"bite"_s}}), QString());
    }

    void allWorksInWolfMud()
    {
        NEEDS_SERVER("WORLDJAR_WOLFMUD");
        Maker app(u"wolfmud"_s);
        app.make("record.newGuard");
        for (const char *action :
             {"record.newWeapon", "record.newArmour", "record.newContainer", "record.newSign"})
            app.make(action);
        const play::Visit visit{.room = startRoom(app.world()),
                                .program = qEnvironmentVariable("WORLDJAR_WOLFMUD")};
        const Script script{
            {u"examine guard"_s, u"wearing a leather jerkin. They are wielding a short sword."_s},
            {u"get chest"_s, u"too heavy"_s},
            {u"get sword jerkin"_s, u"You get the leather jerkin"_s},
            {u"put sword into chest"_s, u"You put"_s},
            {u"take sword from chest"_s, u"You take"_s},
            {u"wield sword"_s, u"You wield"_s},
            {u"wear jerkin"_s, u"You wear"_s},
            {u"read sign"_s, u"Travellers are welcome here."_s},
            {u"hit guard"_s, u"slash"_s}};
        QCOMPARE(troubleInPlaying(wolfmud::serverRules(), app.world(), visit, script), QString());
        app.make("record.newMonster");
        QCOMPARE(troubleInPlaying(wolfmud::serverRules(), app.world(), visit,
                                  {{u"look"_s, u"wolf attacks you"_s}}),
                 QString());
    }
};

WORLDJAR_SUITE(MakingViewsTest)
#include "making_test.moc"
