#pragma once

#include "core/world/message.h"
#include "core/world/world.h"
#include "core/world/world_files.h"

#include <memory>

namespace wj::play {

/// Who comes to play, and where.
struct Visit
{
    RecordAddress room; ///< if it is not valid, players arrive as the world says
    quint16 port = 0;
    QString program;
    int playerClass = 0; ///< its place among the CharacterChoices
    int level = 1;
};

struct CharacterChoices
{
    QStringList classes; ///< empty if there is nothing to choose
    int highestLevel = 1;
};

/// The connections that a run may have. A watcher tells where the player is.
enum class Seat { Player, Immortal, Watcher };
constexpr int seatCount = 3;

/// All that a game's own server needs to run a copy of a world.
struct ServerSetup
{
    WorldFiles files;                   ///< written to the folder that the server starts in
    QMap<QString, QString> environment; ///< over the editor's own
    QString note;                       ///< how the copy differs from the world, where that could surprise
    QStringList arguments;
    /// It can open no port. It inherits a connection for each seat, and then a spare one.
    bool isSealed = false;
    QHash<int, RecordId> rooms; ///< by the numbers that a watcher gives
};

/// A part of the world that a line of the log may be about.
struct LogSource
{
    RecordAddress record;
    QString field;
    ByteRange bytes;
};

/// What one line of the server's log means.
struct LogNews
{
    enum Kind {
        Nothing,
        Listening, ///< on loopback, at the port that it was given
        Unusable,  ///< it runs, but must be stopped; `text` says why
        Fault,     ///< `text` names what went wrong inside it
        Complaint, ///< `text` is something that it found wrong with the world
    };

    Kind kind = Nothing;
    QString text;
};

/// One connection to a server. It logs a throw-away character in, and turns bytes into text.
class Conversation
{
public:
    struct Heard
    {
        Message text;
        std::optional<QString> status; ///< the line that a terminal would keep in sight
        QByteArray answer;             ///< to send back at once
        std::optional<int> room;       ///< where the player is
    };

    virtual ~Conversation() = default;
    /// Any piece of the stream, cut anywhere.
    virtual Heard receive(QByteArrayView bytes) = 0;
    virtual bool isInWorld() const = 0;
    virtual bool echoesCommands() const { return true; }
    static QByteArray encode(const QString &command) { return command.simplified().toUtf8() + "\r\n"; }
};

/// How to run one game's server. It holds no state, so any thread may use it.
class ServerRules
{
public:
    virtual ~ServerRules() = default;
    /// The configuration takes no address from the world, and the server listens on loopback at most.
    virtual Result<ServerSetup> setUp(const World &world, const Visit &visit) const = 0;
    virtual LogNews readLog(const QString &line, quint16 port) const = 0;
    /// Null for a seat that this game lacks. A server with no player only loads the world, and then stops.
    virtual std::unique_ptr<Conversation> converse(Seat seat) const = 0;
    /// What to run in its place if the player never gets in.
    virtual const ServerRules *fallback() const { return nullptr; }
    virtual CharacterChoices characterChoices() const { return {}; }
    /// Several, if they are equally likely.
    virtual QList<LogSource> sourcesOf(const World & /*world*/, const QString & /*line*/) const { return {}; }
};

} // namespace wj::play
