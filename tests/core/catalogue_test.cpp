#include "core/changes/merge/merge.h"
#include "core/changes/review/review.h"
#include "core/table/exchange.h"
#include "tests/core/transfer_worlds.h"
#include "tests/support/catalogue.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// What must hold for every kind of edit of records, and for every pair of kinds.
class CatalogueTest : public QObject
{
    Q_OBJECT

    static World saltmere()
    {
        World world = opened(sourcePath(u"resources/samples/saltmere"_s));
        return freshlyRead(
            changes::withFiles(world, {{world.root() + u"/maps/lighthouse.txt"_s, std::nullopt}}));
    }

    /// With a row of rooms that nothing but their exits tells apart.
    static World withMaze(World world)
    {
        RecordAddress room = startRoom(world);
        for (int count = 0; count < 5; ++count) {
            const Created dug = accepted(world.game().dig(world, room, Direction::Down));
            world.apply(dug.edit);
            room = dug.addressIn(room.document);
        }
        return freshlyRead(world);
    }

    static QList<World> samples() { return {withMaze(saltmere()), withMaze(tollgateAndMoor())}; }

    /// Two zones of the stock world, as a world of their own.
    static World stockZones(const World &stock, int first, int second)
    {
        World world(stock.root(), stock.game());
        for (const circle::Kind kind : circle::fileKinds) {
            const QString folder = circle::folderOf(kind);
            QByteArray index;
            for (const int zone : {std::min(first, second), std::max(first, second)}) {
                const QString name = u"%1.%2"_s.arg(zone).arg(folder);
                if (const DocumentId file = fileNamed(stock, folder + u'/' + name);
                    file >= 0 && stock[file].exists()) {
                    world.add(stock[file]);
                    index += name.toUtf8() + '\n';
                }
            }
            world.add(
                world.read(u"%1/%2/index"_s.arg(stock.root(), folder), Document::OtherFile, index + "$\n"));
        }
        world.game().prepare(world);
        return world;
    }

    static void
    forEachEdit(const std::function<void(const World &before, World &, const Edit &, const QString &)> &test)
    {
        QRandomGenerator random(23);
        QSet<QString> tried;
        for (const World &sample : samples()) {
            for (const QString &kind : kindsOfEdit()) {
                const auto intent = pickIntent(kind, sample, random, u"Zyx"_s);
                if (!intent || QTest::currentTestFailed())
                    continue;
                World world = sample;
                const Edit edit = accepted(intent->make(world));
                test(sample, world, edit, intent->description);
                tried.insert(kind);
            }
        }
        if (!QTest::currentTestFailed())
            QCOMPARE(tried.size(), kindsOfEdit().size());
    }

    static QString differenceOf(const QStringList &got, const QStringList &wanted)
    {
        QString text;
        for (const QString &line : got)
            text += got.count(line) > wanted.count(line) ? u"\n+ "_s + line.left(400) : QString();
        for (const QString &line : wanted)
            text += wanted.count(line) > got.count(line) ? u"\n- "_s + line.left(400) : QString();
        return text;
    }

    static bool says(const World &world, const QString &word)
    {
        return std::ranges::any_of(world.documents(Document::ZoneFile),
                                   [&](DocumentId id) { return world[id].bytes().contains(word.toUtf8()); });
    }

    /// Nothing if git's own merge of each file would conflict.
    static std::optional<World> mergedByLines(const Versions<World> &worlds)
    {
        changes::Files files = changes::differingFiles(worlds.ours, worlds.theirs);
        for (auto [path, state] : files.asKeyValueRange()) {
            const auto states =
                worlds.mapped([&](const World &world) { return changes::stateAt(world, path); });
            if (const auto agreed = states.agreed()) {
                state = *agreed;
                continue;
            }
            if (states.any([](const FileState &one) { return !one; }))
                return std::nullopt;
            const Merged merged = mergeLines({*states.base, *states.ours, *states.theirs});
            if (merged.conflicts > 0)
                return std::nullopt;
            state = merged.bytes;
        }
        return changes::withFiles(worlds.ours, files);
    }

    struct Tally
    {
        int pairs = 0;
        int clean = 0;
        int apart = 0;
        int apartAndClean = 0;
        QStringList faults;

        void verify() const
        {
            qInfo("%d pairs, %d clean, %d wrong; of %d that touch different records, %d clean", pairs, clean,
                  int(faults.size()), apart, apartAndClean);
            for (const QString &fault : faults.mid(0, 12))
                qWarning("%s", qPrintable(fault));
            QVERIFY(faults.isEmpty());
            QVERIFY(apart > 0 && 10 * apartAndClean >= 9 * apart);
        }
    };

    static QSet<RecordId> touchedBy(World world, const Intent &intent)
    {
        const Edit edit = accepted(intent.make(world));
        const RecordChanges changes = world.apply(edit).records;
        return (changes.edited + changes.removed) - changes.added;
    }

    static QList<World> inEitherOrder(const World &base, const Intent &one, const Intent &other)
    {
        QList<World> worlds;
        for (const auto &both : {after(*after(base, one), other), after(*after(base, other), one)}) {
            if (both)
                worlds.append(*both);
        }
        return worlds;
    }

    static void mergeOnePair(const World &base, const QString &ourKind, const QString &theirKind,
                             quint32 seed, Tally &tally)
    {
        QRandomGenerator random(seed);
        const auto ours = pickIntent(ourKind, base, random, u"Ourword"_s);
        if (!ours)
            return;
        const QSet<RecordId> touched = touchedBy(base, *ours);
        QList<RecordId> favourites = random.bounded(2) ? touched.values() : QList<RecordId>();
        std::ranges::sort(favourites);
        const auto theirs = pickIntent(theirKind, base, random, u"Theirword"_s, favourites);
        if (!theirs)
            return;
        const Versions<World> made{base, *after(base, *ours), *after(base, *theirs)};
        const Versions<World> worlds = made.mapped(freshlyRead);
        if (changes::differingFiles(worlds.ours, worlds.theirs).isEmpty())
            return;
        const changes::Merge merged = changes::merge(worlds);
        const bool areApart = !touched.intersects(touchedBy(base, *theirs));
        ++tally.pairs;
        tally.clean += merged.clashes.isEmpty() ? 1 : 0;
        tally.apart += areApart ? 1 : 0;
        tally.apartAndClean += areApart && merged.clashes.isEmpty() ? 1 : 0;

        QList<World> inTurn = inEitherOrder(base, *ours, *theirs);
        // The same change on both sides is made once, such as one door that each added from its own room.
        if (inTurn.isEmpty() && meaningOf(made.ours) == meaningOf(made.theirs))
            inTurn.append(made.ours);
        const auto isRight = [&](const World &world) {
            const auto keeps = [&](const World &side, const QString &word) {
                return !says(side, word) || says(world, word);
            };
            const auto isSame = [&](const World &one) {
                return changes::differingFiles(one, world).isEmpty();
            };
            return keeps(made.ours, u"Ourword"_s) && keeps(made.theirs, u"Theirword"_s)
                   && (std::ranges::any_of(inTurn, isSame)
                       || std::ranges::contains(inTurn, meaningOf(world), meaningOf));
        };
        const QString pair = u"seed %1: %2 / %3: "_s.arg(seed).arg(ours->description, theirs->description);
        if (merged.clashes.isEmpty()) {
            if (isRight(merged.world))
                return;
            for (const Intent &twin : ours->twins(base))
                inTurn += inEitherOrder(base, twin, *theirs);
            for (const Intent &twin : theirs->twins(base))
                inTurn += inEitherOrder(base, *ours, twin);
            if (!isRight(merged.world))
                tally.faults.append(
                    pair + u"wrong"_s
                    + (inTurn.isEmpty() ? u", as neither can follow the other"_s
                                        : differenceOf(meaningOf(merged.world), meaningOf(inTurn.first()))));
        } else if (const auto byLines = mergedByLines(worlds); byLines && inTurn.size() == 2
                                                               && meaningOf(inTurn[0]) == meaningOf(inTurn[1])
                                                               && isRight(*byLines)) {
            // Where the order of the two matters, no merge is right without asking.
            tally.faults.append(pair + u"git merges this: "_s + merged.clashes.first().id);
        } else {
            // Whichever side is preferred, its work is there.
            for (const changes::Side side : {changes::Side::Ours, changes::Side::Theirs}) {
                const bool isOurs = side == changes::Side::Ours;
                const QString word = isOurs ? u"Ourword"_s : u"Theirword"_s;
                const changes::Merge settled = changes::merge(worlds, {.preferred = side});
                if (!settled.clashes.isEmpty()
                    || (says(isOurs ? made.ours : made.theirs, word) && !says(settled.world, word)))
                    tally.faults.append(pair + u"preferring loses "_s + word);
            }
        }
    }

    static int rounds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("WORLDJAR_MERGES")); }
    static quint32 firstSeed() { return quint32(qEnvironmentVariableIntValue("WORLDJAR_SEED")); }

private slots:
    void undoRestoresEveryByteAndId()
    {
        forEachEdit([](const World &before, World &world, const Edit &edit, const QString &what) {
            world.apply(world.apply(edit).inverse);
            QVERIFY2(changes::differingFiles(before, world).isEmpty(), qPrintable(what));
            for (DocumentId id = 0; id < before.size(); ++id)
                QVERIFY2(world[id].ids().all() == before[id].ids().all(), qPrintable(what));
        });
    }

    void aFreshReadAgrees()
    {
        forEachEdit([](const World &before, World &world, const Edit &edit, const QString &what) {
            meaningOf(before); // so that any index that the edit should drop has been made
            world.apply(edit);
            QCOMPARE(what + differenceOf(meaningOf(world), meaningOf(freshlyRead(world))), what);
        });
    }

    void theJournalReplays()
    {
        const Scratch folder;
        forEachEdit([&](const World &before, World &world, const Edit &edit, const QString &what) {
            Journal journal(folder.path());
            world.apply(edit);
            QVERIFY(journal.append(world, edit));
            changes::Files files;
            for (const UnsavedFile &file : accepted(readJournal(contentsOf(journal.path()))).files)
                files.insert(file.path, file.state());
            QVERIFY2(changes::differingFiles(changes::withFiles(before, files), world).isEmpty(),
                     qPrintable(what));
        });
    }

    void aSheetFromBeforeOrAfterComesBackUnchanged()
    {
        forEachEdit([](const World &before, World &world, const Edit &edit, const QString &what) {
            world.apply(edit);
            for (const World &source : {before, world}) {
                for (const RecordKind kind : table::rowKinds) {
                    const table::Rows rows = table::rowsOf(source, table::filesOf(source, -1), kind);
                    const QString csv = table::csvOf(source, rows, table::fieldsFor(source, rows));
                    const table::Import read =
                        table::importSheet(world, table::filesOf(world, -1), csv.toUtf8());
                    QCOMPARE(what + read.faults.value(0).message, what);
                    QVERIFY2(read.changes.isEmpty() && read.edit.isEmpty(), qPrintable(what));
                    QVERIFY2(read.rows >= rows.size() - 1, qPrintable(what)); // one may have been deleted
                }
            }
        });
    }

    void reviewTakesItBack()
    {
        forEachEdit([](const World &before, World &world, const Edit &edit, const QString &what) {
            world.apply(edit);
            for (int step = 0; step < 60 && !world.modifiedDocuments().isEmpty(); ++step) {
                // Some changes must wait for others, so it takes the first that can go.
                Result<Edit> back = refuse({});
                for (const review::FileReview &file : review::compare(world, review::savedFiles(world))) {
                    for (const review::Difference &difference : file.differences)
                        back = back.or_else(
                            [&](const QString &) { return review::revert(world, file, difference); });
                }
                QVERIFY2(back, qPrintable(what + back.error_or(QString())));
                world.apply(*back);
            }
            QVERIFY2(changes::differingFiles(before, world).isEmpty(), qPrintable(what));
        });
    }

    void everyPairOfKindsMergesAsIfMadeInTurn()
    {
        Tally tally;
        quint32 seed = firstSeed();
        const QList<World> worlds = samples();
        const QStringList kinds = kindsOfEdit();
        for (int round = 0; round < std::max(1, rounds(0) / 1000); ++round) {
            for (const World &sample : worlds) {
                for (qsizetype first = 0; first < kinds.size(); ++first) {
                    for (const QString &second : kinds.mid(first)) {
                        const bool isSwapped = ++seed % 2 == 0;
                        if (takesFewerRounds() && seed % 3 != 0)
                            continue;
                        mergeOnePair(sample, isSwapped ? second : kinds[first],
                                     isSwapped ? kinds[first] : second, seed, tally);
                    }
                }
            }
        }
        tally.verify();
    }

    void aTemplateThatBothSidesPastedArrivesOnce()
    {
        Tally tally;
        mergeOnePair(withMaze(saltmere()), u"paste"_s, u"paste"_s, 392, tally);
        QCOMPARE(tally.faults, QStringList());
        QCOMPARE(tally.clean, 1);
    }

    void soDoPairsOnTheRealWorlds()
    {
        NEEDS_CORPUS();
        const World wolf = freshlyRead(opened(corpusPath(u"wolfmud"_s)));
        const World stock = opened(corpusPath(u"circle/tbamud"_s));
        const QList<circle::ZoneRange> zones = circle::catalogOf(stock).zones();
        Tally tally;
        for (quint32 seed = firstSeed(); tally.pairs < rounds(10); ++seed) {
            QRandomGenerator random(~seed);
            const int zone = random.bounded(int(zones.size()) - 1);
            const World base =
                seed % 2 ? wolf : stockZones(stock, zones[zone].number, zones[zone + 1].number);
            const QString ourKind = pick(random, kindsOfEdit());
            mergeOnePair(base, ourKind, pick(random, kindsOfEdit()), seed, tally);
        }
        tally.verify();
    }
};

WORLDJAR_SUITE(CatalogueTest)
#include "catalogue_test.moc"
