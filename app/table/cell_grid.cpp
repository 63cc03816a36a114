#include "app/table/cell_grid.h"

#include "app/forms/record_list.h"
#include "app/table/cell_delegate.h"
#include "app/table/frozen_columns.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/table/arithmetic.h"
#include "core/table/bulk.h"
#include "core/table/sheet.h"
#include "core/table/typed_text.h"
#include "core/text/columns.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QTimer>

namespace wj {

namespace {

constexpr auto copiedCellsFormat = "application/x-worldjar-cells"_L1;

void sortOnceEach(QList<int> &rows)
{
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
}

QList<int> rowsInSelection(const QItemSelection &selection)
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selection) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row)
            rows.append(row);
    }
    sortOnceEach(rows);
    return rows;
}

} // namespace

CellGrid::CellGrid(Workspace &workspace, TableModel &model) : m_workspace(workspace), m_model(model)
{
    const auto commit = [this](const QModelIndex &index, const QString &text, bool isForAll) {
        const QString title = tr("Edit %1").arg(m_model.heading(index.column()).title());
        return isForAll ? setSelected(title, text)
                        : setCells(title,
                                   {{m_model.recordAt(index.row()), m_model.fieldAt(index.column()), text}});
    };
    m_delegate = new CellDelegate(workspace, model, commit, this);
    setAccessibleName(tr("Table of records"));
    setModel(&model);
    setItemDelegate(m_delegate);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView *header = horizontalHeader();
    header->setAccessibleName(tr("Column headings"));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSectionsMovable(true);
    header->setResizeContentsPrecision(60);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    m_frozen = new FrozenColumns(*this, model);
    connect(m_delegate, &CellDelegate::entered, this, [this] {
        if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1); below.isValid())
            selectionModel()->setCurrentIndex(below, QItemSelectionModel::ClearAndSelect);
    });
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex &index) {
        if (index.column() < m_model.firstField())
            emit recordActivated();
    });
}

QMap<int, QList<int>> CellGrid::selectedCells() const
{
    QMap<int, QItemSelection> ranges;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column)
            ranges[column].append(range);
    }
    QMap<int, QList<int>> cells;
    for (const auto &[column, selection] : ranges.asKeyValueRange())
        cells.insert(column, rowsInSelection(selection));
    return cells;
}

QList<RecordId> CellGrid::selectedRecords() const
{
    return mapped(rowsInSelection(selectionModel()->selection()),
                  [&](int row) { return m_model.shown().value(row); });
}

void CellGrid::selectRecords(const QList<RecordId> &records, RecordId current, int column)
{
    const QList<RecordId> &shown = m_model.shown();
    const QItemSelection cells = cellsOfRecords(m_model, column, shown, records);
    const QModelIndex index = m_model.index(int(shown.indexOf(current)), column);
    selectionModel()->setCurrentIndex(
        index.isValid() || cells.isEmpty() ? index : QModelIndex(cells.first().topLeft()),
        QItemSelectionModel::NoUpdate);
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
}

void CellGrid::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    emit cellsSelected();
}

void CellGrid::addCell(QList<NewText> &cells, int row, int column, const QString &text) const
{
    // A cell that its record cannot have is passed over, as those of the Ref are.
    if (m_model.cellAt(m_model.index(row, column)))
        cells.append({m_model.recordAt(row), m_model.fieldAt(column), text});
}

bool CellGrid::setCells(const QString &title, const QList<NewText> &cells, Texts texts)
{
    if (cells.isEmpty())
        return m_workspace.perform(
            title, refuse(tr("None of these cells can be changed. Select cells that are not shaded.")));
    QString note;
    const auto make = [&, world = m_workspace.world()](Progress &) {
        return texts == Texts::Typed ? table::setTyped(world, cells, note) : table::setCells(world, cells);
    };
    const Result<Edit> edit = unlessCancelled(this, title, make).value_or(Edit());
    if (!m_workspace.perform(title, edit))
        return false;
    // Later, as moving to the next cell clears such messages.
    if (!note.isEmpty())
        QTimer::singleShot(0, this, [this, note] { emit m_workspace.refused(note); });
    if (cells.size() > 1 && !edit->isEmpty())
        emit m_workspace.informed(tr("Set %n cell(s).", "", int(cells.size())));
    return true;
}

bool CellGrid::setSelected(const QString &title, const QString &text)
{
    QList<NewText> cells;
    for (const auto &[column, rows] : selectedCells().asKeyValueRange()) {
        for (const int row : rows)
            addCell(cells, row, column, text);
    }
    return setCells(title, cells);
}

void CellGrid::fillDown()
{
    m_delegate->flush();
    QList<NewText> cells;
    for (const auto &[column, rows] : selectedCells().asKeyValueRange()) {
        // A lone cell takes from the one above it.
        const QModelIndex source = m_model.index(rows.first() - (rows.size() == 1 ? 1 : 0), column);
        if (!m_model.cellAt(source))
            continue;
        const QString text = source.data(Qt::EditRole).toString();
        for (const int row : rows) {
            if (row != source.row())
                addCell(cells, row, column, text);
        }
    }
    if (cells.isEmpty())
        emit m_workspace.refused(tr("Select a cell and those below it that are to be the same."));
    else
        setCells(tr("Fill Down"), cells, Texts::Copied);
}

void CellGrid::addOrScale()
{
    m_delegate->flush();
    FormDialog dialog(this, tr("Add or Scale"));
    QLineEdit *amount = dialog.add(tr("&Amount"), lineEdit(tr("Amount"), tr("5, 1.5 or 10%")));
    QComboBox *operation = dialog.add(tr("&Operation"), comboBox(tr("Operation")));
    operation->addItem(tr("Add (+=)"), u"+="_s);
    operation->addItem(tr("Subtract (-=)"), u"-="_s);
    operation->addItem(tr("Multiply by (*=)"), u"*="_s);
    operation->addItem(tr("Divide by (/=)"), u"/="_s);
    dialog.addHint(tr("Or type +=5 in a cell, and press Ctrl+Enter."));
    const auto typed = [&] { return operation->currentData().toString() + amount->text(); };
    if (dialog.run([&] {
            return table::isArithmetic(typed()) ? QString() : tr("Give a number such as 5, 1.5 or 10%.");
        }))
        setSelected(tr("Add or Scale"), typed());
}

void CellGrid::clearCells()
{
    setSelected(tr("Clear Cells"), {});
}

void CellGrid::copyCells()
{
    const QList<int> columns = selectedCells().keys();
    QList<QStringList> rows;
    for (const int row : rowsInSelection(selectionModel()->selection())) {
        QStringList &texts = rows.emplace_back();
        for (const int column : columns)
            texts.append(m_model.index(row, column).data(Qt::EditRole).toString());
    }
    if (rows.isEmpty())
        return;
    auto *data = new QMimeData;
    data->setText(table::clipboardText(rows));
    data->setData(copiedCellsFormat, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

QList<QStringList> CellGrid::cellsToPaste(const QMap<int, QList<int>> &selected)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || selected.isEmpty())
        return {};
    QString text = data->text().replace(u"\r\n"_s, u"\n"_s);
    QList<QStringList> rows = table::cellsOnClipboard(text);
    const auto cell = m_model.cellAt(m_model.index(selected.first().first(), selected.firstKey()));
    if (selected.size() > 1 || selected.first().size() > 1 || !cell || cell->type != Field::Prose
        || rows.size() < 2 || data->hasFormat(copiedCellsFormat)
        || data->html().contains(u"<table", Qt::CaseInsensitive))
        return rows;
    // Of a spreadsheet that gives plain text only, all rows are as wide, and the last is ended too.
    const bool isEven =
        std::ranges::all_of(rows, [&](const QStringList &row) { return row.size() == rows.first().size(); });
    const bool isIndented =
        std::ranges::all_of(rows, &QString::isEmpty, [](const QStringList &row) { return row.value(0); });
    if (isEven && rows.first().size() > 1 && !isIndented)
        return rows;
    if (!isEven || !text.endsWith(u'\n'))
        return {QStringList{joinWrapped(text)}};
    text.chop(1);
    using Lines = QList<QStringList>;
    return ask<Lines>(
               this, tr("Where do these lines go?"), tr("They may be one text, or a column of cells."),
               {{tr("In This Cell"), Lines{QStringList{joinWrapped(text)}}}, {tr("One in Each Row"), rows}})
        .value_or(Lines());
}

void CellGrid::pasteCells()
{
    const QMap<int, QList<int>> selected = selectedCells();
    const QList<QStringList> pasted = cellsToPaste(selected);
    if (pasted.isEmpty())
        return;
    if (pasted.size() == 1 && pasted.first().size() == 1) {
        setSelected(tr("Paste Cells"), pasted.first().first());
        return;
    }
    const int left = selected.firstKey();
    QList<NewText> cells;
    for (int row = selected.first().first(); const QStringList &texts : pasted) {
        if (row >= m_model.rowCount() || left + texts.size() > m_model.columnCount())
            return emit m_workspace.refused(
                tr("The cells do not fit there. Paste them higher up, or further left."));
        for (int column = left; const QString &text : texts)
            addCell(cells, row, column++, text);
        ++row;
    }
    setCells(tr("Paste Cells"), cells, Texts::Copied);
}

std::function<void()> CellGrid::commandFor(const QKeyEvent &key)
{
    if (state() == EditingState)
        return {};
    if (key.matches(QKeySequence::Copy))
        return [this] { copyCells(); };
    if (key.matches(QKeySequence::Cut))
        return [this] {
            copyCells();
            clearCells();
        };
    if (key.matches(QKeySequence::Paste))
        return [this] { pasteCells(); };
    if (key.matches(QKeySequence::Find))
        return [this] { emit filterRequested(); };
    if (key.matches(QKeySequence::SelectAll))
        return [this] { selectAll(); };
    if (key.keyCombination() == (Qt::CTRL | Qt::Key_Space))
        return [this] {
            const int column = currentIndex().column();
            selectionModel()->select(
                {m_model.index(0, column), m_model.index(m_model.rowCount() - 1, column)},
                QItemSelectionModel::ClearAndSelect);
        };
    if (key.modifiers() & ~Qt::KeypadModifier)
        return {};
    if (key.key() == Qt::Key_Delete)
        return [this] { clearCells(); };
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (currentIndex().column() < m_model.firstField())
        return isEnter ? [this] { emit recordActivated(); } : std::function<void()>();
    if (isEnter || key.key() == Qt::Key_F2)
        return [this] { edit(currentIndex(), EditKeyPressed, nullptr); };
    return {};
}

bool CellGrid::event(QEvent *event)
{
    // Here these keys work on cells, and not on whole records.
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void CellGrid::keyPressEvent(QKeyEvent *event)
{
    if (const auto command = commandFor(*event))
        command();
    else
        QTableView::keyPressEvent(event);
}

void CellGrid::focusInEvent(QFocusEvent *event)
{
    QTableView::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason && event->reason() != Qt::ActiveWindowFocusReason
        && !selectionModel()->hasSelection() && m_model.rowCount() > 0)
        setCurrentIndex(m_model.index(0, std::min(m_model.firstField(), m_model.columnCount() - 1)));
}

bool CellGrid::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const bool wasEditing = state() == EditingState;
    const bool isHandled = QTableView::edit(index, trigger, event);
    if (!wasEditing && state() == EditingState && (trigger == DoubleClicked || trigger == EditKeyPressed))
        m_delegate->prepareToAmend();
    return isHandled;
}

void CellGrid::updateGeometries()
{
    QTableView::updateGeometries();
    if (m_frozen)
        m_frozen->place();
}

void CellGrid::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    QTableView::scrollTo(index, hint);
    const int covered = viewport()->contentsMargins().left() - columnViewportPosition(index.column());
    if (index.isValid() && covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

} // namespace wj
