#include "app/play/play_panel.h"

#include "app/play/command_line.h"
#include "app/widgets/controls.h"
#include "app/widgets/transcript.h"

#include <QRandomGenerator>
#include <QSpinBox>
#include <QTabBar>

namespace wj {

PlayPanel::PlayPanel(const Context &context, const QList<RunnableGame> &games)
    : m_context(context), m_session(context.workspace.world(), QRandomGenerator::system()->generate64(),
                                    [this](const QString &title, const Edit &edit) {
                                        return !isMidGesture() && m_context.workspace.perform(title, edit);
                                    }),
      m_transcript(new Transcript(context.preferences, tr("Playtest transcript"))),
      m_line(new CommandLine([this](const QString &line) {
          return m_player ? m_session.completions(*m_player, line) : QStringList();
      })),
      m_address(plainLabel({}, QPalette::PlaceholderText))
{
    Actions &actions = context.actions;
    QAction *here =
        actions.add(Menu::Play, {"play.here", tr("Play from &Here"), "F5", "media-playback-start"},
                    [this] { start(selectedRoom(m_context.workspace)); });
    actions.add(Menu::Play, {"play.start", tr("Play from the &Start"), "Shift+F5"}, [this] { start({}); });
    QAction *reset = actions.add(Menu::Play, {"play.reset", tr("&Reset"), "", "view-refresh"},
                                 [this] { m_session.reset(); });
    m_host = actions.add(Menu::Play, {"play.host", tr("Hos&t Playtest…"), "", "network-connect"},
                         [this] { host(m_host->isChecked()); });
    m_host->setCheckable(true);
    m_realGame = new RealGamePane(context, games);
    m_transcript->setPlaceholderText(
        tr("Choose a room of a zone, then Play from Here to walk it as a player."));
    m_follows->setText(tr("The form follows me"));
    m_guests->setAccessibleName(tr("Guests. Tick one to let them build."));
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout *side = columnOf({});
    for (QAction *action : {here, reset, m_host, actions["play.real"]}) {
        QToolButton *button = toolButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        side->addWidget(button);
    }
    side->setSpacing(1);
    side->addWidget(m_follows);
    side->addStretch();
    QBoxLayout *row =
        rowOf({widgetOf(columnOf({m_transcript, m_line})), widgetOf(side),
               widgetOf(columnOf({m_address, plainLabel(m_guests->accessibleName()), m_guests}))});
    row->setStretch(0, 4);
    row->setStretch(2, 1);
    row->setContentsMargins(4, 2, 4, 2);
    m_tabs->setAccessibleName(tr("Ways to play"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(widgetOf(row), tr("Playtest"));
    m_tabs->widget(0)->setFocusProxy(m_line);
    m_tabs->addTab(m_realGame, tr("Real Game"));
    const int immortalTab = m_tabs->addTab(m_realGame->immortalPage(), tr("Immortal"));
    m_tabs->setTabVisible(immortalTab, false);
    m_tabs->addTab(m_realGame->log(), tr("Server Log"));
    m_tabs->tabBar()->hide();
    setLayout(columnOf({m_tabs}));
    setFocusProxy(m_line);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        setFocusProxy(m_tabs->currentWidget());
        if (index > 0)
            m_tabs->tabBar()->show();
    });
    connect(m_realGame, &RealGamePane::wanted, this, &PlayPanel::showPage);
    connect(m_realGame, &RealGamePane::started, this,
            [this, immortalTab](bool hasImmortal) { m_tabs->setTabVisible(immortalTab, hasImmortal); });
    connect(m_realGame, &RealGamePane::started, this, &PlayPanel::realGameStarted);
    connect(m_realGame, &RealGamePane::moved, &m_showDelay, qOverload<>(&QTimer::start));
    m_guests->parentWidget()->hide();

    m_session.onMove([this] {
        if (!m_showDelay.isActive())
            m_showDelay.start();
    });
    connect(m_line, &CommandLine::entered, this, &PlayPanel::run);
    connect(m_line, &CommandLine::offered, this, [this](const QStringList &words) {
        m_transcript->append({{fold(words.join(u' ')) + u'\n', Phrase::Green}});
    });
    connect(m_guests, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        if (const auto guest = std::ranges::find(m_session.players(), item->text(), &play::Player::name);
            guest != m_session.players().end()) {
            guest->mayBuild = item->checkState() == Qt::Checked;
            play::tell(*guest, guest->mayBuild ? u"The host lets you build. Type help."_s
                                               : u"You may no longer build."_s);
        }
    });
    connect(&context.workspace, &Workspace::changed, this, [this] { m_session.followWorld(); });
    connect(&context.workspace, &Workspace::documentsChanged, this, [this] { m_session.followWorld(); });
    connect(&context.workspace, &Workspace::worldReplaced, this, [this] { m_session.reset(); });
    connect(&context.workspace, &Workspace::closing, this, &PlayPanel::stop);
    connect(&context.workspace, &Workspace::selected, &m_showDelay, qOverload<>(&QTimer::start));
}

PlayPanel::~PlayPanel()
{
    m_server.reset(); // its guests say goodbye through the widgets
}

void PlayPanel::showEvent(QShowEvent * /*event*/)
{
    QTimer::singleShot(0, this, [this] {
        if (!m_player && m_tabs->currentIndex() == 0
            && !m_context.workspace.world().documents(Document::ZoneFile).isEmpty())
            start({});
    });
}

void PlayPanel::stop()
{
    host(false);
    if (m_player)
        m_session.leave(*std::exchange(m_player, nullptr));
    m_transcript->setMessage({});
    m_tabs->setCurrentIndex(0);
    m_tabs->tabBar()->hide();
}

void PlayPanel::start(RecordAddress room)
{
    if (m_player) {
        m_session.moveTo(*m_player, room);
    } else {
        QString name = u"Builder"_s;
        for (int number = 2;
             std::ranges::contains(m_session.players(), name.toLower(),
                                   [](const play::Player &guest) { return guest.name.toLower(); });
             ++number)
            name = u"Builder%1"_s.arg(number);
        const auto joined =
            m_session.join(name, [this](const Message &message) { m_transcript->append(message); }, room);
        if (!joined)
            return emit m_context.workspace.refused(joined.error());
        m_player = *joined;
        m_player->mayBuild = true;
    }
    showPage(m_tabs->widget(0));
}

void PlayPanel::showPage(QWidget *page)
{
    m_tabs->setCurrentWidget(page);
    emit wanted();
    page->setFocus();
}

void PlayPanel::run(const QString &line)
{
    if (!m_player)
        return start({});
    m_transcript->append({{u"\n> "_s + line + u'\n', Phrase::Green}});
    const RecordId before = m_player->room;
    m_session.run(*m_player, line);
    if (m_player->hasQuit) {
        m_session.leave(*std::exchange(m_player, nullptr));
        m_transcript->append({{tr("Press Enter to play again.") + u'\n'}});
    } else if (m_follows->isChecked() && m_player->room != before) {
        m_context.workspace.revealRecord(m_context.workspace.world().locate(m_player->room));
        m_line->setFocus();
    }
}

void PlayPanel::host(bool isWanted)
{
    m_server.reset();
    if (isWanted) {
        FormDialog dialog(this, tr("Host Playtest"));
        QLineEdit *address = dialog.addLine(tr("&Address"));
        address->setText(u"127.0.0.1"_s);
        auto *port = dialog.add(tr("&Port"), numberBox(play::Server::usualPort, 0, 65535));
        port->setSpecialValueText(tr("Any free port"));
        const auto *passphrase = dialog.addLine(tr("Pass&phrase"));
        dialog.addHint(tr("127.0.0.1 admits only this computer. Any other address needs a passphrase. "
                          "Telnet is not encrypted, so anyone on the way can read it."));
        dialog.run([&] {
            auto server = std::make_unique<play::Server>(m_session);
            const auto listening = server->listen(QHostAddress(address->text().trimmed()),
                                                  quint16(port->value()), passphrase->text());
            if (listening) {
                m_address->setText(tr("Guests can join with:\ntelnet %1 %2")
                                       .arg(address->text().trimmed())
                                       .arg(server->port()));
                m_server = std::move(server);
                m_tabs->setCurrentIndex(0);
                emit wanted();
            }
            return listening.error_or(QString());
        });
    }
    m_host->setChecked(m_server != nullptr);
    m_guests->parentWidget()->setVisible(m_server != nullptr);
}

void PlayPanel::showPlayers()
{
    QList<RecordId> rooms;
    if (m_realGame->room() != RecordId::None)
        rooms.append(m_realGame->room());
    const QSignalBlocker quiet(m_guests);
    int row = 0;
    for (const play::Player &player : m_session.players()) {
        rooms.append(player.room);
        if (&player == m_player)
            continue;
        QListWidgetItem *item = row < m_guests->count() ? m_guests->item(row) : new QListWidgetItem(m_guests);
        item->setText(player.name);
        item->setCheckState(player.mayBuild ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    while (m_guests->count() > row)
        delete m_guests->takeItem(row);
    emit m_context.workspace.playersMoved(rooms);
}

} // namespace wj
