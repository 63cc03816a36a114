#include "app/table/table_view.h"

#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolBar>

namespace wj {

TableView::TableView(const Context &context)
    : m_workspace(context.workspace), m_settings(context.preferences.store()),
      m_model(new TableModel(context.workspace, this)), m_grid(new CellGrid(context.workspace, *m_model))
{
    m_kind->addItem(icon(RecordKind::Location), tr("Rooms"));
    m_kind->addItem(icon(RecordKind::Mobile), tr("Mobiles"));
    m_kind->addItem(icon(RecordKind::Item), tr("Items"));
    m_scope->addItems({tr("This zone"), tr("All zones")});
    m_filter->setClearButtonEnabled(true);
    m_filter->setToolTip(
        plainToolTip(tr("Shows the rows that hold every word. A word can name its column, as in "
                        "name:inn, sector=city or level>20.")));
    auto *bar = new QToolBar;
    bar->setAccessibleName(tr("Table tools"));
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_count->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    QBoxLayout *below = rowOf({m_count, bar});
    below->setStretch(0, 1);
    setLayout(columnOf({widgetOf(rowOf({m_kind, m_scope, m_filter})), m_grid, widgetOf(below)}));
    layout()->setContentsMargins(2, 2, 0, 0);
    setFocusProxy(m_grid);
    m_advice = new EmptyNote(m_grid);
    addCommands(context, bar);
    connectGrid();

    for (const QComboBox *box : {m_kind, m_scope})
        connect(box, &QComboBox::activated, this, &TableView::relist);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->setFilter(text);
        // The form must not go on changing rows that are now hidden.
        if (const Place place = m_workspace.selection(); m_zone >= 0 && !place.several.isEmpty()) {
            if (m_grid->selectedRecords().isEmpty())
                m_workspace.select({.document = place.document, .record = place.record});
            else
                publishSelection();
        }
    });
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_filter, [this] { m_grid->setFocus(); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, m_filter, [this] { m_filter->clear(); }, Qt::WidgetShortcut);
    connect(&m_workspace, &Workspace::selected, this, [this](const Place &place) {
        const bool isElsewhere =
            m_zone >= 0 && !m_isSyncing && m_followsKind && !m_model->all().contains(place.record);
        if (isElsewhere && chooseKindOf(m_workspace.selectedRecord()))
            relist();
        else
            followSelection();
    });
    connect(&m_workspace, &Workspace::worldReplaced, this, [this] {
        m_filter->clear();
        m_sheetPath.clear();
    });
}

void TableView::connectGrid()
{
    connect(m_grid, &CellGrid::cellsSelected, this, &TableView::publishSelection);
    connect(m_grid, &CellGrid::filterRequested, this,
            [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    connect(m_model, &TableModel::modelAboutToBeReset, this, [this] {
        if (m_grid->currentIndex().isValid())
            m_kept = {m_grid->selectedRecords(), m_grid->currentRecord(),
                      m_model->fieldAt(m_grid->currentIndex().column())};
    });
    connect(m_model, &TableModel::modelReset, this, [this] {
        const QScopedValueRollback guard(m_isSyncing, true);
        m_grid->selectRecords(m_kept.records, m_kept.current, columnToSelect(m_kept.field));
        showCount();
    });
    QHeaderView *header = m_grid->horizontalHeader();
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        // The last one takes what is left.
        if (!m_isSyncing && m_zone >= 0 && column < m_model->columnCount() - 1)
            m_settings.setValue(settingFor(u"widths/"_s + m_model->fieldAt(column)), width);
    });
    connect(header, &QHeaderView::sectionMoved, this, [this, header](int, int from, int to) {
        if (m_isSyncing)
            return;
        const QScopedValueRollback guard(m_isSyncing, true);
        header->moveSection(to, from);
        QMetaObject::invokeMethod(this, [this, from, to] { moveField(from, to); }, Qt::QueuedConnection);
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { m_grid->scrollToTop(); });
}

RecordKind TableView::kind() const
{
    return table::rowKinds[m_kind->currentIndex()];
}

bool TableView::wantsForm() const
{
    return m_showsForm->isChecked() && !isWholeWorld();
}

QString TableView::settingFor(const QString &name) const
{
    return u"table/%1/%2/%3"_s.arg(m_workspace.world().game().traits().id, table::kindName(kind()), name);
}

QStringList TableView::usualFields() const
{
    return table::rulesOf(m_workspace.world(), m_zone).usualFields(m_workspace.world(), kind());
}

void TableView::open(DocumentId zone)
{
    if (std::exchange(m_zone, zone) == zone)
        return;
    m_followsKind = false;
    QMetaObject::invokeMethod(this, [this] { m_followsKind = true; }, Qt::QueuedConnection);
    if (zone >= 0)
        chooseKindOf(m_workspace.selectedRecord());
    relist();
}

bool TableView::chooseKindOf(RecordAddress record)
{
    const World &world = m_workspace.world();
    if (!record.isValid() || !world[record.document].isZone())
        return false;
    const auto found = std::ranges::find_if(table::rowKinds, [&](RecordKind one) {
        return table::rulesOf(world, record.document)
            .records(world, record.document, one)
            .contains(record.record);
    });
    if (found == table::rowKinds.end() || *found == kind())
        return false;
    m_kind->setCurrentIndex(int(found - table::rowKinds.begin()));
    return true;
}

void TableView::relist()
{
    {
        const QScopedValueRollback guard(m_isSyncing, true);
        const QStringList fields =
            m_zone < 0 ? QStringList()
                       : m_settings.value(settingFor(u"fields"_s), usualFields()).toStringList();
        // Columns are fitted to all the rows, as the filter may leave none.
        const QString filter = m_model->filter();
        m_model->setFilter({});
        m_model->list({m_zone, isWholeWorld(), kind(), fields});
        if (m_zone >= 0)
            fitColumns();
        m_model->setFilter(filter);
        if (m_zone < 0)
            return;
    }
    m_showsForm->setEnabled(!isWholeWorld());
    emit formWishChanged();
    followSelection();
}

void TableView::fitColumns()
{
    QHeaderView *header = m_grid->horizontalHeader();
    const int letter = fontMetrics().averageCharWidth();
    header->setStretchLastSection(false);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_grid->resizeColumnToContents(column);
        const int most = letter * (m_model->heading(column).type == Field::Prose ? 44 : 28);
        // Only the first rows are measured, and a later file may have a longer name.
        const int fitted = std::min(m_grid->columnWidth(column)
                                        + letter * (m_model->fieldAt(column) == table::fileColumn ? 4 : 1),
                                    most);
        m_grid->setColumnWidth(
            column, m_settings.value(settingFor(u"widths/"_s + m_model->fieldAt(column)), fitted).toInt());
    }
    header->setStretchLastSection(true);
    const QSignalBlocker quiet(header);
    header->setSortIndicator(m_model->sortColumn(), header->sortIndicatorOrder());
}

void TableView::setFields(const QStringList &fields)
{
    m_settings.setValue(settingFor(u"fields"_s), fields);
    relist();
}

void TableView::moveField(int from, int to)
{
    QStringList fields = m_model->listing().fields;
    const int first = m_model->firstField();
    if (from < first || from >= m_model->columnCount())
        return;
    fields.move(from - first, std::clamp(to, first, m_model->columnCount() - 1) - first);
    setFields(fields);
}

void TableView::showCount()
{
    const int all = int(m_model->all().size());
    const int shown = m_model->rowCount();
    m_count->setText(shown == all ? tr("%Ln row(s)", "", all) : tr("%L1 of %Ln row(s)", "", all).arg(shown));
    m_advice->setText(all > 0 ? tr("No row holds every word of the filter. Change it, or show more columns.")
                              : tr("There are none of these yet. Add one from the Zone menu."));
}

int TableView::columnToSelect(const QString &field) const
{
    const int column = m_model->columnOf(field);
    return column >= 0 ? column : std::min(m_model->firstField(), m_model->columnCount() - 1);
}

void TableView::publishSelection()
{
    const QList<RecordId> records = m_isSyncing ? QList<RecordId>() : m_grid->selectedRecords();
    if (records.isEmpty())
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    const World &world = m_workspace.world();
    const QList<DocumentId> files = table::filesOf(world, m_zone);
    // Selecting a record of another zone would turn to its tab.
    if (std::ranges::all_of(records, [&](RecordId id) { return files.contains(world.locate(id).document); }))
        m_workspace.selectSeveral(records, m_grid->currentRecord());
    else if (m_workspace.selection().record != RecordId::None)
        m_workspace.select({.document = m_workspace.selection().document});
}

void TableView::followSelection()
{
    const Place place = m_workspace.selection();
    if (m_isSyncing || m_zone < 0 || place.record == RecordId::None)
        return;
    // An edit may leave some record of this zone selected, while those of others are being worked on.
    if (isWholeWorld() && m_grid->hasFocus() && m_grid->selectionModel()->hasSelection()
        && !m_model->all().contains(place.record))
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    const QString field =
        m_model->columnOf(place.field) >= 0 ? place.field : m_model->fieldAt(m_grid->currentIndex().column());
    m_kept = {place.several.isEmpty() ? QList{place.record} : place.several, place.record, field};
    m_grid->selectRecords(m_kept.records, m_kept.current, columnToSelect(field));
}

} // namespace wj
