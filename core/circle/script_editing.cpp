#include "core/circle/script_editing.h"

#include "core/circle/edits/values.h"
#include "core/circle/form.h"
#include "core/circle/scripts/checks/inspection.h"
#include "core/circle/world/fit.h"
#include "core/table/typed_text.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

namespace wj::circle {

Result<Edit> typeInScript(const World &world, RecordAddress trigger, const Splices &splices, QString &note)
{
    constexpr qsizetype surelyFits = 40'000;
    const Record record = recordAt(world, trigger);
    const Cell &cell = *record.find(script::commands);
    QByteArray bytes = record.bytes().first(cell.end).toByteArray();
    applySplices(bytes, splices);
    const QString text = record.grammar().decode(QByteArrayView(bytes).sliced(cell.begin));
    // An empty script crashes the server, so a space stands in until something is typed.
    if (text.trimmed().isEmpty() || record.written(script::commands).trimmed().isEmpty())
        return table::setTyped(world, trigger, u"commands"_s, text.trimmed().leftJustified(1), note);
    if (text.size() < surelyFits && whyReadOnly(world, trigger).isEmpty()
        && encodeValue(world, trigger.document, script::commands, &cell, text))
        return editOf(trigger.document, splices);
    return table::setTyped(world, trigger, u"commands"_s, text, note);
}

Result<Edit> startScript(const World &world, RecordAddress trigger, const dg::Word &starter)
{
    return world.game().setExactly(world, {{trigger, u"flags"_s, toText(starter.words.join(' '))},
                                           {trigger, u"number"_s, starter.number},
                                           {trigger, u"argument"_s, starter.awaits},
                                           {trigger, u"commands"_s, starter.script}});
}

QString triggerInWords(const World &world, RecordAddress trigger)
{
    const Record record = recordAt(world, trigger);
    const auto title = [&](RecordAddress owner) { return titleOf(world, owner); };
    const QStringList owners = mapped(dg::ownersOfTriggers(world).values(record.vnum()), title);
    QStringList lines{owners.isEmpty() ? Tr::tr("Nothing has this trigger.")
                                       : Tr::tr("Attached to %1.").arg(someOf(owners))};
    for (const dg::Word *event : dg::eventsOf(world, record))
        lines.append(event ? event->help : Tr::tr("Runs on an event of this game’s own."));
    return lines.join(u'\n');
}

int depthOfLastLine(const QString &script)
{
    const QByteArray bytes = script.toUtf8();
    const std::vector<dg::Statement> lines = dg::readScript(bytes, ToRoom).statements;
    int depth = -1;
    for (int line = int(lines.size()) - 1; line >= 0; line = lines[line].branch)
        depth +=
            lines[line].type == dg::Statement::Case || lines[line].type == dg::Statement::Default ? 2 : 1;
    return std::max(depth, 0);
}

QList<std::pair<QString, QString>> completions(const World &world, RecordAddress trigger,
                                               const QString &before, const QString &typed)
{
    using namespace dg;
    // The parser says what a word in that place would be.
    const QByteArray probe = before.toUtf8() + (before.endsWith(u'(') ? "1)%" : "1");
    const Script read = readScript(probe, recordAt(world, trigger).number(script::attach));
    const auto isProbe = [&](View text) { return text.data() == probe.data() + probe.lastIndexOf('1'); };
    QList<std::pair<QString, QString>> found;
    if (!read.mentions.empty() && isProbe(read.mentions.back().text)) {
        for (const auto &[vnum, name] :
             recordsMatching(world, trigger.document, kindOf(read.mentions.back().sort), typed, 30))
            found.append({QString::number(vnum), u"%1  %2"_s.arg(QString::number(vnum), name)});
        return found;
    }
    const Variable variable = read.variables.empty() ? Variable() : read.variables.back();
    const FieldUse field = variable.fields.value(variable.fields.size() - 1);
    const bool isHead = !read.calls.empty() && isProbe(read.calls.back().head) && !typed.isEmpty();
    const bool startsLine = before.section(u'\n', -1).trimmed() == u"%";
    const QList<const Word *> events = eventsOf(world, recordAt(world, trigger));
    for (const Word &word : allWords()) {
        const auto sets = [&](const Word *event) { return event && event->has(word.name); };
        bool fits =
            (startsLine ? word.isPortable : isHead && word.type <= Word::Command) && word.suits(read.owner);
        if (isProbe(field.name))
            fits = word.type == Word::Field && word.suits(field.of);
        else if (isProbe(variable.name) && !startsLine)
            fits =
                word.type == Word::Variable && (word.owners.isEmpty() || std::ranges::any_of(events, sets));
        const QString text =
            isHead ? word.spelling(read.owner) : toText(word.name) + (startsLine ? u"% "_s : QString());
        if (fits && (text.startsWith(typed, Qt::CaseInsensitive) || shortens(typed.toUtf8(), word.name)))
            found.append({text, (isHead || startsLine ? word.usage(read.owner) : text) + u"  ·  "_s
                                    + word.help.section(u'.', 0, 0)});
    }
    return found;
}

} // namespace wj::circle
