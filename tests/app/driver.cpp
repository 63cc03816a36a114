#include "tests/app/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QThreadPool>

namespace wj::test {
namespace {

QAbstractButton *buttonIn(QWidget *parent, const QString &text)
{
    for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
        if (button->isVisible()
            && (button->text().remove(u'&').startsWith(text) || button->accessibleName() == text))
            return button;
    }
    qFatal("There is no button %s", qPrintable(text));
}

} // namespace

QByteArray twoRooms(const QByteArray &first, const QByteArray &second)
{
    return "Ref: L1\nName: " + first + "\nExits:\n%%\nRef: L2\nName: " + second + "\nExits:\n%%\n";
}

Driver::Driver(const QString &folderToCopy) : scratch(folderToCopy)
{
    start();
    window->open(scratch.path());
    settle();
}

Driver::Driver(const QString &name, const QByteArray &bytes)
{
    put(scratch.path(name), bytes);
    start();
    window->open(scratch.path());
    settle();
}

Driver::~Driver()
{
    window.reset();
    QThreadPool::globalInstance()->waitForDone();
    preferences.store().clear();
    QDir(Journal::usualFolder()).removeRecursively();
}

void Driver::start()
{
    window = std::make_unique<MainWindow>(workspace, preferences);
    window->showNormal();
    window->resize(1366, 768);
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
}

void Driver::crash()
{
    window.reset();
    workspace.replaceWorld(World());
    start();
}

void Driver::settle()
{
    // A check that was overtaken runs again, and a change of layout then climbs one widget in each round.
    for (int round = 0; round < 8; ++round) {
        QThreadPool::globalInstance()->waitForDone();
        QApplication::processEvents();
    }
}

void Driver::show(const QString &name, const QString &ref)
{
    workspace.revealRecord({find(name), ref.isEmpty() ? -1 : zoneOf(world()[find(name)]).find(ref)});
    settle();
}

QWidget *Driver::focused() const
{
    QApplication::processEvents();
    if (QWidget *top = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                         : QApplication::activeModalWidget())
        return top->focusWidget() ? top->focusWidget() : top;
    // With no window manager, nothing hands the focus back when a dialog closes.
    if (!window->isActiveWindow()) {
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window.get());
    }
    return window->focusWidget() ? window->focusWidget() : window.get();
}

void Driver::press(const QString &keys)
{
    for (const QString &name : keys.split(u' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(focused(), key.key(), key.keyboardModifiers());
    }
    QApplication::processEvents();
}

void Driver::type(const QString &text)
{
    for (const QChar unit : text)
        unit == u'\n' ? press(u"Return"_s)
                      : QTest::sendKeyEvent(QTest::Click, focused(), Qt::Key(unit.toUpper().unicode()),
                                            QString(unit), {});
}

void Driver::fill(const QString &name, const QString &text)
{
    widget(name)->setFocus();
    press(u"Ctrl+A"_s);
    text.isEmpty() ? press(u"Del"_s) : type(text);
}

void Driver::pick(const QString &text)
{
    type(text + u'\n');
    settle();
}

void Driver::run(const char *action)
{
    focused();
    window->registry()[action]->trigger();
    QApplication::processEvents();
}

void Driver::click(const QString &buttonText)
{
    focused();
    QAbstractButton *button = buttonIn(window.get(), buttonText);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    QApplication::processEvents();
}

void Driver::onDialog(const std::function<void(QDialog &)> &answer)
{
    auto *timer = new QTimer(&m_timers);
    timer->callOnTimeout([this, timer, answer] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        // Answers are given in order, and a slow machine's progress dialog needs none.
        if (!dialog || dialog->inherits("QProgressDialog") || m_timers.children().first() != timer)
            return;
        timer->stop();
        timer->setParent(nullptr);
        timer->deleteLater();
        answer(*dialog);
    });
    timer->start(1);
}

void Driver::answer(const QStringList &texts)
{
    onDialog([this, texts](QDialog &dialog) {
        for (const QString &text : texts) {
            press(u"Ctrl+A"_s);
            type(text);
            if (&text != &texts.last())
                press(u"Tab"_s);
        }
        dialog.accept();
        if (dialog.isVisible())
            qFatal("The dialog refused %s", qPrintable(texts.join(u' ')));
    });
}

void Driver::choose(const QString &buttonText)
{
    onDialog(
        [buttonText](QDialog &dialog) { QTest::mouseClick(buttonIn(&dialog, buttonText), Qt::LeftButton); });
}

QString Driver::banner(const char *name) const
{
    return window->findChild<Banner *>(name)->text();
}

QWidget *Driver::findWidget(const QString &name) const
{
    focused();
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->accessibleName() == name)
            return widget;
    }
    qFatal("There is no widget %s", qPrintable(name));
}

QPoint Driver::pixelOf(QPoint cell) const
{
    return only<GridView>()->fromScene(QPointF(cell) + QPointF(0.5, 0.5)).toPoint();
}

void Driver::drag(QWidget *widget, const QList<QPoint> &pixels, Qt::MouseButton button,
                  Qt::KeyboardModifiers modifiers, bool releases)
{
    focused();
    widget->parentWidget()->setFocus();
    QTest::mousePress(widget, button, modifiers, pixels.first());
    for (const QPoint pixel : pixels.sliced(1)) {
        QMouseEvent move(QEvent::MouseMove, pixel, widget->mapToGlobal(pixel), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(widget, &move);
    }
    if (releases)
        QTest::mouseRelease(widget, button, modifiers, pixels.last());
}

void Driver::dragCells(const QList<QPoint> &cells, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                       bool releases)
{
    QList<QPoint> pixels;
    for (const QPoint cell : cells)
        pixels.append(pixelOf(cell));
    drag(only<GridView>()->viewport(), pixels, button, modifiers, releases);
}

QRectF Driver::boxOf(const QString &ref) const
{
    return GraphPicture::boxAt(only<GraphView>()->cells()[idOf(ref)]);
}

} // namespace wj::test
