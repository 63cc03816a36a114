#pragma once

#include "app/table/table_model.h"

#include <QTableView>

namespace wj {

class CellDelegate;
class FrozenColumns;

/// The cells, worked as in a spreadsheet. Each command is one step of undo.
class CellGrid : public QTableView
{
    Q_OBJECT
public:
    CellGrid(Workspace &workspace, TableModel &model);

    QList<RecordId> selectedRecords() const;
    RecordId currentRecord() const { return m_model.shown().value(currentIndex().row()); }
    /// Selects their cells in one column. It leaves out those that the table does not show.
    void selectRecords(const QList<RecordId> &records, RecordId current, int column);

    void fillDown();
    void addOrScale();
    void clearCells();
    void copyCells();
    void pasteCells();

    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;
    using QTableView::edit;

signals:
    void cellsSelected();
    /// Enter or a double click, on a cell that says which record its row is.
    void recordActivated();
    void filterRequested();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void updateGeometries() override;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    /// Only typed text may be a sum, such as `+=5`.
    enum class Texts { Typed, Copied };

    /// The selected rows of each column, in order.
    QMap<int, QList<int>> selectedCells() const;
    /// Nothing for a key that is not the grid's own.
    std::function<void()> commandFor(const QKeyEvent &key);
    void addCell(QList<NewText> &cells, int row, int column, const QString &text) const;
    /// Nothing if the user cancels. Lines that are not known to be rows belong in one cell of prose.
    QList<QStringList> cellsToPaste(const QMap<int, QList<int>> &selected);
    bool setSelected(const QString &title, const QString &text);
    bool setCells(const QString &title, const QList<NewText> &cells, Texts texts = Texts::Typed);

    Workspace &m_workspace;
    TableModel &m_model;
    CellDelegate *m_delegate;
    FrozenColumns *m_frozen = nullptr;
};

} // namespace wj
