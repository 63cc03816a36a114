#pragma once

#include "core/play/turn.h"
#include "core/wolfmud/play/stage.h"

namespace wj::wolfmud {

/// One of WolfMUD's own commands. They are in turn.cpp and thing_commands.cpp.
class Turn
{
public:
    Turn(play::Turn &turn, Stage &stage);
    /// False if the verb is none of them.
    bool run();
    static QStringList verbs();
    /// Upper-case, without the words that the game drops.
    static QStringList wordsOf(const QString &text);

private:
    struct Command
    {
        QStringView names; ///< the first is the one that help shows
        void (Turn::*run)();
    };
    static const QList<Command> &commands();

    void look();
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

    void reply(const QString &text) const { m_turn.reply(text); }
    /// What is in the room, doors from the far side included.
    QList<Object> here() const;
    QList<Object> carried() const { return m_stage.contents(m_body); }
    /// All that the remaining words name, in the order typed. It says so when something is not found.
    QList<Object> named(const QList<Object> &candidates, const QString &whereNot);
    std::optional<Object> namedContainer();
    bool isVetoed(const Object &object, QStringView command) const;
    bool isMobile(const Object &thing) const;
    /// It says so if the thing is scenery.
    bool isFixed(const Object &thing) const;
    QString contentsText(const Object &container) const;
    QString listOf(const QList<Object> &things) const;

    play::Turn &m_turn;
    Stage &m_stage;
    const QString &m_verb;
    QStringList m_words;
    Object m_room;
    Object m_body;
};

} // namespace wj::wolfmud
