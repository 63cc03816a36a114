#include "app/clashes/clash_bar.h"

#include "app/clashes/clash_card.h"
#include "app/clashes/merging.h"
#include "app/widgets/icons.h"
#include "core/world/clash_jar.h"

#include <QAccessible>
#include <QPushButton>

namespace wj {

ClashBar::ClashBar(const Context &context)
    : m_context(context), m_card(new ClashCard(context.clashes, context.preferences, ClashCard::Home::Bar))
{
    setAccessibleName(tr("Clashes"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    Actions &actions = context.actions;
    addActions(actions);
    const auto button = [&](const char *id) {
        return pushButton({}, [action = actions[id]] { action->trigger(); });
    };
    m_allMine = button("clash.allMine");
    m_allTheirs = button("clash.allTheirs");
    m_text->setMinimumWidth(60);
    QBoxLayout *top = rowOf({m_icon, m_text, toolButton(actions["clash.previous"]),
                             toolButton(actions["clash.next"]), m_allMine, m_allTheirs});
    top->setStretch(1, 1);
    setLayout(columnOf({widgetOf(top), m_card}));
    layout()->setContentsMargins(8, 5, 6, 5);
    nameChoices(false);
    connect(&context.clashes, &Clashes::changed, this, &ClashBar::refresh);
    connect(&context.clashes, &Clashes::shown, this, &ClashBar::followShown);
    refresh();
}

void ClashBar::addActions(Actions &actions)
{
    Clashes *clashes = &m_context.clashes;
    m_menu = actions.addSubmenu(Menu::Edit, tr("Clas&hes"));
    const auto addStep = [&](Actions::Spec spec, int step) {
        spec.submenu = m_menu;
        actions.add(Menu::Edit, spec, [clashes, step] { clashes->show(clashes->current() + step); });
    };
    addStep({"clash.next", tr("&Next Clash"), "F11", "go-next"}, 1);
    addStep({"clash.previous", tr("&Previous Clash"), "Shift+F11", "go-previous"}, -1);
    const auto addChoice = [&](const char *id, changes::Side side, bool isForAll) {
        actions.add(Menu::Edit, {.id = id, .submenu = m_menu}, [=, this] {
            const changes::ClashKey key = clashes->all().value(clashes->current()).key;
            clashes->settle(window(), isForAll ? changes::ClashKey() : key, side);
        });
    };
    addChoice("clash.mine", changes::Side::Ours, false);
    addChoice("clash.theirs", changes::Side::Theirs, false);
    addChoice("clash.allMine", changes::Side::Ours, true);
    addChoice("clash.allTheirs", changes::Side::Theirs, true);
}

void ClashBar::nameChoices(bool isSavedWork)
{
    const Actions &actions = m_context.actions;
    m_allMine->setText(isSavedWork ? tr("All Current") : tr("All Mine"));
    m_allTheirs->setText(isSavedWork ? tr("All Saved") : tr("All Theirs"));
    actions["clash.mine"]->setText(isSavedWork ? tr("Keep &Current") : tr("Keep &Mine"));
    actions["clash.theirs"]->setText(isSavedWork ? tr("Take &Saved") : tr("Take &Theirs"));
    actions["clash.allMine"]->setText(isSavedWork ? tr("&Keep All Current") : tr("&Keep All Mine"));
    actions["clash.allTheirs"]->setText(isSavedWork ? tr("Take &All Saved") : tr("Take &All Theirs"));
}

void ClashBar::refresh()
{
    const Clashes &clashes = m_context.clashes;
    const bool hasAny = !clashes.all().isEmpty();
    m_menu->menuAction()->setVisible(hasAny);
    for (QAction *action : m_menu->actions())
        action->setEnabled(hasAny);
    if (!hasAny) {
        if (isAncestorOf(window()->focusWidget()))
            m_context.actions["go.editor"]->trigger();
        return hide();
    }
    const Clashes::Item &item = clashes.all()[clashes.current()];
    nameChoices(item.other == savedWork);
    const QString text = printable(tr("Clash %1 of %2, with %3: %4.")
                                       .arg(clashes.current() + 1)
                                       .arg(clashes.all().size())
                                       .arg(nameOfOther(item.other), changes::nameOf(item.clash)));
    const bool isInForm = item.clash.subject == changes::Clash::Field && item.place.record != RecordId::None;
    if (isHidden() || m_card->key() != item.key) {
        m_card->setVisible(!isInForm);
        QAccessibleAnnouncementEvent announcement(this, text);
        QAccessible::updateAccessibility(&announcement);
    } else if (!isInForm) {
        m_card->show();
    }
    m_card->showClash(item);
    m_icon->setPixmap(icon(Severity::Warning).pixmap({16, 16}, devicePixelRatio()));
    m_text->setText(isInForm ? text : text + u' ' + printable(item.clash.cause));
    show();
}

void ClashBar::followShown()
{
    const QList<ClashCard *> cards = window()->findChildren<ClashCard *>();
    const auto inForm = std::ranges::find_if(cards, [this](const ClashCard *card) {
        return card != m_card && card->isVisible() && card->key() == m_card->key();
    });
    m_card->setVisible(inForm == cards.end());
    (inForm == cards.end() ? m_card : *inForm)->setFocus(Qt::TabFocusReason);
}

void ClashBar::paintEvent(QPaintEvent * /*event*/)
{
    paintNotice(*this, Severity::Warning);
}

Banner *mergeNotices(Clashes &clashes)
{
    constexpr qsizetype mostNotes = 6;
    auto *banner = new Banner;
    banner->setObjectName("mergeNotices");
    QObject::connect(&clashes, &Clashes::noted, banner, [banner](const QStringList &notes) {
        if (notes.isEmpty())
            return banner->hide();
        QStringList told = notes.mid(0, mostNotes);
        if (notes.size() > mostNotes)
            told.append(ClashBar::tr("%n more like these.", "", int(notes.size() - mostNotes)));
        banner->tell(Severity::Info, printable(told.join(u' ')),
                     {{ClashBar::tr("Close"), [banner] { banner->hide(); }}});
    });
    const auto discard = [workspace = &clashes.workspace()] {
        workspace->perform(
            ClashBar::tr("Forget Clashes"),
            replaceFile(workspace->world(), workspace->settingsJar(clashJarName), std::nullopt));
    };
    QObject::connect(&clashes, &Clashes::changed, banner, [=, &clashes, told = QString()]() mutable {
        if (std::exchange(told, clashes.fault()) == clashes.fault())
            return;
        if (told.isEmpty())
            return banner->hide();
        banner->tell(Severity::Error, told, {{ClashBar::tr("Delete It"), discard}});
    });
    return banner;
}

} // namespace wj
