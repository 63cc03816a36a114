#include "core/check/findings.h"
#include "core/circle/files/field_path.h"
#include "core/circle/world/dump.h"
#include "core/edits/transfer.h"
#include "tests/core/circle_worlds.h"

#include <QJsonDocument>

using namespace wj;
using namespace wj::test;

/// CircleMUD and tbaMUD, against real worlds and what their server made of them.
class CircleCorpusTest : public QObject
{
    Q_OBJECT

    static QJsonObject expectedIn(const QString &folder)
    {
        return QJsonDocument::fromJson(contentsOf(folder + u"/expected.json"_s)).object();
    }

    /// Another value that the field can have.
    static QString otherValue(const circle::FieldPath &path, const QString &old)
    {
        if (path.shape == circle::FieldPath::Vnums)
            return old + u" 3001"_s;
        switch (path.column->type) {
        case circle::Column::Flags:
            return old.split(u' ').contains(u"1") ? QString() : old + u" 1"_s;
        case circle::Column::Dice:
            return u"2d3-1"_s;
        case circle::Column::Decimal:
            return u"3.25"_s;
        case circle::Column::Raw:
            return old + u" 1"_s;
        default:
            if (path.column->isString())
                return u"other"_s;
            return QString::number(old.toInt()
                                   + (path.column->limits.contains(old.toInt() + 1LL) && old != u"-1" ? 1
                                      : path.column->type == circle::Column::Vnum                     ? 5
                                                                                                      : -1));
        }
    }

    static bool stopsAtItsFirstError(const World &world)
    {
        const QList<Problem> problems = problemsOf(world);
        const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
        const std::optional<Problem> stop = world.game().checks()->firstStop(world);
        if (!stop || error == problems.end())
            return !stop && error == problems.end();
        return stop->document == error->document && stop->range.begin == error->range.begin;
    }

private slots:
    void theStockWorldLoadsAsTheServerLoadsIt()
    {
        NEEDS_CORPUS();
        const World world = opened(corpusPath(u"circle/tbamud"_s));
        QVERIFY(circle::dumpWorld(world) == expectedIn(corpusPath(u"circle/tbamud"_s)));
        const QList<Problem> problems = problemsOf(world);
        const QStringList rules = rulesOf(problems, Severity::Warning);
        QVERIFY(errorsOf(world).startsWith(u"obj/3.obj:308: Contents below zero crash"));
        QVERIFY(errorsOf(world).contains(u"trg/2.trg:51: This frees the running trigger"));
        QCOMPARE(rulesOf(problems, Severity::Error).size(), 2);
        const auto inScripts = std::ranges::count_if(problems, [&](const Problem &one) {
            return one.severity == Severity::Warning && world.relativePath(one.document).endsWith(u".trg");
        });
        QVERIFY(rules.size() - inScripts <= 300);
        QVERIFY(inScripts <= 400);
        QCOMPARE(rules.count(u"out-of-order"), 1);
        QCOMPARE(rules.count(u"unlisted-file"), 1);
        QCOMPARE(rules.count(u"wrong-trigger"), 8);
        const auto saying = [&](QStringView words) {
            return std::ranges::count_if(problems,
                                         [&](const Problem &one) { return one.message.contains(words); });
        };
        QCOMPARE(saying(u"Nothing unlocks"), 9);
        QCOMPARE(saying(u"Nobody keeps"), 3);
        QCOMPARE(saying(u"that is no door"), 23);
        QCOMPARE(saying(u"not made for the slot"), 5);
        QCOMPARE(saying(u"limit of 0"), 1);
    }

    void otherDialectsAreToldApartAndHaveNoError()
    {
        NEEDS_CORPUS();
        for (const auto &[name, dialect] : {std::pair(u"circlemud-3.1"_s, circle::Dialect::Circle),
                                            {u"suntzu"_s, circle::Dialect::Derived}}) {
            const World world = opened(corpusPath(u"circle/"_s + name));
            QCOMPARE(circle::catalogOf(world).habits().dialect(), dialect);
            QCOMPARE(errorsOf(world), QString());
            QVERIFY(rulesOf(problemsOf(world)).count(u"dialect") < 15);
        }
    }

    void eachMistakeGetsWhatIsExpectedAtItsLine()
    {
        NEEDS_CORPUS();
        const QString mistakes = corpusPath(u"circle/mistakes/"_s);
        const World base = opened(mistakes + u"base"_s);
        QStringList wrong;
        const QStringList rows =
            toText(contentsOf(mistakes + u"expected.tsv"_s)).split(u'\n', Qt::SkipEmptyParts).sliced(1);
        QCOMPARE_GT(rows.size(), 80);
        for (const QString &row : rows) {
            const QStringList cells = row.split(u'\t');
            const World world = overlaid(base, mistakes + cells[0]);
            QStringList found;
            for (const Problem &problem : problemsOf(world)) {
                if (problem.severity != Severity::Info)
                    found.append(
                        u"%1 %2:%3"_s
                            .arg(severityName(problem.severity), world.relativePath(problem.document))
                            .arg(positionOf(world[problem.document].bytes(), problem.range.begin).line));
            }
            // It loads, but the keeper then hands a null format to the C library, at which a recent one
            // crashes.
            const bool crashesInPlay = cells[0] == u"shop-bad-format";
            const bool isRight =
                cells[1] == u"no-error"
                    ? found.isEmpty()
                    : found.contains(cells[1] + u' ' + cells[3])
                          && errorsOf(world).isEmpty() == (cells[1] != u"error" && !crashesInPlay);
            if (!isRight)
                wrong.append(u"%1 wants %2, has %3"_s.arg(cells[0], cells[3], found.join(u", ")));
            if (!crashesInPlay && !stopsAtItsFirstError(world))
                wrong.append(cells[0] + u" stops elsewhere"_s);
            if (QFile::exists(mistakes + cells[0] + u"/expected.json"_s)
                && circle::dumpWorld(world) != expectedIn(mistakes + cells[0]))
                wrong.append(cells[0] + u" dumps wrongly"_s);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

    void settingAnyFieldOrVnumAndBackRestoresTheBytes_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"tbamud", "circlemud-3.1", "suntzu"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    /// Each field is tried on a few records of each kind. WORLDJAR_EDITS tries it on more.
    void settingAnyFieldOrVnumAndBackRestoresTheBytes()
    {
        NEEDS_CORPUS();
        QFETCH(QString, name);
        const World whole = opened(corpusPath(u"circle/"_s + name));
        const int tries = std::max(1, qEnvironmentVariableIntValue("WORLDJAR_EDITS"));
        QRandomGenerator random(15);
        QStringList wrong;
        int done = 0;
        for (const circle::Kind kind : circle::fileKinds) {
            for (int round = 0; round < tries && !circle::catalogOf(whole).loaded(kind).isEmpty(); ++round) {
                // One file by itself keeps each check of an edit quick.
                const RecordAddress chosen = pick(random, circle::catalogOf(whole).loaded(kind)).address;
                World world(u"/loose"_s, circle::game());
                world.add(world.read(u"/loose/"_s + whole[chosen.document].fileName(), Document::ZoneFile,
                                     whole[chosen.document].bytes()));
                const World first = world;
                const RecordAddress address{0, kind == circle::Kind::Zone
                                                   ? random.bounded(world[0].records().size())
                                                   : chosen.record};
                const circle::Record record = circle::recordAt(first, address);
                for (const circle::FieldPath &path : circle::valuePathsOf(record)) {
                    const bool isExact = path.cell && path.column->isString();
                    const QString old =
                        isExact ? circle::Values(record.bytes(), {path.cell, 1}).text(*path.column)
                                : circle::textOf(record, path);
                    QCOMPARE(accepted(circle::game().setExactly(
                                          first, {{address, path.name, circle::textOf(record, path)}}))
                                 .size(),
                             0);
                    const auto there =
                        circle::game().setExactly(world, {{address, path.name, otherValue(path, old)}});
                    if (!there)
                        continue;
                    const RecordId id = world.idOf(address);
                    world.apply(*there);
                    QList<NewText> olds{{world.locate(id), path.name, old}};
                    // Another type clears these, so they are given back with it.
                    for (const QString &cleared : {u"values"_s, u"target"_s, u"flags"_s}) {
                        const auto part = circle::pathNamed(record, cleared);
                        if (part && (path.name == u"type" || path.name == u"attach"))
                            olds.append({world.locate(id), cleared, circle::textOf(record, *part)});
                    }
                    const auto back = circle::game().setExactly(world, olds);
                    world.apply(back.value_or(Edit()));
                    done += there->isEmpty() ? 0 : 1;
                    if (world[0].bytes() != first[0].bytes())
                        wrong.append(u"%1 %2 %3 %4"_s.arg(first[0].fileName(),
                                                          first[0].records().key(address.record), path.name,
                                                          refusal(back)));
                    world = first;
                }
            }
        }
        QVERIFY(done > 50);
        QVERIFY2(wrong.isEmpty(),
                 qPrintable(u"%1 of %2: %3"_s.arg(wrong.size()).arg(done).arg(wrong.mid(0, 12).join(u'\n'))));
    }

    void renumberingAcrossTheStockWorldAndBackRestoresTheBytes()
    {
        NEEDS_CORPUS();
        World world = opened(corpusPath(u"circle/tbamud"_s));
        for (const auto &[kind, vnum] : {std::pair(circle::Kind::Room, 3054), {circle::Kind::Object, 3022}}) {
            const RecordId id = world.idOf(numbered(world, kind, vnum));
            int free = 3000;
            while (numbered(world, kind, free).isValid())
                ++free;
            world.apply(accepted(transfer::setKey(world, world.locate(id), QString::number(free))));
            QCOMPARE(world.locate(id), numbered(world, kind, free));
            QVERIFY(circle::usesOf(world, kind, [&](int named) { return named == vnum; }).isEmpty());
            world.apply(accepted(transfer::setKey(world, world.locate(id), QString::number(vnum))));
            QVERIFY(world.modifiedDocuments().isEmpty());
        }
    }
};

WORLDJAR_SUITE(CircleCorpusTest)
#include "circle_corpus_test.moc"
