#include "core/dice/sweep.h"

#include "core/text/csv.h"

#include <QRegularExpression>

#include <cmath>

namespace wj::dice {

Result<Range> parseRange(const QString &text)
{
    static const QRegularExpression form(
        uR"(^\s*([-+]?\d{1,15})\s*(?:(?:\.\.\.?|…|–|-)\s*([-+]?\d{1,15})\s*)?$)"_s);
    const QRegularExpressionMatch match = form.match(QString(text).replace(u'−', u'-'));
    if (!match.hasMatch())
        return refuse(Tr::tr("Give a whole number, or a range such as 10..20."));
    const Range range{match.captured(1).toLongLong(), match.captured(match.lastCapturedIndex()).toLongLong()};
    if (range.last < range.first)
        return refuse(Tr::tr("A range goes from its lowest value to its highest, as in 10..20."));
    return range;
}

Result<QList<Scope>> scopesOver(const QList<Varied> &variables, const Scope &scope)
{
    QList<Scope> scopes{scope};
    for (const auto &[name, range] : variables) {
        if (range.last - range.first >= maxSweep / scopes.size())
            return refuse(Tr::tr("That is more than %L1 values. Use a shorter range.").arg(maxSweep));
        for (Scope next : std::exchange(scopes, {})) {
            for (qint64 value = range.first; value <= range.last; ++value) {
                next.variables[name] = value;
                scopes.append(next);
            }
        }
    }
    return scopes;
}

Result<void> checkSweep(const QStringList &texts, const QList<Scope> &scopes)
{
    double work = 0;
    for (const QString &text : texts) {
        for (const Scope &scope : scopes) {
            work += parse(text, scope).and_then(estimateWork).value_or(0);
            if (work > maxWork && scopes.size() > 1)
                return refuse(
                    Tr::tr("Working this out for every value would take too long. Use a shorter range."));
        }
    }
    return {};
}

Summary summaryOf(const Distribution &distribution, std::optional<qint64> target)
{
    return {
        distribution.min(), distribution.max(), distribution.mean(), std::sqrt(distribution.variance()),
        target.transform([&](qint64 least) { return distribution.chanceThat({Operator::AtLeast, least}); })};
}

QString oddsCsv(const QList<NamedDistribution> &all)
{
    QString text = u"expression,outcome,exactly,at_least,at_most\n"_s;
    for (const auto &[label, distribution] : all) {
        const QString name = csv::guarded(label);
        const std::vector<double> atLeast = distribution.atLeast();
        const std::vector<double> atMost = distribution.atMost();
        for (size_t row = 0; const auto &[outcome, probability] : distribution.chances()) {
            text += csv::line({name, QString::number(outcome), csv::number(probability),
                               csv::number(atLeast[row]), csv::number(atMost[row])});
            ++row;
        }
    }
    return text;
}

QString sweepCsv(const QStringList &variables, const QList<SweepRow> &rows, std::optional<qint64> target)
{
    QStringList headings{u"expression"_s};
    for (const QString &name : variables)
        headings.append(csv::guarded(name));
    headings += {u"min"_s, u"max"_s, u"mean"_s, u"deviation"_s};
    if (target)
        headings.append(u"at_least_%1"_s.arg(*target));
    QString text = csv::line(headings);
    for (const auto &[label, values, summary] : rows) {
        QStringList cells{csv::guarded(label)};
        for (const qint64 value : values)
            cells.append(QString::number(value));
        if (summary)
            cells +=
                {QString::number(summary->min), QString::number(summary->max), csv::number(summary->mean),
                 csv::number(summary->deviation), csv::number(summary->meetsTarget.value_or(0))};
        cells.resize(headings.size());
        text += csv::line(cells);
    }
    return text;
}

QList<Example> examples()
{
    return {{Tr::tr("Damage with advantage and criticals"),
             {u"let @r=2d20kh1; if(@r=20,2d8+3,if(@r+5>=15,d8+3,0))"_s}},
            {Tr::tr("The same attack against armour 10 to 20"),
             {u"if(d20+5>=@armour,2d6+3,0)"_s, u"if(d20+8>=@armour,d8+3,0)"_s},
             Varied{u"armour"_s, {10, 20}}},
            {Tr::tr("The better of two dice"), {u"max(d8!,d6!)"_s, u"d8!"_s}, {}, 4},
            {Tr::tr("A pool where ones cancel"), {u"5d10>=8f1"_s}, {}, 1},
            {Tr::tr("How many dice for three successes?"),
             {u"(@dice)d10>=8!"_s, u"(@dice)d10>=8"_s},
             Varied{u"dice"_s, {1, 15}},
             3},
            {Tr::tr("The middle of three dice"), {u"3d20dl1dh1"_s, u"d20"_s}},
            {Tr::tr("Three of a kind"), {u"alike(5d6)"_s}, {}, 3},
            {Tr::tr("Dice with faces of your own"), {u"3d{0,0,1,1,2,3}"_s}}};
}

} // namespace wj::dice
