#include "app/grid/map_walk.h"

#include "app/widgets/compass_keys.h"
#include "core/edits/cell_rows.h"

#include <QKeyEvent>

namespace wj {

MapWalk::MapWalk(MapState &state, GridView &view, Actions &actions) : m_state(state), m_view(view)
{
    setObjectName("walk");
    m_action = actions.addToggle(Menu::Map, {"map.walk", tr("&Walk the Map"), "K", "mobile", &view},
                                 [this](bool isOn) { setWalking(isOn); });
    actions.addToggle(Menu::Map, {"map.nightVision", tr("Night &Vision"), "N", nullptr, &view},
                      [this](bool isOn) {
                          m_state.setNightVision(isOn);
                          if (m_action->isChecked())
                              tell(Severity::Info, news());
                      });
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&state.workspace(), &Workspace::changed, this, [this](const Change &change) {
        if (!change.touches(m_document))
            return;
        for (auto &[z, memory] : m_levels)
            memory = {};
        look();
    });
    connect(&state, &MapState::cellsChanged, this, [this] {
        if (m_state.document() != m_document || !m_state.level().exists())
            m_action->setChecked(false);
        look();
    });
    connect(&state, &MapState::marksChanged, this, &MapWalk::look);
    connect(&state, &MapState::toolChanged, this, [this] { m_action->setChecked(false); });
}

void MapWalk::setWalking(bool isWalking)
{
    constexpr double walkingScale = 32;
    m_view.setWalk({}, nullptr);
    m_levels.clear();
    m_document = m_state.document();
    if (isWalking)
        m_scaleBefore = m_view.scale();
    if (m_scaleBefore < walkingScale / 2)
        m_view.setViewpoint(
            {QPointF(m_state.cursor()) + QPointF(0.5, 0.5), isWalking ? walkingScale : m_scaleBefore});
    if (!isWalking)
        return hide();
    m_view.setFocus();
    look();
    tell(Severity::Info,
         m_state.sight().isTooDark(m_state.level(), m_state.cursor())
             ? news()
             : tr("Arrows and the keypad walk, U and D take stairs and climbs, and Esc stops."));
}

bool MapWalk::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!m_action->isChecked() || !m_state.isOpen())
        return false;
    const MapPosition here{m_state.cursor(), m_state.z()};
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        if (mouse->button() != Qt::LeftButton || m_view.viewport()->cursor().shape() == Qt::OpenHandCursor)
            return false;
        step(m_view.cellAt(mouse->position()) - here.cell);
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const auto direction = directionOfKey(key->modifiers() & ~Qt::KeypadModifier ? 0 : key->key());
    const bool isChant = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!direction && !isChant && key->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (isChant)
        arrive(walker().chant(here));
    else if (!direction)
        m_action->setChecked(false);
    else if (stepOf(*direction).isNull())
        arrive(walker().climb(here, direction == Direction::Up ? Passage::Up : Passage::Down));
    else
        step(stepOf(*direction));
    return true;
}

void MapWalk::step(QPoint by)
{
    const MapPosition to{m_state.cursor() + by, m_state.z()};
    const auto outcome = walker().step({m_state.cursor(), m_state.z()}, by, m_triedLock == to);
    arrive(outcome);
    if (outcome && outcome->awaitsKey)
        m_triedLock = to;
}

void MapWalk::leaveMap(const rows::Link &link)
{
    const World &world = m_state.workspace().world();
    const DocumentId map = rows::mapLedTo(world, m_state.book(), world.relativePath(m_document), link);
    if (map < 0)
        return tell(Severity::Warning, tr("This leads to map %1 of land %2, which is not open.")
                                           .arg(link.number.map)
                                           .arg(link.number.land));
    emit m_state.workspace().reveal(Place::of(map, link.target));
    m_action->setChecked(true);
}

void MapWalk::arrive(const Result<play::RowWalker::Outcome> &outcome)
{
    m_triedLock.reset();
    if (!outcome)
        return tell(Severity::Warning, outcome.error());
    if (outcome->awaitsKey)
        return tell(Severity::Warning,
                    outcome->told + u' ' + tr("Step again to pass as one who meets that."));
    if (outcome->away)
        return leaveMap(*outcome->away);
    const MapPosition position = outcome->position;
    m_isBetweenLevels = true;
    m_state.setZ(position.z);
    m_isBetweenLevels = false;
    m_state.setCursor(position.cell);
    constexpr QPoint corner(Sight::range, Sight::range);
    m_view.ensureVisible(QRect(position.cell - corner, position.cell + corner));
    tell(Severity::Info, (outcome->told + u' ' + news()).trimmed());
}

QString MapWalk::news() const
{
    QString text = m_state.legend()[m_state.level().at(m_state.cursor())].name;
    if (const Pin *pin = m_view.pinAt(m_state.cursor())) {
        const World &world = m_state.workspace().world();
        const QString prose = world.game().value(world, pin->room, world.game().traits().proseField);
        text = u"[%1] %2"_s.arg(outlineOf(world, pin->room).name, prose.simplified().left(600));
    }
    if (const rows::Effect *effect = walker().effectAt({m_state.cursor(), m_state.z()})) {
        if (!effect->description.isEmpty() && !effect->description.startsWith(u'['))
            text = effect->description.simplified().left(600) + u"  ·  "_s + text;
        if (effect->isPortal)
            text += u"  ·  "_s + tr("Enter chants at this portal.");
    }
    if (m_state.sight().isTooDark(m_state.level(), m_state.cursor()))
        text += u"  ·  "_s + tr("It is too dark to see. N gives night vision.");
    return text;
}

void MapWalk::look()
{
    if (!m_action->isChecked() || m_isBetweenLevels)
        return;
    const Sight sight = m_state.sight();
    const Level level = m_state.level();
    Memory &memory = m_levels[m_state.z()];
    memory.opened.set(m_state.cursor(), sight.opened(level.at(m_state.cursor())));
    const Cells inSight = sight.from(level, m_state.cursor(), memory.opened);
    memory.seen.lay(inSight);
    m_view.setWalk(inSight, &memory.seen);
}

} // namespace wj
