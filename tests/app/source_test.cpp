#include "app/source/source_view.h"
#include "tests/app/driver.h"

#include <QTextBlock>

using namespace wj;
using namespace wj::test;

class SourceTest : public QObject
{
    Q_OBJECT
private slots:
    void typingDisturbsNoOtherByte()
    {
        Driver app(u"z.wrj"_s, "\xEF\xBB\xBFRef: L1\r\nName: a\xC2\xA0\xFF"
                               "b\xE2\x80\xA9\rc\nExits:\r\n\r\nEnd");
        app.press(u"F4 Ctrl+Home Down End"_s);
        app.type(u"d"_s);
        app.press(u"Down End"_s);
        app.type(u"\nStart:"_s);
        app.press(u"Ctrl+End Home Backspace"_s);
        QCOMPARE(app.bytes(), "\xEF\xBB\xBFRef: L1\r\nName: a\xC2\xA0\xFF"
                              "b\xE2\x80\xA9\rcd\nExits:\r\nStart:\r\nEnd");
        QVERIFY(app.widget<QPlainTextEdit>(u"Name"_s)->toPlainText().endsWith(u"cd"));
        app.press(u"Ctrl+Z Ctrl+Z"_s);
        QVERIFY(!app.window->isWindowModified());
    }

    void showsAndTypesInTheStatedEncoding()
    {
        const Scratch game(sourcePath(u"resources/samples/tollgate"_s));
        const QString rooms = u"world/wld/30.wld"_s;
        const QByteArray stock = game.read(rooms);
        put(game.path(rooms), "* Caf\xE9\n" + stock);
        put(game.path(u"world/.worldjar/dialect.wrj"_s), "Encoding: latin1\n");
        Driver app(game.path());
        app.show(rooms);
        app.press(u"F4 Ctrl+Home End"_s);
        auto *view = app.only<SourceView>();
        view->insertPlainText(u"à"_s);
        view->insertPlainText(u"Ł"_s);
        QVERIFY(app.refusal().contains(u"latin1"));
        QTRY_COMPARE(view->document()->firstBlock().text(), u"* Caféà"_s);
        QCOMPARE(app.bytes(rooms), QByteArray("* Caf\xE9\xE0\n" + stock));
    }

    void staysInStepWithTheGridAndIsColoured()
    {
        Driver app(u"m.txt"_s, "<z>0</z>\n. . \n. . \n");
        app.press(u"F4"_s);
        auto *source = app.only<SourceView>();
        QCOMPARE(source->syntaxName(), u"Dragon's Spine Map"_s);
        QTRY_VERIFY(source->document()->begin().layout()->formats().size() > 1);
        app.dragCells({{1, 1}});
        QCOMPARE(source->toPlainText(), u"<z>0</z>\n. . \n. []\n"_s);
        QCOMPARE(source->textCursor().position(), 16);
        source->setFocus();
        app.press(u"Up Home"_s);
        QCOMPARE(app.map().cursor(), QPoint(0, 0));
        app.type(u"~~"_s);
        QCOMPARE(app.map().level().at({0, 0}).text(), u"~~"_s);
    }

    void anEditRecoloursTheLinesBelowIt()
    {
        Driver app(u"z.wrj"_s, "Ref: L1\nName: Hall\nExits:\nStart:\n%%\n");
        app.press(u"F4 Ctrl+Home End"_s);
        auto *source = app.only<SourceView>();
        const auto startIsColoured = [source] {
            return !source->document()->find(u"Start"_s).block().layout()->formats().isEmpty();
        };
        QTRY_VERIFY(startIsColoured());
        source->insertPlainText(u"\n"_s); // a blank line turns the fields below it into prose
        QTRY_VERIFY(!startIsColoured());
        app.press(u"Ctrl+Z"_s);
        QTRY_VERIFY(startIsColoured());
    }

    void coloursOnlyWhatIsInSightOfALargeFile()
    {
        const QByteArray prose = QByteArray(70, 'x').append('\n').repeated(16'000);
        Driver app(u"z.wrj"_s, "Ref: L1\nName: Hall\n%%\nRef: L2\n\n" + prose + "Prose: yes\n%%\nRef: L3\n");
        app.press(u"F4 Ctrl+Home"_s);
        auto *source = app.only<SourceView>();
        const auto isColoured = [source](const QString &text) {
            return !source->document()->find(text).block().layout()->formats().isEmpty();
        };
        QTRY_VERIFY(isColoured(u"Ref: L1"_s));
        QVERIFY(!isColoured(u"Ref: L3"_s));
        app.press(u"Ctrl+End"_s);
        QTRY_VERIFY(isColoured(u"Ref: L3"_s));
        QVERIFY(!isColoured(u"Prose: yes"_s)); // by a blank line a megabyte above
        QVERIFY(!app.window->isWindowModified());
    }

    void opensWithTheSelectedRecordInSight()
    {
        Driver app;
        app.window->resize(1366, 740);
        auto *source = app.only<SourceView>();
        for (const QString &ref : {u"L1"_s, u"L9"_s}) {
            emit app.workspace.reveal({app.world().documents(Document::Map).first()});
            app.press(u"F4 F4"_s);
            app.show(u"zones/saltmere.wrj"_s, ref);
            app.press(u"F4"_s);
            QTest::qWait(20); // for the splitter and the colouring
            QCOMPARE(source->textCursor().block().text().trimmed(), u"Ref: "_s + ref);
            QVERIFY(source->viewport()->rect().contains(source->cursorRect()));
            app.press(u"F4"_s);
        }
    }

    void followsTheFormsRecordBothWays()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L1"_s);
        app.press(u"F4"_s);
        auto *source = app.only<SourceView>();
        QCOMPARE(source->syntaxName(), u"Record Jar"_s);
        QVERIFY(source->find(u"Ropewalk"_s));
        QCOMPARE(app.selectedRef(), u"L4"_s);
        app.show(u"zones/saltmere.wrj"_s, u"M4"_s);
        QCOMPARE(source->textCursor().block().text().trimmed(), u"Ref: M4"_s);
    }
};

WORLDJAR_SUITE(SourceTest)
#include "source_test.moc"
