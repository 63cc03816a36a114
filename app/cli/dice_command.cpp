#include "app/cli/command.h"
#include "core/dice/distribution.h"
#include "core/dice/roll.h"

#include <QLocale>
#include <QRandomGenerator>

#include <cmath>
#include <ranges>

namespace wj::cli {
namespace {

Status failAt(const QString &text, const dice::Error &error)
{
    QString message = Tr::tr("Column %1: %2").arg(error.span.begin + 1).arg(error.message);
    if (text.size() <= dice::maxLength)
        message +=
            u"\n  %1\n  %2%3"_s.arg(text, QString(error.span.begin, u' '),
                                    QString(std::max<qsizetype>(1, error.span.end - error.span.begin), u'^'));
    return fail(error.suggestion.isEmpty()
                    ? message
                    : message + u'\n' + Tr::tr("Did you mean %1?").arg(error.suggestion));
}

/// Written by hand, as QJsonObject would sort the outcomes as text and take quadratic time to do it.
void printJson(const dice::Distribution &distribution, const QByteArrayList &totals)
{
    const auto real = [](double number) {
        return QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
    };
    QByteArrayList chances;
    for (const auto &[outcome, probability] : distribution.chances())
        chances.append('"' + QByteArray::number(outcome) + "\":" + real(probability));

    printRaw("{\"min\":" + QByteArray::number(distribution.min())
             + ",\"max\":" + QByteArray::number(distribution.max()) + ",\"mean\":" + real(distribution.mean())
             + ",\"variance\":" + real(distribution.variance()) + ",\"probabilities\":{" + chances.join(',')
             + '}' + (totals.isEmpty() ? QByteArray() : ",\"rolls\":[" + totals.join(',') + ']') + "}\n");
}

void printHistogram(const dice::Distribution &distribution)
{
    constexpr qsizetype mostRows = 100;
    constexpr int barWidth = 50;
    const auto &chances = distribution.chances();
    const qsizetype perRow = (std::ssize(chances) + mostRows - 1) / mostRows;
    QList<std::pair<QString, double>> rows;
    qsizetype labelWidth = 0;
    double tallest = 0;
    for (const auto &group : chances | std::views::chunk(perRow)) {
        double total = 0;
        for (const dice::Chance &chance : group)
            total += chance.probability;
        const QString first = QString::number(group.front().outcome);
        rows.append(
            {group.size() == 1 ? first : first + u".."_s + QString::number(group.back().outcome), total});
        labelWidth = std::max(labelWidth, rows.last().first.size());
        tallest = std::max(tallest, total);
    }
    for (const auto &[label, total] : std::as_const(rows))
        print(u"%1 %2% %3"_s.arg(label, int(labelWidth))
                  .arg(100 * total, 7, 'f', 3)
                  .arg(QString(std::lround(total / tallest * barWidth), u'#')));
}

Status showDice(const Call &call)
{
    constexpr int mostRolls = 1'000'000;
    const QString &text = call.arguments[0];
    bool isCount = true;
    bool isSeed = true;
    const int count = call.options.isSet(u"roll"_s) ? call.options.value(u"roll"_s).toInt(&isCount) : 0;
    const quint64 seed = call.options.isSet(u"seed"_s) ? call.options.value(u"seed"_s).toULongLong(&isSeed)
                                                       : QRandomGenerator::system()->generate64();
    if (!isCount || !isSeed || count < 0 || count > mostRolls)
        return fail(
            Tr::tr("--roll takes a number from 0 to %1, and --seed a whole number that is not negative.")
                .arg(mostRolls),
            WrongUsage);

    const auto expression = dice::parse(text);
    const auto distribution =
        expression.and_then([](const dice::Expression &parsed) { return dice::distributionOf(parsed); });
    if (!distribution)
        return failAt(text, distribution.error());
    for (const dice::Note &note : dice::notesOn(*expression))
        warn(note.message);

    const bool isJson = call.options.isSet(u"json"_s);
    dice::Roller roller(seed);
    QByteArrayList totals;
    for (int i = 0; i < count; ++i) {
        const dice::Roll roll = roller.roll(*expression);
        if (isJson)
            totals.append(QByteArray::number(roll.total));
        else
            print(call.options.isSet(u"each"_s) ? dice::rollText(roll) : QString::number(roll.total));
    }
    if (isJson) {
        printJson(*distribution, totals);
    } else if (count == 0) {
        print(u"%1: %2"_s.arg(dice::canonicalText(*expression), dice::inWords(*expression)));
        print(Tr::tr("Range %1 to %2, mean %3, deviation %4, median %5")
                  .arg(distribution->min())
                  .arg(distribution->max())
                  .arg(distribution->mean())
                  .arg(std::sqrt(distribution->variance()))
                  .arg(distribution->percentile(0.5)));
        printHistogram(*distribution);
    }
    return Done;
}

} // namespace

QList<Command> diceCommands()
{
    return {{u"dice"_s,
             u"EXPR"_s,
             Tr::tr("Prints the exact distribution of a dice expression such as 4d6-L, or rolls it."),
             {{u"json"_s, Tr::tr("Prints JSON in place of a histogram.")},
              {u"roll"_s, Tr::tr("Rolls N times and prints each total."), u"N"_s},
              {u"each"_s, Tr::tr("With --roll, shows every die as well.")},
              {u"seed"_s, Tr::tr("Makes the rolls repeatable."), u"S"_s}},
             showDice}};
}

} // namespace wj::cli
