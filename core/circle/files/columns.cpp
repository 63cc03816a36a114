#include "core/circle/files/columns.h"

#include <algorithm>

namespace wj::circle {

std::array<const Column *, 4> valueColumns(int type)
{
    const Column *const spare = &object::spare;
    switch (type) {
    case Light:
        return {spare, spare, &object::hours, spare};
    case Scroll:
    case Potion:
        return {&object::spellLevel, &object::spell, &object::secondSpell, &object::thirdSpell};
    case Wand:
    case Staff:
        return {&object::spellLevel, &object::capacity, &object::charges, &object::spell};
    case Weapon:
        return {spare, &object::diceCount, &object::diceSides, &object::attack};
    case Furniture:
        return {&object::capacity, &object::occupied, spare, spare};
    case Armour:
        return {&object::protection, spare, spare, spare};
    case Container:
        return {&object::capacity, &object::lid, &object::key, spare};
    case Drink:
    case Fountain:
        return {&object::capacity, &object::contents, &object::liquid, &object::poisoned};
    case Food:
        return {&object::hours, spare, spare, &object::poisoned};
    case Money:
        return {&object::coins, spare, spare, spare};
    default:
        return {spare, spare, spare, spare};
    }
}

const Column &targetColumn(int questType)
{
    const QString name = stockNames(List::QuestType).value(questType);
    if (name.endsWith(u"room"))
        return quest::targetRoom;
    return name.endsWith(u"mob") ? quest::targetMob : quest::targetObject;
}

std::span<const Column *const> argumentColumns(char letter)
{
    struct Command
    {
        char letter;
        std::array<const Column *, 3> columns;
    };
    static constexpr std::array<Command, 9> commands{
        {{'M', {&reset::mob, &reset::limit, &reset::room}},
         {'O', {&reset::object, &reset::limit, &reset::room}},
         {'G', {&reset::object, &reset::limit, &reset::unused}},
         {'E', {&reset::object, &reset::limit, &reset::slot}},
         {'P', {&reset::object, &reset::limit, &reset::container}},
         {'D', {&reset::room, &reset::direction, &reset::state}},
         {'R', {&reset::room, &reset::object, &reset::padding}},
         {'T', {&reset::attach, &reset::script, &reset::room}},
         {'V', {&reset::attach, &reset::context, &reset::room}}}};
    const auto found = std::ranges::find(commands, letter, &Command::letter);
    if (found == commands.end())
        return {};
    return found->columns;
}

const mob::Spec *specOf(const Column &column)
{
    const auto found =
        std::ranges::find_if(mob::specs, [&](const mob::Spec &spec) { return &spec.column == &column; });
    return found == mob::specs.end() ? nullptr : &*found;
}

QString codesIn(QStringView text)
{
    QString codes;
    for (qsizetype at = text.indexOf(u'%'); at >= 0; at = text.indexOf(u'%', at + 1)) {
        const QChar code = at + 1 < text.size() ? text[at + 1] : QChar(u' ');
        if (code != u'%')
            codes += code;
    }
    return codes;
}

bool isSoundMessage(const Column &message, QStringView text)
{
    const bool hasPrice = &message == &shop::messages[5] || &message == &shop::messages[6];
    const QString codes = codesIn(text);
    return codes.isEmpty() || codes == u"s" || (hasPrice && codes == u"sd");
}

bool isMaskOnly(const Column &column)
{
    return &column == &object::lid || &column == &shop::bits || &column == &shop::refuses;
}

} // namespace wj::circle
