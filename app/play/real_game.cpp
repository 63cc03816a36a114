#include "app/play/real_game.h"

#include <QDir>
#include <QNetworkProxy>
#include <QTcpServer>

namespace wj {
namespace {

constexpr qsizetype logEndLines = 12;
constexpr qint64 longestLogLine = 4096;

/// 0 if there is none.
quint16 freePort()
{
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    return probe.listen(QHostAddress::LocalHost) ? probe.serverPort() : 0;
}

/// With no wait for the disk, which over a large world's files would take seconds.
Result<void> writeScratch(const QDir &folder, const WorldFiles &files)
{
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        QFile file(folder.filePath(path));
        folder.mkpath(QFileInfo(path).path());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.flush())
            return refuse(u"%1: %2."_s.arg(file.fileName(), file.errorString()));
    }
    return {};
}

} // namespace

RealGame::RealGame(const play::ServerRules &rules, const World &world, play::Visit visit)
    : m_rules(rules), m_visit(std::move(visit))
{
    m_visit.port = freePort();
    for (int index = 0; index < play::seatCount; ++index) {
        const auto seat = play::Seat(index);
        m_seats[index].conversation = rules.converse(seat);
        m_seats[index].socket.setProxy(QNetworkProxy::NoProxy);
        if (has(seat))
            connect(&m_seats[index].socket, &QTcpSocket::readyRead, this, [this, seat] { readGame(seat); });
    }
    // A crash also closes the connection, and the process or its log tell which this is a moment later.
    if (has(play::Seat::Player))
        connect(&m_seats.front().socket, &QTcpSocket::errorOccurred, &m_afterHangUp,
                qOverload<>(&QTimer::start));
    m_copying.start(
        [&rules, world, visit = m_visit](const std::stop_token &) { return makeCopy(rules, world, visit); },
        [this](const Result<Copy> &copy) { launch(copy); });
}

RealGame::~RealGame()
{
    for (Connection &seat : m_seats)
        seat.socket.disconnect(); // it reports its own closing
}

Result<RealGame::Copy> RealGame::makeCopy(const play::ServerRules &rules, const World &world,
                                          const play::Visit &visit)
{
    if (visit.port == 0)
        return refuse(tr("There is no free port on this computer."));
    const auto folder = std::make_shared<RunFolder>();
    if (!folder->isValid())
        return refuse(tr("A scratch folder cannot be made: %1.").arg(folder->errorString()));
    return rules.setUp(world, visit).and_then([&](const play::ServerSetup &setup) {
        return writeScratch(folder->path(), setup.files).transform([&] { return Copy{folder, setup}; });
    });
}

void RealGame::launch(const Result<Copy> &copy)
{
    if (const auto ready = copy.and_then([this](const Copy &) { return checkProgram(m_visit.program); });
        !ready) {
        end(Ending::Failed, ready.error());
        return;
    }
    if (!copy->setup.note.isEmpty())
        emit noted(copy->setup.note);
    m_folder = copy->folder;
    m_process = std::make_unique<GuardedProcess>();
    // Queued, because ending destroys the process.
    connect(m_process.get(), &QProcess::readyRead, this, &RealGame::readLog, Qt::QueuedConnection);
    connect(m_process.get(), &QProcess::finished, this, &RealGame::serverExited, Qt::QueuedConnection);
    connect(
        m_process.get(), &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && !m_hasEnded)
                end(Ending::Failed, tr("The server could not be started: %1.").arg(m_process->errorString()));
        },
        Qt::QueuedConnection);
    m_rooms = copy->setup.rooms;
    const QList<int> ends =
        m_process->launch(m_visit.program, m_folder->path(), copy->setup.environment, copy->setup.arguments,
                          copy->setup.isSealed ? int(m_seats.size()) : 0);
    for (qsizetype index = 0; index < ends.size(); ++index)
        m_seats[index].socket.setSocketDescriptor(ends[index]);
    if (copy->setup.isSealed && has(play::Seat::Player))
        m_loginDeadline.start();
}

void RealGame::readLog()
{
    if (m_hasEnded)
        return;
    // A last line may lack its ending, and an endless one must not fill the memory.
    const qint64 enough = m_process->state() == QProcess::NotRunning ? 1 : longestLogLine;
    QStringList lines;
    while (m_process->canReadLine() || m_process->bytesAvailable() >= enough)
        lines.append(printable(toText(trimmedEnd(m_process->readLine(longestLogLine)))));
    if (lines.isEmpty())
        return;
    m_logEnd += lines;
    m_logEnd.remove(0, std::max<qsizetype>(m_logEnd.size() - logEndLines, 0));
    emit logged(lines);
    for (const QString &line : std::as_const(lines)) {
        if (!m_hasEnded)
            follow(m_rules.readLog(line, m_visit.port));
    }
}

void RealGame::follow(const play::LogNews &news)
{
    if (news.kind == play::LogNews::Unusable) {
        end(Ending::Failed, news.text);
    } else if (news.kind == play::LogNews::Fault && m_fault.isEmpty()) {
        m_fault = news.text;
    } else if (news.kind == play::LogNews::Complaint) {
        m_complaints.append(news.text);
    } else if (news.kind == play::LogNews::Listening && !m_isPlaying && !m_loginDeadline.isActive()) {
        // Only now: until the server has the port, another program might.
        m_seats.front().socket.connectToHost(QHostAddress::LocalHost, m_visit.port);
        m_loginDeadline.start();
    }
}

void RealGame::readGame(play::Seat seat)
{
    auto &[conversation, socket] = m_seats[int(seat)];
    const play::Conversation::Heard news = conversation->receive(socket.readAll());
    if (!news.answer.isEmpty())
        socket.write(news.answer);
    if (seat == play::Seat::Player && conversation->isInWorld() && !std::exchange(m_isPlaying, true)) {
        m_loginDeadline.stop();
        emit entered();
    }
    if (news.status)
        emit statusChanged(*news.status);
    if (!news.text.isEmpty())
        emit heard(news.text, seat);
    if (news.room && news.room != std::exchange(m_room, news.room))
        emit moved(m_rooms.value(*news.room, RecordId::None));
}

void RealGame::send(const QString &command, play::Seat seat)
{
    auto &[conversation, socket] = m_seats[int(seat)];
    if (!isPlaying() || socket.state() != QAbstractSocket::ConnectedState)
        return;
    socket.write(play::Conversation::encode(command));
    if (!conversation->echoesCommands())
        emit heard({{command + u'\n', Phrase::Green}}, seat);
}

void RealGame::serverExited()
{
    readLog();
    if (m_hasEnded)
        return;
    if (!m_fault.isEmpty())
        end(Ending::Failed, tr("The server crashed: %1").arg(m_fault));
    else if (m_process->exitStatus() == QProcess::CrashExit)
        end(Ending::Failed, tr("The server crashed, or was killed."));
    else if (!has(play::Seat::Player) && m_process->exitCode() == 0)
        end(Ending::Loaded, tr("The server loaded the world."));
    else if (!has(play::Seat::Player))
        end(Ending::Refused, tr("The server refused the world."));
    else
        end(Ending::Failed,
            tr("The server stopped by itself, with exit code %1.").arg(m_process->exitCode()));
}

void RealGame::giveUpLogin()
{
    end(Ending::Failed,
        tr("The server did not let the character in. It may be a version that Worldjar does not know."));
}

void RealGame::connectionLost()
{
    if (!m_fault.isEmpty())
        end(Ending::Failed, tr("The server threw the player out after a fault: %1").arg(m_fault));
    else if (m_isPlaying)
        end(Ending::Left, tr("You have left the game."));
    else
        end(Ending::Failed, tr("The server hung up before the character was in the world."));
}

void RealGame::end(Ending ending, const QString &reason)
{
    if (std::exchange(m_hasEnded, true))
        return;
    m_loginDeadline.stop();
    for (Connection &seat : m_seats) {
        seat.socket.disconnect(this);
        seat.socket.abort();
    }
    m_process.reset();
    m_folder.reset();
    emit ended(ending, reason);
}

} // namespace wj
