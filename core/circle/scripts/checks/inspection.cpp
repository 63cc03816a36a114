#include "core/circle/scripts/checks/inspection.h"

#include "core/circle/files/field_path.h"
#include "core/circle/world/fit.h"

namespace wj::circle::dg {

QMultiHash<int, RecordAddress> ownersOfTriggers(const World &world)
{
    QMultiHash<int, RecordAddress> owners;
    for (const Use &use : usesOf(world, Kind::Trigger, [](int vnum) { return vnum >= 0; })) {
        RecordAddress owner = use.from;
        for (const auto step : {&Step::holder, &Step::thing})
            owner = owner.isValid() && recordAt(world, owner).kind() == Kind::Reset
                        ? bootOf(world)[owner].*step
                        : owner;
        if (owner.isValid() && !isMention(*use.cell) && !owners.contains(use.cell->value, owner))
            owners.insert(use.cell->value, owner);
    }
    return owners;
}

QList<const Word *> eventsOf(const World &world, const Record &trigger)
{
    const int owner = std::clamp(trigger.number(script::attach), 0, int(ToRoom));
    const List list = script::events[owner].list;
    QList<const Word *> events;
    for (const int bit : trigger.flags(script::events[owner])) {
        // The first only widens the others to zones without players.
        if (const int meaning = vocabularyOf(world).meaningOf(list, bit); meaning != 0)
            events.append(wordNamed(Word::Event, stockNames(list).value(meaning).toLatin1(), Sort(owner)));
    }
    return events;
}

Setting::Setting(const World &world)
    : isStock(catalogOf(world).habits().isTba() && catalogOf(world).habits().isStock()),
      source(loreOf(world).value_or(Lore()).scriptWords), owners(ownersOfTriggers(world))
{
    for (const DocumentId id : catalogOf(world).allFiles()) {
        const WorldFile &file = fileOf(world, id);
        for (int index = 0; file.kind() <= Kind::Trigger && index < file.size(); ++index) {
            if (file[index].letter() == 'V')
                kept.insert({file[index].written(reset::variable)});
            if (file.kind() != Kind::Trigger)
                continue;
            awaited.insert({file[index].written(script::argument)});
            for (const Call &call : file.script(index).calls) {
                if (call.is("global") || call.is("remote"))
                    kept.insert({call[0]});
            }
        }
    }
}

bool Setting::has(int topic, View word, bool isInTable) const
{
    const QStringList words = source.isEmpty() ? QStringList() : source.value(scriptTopics[topic]);
    return words.isEmpty() ? isInTable : words.contains(QLatin1StringView(word), Qt::CaseInsensitive);
}

bool Setting::keeps(View variable) const
{
    const auto starts = [&](Name one) {
        return shortens(one.text.left(std::max<qsizetype>(one.text.indexOf('%'), 0)), variable);
    };
    return kept.contains({variable}) || std::ranges::any_of(kept, starts);
}

bool Inspection::runsOn(View event) const
{
    return std::ranges::any_of(events, [&](const Word *one) { return one && one->name == event; });
}

bool Inspection::sets(View variable) const
{
    return anyCall([&](const Call &call) {
        const qsizetype computed = call[0].indexOf('%');
        return call.arguments.value(0).slot == "name"
               && isWord(call[0].left(computed), variable.left(computed));
    });
}

bool Inspection::warn(QStringView rule, View text, const QString &message, const QByteArray &fix) const
{
    // A derived game may have mended the cause of a crash.
    const bool isError = rule == u"script-crash" && setting.isStock;
    const ByteRange range = rangeIn(trigger, text);
    const QString shown = trigger.grammar().decode(text);
    Problem &problem =
        findings.add({rule, isError ? Severity::Error : Severity::Warning}, range,
                     rowAt(trigger, range.begin), QString(message).replace(u"%1"_s, shown), shown.left(40));
    if (!fix.isEmpty())
        problem.fix = findings.replacing(Tr::tr("Write %1").arg(trigger.grammar().decode(fix).simplified()),
                                         false, range, fix);
    return true;
}

bool Inspection::warnOfWord(QStringView rule, View text, const QString &message, QStringList known) const
{
    known.removeDuplicates();
    known.removeAll(toText(text).toLower());
    const QString guess = text.size() > 2 ? check::nearest(toText(text), known) : QString();
    return warn(rule, text, message + check::didYouMean(guess), guess.toUtf8());
}

void checkScripts(check::Findings &findings, const Setting &setting)
{
    const World &world = findings.world();
    const WorldFile &file = fileOf(world, findings.id());
    for (int index = 0; index < file.size() && file.kind() == Kind::Trigger; ++index) {
        const Record trigger = file[index];
        const Inspection it{findings, setting, world, trigger, file.script(index), eventsOf(world, trigger)};
        if (it.script.statements.empty() || misfitOf(catalogOf(world).habits(), file, index))
            continue;
        checkBlocks(it); // whatever it belongs to
        if (!isThing(it.script.owner))
            continue;
        for (const auto check : {checkCalls, checkVariables, checkExpressions, checkRunning})
            check(it);
    }
}

void foldScriptHabits(QList<Problem> &problems, const Setting &setting)
{
    constexpr int few = 3, many = 10;
    QHash<QString, QSet<RecordAddress>> scripts;
    const auto isOfWord = [&](const Problem &one) {
        return setting.source.isEmpty() && one.rule.startsWith(u"script-unknown");
    };
    for (const Problem &problem : std::as_const(problems)) {
        if (isOfWord(problem) || (!setting.isStock && problem.rule.startsWith(u"script-")))
            scripts[problem.message].insert({problem.document, problem.record});
    }
    QSet<QString> noted;
    for (Problem &problem : std::exchange(problems, {})) {
        const int count = int(scripts.value(problem.message).size());
        if (count < (isOfWord(problem) && !setting.isStock ? few : many)) {
            problems.append(problem);
        } else if (!noted.contains(problem.message)) {
            noted.insert(problem.message);
            problem.message.prepend(Tr::tr("%n script(s) do this, so it may be right here.", "", count)
                                    + u' ');
            problem.severity = Severity::Info;
            problems.emplaceBack(problem).fix.reset();
        }
    }
}

} // namespace wj::circle::dg
