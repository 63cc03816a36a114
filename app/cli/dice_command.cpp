#include "app/cli/command.h"
#include "core/dice/roll.h"
#include "core/dice/sweep.h"
#include "core/edits/settings.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRandomGenerator>

#include <cmath>
#include <ranges>

namespace wj::cli {
namespace {

/// One expression, with one value for each variable.
struct DiceAnswer
{
    QString label;
    QList<qint64> values;
    dice::Expression expression;
    dice::Distribution distribution;
};

struct DiceRequest
{
    QStringList names; ///< of the variables, as given
    QList<dice::Varied> variables;
    bool hasRange = false;
    int rolls = 0;
    quint64 seed = 0;
    std::optional<qint64> target;
};

Status failAt(const QString &text, const dice::Error &error, const QString &values)
{
    QString message = Tr::tr("Column %1: %2").arg(error.span.begin + 1).arg(error.message);
    if (text.size() <= dice::maxLength)
        message +=
            u"\n  %1\n  %2%3"_s.arg(text, QString(error.span.begin, u' '),
                                    QString(std::max<qsizetype>(1, error.span.end - error.span.begin), u'^'));
    if (!values.isEmpty())
        message += u'\n' + Tr::tr("This is with %1.").arg(values);
    return fail(error.suggestion.isEmpty()
                    ? message
                    : message + u'\n' + Tr::tr("Did you mean %1?").arg(error.suggestion));
}

/// Written by hand, as QJsonObject would sort the outcomes as text and take quadratic time to do it.
QByteArray jsonMembers(const dice::Distribution &distribution, const QByteArrayList &totals)
{
    const auto real = [](double number) {
        return QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
    };
    QByteArrayList chances;
    for (const auto &[outcome, probability] : distribution.chances())
        chances.append('"' + QByteArray::number(outcome) + "\":" + real(probability));

    return "\"min\":" + QByteArray::number(distribution.min())
           + ",\"max\":" + QByteArray::number(distribution.max()) + ",\"mean\":" + real(distribution.mean())
           + ",\"variance\":" + real(distribution.variance()) + ",\"probabilities\":{" + chances.join(',')
           + '}' + (totals.isEmpty() ? QByteArray() : ",\"rolls\":[" + totals.join(',') + ']');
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

Result<DiceRequest> readDiceRequest(const QCommandLineParser &options)
{
    constexpr int mostRolls = 1'000'000;
    DiceRequest request;
    bool isCount = true;
    bool isSeed = true;
    request.rolls = options.isSet(u"roll"_s) ? options.value(u"roll"_s).toInt(&isCount) : 0;
    request.seed = options.isSet(u"seed"_s) ? options.value(u"seed"_s).toULongLong(&isSeed)
                                            : QRandomGenerator::system()->generate64();
    if (!isCount || !isSeed || request.rolls < 0 || request.rolls > mostRolls)
        return refuse(
            Tr::tr("--roll takes a number from 0 to %1, and --seed a whole number that is not negative.")
                .arg(mostRolls));
    for (const QString &given : options.values(u"var"_s)) {
        const QString name = given.section(u'=', 0, 0).trimmed().remove(u'@');
        const Result<dice::Range> range = dice::parseRange(given.section(u'=', 1));
        if (name.isEmpty() || dice::nameFor(name) != name.toLower()
            || request.names.contains(name, Qt::CaseInsensitive) || !range)
            return refuse(
                Tr::tr("--var takes NAME=N or NAME=LOW..HIGH, once for each name, but was given “%1”.")
                    .arg(given));
        request.names.append(name);
        request.variables.append({dice::nameFor(name), *range});
        request.hasRange |= range->first != range->last || given.contains(u"..");
    }
    if (options.isSet(u"target"_s)) {
        bool isNumber = false;
        request.target = options.value(u"target"_s).toLongLong(&isNumber);
        if (!isNumber)
            return refuse(Tr::tr("--target takes a whole number."));
    }
    if (options.isSet(u"csv"_s) && options.isSet(u"json"_s))
        return refuse(Tr::tr("Choose one of --json and --csv."));
    if (request.rolls > 0 && (options.isSet(u"csv"_s) || request.hasRange))
        return refuse(Tr::tr("--roll goes with neither --csv nor a range of values."));
    return request;
}

QString valuesText(const DiceRequest &request, const QList<qint64> &values)
{
    QStringList parts;
    for (qsizetype index = 0; index < values.size(); ++index)
        parts.append(u"%1=%2"_s.arg(request.names[index], QString::number(values[index])));
    return parts.join(u' ');
}

void printAnswerAsJson(const DiceRequest &request, const DiceAnswer &answer, bool isOneOfSeveral)
{
    dice::Roller roller(request.seed);
    QByteArrayList totals;
    for (int i = 0; i < request.rolls; ++i)
        totals.append(QByteArray::number(roller.roll(answer.expression).total));
    QJsonObject values;
    for (qsizetype index = 0; index < answer.values.size(); ++index)
        values[request.names[index]] = answer.values[index];
    QJsonObject more;
    if (isOneOfSeveral || !values.isEmpty())
        more = {{u"expression"_s, answer.label}, {u"vars"_s, values}};
    if (request.target)
        more[u"at_least"] = answer.distribution.chanceThat({dice::Operator::AtLeast, *request.target});
    const QByteArray start = more.isEmpty()
                                 ? QByteArray("{")
                                 : QJsonDocument(more).toJson(QJsonDocument::Compact).chopped(1) + ',';
    printRaw(start + jsonMembers(answer.distribution, totals) + '}');
}

void printAnswerAsText(const Call &call, const DiceRequest &request, const DiceAnswer &answer)
{
    if (request.rolls > 0) {
        if (call.arguments.size() > 1)
            print(answer.label + u':');
        dice::Roller roller(request.seed);
        for (int i = 0; i < request.rolls; ++i) {
            const dice::Roll roll = roller.roll(answer.expression);
            print(call.options.isSet(u"each"_s) ? dice::rollText(roll) : QString::number(roll.total));
        }
        return;
    }
    const dice::Summary summary = dice::summaryOf(answer.distribution, request.target);
    QString figures = Tr::tr("Range %1 to %2, mean %3, deviation %4, median %5")
                          .arg(summary.min)
                          .arg(summary.max)
                          .arg(summary.mean)
                          .arg(summary.deviation)
                          .arg(answer.distribution.percentile(0.5));
    if (request.target)
        figures += u". "_s + Tr::tr("At least %1: %2%").arg(*request.target).arg(100 * *summary.meetsTarget);
    if (request.hasRange)
        return print(u"%1  %2  %3"_s.arg(answer.label, valuesText(request, answer.values), figures));
    print(u"%1: %2"_s.arg(answer.label, dice::inWords(answer.expression)));
    print(figures);
    printHistogram(answer.distribution);
}

void printAnswers(const Call &call, const DiceRequest &request, const QList<DiceAnswer> &answers)
{
    if (call.options.isSet(u"json"_s)) {
        const bool isArray = request.hasRange || answers.size() > 1;
        for (const DiceAnswer &answer : answers) {
            if (isArray)
                printRaw(&answer == &answers.first() ? "[" : ",\n");
            printAnswerAsJson(request, answer, isArray);
        }
        printRaw(isArray ? "]\n" : "\n");
    } else if (!call.options.isSet(u"csv"_s)) {
        for (const DiceAnswer &answer : answers)
            printAnswerAsText(call, request, answer);
    } else if (request.hasRange) {
        QList<dice::SweepRow> rows;
        for (const DiceAnswer &answer : answers)
            rows.append({answer.label, answer.values, dice::summaryOf(answer.distribution, request.target)});
        print(dice::sweepCsv(request.names, rows, request.target).chopped(1));
    } else {
        QList<dice::NamedDistribution> named;
        for (const DiceAnswer &answer : answers)
            named.append({answer.label, answer.distribution});
        print(dice::oddsCsv(named).chopped(1));
    }
}

Result<QList<dice::Scope>> scopesAskedFor(const Call &call, const DiceRequest &request)
{
    dice::Scope scope;
    if (call.options.isSet(u"world"_s)) {
        const auto opened = openWorld(call.options.value(u"world"_s), {.readsNeighbours = false});
        if (!opened)
            return refuse(opened.error());
        scope.saved = settings::savedDice(opened->world);
    }
    return dice::scopesOver(request.variables, scope).and_then([&](const QList<dice::Scope> &scopes) {
        return dice::checkSweep(call.arguments, scopes).transform([&] { return scopes; });
    });
}

Status showDice(const Call &call)
{
    const Result<DiceRequest> request = readDiceRequest(call.options);
    if (!request)
        return fail(request.error(), WrongUsage);
    const auto scopes = scopesAskedFor(call, *request);
    if (!scopes)
        return fail(scopes.error());
    constexpr qint64 mostResults = 5 * dice::maxOutcomes;
    qint64 results = 0;
    QList<DiceAnswer> answers;
    for (const QString &text : call.arguments) {
        for (const dice::Scope &scope : *scopes) {
            QList<qint64> values;
            for (const dice::Varied &variable : request->variables)
                values.append(scope.variables[variable.name]);
            const auto expression = dice::parse(text, scope);
            const auto distribution = expression.and_then(
                [](const dice::Expression &parsed) { return dice::distributionOf(parsed); });
            if (!distribution)
                return failAt(text, distribution.error(), valuesText(*request, values));
            results += std::ssize(distribution->chances());
            if (results > mostResults)
                return fail(Tr::tr("That is more than %L1 results in all. Ask for fewer at a time.")
                                .arg(mostResults));
            answers.append({dice::labelFor(text, scope), values, *expression, *distribution});
        }
        for (const dice::Note &note : dice::notesOn(text, scopes->first()))
            warn(note.message);
    }
    printAnswers(call, *request, answers);
    return Done;
}

} // namespace

QList<Command> diceCommands()
{
    return {{u"dice"_s,
             u"EXPR..."_s,
             Tr::tr("Prints the exact distribution of a dice expression such as 4d6-L, or rolls it."),
             {{u"json"_s, Tr::tr("Prints JSON in place of a histogram.")},
              {u"csv"_s, Tr::tr("Prints CSV.")},
              {u"var"_s, Tr::tr("Gives @NAME a value. NAME=10..20 gives a row for each value."), u"NAME=N"_s},
              {u"target"_s, Tr::tr("Also gives the chance of N or more."), u"N"_s},
              {u"world"_s, Tr::tr("Takes saved expressions from this world."), u"PATH"_s},
              {u"roll"_s, Tr::tr("Rolls N times and prints each total."), u"N"_s},
              {u"each"_s, Tr::tr("With --roll, shows every die as well.")},
              {u"seed"_s, Tr::tr("Makes the rolls repeatable."), u"S"_s}},
             showDice}};
}

} // namespace wj::cli
