#pragma once

#include "core/circle/files/kinds.h"
#include "core/circle/files/vocabulary.h"

#include <limits>
#include <span>

namespace wj::circle {

/// The numbers that the server keeps as they are written.
struct Limits
{
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    constexpr bool contains(qint64 value) const { return least <= value && value <= most; }
};
constexpr Limits oneByte{-128, 127};
constexpr Limits twoBytes{-32768, 32767};
constexpr Limits notNegative{0};

/// One value that a record can have. This table alone feeds the reader, the forms, the edits and the checks.
/// A column is known by its address.
struct Column
{
    enum Type : quint8 { Line, Prose, Script, Number, Decimal, Dice, Choice, Flags, Vnum, Raw };

    const char *key; ///< as `dump` and `set` spell it
    const char *label;
    Type type = Number;
    Limits limits;
    List list = List::None;
    Kind target = Kind::Room;    ///< what a vnum names
    int usual = 0;               ///< what the server takes where the value is left out
    const char *array = nullptr; ///< the array of the dump that holds it, if any
    const char *help = nullptr;
    bool isOwn = false; ///< a derived game's, which has no name but its place

    constexpr bool isString() const { return type == Line || type == Prose || type == Script; }
    constexpr Column explained(const char *text) const
    {
        Column copy = *this;
        copy.help = text;
        return copy;
    }
    constexpr Column in(const char *name) const
    {
        Column copy = *this;
        copy.array = name;
        return copy;
    }
    constexpr Column usually(int value) const
    {
        Column copy = *this;
        copy.usual = value;
        return copy;
    }
};
using Columns = QList<const Column *>;

namespace column {

constexpr Column line(const char *key, const char *label)
{
    return {key, label, Column::Line};
}
constexpr Column prose(const char *key, const char *label)
{
    return {key, label, Column::Prose};
}
constexpr Column number(const char *key, const char *label, Limits limits = {})
{
    return {key, label, Column::Number, limits};
}
constexpr Column choice(const char *key, const char *label, List list, Limits limits = {})
{
    return {key, label, Column::Choice, limits, list};
}
constexpr Column flags(const char *key, const char *label, List list)
{
    return {key, label, Column::Flags, {}, list};
}
constexpr Column vnum(const char *key, const char *label, Kind target)
{
    return {key, label, Column::Vnum, {-1, highestVnum + 1}, List::None, target, -1};
}

inline constexpr Column own =
    number("vnum", QT_TRANSLATE_NOOP("wj::Tr", "Vnum"), {0, highestVnum})
        .explained(QT_TRANSLATE_NOOP(
            "wj::Tr", "Its number. Changing it moves the record into order, and changes every use."));
inline constexpr Column rest{
    .key = "rest",
    .label = QT_TRANSLATE_NOOP("wj::Tr", "More on a line"),
    .type = Column::Raw,
    .help = QT_TRANSLATE_NOOP("wj::Tr", "tbaMUD has no meaning for this. It is kept as written.")};
inline constexpr Column unknown{.key = "unknown",
                                .label = QT_TRANSLATE_NOOP("wj::Tr", "Other lines"),
                                .type = Column::Raw,
                                .help = rest.help};
inline constexpr Column name = line("name", QT_TRANSLATE_NOOP("wj::Tr", "Name"));
inline constexpr Column keywords =
    line("keywords", QT_TRANSLATE_NOOP("wj::Tr", "Keywords"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The words that players type for it, with spaces between."));
inline constexpr Column shortName =
    line("short", QT_TRANSLATE_NOOP("wj::Tr", "Name"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "As it reads in a sentence, such as “a brass lamp”."));
inline constexpr Column description =
    prose("description", QT_TRANSLATE_NOOP("wj::Tr", "Description"))
        .explained(QT_TRANSLATE_NOOP(
            "wj::Tr", "It is wrapped for you. @r starts red, @g green and so on, and @n ends a colour."));
inline constexpr Column affects = flags("affects", QT_TRANSLATE_NOOP("wj::Tr", "Affects"), List::Affect);
inline constexpr Column trigger = vnum("triggers", QT_TRANSLATE_NOOP("wj::Tr", "Triggers"), Kind::Trigger);
inline constexpr Column fileName =
    line("file", QT_TRANSLATE_NOOP("wj::Tr", "File"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The server loads the files of an index in this order."));

} // namespace column

namespace zone {
using namespace column;
inline constexpr Column builders = line("builders", QT_TRANSLATE_NOOP("wj::Tr", "Builders"));
inline constexpr Column bottom =
    number("bottom", QT_TRANSLATE_NOOP("wj::Tr", "First vnum"), {0, highestVnum});
inline constexpr Column top = number("top", QT_TRANSLATE_NOOP("wj::Tr", "Last vnum"), {0, highestVnum});
inline constexpr Column lifespan = number("lifespan", QT_TRANSLATE_NOOP("wj::Tr", "Lifespan"))
                                       .explained(QT_TRANSLATE_NOOP("wj::Tr", "Minutes between resets."));
inline constexpr Column mode = choice("reset_mode", QT_TRANSLATE_NOOP("wj::Tr", "Resets"), List::ResetMode);
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::ZoneFlag);
inline constexpr Column minLevel =
    number("min_level", QT_TRANSLATE_NOOP("wj::Tr", "Lowest level")).usually(-1);
inline constexpr Column maxLevel =
    number("max_level", QT_TRANSLATE_NOOP("wj::Tr", "Highest level")).usually(-1);
} // namespace zone

namespace reset {
using namespace column;
inline constexpr Column chained =
    choice("if", QT_TRANSLATE_NOOP("wj::Tr", "Chained"), List::YesNo)
        .explained(
            QT_TRANSLATE_NOOP("wj::Tr", "A chained command runs only if the one before it succeeded."));
inline constexpr Column mob = vnum("mob", QT_TRANSLATE_NOOP("wj::Tr", "Mobile"), Kind::Mob).in("args");
inline constexpr Column object =
    vnum("object", QT_TRANSLATE_NOOP("wj::Tr", "Object"), Kind::Object).in("args");
inline constexpr Column limit =
    number("limit", QT_TRANSLATE_NOOP("wj::Tr", "Limit"))
        .in("args")
        .explained(
            QT_TRANSLATE_NOOP("wj::Tr", "It loads only while the whole world holds fewer copies than this."));
inline constexpr Column room = vnum("room", QT_TRANSLATE_NOOP("wj::Tr", "Room"), Kind::Room).in("args");
inline constexpr Column unused = number("unused", nullptr).in("args");
inline constexpr Column padding = number("padding", nullptr);
inline constexpr Column slot =
    choice("slot", QT_TRANSLATE_NOOP("wj::Tr", "Slot"), List::Slot, {0, heldSlot}).in("args");
inline constexpr Column container =
    vnum("container", QT_TRANSLATE_NOOP("wj::Tr", "Container"), Kind::Object).in("args");
inline constexpr Column direction =
    choice("direction", QT_TRANSLATE_NOOP("wj::Tr", "Direction"), List::Direction, {0, 9}).in("args");
inline constexpr Column state =
    choice("state", QT_TRANSLATE_NOOP("wj::Tr", "At each reset"), List::DoorState).in("args");
inline constexpr Column attach =
    choice("attach", QT_TRANSLATE_NOOP("wj::Tr", "Belongs to"), List::Attach, {0, 2}).in("args");
inline constexpr Column script =
    vnum("trigger", QT_TRANSLATE_NOOP("wj::Tr", "Trigger"), Kind::Trigger).in("args");
inline constexpr Column context = number("context", QT_TRANSLATE_NOOP("wj::Tr", "Context")).in("args");
inline constexpr Column variable = line("name", QT_TRANSLATE_NOOP("wj::Tr", "Variable"));
inline constexpr Column value = line("value", QT_TRANSLATE_NOOP("wj::Tr", "Value"));
inline constexpr Column comment = line("comment", QT_TRANSLATE_NOOP("wj::Tr", "Comment"));
} // namespace reset

namespace room {
using namespace column;
inline constexpr Column zoneNumber = number("zone", nullptr);
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::RoomFlag);
inline constexpr Column sector =
    choice("sector", QT_TRANSLATE_NOOP("wj::Tr", "Sector"), List::Sector, {0, 10});
} // namespace room

namespace way {
using namespace column;
inline constexpr Column view =
    prose("description", QT_TRANSLATE_NOOP("wj::Tr", "View"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "What players read when they look that way."));
inline constexpr Column doorWords = line("keywords", QT_TRANSLATE_NOOP("wj::Tr", "Keywords"));
inline constexpr Column door = choice("door", QT_TRANSLATE_NOOP("wj::Tr", "Door"), List::Door, {0, 4});
inline constexpr Column key = vnum("key", QT_TRANSLATE_NOOP("wj::Tr", "Key"), Kind::Object);
inline constexpr Column to = vnum("to", QT_TRANSLATE_NOOP("wj::Tr", "Leads to"), Kind::Room);
} // namespace way

namespace extra {
using namespace column;
inline constexpr Column words = line("keywords", QT_TRANSLATE_NOOP("wj::Tr", "Keywords"));
inline constexpr Column text = prose("description", QT_TRANSLATE_NOOP("wj::Tr", "Text"));
} // namespace extra

namespace mob {
using namespace column;
inline constexpr Column longName =
    prose("long", QT_TRANSLATE_NOOP("wj::Tr", "In a room"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The sentence that players read where it is."));
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::MobFlag);
inline constexpr Column alignment =
    number("alignment", QT_TRANSLATE_NOOP("wj::Tr", "Alignment"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "From -1000, evil, to 1000, good."));
inline constexpr Column form = line("form", nullptr);
/// A letter by which a derived game tells its own lines from the stock ones.
inline constexpr Column mark{.key = "mark", .label = nullptr, .type = Column::Raw};
inline constexpr Column level = number("level", QT_TRANSLATE_NOOP("wj::Tr", "Level"), oneByte);
inline constexpr Column thac0 =
    number("thac0", QT_TRANSLATE_NOOP("wj::Tr", "THAC0"), {20 - 127, 20 + 128})
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The roll of a d20 that it needs to hit armour class 0."));
inline constexpr Column armour = number("ac", QT_TRANSLATE_NOOP("wj::Tr", "Armour class"), {-3276, 3276})
                                     .explained(QT_TRANSLATE_NOOP("wj::Tr", "From 10, bare, down to -10."));
inline constexpr Column hitPoints{"hp", QT_TRANSLATE_NOOP("wj::Tr", "Hit points"), Column::Dice, twoBytes};
inline constexpr Column damage{"damage", QT_TRANSLATE_NOOP("wj::Tr", "Damage"), Column::Dice, oneByte};
inline constexpr Column gold = number("gold", QT_TRANSLATE_NOOP("wj::Tr", "Gold"));
inline constexpr Column experience = number("exp", QT_TRANSLATE_NOOP("wj::Tr", "Experience"));
inline constexpr Column position =
    choice("position", QT_TRANSLATE_NOOP("wj::Tr", "Position"), List::Position, oneByte);
inline constexpr Column usualPosition =
    choice("default_position", QT_TRANSLATE_NOOP("wj::Tr", "Usual position"), List::Position, oneByte);
inline constexpr Column sex = choice("sex", QT_TRANSLATE_NOOP("wj::Tr", "Sex"), List::Sex, oneByte);

/// An E-spec: a line of its own, `Name: number`, which may be left out.
struct Spec
{
    const char *name;
    Column column;
};
constexpr Column ability(const char *key, const char *label)
{
    return number(key, label, {3, 25}).usually(11);
}
constexpr Column save(const char *key, const char *label)
{
    return number(key, label, {0, 100}).in("saves");
}
/// In the order that the server writes them.
inline constexpr std::array specs{
    Spec{"BareHandAttack",
         choice("attack", QT_TRANSLATE_NOOP("wj::Tr", "Bare attack"), List::Attack, {0, 14})},
    Spec{"Str", ability("str", QT_TRANSLATE_NOOP("wj::Tr", "Strength"))},
    Spec{"StrAdd", number("str_add", QT_TRANSLATE_NOOP("wj::Tr", "Strength over 18"), {0, 100})},
    Spec{"Dex", ability("dex", QT_TRANSLATE_NOOP("wj::Tr", "Dexterity"))},
    Spec{"Int", ability("int", QT_TRANSLATE_NOOP("wj::Tr", "Intelligence"))},
    Spec{"Wis", ability("wis", QT_TRANSLATE_NOOP("wj::Tr", "Wisdom"))},
    Spec{"Con", ability("con", QT_TRANSLATE_NOOP("wj::Tr", "Constitution"))},
    Spec{"Cha", ability("cha", QT_TRANSLATE_NOOP("wj::Tr", "Charisma"))},
    Spec{"SavingPara", save("save_paralysis", QT_TRANSLATE_NOOP("wj::Tr", "Save: paralysis"))},
    Spec{"SavingRod", save("save_rod", QT_TRANSLATE_NOOP("wj::Tr", "Save: rods"))},
    Spec{"SavingPetri", save("save_petrify", QT_TRANSLATE_NOOP("wj::Tr", "Save: petrifying"))},
    Spec{"SavingBreath", save("save_breath", QT_TRANSLATE_NOOP("wj::Tr", "Save: breath"))},
    Spec{"SavingSpell", save("save_spell", QT_TRANSLATE_NOOP("wj::Tr", "Save: spells"))}};
} // namespace mob

namespace object {
using namespace column;
inline constexpr Column longName =
    line("long", mob::longName.label)
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The sentence that players read where it lies."));
inline constexpr Column action =
    prose("action", QT_TRANSLATE_NOOP("wj::Tr", "Action text"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "What a note says, or what players read when it is used."));
inline constexpr Column type = choice("type", QT_TRANSLATE_NOOP("wj::Tr", "Type"), List::ObjectType, oneByte);
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::ObjectFlag);
inline constexpr Column wear = flags("wear", QT_TRANSLATE_NOOP("wj::Tr", "Worn on"), List::Wear);
inline constexpr Column weight = number("weight", QT_TRANSLATE_NOOP("wj::Tr", "Weight"));
inline constexpr Column cost = number("cost", QT_TRANSLATE_NOOP("wj::Tr", "Cost"));
inline constexpr Column rent = number("rent", QT_TRANSLATE_NOOP("wj::Tr", "Rent"));
inline constexpr Column level = number("level", QT_TRANSLATE_NOOP("wj::Tr", "Level"));
inline constexpr Column timer = number("timer", QT_TRANSLATE_NOOP("wj::Tr", "Timer"));
inline constexpr Column location =
    choice("location", QT_TRANSLATE_NOOP("wj::Tr", "Applies to"), List::Apply, oneByte);
inline constexpr Column modifier = number("modifier", QT_TRANSLATE_NOOP("wj::Tr", "By"), oneByte);

inline constexpr Column spare = number("value", nullptr).in("values");
inline constexpr Column hours =
    number("hours", QT_TRANSLATE_NOOP("wj::Tr", "Hours"))
        .in("values")
        .explained(
            QT_TRANSLATE_NOOP("wj::Tr", "How long it burns or fills. A light with -1 never goes out."));
inline constexpr Column spellLevel =
    number("spell_level", QT_TRANSLATE_NOOP("wj::Tr", "Spell level")).in("values");
inline constexpr Column spell =
    choice("spell", QT_TRANSLATE_NOOP("wj::Tr", "Spell"), List::Spell).in("values");
inline constexpr Column secondSpell =
    choice("spell_2", QT_TRANSLATE_NOOP("wj::Tr", "Second spell"), List::Spell).in("values");
inline constexpr Column thirdSpell =
    choice("spell_3", QT_TRANSLATE_NOOP("wj::Tr", "Third spell"), List::Spell).in("values");
inline constexpr Column capacity = number("capacity", QT_TRANSLATE_NOOP("wj::Tr", "Capacity")).in("values");
inline constexpr Column charges = number("charges", QT_TRANSLATE_NOOP("wj::Tr", "Charges")).in("values");
inline constexpr Column diceCount = number("dice", QT_TRANSLATE_NOOP("wj::Tr", "Dice")).in("values");
inline constexpr Column diceSides = number("sides", QT_TRANSLATE_NOOP("wj::Tr", "Sides")).in("values");
inline constexpr Column attack =
    choice("attack", QT_TRANSLATE_NOOP("wj::Tr", "Attack"), List::Attack).in("values");
inline constexpr Column occupied = number("occupied", QT_TRANSLATE_NOOP("wj::Tr", "Occupied")).in("values");
inline constexpr Column protection =
    number("protection", QT_TRANSLATE_NOOP("wj::Tr", "Protection")).in("values");
inline constexpr Column lid =
    flags("lid", QT_TRANSLATE_NOOP("wj::Tr", "Lid"), List::ContainerFlag).in("values");
inline constexpr Column key = vnum("key", QT_TRANSLATE_NOOP("wj::Tr", "Key"), Kind::Object).in("values");
inline constexpr Column contents = number("contents", QT_TRANSLATE_NOOP("wj::Tr", "Contents")).in("values");
inline constexpr Column liquid =
    choice("liquid", QT_TRANSLATE_NOOP("wj::Tr", "Liquid"), List::Liquid).in("values");
inline constexpr Column poisoned =
    choice("poisoned", QT_TRANSLATE_NOOP("wj::Tr", "Poisoned"), List::YesNo).in("values");
inline constexpr Column coins = number("coins", QT_TRANSLATE_NOOP("wj::Tr", "Coins")).in("values");
} // namespace object

namespace shop {
using namespace column;
inline constexpr Column product =
    vnum("products", QT_TRANSLATE_NOOP("wj::Tr", "Sells"), Kind::Object)
        .explained(QT_TRANSLATE_NOOP("wj::Tr",
                                     "These never run out, once a reset has given the keeper one of each."));
inline constexpr Column buyProfit{.key = "buy_profit",
                                  .label = QT_TRANSLATE_NOOP("wj::Tr", "Sells at"),
                                  .type = Column::Decimal,
                                  .help = QT_TRANSLATE_NOOP("wj::Tr", "Times the object’s cost.")};
inline constexpr Column sellProfit{.key = "sell_profit",
                                   .label = QT_TRANSLATE_NOOP("wj::Tr", "Buys at"),
                                   .type = Column::Decimal,
                                   .help = buyProfit.help};
inline constexpr Column buys =
    choice("type", QT_TRANSLATE_NOOP("wj::Tr", "Type"), List::ObjectType, notNegative);
inline constexpr Column buyWords = line("keywords", QT_TRANSLATE_NOOP("wj::Tr", "Keywords"));
constexpr Column message(const char *key, const char *label)
{
    return line(key, label)
        .in("messages")
        .explained(QT_TRANSLATE_NOOP(
            "wj::Tr",
            "It starts with %s, for the player. Only the last two may then have %d, for the price."));
}
inline constexpr std::array messages{message("not_stocked", QT_TRANSLATE_NOOP("wj::Tr", "Not in stock")),
                                     message("not_carried", QT_TRANSLATE_NOOP("wj::Tr", "Not carried")),
                                     message("not_bought", QT_TRANSLATE_NOOP("wj::Tr", "Not wanted")),
                                     message("keeper_poor", QT_TRANSLATE_NOOP("wj::Tr", "Keeper too poor")),
                                     message("player_poor", QT_TRANSLATE_NOOP("wj::Tr", "Player too poor")),
                                     message("sold", QT_TRANSLATE_NOOP("wj::Tr", "On selling")),
                                     message("bought", QT_TRANSLATE_NOOP("wj::Tr", "On buying"))};
inline constexpr Column temper = choice("temper", QT_TRANSLATE_NOOP("wj::Tr", "Temper"), List::Temper);
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::ShopFlag);
inline constexpr Column keeper = vnum("keeper", QT_TRANSLATE_NOOP("wj::Tr", "Keeper"), Kind::Mob);
inline constexpr Column refuses = flags("refuses", QT_TRANSLATE_NOOP("wj::Tr", "Refuses"), List::Customer);
inline constexpr Column place = vnum("rooms", QT_TRANSLATE_NOOP("wj::Tr", "Rooms"), Kind::Room);
inline constexpr std::array hours{
    number("opens", QT_TRANSLATE_NOOP("wj::Tr", "Opens")).in("hours"),
    number("closes", QT_TRANSLATE_NOOP("wj::Tr", "Closes")).in("hours"),
    number("reopens", QT_TRANSLATE_NOOP("wj::Tr", "Opens again")).in("hours"),
    number("recloses", QT_TRANSLATE_NOOP("wj::Tr", "Closes again")).in("hours")};
} // namespace shop

namespace script {
using namespace column;
inline constexpr Column attach = choice("attach", reset::attach.label, List::Attach, {0, 2});
/// By what it belongs to.
inline constexpr std::array events{flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Runs on"), List::MobEvent),
                                   flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Runs on"), List::ObjectEvent),
                                   flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Runs on"), List::RoomEvent)};
inline constexpr Column amount =
    number("number", QT_TRANSLATE_NOOP("wj::Tr", "Number"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "For most events, the chance in a hundred that it runs."));
inline constexpr Column argument =
    line("argument", QT_TRANSLATE_NOOP("wj::Tr", "Argument"))
        .explained(QT_TRANSLATE_NOOP("wj::Tr", "The command or words that it waits for."));
inline constexpr Column commands{"commands", QT_TRANSLATE_NOOP("wj::Tr", "Script"), Column::Script};
} // namespace script

namespace quest {
using namespace column;
inline constexpr Column summary = line("description", QT_TRANSLATE_NOOP("wj::Tr", "Summary"));
inline constexpr Column accept = prose("accept", QT_TRANSLATE_NOOP("wj::Tr", "On accepting"));
inline constexpr Column complete = prose("complete", QT_TRANSLATE_NOOP("wj::Tr", "On completing"));
inline constexpr Column quit = prose("quit", QT_TRANSLATE_NOOP("wj::Tr", "On giving up"));
inline constexpr Column type = choice("type", QT_TRANSLATE_NOOP("wj::Tr", "Type"), List::QuestType);
inline constexpr Column master = vnum("master", QT_TRANSLATE_NOOP("wj::Tr", "Master"), Kind::Mob);
inline constexpr Column bits = flags("flags", QT_TRANSLATE_NOOP("wj::Tr", "Flags"), List::QuestFlag);
inline constexpr Column targetObject =
    vnum("target", QT_TRANSLATE_NOOP("wj::Tr", "Target object"), Kind::Object);
inline constexpr Column targetRoom = vnum("target", QT_TRANSLATE_NOOP("wj::Tr", "Target room"), Kind::Room);
inline constexpr Column targetMob = vnum("target", QT_TRANSLATE_NOOP("wj::Tr", "Target mobile"), Kind::Mob);
inline constexpr Column previous =
    vnum("previous", QT_TRANSLATE_NOOP("wj::Tr", "Previous quest"), Kind::Quest);
inline constexpr Column next = vnum("next", QT_TRANSLATE_NOOP("wj::Tr", "Next quest"), Kind::Quest);
inline constexpr Column prerequisite =
    vnum("prerequisite", QT_TRANSLATE_NOOP("wj::Tr", "Needs"), Kind::Object);
inline constexpr std::array values{
    number("points", QT_TRANSLATE_NOOP("wj::Tr", "Points")).in("values"),
    number("penalty", QT_TRANSLATE_NOOP("wj::Tr", "Penalty")).in("values"),
    number("min_level", zone::minLevel.label).in("values"),
    number("max_level", zone::maxLevel.label).in("values"),
    number("time", QT_TRANSLATE_NOOP("wj::Tr", "Time limit")).in("values"),
    vnum("return_to", QT_TRANSLATE_NOOP("wj::Tr", "Return to"), Kind::Mob).in("values"),
    number("quantity", QT_TRANSLATE_NOOP("wj::Tr", "Quantity")).in("values")};
inline constexpr Column reward = vnum("reward", QT_TRANSLATE_NOOP("wj::Tr", "Reward"), Kind::Object);
} // namespace quest

/// What an object's four values mean, by the meaning of its type.
std::array<const Column *, 4> valueColumns(int type);
const Column &targetColumn(int questType);
/// The numbers that follow a reset's `if`. Empty for a letter that tbaMUD does not know.
std::span<const Column *const> argumentColumns(char letter);
/// Null unless it is an E-spec's.
const mob::Spec *specOf(const Column &column);
/// The letters after each `%`.
QString codesIn(QStringView text);
/// False for a shop's message that the server drops for its `%` codes.
bool isSoundMessage(const Column &message, QStringView text);
/// Whether these flags must be written as a number.
bool isMaskOnly(const Column &column);

} // namespace wj::circle
