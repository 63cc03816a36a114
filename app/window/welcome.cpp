#include "app/window/welcome.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/look.h"

#include <QCommandLinkButton>

namespace wj {

Welcome::Welcome(const Context &context)
    : m_context(context), m_lead(plainLabel({}, QPalette::PlaceholderText)),
      m_recentTitle(sectionHeading(tr("Recent")))
{
    auto *logo = new QLabel;
    logo->setPixmap(icon("worldjar").pixmap({64, 64}, devicePixelRatio()));
    QLabel *title = plainLabel(u"Worldjar"_s);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    title->setFont(large);
    QBoxLayout *column = columnOf({nullptr, widgetOf(rowOf({logo, title, nullptr})), m_lead});
    column->addSpacing(12);
    const auto offer = [&](const char *id, const QString &detail) {
        QAction *action = context.actions[id];
        auto *button = new QCommandLinkButton(action->iconText(), detail);
        button->setIcon(action->icon());
        connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        connect(action, &QAction::visibleChanged, this, &Welcome::refresh, Qt::UniqueConnection);
        button->addAction(action);
        return button;
    };
    const auto group = [](const QString &heading, const QList<QWidget *> &buttons) {
        QBoxLayout *list = columnOf({sectionHeading(heading)});
        for (QWidget *button : buttons)
            list->addWidget(button);
        list->addStretch();
        QWidget *box = cardOf(list);
        box->setFocusProxy(buttons.first());
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return box;
    };
    m_forNoWorld = {group(tr("Try your own copy of a sample"),
                          {offer("file.sample", tr("A fishing town and its sea caves.")),
                           offer("file.secondSample", tr("A hamlet with a shop, a locked door and a guard.")),
                           offer("file.mapSample", tr("A lighthouse, level by level."))}),
                    group(tr("Work on your world"),
                          {offer("file.newWorld", tr("The smallest world that your game’s server runs.")),
                           offer("file.openFolder", tr("A game’s folder, or any folder of zones and maps.")),
                           offer("file.open", tr("One zone, record jar or map."))})};
    m_forWorld = {offer("file.newZone", tr("Rooms, things and creatures.")),
                  offer("file.newMap", tr("Levels of cells for Dragon’s Spine."))};
    column->addWidget(
        offer("help.tutorial", tr("New here? Make a guarded chest and play there, in ten minutes.")));
    QBoxLayout *cards = rowOf({m_forNoWorld.first(), m_forNoWorld.last()});
    cards->setSpacing(gap::margin);
    column->addLayout(cards);
    for (QWidget *button : std::as_const(m_forWorld))
        column->addWidget(button);
    m_recent->setAccessibleName(tr("Recent worlds"));
    m_recent->setMaximumHeight(110);
    m_recent->setTextElideMode(Qt::ElideLeft);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addSpacing(8);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addStretch(1);
    QWidget *middle = widgetOf(column);
    middle->setMaximumWidth(820);
    QBoxLayout *centred = rowOf({nullptr, middle, nullptr});
    centred->setStretch(1, 100);
    centred->setContentsMargins(12, 0, 12, 0);
    setLayout(columnOf({scrolling(widgetOf(centred))}));

    const auto choose = [this](const QListWidgetItem *item) { emit pathChosen(item->text()); };
    connect(m_recent, &QListWidget::itemActivated, this, choose);
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(&context.workspace, &Workspace::worldReplaced, this, &Welcome::refresh);
    refresh();
}

void Welcome::refresh()
{
    const bool isOpen = m_context.workspace.isOpen();
    m_lead->setText(
        isOpen ? tr("Choose a file on the left, or make one.")
               : tr("Paint maps, write rooms and weigh dice. Your files change only where you edit them."));
    for (QWidget *group : std::as_const(m_forNoWorld))
        group->setVisible(!isOpen);
    for (QWidget *button : std::as_const(m_forWorld))
        button->setVisible(isOpen && button->actions().constFirst()->isVisible());
    setFocusProxy(!isOpen ? m_forNoWorld.first() : m_forWorld[m_forWorld.first()->isHidden() ? 1 : 0]);
    m_recent->clear();
    m_recent->addItems(m_context.preferences.recentPaths());
    m_recent->setVisible(!isOpen && m_recent->count() > 0);
    m_recentTitle->setVisible(!m_recent->isHidden());
}

} // namespace wj
