#include "core/jar/jar.h"
#include "core/jar/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;
using namespace std::chrono_literals;

class JarTest : public QObject
{
    Q_OBJECT

    static QJsonArray reading(const QByteArray &bytes)
    {
        const Jar jar(bytes);
        QJsonArray records;
        for (int i = 0; i < jar.size(); ++i) {
            QJsonObject record;
            for (const auto &[name, value] : jar[i].values())
                record.insert(name, value);
            records.append(record);
        }
        return records;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("json");
        QTest::newRow("continuation") << "A: 1\n  2\n// no\n  : 3\n"_ba << R"([{"A":"1 2 : 3"}])"_ba;
        QTest::newRow("repeat") << "a: 1\nB: x\nA: 2\n"_ba << R"([{"A":"1 2","B":"x"}])"_ba;
        QTest::newRow("value below") << "A:\n 1\n"_ba << R"([{"A":" 1"}])"_ba;
        QTest::newRow("unicode name") << "größe: 1\n"_ba << R"([{"GRÖßE":"1"}])"_ba;
        QTest::newRow("comment with colon") << "//todo: x\n// todo: y\n"_ba << R"([{"//TODO":"x"}])"_ba;
        QTest::newRow("text") << "A: 1\r\n\r\nx \r\n %%\r\nB: 2\r\n%%\r\n"_ba
                              << R"([{"A":"1","DESCRIPTION":"x\n %%\nB: 2"}])"_ba;
        QTest::newRow("one blank") << "A: 1\n\n%%\n"_ba << R"([{"A":"1"}])"_ba;
        QTest::newRow("two blanks") << "A: 1\n\n\n%%\n"_ba << R"([{"A":"1","DESCRIPTION":""}])"_ba;
        QTest::newRow("field and text") << "Description: a\n\nb"_ba << R"([{"DESCRIPTION":"a\nb"}])"_ba;
        QTest::newRow("empty records") << "// c\n%%\n%%\n\n%%\n"_ba << R"([{"DESCRIPTION":""}])"_ba;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBFRef: X\n"_ba << R"([{"REF":"X"}])"_ba;
        QTest::newRow("wide space") << "A: 1\u3000\u00a0\n"_ba << R"([{"A":"1"}])"_ba;
    }
    void reads()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, json);
        QCOMPARE(reading(input), QJsonDocument::fromJson(json).array());
    }

    void agreesWithTheServer()
    {
        NEEDS_CORPUS();
        const QJsonArray cases = corpusCases(u"record-jar.json"_s);
        QCOMPARE(cases.size(), 250);
        for (const QJsonValue item : cases)
            QCOMPARE(reading(item[u"input"].toString().toUtf8()), item[u"records"].toArray());
        for (const QString &folder : {u"wolfmud"_s, u"record-jars"_s}) {
            for (const QString &path : corpusFiles(folder, u"*.wrj"_s)) {
                const QString answer =
                    corpusPath(u"expected/%1/%2.json"_s.arg(folder, QFileInfo(path).fileName()));
                for (const QByteArray &bytes : variantsOf(contentsOf(path)).first(3))
                    QCOMPARE(reading(bytes), QJsonDocument::fromJson(contentsOf(answer)).array());
            }
        }
    }

    void anySpliceReadsLikeAFreshParse()
    {
        const QByteArrayList pieces{"%%\n",   "%%", "\n", "\r\n",         "A: 1\n", " b",
                                    "// c\n", ":",  "",   "\xEF\xBB\xBF", "text\n"};
        QRandomGenerator random(1);
        Jar jar;
        for (int step = 0; step < 5000; ++step) {
            Splices splices;
            for (qsizetype at = 0; splices.size() < 2 && at <= jar.bytes().size();
                 at = splices.last().range.end + 1) {
                const qsizetype begin = random.bounded(at, jar.bytes().size() + 1);
                const qsizetype length = random.bounded(jar.bytes().size() > 200 ? 12 : 3);
                splices.append({{begin, std::min(jar.bytes().size(), begin + length)}, pick(random, pieces)});
            }
            const Jar before = jar;
            const Splices inverse = jar.apply(splices);
            QVERIFY(jar.spans() == Jar(jar.bytes()).spans());
            Jar undone = jar;
            undone.apply(inverse);
            QCOMPARE(undone.bytes(), before.bytes());
            QVERIFY(undone.spans() == before.spans());
        }
    }

    void decodesScalars()
    {
        QCOMPARE(values::keyword(u" a b\tß "), u"ABß"_s);
        QCOMPARE(values::boolean(u""), true);
        QCOMPARE(values::boolean(u"False"), false);
        QVERIFY(!values::boolean(u"yes") && !values::boolean(u"tRUE"));
        QCOMPARE(values::integer(u"+07"), 7);
        QVERIFY(!values::integer(u" 7") && !values::integer(u"") && !values::integer(u"1.0"));
        QCOMPARE(values::integer(u"-99999999999999999999"), std::numeric_limits<qint64>::min());
        const auto halves = [](QStringView text) {
            return std::pair(values::doubleInteger(text).first, values::doubleInteger(text).second);
        };
        QCOMPARE(halves(u"5"), std::pair(5LL, 0LL));
        QCOMPARE(halves(u"-2-4"), std::pair(-2LL, -4LL));
        QCOMPARE(halves(u"1d6+2"), std::pair(0LL, 2LL));
        QCOMPARE(halves(u"2 + 2"), std::pair(0LL, 0LL));
    }

    void decodesDurations()
    {
        QCOMPARE(values::duration(u"30S 1M"), 90s);
        QCOMPARE(values::duration(u"1.5m"), 90s);
        QCOMPARE(values::duration(u"-500ms"), -1s);
        QCOMPARE(values::duration(u"499999µs"), 0s);
        QCOMPARE(values::duration(u"0"), 0s);
        for (const QStringView bad : {u"5", u"5min", u"1d", u"", u"m"})
            QVERIFY(!values::duration(bad));
        QCOMPARE(values::durationText(3690s), u"1h1m30s"_s);
    }

    void decodesLists()
    {
        using Pairs = QList<values::Pair>;
        QCOMPARE(values::keywordList(u"b a B"), (QStringList{u"A"_s, u"B"_s}));
        QVERIFY(values::pairList(u"e→l3 E→L4 !hand=2 w->L1 s→Z:L1 → n")
                == (Pairs{{u"E"_s, u"L3"_s},
                          {u"!HAND"_s, u"2"_s},
                          {u"W-"_s, u"L1"_s},
                          {u"S"_s, u"Z:L1"_s},
                          {u"N"_s, {}}}));
        QCOMPARE(values::stringList(u"a : : b:a"), (QStringList{u"a"_s, u"b"_s, u"a"_s}));
        QVERIFY(values::keyedStringList(u"get → No, sir. : GET→Again") == (Pairs{{u"GET"_s, u"No, sir."_s}}));
        QCOMPARE(values::unfold(u"\n  a\nb\n\nc\n d\ne\n"_s), u"a b\n\nc\n d e"_s);
    }
};

WORLDJAR_SUITE(JarTest)
#include "jar_test.moc"
