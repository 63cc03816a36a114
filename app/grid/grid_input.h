#pragma once

#include "app/grid/grid_view.h"

class QKeyEvent;
class QMouseEvent;

namespace wj {

/// Turns the grid's mouse and key events into gestures.
class GridInput : public QObject
{
    Q_OBJECT
public:
    GridInput(MapState &state, GridView &view);
    ~GridInput() override;

signals:
    void statusChanged(const QString &text);
    void pinActivated(const wj::Pin &pin);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Ending { Accept, Cancel };
    enum class Driver { Mouse, Enter, Shift, Typing };

    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    bool pressKey(const QKeyEvent &event);
    bool typeKey(const QKeyEvent &event);
    void step(QPoint offset, Qt::KeyboardModifiers modifiers);
    void begin(Driver driver, Tool tool, QPoint cell, Qt::KeyboardModifiers modifiers);
    void end(Ending ending);
    /// Accepts what was typed, and cancels anything else.
    void interrupt() { end(m_driver == Driver::Typing ? Ending::Accept : Ending::Cancel); }
    void forgetHover();
    void refresh();

    MapState &m_state;
    GridView &m_view;
    std::unique_ptr<Gesture> m_gesture;
    Driver m_driver = Driver::Mouse;
    std::unique_ptr<Gesture> m_hover;
    std::optional<QPoint> m_pointer;
};

} // namespace wj
