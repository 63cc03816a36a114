#include "app/forms/record_form.h"
#include "app/grid/level_inputs.h"
#include "app/grid/levels/level_form.h"
#include "app/grid/spawns/spawn_panel.h"
#include "app/source/source_view.h"
#include "app/table/cell_grid.h"
#include "tests/app/driver.h"
#include "tests/core/maps.h"

using namespace wj;
using namespace wj::test;

/// Every place where one can type, a key at a time, against a plain string.
class TypingTest : public QObject
{
    Q_OBJECT

    /// The boxes that have been tried, by name. One of each is enough.
    QSet<QString> m_tried;

    static QString sample(const char *name) { return sourcePath(u"resources/samples/"_s + name); }

    static QByteArray guardroom()
    {
        return "Ref: A\nZone: Keep\n%%\n"
               "Ref: L1\nName: Tavern bar\nStart:\nExits: E→L2\nZoneLinks: W→B:L1\nInventory: M1 D1\n"
               "Barrier: EXIT→E DENY→GUARD\n\nA low room.\n%%\nRef: L2\nName: Yard\nExits: W→L1\n%%\n"
               "Ref: M1\nName: a guard\nAliases: GUARD\nBody: @T1\nGender: MALE\n"
               "Health: MAXIMUM→30 RESTORE→1 AFTER→1m\nArmour: 10\nDamage: 2+4\nInventory: O1 O2\nWearing: "
               "O1\n"
               "Vetoes: COMBAT→Not now.\nAction: AFTER→20s\nOnAction: $ACT yawns.\nOnCombat: [%A] hit[/s] "
               "[%d].\n"
               "Reset: AFTER→1m WAIT→TRUE\nOwnField: any text\n\nHe is bored.\n%%\n"
               "Ref: M2\nName: a cook\nHealth: MAXIMUM→5 RESTORE→1 AFTER→1m\nDamage: 1+2\n%%\n"
               "Ref: O1\nName: a cap\nWearable: HEAD→1\nWriting: Size nine\n%%\n"
               "Ref: O2\nName: some boots\nWearable: FOOT→2\n%%\nRef: T1\nBody: HEAD→1 FOOT→2\n%%\n"
               "Ref: D1\nName: a door\nNarrative:\nDoor: EXIT→E RESET→1m\n%%\n";
    }

    static QString textIn(const QWidget *box)
    {
        if (const auto *number = qobject_cast<const QSpinBox *>(box))
            return number->text();
        if (const auto *choice = qobject_cast<const QComboBox *>(box))
            return choice->currentText().first(
                choice->lineEdit()->hasSelectedText()
                    ? choice->lineEdit()->selectionStart()
                    : choice->currentText().size()); // without what it suggests
        return box->property(box->inherits("QLineEdit") ? "text" : "plainText").toString();
    }

    static QByteArray allBytes(const Driver &app)
    {
        QByteArray bytes;
        for (DocumentId id = 0; id < app.world().size(); ++id)
            bytes += app.world()[id].bytes();
        return bytes;
    }

    /// Types at `caret` of what the box shows, where `\b` is Backspace. After each key, it must show the
    /// model.
    static void typeSlowly(Driver &app, const QWidget *box, qsizetype caret, const QString &keys)
    {
        QString model = textIn(box);
        for (const QChar key : keys) {
            key == u'\b' ? model.remove(--caret, 1) : model.insert(caret++, key);
            key == u'\b' ? app.press(u"Backspace"_s) : app.type(key);
            QApplication::processEvents();
            // As when another program changes some other file.
            if (key == u' ' || key == u',')
                emit app.workspace.changed({});
            QCOMPARE(box->accessibleName() + u": "_s + textIn(box), box->accessibleName() + u": "_s + model);
        }
    }

    /// Erases the end of a box and types it again, then changes its value. The world must have that at once.
    static void tryBox(Driver &app, QWidget *box, const QString &value = {})
    {
        const QByteArray before = allBytes(app);
        const Place place = app.workspace.selection();
        const QString name = box->accessibleName();
        box->setFocus();
        if (!value.isEmpty()) {
            app.press(u"Ctrl+A"_s);
            app.type(value.first(1));
            typeSlowly(app, box, 1, value.sliced(1));
        } else {
            app.press(box->inherits("QPlainTextEdit") ? u"Ctrl+End"_s : u"End"_s);
            const QString old = textIn(box);
            const QString end = old.right(5);
            const bool isNumber = old.isEmpty() ? box->inherits("QLineEdit") : old.back().isDigit();
            const QString change = !isNumber            ? u" and tap"_s
                                   : old.isEmpty()      ? u"7"_s
                                   : old.back() == u'7' ? u"\b8"_s
                                                        : u"\b7"_s;
            typeSlowly(app, box, old.size(), QString(end.size(), u'\b') + end + change);
        }
        const auto isAnswered = [&] {
            const QString typed = textIn(box).section(u'\n', -1).section(u' ', -1);
            const QByteArray now = allBytes(app);
            if (name.startsWith(u"Slot ") || name == u"Add a thing") // a search, until something is chosen
                return now == before;
            if (now != before && toText(now).contains(typed, Qt::CaseInsensitive))
                return true;
            // Where such a value makes no sense, the box says so.
            QWidget *row = box;
            while (row && !row->inherits("wj::FieldRow") && !row->inherits("wj::SharedRow"))
                row = row->parentWidget();
            const auto *tile = qobject_cast<FieldRow *>(row);
            return row && value.isEmpty() && !textIn(box).contains(u'\n') && now == before
                   && (std::ranges::any_of(row->findChildren<Banner *>(), &QWidget::isVisible)
                       || (tile && std::ranges::any_of(tile->bannersOutside(), &QWidget::isVisible)));
        };
        QVERIFY2(QTest::qWaitFor(isAnswered, 2000),
                 qPrintable(box->accessibleName() + u": "_s + textIn(box)));
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->hide();
        box->clearFocus();
        app.workspace.history().setIndex(0);
        QCOMPARE(allBytes(app), before);
        app.workspace.select(place);
    }

    /// `values` are for the boxes that take only certain words. An empty one passes a box over.
    void tryBoxesIn(Driver &app, const QWidget *form, const QHash<QString, QString> &values = {})
    {
        for (const CardHeading *card : form->findChildren<CardHeading *>()) {
            if (auto *arrow = card->findChild<QToolButton *>(); arrow->isVisible() && !arrow->isChecked())
                arrow->click();
        }
        app.settle();
        QList<QWidget *> boxes = form->findChildren<QWidget *>();
        boxes.removeIf([](const QWidget *box) {
            return !box->inherits("QLineEdit") && !box->inherits("QPlainTextEdit")
                   && !box->inherits("QSpinBox") && !box->property("editable").toBool();
        });
        for (QWidget *box : std::as_const(boxes)) {
            const QString name = box->accessibleName();
            if (!box->isVisible() || !box->isEnabled() || name.isEmpty() || m_tried.contains(name))
                continue;
            m_tried.insert(name);
            if (!values.contains(name) || !values[name].isEmpty())
                tryBox(app, box, values.value(name));
        }
    }

    static void showRecord(Driver &app, const QString &file, int record)
    {
        app.workspace.revealRecord({app.find(file), record});
        app.settle();
    }

    /// Puts the caret after these words.
    static QTextEdit *manuscriptAt(Driver &app, const QString &words)
    {
        auto *text = app.widget<QTextEdit>(u"Manuscript"_s);
        QTextCursor cursor = text->document()->find(words);
        cursor.clearSelection();
        text->setTextCursor(cursor);
        app.settle();
        return text;
    }
    static void typeAfter(Driver &app, const QString &words, const QString &keys)
    {
        const QTextEdit *text = manuscriptAt(app, words);
        typeSlowly(app, text, text->textCursor().position(), keys);
    }

    static QString cellsOf(const Driver &app, const QString &field)
    {
        const auto *model = app.only<TableModel>();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts.append(model->index(row, model->columnOf(field)).data().toString());
        return texts.join(u'|');
    }
    static void goToCell(Driver &app, const QString &field)
    {
        const auto *model = app.only<TableModel>();
        app.only<CellGrid>()->setFocus();
        app.only<CellGrid>()->selectionModel()->setCurrentIndex(model->index(0, model->columnOf(field)),
                                                                QItemSelectionModel::ClearAndSelect);
    }
    static void setColumn(Driver &app, const QString &field, const QString &text)
    {
        goToCell(app, field);
        app.press(u"Ctrl+Space"_s);
        app.type(text);
        app.press(u"Ctrl+Return"_s);
    }

private slots:
    void init() { m_tried.clear(); }

    void inTheFormsOfJars()
    {
        Driver app(u"a.wrj"_s, guardroom());
        for (int record = 0; record < app.zone().size(); ++record) {
            showRecord(app, u"a.wrj"_s, record);
            tryBoxesIn(app, app.only<RecordForm>(),
                       {{u"Ref"_s, u"KEEP_2"_s},
                        {u"Vetoes 1: name"_s, u"QUAFF"_s},
                        {u"Wearable 1: name"_s, u"ZYGOMA"_s},
                        {u"Barrier: Deny"_s, u"elf, orc"_s},
                        {u"Health: After"_s, u"1m30s"_s},
                        {u"Armour"_s, u"-25"_s}});
        }
        QCOMPARE_GE(m_tried.size(), 30);
    }

    void inTheServersSettings()
    {
        Driver app(u"config.wrj"_s, "Server.Host: 127.0.0.1\nServer.Port: 4001\nServer.IdleTimeout: 10m\n"
                                    "Server.MaxPlayers: 20\n\nWelcome in.\n%%\n");
        tryBoxesIn(app, app.only<RecordForm>(), {{u"Server.IdleTimeout"_s, u"1h30m"_s}});
        QCOMPARE(m_tried.size(), 5);
    }

    void inTheFormsOfANumberedWorld()
    {
        Driver app(sample("tollgate"));
        for (const QString &kind : u"wld mob obj shp trg qst zon"_s.split(u' ')) {
            for (const int record : {0, 1}) {
                const QString file = u"world/%1/30.%1"_s.arg(kind);
                showRecord(app, file, std::min(record, app.world()[app.find(file)].records().size() - 1));
                tryBoxesIn(app, app.only<RecordForm>());
                if (kind == u"trg")
                    tryBoxesIn(app, app.widget(u"Script"_s)->parentWidget());
            }
        }
        QVERIFY(m_tried.contains(u"Script"_s) && m_tried.size() >= 50);
    }

    void inTheFormOfSeveralRecords()
    {
        Driver app(u"a.wrj"_s, guardroom());
        app.workspace.selectSeveral({app.idOf(u"M1"_s), app.idOf(u"M2"_s)}, app.idOf(u"M1"_s));
        tryBoxesIn(app, app.only<RecordForm>());
        QVERIFY(m_tried.contains(u"Description"_s) && m_tried.contains(u"Armour"_s));
    }

    void inTheFormsOfAMap()
    {
        Driver app(u"m.txt"_s, levelOf(0, "#####/#...#/#####"));
        app.run("spawns");
        app.fill(u"Add a creature"_s, u"kobold\n"_s);
        QTRY_COMPARE(app.map().spawns().creatures.size(), 1);
        app.map().setCursor({2, 1});
        QVERIFY(app.map().setSpawnPoint({}, 0, {.name = u"orc"_s, .cell = QPoint(2, 1)}));
        app.workspace.history().clear();
        const QHash<QString, QString> values{{u"Add a creature"_s, {}},
                                             {u"Creature"_s, u"goblin"_s},
                                             {u"Boss"_s, u"troll"_s},
                                             {u"Professions"_s, u"thief, mage"_s},
                                             {u"Profession"_s, u"thief"_s},
                                             {u"Lowest creature level"_s, u"14"_s},
                                             {u"Highest creature level"_s, u"23"_s},
                                             {u"Intensity"_s, u"-12"_s},
                                             {u"Radius"_s, u"11"_s},
                                             {u"Timer"_s, u"360"_s},
                                             {u"Message"_s, u"It wakes, & roars."_s},
                                             {u"Words before its name"_s, u"one eyed"_s},
                                             {u"Level name"_s, u"The old pit"_s}};
        for (const int page : {0, 1}) {
            app.only<SpawnPanel>()->findChild<QTabWidget *>()->setCurrentIndex(page);
            tryBoxesIn(app, app.only<SpawnPanel>(), values);
        }
        showPanelOf(app.only<LevelForm>());
        tryBoxesIn(app, app.only<LevelForm>(), values);
        QCOMPARE(m_tried.size(), 15);
    }

    void inTheSource()
    {
        Driver app(u"a.wrj"_s, "Ref: L1\r\nName: Bar\r\nExits:\r\n%%\r\n");
        app.run("view.source");
        app.press(u"Ctrl+Home Down End"_s);
        typeSlowly(app, app.only<SourceView>(), 17, u" and tap \b\b\b\binn\nStart:"_s);
        QCOMPARE(app.bytes(), "Ref: L1\r\nName: Bar and inn\r\nStart:\r\nExits:\r\n%%\r\n");
    }

    void aDescriptionKeepsJustTheBreaksThatItShows()
    {
        const QString first = u"the wheel has not turned since the flood and the race is choked with"_s;
        Driver app(sample("tollgate"));
        showRecord(app, u"world/wld/30.wld"_s, 1);
        auto *box = app.widget<QPlainTextEdit>(u"Description"_s);
        const auto written = [&] {
            return app.world()[app.find(u"world/wld/30.wld"_s)].records().text(1, u"description"_s);
        };
        box->setFocus();
        QGuiApplication::clipboard()->setText(first + u"\nwillow and alder"_s);
        app.press(u"Ctrl+A Ctrl+V"_s);
        QCOMPARE(box->toPlainText(), first + u" willow and alder"_s);
        app.press(u"Return"_s);
        QVERIFY(!app.bytes(u"world/wld/30.wld"_s)
                     .contains(box->toPlainText().trimmed().toUtf8())); // it is wrapped
        app.press(u"Backspace Ctrl+Left Ctrl+Left Ctrl+Left Backspace Return"_s);
        QCOMPARE(written(), first + u"\nwillow and alder"_s);
        app.press(u"Ctrl+A Ctrl+X Ctrl+V"_s);
        QCOMPARE(written(), first + u"\nwillow and alder"_s);
    }

    void inTheManuscript()
    {
        Driver app(u"a.wrj"_s, guardroom());
        app.press(u"Ctrl+3"_s);
        typeAfter(app, u"Tavern bar"_s, u" and tap room"_s);
        QCOMPARE(app.value(u"L1"_s, u"Name"), u"Tavern bar and tap room"_s);
        typeAfter(app, u"tap room"_s, QString(8, u'\b') + u"inn"_s);
        QCOMPARE(app.value(u"L1"_s, u"Name"), u"Tavern bar and inn"_s);
        typeAfter(app, u"Yard"_s, u"\b\b\b\b A pen"_s);
        QCOMPARE(app.value(u"L2"_s, u"Name"), u"A pen"_s);
        typeAfter(app, u"A low room."_s, u" Sung:\nAle,\nale!"_s);
        QCOMPARE(app.zone().description(1), u"A low room. Sung:\n Ale,\n ale!"_s);

        app.run("proof.allText");
        typeAfter(app, u"Size nine"_s, QString(9, u'\b') + u"Too big"_s);
        QCOMPARE(app.value(u"O1"_s, u"Writing"), u"Too big"_s);
        app.press(u"Return"_s);
        app.type(u"by far"_s);
        QCOMPARE(app.value(u"O1"_s, u"Writing"), u"Too big by far"_s);
        manuscriptAt(app, u"yawns."_s);
        app.type(u"\nSAY Move on."_s);
        QCOMPARE(app.value(u"M1"_s, u"OnAction"), u"$ACT yawns. : SAY Move on."_s);
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(), guardroom());
    }

    void inTheManuscriptOfANumberedWorld()
    {
        Driver app(sample("tollgate"));
        showRecord(app, u"world/wld/30.wld"_s, 0);
        app.press(u"Ctrl+3"_s);
        app.run("proof.allText");
        // The server would drop a message that ended at the %.
        typeAfter(app, u"Call it %d"_s, u"\b\bjust %d"_s);
        QVERIFY(app.bytes(u"world/shp/30.shp"_s).contains("%s Call it just %d coins.~"));
        QCOMPARE(app.refusal(), QString());
        typeAfter(app, u"An oatcake lies here."_s, QString(21, u'\b') + u"Crumbs lie here."_s);
        QVERIFY(app.bytes(u"world/obj/30.obj"_s).contains("an oatcake~\nCrumbs lie here.~"));

        // Its sentence follows the name, so the page is filled again at each key.
        manuscriptAt(app, u"an oatcake"_s);
        app.workspace.history().setIndex(0);
        const QTextEdit *text = manuscriptAt(app, u"an oatcake"_s);
        app.type(u" of old"_s);
        QVERIFY(text->toPlainText().contains(u"an oatcake of old\n"));
        QVERIFY(app.bytes(u"world/obj/30.obj"_s).contains("an oatcake of old~"));

        typeAfter(app, u"Not this week"_s, u" 100%"_s);
        app.press(u"Down"_s);
        QTRY_VERIFY(app.refusal().contains(u"not kept"));
        QVERIFY(text->toPlainText().contains(u"Not this week 100, my dear."));
    }

    void whatTheFileCannotHoldCostsNothingElse_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("end");
        for (const QString &place : {u"manuscript"_s, u"form"_s, u"several"_s, u"table"_s}) {
            for (const QString &end : {u"leave"_s, u"save"_s, u"kill"_s})
                QTest::newRow(qPrintable(place + u' ' + end)) << place << end;
        }
    }
    void whatTheFileCannotHoldCostsNothingElse()
    {
        QFETCH(const QString, place);
        QFETCH(const QString, end);
        Driver app(sample("tollgate"));
        const QString file = u"world/wld/30.wld"_s;
        showRecord(app, file, 0);
        const RecordId first = app.workspace.selection().record;
        if (place == u"several")
            app.workspace.selectSeveral({first, app.world().idOf({app.find(file), 1})}, first);
        if (place == u"manuscript") {
            app.press(u"Ctrl+3"_s);
            manuscriptAt(app, u"Tollgate Green"_s);
            app.press(u"Return"_s);
        } else if (place == u"table") {
            app.press(u"Ctrl+2"_s);
            goToCell(app, app.world().game().traits().proseField);
        } else {
            app.settle();
            app.fill(u"Description"_s, u"O"_s);
        }
        for (const QString &line : {u"O ~ la!~~"_s, u"Two."_s, u"Three."_s}) {
            app.type(line);
            app.press(place == u"table" ? u"Shift+Return"_s : u"Return"_s);
        }
        QVERIFY(toText(app.bytes(file)).contains(u"Three."));
        if (end == u"kill") {
            app.crash();
            app.click(u"Restore"_s);
        } else {
            end == u"save"      ? app.press(u"Ctrl+S"_s)
            : place == u"table" ? app.only<CellGrid>()->setFocus()
                                : showRecord(app, file, 2);
            QTRY_VERIFY(std::ranges::any_of(app.window->findChildren<Banner *>(), [](const Banner *banner) {
                return banner->text().contains(u"Only “~~” was left out");
            }));
        }
        app.settle();
        const QByteArray kept = end == u"save" ? app.scratch.read(file) : app.bytes(file);
        QVERIFY2(kept.simplified().contains("O ~ la! Two. Three."), kept.left(300).constData());
    }

    void norDoesACommaInASpawn()
    {
        Driver app(u"m.txt"_s, levelOf(0, "#####/#...#/#####"));
        app.run("spawns");
        app.fill(u"Add a creature"_s, u"kobold\n"_s);
        QTRY_COMPARE(app.map().spawns().creatures.size(), 1);
        app.fill(u"Creature’s description"_s, u"old, one-eyed\n"_s);
        QCOMPARE(app.map().spawns().creatures.first().description, u"old one-eyed"_s);
        QVERIFY(app.refusal().contains(u"“,”"));
    }

    void norDoesALongLine()
    {
        Driver app(sample("tollgate"));
        showRecord(app, u"world/trg/30.trg"_s, 0);
        QApplication::clipboard()->setText(QString(600, u'Q'));
        app.fill(u"Script"_s, u"say "_s);
        app.press(u"Ctrl+V"_s);
        app.type(u"\nwait 77"_s);
        QVERIFY(app.bytes().contains("wait 77") && app.bytes().count("QQ") >= 299);
    }

    void inAScript()
    {
        Driver app(sample("tollgate"));
        showRecord(app, u"world/trg/30.trg"_s, 0);
        const QByteArray before = app.bytes();
        QWidget *script = app.widget(u"Script"_s);
        script->setFocus();
        app.press(u"Ctrl+End"_s);
        typeSlowly(app, script, textIn(script).size(),
                   u"\n%load% obj 3009\b1\n%echo% %self.nx\bame%, caf\u00e9 \nset a 1"_s);
        QCOMPARE(app.bytes(),
                 QByteArray(before).replace(
                     "parapet.", "parapet.\n%load% obj 3001\n%echo% %self.name%, caf\xC3\xA9 \nset a 1"));
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(), before);
        QVERIFY(textIn(script).endsWith(u"parapet."));
    }

    void inTheTable()
    {
        Driver app(u"a.wrj"_s, guardroom());
        app.show(u"a.wrj"_s, u"M1"_s);
        app.press(u"Ctrl+2"_s);
        for (const QString &field : app.only<TableModel>()->listing().fields) {
            goToCell(app, field);
            const QString old = cellsOf(app, field);
            const QString value = old.front().isDigit() ? u"125"_s : u"an old hand"_s;
            app.type(value.first(1));
            typeSlowly(app, QApplication::focusWidget(), 1, value.sliced(1));
            QCOMPARE(cellsOf(app, field).section(u'|', 0, 0), value);
            app.press(u"Esc"_s);
            QCOMPARE(app.bytes(), guardroom());
            app.type(value + u'\n');
            QCOMPARE(cellsOf(app, field).section(u'|', 0, 0), value);
            QCOMPARE(app.steps(), 1);
            app.press(u"Ctrl+Z"_s);
        }
        QCOMPARE(app.bytes(), guardroom());
    }

    void theTableAddsAndScales()
    {
        Driver app(sample("tollgate"));
        showRecord(app, u"world/mob/30.mob"_s, 0);
        app.press(u"Ctrl+2"_s);
        for (const QString &unclear : {u"+5"_s, u"*2"_s, u"/=0"_s}) {
            setColumn(app, u"level"_s, unclear);
            QCOMPARE(cellsOf(app, u"level"_s), u"6|10|2"_s);
            QVERIFY(app.refusal().contains(u"+=5"));
            app.press(u"Esc"_s);
        }
        const QList<QStringList> steps{{u"level"_s, u"+=5"_s, u"11|15|7"_s},
                                       {u"level"_s, u"-= 1"_s, u"10|14|6"_s},
                                       {u"gold"_s, u"*=1.5"_s, u"53|450|0"_s},
                                       {u"exp"_s, u"/=4"_s, u"175|375|30"_s},
                                       {u"exp"_s, u"-=20%"_s, u"140|300|24"_s},
                                       {u"ac"_s, u"-5"_s, u"-5|-5|-5"_s},
                                       {u"damage"_s, u"-=1"_s, u"1d6+1|1d4+0|1d4-1"_s},
                                       {u"hp"_s, u"*=2"_s, u"6d8+90|8d8+180|4d6+16"_s}};
        for (const QStringList &step : steps) {
            setColumn(app, step[0], step[1]);
            QCOMPARE(cellsOf(app, step[0]), step[2]);
        }
        QCOMPARE(app.steps(), steps.size());
        goToCell(app, u"level"_s);
        app.type(u"+=1"_s);
        app.press(u"Ctrl+S Return"_s);
        QCOMPARE(cellsOf(app, u"level"_s), u"11|14|6"_s);
        QApplication::clipboard()->setText(u"+=1"_s);
        app.press(u"Ctrl+Space Ctrl+V"_s);
        QCOMPARE(cellsOf(app, u"level"_s), u"12|15|7"_s);
        app.answer({u"50%"_s});
        app.run("table.addOrScale");
        QCOMPARE(cellsOf(app, u"level"_s), u"18|23|11"_s);
        setColumn(app, u"short"_s, u"+=1"_s);
        QVERIFY(app.refusal().contains(u"no number"));
    }

    void theFormOfSeveralAddsAndScales()
    {
        Driver app(u"a.wrj"_s, guardroom());
        app.workspace.selectSeveral({app.idOf(u"M1"_s), app.idOf(u"M2"_s)}, app.idOf(u"M1"_s));
        app.fill(u"Armour"_s, u"+=15"_s);
        QCOMPARE(app.value(u"M1"_s, u"Armour") + u' ' + app.value(u"M2"_s, u"Armour"), u"25 15"_s);
        app.fill(u"Damage"_s, u"*=2"_s);
        QCOMPARE(app.value(u"M1"_s, u"Damage") + u' ' + app.value(u"M2"_s, u"Damage"), u"4+8 2+4"_s);
        // Or one more key there would add again.
        QCOMPARE(textIn(app.widget(u"Armour"_s)), QString());
        QCOMPARE(app.steps(), 2);
    }

    void straightAfterADig()
    {
        Driver app(u"a.wrj"_s, twoRooms());
        app.press(u"Ctrl+Up"_s);
        app.type(u"Old drain"_s);
        QCOMPARE(app.value(u"L3"_s, u"Name"), u"Old drain"_s);
        app.press(u"Ctrl+Left Ctrl+Left"_s);
        app.type(u"2 cellars"_s);
        app.press(u"Left Backspace Tab"_s);
        app.type(u"Very damp"_s);
        app.press(u"Ctrl+Left"_s); // here it goes back a word
        app.type(u"cold, "_s);
        QCOMPARE(app.value(u"L5"_s, u"Name"), u"2 cellas"_s);
        QCOMPARE(app.zone().description(app.zone().find(u"L5"_s)), u"Very cold, damp"_s);
        QCOMPARE(app.zone().size(), 5);

        // Until a name is begun, arrows walk. Undo comes back to the graph too.
        app.press(u"Esc Ctrl+Up Down"_s);
        QVERIFY(app.selectedRef() == u"L5" && app.only<GraphView>()->hasFocus());
        app.press(u"Ctrl+Left Ctrl+Z"_s);
        QVERIFY(app.only<GraphView>()->hasFocus());
        app.press(u"R"_s);
        app.type(u"Road"_s);
        QCOMPARE(app.value(app.selectedRef(), u"Name"), u"Road"_s);
        QCOMPARE(app.zone().size(), 7);
    }

    void afterDiggingIntoARoomThatIsThere()
    {
        Driver app(u"a.wrj"_s, twoRooms());
        app.press(u"Ctrl+Up Ctrl+Down"_s);
        const QByteArray before = app.bytes();
        app.type(u"red drain"_s);
        QCOMPARE(app.bytes(), before);
        QVERIFY(app.selectedRef() == u"L1" && app.refusal().contains(u"Hall"));
        app.press(u"Esc U Ctrl+Up Esc R"_s);
        QCOMPARE(app.zone().size(), 4);
    }

    void inPanels()
    {
        Driver app(u"a.wrj"_s, guardroom());
        const auto typeIn = [&](QWidget *box, const QString &keys) {
            box->setFocus();
            app.press(u"Ctrl+A Del"_s);
            typeSlowly(app, box, 0, keys);
            if (QWidget *popup = QApplication::activePopupWidget())
                popup->hide();
        };
        const QString words = u"a low  rx\boom, or 2"_s;
        for (const auto &[command, name] : {std::pair("search.replace", u"Find"_s),
                                            {"search.replace", u"Replace with"_s},
                                            {"play.here", u"Playtest command"_s},
                                            {"source.find", u"Find in the source"_s},
                                            {"view.problems", u"Filter problems"_s},
                                            {"view.dice", u"Dice expression 1"_s}}) {
            app.run(command);
            typeIn(app.widget(name), name.startsWith(u"Dice") ? u"max(2d6 + 1, d9\b8)"_s : words);
        }
        QCOMPARE(app.bytes(), guardroom());
    }

    /// A command that asks for more ends in an ellipsis, so new dialogs are covered too.
    void inEveryDialog()
    {
        Driver app;
        QString command;
        const auto typeInEachBox = [&] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            if (!dialog || dialog->inherits("QProgressDialog") || command.isEmpty())
                return;
            const QString opener = std::exchange(command, {});
            for (QWidget *box : dialog->findChildren<QWidget *>()) {
                const bool isNumber = box->inherits("QSpinBox");
                const bool isText = box->inherits("QPlainTextEdit")
                                    || (box->inherits("QLineEdit") && !box->focusProxy()
                                        && !box->parent()->inherits("QSpinBox"));
                if (!(isNumber || isText) || !box->isVisible() || !box->isEnabled()
                    || box->property("readOnly").toBool() || dialog->inherits("QFileDialog"))
                    continue;
                m_tried.insert(opener + u' ' + box->accessibleName());
                box->setFocus();
                app.press(u"Ctrl+A Del"_s);
                const QString most = QString::number(std::min(box->property("maximum").toInt(), 987));
                if (isNumber) {
                    app.type(most);
                    QCOMPARE(opener + box->property("cleanText").toString(), opener + most);
                } else {
                    const bool isShort = box->property("maxLength") == 2;
                    typeSlowly(app, box, 0, isShort ? u"rx\b "_s : u"a low  rx\boom, or 2"_s);
                }
            }
            dialog->reject();
        };
        QTimer typist;
        typist.callOnTimeout(typeInEachBox);
        typist.start(1);
        const Scratch numbered(sample("tollgate"));
        QSet<QString> opened;
        for (const QString &path : {app.scratch.path(u"zones/saltmere.wrj"_s),
                                    app.scratch.path(u"maps/lighthouse.txt"_s), numbered.path()}) {
            QVERIFY(app.window->open(path));
            app.settle();
            for (QAction *action : app.window->registry().all()) {
                if (!action->isEnabled() || !action->text().endsWith(u'…')
                    || opened.contains(action->objectName()))
                    continue;
                command = action->objectName();
                action->trigger();
                typeInEachBox();
                if (command.isEmpty())
                    opened.insert(action->objectName());
                command.clear();
            }
            QVERIFY(app.world().modifiedDocuments().isEmpty());
        }
        QCOMPARE_GE(m_tried.size(), 25);
    }

    void withTheTypeTool()
    {
        Driver app(u"m.txt"_s, levelOf(0, "....."));
        app.press(u"T"_s);
        for (const QChar key : u"ffrx\b[]up\n"_s) {
            key == u'\b' ? app.press(u"Backspace"_s) : app.type(key);
            app.settle();
        }
        QVERIFY2(app.bytes().endsWith("\nff[]up. . \n"), app.bytes().constData());
    }

    void afterTakingASuggestion()
    {
        Driver app(u"a.wrj"_s, guardroom());
        app.show(u"a.wrj"_s, u"M1"_s);
        QWidget *add = app.widget(u"Wearing: Add Record"_s);
        const auto clickAt = [&](QPoint point) {
            QTest::mouseClick(app.window->windowHandle(), Qt::LeftButton, {}, point);
            app.settle();
        };
        const auto placeOfButton = [&] { return add->mapTo(app.window.get(), QPoint(10, 10)); };
        app.only<RecordForm>()->findChild<QScrollArea *>()->ensureWidgetVisible(add, 0, 200);
        clickAt(placeOfButton());
        const QPoint aim = placeOfButton();
        // Body gains rows of spare parts, above this field.
        app.type(u"boo\n"_s);
        app.settle();
        QCOMPARE(app.value(u"M1"_s, u"Wearing"), u"O1 O2"_s);
        QCOMPARE(placeOfButton(), aim);
        clickAt(aim);
        app.type(u"O"_s);
        QCOMPARE(app.value(u"M1"_s, u"Wearing"), u"O1 O2 O"_s);

        // Nor do open suggestions swallow a click elsewhere.
        QWidget *popup = QApplication::activePopupWidget();
        const QWidget *other = app.widget(u"Wearing 1"_s);
        QTest::mouseClick(popup, Qt::LeftButton, {}, popup->mapFromGlobal(other->mapToGlobal(QPoint(60, 8))));
        app.type(u"x"_s);
        QCOMPARE(app.value(u"M1"_s, u"Wearing"), u"O1x O2 O"_s);

        // Leaving the row stores it, which must not take away the new row of another field.
        app.fill(u"Wearing 3"_s, u"cap\n"_s);
        app.settle(); // the checker may yet change the problem under that field
        add = app.widget(u"Inventory: Add Record"_s);
        const int top = app.widget(u"Inventory 1"_s)->mapTo(app.window.get(), QPoint()).y();
        clickAt(placeOfButton());
        app.type(u"D1"_s);
        app.settle();
        QCOMPARE(app.value(u"M1"_s, u"Inventory"), u"O1 O2 D1"_s);
        QCOMPARE(app.widget(u"Inventory 1"_s)->mapTo(app.window.get(), QPoint()).y(), top);
    }
};

WORLDJAR_SUITE(TypingTest)
#include "typing_test.moc"
