#include "app/play/real_game.h"
#include "core/circle/play/real_server.h"
#include "core/circle/world/boot.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/catalogue.h"
#include "tests/support/damage.h"

#include <QDeadlineTimer>

using namespace wj;
using namespace wj::test;

namespace {

/// The sample, with a thing of each kind that can be used, and a script on most.
World furnishedWorld()
{
    World world = altered(tollgate(), u"obj/30.obj"_s, "$~",
                          "#3007\nflask water~\na flask~\nA flask lies here.~\n~\n17 0 0 0 0 a 0 0 0 0 0 0 "
                          "0\n8 8 0 0\n10 5 0 0 0\nT 3004\n"
                          "#3008\ntrough~\na trough~\nA trough stands here.~\n~\n23 0 0 0 0 0 0 0 0 0 0 0 "
                          "0\n50 50 0 0\n90 0 0 0 0\n"
                          "#3009\ntonic~\na tonic~\nA tonic stands here.~\n~\n10 0 0 0 0 a 0 0 0 0 0 0 0\n9 "
                          "16 1 -1\n1 9 0 0 0\n"
                          "#3010\nstaff~\na staff~\nA staff lies here.~\n~\n4 0 0 0 0 ao 0 0 0 0 0 0 0\n9 3 "
                          "3 32\n1 9 0 0 0\nT 3005\n$~");
    world = altered(world, u"obj/30.obj"_s, "18 1\n", "18 1\nT 3004\n");
    world = altered(world, u"mob/30.mob"_s, "8\nE\n", "8\nE\nT 3003\n");
    world = altered(world, u"wld/30.wld"_s, "S\n#3004", "S\nT 3006\n#3004");
    world = altered(world, u"zon/30.zon"_s, "D 0", "O 0 3008 1 3001\nO 0 3007 5 3004\nD 0");
    return altered(
        world, u"trg/30.trg"_s, "$~",
        "#3003\nBadger~\n0 fgkn 100\n~\nif %actor.is_pc%\n  emote snarls.\nend\n~\n"
        "#3004\nHandled~\n1 ghjs 100\n~\nswitch %random.2%\n  case 1\n    %echo% It hums.\n  break\ndone\n~\n"
        "#3005\nLooked at~\n1 cn 7\nlook~\nreturn 0\nset i 0\nwhile %i% < 2\n  eval i %i% + 1\ndone\n~\n"
        "#3006\nEchoes~\n2 dfgh 100\nhello~\nwait 1\n%echo% It echoes.\n~\n$~");
}

circle::Numbered pickRecord(QRandomGenerator &random, const World &world, circle::Kind kind)
{
    const QList<circle::Numbered> &all = circle::catalogOf(world).loaded(kind);
    return all.isEmpty() ? circle::Numbered() : pick(random, all);
}

void damageValue(QRandomGenerator &random, World &world)
{
    static const QByteArrayList numbers =
        "-1 -2 -99 0 0 1 2 3 5 9 15 17 23 40 127 255 1000 3001 3003 3004 3031 3099 32767 65535 2000000000"_ba
            .split(' ');
    static const QByteArrayList texts{"",
                                      "",
                                      " ",
                                      "\n",
                                      "%s",
                                      "%d%s%n",
                                      "$n $N $p $$ $",
                                      "@[F5 @",
                                      QByteArray(400, 'x'),
                                      QByteArray("word word word\n").repeated(400)};
    static const QByteArrayList dice{"0d0+1", "1d1+-9", "-1d5+9", "100d100+0", "1d0+30000"};
    const DocumentId id = pick(random, circle::catalogOf(world).allFiles());
    const std::vector<circle::Cell> &cells = circle::fileOf(world, id).reading().cells;
    if (cells.empty())
        return;
    const circle::Cell cell = pick(random, cells);
    QByteArray value = pick(random, cell.column->isString()                     ? texts
                                    : cell.column->type == circle::Column::Dice ? dice
                                                                                : numbers);
    if (cell.column->type == circle::Column::Flags) {
        value = cell.range().in(world[id].bytes()).toByteArray();
        const quint32 bits = quint32(cell.value) ^ (1U << random.bounded(23));
        value.replace(0, value.contains(' ') ? value.indexOf(' ') : value.size(), QByteArray::number(bits));
    }
    world.apply({{id, {{cell.range(), value}}}});
}

void damageScript(QRandomGenerator &random, World &world)
{
    static const QByteArrayList statements =
        "if %actor%|if %random.2% == 1|elseif 1|else|end|while %random.3% > 1|done|switch %random.3%|case "
        "2|default|break|halt|"
        "return 0|wait 1|wait 1 s|set x %actor.name%|eval x 1 / 0|global x|remote x %actor.id%|unset "
        "x|context 5|"
        "%echo% %x% %self.name% %actor.room.vnum%|%send% %actor% Hello.|%echoaround% %actor% ~%actor% "
        "blinks.|%asound% A bell.|"
        "%load% obj 3006|%load% mob 3003|%load% obj 3001 %actor% wield|%load% obj 3007|%purge%|%purge% "
        "%self%|%purge% %actor%|%purge% %object%|"
        "%purge% badger|%purge% flask|%teleport% %actor% 3003|%teleport% all 3005|%force% %actor% drop "
        "all|%force% %actor% look|"
        "%force% %actor% junk all|%force% all north|%damage% %actor% 5|%damage% %actor% 9999|%damage% %self% "
        "9999|%door% 3002 north purge|"
        "%door% 3001 up room 3006|%at% 3003 %echo% Far off.|%transform% 3002|%move% all 3001|%log% "
        "Noted.|%zoneecho% 3001 Thunder.|"
        "attach 3004 %self.id%|detach 3003 %self.id%|detach all %self.id%|dg_cast 'armor' %actor%|dg_affect "
        "%actor% STR 1 1|"
        "mkill %actor%|mgoto 3001|mjunk all|mfollow %actor%|mhunt %actor%|otimer 1|osetval 1 5|say "
        "%actor.eq(16)%|drop all|"
        "nop %actor.gold(5)%|nop %self.inventory.next_in_list%|nop %self.room.people.vnum%|nop %self.sex% %self.type%"_ba
            .split('|');
    const circle::Numbered trigger = pickRecord(random, world, circle::Kind::Trigger);
    const circle::Cell *script = trigger.address.isValid()
                                     ? circle::recordAt(world, trigger.address).find(circle::script::commands)
                                     : nullptr;
    if (!script)
        return;
    QByteArrayList lines =
        script->range().in(world[trigger.address.document].bytes()).toByteArray().split('\n');
    const int at = random.bounded(int(lines.size()));
    const int choice = random.bounded(8);
    if (choice == 0)
        lines.removeAt(at);
    else if (choice == 1)
        lines[at].remove(random.bounded(int(lines[at].size()) + 1), 1);
    else
        lines.insert(at, pick(random, statements));
    world.apply({{trigger.address.document, {{script->range(), lines.join('\n')}}}});
}

void editAnyhow(QRandomGenerator &random, World &world)
{
    const QString kind = pick(random, kindsOfEdit());
    if (const auto intent = pickIntent(kind, world, random, u"oddword"_s))
        world = after(world, *intent).value_or(world);
}

/// A mobile with no hit points gets only a warning, which says that it crashes: one blow may kill it first.
bool isKnownToCrash(const World &world)
{
    return std::ranges::any_of(problemsOf(world), [](const Problem &problem) {
        return problem.severity == Severity::Error || problem.message.contains(u"no hit points");
    });
}

/// A change that the checks call an error is taken back, so that every world played is one that they pass.
World changedAtRandom(World world, QRandomGenerator &random)
{
    for (const auto change : {editAnyhow, damageValue, damageValue, damageScript, damageScript, damageLine}) {
        World changed = world;
        for (int count = change == editAnyhow || change == damageLine ? 1 : random.bounded(1, 4); count > 0;
             --count)
            change(random, changed);
        changed.followGrammar();
        if (!isKnownToCrash(changed))
            world = changed;
    }
    return world;
}

/// The immortal makes the mortal do it all, so that no fight or script holds the commands up.
QStringList commandsFor(const World &world, QRandomGenerator &random)
{
    QStringList commands;
    const auto act = [&](const QString &deeds, const QString &word = {}) {
        for (const QString &deed : deeds.split(u','))
            commands.append(u"force builder "_s + QString(deed).replace(u'*', word));
    };
    const auto wordFor = [&](RecordAddress thing) {
        return circle::recordAt(world, thing)
            .text(circle::column::keywords)
            .simplified()
            .section(u' ', 0, 0)
            .left(20);
    };
    for (int count = 0; count < 5; ++count) {
        const circle::Numbered object = pickRecord(random, world, circle::Kind::Object);
        commands << u"load obj %1"_s.arg(object.vnum) << u"at builder drop all"_s;
        act(u"look,get *,look *,open *,look in *,drink *,wield *,hold *"_s, wordFor(object.address));
        act(pick(random, u"eat *,quaff *,use *,drop *,get all *"_s.split(u',')), wordFor(object.address));
        const circle::Numbered mob = pickRecord(random, world, circle::Kind::Mob);
        const RecordAddress load = circle::bootOf(world).loadsOf(mob.address).value(0);
        commands.append(u"teleport builder %1"_s.arg(
            load.isValid() ? circle::recordAt(world, load).vnum(circle::reset::room) : 3001));
        act(u"look *,say hello,list,buy #1,sell flask,quest list 1,quest join 1,get all"_s,
            wordFor(mob.address));
        act(count % 2 == 0 ? u"kill *"_s : u"drop all"_s, wordFor(mob.address));
        commands.append(u"teleport builder %1"_s.arg(pickRecord(random, world, circle::Kind::Room).vnum));
        for (int step = 0; step < 2; ++step)
            act(u"open door *,*"_s, pick(random, u"north east south west down"_s.split(u' ')));
        commands.append(u"zreset *"_s);
        if (count == 2)
            act(u"automap"_s);
    }
    return commands << u"uptime"_s;
}

/// One world, booted and played.
class PlayedRound
{
public:
    PlayedRound(const World &world, QRandomGenerator &random)
        : m_world(world), m_commands(commandsFor(world, random)),
          m_game(circle::serverRules(), world,
                 {.program = QFileInfo(qEnvironmentVariable("WORLDJAR_TBAMUD")).absoluteFilePath(),
                  .playerClass = 3,
                  .level = 20})
    {
        QObject::connect(&m_game, &RealGame::entered, [this] {
            for (const QString &command : std::as_const(m_commands))
                m_game.send(command, play::Seat::Immortal);
        });
        QObject::connect(&m_game, &RealGame::heard, [this](const Message &message, play::Seat seat) {
            const QString text = terminalText(message, false);
            if (seat == play::Seat::Player && text.contains(u"Make your choice"))
                m_game.send(u"1"_s); // back from the dead
            if (seat == play::Seat::Immortal && text.contains(u"Up since"))
                m_trouble = QString();
        });
        QObject::connect(&m_game, &RealGame::ended, [this](RealGame::Ending ending, const QString &reason) {
            m_trouble = ending == RealGame::Ending::Left ? QString() : reason;
        });
    }
    bool isOver() const { return m_trouble || m_patience.hasExpired(); }
    /// Empty if it was played to the end.
    QString trouble() const { return m_trouble.value_or(u"The server hangs."_s); }

    /// For someone to look into.
    QString keepEvidence() const
    {
        QTemporaryDir folder(QDir::temp().filePath(u"worldjar-crash-XXXXXX"_s));
        folder.setAutoRemove(false);
        for (const auto &[path, bytes] :
             accepted(circle::loaderRules().setUp(m_world, {})).files.asKeyValueRange())
            put(folder.filePath(path), bytes);
        put(folder.filePath(u"commands"_s), m_commands.join(u'\n').toUtf8());
        put(folder.filePath(u"log"_s), m_game.logEnd().join(u'\n').toUtf8());
        return folder.path();
    }

private:
    World m_world;
    QStringList m_commands;
    std::optional<QString> m_trouble;
    QDeadlineTimer m_patience{std::chrono::seconds(120)};
    RealGame m_game;
};

} // namespace

/// Whatever crashes or hangs a real tbaMUD server in play must be an error.
class PlayedWorldsTest : public QObject
{
    Q_OBJECT
private slots:
    void aCrashInPlayIsSeen()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        QRandomGenerator random(0);
        const World world = rewritten(furnishedWorld(), circle::Kind::Object, u"^A .* here\\.~"_s, u"~"_s);
        PlayedRound round(world, random);
        QTRY_VERIFY_WITH_TIMEOUT(round.isOver(), 200'000);
        QVERIFY(round.trouble().contains(u"crashed") && isKnownToCrash(world));
    }

    void noWorldThatPassesTheChecksCrashes()
    {
        NEEDS_SERVER("WORLDJAR_TBAMUD");
        // A server takes ten commands a second and sleeps between them, so many run at once.
        constexpr size_t atOnce = 60;
        const World sound = furnishedWorld();
        QVERIFY2(!isKnownToCrash(sound), qPrintable(errorsOf(sound)));
        const int rounds = qEnvironmentVariable("WORLDJAR_EDITS", u"30"_s).toInt();
        const int firstSeed = qEnvironmentVariableIntValue("WORLDJAR_SEED");
        std::map<int, PlayedRound> running;
        QStringList crashes;
        for (int seed = firstSeed; seed < firstSeed + rounds || !running.empty(); QTest::qWait(10)) {
            if (seed < firstSeed + rounds && running.size() < atOnce) {
                QRandomGenerator random(seed);
                running.try_emplace(seed++, changedAtRandom(sound, random), random);
            }
            std::erase_if(running, [&](const auto &one) {
                if (one.second.isOver() && !one.second.trouble().isEmpty())
                    crashes.append(u"%1: %2 See %3"_s.arg(one.first).arg(one.second.trouble(),
                                                                         one.second.keepEvidence()));
                return one.second.isOver();
            });
        }
        for (const QString &crash : std::as_const(crashes))
            qInfo("Seed %s", qPrintable(crash));
        QCOMPARE(crashes.size(), 0);
    }
};

WORLDJAR_SUITE(PlayedWorldsTest)
#include "played_worlds_test.moc"
