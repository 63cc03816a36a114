#include "core/store/save_journal.h"
#include "core/store/stored_versions.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace wj;
using namespace wj::test;

/// A save's journal, which holds only the difference of a file that is replaced.
class SaveJournalTest : public QObject
{
    Q_OBJECT

    static QByteArray zone(const QByteArray &name)
    {
        const QByteArray room = "Ref: L1\nName: " + name + "\n%%\n";
        return room + "// Words that stay as they are.\n"_ba.repeated(2000) + room;
    }

    /// As if it had been killed after the first of its two files.
    static void cutShort(const Scratch &folder)
    {
        SaveJournal save{{folder.path()},
                         {{folder.path(u"a.wrj"_s), zone("Hall"), zone("Old crypt")},
                          {folder.path(u"b.wrj"_s), zone("Yard"), zone("Pit")}}};
        QVERIFY(save.write(folder.path(u".journals"_s)));
        put(folder.path(u"a.wrj"_s), zone("Old crypt"));
        put(folder.path(u"b.wrj"_s), zone("Yard"));
    }

private slots:
    void splicesRebuildTheOtherVersion()
    {
        QRandomGenerator random(1);
        const auto some = [&](int most) {
            QByteArray bytes;
            for (int left = random.bounded(most); left > 0; --left)
                bytes += "aab\r\n"[random.bounded(5)];
            return bytes;
        };
        QByteArray far;
        for (int line = 0; line < 30'000; ++line)
            far += QByteArray::number(line) + '\n';
        for (int round = 0; round < 300; ++round) {
            const QByteArray head = some(round % 2 == 0 ? 3 : 3000);
            const QByteArray tail = some(round % 3 == 0 ? 3 : 3000);
            const QByteArray between = round % 10 == 0 ? far : QByteArray();
            QByteArray from = head + some(9) + between + some(9) + tail;
            const QByteArray to = head + some(9) + between + some(9) + tail;
            records::Record record;
            addSplices(record, splicesBetween(from, to));
            QCOMPARE_LT(record.encoded().size(), 1000);
            applySplices(from, splicesIn(record, from.size()).value());
            QCOMPARE(from, to);
        }
    }

    void eitherVersionGivesTheOther()
    {
        for (const bool finishes : {true, false}) {
            const Scratch folder;
            cutShort(folder);
            const SaveJournal save = interruptedSaves(folder.path(u".journals"_s)).at(0);
            QCOMPARE_LT(QFileInfo(save.path).size(), zone("Hall").size() / 10);
            QVERIFY(settle(save, finishes ? Settlement::Finish : Settlement::TakeBack));
            QCOMPARE(folder.read(u"a.wrj"_s), zone(finishes ? "Old crypt" : "Hall"));
            QCOMPARE(folder.read(u"b.wrj"_s), zone(finishes ? "Pit" : "Yard"));
        }
    }

    void aFileThatHasChangedStopsItUntilItIsPutBack()
    {
        for (const bool isDeleted : {true, false}) {
            const Scratch folder;
            cutShort(folder);
            put(folder.path(u"a.wrj"_s), zone("New crypt"));
            QVERIFY(!isDeleted || QFile::remove(folder.path(u"a.wrj"_s)));
            const SaveJournal save = interruptedSaves(folder.path(u".journals"_s)).at(0);
            for (const Settlement settlement : {Settlement::Finish, Settlement::TakeBack})
                QVERIFY(refusal(settle(save, settlement)).contains(u"a.wrj has changed"));
            QCOMPARE(diskState(folder.path(u"a.wrj"_s)), isDeleted ? FileState() : zone("New crypt"));
            QCOMPARE(folder.read(u"b.wrj"_s), zone("Yard"));
            put(folder.path(u"a.wrj"_s), zone("Old crypt"));
            QVERIFY(settle(save, Settlement::Finish));
            QCOMPARE(folder.read(u"b.wrj"_s), zone("Pit"));
        }
    }

    void opensTheFrozenJournalOfDifferences()
    {
        const Scratch folder;
        cutShort(folder);
        const records::Format format{"WJS ", 2};
        const QByteArray frozen = contentsOf(sourcePath(u"tests/fixtures/v2/save.wjs"_s));
        // Only its paths are changed, so that they lead into this folder.
        QByteArray bytes = records::encodeHeader(format);
        for (auto reader = accepted(records::Reader::open(frozen, format)); !reader.atEnd();) {
            records::Record record = accepted(reader.next());
            if (const auto path = record.get<QString>("path"))
                record.put("path", folder.path(QFileInfo(*path).fileName()));
            bytes += records::encodeRecord(record, bytes.size());
        }
        const SaveJournal save = accepted(SaveJournal::read(bytes));
        QCOMPARE(save.steps.at(0).before, zone("Hall"));
        QCOMPARE(save.steps.at(1).after, zone("Pit"));
    }
};

WORLDJAR_SUITE(SaveJournalTest)
#include "save_journal_test.moc"
