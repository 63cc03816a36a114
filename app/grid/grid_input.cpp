#include "app/grid/grid_input.h"

#include <QKeyEvent>

namespace wj {
namespace {

bool isTyped(const QKeyEvent &event)
{
    return !event.text().isEmpty() && event.text().front().isPrint()
           && !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
}

std::optional<QPoint> arrowOf(int key)
{
    static const QHash<int, QPoint> steps{{Qt::Key_Left, {-1, 0}},    {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},      {Qt::Key_Down, {0, 1}},
                                          {Qt::Key_Home, {-10, 0}},   {Qt::Key_End, {10, 0}},
                                          {Qt::Key_PageUp, {0, -10}}, {Qt::Key_PageDown, {0, 10}}};
    return steps.contains(key) ? std::optional(steps[key]) : std::nullopt;
}

bool needsTwoCorners(Tool tool)
{
    return (tool >= Tool::Line && tool <= Tool::Room) || (tool >= Tool::MoveSpawn && tool <= Tool::Lasso);
}

} // namespace

GridInput::GridInput(MapState &state, GridView &view) : m_state(state), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&state, &MapState::leavingLevel, this, &GridInput::interrupt);
    connect(&state.workspace(), &Workspace::flushRequested, this, &GridInput::interrupt);
    connect(&state.workspace(), &Workspace::problemsChanged, this, &GridInput::refresh);
    connect(&state, &MapState::toolChanged, this, [this] {
        interrupt();
        m_view.setToolCursor(m_state.tool() == Tool::Type   ? Qt::IBeamCursor
                             : m_state.tool() >= Tool::Pick ? Qt::CrossCursor
                                                            : Qt::ArrowCursor);
    });
    connect(&state, &MapState::marksChanged, this, [this] {
        if (m_gesture && m_driver == Driver::Enter)
            m_gesture->moveTo(m_state.cursor(), {});
    });
    for (const auto signal : {&MapState::cellsChanged, &MapState::toolChanged, &MapState::stampChanged,
                              &MapState::marksChanged, &MapState::surveyChanged})
        connect(&state, signal, this, &GridInput::forgetHover);
}

GridInput::~GridInput() = default;

bool GridInput::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_state.isOpen())
        return false;
    const auto key = [event]() -> const QKeyEvent & { return *static_cast<QKeyEvent *>(event); };
    const auto mouse = [event]() -> const QMouseEvent & { return *static_cast<QMouseEvent *>(event); };
    const bool isViewport = watched == m_view.viewport();
    switch (event->type()) {
    case QEvent::ShortcutOverride: // letter shortcuts sleep while typing
        event->setAccepted(m_state.tool() == Tool::Type
                           && (isTyped(key()) || key().key() == Qt::Key_Backspace));
        return event->isAccepted();
    case QEvent::KeyPress:
        return !isViewport && pressKey(key());
    case QEvent::KeyRelease:
        if (m_driver == Driver::Shift && key().key() == Qt::Key_Shift)
            end(Ending::Accept);
        break;
    case QEvent::FocusOut: // a shape begun with Enter waits, as Go to Cell may bring its other corner
        if (m_driver != Driver::Enter)
            interrupt();
        break;
    case QEvent::MouseButtonDblClick:
        if (const Pin *pin = m_view.pinAt(m_view.cellAt(mouse().position()));
            pin && isViewport && m_state.tool() >= Tool::SelectBox) {
            emit pinActivated(Pin(*pin));
            break;
        }
        [[fallthrough]];
    case QEvent::MouseButtonPress:
        // Space and the middle button belong to the canvas, which shows its hand when it takes them.
        if (isViewport && mouse().button() != Qt::MiddleButton
            && m_view.viewport()->cursor().shape() != Qt::OpenHandCursor)
            press(mouse());
        break;
    case QEvent::MouseMove:
        if (isViewport)
            move(mouse());
        break;
    case QEvent::MouseButtonRelease:
        if (isViewport && m_driver == Driver::Mouse && mouse().button() != Qt::MiddleButton) {
            move(mouse());
            end(Ending::Accept);
        }
        break;
    case QEvent::Leave:
        m_pointer.reset();
        forgetHover();
        break;
    default:
        break;
    }
    return false;
}

void GridInput::press(const QMouseEvent &event)
{
    const QPoint cell = m_view.cellAt(event.position());
    m_pointer = cell;
    if (m_gesture && m_driver == Driver::Mouse)
        return end(Ending::Cancel); // the other button cancels
    if (m_state.tool() == Tool::Type && event.button() == Qt::LeftButton) {
        if (m_gesture)
            m_gesture->moveTo(cell, {});
        return m_state.setCursor(cell);
    }
    interrupt();
    begin(Driver::Mouse, event.button() == Qt::RightButton ? Tool::Pick : m_state.tool(), cell,
          event.modifiers());
}

void GridInput::move(const QMouseEvent &event)
{
    const QPoint cell = m_view.cellAt(event.position());
    if (std::exchange(m_pointer, cell) == cell)
        return;
    if (m_gesture && m_driver == Driver::Mouse) {
        m_gesture->moveTo(cell, event.modifiers());
        if (!m_view.viewport()->rect().contains(event.position().toPoint()))
            m_view.showCell(cell);
    } else if (m_hover && m_state.tool() == Tool::Fill) {
        m_hover->moveTo(cell, {});
    } else {
        m_hover.reset();
    }
    refresh();
}

bool GridInput::pressKey(const QKeyEvent &event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (m_state.tool() == Tool::Type && typeKey(event))
        return true;
    if (const auto offset = arrowOf(event.key())) {
        step(*offset, modifiers);
    } else if (event.key() == Qt::Key_Escape) {
        m_gesture                       ? end(Ending::Cancel)
        : m_state.selection().isEmpty() ? m_state.dropStamp()
                                        : m_state.setSelection({});
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        const bool isSecond = m_gesture != nullptr;
        if (!isSecond)
            begin(Driver::Enter, m_state.tool(), m_state.cursor(), modifiers);
        if (isSecond || !needsTwoCorners(m_state.tool()))
            end(Ending::Accept);
    } else {
        return false;
    }
    return true;
}

bool GridInput::typeKey(const QKeyEvent &event)
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (event.key() == Qt::Key_Escape || (isEnter && !event.modifiers().testFlag(Qt::ShiftModifier))) {
        end(isEnter ? Ending::Accept : Ending::Cancel);
        m_state.resumeTool();
        return true;
    }
    if (!isEnter && event.key() != Qt::Key_Backspace && !isTyped(event))
        return false;
    if (!m_gesture || m_driver != Driver::Typing) {
        m_view.setGesture(nullptr, {});
        m_gesture = std::make_unique<Typing>(m_state);
        m_driver = Driver::Typing;
    }
    auto &typing = static_cast<Typing &>(*m_gesture);
    isEnter ? typing.newLine() : isTyped(event) ? typing.type(event.text()) : typing.backspace();
    m_view.showCell(m_state.cursor());
    return true;
}

void GridInput::step(QPoint offset, Qt::KeyboardModifiers modifiers)
{
    m_pointer.reset();
    if (modifiers == Qt::ControlModifier && !m_gesture && !m_state.selection().isEmpty())
        m_state.transformSelection(tr("Move Cells"), CellTransform::Move, offset);
    if (modifiers == Qt::ShiftModifier && !m_gesture && m_state.tool() != Tool::Type)
        begin(Driver::Shift, m_state.tool(), m_state.cursor(), {});
    const QPoint cell = m_state.cursor() + offset;
    if (m_gesture && m_driver != Driver::Enter)
        m_gesture->moveTo(cell, {});
    m_state.setCursor(cell);
    m_view.showCell(cell);
}

void GridInput::begin(Driver driver, Tool tool, QPoint cell, Qt::KeyboardModifiers modifiers)
{
    m_view.holdStill();
    m_gesture = Gesture::start(m_state, tool, cell, modifiers);
    m_driver = driver;
    m_state.setCursor(cell);
}

void GridInput::end(Ending ending)
{
    // Taken out first: finishing sends signals that lead back here.
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture)
        return;
    m_view.setGesture(nullptr, m_pointer);
    if (ending == Ending::Accept && m_driver == Driver::Mouse && m_pointer)
        m_state.setCursor(*m_pointer);
    ending == Ending::Accept ? gesture->finish() : gesture->cancel();
    forgetHover();
}

void GridInput::forgetHover()
{
    m_hover.reset();
    refresh();
}

void GridInput::refresh()
{
    if (!m_state.isOpen())
        return m_view.setGesture(nullptr, {});
    if (!m_gesture && !m_hover && m_pointer && m_state.tool() <= Tool::Eraser && m_state.level().exists()
        && m_state.options().lens == Lens::None)
        m_hover = Gesture::start(m_state, m_state.tool(), *m_pointer, {});
    m_view.setGesture(m_gesture ? m_gesture.get() : m_hover.get(), m_pointer);

    QString status = m_view.describe(m_pointer.value_or(m_state.cursor()));
    if (const QRect box =
            m_gesture && !m_gesture->box().isEmpty() ? m_gesture->box() : m_state.selection().bounds();
        !box.isEmpty())
        status += u"  ·  %1 × %2"_s.arg(box.width()).arg(box.height());
    if (m_state.tool() == Tool::Type)
        status += u"  ·  "_s
                  + tr("Type two characters a cell. Enter accepts, Shift+Enter starts a row, Esc cancels.");
    emit statusChanged(status);
}

} // namespace wj
