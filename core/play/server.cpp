#include "core/play/server.h"

#include "core/play/telnet_stream.h"

#include <QAbstractSocket>
#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QTimer>
#include <QVariant>

namespace wj::play {
namespace {

/// Hashes are compared, so that timing tells nothing about the passphrase.
QByteArray hashOf(const QString &passphrase)
{
    return QCryptographicHash::hash(passphrase.trimmed().toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

/// One connection, from its name to its end.
class Server::Guest : public QObject
{
public:
    Guest(Server &server, QAbstractSocket *socket)
        : QObject(&server), m_server(server), m_limits(server.m_limits), m_socket(socket),
          m_stream(m_limits.lineBytes, [this](QByteArrayView bytes) { write(bytes); }),
          m_credit(m_limits.burst)
    {
        ++server.m_guests;
        socket->setParent(this);

        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        connect(socket, &QAbstractSocket::readyRead, this, [this] {
            m_isReadable = true;
            serve();
        });
        connect(socket, &QAbstractSocket::bytesWritten, this, &Guest::serve, Qt::QueuedConnection);
        connect(socket, &QAbstractSocket::disconnected, this, &QObject::deleteLater);
        m_resume.setSingleShot(true);
        m_resume.callOnTimeout(this, &Guest::serve);
        m_keepAlive.callOnTimeout(this, [this] { m_stream.keepAlive(); });
        m_keepAlive.start(m_limits.keepAlive);
        m_clock.start();
        QTimer::singleShot(m_limits.loginTime, this, [this] {
            if (!m_player)
                dismiss(u"That took too long. Goodbye.\n"_s);
        });
        m_stream.negotiate();
        m_stream.send(u"Welcome to a Worldjar playtest.\nWhat is your name?\n"_s);
    }

    ~Guest() override
    {
        m_socket->disconnect(this);
        if (!m_isLeaving) {
            m_stream.send(u"The host has ended the playtest.\n"_s);
            m_socket->flush();
        }
        m_isLeaving = true;
        if (m_player)
            m_server.m_session.leave(*m_player);
        --m_server.m_guests;
    }

private:
    static constexpr qint64 readSize = 4096;

    void write(QByteArrayView bytes)
    {
        if (m_socket->state() != QAbstractSocket::ConnectedState)
            return;
        if (m_socket->write(bytes.data(), bytes.size()) < 0
            || m_socket->bytesToWrite() > m_limits.pendingBytes)
            drop();
    }

    void drop()
    {
        m_isLeaving = true;
        m_socket->abort();
        deleteLater();
    }

    void dismiss(const QString &farewell)
    {
        constexpr std::chrono::seconds grace(2);
        if (std::exchange(m_isLeaving, true))
            return;
        m_stream.send(farewell);
        if (m_player)
            m_server.m_session.leave(*std::exchange(m_player, nullptr));
        m_socket->disconnectFromHost();
        QTimer::singleShot(grace, this, &QObject::deleteLater);
    }

    /// Reading the end of the stream closes the socket, so that waits until every reply has been sent.
    bool hasInput() const
    {
        return m_stream.hasLine()
               || (m_isReadable && (m_socket->bytesAvailable() > 0 || m_socket->bytesToWrite() == 0));
    }

    /// Only a little at a time, so that a flood waits in the sender's own network.
    void receive()
    {
        std::array<char, readSize> buffer{};
        m_isReadable = false;
        const qint64 size =
            m_socket->read(buffer.data(), std::clamp<qint64>(m_socket->bytesAvailable(), 1, readSize));
        if (size < 0)
            return drop();
        m_stream.receive({buffer.data(), size});
        if (m_stream.isBroken())
            dismiss(u"Compression is not supported. Goodbye.\n"_s);
    }

    /// One line, or one read, a turn of the event loop, so that everyone gets theirs.
    void serve()
    {
        if (m_resume.isActive() || m_isLeaving || !hasInput())
            return;
        m_credit = std::min<double>(m_limits.burst,
                                    m_credit + double(m_clock.restart()) * m_limits.commandsPerSecond / 1000);
        if (m_credit < 1)
            return m_resume.start(1000 / m_limits.commandsPerSecond);
        if (m_name && !m_isTrusted && !m_server.m_nextGuess.hasExpired())
            return m_resume.start(int(m_server.m_nextGuess.remainingTime()));
        m_credit -= 1;
        if (!m_stream.hasLine())
            receive();
        if (m_stream.hasLine() && !m_isLeaving)
            answer(m_stream.takeLine());
        m_resume.start(0);
    }

    void answer(const std::optional<QString> &line)
    {
        if (!line)
            return m_stream.send(u"That line was too long, and was ignored.\n"_s);
        if (m_player) {
            m_player->columns = m_stream.columns();
            m_server.m_session.run(*m_player, *line);
            return m_player->hasQuit ? dismiss({}) : void();
        }
        if (m_name && !m_isTrusted) {
            m_stream.setEchoed(true);
            m_isTrusted = hashOf(*line) == m_server.m_passphraseHash;
            m_server.m_nextGuess =
                QDeadlineTimer(m_isTrusted ? std::chrono::milliseconds() : m_limits.waitAfterWrongGuess);
            return m_isTrusted ? enter() : dismiss(u"\nThat is not the passphrase.\n"_s);
        }
        m_name = line->simplified();
        if (m_isTrusted)
            return enter();
        m_stream.send(u"What is the passphrase?\n"_s);
        m_stream.setEchoed(false);
    }

    void enter()
    {
        const auto hear = [this](const Message &message) {
            if (!m_isLeaving)
                m_stream.send(terminalText(message, true));
        };
        const auto joined = m_server.m_session.join(*m_name, hear, {}, m_stream.columns());
        m_player = joined.value_or(nullptr);
        if (!joined)
            m_stream.send(joined.error() + u"\nWhat is your name?\n"_s);
    }

    Server &m_server;
    const ServerLimits &m_limits;
    QAbstractSocket *m_socket;
    TelnetStream m_stream;
    double m_credit;
    QElapsedTimer m_clock;
    QTimer m_resume;
    QTimer m_keepAlive;
    std::optional<QString> m_name;
    bool m_isTrusted = m_server.m_passphraseHash.isEmpty();
    Player *m_player = nullptr;
    bool m_isLeaving = false;
    bool m_isReadable = false;
};

Server::Server(Session &session, ServerLimits limits) : m_session(session), m_limits(limits)
{
    m_listener.setListenBacklogSize(limits.connections);
}

Server::~Server()
{
    qDeleteAll(QObjectList(children())); // while the members that they use still live
}

Result<void> Server::listen(const QHostAddress &address, quint16 port, const QString &passphrase)
{
    if (address.isNull())
        return refuse(Tr::tr("That is no address. Give one in numbers, such as 127.0.0.1."));
    if (!address.isLoopback() && passphrase.trimmed().isEmpty())
        return refuse(Tr::tr("Other computers can reach %1, so it needs a passphrase. Telnet is not "
                             "encrypted: use a network that you trust.")
                          .arg(address.toString()));
    m_passphraseHash = passphrase.trimmed().isEmpty() ? QByteArray() : hashOf(passphrase);
    if (!m_listener.listen(address, port))
        return refuse(Tr::tr("Cannot listen on %1, port %2: %3. Try another port.")
                          .arg(address.toString(), QString::number(port), m_listener.errorString()));
    return {};
}

void Server::admit(qintptr descriptor)
{
    auto socket = std::make_unique<QAbstractSocket>(QAbstractSocket::TcpSocket, nullptr);
    if (!socket->setSocketDescriptor(descriptor, QAbstractSocket::ConnectedState,
                                     QIODevice::ReadWrite | QIODevice::Unbuffered))
        return;
    if (m_guests < m_limits.connections)
        new Guest(*this, socket.release());
    else
        socket->write("The playtest is full. Try again later.\r\n");
}

} // namespace wj::play
