#pragma once

#include "core/play/session.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace wj::play {

/// What keeps one guest from harming the others. resources/manual/playtest.md states the same figures.
struct ServerLimits
{
    int connections = 256;
    qsizetype lineBytes = 1024;
    int commandsPerSecond = 20;
    int burst = 200;
    qint64 pendingBytes = 256 << 10;
    std::chrono::milliseconds loginTime{60'000};
    std::chrono::milliseconds keepAlive{30'000};
    std::chrono::milliseconds waitAfterWrongGuess{1000};
};

/// Lets guests into a game over telnet.
class Server : public QObject
{
public:
    static constexpr quint16 usualPort = 4001;

    /// `session` must outlive the server.
    explicit Server(Session &session, ServerLimits limits = {});
    ~Server() override;

    /// Refuses any address but loopback without a passphrase. Port 0 takes a free one.
    Result<void> listen(const QHostAddress &address, quint16 port, const QString &passphrase = {});
    quint16 port() const { return m_listener.serverPort(); }

private:
    class Guest;
    /// Hands over bare descriptors, as a QTcpSocket closes itself once its guest has finished sending.
    class Listener : public QTcpServer
    {
    public:
        explicit Listener(Server &server) : m_server(server) {}

    protected:
        void incomingConnection(qintptr descriptor) override { m_server.admit(descriptor); }

    private:
        Server &m_server;
    };
    void admit(qintptr descriptor);

    Session &m_session;
    ServerLimits m_limits;
    QByteArray m_passphraseHash;
    QDeadlineTimer m_nextGuess{0}; ///< shared by all connections, so that more of them guess no faster
    Listener m_listener{*this};
    int m_guests = 0;
};

} // namespace wj::play
