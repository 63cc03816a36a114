#include "app/grid/spawns/boss_page.h"

#include "app/drawing/map_markers.h"
#include "app/grid/level_inputs.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"
#include "core/map/spawns/spawn_edits.h"

#include <QShortcut>

namespace wj {
namespace {

QString joinedDescription(const QString &prefix, const QString &suffix)
{
    return suffix.isEmpty() ? prefix : prefix + u'|' + suffix;
}

} // namespace

BossPage::BossPage(MapState &state, const Actions &actions)
    : SpawnPage(state), m_list(listOf(tr("Bosses and artifacts"), {tr("Name"), tr("Place")})),
      m_lair(plainLabel())
{
    form()->addRow(widgetOf(rowOf({pushButton(actions["spawn.boss"]), toolButton(actions["spawn.artifact"]),
                                   toolButton(actions["spawn.remove"])})));
    form()->addRow(pushButton(actions["spawn.lair"]));
    form()->addRow(m_list);
    new EmptyNote(m_list, tr("Put the cursor on a cell, and choose Boss Here."));
    addInputs();
    setFocusProxy(m_list);
    new QShortcut(QKeySequence::Delete, m_list, actions["spawn.remove"], &QAction::trigger,
                  Qt::WidgetShortcut);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *item) { choose(m_list->indexOfTopLevelItem(item)); });
    connect(&state, &MapState::pointChosen, this, &BossPage::refresh);
}

void BossPage::addInputs()
{
    const auto text = [this](const QString &name, const QString &placeholder, QString SpawnPoint::*setting) {
        return textInput(name, placeholder, [this, setting](const QString &value) {
            changePoint([&](SpawnPoint &point) { point.*setting = value; });
        });
    };
    const auto number = [this](const QString &name, int most, int SpawnPoint::*setting) {
        return numberInput(name, 0, most, [this, setting](int value) {
            changePoint([&](SpawnPoint &point) { point.*setting = value; });
        });
    };
    m_item = text(tr("Item number"), {}, &SpawnPoint::name);
    m_name = text(tr("Boss"), {}, &SpawnPoint::name);
    m_profession = text(tr("Profession"), tr("Its usual one"), &SpawnPoint::profession);
    m_radius = number(tr("Radius"), 999, &SpawnPoint::radius);
    m_timer = number(tr("Timer"), 9'999'999, &SpawnPoint::timer);
    m_timer->setSpecialValueText(tr("Usual: 120"));
    m_timer->setToolTip(tr("How long it takes to come back, in ticks of three rounds."));
    m_prefix =
        textInput(tr("Words before its name"), tr("Words before its name"), [this](const QString &words) {
            changePoint([&](SpawnPoint &point) {
                point.description = joinedDescription(words, point.description.section(u'|', 1));
            });
        });
    m_suffix =
        textInput(tr("Words after its name"), tr("Words after its name"), [this](const QString &words) {
            changePoint([&](SpawnPoint &point) {
                point.description = joinedDescription(point.description.section(u'|', 0, 0), words);
            });
        });
    m_message = text(tr("Message"), tr("Told as it spawns"), &SpawnPoint::message);
    m_dropLair = toolButton("edit-clear", tr("Remove Lair"),
                            [this] { changePoint([](SpawnPoint &point) { point.lair.clear(); }); });
    complete(m_name, &Creatures::names);
    complete(m_profession, &Creatures::professions);
    connect(m_roams, &QCheckBox::clicked, this, [this](bool isOn) {
        changePoint(
            [&](SpawnPoint &point) { point.cell = isOn ? std::nullopt : std::optional(state().cursor()); });
    });

    form()->addRow(tr("Item number"), m_item);
    const auto addRow = [this](const QString &label, QWidget *input) {
        label.isEmpty() ? form()->addRow(input) : form()->addRow(label, input);
        m_bossRows.append(input);
    };
    addRow(tr("Creature"), m_name);
    addRow(tr("Profession"), m_profession);
    addRow({}, m_roams);
    addRow(tr("Radius"), m_radius);
    addRow(tr("Lair"), widgetOf(rowOf({m_lair, m_dropLair})));
    addRow(tr("Timer"), m_timer);
    addRow(tr("Description"), widgetOf(columnOf({m_prefix, m_suffix})));
    addRow(tr("Message"), m_message);
}

void BossPage::choose(int point)
{
    state().choosePoint(point);
    if (const std::optional<QPoint> cell = state().spawns().points.value(point).cell) {
        state().setCursor(*cell);
        emit state().cellWanted(*cell);
    }
}

void BossPage::changePoint(const std::function<void(SpawnPoint &)> &set)
{
    const int chosen = state().chosenPoint();
    if (chosen < 0)
        return;
    change([&](const MapFile &map) {
        SpawnPoint wanted = spawnsOf(map, state().z()).points.value(chosen);
        set(wanted);
        return setSpawnPoint(map, state().z(), chosen, wanted, state().legend(), state().creatures());
    });
    refresh();
}

void BossPage::refresh()
{
    const QList<SpawnPoint> &points = state().spawns().points;
    const int chosen = state().chosenPoint();
    const QList<QStringList> rows = mapped(points, [&](const SpawnPoint &point) {
        return QStringList{labelOf(point), point.cell ? u"%1, %2"_s.arg(point.cell->x()).arg(point.cell->y())
                                                      : tr("Anywhere")};
    });
    showRows(m_list, rows, chosen);
    const Creatures known = points.isEmpty() ? Creatures() : state().creatures();
    for (int row = 0; const SpawnPoint &point : points)
        m_list->topLevelItem(row++)->setIcon(0, point.isArtifact          ? icon("item")
                                                : known.knows(point.name) ? icon("boss")
                                                                          : icon(Severity::Warning));

    const SpawnPoint point = points.value(chosen);
    form()->setRowVisible(m_item, point.isArtifact);
    for (QWidget *row : std::as_const(m_bossRows))
        form()->setRowVisible(row, chosen >= 0 && !point.isArtifact);
    showValue(m_item, point.name);
    showValue(m_name, point.name);
    showValue(m_profession, point.profession);
    m_roams->setChecked(!point.cell);
    m_radius->setEnabled(point.cell.has_value());
    showValue(m_radius, point.radius);
    showValue(m_timer, point.timer);
    showValue(m_prefix, point.description.section(u'|', 0, 0));
    showValue(m_suffix, point.description.section(u'|', 1));
    showValue(m_message, point.message);
    m_lair->setText(point.lair.isEmpty() ? tr("None") : tr("%n cell(s)", "", int(point.lair.size())));
    m_dropLair->setEnabled(!point.lair.isEmpty());
}

} // namespace wj
