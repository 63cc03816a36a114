#include "core/jar/values.h"
#include "core/jar/word_edits.h"
#include "core/text/lists.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/combat.h"

#include <QRegularExpression>

#include <ranges>

namespace wj::wolfmud {
namespace {

constexpr Rule badBoolean{u"bad-boolean", Severity::Error};
constexpr Rule badNumber{u"bad-number", Severity::Error};

/// One field of one record, as written.
struct Written
{
    ZoneFindings &findings;
    int record;
    const FieldInfo &field;
    QString text;

    Problem &add(Rule rule, const QString &message, QStringView word = {}) const
    {
        return findings.add(rule, record, field.name, message, word);
    }
    void offer(Problem &problem, QStringView word, const QString &spelling, bool isSafe = false) const
    {
        problem.fix = findings.respelling(record, field.name, word, spelling, isSafe);
    }
    Fix rewriting(const QString &title, const QString &value) const
    {
        return findings.setting(title, {{record, field.name.toString(), value}});
    }
};

void checkBoolean(const Written &value, QStringView word, const QString &lead = {})
{
    if (values::boolean(word))
        return;
    const QString meant = booleanMeant(word);
    value.offer(value.add(badBoolean, Tr::tr("The game reads “%1” as false. Write TRUE or FALSE.").arg(word),
                          lead + word.toString()),
                lead + word.toString(), meant.isEmpty() ? meant : lead + meant);
}

void checkInteger(const Written &value)
{
    if (values::integer(value.text))
        return;
    const QString trimmed = value.text.trimmed();
    if (!values::integer(trimmed)) {
        value.add(badNumber, Tr::tr("The game reads “%1” as 0. Write a whole number.").arg(trimmed), trimmed);
        return;
    }
    const Record record = value.findings.jar()[value.record];
    const QList<ByteRange> lines = record.dataRanges(value.field.name);
    value
        .add(badNumber,
             Tr::tr("The game reads a number on the line below its field as 0. Put it on the same line."),
             trimmed)
        .fix = value.findings.replacing(Tr::tr("Join the lines"), true,
                                        {lines.first().begin, lines.last().begin}, " ");
}

void checkDamage(const Written &value)
{
    const values::DoubleInteger damage = values::doubleInteger(value.text);
    if (damage.isExact)
        return;
    const QString trimmed = value.text.trimmed();
    const QString closed = trimmed.simplified().replace(u" +"_s, u"+"_s).replace(u"+ "_s, u"+"_s);
    const QString read = Damage{damage.first, damage.second}.fieldText();
    Problem &problem =
        value.add({u"bad-damage", Severity::Error},
                  Tr::tr("The game reads “%1” as %2. Write fixed+random without spaces: 2+2 deals 2 to 4.")
                      .arg(trimmed, read),
                  trimmed);
    if (const auto conversion = damageFromDice(trimmed))
        value.offer(problem, trimmed, conversion->damage.fieldText(), conversion->isExact);
    else if (closed != trimmed && values::doubleInteger(closed).isExact)
        value.offer(problem, trimmed, closed, true);
}

void checkAliases(const Written &value)
{
    if (!value.text.contains(u':'))
        return;
    for (const QStringView word : values::words(value.text)) {
        if (word.count(u':') > 1)
            value.add({u"bad-alias", Severity::Warning},
                      Tr::tr("The game ignores an alias with two colons. Write +ADJECTIVE:NOUN."), word);
    }
}

void checkDuration(const Written &value, QStringView word, const values::PairParts &parts)
{
    if (values::duration(parts.value))
        return;
    const QString shortened = withShortUnits(parts.value);
    Problem &problem = value.add(
        {u"bad-duration", Severity::Error},
        Tr::tr("The game reads “%1” as no time at all. Use h, m and s, as in 30s or 1h30m.").arg(word), word);
    value.offer(problem, word,
                shortened.isEmpty() ? shortened : word.chopped(parts.value.size()).toString() + shortened,
                true);
}

void checkUnknownKey(const Written &value, QStringView written, bool followsComma)
{
    static const QHash<QString, QString> retired{
        {u"MAX"_s, u"MAXIMUM"_s},     {u"CUR"_s, u"CURRENT"_s},    {u"FREQ"_s, u"AFTER"_s},
        {u"FREQUENCY"_s, u"AFTER"_s}, {u"REGENS"_s, u"RESTORE"_s}, {u"REGENERATES"_s, u"RESTORE"_s}};
    const QStringList keys = mapped(value.field.keys, [](const SubKey &key) { return key.name.toString(); });
    const QString old = retired.value(values::keyword(written));
    const QString guess = keys.contains(old) ? old : followsComma ? QString() : nearest(written, keys);
    const QString message =
        followsComma
            ? Tr::tr("The space after the comma ends the list, so the game loses %1. Take the space out.")
                  .arg(written)
            : Tr::tr("%1 has no key %2, so the game ignores it.").arg(value.field.name, written)
                  + didYouMean(guess);
    value.offer(value.add({u"unknown-key", Severity::Warning}, message, written), written, guess,
                keys.contains(old));
    value.findings.garble(value.record, Severity::Warning);
}

void checkSettings(const Written &value)
{
    const bool isRepeat =
        std::ranges::count_if(value.findings.jar()[value.record].fields(),
                              [&](const FieldSpan &span) {
                                  return fieldInfo(value.findings.jar()[value.record].name(span))
                                         == &value.field;
                              })
        > 1;
    const Zone &zone = value.findings.zone();
    QStringList seen;
    QList<values::Pair> inherited;
    bool followsComma = false;
    for (const QStringView word : values::words(value.text)) {
        if (word.startsWith(u'@')) {
            if (const int source = zone.find(word.sliced(1)); source >= 0)
                inherited += values::pairList(zone.value(source, value.field.name));
            continue;
        }
        const values::PairParts parts = values::splitPair(word);
        const QString name = values::keyword(parts.key).replace(u"DUE-IN"_s, u"DUE_IN"_s);
        const auto key = std::ranges::find(value.field.keys, name, &SubKey::name);
        if (key == value.field.keys.end()) {
            checkUnknownKey(value, parts.key.isEmpty() ? word : parts.key, followsComma);
        } else if (seen.contains(name)) {
            value
                .add({u"repeated-key", Severity::Warning},
                     isRepeat
                         ? Tr::tr("A second %1 field joins the first, where %2 is set already, so the game "
                                  "ignores it. Move it to a narrative of its own.")
                               .arg(value.field.name, name)
                         : Tr::tr("%1 is set twice, and the game uses only the first. Remove one.").arg(name),
                     word)
                .fix = isRepeat ? std::nullopt
                                : std::optional(value.rewriting(Tr::tr("Keep the first"),
                                                                values::replacingWord(value.text, word, {})));
        } else if (values::lookUp(inherited, name)) {
            const QString rest = values::replacingWord(value.text, word, {}).trimmed();
            value
                .add({u"late-override", Severity::Warning},
                     Tr::tr("The first %1 wins, and that is the inherited one. Put this ahead of the @.")
                         .arg(name),
                     word)
                .fix = value.rewriting(Tr::tr("Move it to the front"), word.toString() + u' ' + rest);
        } else if (key->type == SubKey::Duration && !parts.value.contains(u'@')) {
            checkDuration(value, word, parts);
        } else if (key->type == SubKey::Integer && !parts.value.contains(u'@')
                   && !values::integer(parts.value)) {
            value.add(badNumber, Tr::tr("The game reads “%1” as 0. Write a whole number.").arg(word), word);
        } else if (key->type == SubKey::Boolean) {
            checkBoolean(value, values::keyword(parts.value), word.chopped(parts.value.size()).toString());
        }
        seen.append(name);
        followsComma = word.endsWith(u',');
    }
}

void checkSlots(const Written &value)
{
    for (const QStringView word : values::words(value.text)) {
        if (const QStringView count = values::splitPair(word).value;
            !word.contains(u'@') && !count.isEmpty() && !values::integer(count)) {
            value.add(badNumber, Tr::tr("The game reads “%1” as 0. Write a whole number.").arg(word), word);
            value.findings.garble(value.record);
        }
    }
}

void checkValue(const Written &value)
{
    const FieldInfo::Type type = value.field.type;
    const bool isOwn = !value.text.contains(u'@');
    if ((type == FieldInfo::Settings || type == FieldInfo::Slots)
        && checkArrows(value.findings, value.record, value.field.name, value.text))
        value.findings.garble(value.record);
    else if (type == FieldInfo::Settings)
        checkSettings(value);
    else if (type == FieldInfo::Slots)
        checkSlots(value);
    else if (type == FieldInfo::Aliases)
        checkAliases(value);
    else if (value.field.isStringList())
        checkMessages(value.findings, value.record, value.field, value.text);
    else if (type == FieldInfo::Boolean && isOwn)
        checkBoolean(value, QStringView(value.text).trimmed());
    else if (type == FieldInfo::Integer && isOwn)
        checkInteger(value);
    else if (type == FieldInfo::Damage && isOwn)
        checkDamage(value);
    else if (type == FieldInfo::Flag && values::boolean(value.text.trimmed()) == false)
        value.add({u"false-flag", Severity::Warning},
                  Tr::tr("%1 is on just by being there, whatever it says. Remove the field to turn it off.")
                      .arg(value.field.name));
    else if (const QString word = value.text.trimmed();
             type == FieldInfo::Gender && isOwn && !genders().contains(values::keyword(word)))
        value.offer(value.add({u"unknown-gender", Severity::Warning},
                              Tr::tr("The game treats this as IT. Use one of: %1.").arg(commaList(genders())),
                              word),
                    word, nearest(word, genders()));
}

} // namespace

QString booleanMeant(QStringView word)
{
    const QString upper = values::keyword(word);
    if (QStringList{u"YES"_s, u"ON"_s, u"Y"_s, u"TRUE"_s}.contains(upper))
        return u"TRUE"_s;
    return QStringList{u"NO"_s, u"OFF"_s, u"N"_s, u"FALSE"_s}.contains(upper) ? u"FALSE"_s : QString();
}

QString withShortUnits(QStringView duration)
{
    static const QRegularExpression longUnit(
        uR"((?i)(?<=\d)(h|m|s)(?:ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?))"_s);
    const QString shortened = duration.toString().replace(longUnit, uR"(\1)"_s);
    return values::duration(shortened) ? shortened : QString();
}

void reportArrow(ZoneFindings &findings, int record, QStringView field, QStringView written,
                 const QString &mended)
{
    findings
        .add({u"bad-arrow", Severity::Error}, record, field,
             Tr::tr("The game cannot read “%1” and drops it. Write %2.").arg(written, mended), written)
        .fix = findings.respelling(record, field, written, mended, true);
}

bool checkArrows(ZoneFindings &findings, int record, QStringView field, const QString &written)
{
    // `E->L3`, `E => L3`, `E → L3`, an arrow saved in the wrong encoding, and a comma after an item.
    static const QRegularExpression misread(
        uR"((?<![^\s,])([\w!]+(?:-\w+)*)(\s*(?:-+>|=>|â\S\S)\s*|\s+[→>=]\s*|[→>=]\s+(?=[\w:]*\d))([^\s,→]+(?:,[^\s,→]+)*)(?![^\s,]|\s+(?:→|-+>|=>)))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const auto isSuspect = [&](qsizetype at) {
        const QChar unit = written[at];
        const bool isBesideSpace =
            (at > 0 && written[at - 1].isSpace()) || (at + 1 < written.size() && written[at + 1].isSpace());
        return unit == u'>' || unit == u'â' || ((unit == u'→' || unit == u'=') && isBesideSpace);
    };
    if (std::ranges::none_of(std::views::iota(qsizetype(0), written.size()), isSuspect))
        return false;
    bool isFound = false;
    for (const auto &match : misread.globalMatch(written)) {
        const QString mended = match.captured(1) + findings.arrow() + match.captured(3);
        const QString spelling =
            misread.match(mended).hasMatch() ? match.captured(1) + u'→' + match.captured(3) : mended;
        reportArrow(findings, record, field, match.capturedView(), spelling);
        isFound = true;
    }
    return isFound;
}

void checkPrototypes(ZoneFindings &findings)
{
    for (const PrototypeFault &fault : findings.zone().prototypes().faults()) {
        const QString ref = values::keyword(fault.token.sliced(1));
        if (findings.isExpected(ref, Severity::Error)
            || (fault.record == 0 && fault.field.compare(u"Author", Qt::CaseInsensitive) == 0))
            continue;
        const QString guess =
            fault.kind == PrototypeFault::NoRecord ? findings.nearestRef(ref, ~RecordKinds()) : QString();
        findings
            .add({u"broken-prototype", Severity::Error}, fault.record, fault.field,
                 fault.message() + didYouMean(guess), fault.token)
            .fix = findings.respelling(fault.record, fault.field, fault.token,
                                       guess.isEmpty() ? guess : u'@' + guess);
    }
}

void checkValues(ZoneFindings &findings)
{
    constexpr std::array unchecked{FieldInfo::Ref,       FieldInfo::Text,      FieldInfo::Prose,
                                   FieldInfo::Exits,     FieldInfo::ZoneLinks, FieldInfo::Contents,
                                   FieldInfo::Equipment, FieldInfo::MapCell};
    for (int index = 0; index < findings.jar().size(); ++index) {
        if (findings.isGarbled(index, Severity::Error))
            continue;
        const Record record = findings.jar()[index];
        for (const FieldSpan &span : record.fields()) {
            const FieldInfo *field = fieldInfo(record.name(span));
            if (field && !std::ranges::contains(unchecked, field->type) && record.find(field->name) == &span)
                checkValue({findings, index, *field, record.value(field->name)});
        }
    }
}

} // namespace wj::wolfmud
