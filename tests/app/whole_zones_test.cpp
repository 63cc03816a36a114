#include "core/edits/transfer.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Renumbering, exporting and importing a zone in the real window, and narrowing Problems to one.
class WholeZonesWindowTest : public QObject
{
    Q_OBJECT

    /// Fills the first dialog's boxes, and keeps the notes of the preview that follows before answering
    /// it.
    static void fillIn(Driver &app, const QStringList &texts, QString &notes, Qt::Key answer = Qt::Key_Return)
    {
        app.onDialog([&app, &notes, texts, answer](QDialog &dialog) {
            const QList<QLineEdit *> boxes = dialog.findChildren<QLineEdit *>();
            for (qsizetype box = 0; box < texts.size(); ++box)
                boxes[box]->setText(texts[box]);
            QTest::keyClick(boxes.last(), Qt::Key_Return);
            app.onDialog([&notes, answer](QDialog &preview) {
                notes = preview.findChild<QPlainTextEdit *>()->toPlainText();
                QTest::keyClick(&preview, answer);
            });
        });
    }

    static QString zonesIn(Driver &app) { return toText(app.bytes(u"world/zon/index"_s)).simplified(); }

private slots:
    void aZoneIsExportedImportedRenumberedAndUndone()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        const Scratch parcel;
        QString notes;
        fillIn(app, {parcel.path(), u"7"_s}, notes);
        app.run("zone.export");
        QVERIFY(contentsOf(parcel.path(u"zon/7.zon"_s)).startsWith("#7\nNone.~\nTollgate~\n700 799 "));

        fillIn(app, {parcel.path(u"wld/7.wld"_s), u"40"_s}, notes, Qt::Key_Escape);
        app.run("zone.import");
        QVERIFY(notes.contains(u"these files: zon/40.zon"));
        QCOMPARE(app.steps(), 0);
        fillIn(app, {parcel.path(u"wld/7.wld"_s), u"40"_s}, notes);
        app.run("zone.import");
        QCOMPARE(zonesIn(app), u"12.zon 30.zon 40.zon $"_s);

        auto *tree = app.widget<QTreeWidget>(u"World files"_s);
        QCOMPARE(tree->currentItem()->text(0).left(11), u"40 Tollgate"_s);
        tree->setFocus();
        QContextMenuEvent byKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(tree, &byKey);
        fillIn(app, {u"20"_s}, notes);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_R);
        app.settle();
        QCOMPARE(zonesIn(app), u"12.zon 20.zon 30.zon $"_s);
        QCOMPARE(zoneTitle(app.world(), app.workspace.selection().document), u"20 Tollgate"_s);
        QCOMPARE(app.widget<QTabBar>(u"Open files"_s)->count(), 2);
        app.run("edit.undo");
        QCOMPARE(zonesIn(app), u"12.zon 30.zon 40.zon $"_s);
        app.run("edit.redo");
        QCOMPARE(zoneTitle(app.world(), app.workspace.selection().document), u"20 Tollgate"_s);
        app.run("edit.undo");
        app.run("edit.undo");
        QVERIFY(app.world().modifiedDocuments().isEmpty());
    }

    void problemsNarrowToThisZoneOrToWhatIsNew()
    {
        const Scratch folder(sourcePath(u"resources/samples/tollgate"_s));
        const QString rooms = u"world/wld/30.wld"_s;
        put(folder.path(rooms), folder.read(rooms).replace("-1 3004", "-1 3060"));
        Driver app(folder.path());
        app.press(u"Alt+1"_s);
        app.settle();
        const auto shownAfterTicking = [&](const QString &text) {
            app.settle();
            for (QCheckBox *box : app.window->findChildren<QCheckBox *>()) {
                if (box->text() == text)
                    QTest::keyClick(box, Qt::Key_Space);
            }
            return app.widget<QTreeView>(u"Problems"_s)->model()->rowCount();
        };
        QCOMPARE(shownAfterTicking(u"New"_s), 0);
        // The old problem stays old under another number.
        const RecordAddress room{app.find(rooms), app.workspace.problems(app.find(rooms)).first().record};
        QVERIFY(app.workspace.perform({}, transfer::setKey(app.world(), room, u"3000"_s)));
        const DocumentId other = app.find(u"world/zon/12.zon"_s);
        QVERIFY(app.workspace.perform(
            {}, replaceFile(app.world(), other,
                            app.bytes(u"world/zon/12.zon"_s).replace("S\n$", "M 0 9 1 1204\nS\n$"))));
        QCOMPARE(shownAfterTicking({}), 1);
        QCOMPARE(shownAfterTicking(u"This zone"_s), 0);
        app.workspace.revealRecord({app.find(u"world/mob/30.mob"_s), 0});
        QCOMPARE(shownAfterTicking(u"New"_s), 1);
        QCOMPARE(shownAfterTicking(u"This zone"_s), 2);
    }
};

WORLDJAR_SUITE(WholeZonesWindowTest)
#include "whole_zones_test.moc"
