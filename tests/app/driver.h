#pragma once

#include "app/graph/graph_view.h"
#include "app/widgets/banner.h"
#include "app/window/main_window.h"
#include "app/window/map_editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace wj::test {

QByteArray twoRooms(const QByteArray &first = "Hall", const QByteArray &second = "Yard");

/// The real window on a scratch world, driven by key and mouse events.
class Driver
{
public:
    /// On a copy of the sample world.
    Driver() : Driver(sourcePath(u"resources/samples/saltmere"_s)) {}
    explicit Driver(const QString &folderToCopy);
    /// On a world of one file.
    Driver(const QString &name, const QByteArray &bytes);
    ~Driver();

    const World &world() const { return workspace.world(); }
    DocumentId find(const QString &name) const { return world().find(scratch.path(name)); }
    QByteArray bytes(const QString &name) const { return world()[find(name)].bytes(); }
    /// Of the current document.
    QByteArray bytes() const { return world()[workspace.selection().document].bytes(); }
    const Zone &zone() const { return zoneOf(world()[workspace.selection().document]); }
    QString selectedRef() const { return zone()[workspace.selectedRecord().record].ref; }
    QString value(const QString &ref, QStringView field) const
    {
        return zone().jar()[zone().find(ref)].value(field);
    }
    RecordId idOf(const QString &ref) const
    {
        return world().idOf({workspace.selection().document, zone().find(ref)});
    }
    int steps() { return workspace.history().index(); }
    void show(const QString &name, const QString &ref = {});
    /// Replaces the window, as if the program had been killed and started again with no path.
    void crash();

    /// Keys as a menu shows them, separated by spaces, sent to whatever has the focus.
    void press(const QString &keys);
    void type(const QString &text);
    /// Focuses a text box and types over what it holds.
    void fill(const QString &name, const QString &text);
    /// Types into the picker that is open, and takes its first match.
    void pick(const QString &text);
    void run(const char *action);
    void click(const QString &buttonText);
    /// Runs `answer` on the next modal dialog, once it is up.
    void onDialog(const std::function<void(QDialog &)> &answer);
    /// Types each text into the next dialog's boxes in turn, then presses Enter.
    void answer(const QStringList &texts);
    void choose(const QString &buttonText);
    QString refusal() const { return banner("refusal"); }
    QString banner(const char *name) const;
    /// Lets work on other threads finish, and its results arrive.
    void settle();

    /// The visible widget of this accessible name.
    template <typename T = QWidget>
    T *widget(const QString &name) const
    {
        return qobject_cast<T *>(findWidget(name));
    }
    template <typename T>
    T *only() const
    {
        // One of the class itself comes before one of a class that is made from it.
        const QList<T *> all = window->findChildren<T *>();
        const auto exact = std::ranges::find_if(all, [](const T *one) { return typeid(*one) == typeid(T); });
        return exact == all.end() ? window->findChild<T *>() : *exact;
    }

    MapState &map() const { return only<MapEditor>()->state(); }
    QPoint pixelOf(QPoint cell) const;
    void drag(QWidget *widget, const QList<QPoint> &pixels, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}, bool releases = true);
    void dragCells(const QList<QPoint> &cells, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {}, bool releases = true);
    QRectF boxOf(const QString &ref) const;

    Scratch scratch;
    Preferences preferences;
    Workspace workspace;
    std::unique_ptr<MainWindow> window;

private:
    void start();
    QWidget *findWidget(const QString &name) const;
    QWidget *focused() const;

    QObject m_timers;
};

} // namespace wj::test
