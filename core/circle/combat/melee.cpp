#include "core/circle/combat/melee.h"

#include <algorithm>
#include <array>
#include <vector>

namespace wj::circle {
namespace {

constexpr int mostDamage = 100;
constexpr double secondsPerSwing = 1; // each side swings once in two

struct StrengthBonus
{
    int toHit = 0;
    int damage = 0;
};

StrengthBonus strengthBonusOf(const Fighter &fighter)
{
    constexpr std::array toHit{-5, -5, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0,
                               0,  0,  0,  0,  1,  1,  3,  3,  4, 4, 5, 6, 7};
    constexpr std::array damage{-4, -4, -2, -1, -1, -1, 0, 0, 0, 0,  0,  0,  0,
                                0,  0,  0,  1,  1,  2,  7, 8, 9, 10, 11, 12, 14};
    if (fighter.strength != 18 || fighter.strengthOver18 == 0)
        return {toHit.at(fighter.strength), damage.at(fighter.strength)};
    for (const auto &[upTo, bonus] :
         {std::pair(50, StrengthBonus{1, 3}), {75, {2, 3}}, {90, {2, 4}}, {99, {2, 5}}}) {
        if (fighter.strengthOver18 <= upTo)
            return bonus;
    }
    return {3, 6};
}

double hitChance(int attack, int defence)
{
    // A 20 always hits, and a 1 never does.
    return std::clamp(21 - (attack - defence), 1, 19) / 20.0;
}

/// The chance of each amount of damage from one swing, with a miss as 0.
using Swing = std::vector<dice::Chance>;

Swing swingAt(const Fighter &attacker, const Fighter &victim)
{
    const double hits = victim.isAsleep ? 1 : hitChance(attacker.attack(), victim.defence());
    const int added = attacker.addedDamage();
    Swing swing{{0, 1 - hits}};
    for (const auto &[rolled, probability] : attacker.damageDice.chances()) {
        qint64 damage = std::max<qint64>(1, (rolled + added) * (victim.isAsleep ? 2 : 1));
        if (victim.hasSanctuary && damage >= 2)
            damage /= 2;
        damage = std::min<qint64>(damage, mostDamage);
        if (swing.back().outcome != damage)
            swing.push_back({damage, 0});
        swing.back().probability += hits * probability;
    }
    return swing;
}

/// The chance of each number of hit points, among the ways that a fighter is still up.
class Standing
{
public:
    explicit Standing(const dice::Distribution &hitPoints)
        : m_lowest(hitPoints.min()), m_chances(hitPoints.max() - m_lowest + 1)
    {
        for (const auto &[points, probability] : hitPoints.chances())
            m_chances[points - m_lowest] = probability;
        tidy();
    }

    double chance() const { return m_chance; }
    /// Expected, with 0 for a fighter who is down.
    double hitPoints() const { return m_hitPoints; }
    qint64 workFor(const Swing &swing) const
    {
        return (std::ssize(m_chances) + 20) * (std::ssize(swing) + 2);
    }

    /// The chance that this is the swing that fells it.
    double suffer(const Swing &swing)
    {
        const qint64 size = std::ssize(m_chances);
        const qint64 lowest = std::max<qint64>(1, m_lowest - swing.back().outcome);
        m_next.assign(m_lowest + size - lowest, 0);
        double falls = 0;
        for (const auto &[damage, probability] : swing) {
            const qint64 felled = std::clamp<qint64>(damage - m_lowest + 1, 0, size);
            for (qint64 index = 0; index < felled; ++index)
                falls += m_chances[index] * probability;
            for (qint64 index = felled; index < size; ++index)
                m_next[m_lowest + index - damage - lowest] += m_chances[index] * probability;
        }
        m_chances.swap(m_next);
        m_lowest = lowest;
        tidy();
        return falls;
    }

private:
    /// Drops the ends that no result could show, and adds up the rest.
    void tidy()
    {
        constexpr double negligible = 1e-20;
        while (!m_chances.empty() && m_chances.back() < negligible)
            m_chances.pop_back();
        const auto start =
            std::ranges::find_if(m_chances, [](double chance) { return chance >= negligible; });
        m_lowest += start - m_chances.begin();
        m_chances.erase(m_chances.begin(), start);
        m_chance = 0;
        m_hitPoints = 0;
        for (qint64 points = m_lowest; const double chance : m_chances) {
            m_chance += chance;
            m_hitPoints += chance * double(points++);
        }
    }

    qint64 m_lowest;
    std::vector<double> m_chances;
    std::vector<double> m_next;
    double m_chance = 0;
    double m_hitPoints = 0;
};

struct MeleeOdds
{
    double win = 0;
    double swings = 0;
    double hitPointsLeft = 0; ///< with 0 for a loss
};

/// Neither side's swings depend on its own wounds, so each side's hit points can be followed alone.
Result<MeleeOdds> meleeOpenedBy(size_t opener, std::array<Fighter, 2> sides, const std::stop_token &stop)
{
    constexpr double asGoodAsOver = 1e-14;
    constexpr qint64 mostWork = 400'000'000;
    const Swing opening = swingAt(sides[opener], sides[1 - opener]);
    sides[0].isAsleep = sides[1].isAsleep = false; // the first swing wakes both, whoever makes it
    const std::array swings{swingAt(sides[0], sides[1]), swingAt(sides[1], sides[0])};
    std::array standing{Standing(sides[0].hitPoints), Standing(sides[1].hitPoints)};
    MeleeOdds odds;
    qint64 work = 0;
    for (size_t striker = opener; standing[0].chance() * standing[1].chance() > asGoodAsOver;
         striker = 1 - striker) {
        if (stop.stop_requested())
            return refuse(Tr::tr("Stopped."));
        if (work > mostWork)
            return refuse(Tr::tr("This fight lasts too long to work out exactly."));
        const Swing &swing = work == 0 ? opening : swings[striker];
        work += standing[1 - striker].workFor(swing);
        odds.swings += standing[0].chance() * standing[1].chance();
        const double falls = standing[1 - striker].suffer(swing);
        if (striker == 0) {
            odds.win += falls * standing[0].chance();
            odds.hitPointsLeft += falls * standing[0].hitPoints();
        }
    }
    return odds;
}

} // namespace

int Fighter::attack() const
{
    const auto help = [](int ability) { return (ability - 13) * 2 / 3; };
    return thac0 - strengthBonusOf(*this).toHit - help(intelligence) - help(wisdom);
}

int Fighter::defence() const
{
    constexpr std::array byDexterity{6, 5, 5,  4,  3,  2,  1,  0,  0,  0,  0,  0,  0,
                                     0, 0, -1, -2, -3, -4, -4, -4, -5, -5, -5, -6, -6};
    return std::max(-100, armour + 10 * byDexterity.at(dexterity)) / 10;
}

int Fighter::addedDamage() const
{
    return damageBonus + strengthBonusOf(*this).damage;
}

double fightingStrength(const Fighter &fighter)
{
    const Fighter middling{.thac0 = 10, .armour = 0};
    const double lasts = fighter.hitPoints.mean() * (fighter.hasSanctuary ? 2 : 1)
                         / hitChance(middling.attack(), fighter.defence());
    return lasts * dice::Distribution(swingAt(fighter, middling)).mean();
}

Result<balance::Fight> melee(const Fighter &a, const Fighter &b, const std::stop_token &stop)
{
    // The more dexterous opens. Between equals, a coin decides.
    const double aOpens = a.dexterity == b.dexterity ? 0.5 : double(a.dexterity > b.dexterity);
    balance::Fight fight;
    double hitPointsLeft = 0;
    for (const auto &[opener, share] : {std::pair(0U, aOpens), {1U, 1 - aOpens}}) {
        if (share == 0)
            continue;
        const Result<MeleeOdds> odds = meleeOpenedBy(opener, {a, b}, stop);
        if (!odds)
            return refuse(odds.error());
        fight.win = std::min(1.0, fight.win + share * odds->win);
        fight.blows += share * odds->swings;
        hitPointsLeft += share * odds->hitPointsLeft;
    }
    fight.seconds = fight.blows * secondsPerSwing;
    if (fight.win >= balance::leastReasonableWin)
        fight.healthLeft = hitPointsLeft / fight.win;
    return fight;
}

} // namespace wj::circle
