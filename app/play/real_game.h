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
    /// It chooses the visit's port itself.
    RealGame(const play::ServerRules &rules, const World &world, play::Visit visit);
    ~RealGame() override;

    bool isPlaying() const { return m_isPlaying && !m_hasEnded; }
    bool hasEntered() const { return m_isPlaying; }
    /// With no player, the server only loads the world.
    bool has(play::Seat seat) const { return m_seats[int(seat)].conversation != nullptr; }
    const QStringList &complaints() const { return m_complaints; }
    bool hasEnded() const { return m_hasEnded; }
    void send(const QString &command, play::Seat seat = play::Seat::Player);
    /// The last lines of the log, without control codes.
    const QStringList &logEnd() const { return m_logEnd; }

signals:
    void entered();
    void heard(const wj::Message &message, wj::play::Seat seat);
    void moved(wj::RecordId room);
    void statusChanged(const QString &status);
    void noted(const QString &note);
    /// Whole lines, without control codes.
    void logged(const QStringList &lines);
    /// The server is gone by now.
    void ended(wj::RealGame::Ending ending, const QString &reason);

private:
    struct Copy
    {
        std::shared_ptr<RunFolder> folder;
        play::ServerSetup setup;
    };
    struct Connection
    {
        std::unique_ptr<play::Conversation> conversation;
        QTcpSocket socket;
    };
    static Result<Copy> makeCopy(const play::ServerRules &rules, const World &world,
                                 const play::Visit &visit);

    void launch(const Result<Copy> &copy);
    void readLog();
    void follow(const play::LogNews &news);
    void readGame(play::Seat seat);
    void serverExited();
    void giveUpLogin();
    void connectionLost();
    void end(Ending ending, const QString &reason);

    const play::ServerRules &m_rules;
    play::Visit m_visit;
    std::shared_ptr<RunFolder> m_folder; ///< outlives the process
    std::unique_ptr<GuardedProcess> m_process;
    std::array<Connection, play::seatCount + 1> m_seats; ///< the last is the spare
    QHash<int, RecordId> m_rooms;
    std::optional<int> m_room;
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
