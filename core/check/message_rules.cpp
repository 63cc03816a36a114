#include "core/check/rules.h"
#include "core/jar/values.h"

#include <QRegularExpression>

namespace wj::check {
namespace {

constexpr Rule idleVeto{u"idle-veto", Severity::Warning};
constexpr Rule fatalAction{u"fatal-action", Severity::Error, true};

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
    static const QRegularExpression entryStart(uR"(^(?:\$ACT\b|\w+→))"_s);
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
        // Repeating the name is also a way to wrap one entry.
        const bool isEntry = entryStart.match(toText(data.in(findings.jar().bytes()))).hasMatch();
        problem.fix = findings.replacing(Tr::tr("Add the colon"), isEntry, {data.begin, data.begin}, ": ");
    }
}

void checkVeto(Findings &findings, int record, const FieldInfo &field, const QString &entry)
{
    const values::PairParts parts = values::splitPair(entry);
    const QString key = values::keyword(parts.key);
    if (key.endsWith(u'-') && vetoKeys().contains(key.chopped(1))) {
        const QString written = parts.key.toString() + parts.separator.toString();
        reportArrow(findings, record, field.name, written, key.chopped(1) + u'→');
    } else if (!vetoKeys().contains(key)) {
        findings
            .add(idleVeto, record, field.name,
                 Tr::tr("The game cannot veto %1. Use one of: %2.").arg(key, vetoKeys().join(u", ")),
                 parts.key.trimmed())
            .fix = findings.respelling(record, field.name, parts.key.trimmed(), nearest(key, vetoKeys()));
    } else if (parts.value.trimmed().isEmpty()) {
        findings.add(idleVeto, record, field.name,
                     Tr::tr("A veto without text has no effect. Say what the player is told."), key);
    }
}

/// A veto on a line of its own still needs its colon.
void checkGluedVetoes(Findings &findings, int index, const FieldInfo &field)
{
    const Record record = findings.jar()[index];
    ByteRange above;
    for (const ByteRange line : record.dataRanges(*record.find(field.name))) {
        const QString text = toText(line.in(findings.jar().bytes()));
        const QByteArrayView before = std::exchange(above, line).in(findings.jar().bytes());
        if (!before.isEmpty() && !before.endsWith(':') && text.contains(u'→')
            && vetoKeys().contains(values::keyword(text.section(u'→', 0, 0)))) {
            Problem &problem = findings.add(
                {u"glued-entry", Severity::Warning}, line,
                Tr::tr("The game glues this veto to the text of the one above. Start it with a colon."));
            problem.field = field.name.toString();
            problem.fix = findings.replacing(Tr::tr("Add the colon"), true, {line.begin, line.begin}, ": ");
        }
    }
}

/// Inherited entries count here, as the prototype that holds them may be no location.
void checkOnLocation(Findings &findings, int record, const FieldInfo &field)
{
    for (const QString &entry : values::stringList(findings.zone().value(record, field.name))) {
        const QStringView first = values::words(entry).value(0);
        const QString key = values::keyword(values::splitPair(entry).key);
        if (field.type == FieldInfo::Actions && values::keyword(first) == u"$ACT")
            findings.add(fatalAction, record, field.name,
                         Tr::tr("When a location does $ACT, the server will crash. Move the action to a "
                                "narrative in the room."),
                         first);
        else if (field.type == FieldInfo::Vetoes && key != u"COMBAT" && vetoKeys().contains(key))
            findings.add(idleVeto, record, field.name,
                         Tr::tr("On a location, only COMBAT can be vetoed. Move this to a thing."), key);
    }
}

void checkAction(Findings &findings, int record, const QString &entry)
{
    const QList<QStringView> words = values::words(entry);
    const QString verb = values::keyword(words.first());
    const qsizetype wordsBeforeText = words.size() > 1 && values::keyword(words[1]) == u"ANY" ? 3 : 2;
    if (QStringList{u"TELL"_s, u"TALK"_s, u"WHISPER"_s}.contains(verb) && words.size() == wordsBeforeText) {
        findings.add(fatalAction, record, u"OnAction",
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
    if (field.type == FieldInfo::Vetoes)
        checkGluedVetoes(findings, record, field);
    if (findings.zone()[record].isLocation())
        checkOnLocation(findings, record, field);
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
