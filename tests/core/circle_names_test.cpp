#include "core/atlas/atlas_rules.h"
#include "core/balance/combat_rules.h"
#include "core/changes/merge/merge.h"
#include "core/circle/dialect_report.h"
#include "core/circle/form.h"
#include "core/circle/source/c_text.h"
#include "core/edits/transfer.h"
#include "core/table/cell_rules.h"
#include "tests/core/circle_worlds.h"
#include "tests/fuzz/targets.h"

#include <QDirListing>
#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

/// What a derived game's numbers are called, and what follows from that.
class CircleNamesTest : public QObject
{
    Q_OBJECT

    using Kind = circle::Kind;
    using List = circle::List;

    static QString source() { return sourcePath(u"tests/fixtures/own-source"_s); }

    static void copyFolder(const QString &from, const QString &to)
    {
        for (const auto &entry :
             QDirListing(from, QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly))
            put(to + entry.filePath().sliced(from.size()), contentsOf(entry.filePath()));
    }

    /// The sample as a game's `lib`, with the made-up source beside it.
    static void layOut(const Scratch &game)
    {
        copyFolder(sourcePath(u"resources/samples/tollgate"_s), game.path(u"lib"_s));
        copyFolder(source(), game.path(u"src"_s));
    }

    static World withSource()
    {
        const Scratch game;
        layOut(game);
        return opened(game.path());
    }

    static World told(World world, const QByteArray &fields)
    {
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        world.apply(replaceFile(world, jar, fields));
        world.followGrammar();
        return world;
    }

    static QString namesOf(const World &world, List list)
    {
        return circle::vocabularyOf(world).names(list).join(u'|');
    }

    static QString cell(const World &world, Kind kind, int vnum, const QString &field)
    {
        return world.game().cellRules()->text(world, numbered(world, kind, vnum), field);
    }

    /// The value as it is then written, or the refusal.
    static QString setting(World world, Kind kind, int vnum, const QString &field, const QString &text)
    {
        const Result<Edit> edit = world.game().set(world, numbered(world, kind, vnum), field, text);
        if (!edit)
            return edit.error();
        world.apply(*edit);
        return world.game().value(world, numbered(world, kind, vnum), field);
    }

    /// The exits that a dig from 3006 writes, out and back.
    static QString dug(World world, Direction direction)
    {
        const Result<Created> created = world.game().dig(world, numbered(world, Kind::Room, 3006), direction);
        if (!created)
            return created.error();
        world.apply(created->edit);
        const auto lastExit = [&](int vnum) {
            const circle::Record room = circle::recordAt(world, numbered(world, Kind::Room, vnum));
            return room.blocks(circle::Part::Exit).back().number;
        };
        return u"%1 %2"_s.arg(lastExit(3006)).arg(lastExit(3007));
    }

    /// Its mobiles have one word of affects, which its source numbers as tbaMUD's does.
    static World withAffects(const QString &word, const QByteArray &loader)
    {
        const Scratch game;
        put(game.path(u"constants.c"_s), R"(char *affected_bits[] = {"", "BLIND", "INVIS", "RAGE"};)");
        put(game.path(u"db.c"_s), loader);
        World world = told(rewritten(tollgate(), Kind::Mob, uR"(^(\S+)(?: \S+){7} (-?\d+) E$)"_s,
                                     u"\\1 %1 \\2 E"_s.arg(word)),
                           "Dialect: derived\n");
        circle::Lore lore = accepted(circle::learnFrom(game.path(), world.root()));
        lore.folder = u"src"_s;
        world.apply(accepted(circle::storeLore(world, world.ensureSettings(circle::dialectJarName), lore)));
        return world;
    }
    static QByteArray loaderWith(const QByteArray &function)
    {
        return "void parse_mobile(FILE *f) { MOB_FLAGS(m) = asciiflag_conv(f1); AFF_FLAGS(m) = " + function
               + "(f2); }";
    }
    static QByteArray affectsIn(const World &world)
    {
        return circle::recordAt(world, numbered(world, Kind::Mob, 3001))
            .written(circle::column::affects)
            .toByteArray();
    }

private slots:
    void theSourceGivesEachList()
    {
        const World world = withSource();
        QCOMPARE(namesOf(world, List::RoomFlag), u"dark|jail|death|god-room|no-mob"_s);
        QCOMPARE(namesOf(world, List::Sector),
                 u"inside|city|field|forest|salt-flat|underwater|swimmable|air"_s);
        QCOMPARE(namesOf(world, List::Position), u"morto|dormindo||||||rezando|lutando|em-pé"_s);
        QCOMPARE(namesOf(world, List::MobFlag), u"special||sentinel|mount"_s);
        QCOMPARE(namesOf(world, List::ObjectFlag), u"invisible|glow"_s);
        QCOMPARE(namesOf(world, List::Wear), u"wield|take"_s);
        QCOMPARE(namesOf(world, List::Attack), u"hit|gore|gore-2"_s);
        QCOMPARE(namesOf(world, List::Door), u"none|door|hidden|pickproof"_s);
        QCOMPARE(circle::vocabularyOf(world).nameOf(List::Spell, 60), u"call-of-the-deep"_s);
        QCOMPARE(namesOf(world, List::Sex), u"0 (neutral?)|1 (male?)|2 (female?)"_s);
    }

    void aSourceReadsAlikeHoweverItIsSaved()
    {
        const Scratch game(source());
        const circle::Lore clean = accepted(circle::learnFrom(game.path(), game.path()));
        for (const QString &name : {u"constants.cpp"_s, u"include/structs.h"_s}) {
            const QByteArray bytes = game.read(name);
            for (const QByteArray &variant :
                 {QByteArray(bytes).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + bytes),
                  bytes.trimmed(), toText(bytes).toLatin1(), bytes}) {
                put(game.path(name), variant);
                QVERIFY(accepted(circle::learnFrom(game.path(), game.path())) == clean);
            }
        }
    }

    void aDamagedSourceGivesOnlyItsOwnWords()
    {
        const QByteArray bytes =
            contentsOf(source() + u"/include/structs.h"_s) + contentsOf(source() + u"/constants.cpp"_s);
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            QByteArray damaged = bytes.left(random.bounded(int(bytes.size())) + 1);
            for (int count = 0; count < 20; ++count)
                damaged[random.bounded(int(damaged.size()))] =
                    pick(random, QByteArrayView("()[]{}\"'\\#/*,=\n"));
            circle::CText text({"dirs"});
            text.read({}, damaged);
            for (const circle::CText::Constant &constant : text.constants({}))
                QVERIFY(damaged.contains(constant.name));
            QVERIFY(text.stringsIn(text.body("dirs").tokens).size() <= damaged.count('"'));
        }
        for (int round = 0; round < 30; ++round) {
            QByteArray damaged =
                contentsOf(sourcePath(u"tests/fixtures/dialect-v2/dialect.wrj"_s)) + '\xFE' + bytes;
            damaged.remove(random.bounded(int(damaged.size())), random.bounded(20));
            fuzz("dialect", damaged); // fatal if what is stored differs
        }
        circle::CText circular({});
        circular.read({}, "#define A (B + B)\n#define B (A + A)\n#define C 1 / 0\n");
        QCOMPARE(circular.constants({}).size(), 1);
    }

    void setWritesTheGamesOwnNumbers()
    {
        const World world = withSource();
        QCOMPARE(setting(world, Kind::Mob, 3001, u"position"_s, u"standing"_s), u"9"_s);
        QCOMPARE(setting(world, Kind::Mob, 3001, u"position"_s, u"Em pé"_s), u"9"_s);
        QCOMPARE(setting(world, Kind::Room, 3001, u"flags"_s, u"god-room NO_MOB"_s), u"3 4"_s);
        QCOMPARE(setting(world, Kind::Room, 3001, u"sector"_s, u"In Flight"_s), u"7"_s);
        QVERIFY(setting(world, Kind::Room, 3001, u"flags"_s, u"tunnel"_s).contains(u"has no “tunnel”"));
        QVERIFY(setting(world, Kind::Room, 3001, u"sector"_s, u"12"_s).contains(u"source does not have"));
        QVERIFY(rulesOf(problemsOf(altered(world, u"wld/30.wld"_s, "30 8 0 0 0 0", "30 8 0 0 0 12")))
                    .contains(u"unknown-name"));
    }

    void affectsAreNotShiftedWhereTheFirstBitHasAUse()
    {
        World world =
            rewritten(tollgate(), Kind::Mob, uR"(^(\S+)(?: \S+){7} (-?\d+) E$)"_s, u"\\1 b \\2 E"_s);
        world = told(
            world,
            "Dialect: derived\n%%\nSource: src\nAffect_0: regen\nAffect_1: invisible\nAffect_2: sanctuary\n");
        QCOMPARE(cell(world, Kind::Mob, 3001, u"affects"_s), u"invisible"_s);
        const RecordAddress mob = numbered(world, Kind::Mob, 3001);
        world.apply(accepted(world.game().set(world, mob, u"affects"_s, u"regen sanctuary"_s)));
        QCOMPARE(circle::recordAt(world, mob).written(circle::column::affects), "ac");
    }

    void theLoaderTellsWhetherAffectsAreShifted()
    {
        const auto written = [](World world) {
            const auto edit =
                world.game().set(world, numbered(world, Kind::Mob, 3001), u"affects"_s, u"rage"_s);
            world.apply(edit.value_or(Edit()));
            return edit ? toText(affectsIn(world)) : edit.error();
        };
        const World plain = withAffects(u"b"_s, loaderWith("asciiflag_conv"));
        const World shifted = withAffects(u"b"_s, loaderWith("asciiflag_conv_aff"));
        const World unknown = withAffects(u"b"_s, loaderWith("asciiflag_affects"));
        QCOMPARE(cell(plain, Kind::Mob, 3001, u"affects"_s), u"blind"_s);
        QCOMPARE(written(plain), u"d"_s);
        QCOMPARE(cell(shifted, Kind::Mob, 3001, u"affects"_s), u"invisible"_s);
        QCOMPARE(written(shifted), u"c"_s);
        QCOMPARE(cell(unknown, Kind::Mob, 3001, u"affects"_s), u"2(invisible?)"_s);
        QVERIFY(written(unknown).contains(u"not known which affects"));
        QCOMPARE(written(withAffects(u"0"_s, {})), u"8"_s);
    }

    void aMaskAndLettersMergeAsTheLoaderReadsThem()
    {
        const auto merged = [](const QByteArray &loader) {
            const changes::Merge merge = changes::merge(Versions<QString>{u"0"_s, u"b"_s, u"8"_s}.mapped(
                [&](const QString &word) { return withAffects(word, loader); }));
            return merge.clashes.isEmpty() ? affectsIn(merge.world) : "clash";
        };
        QCOMPARE(merged(loaderWith("asciiflag_conv")), "bd");
        QCOMPARE(merged(loaderWith("asciiflag_conv_aff")), "bc");
        QCOMPARE(merged({}), "clash");
    }

    void eventsAndTheLastVnumComeFromTheirOwnFiles()
    {
        const Scratch game(source());
        put(game.path(u"dg_triggers.c"_s), R"(char *trig_types[] = {"Global", "Sneeze", "\n"};)");
        put(game.path(u"db.c"_s),
            "#define END 1999999\nvoid discrete_load(FILE *f) { if (nr >= END) return; }");
        const circle::Lore lore = accepted(circle::learnFrom(game.path(), game.path()));
        QCOMPARE(lore.lists[List::MobEvent].terms.value(1).name, u"sneeze"_s);
        QCOMPARE(lore.endingVnum, 1999999);
    }

    void aLoaderThatSkipsStrayWordsIsNotStoppedByThem()
    {
        const World damaged =
            rewritten(tollgate(), Kind::Room, uR"(^0 (0|-1) 3006$)"_s, u"stray\n0 -1 3006"_s);
        QVERIFY(!errorsOf(told(damaged, "Dialect: derived\n%%\nSource: src\n")).isEmpty());
        QCOMPARE(errorsOf(told(damaged, "Dialect: derived\n%%\nSource: src\nSkipsStrayWords: yes\n")),
                 QString());
    }

    void anotherGamesRecordsArePastedOnlyIfTheyMeanTheSame()
    {
        const auto pasting = [](const World &from, const World &to) {
            transfer::Clip clip = accepted(transfer::copy(from, {numbered(from, Kind::Room, 1202)}));
            clip.origin = u"/elsewhere/wld/12.wld"_s;
            return transfer::paste(to, clip, numbered(to, Kind::Room, 3001)).error_or(u"pasted"_s);
        };
        const auto withRooms = [](const QString &line, const QByteArray &jar) {
            return told(rewritten(tollgate(), Kind::Room, uR"(^(\d+) \S+ 0 0 0 \d+$)"_s, u"\\1 "_s + line),
                        jar);
        };
        const World stock = withRooms(u"0 0 0 0 1"_s, {});
        const World guessed = withRooms(u"0 0 0 0 1"_s, "Dialect: derived\n");
        const World alike = withRooms(u"0 0 0 0 1"_s, "Dialect: derived\nSector_1: city\n");
        const World other = withRooms(u"0 0 0 0 1"_s, "Dialect: derived\nSector_1: forest\n");
        QCOMPARE(pasting(stock, alike), u"pasted"_s);
        QCOMPARE(pasting(guessed, guessed), u"pasted"_s);
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const World lookalike = told(opened(folder.path()), "Dialect: derived\n");
        QVERIFY(pasting(told(tollgate(), "Dialect: derived\n"), lookalike).contains(u"not known whether"));
        QVERIFY(pasting(stock, other).contains(u"Sector_1 is “city” there, but “forest” here"));
        QVERIFY(pasting(guessed, stock).contains(u"not known whether Sector_1"));
        QVERIFY(pasting(stock, withRooms(u"0 1"_s, "Dialect: circlemud\n")).contains(u"other values"));
        QVERIFY(pasting(withRooms(u"0 1 5 5"_s, "Dialect: derived\nSector_1: city\n"), stock)
                    .contains(u"another game"));
    }

    void directionsFollowTheirNames()
    {
        const World world =
            altered(withSource(), u"wld/30.wld"_s, "D3\n~\n~\n0 -1 3006", "D7\n~\n~\n0 -1 3006");
        QCOMPARE(world.game().ways(world, numbered(world, Kind::Room, 3001)).last().direction,
                 Direction::SouthEast);
        QCOMPARE(cell(world, Kind::Room, 3001, u"exits.southeast.to"_s), u"3006"_s);
        QCOMPARE(dug(world, Direction::NorthEast), u"6 8"_s);
        QCOMPARE(setting(world, Kind::Room, 3003, u"exits.inside.to"_s, u"3001"_s), u"3001"_s);
        QVERIFY(dug(told(world, "Direction_6: outside\n"), Direction::NorthEast)
                    .contains(u"no exits in that direction"));
    }

    void exitsThatAnswerEachOtherCorrectTheGuess()
    {
        World world = altered(tollgate(), u"wld/30.wld"_s, "D3\n~\n~\n0 -1 3006", "D9\n~\n~\n0 -1 3006");
        world = told(altered(world, u"wld/30.wld"_s, "D1\n~\n~\n0 -1 3001", "D6\n~\n~\n0 -1 3001"),
                     "Dialect: derived\n");
        QCOMPARE(world.game().ways(world, numbered(world, Kind::Room, 3001)).last().direction,
                 Direction::SouthEast);
        QCOMPARE(dug(world, Direction::SouthEast), u"9 6"_s);
    }

    void valuesFollowTheirType()
    {
        const World world = withSource();
        QCOMPARE(cell(world, Kind::Object, 3004, u"type"_s), u"spellbook"_s);
        QVERIFY(!circle::formField(world, numbered(world, Kind::Object, 3004), u"lid"_s));
        QVERIFY(circle::formField(world, numbered(world, Kind::Object, 3002), u"lid"_s));
        QVERIFY(circle::formField(world, numbered(world, Kind::Object, 3005), u"coins"_s));
    }

    void newRecordsMeanWhatTheyDoInTbaMud()
    {
        const auto made = [](RecordKind kind, const QString &first, const QString &second) {
            World world = withSource();
            const RecordAddress near = numbered(world, Kind::Room, 3001);
            const Created created = accepted(world.game().create(world, near, kind));
            world.apply(created.edit);
            const table::CellRules &cells = *world.game().cellRules();
            const RecordAddress record = created.addressIn(near.document);
            return QString(cells.text(world, record, first) + u' ' + cells.text(world, record, second));
        };
        QCOMPARE(made(RecordKind::Mobile, u"position"_s, u"flags"_s), u"em-pé sentinel"_s);
        QCOMPARE(made(RecordKind::Item, u"type"_s, u"wear"_s), u"other take"_s);
    }

    void theAtlasHidesByMeaning()
    {
        World world = altered(withSource(), u"wld/30.wld"_s, "1 3002 3003", "2 3002 3003");
        world = altered(world, u"mob/30.mob"_s, "10 0 0 0 0 0 0 0", "10 0 0 0 2 0 0 0");
        const auto rules = world.game().makeAtlasRules(world);
        const RecordAddress bridge = numbered(world, Kind::Room, 3002);
        QCOMPARE(rules->accessTo(numbered(world, Kind::Room, 3003)), AtlasRules::Access::Never);
        QVERIFY(rules->isSecret(bridge, world.game().ways(world, bridge).first()));
        QVERIFY(rules->inSight(bridge).isEmpty());
    }

    void withNoSourceNamesAreGuesses()
    {
        World world = told(tollgate(), "Dialect: derived\n");
        QCOMPARE(cell(world, Kind::Room, 3004, u"sector"_s), u"6 (swimmable?)"_s);
        QCOMPARE(cell(world, Kind::Room, 3003, u"flags"_s), u"3(indoors?)"_s);
        QCOMPARE(setting(world, Kind::Room, 3001, u"flags"_s, u"3(indoors?) 4 (peaceful?) dark"_s),
                 u"0 3 4"_s);
        QCOMPARE(setting(world, Kind::Room, 3001, u"sector"_s, u"8 (air?)"_s), u"8"_s);
        for (int count = 0; count < 3; ++count)
            world = altered(world, u"mob/30.mob"_s, "\n8 8 ", "\n9 9 ");
        QCOMPARE(setting(world, Kind::Mob, 3001, u"position"_s, u"standing"_s), u"9"_s);
        QVERIFY(setting(world, Kind::Mob, 3001, u"position"_s, u"sitting"_s).contains(u"does not number"));
    }

    void balanceSaysWhenItDoesNotKnowTheGame()
    {
        QCOMPARE(circle::game().makeCombatRules(tollgate())->doubt(), QString());
        QVERIFY(circle::game().makeCombatRules(withSource())->doubt().contains(u"does not know"));
    }

    void theUserOverridesTheSource()
    {
        const World world =
            told(withSource(),
                 "Sector_4: salt pan\nRoomFlag_3: holy of holies\nObjectType_15: tome = container\n");
        QCOMPARE(setting(world, Kind::Room, 3001, u"sector"_s, u"salt pan"_s), u"4"_s);
        QCOMPARE(cell(altered(world, u"wld/30.wld"_s, "30 8 0 0 0 0", "30 8 0 0 0 4"), Kind::Room, 3003,
                      u"sector"_s),
                 u"salt pan"_s);
        QCOMPARE(cell(world, Kind::Room, 3003, u"flags"_s), u"holy-of-holies"_s);
        QCOMPARE(setting(world, Kind::Room, 3001, u"flags"_s, u"holy of holies dark"_s), u"0 3"_s);
        QCOMPARE(world.game().makeAtlasRules(world)->accessTo(numbered(world, Kind::Room, 3003)),
                 AtlasRules::Access::Never);
        QVERIFY(circle::formField(world, numbered(world, Kind::Object, 3004), u"lid"_s));
    }

    void aFieldOfTheGamesOwnIsNamedOnce()
    {
        World world = tollgate();
        for (const QByteArray &line : {"\n35 700"_ba, "\n300 1500"_ba, "\n0 120"_ba})
            world = altered(world, u"mob/30.mob"_s, line, line + " 7");
        world.followGrammar();
        const circle::DialectReport::Row row = circle::reportDialect(world).topics.first().rows.first();
        QCOMPARE(row.uses, 3);
        QCOMPARE(row.place.in(world[row.sample.document].bytes()).trimmed(), "7");
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        world.apply(accepted(circle::nameInDialect(world, jar, row.key, u"Bounty paid"_s)));
        const RecordAddress badger = numbered(world, Kind::Mob, 3003);
        QVERIFY(std::ranges::contains(circle::formOf(world, badger), u"Bounty paid"_s,
                                      &circle::FormField::label));
        QCOMPARE(table::cellField(world, badger, u"bounty_paid"_s)->title(), u"Bounty paid"_s);
        QCOMPARE(setting(world, Kind::Mob, 3003, u"bounty paid"_s, u"9"_s), u"9"_s);
        QVERIFY(world.game().setExactly(world, {{badger, u"Bounty paid"_s, u"9"_s}}));
        QVERIFY(world.game().cellRules()->fields(world, badger).contains(u"bounty_paid"));
    }

    void theCommandStoresWhatItLearns()
    {
        const Scratch game;
        layOut(game);
        const circle::Vocabulary beside = circle::vocabularyOf(opened(game.path()));
        const QString jar = u"lib/world/.worldjar/dialect.wrj"_s;
        QVERIFY(runCli({u"dialect"_s, game.path()}).out.contains("Position_9: em-pé = standing"));
        QCOMPARE(runCli({u"dialect"_s, game.path(), u"--learn"_s, game.path(u"lib"_s)}).status, 1);
        QVERIFY(!QFile::exists(game.path(jar)));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(runCli({u"dialect"_s, game.path(), u"--learn"_s, game.path(u"src"_s)}).status, 0);
            QCOMPARE(game.read(jar), contentsOf(sourcePath(u"tests/fixtures/dialect-v2/learnt.wrj"_s)));
        }
        QVERIFY(QDir(game.path(u"src"_s)).removeRecursively());
        QVERIFY(circle::vocabularyOf(opened(game.path())) == beside);
        const QJsonDocument json =
            QJsonDocument::fromJson(runCli({u"dialect"_s, game.path(), u"--json"_s}).out);
        QCOMPARE(json[u"lists"][u"RoomFlag"][u"names"][1][u"name"].toString(), u"jail"_s);
    }

    void aStockSourceChangesNothing()
    {
        const Scratch game;
        copyFolder(sourcePath(u"resources/samples/tollgate"_s), game.path(u"lib"_s));
        put(game.path(u"src/constants.c"_s), "char *room_bits[] = {\"DARK\", \"DEATH\", \"!MOB\"};");
        const World world = opened(game.path());
        QVERIFY(circle::loreOf(world));
        QVERIFY(circle::vocabularyOf(world) == circle::Vocabulary());
    }

    void realGamesHaveTheirOwnNames_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("name");
        QTest::newRow("aol") << u"Direction_8"_s << u"southwest"_s;
        QTest::newRow("cataclysm") << u"Slot_17"_s << u"wielded"_s;
        QTest::newRow("dalila") << u"Sector_9"_s << u"in-volo = air"_s;
        QTest::newRow("darkpawns") << u"Sector_8"_s << u"underwater"_s;
        QTest::newRow("deltamud") << u"Position_9"_s << u"standing"_s;
        QTest::newRow("shadowwind") << u"Affect_7"_s << u"major-globe"_s;
        QTest::newRow("vitalia") << u"RoomFlag_24"_s << u"god-room"_s;
    }

    void realGamesHaveTheirOwnNames()
    {
        QFETCH(QString, field);
        QFETCH(QString, name);
        const QString games = qEnvironmentVariable("WORLDJAR_DERIVED");
        if (games.isEmpty())
            QSKIP("WORLDJAR_DERIVED names no folder of derived games");
        const circle::Lore lore =
            accepted(circle::learnFrom(games + u'/' + QLatin1StringView(QTest::currentDataTag()), games));
        const circle::OwnName place = *circle::ownNameIn(field, {});
        QCOMPARE(circle::ownNameFor(place.list, lore.lists[place.list].terms.value(place.number)), name);
    }
};

WORLDJAR_SUITE(CircleNamesTest)
#include "circle_names_test.moc"
