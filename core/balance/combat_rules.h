#pragma once

#include "core/world/world.h"

#include <QMap>

#include <functional>
#include <stop_token>

namespace wj::balance {

/// A mobile or a piece of gear, as lists show it.
struct Listed
{
    RecordAddress record;
    QString zone; ///< as CombatRules::zoneName() gives it
    QString ref;
    QString name;
};

struct Gear : Listed
{
    QString figures;          ///< what it adds, and where it goes
    Result<QString> whereHad; ///< where players can get it, or why they cannot

    const QString &where() const { return whereHad ? *whereHad : whereHad.error(); }
};

/// Sums up the places where a piece of gear lies, each of which says how it is got there, or why it is not.
Result<QString> whereHadOf(const QList<Result<QString>> &places, const QString &ifNone);

/// Text that means one thing as dice, and another in the game's own fields.
struct TwoReadings
{
    QString taken; ///< both are in dice notation
    QString other;
    QString message;
};

/// Something that mobiles of one level should have about as much of.
struct Measure
{
    QString label;
    double value = 0;
};

struct Mobile : Listed
{
    QList<RecordAddress> rooms; ///< where it starts, and can be fought
    QStringList notes;
    std::optional<int> level;
    QList<Measure> measures;
    bool isUnusual = false; ///< set by noteUnusual()
};

/// One of the numbers that decide a fight.
struct Number
{
    QString key;
    QString label;
    QString text;
};

/// A player with the numbers that the game usually gives one, and no gear.
struct Player
{
    QString role;  ///< its class, by a key of Careers. Empty for the first.
    int level = 1; ///< beyond the game's own, the nearest counts
    bool operator==(const Player &) const = default;
};

/// What a game's players can become. Without classes, every player is a new one.
struct Careers
{
    QList<std::pair<QString, QString>> classes; ///< keys and labels
    int highestLevel = 1;

    /// Reads `warrior:15`. A class alone is of level 1.
    Result<Player> playerCalled(const QString &text) const;
    QString textOf(const Player &player) const;
    QString classOf(const Player &player) const;
    /// Such as “Warrior, level 15”.
    QString titleOf(const Player &player) const;
};

/// Who starts the fight.
struct Contender
{
    RecordAddress mobile;         ///< not valid for a player
    QMap<QString, QString> typed; ///< by key, in place of a player's numbers
    QList<RecordAddress> gear;    ///< the last has first choice of where to go, and the mobile's own has last
    Player player;                ///< unless it is a mobile
};

struct Fight
{
    double win = 0;
    double blows = 0; ///< expected, of both sides
    double seconds = 0;
    std::optional<double> healthLeft; ///< expected after a win, if a win is within reason
};
/// Below this, the health left after a win would be mostly rounding.
constexpr double leastReasonableWin = 1e-9;

/// A contender who is ready. It lasts as long as the rules that made it.
struct Champion
{
    QString figures;
    QList<RecordAddress> unusedGear; ///< there was no room for it
    /// Against a mobile. Refuses one that cannot be fought.
    std::function<Result<Fight>(RecordAddress foe, const std::stop_token &stop)> fight;
};

/// How one game fights, for one snapshot of a world. It is cheap to make, and any thread may use it.
class CombatRules
{
public:
    virtual ~CombatRules() = default;

    /// What the odds assume and leave out, in a few sentences.
    virtual QString assumptions() const = 0;
    /// Why this world may not fight by these rules at all. Usually empty.
    virtual QString doubt() const { return {}; }
    /// The same for all the files of one zone. Empty for a file that belongs to none.
    virtual QString zoneName(DocumentId file) const = 0;
    /// These two read the whole world.
    virtual QList<Mobile> mobiles() const = 0;
    virtual QList<Gear> gear() const = 0;
    virtual Result<Champion> prepare(const Contender &contender) const = 0;

    virtual std::optional<TwoReadings> readingsOf(const QString & /*text*/) const { return std::nullopt; }

    virtual Careers careers() const { return {}; }
    virtual QList<Number> playerNumbers(const Player &player) const = 0;
};

} // namespace wj::balance
