#include "app/forms/steady_scroll_area.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace wj {

SteadyScrollArea::SteadyScrollArea()
{
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &SteadyScrollArea::followRow);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (!m_isFollowing)
            m_row = nullptr;
    });
}

void SteadyScrollArea::holdStill(QWidget *row)
{
    if (std::exchange(m_row, row) == row || !row)
        return;
    m_top = row->y() - verticalScrollBar()->value();
    row->installEventFilter(this);
}

bool SteadyScrollArea::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_row && event->type() == QEvent::Move)
        followRow();
    return QScrollArea::eventFilter(watched, event);
}

void SteadyScrollArea::followRow()
{
    const QScopedValueRollback guard(m_isFollowing, true);
    if (m_row && !m_row->isAncestorOf(window()->focusWidget()))
        m_row = nullptr;
    if (m_row)
        verticalScrollBar()->setValue(m_row->y() - m_top);
}

} // namespace wj
