#include "core/changes/git/commit.h"
#include "core/changes/review/review.h"
#include "core/edits/transfer.h"
#include "core/map/paint.h"
#include "tests/core/maps.h"
#include "tests/core/transfer_worlds.h"
#include "tests/support/catalogue.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

class ReviewTest : public QObject
{
    Q_OBJECT
    using Difference = review::Difference;

    static World with(World world, const QByteArray &bytes, DocumentId id = 0)
    {
        world.apply(replaceFile(world, id, bytes));
        return world;
    }
    static QList<review::FileReview> unsaved(const World &world)
    {
        return review::compare(world, review::savedFiles(world));
    }
    static QString listed(const QList<review::FileReview> &files)
    {
        QStringList rows;
        for (const review::FileReview &file : files) {
            for (const Difference &one : file.differences) {
                const QString name = one.subject == Difference::File ? file.path.section(u'/', -1) : one.key;
                rows.append(
                    (u"+-~>"_s[one.kind] + name + u' ' + (one.field.isEmpty() ? one.label : one.field))
                        .trimmed());
            }
        }
        return rows.join(u'|');
    }
    static World reverted(World world, qsizetype index)
    {
        const review::FileReview file = unsaved(world).first();
        world.apply(accepted(review::revert(world, file, file.differences[index])));
        return world;
    }

    /// In any order. Says what is left if they do not come to an end.
    static QString revertOneByOne(World &world, QRandomGenerator &random,
                                  const std::function<QString()> &fault = {})
    {
        QList<review::FileReview> files;
        for (int step = 0; step < 300; ++step) {
            files = review::compare(world, review::savedFiles(world), files);
            if (files.isEmpty())
                return world.modifiedDocuments().isEmpty() ? QString() : u"A change was not listed"_s;
            const review::FileReview file = pick(random, files);
            const Difference one = pick(random, file.differences);
            if (one.subject == Difference::File && one.kind == Difference::Changed)
                return u"Only the whole of %1 could be reverted"_s.arg(file.path);
            // A record gets its old key back only once another has given it up.
            const Result<Edit> reverted = review::revert(world, file, one);
            if (one.relocation && refusal(reverted).contains(u"has that key now"))
                continue;
            const Edit edit = accepted(reverted);
            world.apply(edit);
            if (const QString found = edit.isEmpty() ? u"Nothing changed"_s
                                      : fault        ? fault()
                                                     : QString();
                !found.isEmpty())
                return u"%1 after %2 %3 in %4"_s.arg(found, one.title, one.label, listed({file}));
        }
        return listed(files);
    }

    static QByteArray scrambled(const QByteArray &bytes, QRandomGenerator &random)
    {
        QByteArrayList lines = bytes.split('\n');
        for (int count = random.bounded(1, 5); count > 0 && lines.size() > 3; --count) {
            const qsizetype at = random.bounded(lines.size());
            const qsizetype to = random.bounded(lines.size());
            const QByteArrayList block = lines.mid(at, random.bounded(1, 14));
            switch (random.bounded(6)) {
            case 0:
                lines.remove(at, block.size());
                break;
            case 1:
                lines = lines.first(to) + block + lines.sliced(to);
                break;
            case 2:
                std::rotate(lines.begin() + std::min(at, to), lines.begin() + (at + to) / 2,
                            lines.begin() + std::max(at, to));
                break;
            case 3:
                lines.insert(at, pick(random, QByteArrayList{"", "%%", "// note", "* note", "Odd: 1", "~",
                                                             "\r", "<z>7</z>"}));
                break;
            default:
                lines[at].replace(random.bounded(lines[at].size() + 1), random.bounded(3),
                                  pick(random, QByteArrayList{"", "7", " ", "[]", "\xE9"}));
            }
        }
        return pick(random, variantsOf(lines.join('\n')));
    }

    static Result<Edit> randomEdit(const World &world, QRandomGenerator &random)
    {
        const DocumentId id = pick(random, world.documents(Document::ZoneFile));
        if (world[id].records().size() == 0)
            return Edit();
        const RecordAddress record{id, random.bounded(world[id].records().size())};
        const Game &game = world.game();
        const QList<Field> fields = game.fields(world, record);
        const QList<Field> addable = game.addableFields(world, record);
        switch (random.bounded(7)) {
        case 0:
            return isRoom(world, record)
                       ? game.dig(world, record, pick(random, allDirections)).transform(editIn)
                       : Edit();
        case 1:
            return game.remove(world, id, {record.record});
        case 2:
            return game.duplicate(world, record).transform(editIn);
        case 3:
            return addable.isEmpty() ? Edit() : game.addField(world, record, pick(random, addable).name);
        case 4:
            return fields.isEmpty() ? Edit()
                                    : game.set(world, record, pick(random, fields).name, std::nullopt);
        default:
            return fields.isEmpty() ? Edit()
                                    : game.set(world, record, pick(random, fields).name,
                                               QString::number(random.bounded(12)));
        }
    }

    static World saltmere() { return opened(sourcePath(u"resources/samples/saltmere"_s)); }

private slots:
    void namesRecordsAndFields_data()
    {
        QTest::addColumn<QByteArray>("now");
        QTest::addColumn<QString>("expected");
        const QByteArray one = "Ref: L1\nName: Hall\n\nA long\nhall.\n%%\n";
        const QByteArray two = "Ref: L2\nName: Yard\n%%\n";
        const auto row = [](const char *name, const QByteArray &now, const QString &expected) {
            QTest::newRow(name) << now << expected;
        };
        row("field", QByteArray(one + two).replace("Yard", "Lawn"), u"~L2 Name"_s);
        row("prose", QByteArray(one + two).replace("long", "low"), u"~L1 Description"_s);
        row("new field", one + "Ref: L2\nName: Yard\nStart:\n%%\n", u"+L2 Start"_s);
        row("no prose", "Ref: L1\nName: Hall\n%%\n" + two, u"-L1 Description"_s);
        row("replaced", one + "Ref: L3\nName: Well\n%%\n", u"-L2|+L3"_s);
        row("renamed", one + "Ref: L3\nName: Yard\n%%\n", u"~L3 Ref"_s);
        row("moved", two + one, u">L1"_s);
        row("comment", one + "// Why\n" + two, u"+L2 Comments and layout"_s);
        row("outside", one + two + "// End\n", u"+ Between records"_s);
        row("CRLF", QByteArray(one + two).replace("\n", "\r\n").replace("Yard", "Lawn"),
            u"~L2 Name|~ Line endings"_s);
        row("mark", "\xEF\xBB\xBF" + one + two, u"~ Byte-order mark"_s);
        row("open end", one + two.chopped(4), u"~ End of the file"_s);
    }
    void namesRecordsAndFields()
    {
        QFETCH(QByteArray, now);
        QFETCH(QString, expected);
        const World world = zonesOf({"Ref: L1\nName: Hall\n\nA long\nhall.\n%%\nRef: L2\nName: Yard\n%%\n"});
        QCOMPARE(listed(unsaved(with(world, now))), expected);
    }

    void revertsOnlyTheOneChange()
    {
        const World world = with(zonesOf({"Ref: L1\r\nName: Hall\r\nStart:\r\n%%\r\nRef: L2\r\nName: Yard"}),
                                 "Ref: L1\r\nName: Room\r\n\r\nNew.\r\n%%\r\nRef: L3\r\nName: Well");
        QCOMPARE(listed(unsaved(world)), u"~L1 Name|-L1 Start|+L1 Description|-L2|+L3"_s);
        QCOMPARE(reverted(world, 1)[0].bytes(),
                 "Ref: L1\r\nName: Room\r\nStart:\r\n\r\nNew.\r\n%%\r\nRef: L3\r\nName: Well");
        QCOMPARE(reverted(world, 3)[0].bytes(), "Ref: L1\r\nName: Room\r\n\r\nNew.\r\n%%\r\nRef: L2\r\nName: "
                                                "Yard\r\n%%\r\nRef: L3\r\nName: Well");
        const review::FileReview stale = unsaved(world).first();
        QVERIFY(!review::revert(reverted(world, 0), stale, stale.differences[1]));
    }

    void marksChangedWords()
    {
        using review::Stretch;
        const Difference difference{.subject = Difference::Field,
                                    .before = u"A very old café, by the gate."_s,
                                    .after = u"A brand new café, by the gates."_s};
        QCOMPARE(review::markedText(difference), (QList<Stretch>{{Stretch::Same, u"A "_s},
                                                                 {Stretch::Old, u"very old"_s},
                                                                 {Stretch::New, u"brand new"_s},
                                                                 {Stretch::Same, u" café, by the "_s},
                                                                 {Stretch::Old, u"gate"_s},
                                                                 {Stretch::New, u"gates"_s},
                                                                 {Stretch::Same, u"."_s}}));
    }

    void thousandsOfChangesStayApart()
    {
        QByteArray bytes;
        for (int room = 0; room < 2500; ++room)
            bytes += "Ref: L" + QByteArray::number(room) + "\nName: Hall\n%%\n";
        const World world = with(zonesOf({bytes}), QByteArray(bytes).replace("Hall", "Yard"));
        QCOMPARE(unsaved(world).first().differences.size(), 2500);
    }

    void numbersAndFlagsAreFieldsToo()
    {
        World world = tollgate();
        const RecordAddress room = startRoom(world);
        world.apply(accepted(world.game().set(world, room, u"flags"_s, u"0"_s)));
        world.apply(accepted(world.game().set(world, room, u"sector"_s, u"4"_s)));
        const QString exit =
            u"exits."_s + longName(world.game().ways(world, room).first().direction).toLower();
        world.apply(accepted(world.game().set(world, room, exit + u".description"_s, u"Fog."_s)));
        const QList<review::FileReview> files = unsaved(world);
        QCOMPARE(listed(files),
                 u"~%1 flags|~%1 sector|~%1 %2.description"_s.arg(outlineOf(world, room).key, exit));
        QCOMPARE(files.first().differences.first().after.toLower(), u"dark"_s);
        QCOMPARE(review::changedRooms(world, files.first()), QSet{world.idOf(room)});
    }

    void aRoomComesBackInOrder()
    {
        const auto rooms = [](const QByteArrayList &numbers) {
            QByteArray bytes;
            for (const QByteArray &number : numbers)
                bytes += '#' + number + "\nRoom " + number + "~\n~\n0 0 0\nS\n";
            return bytes += "$\n";
        };
        World world(u"/w"_s, circle::game());
        world.add(world.read(u"/w/wld/0.wld"_s, Document::ZoneFile, rooms({"1", "5"})));
        world = with(world, rooms({"1", "3", "10"}));
        QCOMPARE(listed(unsaved(world)), u"+3|-5|+10"_s);
        QCOMPARE(reverted(world, 1)[0].bytes(), rooms({"1", "3", "5", "10"}));
    }

    void aRenumberedOrMovedRecordShowsAsThat()
    {
        World base = freshlyRead(tollgateAndMoor());
        const DocumentId rooms = fileNamed(base, u"wld/30.wld"_s);
        World world =
            afterPlan(base, transfer::renumber(base, keyed(base, rooms, u"3004 3005 3006"_s), u"3005"_s));
        QCOMPARE(listed(review::withoutFollowers(unsaved(world))),
                 u"~3001 rooms|~3005 vnum|~3006 vnum|~3007 vnum|~ room"_s);
        // The last of them can have its old number only if the others go back too.
        const review::FileReview file = review::withoutFollowers(unsaved(world))[1];
        QCOMPARE(review::summaryOf(file.differences.last()), u"3006 → 3007"_s);
        const auto chainFrom = [&](const Difference &one) {
            return review::chainOf(world, one.relocation.value(), file.relocations);
        };
        QCOMPARE(renamesIn(chainFrom(file.differences.last())), u"3007>3006 3006>3005 3005>3004"_s);
        QVERIFY(!chainFrom(file.differences.last()).notes.isEmpty()
                && chainFrom(file.differences.first()).notes.isEmpty());
        world.apply(accepted(review::revert(world, file, file.differences.last())));
        QVERIFY(world.modifiedDocuments().isEmpty());

        world = afterPlan(
            base, transfer::move(base, keyed(base, rooms, u"3004"_s), {fileNamed(base, u"zon/31.zon"_s)}));
        world = altered(world, u"wld/31.wld"_s, "Under the Arches", "Under the Piers");
        const QList<review::FileReview> files = review::withoutFollowers(unsaved(world));
        QCOMPARE(listed(files), u">3004|>3101|~3101 name"_s);
        QCOMPARE(review::summaryOf(files.first().differences.first()), u"3004 in 30.wld → 3101 in 31.wld"_s);
        world.apply(accepted(review::revert(world, files.first(), files.first().differences.first())));
        QCOMPARE(listed(unsaved(world)), u"~3004 name"_s);
    }

    void comparingAgainListsWhatAFreshComparisonDoes()
    {
        World world = freshlyRead(tollgateAndMoor());
        const auto room = [&](int vnum) { return numbered(world, circle::Kind::Room, vnum); };
        const RecordAddress moor{fileNamed(world, u"zon/31.zon"_s)};
        const transfer::Clip clip = accepted(transfer::copy(world, {room(3004)}));
        const QList<std::function<Result<Edit>()>> edits{
            [&] { return world.game().set(world, room(1202), u"name"_s, u"Loft"_s); },
            [&] { return world.game().remove(world, room(3004).document, {room(3004).record}); },
            [&] { return world.game().set(world, room(1202), u"name"_s, u"Attic"_s); },
            [&] { return transfer::paste(world, clip, moor).transform(transfer::editIn); },
            [&] { return Edit(); },
            [&] { return transfer::setKey(world, room(3005), u"3050"_s); },
            [&] { return transfer::setKey(world, room(3050), u"3005"_s); }};
        QList<review::FileReview> files;
        for (const auto &edit : edits) {
            world.apply(accepted(edit()));
            files = review::compare(world, review::savedFiles(world), files);
            QCOMPARE(listed(files), listed(unsaved(world)));
        }
        QVERIFY(listed(files).contains(u">3101"));
    }

    void cellsCountWhereTheyLie()
    {
        World world = mapWorld(levelOf(0, "####/#..#/####") + levelOf(-1, ".."));
        const World saved = world;
        Cells cells({-2, -1}, Glyph::fromText(u"~~"));
        cells.fill({1, 1}, 2, Glyph::fromText(u"~~"));
        world.apply(accepted(editOf(0, paintCells(world[0].map(), 0, cells, world.legend()))));
        const review::Differences found = unsaved(world).first().differences;
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].newCells.bounds(), QRect(-2, -1, 1, 1));
        QCOMPARE(found[1].newCells.bounds(), QRect(1, 1, 2, 1));
        QCOMPARE(reverted(world, 0)[0].bytes(), levelOf(0, "####/#~~#/####") + levelOf(-1, ".."));

        const QByteArray spawns = "<autonomy>\n<spawn>rat</spawn>\n</autonomy>\n";
        world = with(saved, "<z>0</z> <x>0</x> <y>0</y> <n>Top</n>\n" + spawns + rowsOf("####/#..#/####")
                                + levelOf(-5, "~"));
        QCOMPARE(listed(unsaved(world)), u"~ header|+ spawns|-|+"_s);
    }

    void cellsThatCannotBePaintedStillGoBack()
    {
        const QByteArray old = "<z>0</z>\n. \xE9 . \n";
        QCOMPARE(reverted(with(mapWorld(old), "<z>0</z>\n. []. \n"), 0)[0].bytes(), old);
    }

    void revertingEachEditKeepsTheRecordsReadable()
    {
        QRandomGenerator random(16);
        const QList<World> worlds{saltmere(), tollgate()};
        for (int round = 0; round < std::max(30, qEnvironmentVariableIntValue("WORLDJAR_EDITS")); ++round) {
            World world = worlds[round % 2];
            for (int edit = 0; edit < 6; ++edit)
                world.apply(randomEdit(world, random).value_or(Edit()));
            const auto misread = [&] {
                for (const DocumentId id : world.modifiedDocuments()) {
                    const circle::WorldFile *file = circle::asWorldFile(world[id]);
                    if (file && world[id].exists()
                        && std::ranges::any_of(file->reading().slips, &circle::Slip::derails))
                        return world[id].fileName() + u" is misread"_s;
                }
                return QString();
            };
            QCOMPARE(revertOneByOne(world, random, misread), QString());
        }
    }

    void revertingEveryChangeGivesTheOldBytes()
    {
        QRandomGenerator random(61);
        const QList<World> worlds{saltmere(), tollgate()};
        for (int round = 0; round < std::max(90, qEnvironmentVariableIntValue("WORLDJAR_EDITS")); ++round) {
            World world = worlds[round % 2];
            const DocumentId id =
                pick(random, world.documents(Document::ZoneFile) + world.documents(Document::Map)
                                 + world.documents(Document::OtherFile).mid(0, 1));
            const QByteArray clean = world[id].bytes().left(2500);
            const QByteArray old =
                round % 3 == 0 ? scrambled(clean, random) : pick(random, variantsOf(clean));
            world = with(world, old, id);
            world.setSaved(id, old);
            world = with(world, scrambled(clean, random), id);
            QCOMPARE(revertOneByOne(world, random), QString());
            QCOMPARE(world[id].bytes(), old);
        }
    }

    void revertingPaintGivesTheOldBytes()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < std::max(60, qEnvironmentVariableIntValue("WORLDJAR_EDITS")); ++round) {
            World world = mapWorld(
                pick(random, variantsOf(levelOf(0, "####/#..#/###") + levelOf(-1, "../~~", {3, 3}))));
            for (int stroke = 0; stroke < 5; ++stroke) {
                Cells cells;
                cells.fill({random.bounded(-4, 8), random.bounded(-3, 7)}, random.bounded(1, 4),
                           Glyph::fromText(pick(random, QStringList{u"~~"_s, u"[]"_s, u"  "_s})));
                world.apply(editOf(0, paintCells(world[0].map(), -random.bounded(2), cells, world.legend()))
                                .value_or(Edit()));
            }
            QCOMPARE(revertOneByOne(world, random), QString());
        }
    }

    void comparesWithGitsLastCommit()
    {
        if (!hasGit())
            QSKIP("git is not installed");
        const Scratch folder;
        const QString root = folder.path(u"-a world"_s);
        const auto write = [&](const QString &name, const QByteArray &bytes) {
            put(root + u'/' + name, bytes);
        };
        write(u"zones/--é.wrj"_s, "Ref: L1\nName: Hall\n%%\n");
        QVERIFY(!git::lastCommit(opened(root)));
        write(u"zones/gone.wrj"_s, "Ref: L1\n%%\n");
        write(u"zones/dos.wrj"_s, "Ref: L1\r\n%%\r\n");
        write(u"notes.txt"_s, "No map.\n");
        write(u"players/p.wrj"_s, "Password: x\n");
        write(u".gitignore"_s, "players/\n");
        write(u".gitattributes"_s, "dos.wrj text eol=crlf\n");
        commitAll(folder.path());
        write(u"zones/--é.wrj"_s, "Ref: L1\nName: Room\n%%\n");
        write(u"zones/new.wrj"_s, "Ref: L1\n%%\n");
        QVERIFY(QFile::remove(root + u"/zones/gone.wrj"_s) && QFile::remove(root + u"/notes.txt"_s));
        const QByteArray index = folder.read(u".git/index"_s);

        World world = opened(root);
        const git::Commit commit = accepted(git::lastCommit(world));
        QVERIFY(commit.title.endsWith(u" First"));
        const QList<review::FileReview> files = review::compare(world, git::committedFiles(world, commit));
        QCOMPARE(listed(files), u"~L1 Name|-gone.wrj|+new.wrj"_s);
        QCOMPARE(folder.read(u".git/index"_s), index);
        for (const review::FileReview &file : files) {
            review::prepareToRevert(world, file);
            world.apply(accepted(review::revert(world, file, file.differences.first())));
        }
        QVERIFY(review::compare(world, git::committedFiles(world, commit)).isEmpty());
        QVERIFY(world[world.find(root + u"/zones/gone.wrj"_s)].isZone());
    }

    void theCommandComparesFilesAndFolders()
    {
        const Scratch folder;
        put(folder.path(u"old/zones/a.wrj"_s), "Ref: L1\nName: Hall\n%%\n");
        put(folder.path(u"new/zones/a.wrj"_s), "Ref: L1\nName: Room\n%%\n");
        put(folder.path(u"old/zones/b.wrj"_s), "Ref: L1\n%%\n");
        put(folder.path(u"old/m.txt"_s), levelOf(2, "..", {5, 6}));
        put(folder.path(u"new/m.txt"_s), levelOf(2, ".#", {5, 6}));
        const auto diff = [&](const QString &was, const QString &now, const QStringList &more = {}) {
            return runCli(QStringList{u"diff"_s, folder.path(was), folder.path(now)} + more);
        };
        QCOMPARE(QJsonDocument::fromJson(diff(u"old"_s, u"new"_s, {u"--json"_s}).out),
                 QJsonDocument::fromJson(R"([
            {"change": "changed", "file": "m.txt", "x": 6, "y": 6, "z": 2, "old": ". ", "new": "[]"},
            {"change": "changed", "file": "zones/a.wrj", "ref": "L1", "field": "Name", "old": "Hall", "new": "Room"},
            {"change": "removed", "file": "zones/b.wrj"}])"));
        QVERIFY(diff(u"old/zones/a.wrj"_s, u"new/zones/a.wrj"_s)
                    .out.endsWith("a.wrj: L1 Room: Name: changed: Hall → Room\n"));
        QCOMPARE(diff(u"old"_s, u"old"_s).out, "");
        QCOMPARE(diff(u"old"_s, u"new/m.txt"_s).status, 2);
        QCOMPARE(diff(u"none"_s, u"new"_s).status, 1);
    }
};

WORLDJAR_SUITE(ReviewTest)
#include "review_test.moc"
