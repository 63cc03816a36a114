#include "tests/core/circle_worlds.h"
#include "tests/core/maps.h"
#include "tests/support/search.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

class SearchTest : public QObject
{
    Q_OBJECT

    static Query regex(const QString &text) { return {.text = text, .isRegex = true}; }
    static World inn()
    {
        return zonesOf({"Ref: L1\nName: Red inn\nExits:\nInventory: O1\n\nA red\ndoor, a blue "
                        "door.\n%%\nRef: O1\nName: a red mug\n%%\n",
                        "Ref: L1\nName: Red yard\nExits:\n%%\n"});
    }

private slots:
    void replacesWithGroups()
    {
        World world = inn();
        const QList<Hit> hits = search(world, regex(uR"((red|blue) (d)oor(x)?)"_s));
        QCOMPARE(hits.size(), 2);
        QCOMPARE(accepted(replacementFor(hits[0], uR"(\2$1\3 \$1 \\ $n \0)"_s)),
                 uR"(dred $1 \ $n red door)"_s);
        QVERIFY(refusal(replaceHits(world, hits, u"$4"_s)).contains(u"no group 4"));
        world.apply(accepted(replaceHits(world, hits, uR"(gate of \1)"_s)));
        QCOMPARE(world[0].records().text(0, u"Description"_s), u"A gate of red, a gate of blue."_s);
        QCOMPARE(accepted(replacementFor(search(world, {u"mug"_s}).first(), u"$1"_s)), u"$1"_s);
    }

    void patternsAreOnlyPatternsWhenAsked()
    {
        QCOMPARE(search(inn(), {u"r.d"_s}).size(), 0);
        QCOMPARE(search(inn(), regex(u"^r.d"_s)).size(), 2);
        QCOMPARE(search(inn(), {.text = u"in|mug"_s, .wholeWords = true, .isRegex = true}).size(), 1);
        const auto nothing = searchWorld(inn(), regex(u"q*"_s), maxHits);
        QVERIFY(nothing && nothing->records.isEmpty());
    }

    void badPatternsAreExplained()
    {
        QVERIFY(refusal(searchWorld(inn(), regex(u"red (door"_s), maxHits)).contains(u"character 9"));
        QVERIFY(!checkPattern({.text = u"a)(b"_s, .wholeWords = true, .isRegex = true}));
        const World world = zonesOf({"Ref: L1\nName: " + QByteArray(60, 'a') + "!\n"});
        QVERIFY(refusal(searchWorld(world, regex(u"(a+)+$"_s), maxHits)).contains(u"too many ways"));
        const World map = mapWorld("// " + QByteArray(60, 'a') + "!\n" + levelOf(0, ".."));
        QVERIFY(refusal(searchWorld(map, regex(u"(a+)+$"_s), maxHits)).contains(u"too many ways"));
    }

    void scopesNarrow()
    {
        QCOMPARE(search(inn(), {u"red"_s}).size(), 4);
        QCOMPARE(search(inn(), {.text = u"red"_s, .files = {1}}).size(), 1);
        QCOMPARE(search(inn(), {.text = u"red"_s, .kinds = RecordKind::Item}).size(), 1);
        QCOMPARE(search(inn(), {.text = u"red"_s, .kinds = RecordKind::Location, .field = u"NAME"_s}).size(),
                 2);
        QCOMPARE(search(inn(), {.text = u"red"_s, .field = u"Nam"_s}).size(), 0);
        const QList<Hit> extras = search(tollgate(), {.text = u"e"_s, .field = u"extras"_s});
        QVERIFY(!extras.isEmpty());
        QVERIFY(std::ranges::all_of(extras, [](const Hit &hit) { return hit.field.startsWith(u"extras."); }));
        QVERIFY(searchableFields(tollgate()).contains(u"extras"));
    }

    void everyHitIsPlacedInItsFile()
    {
        for (World world : {opened(sourcePath(u"resources/samples/saltmere"_s)), tollgate()}) {
            const DocumentId id = startRoom(world).document;
            for (const QByteArray &bytes : variantsOf(world[id].bytes())) {
                world.apply(replaceFile(world, id, bytes));
                const QList<Hit> hits =
                    search(world, {.text = uR"([a-z]{5,})"_s, .isRegex = true, .files = {id}});
                QVERIFY(hits.size() > 20);
                for (const Hit &hit : hits)
                    QCOMPARE(toText(bytes.mid(offsetOf(world, hit), hit.length)), hit.groups.first());
            }
        }
    }

    void anExactNameComesFirst()
    {
        QByteArray bytes;
        for (int room = 0; room < 9; ++room)
            bytes += "Ref: L" + QByteArray::number(room) + "\nName: By the old well\n%%\n";
        const World world = zonesOf({bytes + "Ref: OLD\nName: A well\n%%\nRef: L20\nName: Old Well\n%%\n"});
        QCOMPARE(findLandmarks(world, u"old  well"_s, 3).first().title, u"L20 Old Well"_s);
        QCOMPARE(findLandmarks(world, u"l2"_s, 3).first().title, u"L2 By the old well"_s);
    }

    void shopsAndIndexesGoByNamesThatTellThemApart()
    {
        const World world = opened(sourcePath(u"resources/samples/tollgate"_s));
        const QList<Landmark> shops = findLandmarks(world, u"shop of"_s, 10);
        QCOMPARE(shops.size(), 1);
        QCOMPARE(shops[0].title, titleOf(world, world.locate(shops[0].record)));
        QList<Landmark> indexes = findLandmarks(world, u"index"_s, 100);
        QCOMPARE(mapped<QSet>(indexes, &Landmark::title).size(), indexes.size());
        QCOMPARE_GE(indexes.size(), 7);
    }

    void aReplacementCanTakeTheCaseOfWhatItReplaces()
    {
        const auto replaced = [](const QString &found) {
            return accepted(replacementFor({.value = found, .length = found.size()}, u"old Abbey’s élan"_s,
                                           LetterCase::AsFound));
        };
        QCOMPARE(replaced(u"red inn"_s), u"old abbey’s élan"_s);
        QCOMPARE(replaced(u"Red inn"_s), u"Old Abbey’s élan"_s);
        QCOMPARE(replaced(u"Red Inn"_s), u"Old Abbey’s Élan"_s);
        QCOMPARE(replaced(u"RED INN"_s), u"OLD ABBEY’S ÉLAN"_s);
        QCOMPARE(replaced(u"A"_s), u"Old Abbey’s élan"_s);
        QCOMPARE(replaced(u"12"_s), u"old Abbey’s élan"_s);
    }

    void theCommandGivesLinesAndColumns()
    {
        const Scratch folder;
        put(folder.path(u"zones/a.wrj"_s), "\xEF\xBB\xBFRef: L1\r\nExits:\r\n\r\nA café, old\r\ntroll.\r\n");
        put(folder.path(u"m.txt"_s), "// old troll\n" + levelOf(3, ".."));
        const auto find = [&](const QString &line) {
            return runCli(QStringList{u"search"_s, folder.path()} + line.split(u'|'));
        };
        QCOMPARE(QString::fromUtf8(find(u"old troll"_s).out),
                 u"%1/m.txt:1:4: // old troll\n%1/zones/a.wrj:4:9: A café, old\n"_s.arg(folder.path()));
        const QJsonArray found =
            QJsonDocument::fromJson(find(u"tr.l+|--regex|--json|--kind=rooms"_s).out).array();
        QCOMPARE(found, (QJsonArray{QJsonObject{{u"file"_s, folder.path(u"zones/a.wrj"_s)},
                                                {u"line"_s, 5},
                                                {u"column"_s, 1},
                                                {u"ref"_s, u"L1"_s},
                                                {u"field"_s, u"Description"_s},
                                                {u"match"_s, u"troll"_s}}}));
        QCOMPARE(find(u"dragon"_s).status, 0);
        QCOMPARE(find(u"(|--regex"_s).status, 2);
        QCOMPARE(find(u"a|--kind=castles"_s).status, 2);
    }
};

WORLDJAR_SUITE(SearchTest)
#include "search_test.moc"
