#include "core/wolfmud/page_rules.h"

#include "core/making/making.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/scripts.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

using page::Card;
using page::Layout;
using page::Slot;

/// A way to have a thing. A slot's place is an index into these, and after them comes mere carrying.
struct GearUse
{
    QStringView field;
    QStringView needs;
    const char *label;
};
constexpr std::array<GearUse, 3> gearUses{{{u"Wielding", u"Wieldable", QT_TRANSLATE_NOOP("wj::Tr", "wields")},
                                           {u"Wearing", u"Wearable", QT_TRANSLATE_NOOP("wj::Tr", "wears")},
                                           {u"Holding", u"Holdable", QT_TRANSLATE_NOOP("wj::Tr", "holds")}}};
constexpr int carriedPlace = gearUses.size();

Slot slotWith(const Zone &zone, RecordAddress holder, int place, int thing)
{
    Slot slot{place < carriedPlace                             ? Tr::tr(gearUses[place].label)
              : zone[holder.record].kind == RecordKind::Mobile ? Tr::tr("carries")
                                                               : Tr::tr("holds"),
              place,
              {holder.document, thing}};
    if (thing >= 0 && place < carriedPlace && gearUses[place].field == u"Wearing") {
        const QString part = values::pairList(zone.value(thing, u"Wearable")).value(0).key;
        slot.label = part.isEmpty() ? slot.label : part.left(12).toLower().replace(u'_', u' ');
    }
    if (thing >= 0 && zone.has(thing, u"Damage"))
        slot.note = zone.value(thing, u"Damage").trimmed();
    else if (thing >= 0 && zone.has(thing, u"Armour"))
        slot.note = Tr::tr("armour %1").arg(zone.value(thing, u"Armour").trimmed());
    return slot;
}

QString spanInWords(std::chrono::seconds span)
{
    const std::chrono::hh_mm_ss time(span);
    QStringList parts;
    if (time.hours().count() > 0)
        parts.append(Tr::tr("%1 h").arg(time.hours().count()));
    if (time.minutes().count() > 0)
        parts.append(Tr::tr("%1 min").arg(time.minutes().count()));
    if (time.seconds().count() > 0 || parts.isEmpty())
        parts.append(Tr::tr("%1 s").arg(time.seconds().count()));
    return parts.join(u' ');
}

QString timerInWords(const Zone &zone, int record, QStringView field)
{
    using namespace std::chrono_literals;
    const auto setting = [&](QStringView key) { return zone.setting(record, field, key); };
    const auto [after, jitter] = waitOf(zone, record, field);
    if (after < 0s || jitter < 0s)
        return {};
    const bool isNever = after + jitter == 0s;
    const QString wait = jitter == 0s
                             ? spanInWords(std::max(after, 1s))
                             : Tr::tr("%1 to %2").arg(spanInWords(after), spanInWords(after + jitter));
    if (field == u"Door")
        return isNever ? Tr::tr("It stays as it is left.")
               : setting(u"OPEN").and_then(values::boolean).value_or(false)
                   ? Tr::tr("Once shut, it swings open after %1.").arg(wait)
                   : Tr::tr("Once opened, it swings shut after %1.").arg(wait);
    if (field == u"Health")
        return isNever ? QString()
                       : Tr::tr("It heals by %1 every %2.").arg(setting(u"RESTORE").value_or(u"0"_s), wait);
    const QString sentence = field == u"Action"  ? Tr::tr("It acts every %1.")
                             : field == u"Reset" ? Tr::tr("Once gone, it comes back after %1.")
                                                 : Tr::tr("Once dropped, it is cleared away after %1.");
    const std::chrono::seconds first = setting(u"DUE_IN").and_then(values::duration).value_or(0s);
    return sentence.arg(wait)
           + (first > 0s ? u' ' + Tr::tr("The first wait is %1.").arg(spanInWords(first)) : QString());
}

class PageRules : public page::Rules
{
public:
    Layout layoutOf(const World &world, RecordAddress record) const override
    {
        const Zone &zone = zoneOf(world[record.document]);
        const RecordKind kind = zone[record.record].kind;
        const Card read{Tr::tr("What players read"), 0, u"Name Description Aliases! Alias? Writing: Gender"};
        const Card acts{Tr::tr("When it acts"), 0, u"OnAction Action:"};
        const Card refuses{Tr::tr("What it refuses"), 0, u"Vetoes Veto?"};
        const Card place{Tr::tr("Where it is"), 2, u"#place"};
        const Card holds{Tr::tr("What it holds"), 2,
                         zone.isContainer(record.record) ? u"#gear"
                         : kind == RecordKind::Item      ? u"Inventory"
                                                         : u""};
        const Card uses{Tr::tr("Who names it"), 2, u"#uses"};
        const Card more{Tr::tr("More"), 2, u"Ref *", true};
        const QString fights = Tr::tr("How it fights");
        const QString returns = Tr::tr("When it comes back");
        switch (kind) {
        case RecordKind::Mobile:
            return {kindLabel(kind),
                    {read,
                     acts,
                     refuses,
                     {fights, 1, u"Health: Damage=! Armour=! #dice OnCombat"},
                     {returns, 1, u"Reset: OnReset:"},
                     place,
                     {Tr::tr("What it wears and holds"), 2, u"#gear"},
                     uses,
                     {more.title, 2, u"Ref Body: *", true}}};
        case RecordKind::Item:
            return {kindLabel(kind),
                    {read,
                     acts,
                     refuses,
                     {Tr::tr("How it is used"), 1,
                      u"Wieldable: Wearable: Holdable: Health:? Damage= Armour= #dice OnCombat"},
                     {returns, 1, u"Reset: OnReset: Cleanup: OnCleanup:"},
                     place,
                     holds,
                     uses,
                     more}};
        case RecordKind::Narrative:
            return {zone.has(record.record, u"Door") ? Tr::tr("Door") : kindLabel(kind),
                    {read,
                     {Tr::tr("What it blocks"), 1, u"Door: Barrier:"},
                     {acts.title, 1, acts.words},
                     refuses,
                     place,
                     holds,
                     uses,
                     more}};
        case RecordKind::Template:
            return {kindLabel(kind),
                    {{read.title, 0, u"Ref Name Description Aliases Writing: Gender"},
                     acts,
                     refuses,
                     {fights, 1, u"Health: Damage= Armour= OnCombat"},
                     {returns, 1, u"Reset: OnReset: Cleanup: OnCleanup:"},
                     uses,
                     {more.title, 2, u"Body: *"}}};
        default:
            return {};
        }
    }

    QString labelOf(const Field &field) const override
    {
        const auto is = [&](QStringView name) { return name.compare(field.name, Qt::CaseInsensitive) == 0; };
        return is(u"OnAction")    ? Tr::tr("What it does")
               : is(u"OnCombat")  ? Tr::tr("Combat text")
               : is(u"OnReset")   ? Tr::tr("Reset text")
               : is(u"OnCleanup") ? Tr::tr("Cleanup text")
                                  : field.label;
    }

    QString caption(const World &world, RecordAddress record, const QString &field) const override
    {
        const FieldInfo *info = fieldInfoIn(world[record.document], field);
        const bool isTimer = info && std::ranges::contains(info->keys, SubKey::Duration, &SubKey::type);
        return isTimer ? timerInWords(zoneOf(world[record.document]), record.record, info->name) : QString();
    }

    QList<RecordAddress> placesOf(const World &world, RecordAddress record) const override
    {
        return mapped(zoneOf(world[record.document])[record.record].holders,
                      [&](int holder) { return RecordAddress{record.document, holder}; });
    }

    QList<Slot> slotsOf(const World &world, RecordAddress holder) const override
    {
        const Zone &zone = zoneOf(world[holder.document]);
        const QList<Equipment> equipment = equipmentOf(zone, holder.record);
        QList<Slot> all;
        for (int place = 0; place < carriedPlace; ++place) {
            for (const Equipment &item : equipment) {
                if (item.field != gearUses[place].field || item.record < 0)
                    continue;
                all.append(slotWith(zone, holder, place, item.record));
                if (item.state != Equipment::InUse)
                    all.last().note = Tr::tr("not in use");
            }
            const bool isUsual =
                zone[holder.record].kind == RecordKind::Mobile && gearUses[place].field != u"Holding";
            if (isUsual && !std::ranges::contains(all, place, &Slot::place))
                all.append(slotWith(zone, holder, place, -1));
        }
        for (const Placement &held : zone[holder.record].contents) {
            if (std::ranges::contains(equipment, held.record, &Equipment::record))
                continue;
            all.append(slotWith(zone, holder, carriedPlace, held.record));
            if (held.isOutOfPlay)
                all.last().note = Tr::tr("out of play");
        }
        return all << Slot();
    }

    QList<Slot> choicesFor(const World &world, RecordAddress holder, const Slot &slot,
                           const QString &typed) const override
    {
        const Zone &zone = zoneOf(world[holder.document]);
        const QList<Equipment> equipment = equipmentOf(zone, holder.record);
        QList<Slot> found;
        for (const int thing : zone.recordsOf(RecordKind::Item)) {
            if (found.size() >= mostChoices || !zone.title(thing).contains(typed, Qt::CaseInsensitive)
                || zone.isWithin(holder.record, thing)
                || std::ranges::contains(equipment, thing, &Equipment::record))
                continue;
            const auto way = std::ranges::find_if(
                gearUses, [&](const GearUse &use) { return zone.has(thing, use.needs); });
            QList<int> places;
            if (way != gearUses.end() && zone[holder.record].kind == RecordKind::Mobile)
                places.append(int(way - gearUses.begin()));
            if (!zone[thing].holders.contains(holder.record))
                places.append(carriedPlace);
            for (const int place : std::as_const(places)) {
                if (slot.place == Slot::anywhere || slot.place == place)
                    found.append(slotWith(zone, holder, place, thing));
            }
        }
        return found;
    }

    Result<Edit> refill(const World &world, RecordAddress holder, const Slot &old,
                        const Slot &wanted) const override
    {
        Draft draft(world);
        if (old.thing.isValid())
            draft.apply(moveThing(world, old.thing, holder.record, -1));
        if (wanted.thing.isValid() && !draft.isRefused())
            draft.apply(wanted.place == carriedPlace
                            ? moveThing(draft.world(), wanted.thing, -1, holder.record)
                            : making::equip(draft.world(), wanted.thing, holder));
        return draft.result();
    }
};

QString withCapital(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

/// Someone in a message of combat.
struct Party
{
    QString name;
    QString gender;

    QString pronoun(const QString &form) const
    {
        static const QStringList forms{u"they"_s, u"them"_s, u"their"_s, u"themself"_s};
        static const QHash<QString, QStringList> others{{u"FEMALE"_s, u"she her her herself"_s.split(u' ')},
                                                        {u"MALE"_s, u"he him his himself"_s.split(u' ')},
                                                        {u"NEUTRAL"_s, forms}};
        return others.value(gender,
                            u"it it its itself"_s.split(u' '))[std::max<qsizetype>(forms.indexOf(form), 0)];
    }
};

/// `view` is the reader's place among the parties, or 2 for an onlooker.
QString combatView(const std::array<Party, 2> &parties, const QString &message, int view)
{
    // As the server cuts it: a block is whatever ends in ], and each [ is dropped.
    static const QRegularExpression chunk(uR"([^\[\]]*\]|[^\[\]]+)"_s);
    static const QRegularExpression mention(uR"(^%([AaDd])(?:\.(.*))?$)"_s);
    QString text;
    std::array<bool, 2> isNamed{};
    for (const auto &piece : chunk.globalMatch(message)) {
        const bool isBlock = piece.capturedView().endsWith(u']');
        const QStringList choices = piece.captured().chopped(1).split(u'/');
        const QString token = isBlock ? choices.value(view, choices.last()) : piece.captured();
        const QRegularExpressionMatch match = mention.match(isBlock ? token : QString());
        if (!match.hasMatch()) {
            text += token;
            continue;
        }
        const QChar letter = match.capturedView(1).front();
        const int who = letter.toUpper() == u'A' ? 0 : 1;
        const bool isPronoun = std::exchange(isNamed[who], true) && match.capturedLength(2) > 0;
        const QString word = who == view ? u"you"_s
                             : isPronoun ? parties[who].pronoun(match.captured(2))
                                         : parties[who].name;
        text += letter.isUpper() ? withCapital(word) : word;
    }
    return text;
}

} // namespace

const page::Rules &pageRules()
{
    static const PageRules rules;
    return rules;
}

std::array<QString, 3> combatViews(const Zone &zone, int record, const QString &message)
{
    static const QRegularExpression article(u"^(?:a|an|some) "_s);
    // These go into the game's text, whose grammar is English.
    std::array<Party, 2> parties{{{u"Robin"_s, u"MALE"_s}, {u"Alice"_s, u"FEMALE"_s}}};
    if (zone[record].kind == RecordKind::Mobile)
        parties[0] = {zone.name(record).replace(article, u"the "_s),
                      values::keyword(zone.value(record, u"Gender"))};
    return {combatView(parties, message, 0), combatView(parties, message, 1),
            combatView(parties, message, 2)};
}

QStringList wordsForAction(const Zone &zone, int record, const QString &before)
{
    QStringList words;
    const ScriptedCommand command(before);
    if (command.verb.isEmpty()) {
        words = actionCommands();
        words.removeIf(
            [](const QString &verb) { return verb == u"PUT" || verb == u"TAKE"; }); // these crash it
        for (const Direction direction : allDirections)
            words.append(shortName(direction));
    } else if (!command.is({u"$ACT", u"SAY", u"SHOUT"})
               && (!command.isTelling() || command.words.isEmpty())) {
        // What it carries, and what stands beside it.
        for (const int holder : QList{record} + zone[record].holders) {
            for (const Placement &held : zone[holder].contents)
                words += held.record == record ? QStringList() : Naming::of(zone, held.record).nouns;
        }
    }
    words.removeDuplicates();
    return words;
}

} // namespace wj::wolfmud
