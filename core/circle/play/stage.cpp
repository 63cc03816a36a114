#include "core/circle/play/stage.h"

#include "core/circle/edits/exits.h"

namespace wj::circle {

QList<RecordAddress> Stage::contents(const Holder &holder) const
{
    const Boot &boot = bootOf(m_world);
    const auto exists = [&](RecordAddress reset) {
        return reset.isValid() && boot[reset].thing.isValid() && boot[reset].outcome == Step::Ran;
    };
    QList<RecordAddress> things;
    for (const RecordAddress held : boot.heldBy(m_world.locate(holder.record))) {
        if (exists(held)
            && !std::ranges::contains(m_moves, m_world.idOf(held), &std::pair<RecordId, Holder>::first))
            things.prepend(held);
    }
    for (const auto &[id, place] : m_moves) {
        if (place == holder && exists(m_world.locate(id)))
            things.prepend(m_world.locate(id));
    }
    return things;
}

int Stage::slotOf(RecordAddress thing) const
{
    const Record reset = recordAt(m_world, thing);
    const bool hasMoved =
        std::ranges::contains(m_moves, m_world.idOf(thing), &std::pair<RecordId, Holder>::first);
    return reset.letter() == 'E' && !hasMoved ? reset.number(reset::slot) : -1;
}

void Stage::move(RecordAddress thing, const Holder &to)
{
    const RecordId id = m_world.idOf(thing);
    m_moves.removeIf([id](const auto &move) { return move.first == id; });
    m_moves.append({id, to});
}

int Stage::door(RecordAddress room, int direction) const
{
    return m_doors.value({m_world.idOf(room), direction}, doorState(m_world, room, direction));
}

void Stage::setDoor(RecordAddress room, int direction, int state)
{
    m_doors.insert({m_world.idOf(room), direction}, state);
    if (const auto back = exitBack(m_world, room, direction))
        m_doors.insert({m_world.idOf(back->room), back->direction}, state);
}

int Stage::lid(RecordAddress container) const
{
    constexpr int closedBit = 2;
    constexpr int lockedBit = 3;
    const Record item = prototype(container);
    const int shut = vocabularyOf(m_world).has(item, object::lid, lockedBit) ? Locked : Closed;
    return m_lids.value(m_world.idOf(container),
                        vocabularyOf(m_world).has(item, object::lid, closedBit) ? shut : Open);
}

} // namespace wj::circle
