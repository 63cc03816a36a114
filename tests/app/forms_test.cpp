#include "app/forms/contents_tree.h"
#include "app/forms/record_form.h"
#include "app/widgets/transcript.h"
#include "tests/app/driver.h"

#include <QTextBlock>

using namespace wj;
using namespace wj::test;

namespace {

class Town : public Driver
{
public:
    explicit Town(const QString &ref) { show(u"zones/saltmere.wrj"_s, ref); }
};

} // namespace

class FormsTest : public QObject
{
    Q_OBJECT
private slots:
    void typingReachesThePreviewAndTheSavedFile()
    {
        Town app(u"L2"_s);
        const QByteArray original = app.bytes();
        app.widget(u"Description"_s)->setFocus();
        app.press(u"Ctrl+End Backspace"_s);
        app.type(u", café too."_s);
        QVERIFY(app.widget<Transcript>(u"What a player sees"_s)->toPlainText().contains(u"café too."));
        QVERIFY(app.window->isWindowModified());
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s),
                 QByteArray(original).replace("every seaward window.", "every seaward window, café too."));
        QCOMPARE(app.steps(), 1);
        app.press(u"Ctrl+Z Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s), original);
        QVERIFY(!app.widget<QPlainTextEdit>(u"Description"_s)->toPlainText().contains(u"café"));
    }

    void textTypedAndDeletedLeavesNoTrace()
    {
        Town app(u"L1"_s);
        const QByteArray original = app.bytes();
        app.widget(u"Description"_s)->setFocus();
        app.type(u"Some extra words "_s);
        app.press(QStringList(17, u"Backspace"_s).join(u' '));
        QCOMPARE(app.bytes(), original);
        QCOMPARE(app.steps(), 0);
    }

    void editsExitsWithoutAnArrowBeingTyped()
    {
        Town app(u"L2"_s);
        app.click(u"Exits: Add Exit"_s);
        app.type(u"stable\n"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"N→L3 S→L1 NE→L15"_s);
        app.click(u"Remove Exits 1"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"S→L1 NE→L15"_s);
        app.click(u"Stable yard"_s);
        QCOMPARE(app.selectedRef(), u"L15"_s);
        app.press(u"Alt+Left"_s);
        QCOMPARE(app.selectedRef(), u"L2"_s);
    }

    void typedBoxesRefuseWhatTheGameWouldMisread()
    {
        Town app(u"N3"_s);
        app.fill(u"Door: Swings back after"_s, u"5"_s);
        QCOMPARE(app.value(u"N3"_s, u"Door"), u"EXIT→D RESET→2m"_s);
        app.type(u"s"_s);
        app.click(u"Starts open"_s);
        QCOMPARE(app.value(u"N3"_s, u"Door"), u"EXIT→D RESET→5s OPEN→TRUE"_s);
        app.show(u"zones/saltmere.wrj"_s, u"O1"_s);
        app.fill(u"Vetoes 1"_s, u"No: never"_s);
        QCOMPARE(app.value(u"O1"_s, u"Vetoes"), u"GET→No never"_s);
        QVERIFY(std::ranges::any_of(app.window->findChildren<Banner *>(),
                                    [](const Banner *banner) { return banner->text().contains(u"colon"); }));
    }

    void aRefusedNumberKeepsTheOldOneAndSavingSaysSo()
    {
        Town app(u"FOLK"_s);
        const QByteArray before = app.bytes();
        app.fill(u"Health: Maximum"_s, u"1,000"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s), before);
        QTRY_VERIFY(app.refusal().contains(u"Health was not kept"));
    }

    void aRefusalInOneBoxNeitherHidesNorHoldsUpAnother()
    {
        Town app(u"FOLK"_s);
        app.fill(u"Health: Maximum"_s, u"1,000"_s);
        app.fill(u"Health: Heals by"_s, u"5"_s);
        app.press(u"Ctrl+S"_s);
        QVERIFY(app.value(u"FOLK"_s, u"Health").contains(u"RESTORE→5"));
        QTRY_VERIFY(app.refusal().contains(u"Maximum: Give a whole number."));
        app.show(u"zones/saltmere.wrj"_s, u"M1"_s);
        app.fill(u"OnAction 1"_s, u"SAY Well: no"_s);
        app.fill(u"OnAction 2"_s, u"SAY Yes"_s);
        QVERIFY(app.value(u"M1"_s, u"OnAction").startsWith(u"SAY Well no : SAY Yes"));
    }

    void whatIsHalfTypedNeverReachesTheNextRecord()
    {
        Town app(u"L2"_s);
        const auto bytesOf = [&](const QString &ref) {
            return app.zone().jar()[app.zone().find(ref)].range().in(app.bytes()).toByteArray();
        };
        const QByteArray before = bytesOf(u"L2"_s);
        for (const auto &[ref, box, text] :
             {std::tuple(u"FOLK"_s, u"Body 1: name"_s, u"back"_s), {u"L1"_s, u"Exits 1"_s, u"ale"_s}}) {
            app.show(u"zones/saltmere.wrj"_s, ref);
            app.fill(box, text);
            app.show(u"zones/saltmere.wrj"_s, u"L2"_s);
            QVERIFY(!QApplication::activePopupWidget());
            QCOMPARE(bytesOf(u"L2"_s), before);
        }
    }

    void aDescriptionMayHoldTheSeparator()
    {
        Town app(u"L2"_s);
        app.fill(u"Description"_s, u"Above.\n\n%%\n\nBelow."_s);
        QVERIFY(app.bytes().contains("\nAbove.\n\n %%\n\nBelow.\n%%\n"));
    }

    void tabTakesARoomFoundByNameButKeepsATypedRef()
    {
        Town app(u"L2"_s);
        app.fill(u"Exits 1"_s, u"lamp ro"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"N→L3 S→L1"_s);
        app.press(u"Tab"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"N→L14 S→L1"_s);
        QVERIFY(!QApplication::activePopupWidget());
        app.fill(u"Exits 2"_s, u"5"_s);
        app.press(u"Tab"_s);
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"N→L14 S→5"_s);
    }

    void deletingAPrototypeLeavesOverridesAlone()
    {
        Driver app(u"z.wrj"_s, "Ref: Z\nZone: z\n%%\nRef: T\nReset: AFTER→1m JITTER→2m\n%%\nRef: O1\nName: "
                               "x\nReset: AFTER→5m @T\n");
        app.show(u"z.wrj"_s, u"T"_s);
        app.choose(u"Delete"_s);
        app.run("record.delete");
        QCOMPARE(app.value(u"O1"_s, u"Reset"), u"AFTER→5m JITTER→2m"_s);
    }

    void overridesAndRevertsWhatIsInherited()
    {
        Town app(u"M2"_s);
        QCOMPARE(app.widget<QLineEdit>(u"Health: Maximum"_s)->placeholderText(), u"24"_s);
        app.fill(u"Health: Maximum"_s, u"50"_s);
        QCOMPARE(app.value(u"M2"_s, u"Health"), u"MAXIMUM→50 @FOLK"_s);
        app.click(u"Override"_s);
        QCOMPARE(app.value(u"M2"_s, u"Health").count(u"MAXIMUM"), 1);
        app.press(u"Ctrl+Z"_s);
        app.click(u"Revert"_s);
        QCOMPARE(app.value(u"M2"_s, u"Health"), u"@FOLK"_s);
        app.click(u"From FOLK"_s);
        app.fill(u"Health: Maximum"_s, u"7"_s);
        app.press(u"Alt+Left"_s);
        QCOMPARE(app.widget<QLineEdit>(u"Health: Maximum"_s)->placeholderText(), u"7"_s);
    }

    void offersDamageForDice()
    {
        Town app(u"O4"_s);
        app.fill(u"Damage"_s, u"1d6+2"_s);
        app.click(u"Write 3+5"_s);
        QCOMPARE(app.value(u"O4"_s, u"Damage"), u"3+5"_s);
    }

    void renamesEverywhereEvenWhenSavedMidTyping()
    {
        Town app(u"L12"_s);
        app.fill(u"Ref"_s, u"TOWER"_s);
        app.press(u"F12"_s);
        QVERIFY(app.scratch.read(u"zones/sea_caves.wrj"_s).contains("U→SALTMERE:TOWER"));
        QCOMPARE(app.steps(), 1);
    }

    void aRefMayPassThroughOneThatIsTaken()
    {
        Town app(u"L12"_s);
        const QByteArray before = app.bytes();
        app.fill(u"Ref"_s, u"L"_s);
        QTRY_COMPARE(app.selectedRef(), u"L"_s);
        app.type(u"1"_s);
        QTRY_COMPARE(app.bytes(), before);
        app.type(u"00"_s);
        app.press(u"Tab"_s);
        QCOMPARE(app.selectedRef(), u"L100"_s);
        QCOMPARE(app.steps(), 1);

        app.fill(u"Ref"_s, u"L1"_s);
        app.press(u"Tab"_s);
        QCOMPARE(app.selectedRef(), u"L100"_s);
        app.show(u"zones/saltmere.wrj"_s, u"L2"_s);
        QVERIFY(app.refusal().contains(u"L1 is taken"));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), before);
    }

    void aNewThingIsNamedAndDescribedByTypingStraightOn()
    {
        Town app(u"L2"_s);
        app.press(u"Ctrl+Shift+I Ctrl+Shift+I"_s);
        app.type(u"an oak chest"_s);
        app.press(u"Tab"_s);
        app.type(u"A rough box."_s);
        QCOMPARE(app.value(app.selectedRef(), u"Name"), u"an oak chest"_s);
        QCOMPARE(app.value(app.selectedRef(), u"Aliases"), u"+OAK CHEST"_s);
        QVERIFY(app.bytes().contains("\n\nA rough box.\n"));
        app.press(u"Ctrl+I Esc"_s);
        QVERIFY(!QApplication::activePopupWidget());
        app.widget(u"Aliases"_s)->setFocus();
        app.press(u"Alt+Return R"_s);
        QVERIFY(!app.bytes().contains("+OAK"));
    }

    void deletingNamesWhatPointsThere()
    {
        Town app(u"L3"_s);
        QString question;
        app.onDialog([&](QDialog &dialog) {
            question = static_cast<QMessageBox &>(dialog).text();
            app.press(u"Return"_s);
        });
        app.press(u"Del"_s);
        QVERIFY(question.contains(u"L2 Chapel Lane (North)"));
        QCOMPARE(app.value(u"L2"_s, u"Exits"), u"S→L1"_s);
    }

    void draggingMovesAThingAndRefusesACycle()
    {
        Town app(u"O2"_s);

        for (QTabWidget *tabs : app.window->findChildren<QTabWidget *>())
            tabs->setCurrentIndex(tabs->accessibleName() == u"Records" ? 1 : 0);
        auto *tree = app.widget<ContentsTree>(u"Contents"_s);
        const auto dropOn = [&](const QString &title) {
            const QPoint at =
                tree->visualItemRect(tree->findItems(title, Qt::MatchStartsWith | Qt::MatchRecursive).first())
                    .center();
            const std::unique_ptr<QMimeData> data(tree->model()->mimeData({tree->currentIndex()}));
            QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QApplication::sendEvent(tree->viewport(), &enter);
            QApplication::sendEvent(tree->viewport(), &drop);
        };
        dropOn(u"L2 "_s);
        QCOMPARE(app.value(u"L2"_s, u"Inventory"), u"O2"_s);
        QCOMPARE(app.value(u"O1"_s, u"Inventory"), u"O3"_s);
        app.show(u"zones/saltmere.wrj"_s, u"O1"_s);
        dropOn(u"O3 "_s);
        QVERIFY(!app.refusal().isEmpty());
        QCOMPARE(app.steps(), 1);
    }

    void marksMisspellingsUntilTheyJoinTheWorldsWords()
    {
        Town app(u"L2"_s);
        app.fill(u"Description"_s, u"The zorbly lane"_s);
        auto *text = app.widget<QPlainTextEdit>(u"Description"_s);
        QTRY_COMPARE(text->document()->begin().layout()->formats().value(0).start, 4);
        QTextCursor cursor(text->document());
        cursor.setPosition(6);
        emit text->customContextMenuRequested(text->cursorRect(cursor).center());
        const QList<QAction *> actions = QApplication::activePopupWidget()->actions();
        (*std::ranges::find(actions, u"Add to the World’s Words"_s, &QAction::text))->trigger();
        app.press(u"Esc Ctrl+S"_s);
        QVERIFY(text->document()->begin().layout()->formats().isEmpty());
        QVERIFY(app.scratch.read(u".worldjar/words.wrj"_s).contains("zorbly"));
    }

    void aPlainJarGetsThePlainForm()
    {
        Driver app(u"config.wrj"_s, "Server.Port: 4001\r\n\r\nHello\r\n");
        app.fill(u"Server.Port"_s, u"4002"_s);
        QCOMPARE(app.bytes(), "Server.Port: 4002\r\n\r\nHello\r\n");
        QVERIFY(!app.only<GraphView>()->isVisible());
    }

    void visitingEveryRealRecordChangesNothing()
    {
        NEEDS_CORPUS();
        Driver app(corpusPath(u"wolfmud/zones"_s));
        int visited = 0;
        for (const DocumentId id : app.world().documents(Document::ZoneFile)) {
            emit app.workspace.reveal({id});
            for (int record = 0; record < app.zone().size(); ++record, ++visited) {
                app.workspace.selectRecord({id, record});
                for (const QString &field : app.zone().jar()[record].names())
                    app.only<RecordForm>()->focusField(field);
            }
        }
        QCOMPARE(visited, 263);
        QCOMPARE(app.workspace.history().count(), 0);
    }
};

WORLDJAR_SUITE(FormsTest)
#include "forms_test.moc"
