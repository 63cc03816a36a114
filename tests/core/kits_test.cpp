#include "core/balance/survey.h"
#include "core/changes/merge/merge.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "tests/support/catalogue.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class KitsTest : public QObject
{
    Q_OBJECT

    static QString fixture() { return sourcePath(u"tests/fixtures/kits-v1"_s); }
    static RecordAddress at(const World &world, const QString &key, const QString &name = u"zones/a.wrj"_s)
    {
        const DocumentId file = world.find(world.root() + u'/' + name);
        return {file, world[file].records().findAll(key).first()};
    }
    static World with(World world, const std::function<Result<Edit>(World &)> &make)
    {
        const Edit edit = accepted(make(world));
        world.apply(edit);
        return world;
    }
    static World withKit(const World &before, const QString &name, const QList<RecordAddress> &gear,
                         const QString &player = {})
    {
        return with(before, [&](World &world) {
            const auto ids = mapped(gear, [&](RecordAddress one) { return world.idOf(one); });
            return kits::save(world, world.ensureSettings(kits::jarName), {name, player, {}, ids});
        });
    }
    static QString summaryOf(const World &world)
    {
        QStringList lines;
        for (const kits::Kit &kit : kits::read(world)) {
            const auto titles =
                mapped(kit.gear, [&](RecordId id) { return titleOf(world, world.locate(id)); });
            lines.append(kit.name + u": "_s + (titles + kit.lost).join(u", "));
        }
        return lines.join(u"; ");
    }
    static QString merged(const World &base, const World &ours, const World &theirs)
    {
        const changes::Merge merge = changes::merge(Versions<World>{base, ours, theirs}.mapped(freshlyRead));
        return merge.clashes.isEmpty() ? summaryOf(merge.world) : u"clash"_s;
    }

private slots:
    void theFrozenFileIsReadAndWrittenAlike()
    {
        World world = opened(fixture());
        const DocumentId jar = world.ensureSettings(kits::jarName);
        const kits::Kit kit{u"Bûcheron"_s, {}, {{u"Health"_s, u"35"_s}}, {world.idOf(at(world, u"AXE"_s))}};
        QCOMPARE(kits::read(world), QList{kit});
        const QByteArray frozen = world[jar].bytes();
        for (const QByteArray &bytes :
             {QByteArray(frozen).replace("\n", "\r\n"), "\xEF\xBB\xBF" + frozen,
              QByteArray(frozen).replace("zones/", "zones\\").replace("AXE", "axe")})
            QCOMPARE(kits::read(with(world, [&](World &now) { return replaceFile(now, jar, bytes); })),
                     QList{kit});
        world.apply(accepted(kits::forget(world, jar, u"BÛCHERON"_s)));
        QVERIFY(kits::read(world).isEmpty());
        world.apply(accepted(kits::save(world, jar, kit)));
        QCOMPARE(world[jar].bytes(), frozen);
        QVERIFY(accepted(kits::save(world, jar, kit)).isEmpty());
        QVERIFY(!kits::save(world, jar, {u" "_s}));
    }

    void gearIsFollowedThroughRenamingsAndDeletion()
    {
        const Scratch folder(fixture());
        World world = with(opened(folder.path()),
                           [](World &now) { return transfer::setKey(now, at(now, u"AXE"_s), u"O9"_s); });
        QCOMPARE(summaryOf(world), u"Bûcheron: O9 an axe"_s);
        world = with(world,
                     [&](World &now) { return renamePath(now, folder.path(u"zones/a.wrj"_s), u"b.wrj"_s); });
        QCOMPARE(summaryOf(world), u"Bûcheron: O9 an axe"_s);
        world = with(world, [](World &now) {
            return transfer::remove(now, {at(now, u"O9"_s, u"zones/b.wrj"_s)}, transfer::WaysIn::Removed);
        });
        QCOMPARE(summaryOf(world), u"Bûcheron: "_s);
    }

    void twoPeoplesKitsMerge()
    {
        const World base = opened(fixture());
        const RecordAddress axe = at(base, u"AXE"_s);
        const RecordAddress cap = at(base, u"CAP"_s);
        QCOMPARE(merged(base, withKit(base, u"Ours"_s, {axe}), withKit(base, u"Theirs"_s, {axe, axe})),
                 u"Bûcheron: AXE an axe; Ours: AXE an axe; Theirs: AXE an axe, AXE an axe"_s);
        const World bare = withKit(base, u"Bûcheron"_s, {});
        QCOMPARE(merged(bare, withKit(bare, u"Bûcheron"_s, {axe}), withKit(bare, u"Bûcheron"_s, {cap})),
                 u"Bûcheron: AXE an axe, CAP a cap"_s);
        const World renamed = with(base, [&](World &now) { return transfer::setKey(now, cap, u"HAT"_s); });
        QCOMPARE(merged(base, renamed, withKit(base, u"Theirs"_s, {cap})),
                 u"Bûcheron: AXE an axe; Theirs: HAT a cap"_s);
    }

    void aKitOfTbaMudHasItsPlayerAndFollowsRenumbering()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        World world = opened(folder.path());
        const RecordAddress gear = world.game().makeCombatRules(world)->gear().first().record;
        const QString name = outlineOf(world, gear).name;
        world = withKit(world, u"Scout"_s, {gear}, u"thief:12"_s);
        world = with(world, [&](World &now) { return transfer::setKey(now, gear, u"3090"_s); });
        QVERIFY2(summaryOf(world).startsWith(u"Scout: 3090") && summaryOf(world).endsWith(name),
                 qPrintable(summaryOf(world)));
        QCOMPARE(accepted(balance::questionFor(world, kits::read(world).first())).player,
                 (balance::Player{u"thief"_s, 12}));
        QVERIFY(refusal(balance::questionFor(world, {u"Odd"_s, u"bard:3"_s}))
                    .startsWith(u".worldjar/kits.wrj: Odd:"));
    }

    void theCommandLineTakesAKit()
    {
        const Scratch folder(fixture());
        const auto run = [&](const QString &options) {
            return runCli(QStringList{u"balance"_s, folder.path()} + options.split(u' '));
        };
        QVERIFY(run(u"--kit bûcheron --with CAP"_s).out.startsWith("Health 35, armour 11, hits for 7 to 14"));
        QVERIFY(run(u"--kit other"_s).err.contains("There are: Bûcheron."));
        QVERIFY(run(u"--player warrior:3"_s).err.contains("no classes"));
        put(folder.path(u"zones/a.wrj"_s), folder.read(u"zones/a.wrj"_s).replace("AXE", "ADZE"));
        const Run lost = run(u"--kit Bûcheron"_s);
        QVERIFY(lost.err.contains("without it: AXE.") && lost.out.contains("hits for 2 to 4"));
    }
};

WORLDJAR_SUITE(KitsTest)
#include "kits_test.moc"
