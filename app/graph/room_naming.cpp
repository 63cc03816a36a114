#include "app/graph/room_naming.h"

#include "app/widgets/compass_keys.h"
#include "core/world/rooms.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace wj {

RoomNaming::RoomNaming(GraphView &view, Workspace &workspace, const QMenu &digMenu)
    : m_view(view), m_workspace(workspace), m_digMenu(digMenu)
{
    // After an undo, the box holds the name of some other room.
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        if (m_box && m_box->hasFocus() && place.record != m_room)
            m_view.setFocus();
    });
}

void RoomNaming::begin()
{
    m_box = QApplication::focusWidget();
    m_room = m_view.currentRoom();
    m_isBegun = false;
    m_box &&m_box != &m_view ? qApp->installEventFilter(this) : end();
}

void RoomNaming::holdBack()
{
    m_box = m_view.hasFocus() ? &m_view : nullptr;
    qApp->installEventFilter(this);
}

void RoomNaming::end()
{
    m_box = nullptr;
    qApp->removeEventFilter(this);
}

bool RoomNaming::digs(const QKeyEvent &key) const
{
    const QKeySequence keys(key.keyCombination());
    const QKeySequence offKeypad((key.modifiers() & ~Qt::KeypadModifier) | Qt::Key(key.key()));
    return std::ranges::any_of(m_digMenu.actions(), [&](const QAction *dig) {
        return dig->shortcuts().contains(keys) || dig->shortcuts().contains(offKeypad);
    });
}

bool RoomNaming::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool hasMovedOn =
        watched == m_box && type == QEvent::FocusOut && m_box->window()->focusWidget() != m_box;
    if (hasMovedOn || type == QEvent::MouseButtonPress)
        end();
    if (watched != m_box)
        return false;
    if (type == QEvent::InputMethod)
        m_isBegun = true;
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool types = !key.text().isEmpty() && key.text().front().isPrint();
    if (m_box == &m_view) {
        const bool isHeld =
            (types || key.key() == Qt::Key_Backspace)
            && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::KeypadModifier));
        if (isHeld)
            event->accept();
        if (isHeld && type == QEvent::KeyPress && m_workspace.selectedRecord().isValid())
            emit m_workspace.refused(
                Tr::tr("No new room was dug. Press Enter to rename %1, or Esc for the graph’s keys.")
                    .arg(titleOf(m_workspace.world(), m_workspace.selectedRecord())));
        else if (!isHeld && key.key() != Qt::Key_Shift && key.key() != Qt::Key_CapsLock)
            end();
        return isHeld;
    }
    if (type == QEvent::ShortcutOverride) {
        // Even where the user has chosen a bare letter for digging, a letter is a letter here.
        if (!digs(key) || (types && !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier))))
            return false;
        // The shortcut is looked up next, for whatever then has the focus.
        m_view.setFocus();
        return true;
    }
    if (!m_isBegun && directionOfKey(key.key()) && (!types || key.modifiers().testFlag(Qt::KeypadModifier))) {
        m_view.setFocus();
        QApplication::sendEvent(&m_view, event);
        return true;
    }
    m_isBegun = m_isBegun || !key.text().isEmpty();
    return false;
}

} // namespace wj
