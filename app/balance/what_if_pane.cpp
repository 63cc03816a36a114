#include "app/balance/what_if_pane.h"

#include "core/text/lists.h"
#include "core/world/rooms.h"

namespace wj {

WhatIfPane::WhatIfPane(Workspace &workspace) : m_workspace(workspace)
{
    setLayout(columnOf(
        {headingLabel(tr("What if")), m_title, m_notes, m_numbers, m_apply, m_discard, m_pending, nullptr}));
    layout()->setContentsMargins(4, 0, 0, 0);
    connect(m_numbers, &NumberForm::typed, this, &WhatIfPane::suppose);
    refresh();
}

void WhatIfPane::setRecord(RecordId record)
{
    m_record = record;
    refresh();
}

void WhatIfPane::suppose(const QString &key, const std::optional<QString> &text)
{
    m_suppositions.removeIf(
        [&](const balance::Supposition &old) { return old.record == m_record && old.key == key; });
    if (text)
        m_suppositions.append({m_record, key, *text});
    refresh();
    emit changed();
}

void WhatIfPane::apply()
{
    const Result<Edit> edit = balance::applySuppositions(m_workspace.world(), m_suppositions);
    m_workspace.perform(tr("Apply What If"), edit);
    if (edit)
        discard();
}

void WhatIfPane::discard()
{
    m_suppositions.clear();
    m_numbers->setNumbers({}, {}); // even the box that is being typed in
    refresh();
    emit changed();
}

void WhatIfPane::refresh()
{
    const World &world = m_workspace.world();
    const auto rules = world.game().makeCombatRules(world);
    const RecordAddress record = world.locate(m_record);
    const QList<balance::Number> numbers =
        rules && record.isValid() ? rules->numbersOf(record) : QList<balance::Number>();
    m_suppositions.removeIf(
        [&](const balance::Supposition &one) { return !world.locate(one.record).isValid(); });
    QMap<QString, QString> typed;
    QStringList records;
    for (const auto &[id, key, text] : std::as_const(m_suppositions)) {
        if (id == m_record)
            typed[key] = text;
        records.append(printable(outlineOf(world, world.locate(id)).key));
    }
    records.removeDuplicates();
    m_numbers->setNumbers(numbers, typed);
    m_title->setText(numbers.isEmpty() ? tr("Choose a row to try other numbers for it.")
                                       : printable(titleOf(world, record)));
    m_pending->setText(records.isEmpty() ? tr("Nothing is edited until you apply it.")
                                         : tr("Not yet applied to %1.").arg(commaList(records)));
    m_apply->setEnabled(!records.isEmpty());
    m_discard->setEnabled(!records.isEmpty());
}

} // namespace wj
