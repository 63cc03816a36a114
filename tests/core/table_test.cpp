#include "core/table/bulk.h"
#include "core/table/exchange.h"
#include "core/text/csv.h"
#include "tests/core/circle_worlds.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace wj;
using namespace wj::test;

class TableTest : public QObject
{
    Q_OBJECT

    static constexpr RecordKind rooms = RecordKind::Location;
    static constexpr RecordKind mobiles = RecordKind::Mobile;
    static constexpr RecordKind items = RecordKind::Item;

    static QByteArray town()
    {
        return "Ref: T\nZone: Town\nDisabled: FALSE\n%%\n"
               "Ref: SLOW\nReset: AFTER→10m\n%%\n"
               "Ref: L10\nName: Étang\nExits: E→L9\nStart:\n\nA pond, with\nreeds.\n\nIt is \"still\".\n%%\n"
               "Ref: L9\nName: =SUM(A1)\nExits: W→L10\nInventory: M1 M2\n%%\n"
               "Ref: L100\nName: alley\nExits:\n\nDark; damp.\n%%\n"
               "Ref: M1\nName: a rat\nHealth: MAXIMUM→30 RESTORE→1 AFTER→1m\nArmour: 10\nReset: @SLOW\n%%\n"
               "Ref: M2\nName: a cat\nHealth: MAXIMUM→4 RESTORE→1 AFTER→1m\nArmour: -2\n%%\n";
    }

    static table::Rows all(const World &world, RecordKind kind)
    {
        return table::rowsOf(world, table::filesOf(world, -1), kind);
    }

    static QString column(const World &world, const table::Rows &rows, const QString &field)
    {
        QStringList texts;
        for (const RecordAddress row : rows)
            texts.append(field == u"ref" ? outlineOf(world, row).key : table::shownText(world, row, field));
        return texts.join(u'|');
    }

    static QString withoutMemory(QString csv)
    {
        return csv.remove(QRegularExpression(uR"(,(\(as exported\)|ø→ \w+)(?=\n))"_s));
    }

    static table::Import import(const World &world, const QByteArray &sheet)
    {
        return table::importSheet(world, table::filesOf(world, -1), sheet);
    }

    static QString faultsOf(const table::Import &read)
    {
        QStringList lines;
        for (const table::SheetFault &fault : read.faults)
            lines.append(u"%1: %2"_s.arg(QString::number(fault.row), fault.message));
        return lines.join(u'\n');
    }

    static World after(World world, const Result<Edit> &edit)
    {
        world.apply(accepted(edit));
        return world;
    }

    /// Columns and rows reversed, with semicolons, CRLF, a title, empty rows and a byte-order mark.
    static QString asASpreadsheetSavesIt(const QString &csv)
    {
        const table::Sheet sheet = table::readSheet(csv.toUtf8(), u"ref").value();
        const auto lineOf = [](QStringList cells) {
            std::ranges::reverse(cells);
            for (QString &cell : cells)
                cell = u'"' + cell.trimmed().replace(u'"', u"\"\""_s) + u'"';
            return cells.join(u';') + u";\n"_s;
        };
        QString text = u"\uFEFFMy rooms;;\n;;\n"_s + lineOf(sheet.header.cells);
        for (const table::SheetRow &row : sheet.rows | std::views::reverse)
            text += lineOf(row.cells) + u";;\n"_s;
        return text.replace(u'\n', u"\r\n"_s);
    }

    static void verifyUntouched(const World &world, const QList<DocumentId> &files)
    {
        for (const RecordKind kind : table::rowKinds) {
            const table::Rows rows = table::rowsOf(world, files, kind);
            const QString csv = table::csvOf(world, rows, table::fieldsFor(world, rows));
            for (const QString &sheet : {withoutMemory(csv), asASpreadsheetSavesIt(csv)}) {
                const table::Import read = table::importSheet(world, files, sheet.toUtf8());
                QCOMPARE(faultsOf(read), QString());
                QCOMPARE(read.rows, rows.size());
                QVERIFY(read.changes.isEmpty() && read.edit.isEmpty());
            }
        }
    }

private slots:
    void sortsNumbersAndRefsInNaturalOrder()
    {
        const World world = zonesOf({town()});
        const auto order = [&](RecordKind kind, const QString &field,
                               Qt::SortOrder way = Qt::AscendingOrder) {
            return column(world, table::sorted(world, all(world, kind), field, way), u"ref"_s);
        };
        QCOMPARE(order(rooms, u"ref"_s), u"L9|L10|L100"_s);
        QCOMPARE(order(rooms, u"Name"_s), u"L9|L100|L10"_s);
        QCOMPARE(order(rooms, u"Description"_s), u"L10|L100|L9"_s);
        QCOMPARE(order(rooms, u"Description"_s, Qt::DescendingOrder), u"L100|L10|L9"_s);
        QCOMPARE(order(mobiles, u"Armour"_s), u"M2|M1"_s);
        QCOMPARE(order(mobiles, u"Health.MAXIMUM"_s), u"M2|M1"_s);
    }

    void sortsByAllOfACell()
    {
        const QByteArray room = "\nExits:\nName: " + QByteArray(70, 'a');
        const World world = zonesOf({"Ref: L1" + room + "z\n%%\nRef: L2" + room + "b\n%%\n"});
        QCOMPARE(
            column(world, table::sorted(world, all(world, rooms), u"Name"_s, Qt::AscendingOrder), u"ref"_s),
            u"L2|L1"_s);
    }

    void sortsAndFiltersAcrossBatchesAndKeepsTiesInOrder()
    {
        constexpr int count = 9000;
        QByteArray zone;
        for (int room = 0; room < count; ++room)
            zone += "Ref: L" + QByteArray::number(room) + "\nName: n" + QByteArray::number(room % 11)
                    + "\nExits:\n%%\n";
        const World world = zonesOf({zone});
        table::Rows expected = all(world, rooms);
        std::ranges::stable_sort(expected, std::greater(), [](RecordAddress row) { return row.record % 11; });
        QVERIFY(table::sorted(world, all(world, rooms), u"Name"_s, Qt::DescendingOrder) == expected);
        QVERIFY(table::filtered(world, expected, {u"Name"_s}, u"N10"_s) == expected.first(count / 11));
    }

    void filtersByWordsAndByColumn()
    {
        const World world = zonesOf({town()});
        const QStringList fields = u"ref Name Description Start Armour Reset.AFTER"_s.split(u' ');
        const auto found = [&](RecordKind kind, const QString &query) {
            return column(world, table::filtered(world, all(world, kind), fields, query), u"ref"_s);
        };
        QCOMPARE(found(rooms, u"REEDS  étang"_s), u"L10"_s);
        QCOMPARE(found(rooms, u"name"_s), QString());
        QCOMPARE(found(rooms, u"name:a ref:10"_s), u"L10|L100"_s);
        QCOMPARE(found(rooms, u"start=yes"_s), u"L10"_s);
        QCOMPARE(found(rooms, u"description="_s), u"L9"_s);
        QCOMPARE(found(rooms, u"=sum"_s), u"L9"_s);
        QCOMPARE(found(mobiles, u"armour>9"_s), u"M1"_s);
        QCOMPARE(found(mobiles, u"armour<0"_s), u"M2"_s);
        QCOMPARE(found(mobiles, u"10m"_s), u"M1"_s);
        QCOMPARE(table::filtered(world, all(world, mobiles), {u"Armour"_s}, u"armourclass>9"_s,
                                 {u"Armour class"_s})
                     .size(),
                 1);
    }

    void setsOneKeyOfSettingsAndKeepsTheRest()
    {
        const World world = zonesOf({town()});
        const auto set = [&](RecordKind kind, const QString &field, const QString &text) {
            return table::setCells(world, table::sameForAll(all(world, kind), field, text));
        };
        QCOMPARE(after(world, set(mobiles, u"health.maximum"_s, u"7"_s))[0].bytes(),
                 town().replace("MAXIMUM→30", "MAXIMUM→7").replace("MAXIMUM→4", "MAXIMUM→7"));
        QCOMPARE(
            column(after(world, set(mobiles, u"Reset.AFTER"_s, u"2m"_s)), all(world, mobiles), u"Reset"_s),
            u"AFTER→2m @SLOW|WAIT→TRUE AFTER→2m"_s);
        QCOMPARE(after(world, set(mobiles, u"Armour"_s, {}))[0].bytes(),
                 town().replace("Armour: 10\n", "").replace("Armour: -2\n", ""));
        QCOMPARE(after(world, set(rooms, u"Start"_s, u"no"_s))[0].bytes(), town().replace("Start:\n", ""));
        QCOMPARE(all(after(world, set(rooms, u"Exits"_s, {})), rooms).size(), 3);
        QCOMPARE(refusal(set(mobiles, u"Armour"_s, u"thick"_s)),
                 u"Nothing was changed. M1 a rat: Armour must be a whole number."_s);
        QVERIFY(!set(rooms, u"Ref"_s, u"L1"_s));
    }

    void aColumnShowsWhatIsInheritedAndEitherSpellingOfItsField()
    {
        const QByteArray zone =
            "Ref: Z\nZone: Z\n%%\nRef: P\nArmour: 9\n%%\nRef: O1\nName: a\nAlias: CAP\nArmour: 12\n%%\n"
            "Ref: O2\nName: b\nAliases: HAT\nArmour: @P\n%%\n";
        const World world = zonesOf({zone});
        const table::Rows rows = table::sorted(world, all(world, items), u"Armour"_s, Qt::AscendingOrder);
        QCOMPARE(column(world, rows, u"Armour"_s), u"9|12"_s);
        QCOMPARE(withoutMemory(table::csvOf(world, rows, {u"Aliases"_s, u"Armour"_s})),
                 u"file,ref,Aliases,Armour\na.wrj,O2,HAT,'@P\na.wrj,O1,CAP,12\n"_s);
        QCOMPARE(
            after(world, table::setCells(world, table::sameForAll(rows, u"Aliases"_s, u"HAT"_s)))[0].bytes(),
            QByteArray(zone).replace("CAP", "HAT"));
    }

    void saysWhatSeveralShare()
    {
        const World world = zonesOf({town()});
        QStringList shared;
        for (const table::SharedField &field : table::sharedFields(world, all(world, mobiles)))
            shared.append(field.name + u'=' + field.text.value_or(u"?"_s));
        QCOMPARE(
            shared.join(u' '),
            u"Name=? Description= Health.MAXIMUM=? Health.RESTORE=1 Health.AFTER=1m Armour=? Reset.AFTER="_s);

        const World circle = tollgate();
        const table::Rows mixed{all(circle, rooms).first(), all(circle, mobiles).first()};
        shared.clear();
        for (const table::SharedField &field : table::sharedFields(circle, mixed))
            shared.append(field.name);
        QCOMPARE(shared.join(u' '), u"description triggers"_s);
    }

    void aFlagChangesWithoutTheOthers()
    {
        const World world = tollgate();
        const table::Rows rows = all(world, rooms);
        const World marked =
            after(world, table::setCells(world, table::withFlag(world, rows, u"flags"_s, u"tunnel"_s, true)));
        QCOMPARE(column(marked, rows, u"flags"_s).count(u"tunnel"_s), rows.size());
        const World back = after(
            marked, table::setCells(marked, table::withFlag(marked, rows, u"flags"_s, u"tunnel"_s, false)));
        QCOMPARE(back[rows.first().document].bytes(), world[rows.first().document].bytes());
    }

    /// Also those that add lines, or share one.
    void manyFieldsOfManyRecordsTakeFewPatchesAndAllArrive()
    {
        World world = tollgate();
        const QList<std::tuple<RecordKind, QString, QString>> wanted{
            {mobiles, u"str"_s, u"18"_s},         {mobiles, u"dex"_s, u"5"_s},
            {mobiles, u"level"_s, u"9"_s},        {mobiles, u"sex"_s, u"female"_s},
            {items, u"capacity"_s, u"40"_s},      {items, u"type"_s, u"container"_s},
            {items, u"key"_s, u"-1"_s},           {items, u"level"_s, u"3"_s},
            {items, u"timer"_s, u"4"_s},          {rooms, u"exits.up.keywords"_s, u"hatch"_s},
            {rooms, u"exits.up.to"_s, u"3001"_s}, {rooms, u"sector"_s, u"hills"_s}};
        QList<NewText> cells;
        for (const auto &[kind, field, text] : wanted)
            cells += table::sameForAll(all(world, kind), field, text);
        const Edit edit = accepted(table::setCells(world, cells));
        for (const DocumentId file : documentsOf(edit))
            QVERIFY(std::ranges::count(edit, file, &Patch::document) <= 5);
        world.apply(edit);
        for (const NewText &cell : std::as_const(cells))
            QCOMPARE(cell.field + table::shownText(world, cell.record, cell.field), cell.field + cell.text);
        QVERIFY(verdictOn(world).loads);
    }

    void anyTextComesBackTheSameAndIsNoFormula()
    {
        QRandomGenerator random(16);
        const QStringList parts{u"="_s, u"'"_s,  u"-"_s, u"+"_s, u"@"_s,  u"1"_s,  u"/"_s,
                                u" "_s, u"\""_s, u","_s, u";"_s, u"\n"_s, u"\t"_s, u"é"_s};
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int length = random.bounded(5); length > 0; --length)
                text += pick(random, parts);
            const QString cell = csv::guarded(text);
            const QString start = cell.trimmed().left(1);
            QVERIFY2(start.isEmpty() || !u"=+-@"_s.contains(start) || cell.toInt() < 0, qPrintable(cell));
            const auto sheet =
                table::readSheet((u"ref,Name\n"_s + csv::line({u"L1"_s, cell})).toUtf8(), u"ref");
            QCOMPARE(csv::unguarded(sheet.value().rows.first().cells.at(1)), text);
            QCOMPARE(table::cellsOnClipboard(table::clipboardText({{text}, {text}})),
                     (QList<QStringList>{{text}, {text}}));
        }
        QCOMPARE(csv::guarded(u"3-4"_s), u"'3-4"_s);
    }

    void aSheetSetsJustTheCellsThatDiffer()
    {
        for (const QByteArray &zone : variantsOf(town())) {
            const World world = zonesOf({zone});
            verifyUntouched(world, {0});
            const QString csv =
                table::csvOf(world, all(world, rooms), {u"Name"_s, u"Exits"_s, u"Description"_s})
                    .replace(u"alley"_s, u"'+lane"_s);
            QVERIFY(csv.contains(u"a.wrj,L9,'=SUM(A1),"));
            const QString saved = asASpreadsheetSavesIt(csv);
            for (const QByteArray &sheet :
                 {csv.toUtf8(), saved.toUtf8(), QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(saved))}) {
                const table::Import read = import(world, sheet);
                QCOMPARE(faultsOf(read), QString());
                QCOMPARE(after(world, read.edit)[0].bytes(), QByteArray(zone).replace("alley", "+lane"));
            }
        }
    }

    void whatASpreadsheetDoesByItselfIsNoChange()
    {
        const World world =
            zonesOf({"Ref: 007\nName: true\nExits: E→007\nAliases: 0012\nInventory: @X\n\nCafé.\n%%\n"});
        const table::Import read = import(
            world, "sep=;\nRef;NAME;Exits;Aliases;Inventory;Description\n7;TRUE;E?007;12,00;@X;Caf\xE9.\n");
        QCOMPARE(faultsOf(read), QString());
        QCOMPARE(read.rows, 1);
        QVERIFY(read.edit.isEmpty());
        for (const QString &cell : {u"1,200"_s, u"1.200"_s, u"1\u00A0200"_s, u"1,2E+03"_s, u"1200.0"_s})
            QVERIFY2(table::isSameOnceSaved(u"1200"_s, cell), qPrintable(cell));
        QVERIFY(!table::isSameOnceSaved(u"1"_s, u"1.000"_s));
        QVERIFY(faultsOf(import(world, "ref,Exits\n007,W?007\n")).contains(u"CSV UTF-8"));
        QVERIFY(faultsOf(import(world, "ref,Name\n007,#NAME?\n")).contains(u"apostrophe"));
        QVERIFY(import(tollgate(),
                       "file,ref,sector\nworld\\wld\\30.wld,3001.0,  "
                           + circle::fieldText(tollgate(), numbered(tollgate(), circle::Kind::Room, 3001),
                                               u"sector"_s)
                                 .toUtf8())
                    .changes.isEmpty());
    }

    void namesakesAndNamelessRecordsStayApart()
    {
        const World world =
            zonesOf({"Ref: L1\nName: a\nExits:\n%%\nRef: l1\nName: b\nExits:\n%%\nName: c\nExits:\n%%\n"});
        QCOMPARE(withoutMemory(table::csvOf(world, all(world, rooms), {u"Name"_s})),
                 u"file,ref,Name\na.wrj,L1,a\na.wrj,L1#2,b\na.wrj,#1,c\n"_s);
        QCOMPARE(column(after(world, import(world, "ref,Name\n#1,z\nL1#2,y\n").edit), all(world, rooms),
                        u"Name"_s),
                 u"a|y|z"_s);
    }

    void namesEachRowColumnAndCellThatItCannotTake()
    {
        const World world = zonesOf({town()});
        const table::Import read = import(world, "file,ref,Colour,Armour,Name,Spare\n"
                                                 "a.wrj,M1,red,\"very\nthick\",a vole,\n"
                                                 "a.wrj,M7,,1,x,\n"
                                                 "b.wrj,M1,,1,x,\n"
                                                 "a.wrj,M2,,1\n"
                                                 "a.wrj,M2,,1,a cat,,stray\n"
                                                 "a.wrj,m1,,2,a rat,\n");
        const QStringList faults = faultsOf(read).split(u'\n');
        const QStringList expected{u"1: No record here has a field “Colour”"_s,
                                   u"2: Armour: Armour must"_s,
                                   u"3: There is no room, mobile or item “a.wrj M7”"_s,
                                   u"4: There is no zone file “b.wrj”"_s,
                                   u"5: This row ends before its Name"_s,
                                   u"6: Column 7 has “stray”"_s,
                                   u"7: Row 2 is also for m1"_s};
        QCOMPARE(faults.size(), expected.size());
        for (qsizetype index = 0; index < faults.size(); ++index)
            QCOMPARE(faults[index].left(expected[index].size()), expected[index]);
        QCOMPARE(read.faults[2].line, 4);
        QCOMPARE(read.notes.size(), 1);
        QCOMPARE(after(world, read.edit)[0].bytes(), town().replace("a rat", "a vole"));
        QVERIFY(faultsOf(import(world, "ref,Name\nM1,\"open\n")).startsWith(u"2: A cell starts with"));
        QVERIFY(faultsOf(import(world, "Name\nx\n")).contains(u"No row of headings"));
        QVERIFY(faultsOf(import(world, "ref,Name,name\n")).contains(u"Two columns"));
    }

    void anUntouchedSheetOfTheSamplesChangesNoByte()
    {
        for (const World &world : {tollgate(), opened(sourcePath(u"resources/samples/saltmere"_s))})
            verifyUntouched(world, table::filesOf(world, -1));
    }

    /// WORLDJAR_ALL_ZONES takes in every zone, and not a sample.
    void anUntouchedSheetOfTheRealWorldsChangesNoByte()
    {
        NEEDS_CORPUS();
        for (const QString &name :
             u"wolfmud circle/tbamud circle/circlemud-3.1 circle/suntzu"_s.split(u' ')) {
            const World world = opened(corpusPath(name));
            const QList<DocumentId> files = table::filesOf(world, -1);
            const int step = files.size() < 40 || qEnvironmentVariableIsSet("WORLDJAR_ALL_ZONES") ? 1 : 149;
            QVERIFY(!files.isEmpty());
            for (qsizetype index = 0; index < files.size() && !QTest::currentTestFailed(); index += step)
                verifyUntouched(world, {files[index]});
        }
    }

    void theCommandPrintsAndAppliesAllOrNone()
    {
        const Scratch folder;
        const QString zone = folder.path(u"zones/a.wrj"_s);
        const QString sheet = folder.path(u"my sheet.csv"_s);
        put(zone, town());
        const Run printed =
            runCli({u"table"_s, folder.path(), u"--kind"_s, u"mobiles"_s, u"--fields"_s, u"name,Armour"_s});
        QCOMPARE(withoutMemory(toText(printed.out)),
                 u"file,ref,name,Armour\nzones/a.wrj,M1,a rat,10\nzones/a.wrj,M2,a cat,-2\n"_s);
        const QByteArray changed = QByteArray(printed.out).replace("10", "11");
        put(sheet, changed + "zones/a.wrj,M3,a dog,1\n");
        const Run refused = runCli({u"table"_s, zone, u"--apply"_s, sheet});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("sheet.csv:4: There is no room, mobile or item"));
        put(sheet, changed);
        QVERIFY(runCli({u"table"_s, zone, u"--apply"_s, sheet, u"--dry-run"_s})
                    .out.contains("M1 Armour: “10” → “11”"));
        QCOMPARE(contentsOf(zone), town());
        QCOMPARE(runCli({u"table"_s, zone, u"--apply"_s, sheet}).status, 0);
        QCOMPARE(contentsOf(zone), town().replace("Armour: 10", "Armour: 11"));
        QCOMPARE(runCli({u"table"_s, zone}).status, 2);
        QCOMPARE(runCli({u"table"_s, zone, u"--kind=rooms"_s, u"--fields=Colour"_s}).status, 1);
    }
};

WORLDJAR_SUITE(TableTest)
#include "table_test.moc"
