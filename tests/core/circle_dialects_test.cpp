#include "core/changes/merge/merge.h"
#include "core/circle/files/field_path.h"
#include "core/circle/transfer/clip_text.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/learning.h"
#include "core/edits/transfer.h"
#include "tests/core/circle_worlds.h"

#include <QDirListing>

using namespace wj;
using namespace wj::test;

/// Games derived from CircleMUD: how their way of writing is learnt, and that edits keep to it.
class CircleDialectsTest : public QObject
{
    Q_OBJECT
    using Kind = circle::Kind;

    struct Rewrite
    {
        Kind kind;
        const char *pattern;
        const char *replacement;
    };
    struct Derived
    {
        const char *name;
        QList<Rewrite> rewrites;
        QStringList learnt;
    };

    /// The sample world as other games would write it.
    static QList<Derived> games()
    {
        const char *const mobFlags = R"(^(\S+) \S+ \S+ \S+ (\S+) \S+ \S+ \S+ (-?\d+) E$)";
        return {
            {"texts after",
             {{Kind::Mob, mobFlags, "~\nA tale.\n~\n\\1 0 0 0 \\2 0 0 0 \\3 E"}},
             {u"MobTexts: keywords short long description text prose"_s}},
            {"text before, and fewer lines",
             {{Kind::Mob, R"(^(#\d+)$)", "\\1\nJohn~"},
              {Kind::Mob, R"(^(\d+) -?\d+ -?\d+ (\S+d\S+) \S+\n\d+ \d+$)", "\\1 \\2"}},
             {u"MobTexts: text keywords short long description"_s, u"MobLine_2: level hp"_s,
              u"MobLine_3: position default_position sex"_s, u"MobLine_4: none"_s}},
            {"own form",
             {{Kind::Mob, mobFlags, "\\1 \\2 \\3 X 7"},
              {Kind::Mob, R"(^(\w+: \d+\n)*E\n(T \d+\n)*)",
               "T 100 1d2+0 0\n>greet_prog 5~\n$n waves.\n~\n|\n"}},
             {u"MobLine_1: flags affects alignment form number"_s}},
            {"load chance",
             {{Kind::Object, R"(^(\d+(?: \S+){8})(?: \S+){4}\n(.*)\n(\d+ \d+).*$)", "\\1\n\\2 3\n\\3 75.00"}},
             {u"ObjectLine_1: type flags*4 wear*4"_s, u"ObjectLine_2: value value value value number"_s,
              u"ObjectLine_3: weight cost number"_s}},
            {"rooms",
             {{Kind::Room, R"(^(\d+ \S+) 0 0 0 (\d+)$)", "At night.\n~\n\\1 \\2 0 9\n4 4"},
              {Kind::Room, R"(^S$)", "P\nwell~\n$n climbs down.~\n0 0 1\nS"}},
             {u"RoomTexts: name description prose"_s, u"RoomLine_1: zone flags sector number number"_s,
              u"RoomLine_2: number number"_s}},
            {"zones and shops",
             {{Kind::Zone, R"(^(.*~)\n(.*~)\n\d+ (\d+ \d+ \d+).*$)", "\\2\nNobody~\n\\3\n5 10 0"},
              {Kind::Shop, "v3.0", "v4.0"},
              {Kind::Shop, "%d", "%s"}},
             {u"ZoneTexts: name builders"_s, u"ShopHeader: v4.0"_s}},
            {"wide vnums",
             {{Kind::Room, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Mob, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Object, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Trigger, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Shop, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Quest, R"(\b30(\d\d)\b)", "14030\\1"},
              {Kind::Zone, R"(\b30(\d\d)\b)", "14030\\1"}},
             {u"HighestVnum: 1999998"_s}},
            {"more messages",
             {{Kind::Shop, R"(^(.*%d.*~)\n(\d+)$)", "\\1\n%s We are shut.~\n\\2"}},
             {u"ShopTexts: not_stocked not_carried not_bought keeper_poor player_poor sold bought text"_s}},
            {"own quests",
             {{Kind::Quest, R"(^[^~]*~\n\d+ \d+ \S+( -?\d+){4}\n.*\n.*$)", "3 1 0 20\n0 0"}},
             {u"QuestTexts: name text prose prose"_s, u"QuestLine_1: number number number number"_s}},
            {"exits",
             {{Kind::Room, R"(^(\d -?\d+ -?\d+)$)", "You slip away.~\n\\1\n7 7"}},
             {u"ExitTexts: description keywords text"_s}}};
    }

    static World stating(World world, const QByteArray &jar)
    {
        world.apply(replaceFile(world, world.ensureSettings(circle::dialectJarName), jar));
        world.followGrammar();
        return world;
    }

    static World worldOf(const QList<Rewrite> &rewrites)
    {
        World world = tollgate();
        for (const auto &[kind, pattern, replacement] : rewrites)
            world = rewritten(world, kind, QString::fromUtf8(pattern), QString::fromUtf8(replacement));
        return stating(world, "Dialect: derived\n");
    }

    static QStringList learntIn(const World &world)
    {
        QStringList learnt;
        for (const circle::Statement &one : circle::statementsOf(world))
            learnt.append(one.field + u": "_s + one.value);
        return learnt;
    }

    static QString otherValue(const circle::Record &record, const circle::FieldPath &path)
    {
        const QString old = circle::textOf(record, path);
        const circle::Column &column = *path.column;
        if (column.isString())
            return column.array ? u"%s Other."_s : u"other"_s;
        if (column.type == circle::Column::Flags)
            return old.split(u' ').contains(u"2")
                       ? old.split(u' ').filter(QRegularExpression(u"^(?!2$)"_s)).join(u' ')
                       : old + u" 2"_s;
        if (column.type == circle::Column::Dice)
            return u"2d3-1"_s;
        return column.type == circle::Column::Decimal ? u"3.25"_s : old == u"1" ? u"2"_s : u"1"_s;
    }

    /// Each value in the world's files, as one world reads them.
    static QStringList valuesIn(const World &world, DocumentId id)
    {
        QStringList values;
        const circle::WorldFile &file = circle::fileOf(world, id);
        for (const circle::Cell &cell : file.reading().cells)
            values.append(QLatin1StringView(cell.column->key) + u'=' + toText(cell.range().in(file.bytes())));
        return values;
    }

    /// Empty if setting each kind of field changes its own bytes, and no others.
    static QStringList faultsInSetting(const World &world, qsizetype recordsOfEachKind, int &done)
    {
        QStringList faults;
        for (const Kind kind : circle::fileKinds) {
            const QList<circle::Numbered> &all = circle::catalogOf(world).loaded(kind);
            QSet<const circle::Column *> tried;
            for (qsizetype at = 0; at < all.size();
                 at += std::max<qsizetype>(1, all.size() / recordsOfEachKind)) {
                const RecordAddress address = all[at].address;
                const circle::Record record = circle::recordAt(world, address);
                for (const circle::FieldPath &path : circle::valuePathsOf(record)) {
                    // These rightly change more than themselves, or take more than any other value.
                    static const QStringList others =
                        u"vnum type keeper attach bottom top level timer min_level max_level"_s.split(u' ');
                    const bool isOther =
                        path.column
                        && ((others.contains(path.name) && path.column != &circle::mob::level)
                            || path.name.contains(u"unknown") || path.name.contains(u"rest")
                            || (kind == Kind::Zone && path.name == u"flags"));
                    if (!path.cell || isOther || tried.contains(path.column)
                        || !circle::whyReadOnly(world, address).isEmpty())
                        continue;
                    tried.insert(path.column);
                    const QString what = u"%1 %2 %3: "_s.arg(world[address.document].fileName(),
                                                             QString::number(all[at].vnum), path.name);
                    const QString value = otherValue(record, path);
                    const auto edit = circle::game().setExactly(world, {{address, path.name, value}});
                    if (!edit && !(path.column->isOwn && edit.error().contains(u"must be written like")))
                        faults.append(what + edit.error());
                    if (!edit || edit->isEmpty())
                        continue;
                    World after = world;
                    after.apply(*edit);
                    after.followGrammar();
                    const QByteArray &was = world[address.document].bytes();
                    const QByteArray &now = after[address.document].bytes();
                    const QStringList read =
                        circle::fieldText(after, address, path.name).split(u' ', Qt::SkipEmptyParts);
                    const QStringList meant = value.split(u' ', Qt::SkipEmptyParts);
                    if (documentsOf(*edit).size() != 1 || !now.startsWith(was.first(path.cell->begin))
                        || !now.endsWith(was.sliced(path.cell->end)))
                        faults.append(what + u"changes other bytes"_s);
                    else if (!std::ranges::is_permutation(read, meant)
                             || valuesIn(world, address.document).size()
                                    != valuesIn(after, address.document).size())
                        faults.append(what + u"reads back as "_s + read.join(u' '));
                    ++done;
                }
            }
        }
        return faults;
    }

    /// Makes a record of each kind, a dug room and a zone. Each must only add lines, in the world's own
    /// shape.
    static QStringList faultsInCreating(World &world)
    {
        QStringList faults;
        const auto make = [&](const QString &what, const Result<Edit> &edit) {
            if (!edit)
                return faults.append(what + u": "_s + edit.error());
            const World before = world;
            world.apply(*edit);
            for (const DocumentId id : documentsOf(*edit)) {
                const QByteArrayList now = world[id].bytes().split('\n');
                auto found = now.begin();
                for (const QByteArray &line : before[id].bytes().trimmed().split('\n'))
                    found = line.isEmpty() || found == now.end()
                                ? found
                                : std::ranges::find(found, now.end(), line.trimmed(),
                                                    [](const QByteArray &one) { return one.trimmed(); });
                if (found == now.end())
                    faults.append(what + u" changes a line of "_s + world[id].fileName());
            }
            if (circle::grammarWanted(world) != *circle::grammarOf(before))
                faults.append(what + u" changes the dialect"_s);
        };
        const QList<circle::Numbered> rooms = circle::catalogOf(world).loaded(Kind::Room);
        const auto hasSpace = [&](const circle::Numbered &one) {
            return circle::catalogOf(world).zoneOf(one.vnum)
                   && circle::game().dig(world, one.address, Direction::Up);
        };
        auto roomy = rooms.begin() + rooms.size() / 2;
        while (roomy < rooms.end() - 1 && !hasSpace(*roomy))
            roomy += std::min<qsizetype>(1 + rooms.size() / 100, rooms.end() - 1 - roomy);
        const RecordId room = world.idOf(roomy->address);
        make(u"dig"_s, circle::game().dig(world, roomy->address, Direction::Up).transform(editIn));
        for (const auto &[kind, made] : {std::pair(Kind::Mob, RecordKind::Mobile),
                                         {Kind::Object, RecordKind::Item},
                                         {Kind::Shop, RecordKind::Shop},
                                         {Kind::Trigger, RecordKind::Trigger},
                                         {Kind::Quest, RecordKind::Quest}}) {
            const auto countOf = [&world, kind] {
                int count = 0;
                for (const DocumentId id :
                     circle::catalogOf(world).files(kind) + circle::catalogOf(world).unlisted(kind))
                    count += world[id].records().size();
                return count;
            };
            const int count = countOf();
            if (count == 0 || circle::grammarOf(world)->shape(kind).isUnknown)
                continue;
            make(kindLabel(made), circle::game().create(world, world.locate(room), made).transform(editIn));
            if (countOf() != count + 1)
                faults.append(kindLabel(made) + u" is not there"_s);
        }
        const QString number = circle::game().suggestZoneKey(world, {});
        const DocumentId zone =
            world.ensure(u"%1/zon/%2.zon"_s.arg(world.root(), number), Document::ZoneFile);
        world.game().prepare(world);
        make(u"zone"_s, circle::game().createZone(world, zone, number, u"Far Fields"_s, u"Ann"_s));
        return faults;
    }

    static QString setting(const World &world, Kind kind, int vnum, const QString &field, const QString &text)
    {
        const RecordAddress record = numbered(world, kind, vnum);
        const auto edit = circle::game().set(world, record, field, text);
        World after = world;
        after.apply(edit.value_or(Edit()));
        return edit ? QString::fromLatin1(
                          circle::recordAt(after, record).range().in(after[record.document].bytes()))
                    : edit.error();
    }

private slots:
    void aDialectIsLearntAndEditsKeepToIt_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < games().size(); ++index)
            QTest::newRow(games()[index].name) << index;
    }
    void aDialectIsLearntAndEditsKeepToIt()
    {
        QFETCH(int, index);
        const Derived game = games()[index];
        World world = worldOf(game.rewrites);
        for (const QString &statement : game.learnt)
            QVERIFY2(learntIn(world).contains(statement), qPrintable(learntIn(world).join(u'\n')));
        const World stock = tollgate();
        for (const Kind kind : circle::fileKinds) {
            const QList<circle::Numbered> &records = circle::catalogOf(world).loaded(kind);
            QCOMPARE(records.size(), circle::catalogOf(stock).loaded(kind).size());
            for (const circle::Numbered &record : records) {
                QCOMPARE(circle::whyReadOnly(world, record.address), QString());
                QCOMPARE(circle::recordAt(world, record.address).name(),
                         circle::recordAt(stock, record.address).name());
            }
        }
        QCOMPARE(errorsOf(world), QString());
        int done = 0;
        QCOMPARE(faultsInSetting(world, 3, done).join(u'\n'), QString());
        QVERIFY(done > 60);
        QCOMPARE(faultsInCreating(world).join(u'\n'), QString());
        QCOMPARE(errorsOf(world), QString());
    }

    /// WORLDJAR_DERIVED is a folder of games, each with a `lib/world` in it.
    void realGamesAreReadWholeAndEditsKeepToThem_data()
    {
        if (qEnvironmentVariableIsEmpty("WORLDJAR_DERIVED"))
            QSKIP("WORLDJAR_DERIVED is not set");
        QTest::addColumn<QString>("path");
        const QDir folder(qEnvironmentVariable("WORLDJAR_DERIVED"));
        for (const auto &entry :
             QDirListing(folder.path(), {u"world"_s}, QDirListing::IteratorFlag::Recursive)) {
            if (entry.filePath().endsWith(u"/lib/world"))
                QTest::newRow(qPrintable(folder.relativeFilePath(entry.filePath()).section(u'/', 0, 0)))
                    << entry.filePath();
        }
    }
    void realGamesAreReadWholeAndEditsKeepToThem()
    {
        QFETCH(QString, path);
        World world = opened(path);
        QStringList faults;
        for (const Kind kind : circle::fileKinds) {
            for (const DocumentId id : circle::catalogOf(world).files(kind)) {
                // The game's loader also stops at a $ alone.
                const QByteArray &bytes = world[id].bytes();
                const auto unread = circle::unreadFrom(circle::fileOf(world, id));
                if (unread && (bytes[*unread] != '$' || lineFrom(bytes, *unread).in(bytes).size() > 2))
                    faults.append(world[id].fileName() + u" is not read to its end"_s);
            }
        }
        int done = 0;
        faults += faultsInSetting(world, 10, done);
        faults += faultsInCreating(world);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(done > 40);
    }

    void aNewRecordTakesItsNeighboursOwnValues()
    {
        const auto made = [](int game, RecordKind kind) {
            World world = worldOf(games()[game].rewrites);
            const Created created =
                accepted(circle::game().create(world, numbered(world, Kind::Room, 3001), kind));
            world.apply(created.edit);
            return world[created.document]
                .records()
                .range(created.record)
                .in(world[created.document].bytes())
                .toByteArray();
        };
        QVERIFY(made(3, RecordKind::Item).endsWith("\n0 0 0 0 3\n1 10 75.00\n"));
        QVERIFY(made(2, RecordKind::Mobile).endsWith("\n8 8 0\nT 100 1d2+0 0\n"));
        QVERIFY(made(4, RecordKind::Location).contains(" 0 9\n4 4\nS\n"));
        QVERIFY(setting(worldOf(games()[3].rewrites), Kind::Object, 3001, u"rent"_s, u"5"_s)
                    .contains(u"no field"));
        QVERIFY(setting(worldOf(games()[3].rewrites), Kind::Object, 3001, u"number_3_3"_s, u"often"_s)
                    .contains(u"like 75.00"));
    }

    void aNewExitHasTheTextsAndLinesOfTheOthers()
    {
        const World world = worldOf(games().last().rewrites);
        QVERIFY(setting(world, Kind::Room, 1202, u"exits.up.to"_s, u"3001"_s)
                    .contains(u"\nD4\n~\n~\n~\n0 -1 3001\n7 7\n"));
    }

    void aRecordThatDoesNotFitIsReadOnlyAndSaysWhy()
    {
        const World world = rewritten(tollgate(), Kind::Mob, uR"((?s)(#3001\n(?:[^~]*~){4}\n))"_s,
                                      u"\\1This man is tall.\n~\n"_s);
        const RecordAddress odd = numbered(world, Kind::Mob, 3001);
        const QString reason = circle::game().remark(world, odd);
        QVERIFY(reason.contains(u"only the source can change it"));
        QCOMPARE(setting(world, Kind::Mob, 3001, u"flags"_s, u"sentinel aware"_s), reason);
        QCOMPARE(setting(world, Kind::Mob, 3001, u"short"_s, u"a man"_s), reason);
        QCOMPARE(refusal(circle::game().remove(world, odd.document, {odd.record})), reason);
        QVERIFY(!transfer::setKey(world, odd, u"3050"_s));
        QVERIFY(!circle::game().duplicate(world, odd));
        QVERIFY(setting(world, Kind::Mob, 3002, u"short"_s, u"a man"_s).contains(u"\na man~\n"));
    }

    void nothingIsAddedToAFileThatWasNotReadToItsEnd()
    {
        const World world = altered(tollgate(), u"wld/30.wld"_s, "#3004\n", "$\n#3004\n");
        QVERIFY(refusal(circle::game().create(world, numbered(world, Kind::Room, 3001), RecordKind::Location))
                    .contains(u"may hold more records"));
    }

    void aNewZoneLeavesAnUnlistedOneAlone()
    {
        World world = tollgate();
        world.add(world.read(world.root() + u"/zon/31.zon"_s, Document::ZoneFile,
                             "#31\nA~\nB~\n3100 3199 9 2\nS\n$\n"));
        QVERIFY(circle::game().suggestZoneKey(world, {}) != u"31");
    }

    void anEditThatWouldChangeOtherValuesIsRefused()
    {
        const World world = tollgate();
        const RecordAddress room = numbered(world, Kind::Room, 3001);
        const qsizetype end = circle::recordAt(world, room).find(circle::room::zoneNumber)->end;
        // One more word makes a sound line, whose sector is then another.
        QVERIFY(refusal(circle::afterFaithful(world, {{room.document, {{{end, end}, " 0"}}}}))
                    .contains(u"read as something else"));
    }

    void whatIsStatedOverridesWhatIsLearntAndRecordsKeepTheirIds()
    {
        const World before = worldOf(games()[0].rewrites);
        const World world =
            stating(before, contentsOf(sourcePath(u"tests/fixtures/dialect-v2/dialect.wrj"_s)));
        QCOMPARE(std::ranges::count_if(circle::statementsOf(world),
                                       [](const auto &one) { return one.isStated && one.fault.isEmpty(); }),
                 9);
        const circle::Grammar &grammar = *circle::grammarOf(world);
        QCOMPARE(grammar.shape(Kind::Mob).texts.size(), 5);
        QCOMPARE(grammar.shape(Kind::Zone).texts.first(), &circle::column::name);
        QCOMPARE(grammar.highestVnum(), 199998);
        QCOMPARE(grammar.withStockColours(u"{Rhot{x"_s), u"@Rhot@n"_s);
        const RecordAddress mob = numbered(before, Kind::Mob, 3001);
        QCOMPARE(world.locate(before.idOf(mob)), mob);
        QVERIFY(!circle::whyReadOnly(world, mob).isEmpty());
        QVERIFY(circle::whyReadOnly(stating(world, "Dialect: derived\n"), mob).isEmpty());
        const QList<Problem> problems = problemsOf(stating(tollgate(), "MobLine_2: level hits\n"));
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems.first().message.contains(u"“hits” is none of these"));
    }

    void anEncodingIsKeptOrTheEditIsRefused()
    {
        const World world = altered(tollgate(), u"wld/30.wld"_s, "#3001\n", "#3001\nCaf\xE9 ");
        QVERIFY(
            setting(world, Kind::Room, 3002, u"name"_s, u"La città"_s).contains(u"would mix two encodings"));
        QVERIFY(setting(world, Kind::Room, 3002, u"name"_s, u"The city"_s).startsWith(u"#3002\nThe city~"));
        const World named = stating(world, "Encoding: latin-1\n");
        QVERIFY(circle::fieldText(named, numbered(named, Kind::Room, 3001), u"name"_s).startsWith(u"Café "));
        QVERIFY(setting(named, Kind::Room, 3002, u"name"_s, u"La città"_s).startsWith(u"#3002\nLa città~"));
        QVERIFY(setting(named, Kind::Room, 3002, u"name"_s, u"Łódź"_s).contains(u"has no “Ł”"));
        QCOMPARE(rulesOf(problemsOf(named)), QStringList());
    }

    void flagsOfSixtyFourBitsSurviveAnEdit()
    {
        const World world = worldOf({{Kind::Room, R"(^(\d+) \S+ 0 0 0 (\d+)$)", "\\1 8589934592 \\2"}});
        QCOMPARE(circle::fieldText(world, numbered(world, Kind::Room, 3001), u"flags"_s), u"33"_s);
        QVERIFY(setting(world, Kind::Room, 3001, u"flags"_s, u"0 33"_s).contains(u"\n30 8589934593 "));
    }

    void aGamesOwnColoursAreNotShownAsText()
    {
        const World world = worldOf({{Kind::Room, R"(^(#\d+)\n(.*)~$)", "\\1\n&R\\2&n &Gof&n &Bold&n~"}});
        QCOMPARE(circle::nameAndVnum(world, Kind::Room, 3001),
                 circle::nameAndVnum(tollgate(), Kind::Room, 3001).replace(u" ("_s, u" of old ("_s));
        QVERIFY(!circle::game()
                     .field(world, numbered(world, Kind::Room, 3001), u"description"_s)
                     ->help.contains(u'@'));
    }

    void aGameWithoutTriggersOrQuestsGetsNone()
    {
        const Scratch game(sourcePath(u"resources/samples/tollgate"_s));
        QVERIFY(QDir(game.path(u"world/trg"_s)).removeRecursively());
        QVERIFY(QDir(game.path(u"world/qst"_s)).removeRecursively());
        const World world = stating(opened(game.path()), "Dialect: derived\n");
        const RecordAddress room = numbered(world, Kind::Room, 1202);
        QVERIFY(
            refusal(circle::game().create(world, room, RecordKind::Trigger)).contains(u"has no triggers"));
        QVERIFY(
            refusal(circle::game().create(world, room, RecordKind::Quest)).contains(u"no files of quests"));
        QVERIFY(setting(world, Kind::Room, 1202, u"triggers"_s, u"3001"_s).contains(u"has no triggers"));
    }

    void aRareLongLineHasFurtherNumbersAndNotFurtherFlags()
    {
        const char *const first = R"((?s)(#300[123]\n[^~]*~[^~]*~\n\d+ \S+) \d+)";
        const World world = worldOf(
            {{Kind::Room, R"(^(\d+ \S+) 0 0 0 (\d+)$)", "\\1 \\2"}, {Kind::Room, first, "\\1 -1 0 0 0 0 2"}});
        QVERIFY(setting(world, Kind::Room, 3001, u"flags"_s, u"0 3"_s).contains(u" -1 0 0 0 0 2\n"));
        QVERIFY(setting(world, Kind::Room, 3001, u"sector"_s, u"3"_s).contains(u"no field"));
    }

    void aShopWithItsOwnCodesAndNumbersCanBeCopied()
    {
        const World world = worldOf({{Kind::Shop, "%d", "%s"}, {Kind::Shop, R"(^\$~)", "1\n38\n$~"}});
        const RecordAddress shop = numbered(world, Kind::Shop, 3001);
        const transfer::Clip clip = accepted(transfer::copy(world, {shop}));
        QCOMPARE(circle::readClipText(world, clip.text).error_or(QString()), QString());
    }

    void aShopKeepsAWideNumber()
    {
        const World world = worldOf({{Kind::Shop, "v3.0", "v4.0"}, {Kind::Shop, R"(^#\d+)", "#102010"}});
        QCOMPARE(circle::recordAt(world, circle::catalogOf(world).loaded(Kind::Shop).first().address).vnum(),
                 102010);
        QVERIFY(numbered(world, Kind::Shop, 102010).isValid());
    }

    void filesThatNeverLoadGiveNoErrorsOrFloods()
    {
        const World world = altered(tollgate(), u"qst/index"_s, "30.qst\n", "");
        const World zeroed = altered(world, u"qst/30.qst"_s, "badger", "bad\0ger"_ba);
        QVERIFY(rulesOf(problemsOf(zeroed)).contains(u"not-utf-8"));
        QCOMPARE(errorsOf(zeroed), QString());
        const World own = stating(altered(world, u"qst/30.qst"_s, "badger~\n", ""), "Dialect: derived\n");
        QVERIFY(!rulesOf(problemsOf(own)).contains(u"tilde"));
        QVERIFY(!rulesOf(problemsOf(own)).contains(u"bad-line"));
    }

    void whatAnOlderLoaderReadsIsThereAndIsNoError()
    {
        const World world = worldOf(games()[5].rewrites);
        // Four spaced tildes hide just one record from tbaMUD's way of reading.
        const QByteArray item = "a~ \na~ \nA.~ \n~ \n12 0 a\n0 0 0 0\n1 1 1\n";
        const World spaced =
            altered(world, u"obj/30.obj"_s, "$~",
                    "#3090\n" + item + "#3091\n" + QByteArray(item).replace("~ ", "~") + "$~");
        QVERIFY(numbered(spaced, Kind::Object, 3091).isValid());
        QCOMPARE(errorsOf(spaced), QString());
        QCOMPARE(errorsOf(altered(world, u"zon/30.zon"_s, "S\n$\n", "S\n$~\0"_ba)), QString());
        QVERIFY(!errorsOf(altered(world, u"zon/30.zon"_s, "S\n$\n", "\0S\n$\n"_ba)).isEmpty());
        World slipped = world;
        slipped.apply(replaceFile(world, fileNamed(world, u"shp/30.shp"_s),
                                  "#3001~\n1\n2\n3\n4\n5\n-1\n1.05\n0.15\n3\n4\n15\n0\n0\n"
                                      + "%s No.~\n"_ba.repeated(7)
                                      + "0\n0\n3001\n0\n3001\n0\n28\n0\n0\n$~\n"));
        QCOMPARE(errorsOf(slipped), QString());
        const World longLived = altered(world, u"zon/30.zon"_s, "\n3099 ", "\n3099 4000 2 ");
        QCOMPARE(circle::fieldText(longLived, numbered(longLived, Kind::Zone, 30), u"lifespan"_s), u"4000"_s);
    }

    void whatALoaderOfWordsReadsIsNoError()
    {
        World world = worldOf(games()[5].rewrites);
        world = altered(world, u"wld/30.wld"_s, "#3004\n", "#3004 ");
        world = altered(world, u"obj/30.obj"_s, "$~",
                        "#3090\na~\na~\nA.~\n~\n12 0 a\n0 0 0 0\n1 1 1\nA 1 -5\n$~");
        world = rewritten(world, Kind::Shop, uR"(^.*Shop File~\n(#\d+)~)"_s, u"\\1"_s);
        world.followGrammar();
        QCOMPARE(errorsOf(world), QString());
        QVERIFY(setting(world, Kind::Room, 3004, u"name"_s, u"A Ford"_s).startsWith(u"#3004 A Ford~\n"));
        QVERIFY(setting(world, Kind::Object, 3090, u"applies.1.modifier"_s, u"2"_s).endsWith(u"\nA 1 2\n"));
        QVERIFY(circle::whyReadOnly(world, numbered(world, Kind::Shop, 3001)).contains(u"its own format"));
    }

    void roomsOfNamedValuesAreAnotherFormat()
    {
        World world =
            rewritten(tollgate(), Kind::Room, uR"(^(#\d+)\n[^#$]*)"_s,
                      u"\\1\nName:\tA Tree\nDesc:\nTall.\n~\nFlags:\t1000\nSecType:\tCity\nBREAK\n"_s);
        world.followGrammar();
        QCOMPARE(circle::catalogOf(world).habits().dialect(), circle::Dialect::Foreign);
    }

    void otherCommandsSayNothingOfAFileThatNeverLoads()
    {
        const Scratch game(sourcePath(u"resources/samples/tollgate"_s));
        put(game.path(u"world/obj/99.obj"_s), "#9900\n\0"_ba);
        const Run run = runCli({u"look"_s, game.path(u"world/wld/30.wld"_s), u"3001"_s});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.err, QByteArray());
    }

    void manyFilesSetAsideOrRoomsMadeByTheGameAreOneProblem()
    {
        World world = tollgate();
        QByteArray resets;
        for (int number = 100; number < 160; ++number) {
            world.add(world.read(u"%1/wld/%2.wld"_s.arg(world.root()).arg(number), Document::ZoneFile,
                                 "#" + QByteArray::number(number) + "\nA~\n~\n1 0 0 0 0 0\nS\n$~\n"));
            resets += "R 0 " + QByteArray::number(50000 + number) + " 3001 -1\n";
        }
        world = altered(world, u"zon/30.zon"_s, "\nS\n", "\nR 0 3098 3001 -1\n" + resets + "S\n");
        const QStringList rules = rulesOf(problemsOf(stating(world, "Dialect: derived\n")));
        QCOMPARE(rules.count(u"unlisted-file"_s), 1);
        QCOMPARE(rules.count(u"missing-record"_s), 2); // a room that its own zone lacks still counts
    }

    void noRecordIsMadeWhereTheSourceEndsAFile()
    {
        const auto endingAt = [](const QByteArray &vnum) {
            return stating(worldOf(games()[6].rewrites),
                           "Dialect: derived\n%%\nSource: src\nEndingVnum: " + vnum + '\n');
        };
        const World full = endingAt("1403007");
        QVERIFY(!rulesOf(problemsOf(full)).contains(u"ignored-text"));
        QVERIFY(refusal(circle::game().dig(full, numbered(full, Kind::Room, 1403006), Direction::Up))
                    .contains(u"below 1403007"));
        QVERIFY(rulesOf(problemsOf(endingAt("1403006"))).contains(u"ignored-text"));
    }

    void aMergeThatLeavesARecordInTheOldFormClashes()
    {
        const World base = worldOf({});
        const World reshaped = worldOf(games()[0].rewrites);
        World added = base;
        added.apply(
            accepted(circle::game().create(base, numbered(base, Kind::Room, 3001), RecordKind::Mobile)).edit);
        for (const Versions<World> &worlds :
             {Versions<World>{base, reshaped, added}, {base, added, reshaped}}) {
            const changes::Merge merge = changes::merge(worlds);
            QCOMPARE(merge.clashes.size(), 1);
            QVERIFY(merge.clashes.first().cause.contains(u"misread"));
        }
        const World renamed = altered(base, u"mob/30.mob"_s, "badger", "stoat");
        QVERIFY(changes::merge({base, renamed, reshaped}).clashes.isEmpty());
    }

    void noFixWritesToARecordThatDoesNotFit()
    {
        const auto fixesIn = [](const World &world) {
            return std::ranges::count_if(problemsOf(world), [](const Problem &problem) {
                return problem.rule == u"odd-object" && problem.fix;
            });
        };
        const auto withDrink = [](const QByteArray &tail) {
            return altered(tollgate(), u"obj/30.obj"_s, "$~",
                           "#3090\njug~\na jug~\nA jug.~\n~\n17 0 0 0 0 a 0 0 0 0 0 0 0\n1 1 0 0\n9 1 1 0 0\n"
                               + tail + "$~");
        };
        QCOMPARE(fixesIn(withDrink({})), 1);
        QCOMPARE(fixesIn(withDrink("stray words~\n")), 0);
    }

    void aLineOfTheJarThatIsNotFollowedIsNamed()
    {
        for (const char *gap : {"\nSector_11:", "%%\nSector_11:", "Sector_11 :"}) {
            const QList<Problem> problems =
                problemsOf(stating(tollgate(), "Dialect: tbamud\r\n"_ba + gap + " salt flat\n"));
            QCOMPARE(problems.size(), 1);
            QVERIFY(problems.first().message.startsWith(gap[0] == 'S' ? u"Line 2 " : u"Line 3 "));
        }
    }

    void aHabitOrAFileListedTwiceIsOneProblem()
    {
        const World twice = altered(tollgate(), u"wld/index"_s, "30.wld\n", "30.wld\n30.wld\n");
        const QList<Problem> problems = problemsOf(twice);
        QCOMPARE(rulesOf(problems), QStringList{u"bad-index"_s});
        QCOMPARE(positionOf(twice[problems[0].document].bytes(), problems[0].range.begin).line, 3);
        const World endless = worldOf({{Kind::Room, R"(^\$~?\n)", ""}, {Kind::Mob, R"(^\$~?\n)", ""}});
        QCOMPARE(rulesOf(problemsOf(endless)), QStringList{u"dialect"_s});
    }
};

WORLDJAR_SUITE(CircleDialectsTest)
#include "circle_dialects_test.moc"
