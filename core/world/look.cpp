#include "core/world/look.h"

#include "core/zone/combat.h"

#include <QRegularExpression>

namespace wj {
namespace {

int columnsOf(QStringView word)
{
    static const QRegularExpression colourCode(uR"(\x1b\[[0-9;]*m)"_s);
    const QString visible = word.contains(u'\x1b') ? word.toString().remove(colourCode) : word.toString();
    return int(std::ranges::count_if(visible.toUcs4(), [](char32_t point) { return !QChar::isMark(point); }));
}

QString spokenList(QStringList names)
{
    const QString last = names.takeLast();
    return names.isEmpty() ? last : names.join(u", ") + u" and "_s + last;
}

} // namespace

QString fold(const QString &text, int columns)
{
    QStringList lines;
    for (const QStringView paragraph : QStringView(text).split(u'\n')) {
        int used =
            int(std::ranges::find_if(paragraph, [](QChar unit) { return unit != u' '; }) - paragraph.begin());
        lines.append(QString(used, u' '));
        bool isFirst = true;
        for (const QStringView word : paragraph.split(u' ', Qt::SkipEmptyParts)) {
            const int width = columnsOf(word);
            if (std::exchange(isFirst, false)) {
                used += width;
            } else if (used + 1 + width > columns) {
                lines.append(QString());
                used = width;
            } else {
                lines.last() += u' ';
                used += 1 + width;
            }
            lines.last() += word;
        }
    }
    return lines.join(u'\n').replace(u'␠', u' ');
}

QList<std::pair<Direction, RecordId>> waysFrom(const World &world, RecordId room)
{
    QList<std::pair<Direction, RecordId>> ways;
    for (const Exit &exit : world[room.document].zone().exits(room.record)) {
        const RecordId target = world.follow(room.document, exit);
        if (target.isValid()
            && (target.document == room.document || !world[target.document].zone().isDisabled()))
            ways.append({exit.direction, target});
    }
    return ways;
}

Message look(const World &world, RecordId room, int columns)
{
    const Zone &zone = world[room.document].zone();
    Occupants occupants;
    for (const Placement &thing : zone[room.record].contents) {
        if (!thing.isOutOfPlay && !zone.has(thing.record, u"Narrative"))
            occupants.things.append(zone.name(thing.record));
    }
    return look(world, room, occupants, columns);
}

// The game's own words are not translated: this shows what its players read.
Message look(const World &world, RecordId room, const Occupants &occupants, int columns)
{
    const Zone &zone = world[room.document].zone();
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

QString terminalText(const Message &message, bool isColoured)
{
    static const QStringList codes{{}, u"\x1b[36m"_s, u"\x1b[32m"_s, u"\x1b[33m"_s};
    QString text;
    for (const auto &[words, colour] : message)
        text += isColoured && colour != Phrase::Plain ? codes[colour] + printable(words) + u"\x1b[0m"_s
                                                      : printable(words);
    return text;
}

} // namespace wj
