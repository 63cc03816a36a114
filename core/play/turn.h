#pragma once

#include "core/play/session.h"

namespace wj::play {

/// One line typed by one player. It carries out the commands that every game has, and lends a game's rules
/// what they need for their own.
class Turn
{
public:
    Turn(Session &session, Player &player, const QString &line);
    void run();
    static QStringList verbs(const PlayRules &rules, bool withBuilding);

    const Player &player() const { return m_player; }
    const std::list<Player> &players() const { return m_session.m_players; }
    /// In upper case.
    const QString &verb() const { return m_verb; }
    /// As typed.
    const QString &rest() const { return m_rest; }

    void reply(const QString &text) const { tell(m_player, text); }
    /// Tells the player `You VERB ...` and the room `NAME VERBs ...`.
    void act(const QString &verb, const QString &rest) const;
    void showRoom() const { m_session.showRoom(m_player); }
    void go(Direction direction);
    Result<dice::Roll> rolled(const QString &text);

private:
    struct Command
    {
        QStringView names; ///< the first is the one that help shows
        void (Turn::*run)();
    };
    static const QList<Command> &commands();

    void say();
    void pose();
    void who();
    void roll();
    void help();
    void quit();

    // building_commands.cpp
    void dig();
    void describe();
    void set();
    void create();
    /// No name, or `here`, is the room.
    RecordAddress recordNamed(const QString &name) const;
    /// Makes an edit through the host, and tells the player how that went.
    bool build(const QString &title, const Result<Edit> &edit);

    Session &m_session;
    Player &m_player;
    QString m_verb;
    QString m_rest;
};

} // namespace wj::play
