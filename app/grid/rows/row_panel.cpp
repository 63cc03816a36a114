#include "app/grid/rows/row_panel.h"

#include "app/grid/level_inputs.h"
#include "app/grid/row_marks.h"
#include "app/grid/rows/lock_dialog.h"
#include "app/grid/rows/row_exchange.h"
#include "app/widgets/empty_note.h"
#include "core/edits/cell_rows.h"
#include "core/map/picture_options.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScopedValueRollback>

namespace wj {

using rows::Row;

RowPanel::RowPanel(MapState &state, QWidget &grid, Actions &actions) : m_state(state)
{
    addActions(grid, actions);
    m_kind->addItems({tr("None"), tr("Teleport"), tr("Portal"), tr("Stairs or climb")});
    m_map->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->setContentsMargins(6, 6, 6, 0);
    m_form->setVerticalSpacing(4);
    m_form->addRow(widgetOf(rowOf({m_heading, toolButton(actions["rows.clear"])})));
    m_form->addRow(m_description);
    m_form->addRow(tr("Link"), m_kind);
    m_form->addRow(tr("To map"), m_map);
    m_form->addRow(tr("To cell"), m_target);
    m_form->addRow(tr("Lock"), widgetOf(rowOf({m_lock, toolButton(actions["rows.lock"])})));
    m_form->addRow(m_isForOne);
    m_description->setPlaceholderText(tr("What a player is told here"));
    m_list->setAccessibleName(tr("Cell rows"));
    m_list->setModel(&m_lines);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    new EmptyNote(m_list, tr("Describe a cell, or import the rows that the game’s database has."));
    QBoxLayout *column =
        columnOf({m_banner, widgetOf(m_form), m_list,
                  widgetOf(rowOf(
                      {pushButton(tr("Import…"), [&actions] { actions["rows.import"]->trigger(); }),
                       pushButton(tr("Export SQL…"), [&actions] { actions["rows.export"]->trigger(); })}))});
    column->setStretchFactor(m_list, 1);
    setLayout(columnOf({scrolling(widgetOf(column))}));
    setFocusProxy(m_description);
    connectInputs(grid);
    for (const auto signal : {&MapState::marksChanged, &MapState::levelChanged})
        connect(&state, signal, this, &RowPanel::followCursor);
    connect(&state, &MapState::cellsChanged, this, &RowPanel::refresh);
    connect(&state, &MapState::leavingLevel, this, &RowPanel::finishTyping);
    connect(&state.workspace(), &Workspace::flushRequested, this, &RowPanel::finishTyping);
    connect(&state.workspace(), &Workspace::changed, this, [this] { m_source.reset(); });
    connect(&state.workspace(), &Workspace::closing, this, [this] { m_source.reset(); });
}

void RowPanel::addActions(QWidget &grid, Actions &actions)
{
    QMenu *menu = actions.addSubmenu(Menu::Map, tr("Cell R&ows"));
    const auto add = [&](Actions::Spec spec, const std::function<void()> &run) {
        spec.submenu = menu;
        actions.add(Menu::Map, spec, [this, run] {
            if (m_state.hasLevel())
                run();
        });
    };
    add({"map.describe", tr("&Describe This Cell"), "D", "narrative", &grid}, [this] { describe(); });
    add({"rows.link", tr("&Teleport from Here, or to Here"), "Shift+T", "connect", &grid},
        [this] { linkInTwoSteps(); });
    add({"rows.lock", tr("&Lock…"), "Shift+E", "object-locked", &grid}, [this] { editLock(); });
    add({"rows.clear", tr("&Clear Row"), "", "edit-clear"},
        [this] { change(m_list, [](Row &row) { row.values = {}; }); });
    menu->addSeparator();
    add({"rows.import", tr("&Import Cell Rows…"), "", "document-import"},
        [this] { importRows(m_state, window()); });
    add({"rows.export", tr("&Export SQL…"), "", "document-export"},
        [this] { exportRows(m_state, window()); });
    add({"rows.number", tr("Map’s &Number…")}, [this] { askForMapNumber(m_state, window()); });
}

void RowPanel::connectInputs(QWidget &grid)
{
    connect(m_description, &GrowingText::edited, this, [this] {
        change(m_description,
               [text = m_description->text()](Row &row) { row.values[Row::Description] = text; });
    });
    for (QWidget *input : QList<QWidget *>{m_description, m_target}) {
        useWorldHistory(input);
        filterEvents(input, [this, &grid](QEvent *event) {
            const bool isEscape =
                event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape;
            if (event->type() == QEvent::FocusOut)
                finishTyping();
            if (isEscape)
                grid.setFocus();
            return isEscape;
        });
    }
    for (const QComboBox *box : {m_kind, m_map})
        connect(box, &QComboBox::activated, this, &RowPanel::sendLink);
    connect(m_target, &QLineEdit::returnPressed, this, &RowPanel::finishTyping);
    connect(m_isForOne, &QCheckBox::clicked, this, [this](bool isOn) {
        change(m_isForOne, [isOn](Row &row) { row.values[Row::SingleCustomer] = isOn ? u"1"_s : QString(); });
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                if (m_sender || !index.isValid())
                    return;
                const MapPosition place = m_listed[index.row()];
                if (m_state.map().level(place.z).exists()) {
                    m_state.setZ(place.z);
                    m_state.setCursor(place.cell);
                    emit m_state.cellWanted(place.cell);
                }
                m_place = place; // even one that is on no level, so that it can be cleared
                showRow(shownRow());
            });
}

void RowPanel::describe()
{
    // A cell that is pinned, and has no row, has its description in its location.
    for (const Pin &pin : pinsOn(m_state.workspace().world(), m_state.document())) {
        if (pin.position == m_place && !m_state.rows().at(m_place))
            return m_state.workspace().revealRecord(pin.room);
    }
    showPanelOf(this);
    m_description->setFocus();
    m_description->moveCursor(QTextCursor::End);
}

void RowPanel::followCursor()
{
    if (const MapPosition cursor{m_state.cursor(), m_state.z()}; cursor != m_place) {
        finishTyping();
        m_place = cursor;
        if (isVisible() && m_state.isOpen())
            showRow(shownRow());
    }
}

Row RowPanel::shownRow() const
{
    const QString file = m_state.workspace().world().relativePath(m_state.document());
    const auto all = m_state.book().rows | std::views::reverse;
    const auto found = std::ranges::find_if(
        all, [&](const Row &row) { return row.position == m_place && row.file == file; });
    return found == all.end() ? Row{file, m_place} : *found;
}

void RowPanel::refresh()
{
    if (!isVisible() || !m_state.isOpen())
        return;
    m_banner->tell(Severity::Error,
                   m_state.rows().areDiscarded()
                       ? tr("One row is malformed, so the game discards them all. See Problems.")
                       : QString());
    listRows();
    showRow(shownRow());
}

void RowPanel::listRows()
{
    const QScopedValueRollback<const QWidget *> guard(m_sender, m_sender ? m_sender : m_list);
    const QString file = m_state.workspace().world().relativePath(m_state.document());
    const rows::MapNumber number = m_state.book().numberOf(file);
    QList<Row> own = m_state.book().rows;
    own.removeIf([&](const Row &row) { return row.file != file; });
    std::ranges::stable_sort(own, {}, [](const Row &row) {
        return std::tuple(-qint64(row.position.z), row.position.cell.y(), row.position.cell.x());
    });
    m_listed = mapped(own, &Row::position);
    const QStringList lines = mapped(own, [&](const Row &row) {
        return (QStringList{rows::placeText(row.position)} + summaryOf(rows::Effect::of(row, number)))
            .join(u" · ");
    });
    if (lines != m_lines.stringList())
        m_lines.setStringList(lines);
}

void RowPanel::showRow(const Row &row)
{
    const World &world = m_state.workspace().world();
    const Glyph glyph = m_state.map().level(m_place.z).at(m_place.cell);
    m_heading->setText(u"%1 · %2"_s.arg(rows::placeText(m_place),
                                        glyph.exists() ? m_state.legend()[glyph].name : tr("No cell")));
    if (m_sender != m_description)
        m_description->setText(row.values[Row::Description]);
    const rows::Effect effect = rows::Effect::of(row, m_state.book().numberOf(row.file));
    const bool isLinked = !row.values[Row::Segue].isEmpty();
    m_kind->setCurrentIndex(effect.isTeleport ? Teleport
                            : effect.isPortal ? Portal
                            : isLinked        ? Stairs
                                              : NoLink);
    // Each map is known by its number, which is all that a link to one that is not open has.
    m_map->clear();
    m_map->addItem(tr("This map"), m_state.document());
    for (const DocumentId map : world.documents(Document::Map)) {
        if (map != m_state.document())
            m_map->addItem(rows::mapNameOf(world[map].path()), map);
    }
    const DocumentId goal =
        effect.link ? rows::mapLedTo(world, m_state.book(), row.file, *effect.link) : m_state.document();
    if (goal < 0 && effect.link)
        m_map->addItem(tr("Map %1 of land %2").arg(effect.link->number.map).arg(effect.link->number.land),
                       goal);
    m_map->setCurrentIndex(m_map->findData(goal));
    if (!m_target->isModified())
        m_target->setText(effect.link ? rows::placeText(effect.link->target) : row.values[Row::Segue]);
    for (QWidget *input : QList<QWidget *>{m_map, m_target})
        m_form->setRowVisible(input, m_kind->currentIndex() != NoLink);
    const QString lockFault = effect.lock.fault();
    m_lock->setText(!lockFault.isEmpty()         ? lockFault
                    : effect.demands().isEmpty() ? tr("None")
                                                 : printable(effect.demands()));
    m_isForOne->setChecked(row.is(Row::SingleCustomer));
    const QScopedValueRollback<const QWidget *> guard(m_sender, m_list);
    if (m_listed.value(m_list->currentIndex().row(), {{}, INT_MIN}) != m_place)
        m_list->setCurrentIndex(m_lines.index(int(m_listed.indexOf(m_place))));
}

void RowPanel::change(const QWidget *input, const ChangeRow &changeRow)
{
    Workspace &workspace = m_state.workspace();
    const QScopedValueRollback guard(m_sender, input);
    workspace.prepare(rows::prepare);
    const Place place = Place::of(m_state.document(), m_place);
    const Result<void> done = workspace.amend(input, tr("Change Cell Row"), [&](const World &world) {
        return rows::changeRow(world, place.document, m_place, changeRow);
    });
    if (!done)
        emit workspace.refused(done.error());
    workspace.onUndoOrRedo(input, [&workspace, place](bool) { emit workspace.reveal(place); });
    if (input != m_description)
        workspace.endTyping();
    refresh();
}

void RowPanel::finishTyping()
{
    if (m_target->isModified())
        sendLink();
    if (m_state.workspace().isTyping(m_description))
        m_state.workspace().endTyping();
}

void RowPanel::sendLink()
{
    m_target->setModified(false);
    const int kind = m_kind->currentIndex();
    const QList<int> cell = numbersIn(m_target->text());
    const DocumentId goal = m_map->currentData().toInt();
    const World &world = m_state.workspace().world();
    const Row shown = shownRow();
    // A new link leads to its own cell until it is given another.
    rows::Link link = rows::Link::read(shown.values[Row::Segue])
                          .value_or(rows::Link{m_state.book().numberOf(shown.file), m_place});
    if (goal >= 0 && goal != rows::mapLedTo(world, m_state.book(), shown.file, link))
        link.number = m_state.book().numberOf(world.relativePath(goal));
    if (cell.size() == 3)
        link.target = {{cell[0], cell[1]}, cell[2]};
    const bool isUnnumbered = goal != m_state.document() && link.number.map < 0;
    if (kind != NoLink && (isUnnumbered || (cell.size() != 3 && !m_target->text().isEmpty()))) {
        emit m_state.workspace().refused(
            isUnnumbered
                ? tr("That map has no number yet. Open it, and choose Map > Cell Rows > Map’s Number.")
                : tr("Give the cell as x, y, z."));
        return showRow(shown);
    }
    change(m_kind, [&](Row &row) {
        const bool isSameKind = (kind == Teleport && row.is(Row::Teleport));
        if (kind == NoLink
            || rows::Link::read(row.values[Row::Segue]).transform(&rows::Link::text) != link.text())
            row.values[Row::Segue] = kind == NoLink ? QString() : link.text();
        if (!isSameKind)
            row.values[Row::Portal] = kind == Portal ? u"1"_s : QString();
        row.values[Row::Teleport] = kind == Teleport ? u"1"_s : QString();
    });
}

void RowPanel::linkInTwoSteps()
{
    Workspace &workspace = m_state.workspace();
    const std::pair here(m_state.document(), MapPosition{m_state.cursor(), m_state.z()});
    const auto source = std::exchange(m_source, std::nullopt);
    if (!source) {
        m_source = here;
        return emit workspace.informed(
            tr("Now put the cursor where the teleport leads, on any level or map, and do this again."));
    }
    if (source == here)
        return emit workspace.informed(tr("No teleport was made."));
    const rows::Link link{m_state.book().numberOf(workspace.world().relativePath(here.first)), here.second};
    if (source->first != here.first && link.number.map < 0 && !askForMapNumber(m_state, window()))
        return;
    workspace.prepare(rows::prepare);
    const Result<Edit> edit =
        rows::changeRow(workspace.world(), source->first, source->second, [&](Row &row) {
            row.values[Row::Segue] =
                rows::Link{m_state.book().numberOf(workspace.world().relativePath(here.first)), here.second}
                    .text();
            row.values[Row::Teleport] = u"1"_s;
        });
    if (workspace.perform(tr("Add Teleport"), edit))
        emit workspace.informed(
            tr("The teleport at %1 leads here, one way.").arg(rows::placeText(source->second)));
}

void RowPanel::editLock()
{
    const bool isOnDoor =
        m_state.legend()[m_state.map().level(m_place.z).at(m_place.cell)].is(LegendEntry::Locked);
    if (const auto text = askForLock(window(), shownRow().values[Row::Lock], isOnDoor))
        change(m_lock, [&](Row &row) { row.values[Row::Lock] = *text; });
}

} // namespace wj
