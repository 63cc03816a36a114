#include "core/map/rows/cell_row.h"

#include "core/text/lists.h"

#include <algorithm>

namespace wj::rows {
namespace {

template <typename Number>
std::optional<int> wholeNumber(QStringView text)
{
    bool isRead = false;
    const int number = text.trimmed().toInt(&isRead);
    return isRead && Number(number) == number ? std::optional(number) : std::nullopt;
}

const QString &neutralOf(int field)
{
    static const QStringList neutral = u"None|-1|-1|-1|-1|-1||False|False|||-1|-1||None|-1"_s.split(u'|');
    return neutral[field];
}

/// The game takes a name in any letter case, or its number. Negative if it is neither.
int choiceIn(const QStringList &choices, QStringView word)
{
    const std::optional<int> number = wholeNumber<int>(word);
    return number ? (*number < 0 ? int(choices.size()) : *number)
                  : int(choices.indexOf(word.trimmed(), 0, Qt::CaseInsensitive));
}

} // namespace

QString Row::nameOf(int column)
{
    static const QStringList names =
        u"description segue lock notes teleport portal singleCustomer pvpEnabled mailbox"_s.split(u' ');
    return names[column];
}

std::optional<std::pair<Row::Column, QString>> Row::fault() const
{
    if (isHidden())
        return std::nullopt;
    if (!values[Segue].isEmpty() && !Link::read(values[Segue]))
        return {
            {Segue, Tr::tr("The link “%1” is not six whole numbers, land|map|x|y|z|height, with the first "
                           "four between -32768 and 32767.")
                        .arg(values[Segue])}};
    if (const QString cause = rows::Lock(values[Lock]).fault(); !cause.isEmpty())
        return {{Lock, cause}};
    for (int flag = Teleport; flag < Columns; ++flag) {
        if (!values[flag].isEmpty() && !is(Column(flag)))
            return {{Column(flag),
                     Tr::tr("The flag %1 is %2, and must be on or off.").arg(nameOf(flag), values[flag])}};
    }
    return std::nullopt;
}

QString placeText(MapPosition position)
{
    return u"%1,%2,%3"_s.arg(position.cell.x()).arg(position.cell.y()).arg(position.z);
}

std::optional<Link> Link::read(const QString &text)
{
    std::array<int, 6> numbers{};
    size_t count = 0;
    for (const QStringView part : qTokenize(text, u'|')) {
        const std::optional<int> number = count < 4 ? wholeNumber<qint16>(part) : wholeNumber<int>(part);
        if (!number)
            break;
        numbers[count++] = *number;
        if (count == numbers.size())
            return Link{{numbers[0], numbers[1]}, {{numbers[2], numbers[3]}, numbers[4]}, numbers[5]};
    }
    return std::nullopt;
}

QString Link::text() const
{
    return u"%1|%2|%3|%4"_s.arg(number.land)
        .arg(number.map)
        .arg(placeText(target).replace(u',', u'|'))
        .arg(height);
}

bool Link::leadsTo(MapNumber map, bool isOwn) const
{
    return number.map < 0
               ? isOwn
               : number.map == map.map && (number.land == map.land || number.land < 0 || map.land < 0);
}

QStringList Lock::choices(Field field)
{
    // In the game's order, which gives them their numbers.
    static const QHash<Field, QStringList> lists{
        {Kinds, u"None Door ClassType DailyCycle LunarCycle Level Key Flag Alignment"_s.split(u' ')},
        {Classes,
         u"None Fighter Thaumaturge Wizard Martial_Artist Thief Knight Ravager Sorcerer Druid Ranger "
         "Berserker Shaman All"_s.split(u' ')},
        {Times, u"Morning Afternoon Evening Night"_s.split(u' ')},
        {Moons, u"New Waxing_Crescent Full Waning_Crescent"_s.split(u' ')},
        {Alignments, u"None Lawful Neutral Chaotic Evil Amoral ChaoticEvil"_s.split(u' ')}};
    return lists.value(field);
}

QString Lock::operator[](Field field) const
{
    return m_fields.value(field, neutralOf(field));
}

void Lock::set(Field field, const QString &text)
{
    const QString value = text.isEmpty() ? neutralOf(field) : text;
    if (value == (*this)[field])
        return;
    while (m_fields.size() <= field)
        m_fields.append(neutralOf(int(m_fields.size())));
    m_fields[field] = value;
    while (!m_fields.isEmpty() && m_fields.size() <= Fields
           && m_fields.last() == neutralOf(int(m_fields.size()) - 1))
        m_fields.removeLast();
}

QStringList Lock::chosen(Field field) const
{
    const QStringList all = choices(field);
    QStringList names;
    for (const QString &word : m_fields.value(field).split(u',', Qt::SkipEmptyParts))
        names.append(all.value(choiceIn(all, word)));
    names.removeAll(QString());
    return names;
}

QList<Lock::Kind> Lock::kinds() const
{
    const QList<Kind> all =
        mapped(chosen(Kinds), [](const QString &name) { return Kind(choices(Kinds).indexOf(name)); });
    return all.contains(ByNothing) ? QList<Kind>() : all;
}

std::optional<MapPosition> Lock::refusal() const
{
    const auto number = [this](Field field) { return wholeNumber<int>((*this)[field]).value_or(-1); };
    if (number(RefusalX) <= 0)
        return std::nullopt;
    return MapPosition{{number(RefusalX), number(RefusalY)}, number(RefusalZ)};
}

void Lock::setRefusal(std::optional<MapPosition> position)
{
    const MapPosition place = position.value_or(MapPosition{{-1, -1}, -1});
    set(RefusalX, QString::number(place.cell.x()));
    set(RefusalY, QString::number(place.cell.y()));
    set(RefusalZ, QString::number(place.z));
}

QString Lock::fault() const
{
    for (int field = 0; field < std::min<int>(int(m_fields.size()), Fields); ++field) {
        const QString &text = m_fields[field];
        const auto faulty = [&](const QString &wanted) {
            return Tr::tr("Field %1 of the lock is “%2”, and must be %3.")
                .arg(QString::number(field + 1), text, wanted);
        };
        if (const QStringList all = choices(Field(field)); !all.isEmpty()) {
            if (std::ranges::any_of(text.split(u','),
                                    [&](const QString &word) { return choiceIn(all, word) < 0; }))
                return faulty(Tr::tr("some of %1").arg(commaList(all)));
        } else if (field == IsHeld || field == IsWorn) {
            if (!QStringList{u"true"_s, u"false"_s}.contains(text.trimmed(), Qt::CaseInsensitive))
                return faulty(Tr::tr("True or False"));
        } else if (neutralOf(field) == u"-1") {
            if (!(field == RefusalX || field == RefusalY ? wholeNumber<qint16>(text)
                                                         : wholeNumber<int>(text)))
                return faulty(Tr::tr("a whole number, or -1"));
        }
    }
    return {};
}

} // namespace wj::rows
