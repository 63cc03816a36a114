#include "app/source/source_view.h"
#include "core/store/files.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

namespace {

QByteArray twoRooms(const QByteArray &first = "Hall", const QByteArray &second = "Yard")
{
    return "Ref: L1\nName: " + first + "\nExits:\n%%\nRef: L2\nName: " + second + "\nExits:\n%%\n";
}

} // namespace

class SafetyTest : public QObject
{
    Q_OBJECT
private slots:
    void offersBackTypingAndNewFilesAfterACrash()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.answer({u"new"_s});
        app.press(u"Ctrl+Shift+N T"_s);
        app.type(u"up"_s);
        const QByteArray map = app.bytes();
        QVERIFY(map.contains("\nup"));
        app.crash();
        QVERIFY(app.banner("recovery").contains(u"z.wrj"));
        app.click(u"Restore"_s);
        QCOMPARE(app.bytes(u"z.wrj"_s), twoRooms("Crypt"));
        QCOMPARE(app.bytes(u"maps/new.txt"_s), map);
        app.press(u"Ctrl+Alt+S"_s);
        app.crash();
        QCOMPARE(app.banner("recovery"), QString());
    }

    void offersBackARefThatWasStillBeingTyped()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Ref"_s, u"HALL"_s);
        QTRY_COMPARE(app.selectedRef(), u"HALL"_s);
        app.crash();
        app.click(u"Restore"_s);
        QCOMPARE(app.bytes(u"z.wrj"_s), twoRooms().replace("L1", "HALL"));
    }

    void levelCommentsAreJournalledAsTypedAndCancelTakesThemBack()
    {
        const QByteArray map = "<z>0</z>\n[]\n";
        Driver app(u"m.txt"_s, map);
        QByteArray whileOpen;
        app.onDialog([&](QDialog &dialog) {
            QTest::keyClicks(dialog.focusWidget(), u"Mind the gap"_s);
            whileOpen = app.bytes();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        app.run("level.comments");
        QVERIFY(whileOpen.contains("Mind the gap"));
        QCOMPARE(app.bytes(), map);
        QCOMPARE(app.workspace.history().count(), 0);
    }

    void acceptedLevelCommentsAreOneStep()
    {
        Driver app(u"m.txt"_s, "<z>0</z>\n[]\n");
        app.onDialog([](QDialog &dialog) {
            QTest::keyClicks(dialog.focusWidget(), u"Mind the gap"_s);
            QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        app.run("level.comments");
        QCOMPARE(app.bytes(), "//Mind the gap\n<z>0</z>\n[]\n");
        QCOMPARE(app.steps(), 1);
    }

    void discardedWorkIsNotOfferedBack()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        app.choose(u"Discard"_s);
        app.run("file.close");
        app.crash();
        QCOMPARE(app.banner("recovery"), QString());
    }

    void reloadsAnUnmodifiedFileAsAStep()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.show(u"z.wrj"_s, u"L2"_s);
        for (const QByteArray &bytes : {"Ref: L0\nExits:\n%%\n" + twoRooms(), twoRooms("Attic")}) {
            QVERIFY(writeFile(app.scratch.path(u"z.wrj"_s), bytes)); // by renaming, as git does
            QTRY_COMPARE(app.bytes(), bytes);
            QCOMPARE(app.selectedRef(), u"L2"_s);
            QVERIFY(!app.window->isWindowModified());
        }
        app.press(u"Ctrl+Z Ctrl+Z"_s);
        QCOMPARE(app.bytes(), twoRooms());
    }

    void theSelectionFollowsARecordThatAReloadMoves()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        const QByteArray swapped = "Ref: L2\nName: Yard\nExits:\n%%\nRef: L1\nName: Hall\nExits:\n%%\n";
        QVERIFY(writeFile(app.scratch.path(u"z.wrj"_s), swapped));
        QTRY_COMPARE(app.bytes(), swapped);
        QCOMPARE(app.selectedRef(), u"L1"_s);
    }

    void aMapAndItsPinnedZoneCanChangeAtOnce()
    {
        Driver app;
        const DocumentId map = app.find(u"maps/lighthouse.txt"_s);
        const DocumentId zone = app.find(u"zones/saltmere.wrj"_s);
        emit app.workspace.reveal(Place::of(map, {{21, 8}, 0}));
        const QLabel *status = app.window->findChild<QLabel *>("status");
        QVERIFY(status->text().contains(u"L12"));
        app.workspace.perform(u"Reload"_s,
                              Edit{{map, {Splice{{}, "// new\n"}}},
                                   {zone, {Splice{{0, app.world()[zone].bytes().size()}, twoRooms()}}}});
        QVERIFY(!status->text().contains(u"L12"));
    }

    void noticesNewAndDeletedFiles()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        put(app.scratch.path(u"more/m.txt"_s), "<z>0</z>\n[]\n");
        QTRY_VERIFY(app.find(u"more/m.txt"_s) >= 0);
        QVERIFY(QFile::remove(app.scratch.path(u"z.wrj"_s)));
        QTRY_VERIFY(app.world().documents(Document::ZoneFile).isEmpty());
        app.press(u"Ctrl+Z Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms());
    }

    void mergesDifferentRecordsAndAsksAboutTheSame()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(u"z.wrj"_s), twoRooms("Hall", "Garden"));
        QTRY_VERIFY(!app.banner("outsideChanges").isEmpty());
        app.click(u"Merge"_s);
        QCOMPARE(app.bytes(), twoRooms("Crypt", "Garden"));

        put(app.scratch.path(u"z.wrj"_s), twoRooms("Tomb", "Garden"));
        QTRY_VERIFY(app.banner("outsideChanges").contains(u"same place"));
        app.choose(u"Cancel"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Tomb", "Garden"));
        app.choose(u"Overwrite"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Crypt", "Garden"));
        QCOMPARE(app.banner("outsideChanges"), QString());
    }

    void savingOffersToMerge()
    {
        Driver app(u"z.wrj"_s, twoRooms());
        app.fill(u"Name"_s, u"Crypt"_s);
        put(app.scratch.path(u"z.wrj"_s), twoRooms("Hall", "Garden"));
        app.choose(u"Merge and Save"_s);
        app.press(u"Ctrl+S"_s);
        QCOMPARE(app.scratch.read(u"z.wrj"_s), twoRooms("Crypt", "Garden"));
        QVERIFY(!app.window->isWindowModified());
    }

    void aSaveThatFailsPartWaySaysWhatWasWrittenAndRetries()
    {
        Driver app;
        app.press(u"R"_s);
        app.show(u"maps/lighthouse.txt"_s);
        app.press(u"Return"_s);
        QVERIFY(QDir(app.scratch.path(u"zones"_s)).removeRecursively());
        put(app.scratch.path(u"zones"_s), "a file where the folder was");
        QString said;
        app.onDialog([&](QDialog &dialog) {
            said = static_cast<QMessageBox &>(dialog).text();
            QCOMPARE(app.world().modifiedDocuments(), QList{app.find(u"zones/saltmere.wrj"_s)});
            QFile::remove(app.scratch.path(u"zones"_s));
            app.press(u"Return"_s);
        });
        app.press(u"Ctrl+Alt+S"_s);
        QVERIFY2(said.contains(u"saltmere.wrj was not saved")
                     && said.contains(u"Saved so far: lighthouse.txt"),
                 qPrintable(said));
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s), app.bytes(u"zones/saltmere.wrj"_s));
    }

    void offersToConvertUtf16()
    {
        Driver app(u"z.wrj"_s, QStringEncoder(QStringEncoder::Utf16LE,
                                              QStringEncoder::Flag::WriteBom)(toText(twoRooms())));
        QVERIFY(app.banner("outsideChanges").contains(u"UTF-16"));
        app.click(u"Convert to UTF-8"_s);
        QCOMPARE(app.bytes(), twoRooms());
    }

    void aMonkeyLeavesEveryViewAgreeingAndUndoesToTheStart_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qMax(qEnvironmentVariableIntValue("WORLDJAR_MONKEYS"), 3); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void aMonkeyLeavesEveryViewAgreeingAndUndoesToTheStart()
    {
        QFETCH(int, seed);
        Driver app;
        QRandomGenerator random(seed);
        const World original = app.world();
        const QStringList keys =
            u"Up Down Left Right Ctrl+Up Ctrl+Left Ctrl+Right Shift+Down Return Del Backspace Tab Tab Esc B "
            u"L M F E R W T X Z J D O Ctrl+Z Ctrl+Z Ctrl+Y "
            u"Ctrl+Alt+S Ctrl+Alt+M Ctrl+Alt+I Ctrl+Shift+D Ctrl+Shift+Del Ctrl+PgDown Ctrl+A F8 Ctrl+. F5 Alt+Left Alt+3"_s
                .split(u' ');
        QTimer dismisser;
        dismisser.callOnTimeout([&] {
            // A button's menu runs its own loop, inside the key press that opened it.
            if (QWidget *popup = QApplication::activePopupWidget();
                popup && QThread::currentThread()->loopLevel() > 0)
                popup->close();
            if (QWidget *dialog = QApplication::activeModalWidget();
                dialog && !dialog->inherits("QProgressDialog"))
                QTest::keyClick(dialog,
                                dialog->inherits("QMessageBox")
                                        && !static_cast<QMessageBox *>(dialog)->text().contains(u"not saved")
                                    ? Qt::Key_Return
                                    : Qt::Key_Escape);
        });
        dismisser.start(2);
        app.press(u"F4"_s);
        for (int turn = 0; turn < 250; ++turn) {
            const DocumentId id = app.workspace.selection().document;
            Canvas *canvas =
                app.world()[id].isMap() ? static_cast<Canvas *>(app.only<GridView>()) : app.only<GraphView>();
            const auto somewhere = [&] {
                return QPoint(random.bounded(1, canvas->viewport()->width()),
                              random.bounded(1, canvas->viewport()->height()));
            };
            const int choice = random.bounded(20);
            if (choice == 0)
                emit app.workspace.reveal({random.bounded(original.size())});
            else if (choice < 4)
                app.drag(canvas->viewport(), {somewhere(), somewhere()});
            else if (choice == 4)
                app.only<SourceView>()->setFocus();
            else if (choice == 5 && !app.world()[id].isMap() && app.zone().size() > 0)
                emit app.workspace.reveal(
                    Place::of({id, random.bounded(app.zone().size())},
                              pick(random, u"Name Exits Description Health Inventory"_s.split(u' '))));
            else if (choice < 9)
                app.type(pick(random, QStringList{u"é a"_s, u"%%"_s, u": "_s, u"@FOLK"_s, u"5"_s}));
            else if (choice == 9 && turn % 5 == 0 && !app.world()[id].isModified()) {
                const QByteArray changed = app.bytes() + "// outside\n";
                put(app.world()[id].path(), changed);
                QTRY_VERIFY(app.world()[id].savedBytes() == changed
                            || !app.banner("outsideChanges").isEmpty());
            } else
                app.press(pick(random, keys));
            while (QWidget *popup = QApplication::activePopupWidget())
                random.bounded(5) ? app.press(pick(random, u"Return Return Up Down PgDown Tab"_s.split(u' ')))
                                  : void(popup->close());
            QApplication::processEvents();

            const Document &now = app.world()[app.workspace.selection().document];
            const ShownText shown(now.bytes());
            QCOMPARE(
                app.only<SourceView>()->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'),
                shown.lines(0, shown.lineCount() - 1));
            if (now.isMap()) {
                QCOMPARE(app.map().map().parts(), MapFile(now.bytes()).parts());
                QCOMPARE(app.widget<QTreeWidget>(u"Levels"_s)->topLevelItemCount(),
                         now.map().heights().size());
                continue;
            }
            const Zone fresh{Jar(now.bytes())};
            QCOMPARE(now.jar().spans(), fresh.jar().spans());
            QCOMPARE(app.only<GraphView>()->picture().rooms().size(),
                     fresh.recordsOf(RecordKind::Location).size());
            if (const int record = app.workspace.selection().record;
                record >= 0 && !app.widget(u"Description"_s)->hasFocus()
                && !app.widget(u"Description"_s)
                        ->parentWidget()
                        ->parentWidget()
                        ->findChildren<Banner *>()
                        .first()
                        ->isVisible())
                QCOMPARE(app.widget<QPlainTextEdit>(u"Description"_s)->toPlainText().simplified(),
                         fresh.jar()[record].description().simplified());
        }
        emit app.workspace.flushRequested();
        QVERIFY(app.steps() > 3);
        app.workspace.history().setIndex(0);
        for (DocumentId id = 0; id < app.world().size(); ++id)
            QCOMPARE(app.world()[id].bytes(), id < original.size() ? original[id].bytes() : QByteArray());
    }
};

WORLDJAR_SUITE(SafetyTest)
#include "safety_test.moc"
