#include "core/changes/clash.h"

namespace wj::changes {

Side Arbiter::decide(const Clash &clash)
{
    if (m_choices.settled.contains(clash.id))
        return m_choices.settled[clash.id];
    if (!m_choices.preferred)
        m_clashes.append(clash);
    return m_choices.preferred.value_or(Side::Ours);
}

void Arbiter::doubtBase(const QString &reason)
{
    m_choices.doubtsBase = true;
    note(reason);
}

} // namespace wj::changes
