#include "app/forms/sheet.h"

#include "app/forms/field_row.h"
#include "app/widgets/look.h"
#include "app/widgets/theme.h"
#include "core/text/lists.h"

#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <qdrawutil.h>

#include <span>

namespace wj {
namespace {

class FlowLayout : public WrappingLayout
{
protected:
    int arrange(const QRect &area, bool isFinal) const override
    {
        QRect last(area.topLeft() - QPoint(gap::tight, 0), QSize(0, 0));
        for (int index = 0; index < count(); ++index) {
            if (itemAt(index)->isEmpty())
                continue;
            QRect box(last.topRight() + QPoint(gap::tight + 1, 0), itemAt(index)->sizeHint());
            if (box.right() > area.right() && box.left() > area.left())
                box.moveTopLeft({area.left(), last.bottom() + gap::tight + 1});
            if (isFinal)
                itemAt(index)->setGeometry(box);
            last = box;
        }
        return last.bottom() + 1 - area.top();
    }
};

/// It is checked while it stands for something that is set.
class ChipButton : public QAbstractButton
{
public:
    QSize sizeHint() const override { return fontMetrics().size(0, shownText()) + QSize(2 * gap::row, 7); }

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const QColor accent = palette().color(isEnabled() ? QPalette::Link : QPalette::PlaceholderText);
        if (isChecked() || underMouse())
            paintChip(painter, rect(), accent, palette());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? accent : palette().color(QPalette::Mid));
        if (hasFocus() || !isChecked())
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.setPen(isChecked() ? accent : palette().color(QPalette::ButtonText));
        painter.drawText(rect(), Qt::AlignCenter, shownText());
    }

private:
    QString shownText() const
    {
        return text().replace(u"&&"_s, u"&"_s) + (isChecked() ? u" ×"_s : QString());
    }
};

constexpr int cardRadius = 6;

/// Stretching this is many times quicker than drawing a large rounded shape.
QPixmap smallestCard(const QWidget &sheet)
{
    constexpr int side = 2 * cardRadius + 4;
    QPixmap card(QSize(side, side) * sheet.devicePixelRatio());
    card.setDevicePixelRatio(sheet.devicePixelRatio());
    card.fill(sheet.palette().color(QPalette::Window));
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hairline(sheet.palette()));
    // In the dark, a box has no outline to speak of, so it needs a lighter ground.
    const QPalette &colours = sheet.palette();
    painter.setBrush(isDark(colours)
                         ? mixed(colours.color(QPalette::Window), colours.color(QPalette::Text), 0.045)
                         : colours.color(QPalette::Base));
    painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), cardRadius, cardRadius);
    painter.end();
    return card;
}

bool isTile(QLayoutItem *item)
{
    const auto *row = qobject_cast<const FieldRow *>(item->widget());
    return row && row->isTile();
}

/// Puts them side by side under `spot`, and gives the height of the tallest.
int placeLine(std::span<QLayoutItem *const> line, qsizetype columns, QRect spot, bool isFinal)
{
    spot.setWidth(int((spot.width() + gap::row) / columns) - gap::row);
    int tallest = 0;
    for (QLayoutItem *item : line) {
        spot.setHeight(item->hasHeightForWidth() ? item->heightForWidth(spot.width())
                                                 : item->sizeHint().height());
        tallest = std::max(tallest, spot.height());
        if (isFinal)
            item->setGeometry(spot);
        spot.translate(spot.width() + gap::row, 0);
    }
    return tallest;
}

/// One under another from the top of `area`, but for tiles, which share lines evenly. Gives their height.
int placeRows(std::span<QLayoutItem *const> items, QRect area, int tileWidth, bool isFinal)
{
    constexpr int rowGap = 6;
    int height = -rowGap;
    while (!items.empty()) {
        const qsizetype run = std::max<qsizetype>(std::ranges::find_if_not(items, isTile) - items.begin(), 1);
        const qsizetype lines = (run - 1) / std::max(area.width() / tileWidth, 1) + 1;
        const qsizetype columns = (run - 1) / lines + 1;
        for (qsizetype first = 0; first < run; first += columns)
            height += rowGap
                      + placeLine(items.subspan(first, std::min(columns, run - first)), columns,
                                  area.translated(0, height + rowGap), isFinal);
        items = items.subspan(run);
    }
    return std::max(height, 0);
}

} // namespace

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

void WrappingLayout::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): a box would make a column of them
    arrange(area, true);
}

void FormTitle::setWords(const QString &title, const QString &note)
{
    if (std::exchange(m_words, {title, note}) == m_words)
        return;
    setAccessibleName((title + u' ' + note).trimmed());
    update();
}

QSize FormTitle::sizeHint() const
{
    return {0, QFontMetrics(titleFont(font())).height()};
}

void FormTitle::paintEvent(QPaintEvent * /*event*/)
{
    const QFontMetrics large(titleFont(font()));
    const QString title = large.elidedText(
        m_words.first, Qt::ElideRight, width() - fontMetrics().horizontalAdvance(m_words.second) - gap::row);
    const int baseline = (height() - large.height()) / 2 + large.ascent();
    QPainter painter(this);
    painter.setFont(titleFont(font()));
    painter.drawText(0, baseline, title);
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(title.isEmpty() ? 0 : large.horizontalAdvance(title) + gap::row, baseline,
                     m_words.second);
}

CardHeading::CardHeading(const QString &title) : m_arrow(toolButton("go-next", title))
{
    m_arrow->setCheckable(true);
    m_arrow->setFixedSize(18, 18);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setContentsMargins({});
    QBoxLayout *top = rowOf({sectionHeading(title), m_arrow});
    top->setStretch(0, 1);
    setLayout(columnOf({widgetOf(top), m_summary}));
    layout()->setSpacing(2);
    connect(m_arrow, &QToolButton::clicked, this, &CardHeading::toggled);
}

void CardHeading::showSection(const page::Section &section, bool isOpen)
{
    m_lane = section.lane;
    m_arrow->setVisible(section.folds);
    m_arrow->setChecked(isOpen);
    m_arrow->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    m_summary->setVisible(!isOpen);
    const QStringList names =
        mapped(section.items, [](const page::Item &item) { return item.field.title(); });
    m_summary->setText(isOpen ? QString() : names.isEmpty() ? tr("None set") : commaList(names));
}

void CardHeading::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (m_arrow->isHidden())
        return;
    m_arrow->setFocus();
    m_arrow->click();
}

SheetLayout::SheetLayout(QWidget *sheet)
{
    addStretch();
    sheet->setLayout(this);
    filterEvents(sheet, [this, sheet](const QEvent *event) {
        if (event->type() != QEvent::Paint)
            return false;
        const QPixmap frame = smallestCard(*sheet);
        QPainter painter(sheet);
        for (const QRect &card : std::as_const(m_cards))
            qDrawBorderPixmap(&painter, card, QMargins() + cardRadius, frame);
        return true;
    });
}

int SheetLayout::arrange(const QRect &area, bool isFinal) const
{
    struct Card
    {
        int lane = 0;
        QList<QLayoutItem *> items;
    };
    QList<Card> cards(1); // the first has no heading, and no frame
    int lanes = 1;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (const auto *heading = qobject_cast<const CardHeading *>(item->widget()))
            lanes = std::max(lanes, cards.emplaceBack(heading->lane()).lane + 1);
        if (!item->isEmpty())
            cards.last().items.append(item);
    }
    const int letter = parentWidget()->fontMetrics().horizontalAdvance(u'0');
    const QRect inner = area.adjusted(0, 2, -gap::tight, 0);
    lanes = std::clamp(inner.width() / (40 * letter), 1, lanes);
    const int stride = (inner.width() + gap::row) / lanes;
    QList<int> bottoms(lanes, inner.top() + placeRows(cards.first().items, inner, 1, isFinal));
    QList<QRect> frames;
    for (const Card &card : cards.sliced(1)) {
        const int lane = std::min(card.lane, lanes - 1);
        QRect frame(inner.left() + lane * stride, bottoms[lane], stride - gap::row, 0);
        const QRect within = frame.adjusted(gap::margin, gap::row, -gap::margin, 0);
        frame.setHeight(placeRows(card.items, within, 12 * letter, isFinal) + 2 * gap::row + 2);
        bottoms[lane] += frame.height() + gap::row;
        frames.append(frame);
    }
    if (isFinal && std::exchange(m_cards, frames) != frames)
        parentWidget()->update();
    return std::ranges::max(bottoms) - area.top();
}

ChipBar::ChipBar()
{
    setLayout(new FlowLayout);
}

void ChipBar::showChips(const QList<Chip> &chips)
{
    m_chips = chips;
    while (m_buttons.size() < chips.size()) {
        const qsizetype index = m_buttons.size();
        // A copy runs, as it may bring other chips.
        connect(m_buttons.emplaceBack(new ChipButton), &QAbstractButton::clicked, this,
                [this, index] { Chip(m_chips[index]).run(); });
        m_buttons.last()->setAttribute(Qt::WA_Hover);
        layout()->addWidget(m_buttons.last());
    }
    setFocusProxy(m_buttons.value(chips.size() - 1));
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QAbstractButton *button = m_buttons[index];
        if (index >= chips.size() && button->hasFocus())
            setFocus();
        button->setVisible(index < chips.size());
        if (index >= chips.size())
            continue;
        button->setText(withoutMnemonic(printable(chips[index].text)));
        button->setAccessibleName(chips[index].name);
        if (button->accessibleDescription() != chips[index].help) {
            button->setAccessibleDescription(chips[index].help);
            button->setToolTip(plainToolTip(chips[index].help));
        }
        button->setCheckable(chips[index].isSet);
        button->setChecked(chips[index].isSet);
    }
}

} // namespace wj
