#include "core/circle/edits/records.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/new_world.h"
#include "core/circle/play/look.h"
#include "core/circle/world/claims.h"
#include "core/circle/world/shops.h"
#include "core/edits/transfer.h"
#include "tests/core/circle_worlds.h"

using namespace wj;
using namespace wj::test;

/// What tbaMUD loads and then fails at: the checks find it, and the edits do not make it.
class CircleInPlayTest : public QObject
{
    Q_OBJECT
    using Kind = circle::Kind;

    static QStringList findingsIn(const World &world)
    {
        QStringList found;
        for (const Problem &problem : problemsOf(world))
            found.append(severityName(problem.severity) + u' ' + problem.rule);
        found.sort();
        return found;
    }

    /// The commands of the sample's zone, without their comments.
    static QString resetsOf(const World &world)
    {
        QStringList lines;
        for (const QString &line : toText(world[fileNamed(world, u"zon/30.zon"_s)].bytes()).split(u'\n'))
            lines.append(line.section(u'\t', 0, 0).trimmed());
        return lines.join(u';');
    }

    static void set(World &world, Kind kind, int vnum, const QString &field, const QString &text)
    {
        world.apply(accepted(world.game().set(world, numbered(world, kind, vnum), field, text)));
    }

    static void place(World &world, RecordAddress thing, RecordAddress holder)
    {
        world.apply(accepted(transfer::place(world, {thing}, holder)));
    }

    static RecordAddress lastLoadOf(const World &world, Kind kind, int vnum)
    {
        return circle::bootOf(world).loadsOf(numbered(world, kind, vnum)).last();
    }

private slots:
    void eachFaultIsFoundAndItsLookAlikeIsNot_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("found");
        const auto row = [](const char *file, const char *from, const char *to, const char *found) {
            QTest::newRow(QByteArray(file + ": "_ba + from + " as " + to).simplified())
                << u"%1/30.%1"_s.arg(QLatin1StringView(file)) << QByteArray(from) << QByteArray(to) << found;
        };
        const char *cake = "19 0 0 0 0 a 0 0 0 0 0 0 0\n6 0 0 0";
        const char *badger = "M 0 3003 1 3006";
        row("mob", "a badger~", "~", "error empty-text");
        row("mob", "the toll warden~", "the 10%s warden~", "error misread-value");
        row("mob", "a badger~", "a 100% badger~", "");
        row("mob", "badger~", "~", "warning empty-text");
        row("mob", "A badger is digging here.\n", "", "");
        row("obj", "An oatcake lies here.", "", "error empty-text");
        row("obj", "An oatcake lies here.", ".", "");
        row("obj", "E\nstrongbox box~", "E\n~", "error empty-text");
        row("qst", "badger~", "~", "warning empty-text");
        row("obj", cake, "23 0 0 0 0 0 0 0 0 0 0 0 0\n0 -1 0 0", "error odd-object");
        row("obj", cake, "23 0 0 0 0 0 0 0 0 0 0 0 0\n6 -2 0 0", "error odd-object");
        row("obj", cake, "23 0 0 0 0 0 0 0 0 0 0 0 0\n-1 -1 0 0", "");
        row("obj", cake, "23 0 0 0 0 0 0 0 0 0 0 0 0\n6 6 40 0", "error odd-object,warning unknown-name");
        row("obj", cake, "23 0 0 0 0 a 0 0 0 0 0 0 0\n6 6 0 0", "info odd-object");
        row("obj", cake, "23 0 0 0 0 0 0 0 0 0 0 0 0\n6 6 0 0", "");
        row("obj", cake, "10 0 0 0 0 a 0 0 0 0 0 0 0\n6 1 12 -1", "warning missing-record");
        row("obj", "15 0 0 0 0 0", "12 0 0 0 0 0", "warning reset-misplaces");
        row("obj", "0 2 3 5", "0 2 3 15", "error odd-object,warning unknown-name");
        row("obj", "0 2 3 5", "0 2 3 14", "");
        row("obj", "0 2 3 5", "0 0 0 5", "warning odd-object");
        row("obj", "5 0 0 0 0 an", "5 l 0 0 0 an", "warning reset-misplaces");
        row("obj", "5 0 0 0 0 an", "5 jk 0 0 0 an", "");
        row("obj", "1 3 0 0 0", "1 3.5 0 0 0", "error bad-line");
        row("obj", "1 3 0 0 0", "1 0 0 0 0", "warning odd-shop");
        row("obj", "$~",
            "#3099\nsign~\na sign~\nA sign.~\n~\n12 0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0\n1 1 0 0 0\n$~",
            "error claimed-vnum");
        row("obj", "$~",
            "#3034\nsign~\na sign~\nA sign.~\n~\n12 0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0\n1 1 0 0 0\n$~",
            "warning claimed-vnum");
        row("obj", "$~",
            "#3034\nbank~\na till~\nA till.~\n~\n12 0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0\n1 1 0 0 0\n$~", "");
        row("wld", "$~", "#3031\nThe Pet Shop~\nStraw.\n~\n30 0 0 0 0 0\nS\n$~", "error claimed-vnum");
        row("wld", "$~", "#3030\nA Stall~\n~\n30 0 0 0 0 0\nS\n$~", "error empty-text");
        row("wld", "$~", "#3030\nA Stall~\n\n~\n30 0 0 0 0 0\nS\n$~", "");
        row("mob", "8 8 0", "0 8 0", "warning odd-mobile");
        row("mob", "8 8 0", "4 4 0", "");
        row("mob", "8 8 0", "40 8 0", "error odd-mobile,warning unknown-name");
        row("mob", "2d6+8", "0d0+0", "warning odd-mobile");
        row("mob", "2d6+8", "0d0+1", "");
        row("mob", "72 0 0 0 0 0 0 0 0 E", "72 128 0 E", "info old-format,warning misread-value");
        row("mob", "72 0 0 0 0 0 0 0 0 E", "72 l 0 E", "info old-format,warning misread-value");
        row("mob", "72 0 0 0 0 0 0 0 0 E", "72 h 0 E", "info old-format");
        row("zon", "3099 15 2", "65535 15 2", "error misread-value,warning misread-value");
        row("zon", "15 2", "15 2 d", "warning misread-value");
        row("zon", "15 2", "15 2 d 0 0 0 -1 -1", "");
        row("zon", "15 2", "15 2 a 0 0 0 -1 -1", "warning no-start");
        row("zon", badger, "M 0 3003 1 3006\nM 0 3003 1 3004\nM 0 3003 1 3005", "warning reset-never-runs");
        row("zon", badger, "M 0 3003 2 3006\nM 0 3003 2 3004", "");
        row("zon", badger, "M 0 3003 1 3006\nV 1 0 0 3006 mood cross\n*", "warning reset-misplaces");
        row("zon", badger, "M 0 3003 1 3006\nT 1 0 3002 3006\nV 1 0 0 3006 mood cross\n*", "");
        row("zon", badger, "T 1 0 3002 3005\nM 0 3003 1 3006", "warning reset-misplaces");
        row("zon", badger, "T 0 2 3001 3005\nM 0 3003 1 3006", "warning reset-misplaces");
        row("zon", "P 1 3005", "P 1 3004", "warning reset-misplaces");
        row("zon", "G 1 3006", "* G 1 3006", "warning odd-shop");
        row("shp", "1.20", "1,20", "warning misread-value");
        row("shp", "1.20", "-1.20", "warning odd-shop");
        row("shp", "0.50\n1\n", "0.50\n1 horn lamp\n", "warning odd-shop");
        row("shp", "0.50\n1\n", "0.50\n1 horn | ^lamp\n", "");
        row("shp", "%s Not this", "Not this", "warning shop-message");
        row("shp", "Not this week", "Not for %d weeks", "error shop-message,warning shop-message");
        row("shp", "%s Not this week, my dear.", "", "error empty-text");
        row("shp", "3005", "3004", "warning odd-shop");
        row("shp", "0\n28", "20\n6", "warning odd-shop");
        row("shp", "0\n28\n0\n0", "0\n6\n20\n28", "");
        row("qst", "0 1 30", "0 0 0", "warning odd-quest");
        row("qst", "3003 -1", "3003 3050", "error missing-record");
    }
    void eachFaultIsFoundAndItsLookAlikeIsNot()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, found);
        World world = altered(tollgate(), file, from, to);
        world.followGrammar();
        QCOMPARE(findingsIn(world).join(u','), found);
        verifyFixes(world);
    }

    void anObjectsScriptThatFreesWhatIsInUseIsAnError()
    {
        const auto crashes = [](const QByteArray &script) {
            const World world =
                altered(altered(tollgate(), u"obj/30.obj"_s, "18 1\n", "18 1\nT 3003\n"), u"trg/30.trg"_s,
                        "$~", "#3003\nTaken~\n1 ghj 100\n~\n" + script + "\n~\n$~");
            return findingsIn(world).contains(u"error script-crash");
        };
        QVERIFY(crashes("%purge%") && crashes("%purge% %object%") && crashes("%move% all 3001"));
        QVERIFY(crashes("detach all %self.id%\nwhile %random.2% > 1\n%echo% It hums.\ndone"));
        // A real server crashed on each of the first, and on none of the second.
        for (const char *rest : {"if 1\n%echo% x", "end\n%echo% x", "global x", "remote x %self.id%",
                                 "%echo% %self.nosuch%", "dg_affect %actor% STR 1 1"})
            QVERIFY2(crashes("set x 1\ndetach 3003 %self.id%\n"_ba + rest), rest);
        for (const char *rest : {"if 1\n%echo% x\nend", "set y 2\nreturn 0", "%load% obj 3006"})
            QVERIFY2(!crashes("detach 3003 %self.id%\n"_ba + rest), rest);
        QVERIFY(!crashes("if %actor.is_pc%\ndetach 3003 %self.id%\nreturn 0\nelse\nwait 1\nend"));
        QVERIFY(crashes("%purge% %self%") && crashes("%force% %actor% drop all")
                && crashes("%damage% %actor% 999"));
        QVERIFY(!crashes("wait 1\n%purge%") && !crashes("%damage% %actor% 5") && !crashes("%move% 3001"));
    }

    void anotherGameMayHaveMendedACrash()
    {
        const World world = altered(tollgate(), u"mob/30.mob"_s, "a badger~", "~");
        QCOMPARE(findingsIn(rewritten(world, Kind::Room, u"^S$"_s, u"Q 1 2\nS"_s)),
                 QStringList{u"info dialect"_s});
    }

    void eachCaseOfTheCorpusGetsWhatItAsks()
    {
        NEEDS_CORPUS();
        const World base = opened(corpusPath(u"circle/mistakes/base"_s));
        const QString cases = corpusPath(u"circle/in-play/"_s);
        QStringList wrong;
        int tried = 0;
        for (const QString &row :
             toText(contentsOf(cases + u"expected.tsv"_s)).split(u'\n', Qt::SkipEmptyParts).sliced(1)) {
            const QStringList cells = row.split(u'\t');
            if (cells[0].startsWith(u"dg-"))
                continue;
            ++tried;
            const QList<Problem> problems = problemsOf(overlaid(base, cases + cells[0]));
            const bool hasError = !rulesOf(problems, Severity::Error).isEmpty();
            const bool hasWarning = !rulesOf(problems, Severity::Warning).isEmpty();
            // That one is harmless only to a player who kills at a blow. The server divides by zero for any
            // other.
            const bool wantsWarning = cells[2] != u"no-error" || cells[0] == u"mob-zero-hit-points";
            if (hasWarning != wantsWarning || (cells[2] != u"warning" && hasError != (cells[2] == u"error")))
                wrong.append(cells[0] + u": "_s + rulesOf(problems).join(u' '));
        }
        QVERIFY2(tried > 40 && wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
        const auto findingsOfInput = [](const QString &name) {
            return findingsIn(opened(corpusPath(u"inputs/"_s + name)));
        };
        QCOMPARE(findingsOfInput(u"load-over-limit"_s), QStringList{u"warning reset-never-runs"_s});
        QCOMPARE(findingsOfInput(u"zone-flags-dropped"_s), QStringList{u"warning misread-value"_s});
        const QStringList prices = findingsOfInput(u"shop-prices"_s);
        QVERIFY(prices.count(u"warning misread-value") == 2 && prices.contains(u"info odd-shop"));
    }

    void aShopsResetsFollowItsProductsAndItsKeeper()
    {
        World world = tollgate();
        set(world, Kind::Shop, 3001, u"products"_s, u"3006 3001"_s);
        QVERIFY2(resetsOf(world).contains(u"M 0 3002 1 3005;G 1 3006 99 -1;G 1 3001 99 -1;M"),
                 qPrintable(resetsOf(world)));
        place(world, numbered(world, Kind::Mob, 3002), numbered(world, Kind::Room, 3004));
        QVERIFY(resetsOf(world).contains(u"M 0 3002 2 3004;G 1 3006 99 -1;G 1 3001 99 -1;S"));
        set(world, Kind::Shop, 3001, u"keeper"_s, u"3003"_s);
        QVERIFY(resetsOf(world).contains(u"M 0 3002 2 3005;M 0 3003 1 3006;G 1 3006 99 -1;G 1 3001 99 -1;R"));
    }

    void aContainerIsClearedAwaySoThatItsLootReturns()
    {
        World world = tollgate();
        const RecordAddress box = numbered(world, Kind::Object, 3004);
        const RecordAddress copse = numbered(world, Kind::Room, 3006);
        place(world, box, copse);
        QVERIFY(resetsOf(world).contains(u"2 2;O 0 3004 2 3006;S"));
        for (int count = 0; count < 2; ++count)
            place(world, numbered(world, Kind::Object, 3006), lastLoadOf(world, Kind::Object, 3004));
        QVERIFY(resetsOf(world).contains(u"2 2;R 0 3006 3004 -1;O 0 3004 2 3006;P 1 3006 99 3004;P"));
        place(world, box, copse);
        place(world, numbered(world, Kind::Object, 3003), lastLoadOf(world, Kind::Object, 3004));
        QVERIFY(resetsOf(world).contains(u"2 2;R 0 3006 3004 -1;R 0 3006 3004 -1;O 0 3004 3 3006;P"));
        QCOMPARE(findingsIn(world), QStringList());
    }

    void noEditLeavesATextThatCrashes()
    {
        World world = tollgate();
        const auto emptying = [&](Kind kind, int vnum, const QString &field) {
            return refusal(world.game().set(world, numbered(world, kind, vnum), field, u""_s));
        };
        QVERIFY(emptying(Kind::Mob, 3003, u"short"_s).contains(u"crashes"));
        QVERIFY(emptying(Kind::Object, 3004, u"long"_s).contains(u"crashes"));
        QVERIFY(emptying(Kind::Object, 3004, u"extras.1.keywords"_s).contains(u"crashes"));
        QVERIFY(emptying(Kind::Shop, 3001, u"sold"_s).contains(u"crashes"));
        QCOMPARE(emptying(Kind::Mob, 3003, u"long"_s), QString());
        set(world, Kind::Room, 3001, u"description"_s, u""_s);
        for (const Kind kind : {Kind::Room, Kind::Mob, Kind::Object, Kind::Quest})
            world.apply(accepted(circle::createRecord(world, numbered(world, Kind::Mob, 3003), kind)).edit);
        QVERIFY(!rulesOf(problemsOf(world)).contains(u"empty-text"));
    }

    void claimedVnumsAreNotHandedOut()
    {
        const World world = tollgate();
        const circle::ZoneRange zone = *circle::catalogOf(world).zoneOf(3001);
        for (const auto &[kind, vnum] :
             {std::pair(Kind::Room, 3031), {Kind::Object, 3034}, {Kind::Object, 3099}, {Kind::Mob, 3005}}) {
            QVERIFY(!circle::vacantVnums(world, zone, kind).contains(vnum));
            QVERIFY(circle::vacantVnums(world, zone, Kind::Trigger).contains(vnum));
            for (const circle::Numbered &record : circle::catalogOf(world).loaded(kind))
                QVERIFY(!circle::claimOn(kind, record.vnum));
        }
    }

    void aShopListsWhatItsKeeperCarries()
    {
        const auto listOf = [](const World &world) {
            return terminalText(circle::previewOf(world, numbered(world, Kind::Shop, 3001)), false)
                .simplified()
                .section(u"- "_s, -1);
        };
        QCOMPARE(listOf(tollgate()), u"1) Unlimited An oatcake 3 2) Unlimited A horn lantern 18"_s);
        World world =
            altered(tollgate(), u"zon/30.zon"_s, "G 1 3006", "G 1 3001 99 -1\nG 1 3005 99 -1\nG 1 3001");
        set(world, Kind::Mob, 3002, u"cha"_s, u"18"_s);
        QCOMPARE(listOf(world), u"1) 2 A blackthorn cudgel 39 2) Unlimited A horn lantern 19"_s);
    }
};

WORLDJAR_SUITE(CircleInPlayTest)
#include "circle_in_play_test.moc"
