#include "app/cli/command.h"
#include "core/circle/circle.h"
#include "core/circle/dialect_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wj::cli {
namespace {

using circle::DialectReport;

QJsonObject jsonOfRow(const DialectReport::Topic &topic, const DialectReport::Row &row)
{
    using circle::Term;
    static const QStringList origins{u"stock"_s, u"guess"_s, u"source"_s, u"user"_s};
    const Term &term = row.term;
    if (topic.subject == DialectReport::Topic::Writing)
        return {{u"field"_s, row.key},
                {u"value"_s, term.name},
                {u"origin"_s, term.origin == Term::User ? u"user"_s : u"files"_s}};
    QJsonObject object{
        {u"name"_s, term.name},
        {u"origin"_s, term.name.isEmpty() && term.meaning < 0 ? u"none"_s : origins[term.origin]},
        {u"uses"_s, row.uses}};
    if (topic.subject == DialectReport::Topic::Fields)
        object[u"field"] = row.key;
    else
        object[u"number"] = row.label.toInt();
    if (term.meaning >= 0)
        object[u"means"] = circle::spellingOf(topic.list, term.meaning);
    return object;
}

QJsonObject jsonOfDialect(const World &world, const DialectReport &report)
{
    const auto lore = circle::loreOf(world);
    QJsonObject object{{u"dialect"_s, circle::dialectWord(circle::catalogOf(world).habits().dialect())},
                       {u"source"_s, lore ? QJsonValue(lore->folder) : QJsonValue()},
                       {u"stored"_s, lore && lore == circle::storedLore(world)},
                       {u"writing"_s, QJsonArray()},
                       {u"fields"_s, QJsonArray()}};
    QJsonObject lists;
    for (const DialectReport::Topic &topic : report.topics) {
        QJsonArray rows;
        for (const DialectReport::Row &row : topic.rows)
            rows.append(jsonOfRow(topic, row));
        if (topic.subject == DialectReport::Topic::Names)
            lists[topic.title] = QJsonObject{{u"from"_s, topic.from}, {u"names"_s, rows}};
        else
            object[topic.subject == DialectReport::Topic::Fields ? u"fields"_s : u"writing"_s] = rows;
    }
    object[u"lists"] = lists;
    return object;
}

QString textOfDialect(const World &world, const DialectReport &report)
{
    QStringList lines{world.game().dialectOf(world), report.source};
    for (const DialectReport::Topic &topic : report.topics) {
        lines += {QString(), u"%1 (%2)"_s.arg(topic.title, topic.from)};
        for (const DialectReport::Row &row : topic.rows) {
            const QString origin = circle::originOf(topic, row);
            const bool isGuess = row.term.origin == circle::Term::Guess && topic.list != circle::List::None;
            const QString name = row.term.name.isEmpty() ? u"-"_s
                                                         : circle::ownNameFor(topic.list, row.term)
                                                               + (isGuess ? u"?"_s : QString());
            lines.append(u"  %1: %2"_s.arg(row.key, name)
                         + (origin == topic.from ? QString() : u"  (%1)"_s.arg(origin)));
        }
    }
    return lines.join(u'\n');
}

Status showDialect(const Call &call)
{
    const QString &path = call.arguments[0];
    auto opened = openWorld(path);
    if (!opened)
        return fail(opened.error());
    World &world = opened->world;
    if (&world.game() != &circle::game())
        return fail(Tr::tr("%1: only CircleMUD and tbaMUD worlds have dialects. Name such a game’s folder, "
                           "or its world.")
                        .arg(path));
    std::ranges::for_each(opened->skipped, warn);
    if (call.options.isSet(u"learn"_s)) {
        const auto lore = circle::learnFrom(call.options.value(u"learn"_s), world.root());
        if (!lore)
            return fail(lore.error());
        const DocumentId jar = world.ensureSettings(circle::dialectJarName);
        if (const Status status = commit(world, circle::storeLore(world, jar, *lore), path); status != Done)
            return status;
        world.followGrammar();
    }
    const DialectReport report = circle::reportDialect(world);
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(jsonOfDialect(world, report)));
    else
        print(textOfDialect(world, report));
    return Done;
}

} // namespace

QList<Command> dialectCommands()
{
    return {
        {u"dialect"_s,
         u"PATH"_s,
         Tr::tr("Prints how a CircleMUD world differs from tbaMUD, and what its numbers are called."),
         {{u"learn"_s, Tr::tr("Stores the names that the game’s source in this folder gives."), u"SOURCE"_s},
          {u"json"_s, Tr::tr("Prints JSON.")}},
         showDialect}};
}

} // namespace wj::cli
