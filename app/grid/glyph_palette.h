#pragma once

#include "app/grid/map_state.h"
#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"

#include <QToolBar>
#include <QTreeWidget>

namespace wj {

/// The legend's glyphs to paint with: grouped and searchable, with recent ones and how often each is used.
class GlyphPalette : public QWidget
{
    Q_OBJECT
public:
    GlyphPalette(MapState &state, const Context &context);
    void focusSearch();

signals:
    /// The user is done here, and wants to paint.
    void glyphChosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void rebuild();
    void filter();
    void countUses();
    void showStamp();
    QIcon swatch(const Cells &cells) const;
    QList<QTreeWidgetItem *> glyphItems() const;

    MapState &m_state;
    const Preferences &m_preferences;
    QLineEdit *m_search;
    QToolBar *m_recentBar = new QToolBar;
    QTreeWidget *m_tree = new QTreeWidget;
    QList<Glyph> m_recent;
    QByteArray m_legendBytes;
    Delay m_countDelay{100, [this] { countUses(); }};
    LatestJob m_counting;
};

} // namespace wj
