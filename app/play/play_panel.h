#pragma once

#include "app/play/real_game_pane.h"
#include "app/widgets/delay.h"
#include "core/play/server.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>

namespace wj {

class CommandLine;
class Transcript;

/// Plays the open world as it is edited, alone or with guests over telnet. The real game and its log
/// get tabs beside it once they are wanted.
class PlayPanel : public QWidget
{
    Q_OBJECT
public:
    PlayPanel(const Context &context, const QList<RunnableGame> &games);
    ~PlayPanel() override;

signals:
    void wanted();
    /// The game says a screenful at a time, so the panel needs more height.
    void realGameStarted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void start(RecordAddress room);
    void showPage(QWidget *page);
    void run(const QString &line);
    void host(bool isWanted);
    void stop();
    void showPlayers();

    Context m_context;
    play::Session m_session;
    play::Player *m_player = nullptr;
    std::unique_ptr<play::Server> m_server;
    QTabWidget *m_tabs = new QTabWidget;
    Transcript *m_transcript;
    CommandLine *m_line;
    RealGamePane *m_realGame;
    QAction *m_host;
    QCheckBox *m_follows = new QCheckBox;
    QLabel *m_address;
    QListWidget *m_guests = new QListWidget;
    Delay m_showDelay{50, [this] { showPlayers(); }}; ///< hundreds of guests may move each second
};

} // namespace wj
