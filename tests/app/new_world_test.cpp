#include "app/play/real_game.h"
#include "app/widgets/transcript.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/play/real_server.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

namespace {

constexpr int longFight = 120'000;

QString realServer()
{
    return QFileInfo(qEnvironmentVariable("WORLDJAR_WOLFMUD")).absoluteFilePath();
}

void makeNewWorld(Driver &app, const QString &gameKey, const QString &folder)
{
    app.onDialog([&app, gameKey, folder](QDialog &) {
        app.press(gameKey + u" Tab Ctrl+A"_s);
        app.type(folder + u'\n');
    });
    app.run("file.newWorld");
    app.settle();
}

QString newRecord(Driver &app, const char *action, const QString &name)
{
    app.run(action);
    app.type(name);
    return app.selectedRef();
}

void addFieldByName(Driver &app, const QString &name)
{
    app.run("record.addField");
    app.pick(name);
}

/// An armed and dressed mobile, a loose item and a full container, from New World and the forms alone.
void buildAnInn(Driver &app)
{
    const QString zone = u"inn/zones/start.wrj"_s;
    makeNewWorld(app, u"W"_s, app.scratch.path(u"inn"_s));
    app.show(zone, u"L1"_s);
    const QString marta = newRecord(app, "record.newMobile", u"Marta the innkeeper"_s);
    addFieldByName(app, u"OnAction"_s);
    for (const auto &[name, ability, use] : {std::tuple(u"a ladle"_s, u"Wieldable"_s, u"Wielding"_s),
                                             {u"an apron"_s, u"Wearable"_s, u"Wearing"_s}}) {
        const QString item = newRecord(app, "record.newItem", name);
        addFieldByName(app, ability);
        app.show(zone, marta);
        addFieldByName(app, use);
        app.press(u"Space"_s);
        app.type(item + u'\n');
    }
    for (const QString &name : {u"a bottle of wine"_s, u"a wicker basket"_s}) {
        app.show(zone, u"L1"_s);
        newRecord(app, "record.newItem", name);
    }
    addFieldByName(app, u"Inventory"_s);
    newRecord(app, "record.newItem", u"an apple"_s);
}

/// Minutes become seconds, which keeps the order of timers, and one blow kills.
World hurried(World world)
{
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        const Document before = world[id];
        const Zone &zone = zoneOf(before);
        for (const int thing : zone.recordsOf(RecordKind::Mobile | RecordKind::Item)) {
            const auto set = [&](const QString &field, const QString &key, qint64 number,
                                 const QString &unit) {
                if (zone.has(thing, field))
                    world.apply(
                        accepted(setSetting(world, {id, thing}, field, key, QString::number(number) + unit)));
            };
            for (const QString &field : {u"Reset"_s, u"Cleanup"_s}) {
                const Wait wait = waitOf(zone, thing, field);
                set(field, u"AFTER"_s, std::min<qint64>(wait.after.count() / 60, 10), u"s"_s);
                set(field, u"JITTER"_s, wait.jitter.count() / 60, u"s"_s);
            }
            set(u"Health"_s, u"MAXIMUM"_s, 1, {});
        }
    }
    return world;
}

/// A player with a server of their own, who types each command once the last has had its effect.
class Raider
{
public:
    struct Step
    {
        QString command;
        QString awaited;
    };

    Raider(const World &world, RecordAddress room, QList<Step> steps)
        : m_game(wolfmud::serverRules(), world, {.room = room, .program = realServer()}),
          m_steps(std::move(steps))
    {
        QObject::connect(&m_game, &RealGame::heard, [this](const Message &message) {
            m_heard += terminalText(message, false);
            while (!m_steps.isEmpty() && m_heard.simplified().contains(m_steps.first().awaited)) {
                m_steps.removeFirst();
                if (m_steps.isEmpty())
                    break;
                m_heard.clear();
                m_game.send(m_steps.first().command);
            }
        });
        // Things come back in their own time, and not always with a word.
        m_lookAgain.callOnTimeout([this] {
            const QString command = m_steps.value(0).command;
            if (command == u"look" || command.startsWith(u"examine"))
                m_game.send(command);
        });
        m_lookAgain.start(std::chrono::seconds(1));
    }
    bool isBusy() const { return !m_steps.isEmpty() && !m_game.hasEnded(); }
    /// Empty if all went as planned.
    QString trouble() const
    {
        if (m_game.hasEnded())
            return m_game.logEnd().join(u'\n');
        return m_steps.isEmpty() ? QString() : u"No “%1” in: %2"_s.arg(m_steps.first().awaited, m_heard);
    }

private:
    RealGame m_game;
    QList<Step> m_steps;
    QString m_heard;
    QTimer m_lookAgain;
};

QString nounOf(const Zone &zone, int thing)
{
    return values::keywordList(zone.value(thing, u"Aliases")).last(); // adjectives sort first
}

/// Kills a mobile three times, or takes an item and drops it, and each time sees it come back as it was.
QList<Raider::Step> raidOn(const Zone &zone, int thing)
{
    const QString noun = nounOf(zone, thing);
    const int holder = zone[thing].holders.first();
    QList<Raider::Step> steps{{{}, u"exits"_s}};
    if (zone[thing].kind == RecordKind::Mobile) {
        // A corpse answers to the same noun, so it is pocketed.
        const QString gear = equipmentText(zone, thing).trimmed();
        for (int life = 0; life < 3; ++life) {
            steps += {{u"kill "_s + noun, u"You kill"_s},
                      {u"get corpse"_s, u"You get"_s},
                      {u"look"_s, u"You see %1 here"_s.arg(zone.name(thing))},
                      {u"examine "_s + noun, gear.isEmpty() ? u"You examine"_s : gear}};
        }
    } else if (zone[holder].isLocation()) {
        steps += {{u"get "_s + noun, u"You get"_s},
                  {u"drop "_s + noun, u"noticed "_s + zone.name(thing)},
                  {u"look"_s, u"You see %1 here"_s.arg(zone.name(thing))}};
    } else {
        steps += {{u"take %1 from %2"_s.arg(noun, nounOf(zone, holder)), u"You take"_s},
                  {u"drop "_s + noun, u"noticed "_s + zone.name(thing)},
                  {u"examine "_s + nounOf(zone, holder), zone.name(thing)}};
    }
    return steps;
}

/// What went wrong when every mobile was killed and every item taken.
QStringList raidAll(const World &original)
{
    const World world = hurried(original);
    std::list<Raider> raiders;
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        const Zone &zone = zoneOf(world[id]);
        for (const int thing : zone.recordsOf(RecordKind::Mobile | RecordKind::Item)) {
            const bool isGear = zone[zone[thing].holders.first()].kind == RecordKind::Mobile;
            if (!isGear && !zone.has(thing, u"Vetoes"))
                raiders.emplace_back(world, roomOf(world, {id, thing}), raidOn(zone, thing));
        }
    }
    std::ignore = QTest::qWaitFor([&] { return std::ranges::none_of(raiders, &Raider::isBusy); }, longFight);
    QStringList troubles = raiders.empty() ? QStringList{u"Nothing to raid"_s} : QStringList();
    for (const Raider &raider : raiders)
        troubles.append(raider.trouble());
    troubles.removeAll(QString());
    return troubles;
}

} // namespace

class NewWorldTest : public QObject
{
    Q_OBJECT
private slots:
    void asksForTheGameAndMakesTheFolder()
    {
        Driver app;
        makeNewWorld(app, u"D"_s, app.scratch.path(u"new/cells"_s));
        QCOMPARE(app.world().root(), app.scratch.path(u"new/cells"_s));
        QVERIFY(app.world()[app.workspace.selection().document].isMap());

        bool isRefused = false;
        app.onDialog([&](QDialog &dialog) {
            app.press(u"Tab Ctrl+A"_s);
            app.type(app.scratch.path() + u'\n');
            isRefused = dialog.isVisible();
            dialog.reject();
        });
        app.run("file.newWorld");
        QVERIFY(isRefused && !QFileInfo::exists(app.scratch.path(u"config.wrj"_s)));
    }

    void theFormsAloneRaiseNoProblem()
    {
        Driver app;
        buildAnInn(app);
        QCOMPARE(equipmentText(app.zone(), app.zone().find(u"M1")),
                 u" They are wearing an apron. They are wielding a ladle."_s);
        for (const QList<Problem> &problems : Checker().run(app.world()))
            QVERIFY2(problems.isEmpty(), qPrintable(problems.value(0).message));
        app.show(u"inn/zones/start.wrj"_s, u"M1"_s);
        app.click(u"OnAction: Add Line"_s);
        app.type(u"nods."_s);
        QVERIFY(app.value(u"M1"_s, u"OnAction").endsWith(u": $ACT nods."));
    }

    void theConfigurationHasATypedForm()
    {
        Driver app(u"config.wrj"_s, "Server.Port: 4001\nLogin.Timeout: 1m\n\nHello\n");
        const QByteArray before = app.bytes();
        app.fill(u"Server.Port"_s, u"70000"_s);
        app.fill(u"Login.Timeout"_s, u"60"_s);
        QCOMPARE(app.bytes(), before);
        app.type(u"s"_s);
        addFieldByName(app, u"Debug.Ev"_s);
        app.press(u"Space"_s);
        const Record settings = app.zone().jar()[0];
        QCOMPARE(settings.value(u"Login.Timeout") + u' ' + settings.value(u"Debug.Events"), u"60s TRUE"_s);
    }

    void aNewWorldSurvivesItsPlayersOnTheRealServer()
    {
        NEEDS_SERVER("WORLDJAR_WOLFMUD");
        Driver app;
        buildAnInn(app);
        QCOMPARE(raidAll(app.world()), QStringList());
    }

    void theSampleSurvivesItsPlayersOnTheRealServer()
    {
        NEEDS_SERVER("WORLDJAR_WOLFMUD");
        QCOMPARE(raidAll(opened(sourcePath(u"resources/samples/saltmere"_s))), QStringList());
    }

    void theRealServerPlaysAndCrashesInThePanel()
    {
        NEEDS_SERVER("WORLDJAR_WOLFMUD");
        Driver app;
        app.preferences.setServerProgram(u"wolfmud"_s, realServer());
        app.show(u"zones/saltmere.wrj"_s, u"L7"_s);
        app.fill(u"Name"_s, u"Sail loft"_s);
        app.press(u"F7"_s);
        const auto *transcript = app.widget<Transcript>(u"Real game transcript"_s);
        QTRY_VERIFY_WITH_TIMEOUT(transcript->toPlainText().contains(u"[Sail loft]"), longFight);
        app.type(u"get float\n"_s);
        QTRY_VERIFY_WITH_TIMEOUT(transcript->toPlainText().endsWith(u"You get the glass float."), longFight);

        app.show(u"zones/saltmere.wrj"_s, u"N3"_s);
        app.workspace.perform({},
                              setValue(app.world(), app.workspace.selectedRecord(), u"Door"_s, u"EXIT→S"_s));
        app.press(u"F7"_s);
        QTRY_VERIFY_WITH_TIMEOUT(app.banner("realGameNews").startsWith(u"The server crashed: "), longFight);
    }
};

WORLDJAR_SUITE(NewWorldTest)
#include "new_world_test.moc"
