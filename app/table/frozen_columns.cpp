#include "app/table/frozen_columns.h"

#include <QHeaderView>
#include <QScrollBar>

namespace wj {

FrozenColumns::FrozenColumns(QTableView &grid, TableModel &model)
    : QTableView(&grid), m_grid(grid), m_model(model)
{
    setAccessibleName(tr("Names of the rows"));
    setModel(&model);
    setSelectionModel(grid.selectionModel());
    setFocusPolicy(Qt::NoFocus);
    setEditTriggers(NoEditTriggers);
    setAutoScroll(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(grid.verticalHeader()->defaultSectionSize());
    horizontalHeader()->setDefaultAlignment(grid.horizontalHeader()->defaultAlignment());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    hide();
    connect(grid.horizontalScrollBar(), &QScrollBar::valueChanged, this, &FrozenColumns::place);
    connect(grid.verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { verticalScrollBar()->setValue(m_grid.verticalScrollBar()->value()); });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { m_grid.verticalScrollBar()->setValue(verticalScrollBar()->sliderPosition()); });
    connect(this, &QTableView::doubleClicked, &grid, &QTableView::doubleClicked);
}

void FrozenColumns::place()
{
    int width = 0;
    for (int column = 0; column < m_model.firstField(); ++column) {
        setColumnWidth(column, m_grid.columnWidth(column));
        width += m_grid.columnWidth(column);
    }
    const QRect cells = m_grid.viewport()->geometry();
    const bool isNeeded = m_grid.horizontalScrollBar()->value() > 0 && width < cells.width() / 2;
    m_grid.viewport()->setContentsMargins(isNeeded ? width : 0, 0, 0, 0);
    horizontalHeader()->setFixedHeight(m_grid.horizontalHeader()->height());
    setGeometry(cells.x(), m_grid.horizontalHeader()->y(), width,
                cells.height() + m_grid.horizontalHeader()->height());
    setVisible(isNeeded);
    verticalScrollBar()->setValue(m_grid.verticalScrollBar()->value());
}

} // namespace wj
