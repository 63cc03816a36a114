#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/transfer/refs.h"
#include "tests/support/fixtures.h"
#include "tests/support/search.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

class RefsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_zone =
        "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nExits: E→L2\n%%\nRef: L2\nExits: W→L1\n%%\n";

    static QByteArray afterReplacing(const QByteArray &bytes, const Query &query, const QString &replacement)
    {
        World world = zonesOf({bytes});
        const auto edit = replaceHits(world, search(world, query), replacement);
        if (!edit)
            return edit.error().toUtf8();
        world.apply(*edit);
        return world[0].bytes();
    }

private slots:
    void noEditGivesARefThatTheGameCannotUse()
    {
        const World world = zonesOf({m_zone, "Ref: OTHER\nDisabled: FALSE\n"});
        for (const QString &ref : {u"a b@c"_s, QString(), u"l1"_s, u"Z"_s}) {
            QVERIFY(!setValue(world, {0, 2}, u"ref"_s, ref));
            QVERIFY(!renameRecord(world, {0, 2}, ref));
        }
        QVERIFY(!setValue(world, {0, 0}, u"Ref"_s, u"OTHER"_s));
        QVERIFY(setValue(world, {0, 2}, u"Ref"_s, u"l2"_s));
        QVERIFY(afterReplacing(m_zone, {u"L2"_s}, u"L1"_s).contains("taken"));
        QVERIFY(afterReplacing(m_zone, {u"L2"_s}, u"L 2"_s).contains("cannot be a Ref"));
    }

    void replacingMayHandARefOn()
    {
        const QByteArray zone = QByteArray(m_zone).replace("L2", "L11");
        QCOMPARE(afterReplacing(zone, {u"L1"_s}, u"L11"_s), QByteArray(zone).replace("L1", "L11"));
    }

    void replacingChangesEveryFieldAndNothingElse()
    {
        for (const QByteArray &bytes : variantsOf("Ref: L1\nName: Old well\n// old\nAliases: OLD\n\nAn old "
                                                  "well, cold and old.\n%%\nRef: L2\nName: old\n%%\n")) {
            QCOMPARE(afterReplacing(bytes, {u"old"_s, true, true}, u"new"_s), QByteArray(bytes)
                                                                                  .replace("An old", "An new")
                                                                                  .replace("d old", "d new")
                                                                                  .replace(": old", ": new"));
        }
    }

    void theUsesOfASharedRefGoWhereTheyAreSent()
    {
        const QByteArray twice = m_zone + "Ref: L2\nExits:\n%%\n";
        for (const int record : {2, 3}) {
            for (const Uses uses : {Uses::Follow, Uses::Stay}) {
                World world = zonesOf({twice});
                QVERIFY(sharesKey(world, {0, record}));
                world.apply(accepted(renameRecord(world, {0, record}, u"L9"_s, uses)));
                QCOMPARE(zoneOf(world[0]).exits(1).first().room, uses == Uses::Follow ? record : 5 - record);
            }
        }
    }

    void deletingManyIsLikeDeletingEach()
    {
        QRandomGenerator random(1);
        const World sample = opened(sourcePath(u"resources/samples/saltmere"_s));
        for (int round = 0; round < 20; ++round) {
            const DocumentId id = pick(random, sample.documents(Document::ZoneFile));
            QList<int> records;
            World each = sample;
            for (int record = sample[id].jar().size() - 1; record > 0; --record) {
                if (random.bounded(4) == 0)
                    each.apply(accepted(deleteRecords(each, id, {records.emplace_back(record)})));
            }
            World together = sample;
            together.apply(accepted(deleteRecords(sample, id, records)));
            for (const DocumentId zone : sample.documents(Document::ZoneFile))
                QCOMPARE(together[zone].bytes().simplified(), each[zone].bytes().simplified());
        }
    }
};

WORLDJAR_SUITE(RefsTest)
#include "refs_test.moc"
