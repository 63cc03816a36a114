#pragma once

#include "core/dice/roll.h"
#include "core/play/play_rules.h"

#include <functional>
#include <list>

namespace wj::play {

/// A rehearsal of the world as it stands: no combat, and no timed events. It speaks English, as the games do.
class Session
{
public:
    /// `world` must outlive the game. `build` makes an edit for a building command, or says that it cannot
    /// just now. Without it there are no such commands.
    Session(const World &world, quint64 seed,
            std::function<bool(const QString &title, const Edit &)> build = {});

    /// At `room`, or else a start room, or else any. The player lives until leave().
    Result<Player *> join(const QString &name, std::function<void(const Message &)> hear,
                          RecordAddress room = {}, int columns = playerColumns);
    void leave(Player &player);
    void run(Player &player, const QString &line);
    void moveTo(Player &player, RecordAddress room);
    /// Call after every change to the world. Those whose room is gone move to a start.
    void followWorld();
    /// Puts every thing, door and player back, and takes up the rules of the world's game.
    void reset();
    const World &world() const { return m_world; }
    std::list<Player> &players() { return m_players; }
    /// The verbs and aliases that a word could become.
    QStringList completions(const Player &player, const QString &line) const;

    /// Told whenever someone arrives, leaves or moves.
    void onMove(std::function<void()> listener) { m_onMove = std::move(listener); }

private:
    friend class Turn;
    RecordAddress startRoom();

    void showRoom(const Player &player) const;
    /// To the others in the room. In a crowd, only speech gets through.
    void tellOthers(const Player &player, const QString &text, bool isSpeech = false) const;

    const World &m_world;
    std::shared_ptr<PlayRules> m_rules;
    dice::Roller m_roller;
    std::function<bool(const QString &, const Edit &)> m_build;
    std::function<void()> m_onMove = [] {};
    std::list<Player> m_players;
    std::optional<RecordAddress> m_start;
};

/// From this many in one room, players no longer see each other come and go.
constexpr qsizetype crowdSize = 11;

void tell(const Player &player, const QString &text, Phrase::Colour colour = Phrase::Plain);

} // namespace wj::play
