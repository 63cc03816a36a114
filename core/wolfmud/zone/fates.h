#pragma once

#include "core/wolfmud/zone/loaded_zone.h"
#include "core/wolfmud/zone/scripts.h"

namespace wj::wolfmud {

/// A field such as Reset or Action, as the server times it.
struct Schedule
{
    bool exists = false;
    std::chrono::seconds after{}, jitter{}, dueIn{};
    bool spawns = false;
    bool waits = false;

    static Schedule of(const Zone &zone, int record, QStringView field);
    /// With only DUE_IN, it runs once.
    bool repeats() const { return (after + jitter).count() != 0; }
};

/// What can come to a thing in play, through players or scripts, in any of the places where it lies.
struct Fate
{
    Naming naming;
    Schedule reset;
    QList<ScriptedCommand> script; ///< empty unless it ever runs
    QStringList vetoes;

    bool isOnFloor = false;
    bool isTaken = false;  ///< picked up, or taken out of its holder. With SPAWN, a copy goes instead.
    bool isCopied = false; ///< it has SPAWN, and it or a holder with SPAWN is taken
    bool walks = false;
    bool canDie = false;
    bool isJunked = false; ///< sent out of play with all that it holds, by death or any other means
    bool isInJunkedHolder = false;
    bool isInCopiedHolder = false;

    bool moves() const { return isTaken || walks; }
    /// With the word for its corpse, which answers to the aliases of the dead.
    Naming namingAliveOrDead() const;
    bool does(std::initializer_list<QStringView> verbs) const;
    /// Whether its script can put that thing down, or junk it.
    bool drops(const Fate &held) const;
    bool junks(const Fate &held) const;
};

/// The fates of a zone's placed records.
class Fates
{
public:
    Fates(const Zone &zone, const LoadedZone &loaded);

    const Fate &operator[](int record) const { return m_fates[m_indexes[record]]; }
    /// Whether a player can take `held` out of `holder`.
    bool canTakeOut(int holder, int held) const;

private:
    void read(int record, Fate &fate) const;
    void followHolder(int holder, int record, Fate &fate) const;
    bool isMobile(int record) const;
    /// False if the word names only things of this zone that cannot be fought.
    bool mayBeFought(const QString &noun) const;
    bool appearsIn(int holder, const Schedule &reset, int record) const;
    /// The words by which the scripts of a holder's contents attack each other.
    const QSet<QString> &attackedIn(int holder) const;

    const Zone &m_zone;
    const LoadedZone &m_loaded;
    mutable std::optional<QHash<QString, bool>> m_namesAMobile; ///< by noun, once something attacks
    mutable QHash<int, QSet<QString>> m_attacked;
    std::vector<int> m_indexes;
    std::vector<Fate> m_fates; ///< the first, to which nothing comes, stands for all that need no other
};

} // namespace wj::wolfmud
