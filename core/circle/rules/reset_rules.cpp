#include "core/circle/rules/rules.h"

namespace wj::circle {

namespace {

class ResetChecker
{
public:
    ResetChecker(FileFindings &findings, int index)
        : m_findings(findings), m_world(findings.world()), m_boot(bootOf(m_world)),
          m_address{findings.id(), index}, m_reset(findings.file()[index]), m_step(m_boot[m_address])
    {
    }

    void run()
    {
        switch (m_step.outcome) {
        case Step::Ran:
            checkSuits();
            if (m_isKnown)
                checkHolder();
            break;
        case Step::Unchained:
            checkChain();
            break;
        case Step::AtLimit:
            if (m_reset.number(reset::limit) <= 0)
                neverRuns(reset::limit,
                          Tr::tr("With a limit of 0 this never loads, nor does what is chained to it."), "1");
            else if (m_isKnown && m_reset.find(reset::room))
                checkLimit();
            break;
        case Step::NoMob:
            misplaces(
                Tr::tr("No mobile has loaded before this, so the server disables it. Move it after an M."));
            break;
        case Step::WrongMob:
            m_findings
                .report({u"reset-misplaces", Severity::Warning}, m_reset.heading(),
                        Tr::tr("The mobile above does not load, and this is not chained to it, so it goes to "
                               "an earlier mobile."))
                .fix = writing(reset::chained, "1");
            break;
        case Step::NoContainer:
            misplaces(Tr::tr("The container has not loaded by now, so the server disables this. Move it "
                             "after the container’s own command."));
            break;
        case Step::SlotTaken:
            misplaces(
                Tr::tr("The mobile has something in this slot already, so the server leaves this nowhere."));
            break;
        case Step::NoExit:
            misplaces(Tr::tr("The room has no exit that way, so the server disables this."));
            break;
        case Step::Unknown:
        case Step::Disabled:
        case Step::BadSlot:
            break; // the line's own values say why
        }
    }

private:
    Fix writing(const Column &column, const QByteArray &value) const
    {
        return m_findings.replacing(Tr::tr("Write %1").arg(toText(value)), false,
                                    m_reset.find(column)->range(), value);
    }

    void neverRuns(const Column &column, const QString &message, const QByteArray &cure)
    {
        m_findings.report({u"reset-never-runs", Severity::Warning}, m_reset.heading(), message).fix =
            writing(column, cure);
    }

    void misplaces(const QString &message)
    {
        m_findings.warn(u"reset-misplaces", m_reset.heading(), message);
    }

    void checkChain()
    {
        if (m_address.record == 1) {
            neverRuns(reset::chained, Tr::tr("The first command is chained to nothing, so it never runs."),
                      "0");
            return;
        }
        // Gear that stays away with its owner is as it should be. Gear that stays away with other gear is
        // not.
        const RecordAddress before{m_address.document, m_address.record - 1};
        const Record cause = recordAt(m_world, before);
        if (m_boot[before].outcome == Step::AtLimit && cause.number(reset::limit) > 0
            && m_step.holder != before && m_boot[before].holder == m_step.holder && cause.letter() != 'M'
            && cause.letter() != 'O' && m_boot[before].thing != m_step.thing)
            m_findings.warn(u"reset-never-runs", cause.heading(),
                            Tr::tr("The world holds its limit of %1 by now, so this fails, and so does the "
                                   "command chained to it. Raise the limit.")
                                .arg(cause.number(reset::limit)));
    }

    /// Another zone's loads come at other times, and may leave room for this one. Only the first of a thing's
    /// loads that fail is told.
    void checkLimit()
    {
        const QList<RecordAddress> loads = m_boot.loadsOf(m_step.thing);
        const QByteArray enough = QByteArray::number(loads.size());
        int ran = 0;
        QList<RecordAddress> failed;
        Splices raises;
        for (const RecordAddress load : loads) {
            const Record other = recordAt(m_world, load);
            if (load.document != m_address.document || !other.find(reset::room))
                continue;
            const int limit = other.number(reset::limit);
            if (m_boot[load].outcome == Step::Ran && other.number(reset::chained) == 0)
                ++ran;
            else if (m_boot[load].outcome == Step::AtLimit && limit > 0 && ran >= limit)
                failed.append(load);
            if (limit > 0 && limit < loads.size())
                raises.append({other.find(reset::limit)->range(), enough});
        }
        if (failed.startsWith(m_address))
            m_findings
                .report({u"reset-never-runs", Severity::Warning}, m_reset.heading(),
                        Tr::tr("The commands above fill the limit of %1, so from here on %n load(s) of this "
                               "never run. Raise the limit.",
                               "", int(failed.size()))
                            .arg(m_reset.number(reset::limit)))
                .fix = m_findings.splicing(Tr::tr("Write %1").arg(toText(enough)), false, raises);
    }

    void checkHolder()
    {
        const char letter = m_reset.letter();
        if (letter == 'T' || letter == 'V')
            return checkScripting();
        if (!m_step.thing.isValid() || !m_step.holder.isValid() || (letter != 'P' && letter != 'E'))
            return;
        const RecordAddress owner = m_boot[m_step.holder].thing;
        if (letter == 'P' && owner == m_step.thing)
            misplaces(
                Tr::tr("The server takes the new object for its own container, and leaves it nowhere."));
        else if (letter == 'P' && owner.isValid()
                 && m_findings.habits().vocabulary().meaningIn(recordAt(m_world, owner), object::type)
                        != Container)
            misplaces(Tr::tr("%1 is no container, so nobody can take this out.")
                          .arg(nameAndVnum(m_world, Kind::Object, m_reset.vnum(reset::container))));
        else if (letter == 'E' && owner.isValid() && isZapped(recordAt(m_world, owner)))
            misplaces(Tr::tr("%1 is barred to this mobile’s alignment, so it only carries it.")
                          .arg(nameAndVnum(m_world, Kind::Object, m_reset.vnum(reset::object))));
    }

    bool isZapped(const Record &wearer) const
    {
        constexpr int good = 350;
        enum { AntiGood = 9, AntiEvil, AntiNeutral };
        const int alignment = wearer.number(mob::alignment);
        return m_findings.habits().vocabulary().has(recordAt(m_world, m_step.thing), object::bits,
                                                    alignment >= good    ? AntiGood
                                                    : alignment <= -good ? AntiEvil
                                                                         : AntiNeutral);
    }

    /// The server keeps a mobile or an object in mind for `T` and `V` only until its next other command.
    void checkScripting()
    {
        const WorldFile &file = m_findings.file();
        const int attach = m_reset.number(reset::attach);
        int last = m_address.record - 1;
        while (file[last].letter() == 'T' || file[last].letter() == 'V')
            --last;
        if (attach != ToRoom && !QByteArrayView(attach == ToMob ? "M" : "OPGE").contains(file[last].letter()))
            return misplaces(
                Tr::tr("This does nothing here. Move it up, to just after the command that loads "
                       "its mobile or object."));
        if (m_reset.letter() == 'T' && attach == ToRoom && file[0].number(zone::mode) != 0)
            return misplaces(
                Tr::tr("The room gains another copy of this trigger at each reset. Name it in the "
                       "room’s own triggers instead."));
        const RecordAddress owner =
            attach == ToRoom || !m_step.holder.isValid() ? m_step.holder : m_boot[m_step.holder].thing;
        const auto attaches = [this](RecordAddress held) {
            return recordAt(m_world, held).letter() == 'T' && held.record < m_address.record;
        };
        if (m_reset.letter() == 'V' && owner.isValid() && !recordAt(m_world, owner).find(column::trigger)
            && std::ranges::none_of(m_boot.heldBy(m_step.holder), attaches))
            misplaces(Tr::tr("Only what has a trigger can hold a variable, so the server logs an error."));
    }

    void checkSuits()
    {
        const int slot = m_reset.number(reset::slot);
        if (m_reset.letter() == 'E' && m_step.thing.isValid() && m_isKnown
            && !suitsSlot(recordAt(m_world, m_step.thing), slot))
            misplaces(Tr::tr("%1 is not made for the slot %2. The mobile gets it there anyway.")
                          .arg(nameAndVnum(m_world, Kind::Object, m_reset.vnum(reset::object)),
                               m_findings.habits().vocabulary().nameOf(List::Slot, slot)));
        if (m_reset.letter() != 'D' || !m_step.holder.isValid() || m_reset.number(reset::state) == Open)
            return;
        const Record room = recordAt(m_world, m_step.holder);
        if (room.in(*room.block(Part::Exit, m_reset.number(reset::direction))).number(way::door) == 0)
            misplaces(Tr::tr("This closes an exit that is no door, so nobody can open it."));
    }

    bool suitsSlot(const Record &item, int slot) const
    {
        const Vocabulary &vocabulary = m_findings.habits().vocabulary();
        const int meaning = vocabulary.meaningOf(List::Slot, slot);
        // Builders put anything in a mobile's hand.
        return meaning <= lightSlot || meaning == heldSlot || !item.find(object::wear)
               || vocabulary.suits(item, slot);
    }

    FileFindings &m_findings;
    const World &m_world;
    const Boot &m_boot;
    RecordAddress m_address;
    Record m_reset;
    const Step &m_step;
    bool m_isKnown = m_findings.habits().dialect() != Dialect::Derived; ///< how its game runs resets
};

} // namespace

void checkResets(FileFindings &findings)
{
    if (findings.file().kind() != Kind::Zone || !findings.catalog().isWhole())
        return;
    for (int index = 1; index < findings.file().size(); ++index)
        ResetChecker(findings, index).run();
}

} // namespace wj::circle
