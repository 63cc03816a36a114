#include "core/jar/jar_edits.h"
#include "core/jar/syntax.h"
#include "core/jar/word_edits.h"
#include "core/wolfmud/zone/entries.h"
#include "core/wolfmud/zone/fields.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class JarEditsTest : public QObject
{
    Q_OBJECT

    using Reading = QList<QMap<QString, QString>>;

    static QByteArray after(Jar jar, const Result<Splices> &splices)
    {
        jar.apply(accepted(splices));
        return jar.bytes();
    }
    static QByteArray set(const QByteArray &bytes, const QString &name, const QString &value)
    {
        return after(Jar(bytes), setField(Jar(bytes), 0, name, value, zoneLayout(name)));
    }
    static QByteArray describe(const QByteArray &bytes, const QString &text)
    {
        return after(Jar(bytes), setDescription(Jar(bytes), 0, text));
    }

    static Reading readingOf(const Jar &jar)
    {
        Reading records(jar.size());
        for (int i = 0; i < jar.size(); ++i) {
            for (const auto &[name, value] : jar[i].values())
                records[i].insert(name, name == u"DESCRIPTION" ? values::unfold(value) : value);
            if (records[i].value(u"DESCRIPTION"_s).isEmpty())
                records[i].remove(u"DESCRIPTION"_s);
        }
        return records;
    }

    /// The old words with a few changed, drawing on those that break careless wrapping.
    static QString mutated(QRandomGenerator &random, const QString &old)
    {
        static const QStringList traps{
            u"note:"_s, u"S→CAVE:L1"_s, u"//x"_s,       u"%%"_s,           u":"_s,        u"a  b"_s, u"灯"_s,
            u"word"_s,  u"+RED:BALL"_s, u"a\u00a0 b"_s, QString(80, u'w'), u"ordinary"_s, u"🐉"_s};
        QStringList words = old.trimmed().split(u' ');
        for (int count = random.bounded(1, 30); count > 0; count -= 3) {
            const qsizetype at = random.bounded(words.size() + 1);
            if (at < words.size() && random.bounded(3) == 0)
                words.remove(at, random.bounded(words.size() - at) + 1);
            else
                words.insert(at, pick(random, traps));
        }
        return words.join(u' ').trimmed();
    }

    static void editAtRandom(const QByteArray &original, int steps, QRandomGenerator &random)
    {
        Jar jar(original);
        QList<Splices> history;
        for (int step = 0; step < steps && jar.size() > 0; ++step) {
            const int record = random.bounded(jar.size());
            const QString name = upperCased(pick(random, jar[record].names() << u"OnAction"_s << u"Größe"_s));
            Reading expected = readingOf(jar);
            Result<Splices> splices;
            const int choice = name == u"DESCRIPTION" ? 0 : random.bounded(10);
            if (choice < 3) {
                QString text = mutated(random, expected[record].value(u"DESCRIPTION"_s))
                               + (choice == 1 ? u"\n\nMore.\n  Indented."_s : QString());
                text = values::unfold(text.replace(QRegularExpression(u"(*UCP)[^\\S\n]+\n"_s), u"\n"_s));
                splices = setDescription(jar, record, text);
                if (text.isEmpty())
                    expected[record].remove(u"DESCRIPTION"_s);
                else
                    expected[record][u"DESCRIPTION"_s] = text;
            } else if (choice < 7) {
                expected[record][name] = mutated(random, expected[record].value(name));
                splices = setField(jar, record, name, expected[record][name], zoneLayout(name));
            } else if (choice == 7) {
                splices = removeField(jar, record, name);
                expected[record].remove(name);
            } else if (choice == 8) {
                const int at = random.bounded(jar.size() + 1);
                splices = insertRecord(jar, at, {{u"Ref"_s, u"X"_s}}, u"Text."_s);
                expected.insert(at, {{u"REF"_s, u"X"_s}, {u"DESCRIPTION"_s, u"Text."_s}});
            } else {
                splices = removeRecord(jar, record);
                expected.removeAt(record);
            }
            if (!splices)
                continue;
            const QByteArray before = jar.bytes();
            history.prepend(jar.apply(*splices));
            if (readingOf(jar) != expected && before.size() < 3000)
                qWarning() << choice << name << record << before << jar.bytes();
            QVERIFY(readingOf(jar) == expected);
            QVERIFY(jar.spans() == Jar(jar.bytes()).spans());
        }
        // Some edits are rightly refused, and a tiny jar may soon have no record left.
        if (jar.size() > 1)
            QCOMPARE_GT(history.size(), steps / 4);
        for (const Splices &inverse : std::as_const(history))
            jar.apply(inverse);
        QCOMPARE(jar.bytes(), original);
    }

private slots:
    void changesOnlyTheWord()
    {
        const Jar jar("Name:   a old  lamp   \r\n// why\r\n    burning\r\n");
        QCOMPARE(after(jar, setField(jar, 0, u"NAME"_s, u"a old  lamp glowing"_s)),
                 "Name:   a old  lamp   \r\n// why\r\n    glowing\r\n");
        QVERIFY(accepted(setField(jar, 0, u"name"_s, u"a old  lamp burning"_s)).isEmpty());
    }

    void newFieldsCopyTheirNeighbours()
    {
        QCOMPARE(set("      Ref: A\r\nInventory: B\r\n%%\r\n", u"Name"_s, u"x"_s),
                 "      Ref: A\r\n     Name: x\r\nInventory: B\r\n%%\r\n");
        QCOMPARE(set("Ref: A\nInventory: B", u"Reset"_s, u"x"_s), "Ref: A\nInventory: B\nReset: x");
        QCOMPARE(set("\tRef: A\n", u"Start"_s, {}), "\tRef: A\n\tStart:\n");
        QCOMPARE(set("     Ref: A\nOnAction: N\n", u"OnAction"_s, u"N : S : E"_s),
                 "     Ref: A\nOnAction: N\n        : S\n        : E\n");
        QCOMPARE(arrowNear(Jar("Exits: N>A\n%%\nRef: B\n"), 1, u"Reset"), u">"_s);
    }

    void wrapsWithoutCorrupting()
    {
        const QString filler(68, u'x');
        QCOMPARE(set("Name: a\n", u"Name"_s, filler + u" ab note: c"_s),
                 "Name: " + filler.toUtf8() + "\n      ab note: c\n");
        QCOMPARE(set("Name: a\n", u"Name"_s, filler + u" S→CAVE:L1"_s),
                 "Name: " + filler.toUtf8() + "\nName: S→CAVE:L1\n");
        for (const QByteArray &line : describe("Ref: A\n", u"word "_s.repeated(100)).split('\n'))
            QCOMPARE_LE(line.size(), 78);
    }

    void leavesOtherParagraphsAlone()
    {
        const QByteArray before =
            "Ref: A\n\nShort  \nlines.\n\nOne caf\xE9 and\nan old door.\n\nMore\nlines.\n%%\n";
        const QString text = values::unfold(Jar(before)[0].description());
        QCOMPARE(describe(before, QString(text).replace(u"and"_s, u"or"_s)),
                 QByteArray(before).replace("and", "or"));
        QCOMPARE(describe(before, text), before);
        QCOMPARE(describe(before, Jar(before)[0].description()), before);
        QCOMPARE(describe(before, {}), "Ref: A\n%%\n");
        QCOMPARE(describe("Ref: A\n %%\nRef: B\n", u"Hi."_s), "Ref: A\n\nHi.\n%%\nRef: B\n");
    }

    void refusesWhatCannotBeHeld()
    {
        const Jar jar("Ref: A\n");
        QVERIFY(refusal(setField(jar, 0, u"Name"_s, u"a\nb"_s)).contains(u"line break"));
        QVERIFY(refusal(setField(jar, 0, u"Name"_s, u"a "_s)).contains(u"white space"));
        QVERIFY(refusal(setField(jar, 0, u"Two words"_s, u"a"_s)).contains(u"cannot name"));
        QVERIFY(refusal(setDescription(jar, 0, u"a\n%%\nb"_s)).contains(u"end the record"));
        QVERIFY(refusal(removeField(jar, 0, u"Ref"_s)).contains(u"only field"));
    }

    void overridesGoBeforeThePrototype()
    {
        QCOMPARE(values::withPair(u"@T"_s, u"AFTER"_s, u"1m"_s, u"→"_s), u"AFTER→1m @T"_s);
        QCOMPARE(values::withPair(u"@T after=2m"_s, u"AFTER"_s, u"1m"_s, u"→"_s), u"AFTER→1m @T"_s);
        QCOMPARE(values::withPair(u"after=2m  X"_s, u"AFTER"_s, u"1m"_s, u"→"_s), u"after=1m  X"_s);
        QCOMPARE(values::withoutPair(u" A→1 B a→2"_s, u"A"_s), u"B"_s);
    }

    void randomEditsReadBackAndUndo()
    {
        QRandomGenerator random(2);
        const QByteArray awkward =
            "// top\n%%\nRef: A\nAlias: x\n  y\nName: the n\n// in\nalias: z\n  w\n\n  "
            "First\nline.\n\n\n%%\nDescription: d\nRef: B\n\nthen\n%%\n\nText only\n%%\nRef: C\n";
        for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round)
            editAtRandom(pick(random, variantsOf(awkward)), 25, random);
    }

    void randomEditsOnTheCorpus()
    {
        NEEDS_CORPUS();
        QRandomGenerator random(3);
        for (const QJsonValue item : corpusCases(u"record-jar.json"_s)) {
            if (!QTest::currentTestFailed())
                editAtRandom(item[u"input"].toString().toUtf8(), 8, random);
        }
        for (const QString &path : corpusFiles(u"wolfmud"_s, u"*.wrj"_s))
            editAtRandom(pick(random, variantsOf(contentsOf(path))), 25, random);
    }
};

WORLDJAR_SUITE(JarEditsTest)
#include "jar_edits_test.moc"
