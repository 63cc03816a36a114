#include "core/circle/edits/levels.h"

#include "core/circle/edits/fields.h"

namespace wj::circle {
namespace {

QList<NewText> numbersForLevel(const World &world, RecordAddress address)
{
    constexpr int highestLevel = 34;
    const Record record = recordAt(world, address);
    const int level = std::clamp(record.number(mob::level), 1, highestLevel);
    QList<NewText> texts;
    const auto give = [&](const Column &column, const QString &text) {
        texts.append({address, QString::fromLatin1(column.key), text});
    };
    give(mob::hitPoints, u"%1d%1+%2"_s.arg(level / 5).arg(level * 10));
    give(mob::damage, u"%1d%2+%3"_s.arg(std::max(1, level / 6)).arg(std::max(2, level / 6)).arg(level / 6));
    give(mob::thac0, QString::number(20 - level / 3));
    give(mob::armour, QString::number((100 - level * 6) / 10));
    give(mob::experience, QString::number(level * level * 100));
    give(mob::gold, QString::number(level * 10));
    // Other games may not read these lines.
    for (const auto &[name, column] : mob::specs) {
        const bool isAbility = column.usual != 0;
        if (catalogOf(world).habits().isTba() && (isAbility || column.array))
            give(column, QString::number(isAbility ? std::clamp(level * 2 / 3, 11, 18) : level / 4));
    }
    return texts;
}

} // namespace

Result<Edit> rollForLevel(const World &world, RecordAddress mob)
{
    Draft draft(world);
    for (const NewText &text : numbersForLevel(world, mob))
        draft.apply(setOneField(draft.world(), text));
    return draft.result();
}

bool followsLevel(const World &world, RecordAddress mob)
{
    const auto isSo = [&](const NewText &text) { return fieldText(world, mob, text.field) == text.text; };
    const QList<NewText> ofNewMobile{{mob, u"level"_s, u"1"_s},      {mob, u"hp"_s, u"1d8+10"_s},
                                     {mob, u"damage"_s, u"1d2+0"_s}, {mob, u"thac0"_s, u"20"_s},
                                     {mob, u"ac"_s, u"9"_s},         {mob, u"gold"_s, u"10"_s},
                                     {mob, u"exp"_s, u"100"_s}};
    return std::ranges::all_of(ofNewMobile, isSo) || std::ranges::all_of(numbersForLevel(world, mob), isSo);
}

} // namespace wj::circle
