#pragma once

#include "app/grid/map_state.h"
#include "app/widgets/delay.h"
#include "app/workspace/actions.h"
#include "app/workspace/latest_job.h"

#include <QLabel>
#include <QListWidget>
#include <QToolBar>

namespace wj {

/// The legend's glyphs to paint with, all in sight at once. A search lists them by name.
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
    QList<QListWidgetItem *> glyphItems() const { return m_list->findItems({}, Qt::MatchContains); }
    /// Makes the swatches as large as they can be while all fit.
    void fitSwatches();
    /// The glyph's name and group, and how often this level uses it.
    QString describe(Glyph glyph) const;
    void showCaption(const QListWidgetItem *item);

    MapState &m_state;
    const Preferences &m_preferences;
    QLineEdit *m_search;
    QToolBar *m_recentBar = new QToolBar;
    QListWidget *m_list = new QListWidget;
    QLabel *m_caption;
    QHash<Glyph, qint64> m_uses;
    QList<Glyph> m_recent;
    QByteArray m_legendBytes;
    Delay m_countDelay{100, [this] { countUses(); }};
    LatestJob m_counting;
};

} // namespace wj
