#include "core/jar/values.h"
#include "core/text/lists.h"
#include "core/wolfmud/rules/zone_rules.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

constexpr Rule idleVeto{u"idle-veto", Severity::Warning};

/// Entries start lines, or follow ` : `. A colon tight against a word was meant as punctuation.
bool checkColons(ZoneFindings &findings, int record, const FieldInfo &field, const QString &written)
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

void checkRepeats(ZoneFindings &findings, int index, const FieldInfo &field)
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

/// After a colon in its text, the rest of a veto is no veto, and that has been said.
void checkVeto(ZoneFindings &findings, int record, const FieldInfo &field, const QString &entry, bool isCut)
{
    const values::PairParts parts = values::splitPair(entry);
    const QString key = values::keyword(parts.key);
    if (key.endsWith(u'-') && vetoKeys().contains(key.chopped(1))) {
        const QString written = parts.key.toString() + parts.separator.toString();
        reportArrow(findings, record, field.name, written, key.chopped(1) + u'→');
    } else if (isCut) {
        return;
    } else if (!vetoKeys().contains(key)) {
        findings
            .add(idleVeto, record, field.name,
                 Tr::tr("The game cannot veto %1. Use one of: %2.").arg(key, commaList(vetoKeys())),
                 parts.key.trimmed())
            .fix = findings.respelling(record, field.name, parts.key.trimmed(), nearest(key, vetoKeys()));
    } else if (parts.value.trimmed().isEmpty()) {
        findings.add(idleVeto, record, field.name,
                     Tr::tr("A veto without text has no effect. Say what the player is told."), key);
    }
}

/// A veto on a line of its own still needs its colon.
void checkGluedVetoes(ZoneFindings &findings, int index, const FieldInfo &field)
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
void checkVetoesOnLocation(ZoneFindings &findings, int record, const FieldInfo &field)
{
    for (const auto &[key, text] : values::keyedStringList(findings.zone().value(record, field.name))) {
        if (key != u"COMBAT" && vetoKeys().contains(key))
            findings.add(idleVeto, record, field.name,
                         Tr::tr("On a location, only COMBAT can be vetoed. Move this to a thing."), key);
    }
}

/// One entry of a list of strings, which may run over several lines.
struct WrittenEntry
{
    QString text;
    ByteRange range;
};

QList<WrittenEntry> writtenEntries(const Jar &jar, int record, QStringView field)
{
    QList<WrittenEntry> entries;
    bool isOpen = false;
    for (const ByteRange line : jar[record].dataRanges(field)) {
        for (qsizetype at = line.begin; at < line.end;) {
            const QByteArrayView rest = ByteRange{at, line.end}.in(jar.bytes());
            const qsizetype colon = rest.indexOf(':');
            const QByteArrayView piece = trimmedEnd(colon < 0 ? rest : rest.first(colon)).trimmed();
            if (const qsizetype begin = piece.data() - jar.bytes().constData(); !piece.isEmpty()) {
                if (!std::exchange(isOpen, true))
                    entries.append({{}, {begin, begin}});
                entries.last().text = (entries.last().text + u' ' + toText(piece)).trimmed();
                entries.last().range.end = begin + piece.size();
            }
            isOpen = isOpen && colon < 0;
            at = colon < 0 ? line.end : at + colon + 1;
        }
    }
    return entries;
}

void checkAction(ZoneFindings &findings, int record, const WrittenEntry &entry)
{
    const ScriptedCommand command(entry.text);
    const QStringView first = values::words(entry.text).value(0);
    const QByteArrayView bytes = entry.range.in(findings.jar().bytes());
    const qsizetype lead = std::max<qsizetype>(toText(bytes).indexOf(first), 0); // as after a no-break space
    const ByteRange verb{entry.range.begin + byteLengthOf(bytes, lead),
                         entry.range.begin + byteLengthOf(bytes, lead + first.size())};
    const auto add = [&](Rule rule, const QString &message) -> Problem & {
        return findings.add(rule, verb, u"OnAction", message, first);
    };
    if (!command.isKnown()) {
        QStringList safe = actionCommands();
        safe.removeIf([](const QString &name) { return name == u"PUT" || name == u"TAKE"; });
        const QString guess = nearest(first, safe);
        Problem &problem =
            add({u"unknown-action", Severity::Warning},
                Tr::tr("%1 is no command, so nothing happens. To show text, start with $ACT.").arg(first)
                    + didYouMean(guess));
        if (!guess.isEmpty())
            problem.fix = findings.replacing(Tr::tr("Write %1").arg(guess), false, verb, guess.toUtf8());
    } else if (command.isTelling() && command.words.size() < 2) {
        add({u"idle-action", Severity::Warning},
            Tr::tr("%1 needs a listener and something to say, so nothing happens. Add the words.")
                .arg(command.verb));
    } else if (command.is({u"SAY", u"\""}) && !command.words.isEmpty()
               && values::keyword(first) == command.verb && !findings.zone()[record].isLocation()) {
        const QByteArrayView said = ByteRange{verb.end, entry.range.end}.in(findings.jar().bytes());
        // The words may start on the next line, or be inherited, and then take no quotation marks.
        const bool isQuoted =
            said.startsWith(' ') && !said.contains('"') && !said.contains('@') && said[1] > ' ';
        const Splices splices = isQuoted ? Splices{{{verb.begin, verb.end + 1}, "$ACT says, \""},
                                                   {{entry.range.end, entry.range.end}, "\""}}
                                         : Splices{{verb, "$ACT says,"}};
        add({u"unheard-say", Severity::Info},
            Tr::tr("A player who is alone in the room never hears a scripted SAY. $ACT is always heard."))
            .fix = findings.splicing(Tr::tr("Write %1").arg(u"$ACT"), false, splices);
    }
}

/// The game takes any suffix that it does not know for `.they`.
void checkPronouns(ZoneFindings &findings, int record, const QString &entry)
{
    static const QRegularExpression pronoun(
        uR"((?<=[\[/])(%[AaDd]\.)(?!(?:they|them|their|themself)[/\]])([^/\]\[]+)(?=[/\]])(\](?!\[/?r))?)"_s);
    static const QHash<QString, QString> meant = [] {
        QHash<QString, QString> suffixes;
        for (const QString &group : {u"they he she it"_s, u"them him"_s, u"their his its hers theirs"_s,
                                     u"themself himself herself itself themselves"_s}) {
            for (const QString &word : group.split(u' '))
                suffixes.insert(word, group.section(u' ', 0, 0));
        }
        return suffixes;
    }();
    for (const auto &match : pronoun.globalMatch(entry)) {
        const QString token = match.captured(1) + match.captured(2);
        const QString suffix = meant.value(match.captured(2).toLower());
        Problem &problem = findings.add({u"combat-pronoun", Severity::Warning}, record, u"OnCombat",
                                        Tr::tr("The game does not know “%1”, and prints he, she or it. Use "
                                               ".they, .them, .their or .themself, in lower case.")
                                            .arg(token),
                                        token);
        if (suffix.isEmpty() || !problem.range.in(findings.jar().bytes()).startsWith(token.toUtf8()))
            continue;
        // The fighter reads "you", which needs an r.
        const bool needsR =
            suffix == u"their" && match.hasCaptured(3) && entry[match.capturedStart() - 1] == u'[';
        const QString ending = !needsR ? QString() : token[1].toLower() == u'a' ? u"][r/"_s : u"][/r/"_s;
        problem.fix =
            findings.replacing(Tr::tr("Write %1").arg(match.captured(1) + suffix), false, problem.range,
                               QString(match.captured(1) + suffix + ending).toUtf8());
    }
}

void checkCombatMessage(ZoneFindings &findings, int record, const QString &entry)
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
    checkPronouns(findings, record, entry);
    if (const auto match = bareTheir.match(entry); match.hasMatch()) {
        findings.add({u"combat-pronoun", Severity::Warning}, record, u"OnCombat",
                     Tr::tr("The fighter reads “you” here, not “your”. Follow it with [r/] for the attacker, "
                            "or [/r/] for the defender."),
                     match.capturedView());
    }
}

} // namespace

void checkMessages(ZoneFindings &findings, int record, const FieldInfo &field, const QString &written)
{
    checkRepeats(findings, record, field);
    if (field.type == FieldInfo::Vetoes) {
        checkGluedVetoes(findings, record, field);
        if (findings.zone()[record].isLocation())
            checkVetoesOnLocation(findings, record, field);
    }
    const bool isCut = checkColons(findings, record, field, written);
    for (const WrittenEntry &entry : writtenEntries(findings.jar(), record, field.name)) {
        if (entry.text.startsWith(u'@'))
            continue;
        if (field.type == FieldInfo::Vetoes)
            checkVeto(findings, record, field, entry.text, isCut);
        else if (field.type == FieldInfo::Actions && !isCut)
            checkAction(findings, record, entry);
        else if (!isCut)
            checkCombatMessage(findings, record, entry.text);
    }
}

} // namespace wj::wolfmud
