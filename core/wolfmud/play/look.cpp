#include "core/wolfmud/play/look.h"

#include "core/wolfmud/zone/combat.h"

namespace wj::wolfmud {
namespace {

QString spokenList(QStringList names)
{
    const QString last = names.takeLast();
    return names.isEmpty() ? last : names.join(u", ") + u" and "_s + last;
}

} // namespace

QList<std::pair<Direction, RecordAddress>> waysFrom(const World &world, RecordAddress room)
{
    QList<std::pair<Direction, RecordAddress>> ways;
    for (const Exit &exit : zoneOf(world[room.document]).exits(room.record)) {
        const RecordAddress target = follow(world, room.document, exit);
        if (target.isValid()
            && (target.document == room.document || !zoneOf(world[target.document]).isDisabled()))
            ways.append({exit.direction, target});
    }
    return ways;
}

Message look(const World &world, RecordAddress room, int columns)
{
    const Zone &zone = zoneOf(world[room.document]);
    Occupants occupants;
    for (const Placement &thing : zone[room.record].contents) {
        if (!thing.isOutOfPlay && !zone.has(thing.record, u"Narrative"))
            occupants.things.append(zone.name(thing.record));
    }
    return look(world, room, occupants, columns);
}

// The game's own words are not translated: this shows what its players read.
Message look(const World &world, RecordAddress room, const Occupants &occupants, int columns)
{
    const Zone &zone = zoneOf(world[room.document]);
    Message message{{fold(u'[' + zone.name(room.record) + u']', columns) + u'\n', Phrase::Cyan},
                    {fold(zone.description(room.record), columns) + u"\n\n"_s}};
    for (const auto &[names, colour] :
         {std::pair(occupants.players, Phrase::Green), std::pair(occupants.things, Phrase::Yellow)}) {
        for (const QString &name : names)
            message.append({fold(u"You see %1 here."_s.arg(name), columns) + u'\n', colour});
    }
    if (!occupants.players.isEmpty() || !occupants.things.isEmpty())
        message.append({u"\n"_s});

    QStringList ways;
    for (const auto &[direction, target] : waysFrom(world, room))
        ways.append(longName(direction));
    if (ways.isEmpty())
        return message << Phrase{u"You see no obvious exits."_s, Phrase::Cyan};
    const QString lead = u"You see exits:"_s;
    const QString exits =
        fold(lead + u' ' + ways.join(u", "), columns - 2); // a message's last line is narrower
    return message << Phrase{exits.first(lead.size()), Phrase::Cyan} << Phrase{exits.sliced(lead.size())};
}

QString equipmentText(const Zone &zone, int record)
{
    QHash<QString, QStringList> names;
    QSet<int> told; // a thing that is used in two ways is named once
    for (const Equipment &item : equipmentOf(zone, record)) {
        if (item.state == Equipment::InUse && !told.contains(item.record)) {
            told.insert(item.record);
            names[item.field].append(zone.name(item.record));
        }
    }
    QString text;
    if (names.contains(u"Wearing"_s))
        text += u" They are wearing %1."_s.arg(spokenList(names[u"Wearing"_s]));
    QStringList inHand;
    for (const QString &field : {u"Holding"_s, u"Wielding"_s}) {
        if (names.contains(field))
            inHand.append(field.toLower() + u' ' + spokenList(names[field]));
    }
    if (!inHand.isEmpty())
        text += u" They are %1."_s.arg(inHand.join(u" while "));
    return text;
}

Message describe(const Zone &zone, int record, int columns)
{
    return {{fold(zone.name(record), columns) + u'\n', Phrase::Yellow},
            {fold((zone.description(record) + equipmentText(zone, record)).trimmed(), columns)}};
}

} // namespace wj::wolfmud
