#include "app/grid/spawns/spawn_commands.h"

#include "app/grid/spawns/bestiary.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "core/map/spawns/creature_kinds.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/text/lists.h"

namespace wj {

SpawnCommands::SpawnCommands(MapState &state, QWidget &view, const Context &context)
    : m_state(state), m_view(view), m_actions(context.actions)
{
    QMenu *menu = m_actions.addSubmenu(Menu::Map, tr("Spaw&ns"));
    const auto add = [&](const char *id, const QString &text, const char *keys, const char *iconName,
                         const std::function<void()> &run) {
        m_actions.add(Menu::Map, {id, text, keys, iconName, &view, menu}, run);
    };
    add("spawn.boss", tr("&Boss Here…"), "Shift+B", "boss", [this] { addBoss({.cell = m_state.cursor()}); });
    add("spawn.lair", tr("&Lair from Selection"), "Shift+L", "select-box", [this] { makeLair(); });
    add("spawn.artifact", tr("&Artifact Here…"), "", "item", [this] { addArtifact(); });
    add("spawn.remove", tr("&Remove Boss or Artifact"), "", "list-remove", [this] {
        m_state.workspace().perform(tr("Remove Spawn"), m_state.document(),
                                    removeSpawnPoint(m_state.map(), m_state.z(), m_state.chosenPoint()));
    });
    menu->addSeparator();
    add("spawn.bestiary", tr("B&estiary…"), "Ctrl+Shift+B", "mobile",
        [this] { Bestiary(m_state.workspace(), &m_view).exec(); });
}

void SpawnCommands::showPanel()
{
    m_actions["spawns"]->trigger();
    m_view.setFocus();
}

void SpawnCommands::addBoss(const SpawnPoint &boss)
{
    // The place is refused before a name is asked for.
    SpawnPoint trial = boss;
    trial.name = u"?"_s;
    const int index = int(m_state.spawns().points.size());
    if (const auto made = setSpawnPoint(m_state.map(), m_state.z(), index, trial, m_state.legend(), {});
        !made)
        return emit m_state.workspace().refused(made.error());
    new Picker(
        &m_view, tr("Which creature? Type its name or its kind."),
        [this, boss, index, names = m_state.creatures().names,
         kinds = creatureKinds(m_state.workspace().world().settings(legendName))](const QString &typed) {
            const QString text = typed.simplified().replace(u' ', u'_');
            QStringList found = names.isEmpty() && !text.isEmpty() ? QStringList{text}
                                                                   : names.filter(text, Qt::CaseInsensitive);
            std::ranges::stable_partition(
                found, [&](const QString &name) { return name.startsWith(text, Qt::CaseInsensitive); });
            // After the names that match come the creatures of a kind that does.
            for (const QString &name : names) {
                if (!found.contains(name)
                    && commaList(kinds.value(name)).contains(typed.trimmed(), Qt::CaseInsensitive))
                    found.append(name);
            }
            QList<Picker::Item> items;
            for (const QString &name : std::as_const(found)) {
                SpawnPoint named = boss;
                named.name = name;
                items.append({icon("boss"), name, commaList(kinds.value(name)), [this, named, index] {
                                  if (m_state.setSpawnPoint(tr("Add Boss"), index, named))
                                      showPanel();
                              }});
            }
            return items;
        });
}

void SpawnCommands::addArtifact()
{
    FormDialog dialog(&m_view, tr("Add Artifact"));
    const auto *item = dialog.add(tr("&Item’s number in the game’s database"), lineEdit(tr("Item number")));
    const int index = int(m_state.spawns().points.size());
    const bool isAdded = dialog.run([&] {
        const SpawnPoint artifact{true, item->text().trimmed(), m_state.cursor()};
        const Result<Splices> splices =
            setSpawnPoint(m_state.map(), m_state.z(), index, artifact, m_state.legend(), {});
        if (splices)
            m_state.workspace().perform(tr("Add Artifact"), m_state.document(), splices);
        return splices.error_or(QString());
    });
    if (isAdded) {
        m_state.choosePoint(index);
        showPanel();
    }
}

void SpawnCommands::makeLair()
{
    if (!m_state.hasSelection())
        return;
    const QList<QPoint> lair = lairIn(m_state.level(), m_state.legend(), m_state.selection());
    if (lair.isEmpty())
        return emit m_state.workspace().refused(
            tr("A lair needs open ground, and the selection holds none."));
    // The lair goes to a boss who stands in it, or else to the chosen one if that has none, or else to a new
    // one.
    const QList<SpawnPoint> &points = m_state.spawns().points;
    const auto standsInside = [&](const SpawnPoint &point) {
        return !point.isArtifact && point.cell && lair.contains(*point.cell);
    };
    int index = int(std::ranges::find_if(points, standsInside) - points.begin());
    if (const int chosen = m_state.chosenPoint();
        chosen >= 0 && !points[chosen].isArtifact
        && (standsInside(points[chosen]) || (index == points.size() && points[chosen].lair.isEmpty())))
        index = chosen;
    SpawnPoint boss = points.value(index, {.cell = lair.first()});
    boss.lair = lair;
    m_state.setSelection({});
    if (index == points.size())
        addBoss(boss);
    else if (m_state.setSpawnPoint(tr("Make Lair"), index, boss))
        showPanel();
}

} // namespace wj
