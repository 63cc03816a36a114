#include "app/grid/spawns/creature_page.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"
#include "core/map/spawns/spawn_edits.h"

#include <QCompleter>
#include <QRegularExpression>
#include <QShortcut>

namespace wj {

CreaturePage::CreaturePage(MapState &state) : SpawnPage(state)
{
    addSettings();
    addList();
}

void CreaturePage::addSettings()
{
    const auto number = [this](const QString &name, int lowest, int most, int LevelSpawns::*setting) {
        return numberInput(name, lowest, most, [this, setting](int value) {
            changeSettings([&](LevelSpawns &spawns) { spawns.*setting = value; });
        });
    };
    m_lowest = number(tr("Lowest creature level"), 0, 999, &LevelSpawns::lowestLevel);
    m_highest = number(tr("Highest creature level"), 0, 999, &LevelSpawns::highestLevel);
    m_lowest->setSpecialValueText(u"12–16"_s);
    m_highest->setSpecialValueText(u"19–21"_s);
    m_intensity = number(tr("Intensity"), -999, 99, &LevelSpawns::intensity);
    m_intensity->setToolTip(tr("At 0, one creature lives on every seventh open cell. At 6, one on each."));
    form()->addRow(tr("Lowest level"), m_lowest);
    form()->addRow(tr("Highest level"), m_highest);
    form()->addRow(tr("Intensity"), m_intensity);
    m_population = plainLabel({}, QPalette::PlaceholderText);
    m_population->setObjectName("population");
    form()->addRow(m_population);
    m_flags = {{new QCheckBox(tr("Keep to themselves")), &LevelSpawns::isAsocial},
               {new QCheckBox(tr("Stand guard, and never flee")), &LevelSpawns::isGuardZone},
               {new QCheckBox(tr("Chaos Portal works here")), &LevelSpawns::allowsChaosPortal}};
    for (const auto &[box, flag] : std::as_const(m_flags)) {
        form()->addRow(box);
        connect(box, &QCheckBox::clicked, this, [this, setting = flag](bool isOn) {
            changeSettings([&](LevelSpawns &spawns) { spawns.*setting = isOn; });
            refresh();
        });
    }
    setFocusProxy(m_lowest);
}

void CreaturePage::addList()
{
    QLineEdit *adding = lineEdit(tr("Add a creature"), tr("Add a creature"));
    complete(adding, &Creatures::names);
    const auto add = [this, adding] {
        const int end = int(state().spawns().creatures.size());
        const QString name = adding->text().simplified().replace(u' ', u'_');
        if (!name.isEmpty() && setCreature(tr("Add Creature"), end, ListedCreature{name})) {
            adding->clear();
            m_current = end;
            refresh();
        }
    };
    // Queued, so that a completion has put its word in first.
    connect(adding, &QLineEdit::returnPressed, this, add, Qt::QueuedConnection);
    connect(adding->completer(), qOverload<const QString &>(&QCompleter::activated), this, add,
            Qt::QueuedConnection);
    const auto remove = [this] { setCreature(tr("Remove Creature"), m_current, {}); };
    m_remove = toolButton("list-remove", tr("Remove Creature"), remove);
    form()->addRow(widgetOf(rowOf({adding, toolButton("list-add", tr("Add Creature"), add), m_remove})));
    m_list = listOf(tr("Creatures"), {tr("Creature"), tr("Professions")});
    new QShortcut(QKeySequence::Delete, m_list, this, remove, Qt::WidgetShortcut);
    form()->addRow(m_list);
    new EmptyNote(m_list, tr("Add the creatures that roam this level."));
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        m_current = m_list->indexOfTopLevelItem(item);
        refresh();
    });

    m_name = textInput(tr("Creature"), {}, [this](const QString &text) {
        changeCreature([&](ListedCreature &creature) { creature.name = text; });
    });
    m_professions = textInput(tr("Professions"), u"fighter"_s, [this](const QString &text) {
        static const QRegularExpression gap(uR"(\s*[,|]\s*)"_s);
        changeCreature(
            [&](ListedCreature &creature) { creature.professions = text.split(gap, Qt::SkipEmptyParts); });
    });
    m_professions->setToolTip(tr("Put commas between several. Each makes one variant."));
    m_description =
        textInput(tr("Creature’s description"), tr("Words before its name"), [this](const QString &text) {
            changeCreature([&](ListedCreature &creature) { creature.description = text; });
        });
    complete(m_name, &Creatures::names);
    complete(m_professions, &Creatures::professions);
    form()->addRow(tr("Creature"), m_name);
    form()->addRow(tr("Professions"), m_professions);
    form()->addRow(tr("Description"), m_description);
}

void CreaturePage::changeSettings(const std::function<void(LevelSpawns &)> &set)
{
    change([&](const MapFile &map) {
        LevelSpawns wanted = spawnsOf(map, state().z());
        set(wanted);
        return setSpawnSettings(map, state().z(), wanted);
    });
}

void CreaturePage::changeCreature(const std::function<void(ListedCreature &)> &set)
{
    if (m_current < 0 || m_current >= state().spawns().creatures.size())
        return;
    change([&](const MapFile &map) {
        LevelSpawns::Item wanted = spawnsOf(map, state().z()).creatures.value(m_current);
        set(wanted);
        return wj::setCreature(map, state().z(), m_current, wanted, state().creatures());
    });
}

bool CreaturePage::setCreature(const QString &title, int index, const std::optional<ListedCreature> &wanted)
{
    return state().workspace().perform(
        title, state().document(),
        wj::setCreature(state().map(), state().z(), index, wanted, state().creatures()));
}

void CreaturePage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void CreaturePage::refresh()
{
    if (!isVisible())
        return;
    const LevelSpawns &spawns = state().spawns();
    showValue(m_lowest, spawns.lowestLevel);
    showValue(m_highest, spawns.highestLevel);
    showValue(m_intensity, spawns.intensity);
    for (const auto &[box, flag] : std::as_const(m_flags))
        box->setChecked(spawns.*flag);
    QList<QStringList> rows;
    for (const ListedCreature &creature : spawns.creatures)
        rows.append({creature.name, creature.professions.join(u", ")});
    m_current = std::min(std::max(m_current, 0), int(rows.size()) - 1);
    showRows(m_list, rows, m_current);
    const Creatures known = state().creatures();
    for (int row = 0; const LevelSpawns::Item &item : spawns.creatures)
        m_list->topLevelItem(row++)->setIcon(
            0, item.isBroken || !known.knows(item.name) ? icon(Severity::Warning) : QIcon());

    const LevelSpawns::Item current = spawns.creatures.value(m_current);
    showValue(m_name, current.name);
    showValue(m_professions, current.professions.join(u", "));
    showValue(m_description, current.description);
    for (QWidget *input : QList<QWidget *>{m_remove, m_name, m_professions, m_description})
        input->setEnabled(m_current >= 0);
    showPopulation();
}

void CreaturePage::showPopulation()
{
    m_counting.cancel();
    const LevelSpawns &spawns = state().spawns();
    if (spawns.creatures.isEmpty())
        return m_population->setText(tr("Nobody lives here yet."));
    if (spawns.isSpoilt(state().creatures()))
        return m_population->setText(tr("A bracket is open in the list, so nothing spawns here."));
    m_counting.start([world = state().workspace().world(), map = state().map(), z = state().z()](
                         const std::stop_token &) { return spawningCells(map.level(z), world.legend()); },
                     [this, intensity = spawns.intensity](qint64 cells) {
                         const qint64 count = population(cells, intensity);
                         m_population->setText(tr("Population %1, on %L2 open cells")
                                                   .arg(count > 0   ? locale().toString(count)
                                                        : cells > 0 ? u"1–6"_s
                                                                    : u"0"_s)
                                                   .arg(cells));
                     });
}

} // namespace wj
