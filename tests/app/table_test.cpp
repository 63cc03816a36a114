#include "app/forms/record_form.h"
#include "app/table/cell_grid.h"
#include "app/widgets/data_table.h"
#include "core/changes/merge/unsettled.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// The table, and the form for several records, in the real window.
class TableWindowTest : public QObject
{
    Q_OBJECT

    static QByteArray farm()
    {
        return "Ref: L10\nName: Hall\nExits: E→L9\n\nA hall.\n%%\nRef: L9\nName: Yard\nExits: W→L10\n%%\n"
               "Ref: L2\nName: Barn\nExits:\nInventory: M1 M2\n%%\n"
               "Ref: M1\nName: a rat\nHealth: MAXIMUM→30 RESTORE→1 AFTER→1m\nArmour: 10\n%%\n"
               "Ref: M2\nName: a cat\nHealth: MAXIMUM→4 RESTORE→1 AFTER→1m\n%%\n";
    }
    static QString circleSample() { return sourcePath(u"resources/samples/tollgate"_s); }

    static QString cellsOf(const Driver &app, const QString &field)
    {
        const auto *model = app.only<TableModel>();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts.append(model->index(row, model->columnOf(field)).data().toString());
        return texts.join(u'|');
    }

    static void clickHeading(const Driver &app, int column)
    {
        const QHeaderView *header = app.only<CellGrid>()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 12, 8});
    }

    static void chooseFile(Driver &app, const QString &path)
    {
        app.onDialog([path](QDialog &dialog) {
            dialog.findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(path);
            dialog.accept();
        });
    }

    static void selectAllOf(Driver &app, RecordKind kind)
    {
        const QList<RecordId> ids = table::idsOf(
            app.world(),
            table::rowsOf(app.world(), table::filesOf(app.world(), app.workspace.selection().document),
                          kind));
        app.workspace.selectSeveral(ids, ids.first());
        app.settle();
    }

private slots:
    void sortsFiltersAndSharesItsSelection()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2"_s);
        QCOMPARE(cellsOf(app, u"ref"_s), u"L10|L9|L2"_s);
        clickHeading(app, 0);
        QCOMPARE(cellsOf(app, u"ref"_s), u"L2|L9|L10"_s);
        app.press(u"Up"_s);
        QCOMPARE(app.selectedRef(), u"L9"_s);
        app.press(u"Shift+Up"_s);
        QCOMPARE(app.workspace.selectedRecords().size(), 2);
        app.press(u"Ctrl+F"_s);
        app.type(u"name:ar"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Barn|Yard"_s);
        app.press(u"Esc"_s);
        app.show(u"a.wrj"_s, u"M2"_s);
        QCOMPARE(cellsOf(app, u"Health.MAXIMUM"_s), u"30|4"_s);
        QCOMPARE(app.only<CellGrid>()->currentRecord(), app.idOf(u"M2"_s));
        QCOMPARE(app.steps(), 0);
    }

    void editsInPlaceAndKeepsWhatIsRefused()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2"_s);
        app.type(u"Great hall\nCourt\n"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Great hall|Court|Barn"_s);
        app.press(u"Ctrl+Home End Return"_s);
        app.type(u" Cold."_s);
        app.press(u"Shift+Return Shift+Return"_s);
        app.type(u"Bare."_s);
        app.press(u"Ctrl+S"_s);
        app.settle();
        QVERIFY(app.scratch.read(u"a.wrj"_s).contains("\nA hall. Cold.\n\nBare.\n%%"));
        QCOMPARE(app.steps(), 3);

        app.show(u"a.wrj"_s, u"M1"_s);
        app.press(u"End Left Left"_s);
        app.type(u"1x\n"_s);
        QCOMPARE(app.refusal(), u"Armour must be a whole number."_s);
        app.press(u"Backspace Return"_s);
        QCOMPARE(cellsOf(app, u"Armour"_s), u"1|"_s);
        app.type(u"5"_s);
        app.press(u"Esc"_s);
        QCOMPARE(app.steps(), 4);
    }

    void fillsDownPastesAndClearsInOneStepEach()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2 Ctrl+Space Ctrl+C Ctrl+D"_s);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"Hall\nYard\nBarn"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Hall|Hall|Hall"_s);
        app.type(u"Room"_s);
        app.press(u"Ctrl+Return"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Room|Room|Room"_s);
        app.press(u"Ctrl+V"_s);
        QCOMPARE(app.bytes(), farm());
        app.press(u"Del"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"||"_s);
        QCOMPARE(app.steps(), 4);
        app.press(u"Ctrl+Z Down Ctrl+V"_s);
        QVERIFY(app.refusal().contains(u"do not fit"));
        QCOMPARE(app.bytes(), farm());
    }

    void linesPastedOnOneProseCellStayInIt()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2 End"_s);
        const auto pasted = [&](const QString &text, const QString &html = {}) {
            auto *data = new QMimeData;
            data->setText(text);
            data->setHtml(html);
            QGuiApplication::clipboard()->setMimeData(data);
            app.press(u"Ctrl+V"_s);
            const QString texts = app.zone().description(0).simplified() + u'|' + app.zone().description(1);
            app.workspace.history().setIndex(0);
            return texts;
        };
        QCOMPARE(pasted(u"\"Ale\"\n\nand\ncakes"_s), u"\"Ale\" and cakes|"_s);
        QCOMPARE(pasted(u"Ale\r\n\tcakes"_s), u"Ale cakes|"_s);
        QCOMPARE(pasted(u"Ale\ncakes\n"_s, u"<TABLE><tr><td>Ale<tr><td>cakes</TABLE>"_s), u"Ale|cakes"_s);
        for (const auto &[button, texts] : {std::pair(u"In This Cell"_s, u"Ale cakes|"_s),
                                            {u"One in Each Row"_s, u"Ale|cakes"_s},
                                            {u"Cancel"_s, u"A hall.|"_s}}) {
            app.choose(button);
            QCOMPARE(pasted(u"Ale\ncakes\n"_s), texts);
        }
        app.press(u"Ctrl+Home Right Shift+Down Ctrl+C Ctrl+Home End Ctrl+V"_s);
        QCOMPARE(app.zone().description(0) + app.zone().description(1), u"HallYard"_s);
    }

    void remembersColumnsAndEditsChoicesByName()
    {
        Driver app(circleSample());
        app.press(u"Ctrl+2"_s);
        app.onDialog([&](QDialog &) {
            app.type(u"trig"_s);
            app.press(u"Tab Space Return"_s);
        });
        app.run("table.columns");
        app.run("table.columnRight");
        app.crash();
        app.window->open(app.scratch.path());
        app.settle();
        app.press(u"Ctrl+2"_s);
        QCOMPARE(app.only<TableModel>()->listing().fields.join(u' '),
                 u"sector name flags description triggers"_s);
        app.type(u"mo\n"_s);
        app.press(u"Up Right Right"_s);
        app.type(u"tunnel dark\n"_s);
        const RecordAddress first =
            app.only<TableModel>()->recordAt(app.only<CellGrid>()->currentIndex().row() - 1);
        QCOMPARE(app.world().game().value(app.world(), first, u"sector"_s), u"5"_s);
        QCOMPARE(app.world().game().value(app.world(), first, u"flags"_s), u"0 8"_s);
    }

    void editsEveryZoneWithoutLeavingTheTab()
    {
        const Scratch two;
        put(two.path(u"a.wrj"_s), twoRooms());
        put(two.path(u"b.wrj"_s), twoRooms("Cave", "Pit"));
        Driver app(two.path());
        app.show(u"a.wrj"_s, u"L1"_s);
        app.press(u"Ctrl+2"_s);
        app.widget(u"Where from"_s)->setFocus();
        app.press(u"Down"_s);
        QVERIFY(!app.only<RecordForm>()->isVisible());
        app.only<CellGrid>()->setFocus();
        app.press(u"Down Shift+Down Ctrl+D"_s);
        app.settle();
        QCOMPARE(app.bytes(u"b.wrj"_s), twoRooms("Yard", "Pit"));
        QCOMPARE(app.workspace.selection().document, app.find(u"a.wrj"_s));
        app.press(u"Down Home Return"_s);
        app.settle();
        QCOMPARE(app.workspace.selectedRecord(), (RecordAddress{app.find(u"b.wrj"_s), 1}));
        QVERIFY(app.only<RecordForm>()->isVisible());
    }

    void typingGoesOnAfterASave()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2"_s);
        app.type(u"Great"_s);
        app.press(u"Ctrl+S"_s);
        app.settle();
        QVERIFY(app.scratch.read(u"a.wrj"_s).contains("Name: Great\n"));
        app.type(u"er hall\n"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Greater hall|Yard|Barn"_s);
    }

    void theFormLetsGoOfRowsThatTheFilterHides()
    {
        Driver app(u"a.wrj"_s, farm());
        app.press(u"Ctrl+2 Ctrl+Space"_s);
        QCOMPARE(app.workspace.selectedRecords().size(), 3);
        app.press(u"Ctrl+F"_s);
        app.type(u"r"_s);
        QCOMPARE(cellsOf(app, u"Name"_s), u"Yard|Barn"_s);
        QCOMPARE(app.workspace.selectedRecords().size(), 2);
    }

    void anEditSelectsNothingThatWasNotChosen()
    {
        Driver app(u"a.wrj"_s, farm());
        const DocumentId zone = app.find(u"a.wrj"_s);
        const Game &game = app.world().game();
        app.workspace.select({.document = zone});
        app.workspace.perform(u"Rename"_s, game.set(app.world(), {zone, 1}, u"Name"_s, u"Court"_s));
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.workspace.selection().record, RecordId::None);

        app.workspace.selectSeveral({app.idOf(u"L10"_s), app.idOf(u"M2"_s)}, app.idOf(u"L10"_s));
        app.workspace.perform(u"Delete"_s, game.remove(app.world(), zone, {0}));
        QCOMPARE(app.workspace.selectedRecords(), QList{app.workspace.selectedRecord()});
    }

    void aSheetGoesOutAndComesBackAfterAPreview()
    {
        Driver app(u"a.wrj"_s, farm());
        const QString path = app.scratch.path(u"rooms.csv"_s);
        app.press(u"Ctrl+2"_s);
        chooseFile(app, path);
        app.run("table.export");
        QVERIFY(contentsOf(path).startsWith("\xEF\xBB\xBF"
                                            "file,ref,Name,"));
        put(path, contentsOf(path).replace("Yard", "Court") + "a.wrj,L77,Attic,,,\n");
        chooseFile(app, path);
        app.choose(u"Cancel"_s);
        app.run("table.import");
        QCOMPARE(app.bytes(), farm());
        QString shown;
        chooseFile(app, path);
        app.onDialog([&](QDialog &dialog) {
            const QAbstractItemModel *changes = dialog.findChild<DataTable *>()->model();
            shown = changes->index(0, 3).data().toString() + changes->index(0, 4).data().toString()
                    + dialog.findChild<QPlainTextEdit *>()->toPlainText();
            dialog.accept();
        });
        app.run("table.import");
        QVERIFY2(shown.startsWith(u"YardCourtRow 5: ") && shown.contains(u"L77"), qPrintable(shown));
        QCOMPARE(app.bytes(), farm().replace("Yard", "Court"));
        QCOMPARE(app.steps(), 1);
    }

    void thePreviewHasTickBoxesAndAClashIsLeftToSettle()
    {
        Driver app(u"a.wrj"_s, twoRooms());
        const QString path = app.scratch.path(u"rooms.csv"_s);
        app.press(u"Ctrl+2"_s);
        chooseFile(app, path);
        app.run("table.export");
        put(path, contentsOf(path).replace("Hall", "Lobby").replace("Yard", "Court"));
        app.workspace.perform(u"Rename"_s, replaceFile(app.world(), 0, twoRooms("Hall", "Garden")));
        const auto import = [&](const QList<Qt::Key> &keys) {
            QString summary;
            chooseFile(app, path);
            app.onDialog([&](QDialog &dialog) {
                for (const Qt::Key key : keys)
                    QTest::keyClick(dialog.focusWidget(), key);
                for (const QLabel *label : dialog.findChildren<QLabel *>())
                    summary += label->text();
                dialog.accept();
            });
            app.run("table.import");
            return summary;
        };
        QVERIFY(!import({Qt::Key_Down, Qt::Key_Space}).contains(u"clash"));
        QCOMPARE(app.bytes(u"a.wrj"_s), twoRooms("Lobby", "Garden"));
        QVERIFY(changes::unsettledIn(app.world())->isEmpty());
        app.workspace.history().undo();
        QVERIFY(import({Qt::Key_Space}).contains(u"1 clash"));
        QCOMPARE(app.bytes(u"a.wrj"_s), twoRooms("Hall", "Garden"));
        const auto open = accepted(changes::unsettledIn(app.world()));
        QCOMPARE(open.size(), 1);
        QVERIFY(open.first().merged.clashes.at(0).texts.theirs.contains(u"Court"));
    }

    void theFormChangesEverySelectedRecord()
    {
        Driver app(u"a.wrj"_s, farm());
        selectAllOf(app, RecordKind::Mobile);
        QCOMPARE(app.widget<QPlainTextEdit>(u"Health: Heals by"_s)->toPlainText(), u"1"_s);
        QCOMPARE(app.widget<QPlainTextEdit>(u"Armour"_s)->placeholderText(), u"Several values"_s);
        app.fill(u"Armour"_s, u"25"_s);
        QCOMPARE(app.value(u"M1"_s, u"Armour") + app.value(u"M2"_s, u"Armour"), u"2525"_s);
        QCOMPARE(app.steps(), 1);
        app.press(u"Backspace Backspace"_s);
        QCOMPARE(app.bytes(), farm());
        app.type(u"3x"_s);
        QCOMPARE(app.bytes(), farm());
        app.press(u"Backspace Ctrl+I"_s);
        app.pick(u"Damage"_s);
        app.type(u"2+2"_s);
        QCOMPARE(app.value(u"M2"_s, u"Armour") + app.value(u"M1"_s, u"Damage")
                     + app.value(u"M2"_s, u"Damage"),
                 u"32+22+2"_s);
        QCOMPARE(app.workspace.selectedRecords().size(), 2);
        app.press(u"Ctrl+Z"_s);
        QVERIFY(!app.bytes().contains("Damage"));
        app.show(u"a.wrj"_s, u"M1"_s);
        app.fill(u"Armour"_s, u"7"_s);
        QCOMPARE(app.value(u"M1"_s, u"Armour") + app.value(u"M2"_s, u"Armour"), u"73"_s);
    }

    void typingForManyRecordsReachesThemAndNotTheNextSelection()
    {
        QByteArray zone;
        for (int room = 0; room < 1100; ++room)
            zone += "Ref: L" + QByteArray::number(room) + "\nName: Field\nExits:\n%%\n";
        Driver app(u"a.wrj"_s, zone);
        const QList<RecordId> ids = app.world()[app.find(u"a.wrj"_s)].ids().all();
        app.workspace.selectSeveral(ids.sliced(2), ids.last());
        app.settle();
        app.fill(u"Name"_s, u"Moor"_s);
        app.workspace.selectSeveral(ids.first(2), ids.first());
        QCOMPARE(app.bytes().count("Name: Moor\n"), 1098);
        QCOMPARE(app.widget<QPlainTextEdit>(u"Name"_s)->toPlainText(), u"Field"_s);
        QCOMPARE(app.steps(), 1);
    }

    void aHalfTickedFlagGoesOnInAllAndLeavesTheOthers()
    {
        Driver app(circleSample());
        app.press(u"Ctrl+2 Right Right"_s);
        app.type(u"tunnel\n"_s);
        const QString before = cellsOf(app, u"flags"_s);
        selectAllOf(app, RecordKind::Location);
        const QList<QCheckBox *> boxes = app.widget(u"Flags"_s)->findChildren<QCheckBox *>();
        QCOMPARE((*std::ranges::find(boxes, u"tunnel"_s, &QCheckBox::text))->checkState(),
                 Qt::PartiallyChecked);
        app.click(u"tunnel"_s);
        QCOMPARE(cellsOf(app, u"flags"_s).count(u"tunnel"_s), app.only<TableModel>()->rowCount());
        app.click(u"tunnel"_s);
        QCOMPARE(cellsOf(app, u"flags"_s), QString(before).remove(u"tunnel"_s));
    }
};

WORLDJAR_SUITE(TableWindowTest)
#include "table_test.moc"
