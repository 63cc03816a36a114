#include "core/edits/marks.h"
#include "tests/support/fixtures.h"
#include "tests/support/kills.h"
#include "tests/support/suite.h"

#include <unistd.h>

using namespace wj;
using namespace wj::test;

class KilledSaveTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    const QByteArray m_usualState = qgetenv("XDG_STATE_HOME");

    /// A word that starts with a slash is a path in the scratch folder.
    QStringList wordsOf(const QString &command) const
    {
        QStringList words = command.split(u' ');
        for (QString &word : words)
            word = word.startsWith(u'/') ? m_folder->path() + word : word;
        return words;
    }
    Run run(const QString &command) const { return runCli(wordsOf(command)); }
    std::optional<QList<Files>> killed(const QString &command) const
    {
        const QString program = QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s;
        return statesAfterKills({QStringList{program} + wordsOf(command), m_folder->path()});
    }
    void addSample(const QString &sample, const QString &name) const
    {
        resetTo(m_folder->path(name), filesIn(sourcePath(u"resources/samples/"_s + sample)));
    }

    static Files gamesFiles(Files files)
    {
        files.removeIf([](Files::iterator file) {
            return file.key().startsWith(u"state/") || file.key().contains(u".worldjar");
        });
        return files;
    }
    Files now() const { return gamesFiles(filesIn(m_folder->path())); }
    QStringList leftovers() const
    {
        return filesIn(m_folder->path()).keys().filter(QRegularExpression(uR"(\.(tmp|wjs)$)"_s));
    }

    /// Leaves the room in both zones. False if programs cannot be traced.
    bool killMidway() const
    {
        addSample(u"saltmere"_s, u"a"_s);
        const Files before = now();
        const auto states = killed(u"move /a/zones/saltmere.wrj L12 --to /a/zones/sea_caves.wrj"_s);
        if (states)
            resetTo(m_folder->path(), *std::ranges::find_if(*states, [&](const Files &state) {
                        return gamesFiles(state) != before;
                    }));
        return states.has_value();
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<Scratch>();
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_folder->path(u"state"_s)));
    }
    void cleanup() { qputenv("XDG_STATE_HOME", m_usualState); }

    void aKillAtAnyCallLosesNoRecord_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("command");
        const auto row = [](const char *name, const char *sample, const char *command) {
            QTest::newRow(name) << sample << command;
        };
        row("zones", "saltmere", "move /a/zones/saltmere.wrj L12 --to /a/zones/sea_caves.wrj");
        row("hard link", "saltmere", "move /a/zones/sea_caves.wrj L1 --to /a/zones/saltmere.wrj");
        row("worlds", "saltmere", "move /a/zones/saltmere.wrj L12 --to /b/zones/sea_caves.wrj");
        row("new file", "tollgate", "move /a/world/mob/30.mob 3002 --to /a/world/zon/12.zon");
        row("vnums", "tollgate", "move /a/world/wld/12.wld 1204 --to /a/world/wld/30.wld");
    }
    void aKillAtAnyCallLosesNoRecord()
    {
        QFETCH(QString, sample);
        QFETCH(QString, command);
        addSample(sample, u"a"_s);
        if (command.contains(u" /b/"))
            addSample(sample, u"b"_s);
        const QStringList words = wordsOf(command);
        if (QTest::currentDataTag() == "hard link"_ba)
            QCOMPARE(link(QFile::encodeName(words[1]), QFile::encodeName(m_folder->path(u"twin"_s))), 0);
        const World world = opened(words[1]);
        const DocumentId home = world.find(words[1]);
        const QByteArray name =
            outlineOf(world, {home, world[home].records().findAll(words[2]).first()}).name.toUtf8();
        const auto copiesIn = [&](Files files) {
            files.remove(u"twin"_s);
            return files.values().join().count(name);
        };

        const Files before = now();
        const auto states = killed(command);
        if (!states)
            QSKIP("Programs may not be traced here");
        const Files after = gamesFiles(states->last());
        int midway = 0;
        for (const Files &state : *states) {
            const Files left = gamesFiles(state);
            QCOMPARE_GE(copiesIn(left), copiesIn(before));
            const bool isMidway = left != before && left != after;
            midway += isMidway ? 1 : 0;
            for (const bool finishes : {true, false}) {
                resetTo(m_folder->path(), state);
                QCOMPARE(run(finishes ? u"recover --finish"_s : u"recover /a --take-back"_s).status, 0);
                QVERIFY(now() == (!isMidway ? left : finishes ? after : before));
                if (!isMidway)
                    break;
            }
            run(command.contains(u" /b/") ? u"check /a /b"_s : u"stats /a"_s);
            QCOMPARE(leftovers(), QStringList());
        }
        QCOMPARE_GT(midway, 0);
    }

    void noKillLeavesASpoilerUnmarked_data()
    {
        QTest::addColumn<QString>("destination");
        QTest::newRow("zones") << "/a";
        QTest::newRow("worlds") << "/b";
    }
    void noKillLeavesASpoilerUnmarked()
    {
        QFETCH(QString, destination);
        addSample(u"saltmere"_s, u"a"_s);
        addSample(u"saltmere"_s, u"b"_s);
        QCOMPARE(run(u"set /a/zones/saltmere.wrj L12 Name Hoard"_s).status, 0);
        QCOMPARE(run(u"mark /a/zones/saltmere.wrj L12 --as=spoiler"_s).status, 0);
        auto states =
            killed(u"move /a/zones/saltmere.wrj L12 --to %1/zones/sea_caves.wrj"_s.arg(destination));
        if (!states)
            QSKIP("Programs may not be traced here");
        // As another user finds the worlds, who cannot see the journal.
        const auto hoards = [&] {
            QList<bool> areMarked;
            for (const QString &name : {u"a"_s, u"b"_s}) {
                const World world = opened(m_folder->path(name));
                const QList<marks::Mark> marked = marks::read(world);
                for (const DocumentId zone : world.documents(Document::ZoneFile)) {
                    for (const int record : recordsOf(world, zone, RecordKind::Location)) {
                        if (outlineOf(world, {zone, record}).name == u"Hoard")
                            areMarked.append(
                                std::ranges::contains(marked, marks::Spot{zone, record}, &marks::Mark::spot));
                    }
                }
            }
            return areMarked;
        };
        std::optional<Files> twice;
        const auto verifyEach = [&] {
            for (const Files &state : std::as_const(*states)) {
                resetTo(m_folder->path(), state);
                const QList<bool> areMarked = hoards();
                QVERIFY(!areMarked.isEmpty() && !areMarked.contains(false));
                if (areMarked.size() == 2)
                    twice = state;
            }
        };
        const Files before = states->first();
        verifyEach();
        QVERIFY(twice);
        resetTo(m_folder->path(), *twice);
        states = killed(u"recover --take-back"_s);
        const QString jar = u"a/.worldjar/players.wrj"_s;
        QCOMPARE(states->last()[jar], before[jar]);
        verifyEach();
    }

    void takingBackCanBeKilledToo()
    {
        if (!killMidway())
            QSKIP("Programs may not be traced here");
        const auto states = killed(u"recover --take-back"_s);
        for (const Files &state : *states) {
            resetTo(m_folder->path(), state);
            QCOMPARE(run(u"recover --take-back"_s).status, 0);
            QVERIFY(gamesFiles(filesIn(m_folder->path(u"a"_s)))
                    == gamesFiles(filesIn(sourcePath(u"resources/samples/saltmere"_s))));
        }
    }

    void aHalfSavedWorldIsNamedAndNotEditedFurther()
    {
        if (!killMidway())
            QSKIP("Programs may not be traced here");
        const Files half = now();
        QVERIFY(run(u"stats /a"_s).err.contains("worldjar-cli recover"));
        const Run listed = run(u"recover"_s);
        QVERIFY(listed.status == 1 && listed.out.contains("saltmere.wrj"));
        addSample(u"saltmere"_s, u"b"_s);
        QCOMPARE(run(u"recover /b --finish"_s).status, 0);
        QCOMPARE(run(u"recover --finish --take-back"_s).status, 2);
        QDir(m_folder->path(u"b"_s)).removeRecursively();
        QCOMPARE(run(u"set /a/zones/saltmere.wrj L1 Name Pit"_s).status, 1);
        QVERIFY(now() == half);
    }

    void laterWorkIsNeverOverwritten()
    {
        if (!killMidway())
            QSKIP("Programs may not be traced here");
        const QString zone = m_folder->path(u"a/zones/sea_caves.wrj"_s);
        put(zone, contentsOf(zone) + "// later\n");
        const Files later = now();
        for (const QString &command : {u"recover --finish"_s, u"recover --take-back"_s}) {
            const Run refused = run(command);
            QVERIFY(refused.status == 1 && refused.err.contains("sea_caves.wrj"));
        }
        QCOMPARE(run(u"recover --keep"_s).status, 0);
        QVERIFY(now() == later);
        QCOMPARE(run(u"set /a/zones/saltmere.wrj L1 Name Pit"_s).status, 0);
    }

    void aMoveToAnotherWorldIsWholeOrNothing()
    {
        addSample(u"saltmere"_s, u"a"_s);
        addSample(u"saltmere"_s, u"b"_s);
        const Files before = now();
        QFile::setPermissions(m_folder->path(u"a/zones/saltmere.wrj"_s), QFile::ReadOwner);
        const Run moved = run(u"move /a/zones/saltmere.wrj L12 --to /b/zones/sea_caves.wrj"_s);
        QVERIFY(moved.status == 1 && moved.err.contains("read-only"));
        QVERIFY(now() == before);
        QCOMPARE(moved.out, "");
    }
};

WORLDJAR_SUITE(KilledSaveTest)
#include "killed_save_test.moc"
