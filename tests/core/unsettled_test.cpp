#include "core/changes/merge/unsettled.h"
#include "core/changes/review/review.h"
#include "core/check/check.h"
#include "core/world/clash_jar.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// Clashes are kept in the world, and settled by edits.
class UnsettledTest : public QObject
{
    Q_OBJECT
    using Side = changes::Side;

    static QByteArray zone(const QByteArray &first, const QByteArray &second = "Yard")
    {
        return "Ref: L1\nName: " + first + "\nExits:\n%%\nRef: L2\nName: " + second + "\nExits:\n%%\n";
    }
    static World with(const World &world, const QByteArray &bytes, DocumentId id = 0)
    {
        return changes::withFiles(world, {{world[id].path(), bytes}});
    }
    static void take(World &world, const Result<changes::Outcome> &outcome)
    {
        const Edit edit = editTo(world, accepted(outcome));
        world.apply(edit);
    }
    /// Ours calls the first room a crypt, and theirs a tomb.
    static World clashing(const World &base = zonesOf({zone("Hall"), zone("Barn")}))
    {
        World world = with(base, zone("Crypt"));
        take(world, changes::mergeInto(world, {base, world, with(base, zone("Tomb"))}, u"Ann"_s));
        return world;
    }
    static QList<changes::ClashKey> keysIn(const World &world)
    {
        QList<changes::ClashKey> keys;
        for (const changes::Unsettled &one : accepted(changes::unsettledIn(world))) {
            for (const changes::Clash &clash : one.merged.clashes)
                keys.append({one.name, clash.id});
        }
        return keys;
    }
    static FileState jarOf(const World &world)
    {
        return changes::stateAt(world, world.settingsPath(clashJarName));
    }

private slots:
    void theJarGoesWithItsLastClash()
    {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            World world = clashing();
            QCOMPARE(world[0].bytes(), zone("Crypt"));
            QCOMPARE(keysIn(world).size(), 1);
            take(world, changes::settle(world, keysIn(world).first(), side));
            QCOMPARE(world[0].bytes(), zone(side == Side::Ours ? "Crypt" : "Tomb"));
            QVERIFY(!jarOf(world));
        }
    }

    void settlingKeepsLaterWork()
    {
        World world = with(with(clashing(), zone("Crypt", "Garden")), zone("Stable"), 1);
        take(world, changes::settle(world, {}, Side::Theirs));
        QCOMPARE(world[0].bytes(), zone("Tomb", "Garden"));
        QCOMPARE(world[1].bytes(), zone("Stable"));
    }

    void aSecondMergeLeavesTheFirstOnesClashesOpen()
    {
        const World base = clashing();
        World world = with(base, zone("Stable"), 1);
        take(world, changes::mergeInto(world, {base, world, with(base, zone("Sty"), 1)}, u"Bob"_s));
        QCOMPARE(keysIn(world).size(), 2);
        take(world, changes::settle(world, keysIn(world).first(), Side::Theirs));
        QCOMPARE(accepted(changes::unsettledIn(world)).first().other, u"Bob"_s);
        take(world, changes::settle(world, keysIn(world).first(), Side::Theirs));
        QCOMPARE(world[0].bytes() + world[1].bytes(), zone("Tomb") + zone("Sty"));
        QVERIFY(!jarOf(world));
    }

    void settlingRefusesToDeleteLaterWork()
    {
        const World base = zonesOf({zone("Hall")});
        World world = with(base, zone("Hall", "Lawn"));
        take(world,
             changes::mergeInto(world, {base, world, with(base, "Ref: L1\nName: Hall\nExits:\n%%\n")}, {}));
        QVERIFY(changes::settle(world, {}, Side::Theirs));
        QVERIFY(refusal(changes::settle(with(world, zone("Hall", "Long lawn")), {}, Side::Theirs))
                    .contains(u"changed again"));
    }

    void theFrozenJarOpensHoweverItWasSaved()
    {
        const Scratch folder(sourcePath(u"tests/fixtures/clashes-v1"_s));
        const QString name = u".worldjar/clashes.wrj"_s;
        const QByteArray jar = folder.read(name);
        for (const QByteArray &bytes : {jar, QByteArray(jar).replace("\n", "\r\n"), "\xEF\xBB\xBF" + jar,
                                        jar.chopped(1), "// mine\n" + jar + '\n'}) {
            put(folder.path(name), bytes);
            World world = opened(folder.path());
            QCOMPARE(keysIn(world).size(), 1);
            take(world, changes::settle(world, {}, Side::Theirs));
            // The second name was settled before.
            QCOMPARE(changes::stateAt(world, folder.path(u"a.wrj"_s)), zone("Tomb", "Lawn"));
        }
    }

    void aDamagedJarIsRefusedWithItsLine()
    {
        const World world = clashing();
        const QByteArray jar = *jarOf(world);
        for (const QByteArray &bytes : {QByteArray(jar).replace("a.wrj\nBase", "../a.wrj\nBase"),
                                        QByteArray(jar).replace("Base: AAA", "Base: ///"),
                                        jar.first(jar.size() - 12), "Name: no merge\n"_ba}) {
            QVERIFY(bytes != jar);
            const World damaged = changes::withFiles(world, {{world.settingsPath(clashJarName), bytes}});
            QVERIFY(refusal(changes::unsettledIn(damaged)).contains(u"clashes.wrj:1: "));
        }
    }

    void theJarIsCheckedButNeitherReviewedNorShared()
    {
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), zone("Hall"));
        const World world = clashing(opened(folder.path()));
        const QList<Problem> problems =
            Checker().run(world).value(world.find(world.settingsPath(clashJarName)));
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems.first().rule, u"unsettled-clash"_s);
        QVERIFY(problems.first().message.contains(u"L1"));
        QCOMPARE(review::compare(world, review::savedFiles(world)).size(), 1);
        QVERIFY(!saveFiles(world, ownTargets(world, world.modifiedDocuments())).error);
        QCOMPARE(folder.read(u".worldjar/.gitignore"_s), "/.gitignore\n/clashes.wrj\n");
    }

    void aPlayersFileIsMergedButNotStored()
    {
        const World base = zonesOf({zone("Hall"), "Password: one\n"});
        const World world = with(base, zone("Crypt"));
        const World theirs = with(with(base, zone("Tomb")), "Password: two\n", 1);
        const changes::Outcome outcome = accepted(changes::mergeInto(world, {base, world, theirs}, {}));
        QCOMPARE(outcome.merged.world[1].bytes(), "Password: two\n");
        QVERIFY(outcome.jar->contains("a.wrj") && !outcome.jar->contains("b.wrj"));
    }
};

WORLDJAR_SUITE(UnsettledTest)
#include "unsettled_test.moc"
