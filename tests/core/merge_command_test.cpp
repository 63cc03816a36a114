#include "core/text/merge.h"
#include "tests/core/clones.h"
#include "tests/support/repository.h"
#include "tests/support/suite.h"

using namespace wj;
using namespace wj::test;

/// `worldjar-cli merge`, and setting git up to use it.
class MergeCommandTest : public QObject
{
    Q_OBJECT

    const QByteArray m_hall =
        "<z>0</z> <x>0</x> <y>0</y> <n>Hall</n>\n[][][][]\n[]. . []\n[]. . []\n[]. . []\n[][][][]\n";
    const QByteArray m_rooms = "// Mine.\nRef: Z\n%%\nRef: L1\nName: Hall\nExits: "
                               "E→L2\n\nOne.\n\nTwo.\n%%\nRef: L2\nName: Yard\nExits: W→L1\n%%\n";

    QByteArray rooms(const QByteArray &from, const QByteArray &to) const
    {
        return QByteArray(m_rooms).replace(from, to);
    }

private slots:
    void initTestCase()
    {
        if (!hasGit())
            QSKIP("Git is not installed");
    }

    void theReleasedRecipeStillWorks()
    {
        const Clone clone(u"saltmere"_s);
        put(clone.path(u".gitattributes"_s), "*.wrj merge=worldjar\n*.txt merge=worldjar\n");
        put(clone.path(u"notes.txt"_s), "a\nb\nc\n");
        clone.must(u"config merge.worldjar.driver \"'%1/worldjar-cli' merge %O %A %B --path %P\""_s.arg(
            QCoreApplication::applicationDirPath()));
        clone.commit();
        const auto ours = u"paint @maps/lighthouse.txt --at=8,1,0 --glyph=--\nnotes.txt|a|A\n"_s;
        const auto theirs = u"paint @maps/lighthouse.txt --at=9,1,0 --glyph=~~\nnotes.txt|c|C\n"_s;
        clone.diverge(ours, theirs);
        clone.must(u"merge other"_s);
        QCOMPARE(clone.read(u"notes.txt"_s), "A\nb\nC\n");
        QVERIFY(clone.read(u"maps/lighthouse.txt"_s).contains("[][]--~~[]"));
    }

    void conflictMarkersAreOneErrorInAnyFile()
    {
        const QByteArray conflict = "<<<<<<< HEAD\n[]. . []\n=======\n[]~~. []\n>>>>>>> other\n";
        const QList<std::pair<QString, QByteArray>> files{
            {u"zones/a.wrj"_s, rooms("Two.\n", conflict)},
            {u"zones/b.wrj"_s, rooms("Name: Hall\n", conflict)},
            {u"zones/c.wrj"_s, rooms("Two.\n", ">>>>>>> other\n")},
            {u"config.wrj"_s, conflict},
            {u".worldjar/legend.wrj"_s, conflict},
            {u"m.txt"_s, m_hall + conflict}};
        for (int variant = 0; variant < 4; ++variant) {
            const Scratch folder;
            put(folder.path(u"players/.keep"_s), {});
            for (const auto &[name, bytes] : files)
                put(folder.path(name), variantsOf(bytes)[variant]);
            const Run checked = runCli({u"check"_s, folder.path()});
            QCOMPARE(checked.status, 1);
            QVERIFY2(checked.out.count("[conflict-markers]\n") == files.size()
                         && checked.out.count('\n') == files.size(),
                     checked.out);
            QVERIFY(runCli({u"paint"_s, folder.path(u"m.txt"_s), u"--at=1,1,0"_s, u"--glyph=~~"_s})
                        .err.contains("conflict"));
        }
        QVERIFY(!conflictMarkerIn("A sign:\n<<<<<<< WEST    EAST >>>>>>>\n=======\n"));
    }
};

WORLDJAR_SUITE(MergeCommandTest)
#include "merge_command_test.moc"
