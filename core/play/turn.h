#pragma once

#include "core/play/game.h"

namespace wj::play {

/// One line typed by one player. The commands are in turn.cpp, thing_commands.cpp and building_commands.cpp.
class Turn
{
public:
    Turn(Game &game, Player &player, const QString &line);
    void run();
    static QStringList verbs(bool withBuilding);

private:
    struct Command
    {
        QStringView names; ///< the first is the one that help shows
        void (Turn::*run)();
    };
    static const QList<Command> &commands();

    void go(Direction direction);
    void look();
    void say();
    void pose();
    void who();
    void roll();
    void help();
    void quit();
    bool runProperty();

    void examine();
    void read();
    void get();
    void drop();
    void put();
    void take();
    void inventory();
    void open() { setDoors(true); }
    void close() { setDoors(false); }
    void setDoors(bool isOpening);

    void dig();
    void describe();
    void set();
    void create();
    bool build(const QString &title, const Result<Edit> &edit);

    void reply(const QString &text) const { tell(m_player, text); }
    /// Tells the player `You VERB ...` and the room `NAME VERBs ...`.
    void act(const QString &verb, const QString &rest) const;
    /// What is in the room, doors from the far side included.
    QList<Object> here() const;
    QList<Object> carried() const { return m_stage.contents(m_player.body()); }
    /// All that the remaining words name, in the order typed. It says so when something is not found.
    QList<Object> named(const QList<Object> &candidates, const QString &whereNot);
    std::optional<Object> namedContainer();
    bool isVetoed(const Object &object, QStringView command) const;
    bool isMobile(const Object &thing) const;
    /// It says so if the thing is scenery.
    bool isFixed(const Object &thing) const;
    QString contentsText(const Object &container) const;
    QString listOf(const QList<Object> &things) const;
    Result<dice::Roll> rolled(const QString &text);

    Game &m_game;
    Stage &m_stage;
    Player &m_player;
    QString m_verb;      ///< upper-case
    QString m_rest;      ///< as typed
    QStringList m_words; ///< upper-case, without the words that the game drops
};

} // namespace wj::play
