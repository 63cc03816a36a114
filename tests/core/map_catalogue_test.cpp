#include "core/changes/merge/merge.h"
#include "core/changes/review/review.h"
#include "core/map/level_edits.h"
#include "core/map/rows/book.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/store/journal.h"
#include "tests/support/fixtures.h"
#include "tests/support/map_catalogue.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// The properties that hold for every edit of a map, and for every pair of them.
class MapCatalogueTest : public QObject
{
    Q_OBJECT

    struct Tally
    {
        int pairs = 0;
        int clean = 0;
        int exact = 0; ///< clean, with the very bytes of making the two in turn
        int apart = 0;
        int apartAndClean = 0;
        int lucky = 0; ///< a clash in a run of like rows or columns, where git's guess is right
        QStringList faults;
    };

    static QByteArray sample() { return contentsOf(sourcePath(u"tests/fixtures/maps/two-floors.txt"_s)); }

    static std::optional<World> after(World world, const MapEdit &edit,
                                      const std::optional<MapTrail> &trail = {})
    {
        const Result<Edit> made = edit.make(world, trail);
        if (!made)
            return std::nullopt;
        world.apply(*made);
        return world;
    }

    static QByteArrayList bytesOf(const World &world)
    {
        return {world[0].bytes(), world[1].bytes(), world[2].bytes()};
    }

    /// All that the game, pins and rows say, without the order of levels or spawns, or the void that pads
    /// rows.
    static QStringList meaningOf(const QByteArrayList &files)
    {
        const MapFile map(files[0]);
        QStringList facts{toText(files[1])};
        for (const rows::Row &row : rows::Book::read(Jar(files[2])).rows)
            facts << rows::placeText(row.position) + row.values[rows::Row::Description];
        for (int index = 0; const MapPart &part : map.parts()) {
            const Header &header = part.header;
            QByteArrayList flags;
            for (const QByteArrayView flag : header.flags)
                flags.append(flag.toByteArray());
            facts << u"z %1: %2 %3 %4 %5"_s.arg(header.z).arg(
                header.name.value_or(u"-"_s), header.forest.value_or(u"-"_s), header.light.value_or(u"-"_s),
                toText(flags.join() + header.alignment));
            facts << commentsOf(map, index++).split(u'\n', Qt::SkipEmptyParts);
            for (int y = header.y; const MapRow &row : part.rows) {
                const QString text = map.rowText(row);
                if (const QString cells = text.trimmed(); !cells.isEmpty())
                    facts << u"z %1 y %2 from %3: "_s.arg(header.z).arg(y).arg(2 * header.x
                                                                               + text.indexOf(cells))
                                 + cells;
                ++y;
            }
        }
        for (const int z : map.heights()) {
            const LevelSpawns spawns = spawnsOf(map, z);
            const QString level = u"z %1 has "_s.arg(z);
            facts << level + QString::number(spawns.intensity) + spawns.fault;
            for (const ListedCreature &creature : spawns.creatures)
                facts << level + creature.description + creature.name + creature.professions.join(u'|');
            for (int point = 0; point < spawns.points.size(); ++point) {
                QStringList settings =
                    toText(spawnPointText(map, z, point)).simplified().remove(u' ').split(u'<');
                settings.sort();
                facts << level + settings.join(u'<');
            }
        }
        facts.sort();
        return facts;
    }

    /// Nothing if git finds a conflict.
    static std::optional<QByteArrayList> mergedByGit(const Versions<World> &worlds)
    {
        const Scratch folder;
        QByteArrayList files;
        for (const DocumentId id : {0, 1, 2}) {
            const auto texts = worlds.mapped([id](const World &world) { return world[id].bytes(); });
            if (const auto agreed = texts.agreed()) {
                files.append(*agreed);
                continue;
            }
            const QStringList paths{folder.path(u"ours"_s), folder.path(u"base"_s), folder.path(u"theirs"_s)};
            put(paths[0], texts.ours);
            put(paths[1], texts.base);
            put(paths[2], texts.theirs);
            if (QProcess::execute(u"git"_s, QStringList{u"merge-file"_s, u"-q"_s} + paths) != 0)
                return std::nullopt;
            files.append(contentsOf(paths[0]));
        }
        return files;
    }

    /// As many lines, inserted or deleted anywhere in one run of equal ones, give the same file. If both
    /// sides did that, nothing tells it from one change that both made.
    static MapTrail takenForSame(const World &base, MapTrail trail, const MapTrail &other)
    {
        const Level level = base[0].map().level(trail.z);
        const QRect box = level.bounds();
        for (const auto seams : {&MapTrail::columns, &MapTrail::rows}) {
            const auto [at, count] = (trail.*seams).value(0);
            const auto [otherAt, otherCount] = (other.*seams).value(0);
            const auto lineAt = [&](int line) {
                return cellsIn(level, seams == &MapTrail::rows ? QRect(box.left(), line, box.width(), 1)
                                                               : QRect(line, box.top(), 1, box.height()))
                    .toText();
            };
            bool isOneRun = count != 0 && count == otherCount && trail.z == other.z;
            for (int line = std::min(at, otherAt); isOneRun && line < std::max(at, otherAt); ++line)
                isOneRun = lineAt(line) == lineAt(line + std::max(-count, 1));
            if (isOneRun)
                trail.*seams = other.*seams;
        }
        return trail;
    }

    static void mergePair(const World &base, const MapEdit &ours, const MapEdit &theirs, Tally &tally)
    {
        const QString pair = u"pair %1 at z %2: %3 %4 and %5 %6"_s.arg(
            QString::number(++tally.pairs), QString::number(ours.trail.z), ours.kind, ours.details,
            theirs.kind, theirs.details);
        // To look into a fault, set this to part of its description.
        if (!pair.contains(QRegularExpression(qEnvironmentVariable("WORLDJAR_PAIR"))))
            return;
        const Versions<World> worlds{base, *after(base, ours), *after(base, theirs)};
        QList<QByteArrayList> inTurn;
        for (const auto &both :
             {after(worlds.ours, theirs, ours.trail), after(worlds.theirs, ours, theirs.trail)}) {
            if (both)
                inTurn.append(bytesOf(*both));
        }
        // The same change on both sides is made once.
        if (bytesOf(worlds.ours) == bytesOf(worlds.theirs))
            inTurn = {bytesOf(worlds.ours)};
        const auto isRight = [&](const QByteArrayList &files) {
            return inTurn.contains(files) || std::ranges::contains(inTurn, meaningOf(files), meaningOf);
        };
        const changes::Merge merged = changes::merge(worlds);
        const auto fail = [&](const QString &fault) {
            tally.faults << fault + u" in "_s + pair;
            // Kept with the build, to be looked at.
            const QString folder =
                QCoreApplication::applicationDirPath() + u"/../pairs/%1/"_s.arg(tally.pairs);
            for (const auto &[name, files] : QMap<QString, QByteArrayList>{
                     {u"base"_s, bytesOf(base)},
                     {u"ours"_s, bytesOf(worlds.ours)},
                     {u"theirs"_s, bytesOf(worlds.theirs)},
                     {u"merged"_s, bytesOf(merged.world)},
                     {u"in-turn"_s,
                      inTurn.value(0, {{}, {}})}}.asKeyValueRange()) {
                put(folder + name + u"/m.txt"_s, files[0]);
                put(folder + name + u"/zones/z.wrj"_s, files[1]);
            }
        };
        const bool isApart = !ours.touchesSameAs(theirs);
        tally.apart += isApart;
        if (merged.clashes.isEmpty()) {
            ++tally.clean;
            tally.apartAndClean += isApart;
            tally.exact += inTurn.contains(bytesOf(merged.world));
            if (const auto once = after(worlds.ours, theirs, takenForSame(base, ours.trail, theirs.trail)))
                inTurn.append(bytesOf(*once));
            if (!isRight(bytesOf(merged.world)))
                fail(u"Wrong"_s);
            return;
        }
        // If one edit takes away or buries what the other is about, no clean merge is right.
        const bool mayBury = !isApart && !(ours.trail.selection | theirs.trail.selection).isNull();
        const auto byGit = hasGit() && inTurn.size() == 2 && !mayBury ? mergedByGit(worlds) : std::nullopt;
        const auto isUnclear = [](const changes::Clash &clash) { return clash.cause.contains(u"unclear"); };
        if (byGit && isRight(*byGit) && std::ranges::any_of(merged.clashes, isUnclear))
            ++tally.lucky;
        else if (byGit && isRight(*byGit))
            fail(u"Git does better"_s);
        for (const changes::Side side : {changes::Side::Ours, changes::Side::Theirs}) {
            changes::Choices choices;
            for (const changes::Clash &clash : merged.clashes)
                choices.settled.insert(clash.id, side);
            const bool areDistinct = choices.settled.size() == merged.clashes.size();
            changes::Merge settled = changes::merge(worlds, choices);
            // Their choice can leave a pinned cell in two places, and which has the pin is one more question.
            if (side == changes::Side::Theirs && !settled.clashes.isEmpty()) {
                for (const changes::Clash &clash : std::as_const(settled.clashes)) {
                    if (clash.id.endsWith(u"/MAPCELL"))
                        choices.settled.insert(clash.id, side);
                }
                settled = changes::merge(worlds, choices);
            }
            if (!settled.clashes.isEmpty() || !areDistinct
                || (side == changes::Side::Ours && bytesOf(settled.world) != bytesOf(merged.world)))
                fail(u"Not settled"_s);
        }
    }

    static void mergeKinds(const World &base, const QString &ourKind, const QString &theirKind,
                           QRandomGenerator &random, Tally &tally)
    {
        const QList<int> heights = base[0].map().heights();
        const int z = pick(random, heights);
        const auto ours = randomMapEdit(ourKind, base, z, random);
        const auto theirs =
            randomMapEdit(theirKind, base, random.bounded(10) ? z : pick(random, heights), random);
        if (ours && theirs)
            mergePair(base, *ours, *theirs, tally);
    }

    static void check(const Tally &tally)
    {
        qInfo("%d pairs, %d clean, %d of those to the byte; %d of the %d that touch different things are "
              "clean; git guessed %d right",
              tally.pairs, tally.clean, tally.exact, tally.apartAndClean, tally.apart, tally.lucky);
        for (const QString &fault : tally.faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(tally.faults.size(), 0);
        if (!qEnvironmentVariableIsEmpty("WORLDJAR_PAIR"))
            QSKIP("Only some pairs were merged, so the rates mean nothing");
        QVERIFY(tally.lucky <= 1 + tally.pairs / 200);
        QVERIFY(tally.apart > tally.pairs / 2 && tally.apartAndClean * 10 >= tally.apart * 9);
    }

    static void forEachEdit(const std::function<void(const World &, const MapEdit &)> &test)
    {
        QRandomGenerator random(23);
        for (int round = 0; round < std::max(2, qEnvironmentVariableIntValue("WORLDJAR_EDITS") / 30);
             ++round) {
            for (const QString &kind : mapEditKinds()) {
                const World base = pinnedWorld(pick(random, variantsOf(sample())), random);
                const std::optional<MapEdit> edit = randomMapEdit(kind, base, -10 * (round % 2), random);
                QVERIFY2(edit, qPrintable(kind));
                test(base, *edit);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(kind + u' ' + edit->details));
            }
        }
    }

private slots:
    void eachUndoesAndAgreesWithAFreshRead()
    {
        forEachEdit([](const World &base, const MapEdit &edit) {
            World world = base;
            const Change change = world.apply(accepted(edit.make(world, {})));
            const MapFile fresh(world[0].bytes());
            QVERIFY(fresh.lines() == world[0].map().lines() && fresh.parts() == world[0].map().parts()
                    && fresh.blocks() == world[0].map().blocks());
            world.apply(change.inverse);
            QCOMPARE(bytesOf(world), bytesOf(base));
        });
    }

    void eachReplaysFromTheJournal()
    {
        const Scratch folder;
        forEachEdit([&](const World &base, const MapEdit &edit) {
            World world = base;
            Journal journal(folder.path());
            QVERIFY(journal.append(world, world.apply(accepted(edit.make(base, {}))).edit));
            QByteArrayList files = bytesOf(base);
            for (const UnsavedFile &file : accepted(readJournal(contentsOf(journal.path()))).files)
                files[base.find(file.path)] = file.bytes;
            QCOMPARE(files, bytesOf(world));
        });
    }

    void eachIsAFewChangesInReviewAndReverts()
    {
        QRandomGenerator random(7);
        forEachEdit([&](const World &base, const MapEdit &edit) {
            World world = *after(base, edit);
            // Once a crop's edge is put back, the cells that it removed are a change of their own.
            const qint64 cropped =
                edit.trail.kept ? base[0].map().cellCount() - world[0].map().cellCount() : 0;
            for (int left = 20; left > 0 && !world.modifiedDocuments().isEmpty(); --left) {
                const review::FileReview file =
                    pick(random, review::compare(world, review::savedFiles(world)));
                const review::Difference one = pick(random, file.differences);
                QVERIFY(one.subject != review::Difference::File
                        && one.oldCells.count() <= 60 + std::max<qint64>(cropped, 0));
                world.apply(accepted(review::revert(world, file, one)));
            }
            QCOMPARE(bytesOf(world), bytesOf(base));
        });
    }

    void eachComesOutOfAMergeAsItWent()
    {
        forEachEdit([](const World &base, const MapEdit &edit) {
            const World edited = *after(base, edit);
            for (const Versions<World> &worlds :
                 {Versions{base, edited, base}, {base, base, edited}, {base, edited, edited}}) {
                const changes::Merge merged = changes::merge(worlds);
                QVERIFY(merged.clashes.isEmpty());
                QCOMPARE(bytesOf(merged.world), bytesOf(edited));
            }
        });
    }

    void everyPairOfKindsMergesAsInTurn()
    {
        QRandomGenerator random(1);
        Tally tally;
        const QStringList &kinds = mapEditKinds();
        do {
            for (qsizetype first = 0; first < kinds.size(); ++first) {
                const World base = pinnedWorld(pick(random, variantsOf(sample())), random);
                for (const QString &second : kinds.sliced(first)) {
                    const bool swaps = random.bounded(2);
                    mergeKinds(base, swaps ? second : kinds[first], swaps ? kinds[first] : second, random,
                               tally);
                }
            }
        } while (tally.pairs < qEnvironmentVariableIntValue("WORLDJAR_MERGES"));
        check(tally);
    }

    void pairsOnTheRealMapsDoToo()
    {
        NEEDS_CORPUS();
        QRandomGenerator random(2 + quint32(qEnvironmentVariableIntValue("WORLDJAR_SEED")));
        Tally tally;
        const QStringList paths = corpusFiles(u"dragons-spine"_s, u"*.txt"_s);
        for (int round = 0; tally.pairs < std::max(60, qEnvironmentVariableIntValue("WORLDJAR_MERGES"));
             ++round) {
            const World base = pinnedWorld(contentsOf(paths[round % paths.size()]), random);
            for (int pair = 0; pair < 4; ++pair) {
                const QString ourKind = pick(random, mapEditKinds());
                mergeKinds(base, ourKind, pick(random, mapEditKinds()), random, tally);
            }
        }
        check(tally);
    }
};

WORLDJAR_SUITE(MapCatalogueTest)
#include "map_catalogue_test.moc"
