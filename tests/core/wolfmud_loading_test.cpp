#include "core/wolfmud/zone/loaded_zone.h"
#include "tests/core/problems.h"
#include "tests/support/verdicts.h"

using namespace wj;
using namespace wj::test;

/// Holds the reader and the checks to what the real WolfMUD server does when it starts.
class WolfmudLoadingTest : public QObject
{
    Q_OBJECT

    static World saltmere() { return opened(sourcePath(u"resources/samples/saltmere/zones"_s)); }

    /// As the server's log puts it.
    static QByteArray roomsIn(const World &world)
    {
        int rooms = 0;
        int starts = 0;
        for (const DocumentId id : world.documents(Document::ZoneFile)) {
            const Zone &zone = zoneOf(world[id]);
            if (zone.isDisabled())
                continue;
            const LoadedZone loaded(zone);
            rooms += int(loaded.rooms().size());
            starts += int(
                std::ranges::count_if(loaded.rooms(), [&](int room) { return zone.has(room, u"Start"); }));
        }
        return u"Total world locations: %1, starting locations: %2"_s.arg(rooms).arg(starts).toUtf8();
    }

    /// Of the lines that the server acts on as it loads, as most others are prose.
    static void damage(QRandomGenerator &random, World &world)
    {
        const DocumentId id = pick(random, world.documents(Document::ZoneFile));
        QByteArrayList lines = world[id].bytes().split('\n');
        const QByteArrayList names{"%%",   "Ref",   "Exits",    "ZoneLinks", "Inventory", "Location",
                                   "Door", "Start", "Disabled", "Wielding",  "Wearing"};
        QList<int> telling;
        for (int line = 0; line < lines.size(); ++line) {
            if (names.contains(lines[line].split(':').first().trimmed()))
                telling.append(line);
        }
        const int at = pick(random, telling);
        const int other = pick(random, telling);
        const QByteArray stray =
            pick(random, QByteArrayList{"", "%%", "Start:", "Exits:", "Door: EXIT→U", "Inventory: L99",
                                        "Location: L99", "Aliases: :A", "Reset: JITTER→-1s", "Holding: O1"});
        const std::array<std::function<void()>, 6> damages{
            [&] { lines.removeAt(at); },           [&] { lines.insert(at, QByteArray(lines[other])); },
            [&] { lines.swapItemsAt(at, other); }, [&] { lines[at].chop(1); },
            [&] { lines.insert(at, stray); },      [&] { lines.insert(at + 1, stray); }};
        pick(random, damages)();
        world.apply(replaceFile(world, id, lines.join('\n')));
    }

private slots:
    void theSampleLoadsWithoutAWarning()
    {
        const Verdict verdict = verdictOn(saltmere());
        QVERIFY(verdict.loads);
        QCOMPARE(verdict.words, roomsIn(saltmere()));
    }

    void damagedZonesLoadAsTheyAreReadOrHaveAnError()
    {
        const World sound = saltmere();
        const int rounds = std::max(120, qEnvironmentVariableIntValue("WORLDJAR_EDITS"));
        int stops = 0;
        int warnings = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            QRandomGenerator random(seed);
            World world = sound;
            for (int count = random.bounded(1, 4); count > 0; --count)
                damage(random, world);
            const QList<Problem> problems = problemsOf(world);
            // The server takes a gigabyte to die of this.
            if (rulesOf(problems).contains(u"containment-cycle"))
                continue;
            const Verdict verdict = verdictOn(world);
            if (QTest::currentTestResolved())
                return;
            const QByteArray what = QByteArray::number(seed) + ": " + verdict.words + ", and Worldjar: "
                                    + roomsIn(world) + ' ' + rulesOf(problems).join(u' ').toUtf8();
            if (!verdict.loads) {
                ++stops;
                QVERIFY2(
                    std::ranges::any_of(
                        problems, [](const Problem &one) { return one.message.contains(u"will crash"); }),
                    what);
                continue;
            }
            QVERIFY2(verdict.words.split('|').first().trimmed() == roomsIn(world), what);
            if (verdict.words.contains("load warning")) {
                ++warnings;
                QVERIFY2(!rulesOf(problems, Severity::Warning).isEmpty(), what);
            }
        }
        QCOMPARE_GE(stops, 5);
        QCOMPARE_GE(warnings, 5);
    }
};

WORLDJAR_SUITE(WolfmudLoadingTest)
#include "wolfmud_loading_test.moc"
