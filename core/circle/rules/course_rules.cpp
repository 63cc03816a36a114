#include "core/check/walkthrough.h"
#include "core/circle/files/mentions.h"
#include "core/circle/rules/rules.h"
#include "core/edits/marks.h"
#include "core/world/rooms.h"

namespace wj::circle {

namespace {

/// The world as a course. A reset stands for the copy that it loads.
class CircleCourse : public check::Course
{
public:
    explicit CircleCourse(const World &world) : Course(world), m_world(world)
    {
        for (const Kind kind : fileKinds) {
            for (const auto &[vnum, address] : m_catalog.loaded(kind))
                add(address, recordAt(world, address));
        }
        if (const int start = named(Kind::Room, m_catalog.config().start); start != never)
            starts.push_back(start);
        for (const marks::Mark &mark : marks::read(world)) {
            if (mark.kind == marks::Kind::Start && mark.spot.record >= 0)
                starts.push_back(numberOf(mark.spot.address()));
        }
    }

    int named(Kind kind, int vnum) const { return numberOf(m_catalog.find(kind, vnum)); }
    int named(const Values &values, const Column &of) const { return named(of.target, values.vnum(of)); }

private:
    void add(RecordAddress address, const Record &record)
    {
        constexpr int deathBit = 1;
        const int own = numberOf(address);
        const bool isRoom = record.kind() == Kind::Room;
        if (isRoom)
            rooms.push_back(own);
        if (isRoom && m_catalog.habits().vocabulary().has(record, room::bits, deathBit))
            escapes.push_back(own);
        for (const Block &block : record.blocks()) {
            if (block.part == Part::Exit)
                addExit(own, block.number, record.in(block));
            else if (block.part == Part::Trigger)
                lead(own, named(record.in(block), column::trigger));
        }
        if (record.kind() == Kind::Quest)
            lead(named(record, quest::master), named(record, quest::reward));
        if (record.kind() == Kind::Trigger)
            addScript(own, fileOf(m_world, address.document).script(address.record));
        while (record.kind() == Kind::Zone && ++address.record < fileOf(m_world, address.document).size())
            addReset(numberOf(address), recordAt(m_world, address), bootOf(m_world)[address]);
    }

    void addReset(int own, const Record &reset, const circle::Step &step)
    {
        constexpr int lockedBit = 3;
        if (!step.holder.isValid() || step.outcome == circle::Step::Disabled)
            return;
        if (reset.letter() == 'D')
            m_doors.insert({numberOf(step.holder), reset.number(reset::direction)},
                           reset.number(reset::state));
        const RecordAddress box = m_catalog.find(Kind::Object, reset.vnum(reset::container));
        const bool isLocked = box.isValid() && recordAt(m_world, box).hasFlag(object::lid, lockedBit);
        lead(numberOf(step.holder), own, isLocked ? named(recordAt(m_world, box), object::key) : -1);
        lead(own, reset.number(reset::limit) > 0 ? numberOf(step.thing) : named(reset, reset::script));
    }

    void addScript(int own, const dg::Script &script)
    {
        for (const dg::Call &call : script.calls) {
            const int room = named(Kind::Room, dg::isNumber(call[0]) ? call[0].toInt() : -1);
            if (call.is("door") && dg::shortens(call[2], "room"))
                lead(room == never ? own : room, named(Kind::Room, call[3].toInt()), own);
            else if (call.is("door"))
                m_openers.insert(room, own);
            // A room that hurts is meant as a trap, and a computed room may be anywhere.
            if (call.is("damage") || (call.is("teleport") && !dg::isNumber(call[1])))
                escapes.push_back(own);
            if (call.is("load") || call.is("transform") || call.is("attach") || call.is("teleport"))
                addEffect(own, script, call.arguments.value(call.is("load") || call.is("teleport") ? 1 : 0));
        }
    }

    /// A computed vnum may be any number that the script has, and who is sent there may be fetched back.
    void addEffect(int own, const dg::Script &script, const dg::Argument &target)
    {
        for (const dg::Argument &one : dg::isNumber(target.text) ? std::vector{target} : script.doubts) {
            if (target.sort >= dg::Sort::MobVnum && dg::isNumber(one.text))
                lead(own, named(kindOf(target.sort), one.text.toInt()));
            if (target.sort == dg::Sort::RoomVnum && one.slot.isEmpty())
                escapes.push_back(named(Kind::Room, one.text.toInt()));
        }
    }

    void addExit(int room, int direction, const Values &exit)
    {
        const int to = named(exit, way::to);
        if (to == never && exit.vnum(way::to) >= 0) // `missing-record` tells of that
            escapes.push_back(room);
        const bool isLocked = exit.number(way::door) != 0 && m_doors.value({room, direction}) == Locked;
        lead(room, to, isLocked ? named(exit, way::key) : -1);
        for (const int script : isLocked ? m_openers.values(room) : QList<int>())
            lead(room, to, script);
    }

    const World &m_world;
    const Catalog &m_catalog = catalogOf(m_world);
    QHash<std::pair<int, int>, int> m_doors; ///< their states, by room and direction
    QMultiHash<int, int> m_openers;          ///< the scripts that change each room's doors
};

} // namespace

void checkCourse(const World &world, const FindingsOf &findingsOf)
{
    const Catalog &catalog = catalogOf(world);
    const CircleCourse course(world);
    if (!catalog.isWhole() || course.starts.empty())
        return;
    const check::Walkthrough walk(course);
    const auto note = [&](QStringView rule, RecordAddress at, const QString &message) {
        findingsOf(at.document).report({rule, Severity::Info}, recordAt(world, at).heading(), message);
    };
    const auto title = [&](int number) { return titleOf(world, course.addressOf(number)); };
    const auto checkLoaded = [&](RecordAddress user, int thing) {
        // A derived game may load things in ways of its own.
        if (thing != CircleCourse::never && !walk.isFound[thing]
            && catalog.habits().dialect() != Dialect::Derived)
            note(u"never-loads", user,
                 Tr::tr("No reset or script loads %1, which players need here.").arg(title(thing)));
    };
    for (const auto &[step, isKeyBeyond] : walk.forced) {
        if (step.needs == CircleCourse::never
            || recordAt(world, course.addressOf(step.needs)).kind() != Kind::Object)
            continue;
        checkLoaded(course.addressOf(step.from), step.needs);
        if (isKeyBeyond)
            note(u"key-locked-in", course.addressOf(step.from),
                 Tr::tr("%1 opens a lock here, but lies behind it. Load it outside.").arg(title(step.needs)));
    }
    for (const auto &[vnum, address] : catalog.loaded(Kind::Quest)) {
        for (const Column *of : {&quest::targetMob, &quest::targetObject, &quest::master})
            checkLoaded(address, course.named(recordAt(world, address), *of));
    }
    for (const int trap : walk.traps)
        note(u"no-way-out", course.addressOf(trap),
             Tr::tr("No exit or script leads back from here. Add one."));
    for (const ZoneRange &zone : catalog.zones()) {
        const DocumentId rooms = zoneAround(world, zone.file).rooms;
        const int count = rooms < 0 ? 0 : world[rooms].records().roomCount();
        const auto reached = std::span(walk.isConnected).subspan(course.numberOf({rooms, 0}), count);
        if (count > 1 && !std::ranges::contains(reached, 1) && !zone.contains(catalog.config().immortalStart))
            note(u"no-way-in", {zone.file, 0}, Tr::tr("No exit or script leads here from the start."));
    }
}

} // namespace wj::circle
