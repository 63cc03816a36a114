#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// What one reset does when the server starts.
struct Step
{
    enum Outcome : quint8 {
        Ran,
        Unknown,   ///< another game's command
        Disabled,  ///< it names a record that the server cannot find
        Unchained, ///< the command before it failed
        AtLimit,
        NoMob,
        WrongMob, ///< the mobile meant did not load, so an earlier one gets it
        NoContainer,
        BadSlot,
        SlotTaken,
        NoExit,
    };

    Outcome outcome = Ran;
    RecordAddress thing;  ///< the mobile or object that it loads
    RecordAddress holder; ///< the room that it acts on, or the reset that it is meant to add to
};

/// A rehearsal of the first reset of every zone. It says where things load, and why some do not.
class Boot
{
public:
    Boot(const World &world, const Catalog &catalog);

    const Step &operator[](RecordAddress reset) const
    {
        return m_steps.constFind(reset.document)->at(reset.record);
    }
    /// The resets whose holder this room or reset is, in order.
    QList<RecordAddress> heldBy(RecordAddress holder) const { return m_held.value(holder); }
    /// The resets that load this mobile or object.
    QList<RecordAddress> loadsOf(RecordAddress thing) const { return m_loads.value(thing); }
    /// Whether a shop that has a keeper trades in this room.
    bool hasShop(RecordAddress room) const { return m_shopRooms.contains(room); }

private:
    friend class ZoneRehearsal;
    QHash<DocumentId, QList<Step>> m_steps;
    QHash<RecordAddress, QList<RecordAddress>> m_held;
    QHash<RecordAddress, QList<RecordAddress>> m_loads;
    QSet<RecordAddress> m_shopRooms;
};

const Boot &bootOf(const World &world);
/// The last `D` reset of this exit. Not valid if there is none.
RecordAddress doorReset(const World &world, RecordAddress room, int direction);
int doorState(const World &world, RecordAddress room, int direction);
/// A reset as a sentence.
QString resetInWords(const World &world, RecordAddress reset);

} // namespace wj::circle
