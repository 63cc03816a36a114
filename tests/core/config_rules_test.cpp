#include "tests/core/problems.h"

using namespace wj;
using namespace wj::test;

namespace {

World configured(const QByteArray &settings, const QString &name = u"config.wrj"_s)
{
    World world(u"/world"_s, wolfmud::game());
    world.add(world.read(u"/world/"_s + name, Document::OtherFile,
                         "// Mine\nStats.GC: false\n" + settings + "\n\nWelcome.\n%%\n"));
    return world;
}

} // namespace

class ConfigRulesTest : public QObject
{
    Q_OBJECT
private slots:
    void eachMistakeSaysWhatTheServerDoes()
    {
        struct Case
        {
            QByteArray settings;
            const char *rule;
            Severity severity;
            const char *outcome;
        };
        using enum Severity;
        const QList<Case> cases{
            {"Login.Timeout: 60", "bad-duration", Error, "first prompt"},
            {"server.idletimeout:\t10min", "bad-duration", Error, "entering the world"},
            {"Login.Timeout: 0s", "fatal-setting", Error, "first prompt"},
            {"Server.MaxPlayers: 1,024", "bad-number", Error, "turned away"},
            {"Server.MaxPlayers:\n  20", "bad-number", Error, "line below"},
            {"Server.MaxPlayers: 20 // for now", "bad-number", Error, "turned away"},
            {"Inventory.CrowdSize: ten", "bad-number", Error, "too crowded"},
            {"Inventory.CrowdSize: 1", "fatal-setting", Error, "too crowded"},
            {"Stats.Rate: -1s", "fatal-setting", Error, "will crash"},
            {"Login.SaltLength: -1", "fatal-setting", Error, "will crash"},
            {"Quota.Slots: -1", "fatal-setting", Error, "will crash"},
            {"Login.PasswordLength: 100", "fatal-setting", Error, "make an account"},
            {"Debug.Panic: yes", "bad-boolean", Error, "false"},
            {"Server.Port: 70000", "bad-address", Error, "every interface"},
            {"Server.Port: 4001 // telnet", "bad-address", Error, "every interface"},
            {"Server.Port: 4001\nServer.Port: 4002", "bad-address", Error, "every interface"},
            {"Server.Port: telnet", "bad-address", Warning, "every interface"},
            {"Server.Host: 127.0.0.1:4001", "bad-address", Error, "every interface"},
            {"Server.Host: 127.0.1", "bad-address", Error, "every interface"},
            {"Server.Host:", "bad-address", Warning, "every interface"},
            {"Server.MaxPlayer: 20", "unknown-field", Warning, "Server.MaxPlayers"},
            {"\n// More\nServer.Port: 4002\n\nLogin.Timeout: 2m", "stray-blank-line", Error, "greeting"},
        };
        for (const Case &one : cases) {
            for (const QByteArray &settings :
                 {one.settings, QByteArray(one.settings).replace('\n', "\r\n") + '\r'}) {
                const QList<Problem> problems = problemsOf(configured(settings));
                QVERIFY2(rulesOf(problems) == QStringList{toText(one.rule)}, settings);
                QCOMPARE(problems[0].severity, one.severity);
                QVERIFY2(problems[0].message.contains(toText(one.outcome)), settings);
                verifyFixes(configured(settings));
            }
        }
    }

    void soundSettingsAndOtherJarsAreLeftAlone()
    {
        for (const char *settings :
             {"SERVER.HOST: localhost", "Server.Host: ::1", "Server.Host: 0.0.0.0", "Stats.Rate: 0",
              "Login.Timeout: 1m 30s", "Quota.Stats: 0", "Debug.Panic:", "\nNote: all welcome"})
            QVERIFY2(problemsOf(configured(settings)).isEmpty(), settings);
        QVERIFY(problemsOf(configured("Login.Timeout: 60", u"notes.wrj"_s)).isEmpty());
    }

    void aRemarkMovesAboveItsSetting()
    {
        World world = configured("  Server.Port: 4001 //telnet: old");
        world.apply(accepted(fixSafely(world, {0})));
        QCOMPARE(world[0].bytes(), configured("// telnet: old\n  Server.Port: 4001")[0].bytes());
    }

    void onlyAWorldWithAConfigNeedsAPlayersFolder()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s),
            "Ref: A\nZone: a\nDisabled: FALSE\n%%\nRef: L1\nName: x\nStart:\nExits:\n");
        QCOMPARE(rulesOf(problemsOf(opened(folder.path()))), QStringList());
        put(folder.path(u"config.wrj"_s), "Server.Port: 4001\n");
        const World world = opened(folder.path());
        Checker checker;
        QCOMPARE(countOf(checker.run(world), Severity::Warning), 1);
        put(folder.path(u"players/.keep"_s), "");
        QCOMPARE(countOf(checker.run(world), Severity::Warning), 0);
    }
};

WORLDJAR_SUITE(ConfigRulesTest)
#include "config_rules_test.moc"
