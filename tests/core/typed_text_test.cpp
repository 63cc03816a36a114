#include "core/edits/transfer.h"
#include "core/table/bulk.h"
#include "core/text/columns.h"
#include "core/wolfmud/edits/record_edits.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// What is typed reaches players as it was meant: its lines, its width, and the sense of its numbers.
class TypedTextTest : public QObject
{
    Q_OBJECT

    static inline const QString verse =
        u"The miller rose before the lark, and walked beside the silent mill,\n"
        "And no one heard him in the dark, for all the valley slumbered still;\n"
        "He sang,\nand went."_s;

    static void describe(World &world, RecordAddress room, const QString &text)
    {
        world.apply(accepted(world.game().set(world, room, world.game().traits().proseField, text)));
    }
    static QString textIn(const World &world, RecordAddress record, const QString &field = u"description"_s)
    {
        return world[record.document].records().text(record.record, field);
    }
    /// Each line of a room's description, as the server prints it.
    static QStringList linesIn(const World &world, RecordAddress room)
    {
        const QString text = circle::recordAt(world, room).text(circle::column::description);
        QStringList lines;
        for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
            lines.append(line.trimmed());
        return lines;
    }
    /// Enough for the scripts that these tests use.
    static qsizetype columnsIn(QString line)
    {
        line.remove(QRegularExpression(uR"(&\d\d|@[a-z]|\p{Mn})"_s));
        return line.size() + line.count(QRegularExpression(uR"([\x{3000}-\x{d7a3}\x{ff01}-\x{ff5e}])"_s));
    }

private slots:
    void verseKeepsItsLinesInAJar()
    {
        World world = zonesOf({"Ref: L1\nName: Mill\nExits:\n\nA mill.\n%%\n"});
        describe(world, {0, 0}, verse);
        QCOMPARE(zoneOf(world[0]).description(0), QString(verse).replace(u'\n', u"\n "_s));
        const QByteArray written = world[0].bytes();
        describe(world, {0, 0}, textIn(world, {0, 0}));
        QCOMPARE(world[0].bytes(), written);
    }

    void soDoesVerseThatLooksLikeWrappedProse()
    {
        const QString lines = u"the wheel has not turned since the flood and the race is choked with\n"
                              "willow and the swallows nest under the hoist where once the miller\nsang"_s;
        World jar = zonesOf({"Ref: L1\nName: Mill\nExits:\n\nA mill.\n%%\n"});
        describe(jar, {0, 0}, lines);
        QCOMPARE(textIn(jar, {0, 0}), QString(lines).replace(u'\n', u"\n "_s));
        World world = tollgate();
        describe(world, numbered(world, circle::Kind::Room, 3001), lines);
        QCOMPARE(textIn(world, numbered(world, circle::Kind::Room, 3001)), lines);
    }

    void anInheritedDescriptionIsWrittenOutAsItReads()
    {
        World world = zonesOf(
            {"Ref: N1\nName: a bin\n\nIt is full,\nand smells.\n%%\nRef: N2\nDescription: @N1\n%%\n"});
        World deleted = world;
        deleted.apply(accepted(transfer::remove(world, {{0, 0}}, transfer::WaysIn::Removed)));
        QCOMPARE(textIn(deleted, {0, 0}), u"It is full, and smells."_s);
        world.apply(accepted(wolfmud::overrideField(world, {0, 1}, u"Description"_s)));
        QCOMPARE(textIn(world, {0, 1}), u"It is full, and smells."_s);
    }

    void proseThatWasWrappedElsewhereIsJoinedAsItArrives()
    {
        const QString wrapped = u"The wheel has not turned since the flood, and the race is choked with \r\n"
                                "willow. Swallows nest under the hoist."_s;
        QCOMPARE(joinWrapped(wrapped + u"\n\n"_s + verse + u"\n\n"_s + wrapped),
                 wrapped.simplified() + u"\n\n"_s + verse + u"\n\n"_s + wrapped.simplified());
        const QString poem = u"the river carries every stone it ever loved down to the sea and\n"
                             "leaves them there among the weed where nobody will think to look for\n"
                             "anything so small as grief\nor rain"_s;
        QCOMPARE(joinWrapped(poem), poem);
        const Scratch folder;
        put(folder.path(u"a.wrj"_s), "Ref: L1\nName: Mill\nExits:\n\nA mill.\n%%\n");
        runCli({u"set"_s, folder.path(u"a.wrj"_s), u"L1"_s, u"description"_s, wrapped});
        QCOMPARE(textIn(zonesOf({folder.read(u"a.wrj"_s)}), {0, 0}), wrapped.simplified());
    }

    void verseKeepsItsLinesThroughLaterEdits()
    {
        World world = tollgate();
        const RecordAddress room = numbered(world, circle::Kind::Room, 3001);
        describe(world, room, verse);
        QCOMPARE(textIn(world, room), verse);
        describe(world, room, textIn(world, room).replace(u"silent"_s, u"old"_s));
        QCOMPARE(linesIn(world, room), QString(verse).replace(u"silent"_s, u"old"_s).split(u'\n'));
        QCOMPARE(errorsOf(world), QString());
    }

    void linesAreFilledByColumns_data()
    {
        QTest::addColumn<QString>("phrase");
        QTest::newRow("Korean") << u"바람이 부는 언덕 위에 작은 집이 있다 "_s;
        QTest::newRow("Chinese") << u"山上有一座小屋，門前是「老樹」。"_s;
        QTest::newRow("Chinese with spaces") << u"山上 小屋 門前 老樹 "_s;
        QTest::newRow("Japanese") << u"丘の上に、小さなコテージがあります。"_s;
        QTest::newRow("Thai") << u"มีบ้านหลังเล็กอยู่บนเนินเขา"_s;
        QTest::newRow("combining accents") << u"e\u0301te\u0301 a\u0300 Nîmes "_s;
        QTest::newRow("colours") << u"@gthe@n &14lane&00 "_s;
    }
    void linesAreFilledByColumns()
    {
        QFETCH(QString, phrase);
        World world = tollgate();
        const RecordAddress room = numbered(world, circle::Kind::Room, 3001);
        for (const QString &text : {phrase.repeated(24).trimmed(), phrase.repeated(25).trimmed().sliced(2)}) {
            describe(world, room, text.trimmed());
            QCOMPARE(textIn(world, room).trimmed(), text.trimmed());
            const QStringList lines = linesIn(world, room);
            for (const QString &line : lines) {
                QCOMPARE_LE(columnsIn(line), 79);
                QVERIFY2(&line == &lines.last() || columnsIn(line) > 66, qPrintable(line));
                QVERIFY(!u"，。、」ー"_s.contains(line.front()) && !line.front().isMark()
                        && line.back() != u'「');
            }
        }
    }

    void aJarIsWrappedByColumnsToo()
    {
        World world = zonesOf({"Ref: L1\nName: Mill\nExits:\n\nA mill.\n%%\n"});
        const QString text = u"바람이 부는 언덕 위에 작은 집이 있다 "_s.repeated(8).trimmed();
        describe(world, {0, 0}, text);
        QCOMPARE(textIn(world, {0, 0}), text);
        for (const QString &line : toText(world[0].bytes()).split(u'\n'))
            QCOMPARE_LE(columnsIn(line), 78);
    }

    void anyParagraphsReadBackAsTyped()
    {
        const QStringList words =
            u"A The wall, moss river’s 山上 小屋。 언덕 Thunderstruck stone."_s.split(u' ');
        QRandomGenerator random(24);
        World world = tollgate();
        const RecordAddress room = numbered(world, circle::Kind::Room, 3001);
        QString text = u"   Once"_s;
        for (int round = 0; round < 150; ++round) {
            text += (random.bounded(12) == 0 ? u"\n"_s : u" "_s) + pick(random, words);
            describe(world, room, text);
            QCOMPARE(textIn(world, room), text);
        }
    }

    void anotherTypeKeepsOnlyWhatMeansTheSame_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("after");
        QTest::newRow("weapon to wand") << u"5:0 2 3 5"_s << u"3"_s << u"0 0 0 -1"_s;
        QTest::newRow("weapon to other") << u"5:7 2 3 5"_s << u"12"_s << u"7 0 0 0"_s;
        QTest::newRow("weapon to container") << u"5:0 2 3 5"_s << u"15"_s << u"0 0 -1 0"_s;
        QTest::newRow("wand to staff") << u"3:12 5 4 26"_s << u"4"_s << u"12 5 4 26"_s;
        QTest::newRow("wand to potion") << u"3:12 5 4 26"_s << u"10"_s << u"12 26 -1 -1"_s;
        QTest::newRow("drink to container") << u"17:50 20 3 1"_s << u"15"_s << u"50 0 -1 0"_s;
        QTest::newRow("container to wand") << u"15:50 5 3002 0"_s << u"3"_s << u"0 0 0 -1"_s;
    }
    void anotherTypeKeepsOnlyWhatMeansTheSame()
    {
        QFETCH(QString, before);
        QFETCH(QString, type);
        QFETCH(QString, after);
        const World start = altered(tollgate(), u"obj/30.obj"_s, "5 0 0 0 0 an 0 0 0 0 0 0 0\n0 2 3 5",
                                    before.replace(u':', u" 0 0 0 0 an 0 0 0 0 0 0 0\n"_s).toUtf8());
        const NewText cell{numbered(start, circle::Kind::Object, 3001), u"type"_s, type};
        for (const Result<Edit> &edit :
             {start.game().set(start, cell.record, cell.field, type), start.game().setExactly(start, {cell}),
              table::setCells(start, {cell})}) {
            World world = start;
            world.apply(accepted(edit));
            QCOMPARE(textIn(world, cell.record, u"values"_s), after);
        }
    }

    void questsAndTriggersDoLikewise()
    {
        World world = tollgate();
        const auto changed = [&](circle::Kind kind, int vnum, const QList<QStringList> &fields) {
            QList<NewText> texts;
            for (const QStringList &field : fields)
                texts.append({numbered(world, kind, vnum), field[0], field[1]});
            world.apply(accepted(world.game().setExactly(world, texts)));
            return texts.first().record;
        };
        using enum circle::Kind;
        QCOMPARE(textIn(world, changed(Quest, 3001, {{u"type"_s, u"find-mob"_s}}), u"target"_s), u"3003"_s);
        QCOMPARE(textIn(world, changed(Quest, 3001, {{u"type"_s, u"find-room"_s}}), u"target"_s), u"-1"_s);
        // Greet is a mobile's alone, and its bit is an object's Get.
        changed(Trigger, 3002, {{u"flags"_s, u"random greet"_s}});
        QCOMPARE(textIn(world, changed(Trigger, 3002, {{u"attach"_s, u"1"_s}}), u"flags"_s), u"1"_s);
        // Values that are given with the type win.
        const RecordAddress wand = changed(Object, 3001, {{u"type"_s, u"wand"_s}, {u"charges"_s, u"9"_s}});
        QCOMPARE(textIn(world, wand, u"values"_s), u"0 0 9 -1"_s);
    }
};

WORLDJAR_SUITE(TypedTextTest)
#include "typed_text_test.moc"
