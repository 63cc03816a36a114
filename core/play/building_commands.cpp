#include "core/edits/digging.h"
#include "core/play/turn.h"

#include <QRegularExpression>

namespace wj::play {

RecordAddress Turn::recordNamed(const QString &name) const
{
    const QString words = name.simplified();
    return words.isEmpty() || words.compare(u"here", Qt::CaseInsensitive) == 0
               ? m_session.world().locate(m_player.room)
               : m_session.m_rules->thingNamed(m_player, words);
}

bool Turn::build(const QString &title, const Result<Edit> &edit)
{
    const bool isDone = edit && m_session.m_build(title, *edit);
    reply(edit.error_or(isDone ? u"Done."_s
                               : u"The host is in the middle of something. Try again in a moment."_s));
    return isDone;
}

void Turn::dig()
{
    const auto direction = directionFrom(m_rest.section(u' ', 0, 0));
    if (!direction)
        return reply(u"Dig which way? For example: @dig north Wine cellar"_s);
    const QString name = m_rest.section(u' ', 1).trimmed();
    if (build(Tr::tr("Dig"),
              digNamedRoom(m_session.world(), recordNamed({}), *direction, name).transform(editIn)))
        go(*direction);
}

void Turn::describe()
{
    // A mistyped name must not overwrite the room's description, so only prose may hold an equals sign.
    static const QRegularExpression prose(uR"([,.;:!?]\s+\S)"_s);
    const QString lead = m_rest.section(u'=', 0, 0).simplified();
    const bool hasName =
        m_rest.contains(u'=') && (!lead.contains(prose) || recordNamed(lead.section(u' ', -1)).isValid());
    const RecordAddress record = recordNamed(hasName ? lead : QString());
    if (!record.isValid())
        return reply(u"You see no '%1' here. For the room, write: @describe here = TEXT"_s.arg(lead));
    const QString text = hasName ? m_rest.section(u'=', 1).trimmed() : m_rest;
    if (text.isEmpty())
        return reply(u"Describe it how? For example: @describe Dust lies on everything."_s);
    const World &world = m_session.world();
    build(Tr::tr("Describe"),
          m_session.m_rules->setField(world, record, world.game().traits().proseField, text));
}

void Turn::set()
{
    const QString lead = m_rest.section(u'=', 0, 0).simplified();
    if (!m_rest.contains(u'=') || lead.isEmpty())
        return reply(u"Set what? For example: @set lamp name = a brass lamp"_s);
    const QString field = lead.section(u' ', -1);
    const QString name = lead.chopped(field.size()).trimmed();
    const RecordAddress record = recordNamed(name);
    if (!record.isValid())
        return reply(u"You see no '%1' here."_s.arg(name));
    build(Tr::tr("Set %1").arg(field),
          m_session.m_rules->setField(m_session.world(), record, field, m_rest.section(u'=', 1).trimmed()));
}

void Turn::create()
{
    if (m_rest.isEmpty())
        return reply(u"Create what? For example: @create a brass lamp"_s);
    const Game &game = m_session.world().game();
    const RecordAddress room = recordNamed({});
    const Result<Created> item = game.create(m_session.world(), room, RecordKind::Item);
    Draft draft(m_session.world());
    draft.apply(item.transform(editIn));
    if (item)
        draft.apply(m_session.m_rules->setField(draft.world(), item->addressIn(room.document),
                                                game.traits().nameField, m_rest));
    build(Tr::tr("Create"), draft.result());
}

} // namespace wj::play
