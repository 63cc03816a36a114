#include "core/games/games.h"
#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/store/save.h"
#include "core/system/posix.h"
#include "core/wolfmud/edits/record_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <worldjar/records.h>

using namespace wj;
using namespace wj::test;

class StoreTest : public QObject
{
    Q_OBJECT

    const QByteArray m_zone = "Ref: Z\nDisabled: FALSE\n%%\nRef: L1\nExits:\n\nthe text\n%%\n";
    const QByteArray m_map = "<z>0</z> <n>the top</n>\n[]. \n";

    static QByteArray sourceOf(const Result<cache::Content> &content)
    {
        return std::visit([](const auto &file) { return file.bytes(); }, accepted(content));
    }

    static void roundTrip(const QByteArray &original, bool isMap)
    {
        const Scratch folder;
        const QString suffix = isMap ? u".txt"_s : u".wrj"_s;
        for (const QByteArray &bytes : variantsOf(original)) {
            World world(folder.path(), wolfmud::game());
            const Document::Role role = isMap ? Document::Map : Document::OtherFile;
            world.add(world.read(folder.path(u"in"_s + suffix), role, bytes));
            QVERIFY(!saveOne(world, 0, folder.path(u"out"_s + suffix), Overwrite::Always).error);
            QCOMPARE(folder.read(u"out"_s + suffix), bytes);
            const QByteArray stored =
                contentsOf(cache::pathFor(folder.path(), folder.path(u"out"_s + suffix)));
            QCOMPARE(sourceOf(cache::unpack(stored)), bytes);
            QCOMPARE(cache::build(accepted(cache::readWith(stored, bytes, isMap))), stored);
        }
    }

    /// Changes one record of a cache, and mends its checksums.
    static QByteArray tampered(const QByteArray &file, int index,
                               const std::function<void(records::Record &)> &change)
    {
        records::Reader reader = accepted(records::Reader::open(file, {"WJC "}));
        QByteArray result = file.first(reader.offset());
        for (int i = 0; !reader.atEnd(); ++i) {
            records::Record record = accepted(reader.next());
            if (i == index)
                change(record);
            result += records::encodeRecord(record, result.size());
        }
        return result;
    }

private slots:
    void savesAndCachesByteForByte()
    {
        roundTrip(m_zone, false);
        roundTrip(m_map, true);
    }

    void savesAndCachesTheCorpusByteForByte()
    {
        NEEDS_CORPUS();
        for (const QString &path : corpusFiles(u"wolfmud"_s, u"*.wrj"_s)
                                       + corpusFiles(u"record-jars"_s, u"*.wrj"_s)
                                       + corpusFiles(u"dragons-spine"_s, u"*.txt"_s))
            roundTrip(contentsOf(path), path.endsWith(u".txt"));
        for (const QString &name : {u"record-jar.json"_s, u"map.json"_s}) {
            for (const QJsonValue item : corpusCases(name))
                roundTrip(item[u"input"].toString().toUtf8(), name == u"map.json");
        }
    }

    void opensTheFrozenCaches()
    {
        for (const QString &name : {u"zone.wrj"_s, u"map.txt"_s}) {
            const QByteArray source = contentsOf(sourcePath(u"tests/fixtures/v1/"_s + name));
            const QByteArray frozen = contentsOf(sourcePath(u"tests/fixtures/v1/%1.wjc"_s.arg(name)));
            QCOMPARE(sourceOf(cache::unpack(frozen)), source);
            QCOMPARE(sourceOf(cache::readWith(frozen, source, name == u"map.txt")), source);
        }
    }

    void detectsEveryTruncationAndBitFlip()
    {
        for (const QByteArray &sound : {cache::build(Jar(m_zone)), cache::build(MapFile(m_map))}) {
            for (qsizetype at = 0; at < sound.size(); ++at) {
                QVERIFY(!cache::unpack(sound.first(at)));
                for (int bit = 0; bit < 8; ++bit) {
                    QByteArray flipped = sound;
                    flipped[at] = char(flipped[at] ^ (1 << bit));
                    QVERIFY(!cache::unpack(flipped));
                }
            }
            QVERIFY(!cache::unpack(sound + '\0'));
        }
    }

    void distrustsValidChecksums()
    {
        const QByteArray sound = cache::build(Jar(m_zone));
        const QByteArray badIndex =
            tampered(sound, 1, [](records::Record &r) { r.put("index", QByteArray(20, '\x7f')); });
        QVERIFY(!cache::unpack(badIndex) && !cache::readWith(badIndex, m_zone, false));
        QVERIFY(!cache::unpack(tampered(sound, 2, [](records::Record &r) { r.put("value", u"other"_s); })));
        for (int i = 0; i < 5; ++i)
            QCOMPARE(
                sourceOf(cache::unpack(tampered(sound, i, [](records::Record &r) { r.add("newer", true); }))),
                m_zone);
    }

    void usesACacheOnlyForTheSameContent()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.wrj"_s);
        put(path, m_zone);
        QCOMPARE(accepted(openWorld(folder.path())).cachesUsed, 0);
        QVERIFY(!QFile::exists(folder.path(u".worldjar"_s)));
        QVERIFY(accepted(cache::refresh(opened(path), 0)));
        QCOMPARE(accepted(openWorld(folder.path())).cachesUsed, 1);

        const QDateTime stamp = QFileInfo(path).lastModified();
        put(path, QByteArray(m_zone).replace("%%\nRef", "Ref:%% "));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.setFileTime(stamp, QFile::FileModificationTime));
        const OpenedWorld reopened = accepted(openWorld(folder.path()));
        QCOMPARE(reopened.cachesUsed, 0);
        QCOMPARE(reopened.world[0].jar().size(), 1);
    }

    void findsAWorldsFiles()
    {
        const Scratch folder;
        for (const QString &name :
             {u"config.wrj"_s, u"data/Zones/a.WRJ"_s, u"data/Zones/b.wrj"_s, u".git/x.wrj"_s})
            put(folder.path(name), m_zone);
        put(folder.path(u"deep/My map.TXT"_s), m_map);
        put(folder.path(u"notes.txt"_s), "Use <z> for height.\n");
        const World world = opened(folder.path());
        QCOMPARE((QList{world.documents(Document::ZoneFile).size(),
                        world.documents(Document::OtherFile).size(), world.documents(Document::Map).size()}),
                 (QList<qsizetype>{2, 1, 1}));
        QCOMPARE(opened(folder.path(u"data/Zones/b.wrj"_s)).size(), 2);
        QVERIFY(opened(folder.path(u"notes.txt"_s))[0].isMap());
        QVERIFY(refusal(openWorld(folder.path(), {.progress = [](int, int) { return false; }}))
                    .contains(u"cancelled"));
        QVERIFY(refusal(readFile(folder.path(u"notes.txt"_s), 5)).contains(u"limit"));
    }

    void aJarHasOneRoleHoweverItIsOpened()
    {
        for (const QString &zones : {u"zones"_s, u"data/zones"_s, u"src/data/Zones"_s, u"elsewhere"_s}) {
            const Scratch folder;
            put(folder.path(zones + u"/a.wrj"_s), m_zone);
            for (const QString &place : {u"."_s, u"data"_s, u"misc/old"_s, u"players"_s}) {
                put(folder.path(place + u"/notes.wrj"_s), "Note: buy milk\n");
                put(folder.path(place + u"/copy.wrj"_s), m_zone);
            }
            const World whole = opened(folder.path());
            QCOMPARE(whole.size(), 9);
            for (DocumentId id = 0; id < whole.size(); ++id) {
                for (const QString &path : {whole[id].path(), QFileInfo(whole[id].path()).path()}) {
                    const World part = opened(path);
                    QCOMPARE(part[part.find(whole[id].path())].role(), whole[id].role());
                }
            }
            QCOMPARE(whole[whole.find(folder.path(u"notes.wrj"_s))].isZone(), zones == u"elsewhere");
        }
    }

    void savesCarefully()
    {
        const Scratch folder;
        const QString real = folder.path(u"real/a.wrj"_s);
        const QString link = folder.path(u"a.wrj"_s);
        put(real, m_zone);
        QVERIFY(QFile::link(real, link)
                && QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto permissions = QFile::permissions(real);
        World world = opened(link);
        const auto stamp = posix::stampOf(real);
        QCOMPARE(saveOne(world, 0, link).saved.size(), 1);
        QCOMPARE(posix::stampOf(real), stamp);

        world.apply(accepted(setValue(world, {0, 1}, u"Name"_s, u"x"_s)));
        QVERIFY(QDir(folder.path(u".worldjar"_s)).removeRecursively());
        put(folder.path(u".worldjar"_s), "in the way");
        QVERIFY(saveOne(world, 0, link).notes.join(u' ').contains(u"cache"));
        QCOMPARE(contentsOf(real), world[0].bytes());
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(real), permissions);

        put(real, "Ref: THEIRS\n");
        QVERIFY(saveOne(world, 0, link).error->isConflict);
        QVERIFY(QFile::setPermissions(real, QFile::ReadOwner));
        QVERIFY(saveOne(world, 0, link, Overwrite::Always).error->message.contains(u"read-only"));
        QCOMPARE(contentsOf(real), "Ref: THEIRS\n");
    }
};

WORLDJAR_SUITE(StoreTest)
#include "store_test.moc"
