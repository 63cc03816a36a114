#pragma once

#include "core/balance/combat_rules.h"
#include "core/edits/kits.h"

namespace wj::balance {

/// It names records by id, so it outlasts edits. A fighter that is gone is the player.
struct Question
{
    RecordId mobile = RecordId::None;
    QMap<QString, QString> typed;
    QList<RecordId> gear;
    DocumentId zone = -1; ///< any file of the one zone whose mobiles are wanted
    Player player;
};
/// With the gear that is still there.
Result<Question> questionFor(const World &world, const kits::Kit &kit);
QString lostGearText(const kits::Kit &kit);

/// One fighter, and all that it can fight or use. Threads may share it.
class Survey
{
public:
    static constexpr int mostBenchmarks = 12;

    static Result<Survey> of(const World &world, const Question &question);

    const World &world() const { return m_world; }
    const CombatRules &rules() const { return *m_rules; }
    const Champion &champion() const { return m_champion; }
    const QList<Mobile> &mobiles() const { return m_mobiles; }
    const QList<Gear> &gear() const { return m_gear; }

    Result<Fight> fight(qsizetype mobile, const std::stop_token &stop = {}) const;

    /// A mobile that gear is tried against, and the chance to beat it without.
    struct Benchmark
    {
        RecordAddress mobile;
        double win = 0;
    };
    /// The closest matches, where gear matters most. `fights` has one for each mobile.
    QList<Benchmark> benchmarks(const QList<Result<Fight>> &fights) const;
    /// How much this gear adds to the chance to win, on average. It replaces what is in its way. A player is
    /// refused what players cannot get.
    Result<double> gain(qsizetype gear, const QList<Benchmark> &benchmarks,
                        const std::stop_token &stop = {}) const;

    /// For each room with a mobile that can be fought, the chance of losing to the worst of them.
    QHash<RecordId, double> danger(const QList<Result<Fight>> &fights) const;

private:
    World m_world;
    std::shared_ptr<const CombatRules> m_rules;
    Contender m_contender;
    Champion m_champion;
    QList<Mobile> m_mobiles;
    QList<Gear> m_gear;
};

/// Notes each measure that is at least three times, or at most a third of, the median of its level. A level
/// needs five mobiles for that.
void noteUnusual(QList<Mobile> &mobiles);

// Results for programs: English headings, and chances from 0 to 1.

/// How a record's file is written in the first column.
using FileNamer = std::function<QString(DocumentId)>;

QString fightsCsv(const Survey &survey, const QList<Result<Fight>> &fights, const FileNamer &nameOf);
QString gainsCsv(const Survey &survey, const QList<Result<double>> &gains, const FileNamer &nameOf);

} // namespace wj::balance
