#include "app/proof/manuscript_text.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

class ManuscriptTest : public QObject
{
    Q_OBJECT

    static QByteArray cottage()
    {
        return "Ref: L2\r\nName: Yard\r\nExits: S→L1\r\n\r\nA lantren swings. The only exit is "
               "west.\r\n%%\r\n"
               "Ref: L1\r\nName: Hall\r\nStart:\r\nExits: N→L2\r\n\r\nA lantren lights the the "
               "zorb.\r\n%%\r\n"
               "Ref: O1\r\nName: a cup\r\nLocation: L1\r\n\r\nIt is is chipped.\r\n%%\r\n";
    }
    static QTextEdit *textOf(const Driver &app) { return app.widget<QTextEdit>(u"Manuscript"_s); }
    static QString countsOf(const Driver &app) { return app.widget<QLabel>(u"Counts"_s)->text(); }
    static QString noteOf(Driver &app)
    {
        app.settle();
        return app.widget(u"Suggestions"_s)->accessibleDescription();
    }

private slots:
    void readsInWalkingOrderAndEditsInPlace()
    {
        Driver app(u"a.wrj"_s, cottage());
        app.press(u"Ctrl+3 Ctrl+Home"_s);
        QCOMPARE(textOf(app)->toPlainText(),
                 u"Hall\nA lantren lights the the zorb.\nYard\nA lantren swings. The only exit is west."_s);
        QCOMPARE(app.selectedRef(), u"L1"_s);
        QVERIFY(countsOf(app).contains(u"16 word"));

        app.type(u"Great \nLook up. "_s);
        QCOMPARE(app.bytes(),
                 cottage().replace("Hall", "Great Hall").replace("A lantren l", "Look up. A lantren l"));
        QCOMPARE(app.steps(), 2);
        QVERIFY(countsOf(app).contains(u"19 word"));
        app.press(u"End"_s);
        app.type(u"\n\nMore."_s);
        QVERIFY(app.bytes().contains("zorb.\r\n\r\nMore.\r\n%%"));
        app.press(u"Ctrl+Z Ctrl+Z"_s);
        QCOMPARE(app.bytes(), cottage());
        QVERIFY(textOf(app)->toPlainText().startsWith(u"Hall\nA lantren") && textOf(app)->hasFocus());
    }

    void aClickBetweenLinesLandsByThePointer()
    {
        Driver app(u"a.wrj"_s,
                   cottage().replace("zorb.", QByteArray("long hall and ").repeated(30) + "zorb."));
        app.press(u"Ctrl+3"_s);
        QTextEdit *text = textOf(app);
        QTextCursor cursor(text->document());
        cursor.setPosition(20);
        const QRect start = text->cursorRect(cursor);
        QSet<int> lines;
        for (int y = start.top() - 1; y < start.top() + 3 * start.height(); ++y) {
            app.press(u"Ctrl+End"_s);
            QTest::mouseClick(text->viewport(), Qt::LeftButton, {}, {start.left(), y});
            QVERIFY2(std::abs(text->cursorRect().left() - start.left()) < start.height(),
                     qPrintable(QString::number(y)));
            QCOMPARE_LT(std::abs(text->cursorRect().center().y() - y), start.height());
            lines.insert(text->cursorRect().top());
        }
        QCOMPARE_GE(lines.size(), 3);
    }

    void noEditCrossesFromOnePassageToTheNext()
    {
        Driver app(u"a.wrj"_s, cottage());
        app.press(u"Ctrl+3"_s);
        const QString whole = textOf(app)->toPlainText();
        QApplication::clipboard()->setText(u"Old\r\nGreat "_s);
        app.press(u"Ctrl+Home End Del Right Backspace Ctrl+Backspace Ctrl+A Del X Ctrl+V Ctrl+X Return"_s);
        textOf(app)->selectAll();
        textOf(app)->textCursor().removeSelectedText(); // as the context menu does
        app.settle();
        QCOMPARE(textOf(app)->toPlainText(), whole);
        QCOMPARE(app.steps(), 0);
        app.press(u"Ctrl+Home Ctrl+V"_s);
        QCOMPARE(app.value(u"L1"_s, u"Name"), u"Old Great Hall"_s);
    }

    void randomTypingLeavesTheTextAndTheWorldAgreed()
    {
        Driver app(u"a.wrj"_s, cottage());
        app.press(u"Ctrl+3"_s);
        QRandomGenerator random(3);
        const QStringList keys =
            u"A B Space Return Backspace Del Left Right Up Down Home End Shift+Left Shift+Down "
            "Ctrl+Backspace Ctrl+Del Ctrl+Z"_s.split(u' ');
        for (int round = 0; round < 120; ++round) {
            app.press(pick(random, keys));
            QStringList texts;
            for (const int room : {1, 0})
                texts << app.zone().name(room) << app.zone().description(room);
            QCOMPARE(textOf(app)->toPlainText().simplified(), texts.join(u' ').simplified());
        }
        app.workspace.history().setIndex(0);
        QCOMPARE(app.bytes(), cottage());
    }

    void thePassIsWorkedFromTheKeyboard()
    {
        Driver app(u"a.wrj"_s, cottage());
        app.press(u"F9"_s);
        QVERIFY(noteOf(app).startsWith(u"Note 1 of 6 “lantren”"));
        QCOMPARE(app.widget<QListWidget>(u"Suggestions"_s)->currentItem()->text(), u"lantern"_s);
        app.press(u"R"_s);
        QVERIFY(noteOf(app).startsWith(u"Note 1 of 4 “the”"));
        QCOMPARE(app.steps(), 1);
        app.press(u"Return"_s);
        QVERIFY(noteOf(app).contains(u"zorb"));
        app.press(u"A"_s);
        QVERIFY(noteOf(app).contains(u"leads west"));
        app.press(u"E"_s);
        app.type(u"south"_s);
        app.press(u"F9"_s);
        QVERIFY(noteOf(app).startsWith(u"Note 1 of 1 “is”"));
        QVERIFY(textOf(app)->toPlainText().endsWith(u"a cup\nIt is is chipped."));
        app.press(u"I"_s);
        QVERIFY(noteOf(app).startsWith(u"No notes"));
        app.press(u"Esc Ctrl+S"_s);
        QVERIFY(textOf(app)->hasFocus());
        QCOMPARE(app.scratch.read(u"a.wrj"_s),
                 cottage().replace("lantren", "lantern").replace("the the", "the").replace("west", "south"));
        QVERIFY(app.scratch.read(u".worldjar/words.wrj"_s).contains("zorb"));
        QVERIFY(app.scratch.read(u".worldjar/proof.wrj"_s).contains("doubled-word"));
        app.press(u"Ctrl+Z"_s);
        QTRY_VERIFY(countsOf(app).contains(u"1 note"));
    }

    void thePassCrossesTheZonesOfANumberedWorld()
    {
        const Scratch source(sourcePath(u"resources/samples/tollgate"_s));
        for (const QString &name : {u"world/wld/12.wld"_s, u"world/mob/30.mob"_s}) {
            QByteArray bytes = source.read(name);
            put(source.path(name), bytes.insert(bytes.indexOf("~\n   ") + 5, "A lantren. "));
        }
        Driver app(source.path());
        app.run("proof.world");
        QVERIFY(noteOf(app).startsWith(u"Note 1 of 2"));
        QCOMPARE(app.workspace.selection().document, app.find(u"world/wld/12.wld"_s));
        app.press(u"N"_s);
        QCOMPARE(app.workspace.selection().document, app.find(u"world/mob/30.mob"_s));
        app.press(u"N"_s);
        QVERIFY(noteOf(app).contains(u"last note"));
        app.press(u"P Return"_s);
        app.settle();
        QVERIFY(app.bytes(u"world/mob/30.mob"_s).contains("   A lantern. He has"));

        app.press(u"Esc Ctrl+Home End"_s);
        const QByteArray rooms = app.bytes(u"world/wld/30.wld"_s);
        app.type(u"~"_s);
        QVERIFY(app.refusal().contains(u'~'));
        QCOMPARE(app.bytes(u"world/wld/30.wld"_s), rooms);
        app.type(u"s"_s); // only at the end of a line does it do harm
        QVERIFY(app.bytes(u"world/wld/30.wld"_s).contains("Tollgate Green~s~"));
    }

    void aLongZoneIsHeldInPartAndReadAsOne()
    {
        constexpr int rooms = 1100;
        QString zone;
        for (int room = 1; room <= rooms; ++room)
            zone +=
                u"Ref: L%1\nName: Room %1\nExits: E→L%2\n\nStone %1.\n%%\n"_s.arg(room).arg(room % rooms + 1);
        Driver app(u"a.wrj"_s, zone.toUtf8());
        app.press(u"Ctrl+3"_s);
        app.settle();
        QCOMPARE(textOf(app)->document()->blockCount(), 2 * ManuscriptText::heldRecords);
        const auto topLine = [&] { return textOf(app)->cursorForPosition({0, 5}).block().text(); };

        app.widget<QScrollBar>(u"Place in the manuscript"_s)->setValue(700);
        app.settle();
        QCOMPARE(topLine(), u"Room 701"_s);
        app.type(u"Top "_s); // at the caret, which was left behind
        QCOMPARE(app.value(u"L1"_s, u"Name"), u"Top Room 1"_s);

        for (int page = 0; page < 20; ++page)
            app.press(u"PgDown"_s);
        QCOMPARE_GT(app.workspace.selectedRecord().record, ManuscriptText::heldRecords);
        app.press(u"Ctrl+End"_s);
        app.type(u" End."_s);
        QVERIFY(app.bytes().endsWith("Stone 1100. End.\n%%\n"));
        app.show(u"a.wrj"_s, u"L500"_s);
        QCOMPARE(textOf(app)->textCursor().block().text(), u"Room 500"_s);
        app.workspace.perform({}, app.world().game().remove(app.world(), app.find(u"a.wrj"_s), {499}));
        app.settle();
        QVERIFY(!textOf(app)->toPlainText().contains(u"Room 500") && countsOf(app).contains(u"099 room"));
    }

    void findsInPlaceBeyondWhatThePageHolds()
    {
        QString zone;
        for (int room = 1; room <= 300; ++room)
            zone += u"Ref: L%1\nName: Room\nExits: E→L%2\n\nA %3 well.\n%%\n"_s.arg(room)
                        .arg(room % 300 + 1)
                        .arg(room % 140 == 0 ? u"dry" : u"wet");
        Driver app(u"a.wrj"_s, zone.toUtf8());
        app.press(u"Ctrl+3 Ctrl+F"_s);
        app.type(u"DRY w"_s);
        app.settle();
        QCOMPARE(textOf(app)->textCursor().selectedText(), u"dry w"_s);
        app.press(u"F3 Esc"_s);
        app.type(u"deep w"_s);
        QCOMPARE(app.bytes(), zone.replace(zone.lastIndexOf(u"dry"), 3, u"deep"_s).toUtf8());
        app.press(u"F3"_s);
        app.settle();
        QCOMPARE(app.selectedRef(), u"L140"_s);
        QVERIFY(!app.window->registry()["view.source"]->isChecked());
    }

    void exitsStandBesideTheProseAndLeadOn()
    {
        Driver app(u"a.wrj"_s, cottage());
        app.press(u"Ctrl+3 Ctrl+Home"_s);
        app.settle();
        QTextEdit *text = textOf(app);
        const int right =
            text->viewport()->width() - int(text->document()->rootFrame()->frameFormat().rightMargin());
        QTest::mouseClick(text->viewport(), Qt::LeftButton, {},
                          {right + 30, text->cursorRect().center().y()});
        QCOMPARE(app.selectedRef(), u"L2"_s);
        QCOMPARE(text->textCursor().block().text(), u"Yard"_s);

        QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(text, &key);
        app.press(u"Up Return"_s);
        QCOMPARE(app.selectedRef(), u"L1"_s);
    }

    void theFontIsTheWritersAndDrawingsKeepTheirColumns()
    {
        Driver app(u"a.wrj"_s, cottage() + "Ref: L3\nName: Sign\nExits:\n\n Ale     2\n Bread   1\n%%\n");
        const auto isFixed = [&app](const QFont &font) {
            return font.family() == app.preferences.fixedFont().family();
        };
        QVERIFY(!isFixed(app.widget(u"Description"_s)->font()));
        app.show(u"a.wrj"_s, u"L3"_s);
        QVERIFY(isFixed(app.widget(u"Description"_s)->font()));
        app.fill(u"Description"_s, u"Gone"_s);
        QVERIFY(!isFixed(app.widget(u"Description"_s)->font()));
        app.press(u"Ctrl+Z"_s);

        app.onDialog([](QDialog &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(17);
            dialog.accept();
        });
        app.run("proof.font");
        app.crash();
        QVERIFY(app.window->open(app.scratch.path()));
        app.press(u"Ctrl+3"_s);
        const QTextDocument *document = textOf(app)->document();
        QCOMPARE(document->defaultFont().pointSize(), 17);
        QVERIFY(isFixed(document->find(u"Bread"_s).charFormat().font()));
        QVERIFY(!isFixed(document->find(u"zorb"_s).charFormat().font()));
    }
};

WORLDJAR_SUITE(ManuscriptTest)
#include "manuscript_test.moc"
