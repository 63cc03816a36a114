#include "core/edits/settings.h"
#include "core/proof/manuscript.h"
#include "core/proof/proofread.h"
#include "core/proof/words.h"
#include "core/world/rooms.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

class ProofTest : public QObject
{
    Q_OBJECT

    const proof::Dictionary m_dictionary{proof::languagesOf(World())};

    static QByteArray roomText(const QByteArray &ref, const QByteArray &exits, const QByteArray &prose,
                               const QByteArray &name = "A room")
    {
        return "Ref: " + ref + "\nName: " + name + "\nExits: " + exits + "\n\n" + prose + "\n%%\n";
    }

    QList<proof::Note> notesOn(const World &world) const
    {
        QList<proof::Note> all;
        for (const QList<proof::Note> &notes : proof::proofread(world, zoneLeads(world), m_dictionary))
            all += notes;
        return all;
    }

    /// Each as `REF rule words`.
    QString listed(const World &world) const
    {
        QStringList lines;
        for (const proof::Note &note : notesOn(world))
            lines.append(u"%1 %2 %3"_s
                             .arg(outlineOf(world, world.locate(note.record)).key, proof::ruleName(note.rule),
                                  note.isAboutWholeText() ? QString() : note.words())
                             .trimmed());
        return lines.join(u"; ");
    }

private slots:
    void judgesOneRoom_data()
    {
        QTest::addColumn<QByteArray>("prose");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *prose, const char *expected = nullptr) {
            QTest::newRow(prose) << QByteArray(prose)
                                 << (expected ? u"L1 "_s + QLatin1StringView(expected) : QString());
        };
        row("A curious lantren hangs here.", "spelling lantren");
        row("Teh moss covers the wall.", "spelling Teh");
        row("The colour is gray, and the armor is grey.");
        row("Vorthax sleeps. A statue of Vorthax guards Quellmoor's well.");
        row("A lich hoards mana in the torchroom, by a wolflike, unlidded jar.");
        row("A glimmet sits. Two glimmets dance. You fear the glimmet most.");
        row("Aaargh! Hmm, it reads KEEP OWT, see www.exampel.org or |xq|zv|. He is grinnin' at 2nd "
            "caf\xE9s.");
        row("Zan ollu verrith kol dunnai sepp ithra molku darrow vesh.", "spelling ollu");
        row("Rain drips from the\nthe roof.", "doubled-word the the");
        row("It is very very dark, and around you you see that he had had enough. Bora Bora. Go go go.");
        row("Put it in in-laws' hands.");
        row("", "no-description");
        row("...", "no-description");
        row("Description goes here.", "no-description");
        row("A bare cell. TODO add rats", "no-description");
        row("To do so would be folly.");
        row("Sawdust lies all over this unfinished room, where the joiners have left their tools.");

        row("The only exit is west.", "wrong-direction west");
        row("The only exit is north.", "wrong-direction north");
        row("The only exits are north and east.");
        row("Exits lead north, east and\ndown.", "wrong-direction down");
        row("The only exits are up, north and east.", "wrong-direction up");
        row("Exits lead down to the north, and east.");
        row("An exit leads up and to the north.");
        row("Exits lead north, east and\nwest.", "wrong-direction west");
        row("An exit leads down.", "wrong-direction down");
        row("The lane runs from here to the north and south.", "wrong-direction south");
        row("You can go southward.", "wrong-direction southward");
        row("To the west is a low door.", "wrong-direction west");
        row("A ladder leads up.", "wrong-direction up");
        row("The track leads north-east.");
        row("The track leads up the hill, and a river runs south.");
        row("A tunnel leads west, but it has fallen in.");
        row("To the north, a corridor runs east and west.");
        row("The road leads to the west gate.");
        row("The north-south lane branches to the west.", "wrong-direction west");
        row("The meadow continues south.", "wrong-direction south");
        row("The river continues south.");
        row("Mountains rise to the south.");
    }
    void judgesOneRoom()
    {
        QFETCH(QByteArray, prose);
        QFETCH(QString, expected);
        QCOMPARE(listed(zonesOf({roomText("L1", "N→L2 E→L2", prose) + roomText("L2", "", "Dust.")})),
                 expected);
    }

    void aTitleShowsNoNamesButMayUseThem()
    {
        QCOMPARE(listed(zonesOf({roomText("L1", "", "It is Bellamar at last.", "The Gates Of Bellamar")
                                 + roomText("L2", "", "Dust.", "The Dark Pasage")
                                 + roomText("L3", "", "Mud.", "Dusk's End By Dast's Thrundwick")})),
                 u"L2 spelling Pasage"_s);
    }

    void theZonesOwnWordIsSuggestedFirst()
    {
        const World world = zonesOf({roomText("L1", "", "Flags flap wildly. Widly, they tear.")});
        const QStringList suggestions = proof::suggestionsFor(notesOn(world).value(0), m_dictionary);
        QCOMPARE(suggestions.value(0), u"Wildly"_s);
        QCOMPARE(suggestions.count(u"Wildly"_s), 1);
        QVERIFY(suggestions.contains(u"Widely"_s));
        QVERIFY(m_dictionary.suggestions(u"doesnt"_s).contains(u"doesn't"_s));
    }

    void aDescriptionThatRepeatsGetsOneNote()
    {
        const World world =
            zonesOf({roomText("L1", "", "Hedges all round.") + roomText("L2", "", "Hedges  all\nround.")
                     + roomText("L3", "", "hedges all round.") + roomText("L4", "", "@L1")
                     + roomText("L5", "", "@L1")});
        QCOMPARE(listed(world), u"L2 same-description"_s);
        QVERIFY(notesOn(world).first().message.contains(u"L1, L3"));
    }

    void readsWhatPlayersReadAndNoCode()
    {
        const World world =
            zonesOf({"Ref: ZONE\nZone: Tset\n\nA noet.\n%%\n" + roomText("L1", "", "Dust.")
                     + "Ref: O1\nName: a rustty nail\nAliases: +RUSTTY NAIL\nLocation: L1\n"
                       "Writing: Beware of teh dog.\nVeto: get→It is stukc.\n  : drop,junk→No.\n"
                       "OnAction: $ACT wobles.\n  : get xyzzle\n  : @some_proto\n"
                       "OnCombat: [%A] scurr[y/ies] at the [%d] the wrongg way.\n\nA nail.\n%%\nRef: "
                       "B1\nNarrative:\nLocation: L1\n%%\n"});
        QCOMPARE(listed(world),
                 u"O1 spelling rustty; O1 spelling teh; O1 spelling stukc; O1 spelling wobles; "
                 "O1 spelling wrongg"_s);
        World mended = world;
        mended.apply(accepted(proof::replaceWords(world, {notesOn(world).first()}, u"rusty"_s)));
        QVERIFY(mended[0].bytes().contains("a rusty nail") && !mended[0].bytes().contains("RUSTTY"));
    }

    void readsEveryKindOfNumberedRecord()
    {
        World world = tollgate();
        const QString before = listed(world);
        QCOMPARE(before, QString());
        world = altered(world, u"wld/30.wld"_s, "@Ynine miles@n", "@Ynien @Rm@Gilez@n");
        world = altered(world, u"wld/30.wld"_s, "road runs north", "road runs south");
        world = altered(world, u"mob/30.mob"_s, "bars the way", "bars the the way");
        world = altered(world, u"shp/30.shp"_s, "heavier", "heavvier");
        QCOMPARE(listed(world), u"3001 wrong-direction south; 3001 spelling nien; 3001 doubled-word the the; "
                                "3001 spelling heavvier"_s);
        // An exit that is only a view shows that the builder knew.
        world = altered(world, u"wld/30.wld"_s, "D3\n", "D2\nFog.\n~\n~\n0 -1 -1\nD3\n");
        QVERIFY(!listed(world).contains(u"wrong-direction"));
    }

    void mendingChangesOnlyTheWordInAnyKindOfFile()
    {
        const QByteArray zone =
            "Ref: L1\nName: Yard\nExits:\n\nBy the éclair a lantren burns,\nand a second lantren smokes.\n";
        for (const QByteArray &bytes : variantsOf(zone)) {
            World world = zonesOf({bytes});
            const QList<proof::Note> notes = notesOn(world);
            QCOMPARE(notes.size(), 2);
            QCOMPARE(proof::byteOffsetOf(world, notes[0]), bytes.indexOf("lantren"));
            QCOMPARE(proof::byteOffsetOf(world, notes[1]), bytes.lastIndexOf("lantren"));
            world.apply(accepted(proof::replaceWords(world, {notes[1]}, u"lantern"_s)));
            QCOMPARE(world[0].bytes().simplified(),
                     QByteArray(bytes).replace("lantren sm", "lantern sm").simplified());
            QVERIFY(!proof::replaceWords(world, {notes[0]}, u"lantern"_s));
        }
    }

    void aNoteFollowsEditsElsewhereAndNoOthers()
    {
        QRandomGenerator random(16);
        const QString text = u"one two lantren four five"_s;
        for (int round = 0; round < 200; ++round) {
            proof::Note note{.begin = 8, .length = 7, .text = text};
            const int at = random.bounded(int(text.size()));
            const bool erases = random.bounded(2) == 1;
            const QString changed = erases ? QString(text).remove(at, 1) : QString(text).insert(at, u'X');
            QCOMPARE(proof::followText(note, changed), changed.contains(u" lantren "));
            QCOMPARE(note.words(), u"lantren"_s);
        }
        proof::Note between{.begin = 8, .length = 3, .text = u"a zib a zib a"_s};
        QVERIFY(proof::followText(between, u"the zib the zib the"_s));
        QCOMPARE(between.begin, 12);
    }

    void theWorldsWordsIgnoredNotesAndLanguageAreHonoured()
    {
        World world = zonesOf(
            {roomText("L1", "", "The zorb's color is is odd.") + roomText("L2", "", "It is is a zorb.")});
        const DocumentId words = world.ensureSettings(settings::spellingName);
        const DocumentId ignored = world.ensureSettings(proof::ignoredName);
        world.apply(accepted(proof::addWorldWord(world, words, u"Zorb"_s)));
        world.apply(accepted(proof::ignore(world, ignored, notesOn(world).first())));
        QCOMPARE(listed(world), u"L2 doubled-word is is"_s);
        QCOMPARE(world[ignored].jar()[0].value(u"About"), u"is is"_s);

        for (const auto &[language, count] : {std::pair(u"en_GB"_s, 2), {u"none"_s, 1}, {u"xx_YY"_s, 1}}) {
            world.apply(accepted(settings::setSpelling(world, words, {language, {u"zorb"_s}})));
            const proof::Dictionary dictionary(proof::languagesOf(world));
            QCOMPARE(proof::proofread(world, {0}, dictionary)[0].size(), count);
            QCOMPARE(proof::whyUnchecked(dictionary).contains(language), language == u"xx_YY");
        }
    }

    void walksFromTheStartIntoTheSmallerPartFirst()
    {
        const World world =
            zonesOf({roomText("LOST", "", "A.") + roomText("SIDE", "S→MID N→LOST", "B.")
                     + roomText("END", "W→MID E→GONE D→LOST", "C.") + roomText("SHOP", "N→MID", "D.")
                     + roomText("MID", "N→SIDE E→END S→SHOP W→GATE", "Two words.")
                     + roomText("GATE", "E→MID\nStart:", "F.")});
        const auto manuscript = proof::Manuscript::of(world, 0, proof::Extent::Rooms);
        QStringList keys;
        for (const RecordId id : manuscript.records)
            keys.append(outlineOf(world, world.locate(id)).key);
        QCOMPARE(keys.join(u' '), u"GATE MID SIDE SHOP END LOST"_s);
        QCOMPARE(manuscript.totalWords(), 6 * 2 + 7);
    }

    void aRoomBesideTheStartIsNotLeftUntilTheEnd()
    {
        const World world =
            zonesOf({roomText("HALL", "N→ROAD E→NOOK\nStart:", "A.") + roomText("NOOK", "W→HALL N→LANE", "B.")
                     + roomText("ROAD", "S→HALL N→HILL E→LANE", "C.") + roomText("HILL", "S→ROAD", "D.")
                     + roomText("LANE", "W→ROAD S→NOOK", "E.")});
        QCOMPARE(mapped(proof::readingOrder(world, 0, proof::Extent::Rooms), &RecordAddress::record),
                 (QList{0, 1, 2, 3, 4}));
    }

    void tellsDrawingsAndColumnsFromProse()
    {
        for (const QString &text :
             {u"Ale    2\nBread  1\nPie    3"_s, u"A map:\n+---+\n| x |"_s, u" /\\\n|__|"_s, u"┌──┐\n└──┘"_s})
            QVERIFY2(proof::isLaidOut(text), qPrintable(text));
        for (const QString &text : {u"   One.   Two.\n   Three!   Four."_s,
                                    u"Verse,\n    indented,\n    twice"_s, u"Above\n***\nbelow"_s})
            QVERIFY2(!proof::isLaidOut(text), qPrintable(text));
    }

    void reportsProgressAndStops()
    {
        const World world = tollgate();
        const QList<DocumentId> zone{zoneLeads(world).last()};
        int calls = 0;
        const auto count = [&](int done, int total) { return ++calls > 0 && done <= total; };
        QCOMPARE(proof::proofread(world, zone, m_dictionary, count).size(), 1);
        QVERIFY(calls > 0);
        QVERIFY(proof::proofread(world, zone, m_dictionary, [](int, int) { return false; }).isEmpty());
    }

    void theCommandListsNotesThatCheckLeavesOut()
    {
        const Scratch scratch;
        const QString file = scratch.path(u"zones/a.wrj"_s);
        put(file, roomText("L1", "", "Dust.\nÉlan and a lantren.") + roomText("L2", "", "On on we go."));
        const Run plain = runCli({u"proof"_s, file});
        QCOMPARE(plain.status, 0);
        QVERIFY(plain.out.startsWith(file.toUtf8() + ":6:12: info: ")
                && plain.out.endsWith("[doubled-word]\n"));
        const QJsonArray notes =
            QJsonDocument::fromJson(runCli({u"proof"_s, scratch.path(), u"--json"_s}).out).array();
        QCOMPARE(notes.size(), 2);
        QCOMPARE(notes[1][u"line"].toInt(), 12);
        QCOMPARE(notes[1][u"ref"].toString(), u"L2"_s);
        QCOMPARE(notes[1][u"file"].toString(), file);
        QVERIFY(!runCli({u"check"_s, file}).out.contains("lantren"));
        QCOMPARE(runCli({u"proof"_s, scratch.path(u"gone.wrj"_s)}).status, 1);
        QCOMPARE(runCli({u"proof"_s}).status, 2);
    }

    void findsTheKnownSlipsInTheRealZones()
    {
        NEEDS_CORPUS();
        const QString notes = listed(opened(corpusPath(u"wolfmud"_s)));
        for (const char *note : {"spelling plesant", "L16 wrong-direction west"})
            QVERIFY2(notes.contains(QLatin1StringView(note)), note);
        QVERIFY(notes.contains(u"L43 same-description") || notes.contains(u"L44 same-description"));
        QCOMPARE_LE(notes.count(u"wrong-direction"), 5);
        QCOMPARE_LE(notes.count(u"spelling"), 30);
    }
};

WORLDJAR_SUITE(ProofTest)
#include "proof_test.moc"
