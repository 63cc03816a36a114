#pragma once

#include "app/workspace/actions.h"
#include "core/play/server.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QTimer>

namespace wj {

class CommandLine;
class Transcript;

/// Plays the open world as it is edited, alone or with guests over telnet.
class PlayPanel : public QWidget
{
    Q_OBJECT
public:
    explicit PlayPanel(const Context &context);
    ~PlayPanel() override;

signals:
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void start(RecordId room);
    void playFromHere();
    void run(const QString &line);
    void host(bool isWanted);
    void stop();
    void showPlayers();

    Context m_context;
    play::Game m_game;
    play::Player *m_player = nullptr;
    std::unique_ptr<play::Server> m_server;
    Transcript *m_transcript;
    CommandLine *m_line;
    QAction *m_host;
    QCheckBox *m_follows = new QCheckBox;
    QLabel *m_address;
    QListWidget *m_guests = new QListWidget;
    QTimer m_showDelay;
};

} // namespace wj
