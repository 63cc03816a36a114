#include "app/forms/record_form.h"
#include "app/source/source_view.h"
#include "app/table/table_model.h"
#include "core/world/rooms.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Random keys, drags and outside changes in the real window.
class MonkeyTest : public QObject
{
    Q_OBJECT

    /// The keys of every command that is on offer just now, so that the monkey finds new features by itself.
    static QStringList liveShortcuts(const Driver &app)
    {
        // The world must stay open, and the list of commands could close it.
        const QStringList spared{u"file.quit"_s, u"go.command"_s};
        QStringList keys;
        for (const QAction *action : app.window->registry().all()) {
            if (action->isEnabled() && !action->shortcut().isEmpty()
                && !spared.contains(action->objectName()))
                keys.append(action->shortcut().toString());
        }
        return keys;
    }

    static void compareViewsWithBytes(const Driver &app)
    {
        const Document &now = app.world()[app.workspace.selection().document];
        if (const auto *source = app.only<SourceView>(); source->isVisible()) {
            const ShownText shown(now.bytes());
            QCOMPARE(source->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'),
                     shown.lines(0, shown.lineCount() - 1));
        }
        if (now.isMap()) {
            QCOMPARE(app.map().map().parts(), MapFile(now.bytes()).parts());
            QCOMPARE(app.widget<QTreeWidget>(u"Levels"_s)->topLevelItemCount(), now.map().heights().size());
            return;
        }
        if (const auto *table = app.only<TableModel>(); table->listing().zone >= 0) {
            const TableModel::Listing &listing = table->listing();
            const auto files = table::filesOf(app.world(), listing.isWholeWorld ? -1 : listing.zone);
            QVERIFY(table->all()
                    == table::idsOf(app.world(), table::rowsOf(app.world(), files, listing.kind)));
        }
        if (&app.world().game() != &wolfmud::game()) {
            if (const auto *graph = app.only<GraphView>(); graph->isVisible() && graph->document() >= 0)
                QCOMPARE(graph->picture().rooms().size(),
                         recordsOf(app.world(), graph->document(), RecordKind::Location).size());
            return;
        }
        const Zone fresh{Jar(now.bytes())};
        QCOMPARE(now.jar().spans(), fresh.jar().spans());
        if (app.only<GraphView>()->isVisible())
            QCOMPARE(app.only<GraphView>()->picture().rooms().size(),
                     fresh.recordsOf(RecordKind::Location).size());
        const int record = app.workspace.selectedRecord().record;
        if (record < 0 || !now.isZone() || !app.only<RecordForm>()->isVisible()
            || !app.workspace.selection().several.isEmpty())
            return;
        const auto *prose = app.widget<QPlainTextEdit>(u"Description"_s);
        if (!prose->hasFocus()
            && !prose->parentWidget()->parentWidget()->findChildren<Banner *>().first()->isVisible())
            QCOMPARE(prose->toPlainText().simplified(), fresh.jar()[record].description().simplified());
    }

private slots:
    void aMonkeyLeavesEveryViewAgreeingAndUndoesToTheStart_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<int>("seed");
        const int seeds = qMax(qEnvironmentVariableIntValue("WORLDJAR_MONKEYS"), takesFewerRounds() ? 1 : 3);
        for (int seed = 1; seed <= seeds; ++seed) {
            for (const char *sample : {"saltmere", "tollgate"})
                QTest::addRow("%s %d", sample, seed) << QString::fromLatin1(sample) << seed;
        }
    }
    void aMonkeyLeavesEveryViewAgreeingAndUndoesToTheStart()
    {
        QFETCH(QString, sample);
        QFETCH(int, seed);
        Driver app(sourcePath(u"resources/samples/"_s + sample));
        QRandomGenerator random(seed);
        const World original = app.world();
        // Keys that views take for themselves, and those that should come often.
        const QStringList keys =
            u"Up Down Left Right Shift+Down Return Del Backspace Tab Tab Esc F6 Ctrl+A Ctrl+Z Ctrl+Y"_s.split(
                u' ');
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
            else if (choice < 4 && canvas->isVisible())
                app.drag(canvas->viewport(), {somewhere(), somewhere()});
            else if (choice == 4)
                app.only<SourceView>()->setFocus();
            else if (choice == 5 && !app.world()[id].isMap() && app.world()[id].records().size() > 0)
                app.workspace.revealRecord(
                    {id, random.bounded(app.world()[id].records().size())},
                    pick(random, u"Name Exits Description Health Inventory"_s.split(u' ')));
            else if (choice < 9)
                app.type(pick(random, QStringList{u"é a"_s, u"%%"_s, u": "_s, u"@FOLK"_s, u"5"_s}));
            else if (choice == 9 && turn % 5 == 0 && !app.world()[id].isModified()) {
                const QByteArray changed = app.bytes() + "// outside\n";
                put(app.world()[id].path(), changed);
                QTRY_VERIFY(app.world()[id].savedBytes() == changed
                            || !app.banner("outsideChanges").isEmpty());
            } else
                app.press(pick(random, choice < 13 ? keys : liveShortcuts(app)));
            while (QWidget *popup = QApplication::activePopupWidget())
                random.bounded(5) ? app.press(pick(random, u"Return Return Up Down PgDown Tab"_s.split(u' ')))
                                  : void(popup->close());
            QApplication::processEvents();
            if (app.workspace.selection().document < 0)
                emit app.workspace.reveal({0}); // the last tab was closed
            compareViewsWithBytes(app);
            if (QTest::currentTestFailed())
                return;
        }
        emit app.workspace.flushRequested();
        QVERIFY(app.steps() > 3);
        app.workspace.history().setIndex(0);
        for (DocumentId id = 0; id < app.world().size(); ++id)
            QCOMPARE(QByteArray(app.world()[id].bytes()).replace("// outside\n", ""),
                     id < original.size() ? original[id].bytes() : QByteArray());
    }
};

WORLDJAR_SUITE(MonkeyTest)
#include "monkey_test.moc"
