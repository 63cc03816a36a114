#pragma once

#include "core/dice/roll.h"
#include "core/play/stage.h"
#include "core/world/look.h"

#include <functional>
#include <list>

namespace wj::play {

struct Player
{
    QString name;
    /// Gets each message, wrapped and ending in a line break. It must not call back into the game.
    std::function<void(const Message &)> hear;
    int columns = playerColumns;
    bool mayBuild = false;
    bool hasQuit = false;
    Object room;
    RecordId record; ///< of the room

    Object body() const { return {-1, {name}}; }
};

/// A rehearsal of the world as it stands: no combat, and no timed events. It speaks English, as WolfMUD does.
class Game
{
public:
    /// `world` must outlive the game. `build` makes an edit for a building command, or says that it cannot
    /// just now. Without it there are no such commands.
    Game(const World &world, quint64 seed,
         std::function<bool(const QString &title, const Edit &)> build = {});

    /// At `room`, or else a start room, or else any. The player lives until leave().
    Result<Player *> join(const QString &name, std::function<void(const Message &)> hear, RecordId room = {},
                          int columns = playerColumns);
    void leave(Player &player);
    void run(Player &player, const QString &line);
    void moveTo(Player &player, RecordId room);
    /// Call after every change to the world. Those whose room is gone move to a start.
    void followWorld();
    /// Puts every thing, door and player back.
    void reset();
    std::list<Player> &players() { return m_players; }
    /// The verbs and aliases that a word could become.
    QStringList completions(const Player &player, const QString &line) const;

    /// Told whenever someone arrives, leaves or moves.
    void onMove(std::function<void()> listener) { m_onMove = std::move(listener); }

private:
    friend class Turn;
    RecordId startRoom();
    void place(Player &player, RecordId room);
    void showRoom(const Player &player) const;
    /// To the others in the room. In a crowd, only speech gets through.
    void tellOthers(const Player &player, const QString &text, bool isSpeech = false) const;

    Stage m_stage;
    dice::Roller m_roller;
    std::function<bool(const QString &, const Edit &)> m_build;
    std::function<void()> m_onMove = [] {};
    std::list<Player> m_players;
    std::optional<RecordId> m_start;
    QHash<DocumentId, int> m_sizes;
};

void tell(const Player &player, const QString &text, Phrase::Colour colour = Phrase::Plain);

} // namespace wj::play
