#include "core/balance/report.h"

#include "core/text/csv.h"

namespace wj::balance {
namespace {

QStringList cellsOf(const Listed &listed, const FileNamer &nameOf)
{
    return {csv::guarded(nameOf(listed.record.document)), csv::guarded(listed.ref), csv::guarded(listed.name),
            csv::guarded(listed.zone)};
}

} // namespace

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
