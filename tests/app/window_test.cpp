#include "app/window/document_tabs.h"
#include "core/store/cache.h"
#include "tests/app/driver.h"

#include <QAccessible>

using namespace wj;
using namespace wj::test;

class WindowTest : public QObject
{
    Q_OBJECT
private slots:
    void offersACopyOfTheSample()
    {
        Driver app;
        app.run("file.close");
        app.click(u"WolfMUD Sample"_s);
        app.settle();
        QVERIFY(app.world().root().endsWith(u"Worldjar Sample"));
        QCOMPARE(app.world().size(), 3);
        QVERIFY(QFileInfo(app.world()[0].path()).isWritable());
        for (const QList<Problem> &problems : app.workspace.problems())
            QVERIFY(problems.isEmpty());
        QCOMPARE(app.workspace.problems().size(), 3);
    }

    void asksBeforeLosingChanges()
    {
        Driver app;
        app.press(u"R"_s);
        app.choose(u"Cancel"_s);
        QVERIFY(!app.window->close());
        const QByteArray edited = app.bytes();
        app.choose(u"Save All"_s);
        QVERIFY(app.window->close());
        QCOMPARE(app.scratch.read(u"zones/saltmere.wrj"_s), edited);
        QVERIFY(cache::read(cache::pathFor(app.scratch.path(), app.scratch.path(u"zones/saltmere.wrj"_s))));
    }

    void saveAsKeepsEveryByte()
    {
        for (const QByteArray &bytes : variantsOf("Ref: L1\nExits:\n\nText\n%%\n")) {
            Driver app(u"z.wrj"_s, bytes);
            app.answer({app.scratch.path(u"copy"_s)});
            app.press(u"Ctrl+Shift+S"_s);
            QCOMPARE(app.scratch.read(u"copy.wrj"_s), bytes);
            QVERIFY(app.window->windowTitle().startsWith(u"copy.wrj"));
        }
    }

    void goesToAnythingRunsCommandsAndRestoresTabs()
    {
        Driver app;
        app.press(u"Ctrl+P"_s);
        app.pick(u"sunken"_s);
        QCOMPARE(app.selectedRef(), u"L10"_s);
        app.press(u"Ctrl+P"_s);
        app.pick(u"z=60"_s);
        app.press(u"Ctrl+Shift+P"_s);
        app.pick(u"level: level below"_s);
        app.press(u"Ctrl+PgDown Ctrl+W Ctrl+Shift+T"_s);
        app.run("file.close");
        QVERIFY(app.window->open(app.scratch.path()));
        QCOMPARE(app.only<DocumentTabs>()->openDocuments().size(), 3);
        QCOMPARE(app.map().z(), -30);
    }

    void aPickerStopsAtEitherEnd()
    {
        Driver app;
        app.press(u"Ctrl+P Up PgUp Ctrl+PgDown"_s);
        app.type(u"zzzz"_s);
        app.press(u"Down Up Ctrl+A"_s);
        app.type(u"Ropewalk"_s);
        app.press(u"Down Down Return"_s);
        QTRY_COMPARE(app.selectedRef(), u"L4"_s);
    }

    void revertsOneFileAsAStep()
    {
        Driver app;
        app.press(u"R R"_s);
        const QByteArray edited = app.bytes();
        app.run("file.revert");
        QCOMPARE(app.bytes(), app.scratch.read(u"zones/saltmere.wrj"_s));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(app.bytes(), edited);
    }

    void aLetterInAMenuIsItsMnemonicAndNoTool()
    {
        Driver app;
        app.show(u"maps/lighthouse.txt"_s);
        app.press(u"Return Right Return Del"_s);
        QVERIFY(app.window->isWindowModified());
        app.press(u"Alt+F S"_s);
        QCOMPARE(app.map().tool(), Tool::Brush);
        QTRY_VERIFY(!app.window->isWindowModified());
    }

    void revertingHalfARenameAsksFirst()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L12"_s);
        app.fill(u"Ref"_s, u"FOOT"_s);
        app.choose(u"Revert All"_s);
        app.run("file.revert");
        QVERIFY(!app.window->isWindowModified());
    }

    void undoReturnsToTheRoomOrLevelConcerned()
    {
        Driver app;
        app.show(u"zones/saltmere.wrj"_s, u"L3"_s);
        app.press(u"Ctrl+Up Ctrl+Z"_s);
        QCOMPARE(app.selectedRef(), u"L3"_s);
        app.show(u"maps/lighthouse.txt"_s);
        for (const int z : {60, 0, -30}) {
            app.map().setZ(z);
            app.choose(u"Change Anyway"_s); // stairs lead to each of them
            app.run("level.delete");
            app.press(u"Ctrl+Z"_s);
            QCOMPARE(app.map().z(), z);
            app.answer({});
            app.run("level.duplicate");
            QVERIFY(app.map().z() != z);
            app.press(u"Ctrl+Z"_s);
            QCOMPARE(app.map().z(), z);
        }
    }

    void aPanelsShortcutFocusesItBeforeClosingIt()
    {
        Driver app;
        app.press(u"Alt+2 F6 Alt+2"_s);
        const QWidget *find = app.widget(u"Find"_s);
        QVERIFY(find->hasFocus());
        app.press(u"Alt+2"_s);
        QVERIFY(!find->isVisible());
    }

    void enterInTheShortcutListAsksForKeys()
    {
        Driver app;
        app.onDialog([&](QDialog &dialog) {
            app.type(u"revert to"_s);
            app.press(u"Return Ctrl+F7 Esc"_s);
            dialog.findChild<QLineEdit *>()->setFocus();
            app.type(u"zzz"_s);
            app.press(u"Return F10"_s);
            dialog.reject();
        });
        app.run("edit.shortcuts");
        QCOMPARE(app.window->registry()["file.revert"]->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_F7));
    }

    void opensWhatIsDropped()
    {
        Driver app(u"a.wrj"_s, "Ref: L1\nExits:\n");
        const Scratch other;
        put(other.path(u"b.txt"_s), "<z>3</z>\n[]\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(other.path(u"b.txt"_s))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window.get(), &enter);
        QApplication::sendEvent(app.window.get(), &drop);
        QTRY_COMPARE(app.map().z(), 3);
        QCOMPARE(app.preferences.recentPaths().first(), other.path(u"b.txt"_s));
    }

    void keysCanBeChanged()
    {
        Driver app;
        Actions &actions = app.window->registry();
        QCOMPARE(actions.clash(actions["tool.fill"], QKeySequence(u"B"_s)), actions["tool.brush"]);
        actions.setKeys(actions["tool.fill"], {QKeySequence(u"N"_s)});
        app.crash();
        app.window->open(app.scratch.path(u"maps/lighthouse.txt"_s));
        app.press(u"N"_s);
        QCOMPARE(app.map().tool(), Tool::Fill);
    }

    void everyIconDrawsAndEveryInputHasAName()
    {
        Driver app;
        for (int record = 0; record < app.zone().size(); ++record)
            app.workspace.selectRecord({app.workspace.selection().document, record});
        const auto draws = [](const QIcon &icon) {
            const QImage image = icon.pixmap(16).toImage();
            return icon.isNull()
                   || std::any_of(image.constBits(), image.constBits() + image.sizeInBytes(),
                                  std::identity());
        };
        QStringList faults;
        for (const QAction *action : app.window->registry().all()) {
            if (!draws(action->icon()))
                faults.append(action->objectName());
        }
        for (QWidget *widget : app.window->findChildren<QWidget *>()) {
            const auto *button = qobject_cast<QToolButton *>(widget);
            const bool isPart =
                widget->isWindow() || !widget->parentWidget() || widget->window() != app.window.get()
                || widget->parentWidget()->inherits("QComboBox")
                || widget->parentWidget()->inherits("QTabBar") || widget->parentWidget() == app.window.get()
                || widget->objectName().startsWith(u"qt_");
            const bool isNameless =
                (widget->focusPolicy() & Qt::TabFocus) && !isPart && !widget->focusProxy()
                && !widget->isHidden()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
            if (isNameless || (button && !draws(button->icon())))
                faults.append(u"%1 %2 in %3"_s.arg(widget->metaObject()->className(),
                                                   widget->accessibleName(),
                                                   widget->parentWidget()->metaObject()->className()));
        }
        QCOMPARE(faults.join(u"; "), QString());
    }
};

WORLDJAR_SUITE(WindowTest)
#include "window_test.moc"
