#include "app/grid/glyph_palette.h"

#include "app/grid/swatch.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/map/shapes.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wj {
namespace {

Glyph glyphOf(const QListWidgetItem *item)
{
    return item ? Glyph::fromText(item->data(Qt::UserRole).toString()) : Glyph();
}

/// In the grid, a bare swatch, with a frame round the chosen one.
class SwatchDelegate : public QStyledItemDelegate
{
public:
    explicit SwatchDelegate(QListView *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return m_list->isWrapping() ? m_list->gridSize() : QStyledItemDelegate::sizeHint(option, index);
    }
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!m_list->isWrapping())
            return QStyledItemDelegate::paint(painter, option, index);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(1, 1, -1, -1));
        if (!option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            return;
        const QBrush frame = option.state.testFlag(QStyle::State_Selected) ? option.palette.text()
                                                                           : option.palette.highlight();
        painter->setPen(QPen(frame, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        painter->setPen(option.palette.color(QPalette::Base));
        painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
    }

private:
    QListView *m_list;
};

} // namespace

GlyphPalette::GlyphPalette(MapState &state, const Context &context)
    : m_state(state), m_preferences(context.preferences),
      m_search(lineEdit(tr("Search glyphs"), tr("Name or glyph"))), m_caption(oneLineLabel())
{
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_recentBar->setAccessibleName(tr("Recent glyphs"));
    m_recentBar->setIconSize({swatchSide, swatchSide});
    m_list->setAccessibleName(tr("Glyphs"));
    m_list->setItemDelegate(new SwatchDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setMouseTracking(true);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    filterEvents(m_list->viewport(), [this](const QEvent *event) {
        if (event->type() == QEvent::Resize)
            fitSwatches();
        else if (event->type() == QEvent::Leave)
            showCaption(m_list->currentItem());
        return false;
    });
    m_caption->setObjectName("glyphCaption");
    m_caption->setContentsMargins(4, 0, 4, 2);
    setLayout(columnOf({widgetOf(rowOf({m_search, toolButton(context.actions["map.highlight"])})),
                        m_recentBar, m_list, m_caption}));

    const auto choose = [this](const QListWidgetItem *item) { m_state.setStamp(Cells({}, glyphOf(item))); };
    connect(m_search, &QLineEdit::textChanged, this, &GlyphPalette::filter);
    connect(m_list, &QListWidget::currentItemChanged, this, choose);
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemEntered, this, &GlyphPalette::showCaption);
    // So that the tool letters work straight after a click.
    connect(m_list, &QListWidget::itemClicked, this, &GlyphPalette::glyphChosen);
    connect(m_list, &QListWidget::itemActivated, this, &GlyphPalette::glyphChosen);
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

QString GlyphPalette::describe(Glyph glyph) const
{
    const LegendEntry &entry = m_state.legend()[glyph];
    return u"“%1” %2  ·  "_s.arg(glyph.text(), entry.name)
           + (m_uses.contains(glyph) ? tr("%L1 here").arg(m_uses[glyph]) : entry.group);
}

void GlyphPalette::showCaption(const QListWidgetItem *item)
{
    m_caption->setText(item ? describe(glyphOf(item)) : QString());
}

void GlyphPalette::rebuild()
{
    m_legendBytes = m_state.workspace().world().settings(u"legend.wrj"_s).bytes();
    QList<LegendEntry> entries = m_state.legend().entries();
    entries.removeIf(
        [](const LegendEntry &entry) { return entry.is(LegendEntry::Unlisted) || !entry.glyph.exists(); });
    const QStringList groups = mapped(entries, &LegendEntry::group);
    std::ranges::stable_sort(entries, {},
                             [&](const LegendEntry &entry) { return groups.indexOf(entry.group); });
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const LegendEntry &entry : std::as_const(entries))
            (new QListWidgetItem(entry.name, m_list))->setData(Qt::UserRole, entry.glyph.text());
    }
    m_list->setIconSize({});
    filter();
    showStamp();
    m_countDelay.start();
}

void GlyphPalette::fitSwatches()
{
    constexpr int smallest = 18;
    constexpr int largest = 36;
    const bool isGrid = m_search->text().isEmpty();
    // The list wraps as if its scroll bar were there.
    const QSize room =
        m_list->maximumViewportSize() - QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 1, 1);
    int pitch = largest;
    while (pitch > smallest && (room.width() / pitch) * (room.height() / pitch) < m_list->count())
        --pitch;
    const int side = isGrid ? pitch - 2 : swatchSide;
    if (m_list->iconSize().width() == side && m_list->isWrapping() == isGrid)
        return;
    m_list->setIconSize({side, side});
    m_list->setFlow(isGrid ? QListView::LeftToRight : QListView::TopToBottom);
    m_list->setWrapping(isGrid);
    m_list->setGridSize(isGrid ? QSize(pitch, pitch) : QSize());
    for (QListWidgetItem *item : glyphItems())
        item->setIcon(
            swatchOf({{}, glyphOf(item)}, m_state.legend(), m_preferences.fixedFont(), *this, side));
}

void GlyphPalette::filter()
{
    const QString text = m_search->text();
    fitSwatches();
    QListWidgetItem *best = nullptr;
    for (QListWidgetItem *item : glyphItems()) {
        const bool isExact =
            glyphOf(item).text() == text || item->text().compare(text, Qt::CaseInsensitive) == 0;
        const bool isNamed =
            item->text().contains(text, Qt::CaseInsensitive) || glyphOf(item).text().startsWith(text);
        item->setHidden(!isNamed
                        && !m_state.legend()[glyphOf(item)].group.contains(text, Qt::CaseInsensitive));
        if (isExact || (isNamed && !best))
            best = item;
    }
    if (const QSignalBlocker quiet(m_list); !text.isEmpty())
        m_list->setCurrentItem(best);
    m_list->scrollToItem(m_list->currentItem());
    showCaption(m_list->currentItem());
}

void GlyphPalette::countUses()
{
    if (m_legendBytes != m_state.workspace().world().settings(u"legend.wrj"_s).bytes())
        return rebuild();
    m_counting.start(
        [map = m_state.map(), z = m_state.z()](const std::stop_token &) { return glyphCounts(map.level(z)); },
        [this](const QHash<Glyph, qint64> &counts) {
            m_uses = counts;
            for (QListWidgetItem *item : glyphItems())
                item->setToolTip(plainToolTip(describe(glyphOf(item))));
            showCaption(m_list->currentItem());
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
    const QList<QListWidgetItem *> items = glyphItems();
    const auto found = std::ranges::find(items, glyph, glyphOf);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(found == items.end() ? nullptr : *found);
    showCaption(m_list->currentItem());
}

bool GlyphPalette::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QApplication::sendEvent(m_list, event);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    if (key != Qt::Key_Escape && !glyphOf(m_list->currentItem()).exists())
        emit m_state.workspace().informed(tr("No glyph matches “%1”.").arg(m_search->text()));
    else if (key != Qt::Key_Escape)
        m_state.setStamp(Cells({}, glyphOf(m_list->currentItem())));
    m_search->clear();
    emit glyphChosen();
    return true;
}

} // namespace wj
