#include "core/play/play_rules.h"

#include "core/world/rooms.h"

namespace wj::play {

Message PlayRules::look(const Player &player, const QStringList &company) const
{
    Message message = m_world.game().preview(m_world, m_world.locate(player.room));
    for (const QString &name : company)
        message.append({u"\n%1 is here."_s.arg(name), Phrase::Green});
    return message;
}

Result<RecordAddress> PlayRules::wayOut(const Player &player, Direction direction) const
{
    const RecordAddress target =
        wayOf(m_world, m_world.locate(player.room), direction).value_or(Way()).target;
    if (!target.isValid())
        return refuse(u"You can't go %1."_s.arg(longName(direction)));
    return target;
}

} // namespace wj::play
