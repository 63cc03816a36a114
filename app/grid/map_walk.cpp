#include "app/grid/map_walk.h"

#include "app/widgets/compass_keys.h"
#include "core/play/walk.h"

#include <QKeyEvent>

namespace wj {

MapWalk::MapWalk(MapState &state, GridView &view, Actions &actions) : m_state(state), m_view(view)
{
    setObjectName("walk");
    m_action = actions.addToggle(
        Menu::Map, {"map.walk", tr("&Walk the Map"), "K", "mobile", &view}, [this](bool isOn) {
            m_view.setWalking(isOn);
            m_view.setFocus();
            isOn ? tell(Severity::Info,
                        tr("Arrows and the keypad walk, U and D take stairs and climbs, and Esc stops."))
                 : hide();
        });
    view.installEventFilter(this);
    connect(&state, &MapState::cellsChanged, this, [this] {
        if (m_state.isOpen() && !m_state.level().exists())
            m_action->setChecked(false);
    });
    connect(&state, &MapState::toolChanged, this, [this] { m_action->setChecked(false); });
}

bool MapWalk::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!m_action->isChecked() || !m_state.isOpen()
        || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const auto direction = key->modifiers() & ~Qt::KeypadModifier ? std::nullopt : directionOfKey(key->key());
    if (!direction && key->key() != Qt::Key_Escape)
        return false;
    event->accept();
    const MapPosition here{m_state.cursor(), m_state.z()};
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (!direction)
        m_action->setChecked(false);
    else if (stepOf(*direction).isNull())
        arrive(play::climb(m_state.map(), m_state.legend(), here,
                           direction == Direction::Up ? Passage::Up : Passage::Down));
    else
        arrive(play::walk(m_state.map(), m_state.legend(), here, stepOf(*direction)));
    return true;
}

void MapWalk::arrive(const Result<MapPosition> &position)
{
    if (!position)
        return tell(Severity::Warning, position.error());
    m_state.setZ(position->z);
    m_state.setCursor(position->cell);
    m_view.showCell(position->cell);
    if (const Pin *pin = m_view.pinAt(position->cell)) {
        const World &world = m_state.workspace().world();
        const QString prose = world.game().value(world, pin->room, world.game().traits().proseField);
        return tell(Severity::Info,
                    u"[%1] %2"_s.arg(outlineOf(world, pin->room).name, prose.simplified().left(600)));
    }
    tell(Severity::Info, m_state.legend()[m_state.level().at(position->cell)].name);
}

} // namespace wj
