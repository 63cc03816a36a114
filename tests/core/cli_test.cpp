#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace wj;
using namespace wj::test;

class CliTest : public QObject
{
    Q_OBJECT

    /// Splits at `|`, and puts the folder in place of `~`.
    static Run run(const Scratch &folder, QString line)
    {
        return runCli(line.replace(u"~/"_s, folder.path() + u'/').split(u'|'));
    }

private slots:
    void editsAndCaches()
    {
        const Scratch folder(sourcePath(u"tests/fixtures/v1"_s));
        const QByteArray zone = folder.read(u"zone.wrj"_s);
        QCOMPARE(run(folder, u"set|~/zone.wrj|l1|name|Porch"_s).status, 0);
        QVERIFY(!QFile::exists(folder.path(u".worldjar"_s)));
        QCOMPARE(run(folder, u"set|~/zone.wrj|L1|Name|Stoop"_s).status, 0);
        QCOMPARE(run(folder, u"rename|~/zone.wrj|L1|DOOR"_s).status, 0);
        QCOMPARE(folder.read(u"zone.wrj"_s),
                 QByteArray(zone).replace("Porch", "Stoop").replace("L1", "DOOR"));
        QCOMPARE(run(folder, u"look|~/zone.wrj|door"_s).out,
                 "[Stoop]\nA café porch.\n\nYou see exits: north\n");

        const QByteArray map = folder.read(u"map.txt"_s);
        QCOMPARE(run(folder, u"paint|~/map.txt|--at=-1,5,2|--glyph=~~"_s).status, 0);
        QCOMPARE(folder.read(u"map.txt"_s), QByteArray(map).replace("dn", "~~"));
        QCOMPARE(run(folder, u"cache|build|~/"_s).out, "written: 0\ncurrent: 2\n");
        QCOMPARE(run(folder, u"cache|build|~/map.txt|-o|~/out.wjc"_s).status, 0);
        QCOMPARE(run(folder, u"cache|verify|~/out.wjc"_s).status, 0);
        QCOMPARE(run(folder, u"dump|~/out.wjc"_s).out, run(folder, u"dump|~/map.txt"_s).out);
        QCOMPARE(QJsonDocument::fromJson(run(folder, u"dump|~/map.txt"_s).out)[u"levels"][0][u"rows"][1]
                     .toString(),
                 u"[]~~[]"_s);
        QCOMPARE(run(folder, u"stats|~/"_s).out, "files: 2\nrecords: 2\nlocations: 1\nlevels: 1\ncells: 6\n");
        QCOMPARE(run(folder, u"cache|unpack|~/out.wjc|-o|~/back.txt"_s).status, 0);
        QCOMPARE(folder.read(u"back.txt"_s), folder.read(u"map.txt"_s));
    }

    void aRenameThatCannotSaveEveryFileSavesNone()
    {
        const Scratch folder(sourcePath(u"resources/samples/saltmere"_s));
        const QByteArray before = folder.read(u"zones/saltmere.wrj"_s);
        QVERIFY(QFile::setPermissions(folder.path(u"zones/sea_caves.wrj"_s), QFile::ReadOwner));
        const Run result = run(folder, u"rename|~/zones/saltmere.wrj|L12|TOWER"_s);
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("sea_caves.wrj: the file is read-only"));
        QCOMPARE(folder.read(u"zones/saltmere.wrj"_s), before);
    }

    void exitStatusTellsRefusalFromMisuse()
    {
        const Scratch folder(sourcePath(u"tests/fixtures/v1"_s));
        put(folder.path(u"wide.wrj"_s), "\xFF\xFER\0"_ba);
        put(folder.path(u"two.wrj"_s), "Ref: L1\nExits:\n%%\nRef: L2\nExits:\n");
        put(folder.path(u"mac.wrj"_s), "Ref: A\r%%\r");
        const QMap<QString, int> statuses{{u"--help"_s, 0},
                                          {u"cache|--help"_s, 0},
                                          {u"dice|--help"_s, 0},
                                          {u"dice|--|-d6"_s, 0},
                                          {u"nonsense"_s, 2},
                                          {u"dump"_s, 2},
                                          {u"dice|d6|--roll|x"_s, 2},
                                          {u"paint|~/map.txt|--at=1,2|--glyph=[]"_s, 2},
                                          {u"dice|d1!"_s, 1},
                                          {u"dump|~/none.wrj"_s, 1},
                                          {u"dump|~/wide.wrj"_s, 1},
                                          {u"dump|~/mac.wrj"_s, 1},
                                          {u"set|~/zone.wrj|L9|Name|x"_s, 1},
                                          {u"set|~/zone.wrj|L1|Name|a\nb"_s, 1},
                                          {u"paint|~/map.txt|--at=-2,4,2|--glyph=//"_s, 1},
                                          {u"set|~/two.wrj|L1|ref|l2"_s, 1},
                                          {u"cache|build|~/map.txt|-o|~/zone.wrj"_s, 1},
                                          {u"export|~/zone.wrj|-o|~/z.png|--level=1"_s, 1},
                                          {u"cache|verify|~/map.txt"_s, 1}};
        for (const auto &[line, status] : statuses.asKeyValueRange()) {
            const Run result = run(folder, line);
            QVERIFY2(result.status == status && (status == 0 ? result.err : result.out).isEmpty()
                         && !(result.err + result.out).isEmpty(),
                     qPrintable(line));
        }
        QVERIFY(!QFile::exists(folder.path(u".worldjar"_s)));
    }

    void diceTakeSeveralExpressionsAndRanges()
    {
        const Scratch folder;
        put(folder.path(u".worldjar/dice.wrj"_s), "Name: Big axe\nDice: d12+@bonus\n");
        put(folder.path(u"zones/a.wrj"_s), "Ref: A\n");
        const QJsonDocument rows =
            QJsonDocument::fromJson(run(folder, u"dice|d20>=@AC|d4|--var|AC=10..11|--json"_s).out);
        QCOMPARE(rows.array().size(), 4);
        QCOMPARE(rows[1][u"vars"][u"AC"].toInt(), 11);
        QCOMPARE(rows[1][u"mean"].toDouble(), 0.5);
        QCOMPARE(QJsonDocument::fromJson(
                     run(folder, u"dice|@big_axe|--var|bonus=2|--world|~/|--json"_s).out)[u"max"]
                     .toInt(),
                 14);
        QCOMPARE(run(folder, u"dice|d2|3|--csv"_s).out,
                 "expression,outcome,exactly,at_least,at_most\nd2,1,0.5,1,0.5\nd2,2,0.5,0.5,1\n3,3,1,1,1\n");
        QCOMPARE(run(folder, u"dice|d6+@a|--var|a=1..3|--csv"_s).out.count('\n'), 4);
        QCOMPARE(run(folder, u"dice|d6+@a"_s).status, 1);
        QCOMPARE(run(folder, u"dice|d6+@a|--var|a=x"_s).status, 2);
        QVERIFY(run(folder, u"dice|6/@a|--var|a=-1..1"_s).err.contains("a=0"));
    }

    void diceMatchTheReference()
    {
        NEEDS_CORPUS();
        const auto isClose = [](double found, double wanted) {
            return std::abs(found - wanted) <= 1e-9 * std::abs(wanted);
        };
        QJsonArray cases = corpusCases(u"dice.json"_s);
        for (const QJsonValue item : corpusCases(u"dice-more.json"_s))
            cases.append(item);
        QCOMPARE(cases.size(), 72 + 19);
        for (const QJsonValue item : cases) {
            const QString text = item[u"expression"].toString();
            const QJsonDocument found =
                QJsonDocument::fromJson(runCli({u"dice"_s, u"--json"_s, u"--"_s, text}).out);
            for (const QStringView key : {u"min", u"max", u"mean", u"variance"})
                QVERIFY2(found[key].isDouble() && isClose(found[key].toDouble(), item[key].toDouble()),
                         qPrintable(text));
            const QJsonObject chances = found[u"probabilities"].toObject();
            const bool isSpot = item[u"spot"].isObject();
            const QJsonObject wanted = item[isSpot ? u"spot" : u"probabilities"].toObject();
            QVERIFY2(isSpot || chances.keys() == wanted.keys(), qPrintable(text));
            for (const QString &outcome : wanted.keys()) {
                const QStringList fraction = wanted[outcome].toString().split(u'/');
                QVERIFY2(isClose(chances[outcome].toDouble(),
                                 isSpot ? wanted[outcome].toDouble()
                                        : fraction[0].toDouble() / fraction[1].toDouble()),
                         qPrintable(text));
            }
        }
    }

    void looksMatchTheServer()
    {
        NEEDS_CORPUS();
        const QJsonArray cases = corpusCases(u"look.json"_s);
        QCOMPARE(cases.size(), 72);
        for (const QJsonValue item : cases) {
            const QString shown =
                toText(runCli({u"look"_s, corpusPath(u"wolfmud/zones/"_s + item[u"file"].toString()),
                               item[u"ref"].toString()})
                           .out);
            const QString top =
                item[u"title"].toString() + u'\n' + item[u"description"].toString() + u"\n\n"_s;
            QCOMPARE(shown.left(top.size()), top);
            QCOMPARE(shown.section(u"\n\n"_s, -1), item[u"exits"].toString() + u'\n');
        }
    }
};

WORLDJAR_SUITE(CliTest)
#include "cli_test.moc"
