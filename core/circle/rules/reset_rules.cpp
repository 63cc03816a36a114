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
            break;
        case Step::Unchained:
            checkChain();
            break;
        case Step::AtLimit:
            if (m_reset.number(reset::limit) <= 0)
                neverRuns(reset::limit,
                          Tr::tr("With a limit of 0 this never loads, nor does what is chained to it."), "1");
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

    void checkSuits()
    {
        const int slot = m_reset.number(reset::slot);
        if (m_reset.letter() == 'E' && m_step.thing.isValid()
            && m_findings.habits().dialect() != Dialect::Derived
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
