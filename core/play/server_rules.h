#pragma once

#include "core/world/message.h"
#include "core/world/world.h"
#include "core/world/world_files.h"

#include <memory>

namespace wj::play {

/// All that a game's own server needs to run a copy of a world.
struct ServerSetup
{
    WorldFiles files;                   ///< written to the folder that the server starts in
    QMap<QString, QString> environment; ///< over the editor's own
    QString note;                       ///< how the copy differs from the world, where that could surprise
    QStringList arguments;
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
    };

    virtual ~Conversation() = default;
    /// Any piece of the stream, cut anywhere.
    virtual Heard receive(QByteArrayView bytes) = 0;
    virtual bool isInWorld() const = 0;
    virtual QByteArray encode(const QString &command) const = 0;
};

/// How to run one game's server. It holds no state, so any thread may use it.
class ServerRules
{
public:
    virtual ~ServerRules() = default;
    /// Players arrive in `room`, or as the world says if that is not valid. The configuration takes nothing
    /// from the world, and listens on loopback alone.
    virtual Result<ServerSetup> setUp(const World &world, RecordAddress room, quint16 port) const = 0;
    virtual LogNews readLog(const QString &line, quint16 port) const = 0;
    /// Null for a server that is only asked to load the world, and then stops.
    virtual std::unique_ptr<Conversation> converse() const = 0;
};

} // namespace wj::play
