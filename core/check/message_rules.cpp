#include "core/check/rules.h"
#include "core/jar/values.h"

#include <QRegularExpression>

namespace wj::check {
namespace {

/// Entries start lines, or follow ` : `. A colon tight against a word was meant as punctuation.
bool checkColons(Findings &findings, int record, const FieldInfo &field, const QString &written)
{
    static const QRegularExpression punctuation(
        uR"((\S*[^\s:]):(?!\s*(?:@|\$ACT|[A-Z]+\b[^a-z]*(?:→|$|\s:)|[A-Z]{3,}\b)))"_s);
    const auto match = punctuation.match(written);
    if (match.hasMatch())
        findings.add({u"cut-text", Severity::Warning}, record, field.name,
                     Tr::tr("The game cuts this text at its colon. Use a comma or a dash."),
                     match.capturedView());
    return match.hasMatch();
}

void checkRepeats(Findings &findings, int index, const FieldInfo &field)
{
    const Record record = findings.jar()[index];
    for (const FieldSpan &span : record.fields()) {
        const ByteRange data = record.dataRanges(span).first();
        if (fieldInfo(record.name(span)) != &field || record.find(field.name) == &span
            || data.in(findings.jar().bytes()).startsWith(':'))
            continue;
        Problem &problem = findings.add(
            {u"glued-entry", Severity::Warning}, record.nameRange(span),
            Tr::tr("The game glues a second %1 field to the text of the first. Start it with a colon.")
                .arg(field.name));
        problem.field = field.name.toString();
        problem.fix = findings.replacing(Tr::tr("Add the colon"), true, {data.begin, data.begin}, ": ");
    }
}

void checkVeto(Findings &findings, int record, const FieldInfo &field, const QString &entry)
{
    constexpr Rule rule{u"idle-veto", Severity::Warning};
    const values::PairParts parts = values::splitPair(entry);
    const QString key = values::keyword(parts.key);
    if (key.endsWith(u'-') && vetoKeys().contains(key.chopped(1))) {
        const QString written = parts.key.toString() + parts.separator.toString();
        findings
            .add({u"bad-arrow", Severity::Error}, record, field.name,
                 Tr::tr("The game cannot read “%1” and drops it. Write %2.")
                     .arg(written, key.chopped(1) + u'→'),
                 written)
            .fix = findings.respelling(record, field.name, written, key.chopped(1) + u'→', true);
    } else if (!vetoKeys().contains(key)) {
        findings
            .add(rule, record, field.name,
                 Tr::tr("The game cannot veto %1. Use one of: %2.").arg(key, vetoKeys().join(u", ")),
                 parts.key.trimmed())
            .fix = findings.respelling(record, field.name, parts.key.trimmed(), nearest(key, vetoKeys()));
    } else if (parts.value.trimmed().isEmpty()) {
        findings.add(rule, record, field.name,
                     Tr::tr("A veto without text has no effect. Say what the player is told."), key);
    } else if (findings.zone()[record].isLocation() && key != u"COMBAT") {
        findings.add(rule, record, field.name,
                     Tr::tr("On a location, only COMBAT can be vetoed. Move this to a thing."), key);
    }
}

void checkAction(Findings &findings, int record, const QString &entry)
{
    constexpr Rule fatal{u"fatal-action", Severity::Error};
    const QList<QStringView> words = values::words(entry);
    const QString verb = values::keyword(words.first());
    const qsizetype wordsBeforeText = words.size() > 1 && values::keyword(words[1]) == u"ANY" ? 3 : 2;
    if (verb == u"$ACT" && findings.zone()[record].isLocation()) {
        findings.add(fatal, record, u"OnAction",
                     Tr::tr("When a location does $ACT, the server will crash. Move the action to a "
                            "narrative in the room."),
                     words.first());
    } else if (QStringList{u"TELL"_s, u"TALK"_s, u"WHISPER"_s}.contains(verb)
               && words.size() == wordsBeforeText) {
        findings.add(fatal, record, u"OnAction",
                     Tr::tr("When %1 has nothing to say, the server will crash. Add the words.").arg(verb),
                     words.first());
    } else if (!actionCommands().contains(verb) && !directionFrom(verb)) {
        const QString guess = nearest(verb, actionCommands());
        findings
            .add({u"unknown-action", Severity::Warning}, record, u"OnAction",
                 Tr::tr("%1 is no command, so nothing happens. To show text, start with $ACT.")
                         .arg(words.first())
                     + didYouMean(guess),
                 words.first())
            .fix = findings.respelling(record, u"OnAction", words.first(), guess);
    }
}

void checkCombatMessage(Findings &findings, int record, const QString &entry)
{
    static const QRegularExpression unreadable(uR"(\[[^\]]*(?=\[|$)|%(?![AaDd](?:\.\w+)?[/\]])\w*)"_s);
    static const QRegularExpression bareTheir(uR"(\[%[AaDd]\.their\](?!\[/?r))"_s);
    if (const auto match = unreadable.match(entry); match.hasMatch()) {
        const QStringView token = values::words(match.capturedView()).first();
        findings.add(
            {u"combat-token", Severity::Warning}, record, u"OnCombat",
            Tr::tr("Players will see “%1” as it stands. Close each [, and use only %A, %a, %D and %d.")
                .arg(token),
            token);
    }
    if (const auto match = bareTheir.match(entry); match.hasMatch()) {
        findings.add({u"combat-pronoun", Severity::Warning}, record, u"OnCombat",
                     Tr::tr("The fighter reads “you” here, not “your”. Follow it with [r/] for the attacker, "
                            "or [/r/] for the defender."),
                     match.capturedView());
    }
}

} // namespace

void checkMessages(Findings &findings, int record, const FieldInfo &field, const QString &written)
{
    checkRepeats(findings, record, field);
    if (checkColons(findings, record, field, written))
        return;
    for (const QString &entry : values::stringList(written)) {
        if (entry.startsWith(u'@'))
            continue;
        if (field.type == FieldInfo::Vetoes)
            checkVeto(findings, record, field, entry);
        else if (field.type == FieldInfo::Actions)
            checkAction(findings, record, entry);
        else
            checkCombatMessage(findings, record, entry);
    }
}

} // namespace wj::check
