#include "core/records/large_record.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <worldjar/records.h>

using namespace wj;
using namespace wj::test;

class RecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryType()
    {
        records::Record inner;
        inner.put("deep", true);
        records::Record record;
        record.put<qint64>("count", -5'000'000'000);
        record.put("ratio", 1e-13);
        record.put("text", u"灯\0x"_s);
        record.put("bytes", "\xFF\0"_ba);
        record.put("inner", inner);
        records::Record read = accepted(records::Record::decode(record.encoded()));
        QCOMPARE(accepted(accepted(read.get<records::Record>("inner")).get<bool>("deep")), true);
        QCOMPARE(accepted(read.get<qint64>("count")), -5'000'000'000);
        QVERIFY(accepted(read.get<double>("ratio")) == 1e-13);
        QCOMPARE(accepted(read.get<QString>("text")), u"灯\0x"_s);
        QCOMPARE(accepted(read.get<QByteArray>("bytes")), "\xFF\0"_ba);
    }

    void aLargeRecordHasTheSameBytesAndSharesThem()
    {
        for (const QByteArray &value : {""_ba, "small"_ba, "large "_ba.repeated(50'000)}) {
            records::Record inner;
            inner.add("first", true);
            records::LargeRecord largeInner(inner);
            inner.add("value", value);
            largeInner.add("value", value);
            records::Record outer;
            records::LargeRecord largeOuter;
            for (int repeat = 0; repeat < 2; ++repeat) {
                outer.add("inner", inner);
                largeOuter.add("inner", largeInner);
            }
            const QByteArrayList parts = largeOuter.encoded(24);
            QCOMPARE(parts.join(), records::encodeRecord(outer, 24));
            QVERIFY(value.size() < 100 ? parts.size() == 1 : parts[1].isSharedWith(value));
        }
    }

    void namesMissingAndMistypedFields()
    {
        records::Record record;
        record.put<qint64>("hp", 7);
        QCOMPARE(accepted(record.get<qint64>("mp", 3)), 3);
        QVERIFY(refusal(record.get<qint64>("mp")).contains(u"“mp” is missing"));
        QVERIFY(refusal(record.get<double>("hp", 1)).contains(u"“hp” has type"));
    }

    void repeatsComeBackInTurn()
    {
        records::Record record;
        for (qint64 i = 0; i < 50'000; ++i)
            record.add("n", i);
        for (qint64 i = 0; i <= 50'000; ++i)
            QCOMPARE(accepted(record.get<qint64>("n")), i % 50'000);
    }

    void unknownFieldsSurviveARewrite()
    {
        const QByteArray unknown = "\x03new\xC8\x02\0\0\0ab"_ba;
        records::Record record = accepted(records::Record::decode(unknown));
        record.put<qint64>("hp", 1);
        record.put<qint64>("hp", 2);
        QVERIFY(record.encoded().startsWith(unknown));
        QCOMPARE(record.count("hp"), 1);
        QCOMPARE(accepted(record.get<qint64>("hp")), 2);
    }

    void checksLengthsAndVersions()
    {
        QVERIFY(!records::Record::decode("\x01n\x05\xFF\xFF\xFF\xFFx"_ba));
        QVERIFY(!records::Record::decode("\x09n"_ba));
        QVERIFY(!accepted(records::Record::decode("\x01n\x02\x01\0\0\0x"_ba)).get<qint64>("n"));
        QVERIFY(records::Reader::open(records::encodeHeader({"TEST", 1, 9}), {"TEST", 1}));
        QVERIFY(refusal(records::Reader::open(records::encodeHeader({"TEST", 2}), {"TEST", 1}))
                    .contains(u"version 2"));
        const QByteArray moved = records::encodeHeader({"TEST"}) + records::encodeRecord({}, 0);
        QVERIFY(refusal(accepted(records::Reader::open(moved, {"TEST"})).next()).contains(u"checksum"));
    }
};

WORLDJAR_SUITE(RecordsTest)
#include "records_test.moc"
