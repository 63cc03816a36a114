#include "core/wolfmud/zone/fields.h"

#include "core/jar/syntax.h"
#include "core/system/posix.h"

#include <algorithm>

namespace wj::wolfmud {
namespace {

/// A player's, so that a new mobile can wear whatever a player can.
constexpr QStringView humanBody =
    u"HAND→2 HEAD FACE EAR→2 EYE→2 NOSE MOUTH UPPER_LIP LOWER_LIP NECK SHOULDER→2 BACK CHEST UPPER_ARM→2 "
    u"ELBOW→2 LOWER_ARM→2 WRIST→2 FINGER→8 THUMB→2 WAIST PELVIS UPPER_LEG→2 KNEE→2 LOWER_LEG→2 ANKLE→2 "
    u"FOOT→2";

QList<FieldInfo> makeFieldTable()
{
    using enum RecordKind;
    using F = FieldInfo;
    const RecordKinds things = Mobile | Item | Narrative;
    const RecordKinds placed = things | Location;
    const QList<SubKey> timer{{u"AFTER", SubKey::Duration, QT_TRANSLATE_NOOP("wj::Tr", "After")},
                              {u"JITTER", SubKey::Duration, QT_TRANSLATE_NOOP("wj::Tr", "Plus up to")},
                              {u"DUE_IN", SubKey::Duration, QT_TRANSLATE_NOOP("wj::Tr", "First in")}};
    const QList<SubKey> health{{u"MAXIMUM", SubKey::Integer, QT_TRANSLATE_NOOP("wj::Tr", "Maximum")},
                               {u"RESTORE", SubKey::Integer, QT_TRANSLATE_NOOP("wj::Tr", "Heals by")},
                               {u"CURRENT", SubKey::Integer, QT_TRANSLATE_NOOP("wj::Tr", "Starts at")}};
    const QList<SubKey> reset{
        {u"SPAWN", SubKey::Boolean, QT_TRANSLATE_NOOP("wj::Tr", "Taking it yields a copy")},
        {u"WAIT", SubKey::Boolean, QT_TRANSLATE_NOOP("wj::Tr", "Waits for its contents")}};
    const SubKey exit{u"EXIT", SubKey::Direction, QT_TRANSLATE_NOOP("wj::Tr", "Exit")};
    const QList<SubKey> barrier{exit,
                                {u"ALLOW", SubKey::Aliases, QT_TRANSLATE_NOOP("wj::Tr", "Allows")},
                                {u"DENY", SubKey::Aliases, QT_TRANSLATE_NOOP("wj::Tr", "Stops")}};
    const QList<SubKey> door{exit,
                             {u"RESET", SubKey::Duration, QT_TRANSLATE_NOOP("wj::Tr", "Swings back after")},
                             timer[1],
                             {u"OPEN", SubKey::Boolean, QT_TRANSLATE_NOOP("wj::Tr", "Starts open")}};
    const char *aliases = QT_TRANSLATE_NOOP(
        "wj::Tr", "Words that players type for it. +WORD is an adjective; +ADJECTIVE:NOUN binds the two.");
    const char *vetoes = QT_TRANSLATE_NOOP(
        "wj::Tr", "Commands that are refused, and what the player is told. The text cannot hold a colon.");
    return {
        {u"Ref", F::Ref, placed | Header,
         QT_TRANSLATE_NOOP("wj::Tr", "How other records name this one. Changing it changes every use.")},
        {u"Zone", F::Text, Header, QT_TRANSLATE_NOOP("wj::Tr", "The zone’s title in the server’s log.")},
        {u"Author", F::Text, Header,
         QT_TRANSLATE_NOOP("wj::Tr", "Who wrote the zone. The game does not read it.")},
        {u"Disabled", F::Boolean, Header,
         QT_TRANSLATE_NOOP("wj::Tr", "The game skips a zone that is disabled, or that lacks this field."),
         u"FALSE"},
        {u"Name", F::Text, placed,
         QT_TRANSLATE_NOOP("wj::Tr", "What players see. Start a thing’s name with a, an or some.")},
        {u"Aliases", F::Aliases, placed, aliases},
        {u"Alias", F::Aliases, placed, aliases, {}, {}, u"Aliases"},
        {u"Start", F::Flag, Location,
         QT_TRANSLATE_NOOP("wj::Tr", "Players may arrive here when they log in.")},
        {u"Exits", F::Exits, Location,
         QT_TRANSLATE_NOOP("wj::Tr", "The rooms of this zone that lie each way.")},
        {u"Exit",
         F::Text,
         Location,
         QT_TRANSLATE_NOOP("wj::Tr", "Makes this a location, but the game ignores what it lists. Use Exits."),
         {},
         {},
         u"Exits"},
        {u"ZoneLinks", F::ZoneLinks, Location,
         QT_TRANSLATE_NOOP("wj::Tr", "Exits into other zones. Each replaces an ordinary exit the same way.")},
        {u"MapCell", F::MapCell, Location,
         QT_TRANSLATE_NOOP("wj::Tr", "The map cell that this room describes. The game ignores it.")},
        {u"Barrier",
         F::Settings,
         Location | Narrative,
         QT_TRANSLATE_NOOP("wj::Tr",
                           "Stops some from leaving one way, by their aliases. Players are PLAYER."),
         {},
         barrier},
        {u"Door",
         F::Settings,
         Narrative,
         QT_TRANSLATE_NOOP("wj::Tr",
                           "Blocks an exit both ways while shut. Put it in only one of the two rooms."),
         {},
         door},
        {u"Location", F::Contents, things, QT_TRANSLATE_NOOP("wj::Tr", "Where copies of it are placed.")},
        {u"Description", F::Prose, placed | Header,
         QT_TRANSLATE_NOOP("wj::Tr", "What players read when they look at it.")},
        {u"Body", F::Slots, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "The parts it has for holding, wearing and wielding."), humanBody},
        {u"Gender", F::Gender, Mobile, QT_TRANSLATE_NOOP("wj::Tr", "Chooses its pronouns."), u"NEUTRAL"},
        {u"Health", F::Settings, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr",
                           "With a maximum, an amount healed and a wait, it is a mobile and can be fought."),
         u"MAXIMUM→10 RESTORE→1 AFTER→1m", health + timer},
        {u"Armour", F::Integer, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "Makes blows less likely to land. It does not soften them."), u"1"},
        {u"Damage", F::Damage, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "Fixed plus random: 2+2 deals 2 to 4. Type dice to convert them."),
         u"1+1"},
        {u"Inventory", F::Contents, placed,
         QT_TRANSLATE_NOOP("wj::Tr", "What it holds. Even when empty, this makes an item a container.")},
        {u"Inv",
         F::Text,
         placed,
         QT_TRANSLATE_NOOP("wj::Tr",
                           "Makes this a container, but the game ignores what it lists. Use Inventory."),
         {},
         {},
         u"Inventory"},
        {u"Holding", F::Equipment, Mobile,
         QT_TRANSLATE_NOOP("wj::Tr", "Carried things that it holds. Needs a Body.")},
        {u"Wearing", F::Equipment, Mobile,
         QT_TRANSLATE_NOOP("wj::Tr", "Carried things that it wears. Needs a Body.")},
        {u"Wielding", F::Equipment, Mobile,
         QT_TRANSLATE_NOOP("wj::Tr", "Carried things that it fights with. Needs a Body.")},
        {u"Narrative", F::Flag, Item | Narrative,
         QT_TRANSLATE_NOOP("wj::Tr", "Scenery: it is not listed and cannot be taken.")},
        {u"Holdable", F::Slots, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "The body parts needed to hold it."), u"HAND"},
        {u"Wearable", F::Slots, Item, QT_TRANSLATE_NOOP("wj::Tr", "The body parts that it covers when worn."),
         u"CHEST"},
        {u"Wieldable", F::Slots, Item, QT_TRANSLATE_NOOP("wj::Tr", "The body parts needed to fight with it."),
         u"HAND"},
        {u"Writing", F::Text, Item | Narrative, QT_TRANSLATE_NOOP("wj::Tr", "What READ shows.")},
        {u"Vetoes", F::Vetoes, placed, vetoes},
        {u"Veto", F::Vetoes, placed, vetoes, {}, {}, u"Vetoes"},
        {u"Action", F::Settings, things,
         QT_TRANSLATE_NOOP("wj::Tr", "How often it does something from OnAction."), u"AFTER→30s JITTER→30s",
         timer},
        {u"OnAction", F::Actions, things,
         QT_TRANSLATE_NOOP("wj::Tr",
                           "Commands to pick from at random. $ACT prints its name, then your text. Use it "
                           "for speech too: a lone player never hears SAY."),
         u"$ACT looks around."},
        {u"Cleanup", F::Settings, Item,
         QT_TRANSLATE_NOOP("wj::Tr", "How long it lies on the ground once dropped."), u"AFTER→10m", timer},
        {u"OnCleanup", F::Text, Item,
         QT_TRANSLATE_NOOP("wj::Tr", "Shown when it is cleared away. Empty means silently.")},
        {u"OnCombat", F::Messages, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "Messages for a hit. [%A] is the attacker and [%d] the defender; "
                                     "[x/y/z] differs for attacker, defender and onlooker.")},
        {u"Reset", F::Settings, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "How long it takes to come back once gone."), u"AFTER→5m",
         timer + reset},
        {u"OnReset", F::Text, Mobile | Item,
         QT_TRANSLATE_NOOP("wj::Tr", "Shown when it comes back. Empty means silently.")},
    };
}

int rankOf(QStringView name)
{
    const FieldInfo *info = fieldInfo(name);
    return int(info ? info - fieldTable().constData() : fieldTable().size());
}

} // namespace

const QList<FieldInfo> &fieldTable()
{
    static const QList<FieldInfo> table = makeFieldTable();
    return table;
}

const FieldInfo *fieldInfo(QStringView name)
{
    const auto found = std::ranges::find_if(fieldTable(), [name](const FieldInfo &info) {
        return info.name.size() == name.size() && info.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == fieldTable().end() ? nullptr : &*found;
}

const FieldInfo *fieldInfo(QByteArrayView name)
{
    // The checker asks this of every field, so only names of the right length are compared.
    static const auto byLength = [] {
        std::vector<std::vector<const FieldInfo *>> fields;
        for (const FieldInfo &info : fieldTable()) {
            fields.resize(std::max<size_t>(fields.size(), info.name.size() + 1));
            fields[info.name.size()].push_back(&info);
        }
        return fields;
    }();
    if (name.size() >= std::ssize(byLength))
        return nullptr;
    const auto &fields = byLength[name.size()];
    const auto found =
        std::ranges::find_if(fields, [name](const FieldInfo *info) { return isSameName(name, info->name); });
    return found == fields.end() ? nullptr : *found;
}

FieldLayout zoneLayout(QStringView name)
{
    const FieldInfo *info = fieldInfo(name);
    return {info && info->isStringList(), rankOf};
}

Result<void> checkValue(const FieldInfo &field, const QString &text)
{
    const qint64 number = values::integer(text).value_or(-1);
    if (field.type == FieldInfo::Duration
        && values::duration(text).value_or(std::chrono::seconds(-1)).count() < 0)
        return refuse(Tr::tr("Give a time in h, m and s, as in 30s, 5m or 1h30m."));
    if (field.type == FieldInfo::Count && number < 0)
        return refuse(Tr::tr("Give a whole number, in digits alone."));
    if (field.type == FieldInfo::Port && (number < 1 || number > std::numeric_limits<quint16>::max()))
        return refuse(Tr::tr("Give a port from 1 to 65535."));
    if (field.type == FieldInfo::Address && text != u"localhost" && !posix::isIpAddress(text))
        return refuse(
            Tr::tr("Give an IP address, such as 127.0.0.1. With one that it cannot find, the server "
                   "admits everyone."));
    return {};
}

QString entryStart(const FieldInfo &field)
{
    return field.type == FieldInfo::Actions ? u"$ACT "_s : QString();
}

const QStringList &vetoKeys()
{
    static const QStringList keys =
        u"GET DROP PUT PUTIN TAKE TAKEOUT OPEN CLOSE READ JUNK COMBAT"_s.split(u' ');
    return keys;
}

const QStringList &genders()
{
    static const QStringList keys = u"IT FEMALE MALE NEUTRAL"_s.split(u' ');
    return keys;
}

QStringView playerBody()
{
    return humanBody;
}

const QStringList &usualSlots()
{
    static const QStringList names = mapped(values::pairList(humanBody), &values::Pair::key);
    return names;
}

const QStringList &actionCommands()
{
    static const QStringList commands =
        u"$ACT SAY SHOUT SNEEZE TELL TALK WHISPER EXAMINE EXAM READ LOOK GET DROP PUT TAKE JUNK OPEN "
        u"CLOSE HOLD WEAR WIELD REMOVE HIT ATTACK KILL"_s.split(u' ');
    return commands;
}

} // namespace wj::wolfmud
