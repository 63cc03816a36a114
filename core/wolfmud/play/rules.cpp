#include "core/wolfmud/play/rules.h"

#include "core/edits/transfer.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/play/turn.h"

#include <QRegularExpression>

namespace wj::wolfmud {

Message PlayRules::look(const play::Player &player, const QStringList &company) const
{
    Occupants occupants{company};
    for (const Object &thing : m_stage.contents(Object::room(player.room))) {
        if (!m_stage.has(thing, u"Narrative"))
            occupants.things.append(m_stage.name(thing));
    }
    if (company.size() + 1 >= play::crowdSize)
        occupants = {{u"a crowd"_s}};
    return wolfmud::look(world(), world().locate(player.room), occupants, player.columns);
}

Result<RecordAddress> PlayRules::wayOut(const play::Player &player, Direction direction) const
{
    const Object room = Object::room(player.room);
    const auto ways = waysFrom(world(), world().locate(player.room));
    const auto way = std::ranges::find(ways, direction, &std::pair<Direction, RecordAddress>::first);
    const QString refusal = u"You can't go "_s + longName(direction);
    if (way == ways.end())
        return refuse(refusal + u'.');
    const auto blockedBy = [&](const Object &blocker) {
        const bool isNameless = blocker == room || m_stage.name(blocker).isEmpty();
        return refuse(u"%1, %2 is blocking your way."_s.arg(refusal, isNameless ? u"something"_s
                                                                                : m_stage.theName(blocker)));
    };
    if (const auto barrier = m_stage.barrier(room, direction))
        return blockedBy(*barrier);
    for (const auto &[side, door] : m_stage.doors(room)) {
        if (side == direction && !m_stage.isOpen(door))
            return blockedBy(door);
    }
    return way->second;
}

bool PlayRules::run(play::Turn &turn)
{
    return Turn(turn, m_stage).run();
}

QStringList PlayRules::verbs() const
{
    return Turn::verbs();
}

RecordAddress PlayRules::thingNamed(const play::Player &player, const QString &name) const
{
    const Object room = Object::room(player.room);
    QList<Object> atHand = m_stage.contents(room);
    for (const auto &[side, door] : m_stage.doors(room))
        atHand.append(door);
    QStringList words = Turn::wordsOf(name);
    if (words.isEmpty())
        return {};
    const QList<Object> things =
        takeNamed(m_stage, words, atHand + m_stage.contents(Object::body(player.name)));
    return things.isEmpty() || !words.isEmpty() ? RecordAddress() : m_stage.recordOf(things.first());
}

Result<Edit> PlayRules::setField(const World &draft, RecordAddress record, const QString &field,
                                 const QString &text) const
{
    return field.compare(u"Ref", Qt::CaseInsensitive) == 0 ? transfer::setKey(draft, record, text)
                                                           : draft.game().set(draft, record, field, text);
}

QStringList PlayRules::words(const play::Player &player, bool isVerb) const
{
    static const QRegularExpression gap(uR"([\s+:]+)"_s);
    const Object room = Object::room(player.room);
    QStringList words;
    for (const Object &thing :
         QList<Object>{room} + m_stage.contents(room) + m_stage.contents(Object::body(player.name))) {
        if (!isVerb) {
            words += (m_stage.value(thing, u"Alias") + u' ' + m_stage.value(thing, u"Aliases"))
                         .toLower()
                         .split(gap, Qt::SkipEmptyParts);
        } else if (const RecordAddress record = m_stage.recordOf(thing); record.isValid()) {
            for (const QString &field : world()[record.document].jar()[record.record].names()) {
                if (field.startsWith(u"Cmd_", Qt::CaseInsensitive))
                    words.append(field.sliced(4).toLower());
            }
        }
    }
    return words;
}

} // namespace wj::wolfmud
