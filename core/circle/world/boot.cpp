#include "core/circle/world/boot.h"

#include "core/circle/world/shops.h"

namespace wj::circle {

/// Runs one zone's resets.
class ZoneRehearsal
{
public:
    ZoneRehearsal(const World &world, const Catalog &catalog, Boot &boot, QHash<RecordAddress, int> &copies)
        : m_world(world), m_catalog(catalog), m_boot(boot), m_copies(copies)
    {
    }

    void run(DocumentId id)
    {
        const WorldFile &file = fileOf(m_world, id);
        QList<Step> steps(file.size());
        for (int index = 1; index < file.size(); ++index) {
            const Record reset = file[index];
            const RecordAddress address{id, index};
            Step &step = steps[index];
            if (reset.find(reset::limit))
                step.thing = named(reset, reset.letter() == 'M' ? reset::mob : reset::object);
            step.holder = holderOf(reset);
            step.outcome = carryOut(reset, step, address);
            note(reset, step, address);
        }
        m_boot.m_steps.insert(id, steps);
    }

private:
    RecordAddress named(const Record &reset, const Column &column) const
    {
        return m_catalog.find(column.target, reset.vnum(column));
    }

    RecordAddress newestLoadOf(RecordAddress thing) const
    {
        const QList<RecordAddress> loads = m_boot.loadsOf(thing);
        return loads.isEmpty() ? RecordAddress() : loads.last();
    }

    RecordAddress holderOf(const Record &reset) const
    {
        switch (reset.letter()) {
        case 'G':
        case 'E':
            return m_lastMob;
        case 'P':
            return newestLoadOf(named(reset, reset::container));
        case 'T':
        case 'V':
            if (const int attach = reset.number(reset::attach); attach != ToRoom)
                return attach == ToMob ? m_lastMob : m_lastObject;
            [[fallthrough]];
        default:
            return named(reset, reset::room);
        }
    }

    bool isDisabled(const Record &reset) const
    {
        return std::ranges::any_of(reset.cells(), [this](const Cell &cell) {
            return cell.column->type == Column::Vnum
                   && !m_catalog.resolve(cell.column->target, vnumIn(cell)).isValid();
        });
    }

    Step::Outcome carryOut(const Record &reset, const Step &step, RecordAddress address)
    {
        if (!reset.find(reset::chained))
            return Step::Unknown;
        const bool isSkipped = reset.number(reset::chained) != 0 && !m_hasSucceeded;
        if (isDisabled(reset)) {
            m_hasSucceeded = false;
            return Step::Disabled;
        }
        if (isSkipped)
            return Step::Unchained;
        if (reset.find(reset::limit))
            return load(reset, step, address);
        m_hasSucceeded = true;
        const bool lacksExit =
            reset.letter() == 'D' && step.holder.isValid()
            && !recordAt(m_world, step.holder).block(Part::Exit, reset.number(reset::direction));
        return lacksExit ? Step::NoExit : Step::Ran;
    }

    Step::Outcome load(const Record &reset, const Step &step, RecordAddress address)
    {
        const char letter = reset.letter();
        const bool isGear = letter == 'G' || letter == 'E';
        if (isGear && !m_loadedMob.isValid())
            return Step::NoMob;
        if (m_copies.value(step.thing) >= reset.number(reset::limit)) {
            m_hasSucceeded = false;
            return Step::AtLimit;
        }
        const int slot = reset.number(reset::slot);
        if (letter == 'E' && !m_catalog.habits().keeps(reset::slot, slot))
            return Step::BadSlot;
        ++m_copies[step.thing];
        if (letter == 'P' && m_copies.value(named(reset, reset::container)) == 0)
            return Step::NoContainer;
        m_hasSucceeded = true;
        if (letter == 'M') {
            m_loadedMob = address;
            m_filledSlots.clear();
        }
        if (isGear && m_loadedMob != m_lastMob)
            return Step::WrongMob;
        if (letter == 'E' && m_filledSlots.contains(slot))
            return Step::SlotTaken;
        if (letter == 'E')
            m_filledSlots.append(slot);
        return Step::Ran;
    }

    void note(const Record &reset, const Step &step, RecordAddress address)
    {
        if (reset.letter() == 'M')
            m_lastMob = address;
        else if (reset.find(reset::limit))
            m_lastObject = address;
        if (step.holder.isValid())
            m_boot.m_held[step.holder].append(address);
        if (step.thing.isValid())
            m_boot.m_loads[step.thing].append(address);
    }

    const World &m_world;
    const Catalog &m_catalog;
    Boot &m_boot;
    QHash<RecordAddress, int> &m_copies;
    RecordAddress m_lastMob;   ///< as written
    RecordAddress m_loadedMob; ///< as it turns out
    RecordAddress m_lastObject;
    QList<int> m_filledSlots;
    bool m_hasSucceeded = false;
};

Boot::Boot(const World &world, const Catalog &catalog)
{
    QHash<RecordAddress, int> copies;
    for (const DocumentId id : catalog.files(Kind::Zone) + catalog.unlisted(Kind::Zone))
        ZoneRehearsal(world, catalog, *this, copies).run(id);
    for (const Numbered &numbered : catalog.loaded(Kind::Shop)) {
        const Record shop = recordAt(world, numbered.address);
        if (!m_loads.contains(catalog.find(Kind::Mob, shop.vnum(shop::keeper))))
            continue;
        for (const int room : listedIn(shop, shop::place))
            m_shopRooms.insert(catalog.find(Kind::Room, room));
    }
}

const Boot &bootOf(const World &world)
{
    return catalogOf(world).boot(world);
}

RecordAddress doorReset(const World &world, RecordAddress room, int direction)
{
    RecordAddress found;
    for (const RecordAddress held : bootOf(world).heldBy(room)) {
        if (const Record reset = recordAt(world, held);
            reset.letter() == 'D' && reset.number(reset::direction) == direction)
            found = held;
    }
    return found;
}

int doorState(const World &world, RecordAddress room, int direction)
{
    const RecordAddress reset = doorReset(world, room, direction);
    return reset.isValid() ? recordAt(world, reset).number(reset::state) : Open;
}

QString resetInWords(const World &world, RecordAddress reset)
{
    const Record line = recordAt(world, reset);
    const auto name = [&](const Column &column) {
        return nameAndVnum(world, column.target, line.vnum(column));
    };
    const auto choice = [&](const Column &column) {
        return vocabularyOf(world).nameOf(column.list, line.number(column));
    };
    switch (line.find(reset::chained) ? line.letter() : ' ') {
    case 'M':
        return Tr::tr("Load %1 in %2").arg(name(reset::mob), name(reset::room));
    case 'O':
        return Tr::tr("Load %1 in %2").arg(name(reset::object), name(reset::room));
    case 'G':
        return Tr::tr("Give it %1").arg(name(reset::object));
    case 'E':
        return Tr::tr("Equip it with %1: %2").arg(name(reset::object), choice(reset::slot));
    case 'P':
        return Tr::tr("Put %1 into %2").arg(name(reset::object), name(reset::container));
    case 'D':
        return Tr::tr("Door %1 of %2: %3")
            .arg(choice(reset::direction), name(reset::room), choice(reset::state));
    case 'R':
        return Tr::tr("Remove %1 from %2").arg(name(reset::object), name(reset::room));
    case 'T':
        return Tr::tr("Attach %1: %2").arg(name(reset::script), choice(reset::attach));
    case 'V':
        return Tr::tr("Set the variable %1 to %2").arg(line.text(reset::variable), line.text(reset::value));
    default:
        return line.text(column::unknown);
    }
}

} // namespace wj::circle
