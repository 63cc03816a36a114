#pragma once

#include "app/widgets/delay.h"
#include "app/workspace/latest_job.h"
#include "core/play/server_rules.h"
#include "core/store/guarded_process.h"
#include "core/store/leftovers.h"

#include <QTcpSocket>

namespace wj {

/// One run of a game's own server on a scratch copy of a world, with one player in it. Destroying it ends
/// the server and removes the copy.
class RealGame : public QObject
{
    Q_OBJECT
public:
    enum class Ending {
        Left,
        Failed,
        Loaded, ///< by a server that is asked for no more than that
        Refused
    };

    /// Starts at once, and reports through the event loop. `rules` must live as long as the program.
    RealGame(const play::ServerRules &rules, QString program, const World &world, RecordAddress room);
    ~RealGame() override;

    bool isPlaying() const { return m_isPlaying && !m_hasEnded; }
    /// False if the server only loads the world.
    bool hasPlayer() const { return m_conversation != nullptr; }
    const QStringList &complaints() const { return m_complaints; }
    bool hasEnded() const { return m_hasEnded; }
    void send(const QString &command);
    /// The last lines of the log, without control codes.
    const QStringList &logEnd() const { return m_logEnd; }

signals:
    void entered();
    void heard(const wj::Message &message);
    void statusChanged(const QString &status);
    void noted(const QString &note);
    /// Whole lines, without control codes.
    void logged(const QString &lines);
    /// The server is gone by now.
    void ended(wj::RealGame::Ending ending, const QString &reason);

private:
    struct Copy
    {
        std::shared_ptr<RunFolder> folder;
        play::ServerSetup setup;
    };
    static Result<Copy> makeCopy(const play::ServerRules &rules, const World &world, RecordAddress room,
                                 quint16 port);

    void launch(const Result<Copy> &copy);
    void readLog();
    void follow(const play::LogNews &news);
    void readGame();
    void serverExited();
    void giveUpLogin();
    void connectionLost();
    void end(Ending ending, const QString &reason);

    const play::ServerRules &m_rules;
    QString m_program;
    quint16 m_port;
    std::unique_ptr<play::Conversation> m_conversation;
    std::shared_ptr<RunFolder> m_folder; ///< outlives the process
    std::unique_ptr<GuardedProcess> m_process;
    QTcpSocket m_socket;
    Delay m_loginDeadline{30'000, [this] { giveUpLogin(); }};
    Delay m_afterHangUp{500, [this] { connectionLost(); }};
    LatestJob m_copying;
    QStringList m_logEnd;
    QStringList m_complaints;
    QString m_fault;
    bool m_isPlaying = false;
    bool m_hasEnded = false;
};

} // namespace wj
