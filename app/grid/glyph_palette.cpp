#include "app/grid/glyph_palette.h"

#include "app/grid/swatch.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/map/shapes.h"

#include <QApplication>
#include <QKeyEvent>

namespace wj {
namespace {

Glyph glyphOf(const QTreeWidgetItem *item)
{
    return item && item->parent() ? Glyph::fromText(item->data(0, Qt::UserRole).toString()) : Glyph();
}

} // namespace

GlyphPalette::GlyphPalette(MapState &state, const Context &context)
    : m_state(state), m_preferences(context.preferences),
      m_search(lineEdit(tr("Search glyphs"), tr("Name or glyph")))
{
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_recentBar->setAccessibleName(tr("Recent glyphs"));
    m_recentBar->setIconSize({swatchSide, swatchSide});
    m_tree->setAccessibleName(tr("Glyphs"));
    m_tree->setHeaderLabels({tr("Glyph"), tr("Uses")});
    m_tree->setIconSize({swatchSide, swatchSide});
    m_tree->setIndentation(0);
    m_tree->setItemsExpandable(false);
    wrapTexts(m_tree);
    stretchFirstColumn(m_tree);
    setLayout(columnOf(
        {widgetOf(rowOf({m_search, toolButton(context.actions["map.highlight"])})), m_recentBar, m_tree}));

    const auto choose = [this](const QTreeWidgetItem *item) { m_state.setStamp(Cells({}, glyphOf(item))); };
    connect(m_search, &QLineEdit::textChanged, this, &GlyphPalette::filter);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, choose);
    connect(m_tree, &QTreeWidget::itemClicked, this, choose);
    // So that the tool letters work straight after a click.
    connect(m_tree, &QTreeWidget::itemClicked, this, &GlyphPalette::glyphChosen);
    connect(m_tree, &QTreeWidget::itemActivated, this, &GlyphPalette::glyphChosen);
    connect(&state, &MapState::stampChanged, this, &GlyphPalette::showStamp);
    connect(&state, &MapState::cellsChanged, &m_countDelay, qOverload<>(&QTimer::start));
    connect(&m_preferences, &Preferences::changed, this, &GlyphPalette::rebuild);
    rebuild();
    followPalette(this, [this] { rebuild(); });
}

void GlyphPalette::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

QIcon GlyphPalette::swatch(const Cells &cells) const
{
    return swatchOf(cells, m_state.legend(), m_preferences.fixedFont(), *this);
}

QList<QTreeWidgetItem *> GlyphPalette::glyphItems() const
{
    QList<QTreeWidgetItem *> items;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::NoChildren); *item; ++item)
        items.append(*item);
    return items;
}

void GlyphPalette::rebuild()
{
    {
        const QSignalBlocker quiet(m_tree);
        m_tree->clear();
    }
    m_legendBytes = m_state.workspace().world().settings(u"legend.wrj"_s).bytes();
    QHash<QString, QTreeWidgetItem *> groups;
    for (const LegendEntry &entry : m_state.legend().entries()) {
        if (entry.is(LegendEntry::Unlisted) || !entry.glyph.exists())
            continue;
        QTreeWidgetItem *&group = groups[entry.group];
        if (!group) {
            group = new QTreeWidgetItem(m_tree, {entry.group});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
        }
        auto *item = new QTreeWidgetItem(group, {entry.name});
        item->setIcon(0, swatch({{}, entry.glyph}));
        item->setData(0, Qt::UserRole, entry.glyph.text());
        item->setToolTip(0, plainToolTip(u"“%1” %2"_s.arg(entry.glyph.text(), entry.name)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, palette().placeholderText());
    }
    m_tree->expandAll();
    filter();
    showStamp();
    m_countDelay.start();
}

void GlyphPalette::filter()
{
    const QString text = m_search->text();
    for (int group = 0; group < m_tree->topLevelItemCount(); ++group)
        m_tree->topLevelItem(group)->setHidden(true);
    QTreeWidgetItem *best = nullptr;
    for (QTreeWidgetItem *item : glyphItems()) {
        const bool isExact =
            !text.isEmpty()
            && (glyphOf(item).text() == text || item->text(0).compare(text, Qt::CaseInsensitive) == 0);
        const bool isNamed =
            item->text(0).contains(text, Qt::CaseInsensitive) || glyphOf(item).text().startsWith(text);
        item->setHidden(!isNamed && !item->parent()->text(0).contains(text, Qt::CaseInsensitive));
        if (!item->isHidden())
            item->parent()->setHidden(false);
        if (isExact || (isNamed && !best))
            best = item;
    }
    if (const QSignalBlocker quiet(m_tree); !text.isEmpty())
        m_tree->setCurrentItem(best);
    m_tree->scrollToItem(m_tree->currentItem());
}

void GlyphPalette::countUses()
{
    if (m_legendBytes != m_state.workspace().world().settings(u"legend.wrj"_s).bytes())
        return rebuild();
    m_counting.start(
        [map = m_state.map(), z = m_state.z()](const std::stop_token &) { return glyphCounts(map.level(z)); },
        [this](const QHash<Glyph, qint64> &counts) {
            for (QTreeWidgetItem *item : glyphItems())
                item->setText(1, counts.contains(glyphOf(item)) ? locale().toString(counts[glyphOf(item)])
                                                                : QString());
        });
}

void GlyphPalette::showStamp()
{
    constexpr int recentKept = 7;
    const Glyph glyph = m_state.stamp().count() == 1 ? m_state.glyph() : Glyph();
    if (glyph.exists() && !m_recent.contains(glyph))
        m_recent = QList<Glyph>{glyph} + m_recent.mid(0, recentKept - 1);
    for (QAction *action : m_recentBar->actions()) {
        m_recentBar->removeAction(action);
        action->deleteLater();
    }
    if (const QSize size = m_state.stamp().bounds().size(); !glyph.exists()) {
        QAction *stamp = m_recentBar->addAction(
            swatch(m_state.stamp()),
            tr("Stamp of %1 × %2. Esc puts it down.").arg(size.width()).arg(size.height()), &m_state,
            &MapState::dropStamp);
        showTick(stamp, true);
    }
    for (const Glyph recent : std::as_const(m_recent)) {
        QAction *action =
            m_recentBar->addAction(swatch({{}, recent}), withoutMnemonic(m_state.legend()[recent].name), this,
                                   [this, recent] { m_state.setStamp(Cells({}, recent)); });
        action->setToolTip(plainToolTip(m_state.legend()[recent].name));
        showTick(action, recent == glyph);
    }
    const QList<QTreeWidgetItem *> items = glyphItems();
    const auto found = std::ranges::find(items, glyph, glyphOf);
    const QSignalBlocker quiet(m_tree);
    m_tree->setCurrentItem(found == items.end() ? nullptr : *found);
}

bool GlyphPalette::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QApplication::sendEvent(m_tree, event);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    if (key != Qt::Key_Escape && !glyphOf(m_tree->currentItem()).exists())
        emit m_state.workspace().informed(tr("No glyph matches “%1”.").arg(m_search->text()));
    else if (key != Qt::Key_Escape)
        m_state.setStamp(Cells({}, glyphOf(m_tree->currentItem())));
    m_search->clear();
    emit glyphChosen();
    return true;
}

} // namespace wj
