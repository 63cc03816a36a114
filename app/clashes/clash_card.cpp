#include "app/clashes/clash_card.h"

#include "app/clashes/clash_pane.h"
#include "app/clashes/merging.h"
#include "app/widgets/banner.h"
#include "app/widgets/theme.h"

#include <QPushButton>

namespace wj {

ClashCard::ClashCard(Clashes &clashes, const Preferences &preferences, Home home)
    : m_clashes(clashes), m_home(home), m_cause(plainLabel()), m_mine(new QPushButton(tr("Mine"))),
      m_theirs(new QPushButton(tr("Theirs"))), m_minePane(new ClashPane(preferences, changes::Side::Ours)),
      m_theirPane(new ClashPane(preferences, changes::Side::Theirs))
{
    const auto settleOn = [this](QPushButton *button, changes::Side side) {
        button->setAutoDefault(true); // so that Enter presses it
        connect(button, &QPushButton::clicked, this,
                [this, side] { m_clashes.settle(window(), m_item.key, side); });
    };
    settleOn(m_mine, changes::Side::Ours);
    settleOn(m_theirs, changes::Side::Theirs);
    setFocusProxy(m_mine);

    auto *grid = new QGridLayout(this);
    grid->setSpacing(5);
    if (home == Home::Form) {
        auto *edit = new QPushButton(tr("Edit"));
        edit->setAutoDefault(true);
        edit->setToolTip(tr("Write a third version in the field, then choose Done."));
        connect(edit, &QPushButton::clicked, this, &ClashCard::editRequested);
        grid->setContentsMargins(6, 6, 6, 6);
        grid->addWidget(m_mine, 0, 0, Qt::AlignTop);
        grid->addWidget(m_minePane, 0, 1);
        grid->addWidget(m_theirs, 1, 0, Qt::AlignTop);
        grid->addWidget(m_theirPane, 1, 1);
        grid->addWidget(edit, 2, 0, Qt::AlignTop);
        grid->addWidget(m_cause, 2, 1);
    } else {
        // Its height is the same for every clash, so that stepping through them moves nothing else.
        constexpr int paneHeight = 114;
        m_cause->setParent(this);
        m_cause->hide();
        grid->setContentsMargins(0, 0, 0, 0);
        grid->addWidget(m_mine, 0, 0, Qt::AlignTop);
        grid->addWidget(scrolling(m_minePane), 0, 1);
        grid->addWidget(m_theirs, 0, 2, Qt::AlignTop);
        grid->addWidget(scrolling(m_theirPane), 0, 3);
        grid->setColumnStretch(3, 1);
        setFixedHeight(paneHeight);
    }
    grid->setColumnStretch(1, 1);
    // Once the panes have the new colours too.
    followPalette(this, [this] { QTimer::singleShot(0, this, &ClashCard::refresh); });
}

void ClashCard::showClash(const Clashes::Item &item)
{
    m_item = item;
    refresh();
}

void ClashCard::refresh()
{
    const QString name = printable(changes::nameOf(m_item.clash));
    setAccessibleName(tr("Clash: %1").arg(name));
    m_cause->setText(printable(m_item.clash.cause));
    const bool isSavedWork = m_item.other == savedWork;
    m_mine->setText(m_item.isEdited ? tr("Done") : isSavedWork ? tr("Current") : tr("Mine"));
    m_theirs->setText(isSavedWork ? tr("Saved") : tr("Theirs"));
    m_minePane->setAccessibleName(isSavedWork ? tr("The current version") : tr("My version"));
    m_theirPane->setAccessibleName(isSavedWork ? tr("The saved version") : tr("Their version"));
    m_mine->setToolTip(plainToolTip(tr("Keep %1 as it is here.").arg(name)));
    m_theirs->setToolTip(plainToolTip(tr("Take it from %1.").arg(nameOfOther(m_item.other))));
    for (const auto &[button, pane] : {std::pair(m_mine, m_minePane), std::pair(m_theirs, m_theirPane)}) {
        pane->showClash(m_item.clash, m_clashes.workspace().world().legend());
        button->setAccessibleDescription(pane->accessibleDescription());
    }
}

void ClashCard::paintEvent(QPaintEvent * /*event*/)
{
    if (m_home == Home::Form)
        paintNotice(*this, Severity::Warning);
}

} // namespace wj
