#include "app/window/application.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// Panels, views and dialogs are found through the window's actions and children, so new ones are covered
/// too.
class ScreensTest : public QObject
{
    Q_OBJECT

    /// 1920x1080 at 200%, and 1366x768, each less a title bar.
    static constexpr QSize smallScreen{960, 500};
    static constexpr QSize laptopScreen{1366, 728};

    QMap<QString, QString> m_faults; ///< each with where it was first seen

    static void speak(const QString &language)
    {
        qDeleteAll(qApp->findChildren<QTranslator *>());
        useLanguage(language);
    }

    static void layOut()
    {
        // A change of size climbs one layout each round.
        for (int round = 0; round < 10; ++round)
            QApplication::processEvents();
    }

    static QString nameOf(const QWidget *widget)
    {
        QString name = QString::fromLatin1(widget->metaObject()->className());
        if (name.startsWith(u'Q') && widget->objectName().isEmpty() && widget->parentWidget())
            return nameOf(widget->parentWidget()) + u'/' + name;
        return name + u' ' + widget->objectName();
    }

    void noteIfLarger(const QString &what, QSize size, QSize room, const QString &where)
    {
        if (size.boundedTo(room) != size && !m_faults.contains(what))
            m_faults[what] = u"%1 needs %2x%3 but has %4x%5, with %6"_s.arg(what)
                                 .arg(size.width())
                                 .arg(size.height())
                                 .arg(room.width())
                                 .arg(room.height())
                                 .arg(where);
    }

    /// It takes the size, nothing in it is squeezed, and no panel has to scroll sideways.
    void checkFit(QWidget *window, QSize screen, const QString &where)
    {
        noteIfLarger(nameOf(window), window->size().expandedTo(window->minimumSizeHint()), screen, where);
        for (const QWidget *part : window->findChildren<QWidget *>()) {
            if (!part->isVisible() || part->window() != window || part->size().isEmpty()
                || part->objectName().startsWith(u"qt_"))
                continue;
            if (const auto *box = qobject_cast<QBoxLayout *>(part->layout())) {
                QSize least = box->minimumSize();
                if (box->hasHeightForWidth())
                    least.setHeight(std::min(least.height(), box->minimumHeightForWidth(part->width())));
                noteIfLarger(nameOf(part), least, part->size(), where);
            }
            const auto *scroll = qobject_cast<const QScrollArea *>(part);
            if (scroll && qobject_cast<QDockWidget *>(part->parentWidget()))
                noteIfLarger(nameOf(part), {scroll->widget()->width(), 0}, scroll->viewport()->size(), where);
        }
    }

    static QList<QAction *> offered(const Driver &app, const std::function<bool(const QAction *)> &isWanted)
    {
        QList<QAction *> actions = app.window->registry().all();
        actions.removeIf([&](const QAction *action) { return !action->isEnabled() || !isWanted(action); });
        return actions;
    }

    /// The commands that open a dock: those at the bottom, or else the others.
    static QList<QAction *> panels(const Driver &app, bool isAtBottom)
    {
        return offered(app, [&](const QAction *action) {
            auto *dock = app.window->findChild<QDockWidget *>(action->objectName());
            return dock && (app.window->dockWidgetArea(dock) == Qt::BottomDockWidgetArea) == isAtBottom;
        });
    }

    static QList<QAction *> zoneViews(const Driver &app)
    {
        const QActionGroup *views = app.window->registry()["zone.graph"]->actionGroup();
        return offered(app, [views](const QAction *action) { return action->actionGroup() == views; });
    }

    /// With each bottom panel in turn, and then with none.
    void checkBottomPanels(Driver &app, QSize screen, const QString &where)
    {
        const QList<QAction *> all = panels(app, true);
        QCOMPARE_GE(all.size(), app.workspace.isOpen() ? 4 : 1);
        for (QAction *panel : all + QList{all.last()}) {
            panel->trigger();
            layOut();
            checkFit(app.window.get(), screen, where + u' ' + panel->objectName());
        }
    }

    void checkMixes(Driver &app, QSize screen, const QString &where)
    {
        app.window->resize(screen);
        const QList<QAction *> choices = zoneViews(app) + panels(app, false);
        QAction *source = app.window->registry()["view.source"];
        for (QAction *choice : choices) {
            choice->trigger();
            for (const bool showsSource : {true, false}) {
                source->setChecked(showsSource);
                checkBottomPanels(
                    app, screen,
                    u"%1 %2%3"_s.arg(where, choice->objectName(), showsSource ? u" source"_s : u""_s));
            }
        }
        if (choices.isEmpty())
            checkBottomPanels(app, screen, where);
        else
            choices.first()->trigger();
    }

    /// Returns how many there were. A command that asks for more ends in an ellipsis.
    int checkDialogs(Driver &app, QSet<QString> &tried)
    {
        int count = 0;
        QString command;
        const auto inspect = [&] {
            for (QDialog *dialog : app.window->findChildren<QDialog *>()) {
                if (!dialog->isVisible() || dialog->inherits("QProgressDialog"))
                    continue;
                ++count;
                noteIfLarger(command + u" at first"_s, dialog->size(),
                             dialog->screen()->availableSize().expandedTo(dialog->minimumSize()), command);
                dialog->resize(dialog->size().boundedTo(smallScreen));
                checkFit(dialog, smallScreen, command);
                dialog->reject();
            }
        };
        QTimer inspector;
        inspector.callOnTimeout(inspect);
        inspector.start(1);
        for (QAction *action : offered(app, [&](const QAction *one) {
                 return !tried.contains(one->objectName())
                        && (one->text().endsWith(u'…') || one->objectName().startsWith(u"help."));
             })) {
            command = action->objectName();
            const int before = count;
            action->trigger();
            inspect();
            if (count > before)
                tried.insert(command);
        }
        app.workspace.history().setIndex(0);
        return count;
    }

    void checkMenus(const Driver &app, const QString &where)
    {
        for (const QMenu *menu : app.window->menuBar()->findChildren<QMenu *>()) {
            const auto shown = std::ranges::count_if(menu->actions(), [](const QAction *entry) {
                return entry->isVisible() && !entry->isSeparator();
            });
            if (menu->menuAction()->isVisible())
                noteIfLarger(u"The entries of "_s + menu->title(), {0, int(shown)}, {0, 22}, where);
        }
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        for (const QFileInfo &file : QDir(u":/i18n"_s).entryInfoList({u"worldjar_*.qm"_s}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName().section(u'_', 1);
    }

    /// Shows a file of each kind, then no world at all.
    static void visitEachKindOfFile(const std::function<void(Driver &, const QString &)> &check)
    {
        Driver app;
        app.window->setUpdatesEnabled(false);
        put(app.scratch.path(u"config.wrj"_s), "Server.Port: 4001\n");
        for (const QString &name : {u"zones/saltmere.wrj"_s, u"config.wrj"_s, u"maps/lighthouse.txt"_s}) {
            QVERIFY(app.window->open(app.scratch.path(name)));
            app.settle();
            check(app, name);
        }
        const Scratch numbered(sourcePath(u"resources/samples/tollgate"_s));
        QVERIFY(app.window->open(numbered.path()));
        app.settle();
        check(app, u"tollgate"_s);
        app.run("file.close");
        check(app, u"no world"_s);
    }

    void verifyNoFaults()
    {
        for (const QString &fault : std::as_const(m_faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(m_faults.size(), 0);
    }

private slots:
    void cleanup()
    {
        m_faults.clear();
        speak(u"en"_s);
    }

    void everyMixOfPanelsFits_data() { addLanguages(); }
    void everyMixOfPanelsFits()
    {
        QFETCH(QString, language);
        speak(language);
        visitEachKindOfFile([this](Driver &app, const QString &name) {
            // As long as the status bar's buttons get.
            if (const DocumentId id = app.workspace.selection().document; id >= 0) {
                const Problem problem{.document = id, .severity = Severity::Warning, .unlisted = 1000};
                app.workspace.setProblems({{id, {problem}}});
            }
            for (const QSize screen : {laptopScreen, smallScreen})
                checkMixes(app, screen, name);
            checkMenus(app, name);
        });
        verifyNoFaults();
    }

    void everyDialogFits_data() { addLanguages(); }
    void everyDialogFits()
    {
        QFETCH(QString, language);
        speak(language);
        int count = 0;
        QSet<QString> tried;
        visitEachKindOfFile([&](Driver &app, const QString &) { count += checkDialogs(app, tried); });
        QCOMPARE_GE(count, 30);
        verifyNoFaults();
    }

    void aPanelLeavesTheMapAndTheGraphTheirRoom()
    {
        Driver app;
        app.window->resize(laptopScreen);
        for (const QString &name : {u"zones/saltmere.wrj"_s, u"maps/lighthouse.txt"_s}) {
            app.show(name);
            const bool isMap = app.world()[app.find(name)].isMap();
            const Canvas *canvas =
                isMap ? static_cast<Canvas *>(app.only<GridView>()) : app.only<GraphView>();
            const int height = canvas->height();
            const QList<QAction *> all = panels(app, true);
            for (QAction *panel : all + QList{all.last()}) {
                panel->trigger();
                for (const bool showsSource : {true, false}) {
                    app.window->registry()["view.source"]->setChecked(showsSource);
                    layOut();
                    QCOMPARE_GE(canvas->height(), 280);
                    QCOMPARE_GE(canvas->width(), 280);
                    QVERIFY(isMap || canvas->zoomPercent() >= 38); // names can still be read
                }
            }
            QCOMPARE(canvas->height(), height);
        }
    }

    void theStatusBarGivesWayToANarrowWindow()
    {
        Driver app;
        const auto shown = [&] {
            layOut();
            return std::ranges::count_if(panels(app, true), [&](QAction *panel) {
                return app.widget<QToolBar>(u"Panels"_s)->widgetForAction(panel)->isVisible();
            });
        };
        QCOMPARE(shown(), 6);
        app.run("tab.close");
        app.window->resize(680, 400);
        QCOMPARE_LT(shown(), 6);
        QCOMPARE(app.window->width(), 680);
        app.window->resize(laptopScreen);
        QCOMPARE(shown(), 6);
    }
};

WORLDJAR_SUITE(ScreensTest)
#include "screens_test.moc"
