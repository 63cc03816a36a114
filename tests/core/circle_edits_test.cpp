#include "core/changes/merge/merge.h"
#include "core/circle/edits/resets.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/vetting.h"
#include "core/circle/world/boot.h"
#include "core/edits/digging.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "core/play/session.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/search.h"

#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

/// Editing, merging and playing CircleMUD and tbaMUD worlds.
class CircleEditsTest : public QObject
{
    Q_OBJECT

    using Kind = circle::Kind;
    World m_world;

    const Game &tba() const { return m_world.game(); }
    RecordAddress room(int vnum) const { return numbered(m_world, Kind::Room, vnum); }
    RecordAddress mob(int vnum) const { return numbered(m_world, Kind::Mob, vnum); }
    RecordAddress item(int vnum) const { return numbered(m_world, Kind::Object, vnum); }
    RecordAddress loadOf(RecordAddress thing) const { return circle::bootOf(m_world).loadsOf(thing).first(); }
    QByteArray bytesOf(const char *name) const
    {
        return m_world[fileNamed(m_world, QString::fromLatin1(name))].bytes();
    }
    QString field(RecordAddress record, const char *name) const
    {
        return tba().value(m_world, record, QString::fromLatin1(name));
    }
    Result<Edit> typing(RecordAddress record, const char *name, const QString &text) const
    {
        return tba().set(m_world, record, QString::fromLatin1(name), text);
    }
    void make(const Result<Edit> &edit) { m_world.apply(accepted(edit)); }
    RecordAddress make(const Result<Created> &created)
    {
        make(created.transform(editIn));
        return created->addressIn(-1);
    }

    Result<Edit> randomEdit(QRandomGenerator &random)
    {
        const DocumentId file = pick(random, m_world.documents(Document::ZoneFile));
        const auto anyOf = [&](Kind kind) {
            return pick(random, circle::catalogOf(m_world).loaded(kind)).address;
        };
        const auto anyIn = [&](DocumentId id) {
            return m_world[id].records().size() == 0
                       ? anyOf(Kind::Room)
                       : RecordAddress{id, random.bounded(m_world[id].records().size())};
        };
        const RecordAddress record = anyIn(file);
        const RecordAddress reset = anyIn(anyOf(Kind::Zone).document);
        const Direction direction = pick(random, allDirections);
        const QString text = pick(random, QStringList{{},
                                                      u"0"_s,
                                                      u"-1"_s,
                                                      u"1"_s,
                                                      u"5"_s,
                                                      u"3001"_s,
                                                      u"3050"_s,
                                                      u"1250"_s,
                                                      u"70000"_s,
                                                      u"2d6-1"_s,
                                                      u"a~"_s,
                                                      u"~ b"_s,
                                                      u"#3"_s,
                                                      u"$"_s,
                                                      u"* c"_s,
                                                      u"S"_s,
                                                      u"d\ne\n"_s,
                                                      u"\n"_s,
                                                      u"%d"_s,
                                                      u"1 2 3 4"_s,
                                                      QString(300, u'f'),
                                                      QString(600, u'g')});
        const QList<circle::FieldPath> paths = circle::valuePathsOf(circle::recordAt(m_world, record));
        const auto setting = [&] {
            return tba().set(m_world, record, paths.isEmpty() ? text : pick(random, paths).name, text);
        };
        const std::array<std::function<Result<Edit>()>, 18> edits{
            setting,
            setting,
            setting,
            setting,
            [&] {
                return tba().set(m_world, record, pick(random, tba().fields(m_world, record) << Field()).name,
                                 std::nullopt);
            },
            [&] {
                return tba().addField(m_world, record,
                                      pick(random, tba().addableFields(m_world, record) << Field()).name);
            },
            [&] { return transfer::setKey(m_world, record, text); },
            [&] {
                return tba().create(m_world, record, RecordKind(1 << random.bounded(10))).transform(editIn);
            },
            [&] { return tba().duplicate(m_world, record).transform(editIn); },
            [&] { return tba().remove(m_world, record.document, {record.record}); },
            [&] {
                const RecordAddress thing = pick(random, QList{record, reset, anyOf(Kind::Object)});
                return tba().place(m_world, thing, {},
                                   pick(random, QList{anyOf(Kind::Room), reset, RecordAddress()}));
            },
            [&] { return tba().dig(m_world, anyOf(Kind::Room), direction).transform(editIn); },
            [&] {
                const RecordAddress from = anyOf(Kind::Room);
                return connectRooms(m_world, from, direction, anyOf(Kind::Room));
            },
            [&] { return disconnectRooms(m_world, anyOf(Kind::Room), direction); },
            [&] { return tba().addDoor(m_world, anyOf(Kind::Room), direction).transform(editIn); },
            [&] {
                return circle::vetted(m_world, circle::insertReset(m_world, reset,
                                                                   pick(random, QByteArray("MOGEPDRTV"))))
                    .transform(editIn);
            },
            [&] {
                return circle::vetted(m_world,
                                      circle::shiftReset(m_world, reset, pick(random, std::array{-1, 1})));
            },
            [&] { return newZone(QString::number(random.bounded(40))); }};
        return pick(random, edits)();
    }

    Result<Edit> newZone(const QString &number)
    {
        const DocumentId id =
            m_world.ensure(u"%1/zon/%2.zon"_s.arg(m_world.root(), number), Document::ZoneFile);
        tba().prepare(m_world);
        return tba().createZone(m_world, id, number, u"The Moor"_s, u"Ann"_s);
    }

private slots:
    void init() { m_world = tollgate(); }

    void opensFromAnyOfItsFoldersOrFiles()
    {
        for (const char *part : {"", "/world", "/world/wld", "/world/obj/30.obj", "/world/zon/index"}) {
            const World world =
                opened(sourcePath(u"resources/samples/tollgate"_s + QString::fromLatin1(part)));
            QCOMPARE(world.root(), m_world.root());
            QCOMPARE(zoneAround(world, fileNamed(world, u"obj/30.obj"_s)).files.size(), 7);
            QCOMPARE(zoneTitle(world, fileNamed(world, u"obj/30.obj"_s)), u"30 Tollgate"_s);
        }
    }

    void valuesAreWrittenAsTheServerNeedsThem()
    {
        make(typing(mob(3001), "damage", u"2d6-1"_s));
        make(typing(mob(3001), "dex", u"18"_s));
        make(typing(mob(3001), "str", u"11"_s));
        make(typing(mob(3001), "flags", u"aggressive"_s));
        QVERIFY(bytesOf("mob/30.mob")
                    .contains(
                        "40 0 0 0 0 0 0 0 200 E\n6 17 6 3d8+45 2d6+-1\n35 700\n8 8 1\nDex: 18\nE\nT 3002\n"));
        QCOMPARE(tba().dice(m_world, mob(3001)).rolls.last().dice, u"2d3-1"_s);
        make(typing(item(3004), "capacity", u"7"_s));
        make(typing(item(3004), "wear", u"take hold"_s));
        QVERIFY(bytesOf("obj/30.obj").contains("15 0 0 0 0 ao 0 0 0 0 0 0 0\n7 5 -1 0\n"));
    }

    void whatTheServerWouldMisreadIsRefusedWithTheReason()
    {
        QVERIFY(refusal(typing(mob(3001), "level", u"200"_s)).contains(u"127"));
        QVERIFY(refusal(typing(mob(3001), "hp", u"100d400"_s)).contains(u"32767"));
        QVERIFY(refusal(typing(mob(3001), "str", u"26"_s)).contains(u"25"));
        QVERIFY(refusal(typing(room(3001), "description", u"Waves ~\nand more"_s)).contains(u'~'));
        QVERIFY(typing(room(3001), "name", u"About ~ here"_s));
        QVERIFY(refusal(typing(item(3001), "keywords", {})).contains(u"keyword"));
        QVERIFY(
            refusal(typing({fileNamed(m_world, u"zon/30.zon"_s), 0}, "top", u"3003"_s)).contains(u"outside"));
        QVERIFY(refusal(tba().remove(m_world, room(3001).document, {room(3001).record})).contains(u"start"));
        QVERIFY(refusal(tba().dig(m_world, room(3001), Direction::NorthEast)).contains(u"diagonal"));
        QVERIFY(refusal(typing(room(3001), "colour", u"red"_s)).contains(u"sector"));
    }

    void proseIsWrappedInTheHouseStyleAndSignsAreLeftAlone()
    {
        const QString sign = u"+------+\n| KEEP |\n+------+"_s;
        make(typing(room(3003), "description", u"@RWord@n "_s.repeated(30).trimmed() + u'\n' + sign));
        const QStringList lines =
            circle::recordAt(m_world, room(3003)).text(circle::column::description).split(u'\n');
        QCOMPARE(circle::withoutColour(lines[0]), u"  "_s + u" Word"_s.repeated(15));
        QCOMPARE(lines.sliced(2).join(u'\n'), sign + u'\n');
        QVERIFY(std::ranges::contains(tba().preview(m_world, room(3003)), Phrase::Red, &Phrase::colour));

        m_world = altered(m_world, u"wld/30.wld"_s, "the verge.\n", "the verge.\n\n");
        const QByteArray before = bytesOf("wld/30.wld");
        make(replaceHits(m_world, search(m_world, {u"leans by the verge"_s}), u"has fallen"_s));
        QCOMPARE(bytesOf("wld/30.wld"), QByteArray(before).replace("leans by the verge", "has fallen"));
    }

    void placingWritesTheChainAndTheLimits()
    {
        const QByteArray before = bytesOf("zon/30.zon");
        make(tba().place(m_world, mob(3003), {}, room(3004)));
        QVERIFY(bytesOf("zon/30.zon").contains("M 0 3003 2 3006")
                && bytesOf("zon/30.zon").endsWith("M 0 3003 2 3004 \t(a badger)\nS\n$\n"));
        const RecordId second = m_world.idOf(circle::bootOf(m_world).loadsOf(mob(3003)).last());
        make(tba().place(m_world, item(3001), {}, m_world.locate(second)));
        make(tba().place(m_world, item(3001), {}, m_world.locate(second)));
        QVERIFY(bytesOf("zon/30.zon")
                    .contains("(a badger)\nE 1 3001 99 16 \t(a blackthorn cudgel)\nG 1 3001 99 -1"));
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList());
        make(tba().place(m_world, m_world.locate(second), {}, {}));
        QCOMPARE(bytesOf("zon/30.zon"), before);
    }

    void aMovedContainerKeepsItsContentsAndItsIdentity()
    {
        const RecordId box = m_world.idOf(loadOf(item(3004)));
        QVERIFY(!tba().place(m_world, m_world.locate(box), {}, loadOf(item(3005))));
        make(tba().place(m_world, m_world.locate(box), {}, loadOf(mob(3001))));
        QCOMPARE(m_world.locate(box), loadOf(item(3004)));
        QCOMPARE(roomOf(m_world, item(3005)), room(3002));
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList());
    }

    void aDoorHasBothSidesAndItsState()
    {
        const QByteArray zone = bytesOf("zon/30.zon");
        make(tba().addDoor(m_world, room(3001), Direction::West).transform(editIn));
        make(typing(room(3001), "exits.west.key", u"3002"_s));
        make(typing(room(3001), "exits.west.state", u"locked"_s));
        QCOMPARE(field(room(3006), "exits.east"), u"D1\n~\ndoor~\n1 3002 3001"_s);
        QCOMPARE(field(room(3006), "exits.east.state"), u"2"_s);
        make(typing(room(3006), "exits.east.door", u"none"_s));
        QCOMPARE(bytesOf("zon/30.zon"), zone);
    }

    void deletingTakesEveryUseAlong()
    {
        make(tba().remove(m_world, room(3002).document, {room(3002).record, room(3005).record}));
        make(tba().remove(m_world, item(3002).document,
                          {item(3002).record, item(3003).record, item(3004).record}));
        // The quest's master stood in room 3002.
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList{u"never-loads"_s});
        QCOMPARE(m_world[fileNamed(m_world, u"zon/30.zon"_s)].records().size(), 2);
    }

    void renumberingMovesARecordAndItsScriptsFollow()
    {
        m_world = altered(m_world, u"trg/30.trg"_s, "wait 2 sec", "%teleport% all 3003");
        const RecordId house = m_world.idOf(room(3003));
        QCOMPARE(std::ranges::count(usesOfKey(m_world, room(3003)), true, &Reference::isGuess), 0);
        QVERIFY(!transfer::setKey(m_world, room(3003), u"3004"_s)
                && !transfer::setKey(m_world, room(3003), u"2000"_s));
        make(transfer::setKey(m_world, room(3003), u"1203"_s));
        QCOMPARE(m_world.locate(house), (RecordAddress{fileNamed(m_world, u"wld/12.wld"_s), 1}));
        QVERIFY(bytesOf("trg/30.trg").contains("all 1203"));
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList());
        make(transfer::setKey(m_world, room(1203), u"3003"_s));
        // Its resets went along and came back, to the end of the zone.
        const DocumentId zone = fileNamed(m_world, u"zon/30.zon"_s);
        QVERIFY(std::ranges::is_permutation(m_world[zone].bytes().split('\n'),
                                            m_world[zone].savedBytes()->split('\n')));
        QCOMPARE(m_world.modifiedDocuments(), (QList{fileNamed(m_world, u"trg/30.trg"_s), zone}));
    }

    void aRoomRenamedIntoAnotherZoneTakesItsResetsAndSaysWhatChanges()
    {
        const QByteArray pedlar = "M 0 3002 1 1210 \t(the pedlar)\nG 1 3003 99 -1";
        const auto renumbered = accepted(transfer::renumber(m_world, {room(3005)}, u"1210"_s));
        const auto renamed = accepted(transfer::rename(m_world, room(3005), u"1210"_s));
        QCOMPARE(renamed.notes, renumbered.notes);
        QVERIFY(renamed.notes.join(u' ').contains(u"resets at other times"));
        make(transfer::setKey(m_world, room(3005), u"1210"_s));
        QVERIFY(bytesOf("zon/12.zon").contains(pedlar) && !bytesOf("zon/30.zon").contains("pedlar"));
        QVERIFY(verdictOn(m_world).loads);
    }

    void leavingEveryZoneIsSaidFirst()
    {
        const RecordAddress trigger = numbered(m_world, Kind::Trigger, 3002);
        QVERIFY(accepted(transfer::rename(m_world, trigger, u"3050"_s)).notes.isEmpty());
        QVERIFY(accepted(transfer::rename(m_world, trigger, u"9000"_s)).notes.value(0).contains(u"No zone"));
    }

    void aShopKeepsItsPlaceInAFileThatHasNoOrder()
    {
        make(tba().duplicate(m_world, numbered(m_world, Kind::Shop, 3001)));
        m_world = altered(m_world, u"shp/30.shp"_s, "#3001~", "#3009~");
        const QByteArray before = bytesOf("shp/30.shp");
        make(transfer::setKey(m_world, numbered(m_world, Kind::Shop, 3009), u"3008"_s));
        QCOMPARE(bytesOf("shp/30.shp"), QByteArray(before).replace("#3009~", "#3008~"));
    }

    void placingSeveralThingsIsLikePlacingEach()
    {
        make(tba().duplicate(m_world, item(3001)));
        const World base = m_world;
        const RecordAddress cudgel = item(3001);
        const RecordAddress warden = loadOf(mob(3001));
        const RecordAddress badger = loadOf(mob(3003));
        const QList<std::pair<QList<RecordAddress>, RecordAddress>> cases{
            {{cudgel, item(3007), item(3005)}, badger},
            {{mob(3001), mob(3003)}, room(3004)},
            {{loadOf(cudgel), loadOf(item(3003)), loadOf(item(3004))}, badger},
            {{warden, loadOf(cudgel), badger}, room(3004)},
            {{warden, loadOf(cudgel), loadOf(item(3004))}, room(1202)},
            {{warden, loadOf(item(3005))}, {}}};
        for (const auto &[things, holder] : cases) {
            World together = base;
            together.apply(accepted(transfer::place(base, things, holder)));
            m_world = base;
            for (const RecordAddress thing : things)
                make(transfer::place(m_world, {m_world.locate(base.idOf(thing))},
                                     m_world.locate(base.idOf(holder))));
            QVERIFY(!together.modifiedDocuments().isEmpty());
            QCOMPARE(changes::differingFiles(together, m_world), changes::Files());
            for (const RecordAddress thing : things)
                QCOMPARE(together.locate(base.idOf(thing)), m_world.locate(base.idOf(thing)));
        }
    }

    void aNewZoneGetsItsFilesAndIndexesAndDeletingItTakesThemAway()
    {
        QVERIFY(!newZone(u"30"_s));
        make(newZone(u"20"_s));
        make(tba().create(m_world, room(2000), RecordKind::Mobile));
        const RecordAddress shop = make(tba().create(m_world, mob(2000), RecordKind::Shop));
        QCOMPARE(field(shop, "keeper") + u' ' + field(shop, "rooms"), u"2000 2000"_s);
        QCOMPARE(bytesOf("wld/index") + bytesOf("mob/index"),
                 "12.wld\n20.wld\n30.wld\n$\n20.mob\n30.mob\n$\n");
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList());
        m_world.apply(deleteFiles(m_world, zoneAround(m_world, room(2000).document).files));
        QVERIFY(m_world.modifiedDocuments().isEmpty());
    }

    void indexesFollowARenamedFileAndAFolderListsWhatLeadsIntoIt()
    {
        make(renamePath(m_world, m_world.root() + u"/wld/12.wld"_s, u"loft.wld"_s));
        QCOMPARE(bytesOf("wld/index"), "loft.wld\n30.wld\n$\n");
        QCOMPARE(rulesOf(problemsOf(m_world)), QStringList());
        make(createFolder(m_world, m_world.root() + u"/mob"_s, u"old"_s));
        QCOMPARE(referencesInto(m_world, documentsUnder(m_world, m_world.root() + u"/mob"_s)).size(), 6);
    }

    void aNewRecordImitatesItsNeighbours()
    {
        m_world = altered(altered(m_world, u"wld/12.wld"_s, "12 24 0 0 0 0", "12 de 0"), u"obj/30.obj"_s,
                          "0 2 3 5\n", "0 2 3 5 100 7\n");
        const DocumentId rooms = fileNamed(m_world, u"wld/12.wld"_s);
        m_world.apply(replaceFile(m_world, rooms, bytesOf("wld/12.wld").replace('\n', "\r\n")));
        make(tba().dig(m_world, room(1202), Direction::North));
        QVERIFY(
            bytesOf("wld/12.wld")
                .contains(
                    "#1203\r\nA New Room~\r\n\r\n~\r\n12 0 0\r\nD2\r\n~\r\n~\r\n0 -1 1202\r\nS\r\n#1204"));
        QCOMPARE(field(make(tba().create(m_world, room(3001), RecordKind::Item)), "rest.1"), u"100 7"_s);
    }

    void noSequenceOfEditsMakesAWorldThatTheServerRefuses()
    {
        const int rounds = std::max(6, qEnvironmentVariableIntValue("WORLDJAR_EDITS"));
        for (int seed = 0; seed < rounds; ++seed) {
            QRandomGenerator random(seed);
            m_world = tollgate();
            QList<Edit> undo;
            while (undo.size() < 40) {
                if (const Result<Edit> edit = randomEdit(random); edit && !edit->isEmpty())
                    undo.prepend(m_world.apply(*edit).inverse);
            }
            QCOMPARE(errorsOf(m_world), QString());
            const Verdict verdict = verdictOn(m_world);
            QVERIFY2(verdict.loads, QByteArray::number(seed) + ": " + verdict.words);
            for (const Edit &inverse : std::as_const(undo))
                m_world.apply(inverse);
            QVERIFY(m_world.modifiedDocuments().isEmpty());
        }
    }

    void independentEditsMergeAsIfMadeInTurn()
    {
        const World base = m_world;
        const QList<std::function<Result<Edit>()>> edits{
            [&] { return typing(mob(3001), "level", u"9"_s); },
            [&] { return typing(mob(3001), "ac", u"1"_s); },
            [&] { return typing(room(3001), "sector", u"field"_s); },
            [&] { return typing(room(3001), "flags", u"dark"_s); },
            [&] { return transfer::setKey(m_world, item(3005), u"3020"_s, Uses::Stay); },
            [&] { return transfer::setKey(m_world, item(3003), u"3010"_s, Uses::Stay); },
            [&] { return tba().setExit(m_world, room(3006), Direction::West, room(3004)); },
            [&] { return newZone(u"20"_s); },
            [&] { return newZone(u"15"_s); }};
        const auto after = [&](std::initializer_list<qsizetype> which) {
            m_world = base;
            for (const qsizetype index : which)
                make(edits[index]());
            return m_world;
        };
        for (const auto &[first, second] : {std::pair(0, 1), {2, 3}, {3, 6}, {4, 5}, {7, 8}}) {
            const changes::Merge merged = changes::merge({base, after({first}), after({second})});
            QVERIFY(merged.clashes.isEmpty());
            QCOMPARE(changes::differingFiles(merged.world, after({first, second})), changes::Files());
        }
        QCOMPARE(
            changes::merge({base, after({0}), altered(base, u"mob/30.mob"_s, "6 17", "7 17")}).clashes.size(),
            1);
    }

    void thePlaytestHasDoorsKeysAndThings()
    {
        play::Session session(m_world, 1, [this](const QString &, const Edit &edit) {
            m_world.apply(edit);
            return true;
        });
        QString heard;
        play::Player &ann = *accepted(
            session.join(u"Ann"_s, [&](const Message &message) { heard += terminalText(message, false); }));
        const auto run = [&](const QString &lines) {
            for (const QString &line : lines.split(u';')) {
                heard.clear();
                session.run(ann, line);
            }
            return heard.trimmed();
        };
        QVERIFY(run(u"look milestone"_s).contains(u"It says nine miles,"));
        QVERIFY(run(u"e;list"_s).simplified().contains(u"A horn lantern 18"));
        QVERIFY(
            run(u"w;n"_s).endsWith(u"[ Exits: (n) s d ]\nThe toll warden bars the way with one hand out."));
        QCOMPARE(run(u"n"_s), u"The door seems to be closed."_s);
        QCOMPARE(run(u"unlock door"_s), u"You don't seem to have the proper key."_s);
        QVERIFY(run(u"take key from warden;unlock door;open oak;n"_s).contains(u"[ Exits: s ]"));
        QCOMPARE(run(u"get coins box"_s), u"It is closed."_s);
        QVERIFY(run(u"open box;get coins from box;i"_s).contains(u"the day's tolls\n  a brass key"));
        ann.mayBuild = true;
        QVERIFY(run(u"@dig up Loft;drop key;look"_s).startsWith(u"Loft\n\n[ Exits: d ]\nA brass key"));
    }

    void theCommandLineWorksOnAWholeWorld()
    {
        const Scratch folder;
        const QString rooms = folder.path(u"world/wld/30.wld"_s);
        QCOMPARE(runCli({u"new"_s, folder.path(), u"--game"_s, u"tbamud"_s}).status, 0);
        QCOMPARE(runCli({u"dig"_s, rooms, u"3006"_s, u"west"_s, u"Sett"_s}).out, "3007\n");
        QCOMPARE(runCli({u"rename"_s, rooms, u"3007"_s, u"3000"_s}).status, 0);
        QCOMPARE(runCli({u"set"_s, rooms, u"3000"_s, u"flags"_s, u"[0, 3]"_s}).status, 0);
        QCOMPARE(runCli({u"set"_s, rooms, u"3000"_s, u"sector"_s, u"14"_s}).status, 1);
        QCOMPARE(runCli({u"look"_s, rooms, u"3000"_s}).out, "Sett\n\n[ Exits: e ]\n");
        const QJsonValue dug = QJsonDocument::fromJson(runCli({u"dump"_s, folder.path()}).out)[u"rooms"][2];
        QCOMPARE(dug[u"flags"].toArray(), (QJsonArray{0, 3}));
        QVERIFY(runCli({u"stats"_s, folder.path()}).out.contains("locations: 9\n"));
        const Run checked = runCli({u"check"_s, folder.path()});
        QCOMPARE(checked.out + checked.err, "");
        const Scratch loose;
        for (const QString &kind : {u"wld"_s, u"zon"_s, u"mob"_s, u"obj"_s, u"trg"_s})
            put(loose.path(u"30."_s + kind), folder.read(u"world/%1/30.%1"_s.arg(kind)));
        QCOMPARE(runCli({u"dump"_s, loose.path(u"30.zon"_s)}).out,
                 runCli({u"dump"_s, folder.path(u"world/zon/30.zon"_s)}).out);
        QVERIFY(runCli({u"dump"_s, loose.path()}).out.contains("Sett"));
        put(loose.path(u"30.wld"_s), contentsOf(rooms).first(40));
        QVERIFY(runCli({u"dump"_s, loose.path(u"30.wld"_s)}).err.contains("would stop loading here"));
        const QString cache = folder.path(u"30.wjc"_s);
        QCOMPARE(runCli({u"cache"_s, u"build"_s, rooms, u"-o"_s, cache}).status, 0);
        QCOMPARE(runCli({u"cache"_s, u"unpack"_s, cache, u"-o"_s, folder.path(u"back"_s)}).status, 0);
        QCOMPARE(folder.read(u"back"_s), contentsOf(rooms));
    }
};

WORLDJAR_SUITE(CircleEditsTest)
#include "circle_edits_test.moc"
