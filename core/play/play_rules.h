#pragma once

#include "core/world/game.h"

namespace wj::play {

class Turn;

struct Player
{
    QString name;
    /// Gets each message, wrapped and ending in a line break. It must not call back into the session.
    std::function<void(const Message &)> hear;
    int columns = playerColumns;
    bool mayBuild = false;
    bool hasQuit = false;
    RecordId room = RecordId::None;
};

/// How one game plays, and the state of its things in one session. As it stands, players only look and walk.
class PlayRules
{
public:
    /// `world` must outlive the rules.
    explicit PlayRules(const World &world) : m_world(world) {}
    virtual ~PlayRules() = default;

    /// `company` are the other players in the room.
    virtual Message look(const Player &player, const QStringList &company) const;
    /// Where that way leads, or what the player is told instead.
    virtual Result<RecordAddress> wayOut(const Player &player, Direction direction) const;
    /// Carries out one of the game's own commands. False if the turn's verb is none of them.
    virtual bool run(Turn & /*turn*/) { return false; }
    /// In lower case, for help.
    virtual QStringList verbs() const { return {}; }
    /// What else the first word of a line, or a later one, could be just now.
    virtual QStringList words(const Player & /*player*/, bool /*isVerb*/) const { return {}; }

    /// For building: the record of the thing at hand that all these words name. Not valid if there is none.
    virtual RecordAddress thingNamed(const Player & /*player*/, const QString & /*name*/) const { return {}; }
    /// `draft` may be ahead of the session's world. The game's name and prose fields must serve any thing.
    virtual Result<Edit> setField(const World &draft, RecordAddress record, const QString &field,
                                  const QString &text) const
    {
        return draft.game().set(draft, record, field, text);
    }

    virtual void forget(const Player & /*player*/) {}

    /// Called after every change to the world.
    virtual void followWorld() {}

protected:
    const World &world() const { return m_world; }

private:
    const World &m_world;
};

} // namespace wj::play
