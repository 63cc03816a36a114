#include "core/changes/unsettled.h"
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
};

WORLDJAR_SUITE(UnsettledTest)
#include "unsettled_test.moc"
