#include "core/balance/survey.h"

#include "core/text/csv.h"
#include "core/text/lists.h"
#include "core/world/game.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace wj::balance {
namespace {

QStringList cellsOf(const Listed &listed, const FileNamer &nameOf)
{
    return {csv::guarded(nameOf(listed.record.document)), csv::guarded(listed.ref), csv::guarded(listed.name),
            csv::guarded(listed.zone)};
}

} // namespace

Result<Question> questionFor(const World &world, const kits::Kit &kit)
{
    const Careers careers = world.game().makeCombatRules(world)->careers();
    return (kit.player.isEmpty() ? Player() : careers.playerCalled(kit.player))
        .transform([&](const Player &player) {
            return Question{.typed = kit.typed, .gear = kit.gear, .player = player};
        })
        .transform_error(
            [&](const QString &why) { return u".worldjar/%1: %2: %3"_s.arg(kits::jarName, kit.name, why); });
}

QString lostGearText(const kits::Kit &kit)
{
    return Tr::tr("The kit “%1” has gear that is not in this world, and goes without it: %2.")
        .arg(kit.name, commaList(kit.lost));
}

Result<Survey> Survey::of(const World &world, const Question &question)
{
    if (!world.game().makeCombatRules(world))
        return refuse(Tr::tr("There are no mobiles here whose fights Worldjar can work out."));
    Survey survey;
    survey.m_world = world;
    survey.m_rules = world.game().makeCombatRules(survey.m_world);
    survey.m_mobiles = survey.m_rules->mobiles();
    survey.m_gear = survey.m_rules->gear();
    survey.m_contender.typed = question.typed;
    survey.m_contender.player = question.player;
    if (const RecordAddress mobile = survey.m_world.locate(question.mobile);
        std::ranges::contains(std::as_const(survey.m_mobiles), mobile, &Listed::record))
        survey.m_contender.mobile = mobile;
    for (const RecordId id : question.gear) {
        if (const RecordAddress item = survey.m_world.locate(id); item.isValid())
            survey.m_contender.gear.append(item);
    }
    const Result<Champion> champion = survey.m_rules->prepare(survey.m_contender);
    if (!champion)
        return refuse(champion.error());
    survey.m_champion = *champion;

    noteUnusual(survey.m_mobiles);
    if (question.zone >= 0)
        survey.m_mobiles.removeIf([zone = survey.m_rules->zoneName(question.zone)](const Mobile &mobile) {
            return mobile.zone != zone;
        });
    return survey;
}

Result<Fight> Survey::fight(qsizetype mobile, const std::stop_token &stop) const
{
    return m_champion.fight(m_mobiles[mobile].record, stop);
}

QList<Survey::Benchmark> Survey::benchmarks(const QList<Result<Fight>> &fights) const
{
    QList<Benchmark> closest;
    for (qsizetype index = 0; index < fights.size(); ++index) {
        if (fights[index])
            closest.append({m_mobiles[index].record, fights[index]->win});
    }
    std::ranges::stable_sort(closest, std::greater(),
                             [](const Benchmark &one) { return std::min(one.win, 1 - one.win); });
    return closest.mid(0, mostBenchmarks);
}

Result<double> Survey::gain(qsizetype gear, const QList<Benchmark> &benchmarks,
                            const std::stop_token &stop) const
{
    if (!m_contender.mobile.isValid() && !m_gear[gear].whereHad)
        return refuse(Tr::tr("Players cannot get it."));
    if (benchmarks.isEmpty())
        return refuse(Tr::tr("There is no mobile to try it against."));
    Contender armed = m_contender;
    armed.gear.append(m_gear[gear].record);
    const Result<Champion> champion = m_rules->prepare(armed);
    if (!champion)
        return refuse(champion.error());
    // Another copy of it may be what had to make way.
    if (champion->unusedGear.count(armed.gear.last()) == armed.gear.count(armed.gear.last()))
        return refuse(Tr::tr("This fighter has nowhere to put it."));
    double total = 0;
    for (const auto &[mobile, win] : benchmarks) {
        const Result<Fight> fight = champion->fight(mobile, stop);
        if (!fight)
            return refuse(fight.error());
        total += fight->win - win;
    }
    return total / double(benchmarks.size());
}

QHash<RecordId, double> Survey::danger(const QList<Result<Fight>> &fights) const
{
    QHash<RecordId, double> rooms;
    for (qsizetype index = 0; index < fights.size(); ++index) {
        if (!fights[index])
            continue;
        for (const RecordAddress room : m_mobiles[index].rooms) {
            double &worst = rooms[m_world.idOf(room)];
            worst = std::max(worst, 1 - fights[index]->win);
        }
    }
    return rooms;
}

void noteUnusual(QList<Mobile> &mobiles)
{
    constexpr size_t fewestPeers = 5;
    constexpr double farFactor = 3;
    std::map<std::pair<int, QString>, std::vector<double>> peers;
    for (const Mobile &mobile : std::as_const(mobiles)) {
        for (const auto &[label, value] : mobile.measures)
            peers[{mobile.level.value_or(0), label}].push_back(value);
    }
    for (auto &[group, values] : peers)
        std::ranges::sort(values);
    for (Mobile &mobile : mobiles) {
        for (const auto &[label, value] : std::as_const(mobile.measures)) {
            const std::vector<double> &values = peers[{mobile.level.value_or(0), label}];
            const double median = values[values.size() / 2];
            if (values.size() < fewestPeers || median <= 0
                || (value < median * farFactor && value > median / farFactor))
                continue;
            const double ratio = value / median;
            mobile.isUnusual = true;
            mobile.notes.prepend(Tr::tr("%1: %2 × usual.")
                                     .arg(label, ratio < 10 ? QLocale().toString(ratio, 'g', 2)
                                                            : QLocale().toString(ratio, 'f', 0)));
        }
    }
}

QString fightsCsv(const Survey &survey, const QList<Result<Fight>> &fights, const FileNamer &nameOf)
{
    QString text = u"file,ref,name,zone,level,win,blows,health_left,reason,notes\n"_s;
    for (qsizetype index = 0; index < fights.size(); ++index) {
        const Mobile &mobile = survey.mobiles()[index];
        QStringList cells = cellsOf(mobile, nameOf);
        cells.append(mobile.level ? QString::number(*mobile.level) : QString());
        if (const Result<Fight> &fight = fights[index])
            cells += {csv::number(fight->win), csv::number(fight->blows),
                      fight->healthLeft.transform(csv::number).value_or(QString()), QString()};
        else
            cells += {QString(), QString(), QString(), csv::guarded(fight.error())};
        text += csv::line(cells << csv::guarded(mobile.notes.join(u' ')));
    }
    return text;
}

QString gainsCsv(const Survey &survey, const QList<Result<double>> &gains, const FileNamer &nameOf)
{
    QString text = u"file,ref,name,zone,figures,gain,reason,where\n"_s;
    for (qsizetype index = 0; index < gains.size(); ++index) {
        const Gear &gear = survey.gear()[index];
        const Result<double> &gain = gains[index];
        text += csv::line(cellsOf(gear, nameOf)
                          << csv::guarded(gear.figures) << (gain ? csv::number(*gain) : QString())
                          << csv::guarded(gain.error_or(QString())) << csv::guarded(gear.where()));
    }
    return text;
}

} // namespace wj::balance
