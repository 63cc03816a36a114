#include "core/edits/transfer.h"
#include "core/table/bulk.h"
#include "core/table/exchange.h"
#include "core/table/memory.h"
#include "core/text/csv.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringDecoder>

using namespace wj;
using namespace wj::test;

/// A sheet that comes back to a world which has changed since the export.
class SheetTest : public QObject
{
    Q_OBJECT

    static QString fixture(const QString &name) { return sourcePath(u"tests/fixtures/sheets-v1/"_s + name); }
    /// A café, and then a corridor of four twins.
    static QByteArray maze() { return contentsOf(fixture(u"a.wrj"_s)); }

    static table::Rows all(const World &world, RecordKind kind = RecordKind::Location)
    {
        return table::rowsOf(world, table::filesOf(world, -1), kind);
    }

    static table::Sheet exported(const World &world, const QString &fields, const table::Rows &rows = {})
    {
        const QString csv = table::csvOf(world, rows.isEmpty() ? all(world) : rows, fields.split(u' '));
        return table::readSheet(csv.toUtf8(), u"ref").value();
    }

    static QByteArray bytesOf(const table::Sheet &sheet)
    {
        QString text = csv::line(sheet.header.cells);
        for (const table::SheetRow &row : sheet.rows)
            text += csv::line(row.cells);
        return text.toUtf8();
    }

    static table::Import import(const World &world, const QByteArray &sheet,
                                std::optional<changes::Side> preferred = {})
    {
        return table::importSheet(world, table::filesOf(world, -1), sheet, {}, preferred);
    }

    static QString firstFault(const table::Import &read) { return read.faults.value(0).message; }

    static World after(World world, const Result<Edit> &edit)
    {
        world.apply(accepted(edit));
        return world;
    }

    /// The first zone afterwards, or else the first fault.
    static QByteArray outcome(const World &world, const QByteArray &sheet)
    {
        const table::Import read = import(world, sheet);
        return read.faults.isEmpty() ? after(world, read.edit)[0].bytes() : firstFault(read).toUtf8();
    }

    static World renumbered(const World &world, const table::Rows &rows, const QString &first)
    {
        return after(world, accepted(transfer::renumber(world, rows, first)).edit);
    }

    /// One edit that a colleague might make. It may be refused.
    static Result<Edit> randomEdit(const World &world, QRandomGenerator &random, RecordKind kind,
                                   const table::Rows &rows)
    {
        const Game &game = world.game();
        const qsizetype at = random.bounded(int(rows.size()));
        const RecordAddress record = rows[at];
        const QString fresh = u"Text number %1."_s.arg(random.generate());
        switch (random.bounded(8)) {
        case 0:
        case 1: {
            table::Rows run = rows.mid(at, 1 + random.bounded(4));
            run.removeIf([&](RecordAddress other) { return other.document != record.document; });
            const QString key = outlineOf(world, record).key;
            const qsizetype digits = key.indexOf(QRegularExpression(u"\\d+$"_s));
            const int number = key.mid(digits).toInt() + 1 + random.bounded(2) * 40;
            return transfer::renumber(world, run, key.left(digits) + QString::number(number))
                .transform(transfer::editIn);
        }
        case 2:
            return transfer::move(world, {record}, pick(random, all(world))).transform(transfer::editIn);
        case 3:
            return table::setCells(world, {{record, game.traits().proseField, fresh}});
        case 4:
            return table::setCells(world, {{record, game.traits().nameField, fresh}});
        case 5:
            return game.remove(world, record.document, {record.record});
        case 6:
            return game.duplicate(world, record).transform(editIn);
        default:
            return (kind == RecordKind::Location ? game.dig(world, record, Direction(random.bounded(10)))
                                                 : game.create(world, record, kind))
                .transform(editIn);
        }
    }

    /// Record ids say which record is which.
    static void verifyTraces(const World &world, int rounds, int leastPercent)
    {
        QRandomGenerator random(23);
        table::Tracer exporter(world);
        int found = 0;
        int kept = 0;
        for (int round = 0; round < rounds; ++round) {
            const RecordKind kind = table::rowKinds[std::max(round % 4 - 1, 0)];
            if (all(world, kind).isEmpty())
                continue;
            const table::Rows rows = table::rowsOf(world, {pick(random, all(world, kind)).document}, kind);
            const QList<RecordId> ids = table::idsOf(world, rows);
            World later = world;
            for (int step = 0; step <= round % 3 && !table::rowsOf(later, ids).isEmpty(); ++step)
                later.apply(randomEdit(later, random, kind, table::rowsOf(later, ids)).value_or(Edit()));
            table::Tracer importer(later);
            for (const RecordAddress row : rows) {
                const table::Trace trace = table::memoryIn(table::cellOf({exporter.traceOf(row)}))->trace;
                const RecordAddress got = importer.find(trace);
                const RecordAddress right = later.locate(world.idOf(row));
                // A new record in place of one that was deleted may be the very bytes of an edit.
                if (!right.isValid() && !world.locate(later.idOf(got)).isValid())
                    continue;
                QVERIFY2(!got.isValid() || got == right,
                         qPrintable(u"Round %1: %2 became %3"_s.arg(round).arg(
                             titleOf(world, row), got.isValid() ? titleOf(later, got) : QString())));
                found += got.isValid();
                kept += right.isValid();
            }
        }
        qInfo("Found %d of %d", found, kept);
        QVERIFY(100 * found >= leastPercent * kept);
    }

private slots:
    void newerWorkStaysAndProseMergesByWord()
    {
        const QByteArray sheet = bytesOf(exported(zonesOf({maze()}), u"Name Description"_s));
        const QByteArray newer = maze().replace("Café", "Inn").replace("shut", "open");
        QCOMPARE(outcome(zonesOf({newer}), sheet), newer);
        QCOMPARE(outcome(zonesOf({newer}), QByteArray(sheet).replace("lamp", "torch")),
                 QByteArray(newer).replace("lamp", "torch"));
    }

    void aCellChangedOnBothSidesClashes()
    {
        const QByteArray sheet = bytesOf(exported(zonesOf({maze()}), u"Name Description"_s))
                                     .replace("Café", "Bar")
                                     .replace("lamp", "torch");
        const Scratch folder;
        const QByteArray newer = maze().replace("Café", "Inn");
        put(folder.path(u"s.csv"_s), sheet);
        const auto apply = [&](const QStringList &more) {
            put(folder.path(u"a.wrj"_s), newer);
            return runCli(QStringList{u"table"_s, folder.path(), u"--apply"_s, folder.path(u"s.csv"_s)}
                          + more);
        };
        const Run clashed = apply({});
        QCOMPARE(clashed.status, 1);
        QVERIFY2(clashed.err.contains("s.csv:2: a.wrj L1 Name was “Café”, and is now “Inn” here and “Bar”"),
                 clashed.err);
        QCOMPARE(folder.read(u"a.wrj"_s), QByteArray(newer).replace("lamp", "torch"));
        QCOMPARE(apply({u"--prefer=ours"_s}).status, 0);
        QCOMPARE(folder.read(u"a.wrj"_s), QByteArray(newer).replace("lamp", "torch"));
        QCOMPARE(apply({u"--prefer=theirs"_s}).status, 0);
        QCOMPARE(folder.read(u"a.wrj"_s), maze().replace("Café", "Bar").replace("lamp", "torch"));
        QCOMPARE(apply({u"--prefer=both"_s}).status, 2);
    }

    void rowsAndTheirExitsFollowARenumbering()
    {
        const World world = tollgate();
        const auto room = [](const World &in, int vnum) { return numbered(in, circle::Kind::Room, vnum); };
        const auto shifted = [&](const World &in) {
            return renumbered(in, {room(in, 3004), room(in, 3005), room(in, 3006)}, u"3005"_s);
        };
        table::Sheet sheet =
            exported(world, u"name exits.up.to description"_s, {room(world, 3005), room(world, 3006)});
        const table::Import untouched = import(shifted(world), bytesOf(sheet));
        QVERIFY(untouched.edit.isEmpty() && untouched.faults.isEmpty());
        sheet.rows[0].cells[2] = u"The Trap"_s;
        sheet.rows[0].cells[3] = u"3006"_s;
        const table::Import read = import(shifted(world), bytesOf(sheet));
        QCOMPARE(firstFault(read), QString());
        const DocumentId file = room(world, 3005).document;
        QCOMPARE(after(shifted(world), read.edit)[file].bytes(),
                 shifted(after(world, import(world, bytesOf(sheet)).edit))[file].bytes());
        QCOMPARE(read.changes.size(), 2);
    }

    void aRowFollowsItsRoomOutOfTheZoneThatIsNamed()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString from = folder.path(u"world/wld/30.wld"_s);
        const QString to = folder.path(u"world/wld/12.wld"_s);
        const QString sheet = folder.path(u"s.csv"_s);
        put(sheet, runCli({u"table"_s, from, u"--kind=rooms"_s}).out.replace("Pedlar's Awning", "Stall"));
        QCOMPARE(runCli({u"move"_s, from, u"3005"_s, u"--to"_s, to}).status, 0);
        QCOMPARE(runCli({u"table"_s, from, u"--apply"_s, sheet}).status, 0);
        QVERIFY(contentsOf(to).contains("The Stall~") && !contentsOf(from).contains("The Stall~"));
    }

    void twinsAreToldApartOrNotTouched()
    {
        const World world = zonesOf({maze()});
        table::Sheet sheet = exported(world, u"Name"_s);
        sheet.rows[2].cells[2] = u"Marked"_s;
        const auto marked = [&](const World &later) {
            const table::Import read = import(later, bytesOf(sheet));
            return read.faults.isEmpty() ? outlineOf(later, read.changes.at(0).cell.record).key : u"doubt"_s;
        };
        QCOMPARE(marked(world), u"L3"_s);
        QCOMPARE(marked(renumbered(world, all(world).mid(1), u"L3"_s)), u"L4"_s);
        QCOMPARE(marked(zonesOf({maze().replace("L3", "LX").replace("L4", "L3").replace("LX", "L4")})),
                 u"L4"_s);
        QCOMPARE(marked(after(world, table::setCells(world, {{all(world)[2], u"Description"_s, u"Odd."_s}}))),
                 u"L3"_s);
        const World without = after(world, world.game().remove(world, 0, {all(world)[2].record}));
        QCOMPARE(marked(renumbered(without, all(without).mid(1), u"L2"_s)), u"doubt"_s);
        QCOMPARE(outcome(without, bytesOf(exported(world, u"Name"_s))), without[0].bytes());
    }

    void aRowIsNeverTakenForAnotherRecord()
    {
        const int rounds = std::max(qEnvironmentVariableIntValue("WORLDJAR_EDITS"), 48);
        verifyTraces(zonesOf({maze(), maze().replace("Café", "Mill").replace("Ref: T", "Ref: U")}), rounds,
                     75);
        verifyTraces(tollgate(), rounds, 90);
        verifyTraces(opened(sourcePath(u"resources/samples/saltmere"_s)), rounds, 90);
    }

    void norInTheRealWorlds()
    {
        NEEDS_CORPUS();
        const int rounds = std::max(qEnvironmentVariableIntValue("WORLDJAR_EDITS"), 4);
        for (const QString &name : {u"wolfmud"_s, u"circle/circlemud-3.1"_s})
            verifyTraces(opened(corpusPath(name)), rounds, 95);
    }

    void rowsAndColumnsMayBeSortedAndDeletedButNotMixed()
    {
        const World world = zonesOf({maze()});
        table::Sheet sheet = exported(world, u"Exits Name"_s);
        sheet.rows[0].cells[3] = u"Inn"_s;
        table::Sheet mixed = sheet;
        std::swap(mixed.rows[0].cells.last(), mixed.rows[1].cells.last());
        QVERIFY(outcome(world, bytesOf(mixed)).contains("is that of a.wrj L2"));
        mixed = sheet;
        mixed.rows[0].cells.last().chop(3);
        mixed.rows[1].cells.last().chop(3);
        QVERIFY(outcome(world, bytesOf(mixed)).contains("damaged"));
        QCOMPARE(import(world, bytesOf(mixed)).faults.size(), 1);

        // Without its file and exits, and with a column of its own that is mostly empty.
        const auto rearrange = [](QStringList &cells, const QString &added) {
            cells = {cells[4], added, cells[3], cells[1]};
        };
        rearrange(sheet.header.cells, u"Description"_s);
        for (table::SheetRow &row : sheet.rows)
            rearrange(row.cells, {});
        sheet.rows = {sheet.rows[3], sheet.rows[0]};
        QCOMPARE(outcome(world, bytesOf(sheet)), maze().replace("Café", "Inn"));
    }

    void theMarkShowsWhatAnEncodingHasDone()
    {
        const World world = zonesOf({maze()});
        const QByteArray sheet =
            bytesOf(exported(world, u"Name Exits Description"_s)).replace("lamp", "torch");
        const auto misread = [](const QByteArray &bytes) {
            return QString(QStringDecoder("windows-1252")(bytes)).toUtf8();
        };
        const table::Import read = import(world, misread(sheet));
        QVERIFY(firstFault(read).contains(u"wrong encoding") && read.faults.size() == 1);
        QCOMPARE(after(world, read.edit)[0].bytes(), maze().replace("lamp", "torch"));
        QVERIFY(
            outcome(world, misread(contentsOf(fixture(u"without-memory.csv"_s)))).contains("wrong encoding"));
        QCOMPARE(outcome(world, toText(sheet).normalized(QString::NormalizationForm_D).toUtf8()),
                 maze().replace("lamp", "torch"));
        const QByteArray western = toText(sheet).toLatin1();
        QCOMPARE(outcome(world, western), maze().replace("lamp", "torch"));
        QVERIFY(outcome(world, QByteArray(western).replace("torch", "torch ?")).contains("CSV UTF-8"));
    }

    void whatLooksLikeAValueIsGuarded()
    {
        for (const QString &text :
             u"3,000|1e-3|May 1|1 March 2020|50%|$5|(7)|.5|1.|5 pm|1 1/2|5月1日"_s.split(u'|'))
            QCOMPARE(csv::guarded(text), u'\'' + text);
        for (const QString &text : u"3000|-2|2d6+3|3001 3002|L1|May|Room 101|1m"_s.split(u'|'))
            QCOMPARE(csv::guarded(text), text);
    }

    void sheetsOfBothFormatsStillApply()
    {
        const auto edited = [](const QString &name) {
            return contentsOf(fixture(name)).replace("Café", "Inn");
        };
        QCOMPARE(outcome(zonesOf({maze()}), edited(u"without-memory.csv"_s)), maze().replace("Café", "Inn"));
        const World world = zonesOf({maze().replace("shut", "open")});
        const World later = renumbered(world, all(world), u"L2"_s);
        QCOMPARE(
            outcome(later, edited(u"with-memory.csv"_s).replace("L3,Maze", "L3,Knot")),
            QByteArray(later[0].bytes()).replace("Café", "Inn").replace("L4\nName: Maze", "L4\nName: Knot"));
    }

    void theCommandWritesAFileButNotOneOfTheWorlds()
    {
        const Scratch folder(fixture({}));
        const auto write = [&](const QString &name) {
            return runCli({u"table"_s, folder.path(), u"--kind=rooms"_s, u"-o"_s, folder.path(name)}).status;
        };
        QCOMPARE(write(u"new.csv"_s), 0);
        QCOMPARE(folder.read(u"new.csv"_s), folder.read(u"with-memory.csv"_s));
        QCOMPARE(write(u"a.wrj"_s), 1);
        QCOMPARE(folder.read(u"a.wrj"_s), maze());
    }
};

WORLDJAR_SUITE(SheetTest)
#include "sheet_test.moc"
