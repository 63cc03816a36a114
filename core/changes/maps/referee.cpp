#include "core/changes/maps/referee.h"

#include "core/text/result.h"

namespace wj::changes::maps {

Hand Referee::decide(const QString &id, Clash clash) const
{
    clash.path = m_place.path;
    clash.title = m_place.title;
    clash.z = m_place.z;
    clash.id = m_place.id + u' ' + id;
    if (m_arbiter.doubtsBase())
        clash.cause = Tr::tr("The two sides differ here.");
    else if (clash.cause.isEmpty())
        clash.cause = Tr::tr("Both changed this.");
    return m_arbiter.decide(clash) == Side::Ours ? Ours : Theirs;
}

QByteArray Referee::mergeLines(const QString &id, const QString &label,
                               const Versions<QByteArray> &texts) const
{
    if (const Merged merged = wj::mergeLines(texts); merged.conflicts == 0 && !m_arbiter.doubtsBase())
        return merged.bytes;
    return settle(id, label, texts, toText);
}

} // namespace wj::changes::maps
