#include "app/atlas/atlas.h"
#include "core/layout/stored_layout.h"
#include "tests/app/driver.h"

#include <QXmlStreamReader>

using namespace wj;
using namespace wj::test;

/// The atlas: what it tells reviewers, what it keeps from players, and that users' text stays text.
class AtlasTest : public QObject
{
    Q_OBJECT

    /// An atlas is also well-formed XML, but for its style sheet and its script.
    struct Read
    {
        QString error;
        QString text;
        QSet<QString> names; ///< of elements and attributes
        QStringList ids;
        QStringList links;
        QHash<QString, QString> articles; ///< the text of each, by id

        explicit Read(const QByteArray &html)
        {
            static const QRegularExpression code(u"(?s)<(style|script)>.*?</\\1>"_s);
            QXmlStreamReader xml(QString::fromUtf8(html).remove(code));
            QString article;
            while (!xml.atEnd()) {
                xml.readNext();
                if (xml.isStartElement())
                    note(xml);
                if (xml.name() == u"article")
                    article = xml.isStartElement() ? ids.last() : QString();
                text += xml.text();
                articles[article] += xml.text();
            }
            error = xml.errorString();
        }

        void note(const QXmlStreamReader &xml)
        {
            names.insert(xml.name().toString());
            for (const QXmlStreamAttribute &attribute : xml.attributes()) {
                names.insert(attribute.name().toString());
                if (attribute.name() == u"id")
                    ids.append(attribute.value().toString());
                if (attribute.name() == u"href" || attribute.name() == u"src")
                    links.append(attribute.value().toString());
            }
        }

        /// Empty if it reads, no id is used twice and every link leads somewhere inside it.
        QString faults() const
        {
            const QSet<QString> known(ids.begin(), ids.end());
            QStringList faults{error, known.size() == ids.size() ? QString() : u"an id is repeated"_s};
            for (const QString &link : links) {
                if (!link.startsWith(u"data:image/png;") && !known.contains(link.mid(1)))
                    faults.append(link);
            }
            return faults.join(u' ').trimmed();
        }
    };

    static QByteArray atlas(const World &world, bool isForPlayers, DocumentId only = -1)
    {
        return accepted(atlasOf(world, {only, isForPlayers, u"Atlas"_s}));
    }

    /// Those of the words that are anywhere in the file, markup included.
    static QString wordsIn(const QByteArray &html, const QString &words)
    {
        QStringList found = words.split(u' ');
        found.removeIf(
            [&](const QString &word) { return !html.toLower().contains(word.toLower().toUtf8()); });
        return found.join(u' ');
    }

    static void checkEditions(const World &world, const QString &known, const QString &secrets)
    {
        const QByteArray players = atlas(world, true);
        const QByteArray reviewers = atlas(world, false);
        QCOMPARE(wordsIn(players, known), known);
        QCOMPARE(wordsIn(players, secrets), QString());
        QCOMPARE(wordsIn(reviewers, known + u' ' + secrets), known + u' ' + secrets);
        QCOMPARE(Read(players).faults(), QString());
        QCOMPARE(Read(reviewers).faults(), QString());
    }

    static QByteArray town()
    {
        return "// Qcomment\nRef: TOWN\nZone: Town\nAuthor: Qauthor\nDisabled: FALSE\n\nQplans\n%%\n"
               "Ref: QREF\nName: Square\nStart:\nExits: E→L2 N→L3 W→QBROKEN\nZoneLinks: S→DRAFT:L1\n"
               "Inventory: M1 O1 !O2 N1\nBarrier: EXIT→N DENY→PLAYER\nCmd_pull: Qverb\n\nCobbles.\n%%\n"
               "Ref: L2\nName: Qshadowed\nExits:\n%%\n"
               "Ref: L2\nName: Tavern\nExits: W→QREF\n\nSmoky.\n%%\n"
               "Ref: L3\nName: Qstaff\nExits: S→QREF\n%%\n"
               "Ref: L4\nName: Qnotes\nExits: D→QREF\n%%\n"
               "Ref: M1\nName: a watchman\nBody: HAND→2\nHealth: MAXIMUM→98765 RESTORE→1 AFTER→1m\n"
               "Inventory: O3 O4\nWielding: O3\nOnAction: $ACT Qaction\n\nSleepy.\n%%\n"
               "Ref: O1\nName: a coffer\nInventory: O5\nWriting: Qwriting\n%%\n"
               "Ref: O2\nName: Qlater\n%%\n"
               "Ref: O3\nName: a halberd\nWieldable: HAND\n%%\n"
               "Ref: O4\nName: Qpocketed\n%%\n"
               "Ref: O5\nName: Qinside\n%%\n"
               "Ref: O6\nName: Qunplaced\n%%\n"
               "Ref: N1\nName: Qscenery\nNarrative:\n%%\n";
    }

    static QByteArray room(int vnum, const QByteArray &name, const QByteArray &rest = {},
                           const char *flags = "0")
    {
        return '#' + QByteArray::number(vnum) + '\n' + name + "~\nProse.\n~\n"
               + QByteArray::number(vnum / 100) + ' ' + flags + " 0 0 0 1\n" + rest + "S\n";
    }

    static QByteArray way(int direction, int to, int door = 0, const QByteArray &words = {},
                          const QByteArray &view = {})
    {
        return 'D' + QByteArray::number(direction) + '\n' + view + "~\n" + words + "~\n"
               + QByteArray::number(door) + " -1 " + QByteArray::number(to) + '\n';
    }

    static void change(const Scratch &folder, const QString &name, const QByteArray &old,
                       const QByteArray &wanted)
    {
        QByteArray bytes = folder.read(name);
        QVERIFY(bytes.contains(old));
        put(folder.path(name), bytes.replace(bytes.indexOf(old), old.size(), wanted));
    }

    static void addZone(const Scratch &folder, int number, const QByteArray &header, const QByteArray &rooms,
                        bool isListed = true)
    {
        const QByteArray stem = QByteArray::number(number);
        put(folder.path(u"world/zon/%1.zon"_s.arg(number)), '#' + stem + "\nNone.~\n" + header + "\nS\n$\n");
        put(folder.path(u"world/wld/%1.wld"_s.arg(number)), rooms + "$~\n");
        if (isListed) {
            change(folder, u"world/zon/index"_s, "$", stem + ".zon\n$");
            change(folder, u"world/wld/index"_s, "$", stem + ".wld\n$");
        }
    }

    /// No exit leads to the isle, and the larger zone lies under its hidden trapdoor.
    static void addIsleAndVault(const Scratch &folder)
    {
        addZone(folder, 40, "Isle~\n4000 4099 15 2",
                room(4000, "Beach", way(0, 4001)) + room(4001, "Hut", way(2, 4000) + way(5, 4100, 3)));
        addZone(folder, 41, "Qunder~\n4100 4199 15 2",
                room(4100, "Qstair", way(0, 4101) + way(4, 4001, 3))
                    + room(4101, "Qhall", way(0, 4102) + way(2, 4100)) + room(4102, "Qvault", way(2, 4101)));
    }

    /// The level behind the secret door is the larger.
    static QByteArray keep()
    {
        return "<z>0</z> <x>0</x> <y>0</y> <n>Bailey</n>\n[][][][][][]\n[]. . SDdn[]\n[][][][][][]\n"
               "<z>-10</z> <x>0</x> <y>0</y> <n>Qtreasury</n>\n[]. . . up[]\n[]. . . . []\n";
    }

private slots:
    void keepsAZonesSecretsFromPlayers()
    {
        const World world =
            zonesOf({town(),
                     "Ref: DRAFT\nZone: Qdraft\nDisabled: TRUE\n%%\nRef: L1\nName: Qunbuilt\n"
                     "Start:\nExits:\n%%\n",
                     "Ref: FAR\nZone: Qunlinked\nDisabled: FALSE\n%%\nRef: L1\nExits: E→L2\n%%\n"
                     "Ref: L2\nExits: W→L1\n%%\n"});
        checkEditions(
            world, u"Cobbles Tavern Smoky watchman Sleepy halberd coffer"_s,
            u"Qauthor Qplans QREF QBROKEN Qverb Qshadowed Qstaff Qnotes 98765 Qaction Qwriting Qlater "
            u"Qpocketed Qinside Qunplaced Qscenery Qdraft Qunbuilt Qunlinked"_s);
        QCOMPARE(wordsIn(atlas(world, true), u"Qcomment"_s), QString());
        QVERIFY(refusal(atlasOf(world, {1, true})).contains(u"can reach nothing"));
        QCOMPARE(wordsIn(atlas(world, false, 1), u"Qunbuilt Cobbles"_s), u"Qunbuilt"_s);
    }

    void aBuildersLayoutShowsPlayersNoGaps()
    {
        World world = zonesOf({town()});
        const QByteArray players = atlas(world, true);
        const QByteArray reviewers = atlas(world, false);
        RoomCells cells;
        for (const int room : recordsOf(world, 0, RecordKind::Location))
            cells.insert(world.idOf({0, room}), {3 * room, 0});
        const DocumentId layout = world.ensure(world.settingsPath(layoutName(world, 0)), Document::Settings);
        world.apply(arrangeRooms(world, layout, cells));
        QCOMPARE_NE(atlas(world, false), reviewers);
        QCOMPARE(atlas(world, true), players);
    }

    void keepsANumberedWorldsSecretsFromPlayers()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString rooms = u"world/wld/30.wld"_s;
        change(folder, rooms, "E\nmilestone",
               way(2, 3007, 3, "slab", "Qview") + way(4, 3009) + way(5, 3010, 1, "secret Qword")
                   + "E\nmilestone");
        change(folder, rooms, "$~",
               room(3007, "Qvault", way(0, 3001) + way(2, 3008)) + room(3008, "Qbeyond", way(0, 3007))
                   + room(3009, "Qgods", way(5, 3001), "k") + room(3010, "Qcellar", way(4, 3001))
                   + room(3011, "Qnotes", way(5, 3001)) + "$~");
        const auto pair = [](int first, const QByteArray &name) {
            return room(first, name, way(1, first + 1)) + room(first + 1, "Annex", way(3, first));
        };
        addZone(folder, 31, "Qclosed~\n3100 3199 15 2 a 0 0 0 -1 -1", pair(3100, "Qshut"));
        addZone(folder, 32, "Isle~\n3200 3299 15 2",
                room(3200, "Qcredits", way(5, 3201)) + pair(3201, "Beach"));
        addZone(folder, 33, "Qunlisted~\n3300 3399 15 2", pair(3300, "Qloose"), false);
        addZone(folder, 34, "Qimmortal~\n3400 3499 15 2 0 0 0 0 31 34", pair(3400, "Qlounge"));
        addZone(folder, 35, "Qacademy~\n3500 3599 15 2", pair(3500, "Qlesson"));
        change(folder, u"world/wld/12.wld"_s, "D5", way(0, 3500) + "D5");
        put(folder.path(u"world/.worldjar/players.wrj"_s), "Mark: start\nFile: wld/32.wld\nRef: 3201\n");
        change(folder, u"world/mob/30.mob"_s, "72 0 0 0 0", "72 0 0 0 c");
        change(folder, u"world/obj/30.obj"_s, "20 0 0 0 0 a", "20 f 0 0 0 a");
        change(folder, u"world/zon/30.zon"_s, "D 0 3002",
               "* Qcomment\nO 0 3002 9 3001\nO 0 3005 9 3001\nO 0 3003 0 3001\nD 0 3002");
        const World world = opened(folder.path());
        checkEditions(
            world, u"Tollgate cottages warden memoirs cudgel strongbox Isle Beach"_s,
            u"Qview Qword Qvault Qbeyond Qgods Qcellar Qnotes Qclosed Qshut Qcredits Qunlisted Qloose "
            u"Qimmortal Qlounge Qacademy Qlesson Signal Lock-Up badger brass tolls lantern oatcake longer "
            u"parapet "
            u"%actor 3d8+45 THAC0 3001 wielded locked"_s);
        QCOMPARE(wordsIn(atlas(world, true), u"Qcomment"_s), QString());

        const Read read(atlas(world, false));
        const QString bridge = read.articles[u"zone-30-3002"_s];
        QVERIFY2(bridge.contains(u"The Toll House 3003 door locked, “door oak”, key: a brass key"),
                 qPrintable(bridge));
        QVERIFY(bridge.contains(u"the toll wardena blackthorn cudgel wielded"));
        QVERIFY(read.articles[u"zone-30-3001"_s].contains(u"Qvault 3007 secret"));
    }

    void guessesNoWayIntoAZone()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        addIsleAndVault(folder);
        checkEditions(opened(folder.path()), u"Tollgate"_s, u"Beach Qstair Qhall Qvault"_s);
        QCOMPARE(runCli({u"mark"_s, folder.path(u"world/wld/40.wld"_s), u"4000"_s, u"--as=start"_s}).status,
                 0);
        checkEditions(opened(folder.path()), u"Tollgate Beach"_s, u"Qstair Qhall Qvault"_s);
        QCOMPARE(runCli({u"mark"_s, folder.path(u"world/wld/30.wld"_s), u"3002"_s, u"--as=spoiler"_s}).status,
                 0);
        QCOMPARE(runCli({u"mark"_s, folder.path(u"world/wld/40.wld"_s), u"--as=spoiler"_s}).status, 0);
        checkEditions(opened(folder.path()), u"Tollgate"_s, u"Isle Beach arches warden Tally"_s);
        QCOMPARE(runCli({u"mark"_s, folder.path(u"world/zon/40.zon"_s), u"--as=none"_s}).status, 0);

        const QStringList command{u"export"_s, folder.path(), u"-o"_s, folder.path(u"a.html"_s),
                                  u"--player"_s};
        const QByteArray listed = runCli(command + QStringList{u"--dry-run"_s}).out.simplified();
        QVERIFY(!QFile::exists(folder.path(u"a.html"_s)));
        for (const char *line :
             {"wld/30.wld: 3002 The Toll Bridge: A spoiler", "Qvault: Behind a secret", "Lock-Up: Closed"})
            QVERIFY2(listed.contains(line), listed);
        QVERIFY(!listed.contains("Beach"));
        QVERIFY(runCli(command).err.startsWith("Rooms left out: 8."));
    }

    void guessesNoStartOnAMap()
    {
        const Scratch folder;
        put(folder.path(u"keep.txt"_s), keep());
        put(folder.path(u"den.txt"_s), "<z>0</z> <x>0</x> <y>0</y> <n>Warren</n>\n[]. []\n");
        checkEditions(opened(folder.path()), u"Warren"_s, u"Bailey Qtreasury"_s);
        const QString map = folder.path(u"keep.txt"_s);
        const QStringList command{u"export"_s,     map, u"-o"_s, folder.path(u"a.png"_s), u"--player"_s,
                                  u"--level=all"_s};
        QVERIFY(runCli(command).err.contains("--from") && !QFile::exists(folder.path(u"a.png"_s)));
        QVERIFY(runCli({u"mark"_s, map, u"--at=0,0,0"_s, u"--as=start"_s}).err.contains("Nobody can stand"));
        QCOMPARE(runCli({u"mark"_s, map, u"--at=1,1,0"_s, u"--as=start"_s}).status, 0);
        checkEditions(opened(folder.path()), u"Warren Bailey"_s, u"Qtreasury"_s);
        QCOMPARE(runCli(command).status, 0);
        QCOMPARE(QImage(folder.path(u"a.png"_s)).size(), QSize(4, 3) * 24);
    }

    void thePlanOfZonesShowsPlayersNoGaps()
    {
        const auto zone = [](const QByteArray &ref, const QByteArray &fields) {
            return "Ref: " + ref + "\nZone: " + ref + "\nDisabled: FALSE\n%%\nRef: L1\nExits:\n" + fields
                   + "\n%%\n";
        };
        const QByteArray other = zone("B", {});
        QCOMPARE(atlas(zonesOf({zone("A", "Start:\nZoneLinks: U→B:L1 N→C:L1\nBarrier: EXIT→N DENY→PLAYER"),
                                other, zone("C", "ZoneLinks: S→A:L1 N→B:L1")}),
                       true),
                 atlas(zonesOf({zone("A", "Start:\nZoneLinks: U→B:L1"), other}), true));
    }

    void keepsAMapsSecretsFromPlayers()
    {
        const Scratch folder;
        put(folder.path(u"keep.txt"_s),
            "// Qcomment\n<z>0</z> <x>0</x> <y>0</y> <n>Bailey</n>\n"
            "[][][][][][][][]\n[]. . up[]. dn[]\n[]. . . SD. . []\n[][][][][][][][]\n"
            "<z>10</z> <x>0</x> <y>0</y> <n>Turret</n>\n[][][][][]\n[]. . dn[]\n[][][][][]\n"
            "<z>-10</z> <x>5</x> <y>0</y> <n>Qcrypt</n>\n[][][]\n[]up[]\n[][][]\n");
        put(folder.path(u".worldjar/players.wrj"_s), "Mark: start\nFile: keep.txt\nLevel: 0\nCell: 1,1\n");
        const World world = opened(folder.path());
        checkEditions(world, u"Bailey Turret"_s, u"Qcrypt >SD<"_s);
        const Read players(atlas(world, true));
        QVERIFY(!players.text.contains(u"Secret door"));
        QVERIFY(!players.text.contains(u"Qcomment"));
        QVERIFY(players.links.contains(u"#map-1-z10x3y1") && players.links.contains(u"#map-1-z0x3y1"));
        QVERIFY(Read(atlas(world, false)).links.contains(u"#map-1-z-10x6y1"));
    }

    void keepsSpawnsFromPlayers()
    {
        const Scratch folder;
        put(folder.path(u"den.txt"_s), "<z>0</z> <x>0</x> <y>0</y> <n>Warren</n>\n[][][]\n[]. []\n[][][]\n"
                                       "<autonomy>\n<entities>qgoblin</entities>\n</autonomy>\n");
        checkEditions(opened(folder.path()), u"Warren"_s, u"qgoblin"_s);
    }

    void usersTextStaysText()
    {
        const QByteArray evil = "\"'></title></svg></script><img src=x onerror=f()>&amp;%1%2]]>\x1b";
        const Scratch folder;
        put(folder.path(u"zones/<img> & \"co\".wrj"_s),
            "Ref: Z\"><blink>\nZone: " + evil + "\nDisabled: FALSE\n%%\nRef: L\"<blink>\nName: " + evil
                + "\nStart:\nExits: N→<blink>\nInventory: O1\nWriting: " + evil + "\n\n" + evil
                + "\n%%\nRef: O1\nName: " + evil + "\n\n" + evil + "\n%%\n");
        put(folder.path(u"<blink>.txt"_s), "<z>0</z> <x>0</x> <y>0</y> <n>&\"><blink></n>\n[]. &&\"\"]<\n");
        put(folder.path(u".worldjar/legend.wrj"_s), "Glyph: |&&|\nName: " + evil + "\nLook: floor\n%%\n");
        const World world = opened(folder.path());
        for (const bool isForPlayers : {false, true}) {
            const QByteArray html = accepted(atlasOf(world, {-1, isForPlayers, toText(evil)}));
            const Read read(html);
            QCOMPARE(read.faults(), QString());
            QVERIFY(!read.names.contains(u"onerror"_s) && !read.names.contains(u"blink"_s));
            QCOMPARE(html.count("</script>"), 1);
            QVERIFY(!html.contains('\x1b'));
            QVERIFY(read.text.count(printable(toText(evil))) >= 8);
            QVERIFY(read.text.contains(u"&\"><blink>"));
        }
    }

    void isTheSameHoweverFilesAreSaved()
    {
        const QByteArray clean = atlas(zonesOf({town()}), true);
        for (const QByteArray &bytes :
             {town().replace("\n", "\r\n"), "\xEF\xBB\xBF" + town(), town().chopped(1)})
            QCOMPARE(atlas(zonesOf({bytes}), true), clean);
        QVERIFY(refusal(atlasOf(zonesOf({town() + "<<<<<<< a\n=======\n>>>>>>> b\n"}), {}))
                    .contains(u"conflict"));
    }

    void aLargeAtlasIsFoldedUpWhole()
    {
        const QByteArray large =
            atlas(zonesOf({town().replace("Smoky.", "Smoky </noscript> "_ba.repeated(200'000))}), true);
        QCOMPARE(large.count("</noscript>"), 2);
        QCOMPARE(Read(large).faults(), QString());
        QVERIFY(!atlas(zonesOf({town()}), true).contains("<noscript>"));
    }

    void aCancelWritesNothing()
    {
        const Scratch folder;
        const QString path = folder.path(u"a.html"_s);
        put(path, "old");
        for (int last = 0; last < 3; ++last) {
            const AtlasOptions options{.progress = [last](int done, int) { return done < last; }};
            QVERIFY(refusal(exportAtlas(zonesOf({town()}), options, path)).contains(u"cancelled"));
        }
        QCOMPARE(contentsOf(path), "old");
    }

    void exportsFromTheWindowWithUnsavedChanges()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L1"_s);
        app.fill(u"Name"_s, u"Quayside"_s);
        app.onDialog([](QDialog &dialog) {
            QTest::keyClick(dialog.findChild<QComboBox *>(), Qt::Key_Down);
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), u"A guide"_s);
            QTest::keyClick(dialog.findChild<QCheckBox *>(), Qt::Key_Space);
            dialog.accept();
        });
        app.onDialog([](QDialog &dialog) { dialog.accept(); });
        app.onDialog([](QDialog &dialog) { dialog.accept(); });
        app.run("file.exportAtlas");
        const Read read(app.scratch.read(u"saltmere-players.html"_s));
        QCOMPARE(read.faults(), QString());
        QVERIFY(read.text.contains(u"A guide") && read.text.contains(u"Quayside"));
        QVERIFY(read.text.contains(u"An atlas for players") && !read.text.contains(u"Lamp room"));
    }

    void theWindowShowsWhatIsLeftOutAndAsksForAStart()
    {
        Driver app(u"keep.txt"_s, keep());
        const auto tick = [](QDialog &dialog, const QString &text) {
            for (QCheckBox *box : dialog.findChildren<QCheckBox *>()) {
                if (box->text().contains(text))
                    QTest::keyClick(box, Qt::Key_Space);
            }
        };
        app.onDialog([&](QDialog &dialog) {
            tick(dialog, u"players"_s);
            dialog.accept();
        });
        QStringList said;
        app.onDialog([&](QDialog &dialog) {
            auto *tree = dialog.findChild<QTreeWidget *>();
            const auto note = [&] {
                said << tree->topLevelItem(0)->child(0)->text(2) << tree->topLevelItem(0)->child(1)->text(2);
            };
            dialog.accept();
            QVERIFY(dialog.isVisible());
            note();
            QTest::keyClick(tree, Qt::Key_Home);
            QTest::keyClick(tree, Qt::Key_Down);
            tick(dialog, u"start here"_s);
            note();
            QTest::keyClick(tree, Qt::Key_Down);
            tick(dialog, u"spoiler"_s);
            note();
            dialog.accept();
            app.onDialog([](QDialog &file) { file.accept(); });
        });
        app.answer({u"1,1"_s});
        app.run("file.exportAtlas");
        QCOMPARE(said.join(u'|'), u"The map has secrets, and no start|The map has secrets, and no start|"
                                  u"1 of 3 cells of ground|No way in from a start, or only by a secret|"
                                  u"1 of 3 cells of ground|A spoiler"_s);
        QCOMPARE(wordsIn(app.scratch.read(u"atlas-players.html"_s), u"Bailey Qtreasury"_s), u"Bailey"_s);
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.world().settings(u"players.wrj"_s).size(), 2);
        app.run("edit.undo");
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void theListOfPlacesIsNeverClipped()
    {
        Driver app;
        std::optional<int> clipped;
        app.onDialog([&clipped](QDialog &dialog) {
            QCoreApplication::processEvents();
            // Qt may ask about any other width before it places the rows.
            dialog.layout()->totalHeightForWidth(100);
            dialog.layout()->setGeometry(dialog.rect().adjusted(0, 0, 0, 1));
            const auto *tree = dialog.findChild<QTreeWidget *>();
            clipped = tree->height() - tree->visibleRegion().boundingRect().height();
            dialog.reject();
        });
        app.run("file.spoilers");
        QCOMPARE(clipped.value_or(-1), 0);
    }

    void noExportReplacesAWorldsFileOrFollowsALink()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QString zone = folder.path(u"zones/saltmere.wrj"_s);
        const QByteArray before = contentsOf(zone);
        put(folder.path(u"notes"_s), "mine");
        for (const QString &name : {u"a.html"_s, u"a.png"_s, u"a.svg"_s, u"a.csv"_s}) {
            for (const QString &target : {zone, folder.path(u"notes"_s)}) {
                QVERIFY(QFile::link(target, folder.path(name)));
                const QStringList command =
                    name == u"a.csv" ? QStringList{u"table"_s, u"--kind=rooms"_s} : QStringList{u"export"_s};
                QVERIFY(runCli(command + QStringList{zone, u"-o"_s, folder.path(name)})
                            .err.contains("is a link"));
                QVERIFY(QFile::remove(folder.path(name)));
            }
        }
        QCOMPARE(contentsOf(zone), before);
        QCOMPARE(folder.read(u"notes"_s), "mine");
        // One that is not open, and one that a zone's link leads to.
        put(folder.path(u"other.wrj"_s), "Ref: A\n");
        QVERIFY(runCli({u"table"_s, zone, u"--kind=rooms"_s, u"-o"_s, folder.path(u"other.wrj"_s)})
                    .err.contains("Choose another"));
        QVERIFY(QFile::rename(zone, folder.path(u"a.html"_s)) && QFile::link(folder.path(u"a.html"_s), zone));
        QVERIFY(!exportAtlas(opened(folder.path()), {}, folder.path(u"a.html"_s)));
        QCOMPARE(contentsOf(zone), before);
    }

    void exportsFromTheCommandLine()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QStringList command{u"export"_s, folder.path(), u"-o"_s, folder.path(u"a.HTML"_s)};
        QCOMPARE(runCli(command + QStringList{u"--level=0"_s}).status, 2);
        QCOMPARE(runCli(command + QStringList{u"--player"_s, u"--title=Guide"_s}).status, 0);
        QCOMPARE(folder.read(u"a.HTML"_s).count("<title>Guide</title>"), 1);
        QCOMPARE(Read(folder.read(u"a.HTML"_s)).faults(), QString());
        QVERIFY(!folder.read(u"a.HTML"_s).contains(folder.path().toUtf8()));
    }
};

WORLDJAR_SUITE(AtlasTest)
#include "atlas_test.moc"
