#include "app/window/yielding_splitter.h"

namespace wj {

YieldingSplitter::YieldingSplitter(QWidget *work, QWidget *aside) : QSplitter(Qt::Vertical)
{
    addWidget(work);
    addWidget(aside);
    setFocusProxy(work);
    aside->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    // What the user drags it to is what they want.
    connect(this, &QSplitter::splitterMoved, this, [this] {
        m_workHeight = std::min(m_workHeight, sizes().constFirst());
        m_asideHeight = sizes().constLast();
    });
}

void YieldingSplitter::resizeEvent(QResizeEvent *event)
{
    QSplitter::resizeEvent(event);
    const int room = height() - handleWidth();
    const int spare = std::min(room - m_workHeight, m_asideHeight);
    const int aside = spare < 4 * fontMetrics().lineSpacing() ? 0 : spare;
    setSizes({room - aside, aside});
}

} // namespace wj
