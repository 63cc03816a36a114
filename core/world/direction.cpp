#include "core/world/direction.h"

#include "core/text/result.h"

namespace wj {
namespace {

struct DirectionFacts
{
    QStringView shortName;
    QStringView longName;
    const char *label;
    QPoint step;
};

constexpr std::array<DirectionFacts, allDirections.size()> directionFacts{{
    {u"N", u"north", QT_TRANSLATE_NOOP("wj::Tr", "North"), {0, -1}},
    {u"NE", u"northeast", QT_TRANSLATE_NOOP("wj::Tr", "Northeast"), {1, -1}},
    {u"E", u"east", QT_TRANSLATE_NOOP("wj::Tr", "East"), {1, 0}},
    {u"SE", u"southeast", QT_TRANSLATE_NOOP("wj::Tr", "Southeast"), {1, 1}},
    {u"S", u"south", QT_TRANSLATE_NOOP("wj::Tr", "South"), {0, 1}},
    {u"SW", u"southwest", QT_TRANSLATE_NOOP("wj::Tr", "Southwest"), {-1, 1}},
    {u"W", u"west", QT_TRANSLATE_NOOP("wj::Tr", "West"), {-1, 0}},
    {u"NW", u"northwest", QT_TRANSLATE_NOOP("wj::Tr", "Northwest"), {-1, -1}},
    {u"U", u"up", QT_TRANSLATE_NOOP("wj::Tr", "Up"), {}},
    {u"D", u"down", QT_TRANSLATE_NOOP("wj::Tr", "Down"), {}},
}};

} // namespace

std::optional<Direction> directionFrom(QStringView word)
{
    for (const Direction direction : allDirections) {
        const DirectionFacts &facts = directionFacts[int(direction)];
        const QStringView name = word.size() == facts.shortName.size() ? facts.shortName : facts.longName;
        if (word.size() == name.size() && word.compare(name, Qt::CaseInsensitive) == 0)
            return direction;
    }
    return std::nullopt;
}

QString shortName(Direction direction)
{
    return directionFacts[int(direction)].shortName.toString();
}

QString longName(Direction direction)
{
    return directionFacts[int(direction)].longName.toString();
}

QString directionLabel(Direction direction)
{
    return Tr::tr(directionFacts[int(direction)].label);
}

Direction opposite(Direction direction)
{
    if (direction >= Direction::Up)
        return direction == Direction::Up ? Direction::Down : Direction::Up;
    return Direction((int(direction) + 4) % 8);
}

QPoint stepOf(Direction direction)
{
    return directionFacts[int(direction)].step;
}

} // namespace wj
